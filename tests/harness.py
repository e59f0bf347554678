"""Drives the real programs on a real database."""

import contextlib
import json
import os
import re
import shlex
import signal
import socket
import sqlite3
import subprocess
import time
from pathlib import Path

from database import Database

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("TOURNEY_BUILD", ROOT / "build"))
EXAMPLES = ROOT / "tools" / "examples"
SANITIZED = "TOURNEY_SANITIZED" in os.environ
# A pass that runs the tests again, on another build, tries fewer of the cases that a test can make.
BRIEF = "TOURNEY_BRIEF" in os.environ
SOAK = "TOURNEY_SOAK" in os.environ

# Only a hang reaches this many seconds. No test passes or fails on speed.
PATIENCE = int(os.environ.get("TOURNEY_PATIENCE", 120))


def stride(usual):
    """For a test that fails each write in turn: how many writes to go on by."""
    return 1 if SOAK else 4 * usual if BRIEF else usual


def wait_until(condition):
    """Asks less often as time passes, since asking takes a processor from other tests."""
    began = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - began
        assert waited < PATIENCE, "the condition never held"
        time.sleep(min(0.01 + waited / 10, 0.2))
    return value


def count_open(sockets):
    return sum(each.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, 1) == b"\1" for each in sockets)


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rsplit(") ", 1)[1][0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


def assert_no_sanitizer_report(text):
    assert not re.search(r"Sanitizer|runtime error:", text), text


class Process:
    """A program in the background, with its stderr in a file."""

    def __init__(self, argv, log_path, **options):
        self.log_path = log_path
        with open(log_path, "wb") as log:
            self.popen = subprocess.Popen(argv, stderr=log, **options)
        self.pid = self.popen.pid

    @property
    def log(self):
        return self.log_path.read_text(errors="replace")

    def wait_for_log(self, pattern):
        def found():
            ended = self.popen.poll() is not None
            match = re.search(pattern, self.log)
            assert match or not ended, self.log
            return match
        return wait_until(found)

    def wait(self):
        return self.popen.wait(PATIENCE)

    def stop(self, how=signal.SIGTERM):
        self.popen.send_signal(how)
        return self.wait()

    def kill(self):
        self.stop(signal.SIGKILL)


class Site:
    """A working folder with the default database in it."""

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()
        self.db = folder / "tourney.db"
        self.processes = []
        self.env = {name: value for name, value in os.environ.items()
                    if name not in ("TOURNEY_DB", "TOURNEY_KERNEL", "PYTHONUNBUFFERED")}

    def close(self):
        for process in self.processes:
            process.kill()
        for process in self.processes:
            assert_no_sanitizer_report(process.log)

    def write(self, name, content, executable=False):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        path.chmod(0o755 if executable else 0o644)
        return path

    def bot(self, name, script):
        return self.write(f"bots/{name}", f"#!/bin/sh\n{script}\n", executable=True)

    def run(self, program, line, *words, status=0, stdin="", env=None, timeout=PATIENCE, **options):
        """`line` is split as a shell would; `words` are passed as they are."""
        done = subprocess.run([BUILD / program, *shlex.split(line), *map(str, words)],
                              cwd=self.folder, env={**self.env, **(env or {})},
                              input=stdin.encode(), capture_output=True, timeout=timeout, **options)
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        assert_no_sanitizer_report(done.stderr)
        assert status is None or done.returncode == status, done.stdout + done.stderr
        return done

    def tourney(self, line, *words, **options):
        return self.run("tourney", line, *words, **options)

    def refusal(self, line, *words, **options):
        return self.tourney(line, *words, status=2, **options).stderr

    def json(self, line, *words):
        return json.loads(self.tourney(line, *words, "--format", "json").stdout)

    def drain(self, line="", **options):
        return self.run("tourneyd", f"--drain {line}", **options)

    def start(self, program, line="", env=None, **options):
        options.setdefault("stdout", subprocess.DEVNULL)
        process = Process([BUILD / program, *shlex.split(line)],
                          self.folder / f"process{len(self.processes)}.log", cwd=self.folder,
                          env={**self.env, **(env or {})}, **options)
        self.processes.append(process)
        return process

    def daemon(self, line="", **options):
        process = self.start("tourneyd", line, **options)
        process.wait_for_log("is playing")
        return process

    def serve(self, line=""):
        """Starts a daemon with the web page, and returns its address."""
        return self.daemon(f"--http 0 {line}").wait_for_log(r"http://127\.0\.0\.1:\d+").group()

    def connect(self):
        connection = sqlite3.connect(self.db, timeout=PATIENCE, isolation_level=None,
                                     factory=Database)
        connection.execute("PRAGMA wal_autocheckpoint = 0")
        return connection

    def sql(self, query, *values):
        with contextlib.closing(self.connect()) as database:
            return database.sql(query, *values)

    def one(self, query, *values):
        with contextlib.closing(self.connect()) as database:
            return database.one(query, *values)

    def shell(self, script):
        """The stock sqlite3 shell."""
        return subprocess.run(["sqlite3", "-init", os.devnull, "-bail", self.db], input=script,
                              text=True, cwd=self.folder, capture_output=True, timeout=PATIENCE)

    def enqueue_a_bit_of_everything(self, scale=1):
        """Batches of every kind and keep level, with fixed seeds."""
        deals = "".join(f"{i % 7 + 1} {i % 5 + 1} 2 1,3 {i % 4 + 1} 4 {i % 3 + 1},deal {i}\n"
                        for i in range(500 * scale))
        self.tourney("enqueue deals -", stdin="hand_a,hand_b,label\n" + deals)
        self.sql("INSERT INTO enqueue_deals (batch, hand_a, hand_b) VALUES ('deals-1', '1A', '2')")
        for line in (f"shuffles --games {5000 * scale} --seed 1",
                     f"shuffles --games {300 * scale} --seed 2 --game beggar --keep positions",
                     f"shuffles --games {20000 * scale} --seed 3 --keep summary --max-moves 999",
                     "all-deals --deck 4x2 --keep summary",
                     f"tournament --seed 4 --rounds 30 --repeat {scale}",
                     f"tournament --seed 5 --rounds 9 --repeat {scale} --schedule swiss",
                     f"tournament --seed 6 --rounds 9 --repeat {scale} --schedule knockout",
                     "tournament --seed 7 --rounds 9 --players markov,biased --sprt 0,30"):
            self.tourney(f"enqueue {line}")
        self.tourney("enqueue tournament --hands", EXAMPLES / "hands.csv")

    def state(self, batch):
        return self.one("SELECT state FROM batches WHERE batch = ?", batch)

    def done(self, batch):
        return self.one("SELECT done FROM batches WHERE batch = ?", batch)

    def wait_for_progress(self, batch):
        before = self.done(batch)
        wait_until(lambda: self.done(batch) > before)

    def results(self):
        with contextlib.closing(self.connect()) as database:
            return database.results()

    def assert_same_results(self, expected):
        for view, rows in self.results().items():
            same = rows == expected[view]  # apart, or pytest would print a diff of every row
            assert same, (view, len(rows), len(expected[view]),
                          next((pair for pair in zip(rows, expected[view]) if pair[0] != pair[1]),
                               None))

    def assert_sound(self):
        with contextlib.closing(self.connect()) as database:
            database.assert_sound()
