#include "engine/base/memory.h"
#include "engine/tournament/combinations.h"
#include "tests/support/fixture.h"

#include <string.h>

TEST(a_pattern_gives_its_combinations_in_order)
{
    static const char *const cases[][2] = {
        {"depth={1..3} decay={0.9,0.99}",
         "depth=1 decay=0.9|depth=1 decay=0.99|depth=2 decay=0.9|"
         "depth=2 decay=0.99|depth=3 decay=0.9|depth=3 decay=0.99|"},
        {"{1..-1}", "1|0|-1|"},
        {"{0..10..4}", "0|4|8|"},
        {"{10..0..-5}", "10|5|0|"},
        {"{-0.1..0.3..0.1}", "-0.1|0.0|0.1|0.2|0.3|"},
        {"{0..1..0.25}", "0.00|0.25|0.50|0.75|1.00|"},
        {"{ 0.9 , 1 .. 2 }", "0.9|1|2|"},
        {"{7..7}", "7|"},
        {"{,--fast} {../a,b c}", "../a|b c|--fast ../a|--fast b c|"},
        {"%s,'$x'", "%s,'$x'|"},
        {"", "|"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct combinations combinations;
        struct buffer all = {0};
        assert_true(combinations_expand(cases[i][0], &combinations, &(struct error){0}));
        for (size_t each = 0; each < combinations.count; each++)
            buffer_format(&all, "%s|", combinations.all[each]);
        assert_string_equal(all.bytes, cases[i][1]);
        buffer_destroy(&all);
        combinations_destroy(&combinations);
    }
}

TEST(a_slip_is_refused_with_its_cause)
{
    static const char *const cases[][2] = {
        {"{1..5", "each { needs a }"},
        {"1..5}", "each { needs a }"},
        {"{1,{2,3}}", "each { needs a }"},
        {"{1...5}", "is no range"},
        {"{a..e}", "is no range"},
        {"{1..}", "is no range"},
        {"{1..5..0}", "is no range"},
        {"{1..1e3}", "is no range"},
        {"{1..2..3..4}", "is no range"},
        {"{0.1..0.5}", "needs a step"},
        {"{1..3,2}", "'2' comes twice"},
        {"{1..999999999}", "more than 1000"},
        {"{1..40} {1..26}", "more than 1000"},
        {"\xff", "UTF-8"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct combinations combinations;
        struct error error;
        assert_false(combinations_expand(cases[i][0], &combinations, &error));
        assert_non_null(strstr(error.text, cases[i][1]));
        combinations_destroy(&combinations);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pattern_gives_its_combinations_in_order),
        cmocka_unit_test(a_slip_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests_name("combinations", tests, NULL, NULL);
}
