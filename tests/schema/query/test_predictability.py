"""What would have beaten a player: in `show --player` and in SQL."""

import csv
import io
import random
import re

import pytest
from harness import EXAMPLES
from refereeing import referee, sayers

CLOCKS = "--move-timeout 600000 --match-timeout 6000000"
SUMS = """SELECT count(*), sum(ending <> 'played'), sum(wins_a + wins_b + ties),
                 sum(iif(player_a = ?1, wins_b - wins_a, wins_a - wins_b))
          FROM matches WHERE ?1 IN (player_a, player_b) AND ?2 IN (player_a, player_b)"""
BY_HEART = "the same throws in every match"


def play(site, options):
    site.tourney(f"enqueue tournament --batch b --game rps --seed 1 {CLOCKS} {options}")
    site.drain("--bots bots --run-submissions" if (site.folder / "bots").exists() else "")


def by_opponent(site, player, options=""):
    return {row["opponent"]: row for row in site.json(f"show b {options} --player", player)}


def verdict(site, player):
    return site.tourney("show b --player", player).stdout.splitlines()[-1]


def sums(row):
    return tuple(row[name] for name in ("matches", "cut_short", "rounds", "opponent_lead"))


def throwing(throws):
    return f"for throw in {' '.join(throws)}; do echo $throw; read -r _ || exit; done"


@pytest.mark.parametrize("schedule", ["round-robin", "swiss", "knockout", "league"])
def test_rows_are_the_sums_of_what_show_says_of_each_match(site, schedule):
    play(site, f"--schedule {schedule} --rounds 200 --repeat 2"
               " --players cycle,rock,paper,copy,random")
    leads = {}
    for match in site.json("matches b --player rock"):
        [opponent] = {match["player_a"], match["player_b"]} - {"rock"}
        [lead] = re.findall(r"of rock, frequency would have led by (\d+)",
                            site.tourney(f"show b {match['number']}").stdout)
        leads[opponent] = leads.get(opponent, 0) + int(lead)
    rows = by_opponent(site, "rock")
    everyone = rows.pop(None)
    assert {name: row["predictor_lead"] for name, row in rows.items()} == leads != {}
    for name, row in rows.items():
        assert [sums(row)] == site.sql(SUMS, "rock", name)
    assert [sums(everyone)] == site.sql(SUMS, "rock", "rock")
    assert everyone["predictor_lead"] == sum(leads.values())
    assert everyone["per_100_rounds"] == pytest.approx(
        100 * sum(leads.values()) / everyone["rounds"], abs=0.006)


def test_every_format_and_sql_give_the_same_rows(site):
    play(site, "--rounds 100 --players rock,random,copy,markov")
    rows = site.json("show b --player copy")
    assert [row["opponent"] for row in rows] == ["markov", "random", "rock", None]
    assert [row["predictor"] for row in rows[1:]] == ["reactive", "frequency", "reactive"]
    assert site.json("sql", "SELECT * FROM predictability('b', 'copy')") == rows
    as_text = [{name: "" if value is None else f"{value:g}" if isinstance(value, float)
                else str(value) for name, value in row.items()} for row in rows]
    assert [*csv.DictReader(io.StringIO(
        site.tourney("show b --player copy --format csv").stdout))] == as_text
    lines = site.tourney("show b --player copy").stdout.splitlines()
    assert [line.split()[0] for line in lines[1:5]] == ["markov", "random", "rock", "(all)"]
    assert f"reactive would have led by {rows[-1]['per_100_rounds']:.2f} in 100" in lines[-1]
    assert by_opponent(site, "copy", "--opponent random")["random"] == rows[1]
    assert site.json("sql", "SELECT s.player, predictor FROM standings s,"
                            " predictability(s.batch, s.player) WHERE opponent IS NULL"
                            " AND s.player LIKE 'r%' ORDER BY 1") == [
        dict(player="random", predictor=None), dict(player="rock", predictor="frequency")]
    assert site.json("sql", "SELECT * FROM predictability('b', 'copy')"
                            " WHERE opponent = 'rock' OR opponent IS NULL") == rows[2:]


@pytest.mark.parametrize("schedule", ["round-robin", "league"])
def test_a_random_player_is_not_called_predictable(site, schedule):
    for seed in range(10):
        site.tourney(f"enqueue tournament --schedule {schedule} --seed {seed} --rounds 50"
                     " --repeat 40 --players random,rock,copy,markov,cycle")
    site.drain()
    assert site.json("sql", "SELECT count(*) AS rows, count(predictor) AS named FROM batches b,"
                            " predictability(b.batch, 'random')") == [dict(rows=50, named=0)]
    said = site.tourney("show tournament-1 --player random").stdout
    assert "no simple predictor does better than luck might" in said and BY_HEART not in said


def test_short_matches_add_up_and_too_few_rounds_are_said_to_be(site):
    play(site, "--schedule league --rounds 7 --repeat 1 --players rock,random")
    assert "too few rounds" in verdict(site, "rock")
    site.tourney("extend b --repeat 19")
    site.drain()
    assert "no simple predictor" in site.tourney("show b 1").stdout.splitlines()[-1]
    assert "Over 20 matches of rock@1, frequency would have led" in verdict(site, "rock")


def test_a_bot_that_ignores_its_seed_is_told_so(site):
    site.bot("fixed", throwing(random.Random(1).choices("RPS", k=30)))
    play(site, "--rounds 30 --repeat 2 --players fixed,random,copy")
    assert BY_HEART in verdict(site, "fixed") and BY_HEART not in verdict(site, "copy")


def test_a_forfeited_match_counts_for_the_rounds_that_were_played(site):
    site.bot("quitter", throwing(["R"] * 40 + ["banana"]))
    site.bot("mute", "echo banana")
    play(site, "--rounds 50 --repeat 2 --players quitter,mute,paper")
    rows = by_opponent(site, "quitter")
    assert {name: (*sums(row), row["predictor"]) for name, row in rows.items()} == {
        "paper": (2, 2, 80, 80, "frequency"), "mute": (2, 2, 0, 0, None),
        None: (4, 4, 80, 80, "frequency")}
    assert verdict(site, "mute") == "Over 4 matches of mute, there is no round to go by."


def test_a_league_counts_one_version_against_the_current_field(site, sandbox):
    play(site, "--schedule league --rounds 60 --repeat 2 --players random,copy")
    for player, throws, options in [("me", "R" * 60, ""), ("you", "P" * 60, ""),
                                    ("you", "S" * 60, ""), ("me", "RPS" * 20, "--trial"),
                                    ("you", "R" * 60, "--trial")]:
        site.tourney(f"submit b {options}", site.bot(player, throwing(throws)))
        site.drain("--run-submissions")
    site.tourney("withdraw b copy")
    for player, predictor, lead in [("me", "frequency", -120), ("me@2", "markov", 0)]:
        rows = by_opponent(site, player)
        assert {name: (row["version"], row["matches"]) for name, row in rows.items()} == {
            "random": (1, 2), "you": (2, 2), None: (None, 4)}
        assert (rows[None]["predictor"], rows["you"]["opponent_lead"]) == (predictor, lead)
    assert "not in the current field" in site.refusal("show b --player me --opponent you@1")
    assert "the same player" in site.refusal("show b --player me --opponent me@2")
    assert "me@3" in site.refusal("show b --player me@3")


def test_what_has_no_answer_is_given_a_reason(site):
    sayers(site, ana=1, bo=2)
    site.tourney("enqueue tournament --batch b --players rock,copy")
    site.tourney("enqueue shuffles --batch shuffled --games 1")
    site.tourney("enqueue tournament --batch hands --hands", EXAMPLES / "hands.csv")
    site.tourney(f"enqueue tournament --batch refereed --players ana,bo --referee {referee(site)}")
    assert verdict(site, "rock") == "Over 0 matches of rock, there is no round to go by."
    for batch, reason in [("shuffled", "card games"), ("hands", "card games"),
                          ("refereed", "a referee's game"), ("b", "no player 'ana'"),
                          ("none", "unknown batch")]:
        assert reason in site.refusal(f"show {batch} --player ana")
        assert reason in site.tourney("sql", f"SELECT * FROM predictability('{batch}', 'ana')",
                                      status=1).stderr
    for line, reason in [("", "usage"), ("1 --player rock", "usage"),
                         ("--player rock --trace", "--trace"), ("1 --opponent rock", "--opponent")]:
        assert reason in site.refusal(f"show b {line}")
    assert site.json("sql", "SELECT * FROM predictability('b', NULL)") == []
    assert "takes a batch and a player" in site.tourney(
        "sql", "SELECT * FROM predictability('b')", status=1).stderr


@pytest.mark.parametrize("damage", ["DELETE FROM _round_log", "UPDATE _round_log SET codes = x'41'",
                                    "UPDATE _match SET ties = ties + 1"])
def test_a_log_that_is_missing_or_short_is_not_passed_over(site, damage):
    play(site, "--rounds 9 --players rock,copy")
    site.sql(f"{damage} WHERE number = 2")
    done = site.tourney("show b --player rock", status=1)
    assert done.stdout == "" and "the log of match 2 is damaged" in done.stderr
