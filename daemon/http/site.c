#include "daemon/http/site.h"

#include "daemon/http/desks.h"
#include "daemon/http/entrant.h"
#include "daemon/http/memo.h"
#include "daemon/http/visit.h"
#include "daemon/log.h"
#include "daemon/web/page.h"
#include "schema/db/locks.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/queue.h>

#define BEARER "Bearer "

/* docs/reference/site.md states these. */
enum {
    MOST_CONNECTIONS = 400,
    MOST_OWN_REQUESTS = 16,
    MOST_OWN_BYTES = 2 * ENTRANT_MOST_BYTES, /* so a stalled upload does not bar a second try */
    MOST_BYTES = 32 * ENTRANT_MOST_BYTES,
    SMALL_BYTES = 1 << 18, /* a body this small needs no room among those */
    DESKS = 4,
};

/* A player who has requests under way. */
struct visitor {
    struct holder holder;
    int requests;
    size_t bytes;
    LIST_ENTRY(visitor) line;
};

struct site {
    struct desks *door, *readers, *writers;
    struct db *marker; /* holds the locks that tell `tourney wait` of uploads */
    atomic_uint uploads;
    struct memo *tables;
    atomic_bool stop;

    pthread_mutex_t mutex;
    LIST_HEAD(, visitor) visitors;
    size_t bytes;
};

/* The fault is logged, since its words may name a path. */
static void apologise(struct site *site, struct exchange *exchange, const struct error *error)
{
    if (!site->stop)
        log_line("cannot answer an entrant: %s", error->text);
    exchange_refuse(exchange, API_UNAVAILABLE, "the contest cannot answer just now; try again");
}

static void welcome(struct site *site, struct exchange *exchange, const struct holder *holder)
{
    pthread_mutex_lock(&site->mutex);
    struct visitor *visitor = LIST_FIRST(&site->visitors);
    while (visitor && (visitor->holder.batch != holder->batch ||
                       strcmp(visitor->holder.player, holder->player) != 0))
        visitor = LIST_NEXT(visitor, line);
    if (visitor && (visitor->requests == MOST_OWN_REQUESTS ||
                    visitor->bytes + exchange->size > MOST_OWN_BYTES)) {
        exchange_refuse(exchange, API_TOO_MANY,
                        "you have too much under way at once; wait for it to end");
    } else if (exchange->size > SMALL_BYTES && site->bytes + exchange->size > MOST_BYTES) {
        exchange_refuse(exchange, API_UNAVAILABLE,
                        "too many large uploads are under way; try again");
    } else {
        if (!visitor) {
            visitor = memory_zeroed(1, sizeof *visitor);
            visitor->holder = *holder;
            LIST_INSERT_HEAD(&site->visitors, visitor, line);
        }
        visitor->requests++;
        visitor->bytes += exchange->size;
        site->bytes += exchange->size;
        exchange->own = visitor;
        exchange->is_welcome = true;
    }
    pthread_mutex_unlock(&site->mutex);
}

static void end(void *context, struct exchange *exchange)
{
    struct site *site = context;
    struct visitor *visitor = exchange->own;
    if (!visitor)
        return;
    pthread_mutex_lock(&site->mutex);
    site->bytes -= exchange->size;
    visitor->bytes -= exchange->size;
    if (--visitor->requests == 0) {
        LIST_REMOVE(visitor, line);
        free(visitor);
    }
    pthread_mutex_unlock(&site->mutex);
}

/* Refuses the exchange unless its key opens a player. */
static bool find_holder(struct site *site, struct db *db, struct exchange *exchange,
                        struct holder *holder)
{
    const char *given = exchange_header(exchange, "Authorization");
    bool has_key = given && strncasecmp(given, BEARER, strlen(BEARER)) == 0;
    if (has_key && roster_find_holder(db, given + strlen(BEARER), holder))
        return true;
    struct error error;
    if (db_check(db, &error))
        exchange_refuse(exchange, API_NO_KEY,
                        has_key ? "there is no such key; ask the organiser for a new link"
                                : "send the key of your link, as Authorization: Bearer KEY");
    else
        apologise(site, exchange, &error);
    return false;
}

static void admit(void *context, struct exchange *exchange)
{
    struct site *site = context;
    const char *path = exchange->request.path;
    if (!exchange->writes && (exchange->type = page_entrants_file(path, &exchange->answer.text))) {
        exchange->status = API_OK;
        return;
    }
    if (strncmp(path, ENTRANT_ROUTES, strlen(ENTRANT_ROUTES)) != 0) {
        exchange_refuse(exchange, API_NOT_FOUND, "there is no such route");
        return;
    }
    struct holder holder;
    struct error error;
    struct db *db = desks_take(site->door, exchange);
    bool has_key = find_holder(site, db, exchange, &holder);
    if (has_key && !entrant_admit(db, &holder, exchange, &error))
        apologise(site, exchange, &error);
    desks_give_back(site->door, db);
    if (has_key && !exchange->status)
        welcome(site, exchange, &holder);
}

/* The key is tried again, since it may have been renewed while a body came. */
static void answer(void *context, struct exchange *exchange)
{
    struct site *site = context;
    int64_t league = ((const struct visitor *)exchange->own)->holder.batch;
    unsigned upload = site->uploads++;
    if (exchange->writes)
        lock_upload(site->marker, league, upload);
    struct timestamp ended = clock_now();
    struct desks *desks = exchange->writes ? site->writers : site->readers;
    struct db *db = desks_take(desks, exchange->own);
    struct holder holder;
    struct error error;
    if (find_holder(site, db, exchange, &holder) &&
        !entrant_answer(db, site->tables, &holder, ended, exchange, &error))
        apologise(site, exchange, &error);
    desks_give_back(desks, db);
    if (exchange->writes)
        lock_end_upload(site->marker, league, upload);
}

static void free_site(void *context)
{
    struct site *site = context;
    desks_close(site->door);
    desks_close(site->readers);
    desks_close(site->writers);
    db_close(site->marker);
    memo_free(site->tables);
    pthread_mutex_destroy(&site->mutex);
    free(site);
}

struct server *site_serve(const char *db_path, const struct server_settings *settings,
                          struct error *error)
{
    static const struct service service = {.most_connections = MOST_CONNECTIONS,
                                           .hides_referrer = true,
                                           .most_dropped = SMALL_BYTES,
                                           .admit = admit,
                                           .answer = answer,
                                           .end = end,
                                           .free = free_site};
    struct site *site = memory_zeroed(1, sizeof *site);
    pthread_mutex_init(&site->mutex, NULL);
    site->tables = memo_new();
    if (!(site->marker = db_open(db_path, DB_READ, NULL, error)) ||
        !(site->door = desks_open(db_path, DB_READ, 1, &site->stop, error)) ||
        !(site->readers = desks_open(db_path, DB_READ, DESKS, &site->stop, error)) ||
        !(site->writers = desks_open(db_path, DB_WRITE, DESKS, &site->stop, error))) {
        free_site(site);
        return NULL;
    }
    lock_end_upload(site->marker, 0, 0); /* the first call, before there are threads */
    struct server *server = server_start(settings, &service, site, &site->stop, error);
    if (server)
        log_line("serving entrants at %s", server_url(server));
    if (server && !settings->certificate && !address_is_loopback(&settings->address))
        log_line(
            "warning: over plain HTTP, anyone on the way can read entrants' keys and code; give --tls-cert and --tls-key, or listen on 127.0.0.1 behind a proxy that has TLS");
    return server;
}
