#include "schema/query/replay.h"

#include "engine/referee/transcript.h"
#include "schema/db/sql.h"
#include "schema/queue/load.h"

#include <stdio.h>
#include <stdlib.h>

bool replay_is_cards(struct db *db, const struct batch *batch)
{
    return sql_number(db, "SELECT keep IS NOT NULL FROM _batch WHERE id = ?", batch->id) == 1;
}

bool replay_check_cards(struct db *db, const struct batch *batch, struct error *error)
{
    return replay_is_cards(db, batch) ||
           (db_check(db, error) && error_refuse(error, "'%s' has no card games", batch->name));
}

bool replay_find_throws(struct db *db, const struct batch *batch, const struct game **game,
                        struct error *error)
{
    if (batch->is_refereed || replay_is_cards(db, batch))
        return error_refuse(error, "'%s' has no throws to predict; it is of %s", batch->name,
                            batch->is_refereed ? "a referee's game" : "card games");
    char *name = sql_copy_text(db, "SELECT game FROM _batch WHERE id = ?", batch->id);
    bool found = db_check(db, error) && game_find(name, GAME_THROWS, game, error);
    free(name);
    return found;
}

static bool check_number(const struct batch *batch, int64_t number, struct error *error)
{
    if (number >= 1 && number <= batch->last_number)
        return true;
    return error_refuse(error, "'%s' has the numbers 1 to %s", batch->name,
                        number_grouped(batch->last_number).text);
}

bool replay_is_settled(struct db *db, const struct batch *batch, int64_t number)
{
    return number <= batch_last_drawn(db, batch->id) &&
           !spans_hold(db, batch->id, (struct span){number, number});
}

static void explain_absence(struct db *db, const struct batch *batch, int64_t number)
{
    struct rows *rows = sql_query(db, "SELECT error FROM _failure WHERE batch = ? AND number = ?",
                                  batch->id, number);
    while (rows_next(rows))
        sql_raise(db, ERROR_REFUSED, "number %s could not be played: %s",
                  number_grouped(number).text, rows_text(rows, 0));
    if (sql_number(db, "SELECT has_passed FROM _check WHERE batch = ? AND number = ?", batch->id,
                   number) != NUMBER_NONE)
        sql_raise(db, ERROR_REFUSED,
                  "number %s was an entry check; the view submissions has its result",
                  number_grouped(number).text);
    sql_raise(db, ERROR_REFUSED, "number %s %s", number_grouped(number).text,
              replay_is_settled(db, batch, number) ? "was called off when the league changed"
                                                   : "has not been played");
}

static void load_given_deal(struct db *db, const struct batch *batch, int64_t number,
                            struct replay_game *game)
{
    struct rows *rows = sql_query(db,
                                  "SELECT game, hand_a, hand_b, max_moves, coalesce(label, '')"
                                  " FROM card_games WHERE batch = ? AND number = ?",
                                  batch->name, number);
    if (!rows_next(rows)) {
        explain_absence(db, batch, number);
        return;
    }
    const struct game *played;
    struct error error;
    if (sql_expect(db, rows_text(rows, 1) && rows_text(rows, 2), "a game's hands are missing") &&
        (!game_find(rows_text(rows, 0), GAME_CARDS, &played, &error) ||
         !deal_parse(&game->deal, played, rows_text(rows, 1), rows_text(rows, 2),
                     rows_count(rows, 3), &error)))
        sql_fail_with(db, &error);
    snprintf(game->label, sizeof game->label, "%s", rows_text(rows, 4));
    rows_close(rows);
}

bool replay_load_game(struct db *db, const struct batch *batch, int64_t number,
                      struct replay_game *game, struct error *error)
{
    if (!replay_check_cards(db, batch, error) || !check_number(batch, number, error))
        return false;
    game->label[0] = '\0';
    if (batch->kind->setups != SETUPS_DEALT) {
        load_given_deal(db, batch, number, game);
        return db_check(db, error);
    }
    struct plan plan;
    load_plan(db, batch->id, &plan);
    if (!db->failed)
        plan_deal(&plan, number, &game->deal);
    plan_destroy(&plan);
    return db_check(db, error);
}

static void read_log(struct db *db, int64_t batch, int64_t number, bool is_refereed,
                     struct buffer *log)
{
    struct rows *rows = sql_query(
        db, "SELECT codes, base FROM _round_log WHERE batch = ? AND number = ? ORDER BY base",
        batch, number);
    while (rows_next(rows)) {
        sql_within(rows, 1, (int64_t)log->size, (int64_t)log->size);
        struct value codes = rows_value(rows, 0);
        buffer_add(log, codes.bytes, codes.size);
    }
    if (is_refereed ? !transcript_is_sound(log)
                    : strspn(buffer_text(log), "ABCDEFGHIJKLMNOPQRSTUVWXY") != log->size)
        sql_raise(db, ERROR_FAILED, "the log of match %s is damaged", number_grouped(number).text);
}

void replay_read_rounds(struct db *db, int64_t batch, int64_t number, int64_t rounds,
                        struct buffer *log)
{
    buffer_cut(log, 0);
    read_log(db, batch, number, false, log);
    if ((int64_t)log->size != rounds)
        sql_raise(db, ERROR_FAILED, "the log of match %s is damaged: it has %s of %s",
                  number_grouped(number).text, number_grouped((int64_t)log->size).text,
                  number_counted(rounds, "round", "rounds").text);
}

static void read_bot_logs(struct db *db, int64_t batch, int64_t number, struct match *match)
{
    struct rows *rows = sql_query(
        db, "SELECT side, milliseconds, cause, stderr FROM _bot_log WHERE batch = ? AND number = ?",
        batch, number);
    while (rows_next(rows)) {
        if (!match->bots)
            match->bots = memory_zeroed(SEATS, sizeof *match->bots);
        struct match_bot *bot = &match->bots[sql_within(rows, 0, SIDE_A, SEAT_REFEREE)];
        bot->thinking_ms = sql_within(rows, 1, 0, INT64_MAX);
        free(bot->cause);
        bot->cause = memory_copy_text(rows_text(rows, 2));
        buffer_add_text(&bot->errors, rows_text(rows, 3));
    }
}

bool replay_read_match(struct db *db, int64_t batch, int64_t number, struct match *match)
{
    struct rows *rows = sql_query(
        db,
        "SELECT stage, player_a, player_b, wins_a, wins_b, ties, winner,"
        " ending, detail, is_scored, (SELECT referee IS NOT NULL FROM _batch WHERE id = ?1)"
        " FROM _match WHERE batch = ?1 AND number = ?2",
        batch, number);
    if (!rows_next(rows))
        return false;
    bool is_refereed = rows_int(rows, 10);
    int64_t most = is_refereed ? (int64_t)LIMIT_SCORE * SCORE_UNIT : LIMIT_ROUNDS;
    int64_t least = is_refereed ? -most : 0;
    *match =
        (struct match){.stage = (int)sql_within(rows, 0, 1, LIMIT_REPEAT),
                       .player = {(int)sql_within(rows, 1, 0, LIMIT_VERSIONS),
                                  (int)sql_within(rows, 2, 0, LIMIT_VERSIONS)},
                       .score = {sql_within(rows, 3, least, most), sql_within(rows, 4, least, most),
                                 sql_within(rows, 5, 0, LIMIT_ROUNDS)},
                       .winner = (enum side)sql_within(rows, 6, SIDE_A, SIDE_NONE),
                       .ending = (enum match_ending)sql_within(
                           rows, 7, MATCH_PLAYED, is_refereed ? MATCH_VOID : MATCH_ILLEGAL),
                       .is_scored = sql_optional(rows, 9, 1, 1) == 1,
                       .detail = memory_copy_text(rows_text(rows, 8))};
    rows_close(rows);
    read_log(db, batch, number, is_refereed, &match->log);
    read_bot_logs(db, batch, number, match);
    rows = sql_query(db, "SELECT name, value FROM _match_stat WHERE batch = ? AND number = ?",
                     batch, number);
    while (rows_next(rows))
        match_set_stat(match, rows_text(rows, 0), rows_real(rows, 1));
    return true;
}

bool replay_load_match(struct db *db, const struct batch *batch, int64_t number,
                       struct replay_match *replay, struct error *error)
{
    if (!kind_has_matches(batch->kind))
        return error_refuse(error, "'%s' is not a tournament", batch->name);
    if (!check_number(batch, number, error))
        return false;
    *replay = (struct replay_match){0};
    if (!replay_read_match(db, batch->id, number, &replay->match))
        explain_absence(db, batch, number);
    for (enum side side = SIDE_A; side <= SIDE_B; side++) {
        struct rows *rows = sql_query(db, "SELECT name FROM _entrant WHERE batch = ? AND id = ?",
                                      batch->id, replay->match.player[side]);
        while (rows_next(rows))
            snprintf(replay->players[side], NAME_SIZE, "%s", rows_text(rows, 0));
    }
    if (db->failed)
        match_destroy(&replay->match);
    return db_check(db, error);
}
