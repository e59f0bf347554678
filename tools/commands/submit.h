/* What the parts of `tourney submit` share. */
#ifndef TOOLS_COMMANDS_SUBMIT_H
#define TOOLS_COMMANDS_SUBMIT_H

#include "tools/hand_in.h"
#include "tools/league.h"

enum result { UNDECIDED, NEW_VERSION, UNCHANGED, REFUSED, LEFT_OUT };

struct entry {
    const char *operand; /* or a student's path */
    struct hand_in hand_in;
    enum result result;
    char *reason;
    char *start;                /* the file that it starts at, if that had to be chosen */
    enum bot_protocol detected; /* BOT_LINES if none was */
    struct version version;
};

struct submitting {
    struct invocation *call;
    struct batch batch;
    struct asker asker;
    bool talks;               /* in lines for people, as it goes; else in rows at the end */
    struct students students; /* with --lms */
    struct entry *entries, *end;
};

static inline void entry_refuse(struct entry *entry, const char *reason)
{
    entry->result = REFUSED;
    entry->reason = memory_copy_text(reason);
}

/* submit_entries.c: makes an entry for each path or, with --lms, each student, and refuses those
 * that are plainly wrong. */
bool submit_gather(struct submitting *submitting, enum bot_protocol protocol, struct error *error);

/* submit_outcome.c: a line on an entry that has its result; and, once all have, the warnings, any
 * wait, the rows and the exit status. */
void submit_tell_result(const struct submitting *submitting, const struct entry *entry);
bool submit_conclude(const struct submitting *submitting, struct error *error);

#endif
