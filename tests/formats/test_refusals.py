"""SQL and the command agree on what they refuse, and both still take what a release took."""

import random
import sqlite3

import pytest
from harness import BRIEF

CARDS = ["1", "2", "10", "K", "q", "A", "-", "J"] * 3 + ["0", "007", "1A", "99999999999", "x", "é"]
DECKS = ["13x4", "013x4", " 3 x 2", "3X2", "3x3", "0x2", "x", "1x2", "1001x2", "2x1e1", "+2x2",
         "13x2", "0000000002x2", "J:2,N:10", "k:1, A:3", "1:2,A:2", "J:0", "J:3",
         "20:4,30:4", "J:2,"]
NUMBERS = ["0", "1", "007", "-1", "1.5", "x", "9223372036854775807", "9223372036854775808"]


def requests():
    chance = random.Random(10)
    for _ in range(30 if BRIEF else 120):
        game, size = chance.choice(["joc", "joc", " JOC", "beggar", "rps"]), chance.randint(1, 2)
        a, b = (chance.choice([" ", "  ", "\t"]).join(chance.choices(CARDS, k=size)) for _ in "ab")
        yield "deals", {"game": game, "hand_a": a, "hand_b": b,
                        "label": "é" * chance.choice([1, 1, 1, 4096, 4097])}
    for deck in DECKS:
        yield from (("shuffles", {"games": "1", "deck": deck, "game": game})
                    for game in ("joc", "beggar"))
    for name in ("seed", "max_moves", "priority"):
        yield from (("shuffles", {"games": "1", name: number}) for number in NUMBERS)


def sql_takes(site, batch, kind, values):
    try:
        site.sql(f"INSERT INTO enqueue_{kind} (batch, {', '.join(values)})"
                 f" VALUES (?{', ?' * len(values)})", batch, *values.values())
    except sqlite3.IntegrityError:
        return False
    return True


def command_takes(site, batch, kind, values):
    words = ["-"] if kind == "deals" else [f"--{name.replace('_', '-')}={value}"
                                           for name, value in values.items()]
    rows = f"{','.join(values)}\n{','.join(values.values())}\n"
    done = site.tourney(f"enqueue {kind} --batch {batch}", *words, stdin=rows, status=None)
    assert done.returncode in (0, 2), done.stderr
    return done.returncode == 0


def test_what_sql_refuses_the_command_does_and_what_else_it_refuses_is_never_played(site):
    site.tourney("init")
    found = [(sql_takes(site, f"sql{n}", *request), command_takes(site, f"command{n}", *request))
             for n, request in enumerate(requests())]
    site.drain(status=None)
    assert {(True, True), (True, False), (False, False)} <= set(found)
    for n, (request, (by_sql, by_command)) in enumerate(zip(requests(), found)):
        played = site.one("SELECT count(*) FROM card_games WHERE batch = ?", f"sql{n}")
        assert played == by_command, request
        if by_sql and not by_command:
            assert site.state(f"sql{n}") == "failed" or \
                site.sql("SELECT 1 FROM failures WHERE batch = ?", f"sql{n}"), request


@pytest.mark.lengthy
@pytest.mark.parametrize("takes", [sql_takes, command_takes])
def test_what_a_release_took_is_still_taken(old, site, takes):
    for each in (old, site):
        each.tourney("init")
    for n, request in enumerate(requests()):
        assert takes(site, f"b{n}", *request) or not takes(old, f"b{n}", *request), request
