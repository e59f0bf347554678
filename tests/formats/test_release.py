"""Programs written for a release keep working, and its databases open whole."""

import re

import pytest
from harness import EXAMPLES
from questions import Interview
from record import THROWER
from releases import RATINGS, RELEASES, SQUEEZED

# These depend on when, where and how fast it ran.
PASSING = {"created_at", "started_at", "finished_at", "submitted_at", "rated_at", "rate", "seconds",
           "milliseconds", "seconds_left", "eta_seconds", "daemon_pid", "database", "db_word"}
LEAGUE = "enqueue tournament --schedule league --batch league --seed 3 --rounds 9 --repeat 2"


def first_moments(ratings):
    """The releases kept one rating for each count of matches, and missed the field's changes."""
    firsts = {}
    for row in sorted(ratings, key=lambda row: row["rated_at"]):
        firsts.setdefault(tuple(map(row.get, ("batch", "player", "version", "matches"))), row)
    return [row for row in ratings if row in firsts.values()]


def assert_extends(new, old, where):
    """Everything in `old` is in `new`. Columns keep their places; a route's keys have none."""
    if isinstance(old, dict):
        assert "/api/" in where or list(new)[:len(old)] == list(old), where
        for key in old.keys() - PASSING:
            assert_extends(new[key], old[key], f"{where}: {key}")
    elif isinstance(old, list):
        if where.endswith((": ratings", ": rating_history")):
            new = first_moments(new)
        assert len(new) == len(old), where
        for ours, theirs in zip(new, old):
            assert_extends(ours, theirs, where)
    elif old is not None and where.endswith((": error", ": rules")):  # a cure or a warning follows
        assert new.startswith(old), where
    elif old is not None or "notable_games: hand_" not in where:  # it has gained hands
        assert new == old, where


def without_ratings(answer, batches, is_theirs=False):
    """Leaves out the ratings in rows of these batches, and in answers to questions about them."""
    if isinstance(answer, list):
        return [without_ratings(each, batches, is_theirs) for each in answer]
    if not isinstance(answer, dict):
        return answer
    is_theirs = is_theirs or answer.get("batch") in batches
    asked = {key for key in answer if set(re.split("[ =&]", key)) & set(batches)}
    return {key: without_ratings(value, batches, is_theirs or key in asked)
            for key, value in answer.items() if not (is_theirs and key in RATINGS)}


def assert_same_answers(old, site):
    """From the site of today's programs, and from the old one once it is upgraded. That keeps the
    ratings that it has stored."""
    interview = Interview(old)
    released = interview.answers(old, is_today=False)
    squeezed = [row["batch"] for row in released["batches"] if SQUEEZED in str(row["rating_note"])]
    assert_extends(without_ratings(interview.answers(site), squeezed),
                   without_ratings(released, squeezed), "new")
    old.upgrade()
    old.tourney("init")
    assert_extends(interview.answers(old), released, "upgraded")
    old.assert_sound()


def enqueue_all(site, format):
    """The first release ranked some gauntlets wrongly, so this one's first player wins all."""
    site.tourney("enqueue deals --batch given", EXAMPLES / "deals")
    site.sql("INSERT INTO enqueue_deals (batch, hand_a, hand_b, label)"
             " VALUES ('given', '1A', '2', 'bad'), ('given', '1 3', '2 4', 'good')")
    throws = "tournament --seed 4 --rounds 9 --repeat 2 --players rock,random,markov,ensemble,copy"
    for line in ("shuffles --games 300 --seed 1", "all-deals --deck 3x2 --keep summary",
                 "shuffles --games 30 --seed 2 --game beggar --keep positions", throws,
                 *(f"{throws} --schedule {name}" for name in ("swiss", "knockout")),
                 "tournament --seed 4 --rounds 9 --players paper,rock,spock --schedule gauntlet",
                 "tournament --seed 7 --rounds 9 --players markov,biased --sprt 0,300"):
        site.tourney(f"enqueue {line}")
    site.tourney("enqueue tournament --hands", EXAMPLES / "hands.csv")
    if format >= 2:
        site.tourney("enqueue shuffles --batch sweep --games 20 --seed 3 --deck 3..4x2")
        site.tourney("extend sweep/3x2 --games 10")
        site.tourney(f"{LEAGUE} --players rock,random,markov")


@pytest.mark.lengthy
def test_the_same_script_gets_the_same_answers_and_so_does_an_upgraded_file(old, site):
    for each in (old, site):
        enqueue_all(each, old.format)
        each.drain()
    assert_same_answers(old, site)


def hand_in(site, player, throw, options=""):
    site.tourney(f"submit league {options}", site.write(f"{player}.sh", THROWER.format(throw)))


def play_a_league(site):
    """It ends with a version in every state but `pending`. Unlike the league in record.py, it has
    a player whose throws show the seeds."""
    site.tourney(f"{LEAGUE} --players rock,random --move-timeout 60000")
    for player, throw, options in (("ana", "spock", ""), ("bo", "rock", ""), ("cy", "pebble", ""),
                                   ("di", "lizard", ""), ("ana", "paper", "--args 'a b'"),
                                   ("ana", "scissors", "--trial")):
        hand_in(site, player, throw, options)
        site.drain("--run-submissions")
    site.tourney("withdraw league bo")
    site.drain("--run-submissions")


@pytest.mark.lengthy
@pytest.mark.parametrize("old", [each for each in RELEASES if RELEASES[each] >= 2], indirect=True)
def test_the_same_hand_ins_make_the_same_league(sandbox, old, site):
    for each in (old, site):
        play_a_league(each)
    assert_same_answers(old, site)


def test_nothing_is_upgraded_beside_its_daemon(old, site):
    site.tourney("init")
    is_older = old.format < site.one("PRAGMA user_version")
    old.tourney("enqueue shuffles --games 1e12 --keep summary --batch it")
    daemon = old.daemon("--workers 1")
    old.upgrade()
    enqueued = old.tourney("enqueue shuffles --games 1", status=1 if is_older else 0)
    assert (f"pid {daemon.pid}" in enqueued.stderr) == is_older
    assert f"pid {daemon.pid}" in old.drain(status=1).stderr
    assert old.json("status it")[0]["batch"] == "it"
    old.wait_for_progress("it")
    assert old.one("PRAGMA user_version") == old.format
    daemon.kill()
    old.daemon("--workers 1")
    old.wait_for_progress("it")


def test_its_parts_merge_and_are_left_unchanged(old, site):
    for each in (old, site):
        enqueue_all(each, old.format)
    site.drain()
    for (batch,) in old.sql("SELECT batch FROM batches WHERE sprt_elo0 IS NULL"
                            " AND coalesce(schedule, '') NOT IN ('swiss', 'knockout')"):
        old.tourney(f"split {batch} --parts 2 --out {batch.replace('/', '-')}")
    parts = sorted(old.folder.glob("*/part-*.db"))
    for part in parts:
        old.drain(f"--db {part}")
    played = [part.read_bytes() for part in parts]
    old.upgrade()
    assert "merged 0" not in old.tourney("merge", *parts).stdout
    old.drain()
    old.assert_same_results(site.results())
    assert [part.read_bytes() for part in parts] == played


@pytest.mark.parametrize("old", ["5fc3cc7"], indirect=True)
def test_a_shortened_option_is_still_taken(old):
    """Each is cut as short as the release could tell apart. One of them is --help."""
    overview = old.tourney("--help").stdout
    commands = re.findall(r"^  ((?:enqueue )?[a-z-]+)", overview, re.M)
    helps = {("tourney", command): old.tourney(f"{command} --help").stdout for command in commands}
    helps["tourneyd", ""] = old.run("tourneyd", "--help").stdout
    old.upgrade()
    for (program, command), text in helps.items():
        options = dict(re.findall(r"^  (--[a-z-]+)( [A-Z])?", text, re.M))
        shortest = [next((name[:size] for size in range(3, len(name))
                          if sum(other.startswith(name[:size]) for other in options) == 1), name)
                    + ("=1" if value else "") for name, value in options.items()]
        assert old.run(program, command, *shortest).stdout.startswith("Usage")
