/* Which simple predictor would have beaten one version, over its matches of throws against each
 * opponent in the field, and against all of them. */
#ifndef SCHEMA_QUERY_PREDICTABILITY_H
#define SCHEMA_QUERY_PREDICTABILITY_H

#include "engine/throws/habits.h"
#include "schema/league/versions.h"

struct predictability_question {
    const char *player;   /* as `ana` or `ana@2` */
    const char *opponent; /* the same; NULL for the whole field */
    int64_t most_rounds;  /* about; it takes the earliest matches against each. 0 for no limit. */
};

struct predictability {
    struct version version;
    int64_t verdicts; /* how many rows the whole field has, so that narrowing it changes none */
    bool is_partial;  /* the limit left matches out */
    struct routine routine;

    /* A row for each opponent, the hardest first, and then one for all of those. */
    size_t count;
    struct predictability_row {
        char *opponent;  /* NULL for all */
        int64_t version; /* the opponent's, or NUMBER_NONE */
        int64_t matches, cut_short, opponent_lead;
        struct foresight foresight;
    } * rows;
};

/* Refuses a batch that has no throws. Destroy the answer even if this fails. */
bool predictability_load(struct db *db, const struct batch *batch,
                         struct predictability_question question, struct predictability *answer,
                         struct error *error);
void predictability_destroy(struct predictability *answer);

enum { PREDICTABILITY_COLUMNS = 10 };
extern const char *const predictability_columns[PREDICTABILITY_COLUMNS];

/* The values last as long as the answer. */
void predictability_values(const struct predictability *answer, size_t row,
                           struct value values[PREDICTABILITY_COLUMNS]);

/* The last row, in words. The caller frees it. */
char *predictability_verdict(const struct predictability *answer);

#endif
