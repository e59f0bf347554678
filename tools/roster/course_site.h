/* How course sites name what a student handed in, within a download. */
#ifndef TOOLS_ROSTER_COURSE_SITE_H
#define TOOLS_ROSTER_COURSE_SITE_H

#include <stdbool.h>

enum course_site { SITE_MOODLE, SITE_CANVAS, COURSE_SITES };
extern const char *const course_site_names[]; /* and then NULL */

/* What the name of a file or folder at the top of a download says. */
struct label {
    char *student, *account;
    char *file; /* as the student named it; "" for a folder of theirs; NULL if it is no upload */
};

/* Returns false, and leaves nothing to destroy, if the site gives no such names. */
bool label_read(struct label *label, enum course_site site, const char *name);
void label_destroy(struct label *label);

#endif
