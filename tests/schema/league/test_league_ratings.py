"""A league's ratings, as players come and go."""

import pytest
from leagues import CLOCKS, PLAY

FIELD = ("rock,paper,scissors,random,copy,beat-last,frequency,biased,win-stay,recent,markov,"
         "history,ensemble")
# It passes its check, which is against `cycle`, and quits against anyone else.
QUITTER = """#!/bin/sh
while :; do for expected in rock paper scissors; do
    echo R; read -r seen || exit; [ "$seen" = $expected ] || exit 3
done; done
"""


def gaps(rows):
    elo = {row["player"]: row["elo"] for row in rows}
    return [elo[player] - elo["rock"] for player in FIELD.split(",")]


@pytest.mark.parametrize("quitters", [["ana"], ["ana", "bo", "cy"]])
def test_bots_that_forfeit_every_match_move_no_gap_between_the_others(sandbox, site, quitters):
    site.tourney("enqueue tournament --schedule league --batch class --game rps --rounds 30"
                 f" --repeat 1 --seed 1 {CLOCKS} --players {FIELD}")
    site.drain()
    before = gaps(site.json("standings class"))
    assert max(before) - min(before) > 500

    site.tourney("submit class", *(site.write(f"{name}.sh", QUITTER) for name in quitters))
    site.drain(PLAY)
    for question in "standings class", "sql 'SELECT * FROM standings ORDER BY rank'":
        rows = site.json(question)
        others, last = rows[:13], rows[13:]
        assert sorted(row["player"] for row in last) == quitters
        assert all(row["forfeits"] >= 13 for row in last)
        assert gaps(others) == pytest.approx(before, abs=0.021)
        assert max(row["elo"] for row in last) < min(row["elo"] for row in others)
    shown = site.tourney("standings class")
    assert "rests on one virtual draw" in " ".join((shown.stdout + shown.stderr).split())
