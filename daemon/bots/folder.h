/* A folder of bots. A bot's name is its file's or folder's, and nothing outside the folder has one.
 */
#ifndef DAEMON_BOTS_FOLDER_H
#define DAEMON_BOTS_FOLDER_H

#include "daemon/bots/setup.h"

bool bot_folder_exists(const char *folder, struct error *error);

/* The name of a player's file or folder. For "kaggle:alice.py" that is alice.py, and it sets the
 * protocol, unless a file has the whole name. */
const char *bot_folder_entry(const char *folder, const char *player, enum bot_protocol *protocol);

/* Refuses a player that has no file or folder in it. */
bool bot_folder_check(const char *folder, const char *player, struct error *error);

/* Visits the folder's entries in order of name, but for hidden ones, caches and editors' backups.
 * `objection` says why one is no bot, or is NULL. Where the game has built-in players, none may
 * take their names. */
bool bot_folder_list(const char *folder, bool has_built_ins,
                     void (*visit)(void *context, const char *name, const char *objection),
                     void *context, struct error *error);

#endif
