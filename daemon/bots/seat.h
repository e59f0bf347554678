/* A seat: one running program. It is sent lines, and asked for lines under its clocks. It knows no
 * game's rules, and never blocks: seats.h does the waiting. */
#ifndef DAEMON_BOTS_SEAT_H
#define DAEMON_BOTS_SEAT_H

#include "daemon/bots/forms/cache.h"
#include "daemon/bots/process/meter.h"
#include "engine/base/match.h"

enum { SEAT_MOST_UNREAD = 4 << 20 };

/* Zero-initialise one. One that is never prepared stays empty, and may be sent lines. */
struct seat {
    struct bot_cache *cache;
    const struct bot_source *source;
    const struct build *build;
    const struct tool *interpreter;
    bool has_spoiled_build;
    struct launch launch;
    struct process process;
    struct bot_clock clock;
    struct meter meter;

    struct buffer input; /* of which the first `sent` bytes have gone */
    size_t sent;
    bool is_prompted; /* it has been sent a line since its last move */

    /* Its moves may be timed from its last input or move, before anyone asks for them. The clock is
     * then noted whenever output comes, since it is not yet known which line will end the move. */
    bool is_timed_unasked;
    bool is_being_timed; /* unasked, at this moment */
    struct arrival {
        uint64_t bytes_read;
        struct stopwatch move;
    } * arrivals;
    size_t arrival_count, arrival_room;

    bool is_asked, asks_last;
    const char *asked_for; /* the game's word for that line */
    const char *line;      /* the answer, until the next is asked for */
    size_t line_size;
    bool was_read_late; /* in this move, its output has had one more chance */
    int64_t moves;      /* that it has made in time */

    /* The start of all that it was sent and answered, if a match in doubt would be begun again. */
    struct buffer conduct;

    enum match_ending fault; /* MATCH_PLAYED for none */
    struct buffer cause;
    struct buffer last_words; /* the end of its stderr at the fault, as one line */
    bool had_ended;           /* its output had, at the fault */
    bool has_run_out_of_time;
    bool is_silent;       /* it was late, and its line had not come */
    bool lacked_newline;  /* it was late, with part of a line written */
    bool has_quit;        /* its fault was to exit, with no error */
    bool has_spare_lines; /* at the end, that no input had called for */
    bool has_left;        /* by itself, once its input had ended */
};

/* These fail only for the machine's faults. A bot that cannot be built or started has a fault of
 * its own, at once or when it is first asked. Give the launch its sandbox first, and set the
 * clock before it starts. */
bool seat_prepare(struct seat *seat, struct bot_cache *cache, const struct bot_source *source,
                  const atomic_bool *stop, struct error *error);
bool seat_start(struct seat *seat, struct error *error);

/* Times its next move from now, though nobody has asked for it. Once this has been called, each
 * line that it is sent, and each move, does the same. */
void seat_restart_clock(struct seat *seat);

/* That it is played by, which its build may have detected. */
enum bot_protocol seat_protocol(const struct seat *seat);

/* Returns false if it has left SEAT_MOST_UNREAD bytes unread. */
bool seat_send_line(struct seat *seat, const char *text, size_t size);

/* Its clocks run until it has a line, or a fault. A move may have any number of lines; the
 * clocks are made exact only for one that is known to be its last. */
void seat_ask(struct seat *seat, const char *what, bool is_last);

/* Once it has given the last line of a move. That may yet turn out to have been late. */
void seat_end_move(struct seat *seat);

/* Takes its line or gives it a fault, if it has been asked; and keeps its clock. */
void seat_listen(struct seat *seat);

/* Before a wait: sends what is unsent, and says to its process what to wait for. */
void seat_get_ready(struct seat *seat);

static inline bool seat_clock_runs(const struct seat *seat)
{
    return seat->is_asked || seat->is_being_timed;
}

/* For one that was late, and has ended since: whether it printed a line once its input was over. */
bool seat_has_spoken_since(struct seat *seat);

/* Gives it a fault; the caller adds to `cause`. */
void seat_blame(struct seat *seat, enum match_ending fault);

void seat_end_input(struct seat *seat);

/* Once its process is gone. */
void seat_report(struct seat *seat, struct match_bot *report);

void seat_destroy(struct seat *seat);

#endif
