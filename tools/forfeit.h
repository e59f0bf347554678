/* Explaining a forfeit to the bot's author, or foreseeing one. */
#ifndef TOOLS_FORFEIT_H
#define TOOLS_FORFEIT_H

#include "daemon/bots/setup.h"
#include "engine/throws/match.h"

#include <stdio.h>

/* Prints, indented, what a hand-in that has forfeited wrote on stderr, and then advice. */
void forfeit_explain(const struct bot_match_setup *setup, const struct match *match, enum side side,
                     FILE *file);

/* Whether it is Python that never reads its input, as under any protocol but `lines`. */
bool forfeit_needs_adapter(const struct program *program);

/* A sentence, if it looks written for another protocol than `lines`; else NULL. */
const char *forfeit_advise_protocol(const struct program *program);

#endif
