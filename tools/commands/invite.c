#include "engine/base/text.h"
#include "schema/league/roster.h"
#include "tools/league.h"
#include "tools/roster/enrolment.h"

#include <arpa/inet.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>

struct invitation {
    const struct person *person;
    const struct words *others; /* NULL without a sheet */
    char key[KEY_SIZE];         /* empty if they have one already */
};

struct inviting {
    struct invocation *call;
    struct batch batch;
    char *site; /* with no slash at its end */
    char **players;
    struct class_list list;
    struct people people;
    struct invitation *invitations, *end;
};

static bool is_loopback(const char *authority)
{
    char *host = memory_format("%.*s", (int)strcspn(authority, ":/"), authority);
    struct in_addr address;
    bool is = strcasecmp(host, "localhost") == 0 || strncmp(authority, "[::1]", 5) == 0 ||
              (inet_pton(AF_INET, host, &address) == 1 &&
               ntohl(address.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET);
    free(host);
    return is;
}

static bool read_site(struct inviting *inviting, struct error *error)
{
    const char *url = command_option(inviting->call, OPT_URL);
    if (!url)
        return error_refuse(error, "--url is required: the address at which entrants reach the "
                                   "site, such as https://contest.example.org");
    bool is_plain = strncasecmp(url, "http://", strlen("http://")) == 0;
    if (!is_plain && strncasecmp(url, "https://", strlen("https://")) != 0)
        return error_refuse(error, "--url must begin with https:// or http://");
    const char *authority = strchr(url, '/') + 2;
    size_t size = strlen(url);
    if (strchr(":/", *authority))
        return error_refuse(error, "--url names no host");
    if (strpbrk(url, "?# \t\r\n") || !text_is_utf8(url, size))
        return error_refuse(error, "--url must be UTF-8, with no query (?), fragment (#) or space");
    if (is_plain && !is_loopback(authority))
        message("over http://, anyone on the network can read the keys; use https://");
    while (url[size - 1] == '/')
        size--;
    inviting->site = memory_format("%.*s", (int)size, url);
    return true;
}

static void invite(struct inviting *inviting, const struct person *person)
{
    for (const struct invitation *done = inviting->invitations; done < inviting->end; done++)
        if (done->person == person)
            return;
    struct invitation *invitation = inviting->end++;
    invitation->person = person;
    for (const struct class_row *row = inviting->list.rows; row < inviting->list.end; row++)
        if (row->person == person)
            invitation->others = &row->others;
    if (!person->is_invited || command_option(inviting->call, OPT_RENEW))
        roster_make_key(inviting->call->db, inviting->batch.id, person->is.player, invitation->key);
}

static bool invite_named(struct inviting *inviting, char *player, struct error *error)
{
    struct person *person = people_find(&inviting->people, player);
    if (inviting->list.name && !(person && person->is_claimed))
        return error_refuse(error, "%s has no player '%s'", inviting->list.name, player);
    if (!person && command_option(inviting->call, OPT_RENEW))
        return error_refuse(
            error,
            "there is no player '%s' whose link could be renewed; 'tourney standings --roster' lists them",
            player);
    if (!person && inviting->people.listed > 0)
        message("'%s' is new to the roster", player);
    if (!people_enrol(&inviting->people, &person, &(struct identity){.player = player}, error))
        return error_within(error, "--player");
    invite(inviting, person);
    return true;
}

static bool invite_everyone(struct inviting *inviting, struct error *error)
{
    struct people *people = &inviting->people;
    bool has_roster = people->listed > 0;
    for (struct person *person = people->all; person < people->end; person++) {
        if (has_roster && !person->is_listed)
            continue;
        if (!people_enrol(people, &person, &person->is, error))
            return false;
        invite(inviting, person);
    }
    return people->listed > 0 ||
           error_refuse(error, "'%s' has nobody to invite; give a roster, or --player",
                        inviting->batch.name);
}

static bool invite_chosen(struct inviting *inviting, struct error *error)
{
    struct class_list *list = &inviting->list;
    if (!enrolment_merge(&inviting->people, list, error))
        return false;
    for (char **player = inviting->players; *player; player++)
        if (!invite_named(inviting, *player, error))
            return false;
    if (*inviting->players)
        return true;
    for (const struct class_row *row = list->rows; row < list->end; row++)
        invite(inviting, row->person);
    return list->name || invite_everyone(inviting, error);
}

static bool store(struct inviting *inviting, struct error *error)
{
    struct people *people = &inviting->people;
    db_begin_write(inviting->call->db);
    people_load(people, inviting->call->db, &inviting->batch);
    inviting->invitations = inviting->end = memory_zeroed(
        (size_t)(people->end - people->all) + LIMIT_PLAYERS, sizeof *inviting->invitations);
    if (db_check(inviting->call->db, error) && invite_chosen(inviting, error))
        return db_commit(inviting->call->db, error);
    db_rollback(inviting->call->db);
    return false;
}

static bool print_links(const struct inviting *inviting, struct error *error)
{
    const struct words *headings = &inviting->list.headings;
    struct value *values = memory_zeroed(headings->count, sizeof *values);
    struct output output;
    signal(SIGPIPE, SIG_IGN); /* so that we can say that the links are lost */
    output_begin(&output, inviting->call->format, (const char *const *)headings->items,
                 headings->count);
    for (const struct invitation *each = inviting->invitations; each < inviting->end; each++) {
        char *link = *each->key ? memory_format("%s/#key=%s", inviting->site, each->key) : NULL;
        const struct identity *is = &each->person->is;
        const char *own[CLASS_LIST_OWN_HEADINGS] = {is->player, is->name, is->id, link};
        for (size_t i = 0; i < headings->count; i++) {
            const char *cell = i < COUNT_OF(own) ? own[i] : each->others->items[i - COUNT_OF(own)];
            values[i] = value_text(cell && *cell ? cell : NULL);
        }
        output_row(&output, values);
        free(link);
    }
    output_end(&output);
    free(values);
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           error_fail(error,
                      "cannot write the links: %s; they were made, and are shown only once, so "
                      "run this again with --renew",
                      strerror(errno));
}

static void remark(const struct inviting *inviting)
{
    int old = 0, unnamed = 0;
    const char *example = NULL;
    for (const struct invitation *each = inviting->invitations; each < inviting->end; each++)
        old += !*each->key;
    if (old)
        message("%s invited before, and a link is shown only once; --renew makes a new one and "
                "ends the old, for everyone here or for one --player",
                number_counted(old, "person was", "people were").text);
    const struct people *people = &inviting->people;
    for (const struct person *person = people->all; person < people->end; person++)
        if (person->is_listed && !person->is_claimed && unnamed++ == 0)
            example = person->is.player;
    if (unnamed && inviting->list.name)
        message("the roster keeps %s not in %s, such as '%s'; to take people off it, DELETE FROM "
                "roster_standings",
                number_counted(unnamed, "person who is", "people who are").text,
                inviting->list.name, example);
}

static bool run(struct invocation *call, struct error *error)
{
    struct inviting inviting = {.call = call, .players = options_list(&call->options, OPT_PLAYER)};
    bool is_done = read_site(&inviting, error) && league_open(call, &inviting.batch, error) &&
                   class_list_read(&inviting.list, command_operand(call, 1), error) &&
                   store(&inviting, error) && print_links(&inviting, error);
    if (is_done)
        remark(&inviting);
    class_list_destroy(&inviting.list);
    people_destroy(&inviting.people);
    free(inviting.invitations);
    free(inviting.players);
    free(inviting.site);
    return is_done;
}

const struct command invite_command = {
    .name = "invite",
    .operands = "LEAGUE [ROSTER]",
    .description = "Give people links to the entrants' site. ROSTER is a CSV file with any of the"
                   " columns player, name and id. Each link is shown only once. See rosters.md.",
    .least_operands = 1,
    .most_operands = 2,
    .options = {TAKES(URL), TAKES(RENEW), TAKES(PLAYER),
                HELP(PLAYER, "invite this player; may be repeated"), TAKES(FORMAT)},
    .run = run,
};
