/* What the fuzzers share. */
#ifndef TESTS_SUPPORT_FUZZ_H
#define TESTS_SUPPORT_FUZZ_H

#include "tools/input/source.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define require(condition) ((condition) ? (void)0 : abort())

/* The bytes as a file. */
static inline struct source fuzz_source(const uint8_t *data, size_t size)
{
    struct source source = {.file = fmemopen(NULL, size + 1, "w+"), .name = "input"};
    require(source.file && fwrite(data, 1, size, source.file) == size);
    rewind(source.file);
    return source;
}

/* A refusal must say where. */
static inline void require_blame(const struct error *error)
{
    require(error->kind == ERROR_REFUSED && strncmp(error->text, "input:", 6) == 0);
}

#endif
