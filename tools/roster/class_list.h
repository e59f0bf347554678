/* A roster as its organiser gives it: a sheet with a row for each person. */
#ifndef TOOLS_ROSTER_CLASS_LIST_H
#define TOOLS_ROSTER_CLASS_LIST_H

#include "engine/base/words.h"
#include "tools/roster/people.h"

struct class_row {
    long line;
    struct identity says;
    struct words others;   /* a cell for each of the list's other headings */
    struct person *person; /* once it is matched */
};

/* Zero one to start, and call class_list_destroy() whatever happens. */
struct class_list {
    const char *name;      /* of its file */
    struct words headings; /* player, name, id and link, and then the other columns', all unlike */
    struct class_row *rows, *end;
};

enum { CLASS_LIST_OWN_HEADINGS = 4 };

/* `path` may be NULL, for a list with no rows. */
bool class_list_read(struct class_list *list, const char *path, struct error *error);
void class_list_destroy(struct class_list *list);

/* Puts "FILE:LINE" before the message, and returns false. */
static inline bool class_list_blame(const struct class_list *list, const struct class_row *row,
                                    struct error *error)
{
    return error_within(error, "%.400s:%ld", list->name, row->line);
}

#endif
