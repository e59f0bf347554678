"""Pausing, resuming, cancelling, deleting and waiting."""

import endless
import pytest
from harness import BRIEF, wait_until

HUGE = "enqueue shuffles --games 1e12 --batch it"


def test_pause_holds_and_resume_goes_on(site):
    site.tourney(HUGE)
    site.daemon()
    site.wait_for_progress("it")
    site.tourney("pause it")
    paused_at = site.done("it")
    site.tourney("enqueue shuffles --wait --games", 5_000 if BRIEF else 50_000)
    assert site.done("it") == paused_at
    assert "'it' is paused" in site.tourney("wait it", status=1).stderr
    site.tourney("wait", status=1)
    site.tourney("resume it")
    site.wait_for_progress("it")
    site.tourney("cancel it")
    assert "it is cancelled" in site.tourney("resume it", status=1).stderr
    assert site.one("SELECT max(number) FROM card_games WHERE batch = 'it'") == site.done("it")
    site.assert_sound()


def test_pausing_over_and_over_changes_no_result(make_site):
    calm, shaken = make_site(), make_site()
    for site in (calm, shaken):
        site.tourney("enqueue shuffles --seed 1 --keep summary --batch it --games",
                     20_000 if BRIEF else 1_000_000)
    calm.drain()
    shaken.daemon()
    for _ in range(15):
        shaken.tourney("pause it", status=None)
        shaken.tourney("resume it")
    shaken.tourney("wait it")
    shaken.assert_same_results(calm.results())


@pytest.mark.parametrize("work", endless.WORK)
@pytest.mark.parametrize("command", ["pause", "cancel", "delete"])
def test_a_command_cuts_endless_work_short(site, command, work):
    endless.enqueue(site, work, "it")
    daemon = endless.start(site, "--drain")
    site.tourney(f"{command} it")
    assert daemon.wait() == 0
    assert site.sql("SELECT state FROM batches") == \
        {"pause": [("paused",)], "cancel": [("cancelled",)], "delete": []}[command]
    assert work == "rating" or site.one("SELECT count(*) FROM matches") == 0


@pytest.mark.parametrize("work", endless.WORK)
def test_others_play_beside_endless_work_and_a_signal_ends_it(site, work):
    endless.enqueue(site, work, "it")
    daemon = endless.start(site, "--workers 1")
    site.tourney("enqueue shuffles --games 100 --wait")
    assert daemon.stop() == 0
    assert site.state("it") == "running"
    assert work == "rating" or site.done("it") == 0


def test_a_running_batch_is_deleted_and_its_name_reused(site):
    site.tourney(HUGE)
    site.daemon()
    wait_until(lambda: site.done("it") > (10_000 if BRIEF else 100_000))
    site.tourney("delete it")
    assert site.one("SELECT count(*) FROM _outcome") == 0
    site.tourney("enqueue all-deals --deck 3x2 --batch it --wait")
    assert site.sql("SELECT games, wins_a FROM batch_stats") == [(90, 24)]
    site.assert_sound()


def test_wait_warns_without_a_daemon_and_keeps_waiting(site):
    site.tourney("enqueue shuffles --games 10 --batch it")
    waiters = [site.start("tourney", line) for line in ("wait it", "wait")]
    for waiter in waiters:
        waiter.wait_for_log("start one with: tourneyd")
    site.drain()
    assert [waiter.wait() for waiter in waiters] == [0, 0]


def test_deals_reopen_a_cancelled_batch_without_the_old_ones(site):
    site.tourney("enqueue deals - --batch it", stdin="1/2\n")
    site.tourney("cancel it")
    site.tourney("enqueue deals - --batch it", stdin="3/4\n")
    site.drain()
    assert site.sql("SELECT number, hand_a FROM card_games") == [(2, "3")]
    assert site.state("it") == "done"


def test_names_are_checked(site):
    site.tourney(HUGE)
    assert "unknown batch 'ti'; choose from it" in site.refusal("pause ti")
    assert "--batch: that name is taken" in site.refusal(HUGE)
    assert "--batch: that name is taken" in site.refusal("enqueue deals - --batch it", stdin="1/2")
    assert site.sql("SELECT batch FROM batches") == [("it",)]
