/* Linked into the real daemon, this makes work that ends only when it is told to stop: a match of
 * 7,777 rounds, a card game limited to 7,777 moves, and the ratings of 7 players. Each says
 * "endless: begun" on stderr. */
#include "engine/cards/plain.h"
#include "engine/throws/match.h"
#include "engine/tournament/rating.h"
#include "schema/db/clock.h"

#include <stdio.h>

enum { ENDLESS_ROUNDS = 7777, ENDLESS_MOVES = 7777, ENDLESS_PLAYERS = 7 };

/* The linker's --wrap sends the daemon's calls to the one, and gives the other its old meaning. */
__typeof__(match_play) endless_match __asm__("__wrap_match_play");
__typeof__(match_play) real_match __asm__("__real_match_play");
__typeof__(plain_play) endless_game __asm__("__wrap_plain_play");
__typeof__(plain_play) real_game __asm__("__real_plain_play");
__typeof__(rating_fit) endless_fit __asm__("__wrap_rating_fit");
__typeof__(rating_fit) real_fit __asm__("__real_rating_fit");

static bool run_until_stopped(const atomic_bool *stop)
{
    fputs("endless: begun\n", stderr);
    while (!stop_requested(stop))
        clock_sleep(0.005);
    return false;
}

bool endless_match(struct match *match, struct builtin builtins[2], int64_t rounds,
                   const atomic_bool *stop)
{
    return rounds == ENDLESS_ROUNDS ? run_until_stopped(stop)
                                    : real_match(match, builtins, rounds, stop);
}

bool endless_game(struct plain_kernel *plain, const struct deal *deal, const atomic_bool *stop,
                  struct outcome *outcome)
{
    return deal->max_moves == ENDLESS_MOVES ? run_until_stopped(stop)
                                            : real_game(plain, deal, stop, outcome);
}

bool endless_fit(const struct crosstable *table, int anchor, const atomic_bool *stop,
                 struct ratings *ratings)
{
    return table->players == ENDLESS_PLAYERS ? run_until_stopped(stop)
                                             : real_fit(table, anchor, stop, ratings);
}
