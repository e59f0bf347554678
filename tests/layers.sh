#!/bin/sh
# Checks the direction of dependencies (docs/architecture.md).
set -u
status=0

# forbid REASON PATTERN FILE...
forbid() {
    reason=$1 pattern=$2
    shift 2
    grep -nE "$pattern" "$@"
    if [ $? -ne 1 ]; then
        echo "^ $reason" >&2
        status=1
    fi
}

forbid 'engine/ uses libc and Random123 only' \
    '#include ("(schema|daemon|tools|tests)/|<(sqlite3|uv|unistd|time|fcntl|sys/.*)\.h>)' engine/*.[ch]
forbid 'engine/ does no I/O' '\b(f?printf|f?puts|fopen|getenv|exit)\(' engine/*.[ch]
forbid 'schema/ uses engine/ and SQLite only' \
    '#include ("(daemon|tools|tests)/|<uv\.h>)' schema/*.[ch]
forbid 'daemon/ does not use tools/' '#include "(tools|tests)/' daemon/*.[ch] daemon/*/*.[ch]
forbid 'daemon/bots/ knows nothing of the rest of the daemon' \
    '#include "daemon/([a-z_]*\.h|web/)' daemon/bots/*.[ch]
forbid 'daemon/web/ knows nothing of the rest of the daemon' \
    '#include "daemon/([a-z_]*\.h|bots/)' daemon/web/*.[ch]
forbid 'tools/ uses only the two libraries in daemon/' \
    '#include "(daemon/[a-z_]*\.h|tests/)' tools/*.[ch] tools/*/*.[ch]
forbid 'only schema/ speaks SQL' '#include (<sqlite3\.h>|"schema/sql\.h")' \
    daemon/*.[ch] daemon/*/*.[ch] tools/*.[ch] tools/*/*.[ch]
exit $status
