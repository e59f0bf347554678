#include "daemon/bot_task.h"

#include "daemon/bots/folder.h"
#include "daemon/job.h"
#include "engine/base/text.h"
#include "schema/league/programs.h"

/* On the match's thread, and so on a connection of its own. */
static bool fetch(const char *db_path, const char *key, struct program *program,
                  struct error *error)
{
    struct db *db = db_open(db_path, DB_READ_AS_IS, NULL, error);
    bool fetched = db && programs_load(db, key, program, error);
    db_close(db);
    if (!fetched)
        error->kind = ERROR_FAILED; /* whatever it was, it was not the program's doing */
    return fetched;
}

static struct bot_source stored_source(const struct entrant *entrant, const char *db_path)
{
    int protocol = BOT_LINES;
    struct error unknown; /* it is then taken to speak in lines, and forfeits */
    if (entrant->protocol)
        text_choose(entrant->protocol, bot_protocol_names, "protocol", &protocol, &unknown);
    return (struct bot_source){.key = entrant->program,
                               .store = db_path,
                               .fetch = fetch,
                               .protocol = (enum bot_protocol)protocol,
                               .args = entrant->args};
}

void bot_task_start(struct task *task, uv_loop_t *loop, const struct bot_settings *settings,
                    struct bot_cache *cache, bot_match_done *done)
{
    const struct plan *plan = task->job->plan;
    struct bot_match_setup setup = {
        .game = plan->game,
        .rounds = plan->rounds,
        .draw_margin = plan->draw_margin,
        .seed = plan->seed,
        .number = task->chunk.first,
        .limits = bot_limits_or(plan->bots, settings->limits),
        .sandbox = settings->sandbox,
        .cache = cache,
        .gives_advice = task->kind == TASK_CHECK,
    };
    for (enum side side = SIDE_A; side <= SIDE_B; side++) {
        const struct entrant *entrant = chunk_entrant(&task->chunk, plan, 0, side);
        struct bot_source *source = &setup.sources[side];
        setup.players[side] = entrant->name;
        if (entrant->program) {
            *source = stored_source(entrant, settings->db_path);
        } else if (entrant->is_bot) {
            const char *entry =
                bot_folder_entry(settings->folder, entrant->name, &source->protocol);
            source->path = task->paths[side] = memory_format("%s/%s", settings->folder, entry);
            source->detects_protocol = entry == entrant->name;
            source->home = BOT_HAS_NO_COPY;
        }
    }
    task->bots = bot_match_start(loop, &setup, task->chunk.matches, done, task);
}
