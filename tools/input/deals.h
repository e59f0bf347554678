/* Files of deals, in any of three forms, told apart by their content: CSV with a header, contest
 * files, and HAND/HAND lines. */
#ifndef TOOLS_INPUT_DEALS_H
#define TOOLS_INPUT_DEALS_H

#include "engine/deal.h"
#include "tools/input/source.h"

struct deal_reader {
    /* For deals that do not name their own. */
    const struct game *game;
    int64_t max_moves;

    /* Gets each deal as it is read. A label defaults to the file's name. */
    bool (*take)(void *context, const struct deal *deal, const char *label, struct error *error);
    void *context;

    int64_t count; /* of deals taken */
};

/* Reads a file, "-" for standard input, or the .in files of a folder. Refuses one with no deals. */
bool deals_read_path(struct deal_reader *reader, const char *path, struct error *error);

bool deals_read(struct deal_reader *reader, struct source *source, struct error *error);

/* Whether it is named like a contest's input. */
bool contest_is_input(const char *path);

/* The contest form alone. */
bool contest_read(struct deal_reader *reader, struct source *source, struct error *error);

static inline bool deal_reader_take(struct deal_reader *reader, const struct deal *deal,
                                    const char *label, struct error *error)
{
    reader->count++;
    return reader->take(reader->context, deal, label, error);
}

#endif
