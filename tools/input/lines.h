/* Files of lines (docs/reference/deal-files.md):
 *
 *     line = [CAPTION:] [deal]
 *     deal = HAND/HAND  or  HAND | HAND  or  1: HAND 2: HAND  or  DECK
 *
 * Marked hands may have a line each. Only a game with symbols has whole decks. A caption labels the
 * deal after it; alone on its line, it labels those below that have none. */
#ifndef TOOLS_INPUT_LINES_H
#define TOOLS_INPUT_LINES_H

#include "tools/input/deal_reader.h"
#include "tools/input/source.h"

/* What follows the line's caption: all of it, if it has none. */
char *lines_skip_caption(const char *line);

bool lines_read(struct deal_reader *reader, struct source *source, struct error *error);

#endif
