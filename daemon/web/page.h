/* The page's files, which are built into the program. */
#ifndef DAEMON_WEB_PAGE_H
#define DAEMON_WEB_PAGE_H

#include "engine/base/memory.h"

#include <time.h>

/* Adds the file served at `path` to `out`, and returns its media type; NULL if there is none. */
const char *page_file(const char *path, struct buffer *out);

/* The same for the entrants' page, whose script has none of the organiser's views. */
const char *page_entrants_file(const char *path, struct buffer *out);

/* The time at which a report was saved, as it shows it. */
struct page_date {
    char text[32];
};

struct page_date page_date(time_t now);

/* A player's report is made to be sent, and has only the scripts of that player's views. */
enum page_reader { PAGE_FOR_ORGANISER, PAGE_FOR_PLAYER };

/* Adds the page as one file that needs no server. `answers` is JSON, as report.c writes it.
 * `plain` is NULL, or a <div id="plain"> of escaped HTML to show where scripts do not run. */
void page_standalone(enum page_reader reader, const char *answers, const char *plain, time_t now,
                     struct buffer *out);

#endif
