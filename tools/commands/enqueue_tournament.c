#include "daemon/bots/folder.h"
#include "daemon/bots/forms/form.h"
#include "schema/queue/load.h"
#include "tools/bots.h"
#include "tools/commands/enqueue.h"
#include "tools/commands/enqueue_final.h"
#include "tools/estimate.h"
#include "tools/input/hands.h"
#include "tools/referee.h"

#include <stdlib.h>
#include <unistd.h>

static void list_bot(void *players, const char *name, const char *objection)
{
    if (objection)
        message("warning: '%s' is left out: %s", name, objection);
    else
        json_value(players, NULL, name);
}

static bool list_bots(const char *folder, bool has_built_ins, struct json *players,
                      struct error *error)
{
    json_open(players, NULL, '[');
    if (!bot_folder_list(folder, has_built_ins, list_bot, players, error))
        return false;
    json_close(players, ']');
    return strcmp(players->text.bytes, "[]") != 0 ||
           error_refuse(error, "--bots: there are no bots in %s", folder);
}

static bool read_hands(const char *path, struct hands *hands, struct error *error)
{
    struct source source;
    if (!source_open(&source, path, error))
        return false;
    bool read = hands_read(hands, &source, error);
    source_close(&source);
    return read;
}

/* Settles who plays. The request borrows from `hands`. */
static bool read_players(const struct invocation *call, struct request *request,
                         struct hands *hands, struct error *error)
{
    const char *file = command_option(call, OPT_HANDS), *folder = command_option(call, OPT_BOTS);
    bool named = command_option(call, OPT_PLAYERS);
    if (command_option(call, OPT_FROM))
        return !(file || named || folder) ||
               error_refuse(
                   error,
                   "--from gives the players, so --players, --hands and --bots do not apply");
    if (file && (named || folder))
        return error_refuse(error,
                            "--hands names the players, so --players and --bots do not apply");
    const char *schedule = command_option(call, OPT_SCHEDULE);
    if (request->referee && !named && !folder && !file &&
        strcasecmp(schedule ? schedule : "", "league") != 0)
        return error_refuse(
            error,
            "a game of your own has no built-in players; give --bots DIR, --players or --schedule league");
    if (!file && hands->game->cards)
        return error_refuse(error, "a tournament of %s needs --hands FILE", hands->game->name);
    if (!file && (named || !folder))
        return !folder || bot_folder_exists(folder, error);

    if (file ? !read_hands(file, hands, error)
             : !list_bots(folder, !request->referee, &hands->players, error))
        return false;
    request->settings[SETTING_PLAYERS] = value_text(hands->players.text.bytes);
    request->settings[SETTING_HANDS] = value_text(hands->hands.bytes);
    return true;
}

/* Returns the protocol that it will play by. */
static enum bot_protocol warn_about(const struct plan *plan, int player, const char *folder)
{
    const char *name = plan->entrants[player].name;
    struct error absence;
    bool has_file = folder && bot_folder_check(folder, name, &absence);
    enum bot_protocol protocol = BOT_LINES;
    char *path =
        has_file ? memory_format("%s/%s", folder, bot_folder_entry(folder, name, &protocol)) : NULL;
    if (!plan->entrants[player].is_bot && has_file)
        message("warning: '%s' is the built-in player, not the file %s", name, path);
    else if (plan->entrants[player].is_bot && !folder && !plan_is_refereed(plan))
        message("warning: '%s' is not a built-in player (see 'tourney players'), so the daemon "
                "will look for it in its --bots folder",
                name);
    else if (plan->entrants[player].is_bot && folder && !has_file)
        message("warning: %s", absence.text);
    else if (has_file && protocol == BOT_LINES && form_needs_no_build(path) &&
             access(path, X_OK) != 0)
        message("warning: %s is not executable, and will forfeit; try chmod +x", path);
    else if (has_file && !plan_is_refereed(plan) && strcmp(basename(path), name) == 0 &&
             !form_starts_by_itself(path))
        protocol = bots_detect_protocol(path);
    free(path);
    if (!has_file)
        bot_protocol_split(name, &protocol);
    return protocol;
}

/* Warns of doubtful players, and returns about how many bytes a match will take. */
static double review(const struct invocation *call, const struct batch *batch)
{
    struct plan plan;
    load_plan(call->db, batch->id, &plan);
    enum bot_protocol protocol = BOT_LINES;
    for (int player = 0; player < plan.players && !command_option(call, OPT_FROM); player++) {
        enum bot_protocol own = warn_about(&plan, player, command_option(call, OPT_BOTS));
        protocol = protocol == BOT_LINES ? own : protocol;
    }
    /* A batch's game never depends on its players, as that of `tourney match` does. */
    if (protocol != BOT_LINES && !command_option(call, OPT_GAME) &&
        !command_option(call, OPT_HANDS))
        message("warning: the game is %s, but %s bots are written for --game rps", plan.game->name,
                bot_protocol_names[protocol]);
    double bytes = estimate_match(&plan);
    plan_destroy(&plan);
    return bytes;
}

/* The request borrows from `program` and `referee`. */
static bool read_referee(const struct invocation *call, struct request *request,
                         struct program *program, struct referee *referee, struct error *error)
{
    if (!command_option(call, OPT_REFEREE))
        return true;
    bool is_read = referee_read_options(call, program, referee, error);
    request->referee = program;
    request->settings[SETTING_GAME] = value_text(referee->game);
    return is_read;
}

static bool enqueue(struct invocation *call, const struct request *request, struct batch *batch,
                    struct error *error)
{
    if (command_option(call, OPT_FROM))
        return enqueue_final(call, request, batch, error);
    return command_open(call, DB_CREATE, error) &&
           (enqueue_batch(call->db, request, batch, error) || enqueue_refused(error));
}

static bool run(struct invocation *call, struct error *error)
{
    struct request request = {.kind = &tournament_kind};
    struct hands hands = {0};
    struct program program = {0};
    struct referee referee = {0};
    struct batch batch;
    bool sound = enqueue_read_options(call, command_option(call, OPT_HANDS) ? GAME_CARDS : GAME_ANY,
                                      &request, &hands.game, error) &&
                 read_referee(call, &request, &program, &referee, error) &&
                 read_players(call, &request, &hands, error) &&
                 enqueue(call, &request, &batch, error);
    hands_destroy(&hands);
    program_destroy(&program);
    referee_destroy(&referee);
    return sound && enqueue_announce(call, &batch, batch.total,
                                     review(call, &batch) * (double)batch.total, error);
}

const struct command enqueue_tournament_command = {
    .name = "enqueue tournament",
    .operands = "",
    .description = "Queue matches between built-ins, bots or hands. Clocks and limits that you"
                   " give here override the daemon's. A league's clocks default to 1 s a move, a"
                   " bank of 5 s and 60 s a match. See tournaments.md and leagues.md.",
    .options = {ENQUEUE_OPTIONS(TOURNAMENT),
                HELP(GAME, "rpsls (default), rps, joc (the default with --hands) or beggar"),
                TAKES(BOTS),
                HELP(BOTS, "the folder of bots; only their names are stored, so the daemon needs it"
                           " too")},
    .run = run,
};
