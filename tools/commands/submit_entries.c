/* What `tourney submit` was given, and for which players. */
#include "engine/base/text.h"
#include "tools/commands/submit.h"
#include "tools/roster/accounts.h"

#include <stdlib.h>

static void make_entries(struct submitting *submitting, size_t count)
{
    submitting->entries = memory_zeroed(count, sizeof *submitting->entries);
    submitting->end = submitting->entries + count;
    for (struct entry *entry = submitting->entries; entry < submitting->end; entry++)
        entry->hand_in.is_refereed = submitting->batch.is_refereed;
}

/* One student's part of a download is a bot like any other. The whole is not. */
static void mind_downloads(const struct submitting *submitting)
{
    bool has_hinted = false;
    for (struct entry *entry = submitting->entries; entry < submitting->end; entry++) {
        struct students students = {0};
        if (!download_recognise(entry->hand_in.path, &students.site))
            continue;
        if (!has_hinted)
            message(
                "%s looks like a course site's download; with --lms %s, each student in it is a player",
                entry->operand, course_site_names[students.site]);
        has_hinted = true;
        download_list(&students, entry->hand_in.path);
        int named = 0;
        for (const struct student *student = students.all; student < students.end; student++)
            named += !student->refusal;
        if (named > 1 && !entry->result)
            entry_refuse(entry, "it holds the hand-ins of several students");
        students_destroy(&students);
    }
}

static void gather_paths(struct submitting *submitting, enum bot_protocol protocol)
{
    const struct invocation *call = submitting->call;
    make_entries(submitting, (size_t)call->options.operand_count - 1);
    for (struct entry *entry = submitting->entries; entry < submitting->end; entry++) {
        struct hand_in *hand_in = &entry->hand_in;
        struct error error;
        entry->operand = command_operand(call, (int)(entry - submitting->entries) + 1);
        bool is_bot =
            hand_in_open(hand_in, entry->operand, command_option(call, OPT_AS), protocol, &error);
        char *given = hand_in->player;
        hand_in->player =
            is_bot ? versions_spell_player(call->db, submitting->batch.id, given) : NULL;
        free(given);
        if (!is_bot)
            entry_refuse(entry, error.text);
        if (hand_in->is_litter)
            entry->result = LEFT_OUT;
    }
    if (!command_option(call, OPT_AS))
        mind_downloads(submitting);
}

static bool gather_students(struct submitting *submitting, enum bot_protocol protocol,
                            struct error *error)
{
    const struct invocation *call = submitting->call;
    struct students *students = &submitting->students;
    const char *player = command_option(call, OPT_AS);
    int site;
    if (!text_choose(command_option(call, OPT_LMS), course_site_names, "course site", &site, error))
        return false;
    students->site = (enum course_site)site;
    for (int i = 1; i < call->options.operand_count; i++)
        download_list(students, command_operand(call, i));
    size_t count = (size_t)(students->end - students->all);
    if (player && count > 1)
        return error_refuse(error,
                            "--as names one player, so it takes one student's path, such as '%s'",
                            students->all->path);
    if (!accounts_match(call->db, &submitting->batch, students, player, error))
        return false;
    make_entries(submitting, count);
    for (size_t i = 0; i < count; i++) {
        struct entry *entry = &submitting->entries[i];
        struct error reason;
        entry->operand = students->all[i].path;
        if (!hand_in_open_student(&entry->hand_in, &students->all[i], protocol, &reason))
            entry_refuse(entry, reason.text);
    }
    return true;
}

/* A path that is no bot has no player, and so does not count as a second one. */
static void refuse_doubles(const struct submitting *submitting)
{
    for (struct entry *entry = submitting->entries; entry < submitting->end; entry++) {
        const char *player = entry->hand_in.player;
        for (const struct entry *other = submitting->entries;
             player && !entry->result && other < submitting->end; other++) {
            if (other == entry || !other->hand_in.player ||
                strcmp(player, other->hand_in.player) != 0)
                continue;
            entry->result = REFUSED;
            entry->reason = memory_format("%s is also for '%s'; submit only one of them",
                                          other->operand, player);
        }
    }
}

bool submit_gather(struct submitting *submitting, enum bot_protocol protocol, struct error *error)
{
    if (!command_option(submitting->call, OPT_LMS))
        gather_paths(submitting, protocol);
    else if (!gather_students(submitting, protocol, error))
        return false;
    refuse_doubles(submitting);
    return true;
}
