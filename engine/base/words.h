/* A growing list of texts, as for a command line. */
#ifndef ENGINE_BASE_WORDS_H
#define ENGINE_BASE_WORDS_H

#include <stddef.h>

/* Zero-initialise one to start. It owns its items, and a NULL follows the last. */
struct words {
    char **items;
    size_t count;
};

void words_add(struct words *words, const char *text);
__attribute__((format(printf, 2, 3))) void words_format(struct words *words, const char *format,
                                                        ...);

/* Adds each of a list that ends with NULL. The list itself may be NULL. */
void words_add_all(struct words *words, char *const *list);

/* Adds what lies between the spaces of `text`, which may be NULL. */
void words_split(struct words *words, const char *text);

void words_destroy(struct words *words);

#endif
