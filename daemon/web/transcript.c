/* The replay of a refereed match. */
#include "engine/referee/transcript.h"
#include "daemon/web/route.h"

enum { MOST_ENTRIES = 20000 };

static bool may_be_seen(const struct transcript_entry *entry, enum side reader)
{
    return reader == SIDE_NONE || entry->side == SIDE_NONE ||
           (entry->side == reader && entry->kind != ENTRY_REMARK);
}

void api_add_transcript(struct json *json, const struct match *match, enum side reader,
                        int64_t after)
{
    int64_t lines = 0;
    json_open(json, "transcript", '[');
    for (struct transcript_entry entry = {0}; transcript_next(&match->log, &entry);) {
        if (!may_be_seen(&entry, reader) || ++lines <= after || lines - after > MOST_ENTRIES)
            continue;
        json_open(json, NULL, '{');
        json_value(json, "kind", entry_kind_name(entry.kind));
        json_value(json, "seat", entry.side == SIDE_NONE ? NULL : side_name(entry.side));
        json_add(json, "text",
                 (struct value){.type = VALUE_TEXT, .bytes = entry.text, .size = entry.size});
        json_close(json, '}');
    }
    json_close(json, ']');
    json_value(json, "after", MINIMUM(after, lines));
    json_value(json, "lines", lines);

    json_open(json, "stats", '[');
    for (size_t i = 0; reader == SIDE_NONE && i < match->stat_count; i++) {
        json_open(json, NULL, '{');
        json_value(json, "name", match->stats[i].name);
        json_value(json, "value", match->stats[i].value);
        json_close(json, '}');
    }
    json_close(json, ']');
}
