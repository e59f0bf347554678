"""The view `twins`: versions of different players with the same files, or the same play."""

import contextlib

import pytest
from leagues import CLOCKS, PLAY, League, dicey, steady

from refereeing import referee

COPYCAT = '#!/bin/sh\necho R\nwhile read -r throw; do echo "$throw"; done\n'
DICE = 'while read -r _; do echo $((TOURNEY_SEED % 100000 + {})); done'

# It sends each bot something new in every match, and the word `boom` crashes it.
CHATTY = """ask 0 "$(date +%N)"; ask 1 "$(date +%N)"
[ "$move" = boom ] && exit 3
echo '###End 01'
"""


def twins(site):
    return site.sql("SELECT player, version, other, other_version, how FROM twins"
                    " ORDER BY 1, 2, 3, 4")


def disguised(code):
    return code.replace("x", "dice").replace("edice", "ex") + "# all my own work\n"


def refereed(site, script=CHATTY):
    site.tourney(f"enqueue tournament --schedule league --batch class --repeat 1 {CLOCKS} --referee"
                 f" {referee(site, script)} --referee-timeout 600000 --keep-transcript 0")


def submit(site, **scripts):
    site.tourney("submit class", *(site.bot(name, script) for name, script in scripts.items()))
    site.drain(PLAY)


def test_the_same_files_are_found_under_any_name_and_in_one_league(sandbox, site):
    league = League(site, "", repeat=1)
    league.submit("ana.sh", COPYCAT)
    league.submit("ana.sh", COPYCAT, "--args again")
    league.submit("bo", COPYCAT)
    site.tourney("enqueue tournament --schedule league --batch other")
    site.tourney("submit other handins/bo --as cy")
    league.play()
    assert twins(site) == [("bo", 1, "ana", 1, "files"), ("bo", 1, "ana", 2, "files")]


@pytest.mark.parametrize("where", ["at home", "in parts"])
def test_a_disguised_copy_is_found_and_other_strategies_are_not(sandbox, site, where):
    league = League(site, "", repeat=1)
    for player, code in {"ana": dicey(1), "bo": dicey(2), "cy": disguised(dicey(1)),
                         "di": steady("rock"), "ed": COPYCAT,
                         "flo": "#!/bin/sh\nyes 'R\nR\nP\nS\nK\nL\nR'\n"}.items():
        league.submit(player, code)
    if where == "in parts":
        site.tourney("split class --parts 2 --out parts")
        for part in site.folder.glob("parts/*.db"):
            site.drain(f"{PLAY} --db {part}")
            site.tourney("merge", part)
    else:
        league.play()
    assert site.one("SELECT count(play) FROM _check") == 6
    assert twins(site) == [("cy", 1, "ana", 1, "play")]


@pytest.mark.parametrize("fault", ["exit 3", pytest.param("exec sleep 100000",
                                                          marks=pytest.mark.lengthy)])
def test_a_fault_in_the_probe_blames_nobody(sandbox, site, fault):
    league = League(site, "rock")
    league.submit("ana", f"#!/bin/sh\nyes paper | head -n 7\n{fault}\n")
    league.play()
    assert site.sql("SELECT has_passed, play FROM _check") == [(1, None)]
    assert site.sql("SELECT state, error FROM submissions WHERE player = 'ana'") == [
        ("current", None)]
    assert site.one("SELECT count(cause) FROM bot_logs") == 0


def test_with_a_referee_the_bots_own_lines_count(sandbox, site):
    refereed(site)
    submit(site, ana=DICE.format(1), bo=DICE.format(2), cy=DICE.format(1) + " # mine",
           di="yes boom", ed="yes boom # mine")
    assert twins(site) == [("cy", 1, "ana", 1, "play")]


def test_bots_that_were_never_asked_are_no_twins(sandbox, site):
    refereed(site, "echo '###End 01'")
    submit(site, ana="yes 1", bo="yes 2")
    assert twins(site) == []


def test_play_under_different_referees_is_not_compared(sandbox, site):
    refereed(site)
    submit(site, ana="yes 1")
    site.tourney("set class --referee", referee(site, CHATTY + "# mended\n"))
    submit(site, bo="yes 1 # bo", cy="yes 1 # cy")
    assert twins(site) == [("cy", 1, "bo", 1, "play")]


def count_steps(site, players, versions):
    """Each player plays one way in all its versions, and nobody has a twin."""
    site.tourney("enqueue tournament --schedule league --batch class")
    site.sql("WITH RECURSIVE up (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM up WHERE n + 1 < ?2)"
             " INSERT INTO _version (batch, entrant, player, number, state, program, is_trial,"
             " has_passed) SELECT 1, n + 1, n % ?1, n / ?1 + 1, 'superseded',"
             " hex(randomblob(32)), 0, 1 FROM up", players, players * versions)
    site.sql("INSERT INTO _check SELECT 1, entrant, entrant, 1, player FROM _version")
    steps = []
    with contextlib.closing(site.connect()) as db:
        db.set_progress_handler(lambda: steps.append(1), 1000)
        assert db.sql("SELECT * FROM twins WHERE batch = 'class'") == []
    return len(steps)


def test_its_work_grows_only_as_the_players_do(make_site):
    assert count_steps(make_site(), 400, 10) < 12 * count_steps(make_site(), 40, 10)
