"""The entrants' site, with 300 entrants who poll as their page does and upload as the league plays.
"""

import asyncio
import json
import random
import re
import subprocess
import time
from collections import defaultdict
from pathlib import Path

from measure import BUILD, peak_megabytes, report, run

ENTRANTS, SECONDS = 300, 60
# Seconds between questions.
POLLS = {"me": 5, "standings": 10, "results": 10}
BOT = "#!/bin/sh\n# {}\nwhile echo {}; do read -r _ || exit; done\n"


class Crowd:
    def __init__(self, port: int) -> None:
        self.port = port
        self.waits: dict[str, list[float]] = defaultdict(list)

    async def ask(self, key: str, route: str, body: str = "") -> None:
        """On a new connection, as through a proxy."""
        began = time.monotonic()
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        writer.write(f"{'POST' if body else 'GET'} /entrant/{route}?name=bot.sh HTTP/1.0\r\n"
                     f"Authorization: Bearer {key}\r\nContent-Length: {len(body)}\r\n\r\n{body}"
                     .encode())
        answer = await reader.read()
        self.waits[route].append(time.monotonic() - began)
        writer.close()
        assert answer.split(None, 2)[1] == b"200", answer

    async def ask_at(self, seconds: float, key: str, route: str, body: str = "") -> None:
        await asyncio.sleep(seconds)
        await self.ask(key, route, body)

    async def visit(self, keys: list[str]) -> None:
        """Questions come when they are due, however slow the answers before them."""
        questions = []
        for key in keys:
            for route, period in POLLS.items():
                first = random.uniform(0, period)
                questions += [self.ask_at(first + later, key, route)
                              for later in range(0, SECONDS, period)]
            questions.append(self.ask_at(random.uniform(0, SECONDS), key, "submit", bot()))
        await asyncio.gather(*questions)


def bot() -> str:
    return BOT.format(random.random(), random.choice(["rock", "paper", "scissors"]))


def rows(line: str, *words: str) -> list[dict[str, str]]:
    found: list[dict[str, str]] = json.loads(subprocess.check_output(
        [BUILD / "tourney", *line.split(), *words, "--format", "json"], stderr=subprocess.DEVNULL))
    return found


def count(query: str) -> int:
    return int(rows("sql", f"SELECT ({query}) AS n")[0]["n"])


def slowest_but_one_in_100(waits: list[float]) -> float:
    return 1000 * sorted(waits)[len(waits) * 99 // 100]


def measure(daemon: "subprocess.Popen[bytes]", keys: list[str]) -> None:
    while (count("SELECT count(*) FROM submissions WHERE state = 'pending'")
           or count("SELECT done FROM batches") < 3000):
        time.sleep(1)
    [port] = re.findall(r"entrants at .*:(\d+)/", Path("log").read_text())
    before = count("SELECT done FROM batches")
    time.sleep(SECONDS / 4)
    alone = count("SELECT done FROM batches")
    crowd = Crowd(int(port))
    asyncio.run(crowd.visit(keys))
    beside = count("SELECT done FROM batches") - alone

    waits = [wait for each in crowd.waits.values() for wait in each]
    worst = slowest_but_one_in_100(waits)
    report(f"Site, 99% of {len(waits):,} answers to {ENTRANTS} entrants", f"{worst:.0f} ms", "", "",
           "under 200 ms" + ("" if worst < 200 else " MISSED"))
    for route, each in sorted(crowd.waits.items()):
        report(f"  of those, 99% of `{route}`", f"{slowest_but_one_in_100(each):.0f} ms", "")
    report("  matches a second, and with nobody there", f"{beside / SECONDS:.0f}",
           f"{4 * (alone - before) / SECONDS:.0f}", f"{beside / 4 / (alone - before):.2f}")
    report("  the daemon's memory", f"{peak_megabytes(daemon):.0f} MB", "")


def main() -> None:
    Path("roster.csv").write_text("player\n" + "".join(f"p{i}\n" for i in range(ENTRANTS)))
    for i in range(ENTRANTS):
        Path(f"p{i}.sh").write_text(bot())
    run("tourney enqueue tournament --schedule league --batch class --rounds 100",
        "tourney submit class " + " ".join(f"p{i}.sh" for i in range(ENTRANTS)))
    keys = [row["link"].split("#key=")[1]
            for row in rows("invite class roster.csv --url http://127.0.0.1")]
    with open("log", "wb") as log, subprocess.Popen(
            [BUILD / "tourneyd", "--workers=2", "--run-submissions", "--entrants=0"],
            stderr=log) as daemon:
        try:
            measure(daemon, keys)
        finally:
            daemon.terminate()
