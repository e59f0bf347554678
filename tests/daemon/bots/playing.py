"""Bots for the tests, and `tourney match`."""

import contextlib
import json
import os
import resource
import subprocess
from pathlib import Path

from harness import is_alive

PAPER_SH = "while echo paper; do read -r _ || exit; done\n"
PAPER_PY = "import sys\nwhile print('paper', flush=True) or sys.stdin.readline():\n    pass\n"
PAPER_C = ('#include <stdio.h>\nint main(void) {\n  char line[16];\n'
           '  do { puts("paper"); fflush(stdout); } while (fgets(line, 16, stdin));\n}\n')
PAPER_JAVA = """public class Main {
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        do System.out.println("paper"); while (in.hasNextLine() && in.nextLine() != null);
    }
}
"""


def thinker(milliseconds, how="itself"):
    """C that uses this much of a processor for each throw: itself, in a child or in a thread."""
    thinking = {"itself": "think(0);",
                "child": "if (fork() == 0) _exit(think(0) != 0); wait(0);",
                "thread": "pthread_t t; pthread_create(&t, 0, think, 0); pthread_join(t, 0);"}
    return f"""#include <pthread.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
static long now(void) {{
  struct timespec t;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &t);
  return t.tv_sec * 1000000 + t.tv_nsec / 1000;
}}
static void *think(void *none) {{
  for (long until = now() + {milliseconds} * 1000; now() < until;) continue;
  return none;
}}
""" + PAPER_C.replace("puts", thinking[how] + " puts")


def match(site, line, *words, **options):
    """One match of five rounds, unless the line says otherwise. `row` is the first opponent's."""
    done = site.tourney(f"match --repeat 1 --rounds 5 --seed 1 --move-timeout 20000 --format json "
                        f"{line}", *words, **options)
    done.rows = json.loads(done.stdout or "[]")
    done.row = done.rows[0] if done.rows else None
    return done


def assert_throws_paper(site, line, **options):
    row = match(site, f"{line} rock", **options).row
    assert (row["forfeits"], row["round_margin"]) == (0, 5)


def forfeit(site, line, **options):
    """What is said of a bot that forfeits to rock."""
    done = match(site, f"{line} rock", status=1, **options)
    assert done.row and done.row["forfeits"] == done.row["losses"] > 0, done.stderr
    return done.stderr


def wrap_tool(site, name, first):
    """Returns an environment in which the tool first runs a command."""
    site.write(f"bin/{name}", f'#!/bin/sh\n{first}\nPATH=${{PATH#*:}} exec {name} "$@"\n',
               executable=True)
    return {"PATH": f"{site.folder}/bin:/usr/local/bin:/usr/bin:/bin"}


def write_all(site, folder, files):
    for name, content in files.items():
        site.write(f"{folder}/{name}", content)


def limited(**limits):
    """Options that start a program under hard limits, such as DATA=1 << 30."""
    def lower():
        for name, limit in limits.items():
            resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), (limit, limit))
    return {"preexec_fn": lower}


@contextlib.contextmanager
def crowded(count, processors):
    """Keeps the processors busy. Each program has a session, as a bot does, and ends with us."""
    busy = [subprocess.Popen(["sh", "-c", "while kill -0 $PPID; do :; done"],
                             start_new_session=True,
                             preexec_fn=lambda: os.sched_setaffinity(0, processors))
            for _ in range(count)]
    try:
        yield {"preexec_fn": lambda: os.sched_setaffinity(0, processors)}
    finally:
        for each in busy:
            each.kill()
            each.wait()


def descendants(pid):
    found = []
    for path in Path(f"/proc/{pid}/task").glob("*/children"):
        with contextlib.suppress(OSError):
            found += map(int, path.read_text().split())
    return found + [each for child in found for each in quietly(descendants, child) or []]


def quietly(function, *arguments):
    """For what may find that a process or a file has gone."""
    with contextlib.suppress(OSError):
        return function(*arguments)


def named(pid, name):
    """The descendants of a process that run this program."""
    return [each for each in descendants(pid)
            if quietly(Path(f"/proc/{each}/comm").read_text) == f"{name}\n"]


def processes_with(word):
    """By a word of their command lines, which a test makes its own."""
    found = []
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            if word.encode() in path.read_bytes() and is_alive(path.parent.name):
                found.append(int(path.parent.name))
        except OSError:
            pass
    return found
