#include "tools/roster/people.h"

#include "engine/base/text.h"
#include "engine/throws/strategy.h"
#include "schema/db/rows.h"
#include "schema/league/roster.h"
#include "schema/league/versions.h"
#include "tools/roster/names.h"

#include <stdlib.h>
#include <string.h>

#define NAMELESS "Entrant"

enum { LONGEST_STEM = LIMIT_NAME - 8 }; /* leaves room for a number */

void identity_fold(struct identity *identity)
{
    free(identity->folded);
    identity->folded = names_fold(identity->name     ? identity->name
                                  : identity->player ? identity->player
                                                     : identity->id);
}

void identity_destroy(struct identity *identity)
{
    free(identity->player);
    free(identity->name);
    free(identity->id);
    free(identity->account);
    free(identity->folded);
}

const char *identity_number(const struct identity *identity)
{
    const char *colon = identity->account ? strchr(identity->account, ':') : NULL;
    return colon ? colon + 1 : NULL;
}

void people_load(struct people *people, struct db *db, const struct batch *batch)
{
    enum { PLAYER, NAME, ID, ACCOUNT, IS_INVITED, IS_LISTED };
    *people = (struct people){.db = db, .batch = batch};
    struct buffer loaded = {0};
    for (struct rows *rows = roster_people(db, batch->id); rows_next(rows);) {
        struct person person = {.is = {.player = memory_copy_text(rows_text(rows, PLAYER)),
                                       .name = memory_copy_text(rows_text(rows, NAME)),
                                       .id = memory_copy_text(rows_text(rows, ID)),
                                       .account = memory_copy_text(rows_text(rows, ACCOUNT))},
                                .is_invited = rows_int(rows, IS_INVITED),
                                .is_listed = rows_int(rows, IS_LISTED)};
        identity_fold(&person.is);
        people->listed += person.is_listed;
        buffer_add(&loaded, &person, sizeof person);
    }
    size_t count = loaded.size / sizeof *people->all;
    people->all = memory_resize(loaded.bytes, count + LIMIT_PLAYERS, sizeof *people->all);
    people->end = people->all + count;
}

void people_destroy(struct people *people)
{
    for (struct person *person = people->all; person < people->end; person++)
        identity_destroy(&person->is);
    free(people->all);
}

struct person *people_find(const struct people *people, const char *player)
{
    char *spelled = versions_spell_player(people->db, people->batch->id, player);
    struct person *person = people->all;
    while (person < people->end && strcmp(person->is.player, spelled) != 0)
        person++;
    free(spelled);
    return person < people->end ? person : NULL;
}

/* In any letter case, since players' reports are files. One who has only trials has a name too. */
static bool is_free(const struct people *people, const char *player)
{
    for (const struct person *person = people->all; person < people->end; person++)
        if (strcasecmp(person->is.player, player) == 0)
            return false;
    char *folded = names_fold(player);
    bool looks_built_in = folded && !people->batch->is_refereed && strategy_owns_name(folded);
    free(folded);
    return !looks_built_in &&
           names_check_player(player, people->batch->is_refereed, &(struct error){0}) &&
           !versions_find_own(people->db, people->batch->id, player, 0, &(struct version){0});
}

/* What follows a colon would be a built-in's argument, whatever number we put after it. */
static char *invent_player(const struct people *people, const char *name)
{
    struct buffer cut = {0};
    for (int length = 0; *name && length < LONGEST_STEM; length++) {
        size_t size = MAXIMUM(text_character_size(name, strlen(name)), 1);
        buffer_add(&cut, strchr("/:", *name) ? "-" : name, size);
        name += size;
    }
    char *stem = names_tidy(cut.bytes);
    char *player = memory_copy_text(stem ? stem : NAMELESS);
    for (int number = 2; !is_free(people, player); number++) {
        free(player);
        player = memory_format("%s %d", stem ? stem : NAMELESS, number);
    }
    free(stem);
    buffer_destroy(&cut);
    return player;
}

static void learn(char **known, const char *news)
{
    if (!news || news == *known)
        return;
    free(*known);
    *known = memory_copy_text(news);
}

bool people_enrol(struct people *people, struct person **person, const struct identity *news,
                  struct error *error)
{
    if (!(*person && (*person)->is_listed) && people->listed >= LIMIT_PLAYERS)
        return error_refuse(error, "a roster holds at most %d people", LIMIT_PLAYERS);
    if (!*person) {
        if (news->player && !names_check_player(news->player, people->batch->is_refereed, error))
            return false;
        char *player = news->player
                           ? versions_spell_player(people->db, people->batch->id, news->player)
                           : invent_player(people, news->name ? news->name
                                                   : news->id ? news->id
                                                              : "");
        *person = people->end++;
        **person = (struct person){.is.player = player};
    }
    struct identity *is = &(*person)->is;
    learn(&is->name, news->name);
    learn(&is->account, news->account);
    /* An id keeps the leading zeros that a spreadsheet has since dropped. */
    if (!is->id || !news->id || !names_are_one_id(is->id, news->id) ||
        strlen(news->id) > strlen(is->id))
        learn(&is->id, news->id);
    identity_fold(is);
    people->listed += !(*person)->is_listed;
    (*person)->is_listed = (*person)->is_claimed = true;
    roster_put(people->db, people->batch->id, is->player, is->name, is->id, is->account);
    return true;
}
