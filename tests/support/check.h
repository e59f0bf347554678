/* cmocka, with the headers that it needs first, and a few more assertions. */
#ifndef TESTS_SUPPORT_CHECK_H
#define TESTS_SUPPORT_CHECK_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(__attribute__((unused)) void **state)

/* abort() is never reached; it tells analysers that a failed test goes no further. */
#define check(condition, ...)                                                                      \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            print_error(__VA_ARGS__);                                                              \
            fail();                                                                                \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

#define assert_near(value, expected, tolerance)                                                    \
    check(fabs((value) - (expected)) <= (tolerance), "%s is %f\n", #value, (double)(value))

#define assert_contains(text, part) check(strstr(text, part), "'%s' lacks '%s'\n", text, part)

/* For a call that fills the struct error named `error`. */
#define assert_succeeds(call) check(call, "%s\n", error.text)

#define assert_refused(call, part)                                                                 \
    do {                                                                                           \
        check(!(call), "it was not refused with '%s'\n", part);                                    \
        assert_contains(error.text, part);                                                         \
        assert_int_equal(error.kind, ERROR_REFUSED);                                               \
    } while (0)

#endif
