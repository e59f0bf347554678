#include "daemon/web/route.h"

int api_error(struct json *json, int status, const char *reason)
{
    buffer_cut(&json->text, 0);
    json_open(json, NULL, '{');
    json_value(json, "error", reason);
    json_close(json, '}');
    return status;
}

const char *call_text(const struct call *call, const char *name)
{
    return call->request->find(call->request->context, name);
}

bool call_require(struct call *call, const char *name, const char **text, struct error *error)
{
    *text = call_text(call, name);
    call->is_malformed = !*text;
    return *text || error_refuse(error, "%s: is required", name);
}

bool call_number(struct call *call, const char *name, int64_t lowest, int64_t highest,
                 int64_t *value, struct error *error)
{
    const char *text = call_text(call, name);
    call->is_malformed = text && !number_parse(text, lowest, highest, value, error);
    return !call->is_malformed || error_within(error, "%s", name);
}
