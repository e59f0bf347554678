#include "daemon/bots/forms/source.h"

#include "daemon/bots/forms/start.h"

bool bot_source_read(const struct bot_source *source, struct program *program, struct error *error)
{
    return source->key ? source->fetch(source->store, source->key, program, error)
                       : start_read(source->path, program, error);
}
