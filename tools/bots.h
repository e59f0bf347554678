/* What the commands that play bots themselves share: their options, their players, and playing. */
#ifndef TOOLS_BOTS_H
#define TOOLS_BOTS_H

#include "daemon/bots/bot_match.h"
#include "tools/command.h"
#include "tools/referee.h"

#define BOTS_OPTIONS                                                                               \
    TAKES(GAME), TAKES(ROUNDS), TAKES(MOVE_TIMEOUT), TAKES(TIME_BANK), TAKES(MATCH_TIMEOUT),       \
        TAKES(KEEP_STDERR), TAKES(PROTOCOL), TAKES(ARGS), TAKES(SANDBOX), TAKES(SANDBOX_ALLOW),    \
        TAKES(MEMORY), REFEREE_OPTIONS,                                                            \
        HELP(GAME, "rpsls (default) or rps (the default for a kaggle or rpscontest bot)")

/* Reads those options but for a player's own, and makes a cache. It leaves `game` NULL if none is
 * given. Call bots_destroy() either way. */
bool bots_read_options(const struct invocation *call, struct bot_match_setup *setup,
                       struct error *error);
void bots_destroy(struct bot_match_setup *setup);

/* Reads --protocol, which is BOT_LINES if it was not given. */
bool bots_read_protocol(const struct invocation *call, enum bot_protocol *protocol,
                        struct error *error);

/* Gives a side to a path, which may begin with "kaggle:" or the like; else its protocol is
 * detected. On side A it has --protocol and --args. */
bool bots_choose_path(const struct invocation *call, const char *operand,
                      struct bot_match_setup *setup, enum side side, struct error *error);

/* The game of a setup that has none: rps where a protocol was made for that. */
const struct game *bots_default_game(enum bot_protocol protocol);

/* Says that a bot plays by a protocol that nobody named, unless that is `lines`. */
void bots_tell_detected(const char *operand, enum bot_protocol protocol);

/* Detects the protocol of what lies at a path, and says so. */
enum bot_protocol bots_detect_protocol(const char *path);

/* Prints, indented, what a program that was at fault wrote on stderr, and then any advice. */
void bots_explain(const struct match_bot *bot, FILE *file);

struct bots_series {
    int64_t count;
    void (*prepare)(void *context, int64_t index, struct bot_match_setup *setup);
    bool (*take)(void *context, const struct bot_match_setup *setup, const struct match *match,
                 struct error *error);
    void *context;
};

/* Plays the matches, one on each processor, and has them taken in order. Stops at a failure. */
bool bots_play(const struct bots_series *series, struct error *error);

#endif
