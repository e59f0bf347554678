/* What the kinds of `tourney enqueue` share. */
#ifndef TOOLS_COMMANDS_ENQUEUE_H
#define TOOLS_COMMANDS_ENQUEUE_H

#include "schema/queue/enqueue.h"
#include "tools/command.h"

/* The options of a kind: ENQUEUE_OPTIONS(DEALS), and so on. */
#define ENQUEUE_OPTIONS(kind)                                                                      \
    SETTINGS(OPTION_OF_##kind) TAKES(BATCH), TAKES(WAIT), TAKES(PLAY), TAKES(FORMAT)
#define OPTION_IF(option, applies) [option].is_allowed = (applies) != 0,
#define OPTION_OF_DEALS(name, o, v, kinds, ...) OPTION_IF(OPT_##name, FOR_DEALS &(kinds))
#define OPTION_OF_SHUFFLES(name, o, v, kinds, ...) OPTION_IF(OPT_##name, FOR_SHUFFLES &(kinds))
#define OPTION_OF_ALL_DEALS(name, o, v, kinds, ...) OPTION_IF(OPT_##name, FOR_ALL_DEALS &(kinds))
#define OPTION_OF_TOURNAMENT(name, o, v, kinds, ...) OPTION_IF(OPT_##name, FOR_TOURNAMENT &(kinds))

/* Fills in a request from whichever options were given, and finds its game. */
bool enqueue_read_options(const struct invocation *call, enum game_family family,
                          struct request *request, const struct game **game, struct error *error);

/* Rewords a refusal that names a column so that it names the option. Returns false. */
bool enqueue_refused(struct error *error);

/* Prints the batch's name, and how many `bytes` the added games will take if that is a lot. Then
 * waits or plays, if asked to. */
bool enqueue_announce(struct invocation *call, const struct batch *batch, int64_t added,
                      double bytes, struct error *error);

/* The same for call->batches. `added` says what they gained, such as "30 batches". */
bool enqueue_announce_all(const struct invocation *call, const char *added, double bytes,
                          struct error *error);

#endif
