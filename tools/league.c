#include "tools/league.h"

#include "daemon/bots/forms/python.h"
#include "schema/db/locks.h"
#include "schema/results/advance.h"

#include <stdlib.h>

#define POLL_SECONDS 0.025

bool league_open(struct invocation *call, struct batch *batch, struct error *error)
{
    return command_open_batch(call, DB_WRITE, batch, error) && changes_are_allowed(batch, error);
}

struct asker league_asker(const struct invocation *call)
{
    return (struct asker){.at = clock_now(), .may_be_late = command_option(call, OPT_LATE)};
}

bool league_refused(const struct asker *asker, struct error *error)
{
    if (asker->barred == BARRED_BY_DEADLINE)
        error_append(error, "; --late changes it all the same");
    return false;
}

enum bot_protocol league_choose_protocol(const struct invocation *call, int64_t batch,
                                         struct hand_in *hand_in, const struct program *program)
{
    if (hand_in->is_refereed || hand_in->names_protocol || command_option(call, OPT_PROTOCOL))
        return BOT_LINES;
    char *name = versions_latest_protocol(call->db, batch, hand_in->player);
    bool is_news;
    hand_in->protocol = python_choose_protocol(program, name, &is_news);
    free(name);
    return is_news ? hand_in->protocol : BOT_LINES;
}

void league_await_uploads(const struct invocation *call, int64_t batch)
{
    if (lock_has_uploads(call->db, batch))
        message("waiting for the site to store an upload");
    while (lock_has_uploads(call->db, batch))
        clock_sleep(POLL_SECONDS);
}

bool league_explain_wait(const struct invocation *call, int64_t id)
{
    struct batch batch;
    if (!batch_load(call->db, id, &batch) || batch.state == STATE_DONE)
        return false;
    if (batch_is_runnable(&batch))
        return !command_check_daemon(call, &batch) || !command_check_submissions(call);
    message("'%s' is %s; 'tourney resume' will play it", batch.name,
            batch_state_names[batch.state]);
    return true;
}

char *league_describe_player(const struct invocation *call, int64_t batch, const char *player)
{
    int64_t current = versions_current(call->db, batch, player);
    return current == NUMBER_NONE ? memory_format("%s has no version in play", player)
                                  : memory_format("%s@%d stays in play", player, (int)current);
}

bool league_settle(const struct invocation *call, int64_t batch, struct error *error)
{
    if (!advance_batch(call->db, batch, error))
        return false;
    league_explain_wait(call, batch);
    return true;
}
