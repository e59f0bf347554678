"""Matches on a machine that does all that it can to spoil them. `make soak` plays 1,200."""

import os
import random
import shutil
import signal
import time
from collections import Counter

import pytest
from harness import SANITIZED, SOAK
from playing import (PAPER_PY, PAPER_SH, crowded, limited, named, quietly, thinker,
                     write_all)
from refereeing import GAMES

SOUND = {"itself.c": thinker(8), "child.c": thinker(8, "child"), "thread.c": thinker(8, "thread"),
         "data/main.sh": PAPER_SH.replace("echo paper", 'read -r it < throw; echo "$it"'),
         "data/throw": "paper\n", "quick.py": PAPER_PY}
FIRST = "echo paper; read -r _\n"
GUILTY = {"exits.sh": (FIRST + "exit 3", "crash"), "babbles.sh": (FIRST + "echo pass", "illegal"),
          "sleeps.sh": (FIRST + "sleep 1000", "timeout"), "dawdles.c": (thinker(120), "timeout"),
          "stops.sh": (FIRST + "kill -STOP $$", "timeout"), "dies.sh": ("kill -9 $$", "crash"),
          "starves.sh": (FIRST + "for _ in 1 2 3; do while :; do :; done & done; wait", "timeout"),
          "null.c": ("int main(void) { return *(volatile int *)0; }", "crash"),
          "typo.c": ("int main(void) { return 0 }", "crash")}
VICTIMS = ["bot", "bash", "python3", "bwrap", "bot-reaper", "cc1", "as", "ld"]
LIMITS = {"FSIZE": 30 << 20, "STACK": 8 << 20,
          **({} if SANITIZED else {"DATA": 900 << 20, "AS": 4000 << 20})}


def kill_something(daemon, dice):
    """Of the daemon's own processes. Returns how many."""
    victims = (quietly(named, daemon.pid, dice.choice(VICTIMS) if SOAK else "bwrap") or [])[:1]
    for pid in victims:
        quietly(os.kill, pid, dice.choice([signal.SIGKILL, signal.SIGTERM]))
    return len(victims)


@pytest.mark.lengthy
def test_only_the_guilty_forfeit(site, sandbox):
    write_all(site, "bots", {**SOUND, **{name: code for name, (code, _) in GUILTY.items()}})
    temporary = site.folder / "tmp"
    temporary.mkdir()
    sound = ",".join({name.split("/")[0]: None for name in SOUND})
    repeat, load, clock = (100, 24, 15) if SOAK else (1, 2, 50)
    line = f"enqueue tournament --rounds 3 --seed 1 --move-timeout {clock}"
    site.tourney(f"{line} --batch sound --players {sound} --repeat {repeat}")
    site.tourney(f"{line} --batch guilty --schedule gauntlet --repeat {max(1, repeat // 20)}"
                 f" --players rock,{','.join(GUILTY)}")
    for name in "coin.py", "hawk.sh":
        shutil.copy(GAMES / "dilemma-bots" / name, site.folder / "bots")
    site.tourney(f"enqueue tournament --batch refereed --players coin.py,hawk.sh --referee-args 3"
                 f" --repeat {2 * repeat} --move-timeout {clock} --referee", GAMES / "dilemma.py")
    dice, done = random.Random(1), Counter()
    with crowded(load, os.sched_getaffinity(0)):
        daemon = site.daemon("--bots bots --sandbox --run-submissions",
                             env={"TMPDIR": str(temporary)}, **limited(**LIMITS))
        while site.one("SELECT count(*) FROM batches WHERE state IN ('queued', 'running')"):
            assert daemon.popen.poll() is None, daemon.log
            time.sleep(1 if SOAK else 0.5)
            if SOAK or done["kills"] < 6:  # among other tests, a build may outlast any pause
                done["kills"] += kill_something(daemon, dice)
            done["looks"] += 1
            if done["looks"] % 30 == 3:
                done["cleanings"] += 1
                for path in temporary.iterdir():
                    shutil.rmtree(path, ignore_errors=True)
    print(dict(done))
    assert done["kills"] and done["cleanings"]
    assert site.sql("SELECT error FROM batches") == [(None,)] * 3
    assert site.sql("SELECT detail, count(*) FROM matches WHERE batch <> 'guilty' GROUP BY 1") == [
        (None, 12 * repeat)]
    assert set(site.sql("SELECT iif(player_a = 'rock', player_b, player_a), ending FROM matches"
                        " WHERE batch = 'guilty'")) == {(name, GUILTY[name][1]) for name in GUILTY}
