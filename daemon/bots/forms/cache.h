/* What matches share, from any thread: builds, idle reapers, the processors, and the knowledge that
 * the sandbox and the tools work. It makes a folder in $TMPDIR when it first needs one, and that
 * goes with it, even if we are killed. */
#ifndef DAEMON_BOTS_FORMS_CACHE_H
#define DAEMON_BOTS_FORMS_CACHE_H

#include "daemon/bots/forms/proof.h"
#include "daemon/bots/forms/source.h"
#include "daemon/bots/process/pinning.h"
#include "daemon/bots/process/sandbox.h"

/* One cache serves any number of matches, at once or in turn, and notices when a bot's files
 * change. Free it, or NULL, after the last of them. */
struct bot_cache *bot_cache_new(void);
void bot_cache_free(struct bot_cache *cache);

/* Drops the builds of stored programs that are not in use, and that `is_wanted` says no to. */
void bot_cache_prune(struct bot_cache *cache, bool (*is_wanted)(void *context, const char *key),
                     void *context);

struct reaper_pool *cache_reapers(struct bot_cache *cache);
struct processors *cache_processors(struct bot_cache *cache);
struct proofs *cache_proofs(struct bot_cache *cache);

/* Puts the sandbox's settings into a launch, and tries the sandbox out unless it has worked. */
bool cache_configure_sandbox(struct bot_cache *cache, const struct bot_sandbox *sandbox,
                             struct launch *launch, const atomic_bool *stop, struct error *error);

/* The build of the source as it is now. It makes one, or waits for the thread that is doing so.
 * Returns NULL if build_make() fails, or with a refusal if the files cannot be read. */
const struct build *cache_take_build(struct bot_cache *cache, const struct bot_source *source,
                                     const struct workshop *workshop, struct error *error);

/* One that is spoiled is made afresh for the next taker. */
void cache_return_build(struct bot_cache *cache, const struct build *build, bool is_spoiled);

#endif
