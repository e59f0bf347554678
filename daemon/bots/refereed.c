/* A game of one's own: passes lines between the referee's seat and the bots'
 * (docs/reference/referees.md). */
#include "daemon/bots/rules.h"
#include "engine/base/stop.h"
#include "engine/referee/dialogue.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

static_assert(SEAT_MOST_UNREAD == 4 << 20, "as a message below says");
static_assert((int)DIALOGUE_LONGEST_LINE < PROCESS_LINE_SIZE, "a line that is cut is too long");

enum { MOST_CONDUCT = 4 << 20 };

struct relay {
    struct seats *seats;
    struct dialogue dialogue;
    bool referee_is_in_mid_game; /* and so would only complain that its input had ended */
};

static struct piece line_of(const struct seat *seat)
{
    return (struct piece){seat->line, seat->line_size};
}

static void note_conduct(struct seat *bot, struct piece line)
{
    if (bot->conduct.size < MOST_CONDUCT) {
        buffer_add(&bot->conduct, line.bytes, line.size);
        buffer_add(&bot->conduct, "\n", 1);
    }
}

/* These return whether the match goes on. */

static bool await_line(struct relay *relay, struct seat *seat, const char *what, bool is_last)
{
    seat_ask(seat, what, is_last);
    while (seats_wait(relay->seats))
        continue;
    return !seat->fault && !stop_requested(relay->seats->stop);
}

static bool blame(struct seat *seat, const char *cause)
{
    if (!seat->fault) {
        seat_blame(seat, MATCH_ILLEGAL);
        buffer_add_text(&seat->cause, cause);
    }
    return false;
}

static bool carry_out(struct relay *relay, struct step step)
{
    struct seat *seat = &relay->seats->of[step.seat];
    if (step.kind == STEP_FAULT)
        return blame(seat, relay->dialogue.complaint.bytes);
    if (step.kind == STEP_SEND && !seat_send_line(seat, step.line.bytes, step.line.size))
        return blame(seat, "left 4 MB of its input unread");
    return step.kind != STEP_END;
}

static bool pass_move(struct relay *relay, enum side side, int64_t lines)
{
    struct seat *bot = &relay->seats->of[side];
    seat_end_move(&relay->seats->of[SEAT_REFEREE]);
    for (int64_t line = 0; line < lines; line++) {
        if (!await_line(relay, bot, lines == 1 ? "move" : "whole move", line + 1 == lines)) {
            if (line > 0)
                buffer_format(&bot->cause, ", after %" PRId64 " of the %" PRId64 " lines asked for",
                              line, lines);
            return false;
        }
        if (!carry_out(relay, dialogue_hear_bot(&relay->dialogue, side, line_of(bot))))
            return false;
        note_conduct(bot, line_of(bot));
    }
    seat_end_move(bot);
    return !bot->fault;
}

/* A bot that did not build fails only when it is asked, so the referee can have given scores. */
static bool follow_referee(struct relay *relay)
{
    relay->referee_is_in_mid_game = false;
    struct seat *referee = &relay->seats->of[SEAT_REFEREE];
    if (!await_line(relay, referee, "###Output or ###End", false))
        return false;
    struct step step = dialogue_hear_referee(&relay->dialogue, line_of(referee));
    struct seat *named = &relay->seats->of[step.seat];
    bool is_ruling = step.kind == STEP_FAULT && named != referee;
    relay->referee_is_in_mid_game = step.kind != STEP_END && !is_ruling;
    if (step.kind == STEP_SEND)
        note_conduct(named, step.line);
    if (is_ruling && named->moves > 0) /* it is the last move that was wrong */
        named->moves--;
    return step.kind == STEP_ASK ? pass_move(relay, (enum side)step.seat, step.lines)
                                 : carry_out(relay, step);
}

static void start_referee(struct seat *referee, const struct bot_match_setup *setup)
{
    struct buffer lines = {0};
    if (setup->referee->reads_seed)
        buffer_format(&lines, "###Seed %" PRId64 "\n", setup->referee_seed);
    buffer_add_text(&lines, "###Start 2");
    seat_send_line(referee, lines.bytes, lines.size);
    buffer_destroy(&lines);
}

/* What a late referee did once its input had ended often shows why it was late. */
static void explain_referee(struct seat *referee, const struct dialogue *dialogue)
{
    struct buffer *cause = &referee->cause;
    if (referee->has_quit)
        buffer_add_text(cause, ", with no ###End");
    else if (referee->fault == MATCH_TIMEOUT && seat_has_spoken_since(referee))
        buffer_add_text(cause, "; its output came once its input had ended, so it may not flush"
                               " before it reads, or may read more lines than it has asked for");
    else if (referee->fault == MATCH_TIMEOUT && referee->has_left)
        buffer_add_text(cause, "; it ended with its input, so it may read a line that it has not"
                               " asked for, or not flush its ###Output");
    if (!dialogue->last_line.bytes)
        return;
    buffer_format(cause, "; %s spoke last, with ", side_name(dialogue->last_speaker));
    piece_quote((struct piece){dialogue->last_line.bytes, dialogue->last_line.size}, cause);
}

static bool may_await_input(const struct seat *bot)
{
    return bot->fault == MATCH_TIMEOUT && !bot->is_prompted && !bot->lacked_newline;
}

/* Each try starts afresh. A bot could not go on from moves that it had not made itself. */
static void play(struct seats *seats, const struct bot_match_setup *setup,
                 const struct buffer *standing, struct match *match)
{
    (void)standing;
    struct relay relay = {.seats = seats,
                          .dialogue = {.match = match,
                                       .needs_score = setup->needs_score,
                                       .transcript.cap = (size_t)setup->keep_transcript}};
    struct seat *a = &seats->of[SIDE_A], *b = &seats->of[SIDE_B],
                *referee = &seats->of[SEAT_REFEREE];
    start_referee(referee, setup);
    seat_restart_clock(a);
    seat_restart_clock(b);
    seats_begin(seats, setup->cache);
    while (follow_referee(&relay))
        continue;
    if (relay.referee_is_in_mid_game && !referee->process.output_ended)
        process_kill(&referee->process);
    seats_end(seats, may_await_input(a) || may_await_input(b) || referee->fault == MATCH_TIMEOUT);

    if (a->fault == MATCH_TIMEOUT || b->fault == MATCH_TIMEOUT || referee->fault)
        explain_referee(referee, &relay.dialogue);
    dialogue_finish(&relay.dialogue);
}

/* A bot that had been sent nothing, and that ended with its input, was only waiting for that. */
static void explain_timeout(struct seat seats[SEATS], enum side side)
{
    struct seat *bot = &seats[side], *referee = &seats[SEAT_REFEREE];
    if (may_await_input(bot) && bot->has_left) {
        struct buffer rest = referee->cause;
        referee->cause = (struct buffer){0};
        seat_blame(referee, MATCH_ILLEGAL);
        buffer_format(&referee->cause,
                      "waited for seat %d (%s), which had been sent nothing since %s; print"
                      " '###Input %d' and a line before '###Output %d'%s",
                      side, side_name(side), bot->moves ? "its last move" : "the start", side, side,
                      buffer_text(&rest));
        buffer_destroy(&rest);
        bot->fault = MATCH_PLAYED;
    } else if (seat_has_spoken_since(bot) && !bot->lacked_newline) {
        buffer_add_text(&bot->cause, "; its output came later, so it is slow, or does not flush");
    } else if (bot->has_left && !bot->lacked_newline) {
        buffer_add_text(&bot->cause, "; it ended with its input, so it may read more lines than it"
                                     " is sent, or print fewer than are asked for");
    }
}

static void conclude(struct seat seats[SEATS], const struct bot_match_setup *setup,
                     struct match *match)
{
    (void)setup;
    for (enum side side = SIDE_A; side <= SIDE_B; side++)
        if (seats[side].fault == MATCH_TIMEOUT && seats[side].is_silent &&
            !bot_clock_match_is_late(&seats[side].clock))
            explain_timeout(seats, side);
    if (seats[SIDE_A].fault || seats[SIDE_B].fault) /* a bot that did not build loses anyway */
        seats[SEAT_REFEREE].fault = MATCH_PLAYED;
    if (seats[SEAT_REFEREE].fault) {
        match->is_scored = false;
        memset(match->score, 0, sizeof match->score);
        match_forget_stats(match);
    }
}

const struct rules refereed_rules = {play, conclude};
