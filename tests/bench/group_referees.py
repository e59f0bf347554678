"""A C referee and two C bots on two processors, beside the bare relay of relay.c; and what their
transcripts cost to keep and to read."""

import contextlib
import os
import shutil
import sqlite3
import subprocess
import time
from pathlib import Path
from statistics import median

from group_bots import TIMES, Time, command_of, together
from measure import BUILD, report, size

GAMES = Path(__file__).resolve().parents[2] / "tools/examples/games"


def bare(matches: int, turns: int, sandboxes: int) -> Time:
    """The first of the sandboxes is the referee's."""
    processors = sorted(os.sched_getaffinity(0))
    return together(*([BUILD / "tests/bench/relay", processor, matches // len(processors),
                       *command_of("referee", sandboxes > 0), turns, "--",
                       *command_of("bots/a", sandboxes > 1)] for processor in processors))


def by_daemon(referee: object, bots: object, *options: object) -> Time:
    for old in Path().glob("tourney.db*"):
        old.unlink()
    together([BUILD / "tourney", "enqueue", "tournament", "--batch", "it", "--referee", referee,
              "--bots", bots, "--keep-transcript", 16 << 20, *options])
    return together([BUILD / "tourneyd", "--drain", "--workers", 2, "--bots", bots,
                     "--run-submissions"])


def play(way: str, matches: int, turns: int) -> Time:
    options = ["--referee-args", turns, "--repeat", matches]
    if way == "daemon":
        return by_daemon("referee", "bots", *options)
    return together([BUILD / "tourney", "match", "bots/a", "bots/b", "--referee", "referee",
                     *options, *["--logs", "logs"] * (turns > 2),
                     *["--sandbox"] * (way == "sandboxed")])


def compare_turns(way: str) -> None:
    matches, turns = 4, 100000
    pairs = [(play(way, matches, turns), bare(matches, turns, 0)) for _ in range(TIMES)]
    ratio = median(reference.wall / own.wall for own, reference in pairs)
    own, relay = [f"{matches * turns / median(t.wall for t in times) / 1e3:.3g} k/s"
                  for times in zip(*pairs)]
    report(f"Referee and two bots, {way}, turns", own, relay, f"{ratio:.3g}",
           "0.8" if ratio >= 0.8 else "0.8 MISSED")


def report_cost(work: str, own: str, reference: str, ratio: float) -> None:
    report(work, own, reference, f"{ratio:.3g}", "at most 2" if ratio <= 2 else "at most 2 MISSED")


def compare_starts(way: str, matches: int, sandboxes: int) -> None:
    pairs = [(play(way, matches, 2), bare(matches, 2, sandboxes)) for _ in range(TIMES)]
    own, spawns = [f"{median(t.processor for t in times) / matches * 1e3:.3g} ms"
                   for times in zip(*pairs)]
    report_cost(f"Starting the three, {way}, processor time", own, spawns,
                median(own.processor / reference.processor for own, reference in pairs))


def connect() -> "contextlib.closing[sqlite3.Connection]":
    return contextlib.closing(sqlite3.connect("tourney.db", isolation_level=None))


def compare_size(work: str, referee: object, bots: object, *options: object) -> None:
    """All that the file grows by, against the transcripts' text with no line ends."""
    by_daemon(referee, bots, *options)
    together([BUILD / "tourney", "init", "--db", "empty.db"])
    with connect() as database:
        [(text,)] = database.execute("SELECT sum(length(CAST(text AS BLOB))) FROM transcripts")
    stored = size() - size("empty.db")
    report_cost(f"Transcripts on disk, {work}", f"{stored / 1e6:.3g} MB", f"{text / 1e6:.3g} MB",
                stored / text)


def time_reading(number: int) -> float:
    times = []
    for _ in range(99):
        with connect() as database:
            began = time.monotonic()
            assert database.execute("SELECT * FROM transcripts WHERE batch = 'it' AND number = ?",
                                    [number]).fetchall()
            times.append(time.monotonic() - began)
    return median(times)


def compare_reading() -> None:
    """The million are copies of one match."""
    play("daemon", 10, 20)
    few = time_reading(5)
    with connect() as database:
        for table in "_match", "_round_log":
            rest = ", ".join(row[1] for row in database.execute(f"PRAGMA table_info({table})")
                             if row[1] not in ("batch", "number"))
            database.execute("WITH RECURSIVE up (n) AS (SELECT 11 UNION ALL SELECT n + 1 FROM up"
                             f" WHERE n < 1000000) INSERT INTO {table}"
                             f" SELECT batch, n, {rest} FROM up CROSS JOIN {table}"
                             " WHERE batch = 1 AND number = 5")
    many = time_reading(654321)
    report_cost("Reading a transcript among a million, and ten", f"{many * 1e3:.3g} ms",
                f"{few * 1e3:.3g} ms", many / few)


def main() -> None:
    os.mkdir("bots")
    for name in "referee", "bots/a", "bots/b":
        shutil.copy(BUILD / "tests/bench/echo", name)
    tried = subprocess.run([BUILD / "tourney", "check-bot", "--sandbox", "bots/a", "--referee",
                            "referee", "--referee-args", "2"], capture_output=True, text=True)
    if tried.returncode != 0:
        print(f"Skipped the referees: {tried.stderr}", end="")
        return

    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(allowed)[:2])
    for way, matches, sandboxes in ("daemon", 200, 1), ("match", 400, 0), ("sandboxed", 100, 3):
        compare_turns(way)
        compare_starts(way, matches, sandboxes)
    os.sched_setaffinity(0, allowed)

    compare_size("lines of up to 3 bytes", "referee", "bots", "--referee-args", 1000,
                 "--repeat", 200)
    compare_size("the dilemma", GAMES / "dilemma.py", GAMES / "dilemma-bots")
    compare_size("Connect Four", GAMES / "connect4.c", GAMES / "connect4-bots", "--repeat", 40)
    compare_reading()
