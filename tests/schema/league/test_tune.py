"""`tourney tune`, and `standings --trials`."""

import json
import signal

import pytest

from harness import wait_until
from leagues import BROKEN, CLOCKS, PLAY, League, dicey, steady

# It throws paper so many times in eight, by its seed, and scissors otherwise. It logs that seed.
MIXER = """#!/bin/sh
echo "$TOURNEY_SEED" >&2
[ "$1" != broken ] || { echo 'no such luck' >&2; exit 3; }
x=$TOURNEY_SEED
while x=$(((x * 1103515245 + 12345) % 2147483648)); do
    if [ $((x / 65536 % 8)) -lt "${1:-4}" ]; then echo P; else echo S; fi
    read -r _ || exit
done
"""

# Each bot names a number, and scores that and the same luck. The greater wins. B's counts double.
REFEREE = """#!/bin/sh
read -r _ seed
read -r _
for seat in 0 1; do
    printf '###Input %s\\ngo\\n###Output %s 1\\n' $seat $seat
    read -r "said$seat"
done
[ "$said0" != 13 ] || exit 1
a=$((said0 + seed % 100)) b=$((2 * said1 + seed % 100))
echo "###Score $a $b"
if [ $a -gt $b ]; then echo '###End 0 1'; else echo '###End 1 0'; fi
"""
NAMER = '#!/bin/sh\nread -r _ && echo "${1:-2}"\n'


@pytest.fixture
def league(site, sandbox):
    league = League(site, players="rock,random", repeat=3)
    league.submit("me", MIXER)
    league.play()
    return league


def tune(site, pattern, options="", **how):
    return site.tourney(f"tune class handins/me {options} --args", pattern, **how)


def leave_tuning(site, pattern, options=""):
    """Starts one, with no daemon, and interrupts the command."""
    waiter = site.start("tourney", f"tune class handins/me {options} --args '{pattern}'")
    waiter.wait_for_log("no daemon is running")
    waiter.stop(signal.SIGINT)


def rows_of(site):
    return site.sql("SELECT args, version, matches, margin, margin_error, fate FROM tuning_trials"
                    " ORDER BY tuning, version")


def assert_over(league):
    league.assert_caught_up()
    assert league.site.sql("SELECT DISTINCT finished_at NOT NULL, playing FROM tunings") == [(1, 0)]
    assert league.site.one("SELECT count(*) FROM _version WHERE state IN ('pending', 'trial')") == 0


def test_the_best_is_found_within_the_budget_and_measured_in_other_matches(site, league):
    table = league.table()
    site.daemon(PLAY)
    done = tune(site, "{0..8..2} {x,y}", "--budget 120 --format json")
    rows = json.loads(done.stdout)
    assert list(rows[0]) == ["args", "version", "matches", "margin", "margin_error", "fate"]
    assert sorted(row["args"] for row in rows) == [f"{n} {c}" for n in "02468" for c in "xy"]
    assert [row["fate"] for row in rows] == ["winner"] + 9 * ["dropped"]
    winner, *rest = rows
    assert winner["args"] == "8 x" and rest[-1]["matches"] < rest[0]["matches"] < winner["matches"]
    assert [row["margin"] for row in rest] == sorted((row["margin"] for row in rest), reverse=True)

    def margins(version):
        return {(stage, opponent): margin for stage, opponent, margin in site.sql(
            "SELECT stage, player_b, wins_a - wins_b FROM matches WHERE tuning = 1"
            " AND player_a = 'me' AND version_a = ?1 UNION ALL"
            " SELECT stage, player_a, wins_b - wins_a FROM matches WHERE tuning = 1"
            " AND player_b = 'me' AND version_b = ?1", version)}
    for row in rows:
        own = margins(row["version"])
        assert len(own) == row["matches"]
        assert row["margin"] == pytest.approx(sum(own.values()) / len(own), abs=1e-4)
    best, rival = margins(winner["version"]), margins(1)
    assert min(rival)[0] > max(max(margins(row["version"]))[0] for row in rest)
    [(matches, lead)] = site.sql("SELECT matches, lead FROM tunings")
    assert abs(lead - sum(best[key] - rival[key] for key in rival) / len(rival)) < 1e-4
    assert matches == len(rival) + sum(row["matches"] for row in rows) <= 120
    assert f"over me@1, in fresh matches, is {lead:+.2f} in round margin" in done.stderr
    assert f"me@{winner['version']} does better" in done.stderr
    assert "Playing 10 of 10 trials" in done.stderr and "promote class 'me@10'" in done.stderr
    assert "go by the lead that it gave" in site.tourney("compare class me@10 me@1").stdout

    site.tourney("wait class")
    assert_over(league)
    assert league.table() == table and len(league.states("me")) == 11


def test_every_trial_and_its_opponents_get_the_same_seeds_and_the_next_tuning_others(site, league):
    league.submit("opp", dicey(1))
    for pattern in "{3,4,5}", "{3,4,6}":
        leave_tuning(site, pattern)
    league.play()
    seeds = site.sql(
        "SELECT min(stderr), count(DISTINCT stderr), count(*) FROM matches JOIN bot_logs"
        " USING (batch, number) WHERE tuning GROUP BY tuning, stage, player_a, player_b, seat")
    assert all(kinds == 1 for _, kinds, _ in seeds) and max(count for *_, count in seeds) == 3
    assert len({seed for seed, *_ in seeds}) == len(seeds)
    assert_over(league)


def test_trials_that_play_as_the_current_version_does_show_no_gain(site, league):
    site.daemon(PLAY)
    done = tune(site, "4 {1..4}")
    assert "is +0.00 in round margin" in done.stdout and "Too close to call" in done.stdout
    assert "promote" not in done.stderr


def test_the_current_versions_own_arguments_need_no_measuring(site, league):
    league.submit("me", MIXER, "--args 8")
    site.daemon(PLAY)
    done = tune(site, "{0,8}")
    assert "The current version wins: me@4 has the files and arguments of me@2." in done.stdout
    assert "--budget" not in done.stderr and "no current version" not in done.stderr


def test_a_winner_by_rounds_that_loses_points_is_not_recommended(site, sandbox):
    """Scissors wins two of these narrowly, and paper wins the first by far."""
    league = League(site, players="rock,script:SSSSPPR,script:PPSSSSR")
    league.submit("me", steady("$1"), "--args scissors")
    site.daemon(PLAY)
    done = tune(site, "paper", "--budget 200")
    assert "wins more rounds, but me@1 more points" in done.stdout and "promote" not in done.stderr


def test_it_goes_on_after_kills_to_the_same_result(site, league, make_site):
    other = League(make_site(), players="rock,random", repeat=3)
    other.submit("me", MIXER)
    leave_tuning(other.site, "{1..7}", "--budget 150")
    other.site.drain(f"{PLAY} --bot-matches 1")

    for played in 10, 40, 70:
        leave_tuning(site, "{1..7}", "--budget 150")
        daemon = site.daemon(PLAY)
        wait_until(lambda least=played: site.one("SELECT matches FROM tunings") >= least)
        daemon.kill()
        if site.one("SELECT state FROM tunings") == "done":
            break
    site.daemon(PLAY)
    first = tune(site, "{1..7}")
    again = tune(site, "{1..7}", "--budget 150")
    assert again.stdout == first.stdout and "has answered this already" in again.stderr
    assert rows_of(site) == rows_of(other.site) and len(rows_of(site)) == 7
    assert site.sql("SELECT lead FROM tunings") == other.site.sql("SELECT lead FROM tunings")


@pytest.mark.parametrize("change", ["submit class cycle", "promote class me@2"])
def test_an_answer_is_not_reused_for_another_field(site, league, change):
    site.daemon(PLAY)
    tune(site, "{1,7}")
    site.tourney(change)
    assert "starting tuning 2" in tune(site, "{1,7}").stderr


def test_a_promoted_trial_keeps_its_number_and_plays_for_the_table_afresh(site, league, make_site):
    leave_tuning(site, "{1,7}")
    league.play()
    rows = rows_of(site)
    site.tourney("promote class me@3")
    site.tourney("promote class me@3")
    league.play()
    assert league.states("me") == ["superseded", "withdrawn", "current"] and rows_of(site) == rows
    assert site.json("compare class me@3 me@1")[-1]["one_played"] == 6
    assert "unchanged: me@3" in league.submit("me", MIXER, "--args 7").stdout
    assert_over(league)

    plain = League(make_site(), players="rock,random", repeat=3)
    plain.submit("me", MIXER, "--args 7")
    plain.play()
    assert league.table() == plain.table()


def test_a_tunings_trial_is_not_mistaken_for_one_that_is_submitted(site, league):
    leave_tuning(site, "{1,7}")
    assert "new version: me@4" in league.submit("me", MIXER, "--trial --args 7").stdout


def test_broken_trials_are_shown_with_a_cause_and_do_not_stop_the_rest(site, league):
    site.daemon(PLAY)
    done = tune(site, "{broken,7}", "--format json")
    assert [(row["args"], row["fate"]) for row in json.loads(done.stdout)] == [
        ("7", "winner"), ("broken", "broken")]
    assert "no such luck" in done.stderr
    site.write("handins/me", BROKEN, executable=True)
    assert "There is no winner" in tune(site, "{1,2}", status=1).stderr


def test_a_trial_that_crashes_while_it_is_ahead_does_not_win(site, league):
    """It passes its check, where the opponent does not throw rock twice."""
    site.write("handins/me", '#!/bin/sh\necho "$1"\nread -r a\necho "$1"\nread -r b\n'
               '[ "$1 $a $b" != "P rock rock" ] || exit 1\n' + steady("$1"), executable=True)
    site.tourney("withdraw class random")
    site.daemon(PLAY)
    rows = json.loads(tune(site, "{P,R}", "--format json").stdout)
    assert [(row["args"], row["margin"]) for row in rows] == [("R", 0), ("P", -7)]


def test_with_no_current_version_no_lead_is_claimed(site, league):
    site.daemon(PLAY)
    done = tune(site, "{1,8}", "--as new")
    assert "new has no current version" in done.stderr
    assert "new@2 did best, perhaps by luck" in done.stdout


def play_in_a_part(site):
    """Plays what is due, as far as the next cut."""
    folder = site.folder / f"parts{len(list(site.folder.glob('parts*')))}"
    site.tourney("split class --parts 1 --out", folder)
    [part] = folder.glob("*.db")
    site.drain(f"{PLAY} --db {part}")
    site.tourney("merge", part)


@pytest.mark.parametrize("state", ["checking", "choosing", "confirming"])
@pytest.mark.parametrize("change, has_lead", [
    ("withdraw class me --trials", False), ("withdraw class me", False),
    ("submit class cycle", True), ("withdraw class random", True)])
def test_the_field_may_change_while_it_goes_on(site, league, change, has_lead, state):
    leave_tuning(site, "{1,2,8}", "--budget 100")
    while site.one("SELECT state FROM tunings") != state:
        play_in_a_part(site)
    site.tourney("resume class")
    site.tourney(change)
    league.play()
    assert_over(league)
    assert site.one("SELECT lead IS NOT NULL FROM tunings") == has_lead


def test_an_answer_about_a_version_that_was_replaced_meanwhile_is_not_reused(site, league):
    leave_tuning(site, "{1,7}")
    while site.one("SELECT state FROM tunings") != "confirming":
        play_in_a_part(site)
    site.tourney("resume class")
    league.submit("me", steady("paper"))
    league.play()
    site.write("handins/me", MIXER, executable=True)
    site.daemon(PLAY)
    done = tune(site, "{1,7}")
    assert "starting tuning 2" in done.stderr and "over me@4" in done.stdout


def test_the_rival_stops_when_the_winner_leaves(site, league):
    leave_tuning(site, "{1,7}")
    while site.one("SELECT state FROM tunings") != "confirming":
        play_in_a_part(site)
    played = site.one("SELECT matches FROM tunings")
    site.tourney("promote class me@3")
    assert site.sql("SELECT state, matches FROM tunings") == [("stopped", played)]


def test_it_waits_for_an_opponent_that_is_yet_to_be_checked(site, sandbox):
    league = League(site, players=None)
    league.submit("me", MIXER)
    league.submit("opp", steady("rock"))
    leave_tuning(site, "{1,7}")
    site.tourney("split class --parts 4 --out checks")
    for part in sorted((site.folder / "checks").glob("*.db"), reverse=True):
        site.drain(f"{PLAY} --db {part}")
        site.tourney("merge", part)
    site.tourney("resume class")
    league.play()
    assert site.sql("SELECT state, winner FROM tunings") == [("done", 3)]


def test_the_organisers_tuning_is_not_in_a_players_own_report(site, league):
    leave_tuning(site, "{1,7} secret")
    site.tourney("report class --player me --out me.html")
    site.tourney("report class --out all.html")
    assert "7 secret" in (site.folder / "all.html").read_text()
    assert "7 secret" not in (site.folder / "me.html").read_text()


def test_its_matches_can_be_played_in_parts(site, league, make_site):
    other = League(make_site(), players="rock,random", repeat=3)
    other.submit("me", MIXER)
    for each in league, other:
        leave_tuning(each.site, "{1,8}")
    other.play()
    while site.state("class") != "done":
        play_in_a_part(site)
    assert rows_of(site) == rows_of(other.site)
    assert_over(league)


@pytest.mark.parametrize("options, reason", [
    ("handins/me", "one --args"),
    ("handins/me --args d=1 d=2", "in quotes"),
    ("handins/me --args=d=1 --args=d=2", "in quotes"),
    ("handins/me --args {1..", "--args: each { needs a }"),
    ("handins/me --args {1..5} --budget 17", "at least 18 for 5 combinations against 2 opponents"),
    ("handins/me --args {1..998}", "leaves room for 997 combinations"),
    ("rock --args {1..5}", "a built-in takes no arguments"),
    ("nothing --args {1..5}", "nothing: ")])
def test_a_refused_tuning_stores_nothing(site, options, reason):
    League(site).submit("me", MIXER)
    assert reason in site.refusal(f"tune class {options}")
    assert site.sql("SELECT * FROM tunings") == [] and site.sql("SELECT * FROM trials") == []


def test_a_league_with_no_opponent_or_that_is_paused_says_so(site):
    League(site, players=None).submit("me", MIXER)
    assert "me has no opponent" in tune(site, "{1,2}", status=2).stderr
    site.tourney("submit class rock")
    site.tourney("pause class")
    assert "'class' is paused" in tune(site, "{1,2}", status=1).stderr


def test_it_says_when_the_daemon_will_not_run_the_trials(site):
    League(site).submit("me", MIXER)
    site.daemon()
    waiter = site.start("tourney", "tune class handins/me --args {1,2}")
    waiter.wait_for_log("start it again with --run-submissions")


def refereed(site, rank_by):
    site.write("game", REFEREE, executable=True)
    site.tourney(f"enqueue tournament --schedule league --batch class --referee game --seed-line"
                 f" --rank-by {rank_by} --repeat 2 {CLOCKS}")
    for player in "me", "opp":
        site.tourney("submit class", site.write(f"handins/{player}", NAMER, executable=True))


@pytest.mark.parametrize("rank_by, verdict", [("score", "+4.50 in mean score"),
                                              ("wins", "+1.00 in wins less losses")])
def test_a_referees_game_is_tuned_by_what_its_league_ranks_by(site, sandbox, rank_by, verdict):
    refereed(site, rank_by)
    site.daemon(PLAY)
    done = tune(site, "{0,13,5,3}", "--budget 140")
    assert done.stdout.splitlines()[1].split()[0] == "5"
    assert verdict in done.stdout and "me@4 does better" in done.stdout


def test_a_new_referee_ends_a_tuning(site, sandbox):
    refereed(site, "score")
    leave_tuning(site, "{1..3}", "--budget 1000")
    daemon = site.daemon(PLAY)
    wait_until(lambda: site.one("SELECT matches FROM tunings") > 0)
    daemon.stop()
    site.tourney("set class --referee-args new")
    site.drain(PLAY)
    assert site.sql("SELECT state, playing, lead FROM tunings") == [("stopped", 0, None)]
    assert site.state("class") == "done"


def test_standings_set_trials_beside_the_current_version_and_against_todays_field(site, league):
    assert "has no trials" in site.tourney("standings class --trials").stderr
    for args in 8, 0, 5:
        league.submit("me", MIXER, f"--trial --args {args}")
    league.play()
    site.tourney("withdraw class me@4")
    site.tourney("withdraw class random")
    rows = site.json("standings class --trials")
    assert [(row["version"], row["args"], row["state"], row["played"]) for row in rows] == [
        (2, "8", "trial", 3), (1, None, "current", 3), (3, "0", "trial", 3)]
    assert (rows[0]["share"], rows[0]["round_margin"], rows[0]["to_come"]) == (1, 7, 0)
    assert site.sql("SELECT version, state, round_margin FROM trials WHERE version < 4") == [
        (2, "trial", 7), (3, "trial", -7)]

    leave_tuning(site, "{6,7}")
    league.play()
    rows = site.json("standings class --trials")
    assert {row["version"]: row["tuning"] for row in rows} == {
        1: None, 2: None, 3: None, 5: 1, 6: 1}
    assert [row["version"] for row in rows[-2:]] == [3, 5] and rows[-1]["fate"] == "dropped"
    assert "2 trials are out" in site.tourney("withdraw class me --trials").stderr
    assert league.states("me") == ["current"] + 5 * ["withdrawn"]


def test_a_table_of_the_users_own_that_is_named_tunings_is_not_read(site):
    """An upgrade leaves such a table in place of the view."""
    League(site).play()
    site.sql("DROP VIEW tunings")
    site.sql("CREATE TABLE tunings (note TEXT)")
    site.tourney("report class --out class.html")
    assert "/api/trials" in (site.folder / "class.html").read_text()
