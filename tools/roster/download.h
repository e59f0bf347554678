/* A download from a course site, zipped or not: who is in it, and each one's files. */
#ifndef TOOLS_ROSTER_DOWNLOAD_H
#define TOOLS_ROSTER_DOWNLOAD_H

#include "engine/base/program.h"
#include "engine/base/words.h"
#include "tools/roster/course_site.h"
#include "tools/roster/people.h"

struct student {
    char *path;           /* of one of their uploads, which stands for them all */
    char *download;       /* a folder or a zip */
    struct words uploads; /* by their paths within that */
    struct words files;   /* for each, the `file` of its label */
    struct identity is;   /* empty for something that is nobody's; the roster gives the player */
    char *refusal;        /* or NULL */
};

/* Set the first, and zero the rest. Adding to it moves the students. */
struct students {
    enum course_site site;
    struct student *all, *end;
};

/* Adds those in a download; or, for the path of an upload in one, only that student. Whatever is
 * wrong is added too, with its refusal. */
void download_list(struct students *students, const char *path);
void students_destroy(struct students *students);

/* Whether the path plainly is a download, or an upload in one. */
bool download_recognise(const char *path, enum course_site *site);

/* Reads a student's uploads as one folder, within a bot's limits. Call program_destroy() either
 * way. */
bool download_read(const struct student *student, struct program *program, struct error *error);

#endif
