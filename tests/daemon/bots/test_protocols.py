"""Kaggle agents and rpscontest scripts."""

import pytest
from harness import EXAMPLES
from playing import assert_throws_paper, forfeit, match, wrap_tool

AGENT = """
import os, sys
from kaggle_environments.envs.rps.utils import get_score
assert "__file__" not in globals() and __name__ == "builtins"
assert os.path.samefile(sys.path[-1], ".") and sys.argv[1:] == ["-x"]
assert [get_score(a, b) for a, b in [(1, 0), (2, 0), (0, 2), (1, 1), (4, 3)]] == [1, -1, 1, 0, 1]
def agent(observation, configuration):
    print("thinking")
    assert vars(observation) == dict(observation) and observation.reward == observation.step
    assert 50 < observation.remainingOverageTime <= 60
    assert ("lastOpponentAction" in observation) == (observation.step > 0)
    assert vars(configuration).items() >= dict(
        signs=3, episodeSteps=1000, actTimeout=1, agentTimeout=60, runTimeout=1200).items()
    return 1
"""


def test_an_agent_sees_what_it_would_on_kaggle(site, where):
    site.write("it.py", AGENT)
    row = match(site, f"{where} kaggle:it.py rock --args=-x --rounds 999 --move-timeout 1000").row
    assert row["round_margin"] == 999


def test_an_agent_has_kaggles_time_bank_unless_told_otherwise(site):
    site.write("it.py", "import time\ndef f(o):\n    time.sleep(0.5 * (o.step == 1))\n"
               "    assert o.step < 2 or o.remainingOverageTime < 59.9\n    return 1")
    assert_throws_paper(site, "--protocol kaggle it.py --move-timeout 200")
    assert "no throw in 200 ms" in forfeit(site, "kaggle:it.py --move-timeout 200 --time-bank 0")


@pytest.mark.parametrize("name", ["graphlib", "random", "inspect"])
def test_an_agent_named_as_a_module_imports_the_module(site, name):
    site.write(f"{name}.py", f"import {name}\nassert len(dir({name})) > 12\ndef f(): return 1")
    assert_throws_paper(site, f"kaggle:{name}.py")


def test_an_agent_keeps_its_state_in_a_file_of_its_own(site):
    site.write("it.py", "def f(o):\n    with open('state', 'a') as file:\n"
               "        assert file.tell() == o.step\n        file.write('x')\n    return 1")
    row = match(site, "kaggle:it.py kaggle:it.py --repeat 3 --rounds 50").row
    assert (row["draws"], row["forfeits"]) == (3, 0)


def test_kaggles_own_package_is_used_where_it_is_installed(site):
    site.write("it/kaggle_environments/__init__.py", "PAPER = 1")
    site.write("it/main.py", "from kaggle_environments import PAPER\ndef f(): return PAPER")
    assert_throws_paper(site, "kaggle:it")


@pytest.mark.parametrize("action", ["1.0", "True", "'paper'", "3"])
def test_only_an_int_is_a_throw(site, action):
    site.write("it.py", f"def f(): return {action}")
    assert f" {action}', which is not a throw" in forfeit(site, "kaggle:it.py")


def test_none_is_rock_as_it_is_for_kaggles_own_sample_agent(site):
    site.write("it.py", "def f(): pass")
    assert match(site, "kaggle:it.py scissors").row["round_margin"] == 5


def test_a_wrapper_is_as_lenient_as_it_was(site):
    site.write("agent.py", "assert __file__\ndef f(*both): return 1.0")
    site.write("it.sh", f"exec '{EXAMPLES}/kaggle_adapter.py' '{site.folder}/agent.py'")
    assert_throws_paper(site, "it.sh")


@pytest.mark.parametrize("protocol", ["kaggle", "rpscontest"])
def test_a_traceback_is_the_bots_own(site, protocol):
    site.write("it.py", "\n1 // 0")
    said = forfeit(site, f"{protocol}:it.py")
    assert 'it.py", line 2' in said and "ZeroDivisionError" in said and "adapter" not in said


SCRIPT = """
if input == "":
\tseen = {}
        print "tabs and spaces", 1  # as Python 2 allowed
\thalves = [7, 7.0]
\thalves[0] /= 2
\thalves[1] /= 2
\tassert halves == [3, 3.5] and 7 / 2 == 3
\tassert range(2) + map(abs, xrange(1)) == [0, 1, 0]
\toutput = "P"
elif not seen.has_key(input):
\tseen[input] = 1
\toutput = {"R": "P", "P": "S", "S": "R"}[seen.keys()[-1]]
"""


def test_an_rpscontest_script_keeps_its_globals_and_its_python_2(site, where):
    site.write("it.py", SCRIPT)
    rows = match(site, f"{where} rpscontest:it.py rock paper scissors").rows
    assert [row["round_margin"] for row in rows] == [5, 4, 3]


def test_an_rpscontest_script_may_ask_for_true_division_and_must_set_output(site):
    site.write("it.py", "from __future__ import division\nif 1 / 2: output = 'P'")
    assert_throws_paper(site, "rpscontest:it.py")
    site.write("it.py", "output = 1")
    assert "output is 1" in forfeit(site, "rpscontest:it.py")


@pytest.mark.parametrize("code, protocol", [
    ("def agent(observation, configuration):\n    print('thinking')\n    return 1", "kaggle"),
    ("for _ in 'ab':\n    print()\nf = lambda o: o.get('lastOpponentAction', 0) + 1", "kaggle"),
    ("output = 'P' if input in 'RPS' else 'R'", "rpscontest"),
    ("output = 'P'", "rpscontest"),
    ("if 1:\n    output = 'P'", "rpscontest"),
    ("def pick(obs): return 'paper'\nwhile True:\n    print(pick(input), flush=True)", None),
    ("ask = input\noutput = 'P'\nwhile True:\n    print(output, flush=True)\n    ask()", None),
    ("# needs no input\nfor _ in range(5):\n    output = 'P'\n    print(output)", None),
    ("def f(obs): pass\nprint('P', flush=True)\nfor _ in open(0):\n    print('P', flush=True)",
     None),
])
def test_a_protocol_that_is_plain_from_the_file_is_detected_and_told(site, code, protocol):
    site.write("bots/it.py", code)
    done = match(site, "bots/it.py rock")
    assert done.row["round_margin"] == 5
    line = "enqueue tournament --bots bots --players it.py,rock --game rps --rounds 5 --repeat 1"
    for said in done.stderr, site.tourney(line).stderr:
        assert f"plays as {protocol}:bots/it.py" in said if protocol else "plays as" not in said
    site.drain("--bots bots --move-timeout 20000")
    assert site.sql("SELECT wins_a FROM matches") == [(5,)]


def test_a_named_protocol_is_not_second_guessed(site):
    site.write("it.py", "def agent(observation): return 1")
    assert "put kaggle: before" in forfeit(site, "lines:it.py")


@pytest.mark.parametrize("own_seed", ["", "random.seed(7)"])
def test_an_agents_own_seed_is_respected(site, own_seed):
    site.write("it.py", f"import random\n{own_seed}\ndef act(obs): return random.randrange(3)")
    logs = []
    for seed in 1, 1, 2:
        match(site, f"kaggle:it.py rock --rounds 99 --seed {seed} --logs logs")
        logs.append((site.folder / "logs/1.csv").read_text())
    assert logs[0] == logs[1] and (logs[0] == logs[2]) == bool(own_seed)


def test_the_imitation_says_that_it_is_one(site):
    site.write("it.py", "output = 'P'")
    env = wrap_tool(site, "python2.7", "exit 127")
    said = match(site, "rpscontest:it.py rock --repeat 3 --logs logs", env=env).stderr
    assert said.count("imitation") == 1
    assert "imitation" in (site.folder / "logs/3.a.stderr").read_text()
    assert "imitation" in site.tourney("check-bot it.py --move-timeout 20000", env=env).stdout


def test_detection_is_not_slowed_by_odd_code(site):
    site.write("it.py", "x = [" + "output, " * 10 ** 6 + "]")
    site.tourney("enqueue tournament --schedule league --batch class")
    assert "new version" in site.tourney("submit class it.py").stdout
