/* A seat: one running program. It is sent lines, and asked for lines under its clocks. It knows no
 * game's rules, and never blocks: seats.h does the waiting. */
#ifndef DAEMON_BOTS_SEAT_H
#define DAEMON_BOTS_SEAT_H

#include "daemon/bots/forms/cache.h"
#include "daemon/bots/process/meter.h"
#include "engine/base/ending.h"

#include <limits.h>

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

    char unsent[PIPE_BUF];
    size_t unsent_size;
    bool is_backed_up; /* a line has been turned away */

    const char *asked_for; /* the game's word for the line that is awaited; else NULL */
    const char *line;      /* the answer, until the next is asked for */
    size_t line_size;

    enum match_ending fault; /* MATCH_PLAYED for none */
    struct buffer cause;
    struct buffer last_words; /* the end of its stderr at the fault, as one line */
    bool had_ended;           /* its output had, at the fault */
    bool has_run_out_of_time;
    bool lacked_newline; /* it was late, with part of a line written */
    bool has_quit;       /* its fault was to exit, with no error */
    bool has_left;       /* by itself, once its input had ended */
};

/* These fail only for the machine's faults. A bot that cannot be built or started has a fault of
 * its own, at once or when it is first asked. Give the launch its sandbox first, and set the
 * clock before it starts. */
bool seat_prepare(struct seat *seat, struct bot_cache *cache, const struct bot_source *source,
                  const atomic_bool *stop, struct error *error);
bool seat_start(struct seat *seat, struct error *error);

/* That it is played by, which its build may have detected. */
enum bot_protocol seat_protocol(const struct seat *seat);

/* Returns false if there is no room yet, so a program that does not read costs no memory. */
bool seat_send_line(struct seat *seat, const char *text);

/* Its clocks run until it has a line, or a fault. */
void seat_ask(struct seat *seat, const char *what);

/* For a seat that has been asked: takes its line, or gives it a fault, or sends what is unsent. */
void seat_listen(struct seat *seat);

/* Gives it a fault; the caller adds to `cause`. */
void seat_blame(struct seat *seat, enum match_ending fault);

void seat_end_input(struct seat *seat);

/* Once its process is gone. */
void seat_report(struct seat *seat, struct match_bot *report);

void seat_destroy(struct seat *seat);

#endif
