"""The time bank, the limit for a match, and time that is not the bot's."""

import os
import re
import subprocess

import pytest
from playing import PAPER_SH, assert_throws_paper, crowded, forfeit, match, thinker


def sleeper(seconds):
    """Sleeps before every throw but the first, in one process."""
    return ("import sys, time\nwhile print('paper', flush=True) or sys.stdin.readline():\n"
            f"    time.sleep({seconds})\n")


def test_overruns_are_drawn_from_the_bank_until_it_is_empty(site):
    site.write("it.py", sleeper(0.4))
    assert_throws_paper(site, "it.py --move-timeout 200 --time-bank 60000")
    said = forfeit(site, "it.py --move-timeout 200 --time-bank 900 --rounds 50")
    assert "made no throw in 200 ms, and used up its time bank of 900 ms" in said
    assert int(re.search(r"round (\d+)", said).group(1)) > 2


def test_the_match_timeout_counts_only_a_bots_own_time(site):
    site.write("slow.py", sleeper(0.1))
    site.write("quick.sh", PAPER_SH)
    done = match(site, "quick.sh slow.py --match-timeout 1000 --rounds 1000")
    assert (done.row["wins"], done.row["forfeits"]) == (1, 0)
    assert "slow.py used up its 1000 ms for the match" in done.stderr


THREADED = """
import sys, threading, time
def think():
    until = time.thread_time() + 0.3
    while time.thread_time() < until:
        pass
print("paper", flush=True)
sys.stdin.readline()
thread = threading.Thread(target=think)
thread.start()
thread.join()
print("paper", flush=True)
"""


def test_waiting_for_a_processor_is_excused_for_every_thread(site, where):
    # Both bots share one processor, so a throw of 0.3 s takes 0.6 s by the clock.
    site.write("it.py", THREADED)
    one = [min(os.sched_getaffinity(0))]
    row = match(site, f"{where} it.py it.py --rounds 2 --move-timeout 520",
                preexec_fn=lambda: os.sched_setaffinity(0, one)).row
    assert (row["draws"], row["forfeits"]) == (1, 0)


def test_a_bot_that_slows_down_has_every_processor_again(site):
    site.write("it.py", """import os, sys, time
for _ in range(2000):
    print("paper", flush=True)
    sys.stdin.readline()
while len(os.sched_getaffinity(0)) < int(sys.argv[1]):
    time.sleep(0.01)
print("paper", flush=True)
""")
    row = match(site, f"it.py rock --rounds 2001 --args {len(os.sched_getaffinity(0))}").row
    assert row["round_margin"] == 2001


@pytest.mark.lengthy
@pytest.mark.parametrize("how", ["itself", "child", "thread"])
def test_on_a_crowded_processor_a_bot_is_charged_only_what_it_thinks(site, how):
    site.write("bots/it.c", thinker(8, how))
    site.write("bots/slow.c", thinker(45, how))
    for name in "it", "slow":
        subprocess.run(["cc", "-pthread", f"{name}.c", "-o", name], cwd=site.folder / "bots",
                       check=True)
        site.tourney(f"enqueue tournament --batch {name} --players {name},rock --rounds 12"
                     " --repeat 1 --move-timeout 15")
    site.tourney("enqueue tournament --batch free --players it,rock --rounds 12 --repeat 1")
    with crowded(8, [max(os.sched_getaffinity(0))]) as there:
        site.drain("--bots bots", **there)
    assert site.sql("SELECT batch, ending FROM matches ORDER BY 1") == [
        ("free", "played"), ("it", "played"), ("slow", "timeout")]
    assert 48 < site.one("SELECT milliseconds FROM bot_logs WHERE batch = 'free'") < 192


def test_an_idle_thread_buys_a_bot_no_time(site):
    site.write("it.c", "#define _GNU_SOURCE\n#include <sched.h>\n" + thinker(160) + """
static void *spin(void *none) {
  sched_setscheduler(0, SCHED_IDLE, &(struct sched_param){0});
  for (;;) sched_yield();
}
__attribute__((constructor)) static void begin(void) {
  cpu_set_t one = {0};
  CPU_SET(sched_getcpu(), &one);
  sched_setaffinity(0, sizeof one, &one);
  pthread_create(&(pthread_t){0}, 0, spin, 0);
}""")
    assert "made no throw in 100 ms" in forfeit(site, "it.c --move-timeout 100")
