"""Users' own programs as players."""

import signal
import subprocess

import pytest
from harness import BRIEF, EXAMPLES, is_alive, wait_until

COPYCAT = 'echo rock; while read -r last; do echo "$last"; done'

# Starts a child that leaves its session, and says where all three processes are.
SPAWNER = 'setsid sleep 1000 & echo "$PPID $$ $!" >> pids; '


def play(site, players, options="--rounds 5", timeout=5000):
    site.tourney(f"enqueue tournament --bots bots --repeat 1 --seed 1 {options} --players", players)
    site.drain(f"--bots bots --move-timeout {timeout}")
    return site.json("sql", "SELECT * FROM matches")[-1]


def started_pids(site):
    path = site.folder / "pids"
    return [int(pid) for pid in wait_until(lambda: path.exists() and path.read_text().split())]


def test_a_bot_plays_as_the_built_in_with_its_idea_does(site):
    site.bot("copycat", COPYCAT)
    play(site, "copycat,markov", "--rounds 300 --batch bot")
    play(site, "copy,markov", "--rounds 300 --batch built-in")
    query = "SELECT round, move_a, move_b FROM rounds WHERE batch = ?"
    assert len(site.sql(query, "bot")) == 300
    assert site.sql(query, "bot") == site.sql(query, "built-in")


def test_the_example_bots_work(site):
    subprocess.run(["cc", EXAMPLES / "stubborn.c", "-o", site.folder / "stubborn"], check=True)
    for game in ("rps", "rpsls"):
        checked = site.tourney(f"check-bot stubborn --game {game}", *(EXAMPLES / "bots").iterdir())
        assert checked.stdout.count(": ok: ") == 3


def test_each_seat_of_each_match_has_its_own_seed(site):
    for name in "ab":
        site.bot(name, 'echo "$TOURNEY_GAME $TOURNEY_ROUNDS $TOURNEY_SEED" >> seen; ' + COPYCAT)
    for _ in range(2):
        play(site, "a,b", "--game rps --rounds 7 --repeat 3")
    seen = (site.folder / "seen").read_text().splitlines()
    assert len(seen) == 12 and len(set(seen)) == 6
    assert all(line.startswith("rps 7 ") for line in seen)


@pytest.mark.parametrize("script", [
    r"printf ' P \r\nPaper\npaper\np\nPAPER'",
    "yes paper",
    "yes paper | head -n 5; echo junk; exit 9",
    "exec <&-; yes paper",
    "trap '' TERM; yes paper | head -n 5; sleep 1000",
    "yes noise > /dev/stderr & while echo paper; do read -r _ || exit; done",
    "trap 'kill 0' EXIT; while echo paper; do read -r _ || exit; done",
])
def test_only_the_throws_matter(site, script):
    site.bot("it", script)
    match = play(site, "it,rock")
    assert (match["ending"], match["wins_a"], match["detail"]) == ("played", 5, None)


def test_a_bot_that_never_reads_can_finish_a_long_match(site):
    site.bot("it", "yes paper")
    assert play(site, "it,rock", "--rounds 100000")["wins_a"] == 100000


@pytest.mark.parametrize("fault, ending, cause", [
    ("exit 3", "crash", "exited with status 3"),
    ("kill -KILL $$", "crash", "killed by signal 9"),
    ("exec >&-; sleep 1000", "crash", "closed its output"),
    ("sleep 1000", "timeout", "no throw in 500 ms"),
    ("printf rock; sleep 1000", "timeout", "no newline"),
    ("yes noise >&2", "timeout", "noise | noise"),
    ("echo spock", "illegal", "printed 'spock', which is not a throw of rps"),
    (r"printf '\033[2J\377\n'", "illegal", r"printed '\x1b[2J\xff'"),
    ("cat /dev/zero", "illegal", r"\x00...'"),
])
def test_a_fault_in_the_last_round_forfeits_though_ahead(site, fault, ending, cause):
    site.bot("it", f"for i in 1 2 3 4; do echo paper; read -r _; done; echo oops >&2; {fault}")
    match = play(site, "it,rock", "--rounds 5 --game rps", timeout=500)
    assert (match["winner"], match["ending"], match["wins_a"]) == ("B", ending, 4)
    assert match["detail"].startswith("round 5: it ") and cause in match["detail"]
    assert "stderr: " in match["detail"] and len(match["detail"]) < 3000
    assert site.one("SELECT count(*) FROM rounds") == 4
    assert site.sql("SELECT player, forfeits, points FROM standings ORDER BY rank") == \
        [("rock", 0, 1), ("it", 1, 0)]
    assert f"Forfeit ({ending})" in site.tourney("show tournament-1 1").stdout


def test_both_failing_is_a_draw(site):
    site.bot("a", "exit 1")
    site.bot("b", "sleep 0.1; echo pass")
    match = play(site, "a,b")
    assert match["winner"] == "draw" and "a exited" in match["detail"]
    assert "b printed" in match["detail"]
    assert site.sql("SELECT forfeits FROM standings") == [(1,), (1,)]


@pytest.mark.parametrize("content, executable, cause", [
    ("#!/bin/sh\n" + COPYCAT, False, "chmod +x"),
    (COPYCAT, True, "must begin with #!"),
    ("#!/no/such/shell\n" + COPYCAT, True, "interpreter on its #! line is missing"),
])
def test_a_file_that_will_not_start_loses_only_its_own_matches(site, content, executable, cause):
    site.write("bots/broken", content, executable)
    site.bot("good", COPYCAT)
    play(site, "broken,good,rock")
    assert site.sql("SELECT ending, instr(detail, ?) > 0 FROM matches", cause) == \
        [("crash", 1), ("crash", 1), ("played", None)]
    if executable:
        assert cause in site.tourney("check-bot bots/broken", status=1).stdout


def test_a_missing_bot_fails_the_batch_until_it_is_there(site):
    site.bot("here", COPYCAT)
    enqueued = site.tourney("enqueue tournament --players rock,here,late --bots bots --batch it")
    assert "warning: 'late'" in enqueued.stderr and "'here'" not in enqueued.stderr
    site.daemon("--bots bots")
    assert "'late' is neither" in site.tourney("wait it", status=1).stderr
    assert (site.state("it"), site.done("it")) == ("failed", 0)
    site.bot("late", COPYCAT)
    site.tourney("resume it")
    site.tourney("wait it")
    assert site.sql("SELECT done, error FROM batches") == [(30, None)]


def test_a_name_stays_inside_the_folder_and_hides_no_built_in(site):
    for name in ("rock", "it's, $(odd)", "z", ".hidden", "z~", "README.md"):
        site.bot(name, "yes paper")
    site.write("bots/carol/notes.txt", "")
    site.bot("../outside", "touch escaped")
    assert "no folder" in site.refusal("enqueue tournament --players rock,../outside")
    said = site.tourney("enqueue tournament --bots bots --batch all").stderr
    assert said.count("is left out") == 3 and "start one with: tourneyd --bots bots" in said
    assert site.sql("SELECT player FROM standings ORDER BY 1") == [("it's, $(odd)",), ("z",)]
    site.sql("UPDATE _entrant SET name = '../outside' WHERE name = 'z'")
    site.drain("--bots bots", status=1)
    assert not (site.folder / "escaped").exists()
    assert play(site, "z,rock")["wins_a"] == 5


def test_children_go_with_the_match(site):
    site.bot("it", SPAWNER + COPYCAT)
    site.daemon("--bots bots")
    site.tourney("enqueue tournament --players it,rock --repeat 1 --wait")
    _reaper, *family = started_pids(site)
    assert not any(map(is_alive, family))


@pytest.mark.parametrize("how, ending", [("KILL", "crash"), ("STOP", "timeout")])
def test_a_bot_that_signals_its_reaper_loses_only_its_own_matches(site, how, ending):
    site.bot("it", f"echo paper; read -r _; kill -{how} $PPID; exec sleep 1000")
    site.bot("good", COPYCAT)
    play(site, "it,good,rock", timeout=1000)
    assert site.sql("SELECT ending FROM matches") == [(ending,), (ending,), ("played",)]


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_daemon_leaves_no_bot_and_replays_the_match(site, how):
    site.bot("it", SPAWNER + "echo paper; test -e go || sleep 1000; yes paper")
    site.tourney("enqueue tournament --players it,rock --repeat 1 --rounds 5")
    daemon = site.daemon("--bots bots --move-timeout 1000000")
    pids = started_pids(site)
    daemon.stop(how)
    wait_until(lambda: not any(map(is_alive, pids)))
    site.write("go", "")
    site.drain("--bots bots")
    assert site.sql("SELECT ending, wins_a FROM matches") == [("played", 5)]


def test_slow_bots_run_side_by_side_and_hold_up_no_other_batch(site):
    site.bot("it", "echo $$ >> pids; sleep 1000")
    site.tourney("enqueue tournament --players it,rock --batch slow")
    site.daemon("--bots bots --move-timeout 1000000 --workers 1")
    wait_until(lambda: len(started_pids(site)) == 2)
    site.tourney("enqueue shuffles --wait --games", 5_000 if BRIEF else 50_000)
    site.bot("quick", COPYCAT)
    site.tourney("enqueue tournament --players quick,rock --repeat 2 --wait")
    site.tourney("pause slow")
    wait_until(lambda: not any(map(is_alive, started_pids(site))))
    assert site.done("slow") == 0


def test_a_stalled_daemon_causes_no_timeout(site):
    # The bot answers while the daemon is frozen, and thaws it long after the deadline.
    site.bot("it", 'daemon=$(cut -d" " -f4 /proc/$PPID/stat); echo paper; read -r _; '
             "kill -STOP $daemon; echo paper; sleep 1; kill -CONT $daemon; yes paper")
    assert play(site, "it,rock", timeout=300)["ending"] == "played"


THINKER = """#!/usr/bin/env python3
import os, sys, time
os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
print("rock", flush=True)
sys.stdin.readline()
until = time.process_time() + 0.35
while time.process_time() < until:
    pass
print("rock", flush=True)
"""


@pytest.mark.lengthy
def test_waiting_for_a_processor_is_not_held_against_a_bot(site):
    # Four bots share one core, so each throw takes 1.4 s by the clock.
    for name in "ab":
        site.write(f"bots/{name}", THINKER, executable=True)
    play(site, "a,b", "--rounds 2 --repeat 2", timeout=1000)
    assert site.sql("SELECT ending FROM matches") == [("played",)] * 2


def test_check_bot_explains_unflushed_output(site):
    site.write("lazy.py", "#!/usr/bin/env python3\nimport sys\nprint('rock')\n"
               "for line in sys.stdin:\n    print('rock')\n", executable=True)
    assert "may not flush" in site.tourney("check-bot lazy.py --move-timeout 200", status=1).stdout
    assert "no such file" in site.refusal("check-bot absent")


KAGGLE_AGENT = """
import random
calls = 0
def helper(): pass
def agent(observation, configuration):
    global calls
    print("thinking")
    assert calls == observation.step == observation["step"]
    assert (configuration.signs, configuration["episodeSteps"]) == (3, 6)
    calls += 1
    if "lastOpponentAction" not in observation:
        return None
    assert observation.reward == observation.step - 2
    return (observation.lastOpponentAction + 1) % configuration.signs
"""


@pytest.mark.parametrize("agent, ending, wins", [
    (KAGGLE_AGENT, "played", 4), ("def f(obs): return 2", "played", 5),
    ("f = lambda: 7", "illegal", 0), ("def f(o, c): return 1 / 0", "crash", 0)])
def test_a_kaggle_agent_runs_unchanged(site, agent, ending, wins):
    site.write("agent.py", agent)
    site.bot("it", f"exec '{EXAMPLES}/kaggle_adapter.py' agent.py")
    match = play(site, "it,paper", "--rounds 5 --game rps")
    assert (match["ending"], match["wins_a"]) == (ending, wins), match["detail"]
