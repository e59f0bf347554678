#include "tools/roster/course_site.h"

#include "engine/base/memory.h"

#include <regex.h>
#include <stdlib.h>

const char *const course_site_names[] = {"moodle", "canvas", NULL};

enum { STUDENT = 1, MOST_GROUPS = 8 };

/* Both sites keep an underscore and a number out of a student's name, but not out of a file's. So
 * the name ends at the first of those, and no file's name can pass for another student's. */
static const struct {
    const char *pattern;
    int number, upload, file; /* its groups; `upload` matches only for one */
} namings[] = {
    [SITE_MOODLE] = {"^([^_]+)_([0-9]+)_assignsubmission_((file)|[a-z0-9]+)(_(.*))?$", 2, 4, 6},
    [SITE_CANVAS] =
        {"^([^_]+(_[^_0-9L][^_]*)*)(_LATE)?_([0-9]+)_([0-9]+_(.+)|text\\.html|link\\.html)$", 4, 6,
         6},
};

/* Canvas numbers a name that the student has uploaded before: bot-1.py, bot-2.tar.gz. */
#define NUMBERED "^(.+)-[0-9]{1,3}((\\.[A-Za-z0-9]*[A-Za-z][A-Za-z0-9]*)*)$"

static bool matches(const char *pattern, const char *text, regmatch_t groups[MOST_GROUPS])
{
    regex_t compiled;
    if (regcomp(&compiled, pattern, REG_EXTENDED) != 0)
        memory_exhausted();
    bool found = regexec(&compiled, text, MOST_GROUPS, groups, 0) == 0;
    regfree(&compiled);
    return found;
}

/* The arguments of "%.*s". */
#define GROUP(text, group) (int)((group).rm_eo - (group).rm_so), (text) + MAXIMUM((group).rm_so, 0)

bool label_read(struct label *label, enum course_site site, const char *name)
{
    regmatch_t groups[MOST_GROUPS];
    *label = (struct label){0};
    if (!matches(namings[site].pattern, name, groups))
        return false;
    label->student = memory_format("%.*s", GROUP(name, groups[STUDENT]));
    label->account = memory_format("%s:%.*s", course_site_names[site],
                                   GROUP(name, groups[namings[site].number]));
    if (groups[namings[site].upload].rm_so < 0)
        return true;
    char *file = label->file = memory_format("%.*s", GROUP(name, groups[namings[site].file]));
    if (site == SITE_CANVAS && matches(NUMBERED, file, groups)) {
        label->file = memory_format("%.*s%.*s", GROUP(file, groups[1]), GROUP(file, groups[2]));
        free(file);
    }
    return true;
}

void label_destroy(struct label *label)
{
    free(label->student);
    free(label->account);
    free(label->file);
}
