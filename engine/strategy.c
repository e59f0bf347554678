#include "engine/strategy.h"

#include "engine/ensemble.h"
#include "engine/memory.h"

#include <stdlib.h>
#include <string.h>

static int or_random(struct seat *seat, int guess)
{
    return guess == NO_GUESS ? seat_random_throw(seat) : guess;
}

static int constant(struct seat *seat)
{
    return seat->setting;
}

static int script(struct seat *seat)
{
    size_t *next = seat->memory;
    if (!seat->script[*next])
        *next = 0;
    return throw_parse((char[]){seat->script[(*next)++], '\0'}, seat->signs);
}

static int cycle(struct seat *seat)
{
    return seat->round ? throw_after(seat->mine, 1, seat->signs) : THROW_ROCK;
}

static int copy(struct seat *seat)
{
    return seat->round ? seat->theirs : THROW_ROCK;
}

static int beat_last(struct seat *seat)
{
    return seat->round ? throw_beating(seat->theirs, seat->signs) : THROW_ROCK;
}

static int second_guess(struct seat *seat)
{
    return or_random(seat, seat->round ? throw_after(seat->mine, 2, seat->signs) : NO_GUESS);
}

static int biased(struct seat *seat)
{
    return random_below(&seat->random, 3) == 0 ? THROW_ROCK : seat_random_throw(seat);
}

static int no_repeat(struct seat *seat)
{
    if (seat->round == 0)
        return seat_random_throw(seat);
    return throw_after(seat->mine, 1 + random_below(&seat->random, seat->signs - 1), seat->signs);
}

static int win_stay(struct seat *seat)
{
    if (seat->round == 0)
        return seat_random_throw(seat);
    bool won = throw_payoff(seat->mine, seat->theirs, seat->signs) > 0;
    return throw_after(seat->mine, !won, seat->signs);
}

/* Always taking the highest throw that has not yet followed the last few gives a de Bruijn
 * sequence: of order 5 with three signs (243 throws), of order 4 with five (625). */
struct de_bruijn {
    int context;
    uint8_t used[125];
};

static int de_bruijn(struct seat *seat)
{
    struct de_bruijn *state = seat->memory;
    int used = state->used[state->context], thrown = seat->signs - 1 - used;
    state->used[state->context] = (uint8_t)throw_after(used, 1, seat->signs);
    state->context = (state->context * seat->signs + thrown) % (seat->signs == 3 ? 81 : 125);
    return thrown;
}

/* A weight for each throw. */
typedef int32_t weights[THROW_COUNT];

static int heaviest(const weights weight, int signs)
{
    int best = 0;
    for (int thrown = 1; thrown < signs; thrown++)
        best = weight[thrown] > weight[best] ? thrown : best;
    return best;
}

static int frequency(struct seat *seat)
{
    int32_t *counts = seat->memory;
    if (seat->round == 0)
        return THROW_ROCK;
    counts[seat->theirs]++;
    return throw_beating(heaviest(counts, seat->signs), seat->signs);
}

static int recent(struct seat *seat)
{
    if (seat->round)
        weights_add(seat->memory, seat->theirs, seat->setting);
    return or_random(seat, best_reply(seat->memory, seat->signs));
}

static int bandit(struct seat *seat)
{
    int32_t *worth = seat->memory;
    if (seat->round)
        worth[seat->mine] +=
            1024 * throw_payoff(seat->mine, seat->theirs, seat->signs) - worth[seat->mine] / 4;
    bool explores = seat->round == 0 || random_below(&seat->random, 10) == 0;
    return explores ? seat_random_throw(seat) : heaviest(worth, seat->signs);
}

enum { AFTER_THEIR_LAST, AFTER_THEIR_LAST_TWO, AFTER_LAST_ROUND };

static int markov(struct seat *seat)
{
    struct chain *chain = seat->memory;
    if (seat->round == 0)
        return seat_random_throw(seat);
    int context = seat->theirs;
    if (seat->setting == AFTER_THEIR_LAST_TWO)
        context += THROW_COUNT * (chain->context % THROW_COUNT);
    else if (seat->setting == AFTER_LAST_ROUND)
        context += THROW_COUNT * seat->mine;
    return or_random(seat, chain_reply(chain, seat->theirs, context, seat->signs));
}

static int history(struct seat *seat)
{
    if (seat->round == 0)
        return seat_random_throw(seat);
    char next = matcher_predict(seat->memory, round_code(seat->mine, seat->theirs), seat->theirs);
    return next ? throw_beating(round_throw(next, SIDE_B), seat->signs) : seat_random_throw(seat);
}

static const struct strategy scripted = {SCRIPT_PREFIX, "", 3, 0, sizeof(size_t), script};

static const struct strategy strategies[] = {
    {"rock", "always rock", 3, THROW_ROCK, 0, constant},
    {"paper", "always paper", 3, THROW_PAPER, 0, constant},
    {"scissors", "always scissors", 3, THROW_SCISSORS, 0, constant},
    {"spock", "always Spock", 5, THROW_SPOCK, 0, constant},
    {"lizard", "always lizard", 5, THROW_LIZARD, 0, constant},
    {"random", "every throw equally likely; cannot be exploited", 3, 0, 0, seat_random_throw},
    {"cycle", "the throws in order, from rock", 3, 0, 0, cycle},
    {"copy", "the opponent's last throw", 3, 0, 0, copy},
    {"beat-last", "what beats the opponent's last throw", 3, 0, 0, beat_last},
    {"frequency", "what beats the opponent's commonest throw", 3, 0, sizeof(weights), frequency},
    {"biased", "rock one time in three, otherwise at random", 3, 0, 0, biased},
    {"no-repeat", "at random, but never the same twice running, as people do", 3, 0, 0, no_repeat},
    {"win-stay", "win-stay lose-shift: keeps a winning throw, else takes the next", 3, 0, 0,
     win_stay},
    {"second-guess", "expects beat-last, and beats that", 3, 0, 0, second_guess},
    {"de-bruijn", "a de Bruijn sequence: every short run of throws equally often", 3, 0,
     sizeof(struct de_bruijn), de_bruijn},
    {"recent", "the best reply to the opponent's last eight throws or so", 3, 3, sizeof(weights),
     recent},
    {"bandit", "its own throw that has paid best lately, exploring one time in ten", 3, 0,
     sizeof(weights), bandit},
    {"markov", "a Markov chain: what follows the opponent's last throw", 3, AFTER_THEIR_LAST,
     sizeof(struct chain), markov},
    {"markov2", "a Markov chain on the opponent's last two throws", 3, AFTER_THEIR_LAST_TWO,
     sizeof(struct chain), markov},
    {"reactive", "learns how the opponent answers each pair of throws", 3, AFTER_LAST_ROUND,
     sizeof(struct chain), markov},
    {"history", "history matching: what came after the longest repeat of the opponent's throws", 3,
     0, sizeof(struct matcher), history},
    {"ensemble", "many predictors, second-guessed, with a random fallback; the strongest", 3, 0,
     sizeof(struct ensemble), ensemble_choose},
};

const struct strategy *strategy_at(int index)
{
    return (size_t)index < COUNT_OF(strategies) ? &strategies[index] : NULL;
}

const struct strategy *strategy_find(const char *player)
{
    if (strncmp(player, SCRIPT_PREFIX, strlen(SCRIPT_PREFIX)) == 0)
        return &scripted;
    for (size_t i = 0; i < COUNT_OF(strategies); i++)
        if (strcmp(player, strategies[i].name) == 0)
            return &strategies[i];
    return NULL;
}

bool strategy_owns_name(const char *name)
{
    return strategy_find(name) || strcmp(name, HUMAN_PLAYER) == 0;
}

bool strategy_check(const char *player, int signs, struct error *error)
{
    const struct strategy *strategy = strategy_find(player);
    if (strategy && strategy->least_signs > signs)
        return error_refuse(error, "'%s' does not play with %d signs", player, signs);
    if (strategy != &scripted)
        return true;
    const char *letter = player + strlen(SCRIPT_PREFIX);
    do {
        if (throw_parse((char[]){*letter, '\0'}, signs) < 0)
            return error_refuse(error, "'%s' needs one or more of the letters %.*s", player, signs,
                                THROW_LETTERS);
    } while (*++letter);
    return true;
}

void strategy_sit(struct seat *seat, const char *player, int signs, struct random random)
{
    const struct strategy *strategy = strategy_find(player);
    *seat = (struct seat){
        .choose = strategy->choose,
        .signs = signs,
        .random = random,
        .script = strategy == &scripted ? player + strlen(SCRIPT_PREFIX) : NULL,
        .setting = strategy->setting,
        .memory = memory_zeroed(1, MAXIMUM(strategy->memory_size, 1)),
    };
}

void strategy_leave(struct seat *seat)
{
    free(seat->memory);
    seat->memory = NULL;
}
