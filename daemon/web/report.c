/* The answers are a JSON array of {route, batch, number, player, answer}, with null for a
 * parameter that the route does not take. */
#include "daemon/web/report.h"

#include "daemon/web/api.h"
#include "daemon/web/json_rows.h"
#include "daemon/web/page.h"
#include "daemon/web/plain.h"
#include "daemon/web/player.h"
#include "daemon/web/studies.h"
#include "schema/query/highlights.h"
#include "schema/query/matches.h"
#include "schema/query/player.h"
#include "schema/query/replay.h"
#include "schema/query/standings.h"
#include "schema/query/stats.h"
#include "schema/query/status.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* How many of a tournament's best players have their own page. */
enum { MOST_PLAYER_PAGES = 32 };

/* A report should be small enough to e-mail. These are for the card games and transcripts of a
 * report of several batches, and for the transcripts of a report of one. */
enum { SHARED_REPLAY_BYTES = 2000000, TRANSCRIPT_BYTES = 8000000 };

struct question {
    const char *route, *batch, *player;
    int64_t number; /* 0 for none */
    char digits[24];
};

static const char *find_parameter(void *context, const char *name)
{
    struct question *question = context;
    if (strcmp(name, "batch") == 0)
        return question->batch;
    if (strcmp(name, "player") == 0)
        return question->player;
    snprintf(question->digits, sizeof question->digits, "%" PRId64, question->number);
    return strcmp(name, "number") == 0 && question->number ? question->digits : NULL;
}

static void open_answer(struct json *answers, struct question question)
{
    json_open(answers, NULL, '{');
    json_value(answers, "route", question.route);
    json_value(answers, "batch", question.batch);
    json_value(answers, "number", question.number ? value_int(question.number) : value_null());
    json_value(answers, "player", question.player);
}

static bool ask(struct db *db, struct json *answers, struct question question, struct error *error)
{
    struct json answer = {0};
    struct api_request request = {question.route, find_parameter, &question, NULL};
    bool answered =
        api_get(db, &request, &answer) == API_OK ||
        error_fail(error, "cannot report on '%s': %s", question.batch, answer.text.bytes);
    open_answer(answers, question);
    buffer_format(&answers->text, ",\"answer\":%s}", answer.text.bytes);
    json_destroy(&answer);
    return answered;
}

static struct question about_replay(struct db *db, const struct batch *batch, int64_t number)
{
    return (struct question){.route = replay_is_cards(db, batch) ? "/api/game" : "/api/match",
                             .batch = batch->name,
                             .number = number};
}

/* The games or matches that a page lists, each once. */
struct listed {
    size_t count;
    int64_t numbers[2 * API_LISTED_GAMES + API_LISTED_MATCHES];
};

static void list_number(struct listed *listed, struct rows *row)
{
    int64_t number = rows_int_of(row, "number");
    size_t i = 0;
    while (i < listed->count && listed->numbers[i] != number)
        i++;
    if (i == listed->count)
        listed->numbers[listed->count++] = number;
}

static void list_numbers(struct listed *listed, struct rows *rows)
{
    while (rows_next(rows))
        list_number(listed, rows);
}

/* In place of the first page of matches goes the list of those that are replayed. */
static void add_highlights(struct db *db, struct json *answers, const struct batch *batch,
                           struct listed *listed)
{
    open_answer(answers, (struct question){.route = "/api/match_page", .batch = batch->name});
    json_open(answers, "answer", '{');
    api_add_match_choices(answers, db, batch->id);
    json_open(answers, "matches", '[');
    for (struct rows *rows = highlights_list(db, batch->id, API_LISTED_MATCHES); rows_next(rows);) {
        list_number(listed, rows);
        json_object(answers, NULL, rows);
    }
    json_close(answers, ']');
    json_close(answers, '}');
    json_close(answers, '}');
}

static bool ask_about_players(struct db *db, struct json *answers, const struct batch *batch,
                              struct error *error)
{
    char *names[MOST_PLAYER_PAGES];
    size_t count = 0;
    struct standings standings;
    report_standings(db, batch, 0, RANKS_FOR_ALL, &standings);
    while (count < COUNT_OF(names) && rows_next(standings.rows))
        names[count++] = memory_copy_text(rows_text_of(standings.rows, "player"));
    standings_destroy(&standings);

    bool sound = true;
    for (size_t i = 0; i < count; i++) {
        struct question question = {
            .route = "/api/player", .batch = batch->name, .player = names[i]};
        sound = sound && ask(db, answers, question, error);
        free(names[i]);
    }
    return sound;
}

/* Leaves out each card game or transcript that would take more bytes than are left in `room`. */
static bool ask_about_replays(struct db *db, struct json *answers, const struct batch *batch,
                              const struct listed *listed, size_t *room, struct error *error)
{
    for (size_t i = 0; i < listed->count; i++) {
        size_t before = answers->text.size;
        if (!ask(db, answers, about_replay(db, batch, listed->numbers[i]), error))
            return false;
        size_t size =
            batch->is_refereed || replay_is_cards(db, batch) ? answers->text.size - before : 0;
        if (size <= *room)
            *room -= size;
        else
            buffer_cut(&answers->text, before);
    }
    return true;
}

static bool ask_about_batch(struct db *db, struct json *answers, const struct batch *batch,
                            size_t *room, struct error *error)
{
    struct listed listed = {0};
    list_numbers(&listed, report_notable(db, batch->id, false, API_LISTED_GAMES));
    list_numbers(&listed, report_notable(db, batch->id, true, API_LISTED_GAMES));
    bool sound =
        db_check(db, error) &&
        ask(db, answers, (struct question){.route = "/api/batch", .batch = batch->name}, error);
    if (sound && kind_has_matches(batch->kind)) {
        add_highlights(db, answers, batch, &listed);
        sound = ask_about_players(db, answers, batch, error);
    }
    if (sound && batch->takes_hand_ins)
        sound = ask(db, answers, (struct question){.route = "/api/trials", .batch = batch->name},
                    error);
    return sound && ask_about_replays(db, answers, batch, &listed, room, error);
}

static bool finish(struct db *db, enum page_reader reader, struct json *answers,
                   struct buffer *plain, bool sound, time_t now, struct buffer *out,
                   struct error *error)
{
    json_close(answers, ']');
    plain_end(plain, now);
    sound = sound && db_check(db, error);
    if (sound)
        page_standalone(reader, answers->text.bytes, plain->bytes, now, out);
    buffer_destroy(plain);
    json_destroy(answers);
    return sound;
}

bool report_write(struct db *db, const struct batch_list *batches, time_t now, struct buffer *out,
                  struct error *error)
{
    struct json answers = {0};
    json_open(&answers, NULL, '[');
    open_answer(&answers, (struct question){.route = "/api/batches"});
    json_open(&answers, "answer", '[');
    for (size_t i = 0; i < batches->count; i++)
        json_row(&answers, NULL, report_settings(db, batches->entries[i].id));
    json_close(&answers, ']');
    json_close(&answers, '}');

    studies_add_to_report(&answers, db, batches);
    struct buffer plain = {0};
    plain_begin(&plain);
    bool sound = true;
    struct batch each;
    size_t room = 0; /* what one batch leaves of its share goes to the next */
    for (size_t i = 0; sound && i < batches->count; i++) {
        if (!batch_load(db, batches->entries[i].id, &each))
            continue;
        room += batches->count > 1 ? SHARED_REPLAY_BYTES / batches->count
                : each.is_refereed ? TRANSCRIPT_BYTES
                                   : SIZE_MAX;
        sound = ask_about_batch(db, &answers, &each, &room, error);
        plain_add_batch(&plain, db, &each);
    }
    return finish(db, PAGE_FOR_ORGANISER, &answers, &plain, sound, now, out, error);
}

/* The route's own answer for a match would tell of the opponent's stderr. */
static bool add_own_replay(struct db *db, struct json *answers, const struct batch *batch,
                           const struct version *version, int64_t number, struct error *error)
{
    struct question question = about_replay(db, batch, number);
    if (replay_is_cards(db, batch))
        return ask(db, answers, question, error);
    open_answer(answers, question);
    json_open(answers, "answer", '{');
    bool sound = player_add_match(answers, db, batch, version, number, 0, error);
    json_close(answers, '}');
    json_close(answers, '}');
    return sound;
}

struct report_standing {
    char *player;
    struct plain_place place;
    struct json row;
};

bool report_prepare_players(struct player_reports *reports, struct db *db,
                            const struct batch *batch, time_t now, struct error *error)
{
    *reports = (struct player_reports){.db = db, .batch = batch, .now = now};
    if (!matches_check_filter(db, batch, &(struct match_filter){0}, error))
        return false;
    struct standings standings;
    report_standings(db, batch, API_MOST_RATED_LIVE, RANKS_FOR_ALL, &standings);
    for (struct rows *row = standings.rows; rows_next(row);) {
        reports->rows = memory_resize(reports->rows, reports->count + 1, sizeof *reports->rows);
        struct report_standing *own = &reports->rows[reports->count++];
        *own = (struct report_standing){.player = memory_copy_text(rows_text_of(row, "player")),
                                        .place = {.rank = rows_int_of(row, "rank"),
                                                  .played = rows_int_of(row, "played"),
                                                  .version = rows_int_of(row, "version")}};
        json_object(&own->row, NULL, row);
    }
    standings_destroy(&standings);
    json_value(&reports->shared, "players", (int64_t)reports->count);
    api_add_remarks(&reports->shared, db, batch);
    api_add_standings(&reports->shared, db, batch);
    plain_add_standings(&reports->plain_standings, db, batch);
    return true;
}

void report_destroy_players(struct player_reports *reports)
{
    for (size_t i = 0; i < reports->count; i++) {
        free(reports->rows[i].player);
        json_destroy(&reports->rows[i].row);
    }
    free(reports->rows);
    json_destroy(&reports->shared);
    buffer_destroy(&reports->plain_standings);
}

static void add_own_page(const struct player_reports *reports, const struct version *version,
                         struct json *answers, struct buffer *plain)
{
    struct db *db = reports->db;
    const struct batch *batch = reports->batch;
    struct report_standing own = {0};
    for (size_t i = 0; i < reports->count; i++)
        if (strcmp(reports->rows[i].player, version->player) == 0)
            own = reports->rows[i];

    json_open(answers, "answer", '{');
    player_add_results(answers, db, batch, version);
    player_add_highlights(answers, db, batch, version);
    json_rows(
        answers, "versions",
        versions_report(db, batch->id, version->entrant, VERSIONS_FOR_OWNER, PLAYER_VERSIONS));
    buffer_format(&answers->text, ",\"standing\":%s,%s}", own.player ? own.row.text.bytes : "null",
                  reports->shared.text.bytes);

    own.place.players = (int64_t)reports->count;
    plain_add_player(plain, db, batch, version, own.place);
    buffer_add_text(plain, reports->plain_standings.bytes);
}

bool report_write_player(const struct player_reports *reports, const char *player,
                         struct buffer *out, struct error *error)
{
    struct db *db = reports->db;
    const struct batch *batch = reports->batch;
    struct version version;
    if (!versions_find(db, batch, player, &version, error))
        return false;
    struct json answers = {0};
    struct buffer plain = {0};
    json_open(&answers, NULL, '[');
    plain_begin(&plain);
    open_answer(&answers, (struct question){.route = "/api/player"});
    add_own_page(reports, &version, &answers, &plain);
    json_close(&answers, '}');

    struct listed listed = {0};
    for (enum player_list list = PLAYER_CLOSEST; list <= PLAYER_FORFEITS; list++)
        list_numbers(&listed, player_matches(db, batch->id, version.entrant, list, PLAYER_REPLAYS));
    bool sound = true;
    for (size_t i = 0;
         sound && i < listed.count && (!batch->is_refereed || answers.text.size < TRANSCRIPT_BYTES);
         i++)
        sound = add_own_replay(db, &answers, batch, &version, listed.numbers[i], error);
    return finish(db, PAGE_FOR_PLAYER, &answers, &plain, sound, reports->now, out, error);
}
