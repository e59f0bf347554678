"""Urgent work gets in, whatever else is being played."""

import endless
import pytest
from harness import is_alive, wait_until

URGENT = {
    "games": "enqueue shuffles --games 1",
    "bots": "enqueue tournament --bots bots --players quick,rock --rounds 1 --repeat 2",
}


@pytest.mark.parametrize("urgent", URGENT)
@pytest.mark.parametrize("work, options, begun", [
    ("rating", "--workers 1", 5), ("match", "--workers 1", 5),
    ("bot", "--workers 1", 6), ("bot", "--bot-matches 1", 1)])
def test_urgent_work_is_played_behind_any_amount_of_endless_work(site, work, options, begun,
                                                                 urgent):
    site.bot("quick", "echo paper")
    for batch in range(8):
        endless.enqueue(site, work, f"slow{batch}")
    # Every spare place is taken too.
    daemon = endless.start(site, options, begun)
    site.tourney(f"{URGENT[urgent]} --priority 100 --wait")
    assert daemon.stop() == 0
    assert site.one("SELECT count(*) FROM batches WHERE state IN ('queued', 'running')") == 8


def test_an_interrupted_match_is_played_again_and_not_forfeited(site):
    site.bot("gated", "echo $$ >> stuck; until [ -e open ]; do sleep 0.02; done; echo paper")
    site.bot("quick", "echo paper")
    site.tourney("enqueue tournament --bots bots --players gated,rock --rounds 1 --repeat 1"
                 " --batch slow")
    daemon = endless.start(site, "--bot-matches 1")
    [first] = endless.stuck_pids(site)
    site.tourney(f"{URGENT['bots']} --priority 1 --wait")
    assert "interrupting 'slow'" in daemon.log
    wait_until(lambda: not is_alive(first))
    site.write("open", "")
    site.tourney("wait slow")
    assert site.sql("SELECT winner, ending FROM matches WHERE batch = 'slow'") == [("A", "played")]


def test_one_bot_match_at_a_time_means_one(site):
    # Each match lasts long enough to be overdue, when spare places would be handed out.
    site.bot("alone", "mkdir busy || echo >> overlaps; sleep 0.5; rmdir busy; echo paper")
    for _ in range(3):
        site.tourney("enqueue tournament --bots bots --players alone,rock --rounds 1 --repeat 1")
    site.drain(f"{endless.OPTIONS} --bot-matches 1")
    assert site.sql("SELECT winner FROM matches") == [("A",)] * 3
    assert not (site.folder / "overlaps").exists()
