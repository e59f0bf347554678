#!/bin/sh
# What `make demo` shows: plays three batches and two leagues in a new database, and sums them up.
# Usage: tools/demo.sh BUILD_FOLDER
set -eu

PATH=$(cd "$1" && pwd):$PATH
export TOURNEY_DB="$1/demo.db"
rm -f "$TOURNEY_DB" "$TOURNEY_DB"-*

run() {
    printf '\n$ %s\n' "$*"
    "$@"
}

printf '$ tourneyd --run-submissions &\n'
tourneyd --run-submissions 2>"$1/demo.log" &
daemon=$!
trap 'kill $daemon 2>/dev/null && wait $daemon' EXIT
trap 'exit 1' INT TERM
until grep -qs 'is playing' "$1/demo.log"; do
    kill -0 $daemon 2>/dev/null || { cat "$1/demo.log" >&2 && exit 1; }
    sleep 0.05
done

run tourney enqueue deals tools/examples/deals tools/examples/deals/more.csv --batch examples --wait
run tourney enqueue shuffles --games 1e6 --seed 42 --batch million --wait
run tourney enqueue tournament --seed 42 --batch cup --wait
run tourney sql "SELECT label, winner, ending, moves FROM card_games WHERE batch = 'examples'"
run tourney stats million
run tourney standings cup

handins=$1/demo-handins
mkdir -p "$handins"
cp tools/examples/bots/counter.py "$handins/ana.py"
cp tools/examples/bots/copycat.sh "$handins/bo.sh"
cp tools/examples/stubborn.c "$handins/cy.c"
games=tools/examples/games
run tourney match $games/dilemma-bots/tit_for_tat.py $games/dilemma-bots/hawk.sh --referee $games/dilemma.py --seed 42

if why=$(tourney check-bot --sandbox --rounds 1 "$handins/bo.sh" 2>&1); then
    run tourney enqueue tournament --schedule league --batch class --players markov,ensemble --seed 42
    run tourney submit class "$handins"/* --wait
    run tourney standings class
    run tourney report class --player ana --out "$1/ana.html"
    run tourney enqueue tournament --schedule league --referee $games/dilemma.py --rank-by score --batch dilemma --seed 42
    run tourney submit dilemma $games/dilemma-bots/*.* --wait
    run tourney standings dilemma
else
    printf '\nSkipped the leagues, whose bots run only in the sandbox:\n%s\n' "$why"
fi

printf '\nThe results are in %s. To see them in a browser:\n' "$TOURNEY_DB"
printf '  %s/tourneyd --db %s --http 8080\n' "$1" "$TOURNEY_DB"
