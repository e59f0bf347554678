/* How calls fail: they return false and fill the caller's struct error. Each layer on the way up
 * may put its own context in front of the message. */
#ifndef ENGINE_BASE_ERROR_H
#define ENGINE_BASE_ERROR_H

#include <stdbool.h>

enum error_kind {
    ERROR_FAILED,  /* the request was sound, but could not be carried out */
    ERROR_REFUSED, /* the request or its input is wrong */
    ERROR_DAMAGED, /* what is stored is at fault; trying again will not help */
    ERROR_FULL,    /* the disk is full */
    ERROR_BUSY,    /* trying again may do, as when someone else holds the database */
};

struct error {
    enum error_kind kind;
    char text[1024];
};

__attribute__((format(printf, 3, 4))) void error_set(struct error *error, enum error_kind kind,
                                                     const char *format, ...);

/* Puts "CONTEXT: " before the message. */
__attribute__((format(printf, 2, 3))) void error_prefix(struct error *error, const char *format,
                                                        ...);

__attribute__((format(printf, 2, 3))) void error_append(struct error *error, const char *format,
                                                        ...);

/* Whether the same request would only fail again. */
static inline bool error_is_lasting(const struct error *error)
{
    return error->kind == ERROR_REFUSED || error->kind == ERROR_DAMAGED;
}

static inline int error_exit_status(const struct error *error)
{
    return error->kind == ERROR_REFUSED ? 2 : 1;
}

/* For `return error_refuse(...)`. Macros, so that analysers see the value. */
#define error_fail(error, ...) (error_set(error, ERROR_FAILED, __VA_ARGS__), false)
#define error_refuse(error, ...) (error_set(error, ERROR_REFUSED, __VA_ARGS__), false)
#define error_within(error, ...) (error_prefix(error, __VA_ARGS__), false)

#endif
