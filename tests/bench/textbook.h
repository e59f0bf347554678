/* The loops that speed is measured against, as a programming textbook would give them: one thread,
 * ring buffers, 52-card shuffles, nothing stored. Each returns the number of moves it played. */
#ifndef TESTS_BENCH_TEXTBOOK_H
#define TESTS_BENCH_TEXTBOOK_H

#include <stdint.h>

int64_t textbook_joc(int64_t games);
int64_t textbook_beggar(int64_t games);

#endif
