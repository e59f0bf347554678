/* Bringing a class list into a league's roster, so that whoever is there already stays the same
 * player: by player, else by id, else by account, else by name. */
#ifndef TOOLS_ROSTER_ENROLMENT_H
#define TOOLS_ROSTER_ENROLMENT_H

#include "tools/roster/class_list.h"

/* Gives each row its person. Those who are not in the list stay on the roster. After a refusal,
 * roll the transaction back. */
bool enrolment_merge(struct people *people, struct class_list *list, struct error *error);

#endif
