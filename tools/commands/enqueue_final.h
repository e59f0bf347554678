/* `tourney enqueue tournament --from`: finding the league, and saying what the final lacks of it.
 */
#ifndef TOOLS_COMMANDS_ENQUEUE_FINAL_H
#define TOOLS_COMMANDS_ENQUEUE_FINAL_H

#include "tools/commands/enqueue.h"

/* Opens the database, enqueues the final and loads it. */
bool enqueue_final(struct invocation *call, const struct request *request, struct batch *final,
                   struct error *error);

#endif
