/* Holds a vector kernel to the plain kernel, on seeded random deals. It does without cmocka, so
 * that a cross compiler needs no library to build it. */
#ifndef TESTS_ENGINE_CARDS_TRIAL_H
#define TESTS_ENGINE_CARDS_TRIAL_H

#include "engine/cards/kernel.h"

/* Fails if any game differs, loses a card, or fitted the kernel and yet went to the plain kernel.
 */
bool trial_run(const struct game *game, enum kernel kernel, struct error *error);

#endif
