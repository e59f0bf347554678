"""Matches of C bots on two processors, beside the bare pipes and spawns of pipes.c."""

import os
import resource
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple, Sequence

from measure import BUILD, report

TIMES = 5
Command = Sequence[object]


class Time(NamedTuple):
    wall: float
    processor: float


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def together(*commands: Command) -> Time:
    began = Time(time.monotonic(), processor_seconds())
    running = [subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL,
                                stderr=subprocess.DEVNULL) for command in commands]
    if any([process.wait() for process in running]):
        sys.exit(f"failed: {commands}")
    return Time(time.monotonic() - began.wall, processor_seconds() - began.processor)


def command_of(program: str, sandboxed: bool) -> Command:
    """The sandbox is the plainest that has the same namespaces. Its first process is told to be
    the bot, so that all the time is counted as that of our children."""
    if not sandboxed:
        return [Path(program).resolve()]
    return [shutil.which("bwrap") or "bwrap", *"--unshare-all --as-pid-1 --ro-bind /usr /usr"
            " --symlink usr/lib /lib --symlink usr/lib64 /lib64 --proc /proc --dev /dev"
            f" --tmpfs /tmp --ro-bind {program} /bot /bot".split()]


def bare(bots: int, matches: int, rounds: int, sandboxed: bool) -> Time:
    command = command_of("bots/a", sandboxed)
    processors = sorted(os.sched_getaffinity(0))
    return together(*([BUILD / "tests/bench/pipes", processor, bots, matches // len(processors),
                       rounds, *command] for processor in processors))


def by_match(bots: int, matches: int, rounds: int, sandboxed: bool) -> Time:
    return together([BUILD / "tourney", "match", "bots/a", "bots/b" if bots == 2 else "random",
                     "--repeat", matches, "--rounds", rounds, *["--sandbox"] * sandboxed])


def by_daemon(bots: int, matches: int, rounds: int) -> Time:
    for old in Path().glob("tourney.db*"):
        old.unlink()
    together([BUILD / "tourney", "enqueue", "tournament", "--repeat", matches, "--rounds", rounds,
              "--players", "a,b" if bots == 2 else "a,random"])
    return together([BUILD / "tourneyd", "--drain", "--workers", 2, "--bots", "bots"])


def take_turns(way: str, bots: int, matches: int, rounds: int) -> list[tuple[Time, Time]]:
    """The rounds are held to the bare pipes with no sandbox, and a start to one in bubblewrap."""
    sandboxed = way == "sandboxed"
    return [(by_daemon(bots, matches, rounds) if way == "daemon"
             else by_match(bots, matches, rounds, sandboxed),
             bare(bots, matches, rounds, sandboxed and rounds == 1)) for _ in range(TIMES)]


def compare_rounds(way: str, bots: int) -> None:
    matches, rounds = 4, 50000
    pairs = take_turns(way, bots, matches, rounds)
    ratio = median(reference.wall / own.wall for own, reference in pairs)
    own, bare_pipes = [f"{matches * rounds / median(t.wall for t in times) / 1e3:.3g} k/s"
                       for times in zip(*pairs)]
    least = 0.8 if bots == 2 else 0.7
    report(f"{'Two C bots' if bots == 2 else 'C bot and built-in'}, {way}, rounds", own, bare_pipes,
           f"{ratio:.3g}", f"{least}" if ratio >= least else f"{least} MISSED")


def compare_starts(way: str) -> None:
    matches = 100 if way == "sandboxed" else 400
    pairs = take_turns(way, 2, matches, 1)
    ratio = median(own.processor / reference.processor for own, reference in pairs)
    own, spawns = [f"{median(t.processor for t in times) / matches * 1e3:.3g} ms"
                   for times in zip(*pairs)]
    report(f"Starting two bots, {way}, processor time", own, spawns, f"{ratio:.3g}",
           "at most 2" if ratio <= 2 else "at most 2 MISSED")


def main() -> None:
    os.mkdir("bots")
    for name in "ab":
        shutil.copy(BUILD / "tests/bench/stubborn", f"bots/{name}")
    ways = ["daemon", "match", "sandboxed"]
    tried = subprocess.run([BUILD / "tourney", "check-bot", "--sandbox", "bots/a"],
                           capture_output=True, text=True)
    if tried.returncode != 0:
        print(f"Skipped the {ways.pop()} bots: {tried.stderr}", end="")
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(allowed)[:2])
    for way in ways:
        compare_rounds(way, 2)
        compare_rounds(way, 1)
        compare_starts(way)
    os.sched_setaffinity(0, allowed)
