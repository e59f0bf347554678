/* A part's rows are read back into chunks, and stored at home just as a daemon's are. */
#include "engine/batch/settings.h"
#include "engine/referee/dialogue.h"
#include "schema/db/sql.h"
#include "schema/parts/parts.h"
#include "schema/query/replay.h"
#include "schema/queue/audit.h"
#include "schema/queue/load.h"
#include "schema/queue/setups.h"
#include "schema/results/advance.h"
#include "schema/results/field.h"
#include "schema/results/ledger.h"

struct merge {
    struct db *home, *part;
    int64_t batch, part_batch;
    struct plan plan;
};

#define OUTCOME_COLUMNS "o.number, o.verdict, o.moves, o.tricks, o.cycle_length"

static struct outcome read_outcome(struct rows *rows)
{
    int64_t moves = sql_within(rows, 2, 0, INT64_MAX);
    return (struct outcome){.verdict =
                                (enum verdict)sql_within(rows, 1, VERDICT_A, VERDICT_ENDLESS),
                            .moves = moves,
                            .tricks = sql_optional(rows, 3, 0, moves),
                            .cycle_length = rows_text(rows, 4) ? sql_within(rows, 4, 1, moves) : 0};
}

static void read_record(const struct merge *merge, struct chunk *chunk, size_t index,
                        int64_t number)
{
    struct rows *rows = sql_query(
        merge->part,
        "SELECT hand_a, hand_b, label, final_a, final_b, final_table, NULL FROM _card_game"
        " WHERE batch = ?1 AND number = ?2 AND final_table NOT NULL UNION ALL"
        " SELECT NULL, NULL, NULL, NULL, NULL, NULL, error"
        " FROM _failure WHERE batch = ?1 AND number = ?2",
        merge->part_batch, number);
    if (!rows_next(rows)) {
        sql_raise(merge->part, ERROR_FAILED, "game %s is missing", number_grouped(number).text);
        return;
    }
    for (enum record_field field = 0; field < RECORD_FIELDS; field++)
        if (field != RECORD_LABEL || merge->plan.kind->setups != SETUPS_GIVEN)
            chunk_set_text(chunk, index, field, rows_text(rows, (int)field));
    rows_close(rows);
    sql_expect(
        merge->part,
        chunk_text(chunk, index, RECORD_ERROR) ||
            (chunk_text(chunk, index, RECORD_FINAL_A) && chunk_text(chunk, index, RECORD_FINAL_B)),
        "a game has no final hands");
}

static void read_games(const struct merge *merge, struct span span, struct chunk *chunk)
{
    for (size_t i = 0; i < chunk->count; i++)
        chunk->outcomes[i] = (struct outcome){.verdict = VERDICT_UNPLAYABLE};
    struct rows *rows = sql_query(merge->part,
                                  "SELECT " OUTCOME_COLUMNS " FROM _outcome o"
                                  " WHERE batch = ? AND number BETWEEN ? AND ?",
                                  merge->part_batch, span.first, span.last);
    while (rows_next(rows))
        chunk->outcomes[rows_int(rows, 0) - span.first] = read_outcome(rows);
    for (size_t i = 0; i < chunk->count; i++) {
        if (chunk->records)
            read_record(merge, chunk, i, span.first + (int64_t)i);
        if (chunk->outcomes[i].verdict == VERDICT_UNPLAYABLE &&
            !(chunk->records && chunk_text(chunk, i, RECORD_ERROR)))
            sql_raise(merge->part, ERROR_FAILED, "some of its games are missing");
    }
    chunk_tally(chunk);
}

/* A match of cards is one game, which counts as one round. */
static bool is_sound(const struct plan *plan, const struct chunk *chunk, size_t index)
{
    const struct match *match = &chunk->matches[index];
    if (plan_is_refereed(plan))
        return dialogue_result_is_sound(match);
    if (!chunk->outcomes)
        return match_is_sound(match, plan->rounds, plan->draw_margin);
    return match->winner == verdict_winner(chunk->outcomes[index].verdict) &&
           chunk_text(chunk, index, RECORD_LABEL) && match->ending == MATCH_PLAYED &&
           match->score[match->winner] == 1 &&
           match->score[SIDE_A] + match->score[SIDE_B] + match->score[SIDE_NONE] == 1;
}

/* Home says what was to be played, and the part how it went. */
static void read_chunk(const struct merge *merge, struct span span, struct chunk *chunk)
{
    load_chunk(merge->home, merge->batch, &merge->plan, span, chunk);
    span.last = span.first + (int64_t)chunk->count - 1;
    if (chunk->outcomes)
        read_games(merge, span, chunk);
    for (size_t i = 0; chunk->matches && i < chunk->count; i++) {
        struct match drawn = chunk->matches[i], *played = &chunk->matches[i];
        if (!replay_read_match(merge->part, merge->part_batch, span.first + (int64_t)i, played))
            sql_raise(merge->part, ERROR_FAILED, "some of its matches are missing");
        sql_expect(merge->part,
                   played->stage == drawn.stage &&
                       memcmp(played->player, drawn.player, sizeof drawn.player) == 0,
                   "a match is not between those who were to play it");
        sql_expect(merge->part, is_sound(&merge->plan, chunk, i),
                   "a match's result is not that of its rounds");
    }
}

/* Returns false if this number is no entry check's. */
static bool merge_check(const struct merge *merge, int64_t number)
{
    struct value batch = value_int(merge->part_batch);
    struct rows *row = sql_query(
        merge->part,
        "SELECT c.has_passed, v.error, c.play FROM _check c CROSS JOIN _version v USING (batch, entrant)"
        " WHERE batch = ? AND c.number = ?",
        batch, number);
    if (!rows_next(row))
        return false;
    const char *flaw = rows_text(row, 1);
    sql_within(row, 0, !flaw, !flaw);
    sql_expect(merge->part, field_end_check(merge->home, merge->batch, number, flaw),
               "an entry check");
    sql_run(merge->home, "UPDATE _check SET play = ? WHERE batch = ? AND number = ?",
            rows_text(row, 2), merge->batch, number);
    rows_close(row);
    sql_copy(
        sql_query(
            merge->part,
            "SELECT ?, number, side, milliseconds, cause, stderr FROM _bot_log WHERE batch = ? AND number = ?",
            merge->batch, batch, number),
        merge->home, "_bot_log");
    return true;
}

/* The first range past `after` that the part has played. */
static bool find_played(const struct merge *merge, int64_t after, struct span *played)
{
    for (struct span unplayed;
         spans_next(merge->part, merge->part_batch, SPAN_SHARE, after, played);
         after = unplayed.last) {
        if (!spans_next(merge->part, merge->part_batch, SPAN_TODO, played->first - 1, &unplayed))
            return true;
        played->last = MINIMUM(played->last, unplayed.first - 1);
        if (span_size(*played) > 0)
            return true;
    }
    return false;
}

/* The first range past `after` that the part has played and home has yet to. */
static bool find_news(const struct merge *merge, int64_t after, struct span *news)
{
    for (struct span wanted; spans_next(merge->home, merge->batch, SPAN_TODO, after, &wanted) &&
                             find_played(merge, wanted.first - 1, news);
         after = news->first - 1) {
        news->last = MINIMUM(news->last, wanted.last);
        if (span_size(*news) > 0)
            return true;
    }
    return false;
}

static void expect_same_setups(const struct merge *merge, struct span span)
{
    const struct setups *setups = setups_of(&merge->plan);
    struct batch_copy copy = {merge->home, merge->part, merge->batch, merge->part_batch};
    int64_t number = setups->find_difference ? setups->find_difference(&copy, span) : 0;
    if (number && !merge->home->failed)
        sql_raise(merge->part, ERROR_REFUSED,
                  "its number %s is not the same game as number %s here; was this database "
                  "restored from a backup after the split?",
                  number_grouped(number).text, number_grouped(number).text);
}

/* A league may have been extended since the split, or given another referee, and any batch given
 * another priority. */
static void expect_sound_part(struct merge *merge)
{
    struct plan theirs;
    load_plan(merge->part, merge->part_batch, &theirs);
    for (enum setting_name name = 0; name < SETTING_COUNT; name++) {
        const struct setting *setting = &batch_settings[name];
        bool may_differ = name == SETTING_PRIORITY || name == SETTING_REPEAT ||
                          name == SETTING_SEED_LINE || name == SETTING_REFEREE_TIMEOUT;
        if (setting->field && !may_differ &&
            *setting_field(setting, &theirs) != *setting_field(setting, &merge->plan))
            sql_raise(merge->part, ERROR_DAMAGED,
                      "its %s is not the batch's, so one of them is damaged", setting->name);
    }
    sql_expect(merge->part, theirs.deck.by_classes == merge->plan.deck.by_classes,
               "only one of it and the batch is dealt by classes");
    audit_part(merge->part, merge->part_batch, &theirs);
    plan_destroy(&theirs);
}

/* What a part played under an earlier referee has been called off, and is not wanted. */
static void expect_same_referee(const struct merge *merge)
{
    struct referee ours, theirs;
    load_referee(merge->home, merge->batch, &ours);
    load_referee(merge->part, merge->part_batch, &theirs);
    if (!referee_is_same(&ours, &theirs) && find_news(merge, 0, &(struct span){0}))
        sql_raise(merge->part, ERROR_REFUSED,
                  "its referee is not the batch's; was this database restored from a backup after"
                  " the split?");
    referee_destroy(&ours);
    referee_destroy(&theirs);
}

/* How many results of the span are at home. */
static int64_t count_stored(const struct merge *merge, struct span span)
{
#define COUNT_IN(table)                                                                            \
    "(SELECT count(*) FROM " table " WHERE batch = ?1 AND number BETWEEN ?2 AND ?3)"
    const char *sql =
        plan_plays_cards(&merge->plan)
            ? "SELECT " COUNT_IN("_outcome") " + " COUNT_IN("_failure")
            : "SELECT " COUNT_IN(
                  "_match") " + (SELECT count(has_passed) FROM _check WHERE batch = ?1 AND number BETWEEN ?2 AND ?3)";
    return sql_number(merge->home, sql, merge->batch, span.first, span.last);
}

static int64_t count_news(const struct merge *merge)
{
    int64_t count = 0;
    for (struct span news = {0}; find_news(merge, news.last, &news);)
        count += span_size(news);
    return count;
}

/* Before anything is stored: all that the part has played must be the same games here. */
static void survey(const struct merge *merge, struct merger *merger, int64_t total)
{
    bool is_summary = merge->plan.keep == KEEP_SUMMARY; /* which has no rows to count */
    int64_t here = 0, numbered = 0;
    for (struct span span = {0}; find_played(merge, span.last, &span);) {
        struct span known = {span.first, MINIMUM(span.last, total)};
        if (span_size(known) <= 0)
            continue;
        expect_same_setups(merge, known);
        numbered += span_size(known);
        here += is_summary ? span_size(known) : count_stored(merge, known);
    }
    int64_t placed = here + (is_summary ? 0 : count_news(merge));
    merger->called_off = batch_last_drawn(merge->home, merge->batch) > 0 ? numbered - placed : 0;
    merger->unwanted = merger->played - placed - merger->called_off;
}

/* Nothing read from a part that has failed may be committed. */
static bool commit(const struct merge *merge, struct ledger *ledger, struct error *error)
{
    if (merge->part->failed)
        sql_fail_with(merge->home, &merge->part->error);
    return ledger_commit(ledger, error);
}

static bool merge_rows(const struct merge *merge, struct merger *merger, struct error *error)
{
    int64_t most = (int64_t)chunk_most_games(&merge->plan), expected = count_news(merge);

    for (struct span news; find_news(merge, 0, &news);) {
        struct ledger ledger = ledger_begin(merge->home);
        while (!db_lease_is_over(merge->home) && find_news(merge, 0, &news)) {
            if (merge_check(merge, news.first)) {
                merger->added++;
                continue;
            }
            news.last = news.first + MINIMUM(span_size(news), most) - 1;
            struct chunk chunk;
            read_chunk(merge, news, &chunk);
            if (!merge->part->failed && !merge->home->failed)
                ledger_add(&ledger, merge->batch, &merge->plan, &chunk);
            merger->added += (int64_t)chunk.count;
            chunk_destroy(&chunk);
        }
        if (!commit(merge, &ledger, error))
            return false;
    }
    /* A check that it brought may have called off the matches that came with it. */
    if (batch_last_drawn(merge->home, merge->batch) > 0)
        merger->called_off += expected - merger->added;
    return db_check(merge->home, error) && db_check(merge->part, error);
}

static void read_summary(const struct merge *merge, struct chunk *chunk)
{
    struct lengths *lengths = &chunk->lengths;
    struct value batch = value_int(merge->part_batch);
    int64_t size = sql_number(merge->part, "SELECT count(*) FROM _length WHERE batch = ?", batch);
    lengths->counts = memory_zeroed((size_t)MAXIMUM(size, 0), sizeof *lengths->counts);
    struct rows *rows =
        sql_query(merge->part,
                  "SELECT moves, games, verdict FROM _length WHERE batch = ? ORDER BY 1, 3", batch);
    while (rows_next(rows))
        lengths->counts[lengths->size++] = (struct length_count){
            sql_within(rows, 0, 0, INT64_MAX), sql_within(rows, 1, 1, INT64_MAX),
            (enum verdict)sql_within(rows, 2, VERDICT_A, VERDICT_ENDLESS)};

    struct notables *notables = chunk->notables;
    rows =
        sql_query(merge->part, "SELECT " OUTCOME_COLUMNS " FROM _outcome o WHERE batch = ? LIMIT ?",
                  batch, COUNT_OF(notables->games));
    for (; rows_next(rows); notables->size++) {
        notables->games[notables->size] = (struct notable){rows_int(rows, 0), read_outcome(rows)};
        read_record(merge, chunk, notables->size, rows_int(rows, 0));
    }
}

/* A summary's totals cannot be taken apart. They all go with the first of its ranges. */
static bool merge_summary(const struct merge *merge, struct merger *merger, struct error *error)
{
    struct ledger ledger = ledger_begin(merge->home);
    int64_t news = count_news(merge);
    if (merger->unplayed > 0)
        merger->why_not = "it is unfinished, and a summary merges whole or not at all";
    else if (news > 0 && news < merger->played)
        merger->why_not =
            "some of its games are here already, and a summary merges whole or not at all";

    for (struct span span; !merger->why_not && find_news(merge, 0, &span);) {
        struct chunk chunk;
        chunk_init(&chunk, &merge->plan, span.first, 0);
        chunk.count = (size_t)span_size(span);
        if (merger->added == 0)
            read_summary(merge, &chunk);
        ledger_add(&ledger, merge->batch, &merge->plan, &chunk);
        merger->added += span_size(span);
        chunk_destroy(&chunk);
    }
    return commit(merge, &ledger, error);
}

static void find_batches(struct merge *merge)
{
    struct rows *rows = sql_open(merge->part,
                                 "SELECT id, identity, name, state = 'cancelled' FROM _batch"
                                 " WHERE part IS NOT NULL AND name IS NOT NULL",
                                 NULL, 0);
    if (!rows_next(rows)) {
        sql_raise(merge->part, ERROR_REFUSED, "it is not a part made by 'tourney split'");
        return;
    }
    if (rows_int(rows, 3))
        sql_raise(merge->part, ERROR_REFUSED, "it was cancelled, so what it played is not known");
    merge->part_batch = rows_int(rows, 0);
    merge->batch =
        sql_number(merge->home,
                   "SELECT id FROM _batch WHERE identity = ? AND part IS NULL AND name IS NOT NULL",
                   rows_value(rows, 1));
    if (merge->batch == NUMBER_NONE)
        sql_raise(merge->part, ERROR_REFUSED,
                  "it is a part of another batch: this database is not where its '%s' was split",
                  rows_text(rows, 2));
    rows_close(rows);
}

static bool bring_home(struct merge *merge, struct merger *merger, struct error *error)
{
    db_begin_read(merge->part);
    find_batches(merge);
    if (!db_check(merge->home, error) || !db_check(merge->part, error))
        return false;
    merger->batch = merge->batch;
    struct batch batch = {0};
    db_begin_read(merge->home);
    if (batch_load(merge->home, merge->batch, &batch) && batch.state == STATE_CANCELLED)
        sql_raise(merge->home, ERROR_REFUSED, "'%s' was cancelled here, and takes no more results",
                  batch.name);
    merger->unplayed = spans_size(merge->part, merge->part_batch, SPAN_TODO);
    merger->played = spans_size(merge->part, merge->part_batch, SPAN_SHARE) - merger->unplayed;
    load_plan(merge->home, merge->batch, &merge->plan);
    expect_sound_part(merge);
    if (plan_is_refereed(&merge->plan))
        expect_same_referee(merge);
    if (!merge->home->failed)
        survey(merge, merger, batch.last_number);

    return db_commit(merge->home, error) && db_check(merge->part, error) &&
           (merge->plan.keep == KEEP_SUMMARY ? merge_summary(merge, merger, error)
                                             : merge_rows(merge, merger, error)) &&
           advance_batch(merge->home, merge->batch, error);
}

bool merge_part(struct db *home, const char *path, struct merger *merger, struct error *error)
{
    *merger = (struct merger){0};
    struct merge merge = {.home = home, .part = db_open(path, DB_READ_AS_IS, NULL, error)};
    if (!merge.part)
        return false;
    bool merged = bring_home(&merge, merger, error) || error_within(error, "%s", path);
    plan_destroy(&merge.plan);
    db_close(merge.part);
    return merged;
}
