#include "daemon/http/entrant.h"

#include "daemon/http/visit.h"

#include <string.h>

static const struct route {
    const char *name;
    bool writes;
    size_t most_bytes;
    bool (*answer)(struct visit *visit, struct error *error);
} routes[] = {
    {"me", .answer = entrant_me},
    {"rules", .answer = entrant_rules},
    {"standings", .answer = entrant_standings},
    {"results", .answer = entrant_results},
    {"matches", .answer = entrant_matches},
    {"match", .answer = entrant_match},
    {"submit", .writes = true, .most_bytes = ENTRANT_MOST_BYTES, .answer = entrant_submit},
    {"promote", .writes = true, .answer = entrant_promote},
};

static const struct route *find_route(const struct exchange *exchange)
{
    for (const struct route *route = routes; route < routes + COUNT_OF(routes); route++)
        if (strcmp(exchange->request.path + strlen(ENTRANT_ROUTES), route->name) == 0)
            return route;
    return NULL;
}

static bool refuse(const struct visit *visit, struct exchange *exchange, const struct error *error)
{
    int status = visit->asker.barred == BARRED_BY_DEADLINE ? API_FORBIDDEN
                 : visit->asker.barred == BARRED_BY_QUOTA  ? API_TOO_MANY
                 : visit->asker.barred == BARRED_BY_STATE  ? API_CONFLICT
                 : visit->call.is_malformed                ? API_BAD_REQUEST
                                                           : visit->refusal;
    if (!status || error->kind != ERROR_REFUSED)
        return false;
    exchange_refuse(exchange, status, error->text);
    return true;
}

static bool check_request(struct visit *visit, const struct exchange *exchange, struct error *error)
{
    const struct route *route = find_route(exchange);
    if (!route)
        return visit_refuse(visit, API_NOT_FOUND, error, "there is no such route");
    if (route->writes != exchange->writes)
        return visit_refuse(visit, API_WRONG_METHOD, error, "that route takes %s",
                            route->writes ? "POST" : "GET");
    if (exchange->size == SIZE_MAX)
        return visit_refuse(visit, API_LENGTH_REQUIRED, error,
                            "give the body's size as Content-Length");
    if (exchange->size > route->most_bytes)
        return route->most_bytes
                   ? visit_refuse(visit, API_TOO_LARGE, error, "a hand-in may have at most %d MB",
                                  ENTRANT_MOST_MB)
                   : visit_refuse(visit, API_TOO_LARGE, error, "that route takes no body");
    const char *type = exchange_header(exchange, "Content-Type");
    if (type && strstr(type, "multipart/"))
        return visit_refuse(
            visit, API_NOT_A_BOT, error,
            "send the file itself as the body, and not a form; with curl, use --data-binary @FILE");
    if (route->writes)
        contest_expect_open(visit->call.db, visit->call.batch.id, &visit->asker);
    return db_check(visit->call.db, error);
}

bool entrant_admit(struct db *db, const struct holder *holder, struct exchange *exchange,
                   struct error *error)
{
    struct visit visit = {.call = {.db = db, .batch.id = holder->batch}, .asker.at = clock_now()};
    return check_request(&visit, exchange, error) || refuse(&visit, exchange, error);
}

bool entrant_answer(struct db *db, struct memo *tables, const struct holder *holder,
                    struct timestamp ended, struct exchange *exchange, struct error *error)
{
    struct visit visit = {
        .call = {.db = db, .request = &exchange->request, .json = &exchange->answer},
        .player = holder->player,
        .asker = {.at = ended, .is_entrant = true},
        .body = &exchange->body,
        .tables = tables};
    struct call *call = &visit.call;
    if (!exchange->writes)
        db_begin_read(db);
    if (!batch_load(db, holder->batch, &call->batch))
        return db_check(db, error) && error_fail(error, "the league has been deleted");
    json_open(call->json, NULL, '{');
    bool is_answered = call_number(call, "after", 0, INT64_MAX, &call->after, error) &&
                       find_route(exchange)->answer(&visit, error);
    json_close(call->json, '}');
    exchange->status = API_OK;
    return db_check(db, error) && (is_answered || refuse(&visit, exchange, error));
}
