/* What one player of a tournament may see. No row here holds the batch's seed, or anything that
 * another player wrote or was told: stderr, arguments, errors or the cause of a forfeit.
 *
 * `entrant` is one of the player's versions. Its matches are those against the field, which
 * is the other players' current versions. */
#ifndef SCHEMA_QUERY_PLAYER_H
#define SCHEMA_QUERY_PLAYER_H

#include "schema/db/db.h"
#include "schema/db/rows.h"

/* One row: those columns of the view `batches` that give the rules and the progress. */
struct rows *player_batch(struct db *db, int64_t batch);

/* Hardest first: opponent, version, wins, draws, losses, forfeits, round_margin; and with a
 * referee, mean_score and voids. */
struct rows *player_opponents(struct db *db, int64_t batch, int entrant);

/* The same opponents: each one's entrant, name and version, and how many there are. */
struct rows *player_field(struct db *db, int64_t batch, int entrant);

/* The matches against one of those, the earliest first: number, the player's enum side, the enum
 * match_ending, and the player's rounds won, tied and lost. */
struct rows *player_meetings(struct db *db, int64_t batch, int entrant, int opponent);

enum player_list {
    PLAYER_CLOSEST,  /* of those played to the end */
    PLAYER_WORST,    /* of those played to the end, and lost */
    PLAYER_FORFEITS, /* the player's own */
};

/* number, opponent, result (won, drawn or lost), the player's own cause, and the rounds as
 * wins, draws and losses; or a referee's score and opponent_score. */
struct rows *player_matches(struct db *db, int64_t batch, int entrant, enum player_list list,
                            int most);

/* The same columns, in order of number from past `after`. `opponent` may be NULL, and is borrowed.
 */
struct rows *player_match_page(struct db *db, int64_t batch, int entrant, const char *opponent,
                               int64_t after, int most);

/* number, opponent and stderr, where the player wrote any: forfeits first, then from the worst. */
struct rows *player_logs(struct db *db, int64_t batch, int entrant, int most);

/* One row: the view `matches` with no `detail`. */
struct rows *player_match(struct db *db, int64_t batch, int entrant, int64_t number);

/* One row, if the player is a bot: its own stderr, milliseconds, seat and cause in that match. */
struct rows *player_match_log(struct db *db, int64_t batch, int entrant, int64_t number);

#endif
