"""Nothing is lost or counted twice, whatever happens. `make soak` runs these at length."""

import itertools
import resource
import shutil

import pytest
from harness import stride

FAULTY = "tests/faulty-tourneyd"


@pytest.fixture
def trial(make_site):
    """Gives a maker of sites with the same queue, and the results of an undisturbed run."""
    calm = make_site()
    calm.enqueue_a_bit_of_everything()
    queue = shutil.copy(calm.db, calm.folder / "queue.db")
    calm.drain()

    def fresh():
        site = make_site()
        shutil.copy(queue, site.db)
        return site
    return fresh, calm.results()


def finish_and_compare(site, expected):
    site.drain()
    site.assert_sound()
    site.assert_same_results(expected)
    site.db.unlink()


@pytest.mark.parametrize("how", ["FAULT_ONCE", "FAULT_KILLS"])
def test_each_write_and_sync_may_fail(trial, how):
    fresh, expected = trial
    for nth in itertools.count(1, stride(97)):
        site = fresh()
        run = site.run(FAULTY, "--drain", env={"FAULT_AT": str(nth), how: "1"}, status=None)
        if "fault: at" not in run.stderr:
            break
        assert run.returncode == (-9 if how == "FAULT_KILLS" else 0), run.stderr
        finish_and_compare(site, expected)
    assert nth > 100


def test_drain_gives_up_on_a_lasting_fault_and_resumes_later(trial):
    fresh, expected = trial
    site = fresh()
    log = site.run(FAULTY, "--drain", env={"FAULT_AT": "60", "FAULT_LASTS": "1"}, status=1).stderr
    assert log.count("disk I/O error") == 1 and "giving up" in log
    finish_and_compare(site, expected)


def test_a_full_disk_is_logged_once_and_waited_out(trial):
    fresh, expected = trial
    site = fresh()
    full = site.write("full", "")
    daemon = site.start(FAULTY, env={"FAULT_FULL": str(full)})
    daemon.wait_for_log("disk is full")
    assert site.one("SELECT total(done) FROM batches") == 0
    full.unlink()
    site.tourney("wait")
    assert daemon.stop() == 0
    assert daemon.log.count("disk is full") == daemon.log.count("able to write again") == 1
    finish_and_compare(site, expected)


@pytest.mark.lengthy
def test_the_systems_own_reason_is_logged(site):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2_000_000, 2_000_000))
    site.tourney("enqueue shuffles --games 300000")
    assert "File too large" in site.drain(status=1, preexec_fn=limit_file_size).stderr
    site.drain()
    assert site.done("shuffles-1") == 300000
    site.assert_sound()


def test_no_commit_can_slip_into_a_checkpoint(site):
    site.tourney("enqueue tournament --players rock,cycle --repeat 30000")
    intrusion = "INSERT INTO enqueue_deals (batch, hand_a, hand_b) VALUES ('intruder', '1', '2')"
    log = site.run(FAULTY, "--drain", env={"FAULT_INTRUDE": intrusion}).stderr
    attempts = [line for line in log.splitlines() if line.startswith("fault: intruder")]
    assert len(attempts) >= 2 and set(attempts) == {"fault: intruder: database is locked"}
    site.assert_sound()
