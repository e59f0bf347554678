#include "schema/results/matches.h"

#include "engine/base/text.h"
#include "schema/db/sql.h"
#include "schema/results/field.h"
#include "schema/results/play.h"
#include "schema/results/scores.h"

/* At most the rows of _ordinal. Sixteen full segments, with their keys, fill a page. */
enum { SEGMENT = 1000 };

static enum side side_of(const struct match *match, int player)
{
    return match->player[SIDE_A] == player ? SIDE_A : SIDE_B;
}

/* Adds the match to the score of one of its players, and returns whether that one forfeited. */
static bool add_match(struct score *score, const struct match *match, int player)
{
    enum side side = side_of(match, player);
    if (match->ending == MATCH_VOID) {
        score->voids++;
        return false;
    }
    score->wins += match->winner == side;
    score->draws += match->winner == SIDE_NONE;
    score->losses += match->winner == side_other(side);
    score->lead += match->score[side] - match->score[side_other(side)];
    return match_forfeited_by(match, side);
}

size_t matches_until_verdict(struct db *db, int64_t batch, const struct plan *plan,
                             const struct chunk *chunk, const char **verdict)
{
    struct score score = scores_duel(db, batch);
    size_t count = 0;
    while (count < chunk->count && !*verdict) {
        add_match(&score, &chunk->matches[count++], 0);
        /* A referee's two matches belong together, since it may matter who is A. */
        if (!plan_is_refereed(plan) || (chunk->first + (int64_t)count) % 2 == 1)
            *verdict = sprt_verdict(plan->sprt, score);
    }
    if (!*verdict && chunk->first + (int64_t)count > plan->repeat)
        *verdict = "inconclusive";
    return count;
}

/* Credits one of the two players of a run of matches, numbered from `first`. */
static void store_score(struct db *db, int64_t batch, int64_t first, const struct match *matches,
                        size_t count, enum side side)
{
    int player = matches->player[side], opponent = matches->player[side_other(side)];
    struct score score = {0};
    int64_t forfeits = 0, last_stage = 0, scored = 0;
    for (size_t i = 0; i < count; i++) {
        forfeits += add_match(&score, &matches[i], player);
        scored += matches[i].is_scored ? matches[i].score[side_of(&matches[i], player)] : 0;

        last_stage = MAXIMUM(last_stage, matches[i].stage);
    }

#define ADD_SCORE                                                                                  \
    "wins = wins + ?3, draws = draws + ?4, losses = losses + ?5, lead = lead + ?6,"                \
    " forfeits = forfeits + ?7, scored = scored + ?8, voids = voids + ?9"
#define SCORE_VALUES                                                                               \
    batch, player, score.wins, score.draws, score.losses, score.lead, forfeits, scored,            \
        score.voids, opponent
    sql_run(db,
            "INSERT INTO _score (batch, player, wins, draws, losses, lead, forfeits, scored, voids,"
            " opponent, first_match, last_match, last_stage)"
            " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)"
            " ON CONFLICT DO UPDATE SET " ADD_SCORE ", first_match = min(first_match, ?11),"
            " last_match = max(last_match, ?12), last_stage = max(last_stage, ?13)",
            SCORE_VALUES, first, first + (int64_t)count - 1, last_stage);
    sql_run(db,
            "UPDATE _entrant SET " ADD_SCORE " WHERE batch = ?1 AND id = ?2 AND is_ranked"
            " AND (SELECT is_ranked FROM _entrant WHERE batch = ?1 AND id = ?10)",
            SCORE_VALUES);
}

/* The bytes become valid text, so that any program can read the column. */
static void store_bot_log(struct db *db, int64_t batch, int64_t number, int seat,
                          const struct match_bot *bot)
{
    struct buffer text = {0};
    text_add_valid(&text, buffer_text(&bot->errors), bot->errors.size);
    sql_run(db,
            "INSERT INTO _bot_log (batch, number, side, milliseconds, cause, stderr)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            batch, number, seat, bot->thinking_ms, bot->cause, buffer_text(&text));
    buffer_destroy(&text);
}

static void store_match(struct db *db, int64_t batch, int64_t number, const struct match *match,
                        bool in_league)
{
    sql_run(
        db,
        "INSERT INTO _match (batch, number, stage, player_a, player_b, wins_a, wins_b, ties,"
        " winner, ending, detail, in_league, is_scored) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        batch, number, match->stage, match->player[SIDE_A], match->player[SIDE_B],
        match->score[SIDE_A], match->score[SIDE_B], match->score[SIDE_NONE], match->winner,
        match->ending, match->detail, in_league ? value_int(1) : value_null(),
        match->is_scored ? value_int(1) : value_null());
    for (size_t base = 0; base < match->log.size; base += SEGMENT)
        sql_run(db, "INSERT INTO _round_log (batch, number, base, codes) VALUES (?, ?, ?, ?)",
                batch, number, (int64_t)base,
                value_blob(match->log.bytes + base, MINIMUM(SEGMENT, match->log.size - base)));
}

/* Most referees have nothing to say, and then have no row. */
static void store_referee_log(struct db *db, int64_t batch, int64_t number,
                              const struct match *match)
{
    const struct match_bot *referee = &match->bots[SEAT_REFEREE];
    if (referee->cause || referee->errors.size)
        store_bot_log(db, batch, number, SEAT_REFEREE, referee);
}

static void store_refereeing(struct db *db, int64_t batch, int64_t number,
                             const struct match *match)
{
    store_referee_log(db, batch, number, match);
    for (size_t i = 0; i < match->stat_count; i++)
        sql_run(db, "INSERT INTO _match_stat (batch, number, name, value) VALUES (?, ?, ?, ?)",
                batch, number, match->stats[i].name, match->stats[i].value);
    if (match->is_scored)
        sql_run(db, "UPDATE _batch SET unit = ? WHERE id = ? AND unit IS NULL", SCORE_UNIT, batch);
}

static bool same_pair(const struct match *a, const struct match *b)
{
    bool swapped = a->player[SIDE_A] != b->player[SIDE_A];
    return a->player[SIDE_A] == b->player[swapped] && a->player[SIDE_B] == b->player[!swapped];
}

void matches_store(struct db *db, int64_t batch, const struct plan *plan, const struct chunk *chunk,
                   size_t count)
{
    bool are_fixtures = chunk->entrants != NULL;
    if (are_fixtures)
        sql_run(db, "DELETE FROM _fixture WHERE batch = ? AND number >= ?2 AND number < ?2 + ?3",
                batch, chunk->first, (int64_t)count);
    for (size_t i = 0, run = 0; i < count; i++) {
        const struct match *match = &chunk->matches[i];
        store_match(db, batch, chunk->first + (int64_t)i, match, are_fixtures);
        if (plan_is_refereed(plan))
            store_refereeing(db, batch, chunk->first + (int64_t)i, match);
        for (enum side side = SIDE_A; match->bots && side <= SIDE_B; side++) {
            const struct entrant *entrant = chunk_entrant(chunk, plan, i, side);
            if (entrant->is_bot)
                store_bot_log(db, batch, chunk->first + (int64_t)i, (int)side, &match->bots[side]);
            if (entrant->program)
                sql_run(
                    db,
                    "UPDATE _version SET hindrance = NULL"
                    " WHERE batch = ? AND entrant = ? AND hindrance IS NOT NULL AND NOT is_waiting",
                    batch, match->player[side]);
        }
        if (i + 1 < count && same_pair(&chunk->matches[i], &chunk->matches[i + 1]))
            continue;
        for (enum side side = SIDE_A; side <= SIDE_B; side++)
            store_score(db, batch, chunk->first + (int64_t)run, &chunk->matches[run], i + 1 - run,
                        side);
        run = i + 1;
    }
}

/* The cause, all that was kept of what the bot or its compiler said, and the cure. */
static void describe_flaw(const struct match_bot *bot, const struct game *game, struct buffer *out)
{
    buffer_format(out, "%s in %s %s: %s%s", match_ending_name(bot->fault), game_move_noun(game),
                  number_grouped(bot->move).text, bot->cause, bot->errors.size ? "\n" : "");
    text_add_valid(out, buffer_text(&bot->errors), bot->errors.size);
    if (bot->advice)
        buffer_format(out, "%s%s", out->bytes[out->size - 1] == '\n' ? "" : "\n", bot->advice);
}

/* Against itself, a version may fail in either seat. A void check is not held against it. */
void matches_store_check(struct db *db, int64_t batch, const struct plan *plan,
                         const struct chunk *chunk)
{
    const struct match *check = chunk->matches;
    enum side side = check->winner == SIDE_A && match_is_forfeit(check) ? SIDE_B : SIDE_A;
    struct buffer flaw = {0};
    if (match_is_forfeit(check))
        describe_flaw(&check->bots[side], plan->game, &flaw);
    if (field_end_check(db, batch, chunk->first, flaw.bytes)) {
        store_bot_log(db, batch, chunk->first, (int)side, &check->bots[side]);
        store_referee_log(db, batch, chunk->first, check);
        play_store(db, batch, plan, chunk);
    }
    buffer_destroy(&flaw);
}
