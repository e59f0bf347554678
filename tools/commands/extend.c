/* `extend`: more shuffles for a batch or a hunt, or more matches for a league. Asking twice adds
 * twice, so a refusal changes no batch of shuffles. A pattern stands for those of its batches that
 * can grow. */
#include "schema/queue/load.h"
#include "tools/estimate.h"
#include "tools/league.h"
#include "tools/progress.h"
#include "tools/stand_in.h"

static const char *reason_against(const struct batch *batch, bool has_games, bool has_time)
{
    if (batch->takes_hand_ins)
        return "a league takes --repeat N";
    if (!setting_applies(&batch_settings[SETTING_GAMES], batch->kind))
        return "it is not a batch of shuffles";
    if (batch->is_part)
        return "it is a part; extend the batch at home";
    if (batch->state == STATE_CANCELLED)
        return "it is cancelled, and the games that it gave up would leave a gap";
    if (!batch->is_hunt)
        return has_games && !has_time ? NULL : "it is not a hunt, and takes only --games N";
    if (batch->state == STATE_DONE)
        return NULL;
    if (has_games && batch->is_open_ended)
        return "it has not stopped yet, and has no limit on games to add to";
    if (has_time && !batch->is_timed)
        return "it has not stopped yet, and has no limit on time to add to";
    return has_games || has_time ? NULL : "it has not stopped yet";
}

/* The views refuse the same batches, but cannot name them. */
static bool can_grow(const struct invocation *call, const struct batch *batch, struct error *error)
{
    if (command_option(call, OPT_REPEAT))
        return changes_are_allowed(batch, error);
    const char *reason =
        reason_against(batch, command_option(call, OPT_GAMES), command_option(call, OPT_FOR));
    return !reason || error_refuse(error, "cannot add games to '%s': %s", batch->name, reason);
}

/* Leaves just those in call->batches. If there are none, the last refusal says why. */
static bool keep_able(struct invocation *call, struct error *error)
{
    struct batch_list *list = &call->batches;
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        struct batch batch;
        if (!batch_load(call->db, list->entries[i].id, &batch))
            return db_check(call->db, error);
        if (can_grow(call, &batch, error))
            list->entries[kept++] = list->entries[i];
        else if (list->entries[i].is_named)
            return false;
    }
    if (kept > 0 && kept < list->count)
        message("left out %s that cannot be extended",
                number_counted((int64_t)(list->count - kept), "batch", "batches").text);
    list->count = kept;
    return kept > 0;
}

static bool extend_leagues(struct invocation *call, struct error *error)
{
    int64_t repeat = 0;
    if (!command_number(call, OPT_REPEAT, &repeat, error) ||
        !command_open_batches(call, DB_WRITE, error) || !keep_able(call, error) ||
        !db_commit(call->db, error))
        return false;
    for (size_t i = 0; i < call->batches.count; i++) {
        struct batch batch;
        if (!batch_load(call->db, call->batches.entries[i].id, &batch))
            continue;
        if (!changes_extend(call->db, batch.id, repeat, error))
            return false;
        message("each pairing of '%s' has %s", batch.name,
                number_counted(repeat, "more match", "more matches").text);
        if (!league_settle(call, batch.id, error))
            return false;
    }
    return true;
}

static bool add_games(struct db *db, int64_t id, int64_t games, int64_t seconds, double *bytes,
                      struct error *error)
{
    struct batch batch;
    if (!batch_load(db, id, &batch))
        return db_check(db, error);
    struct plan plan;
    load_plan(db, id, &plan);
    batch_extend(db, &batch, games, seconds);
    bool added = db_check(db, error) || error_within(error, "cannot extend '%s'", batch.name);
    if (added)
        *bytes += estimate_game(&plan.deck, plan.keep) * (double)MAXIMUM(games, 0);
    if (added && batch_load(db, id, &batch) && batch.is_open_ended)
        estimate_warn_open_ended(plan.keep);
    plan_destroy(&plan);
    return added;
}

static bool extend_shuffles(struct invocation *call, struct error *error)
{
    int64_t games = NUMBER_NONE, seconds = NUMBER_NONE;
    double bytes = 0;
    if (!command_number(call, OPT_GAMES, &games, error) ||
        !command_number(call, OPT_FOR, &seconds, error) ||
        !command_open_batches(call, DB_WRITE, error) || !keep_able(call, error))
        return false;
    for (size_t i = 0; i < call->batches.count; i++)
        if (!add_games(call->db, call->batches.entries[i].id, games, seconds, &bytes, error))
            return false;
    struct progress progress = progress_survey(call->db, &call->batches);
    if (!db_commit(call->db, error))
        return false;
    if (bytes >= ESTIMATE_WORTH_TELLING)
        message("the new games will take about %s", describe_bytes(bytes).text);
    if (!command_option(call, OPT_WAIT) && !command_option(call, OPT_PLAY))
        progress_tell(call, &progress);
    return true;
}

static bool run(struct invocation *call, struct error *error)
{
    bool has_repeat = command_option(call, OPT_REPEAT);
    if (has_repeat && (command_option(call, OPT_GAMES) || command_option(call, OPT_FOR)))
        return error_refuse(error, "give --games N for shuffles, or --repeat N for a league");
    if (has_repeat && command_option(call, OPT_PLAY))
        return error_refuse(error, "--play is for shuffles; a league is played by tourneyd");
    if (!(has_repeat ? extend_leagues(call, error) : extend_shuffles(call, error)))
        return false;
    if (command_option(call, OPT_PLAY))
        return stand_in_play(call, error);
    return !command_option(call, OPT_WAIT) || progress_wait_for_list(call, &call->batches, error);
}

const struct command extend_command = {
    .name = "extend",
    .operands = "BATCH...",
    .description = "Add games to shuffles, a hunt or a league. Shuffles come out as if the larger"
                   " number had been asked for at first. With no option, a hunt that has stopped"
                   " goes on to its next find.",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .options = {TAKES(GAMES), HELP(GAMES, "how many shuffles to add"), TAKES(FOR),
                HELP(FOR, "more play for a hunt, such as 45m"), TAKES(REPEAT),
                HELP(REPEAT, "more matches for each pairing of a league"), TAKES(WAIT),
                TAKES(PLAY)},
    .run = run,
};
