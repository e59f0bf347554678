#include "daemon/bots/forms/proof.h"

#include "daemon/bots/forms/python.h"
#include "daemon/bots/process/sandbox.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct proof {
    char *key; /* all that the result depends on */
    bool holds;
};

void proofs_destroy(struct proofs *proofs)
{
    for (size_t i = 0; i < proofs->count; i++)
        free(proofs->known[i].key);
    free(proofs->known);
    pthread_mutex_destroy(&proofs->lock);
}

/* `is_ruled_out` says that the sandbox failed, and that nobody made it. */
static bool try_way(const struct workshop *workshop, struct sandbox_way way, bool *is_ruled_out,
                    struct error *error)
{
    struct launch launch = errand_launch(workshop);
    launch.settings.way = way;
    words_add(&launch.command, "/bin/true");
    struct process process = {0};
    bool works = errand_run(workshop, &launch, &process, error);
    if (works && process.fate.kind != FATE_SUCCEEDED) {
        process.fate.kind = FATE_NO_SANDBOX;
        works = process_check(&process, &launch, 0, error);
    }
    *is_ruled_out = process.fate.kind == FATE_NO_SANDBOX;
    process_destroy(&process);
    launch_destroy(&launch);
    return works;
}

bool proofs_find_way(struct proofs *proofs, const struct workshop *workshop,
                     struct sandbox_way *way, struct error *error)
{
    /* Root starts a bot sooner if it changes user first, but that needs user namespaces. */
    static const struct sandbox_way ways[] = {
        {true, true}, {false, true}, {true, false}, {false, false}};
    pthread_mutex_lock(&proofs->lock);
    bool is_found = proofs->knows_way, is_ruled_out = true;
    *way = proofs->way;
    pthread_mutex_unlock(&proofs->lock);
    for (size_t i = getuid() == 0 ? 0 : 2; !is_found && is_ruled_out && i < COUNT_OF(ways); i++) {
        struct error own;
        is_found = try_way(workshop, *way = ways[i], &is_ruled_out, &own);
        if (!is_found && (!way->leaves_root_first || !is_ruled_out))
            *error = own;
    }
    pthread_mutex_lock(&proofs->lock);
    if (is_found) {
        proofs->knows_way = true;
        proofs->way = *way;
    }
    pthread_mutex_unlock(&proofs->lock);
    return is_found;
}

static void add_sample(struct subject subject, struct program *program)
{
    static const char *const adapted[] = {
        [BOT_KAGGLE] = "def agent(): return 0", [BOT_RPSCONTEST] = "output = 'R'"};
    const struct form *form = subject.form;
    const char *text = form ? form->sample : "#!/bin/sh\necho rock";
    buffer_format(&program_add(program, form ? form->sample_name : "sample", false)->content,
                  "%s\n", subject.protocol == BOT_LINES ? text : adapted[subject.protocol]);
}

static bool fail_for_tool(const struct tool *tool, const struct launch *base, const char *what,
                          const struct excerpt *said, struct error *error)
{
    struct buffer line = {0};
    excerpt_write_line(said, &line);
    error_set(error, ERROR_FAILED, "this machine's %s does not work%s: a sample program %s%s%s",
              tool ? tool->program : "sh", base->settings.sandboxed ? " in the sandbox" : "", what,
              line.size ? ": " : "", buffer_text(&line));
    if (caps_find_low_limit(base))
        error_append(error, ". Tourney was started under a low 'ulimit -%c'; raise that",
                     caps_find_low_limit(base));
    else if (tool && tool->cure)
        error_append(error, ". %s", tool->cure);
    buffer_destroy(&line);
    return false;
}

static bool run_sample(const struct build *sample, const struct tool *interpreter,
                       const struct workshop *workshop, struct error *error)
{
    struct launch launch = errand_launch(workshop);
    words_split(&launch.variables, "TOURNEY_ROUNDS=1 TOURNEY_SEED=0");
    words_format(&launch.variables, "TOURNEY_MEMORY=%d", launch.settings.memory_mb);
    struct process process = {.errors.cap = EXCERPT_USUAL_CAP};
    bool works = build_prepare_launch(sample, interpreter, NULL, &launch, error) &&
                 errand_run(workshop, &launch, &process, error);
    const char *line = "";
    size_t size = 0;
    if (works && process_read_output(&process))
        process_take_line(&process, &line, &size);
    if (works && (size == 0 ||
                  strncmp(line, sample->protocol == BOT_RPSCONTEST ? "R" : "rock", size) != 0)) {
        const struct tool *tool =
            interpreter || !sample->form ? interpreter : sample->form->compiler;
        works =
            fail_for_tool(tool, &launch,
                          process.fate.kind == FATE_SUCCEEDED ? "made no throw" : process.fate.text,
                          &process.errors, error);
        error->kind = process.fate.has_lost_files ? ERROR_BUSY : ERROR_FAILED;
    }
    process_destroy(&process);
    launch_destroy(&launch);
    return works;
}

bool proof_make(struct subject subject, const struct workshop *workshop, struct error *error)
{
    char *folder = tree_make_temporary(error);
    if (!folder)
        return false;
    struct build sample = {memory_format("%s/sample", folder), .protocol = subject.protocol};
    struct program program = {0};
    add_sample(subject, &program);
    bool holds = build_make(&sample, &program, workshop, error);
    if (holds && sample.flaw) {
        struct excerpt said = {0};
        excerpt_add(&said, buffer_text(&sample.messages),
                    MINIMUM(sample.messages.size, EXCERPT_LINE_BYTES));
        holds = fail_for_tool(sample.form->compiler, workshop->base, sample.flaw, &said, error);
        excerpt_destroy(&said);
    }
    holds = holds && run_sample(&sample, subject.interpreter, workshop, error);
    program_destroy(&program);
    build_destroy(&sample);
    tree_remove(folder);
    free(folder);
    return holds;
}

static char *describe(struct subject subject, const struct launch *base)
{
    char *path =
        subject.interpreter ? tool_find(subject.interpreter, base, &(struct error){0}) : NULL;
    struct stat file = {0};
    if (path)
        stat(path, &file);
    char *key = memory_format(
        "%s %d %d %d %s %ju %jd.%ld", subject.form ? subject.form->pattern : "", subject.protocol,
        base->settings.sandboxed, base->settings.memory_mb, path ? path : "",
        (uintmax_t)file.st_ino, (intmax_t)file.st_ctim.tv_sec, file.st_ctim.tv_nsec);
    free(path);
    return key;
}

enum showing { UNKNOWN, WORKS, IS_BROKEN };

/* A tool that is needed is tried for as long as it fails, so that it need only be mended. */
static enum showing try_tool(struct proofs *proofs, struct subject subject, bool is_needed,
                             const struct workshop *workshop, struct error *error)
{
    char *key = describe(subject, workshop->base);
    enum showing showing = UNKNOWN;
    pthread_mutex_lock(&proofs->lock);
    for (size_t i = 0; i < proofs->count && showing != WORKS; i++)
        if (strcmp(proofs->known[i].key, key) == 0 && (proofs->known[i].holds || !is_needed))
            showing = proofs->known[i].holds ? WORKS : IS_BROKEN;
    pthread_mutex_unlock(&proofs->lock);
    if (showing != UNKNOWN) {
        free(key);
        return showing;
    }
    bool holds = proof_make(subject, workshop, error);
    if (!holds && (is_needed || error->kind != ERROR_FAILED || stop_requested(workshop->stop))) {
        free(key);
        return UNKNOWN;
    }
    pthread_mutex_lock(&proofs->lock);
    proofs->known = memory_resize(proofs->known, proofs->count + 1, sizeof *proofs->known);
    proofs->known[proofs->count++] = (struct proof){key, holds};
    pthread_mutex_unlock(&proofs->lock);
    return holds ? WORKS : IS_BROKEN;
}

bool proofs_require(struct proofs *proofs, struct subject subject, const struct workshop *workshop,
                    struct error *error)
{
    return try_tool(proofs, subject, true, workshop, error) == WORKS;
}

bool proofs_choose_interpreter(struct proofs *proofs, const struct build *build,
                               const struct workshop *workshop, const struct tool **interpreter,
                               struct error *error)
{
    struct subject original = {build->form, build->protocol, &python_2};
    enum showing showing = build->protocol == BOT_RPSCONTEST
                               ? try_tool(proofs, original, false, workshop, error)
                               : IS_BROKEN;
    *interpreter = showing == WORKS ? &python_2 : build->form ? build->form->interpreter : NULL;
    return showing != UNKNOWN;
}
