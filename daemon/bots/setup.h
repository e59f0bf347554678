/* What a caller says about a match with bots. */
#ifndef DAEMON_BOTS_SETUP_H
#define DAEMON_BOTS_SETUP_H

#include "daemon/bots/forms/source.h"
#include "daemon/bots/process/sandbox.h"
#include "engine/base/match.h"
#include "engine/batch/plan.h"
#include "engine/referee/referee.h"

#include <stdint.h>

/* The texts and the cache are borrowed until the match is over. */
struct bot_match_setup {
    const struct game *game;
    int64_t rounds, draw_margin, seed, number;
    const char *players[2];
    struct bot_source sources[SEATS];

    /* For a refereed game. */
    const struct referee *referee;
    int64_t referee_seed, keep_transcript;
    bool needs_score;

    struct bot_limits limits; /* each may be NUMBER_NONE, for its default */
    struct bot_sandbox sandbox;
    struct bot_cache *cache;
    bool gives_advice; /* to each bot's author, in the match */
};

/* The limits, with those of `others` for any that are not given. */
struct bot_limits bot_limits_or(struct bot_limits limits, struct bot_limits others);

struct bot_limits bot_limits_by_default(enum bot_protocol protocol);

#endif
