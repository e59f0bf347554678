/* One game or match by number, for showing again. */
#ifndef SCHEMA_QUERY_REPLAY_H
#define SCHEMA_QUERY_REPLAY_H

#include "engine/throws/match.h"
#include "schema/queue/batch.h"

/* Whether the batch's numbers are card games, and not matches of throws. */
bool replay_is_cards(struct db *db, const struct batch *batch);
bool replay_check_cards(struct db *db, const struct batch *batch, struct error *error);

/* The batch's game of throws. Refuses cards, and a referee's game. */
bool replay_find_throws(struct db *db, const struct batch *batch, const struct game **game,
                        struct error *error);

struct replay_game {
    struct deal deal;
    char label[4 * LIMIT_LABEL + 1]; /* empty if it has none */
};

/* Shuffles and all-deals are dealt afresh, so this works whatever was kept. */
bool replay_load_game(struct db *db, const struct batch *batch, int64_t number,
                      struct replay_game *game, struct error *error);

struct replay_match {
    struct match match; /* for the caller to destroy, if it was loaded */
    char players[2][NAME_SIZE];
};

bool replay_load_match(struct db *db, const struct batch *batch, int64_t number,
                       struct replay_match *replay, struct error *error);

/* Whether nothing more will come of a league's number: it was played, or was called off. */
bool replay_is_settled(struct db *db, const struct batch *batch, int64_t number);

/* Reads a stored match, with its log; false if there is none of that number. */
bool replay_read_match(struct db *db, int64_t batch, int64_t number, struct match *match);

/* Replaces `log` with that of a match of throws, which must have so many rounds. */
void replay_read_rounds(struct db *db, int64_t batch, int64_t number, int64_t rounds,
                        struct buffer *log);

#endif
