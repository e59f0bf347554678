/* The ways in which a bot may speak. All but `lines` are Python, and go through an adapter. */
#ifndef DAEMON_BOTS_FORMS_PROTOCOL_H
#define DAEMON_BOTS_FORMS_PROTOCOL_H

enum bot_protocol { BOT_LINES, BOT_KAGGLE, BOT_RPSCONTEST };

/* By enum bot_protocol, and then NULL. */
extern const char *const bot_protocol_names[];

/* Returns the path in "kaggle:alice.py" and sets the protocol; other text is a path as it is. */
const char *bot_protocol_split(const char *text, enum bot_protocol *protocol);

#endif
