"""Batches that have a referee: schedules, scores, transcripts, void matches, parts and `set`."""

import contextlib
import json
import sqlite3

import pytest
from harness import wait_until
from refereeing import GAMES, HIGHER, referee, sayers

pytestmark = pytest.mark.usefixtures("sandbox")

PLAY = "--run-submissions --bots bots"
CLOCKS = "--move-timeout 20000 --referee-timeout 60000"
# The lower number wins, and scores stay as they were.
LOWER = HIGHER.replace("-gt", "-GT").replace("-lt", "-gt").replace("-GT", "-lt")


def enqueue(site, options="", script=HIGHER, batch="it"):
    site.tourney(f"enqueue tournament --batch {batch} --seed 1 --repeat 2 {CLOCKS}"
                 f" --referee {referee(site, script)} {options}")


def play(site, options="", script=HIGHER, status=0, **moves):
    sayers(site, **moves)
    is_league = "league" in options
    enqueue(site, options if is_league else f"--bots bots {options}", script)
    if is_league:
        site.tourney("submit it", *(f"bots/{name}" for name in moves))
    return site.drain(PLAY, status=status)


def table(site, columns="player, played, wins, mean_score"):
    return site.sql(f"SELECT {columns} FROM standings WHERE batch = 'it' ORDER BY rank, player")


def everything(site):
    """A league's numbers depend on when its checks ended, so a match is known by who played it."""
    names = {row[1]: row[2:] for row in site.sql("SELECT * FROM matches")}
    return [sorted(((names[row[1]], *row[2:]) for row in site.sql(f"SELECT * FROM {view}")),
                   key=repr)
            for view in ("matches", "transcripts", "match_stats")] + [table(site, "*")]


@pytest.mark.parametrize("schedule", ["round-robin", "gauntlet", "knockout", "swiss", "league"])
@pytest.mark.parametrize("by, first", [("wins", "rock"), ("score", "zed")])
def test_every_schedule_ranks_by_wins_or_by_score(site, schedule, by, first):
    play(site, f"--schedule {schedule} --rank-by {by}", LOWER, rock=1, ted=2, uma=3, zed=40)
    assert table(site, "player")[0] == (first,)
    assert site.state("it") == "done" and site.sql("SELECT * FROM rounds") == []
    twos = site.sql("SELECT count(*), count(DISTINCT player_a),"
                    " count(DISTINCT min(player_a, player_b))"
                    " FROM matches JOIN match_stats USING (batch, number) GROUP BY value")
    assert set(twos) == {(2, 2, 1)}


def test_scores_reach_every_view_and_command(site):
    halves = HIGHER.replace("$a $b $a $b", "$a $b $a.5 -$b.25")
    play(site, "--rank-by score", halves, a=1, b=2, c=4)
    assert site.sql("SELECT player_a, winner, wins_a, wins_b, ties, score_a, score_b FROM matches"
                    " WHERE number <= 2") == [("a", "B", 0, 1, 0, 1.5, -2.25),
                                              ("b", "A", 1, 0, 0, 2.5, -1.25)]
    assert table(site, "player, mean_score, round_margin") == [(p, 0.125, 0) for p in "cba"]
    assert site.sql("SELECT game, length(referee), rank_by, rounds FROM batches") == [
        ("game", 64, "score", None)]
    assert "b wins. Score: 1.5 to A, -2.25 to B.\nseed: " in site.tourney("show it 1").stdout
    assert "Ranks go by mean score" in site.tourney("standings it").stdout
    assert site.json("status")[0]["failures"] == site.json("stats it")[0]["failures"] == 0


def test_compare_gives_the_lead_in_score_and_none_where_there_are_no_scores(site, make_site):
    play(site, a=1, b=2, c=4)
    overall = site.json("compare it c a")[-1]
    assert (overall["score_lead"], overall["margin_lead"], overall["points_lead"]) == (3, 3, 1)
    other = make_site()
    play(other, script=HIGHER.replace("###Score", "###Error 0"), a=1, b=2, c=4)
    assert other.json("compare it c a")[-1]["margin_lead"] is None
    assert "margin" not in other.tourney("compare it c a").stdout
    assert table(other, "mean_score, round_margin") == [(None, None)] * 3


def test_a_transcript_is_the_same_text_in_a_stock_shell_and_in_show(site):
    odd = r'\u0001 \\ \n "," é {x}' + "\t=1" + "é" * 700
    site.write("bots/a", f"#!/bin/sh\nread -r _; cat <<'END'\n{odd}\nEND\n", executable=True)
    script = ("ask 0 \"$(printf '\\001\\177\\377')\"\n"
              "printf '###Frame\\n%s\\n\\nend\\n' \"$move\"\n"
              "printf '###Frame\\n###Error 1 hm\\n###Input 1\\n\\n###End 01\\n'")
    play(site, "--repeat 1", script, b=1)
    expected = [dict(zip(["line", "kind", "seat", "text"], row)) for row in [
        (1, "input", "A", r"\x01\x7f\xff"), (2, "output", "A", odd),
        (3, "frame", None, f"{odd}\n\nend"), (4, "frame", None, ""), (5, "remark", "B", "hm"),
        (6, "input", "B", "")]]
    assert site.json("show it 1") == expected
    assert expected == json.loads(site.shell(
        ".mode json\nPRAGMA trusted_schema = OFF;\nSELECT line, kind, seat, text FROM transcripts"
        " WHERE batch = 'it' AND number = 1;").stdout)
    plan = site.sql("EXPLAIN QUERY PLAN SELECT * FROM transcripts"
                    " WHERE batch = 'it' AND number = 1")
    assert sum(row[3].startswith("SEARCH") and "number=?" in row[3] for row in plan) == 2


@pytest.mark.parametrize("kept, texts",
                         [(0, []), (12, ["go", "1", "[... 2 lines cut ...]", "1 v 2"])])
def test_keeping_less_of_a_transcript_changes_no_result(site, kept, texts):
    play(site, f"--keep-transcript {kept}", a=1, b=2)
    assert [text for text, in site.sql("SELECT text FROM transcripts WHERE number = 1")] == texts
    assert table(site) == [("b", 2, 2, 2), ("a", 2, 0, 1)]


@pytest.mark.parametrize("schedule", ["round-robin", "league"])
def test_void_matches_count_for_nothing_and_are_pointed_out(site, schedule):
    play(site, f"--schedule {schedule}", a=1, b=2, c="boom")
    assert site.state("it") == "done"
    assert table(site, "player, played, forfeits, points, voids, coalesce(to_come, 0)") == [
        ("b", 2, 0, 2, 2, 0), ("a", 2, 0, 0, 2, 0), ("c", 0, 0, 0, 4, 0)]
    assert site.sql("SELECT games, draws FROM batch_stats") == [(2, 0)]
    assert site.json("status")[0]["voids"] == 4
    for command in "standings", "stats", "matches", "wait":
        done = site.tourney(f"{command} it")
        assert "4 matches are void" in done.stdout + done.stderr
    assert [row["worst_opponent"] for row in site.json("standings it")] == ["a", "b", None]
    assert "no opponent has met both" in site.refusal("compare it a b")

    void = next(row for row in site.json("matches it --forfeits") if row["player_b"] == "c")
    assert (void["ending"], void["winner"], void["ties"], void["score_a"]) == (
        "void", None, 0, None)
    assert void["detail"] == ("the referee exited with status 3; B spoke last, with 'boom';"
                              " stderr: it went boom")
    assert "The referee thought" in site.tourney("logs it", void["number"]).stdout
    assert site.sql("SELECT player, stderr FROM bot_logs WHERE number = ? AND seat = 'referee'",
                    void["number"]) == [(None, "it went boom\n")]


def test_a_swiss_does_not_pair_two_again_whose_matches_were_void(site):
    play(site, "--schedule swiss --stages 3", a=1, b=2, c=3, d=4, e=5, f="boom")
    assert site.one("SELECT count(DISTINCT min(player, opponent) || max(player, opponent))"
                    " FROM pairings") == 9
    assert site.one("SELECT buchholz FROM standings WHERE player = 'f'") == 0


def test_a_batch_whose_first_ten_are_void_fails(site):
    log = play(site, "--repeat 30", "exit 5", status=1, a=1, b=2).stderr
    assert "failed 'it': 10 matches are void" in log and "exited with status 5" in log
    assert (site.state("it"), site.done("it")) == ("failed", 10)


def test_ranking_by_score_needs_scores(site):
    play(site, "--rank-by score", "echo '###End 01'", a=1, b=2)
    assert "printed no ###Score" in site.json("matches it")[0]["detail"]


def test_an_sprt_stops_after_a_whole_two(site):
    play(site, "--sprt 0,200 --repeat 100", a=2, b=1)
    assert site.one("SELECT sprt_verdict FROM batches") == "H1"
    assert site.done("it") % 2 == 0 and site.done("it") < 100


def test_a_referee_runs_only_in_the_sandbox_and_only_when_allowed(site):
    sayers(site, a=1, b=2)
    enqueue(site, "--bots bots", f"touch {site.folder}/ran\n{HIGHER}")
    assert "--run-submissions" in site.drain("--bots bots", status=None).stderr
    assert site.done("it") == 0
    enqueue(site, "--bots bots --play", f"touch {site.folder}/ran\n{HIGHER}", batch="now")
    assert site.done("now") == 2 and not (site.folder / "ran").exists()


def test_sql_enqueues_a_stored_referee_by_name_or_digest(site):
    play(site, a=1, b=2)
    insert = ("INSERT INTO enqueue_tournament (batch, referee, players, repeat)"
              " VALUES (?, ?, 'a,b', 1)")
    site.sql(insert, "named", "game")
    site.sql(insert, "digested", site.one("SELECT referee FROM batches WHERE batch = 'it'"))
    site.tourney("delete it")
    site.drain(PLAY)
    assert site.sql("SELECT batch, game, score_b FROM matches JOIN batches USING (batch)"
                    " ORDER BY 1") == [("digested", "game", 2), ("named", "game", 2)]

    enqueue(site, "--bots bots", LOWER)
    for name, said in ("game", "different referees"), ("game.sh", "none such is stored"):
        with pytest.raises(sqlite3.IntegrityError, match=said):
            site.sql(insert, "more", name)
    site.tourney("delete it named digested")
    assert site.one("SELECT count(*) FROM _program_file") == 0


@pytest.mark.parametrize("line, said", [
    ("--referee game.sh", "no built-in players; give --bots"),
    ("--referee game.sh --schedule league --players rock", "has no built-ins"),
    ("--referee game.sh --players a,b --rounds 5", "rounds and a draw margin do not apply"),
    ("--referee game.sh --players a,b --rank-by elo", "--rank-by: must be wins or score"),
    ("--rank-by score", "--referee: is required"),
])
def test_settings_that_do_not_fit_are_refused_and_nothing_is_stored(site, line, said):
    site.tourney("init")
    referee(site)
    assert said in site.refusal(f"enqueue tournament {line}")
    assert site.one("SELECT count(*) FROM _program_file") == 0


def test_an_entry_check_is_a_match_against_itself_and_a_trial_stays_out(site):
    site.bot("second", 'read -r seat; [ "$seat" = go ] && echo 1 || { echo why >&2; exit 2; }')
    sayers(site, a=1, b=2, bad="boom", new=9)
    enqueue(site, "--schedule league", HIGHER.replace("ask 1", "ask 1 second"))
    site.daemon(PLAY)
    said = site.tourney("submit it bots/a bots/b bots/second bots/bad --wait", status=1).stdout
    assert "second@1: broken" in said and "crash in turn 1: exited with status 2\n    why" in said
    assert "bad@1: let in unchecked" in said and "it went boom" in said
    site.tourney("submit it bots/new --as a --trial --wait")
    assert table(site)[:2] == [("b", 2, 2, 2), ("a", 2, 0, 1)]
    assert site.json("compare it a@2 a@1")[-1]["score_lead"] == 8
    assert "speak only in lines" in site.tourney("submit it kaggle:bots/a", status=2).stdout


def test_a_mended_referee_has_the_field_play_again(site):
    strict = "echo '###Input 0'; echo go; echo '###Output 0 1'; read -r m; [ $m = 3 ] && " \
             f"echo '###Illegal 0 threes' && exit\n{HIGHER}"
    play(site, "--schedule league", strict, a=1, b=2, c=3)
    assert table(site) == [("b", 2, 2, 2), ("a", 2, 0, 1)]
    before = site.sql("SELECT * FROM matches")
    assert "nothing has changed" in site.tourney("set it --referee game.sh").stderr

    site.tourney("set it --referee", referee(site, LOWER, "mended.sh"))
    assert table(site, "played") == [(0,), (0,)]
    site.drain(PLAY)
    assert table(site) == [("a", 4, 4, 1), ("b", 4, 2, 2), ("c", 4, 0, 3)]
    assert site.sql("SELECT * FROM matches m WHERE number <= (SELECT history_until FROM batches)") \
        == before
    assert site.sql("SELECT game, state, done, total FROM batches") == [("game", "done", 8, 8)]
    assert site.sql("SELECT games FROM batch_stats") == [(6,)]
    assert len(site.json("matches it --player a")) == 6
    assert site.json("compare it a c")[-1]["one_played"] == 2
    assert "earlier referee" in site.tourney("show it", before[0][1]).stderr
    assert site.one("SELECT count(*) FROM _program_file") == 4
    site.tourney("extend it --repeat 1")
    site.drain(PLAY)
    assert table(site, "played") == [(6,)] * 3

    site.tourney("set it --referee", referee(site, "echo \"###End ${1:-0 1}\""))
    site.tourney("set it --referee-args 01")
    site.drain(PLAY)
    assert table(site, "draws, mean_score") == [(6, None)] * 3
    assert site.sql("SELECT * FROM matches LIMIT 2") == before


def test_a_mended_referee_brings_back_nobody_who_was_withdrawn(site):
    play(site, "--schedule league", a=1, b=2)
    site.tourney("submit it --as b", site.bot("worse", "exit 1"))
    site.drain(PLAY)
    site.tourney("withdraw it b")
    site.tourney("set it --referee", referee(site, LOWER))
    assert site.sql("SELECT state FROM submissions WHERE player = 'b' ORDER BY version") == [
        ("withdrawn",), ("broken",)]


def test_a_referee_mended_in_the_middle_of_play_judges_all_that_counts(site):
    sayers(site, a=1, b=2, c=3)
    enqueue(site, "--schedule league --repeat 8")
    site.daemon(PLAY)
    site.tourney("submit it bots/a bots/b bots/c")
    for script in HIGHER + "#", LOWER:
        wait_until(lambda: site.one("SELECT total(played) FROM standings"))
        site.tourney("set it --referee", referee(site, script))
    site.tourney("wait it")
    assert table(site) == [("a", 16, 16, 1), ("b", 16, 8, 2), ("c", 16, 0, 3)]


def test_set_revives_a_league_that_its_referee_failed_and_is_only_for_such_leagues(site):
    play(site, "--schedule league --repeat 12", "exit 5", status=1, a=1, b=2)
    site.tourney("set it --referee", referee(site))
    site.drain(PLAY)
    assert table(site, "played, voids") == [(12, 0)] * 2 and site.json("status")[0]["voids"] == 0
    site.tourney("enqueue tournament --schedule league --batch throws")
    assert "takes no referee" in site.refusal("set throws --referee game.sh")


def enqueue_dilemma(site, schedule):
    bots = GAMES / "dilemma-bots"
    site.tourney(f"enqueue tournament --batch it --seed 3 --repeat 2 --referee-args 5 {CLOCKS}",
                 "--schedule", schedule, *["--bots", bots] * (schedule != "league"),
                 "--referee", GAMES / "dilemma.py")
    if schedule == "league":
        site.tourney("submit it", *sorted(bots.glob("*.*")))
    return f"--run-submissions --bots '{bots}'"


@pytest.mark.parametrize("schedule", ["round-robin", "league"])
def test_parts_give_what_one_machine_does(site, make_site, schedule):
    whole = make_site()
    whole.drain(enqueue_dilemma(whole, schedule))
    options = enqueue_dilemma(site, schedule)
    for folder in ["checks"] * (schedule == "league") + ["parts"]:
        site.tourney(f"split it --parts 2 --out {folder}")
        parts = sorted((site.folder / folder).glob("*.db"))
        for part in parts:
            site.drain(f"{options} --db {part}")
        site.tourney("merge", *parts, status=None)
    assert site.state("it") == "done" and everything(site) == everything(whole)


def test_a_part_with_a_damaged_result_or_an_earlier_referee_adds_nothing(site):
    play(site, "--schedule league", a=1, b=2)
    site.tourney("extend it --repeat 2")
    site.tourney("split it --parts 2 --out parts")
    one, other = sorted((site.folder / "parts").glob("*.db"))
    for part in one, other:
        site.drain(f"{PLAY} --db {part}")
    with contextlib.closing(sqlite3.connect(one, isolation_level=None)) as database:
        database.execute("UPDATE _match SET ending = 4")
    assert site.tourney("merge", one, status=None).returncode
    site.tourney("set it --referee", referee(site, LOWER))
    site.tourney("merge", other, status=None)
    assert site.done("it") == 2


def test_results_are_the_same_whatever_the_workers_or_kills(site, make_site):
    calm = make_site()
    calm.drain(f"{enqueue_dilemma(calm, 'swiss')} --bot-matches 1")
    options = enqueue_dilemma(site, "swiss")
    while site.state("it") != "done":
        before = site.done("it")
        daemon = site.daemon(f"{options} --workers 4")
        wait_until(lambda: site.done("it") > before or site.state("it") == "done")
        daemon.kill()
    assert everything(site) == everything(calm)


def test_a_players_report_holds_only_frames_and_its_own_lines(site):
    site.bot("a", "read -r _; echo 111 >&2; echo 1")
    site.bot("b", "read -r _; echo their-stderr >&2; echo their-move")
    script = ("echo referee-stderr >&2; echo '###Error 0 a-remark'; echo '###Stat a-figure 1'\n"
              "ask 0 own-input; ask 1 their-input; printf '###Frame\\na-frame\\n###End 01\\n'")
    play(site, "--repeat 1", script)
    secrets = ["their-stderr", "their-move", "their-input", "referee-stderr", "a-remark",
               "a-figure", site.one("SELECT referee FROM batches")]
    own, full = [site.tourney(f"report it --out - {line}").stdout for line in ("--player a", "")]
    assert "own-input" in own and "a-frame" in own
    assert [(secret in own, secret in full) for secret in secrets] == [(False, True)] * len(secrets)
