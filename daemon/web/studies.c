#include "daemon/web/studies.h"

#include "daemon/web/json_rows.h"
#include "daemon/web/route.h"
#include "engine/base/text.h"
#include "schema/query/difference.h"
#include "schema/query/histogram.h"
#include "schema/query/overview.h"
#include "schema/query/replay.h"
#include "schema/query/stats.h"
#include "schema/query/status.h"

#include <stdlib.h>

enum {
    ENTRIES_A_PAGE = 50,
    DECKS_A_PAGE = 20,
    MOST_OVERLAID_IN_REPORT = 40, /* which make 780 pairs */
};

/* These four add their fields to the open object. */

static void add_progress(struct json *json, struct db *db, const char *ids)
{
    static const char *const fields[] = {"state", "percent", "rate", "seconds_left", "waiting_for"};
    for (struct rows *row = report_progress(db, ids); rows_next(row);)
        for (size_t i = 0; i < COUNT_OF(fields); i++)
            json_value(json, fields[i], rows_value_of(row, fields[i]));
}

static void add_overview(struct json *json, struct db *db, const struct overview_filter *filter,
                         int64_t skipped, int most)
{
    json_row(json, "totals", overview_totals(db, filter));
    json_open(json, "entries", '[');
    for (struct rows *rows = overview_entries(db, filter, skipped, most); rows_next(rows);) {
        json_open(json, NULL, '{');
        for (int column = rows_column(rows, "group"); column < rows_width(rows); column++)
            json_value(json, rows_name(rows, column), rows_value(rows, column));
        add_progress(json, db, rows_text_of(rows, "ids"));
        json_row(json, "newest", report_settings(db, rows_int(rows, 0)));
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void add_sweep(struct json *json, struct db *db, const struct overview_filter *filter,
                      int64_t skipped, int most)
{
    int count = 0;
    json_open(json, "decks", '[');
    for (struct rows *ids = overview_decks(db, filter, skipped, most); rows_next(ids); count++) {
        json_open(json, NULL, '{');
        for (struct rows *stats = report_stats(db, rows_int(ids, 0)); rows_next(stats);)
            json_columns(json, stats);
        struct figure mean = difference_mean_moves(db, rows_int(ids, 0));
        json_value(json, "low_mean",
                   mean.has_interval ? value_real(mean.interval.low) : value_null());
        json_value(json, "high_mean",
                   mean.has_interval ? value_real(mean.interval.high) : value_null());
        json_close(json, '}');
    }
    json_close(json, ']');
    struct rows *rest = overview_decks(db, filter, skipped + count, 1);
    json_value(json, "next", rows_next(rest) ? value_int(skipped + count) : value_null());
    rows_close(rest);
}

static void add_overlay(struct json *json, struct db *db, int64_t one, int64_t other)
{
    const int64_t ids[] = {one, other};
    json_open(json, "sides", '[');
    for (int side = 0; side < 2; side++) {
        json_open(json, NULL, '{');
        json_row(json, "stats", report_stats(db, ids[side]));
        json_rows(json, "histogram",
                  report_histogram_beside(db, ids[side], ids[!side], API_HISTOGRAM_BINS));
        json_close(json, '}');
    }
    json_close(json, ']');
    json_rows(json, "differences", report_difference(db, one, other));
}

bool route_overview(struct call *call, struct error *error)
{
    int64_t cards = 0;
    if (!call_number(call, "cards", 0, 1, &cards, error))
        return false;
    struct overview_filter filter = {.search = call_text(call, "search"),
                                     .group = call_text(call, "group"),
                                     .only_cards = cards};
    char *path = shell_word(db_path(call->db));
    json_open(call->json, NULL, '{');
    add_overview(call->json, call->db, &filter, call->after, ENTRIES_A_PAGE);
    json_value(call->json, "db_word", path);
    json_close(call->json, '}');
    free(path);
    return db_check(call->db, error);
}

bool route_sweep(struct call *call, struct error *error)
{
    struct overview_filter filter = {0};
    if (!call_require(call, "group", &filter.group, error))
        return false;
    json_open(call->json, NULL, '{');
    add_sweep(call->json, call->db, &filter, call->after, DECKS_A_PAGE);
    json_close(call->json, '}');
    return db_check(call->db, error);
}

bool route_overlay(struct call *call, struct error *error)
{
    const char *name;
    struct batch other;
    if (!call_require(call, "other", &name, error) || !batch_find(call->db, name, &other, error) ||
        !replay_check_cards(call->db, &call->batch, error) ||
        !replay_check_cards(call->db, &other, error))
        return false;
    json_open(call->json, NULL, '{');
    add_overlay(call->json, call->db, call->batch.id, other.id);
    json_close(call->json, '}');
    return db_check(call->db, error);
}

/* Opens an entry of a report, and its answer. `names` are its parameters and their values, in turn,
 * and then NULL. */
static void open_answer(struct json *answers, const char *route, const char *const *names)
{
    json_open(answers, NULL, '{');
    json_value(answers, "route", route);
    for (; *names; names += 2)
        json_value(answers, names[0], names[1]);
    json_open(answers, "answer", '{');
}

static void close_answer(struct json *answers)
{
    json_close(answers, '}');
    json_close(answers, '}');
}

static void report_group(struct json *answers, struct db *db, const char *group, const char *among)
{
    struct overview_filter filter = {.group = group, .among = among};
    const char *const question[] = {"group", group, NULL};
    open_answer(answers, "/api/overview", question);
    add_overview(answers, db, &filter, 0, OVERVIEW_WHOLE);
    close_answer(answers);
    if (!group)
        return;
    open_answer(answers, "/api/sweep", question);
    add_sweep(answers, db, &filter, 0, OVERVIEW_WHOLE);
    close_answer(answers);
}

static void report_groups(struct json *answers, struct db *db, const char *among)
{
    struct buffer names = {0}; /* each with its NUL, read first because their query is run again */
    struct rows *rows =
        overview_entries(db, &(struct overview_filter){.among = among}, 0, OVERVIEW_WHOLE);
    while (rows_next(rows)) {
        const char *group = rows_text_of(rows, "group");
        if (group)
            buffer_add(&names, group, strlen(group) + 1);
    }
    report_group(answers, db, NULL, among);
    for (size_t at = 0; at < names.size; at += strlen(names.bytes + at) + 1)
        report_group(answers, db, names.bytes + at, among);
    buffer_destroy(&names);
}

/* Each pair is there one way round, and the page turns it if need be. */
static void report_overlays(struct json *answers, struct db *db, const struct batch_list *batches)
{
    struct batch *cards = memory_zeroed(MOST_OVERLAID_IN_REPORT, sizeof *cards);
    size_t count = 0;
    for (size_t i = 0; i < batches->count && count < MOST_OVERLAID_IN_REPORT; i++) {
        struct batch *other = &cards[count];
        if (!batch_load(db, batches->entries[i].id, other) || !replay_is_cards(db, other))
            continue;
        for (const struct batch *one = cards; one < other; one++) {
            open_answer(answers, "/api/overlay",
                        (const char *[]){"batch", one->name, "other", other->name, NULL});
            add_overlay(answers, db, one->id, other->id);
            close_answer(answers);
        }
        count++;
    }
    free(cards);
}

void studies_add_to_report(struct json *answers, struct db *db, const struct batch_list *batches)
{
    char *ids = batch_list_ids(batches);
    report_groups(answers, db, ids);
    report_overlays(answers, db, batches);
    free(ids);
}
