/* Finding the answers to a contest's tests in a folder, as a pupil hands it in. */
#ifndef TOOLS_INPUT_ANSWER_FOLDER_H
#define TOOLS_INPUT_ANSWER_FOLDER_H

#include "engine/base/words.h"

/* The answer to the test NAME is NAME.out, NAME.ans or NAME.ok, in any letter case, at any depth
 * and perhaps with .txt added. Litter and links are passed over.
 *
 * Returns a list of paths for each of `tests`: none, one, or those that are equally near the top.
 * The caller destroys each and frees the array. Warns of what may explain a poor result. */
struct words *answer_folder_search(const char *folder, const struct words *tests);

/* ".out", ".ans" or ".ok" if the file is named as an answer to the test, and otherwise NULL. */
const char *answer_folder_extension(const char *test, const char *path);

#endif
