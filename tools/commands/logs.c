#include "schema/league/versions.h"
#include "schema/query/matches.h"
#include "schema/query/replay.h"
#include "tools/command.h"

#include <stdio.h>
#include <stdlib.h>

/* Refuses a player or a version who was not in the match, and leaves `player` a plain name. */
static bool check_player(struct db *db, const struct batch *batch, int64_t number,
                         const struct replay_match *replay, const char **player,
                         struct error *error)
{
    struct version named = {0};
    if (!versions_find(db, batch, *player, &named, error) && strchr(*player, '@'))
        return false;
    for (enum side side = SIDE_A; side <= SIDE_B; side++) {
        if (named.is_named ? named.entrant == replay->match.player[side]
                           : strcmp(named.player, replay->players[side]) == 0) {
            *player = replay->players[side];
            return true;
        }
    }
    if (named.is_named)
        return error_refuse(error, "%s did not play in match %s", *player,
                            number_grouped(number).text);
    return error_refuse(error, "match %s is between %s and %s, not '%s'",
                        number_grouped(number).text, replay->players[SIDE_A],
                        replay->players[SIDE_B], *player);
}

static void print_log(struct rows *log)
{
    struct buffer text = {0};
    buffer_add_text(&text, rows_text_of(log, "stderr"));
    const char *cause = rows_text_of(log, "cause");
    const char *player = rows_text_of(log, "player");
    char *who = player ? memory_format("%s (%s)", player, rows_text_of(log, "seat"))
                       : memory_copy_text("The referee");
    print_line("%s thought for %s ms and wrote%s", who,
               number_grouped(rows_int_of(log, "milliseconds")).text,
               text.size ? ":" : " nothing to stderr.");
    print_indented(stdout, &text);
    buffer_destroy(&text);
    free(who);
    if (cause)
        print_line(player ? "Forfeit: %s" : "Void: it %s", cause);
}

static bool run(struct invocation *call, struct error *error)
{
    const char *player = command_option(call, OPT_PLAYER);
    struct batch batch;
    struct replay_match replay;
    int64_t number = 0;
    if (!number_parse(command_operand(call, 1), 1, INT64_MAX, &number, error) ||
        !command_open_batch(call, DB_READ, &batch, error) ||
        !replay_load_match(call->db, &batch, number, &replay, error))
        return false;
    bool took_part = !player || check_player(call->db, &batch, number, &replay, &player, error);
    match_destroy(&replay.match);
    if (!took_part)
        return false;
    struct rows *logs = matches_logs(call->db, batch.id, number, player);
    if (call->format != FORMAT_TABLE) {
        output_report(logs, call->format);
        return true;
    }
    int count = 0;
    while (rows_next(logs)) {
        fputs(count++ ? "\n" : "", stdout);
        print_log(logs);
    }
    if (!count)
        message("there is no log: only bots have one, and older databases kept none");
    return true;
}

const struct command logs_command = {
    .name = "logs",
    .operands = "BATCH NUMBER",
    .description = "Show what a match's programs wrote to stderr. It also says how long each"
                   " thought, and why it forfeited.",
    .least_operands = 2,
    .most_operands = 2,
    .options = {TAKES(PLAYER), TAKES(FORMAT)},
    .run = run,
};
