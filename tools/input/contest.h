/* A contest file: the move limit, then A's cards and B's, each ending in 0. Lines do not matter,
 * except to say what is probably wrong. */
#ifndef TOOLS_INPUT_CONTEST_H
#define TOOLS_INPUT_CONTEST_H

#include "engine/base/words.h"
#include "tools/input/deal_reader.h"
#include "tools/input/source.h"

/* Whether it is named like a contest's input. */
bool contest_is_input(const char *path);

/* Whether the current line is one number, and a lone 0 comes after it: in a game with symbols, that
 * tells a contest file from whole decks. It reads on, so the source must be holding. */
bool contest_follows(struct source *source, struct error *error);

bool contest_read(struct deal_reader *reader, struct source *source, struct error *error);

/* Adds the paths of a folder's .in files, with 2.in before 10.in. Refuses a folder that has none.
 */
bool contest_list_inputs(const char *folder, struct words *paths, struct error *error);

#endif
