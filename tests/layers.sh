#!/bin/sh
# Checks the direction of dependencies (docs/architecture.md).
set -u
status=0

complain() {
    echo "^ $1" >&2
    status=1
}

# The folders under engine/, schema/, daemon/ and tools/, each with the others that it may include.
# A name that ends in /. stands for the files directly in that folder.
bots='daemon/bots daemon/bots/files daemon/bots/process daemon/bots/forms'
layers="
engine/base
engine/.            engine/base
engine/cards        engine/base engine/.
engine/cards/games  engine/base engine/. engine/cards
engine/throws       engine/base engine/.
engine/referee      engine/base
engine/tournament   engine/base
engine/batch        engine
schema/db           engine
schema/queue        engine schema/db
schema/results      engine schema/db schema/queue
schema/league       engine schema/db schema/queue schema/results
schema/query        engine schema/db schema/queue schema/results schema/league
schema/parts        engine schema
schema/extension    schema/query
daemon/cli          engine
daemon/bots/files   engine
daemon/bots/process engine daemon/bots/files
daemon/bots/forms   engine daemon/bots/files daemon/bots/process
daemon/bots         engine daemon/bots/files daemon/bots/process daemon/bots/forms
daemon/web          engine schema
daemon/http         engine schema daemon
daemon/.            engine schema daemon
tools/output        engine schema
tools/input         engine daemon/bots/files tools/output
tools/roster        engine schema daemon/bots/files tools/input tools/output
tools/examples
tools/.             engine schema $bots daemon/cli daemon/web tools
tools/commands      engine schema $bots daemon/cli daemon/web tools
"

sources=$(find engine schema daemon tools -name '*.[ch]')

# A line "FILE HEADER" for each include of one of our own headers.
includes() {
    # shellcheck disable=SC2086 # one word a file
    grep '^#include "' $sources | sed 's/:#include "/ /; s/".*//'
}

includes | LAYERS=$layers awk '
    function folder(path) { sub(/\/[^\/]*$/, "", path); return path ~ /\// ? path : path "/." }
    BEGIN {
        for (n = split(ENVIRON["LAYERS"], lines, "\n"); n; n--)
            if (split(lines[n], words)) may[words[1]] = " " lines[n] " "
    }
    {
        own = folder($1); used = folder($2); top = substr(used, 1, index(used, "/") - 1)
        if (!index(may[own], " " used " ") && !index(may[own], " " top " ")) { print; bad = 1 }
    }
    END { exit bad }' || complain 'that folder may not include that header'

includes | sed 's/\.[ch]\b//g' | tsort >/dev/null || complain 'modules include each other in a circle'

# That check knows a module by its header, so a file that has none could close a circle unseen.
for source in schema/db/*.c; do
    [ -e "${source%c}h" ] || { echo "$source"; complain 'it needs a header of its own'; }
done

# forbid REASON PATTERN FOLDER...
forbid() {
    reason=$1 pattern=$2
    shift 2
    grep -rnE --include='*.[ch]' "$pattern" "$@"
    [ $? -eq 1 ] || complain "$reason"
}

forbid 'engine/ uses libc and Random123 only' \
    '#include <(sqlite3|uv|unistd|time|fcntl|sys/.*)\.h>' engine
forbid 'engine/ does no I/O' '\b(f?printf|f?puts|fopen|getenv|exit)\(' engine
forbid 'schema/ does not use libuv' '#include <uv\.h>' schema
forbid 'only schema/ speaks SQL' '#include (<sqlite3\.h>|"schema/db/sql\.h")' daemon tools
exit $status
