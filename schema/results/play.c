#include "schema/results/play.h"

#include "engine/referee/transcript.h"
#include "schema/db/sql.h"

#include <sha2.h>

/* The bot's own lines, since a referee may send the time of day. The same lines are other moves
 * under another referee. */
static void add_lines(const struct match *match, const struct referee *referee, struct buffer *out)
{
    for (struct transcript_entry entry = {0}; transcript_next(&match->log, &entry);)
        if (entry.kind == ENTRY_OUTPUT)
            buffer_format(out, "%s %.*s\n", side_name(entry.side), (int)entry.size, entry.text);
    if (out->size > 0)
        buffer_format(out, "%d %s\n%s", referee->reads_seed, referee->program,
                      referee->args ? referee->args : "");
}

void play_store(struct db *db, int64_t batch, const struct plan *plan, const struct chunk *chunk)
{
    const struct match *match = plan_is_refereed(plan) ? chunk->matches : &chunk->probe;
    struct buffer moves = {0};
    if (plan_is_refereed(plan))
        add_lines(match, &chunk->referee, &moves);
    else
        buffer_add(&moves, buffer_text(&match->log), match->log.size);
    char digest[SHA256_DIGEST_STRING_LENGTH];
    if (match->ending == MATCH_PLAYED && moves.size > 0)
        sql_run(db, "UPDATE _check SET play = ? WHERE batch = ? AND number = ?",
                SHA256Data((const uint8_t *)moves.bytes, moves.size, digest), batch, chunk->first);
    buffer_destroy(&moves);
}
