#include "daemon/bot_task.h"

#include "daemon/bots/folder.h"
#include "daemon/job.h"
#include "engine/base/text.h"
#include "schema/queue/programs.h"

/* A check's verdict waits for its probe, so a bot has little time for that. */
enum { PROBE_ROUNDS = 100, PROBE_MS = 3000 };
#define PROBES_OPPONENT "random"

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

static struct bot_source stored_source(const char *key, const char *args, const char *db_path)
{
    return (struct bot_source){.key = key, .store = db_path, .fetch = fetch, .args = args};
}

static enum bot_protocol stored_protocol(const struct entrant *entrant)
{
    int protocol = BOT_LINES;
    struct error unknown; /* it is then taken to speak in lines, and forfeits */
    if (entrant->protocol)
        text_choose(entrant->protocol, bot_protocol_names, "protocol", &protocol, &unknown);
    return (enum bot_protocol)protocol;
}

static struct bot_match_setup set_up(struct task *task, const struct bot_settings *settings,
                                     struct bot_cache *cache)
{
    const struct plan *plan = task->job->plan;
    const struct referee *referee = &task->chunk.referee;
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
        .referee = plan_is_refereed(plan) ? referee : NULL,
        .referee_seed = task->chunk.matches->referee_seed,
        /* A check's is not stored, but shows how the version plays. */
        .keep_transcript =
            task->kind == TASK_CHECK ? REFEREE_USUAL_TRANSCRIPT : plan->keep_transcript,
        .needs_score = plan->ranks_by_score,
    };
    if (setup.referee)
        setup.sources[SEAT_REFEREE] =
            stored_source(referee->program, referee->args, settings->db_path);
    for (enum side side = SIDE_A; side <= SIDE_B; side++) {
        const struct entrant *entrant = chunk_entrant(&task->chunk, plan, 0, side);
        struct bot_source *source = &setup.sources[side];
        setup.players[side] = entrant->name;
        if (entrant->program) {
            *source = stored_source(entrant->program, entrant->args, settings->db_path);
            source->protocol = stored_protocol(entrant);
        } else if (entrant->is_bot) {
            const char *entry =
                bot_folder_entry(settings->folder, entrant->name, &source->protocol);
            source->path = task->paths[side] = memory_format("%s/%s", settings->folder, entry);
            source->detects_protocol = entry == entrant->name && !setup.referee;
            source->home = BOT_HAS_NO_COPY;
        }
    }
    return setup;
}

void bot_task_start(struct task *task, uv_loop_t *loop, const struct bot_settings *settings,
                    struct bot_cache *cache, bot_match_done *done)
{
    struct bot_match_setup setup = set_up(task, settings, cache);
    task->bots = bot_match_start(loop, &setup, task->chunk.matches, done, task);
}

void bot_task_probe(struct task *task, uv_loop_t *loop, const struct bot_settings *settings,
                    struct bot_cache *cache, bot_match_done *done)
{
    struct bot_match_setup setup = set_up(task, settings, cache);
    setup.number = 0; /* from which, with the league's seed, both seats have their dice */
    setup.players[SIDE_B] = PROBES_OPPONENT;
    setup.rounds = PROBE_ROUNDS;
    setup.limits.match_timeout = PROBE_MS;
    setup.gives_advice = false;
    task->bots = bot_match_start(loop, &setup, &task->chunk.probe, done, task);
}
