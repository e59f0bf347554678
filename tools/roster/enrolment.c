#include "tools/roster/enrolment.h"

#include "tools/roster/names.h"

/* Whether a row that names no player may be about this person. */
typedef bool likeness(const struct identity *says, const struct identity *is);

static bool ids_agree(const struct identity *says, const struct identity *is)
{
    return !says->id || !is->id || names_are_one_id(says->id, is->id);
}

static bool by_id(const struct identity *says, const struct identity *is)
{
    return names_are_same(says->id, is->id);
}

static bool by_account(const struct identity *says, const struct identity *is)
{
    return ids_agree(says, is) && names_are_same(says->account, is->account);
}

/* Canvas's gradebook has as its id the number that is in a download. */
static bool by_name_and_number(const struct identity *says, const struct identity *is)
{

    return ids_agree(says, is) && names_are_alike(says->folded, is->folded) &&
           (names_are_one_id(says->id, is->id) || names_are_one_id(says->id, identity_number(is)));
}

static bool by_exact_name(const struct identity *says, const struct identity *is)
{
    return ids_agree(says, is) &&
           names_are_same(says->name ? says->name : says->id, is->name ? is->name : is->player);
}

static bool by_name(const struct identity *says, const struct identity *is)
{
    return ids_agree(says, is) && names_are_alike(says->folded, is->folded);
}

static bool is_open(const struct class_row *row)
{
    return !row->person && !row->says.player;
}

static bool match_row(const struct people *people, const struct class_list *list,
                      struct class_row *row, likeness *fits, struct error *error)
{
    struct person *found = NULL;
    for (struct person *person = people->all; person < people->end; person++) {
        if (person->is_claimed || !fits(&row->says, &person->is))
            continue;
        if (found)
            return error_refuse(error,
                                "this may be the player '%s' or '%s'; add a column player, and "
                                "fill it in for these",
                                found->is.player, person->is.player);
        found = person;
    }
    for (const struct class_row *other = row + 1; found && other < list->end; other++)
        if (is_open(other) && fits(&other->says, &found->is))
            return error_refuse(error,
                                "either this or line %ld may be the player '%s'; add a column "
                                "player, and fill it in for these",
                                other->line, found->is.player);
    row->person = found;
    if (found)
        found->is_claimed = true;
    return true;
}

/* Whether a row of the list bears out the person's name, or says outright who they are. */
static bool is_confirmed(const struct class_list *list, const struct person *person)
{
    for (const struct class_row *row = list->rows; row < list->end; row++)
        if (row->person == person)
            return row->says.player || names_are_alike(row->says.folded, person->is.folded);
    return false;
}

/* A name that turns up under another id may be a namesake's, or its id may have been changed. */
static bool check_name(const struct people *people, const struct class_list *list,
                       const struct class_row *row, struct error *error)
{
    if (row->says.player || !row->says.name || (row->person && is_confirmed(list, row->person)))
        return true;
    for (const struct person *person = people->all; person < people->end; person++)
        if (!ids_agree(&row->says, &person->is) &&
            names_are_alike(row->says.folded, person->is.folded) && !is_confirmed(list, person))
            return error_refuse(
                error,
                "the player '%s' has this name and the id '%s'; add a column player, and "
                "put there that player, or another if this is someone else",
                person->is.player, person->is.id);
    return true;
}

static bool match_rows(const struct people *people, struct class_list *list, struct error *error)
{
    static likeness *const surest_first[] = {by_id, by_account, by_name_and_number, by_exact_name,
                                             by_name};
    for (struct class_row *row = list->rows; row < list->end; row++)
        if (row->says.player && (row->person = people_find(people, row->says.player)))
            row->person->is_claimed = true;
    for (size_t i = 0; i < COUNT_OF(surest_first); i++)
        for (struct class_row *row = list->rows; row < list->end; row++)
            if (is_open(row) && !match_row(people, list, row, surest_first[i], error))
                return class_list_blame(list, row, error);
    for (const struct class_row *row = list->rows; row < list->end; row++)
        if (!check_name(people, list, row, error))
            return class_list_blame(list, row, error);
    return true;
}

static bool check_unique(const struct people *people, const struct person *person,
                         struct error *error)
{
    for (const struct person *other = people->all; other < people->end; other++) {
        if (other != person && names_are_same(other->is.id, person->is.id))
            return error_refuse(error, "the id '%s' belongs to the player '%s'", other->is.id,
                                other->is.player);
        if (other != person && names_are_same(other->is.account, person->is.account))
            return error_refuse(error, "this participant is the player '%s'", other->is.player);
    }
    return true;
}

bool enrolment_merge(struct people *people, struct class_list *list, struct error *error)
{
    if (!match_rows(people, list, error))
        return false;
    /* Rows that name their player go first, so that no invented name takes theirs. */
    for (int names_player = 1; names_player >= 0; names_player--)
        for (struct class_row *row = list->rows; row < list->end; row++)
            if ((row->says.player != NULL) == names_player &&
                !people_enrol(people, &row->person, &row->says, error))
                return class_list_blame(list, row, error);
    for (const struct class_row *row = list->rows; row < list->end; row++)
        if (!check_unique(people, row->person, error))
            return class_list_blame(list, row, error);
    return true;
}
