#include "engine/referee/dialogue.h"

#include "engine/base/number.h"
#include "engine/base/text.h"

#include <math.h>
#include <string.h>

enum { REMEMBERED_BYTES = 100, LONGEST_REASON = 1000 };

static struct step fault(struct dialogue *dialogue, int seat, const char *complaint)
{
    buffer_add_text(&dialogue->complaint, complaint);
    return (struct step){.kind = STEP_FAULT, .seat = seat};
}

/* "printed more than LIMIT WHAT". */
static struct step excess(struct dialogue *dialogue, int seat, int64_t limit, const char *what)
{
    buffer_format(&dialogue->complaint, "printed more than %s ", number_grouped(limit).text);
    return fault(dialogue, seat, what);
}

/* What holds for every line, whoever printed it. It may have a Windows line ending. */
static struct step admit(struct dialogue *dialogue, int seat, struct piece *line)
{
    size_t *printed = dialogue->printed;
    printed[seat] += line->size + 1;
    int64_t longest = seat == SEAT_REFEREE ? DIALOGUE_LONGEST_LINE : DIALOGUE_LONGEST_BOT_LINE;
    if ((int64_t)line->size > longest)
        return excess(dialogue, seat, longest, "bytes in one line");
    line->size -= line->size > 0 && line->bytes[line->size - 1] == '\r';
    if (printed[SIDE_A] + printed[SIDE_B] + printed[SEAT_REFEREE] <= DIALOGUE_LONGEST_MATCH)
        return (struct step){.kind = STEP_NOTHING};

    int most = printed[SIDE_A] > printed[SIDE_B] ? SIDE_A : SIDE_B;
    buffer_format(&dialogue->complaint, "printed the largest part of a match that passed %d MB",
                  DIALOGUE_LONGEST_MATCH >> 20);
    return fault(dialogue, printed[most] > printed[SEAT_REFEREE] ? most : SEAT_REFEREE, "");
}

static void record(struct dialogue *dialogue, enum entry_kind kind, enum side side,
                   struct piece text)
{
    transcript_begin_entry(&dialogue->transcript, kind, side);
    transcript_add(&dialogue->transcript, text.bytes, text.size);
}

static struct step hear_input(struct dialogue *dialogue, struct piece line)
{
    enum side side = dialogue->listener;
    dialogue->sides[side].input_size += line.size + 1;
    if (dialogue->sides[side].input_size > DIALOGUE_LONGEST_TURN)
        return excess(dialogue, SEAT_REFEREE, DIALOGUE_LONGEST_TURN,
                      "bytes of input for one turn of a bot");
    record(dialogue, ENTRY_INPUT, side, line);
    return (struct step){.kind = STEP_SEND, .seat = (int)side, .line = line};
}

static struct step hear_frame(struct dialogue *dialogue, struct piece line)
{
    transcript_add(&dialogue->transcript, "\n", dialogue->frame_size > 0);
    dialogue->frame_size += line.size + 1;
    if (dialogue->frame_size > DIALOGUE_LARGEST_FRAME)
        return excess(dialogue, SEAT_REFEREE, DIALOGUE_LARGEST_FRAME, "bytes in one frame");
    transcript_add(&dialogue->transcript, line.bytes, line.size);
    return (struct step){.kind = STEP_NOTHING};
}

static struct step begin_turn(struct dialogue *dialogue, enum side side, int64_t lines)
{
    dialogue->sides[side].turns++;
    dialogue->sides[side].input_size = dialogue->sides[side].answer_size = 0;
    if (dialogue->sides[SIDE_A].turns + dialogue->sides[SIDE_B].turns > DIALOGUE_MOST_TURNS)
        return excess(dialogue, SEAT_REFEREE, DIALOGUE_MOST_TURNS,
                      "###Output lines, and no ###End");
    return (struct step){
        .kind = lines ? STEP_ASK : STEP_NOTHING, .seat = (int)side, .lines = lines};
}

static struct step end(struct dialogue *dialogue, enum side winner)
{
    if (dialogue->needs_score && !dialogue->match->is_scored)
        return fault(dialogue, SEAT_REFEREE,
                     "printed no ###Score before ###End, and this batch ranks by score");
    dialogue->match->winner = winner;
    return (struct step){.kind = STEP_END};
}

static struct step rule_illegal(struct dialogue *dialogue, enum side side, struct piece reason)
{
    buffer_add_text(&dialogue->complaint, reason.size ? "broke the rules: " : "broke the rules");
    text_add_printable(&dialogue->complaint, reason.bytes, MINIMUM(reason.size, LONGEST_REASON));
    return fault(dialogue, (int)side, reason.size > LONGEST_REASON ? "..." : "");
}

static struct step set_stat(struct dialogue *dialogue, struct piece name, double value)
{
    struct buffer text = {0};
    text_add_printable(&text, name.bytes, name.size);
    match_set_stat(dialogue->match, buffer_text(&text), value);
    buffer_destroy(&text);
    return dialogue->match->stat_count > DIALOGUE_MOST_STATS
               ? excess(dialogue, SEAT_REFEREE, DIALOGUE_MOST_STATS, "names in ###Stat lines")
               : (struct step){.kind = STEP_NOTHING};
}

static struct step obey(struct dialogue *dialogue, const struct referee_command *command)
{
    dialogue->block = BLOCK_NONE;
    switch (command->kind) {
    case COMMAND_OUTPUT:
        return begin_turn(dialogue, command->side, command->lines);
    case COMMAND_END:
        return end(dialogue, command->side);
    case COMMAND_ILLEGAL:
        return rule_illegal(dialogue, command->side, command->text);
    case COMMAND_STAT:
        return set_stat(dialogue, command->text, command->numbers[0]);
    case COMMAND_INPUT:
        dialogue->block = BLOCK_INPUT;
        dialogue->listener = command->side;
        break;
    case COMMAND_FRAME:
        dialogue->block = BLOCK_FRAME;
        dialogue->frame_size = 0;
        transcript_begin_entry(&dialogue->transcript, ENTRY_FRAME, SIDE_NONE);
        break;
    case COMMAND_ERROR:
        record(dialogue, ENTRY_REMARK, command->side, command->text);
        break;
    case COMMAND_SCORE:
        dialogue->match->is_scored = true;
        for (enum side side = SIDE_A; side <= SIDE_B; side++)
            dialogue->match->score[side] = llround(command->numbers[side] * SCORE_UNIT);
        break;
    }
    return (struct step){.kind = STEP_NOTHING};
}

struct step dialogue_hear_referee(struct dialogue *dialogue, struct piece line)
{
    struct step step = admit(dialogue, SEAT_REFEREE, &line);
    if (step.kind == STEP_FAULT || (dialogue->block == BLOCK_NONE && line.size == 0))
        return step;
    if (dialogue->block != BLOCK_NONE && !piece_is_command(line))
        return dialogue->block == BLOCK_INPUT ? hear_input(dialogue, line)
                                              : hear_frame(dialogue, line);
    struct referee_command command;
    return command_read(line, &command, &dialogue->complaint) ? obey(dialogue, &command)
                                                              : fault(dialogue, SEAT_REFEREE, "");
}

/* Python and Java end a line at other characters than a newline, so a bot could answer for its
 * opponent too. And what is not UTF-8 would crash many a referee. */
static bool is_one_line_of_text(struct piece line)
{
    for (size_t at = 0, size; at < line.size; at += size) {
        const char *character = line.bytes + at;
        size = text_character_size(character, line.size - at);
        if (size == 0 || (*character != '\t' && text_is_control(character)) ||
            (size == 3 &&
             (memcmp(character, "\u2028", 3) == 0 || memcmp(character, "\u2029", 3) == 0)))
            return false;
    }
    return true;
}

/* A referee may strip any kind of space from a move before it passes that on. */
static bool could_be_command(struct piece line)
{
    for (; line.size > 0 && ((unsigned char)*line.bytes <= ' ' || *line.bytes & 0x80); line.size--)
        line.bytes++;
    return piece_is_command(line);
}

struct step dialogue_hear_bot(struct dialogue *dialogue, enum side side, struct piece line)
{
    struct step step = admit(dialogue, (int)side, &line);
    if (step.kind == STEP_FAULT)
        return step;
    dialogue->sides[side].answer_size += line.size + 1;
    if (dialogue->sides[side].answer_size > DIALOGUE_LONGEST_TURN)
        return excess(dialogue, (int)side, DIALOGUE_LONGEST_TURN, "bytes in one turn");

    record(dialogue, ENTRY_OUTPUT, side, line);
    dialogue->last_speaker = side;
    dialogue->last_line.size = 0;
    buffer_add(&dialogue->last_line, line.bytes, MINIMUM(line.size, REMEMBERED_BYTES));

    const char *objection = !is_one_line_of_text(line) ? ", which is not one line of UTF-8 text"
                            : could_be_command(line)   ? ", and only a referee may begin with ###"
                                                       : NULL;
    if (!objection)
        return (struct step){.kind = STEP_SEND, .seat = SEAT_REFEREE, .line = line};
    buffer_add_text(&dialogue->complaint, "printed ");
    piece_quote(line, &dialogue->complaint);
    return fault(dialogue, (int)side, objection);
}

void dialogue_finish(struct dialogue *dialogue)
{
    dialogue->match->log = transcript_finish(&dialogue->transcript);
    buffer_destroy(&dialogue->complaint);
    buffer_destroy(&dialogue->last_line);
}

bool dialogue_result_is_sound(const struct match *match)
{
    bool is_void = match->ending == MATCH_VOID;
    for (enum side side = SIDE_A; match->bots && side <= SIDE_B; side++)
        if ((match->bots[side].cause != NULL) != match_forfeited_by(match, side) ||
            (match->score[side] != 0 && !match->is_scored))
            return false;
    return match->bots && is_void == (match->bots[SEAT_REFEREE].cause != NULL) &&
           (match->ending != MATCH_PLAYED) == (match->detail != NULL) &&
           !(is_void && (match->is_scored || match->winner != SIDE_NONE)) &&
           match->score[SIDE_NONE] == 0 && transcript_is_sound(&match->log);
}
