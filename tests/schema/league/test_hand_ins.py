"""A hand-in disturbs nothing but its own player, whatever is wrong with it or with the machine."""

import os
import shutil
import subprocess

import pytest
from leagues import PLAY, League, dicey, hanging, holding, running, steady

from harness import BUILD, PATIENCE, wait_until

PAPER = steady("paper")
RUST = "fn main() { loop { println!(\"paper\"); } }\n"


def matches_of(site, player):
    return site.one("SELECT count(*) FROM matches WHERE ? IN (player_a, player_b)", player)


def test_a_match_in_play_outlasts_others_hand_ins(sandbox, site):
    league, word = League(site, "paper", repeat=1), str(site.folder)
    league.submit("ana", holding(word))
    site.daemon(PLAY)
    wait_until(lambda: running(word))
    process = min(running(word), key=int)
    for version in range(1, 4):
        league.submit("bo", steady("rock") + f"# {version}\n")
        wait_until(lambda: site.one("SELECT count(*) FROM matches") == 2 * version)
    site.tourney("withdraw class bo")
    site.tourney("submit class rock")
    wait_until(lambda: matches_of(site, "rock") == 2)
    assert process in running(word)
    wait_until(lambda: site.json("status class")[0]["playing"] == "2: ana v paper")


@pytest.mark.parametrize("options", ["--workers 1", "--workers 1 --bot-matches 16"])
def test_checks_that_hang_hold_up_no_other_check_and_no_match(sandbox, site, options):
    league, word = League(site), str(site.folder)
    for number in range(7):
        league.submit(f"hang{number}", hanging(word))
    site.daemon(f"{PLAY} {options}")
    league.submit("ana", PAPER)
    wait_until(lambda: site.done("class") == 6)
    assert league.states("ana") == ["current"] and league.states("hang6") == ["pending"]
    for number in range(7):
        site.tourney(f"withdraw class hang{number}")
    site.tourney("wait class")
    wait_until(lambda: not running(word))
    league.assert_caught_up()


def test_more_slow_checks_than_can_run_hold_up_no_match_and_no_other_batch(sandbox, site):
    League(site)
    site.tourney("submit class", *(site.write(f"hang{n}", hanging("x")) for n in range(20)))
    site.tourney("enqueue shuffles --games 10 --batch below --priority -1")
    site.daemon(f"{PLAY} --workers 1")
    wait_until(lambda: site.done("class") == 2 and site.state("below") == "done")


def test_one_players_slow_checks_leave_room_for_others(sandbox, site):
    league = League(site)
    for version in range(20):
        league.submit("ana", hanging("x") + f"# {version}\n")
    site.daemon(PLAY)
    league.submit("bo", PAPER)
    wait_until(lambda: league.states("bo") == ["current"])


def test_under_a_bound_on_matches_urgent_work_and_checks_interrupt_each_other(sandbox, site):
    league, word = League(site, ""), str(site.folder)
    league.submit("ana", hanging(word))
    site.bot("paper.sh", "yes paper")
    site.daemon(f"{PLAY} --bot-matches 1 --bots bots")
    wait_until(lambda: running(word))
    site.tourney("enqueue tournament --players paper.sh,rock --repeat 1 --priority 1 --wait")
    site.tourney("enqueue tournament --schedule league --batch urgent --priority 1")
    wait_until(lambda: running(word))
    assert "passed" in site.tourney("submit urgent bots/paper.sh --as bo --wait").stdout


def test_a_table_of_a_users_own_stops_no_match(sandbox, site):
    league, word = League(site, "paper", repeat=1), str(site.folder)
    league.submit("ana", holding(word))
    daemon = site.daemon(PLAY)
    process = min(wait_until(lambda: running(word)), key=int)
    site.sql("CREATE TABLE snapshot AS SELECT * FROM standings")
    league.submit("bo", steady("rock"))
    wait_until(lambda: matches_of(site, "bo") == 2)
    assert process in running(word) and daemon.log.count("started") == 1


def test_a_built_in_that_has_nobody_to_meet_needs_no_daemon(site):
    League(site, "")
    site.tourney("submit class rock")
    assert site.state("class") == "done"


def test_a_newcomer_does_not_wait_behind_what_was_drawn(sandbox, site):
    league = League(site, "rock", repeat=1000)
    league.submit("ana", "#!/bin/sh\nsleep 0.2\n" + PAPER)
    site.daemon(PLAY)
    site.wait_for_progress("class")
    league.submit("bo", PAPER)
    wait_until(lambda: matches_of(site, "bo") >= 2)
    assert site.done("class") < 900


@pytest.fixture
def short_of_room(sandbox, site):
    """A league, and a daemon that cannot make its folder in TMPDIR until `mend` is called."""
    league, folder = League(site, "rock"), site.folder / "later"
    site.env["TMPDIR"] = str(folder)
    league.mend = folder.mkdir
    return league


def test_a_version_waits_for_the_machine_and_then_plays(site, short_of_room):
    league = short_of_room
    site.tourney("submit class random")
    daemon = site.daemon(PLAY)
    said = league.submit("ana", PAPER, "--wait", status=1).stdout
    assert "ana@1: waiting" in said and "cannot make a folder in" in said and "later" in said
    assert site.sql("SELECT state, done, error FROM batches") == [("running", 2, None)]
    assert "later" in site.one("SELECT error FROM submissions WHERE player = 'ana'")
    assert site.json("status class")[0]["waiting_for"].startswith("ana@1: ")
    for line in "wait class", "wait":
        assert "waits for ana@1" in site.tourney(line, status=1).stderr
    league.mend()
    wait_until(lambda: site.state("class") == "done")
    league.assert_caught_up()
    assert site.sql("SELECT error FROM submissions WHERE error NOT NULL") == []
    assert daemon.log.count("' waits") == 1


def test_a_waiting_version_gives_way_to_a_later_one(site, short_of_room):
    league = short_of_room
    league.submit("ana", PAPER)
    site.drain(PLAY, env={"TMPDIR": str(site.folder)})
    league.submit("ana", steady("rock"))
    site.drain(PLAY, status=1)
    site.tourney("promote class ana@1")
    assert league.states("ana") == ["current", "superseded"]
    league.assert_caught_up()


def test_a_current_version_that_cannot_be_run_forfeits_nothing(site, short_of_room):
    league = short_of_room
    league.submit("ana", PAPER)
    site.drain(PLAY, env={"TMPDIR": str(site.folder)})
    site.tourney("submit class random markov")
    assert "later" in site.drain(PLAY, status=1).stderr
    assert site.sql("SELECT state, done, total FROM batches") == [("running", 8, 12)]
    league.mend()
    league.play()
    league.assert_caught_up()
    assert site.one("SELECT total(forfeits) FROM standings") == 0


def test_a_missing_compiler_holds_up_only_its_own_version(sandbox, site):
    league = League(site, "rock")
    league.submit("ana.rs", RUST)
    league.submit("bo", PAPER)
    real = shutil.which("rustc", path="/usr/local/bin:/usr/bin")
    hide = ["--ro-bind", site.write("nothing", ""), os.path.realpath(real)] if real else []
    done = subprocess.run(["bwrap", "--dev-bind", "/", "/", *hide, BUILD / "tourneyd", "--drain",
                           PLAY], cwd=site.folder, env=site.env, capture_output=True, text=True,
                          timeout=PATIENCE)
    assert done.returncode == 1 and "install the package rustc" in done.stderr
    assert (league.states("ana"), league.states("bo")) == (["pending"], ["current"])
    assert site.sql("SELECT state, done FROM batches") == [("running", 2)]
    assert "install the package rustc" in site.json("status class")[0]["waiting_for"]


def make_deep(site, parts):
    """With a descriptor, since the whole path may be too long for the system."""
    site.write("ana/main.c", "int main(void) { return 0; }\n")
    folder = os.open(site.folder / "ana", os.O_RDONLY)
    for part in parts:
        os.mkdir(part, dir_fd=folder)
        folder, outer = os.open(part, os.O_RDONLY, dir_fd=folder), folder
        os.close(outer)
    os.close(os.open("data", os.O_CREAT, dir_fd=folder))
    os.close(folder)


@pytest.mark.parametrize("make, reason", [
    (lambda site: make_deep(site, ["x" * 199] * 20), "longer than 1024 bytes"),
    (lambda site: make_deep(site, ["x" * 199] * 25), "too long"),
    (lambda site: make_deep(site, ["x"] * 200), "more than 64 deep"),
    (lambda site: [make_deep(site, [])] + [site.write(f"ana/{n:0240}.c", "") for n in range(950)],
     "more than 128000 bytes"),
], ids=["long path", "longer path", "deep", "long names"])
def test_what_can_never_play_is_refused_at_once_and_by_check_bot(site, make, reason):
    League(site)
    make(site)
    assert reason in site.tourney("submit class ana", status=2).stdout
    assert reason in site.tourney("check-bot ana", status=1).stdout


def test_the_longest_paths_that_are_taken_play(sandbox, site):
    league = League(site, "rock", repeat=1)
    site.write("ana/main.sh", PAPER)
    for number in range(120):
        site.write(f"ana/{'/'.join(['x' * 200] * 4)}/{number:0220}", "")
    site.tourney("submit class ana")
    league.play()
    assert league.states("ana") == ["current"]


def test_a_backup_that_is_named_as_a_bot_plays_every_match(sandbox, site):
    league = League(site, repeat=30)
    league.submit("ana.sh~", PAPER, "--as ana")
    site.drain(f"{PLAY} --workers 4")
    assert site.sql("SELECT played, forfeits FROM standings WHERE player = 'ana'") == [(60, 0)]


def test_an_empty_folder_is_part_of_a_bot_but_not_of_its_digest(sandbox, site):
    league = League(site)
    site.write("ana/main.sh", "echo hello > logs/today/log || exit\n" + PAPER)
    site.tourney("submit class ana")
    site.write("ana/logs/today/.gitkeep", "")
    site.tourney("check-bot ana")
    assert "new version: ana@2" in site.tourney("submit class ana").stdout
    league.play()
    assert league.states("ana") == ["broken", "current"]
    assert site.one("SELECT count(DISTINCT sha256) FROM submissions") == 1
    site.tourney("source class ana --out a/b")
    assert os.listdir(site.folder / "a/b/logs/today") == []


def test_the_cache_keeps_one_copy_of_each_version_in_play(sandbox, site):
    league, cache = League(site, "rock", repeat=1), site.folder / "cache"
    cache.mkdir()
    site.daemon(PLAY, env={"TMPDIR": str(cache)})
    for version in range(5):
        league.submit("ana", dicey(version), "--wait")
    league.submit("bo", "#!/bin/sh\nexit 3\n", "--wait", status=1)
    wait_until(lambda: [name for _, _, names in os.walk(cache) for name in names] == ["ana"])


def test_stored_files_that_have_changed_are_neither_played_nor_given_out(sandbox, site):
    league = League(site)
    league.submit("ana", PAPER)
    site.sql("UPDATE _program_file SET content = CAST(? AS BLOB)", steady("rock"))
    assert "not those that were handed in" in site.drain(PLAY, status=1).stderr
    assert league.states("ana") == ["pending"]
    assert "damaged" in site.tourney("source class ana --out ana", status=1).stderr


@pytest.mark.parametrize("typed, on_disk", [
    ("Zo\u00eb", "Zoe\u0308"), ("Nguy\u1ec5n", "Nguye\u0302\u0303n"),
    ("\ud55c", "\u1112\u1161\u11ab")])
def test_every_command_takes_either_spelling_of_a_name(sandbox, site, typed, on_disk):
    league = League(site)
    league.submit(on_disk, PAPER)
    assert f"unchanged: {typed}@1" in league.submit("x", PAPER, f"--as {on_disk}").stdout
    league.play()
    for name in typed, on_disk:
        [first, *_] = site.json("matches class --player", name)
        for line in (f"report class --out - --player {name}", f"compare class {name}@1 rock",
                     f"logs class {first['number']} --player {name}", f"withdraw class {name}",
                     f"promote class {name}@1", f"source class {name} --out {len(name)}"):
            site.tourney(line)


def test_a_league_is_found_by_either_spelling(site):
    site.tourney("enqueue tournament --schedule league --batch cla\u0301ss")
    for line in "status", "standings":
        site.tourney(line, "cl\u00e1ss")
