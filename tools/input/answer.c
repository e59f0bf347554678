#include "tools/input/answer.h"

#include <string.h>

enum { QUOTED = 40 };

void answer_judge(struct source *answer, const char *expected, struct judgement *judgement)
{
    *judgement = (struct judgement){.verdict = ANSWER_CORRECT};
    struct error *fault = &judgement->fault;
    struct word_reader given = {.source = answer};
    long token = 0;
    int size = 0;
    bool has_more;
    do {
        token++;
        expected += size;
        expected += strspn(expected, " \n");
        size = (int)strcspn(expected, " \n");
        has_more = word_reader_next(&given, "", fault);
    } while (has_more && (size_t)size == given.size && !memcmp(expected, given.word, given.size));

    if (answer->failed)
        judgement->verdict = ANSWER_UNREADABLE;
    if (answer->failed || (!has_more && !size))
        return;
    judgement->verdict = ANSWER_WRONG;
    judgement->line = MAXIMUM(answer->number, 1);
    if (has_more)
        error_set(fault, ERROR_FAILED, "token %ld is '%.*s'", token,
                  (int)MINIMUM(given.size, QUOTED), given.word);
    else
        error_set(fault, ERROR_FAILED, "the file ends before token %ld", token);
    if (size)
        error_append(fault, "; expected '%.*s'", size, expected);
    else
        error_append(fault, "; expected the end of the file");
}
