"""Programs killed at random moments lose nothing and count nothing twice.

`make soak` runs these at length, and prints how many kills landed."""

import contextlib
import random
import shutil
import signal
import time
from concurrent.futures import ThreadPoolExecutor

from formats.restore import restore
from harness import SOAK, Site

LANES = 3 if SOAK else 1
KILLS_A_SITE = 25 if SOAK else 5
KILLED = -signal.SIGKILL


def kill_at_a_write(site, chance, program, line, most):
    """Returns whether it was killed before it could finish."""
    env = {"FAULT_AT": str(chance.randint(1, most)), "FAULT_KILLS": "1"}
    run = site.run(f"tests/faulty-{program}", line, env=env, status=None)
    assert run.returncode in (0, KILLED), run.stderr
    return run.returncode == KILLED


def kill_after_a_while(site, chance, line):
    daemon = site.start("tourneyd", line)
    time.sleep(chance.uniform(0, 0.04))  # the random moment, not a wait
    status = daemon.stop(signal.SIGKILL)
    assert status in (0, KILLED), daemon.log
    return status == KILLED


def torment(template, kills, what, kill, finish):
    """Copies the template's database afresh until `kill` has succeeded often enough. `finish` ends
    the work on each copy, which must then hold what an undisturbed one does."""
    def copy(name):
        site = Site(template.folder / name)
        shutil.copy(template.db, site.db)
        return site

    calm = copy("calm")
    finish(calm)
    expected = calm.results()

    def lane(seed):
        chance, landed, copies = random.Random(seed), 0, 0
        while landed * LANES < kills:
            site, before = copy(f"lane{seed}"), landed
            while landed < before + KILLS_A_SITE and kill(site, chance):
                landed += 1
            finish(site)
            site.assert_sound()
            site.assert_same_results(expected)
            site.close()
            shutil.rmtree(site.folder)
            copies += 1
        return landed, copies

    with ThreadPoolExecutor(LANES) as pool:
        landed, copies = map(sum, zip(*pool.map(lane, range(LANES))))
    print(f"\n{landed} kills of {what}, in {copies} databases")


def test_kills_during_play_change_nothing(site):
    site.bot("copycat", 'echo rock; while read -r last; do echo "$last"; done')
    site.enqueue_a_bit_of_everything()
    site.tourney("enqueue tournament --bots bots --players copycat,markov --seed 8 --rounds 9")
    drain = f"--drain --bots {site.folder}/bots --move-timeout 60000"

    def kill(copy, chance):
        line = f"{drain} --workers {chance.randint(1, 3)}"
        if chance.random() < 0.5:
            return kill_after_a_while(copy, chance, line)
        return kill_at_a_write(copy, chance, "tourneyd", line, 300)

    torment(site, 1400 if SOAK else 10, "the daemon", kill,
            lambda copy: copy.run("tourneyd", drain))


def test_kills_during_a_merge_change_nothing(site):
    site.tourney("enqueue deals - --batch deals",
                 stdin="hand_a,hand_b\n" + "".join(f"{i} 2,3 4\n" for i in range(1, 9)))
    site.tourney("enqueue shuffles --games 600 --seed 1 --batch shuffles")
    site.tourney("enqueue all-deals --deck 3x2 --keep summary --batch census")
    site.tourney("enqueue tournament --players rock,copy,markov --rounds 9 --seed 2 --batch cup")
    for batch in ("deals", "shuffles", "census", "cup"):
        site.tourney(f"split {batch} --parts 2 --out {batch}")
    parts = sorted(site.folder.glob("*/part-*.db"))
    for part in parts:
        site.drain(f"--db {part}")
    merge = "merge " + " ".join(map(str, parts))

    def finish(copy):
        copy.tourney(merge)
        copy.drain()
        assert copy.sql("SELECT DISTINCT state FROM batches") == [("done",)]

    torment(site, 300 if SOAK else 5, "a merge",
            lambda copy, chance: kill_at_a_write(copy, chance, "tourney", merge, 40), finish)


def test_kills_during_migration_leave_one_format_or_the_other(site, make_site):
    def shape(copy):
        with contextlib.closing(copy.connect()) as connection:
            connection.execute("PRAGMA writable_schema = ON")  # so that SQLite 3.37 reads format 1
            return [connection.execute(query).fetchall() for query in (
                "PRAGMA user_version", "SELECT type, name, sql FROM sqlite_schema ORDER BY name")]

    restore(site)
    new = make_site()
    new.tourney("init")
    whole = [shape(site), shape(new)]

    def kill(copy, chance):
        killed = kill_at_a_write(copy, chance, "tourney", "init", 45)
        is_whole = shape(copy) in whole
        assert is_whole
        return killed

    torment(site, 300 if SOAK else 5, "a migration", kill, lambda copy: copy.tourney("init"))
