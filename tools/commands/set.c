#include "schema/queue/load.h"
#include "tools/input/deadline.h"
#include "tools/input/source.h"
#include "tools/league.h"
#include "tools/referee.h"

#include <strings.h>

/* All that the options ask for. It is read before anything is changed. */
struct wishes {
    struct assignment assignments[4];
    size_t count;
    struct timespec deadline;
    struct timestamp closes; /* empty for never */
    struct buffer rules;
    bool has_referee;
    struct program program;
    struct referee referee;
};

static void wish(struct wishes *wishes, const char *column, struct value value)
{
    wishes->assignments[wishes->count++] = (struct assignment){column, value};
}

static bool read_closes(const char *text, struct wishes *wishes, struct error *error)
{
    bool is_never = strcasecmp(text, "never") == 0;
    if (strcasecmp(text, "now") == 0)
        clock_gettime(CLOCK_REALTIME, &wishes->deadline);
    else if (!is_never && !deadline_read(text, &wishes->deadline.tv_sec, error))
        return error_within(error, "--closes");
    if (!is_never)
        wishes->closes = clock_timestamp(wishes->deadline);
    wish(wishes, "closes", value_text(wishes->closes.text));
    return true;
}

static bool read_rules(const char *path, struct wishes *wishes, struct error *error)
{
    struct source source;
    if (!source_open(&source, path, error))
        return error_within(error, "--rules");
    while (wishes->rules.size <= LIMIT_RULES && source_next(&source, error)) {
        const char *line = buffer_text(&source.line);
        buffer_format(&wishes->rules, "%.*s\n", (int)strcspn(line, "\r\n"), line);
    }
    bool is_read = !source.failed, is_file_sound = !ferror(source.file);
    source_close(&source);
    wish(wishes, "rules", value_text(wishes->rules.bytes));
    return is_read ||
           (is_file_sound
                ? error_refuse(
                      error, "--rules: %s is not plain text; save it as a text file in UTF-8", path)
                : error_within(error, "--rules"));
}

static bool read_number(const struct invocation *call, enum option_name option,
                        struct wishes *wishes, struct error *error)
{
    int64_t number = 0;
    bool is_read = command_number(call, option, &number, error);
    if (command_option(call, option))
        wish(wishes, command_options[option].name, value_int(number));
    return is_read;
}

static bool read_referee(const struct invocation *call, const struct batch *batch,
                         struct wishes *wishes, struct error *error)
{
    static const struct option_fit options[MOST_OPTIONS] = {REFEREE_OPTIONS, TAKES(NO_SEED_LINE)};
    for (int i = 0; i < call->options.use_count; i++)
        wishes->has_referee |= options[call->options.uses[i].option].is_allowed;
    if (!wishes->has_referee)
        return true;
    if (!changes_are_allowed(batch, error))
        return false;
    if (!batch->is_refereed)
        return error_refuse(error, "'%s' plays a built-in game, and takes no referee", batch->name);
    load_referee(call->db, batch->id, &wishes->referee);
    return db_check(call->db, error) &&
           referee_read_options(call, &wishes->program, &wishes->referee, error);
}

static bool read_wishes(const struct invocation *call, const struct batch *batch,
                        struct wishes *wishes, struct error *error)
{
    const char *closes = command_option(call, OPT_CLOSES), *rules = command_option(call, OPT_RULES);
    return (!closes || read_closes(closes, wishes, error)) &&
           (!rules || read_rules(rules, wishes, error)) &&
           read_number(call, OPT_QUOTA, wishes, error) &&
           read_number(call, OPT_PRIORITY, wishes, error) &&
           read_referee(call, batch, wishes, error) &&
           (wishes->count > 0 || wishes->has_referee ||
            error_refuse(error,
                         "set what? Give --closes, --quota, --rules, --priority or --referee"));
}

/* A server's time zone is often not its organiser's. */
static void tell_deadline(const struct batch *batch, const struct wishes *wishes)
{
    char local[64];
    strftime(local, sizeof local, "%a %Y-%m-%d %H:%M:%S %Z (%z)",
             localtime_r(&wishes->deadline.tv_sec, &(struct tm){0}));
    if (!*wishes->closes.text)
        message("'%s' has no deadline", batch->name);
    else
        message("'%s' %s %s", batch->name,
                strcmp(wishes->closes.text, clock_now().text) > 0 ? "closes on"
                                                                  : "is closed, since",
                local);
}

static bool assign(const struct invocation *call, const struct batch *batch,
                   const struct wishes *wishes, struct error *error)
{
    db_begin_write(call->db);
    for (size_t i = 0; i < wishes->count; i++)
        contest_set(call->db, batch, &wishes->assignments[i]);
    if (!db_commit(call->db, error))
        return error_within(error, "'%s'", batch->name);
    if (command_option(call, OPT_CLOSES))
        tell_deadline(batch, wishes);
    return true;
}

static bool set_referee(const struct invocation *call, const struct batch *batch,
                        struct wishes *wishes, struct error *error)
{
    bool is_new = false;
    if (!changes_set_referee(call->db, batch->id, &wishes->program, &wishes->referee, &is_new,
                             error))
        return false;
    message(
        is_new
            ? "'%s' has a new referee: the field plays again, and earlier matches stay as history"
            : "nothing has changed: '%s' has that referee, with those options",
        batch->name);
    return !is_new || league_settle(call, batch->id, error);
}

static bool run(struct invocation *call, struct error *error)
{
    struct batch batch;
    struct wishes wishes = {0};
    bool is_set = command_open_batch(call, DB_WRITE, &batch, error) &&
                  read_wishes(call, &batch, &wishes, error) &&
                  (!wishes.count || assign(call, &batch, &wishes, error)) &&
                  (!wishes.has_referee || set_referee(call, &batch, &wishes, error));
    buffer_destroy(&wishes.rules);
    program_destroy(&wishes.program);
    referee_destroy(&wishes.referee);
    return is_set;
}

const struct command set_command = {
    .name = "set",
    .operands = "BATCH",
    .description = "Change a batch's priority, or a league's terms. What you leave out stays as it"
                   " was. If the referee or its options change, the field plays again, and earlier"
                   " matches stay as history. See leagues.md.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {TAKES(CLOSES), TAKES(QUOTA), TAKES(RULES), TAKES(PRIORITY),
                HELP(PRIORITY, "higher is played first, at once"), REFEREE_OPTIONS,
                TAKES(NO_SEED_LINE)},
    .run = run,
};
