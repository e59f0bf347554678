/* The page as one file, with the answers that it would have asked a daemon for. */
#ifndef DAEMON_WEB_REPORT_H
#define DAEMON_WEB_REPORT_H

#include "engine/base/json.h"
#include "schema/queue/batch_list.h"

#include <time.h>

/* Adds the page of these batches to `out`. Within a read transaction. */
bool report_write(struct db *db, const struct batch_list *batches, time_t now, struct buffer *out,
                  struct error *error);

/* What the reports of one tournament's players share, worked out once. */
struct player_reports {
    struct db *db;
    const struct batch *batch; /* borrowed */
    time_t now;
    struct json shared; /* members of each page's object */
    struct buffer plain_standings;
    struct report_standing *rows;
    size_t count;
};

/* These and the writing are within one read transaction. After a failure, there is nothing to
 * destroy. */
bool report_prepare_players(struct player_reports *reports, struct db *db,
                            const struct batch *batch, time_t now, struct error *error);
void report_destroy_players(struct player_reports *reports);

/* Adds the page of one player, named as `ana` or `ana@2`, to `out`. */
bool report_write_player(const struct player_reports *reports, const char *player,
                         struct buffer *out, struct error *error);

#endif
