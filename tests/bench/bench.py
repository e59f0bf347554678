"""Measures Tourney beside its references, in one run. docs/performance.md has the method.

Usage: bench.py BUILD_FOLDER [WORD]    WORD picks the groups whose names contain it
"""

import contextlib
import json
import os
import random
import shlex
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from typing import Callable, Iterator, NamedTuple

BUILD = Path(sys.argv[1]).resolve()
GAMES, MOVES = 0, 1


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def report(work: str, figure: str, reference: str, ratio: str = "", target: str = "") -> None:
    print(f"{work:<47}{figure:>16}{reference:>16}{ratio:>8}  {target}", flush=True)


def rate(value: float) -> str:
    return f"{value / 1e6:.3g} M/s"


def kernel(line: str, unit: int, portable: bool = False) -> float:
    output = subprocess.check_output([BUILD / "tests/bench/kernels", *line.split()],
                                     env={"TOURNEY_KERNEL": "portable" if portable else "auto"})
    return float(output.split()[unit])


def compare(work: str, measure: Callable[[], float], unit: int, target: float, times: int,
            textbook: str = "joc") -> None:
    """Takes turns with the reference, so that both meet the same neighbours on the machine."""
    references = [kernel(f"textbook {textbook} 100000", unit)]
    figures, ratios = [], []
    for _ in range(times):
        figures.append(measure())
        references.append(kernel(f"textbook {textbook} 100000", unit))
        ratios.append(figures[-1] / median(references[-2:]))
    verdict = "" if median(ratios) >= target else " MISSED"
    report(work, rate(median(figures)), rate(median(references)), f"{median(ratios):.3g}",
           f"{target:g}{verdict}" if target else "")


def start(line: str) -> "subprocess.Popen[bytes]":
    program, *words = shlex.split(line)
    return subprocess.Popen([BUILD / program, *words], stdout=subprocess.DEVNULL,
                            stderr=subprocess.DEVNULL)


def peak_megabytes(process: "subprocess.Popen[bytes]") -> float:
    """Of the program itself: the kernel's figure at exit counts the Python it was forked from."""
    lines = Path(f"/proc/{process.pid}/status").read_text().splitlines()
    return sum(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) * 1024 / 1e6


def run(*lines: str) -> Cost:
    began, megabytes = time.monotonic(), 0.0
    for line in lines:
        process = start(line)
        while process.poll() is None:
            megabytes = max(megabytes, peak_megabytes(process))
            time.sleep(min(0.01, (time.monotonic() - began) / 50))
        if process.returncode != 0:
            sys.exit(f"failed: {line}")
    return Cost(time.monotonic() - began, megabytes)


def play(enqueue: str, db: str = "tourney.db") -> Cost:
    """From enqueue to stored rows, in a fresh database."""
    for old in Path().glob(f"{db}*"):
        old.unlink()
    return run(f"tourney enqueue {enqueue} --batch it --db {db}",
               f"tourneyd --drain --workers 2 --db {db}")


def size(db: str = "tourney.db") -> int:
    return Path(db).stat().st_size


def kernels() -> None:
    compare("joc 13x4 kernel, games", lambda: kernel("joc 13x4 700000", GAMES), GAMES, 7, 9)
    compare("  the plain kernel", lambda: kernel("joc 13x4 100000", GAMES, True), GAMES, 0, 3)
    compare("joc 100x20, moves", lambda: kernel("joc 100x20 200", MOVES), MOVES, 1.5, 5)
    compare("joc 1000x2, moves", lambda: kernel("joc 1000x2 1500", MOVES), MOVES, 1.5, 5)
    compare("beggar kernel, games", lambda: kernel("beggar 13x4 1000000", GAMES), GAMES, 3, 5,
            "beggar")
    compare("ensemble, rounds", lambda: kernel("rpsls ensemble 600", MOVES), MOVES, 0.01, 5)


def shuffles() -> None:
    line = "shuffles --games 1e7 --seed 1"
    compare("10 M shuffles stored, games", lambda: 1e7 / play(line).seconds, GAMES, 5, 3)
    report("  bytes a game", f"{size() / 1e7:.1f}", "", "", "at most 20")
    compare("10 M shuffles as a summary, games",
            lambda: 1e7 / play(f"{line} --keep summary").seconds, GAMES, 12, 3)
    report("  size of the database", f"{size() / 1e6:.2f} MB", "", "", "under 1 MB")


def write_deals(path: str, count: int) -> None:
    chance, deck = random.Random(1), [str(card // 4 + 1) for card in range(52)]
    with open(path, "w") as file:
        file.write("hand_a,hand_b\n")
        for _ in range(count):
            chance.shuffle(deck)
            file.write(f"{' '.join(deck[:26])},{' '.join(deck[26:])}\n")


def deals() -> None:
    write_deals("large.csv", 1_000_000)
    write_deals("small.csv", 100_000)
    compare("1 M deals from CSV stored, games", lambda: 1e6 / play("deals large.csv").seconds,
            GAMES, 0.6, 3)
    large, small = (run(f"tourney enqueue deals {name}.csv --db {name}.db")
                    for name in ("large", "small"))
    report("  enqueue, against a tenth of the rows", f"{large.seconds:.2f} s",
           f"{small.seconds:.2f} s", f"{large.seconds / small.seconds:.3g}", "about 10")
    report("  its memory", f"{large.megabytes:.0f} MB", f"{small.megabytes:.0f} MB",
           f"{large.megabytes / small.megabytes:.3g}", "about 1")


def rounds() -> None:
    line = "tournament --players rock,cycle,copy,beat-last,random --repeat 20000 --seed 1"
    compare("200 M rounds stored, rounds", lambda: 2e8 / play(line).seconds, MOVES, 0.4, 3)
    report("  bytes a round", f"{size() / 2e8:.2f}", "", "", "at most 1.5")


def time_command(line: str, db: str) -> float:
    return median(run(f"tourney {line} --db {db}").seconds for _ in range(9))


def compare_sizes(work: str, measure: Callable[[str], float]) -> None:
    slow, quick = measure("large.db"), measure("small.db")
    report(f"    {work}", f"{slow * 1000:.1f} ms", f"{quick * 1000:.1f} ms", f"{slow / quick:.3g}",
           "under 50 ms")


@contextlib.contextmanager
def daemon(db: str, options: str = "") -> Iterator["subprocess.Popen[bytes]"]:
    process = start(f"tourneyd --workers 2 --db {db} {options}")
    try:
        time.sleep(1)
        yield process
    finally:
        process.terminate()
        process.wait()


def processor_seconds(process: "subprocess.Popen[bytes]") -> float:
    threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def time_page(db: str) -> float:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    waits = []
    with daemon(db, f"--http {port}"):
        for _ in range(9):
            began = time.monotonic()
            with contextlib.closing(HTTPConnection("127.0.0.1", port)) as connection:
                connection.request("GET", "/api/batch?batch=it")
                if "stats" not in json.load(connection.getresponse()):
                    sys.exit("the page's data did not come")
            waits.append(time.monotonic() - began)
    return median(waits)


def scale() -> None:
    for name, enqueue, large, small in (
            ("100 M games", "shuffles --games", 1e8, 1e7),
            ("10 M matches", "tournament --players rock,random --rounds 1 --repeat", 1e7, 1e6)):
        tenth, whole = (play(f"{enqueue} {count:.0f}", "large.db") for count in (small, large))
        report(f"{name}: memory, against a tenth", f"{whole.megabytes:.0f} MB",
               f"{tenth.megabytes:.0f} MB", f"{whole.megabytes / tenth.megabytes:.3g}",
               "under 100 MB")
        play(f"{enqueue} 1000", "small.db")
        report("  queries, against a batch of 1000:", "", "")
        for line in ("status", "stats" if "games" in name else "standings it", "show it 999"):
            compare_sizes(line, partial(time_command, line))
        compare_sizes("the batch's page", time_page)
        with daemon("large.db") as process:
            before = processor_seconds(process)
            time.sleep(5)
            share = (processor_seconds(process) - before) / 5
        report("  an idle daemon's share of a core", f"{share:.2%}", "", "", "under 1%")


def time_to_start(name: int) -> float:
    with contextlib.closing(sqlite3.connect("tourney.db", isolation_level=None)) as db:
        db.execute("INSERT INTO enqueue_shuffles (batch, games) VALUES (?, 1)", [name])
        began = time.monotonic()
        while db.execute("SELECT 1 FROM batches WHERE state = 'queued'").fetchall():
            time.sleep(0.001)
        return time.monotonic() - began


def latency() -> None:
    with daemon("tourney.db"):
        waits = []
        for name in range(40):
            time.sleep(random.uniform(0.05, 0.1))
            waits.append(time_to_start(name))
        report("From an insert to its start, the worst of 40", f"{max(waits) * 1000:.0f} ms",
               "", "", "under 100 ms")
        run("tourney enqueue tournament --players ensemble,history --rounds 1e7",
            "tourney enqueue shuffles --games 1e9")
        time.sleep(2)
        began = time.monotonic()
    report("From SIGTERM to exit, under load", f"{(time.monotonic() - began) * 1000:.0f} ms",
           "", "", "under 2 s")


def cluster() -> None:
    for keep in ("outcomes", "summary"):
        run(f"tourney enqueue shuffles --games 1e7 --keep {keep} --batch {keep}")
        split = run(f"tourney split {keep} --parts 100 --out {keep}")
        parts = sorted(map(str, Path(keep).glob("part-*.db")))
        played = run(*(f"tourneyd --drain --workers 1 --db {part}" for part in parts))
        merge = run(f"tourney merge {' '.join(parts)}")
        for step, cost in (("split", split), ("merge", merge)):
            report(f"{step} 10 M {keep} in 100 parts, against play", f"{cost.seconds:.2f} s",
                   f"{played.seconds:.2f} s", f"{cost.seconds / played.seconds:.3g}")


def main() -> None:
    os.environ.pop("TOURNEY_DB", None)
    report("Work", "Tourney", "Reference", "Ratio", "Target")
    for group in (kernels, shuffles, deals, rounds, scale, latency, cluster):
        if "".join(sys.argv[2:]) in group.__name__:
            # Beside the build, because /tmp may be in memory.
            with tempfile.TemporaryDirectory(dir=BUILD) as folder:
                os.chdir(folder)
                group()
                os.chdir(BUILD)


if __name__ == "__main__":
    main()
