/* What a command of `tourney` is, and what it is given. Each lives in tools/commands/. */
#ifndef TOOLS_COMMAND_H
#define TOOLS_COMMAND_H

#include "daemon/cli/options.h"
#include "engine/batch/settings.h"
#include "schema/queue/batch_list.h"
#include "tools/output/message.h"
#include "tools/output/output.h"

#include <limits.h>

#define OPTION_OF_SETTING(name, ...) OPT_##name,

/* In the order of the help. A batch's settings come first, with their own numbers. */
enum option_name {
    SETTINGS(OPTION_OF_SETTING) /* OPT_GAME and so on */
    OPT_BATCH,
    OPT_BOTS,
    OPT_NO_SEED_LINE,
    OPT_WAIT,
    OPT_PLAY,
    OPT_TRACE,
    OPT_PROTOCOL,
    OPT_ARGS,
    OPT_SANDBOX,
    OPT_SANDBOX_ALLOW,
    OPT_LOGS,
    OPT_AS,
    OPT_TRIAL,
    OPT_TRIALS,
    OPT_BUDGET,
    OPT_LMS,
    OPT_LATE,
    OPT_CLOSES,
    OPT_QUOTA,
    OPT_RULES,
    OPT_URL,
    OPT_RENEW,
    OPT_PLAYER,
    OPT_OPPONENT,
    OPT_STAGE,
    OPT_FORFEITS,
    OPT_CROSSTABLE,
    OPT_MARGINS,
    OPT_ROSTER,
    OPT_HISTORY,
    OPT_DIFFERENCE,
    OPT_SORT,
    OPT_TOTALS,
    OPT_PARTS,
    OPT_WHERE,
    OPT_LIMIT,
    OPT_OUT,
    OPT_FORMAT,
    OPT_RAW,
    OPT_DB,
    OPT_HELP,
    OPT_VERSION,
};

extern const struct option_spec command_options[];

#define TAKES(name) [OPT_##name].is_allowed = true

/* For an option whose usual help does not fit the command. */
#define HELP(name, text) [OPT_##name].help = (text)

struct invocation {
    struct options options;
    enum format format;
    struct db *db;             /* once opened; main() closes it */
    struct batch_list batches; /* once chosen; main() frees it */
};

struct command {
    const char *name;     /* one word or two */
    const char *operands; /* for the help */
    /* A few sentences that repeat no option's help. The first stands alone in the list of commands.
     * After changing any help, run `make docs`. */
    const char *description;
    int least_operands, most_operands;
    struct option_fit options[MOST_OPTIONS]; /* besides --db, --help and --version */
    bool (*run)(struct invocation *call, struct error *error);
};

static inline const char *command_option(const struct invocation *call, enum option_name option)
{
    return call->options.values[option];
}

/* NULL if there are not that many. */
static inline const char *command_operand(const struct invocation *call, int index)
{
    return index < call->options.operand_count ? call->options.operands[index] : NULL;
}

/* Reads an option that is a number, or --for as seconds. Leaves `value` alone if it was not given.
 */
bool command_number(const struct invocation *call, enum option_name option, int64_t *value,
                    struct error *error);

bool command_open(struct invocation *call, enum db_access access, struct error *error);

/* Opens the database and finds the batch that the first operand names; with no operand, its id is
 * 0. For DB_READ, everything after this sees one moment. */
bool command_open_batch(struct invocation *call, enum db_access access, struct batch *batch,
                        struct error *error);

/* Opens the database, begins a transaction, and fills call->batches with those that the operands
 * name or match; with no operand, every batch. On failure there is no transaction. */
bool command_open_batches(struct invocation *call, enum db_access access, struct error *error);

extern const char command_stand_in_note[];

/* Says so if the daemon lacks --run-submissions, and returns whether it has that. */
bool command_check_submissions(const struct invocation *call);

/* Says how to start a daemon for the batch if none is running, and returns whether one is. A
 * stand-in does not count. */
bool command_check_daemon(const struct invocation *call, const struct batch *batch);

#endif
