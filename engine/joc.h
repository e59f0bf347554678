/* Joins joc's rules to its vector kernel. */
#ifndef ENGINE_JOC_H
#define ENGINE_JOC_H

#include "engine/game.h"

void joc_play_vector(struct series *series);

#endif
