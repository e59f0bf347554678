"""What the page says of a batch's progress."""

import re

import pytest

from harness import wait_until


@pytest.mark.parametrize("view", [None, "batch"])
def test_it_names_the_matches_in_play_and_what_a_batch_waits_for(site, page, view):
    site.bot("<b>stuck", "exec sleep 100000")
    site.tourney("enqueue tournament --bots bots --rounds 1 --repeat 1 --batch it --players",
                 "<b>stuck,rock")
    page.open(site.serve("--bots bots --move-timeout 600000 --bot-matches 1"), view, batch="it")
    page.wait_for("Playing match 1: <b>stuck v rock", ".progress")
    site.tourney("enqueue tournament --bots bots --rounds 1 --priority 1 --players",
                 "<b>stuck,paper")
    page.wait_for("waiting for a batch of higher priority", ".progress")
    assert "v rock" not in page.text(".progress") and "left" not in page.text(".progress")


def test_time_taken_is_the_time_played_or_else_that_between_the_dates(site, page):
    address = site.serve()
    site.tourney("enqueue shuffles --games 5 --wait")
    site.sql("UPDATE _batch SET seconds = 42, started_at = '2020-01-01T00:00:00Z',"
             " finished_at = '2020-01-01T00:00:57Z'")
    page.open(address)
    page.wait_for("took 42", ".progress")
    site.sql("UPDATE _batch SET seconds = NULL")
    page.wait_for("took 57", ".progress")


def test_the_bar_of_a_sweep_of_hunts_counts_each_hunt_the_same(site, page):
    address = site.serve()
    site.sql("INSERT INTO enqueue_shuffles (batch, deck, seed, until_endless, for_seconds)"
             " VALUES ('s/quick', '4x2', 1, 1, 3600)")
    site.tourney("wait s/quick")
    site.tourney("enqueue shuffles --deck 4x2 --until-moves 1e9 --batch s/never")
    page.open(address)
    page.wait_for("1 of 2 batches done")
    assert page.run("return document.querySelector('progress').position") == 0.5


def test_the_bar_of_a_group_is_not_full_before_its_last_game(site, page):
    site.tourney("enqueue shuffles --games 1e4 --batch s/most --play")
    site.tourney("enqueue shuffles --games 2 --batch s/rest")
    site.tourney("pause s/rest")
    page.open(site.serve())
    page.wait_for("1 of 2 batches done")
    assert page.run("return document.querySelector('progress').value") == 99.9


def test_a_sweep_has_a_state_a_rate_and_a_time_left(site, page):
    site.tourney("enqueue shuffles --deck 4..5x4 --games 1e12 --keep summary --batch s")
    page.open(site.serve("--workers 1"))
    wait_until(lambda: re.search(r"running.* a second · .* left", page.text("main li")))
    site.tourney("pause s/*")
    page.wait_for("paused", "main li")
    assert "left" not in page.text("main li")
