#include "tools/output/match_summary.h"

#include "engine/throws/habits.h"
#include "engine/throws/strategy.h"
#include "tools/output/message.h"
#include "tools/output/output.h"

#include <inttypes.h>

static void print_throws(const struct replay_match *replay, const struct habits habits[2],
                         int signs)
{
    const char *columns[1 + THROW_COUNT] = {"throws of"};
    for (int thrown = 0; thrown < signs; thrown++)
        columns[1 + thrown] = throw_name(thrown);
    struct output output;
    output_begin(&output, FORMAT_TABLE, columns, 1 + (size_t)signs);
    for (enum side side = SIDE_A; side <= SIDE_B; side++) {
        struct value row[1 + THROW_COUNT] = {value_text(replay->players[side])};
        for (int thrown = 0; thrown < signs; thrown++)
            row[1 + thrown] = value_int(habits[side].throws[thrown]);
        output_row(&output, row);
    }
    output_end(&output);
}

static void print_leads(const char *player, const struct habits *habits)
{
    struct buffer leads = {0};
    for (int tenth = 0; tenth < HABITS_TENTHS; tenth++)
        buffer_format(&leads, habits->leads[tenth] ? " %+" PRId64 : " %" PRId64,
                      habits->leads[tenth]);
    print_line("Lead of %s within each tenth:%s", player, leads.bytes);
    buffer_destroy(&leads);
}

static void print_predictor(const char *player, struct habit habit)
{
    if (habit.predictor)
        print_line("Against the throws of %s, %s would have led by %s (%s).", player,
                   habit.predictor, number_grouped(habit.lead).text,
                   strategy_find(habit.predictor)->idea);
    else
        print_line("Against the throws of %s, no simple predictor does better than luck might.",
                   player);
}

void match_summary_print(const struct replay_match *replay, int signs)
{
    const struct buffer *log = &replay->match.log;
    if (!log->size)
        return;
    struct habits habits[] = {habits_find(log, SIDE_A, signs), habits_find(log, SIDE_B, signs)};
    putchar('\n');
    print_throws(replay, habits, signs);
    putchar('\n');
    if (log->size >= HABITS_TENTHS)
        print_leads(replay->players[SIDE_A], &habits[SIDE_A]);
    for (enum side side = SIDE_A; side <= SIDE_B; side++)
        print_predictor(replay->players[side], habits[side].habit);
}
