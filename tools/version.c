#include "tools/version.h"

#include "tools/league.h"
#include "tools/output/message.h"

#include <stdlib.h>

void version_tell_check(const struct invocation *call, const struct batch *league,
                        const struct version *version)
{
    char *left = league_describe_player(call, league->id, version->player);
    char *voided = versions_void_check(call->db, league->id, version->entrant);
    int number = (int)version->number;
    if (version->state == VERSION_BROKEN)
        print_line("%s@%d: broken; %s:", version->player, number, left);
    else if (version->is_hindered)
        print_line("%s@%d: waiting, through no fault of its own; %s:", version->player, number,
                   left);
    else if (voided)
        print_line("%s@%d: let in unchecked, because its entry check was void:", version->player,
                   number);
    else
        print_line("%s@%d: %s", version->player, number,
                   version->has_passed ? "passed its entry check"
                                       : version_state_names[version->state]);

    struct buffer reason = {0};
    struct rows *row = versions_report(call->db, league->id, version->entrant, VERSIONS_ONE, 1);
    while (rows_next(row))
        if (rows_text_of(row, "error"))
            buffer_add_text(&reason, rows_text_of(row, "error"));
    if (voided && !reason.size)
        buffer_format(&reason, "the referee %s", voided);
    print_indented(stdout, &reason);
    fflush(stdout);
    buffer_destroy(&reason);
    free(voided);
    free(left);
}

void version_tell_place(const struct invocation *call, const struct batch *league,
                        const struct version *version)
{
    struct rows *row = versions_report(call->db, league->id, version->entrant, VERSIONS_ONE, 1);
    while (rows_next(row)) {
        struct buffer line = {0};
        bool has_played =
            rows_int_of(row, "wins") || rows_int_of(row, "draws") || rows_int_of(row, "losses");
        if (rows_text_of(row, "rank") && has_played)
            buffer_format(&line, "place %s of %s", rows_text_of(row, "rank"),
                          rows_text_of(row, "players"));
        else
            buffer_add_text(&line, rows_text_of(row, "state"));
        buffer_format(&line, "; %s, %s, %s",
                      number_counted(rows_int_of(row, "wins"), "win", "wins").text,
                      number_counted(rows_int_of(row, "draws"), "draw", "draws").text,
                      number_counted(rows_int_of(row, "losses"), "loss", "losses").text);
        if (rows_int_of(row, "voids"))
            buffer_format(&line, ", %s void", number_grouped(rows_int_of(row, "voids")).text);
        if (rows_text_of(row, "mean_score"))
            buffer_format(&line, "; mean score %.2f", rows_real_of(row, "mean_score"));
        else if (!league->is_refereed)
            buffer_format(&line, "; round margin %+.2f", rows_real_of(row, "round_margin"));
        print_line("%s@%d: %s", version->player, (int)version->number, line.bytes);
        buffer_destroy(&line);
    }
}
