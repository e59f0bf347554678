#include "daemon/web/api.h"

static const struct route {
    const char *path;
    bool takes_batch, takes_number;
    bool (*get)(struct call *call, struct error *error);
} routes[] = {
    {"/api/batches", false, false, route_batches},
    {"/api/batch", true, false, route_batch},
    {"/api/matches", true, false, route_matches},
    {"/api/game", true, true, route_game},
    {"/api/moves", true, true, route_moves},
    {"/api/games", true, false, route_games},
    {"/api/overview", false, false, route_overview},
    {"/api/sweep", false, false, route_sweep},
    {"/api/overlay", true, false, route_overlay},
    {"/api/match", true, true, route_match},
    {"/api/players", false, false, route_players},
    {"/api/match_page", true, false, route_match_page},
    {"/api/player", true, false, route_player},
    {"/api/compare", true, false, route_compare},
    {"/api/predictability", true, false, route_predictability},
    {"/api/roster", true, false, route_roster},
    {"/api/trials", true, false, route_trials},
};

static int answer(const struct route *route, struct call *call)
{
    const char *batch = NULL, *number = NULL;
    struct error error;
    if ((!route->takes_batch || call_require(call, "batch", &batch, &error)) &&
        (!route->takes_number || call_require(call, "number", &number, &error)) &&
        call_number(call, "number", 1, INT64_MAX, &call->number, &error) &&
        call_number(call, "after", 0, INT64_MAX, &call->after, &error) &&
        (!batch || batch_find(call->db, batch, &call->batch, &error)) && route->get(call, &error))
        return API_OK;
    if (call->is_malformed)
        return api_error(call->json, API_BAD_REQUEST, error.text);
    if (error.kind != ERROR_REFUSED)
        return api_error(call->json, API_UNAVAILABLE, error.text);
    return api_error(call->json, call->is_gone ? API_GONE : API_NOT_FOUND, error.text);
}

int api_get(struct db *db, const struct api_request *request, struct json *json)
{
    for (const struct route *route = routes; route < routes + COUNT_OF(routes); route++) {
        if (strcmp(request->path, route->path) == 0)
            return answer(route, &(struct call){.db = db, .request = request, .json = json});
    }
    return api_error(json, API_NOT_FOUND, "there is no such route");
}
