#include "engine/throws/match.h"

#include <stdlib.h>
#include <string.h>

enum { ROUNDS_BETWEEN_STOPS = 4096 };

void match_add_round(struct match *match, int a, int b, int signs)
{
    buffer_add(&match->log, (char[]){round_code(a, b)}, 1);
    match->score[throw_winner(a, b, signs)]++;
}

bool match_play(struct match *match, struct builtin builtins[2], int64_t rounds,
                const atomic_bool *stop)
{
    int signs = builtins[SIDE_A].signs;
    int64_t lead = 0, ties = 0;
    char *log = buffer_reserve(&match->log, (size_t)rounds);
    for (int64_t round = 0; round < rounds; round++) {
        if (round % ROUNDS_BETWEEN_STOPS == 0 && stop_requested(stop))
            return false;
        int a = builtin_choose(&builtins[SIDE_A]), b = builtin_choose(&builtins[SIDE_B]);
        builtin_observe(&builtins[SIDE_A], a, b);
        builtin_observe(&builtins[SIDE_B], b, a);
        log[round] = round_code(a, b);
        lead += throw_payoff(a, b, signs);
        ties += a == b;
    }
    buffer_cut(&match->log, match->log.size + (size_t)rounds);
    match->score[SIDE_A] += (rounds - ties + lead) / 2;
    match->score[SIDE_B] += (rounds - ties - lead) / 2;
    match->score[SIDE_NONE] += ties;
    return true;
}

void match_decide(struct match *match, int64_t draw_margin)
{
    int64_t lead = match->score[SIDE_A] - match->score[SIDE_B];
    match->winner = lead > draw_margin ? SIDE_A : -lead > draw_margin ? SIDE_B : SIDE_NONE;
}

bool match_is_sound(const struct match *match, int64_t rounds, int64_t draw_margin)
{
    struct match again = {0};
    for (size_t i = 0; i < match->log.size; i++) {
        char code = match->log.bytes[i];
        again.score[throw_winner(round_throw(code, SIDE_A), round_throw(code, SIDE_B),
                                 THROW_COUNT)]++;
    }
    match_decide(&again, draw_margin);
    bool a = match->bots && match->bots[SIDE_A].cause, b = match->bots && match->bots[SIDE_B].cause;
    bool is_forfeit = match_is_forfeit(match);
    if (is_forfeit) /* the first release kept no causes */
        again.winner = a && b ? SIDE_NONE : a ? SIDE_B : b ? SIDE_A : match->winner;
    return match->ending != MATCH_VOID && !match->is_scored &&
           memcmp(again.score, match->score, sizeof again.score) == 0 &&
           again.winner == match->winner && is_forfeit == ((int64_t)match->log.size < rounds) &&
           is_forfeit == (match->detail != NULL);
}
