/* The game of throws, between seats: its rounds, and its protocol (docs/reference/bots.md). A
 * built-in player's seat is empty. */
#include "daemon/bots/rules.h"

#include "engine/referee/command.h"
#include "engine/throws/match.h"
#include "engine/throws/strategy.h"

#include <ctype.h>
#include <string.h>

enum { NO_THROW = -1 };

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
    buffer_add_text(&seat->cause, "printed ");
    piece_quote((struct piece){line, size}, &seat->cause);
    buffer_format(&seat->cause, ", which is not a throw of %s", game->name);
    return NO_THROW;
}

static int take_throw(struct seat *seat, const struct game *game)
{
    seat_end_move(seat);
    return seat->fault ? NO_THROW : judge_line(seat, game);
}

/* Sends each its opponent's throws from the log, as far as it has room. */
static void tell(struct rounds *rounds)
{
    const struct buffer *log = &rounds->match->log;
    for (enum side side = SIDE_A; side <= SIDE_B; side++) {
        size_t *told = &rounds->told[side];
        for (; *told < log->size; ++*told) {
            const char *name = throw_name(round_throw(log->bytes[*told], side_other(side)));
            if (!seat_send_line(&rounds->seats->of[side], name, strlen(name)))
                break;
        }
    }
}

/* Returns false if the match cannot go on. */
static bool play_round(struct rounds *rounds)
{
    struct seat *seats = rounds->seats->of;
    const struct bot_match_setup *setup = rounds->setup;
    for (enum side side = SIDE_A; side <= SIDE_B; side++)
        if (bot_source_is_bot(&setup->sources[side]))
            seat_ask(&seats[side], "throw", true);
    while (seats_wait(rounds->seats))
        tell(rounds);
    if (stop_requested(rounds->seats->stop))
        return false;

    int thrown[2];
    for (enum side side = SIDE_A; side <= SIDE_B; side++) {
        thrown[side] = bot_source_is_bot(&setup->sources[side])
                           ? take_throw(&seats[side], setup->game)
                           : builtin_choose(&rounds->builtins[side]);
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
    if (seat_has_spoken_since(seat))
        buffer_add_text(&seat->cause, "; its output came once its input had ended, so it may not "
                                      "flush each line, or may read before it throws");
    else if (seat->has_left && !seat->lacked_newline)
        buffer_add_text(&seat->cause, "; it ended with its input, so it may read before it throws");
}

/* The rounds of an earlier try stand, so that a bot that is behind gains nothing by causing a
 * doubt. The bots are taken through them again, and whatever they throw, those rounds stay as they
 * were. */
static void play(struct seats *seats, const struct bot_match_setup *setup,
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
    seats_end(seats, false);
    strategy_end(&rounds.builtins[SIDE_A]);
    strategy_end(&rounds.builtins[SIDE_B]);
}

static void conclude(struct seat seats[SEATS], const struct bot_match_setup *setup,
                     struct match *match)
{
    for (struct seat *seat = seats; seat <= seats + SIDE_B; seat++) {
        seat->moves = (int64_t)match->log.size;
        if (seat->fault == MATCH_TIMEOUT && !bot_clock_match_is_late(&seat->clock) &&
            seat_protocol(seat) == BOT_LINES)
            explain_timeout(seat);
    }
    match_decide(match, setup->draw_margin);
}

const struct rules rounds_rules = {play, conclude};
