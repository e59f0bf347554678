#include "tools/roster/accounts.h"

#include "engine/base/text.h"
#include "schema/db/transaction.h"
#include "schema/league/roster.h"
#include "tools/output/message.h"
#include "tools/roster/names.h"

#include <stdlib.h>
#include <string.h>

struct matching {
    struct people people;
    struct students *students;
    bool had_roster;
};

/* Whether a student may be this person. */
typedef bool likeness(const struct identity *student, const struct identity *person);

static bool by_account(const struct identity *student, const struct identity *person)
{
    return names_are_same(student->account, person->account);
}

static bool is_known_otherwise(const struct identity *student, const struct identity *person)
{
    return person->account && !by_account(student, person) &&
           strncmp(student->account, person->account, strcspn(student->account, ":") + 1) == 0;
}

/* Canvas has one number for each user. Moodle has a new one for each assignment, so there another
 * number may be a namesake's or the same student's. */
static bool is_ruled_out(const struct identity *student, const struct identity *person)
{
    const char *canvas = course_site_names[SITE_CANVAS];
    return is_known_otherwise(student, person) &&
           strncmp(student->account, canvas, strlen(canvas)) == 0;
}

static bool by_name(const struct identity *student, const struct identity *person)
{
    return !is_ruled_out(student, person) && names_are_alike(student->folded, person->folded);
}

static bool by_name_and_id(const struct identity *student, const struct identity *person)
{
    return by_name(student, person) && names_are_one_id(identity_number(student), person->id);
}

/* A site's numbers are small, and may be a roster's ids by chance. */
static bool by_id(const struct identity *student, const struct identity *person)
{
    return !is_ruled_out(student, person) &&
           names_are_one_id(identity_number(student), person->id) &&
           (!person->name || names_share_word(person->folded, student->folded));
}

static bool is_open(const struct student *student)
{
    return !student->refusal && !student->is.player;
}

static struct person *find_next(const struct matching *matching, const struct student *student,
                                likeness *fits, struct person *person)
{
    for (; person < matching->people.end; person++)
        if (!person->is_claimed && fits(&student->is, &person->is))
            return person;
    return NULL;
}

static void refuse(struct student *student, const char *doubt)
{
    char *path = shell_word(student->path);
    student->refusal = memory_format(
        "%s; say who this is, once, by submitting only %s with --lms and --as PLAYER", doubt, path);
    free(path);
}

/* A student may be in several downloads. Those who are new to the roster have no `person`. */
static void settle(struct matching *matching, struct student *student, struct person *person,
                   char *player)
{
    struct error error;
    struct identity news = {.player = player,
                            .name = person && person->is.name ? NULL : student->is.name,
                            .account = student->is.account};
    bool is_new = !person || !person->is_listed;
    if (!people_enrol(&matching->people, &person, &news, &error)) {
        student->refusal = memory_copy_text(error.text);
        return;
    }
    if (is_new && matching->had_roster)
        message("%s: not on the roster, so added to it as '%s'", student->path, person->is.player);
    for (struct student *same = matching->students->all; same < matching->students->end; same++)
        if (is_open(same) && by_account(&same->is, &person->is))
            same->is.player = memory_copy_text(person->is.player);
}

static bool has_rival(const struct matching *matching, const struct student *student,
                      likeness *fits, const struct person *person)
{
    const struct students *students = matching->students;
    for (const struct student *other = students->all; other < students->end; other++)
        if (other->is.account && !other->is.player && !by_account(&other->is, &student->is) &&
            fits(&other->is, &person->is))
            return true;
    return false;
}

static void match(struct matching *matching, struct student *student, likeness *fits)
{
    struct person *person = find_next(matching, student, fits, matching->people.all);
    if (!person)
        return;
    const struct person *second = find_next(matching, student, fits, person + 1);
    struct error doubt;
    if (second)
        error_set(&doubt, ERROR_REFUSED, "this may be '%s' or '%s'", person->is.player,
                  second->is.player);
    else if (has_rival(matching, student, fits, person))
        error_set(&doubt, ERROR_REFUSED, "this or another student here may be '%s'",
                  person->is.player);
    else if (is_known_otherwise(&student->is, &person->is))
        error_set(&doubt, ERROR_REFUSED, "this may be '%s', who was participant %s",
                  person->is.player, identity_number(&person->is));
    else if (fits == by_id && person->is.name && matching->students->site == SITE_MOODLE)
        error_set(&doubt, ERROR_REFUSED, "this may be '%s', whose id is this participant's number",
                  person->is.player);
    else {
        settle(matching, student, person, NULL);
        return;
    }
    refuse(student, doubt.text);
}

static void match_all(struct matching *matching)
{
    struct students *students = matching->students;
    static likeness *const surest_first[] = {by_account, by_name_and_id, by_name, by_id};
    for (size_t i = 0; i < COUNT_OF(surest_first); i++)
        for (struct student *student = students->all; student < students->end; student++)
            if (is_open(student))
                match(matching, student, surest_first[i]);
    for (struct student *student = students->all; student < students->end; student++)
        if (is_open(student))
            settle(matching, student, NULL, NULL);
}

/* The account may have been taken for someone else's. */
static void assign(struct matching *matching, struct student *student, const char *player)
{
    struct people *people = &matching->people;
    char *name = memory_copy_text(player);
    settle(matching, student, people_find(people, player), name);
    for (const struct person *other = people->all; other < people->end; other++)
        if (!student->refusal && !other->is_claimed && by_account(&student->is, &other->is))
            roster_put(people->db, people->batch->id, other->is.player, other->is.name,
                       other->is.id, NULL);
    free(name);
}

bool accounts_match(struct db *db, const struct batch *batch, struct students *students,
                    const char *player, struct error *error)
{
    struct matching matching = {.students = students};
    db_begin_write(db);
    people_load(&matching.people, db, batch);
    matching.had_roster = matching.people.listed > 0;
    if (!player)
        match_all(&matching);
    else if (is_open(students->all))
        assign(&matching, students->all, player);
    people_destroy(&matching.people);
    return db_commit(db, error);
}
