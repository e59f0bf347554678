#include "daemon/bots/rounds.h"

#include "engine/base/text.h"
#include "engine/throws/strategy.h"

#include <ctype.h>
#include <string.h>

enum { NO_THROW = -1, QUOTED_BYTES = 60 };

struct rounds {
    struct seats *seats;
    const struct bot_match_setup *setup;
    const struct buffer *standing;
    struct match *match;
    struct builtin builtins[2];
    size_t told[2]; /* rounds whose result each has been sent */
};

static int judge_line(struct seat *seat, const struct game *game)
{
    const char *line = seat->line;
    size_t size = seat->line_size;
    char word[16] = {0};
    for (; size > 0 && isspace((unsigned char)*line); size--)
        line++;
    while (size > 0 && isspace((unsigned char)line[size - 1]))
        size--;
    if (size < sizeof word && !memchr(line, '\0', size))
        memcpy(word, line, size);
    int thrown = throw_parse(word, game->signs);
    if (thrown != NO_THROW)
        return thrown;
    seat_blame(seat, MATCH_ILLEGAL);
    buffer_add_text(&seat->cause, "printed '");
    text_add_printable(&seat->cause, line, MINIMUM(size, QUOTED_BYTES));
    buffer_format(&seat->cause, "%s', which is not a throw of %s", size > QUOTED_BYTES ? "..." : "",
                  game->name);
    return NO_THROW;
}

/* Sends each its opponent's throws from the log, as far as it has room. */
static void tell(struct rounds *rounds)
{
    const struct buffer *log = &rounds->match->log;
    for (enum side side = SIDE_A; side <= SIDE_B; side++) {
        size_t *told = &rounds->told[side];
        while (*told < log->size &&
               seat_send_line(&rounds->seats->of[side],
                              throw_name(round_throw(log->bytes[*told], side_other(side)))))
            ++*told;
    }
}

/* Returns false if the match cannot go on. */
static bool play_round(struct rounds *rounds)
{
    struct seat *seats = rounds->seats->of;
    const struct bot_match_setup *setup = rounds->setup;
    for (enum side side = SIDE_A; side <= SIDE_B; side++)
        if (bot_source_is_bot(&setup->sources[side]))
            seat_ask(&seats[side], "throw");
    while (seats_wait(rounds->seats))
        tell(rounds);
    if (stop_requested(rounds->seats->stop))
        return false;

    int thrown[2];
    for (enum side side = SIDE_A; side <= SIDE_B; side++) {
        if (!bot_source_is_bot(&setup->sources[side]))
            thrown[side] = builtin_choose(&rounds->builtins[side]);
        else
            thrown[side] = seats[side].fault ? NO_THROW : judge_line(&seats[side], setup->game);
    }
    if (thrown[SIDE_A] == NO_THROW || thrown[SIDE_B] == NO_THROW)
        return false;
    size_t round = rounds->match->log.size;
    for (enum side side = SIDE_A; round < rounds->standing->size && side <= SIDE_B; side++)
        thrown[side] = round_throw(rounds->standing->bytes[round], side);
    match_add_round(rounds->match, thrown[SIDE_A], thrown[SIDE_B], setup->game->signs);
    builtin_observe(&rounds->builtins[SIDE_A], thrown[SIDE_A], thrown[SIDE_B]);
    builtin_observe(&rounds->builtins[SIDE_B], thrown[SIDE_B], thrown[SIDE_A]);
    tell(rounds);
    return true;
}

/* What a late bot did once its input had ended often shows why it was late. */
static void explain_timeout(struct seat *seat)
{
    process_read_output(&seat->process);
    if (process_take_line(&seat->process, &seat->line, &seat->line_size))
        buffer_add_text(&seat->cause, "; its output came once its input had ended, so it may not "
                                      "flush each line, or may read before it throws");
    else if (seat->has_left && !seat->lacked_newline)
        buffer_add_text(&seat->cause, "; it ended with its input, so it may read before it throws");
}

void rounds_play(struct seats *seats, const struct bot_match_setup *setup,
                 const struct buffer *standing, struct match *match)
{
    struct rounds rounds = {.seats = seats, .setup = setup, .standing = standing, .match = match};
    for (enum side side = SIDE_A; side <= SIDE_B; side++)
        if (!bot_source_is_bot(&setup->sources[side]))
            strategy_start(&rounds.builtins[side], setup->players[side], setup->game->signs,
                           match_dice(match, setup->seed, setup->number, side));
    seats_begin(seats, setup->cache);
    while ((int64_t)match->log.size < setup->rounds && play_round(&rounds))
        continue;
    seats_end(seats);
    for (enum side side = SIDE_A; side <= SIDE_B; side++) {
        struct seat *seat = &seats->of[side];
        if (seat->fault == MATCH_TIMEOUT && !bot_clock_match_is_late(&seat->clock) &&
            seat_protocol(seat) == BOT_LINES)
            explain_timeout(seat);
        strategy_end(&rounds.builtins[side]);
    }
}
