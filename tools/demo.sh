#!/bin/sh
# What `make demo` shows: enqueues three batches in a new database, plays them, and sums them up.
# Usage: tools/demo.sh BUILD_FOLDER
set -eu

PATH=$(cd "$1" && pwd):$PATH
export TOURNEY_DB="$1/demo.db"
rm -f "$TOURNEY_DB" "$TOURNEY_DB"-*

run() {
    printf '\n$ %s\n' "$*"
    "$@"
}

printf '$ tourneyd &\n'
tourneyd 2>"$1/demo.log" &
daemon=$!
trap 'kill $daemon 2>/dev/null && wait $daemon' EXIT
trap 'exit 1' INT TERM
until grep -q 'is playing' "$1/demo.log"; do
    kill -0 $daemon 2>/dev/null || { cat "$1/demo.log" >&2 && exit 1; }
    sleep 0.05
done

run tourney enqueue deals tools/examples/deals tools/examples/deals/more.csv --batch examples --wait
run tourney enqueue shuffles --games 1e6 --seed 42 --batch million --wait
run tourney enqueue tournament --seed 42 --batch cup --wait
run tourney sql "SELECT label, winner, ending, moves FROM card_games WHERE batch = 'examples'"
run tourney stats million
run tourney standings cup

printf '\nThe results are in %s. To see them in a browser:\n' "$TOURNEY_DB"
printf '  %s/tourneyd --db %s --http 8080\n' "$1" "$TOURNEY_DB"
