#include "daemon/web/plain.h"

#include "daemon/web/html.h"
#include "daemon/web/page.h"
#include "daemon/web/player.h"
#include "daemon/web/route.h"
#include "schema/query/player.h"
#include "schema/query/remarks.h"
#include "schema/query/standings.h"
#include "schema/query/stats.h"

#include <stdlib.h>

enum { LISTED_FORFEITS = 20 };

/* clang-format off */
#define RECORD \
    {"wins", "Wins", HTML_WHOLE}, {"draws", "Draws", HTML_WHOLE}, {"losses", "Losses", HTML_WHOLE}, \
    {"forfeits", "Forfeits", HTML_IF_ANY}, {"voids", "Void", HTML_IF_ANY}, \
    {"mean_score", "Mean score", HTML_HUNDREDTHS}, {"round_margin", "Mean lead", HTML_HUNDREDTHS}

static const struct html_column standing_columns[] = {
    {"rank", "Place", HTML_WHOLE}, {"player", "Player", HTML_TEXT},
    {"version", "Version", HTML_WHOLE}, {"stage_reached", "Stage reached", HTML_WHOLE},
    {"points", "Points", HTML_TENTHS}, {"buchholz", "Buchholz", HTML_TENTHS}, RECORD,
    {"byes", "Byes", HTML_IF_ANY}, {"to_come", "To come", HTML_IF_ANY},
    {"elo", "Elo", HTML_TENTHS}, {"elo_margin", "&plusmn;", HTML_TENTHS}, {0}};

static const struct html_column version_columns[] = {
    {"version", "Version", HTML_WHOLE}, {"state", "State", HTML_TEXT},
    {"submitted_at", "Submitted (UTC)", HTML_MINUTE}, {"args", "Arguments", HTML_TEXT}, RECORD, {0}};

static const struct html_column opponent_columns[] = {
    {"opponent", "Opponent", HTML_TEXT}, {"version", "Version", HTML_WHOLE}, RECORD, {0}};

static const struct html_column forfeit_columns[] = {
    {"number", "Match", HTML_WHOLE}, {"opponent", "Opponent", HTML_TEXT},
    {"cause", "Cause", HTML_TEXT}, {0}};

static const struct html_column count_columns[] = {
    {"games", "Games", HTML_WHOLE}, {"wins_a", "A wins", HTML_WHOLE},
    {"wins_b", "B wins", HTML_WHOLE}, {"draws", "Draws", HTML_WHOLE},
    {"endless", "Endless, among the draws", HTML_IF_ANY},
    {"class_size", "Deals that each stands for", HTML_TEXT},
    {"failures", "Could not be played", HTML_IF_ANY}, {0}};

static const struct html_column share_columns[] = {
    {"share_a", "A's share", HTML_PERCENT}, {"fraction_a", "Exactly", HTML_TEXT},
    {"low_a", "95% interval from", HTML_PERCENT}, {"high_a", "to", HTML_PERCENT},
    {"share_b", "B's share", HTML_PERCENT}, {"share_draw", "Drawn", HTML_PERCENT}, {0}};

static const struct html_column lead_columns[] = {
    {"lead", "A's share less B's", HTML_PERCENT}, {"low_lead", "95% interval from", HTML_PERCENT},
    {"high_lead", "to", HTML_PERCENT}, {0}};

static const struct html_column length_columns[] = {
    {"mean_moves", "Mean moves", HTML_TENTHS}, {"shortest", "Shortest", HTML_WHOLE},
    {"median", "Median", HTML_WHOLE}, {"p99", "99th percentile", HTML_WHOLE},
    {"longest", "Longest", HTML_WHOLE}, {"max_moves", "Move limit", HTML_WHOLE}, {0}};
/* clang-format on */

/* Returns the number of rows. */
static int add_table(struct buffer *out, const struct html_column *columns, struct rows *rows)
{
    struct html_table table = {.columns = columns};
    int count = 0;
    for (; rows_next(rows); count++)
        html_table_add(&table, rows);
    html_table_end(&table, out);
    return count;
}

static void add_row(struct buffer *out, const struct html_column *columns, struct rows *row)
{
    struct html_table table = {.columns = columns};
    html_table_add(&table, row);
    html_table_end(&table, out);
}

void plain_begin(struct buffer *out)
{
    buffer_add_text(out, "<div id=\"plain\">\n");
}

void plain_end(struct buffer *out, time_t now)
{
    buffer_format(out,
                  "<p>Saved %s. For the replays, save this file and open it in a browser, with"
                  " JavaScript on.</p>\n</div>",
                  page_date(now).text);
}

static void add_state(struct buffer *out, struct db *db, const struct batch *batch)
{
    static const char *const facts[] = {"game", "deck", "schedule"};
    buffer_add_text(out, "<p>");
    for (struct rows *row = player_batch(db, batch->id); rows_next(row);)
        for (size_t i = 0; i < COUNT_OF(facts); i++)
            if (rows_text_of(row, facts[i])) {
                html_text(out, rows_text_of(row, facts[i]));
                buffer_add_text(out, " &middot; ");
            }
    buffer_format(out, "%s, with %s played</p>\n", batch_state_names[batch->state],
                  batch_describe_done(batch).text);
}

static void add_standings(struct buffer *out, struct db *db, const struct batch *batch)
{
    struct remarks remarks;
    struct standings standings;
    remarks_load(db, batch, &remarks);
    html_element(out, "p", remarks.unfinished);
    report_standings(db, batch, API_MOST_RATED_LIVE, RANKS_AS_PLACES, &standings);
    add_table(out, standing_columns, standings.rows);
    const char *notes[] = {remarks.verdict, remarks.rules, remarks.uncounted, standings.note};
    for (size_t i = 0; i < COUNT_OF(notes); i++)
        html_element(out, "p", notes[i]);
    standings_destroy(&standings);
    remarks_destroy(&remarks);
}

void plain_add_standings(struct buffer *out, struct db *db, const struct batch *batch)
{
    html_element(out, "h2", "Standings");
    add_standings(out, db, batch);
}

static void add_statistics(struct buffer *out, struct db *db, const struct batch *batch)
{
    for (struct rows *row = report_stats(db, batch->id); rows_next(row);) {
        add_row(out, count_columns, row);
        add_row(out, share_columns, row);
        add_row(out, lead_columns, row);
        html_element(out, "p", rows_text_of(row, "basis_note"));
        add_row(out, length_columns, row);
        html_element(out, "p", rows_text_of(row, "longest_note"));
    }
}

void plain_add_batch(struct buffer *out, struct db *db, const struct batch *batch)
{
    html_element(out, "h2", batch->name);
    add_state(out, db, batch);
    html_element(out, "pre", batch->error);
    if (kind_has_matches(batch->kind))
        add_standings(out, db, batch);
    else
        add_statistics(out, db, batch);
}

static void add_place(struct buffer *out, const struct version *version, struct plain_place place)
{
    if (!place.rank)
        buffer_add_text(out, "<p><b>No version of this player is in the standings.</b>");
    else if (place.version != version->number)
        buffer_format(out, "<p><b>This version has no place.</b> The standings count version %s.",
                      number_grouped(place.version).text);
    else if (place.played == 0)
        buffer_add_text(out, "<p><b>No match played.</b>");
    else
        buffer_format(out, "<p><b>Place %s of %s.</b>", number_grouped(place.rank).text,
                      number_grouped(place.players).text);
    if (version->number)
        buffer_format(out, " The results below are those of version %s (%s).",
                      number_grouped(version->number).text, version_state_names[version->state]);
    buffer_add_text(out, "</p>\n");
}

/* An error has several lines, so it goes under the table. */
static void add_versions(struct buffer *out, struct rows *rows)
{
    struct html_table table = {.columns = version_columns};
    struct buffer errors = {0};
    html_element(out, "h2", "Versions");
    while (rows_next(rows)) {
        html_table_add(&table, rows);
        if (rows_text_of(rows, "error"))
            buffer_format(&errors, "<p>Version %s:</p>\n",
                          number_grouped(rows_int_of(rows, "version")).text);
        html_element(&errors, "pre", rows_text_of(rows, "error"));
    }
    html_table_end(&table, out);
    buffer_add_text(out, buffer_text(&errors));
    buffer_destroy(&errors);
}

/* With no rows there is no heading either. Returns their number. */
static int add_section(struct buffer *out, const char *heading, const struct html_column *columns,
                       struct rows *rows)
{
    size_t before = out->size;
    html_element(out, "h2", heading);
    int count = add_table(out, columns, rows);
    if (count == 0)
        buffer_cut(out, before);
    return count;
}

void plain_add_player(struct buffer *out, struct db *db, const struct batch *batch,
                      const struct version *version, struct plain_place place)
{
    int64_t id = batch->id;
    int entrant = version->entrant;
    char *heading = memory_format("%s in %s", version->player, batch->name);
    html_element(out, "h1", heading);
    free(heading);
    add_state(out, db, batch);
    add_place(out, version, place);
    if (version->number)
        add_versions(out, versions_report(db, id, entrant, VERSIONS_FOR_OWNER, PLAYER_VERSIONS));
    struct rows *forfeits = player_matches(db, id, entrant, PLAYER_FORFEITS, LISTED_FORFEITS);
    if (add_section(out, "Forfeits", forfeit_columns, forfeits) == LISTED_FORFEITS)
        buffer_format(out, "<p>These are the first %d.</p>\n", LISTED_FORFEITS);
    add_section(out, "Opponents, hardest first", opponent_columns,
                player_opponents(db, id, entrant));
}
