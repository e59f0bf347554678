/* A league's roster in memory, while a command changes it. With it are the players who have handed
 * in files and are not on it, so that a newcomer is found among them, or named apart from them. */
#ifndef TOOLS_ROSTER_PEOPLE_H
#define TOOLS_ROSTER_PEOPLE_H

#include "schema/queue/batch.h"

/* What is known of someone. Any of these may be NULL. */
struct identity {
    char *player, *name, *id;
    char *account; /* on a course site, such as "moodle:11" */
    char *folded;  /* the name, else the player, else the id, from names_fold() */
};

/* Fills in `folded`, once the rest is set. */
void identity_fold(struct identity *identity);
void identity_destroy(struct identity *identity);

/* The number in their account, or NULL. */
const char *identity_number(const struct identity *identity);

struct person {
    struct identity is;
    bool is_listed, is_invited;
    bool is_claimed; /* by a row of a sheet, or by a student in a download */
};

struct people {
    struct db *db;
    const struct batch *batch;
    struct person *all, *end; /* they never move */
    int listed;
};

/* Within the write transaction that will hold the changes. */
void people_load(struct people *people, struct db *db, const struct batch *batch);
void people_destroy(struct people *people);

/* NULL if there is no such player. */
struct person *people_find(const struct people *people, const char *player);

/* Stores what `news` tells of a person, who is then on the roster. If *person is NULL they are new,
 * and unless `news` names their player, they get one that nobody has. */
bool people_enrol(struct people *people, struct person **person, const struct identity *news,
                  struct error *error);

#endif
