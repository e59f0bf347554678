/* Joins beggar's rules to its vector kernel. */
#ifndef ENGINE_BEGGAR_H
#define ENGINE_BEGGAR_H

#include "engine/game.h"

void beggar_play_vector(struct series *series);

#endif
