#include "daemon/bots/forms/cache.h"

#include "daemon/bots/files/tree.h"
#include "daemon/bots/forms/python.h"
#include "daemon/bots/process/processors.h"
#include "daemon/bots/process/sandbox.h"
#include "engine/base/limits.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { MOST_BUILDS = 2 * LIMIT_PLAYERS, MOST_BYTES = 512 << 20, STOP_CHECK_NS = 20000000 };

/* That a sandboxed runtime is told of. Its pools must stay well within the cap on threads. */
enum { MOST_PROCESSORS = 4 };

struct entry {
    struct build build;
    char *name; /* the path of its source, or the key of a stored one */
    uint64_t stamp;
    enum bot_protocol protocol; /* that was asked for */
    bool detects_protocol, is_stored, is_sandboxed;
    bool is_ready, is_spoiled;
    int users;
    struct entry *older;
};

struct bot_cache {
    pthread_mutex_t lock;
    pthread_cond_t build_ended;
    struct entry *newest; /* by its last use */
    uint64_t builds_begun;
    char *folder;
    struct reaper folder_keeper;

    struct reaper_pool reapers;
    struct processors processors;
    int processor_count;
    struct proofs proofs;
};

struct bot_cache *bot_cache_new(void)
{
    struct bot_cache *cache = memory_zeroed(1, sizeof *cache);
    pthread_mutex_init(&cache->lock, NULL);
    pthread_cond_init(&cache->build_ended, NULL);
    pthread_mutex_init(&cache->reapers.lock, NULL);
    pthread_mutex_init(&cache->proofs.lock, NULL);
    cache->processor_count = processors_count(MOST_PROCESSORS);
    return cache;
}

static void drop(struct entry **link)
{
    struct entry *entry = *link;
    *link = entry->older;
    build_destroy(&entry->build);
    free(entry->name);
    free(entry);
}

void bot_cache_free(struct bot_cache *cache)
{
    if (!cache)
        return;
    while (cache->newest)
        drop(&cache->newest);
    reaper_pool_destroy(&cache->reapers);
    proofs_destroy(&cache->proofs);
    reaper_end(&cache->folder_keeper);
    free(cache->folder);
    pthread_cond_destroy(&cache->build_ended);
    pthread_mutex_destroy(&cache->lock);
    free(cache);
}

struct reaper_pool *cache_reapers(struct bot_cache *cache)
{
    return &cache->reapers;
}

struct processors *cache_processors(struct bot_cache *cache)
{
    return &cache->processors;
}

struct proofs *cache_proofs(struct bot_cache *cache)
{
    return &cache->proofs;
}

bool cache_configure_sandbox(struct bot_cache *cache, const struct bot_sandbox *sandbox,
                             struct launch *launch, const atomic_bool *stop, struct error *error)
{
    launch->settings.processors = cache->processor_count;
    return sandbox_configure(sandbox, launch, error) &&
           (!sandbox->enabled ||
            proofs_find_way(&cache->proofs, &(struct workshop){launch, &cache->reapers, stop},
                            &launch->settings.way, error));
}

static bool make_folder(struct bot_cache *cache, struct error *error)
{
    if (cache->folder && access(cache->folder, F_OK) == 0)
        return true;
    reaper_end(&cache->folder_keeper);
    free(cache->folder);
    cache->folder = tree_make_temporary(error);
    return cache->folder && reaper_start(&cache->folder_keeper, cache->folder, error);
}

void bot_cache_prune(struct bot_cache *cache, bool (*is_wanted)(void *context, const char *key),
                     void *context)
{
    pthread_mutex_lock(&cache->lock);
    for (struct entry **link = &cache->newest, *entry; (entry = *link);) {
        if (entry->is_stored && !entry->users && !is_wanted(context, entry->name))
            drop(link);
        else
            link = &entry->older;
    }
    pthread_mutex_unlock(&cache->lock);
}

/* Drops the builds that were used longest ago, until the rest fit. With the lock held. */
static void trim(struct bot_cache *cache, int64_t most_bytes)
{
    int64_t count = 0, bytes = 0;
    for (struct entry **link = &cache->newest, *entry; (entry = *link);) {
        bytes += entry->is_ready ? entry->build.bytes : 0;
        if ((++count > MOST_BUILDS || bytes > most_bytes) && !entry->users)
            drop(link);
        else
            link = &entry->older;
    }
}

/* Brings the entry that is like `wanted` to the front. On the way it drops unused ones of that bot
 * that are out of date, or spoiled. */
static struct entry *find(struct bot_cache *cache, const struct entry *wanted)
{
    for (struct entry **link = &cache->newest, *entry; (entry = *link);) {
        bool is_same_bot =
            strcmp(entry->name, wanted->name) == 0 && entry->is_stored == wanted->is_stored &&
            entry->is_sandboxed == wanted->is_sandboxed && entry->protocol == wanted->protocol &&
            entry->detects_protocol == wanted->detects_protocol;
        if (is_same_bot && entry->stamp == wanted->stamp && !entry->is_spoiled) {
            *link = entry->older;
            entry->older = cache->newest;
            return cache->newest = entry;
        }
        if (is_same_bot && !entry->users)
            drop(link);
        else
            link = &entry->older;
    }
    return NULL;
}

/* With the lock held. An entry that is not ready is a new one, for the caller to build. */
static struct entry *claim(struct bot_cache *cache, const struct entry *wanted,
                           const atomic_bool *stop, struct error *error)
{
    struct entry *entry;
    while ((entry = find(cache, wanted)) && !entry->is_ready) {
        if (stop_requested(stop)) {
            error_set(error, ERROR_FAILED, ERRAND_STOPPED);
            return NULL;
        }
        int64_t until = process_now_ns() + STOP_CHECK_NS;
        pthread_cond_clockwait(&cache->build_ended, &cache->lock, CLOCK_MONOTONIC,
                               &(struct timespec){until / 1000000000, until % 1000000000});
    }
    if (!entry) {
        if (!make_folder(cache, error))
            return NULL;
        entry = memory_zeroed(1, sizeof *entry);
        *entry = *wanted;
        entry->name = memory_copy_text(wanted->name);
        entry->older = cache->newest;
        entry->build.folder =
            memory_format("%s/%llu", cache->folder, (unsigned long long)++cache->builds_begun);
        cache->newest = entry;
    }
    entry->users++;
    return entry;
}

/* The machine's faults are not remembered: the next match tries again, with more room if the disk
 * was full. */
static bool publish(struct bot_cache *cache, struct entry *entry, bool is_made, bool is_full)
{
    pthread_mutex_lock(&cache->lock);
    entry->is_ready = is_made;
    struct entry **link = &cache->newest;
    while (*link != entry)
        link = &(*link)->older;
    if (!is_made)
        drop(link);
    trim(cache, is_full ? 0 : MOST_BYTES);
    pthread_cond_broadcast(&cache->build_ended);
    pthread_mutex_unlock(&cache->lock);
    return is_made;
}

static bool make(struct build *build, const struct bot_source *source,
                 const struct workshop *workshop, struct error *error)
{
    struct program program = {0};
    bool is_made = bot_source_read(source, &program, error);
    build->protocol =
        is_made && source->detects_protocol ? python_detect(&program) : source->protocol;
    is_made = is_made && build_make(build, &program, workshop, error);
    program_destroy(&program);
    return is_made;
}

/* A compiler is believed once it has built our own sample, and then refused the bot again. */
static bool make_surely(struct build *build, const struct bot_source *source,
                        const struct workshop *workshop, struct error *error)
{
    if (!make(build, source, workshop, error))
        return false;
    if (!build->is_compilers_word)
        return true;
    if (!proof_make((struct subject){build->form, BOT_LINES, build->form->interpreter}, workshop,
                    error))
        return false;
    struct build again = {.folder = memory_copy_text(build->folder)};
    build_destroy(build);
    *build = again;
    return make(build, source, workshop, error);
}

static const struct build *take(struct bot_cache *cache, const struct bot_source *source,
                                const struct workshop *workshop, struct error *error)
{
    struct tree tree = {0};
    bool listed = source->key || tree_list(source->path, TREE_HAND_IN, &tree, error);
    struct entry wanted = {.name = (char *)(source->key ? source->key : source->path),
                           .stamp = tree.stamp,
                           .protocol = source->protocol,
                           .detects_protocol = source->detects_protocol,
                           .is_stored = source->key,
                           .is_sandboxed = workshop->base->settings.sandboxed};
    tree_destroy(&tree);
    pthread_mutex_lock(&cache->lock);
    struct entry *entry = listed ? claim(cache, &wanted, workshop->stop, error) : NULL;
    pthread_mutex_unlock(&cache->lock);
    if (!entry || entry->is_ready)
        return entry ? &entry->build : NULL;

    bool is_made = make_surely(&entry->build, source, workshop, error);
    return publish(cache, entry, is_made, !is_made && error->kind == ERROR_FULL) ? &entry->build
                                                                                 : NULL;
}

const struct build *cache_take_build(struct bot_cache *cache, const struct bot_source *source,
                                     const struct workshop *workshop, struct error *error)
{
    const struct build *build = take(cache, source, workshop, error);
    if (!build && error->kind == ERROR_FULL)
        build = take(cache, source, workshop, error);
    if (!build && error->kind == ERROR_FULL)
        error_append(error, "; make room there, or set TMPDIR to another folder");
    return build;
}

void cache_return_build(struct bot_cache *cache, const struct build *build, bool is_spoiled)
{
    pthread_mutex_lock(&cache->lock);
    struct entry *entry = cache->newest;
    while (&entry->build != build)
        entry = entry->older;
    entry->users--;
    entry->is_spoiled |= is_spoiled;
    pthread_mutex_unlock(&cache->lock);
}
