/* One match in which either player may be a bot. docs/reference/bots.md has the protocol. It is
 * built and played on a thread of its own, and a libuv loop only hears of its end. The program must
 * call on reaper.h in its main(). */
#ifndef DAEMON_BOTS_BOT_MATCH_H
#define DAEMON_BOTS_BOT_MATCH_H

#include "daemon/bots/forms/cache.h"
#include "daemon/bots/setup.h"
#include "engine/throws/match.h"

#include <uv.h>

/* Called once, from the loop, when every process is gone and the match has freed itself. With a
 * `failure`, it was aborted or the machine could not run it, and `match` means nothing. A bot that
 * does not compile is no failure: it forfeits, with the compiler's words as its stderr. One whose
 * forfeit may have been the machine's doing is played again first. `hindered` is the side that
 * could not be run, or SIDE_NONE if that was the referee, or no bot could have been. */
typedef void bot_match_done(void *context, const struct error *failure, enum side hindered);

/* Leave `match` alone until then. If it has seeds, a bot is told the low 31 bits of its own. */
struct bot_match *bot_match_start(uv_loop_t *loop, const struct bot_match_setup *setup,
                                  struct match *match, bot_match_done *done, void *context);

/* The end follows within about 50 ms, also during a build. */
void bot_match_abort(struct bot_match *bots);

#endif
