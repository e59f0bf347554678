/* Whatever a referee and its bots print, the dialogue ends soundly, and a referee is never passed a
 * line that it could take for two, or for a command. The first byte sets the transcript's cap. */
#include "engine/base/limits.h"
#include "engine/base/text.h"
#include "engine/referee/dialogue.h"
#include "tests/support/fuzz.h"

enum { LONGEST_NOTE = 64 };

static bool take_line(struct piece *rest, struct piece *line)
{
    const char *end = memchr(rest->bytes, '\n', rest->size);
    if (!end)
        return false;
    *line = (struct piece){rest->bytes, (size_t)(end - rest->bytes)};
    *rest = (struct piece){end + 1, rest->size - line->size - 1};
    return true;
}

static struct step converse(struct dialogue *dialogue, struct piece rest)
{
    struct step step = {0}, asked = {0};
    for (struct piece line; step.kind < STEP_END && take_line(&rest, &line);) {
        if (asked.lines == 0) {
            asked = step = dialogue_hear_referee(dialogue, line);
            require(step.kind == STEP_ASK ? step.lines > 0 : step.lines == 0);
            require(step.seat <= SIDE_B || step.kind == STEP_FAULT);
            continue;
        }
        asked.lines--;
        step = dialogue_hear_bot(dialogue, (enum side)asked.seat, line);
        require(step.seat == (step.kind == STEP_SEND ? SEAT_REFEREE : asked.seat));
        if (step.kind == STEP_SEND)
            require(text_is_utf8(step.line.bytes, step.line.size) && !piece_is_command(step.line) &&
                    !memchr(step.line.bytes, '\r', step.line.size));
    }
    return step;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    struct match match = {0};
    size_t cap = 4 * (size_t)*data;
    struct dialogue dialogue = {.match = &match, .transcript.cap = cap};
    struct step last = converse(&dialogue, (struct piece){(const char *)data + 1, size - 1});
    require((last.kind == STEP_FAULT) == (dialogue.complaint.size > 0));
    require(text_is_utf8(buffer_text(&dialogue.complaint), dialogue.complaint.size));
    dialogue_finish(&dialogue);
    require(transcript_is_sound(&match.log) && match.log.size <= cap + LONGEST_NOTE);
    require(llabs(match.score[SIDE_A]) <= (int64_t)LIMIT_SCORE * SCORE_UNIT);
    match_destroy(&match);
    return 0;
}
