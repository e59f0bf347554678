#include "schema/queue/batch_list.h"

#include "engine/base/json.h"
#include "schema/db/sql.h"

#include <fnmatch.h>
#include <stdlib.h>

void batch_list_add(struct batch_list *list, int64_t id)
{
    if (list->count == list->capacity) {
        list->capacity = 2 * list->capacity + 1;
        list->entries = memory_resize(list->entries, list->capacity, sizeof *list->entries);
    }
    list->entries[list->count++] = (struct batch_entry){.id = id};
}

bool batch_list_has(const struct batch_list *list, int64_t id)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->entries[i].id == id)
            return true;
    return false;
}

void batch_list_destroy(struct batch_list *list)
{
    free(list->entries);
    *list = (struct batch_list){0};
}

char *batch_list_ids(const struct batch_list *list)
{
    struct json ids = {0};
    json_open(&ids, NULL, '[');
    for (size_t i = 0; i < list->count; i++)
        json_value(&ids, NULL, list->entries[i].id);
    json_close(&ids, ']');
    return ids.text.bytes;
}

struct chooser {
    struct db *db;
    struct batch_list *list;
    size_t *indexes; /* by a batch's id: its index in the list, from 1 */
};

static struct batch_entry *take(struct chooser *chooser, int64_t id)
{
    if (!chooser->indexes[id]) {
        batch_list_add(chooser->list, id);
        chooser->indexes[id] = chooser->list->count;
    }
    return &chooser->list->entries[chooser->indexes[id] - 1];
}

/* A NULL pattern matches every name. Returns whether any did match. */
static bool take_matches(struct chooser *chooser, const char *pattern)
{
    bool found = false;
    struct rows *rows = sql_open(
        chooser->db, "SELECT id, name FROM _batch WHERE name IS NOT NULL ORDER BY id", NULL, 0);
    while (rows_next(rows)) {
        if (pattern && fnmatch(pattern, rows_text(rows, 1), 0) != 0)
            continue;
        take(chooser, rows_int(rows, 0));
        found = true;
    }
    return found;
}

/* The name that was given to a sweep is no batch's own. */
static bool suggest_sweep(struct chooser *chooser, const char *word, struct error *error)
{
    char *pattern = memory_format("%s%s*", word, *word && word[strlen(word) - 1] == '/' ? "" : "/");
    bool is_sweep = take_matches(chooser, pattern);
    if (is_sweep)
        error_append(error, "; for all of that sweep, write '%.200s'", pattern);
    free(pattern);
    return is_sweep;
}

static bool take_word(struct chooser *chooser, const char *word, struct error *error)
{
    int64_t id =
        sql_number(chooser->db, "SELECT id FROM _batch WHERE name = " SQL_BATCH_NAMED("?1"), word);
    if (id != NUMBER_NONE) {
        take(chooser, id)->is_named = true;
        return true;
    }
    bool is_pattern = strpbrk(word, "*?[");
    if (is_pattern && take_matches(chooser, word))
        return true;
    error_set(error, ERROR_REFUSED, "%s '%.200s'",
              is_pattern ? "no batch matches" : "unknown batch", word);
    if (is_pattern || !suggest_sweep(chooser, word, error))
        batch_suggest_names(chooser->db, error);
    return false;
}

bool batch_list_choose(struct batch_list *list, struct db *db, char *const *words, int word_count,
                       struct error *error)
{
    int64_t last = sql_first(sql_open(db, "SELECT max(id) FROM _batch", NULL, 0));
    struct chooser chooser = {db, list,
                              memory_zeroed((size_t)MAXIMUM(last, 0) + 1, sizeof(size_t))};
    if (word_count == 0)
        take_matches(&chooser, NULL);
    bool found = true;
    for (int i = 0; found && i < word_count; i++)
        found = take_word(&chooser, words[i], error);
    free(chooser.indexes);
    return found && db_check(db, error);
}
