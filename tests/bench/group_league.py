"""Leagues: play while people hand in, `submit` after a long history, and the standings."""

import contextlib
import shutil
import sqlite3
import time
from pathlib import Path
from statistics import median
from typing import Callable

from measure import daemon, report, run, start

BOT = """import sys
print("rock", flush=True)
for line in sys.stdin:
    print(line, end="", flush=True)
"""

# Playing 1.8 million pairings of real bots would take hours, so the history is made up. Each
# version has met every other player's version of the same number, and the last ones are current.
HISTORY = """
UPDATE _version SET has_passed = 1, state = iif(number = {versions}, 'current', 'superseded');
UPDATE _entrant SET is_ranked = id IN (SELECT entrant FROM _version WHERE state = 'current');
INSERT INTO _score (batch, player, opponent, wins, draws, losses, lead, first_match, last_stage)
SELECT a.batch, a.entrant, b.entrant, 5 + edge, 0, 5 - edge, 30 * edge, 1, 10
FROM _version a JOIN _version b ON a.number = b.number AND a.entrant <> b.entrant
JOIN (SELECT 1 AS edge UNION SELECT -1)
    ON edge = iif((a.entrant > b.entrant) = (a.entrant * b.entrant % 3 > 0), 1, -1)
ORDER BY 1, 2, 3;
UPDATE _entrant SET (wins, losses, lead) = (SELECT sum(wins), sum(losses), sum(lead) FROM _score s
                                            WHERE s.batch = _entrant.batch AND player = id)
WHERE is_ranked;
DELETE FROM _check;
DELETE FROM _span;
"""


def submit_versions(db: str, players: int, versions: int) -> None:
    paths = [Path(f"p{player}.sh") for player in range(players)]
    run(f"tourney enqueue tournament --schedule league --batch it --db {db}")
    for version in range(versions):
        for path in paths:
            path.write_text(f"yes rock # {version}\n")
        run(f"tourney submit it {' '.join(map(str, paths))} --db {db}")


def make_history(db: str, players: int, versions: int) -> None:
    submit_versions(db, players, versions)
    with contextlib.closing(sqlite3.connect(db)) as connection:
        connection.executescript(HISTORY.format(versions=versions))
    run(f"tourney extend it --repeat 1 --db {db}")  # rates it, and leaves it running


def time_standings(players: int, versions: int) -> float:
    make_history(f"{players}.db", players, versions)
    return median(run(f"tourney standings it --db {players}.db").seconds for _ in range(9))


def compare_submit(work: str, prepare: Callable[[str, int, int], None]) -> None:
    """One new version at a time, in a league of ten players."""
    seconds: dict[str, list[float]] = {f"{prepare.__name__}{size}.db": [] for size in (1000, 1)}
    for db, versions in zip(seconds, (1000, 1)):
        prepare(db, 10, versions)
    for version in range(31):
        Path("p0.sh").write_text(f"yes paper # {version}\n")
        for db, times in seconds.items():
            times.append(run(f"tourney submit it p0.sh --db {db}").seconds)
    late, early = (median(times) for times in seconds.values())
    report(work, f"{late * 1000:.1f} ms", f"{early * 1000:.1f} ms", f"{late / early:.3g}",
           "1" if late < 1.15 * early else "1 MISSED")


def league_rate(hands_in: bool) -> float:
    """Matches a second, over ten seconds."""
    def done() -> int:
        with contextlib.closing(sqlite3.connect("busy.db")) as connection:
            return int(connection.execute("SELECT done FROM batches").fetchone()[0])

    for old in Path().glob("busy.db*"):
        old.unlink()
    shutil.copy("class.db", "busy.db")
    with daemon("busy.db", "--run-submissions"):
        began, before, submitting = time.monotonic(), done(), []
        for second in range(1, 11):
            if hands_in:
                Path(f"s{second}.py").write_text(f"{BOT}# {second}\n")
                submitting.append(start(f"tourney submit it s{second}.py --db busy.db"))
            time.sleep(max(0.0, began + second - time.monotonic()))
        rate = (done() - before) / (time.monotonic() - began)
    assert not any(each.wait() for each in submitting)
    return rate


def compare_rates() -> None:
    paths = [Path(f"s{player}.py") for player in range(40)]
    for path in paths:
        path.write_text(f"{BOT}# {path}\n")
    run("tourney enqueue tournament --schedule league --batch it --repeat 1000 --db class.db",
        f"tourney submit it {' '.join(map(str, paths))} --db class.db")
    with daemon("class.db", "--run-submissions"), \
            contextlib.closing(sqlite3.connect("class.db")) as connection:
        while connection.execute("SELECT 1 FROM submissions WHERE state = 'pending'").fetchall():
            time.sleep(0.1)
    calm, busy, ratios = [league_rate(False)], [], []
    for _ in range(3):
        busy.append(league_rate(True))
        calm.append(league_rate(False))
        ratios.append(busy[-1] / median(calm[-2:]))
    report("league of 40: a hand-in a second, and none", f"{median(busy):.0f} /s",
           f"{median(calm):.0f} /s", f"{median(ratios):.3g}",
           "0.9" if median(ratios) >= 0.9 else "0.9 MISSED")


def main() -> None:
    compare_rates()
    compare_submit("submit: after 10,000 versions, and 10", make_history)
    compare_submit("submit: the same, none of them checked yet", submit_versions)
    large, small = time_standings(300, 20), time_standings(30, 1)
    report("standings: 300 players of 20 versions, and 30", f"{large * 1000:.1f} ms",
           f"{small * 1000:.1f} ms", f"{large / small:.3g}", "under 100 ms")
