/* People's names and ids, which a roster and a course site may each write in their own way. */
#ifndef TOOLS_ROSTER_NAMES_H
#define TOOLS_ROSTER_NAMES_H

#include "engine/base/error.h"

/* These two give NULL for no text, and the caller frees any other. The first composes accents, and
 * leaves one space between words. The second leaves only the words, with no case or accents. */
char *names_tidy(const char *text);
char *names_fold(const char *text);

/* Whether both are there, and equal. */
bool names_are_same(const char *one, const char *other);

/* Of folded names: whether they are the same but for spaces, and for which end the surname is at.
 */
bool names_are_alike(const char *one, const char *other);

/* Of folded names. The second may be run together, as Canvas's are. */
bool names_share_word(const char *name, const char *other);

/* Whether both are ids, and the same but for the leading zeros that a spreadsheet drops. */
bool names_are_one_id(const char *one, const char *other);

/* Refuses what cannot be the name of a player who hands in files. */
bool names_check_player(const char *player, bool is_refereed, struct error *error);

#endif
