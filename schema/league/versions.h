/* Finding the versions of a league's players. In any other tournament, a player is its one version.
 */
#ifndef SCHEMA_LEAGUE_VERSIONS_H
#define SCHEMA_LEAGUE_VERSIONS_H

#include "schema/queue/batch.h"
#include "schema/results/field.h"

struct version {
    int entrant;
    int64_t number; /* 0 outside a league */
    char player[NAME_SIZE];
    enum version_state state;
    bool is_named; /* by its number, and not only by its player */
    bool is_built_in, is_trial, has_passed;
    bool is_hindered; /* the machine could not run it */
};

/* The name that this player is stored under, or would be. The caller frees it. */
char *versions_spell_player(struct db *db, int64_t batch, const char *name);

/* Reads `ana@2`, or `ana`: her current version, else her latest. An exact name wins. */
bool versions_find(struct db *db, const struct batch *batch, const char *text,
                   struct version *version, struct error *error);

/* The entrant of `ana@2`; NUMBER_NONE for a plain name. A version that she lacks is refused. */
int64_t versions_find_numbered(struct db *db, int64_t batch, const char *text);

/* A player's version of this number or, with 0, the one that versions_find() would give. The name
 * must be exact. */
bool versions_find_own(struct db *db, int64_t batch, const char *player, int64_t number,
                       struct version *version);

/* The player's version that played this match. */
bool versions_find_in_match(struct db *db, int64_t batch, const char *player, int64_t match,
                            struct version *version);

bool versions_load(struct db *db, int64_t batch, int entrant, struct version *version);

/* The number of the player's current version, or NUMBER_NONE. */
int64_t versions_current(struct db *db, int64_t batch, const char *player);

/* These give NULL if there is none; the caller frees the text. A namesake is another player in
 * play, whose name this is but for its case, or for the " (2)" that a browser adds. */
char *versions_program(struct db *db, int64_t batch, int entrant);
char *versions_latest_protocol(struct db *db, int64_t batch, const char *player);
char *versions_find_namesake(struct db *db, int64_t batch, const char *player);

/* "ana@2: WHY", for the first version that the machine could not run; else NULL. The caller frees
 * it. */
char *versions_hindrance(struct db *db, int64_t batch);

/* The same in SQL, for a row of _batch. */
#define SQL_HINDRANCE                                                                              \
    "(SELECT player || '@' || number || ': ' || hindrance FROM _version"                           \
    " WHERE batch = _batch.id AND is_waiting IN (0, 1) AND hindrance IS NOT NULL)"

/* Whether a version that may yet play has this program, or a batch as its referee. In a part, any
 * version may. */
bool versions_use_program(struct db *db, const char *key);

/* If the version's entry check was void, the referee's fault and stderr; else NULL. The caller
 * frees it. */
char *versions_void_check(struct db *db, int64_t batch, int entrant);

/* Rows of the view `twins`, the latest first. */
struct rows *versions_twins(struct db *db, int64_t batch, int most);

/* How many versions wait for their entry checks. */
int64_t versions_count_pending(struct db *db, int64_t batch);

/* An entrant's version; those of its player; the same as that player may see them, with nothing of
 * the machine's or of the organiser's tunings; or everyone's but for tunings' trials, whatever the
 * entrant. */
enum version_scope { VERSIONS_ONE, VERSIONS_OF_PLAYER, VERSIONS_FOR_OWNER, VERSIONS_OF_LEAGUE };

/* The `most` newest, and none outside a league. A player's always include the entrant's, and a
 * tuning's trials get only the room that the rest leave. The columns are
 * player, version, state, args, submitted_at, error; wins, draws, losses, forfeits and round_margin
 * against the other players' current versions; and rank (NULL unless it is current) among so many
 * players. With a referee, mean_score and voids. In a list, long errors are shortened. */
struct rows *versions_report(struct db *db, int64_t batch, int entrant, enum version_scope scope,
                             int most);

#endif
