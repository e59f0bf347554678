/* A league's trials and tunings. They hold every player's arguments, so they are the organiser's.
 */
#include "daemon/web/json_rows.h"
#include "daemon/web/route.h"
#include "schema/league/tunings.h"
#include "schema/query/standings.h"

enum { MOST_TRIALS = 100, MOST_TUNINGS = 5, MOST_TRIALS_OF_TUNING = 30 };

/* A current version is what its player's trials are read against, so it is never left out. */
static void add_trials(struct json *json, struct db *db, int64_t batch)
{
    int64_t count = 0;
    json_open(json, "trials", '[');
    for (struct rows *rows = report_trials(db, batch); rows_next(rows);) {
        const char *state = rows_text_of(rows, "state");
        if ((state && strcmp(state, "current") == 0) || ++count <= MOST_TRIALS)
            json_object(json, NULL, rows);
    }
    json_close(json, ']');
    json_value(json, "left_out", MAXIMUM(count - MOST_TRIALS, 0));
    json_value(json, "note", count ? report_trials_note : NULL);
}

static void add_tuning(struct json *json, struct db *db, int64_t batch, struct rows *row)
{
    struct tuning tuning;
    if (!tunings_load(db, batch, rows_int_of(row, "tuning"), &tuning))
        return;
    json_open(json, NULL, '{');
    json_columns(json, row);
    json_sentence(json, "verdict", tunings_describe(&tuning));
    json_open(json, "rows", '[');
    struct rows *trials = tunings_trials(db, batch, tuning.id);
    for (int count = 0; count < MOST_TRIALS_OF_TUNING && rows_next(trials); count++)
        json_object(json, NULL, trials);
    rows_close(trials);
    json_close(json, ']');
    json_close(json, '}');
}

bool route_trials(struct call *call, struct error *error)
{
    struct db *db = call->db;
    struct json *json = call->json;
    int64_t id = call->batch.id;
    json_open(json, NULL, '{');
    add_trials(json, db, id);
    json_open(json, "tunings", '[');
    for (struct rows *rows = report_tunings(db, id, MOST_TUNINGS); rows_next(rows);)
        add_tuning(json, db, id, rows);
    json_close(json, ']');
    json_close(json, '}');
    return db_check(db, error);
}
