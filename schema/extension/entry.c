/* Where SQLite enters tourney.so. It works the function's name out from the file's. */
#include "schema/extension/host.h"
#include "schema/query/dealt.h"

SQLITE_EXTENSION_INIT1

__attribute__((visibility("default"))) int sqlite3_tourney_init(sqlite3 *handle, char **reason,
                                                                const sqlite3_api_routines *api);

int sqlite3_tourney_init(sqlite3 *handle, char **reason, const sqlite3_api_routines *api)
{
    SQLITE_EXTENSION_INIT2(api)
    if (sqlite3_libversion_number() >= 3037000)
        return dealt_extend_host(handle);
    *reason = sqlite3_mprintf("Tourney needs SQLite 3.37 or later");
    return SQLITE_ERROR;
}
