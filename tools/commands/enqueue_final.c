#include "tools/commands/enqueue_final.h"

#include "schema/league/versions.h"
#include "schema/results/scores.h"
#include "tools/league.h"

static void warn_of_league(struct db *db, const struct batch *league)
{
    int64_t pending = versions_count_pending(db, league->id);
    if (pending > 0)
        message("warning: %s of '%s' %s for an entry check, and %s not in the final",
                number_counted(pending, "version", "versions").text, league->name,
                number_noun(pending, "waits", "wait"), number_noun(pending, "is", "are"));
    if (league->done < league->total)
        message("warning: '%s' is %s, with %s of %s played; the final takes its table as it stands",
                league->name, batch_state_names[league->state], number_grouped(league->done).text,
                number_grouped(league->total).text);
}

bool enqueue_final(struct invocation *call, const struct request *request, struct batch *final,
                   struct error *error)
{
    struct batch league;
    if (!command_open(call, DB_WRITE, error) ||
        !batch_find_as_typed(call->db, command_option(call, OPT_FROM), &league, error))
        return false;
    league_await_uploads(call, league.id);
    struct request as_stored = *request;
    as_stored.settings[SETTING_FROM] = value_text(league.name);
    if (!enqueue_batch(call->db, &as_stored, final, error))
        return enqueue_refused(error);

    warn_of_league(call->db, &league);
    int64_t players = scores_players(call->db, final->id);
    if (command_option(call, OPT_TOP) && players > request->settings[SETTING_TOP].integer)
        message("the final has %s players, since all who are tied at the cut get in",
                number_grouped(players).text);
    if (final->takes_hand_ins && !final->has_stored_code) /* as after a hand-in */
        command_check_submissions(call);
    return true;
}
