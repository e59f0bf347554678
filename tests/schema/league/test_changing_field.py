"""Figures that must follow a league's field as it changes."""

import pytest

from leagues import League, dicey, steady


def test_a_league_compares_over_the_current_field_unless_history_is_asked_for(site):
    league = League(site, players=None, repeat=4)
    league.submit("me", steady("paper"))
    league.submit("me", steady("scissors"), "--trial")
    for number, throw in enumerate(5 * ["paper"] + ["rock"]):
        league.submit("opp", f"{steady(throw)}# {number}\n")
        league.play()

    assert [(row["opponent"], row["margin_lead"]) for row in site.json("compare class me@2 me@1")
            ] == [("opp@6", -14), (None, -14)]
    assert "me@1 does better" in site.tourney("compare class me@2 me@1").stdout
    history = site.json("compare class me@2 me@1 --history")
    assert [row["margin_lead"] for row in history] == 5 * [7] + [-14, 3.5]


def test_a_version_that_has_missed_some_of_the_field_is_compared_with_a_warning(site):
    league = League(site, players="rock")
    for player, throw in ("me", "paper"), ("opp", "rock"), ("me", "scissors"), ("opp", "paper"):
        league.submit(player, steady(throw))
        league.play()
    assert "met both: 1 other player" in site.tourney("compare class me@2 me@1").stdout
    site.tourney("withdraw class rock")
    assert "no current opponent has met both 'me@2' and 'me@1'; --history" in site.refusal(
        "compare class me@2 me@1")


def latest_ratings(site):
    """Each player's last point in the history."""
    points = site.sql("SELECT player, version, elo FROM rating_history ORDER BY matches, rated_at")
    return {player: (version, elo) for player, version, elo in points}


@pytest.mark.parametrize("is_unfinished", [False, True])
@pytest.mark.parametrize("change", ["withdraw class paper", "withdraw class me",
                                    "promote class me@1", "promote class me@3"])
def test_the_history_ends_in_the_standings_after_a_change_with_no_match(site, change,
                                                                        is_unfinished):
    league = League(site, players="rock,paper,random,cycle", repeat=4)
    for code, options in (dicey(1), ""), (steady("paper"), ""), (steady("scissors"), "--trial"):
        league.submit("me", code, options)
        league.play()
    if is_unfinished:
        site.tourney("extend class --repeat 2")
        site.tourney("promote class me@2")  # which draws the new laps
    before, done = latest_ratings(site), site.done("class")
    points = site.sql("SELECT * FROM rating_history")

    site.tourney(change)
    after = latest_ratings(site)
    assert site.done("class") == done and after != before
    for row in site.json("standings class"):
        assert after[row["player"]] == (row["version"], row["elo"])
    assert set(points) < set(site.sql("SELECT * FROM rating_history"))


def test_a_change_that_moves_no_rating_adds_no_point(site):
    league = League(site)
    league.submit("me", steady("paper"), "--trial")
    league.play()
    points = site.sql("SELECT * FROM rating_history")
    site.tourney("withdraw class me@1")
    assert points and site.sql("SELECT * FROM rating_history") == points
