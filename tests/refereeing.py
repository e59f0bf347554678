"""Referees and bots for the tests, as shell scripts."""

import json

from harness import EXAMPLES

GAMES = EXAMPLES / "games"

# `ask SEAT [LINE]` sends the line and leaves the answer in $move.
PRELUDE = """#!/bin/sh
ask() { printf '###Input %s\\n%s\\n###Output %s 1\\n' "$1" "${2:-go}" "$1"; read -r move; }
read -r start
"""

# Each names a number, which is its score, and the higher wins. The word `boom` crashes it.
HIGHER = """ask 0; a=$move; ask 1; b=$move
case "$a $b" in *boom*) echo 'it went boom' >&2; exit 3;; esac
printf '###Frame\\n%s v %s\\n###Score %s %s\\n###Stat seed %s\\n' $a $b $a $b $TOURNEY_SEED
if [ $a -gt $b ]; then echo '###End 0 1'; elif [ $a -lt $b ]; then echo '###End 1 0'
else echo '###End 01'; fi
"""

ECHO = 'while read -r line; do echo "$line"; done'


def referee(site, script=HIGHER, name="game.sh"):
    site.write(name, PRELUDE + script, executable=True)
    return name


def sayers(site, **moves):
    """Bots in bots/ that always give one answer."""
    for name, move in moves.items():
        site.bot(name, f"while read -r _; do echo {move}; done")


def match(site, script, a=ECHO, b=ECHO, options="", **more):
    """One match, unless the options say otherwise. `lines` is the first one's transcript."""
    site.bot("a", a)
    site.bot("b", b)
    done = site.tourney(f"match bots/a bots/b --referee {referee(site, script)} --repeat 1 --seed 1"
                        f" --move-timeout 20000 --referee-timeout 60000 --logs logs --format json"
                        f" {options}", **more)
    [done.row] = json.loads(done.stdout)
    done.result = [done.row[column] for column in ("wins", "draws", "losses", "voids")]
    done.lines = (site.folder / "logs/1.txt").read_text().splitlines()
    return done


WON, DRAWN, LOST, VOID = [1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]
