#include "daemon/bots/forms/compilation.h"

#include "daemon/bots/forms/code.h"

#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>

enum { COMPILER_MEMORY_MB = 2048 };

/* A compiler exits as for any error when one of its own children is killed. These are the words of
 * gcc, collect2, clang and rustc. */
#define OUTSIDE "(Killed|Terminated|Interrupt|Hangup)"
#define CHILD_KILLED                                                                               \
    "^[[:alnum:]_+.-]+: [a-z ]*error: (" OUTSIDE " signal terminated program"                      \
    "|[[:alnum:]._-]+ terminated with signal [0-9]+ \\[" OUTSIDE                                   \
    "|unable to execute command: " OUTSIDE ")"                                                     \
    "|^error: linking with .* failed: signal: (1|2|9|15)\\b"

/* A source can make the compiler say those words too, but to fail it needs an error of its own. */
#define OWN_ERROR ":[0-9]+: (fatal )?[eE]rror|ld returned|^ *--> |^[0-9]+ errors?$"

static bool is_disk_full(const char *folder)
{
    struct statvfs disk;
    return statvfs(folder, &disk) == 0 && disk.f_blocks > 0 &&
           disk.f_bavail * disk.f_frsize < (unsigned long)PROGRAM_MOST_MB << 20;
}

static bool judge(struct compilation *compilation, const struct tool *compiler,
                  const struct process *process, struct error *error)
{
    if (process->fate.kind == FATE_SUCCEEDED)
        return true;
    const char *said = buffer_text(&process->errors.end);
    compilation->is_hopeless = process->fate.kind == FATE_OVER_CAP;
    compilation->messages.size = 0;
    excerpt_write(&process->errors, &compilation->messages);
    if (code_has(said, CHILD_KILLED) && !code_has(buffer_text(&compilation->messages), OWN_ERROR))
        error_set(error, ERROR_BUSY, "a part of %s was killed; the machine may be short of memory",
                  compiler->program);
    else if (strstr(said, "No space") && is_disk_full(compilation->folder))
        error_set(error, ERROR_FULL, "there is no space to build it in %s", compilation->folder);
    else
        error_set(error, ERROR_REFUSED, "%s %s", compiler->program, process->fate.text);
    return false;
}

bool compilation_run(struct compilation *compilation, const struct tool *compiler,
                     const struct words *arguments, struct error *error)
{
    struct launch launch = errand_launch(compilation->workshop);
    launch.folder = memory_copy_text(compilation->folder);
    launch.settings.memory_mb = COMPILER_MEMORY_MB;
    words_add(&launch.variables, "LC_ALL=C.UTF-8");
    if (!launch.settings.sandboxed) /* so that its files vanish only with the build's */
        words_format(&launch.variables, "TMPDIR=%s/" BUILT, compilation->folder);

    struct process process = {.errors.cap = EXCERPT_USUAL_CAP};
    bool compiled = tool_begin_command(compiler, &launch, error);
    words_add_all(&launch.command, arguments->items);
    compiled = compiled && errand_run(compilation->workshop, &launch, &process, error) &&
               judge(compilation, compiler, &process, error);
    process_destroy(&process);
    launch_destroy(&launch);
    return compiled;
}
