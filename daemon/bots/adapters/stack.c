/* Linked into each bot that is compiled to the machine's code, so that its main() has a stack as
 * large as its memory. Raising RLIMIT_STACK would give every thread as much, and a hard limit may
 * forbid it. It is compiled with the bot, as C or as C++, and is no part of our programs. */
#include <errno.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <ucontext.h>
#include <unistd.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap gives these names */
#ifdef __cplusplus
extern "C" {
#endif
int __real_main(int count, char **words, char **variables);
int __wrap_main(int count, char **words, char **variables);
#ifdef __cplusplus
}
#endif

static ucontext_t context;
static int main_count;
static char **main_words, **main_variables;

static void run_main(void)
{
    exit(__real_main(main_count, main_words, main_variables));
}

/* Returns false if there is no room. A mapping that grows down is not counted as data. */
static bool map_stack(stack_t *stack)
{
    const char *megabytes = getenv("TOURNEY_MEMORY");
    stack->ss_size = megabytes ? strtoul(megabytes, NULL, 10) << 20 : 0;
    struct rlimit addresses;
    if (getrlimit(RLIMIT_AS, &addresses) == 0 && stack->ss_size > addresses.rlim_cur / 4)
        stack->ss_size = addresses.rlim_cur / 4;
    stack->ss_sp = mmap(NULL, stack->ss_size, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_GROWSDOWN, -1, 0);
    return stack->ss_sp != MAP_FAILED;
}

/* Only here can a lack of memory be told from a wild pointer. The fault then happens again. */
static void explain_fault(int signal, siginfo_t *fault, void *state)
{
    static const char stack[] = "Its stack ran out of memory.\n",
                      heap[] = "It ran out of memory.\n";
    uintptr_t below = (uintptr_t)context.uc_stack.ss_sp - (uintptr_t)fault->si_addr;
    (void)state;
    if (fault->si_code <= 0)
        raise(signal);
    else if (below < (uintptr_t)1 << 30)
        (void)!write(STDERR_FILENO, stack, sizeof stack - 1);
    else if (errno == ENOMEM)
        (void)!write(STDERR_FILENO, heap, sizeof heap - 1);
}

static void watch_for_faults(void)
{
    static char room[1 << 16];
    static stack_t spare;
    static struct sigaction action;
    spare.ss_sp = room;
    spare.ss_size = sizeof room;
    action.sa_sigaction = explain_fault;
    action.sa_flags = (int)(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND);
    sigaltstack(&spare, NULL);
    sigaction(SIGSEGV, &action, NULL);
}

int __wrap_main(int count, char **words, char **variables)
{
    watch_for_faults();
    main_count = count;
    main_words = words;
    main_variables = variables;
    if (getcontext(&context) == 0 && map_stack(&context.uc_stack)) {
        makecontext(&context, run_main, 0);
        setcontext(&context);
    }
    run_main();
    return 0;
}
/* NOLINTEND(bugprone-reserved-identifier) */
