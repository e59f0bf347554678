/* What an entrant changes: handing in, and going back to an earlier version. */
#include "daemon/bots/forms/python.h"
#include "daemon/bots/forms/start.h"
#include "daemon/http/visit.h"
#include "engine/base/stop.h"
#include "engine/base/text.h"
#include "schema/league/changes.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* What came in time must not be turned away because someone's shell has the database for a moment.
 */
#define LOCK_SECONDS 50.0

static bool may_try_again(const struct visit *visit, double since, const struct error *error)
{
    return error->kind == ERROR_BUSY && clock_seconds() - since < LOCK_SECONDS &&
           !stop_requested(visit->call.request->stop);
}

static void add_version(struct json *json, const struct version *version)
{
    json_value(json, "player", version->player);
    json_value(json, "version", version->number);
    json_value(json, "state", version_state_names[version->state]);
}

static bool read_name(struct visit *visit, const char **name, struct error *error)
{
    if (!call_require(&visit->call, "name", name, error))
        return false;
    size_t size = strlen(*name);
    return (size > 0 && size <= NAME_MAX && text_is_utf8(*name, size) && **name != '.' &&
            !strchr(*name, '/')) ||
           visit_refuse(
               visit, API_NOT_A_BOT, error,
               "name: must be the file's own name, such as bot.py, with no folder and no dot in front");
}

/* The body becomes the program's. */
static bool read_program(struct visit *visit, struct program *program, struct error *error)
{
    const char *name;
    if (!read_name(visit, &name, error))
        return false;

    if (visit->body->size == 0)
        return visit_refuse(visit, API_NOT_A_BOT, error, "the file is empty");
    program_add(program, name, false)->content = *visit->body;
    *visit->body = (struct buffer){0};
    if (!program_arrange(program, error) ||
        !start_unpack(program, visit->call.request->stop, error))
        return false;
    size_t size = 0;
    for (size_t i = 0; i < program->count; i++)
        size += program->files[i].content.size;
    return size <= ENTRANT_MOST_BYTES ||
           visit_refuse(visit, API_TOO_LARGE, error, "it unpacks to more than %d MB",
                        ENTRANT_MOST_MB);
}

static bool choose_protocol(struct visit *visit, const struct program *program,
                            enum bot_protocol *protocol, struct error *error)
{
    struct call *call = &visit->call;
    const char *named = call_text(call, "protocol");
    int chosen = BOT_LINES;
    call->is_malformed =
        named && !text_choose(named, bot_protocol_names, "protocol", &chosen, error);
    if (call->is_malformed)
        return false;
    *protocol = (enum bot_protocol)chosen;
    if (call->batch.is_refereed)
        return chosen == BOT_LINES ||
               error_refuse(error, "with a referee, bots speak only in lines");
    char *latest = versions_latest_protocol(call->db, call->batch.id, visit->player);
    if (!named)
        *protocol = python_choose_protocol(program, latest, &(bool){0});
    free(latest);
    return true;
}

static bool store(struct visit *visit, const struct submission *submission, struct error *error)
{
    struct call *call = &visit->call;
    struct version version;
    bool is_new;
    for (double since = clock_seconds();
         !changes_submit(call->db, call->batch.id, submission, &version, &is_new, error);)
        if (!may_try_again(visit, since, error))
            return false;
    json_value(call->json, "result", is_new ? "new version" : "unchanged");
    add_version(call->json, &version);
    json_value(call->json, "protocol", submission->protocol);
    return true;
}

bool entrant_submit(struct visit *visit, struct error *error)
{
    struct program program = {0};
    enum bot_protocol protocol;
    struct start start;
    visit->refusal = API_NOT_A_BOT;
    bool is_stored = read_program(visit, &program, error) &&
                     choose_protocol(visit, &program, &protocol, error) &&
                     start_find(&program, protocol, &start, error) &&
                     store(visit,
                           &(struct submission){.player = visit->player,
                                                .protocol = bot_protocol_names[protocol],
                                                .program = &program,
                                                .asker = &visit->asker},
                           error);
    if (is_stored)
        json_value(visit->call.json, "start", start.had_rivals ? start.file->path : NULL);
    program_destroy(&program);
    return is_stored;
}

bool entrant_promote(struct visit *visit, struct error *error)
{
    struct call *call = &visit->call;
    const char *given;
    struct version version;
    if (!call_require(call, "version", &given, error) ||
        !entrant_find_version(visit, &version, error))
        return false;
    for (double since = clock_seconds();
         !changes_promote(call->db, call->batch.id, &version, &visit->asker, error);)
        if (!may_try_again(visit, since, error))
            return false;
    add_version(call->json, &version);
    return true;
}
