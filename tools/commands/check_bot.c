#include "daemon/bots/forms/form.h"
#include "engine/throws/strategy.h"
#include "tools/bots.h"

struct check {
    struct bot_match_setup setup;
    enum { UNDECIDED, WORKS, BROKEN } verdict;
};

static void prepare(void *context, int64_t index, struct bot_match_setup *setup)
{
    (void)index;
    *setup = ((struct check *)context)->setup;
}

/* A --bots folder starts such a file by its own #! line, among its neighbours. */
static bool may_play_where_it_lies(const struct bot_match_setup *setup)
{
    const struct bot_source *source = &setup->sources[SIDE_A];
    return !setup->referee && source->home == BOT_IN_COPY && !setup->sandbox.enabled &&
           source->protocol == BOT_LINES && form_starts_by_itself(source->path);
}

/* Against itself, it may fail in either seat. */
static bool judge_refereed(struct check *check, const struct match *match, struct error *error)
{
    const char *name = check->setup.players[SIDE_A];
    if (match->ending == MATCH_VOID) {
        print_line("%s: not checked: the referee %s", name, match->bots[SEAT_REFEREE].cause);
        bots_explain(&match->bots[SEAT_REFEREE], stdout);
        return error_fail(error, "the match was void; mend the referee first");
    }
    const struct match_bot *bot =
        &match->bots[match->bots[SIDE_B].fault && !match->bots[SIDE_A].fault];
    check->verdict = bot->fault ? BROKEN : WORKS;
    if (bot->fault)
        print_line("%s: %s: turn %s: %s", name, match_ending_name(bot->fault),
                   number_grouped(bot->move).text, bot->cause);
    else
        print_line("%s: ok: it played %s against itself", name, check->setup.referee->game);
    bots_explain(bot, stdout);
    return true;
}

static bool judge(void *context, const struct bot_match_setup *setup, const struct match *match,
                  struct error *error)
{
    struct check *check = context;
    if (setup->referee)
        return judge_refereed(check, match, error);
    const char *name = setup->players[SIDE_A];
    if (match->ending == MATCH_CRASH && may_play_where_it_lies(setup)) {
        check->setup.sources[SIDE_A].home = BOT_STARTS_WHERE_IT_LIES;
        return true;
    }
    check->verdict = BROKEN;
    if (match->ending != MATCH_PLAYED) {
        print_line("%s: %s: round %zu: %s", name, match_ending_name(match->ending),
                   match->log.size + 1, match->bots[SIDE_A].cause);
        bots_explain(&match->bots[SIDE_A], stdout);
    } else if (strategy_owns_name(basename(setup->sources[SIDE_A].path))) {
        print_line("%s: it plays, but its name is a built-in player's: rename it", name);
    } else {
        check->verdict = WORKS;
        print_line("%s: ok: %s of %s against %s", name,
                   number_counted(setup->rounds, "round", "rounds").text, setup->game->name,
                   setup->players[SIDE_B]);
        bots_explain(&match->bots[SIDE_A], stdout);
        if (setup->sources[SIDE_A].home != BOT_IN_COPY)
            print_line("  But only as in a --bots folder: alone in a private copy, it crashed.");
    }
    return true;
}

static bool check_all(const struct invocation *call, struct bot_match_setup *common,
                      struct error *error)
{
    common->number = 1;
    common->referee_seed = match_referee_seed(common->seed, common->number);
    common->players[SIDE_B] = "cycle";
    int broken = 0;
    for (int index = 0; command_operand(call, index); index++) {
        struct check check = {.setup = *common};
        if (!bots_choose_path(call, command_operand(call, index), &check.setup, SIDE_A, error))
            return false;
        if (common->referee) {
            check.setup.players[SIDE_B] = check.setup.players[SIDE_A];
            check.setup.sources[SIDE_B] = check.setup.sources[SIDE_A];
        }
        if (!common->game)
            check.setup.game = bots_default_game(check.setup.sources[SIDE_A].protocol);
        while (check.verdict == UNDECIDED)
            if (!bots_play(&(struct bots_series){1, prepare, judge, &check}, error))
                return false;
        broken += check.verdict == BROKEN;
    }
    return broken == 0 ||
           error_fail(error, "broken bots: %d of %d", broken, call->options.operand_count);
}

static bool run(struct invocation *call, struct error *error)
{
    struct bot_match_setup common;
    bool passed = bots_read_options(call, &common, error) &&
                  command_number(call, OPT_SEED, &common.seed, error) &&
                  check_all(call, &common, error);
    bots_destroy(&common);
    return passed;
}

const struct command check_bot_command = {
    .name = "check-bot",
    .operands = "FILE...",
    .description = "Play one match with each bot, and explain any fault. The exit status is 1 if a"
                   " bot is broken. See bots.md.",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .options = {BOTS_OPTIONS, TAKES(SEED),
                HELP(SEED, "the match's seed, from 0 (default) to 2^63-1")},
    .run = run,
};
