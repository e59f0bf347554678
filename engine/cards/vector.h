/* The operations that the vector kernels need, for AVX2 and for NEON. Arithmetic, logic and
 * comparison are the compiler's own, with a true comparison giving all ones.
 *
 * A vector is made of rows of 16 bytes: two with AVX2, and one with NEON. */
#ifndef ENGINE_CARDS_VECTOR_H
#define ENGINE_CARDS_VECTOR_H

#include "engine/cards/position.h"

#if defined(__x86_64__)
#include <immintrin.h>
enum { ROWS = 2 };
/* Marks a function that may use the instructions which kernel_best() looks for. */
#define VECTOR __attribute__((target("avx2,bmi,bmi2")))
#else
#include <arm_neon.h>
enum { ROWS = 1 };
#define VECTOR
#endif

enum { ROW = 16, VECTOR_BYTES = ROWS * ROW };

typedef uint8_t bytes __attribute__((vector_size(VECTOR_BYTES)));
typedef uint16_t shorts __attribute__((vector_size(VECTOR_BYTES)));
typedef uint64_t words __attribute__((vector_size(VECTOR_BYTES)));

#define VECTOR_OPERATION VECTOR static inline

/* The first VECTOR_BYTES cards, whose codes must be below 256. */
VECTOR_OPERATION bytes bytes_of_cards(const card *cards);

/* The top bit of each byte, that of byte 0 lowest. */
VECTOR_OPERATION unsigned bytes_top_bits(bytes from);

VECTOR_OPERATION bytes bytes_least(bytes a, bytes b);

/* table[index], for each index, which must be below ROW. */
VECTOR_OPERATION bytes bytes_look_up(const uint8_t table[ROW], bytes indexes);

/* Unlike << and >>, these are safe for any number of cells, though meaningless above 64. */
VECTOR_OPERATION words words_shift_up(words bits, words cells);
VECTOR_OPERATION words words_shift_down(words bits, words cells);

/* For numbers below 2^32. */
VECTOR_OPERATION words words_least(words a, words b);

/* In each row, the two words of that row of from[0], then of from[1]... They must be below 256. */
VECTOR_OPERATION shorts shorts_of_words(const words from[4]);

/* Fills row r with the byte from[r * stride]. */
VECTOR_OPERATION bytes rows_fill(const uint8_t *from, size_t stride);

/* Fills each row with its own byte at `cell`. */
VECTOR_OPERATION bytes rows_spread(bytes rows, uint8_t cell);

/* Moves each row up a cell, and puts first the last byte of that row of `filled`. */
VECTOR_OPERATION bytes rows_push(bytes rows, bytes filled);

/* Moves each row down, bringing in zeros. Each byte of that row of `cells` says how far. */
VECTOR_OPERATION bytes rows_drop(bytes rows, bytes cells);

/* For comparisons that are true at no more than one cell in a row: that cell plus 2, or else 0.
 * The answers for `a` and `b` are the first and second word of each row. */
VECTOR_OPERATION words rows_find(bytes a, bytes b);

VECTOR_OPERATION void rows_store(uint8_t *const to[ROWS], bytes rows);

#if defined(__x86_64__)
#include "engine/cards/vector_avx2.h"
#else
#include "engine/cards/vector_neon.h"
#endif

#endif
