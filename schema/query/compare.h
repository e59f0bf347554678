/* Two players' matches against the opponents that both have met. In a league those are current
 * versions, unless all are asked for. */
#ifndef SCHEMA_QUERY_COMPARE_H
#define SCHEMA_QUERY_COMPARE_H

#include "engine/tournament/comparison.h"
#include "schema/queue/batch.h"

/* An entry for each opponent, in order of id. No version of either player is an opponent. */
struct comparison {
    const char *titles[2]; /* of the two, as they were asked for; borrowed */
    int players[2];        /* their entrants */
    bool is_refereed;
    unsigned measures; /* how many of them, from the first, apply to its game */
    size_t count;
    int64_t unmet;    /* the others in the table, of whom one of the two knows nothing */
    bool is_tuned;    /* whether one of the two is a tuning's trial */
    bool has_history; /* whether they have also both met versions that are not current */
    int *entrants;
    char **names; /* with the version, in a league */
    struct contrast *contrasts;
};

/* Each is named as `ana` or `ana@2`. Destroy the comparison even if this fails. */
bool compare_load(struct db *db, const struct batch *batch, const char *one, const char *other,
                  bool with_history, struct comparison *comparison, struct error *error);
void compare_destroy(struct comparison *comparison);

/* Whom else to compare: everyone in the standings, and the two's other versions. The columns are
 * player, version, state and chosen ('one', 'other' or NULL). */
struct rows *compare_choices(struct db *db, int64_t batch, const struct comparison *comparison);

/* What the verdicts are about, or that there is no opponent to go by. The caller frees it. */
char *compare_heading(const struct comparison *comparison);

/* Why the verdicts may mislead, or NULL. The caller frees it. */
char *compare_caveat(const struct comparison *comparison);

/* The rest need at least one opponent. */

enum { COMPARE_COLUMNS = 18 };
extern const char *const compare_columns[COMPARE_COLUMNS];

/* The figures against one opponent; for the row `count`, against all. */
void compare_row(const struct comparison *comparison, size_t row,
                 struct value values[COMPARE_COLUMNS]);

/* Who does better, if either. The caller frees it. */
char *compare_verdict(const struct comparison *comparison, enum measure measure);

#endif
