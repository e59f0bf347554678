/* What the commands that change a league share. */
#ifndef TOOLS_LEAGUE_H
#define TOOLS_LEAGUE_H

#include "schema/league/changes.h"
#include "tools/command.h"
#include "tools/hand_in.h"

/* Opens the database, and finds the league that the first operand names. */
bool league_open(struct invocation *call, struct batch *batch, struct error *error);

/* The organiser, who has no quota, and may be --late. */
struct asker league_asker(const struct invocation *call);

/* Adds the cure to a refusal that is for the deadline. Returns false. */
bool league_refused(const struct asker *asker, struct error *error);

/* Gives a hand-in the protocol that its program shows, unless one was named. So one command can go
 * on submitting a class in which some play by another. Returns it if it is news, and else
 * BOT_LINES. */
enum bot_protocol league_choose_protocol(const struct invocation *call, int64_t batch,
                                         struct hand_in *hand_in, const struct program *program);

/* Waits until every upload that has ended, perhaps just in time, is stored or refused. */
void league_await_uploads(const struct invocation *call, int64_t batch);

/* If the league has matches to play and no daemon will, says why. Returns whether it did. */
bool league_explain_wait(const struct invocation *call, int64_t batch);

/* After a change to the field: draws and rates what follows, so that the table need not wait for a
 * daemon, and explains any wait. */
bool league_settle(const struct invocation *call, int64_t batch, struct error *error);

/* Says which version of the player is in the table, if any. The caller frees the text. */
char *league_describe_player(const struct invocation *call, int64_t batch, const char *player);

#endif
