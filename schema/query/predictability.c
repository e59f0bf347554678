#include "schema/query/predictability.h"

#include "engine/throws/strategy.h"
#include "schema/db/sql.h"
#include "schema/query/player.h"
#include "schema/query/replay.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

/* Reading a match, however short, is as much work as watching about this many rounds. */
enum { ROUNDS_OF_READING = 100 };

static struct predictability_row *add_row(struct predictability *answer, const char *opponent,
                                          int64_t version)
{
    answer->rows = memory_resize(answer->rows, answer->count + 1, sizeof *answer->rows);
    struct predictability_row *row = &answer->rows[answer->count++];
    *row = (struct predictability_row){.opponent = memory_copy_text(opponent), .version = version};
    return row;
}

/* Returns false if it stopped for want of `allowance`, which is in rounds. */
static bool watch_matches(struct db *db, int64_t batch, struct rows *matches, int signs,
                          int64_t allowance, struct routine *routine,
                          struct predictability_row *row)
{
    struct buffer log = {0};
    bool has_more;
    while ((has_more = rows_next(matches)) && allowance > 0) {
        int64_t wins = sql_within(matches, 3, 0, LIMIT_ROUNDS);
        int64_t losses = sql_within(matches, 5, 0, LIMIT_ROUNDS);
        int64_t rounds = wins + losses + sql_within(matches, 4, 0, LIMIT_ROUNDS);
        replay_read_rounds(db, batch, rows_int(matches, 0), rounds, &log);
        if (db->failed)
            break;
        enum side side = rows_int(matches, 1) ? SIDE_B : SIDE_A;
        foresight_watch(&row->foresight, &log, side, signs);
        routine_watch(routine, &log, side);
        row->matches++;
        row->cut_short += rows_int(matches, 2) != MATCH_PLAYED;
        row->opponent_lead += losses - wins;
        allowance -= MAXIMUM(rounds, ROUNDS_OF_READING);
    }
    rows_close(matches);
    buffer_destroy(&log);
    return !has_more;
}

static void add_row_of_all(struct predictability *answer)
{
    struct predictability_row *all = add_row(answer, NULL, NUMBER_NONE);
    for (const struct predictability_row *row = answer->rows; row < all; row++) {
        all->matches += row->matches;
        all->cut_short += row->cut_short;
        all->opponent_lead += row->opponent_lead;
        foresight_add(&all->foresight, &row->foresight);
    }
}

static bool find_opponent(struct db *db, const struct batch *batch, const struct version *player,
                          const char *name, struct version *opponent, struct error *error)
{
    if (!versions_find(db, batch, name, opponent, error))
        return false;
    if (strcmp(opponent->player, player->player) == 0)
        return error_refuse(error, "'%s' is the same player; name an opponent", name);
    return opponent->state == VERSION_CURRENT ||
           error_refuse(error, "'%s' is not in the current field; that version is %s", name,
                        version_state_names[opponent->state]);
}

bool predictability_load(struct db *db, const struct batch *batch,
                         struct predictability_question question, struct predictability *answer,
                         struct error *error)
{
    *answer = (struct predictability){0};
    const struct game *game;
    struct version only = {0};
    if (!replay_find_throws(db, batch, &game, error) ||
        !versions_find(db, batch, question.player, &answer->version, error) ||
        (question.opponent &&
         !find_opponent(db, batch, &answer->version, question.opponent, &only, error)))
        return false;

    int entrant = answer->version.entrant;
    answer->verdicts = 1;
    for (struct rows *field = player_field(db, batch->id, entrant); rows_next(field);) {
        int opponent = (int)rows_int(field, 0);
        int64_t opponents = question.opponent ? 1 : rows_int(field, 3);
        int64_t allowance = question.most_rounds ? question.most_rounds / opponents : INT64_MAX;
        answer->verdicts++;
        if (question.opponent && opponent != only.entrant)
            continue;
        answer->is_partial |=
            !watch_matches(db, batch->id, player_meetings(db, batch->id, entrant, opponent),
                           game->signs, allowance, &answer->routine,
                           add_row(answer, rows_text(field, 1), rows_count(field, 2)));
    }
    add_row_of_all(answer);
    return db_check(db, error);
}

void predictability_destroy(struct predictability *answer)
{
    for (size_t i = 0; i < answer->count; i++)
        free(answer->rows[i].opponent);
    free(answer->rows);
    routine_destroy(&answer->routine);
    *answer = (struct predictability){0};
}

const char *const predictability_columns[PREDICTABILITY_COLUMNS] = {
    "opponent",      "version", "matches",   "cut_short",      "rounds",
    "opponent_lead", "luck",    "predictor", "predictor_lead", "per_100_rounds"};

/* To hundredths. */
static double per_100_rounds(int64_t lead, const struct foresight *foresight)
{
    return round(1e4 * (double)lead / (double)foresight->rounds) / 100;
}

void predictability_values(const struct predictability *answer, size_t row,
                           struct value values[PREDICTABILITY_COLUMNS])
{
    const struct predictability_row *of = &answer->rows[row];
    struct habit habit = foresight_judge(&of->foresight, answer->verdicts);
    const struct value all[PREDICTABILITY_COLUMNS] = {VALUES(
        of->opponent, value_count(of->version), of->matches, of->cut_short, of->foresight.rounds,
        of->opponent_lead, habit.luck, habit.predictor,
        habit.predictor ? value_int(habit.lead) : value_null(),
        habit.predictor ? value_real(per_100_rounds(habit.lead, &of->foresight)) : value_null())};
    memcpy(values, all, sizeof all);
}

static int64_t count_foreseen(const struct predictability *answer)
{
    int64_t count = 0;
    for (size_t row = 0; row + 1 < answer->count; row++)
        count += foresight_judge(&answer->rows[row].foresight, answer->verdicts).predictor != NULL;
    return count;
}

char *predictability_verdict(const struct predictability *answer)
{
    const struct predictability_row *all = &answer->rows[answer->count - 1];
    struct habit habit = foresight_judge(&all->foresight, answer->verdicts);
    struct buffer text = {0};
    buffer_format(&text, "Over %s of %s", number_counted(all->matches, "match", "matches").text,
                  answer->version.player);
    if (answer->version.number)
        buffer_format(&text, "@%" PRId64, answer->version.number);

    if (all->foresight.rounds == 0)
        buffer_add_text(&text, ", there is no round to go by.");
    else if (habit.predictor)
        buffer_format(
            &text,
            ", %s would have led by %.2f in 100 rounds (%s). A bot that adapts might have thrown otherwise against it.",
            habit.predictor, per_100_rounds(habit.lead, &all->foresight),
            strategy_find(habit.predictor)->idea);
    else if (habit.luck >= all->foresight.rounds)
        buffer_add_text(&text, ", there are too few rounds to tell a habit from luck.");
    else
        buffer_format(&text,
                      ", no simple predictor does better than luck might (%.2f in 100 rounds).",
                      per_100_rounds(habit.luck, &all->foresight));

    int64_t foreseen = count_foreseen(answer);
    if (!habit.predictor && foreseen > 0)
        buffer_format(&text, " But one does in the matches against %s.",
                      number_counted(foreseen, "opponent", "opponents").text);
    if (routine_is_fixed(&answer->routine))
        buffer_add_text(&text, " It made the same throws in every match, which an opponent could"
                               " learn by heart.");
    if (answer->is_partial)
        buffer_add_text(&text, " These are only the earliest against each opponent;"
                               " 'tourney show --player' reads them all.");
    return text.bytes;
}
