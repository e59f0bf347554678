/* libuv closes descriptors through syscall(), which ThreadSanitizer does not watch. When another
 * thread is then given the same number, it reports a race. This turns those calls into close(). */
#include <dlfcn.h>
#include <stdarg.h>
#include <sys/syscall.h>
#include <unistd.h>

static long (*real_syscall)(long number, ...);

__attribute__((constructor)) static void find_real_syscall(void)
{
    *(void **)&real_syscall = dlsym(RTLD_NEXT, "syscall");
}

long syscall(long sysno, ...)
{
    long words[6];
    va_list arguments;
    va_start(arguments, sysno);
    for (int i = 0; i < 6; i++)
        words[i] = va_arg(arguments, long);
    va_end(arguments);
    if (sysno == SYS_close)
        return close((int)words[0]);
    return real_syscall(sysno, words[0], words[1], words[2], words[3], words[4], words[5]);
}
