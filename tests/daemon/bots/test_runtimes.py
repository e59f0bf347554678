"""Bots on the runtimes that `make test-runtimes` fetches."""

import pytest
from harness import BUILD
from playing import assert_throws_paper, forfeit, match
from test_protocols import AGENT, SCRIPT


@pytest.fixture
def on(site, where):
    """Options that put a runtime first on the path."""
    def choose(name):
        folder = BUILD / "runtimes" / name
        assert folder.is_dir(), "run 'make test-runtimes'"
        site.env["PATH"] = f"{folder}/bin:{site.env['PATH']}"
        return where and f"{where} --sandbox-allow {folder}"
    return choose


@pytest.mark.parametrize("script", [
    "output = 'RPS'[max([None, 1, 0])]",
    "output = 'P' if input <> 'S' else 'R'",
    "seen = {'R': 0, 'P': 0, 'S': 0}\noutput = max(seen, key=seen.get)",
    "order = ['S', 'R', 'P']\norder.sort(cmp=cmp)\noutput = order[0]",
    "\ufeff# J\u00fcrgen's\r\nprint 'thinking'\r\noutput = `0`.replace('0', 'P')",
])
def test_a_script_plays_as_python_2_has_it(site, on, script):
    site.write("it.py", script)
    done = match(site, f"{on('python2.7')} rpscontest:it.py rock --logs logs")
    assert done.row["round_margin"] == 5
    assert "imitation" not in done.stderr + (site.folder / "logs/1.a.stderr").read_text()


def test_a_script_in_python_3_still_plays_and_a_broken_one_is_blamed(site, on):
    options = on("python2.7")
    site.write("it.py", "letter = 'P'\noutput = f'{letter}'")
    assert_throws_paper(site, f"{options} rpscontest:it.py")
    for script, error in ("print 'a'\n1 / 0", "ZeroDivisionError"), ("print 'a'\n)", "SyntaxError"):
        site.write("it.py", script)
        said = forfeit(site, f"{options} rpscontest:it.py")
        assert 'it.py", line 2' in said and error in said and "adapter" not in said


def test_the_adapters_run_on_python_3_9(site, on):
    options = on("python3.9")
    old = "\nimport sys\nassert sys.version_info[:2] == (3, 9)\n"
    site.write("agent.py", old + AGENT)
    site.write("script.py", old + SCRIPT)
    row = match(site, f"{options} kaggle:agent.py rock --args=-x --rounds 999"
                " --move-timeout 1000").row
    assert row["round_margin"] == 999
    assert_throws_paper(site, f"{options} rpscontest:script.py")


@pytest.mark.parametrize("own_seed", ["", "numpy.random.seed(7)"])
def test_numpy_is_seeded_unless_the_agent_seeds_it(site, on, own_seed):
    options = on("python3.9")
    site.write("it.py", f"import numpy\n{own_seed}\nplan = numpy.random.randint(3, size=99)\n"
               "def act(obs): return int((plan[obs.step] + numpy.random.randint(3)) % 3)")
    logs = []
    for seed in 1, 1, 2:
        match(site, f"{options} kaggle:it.py rock --rounds 99 --seed {seed} --logs logs")
        logs.append((site.folder / "logs/1.csv").read_text())
    assert logs[0] == logs[1] and (logs[0] == logs[2]) == bool(own_seed)


LOOP = 'do IO.println("paper"); while (IO.readln() != null);'


@pytest.mark.parametrize("name, code", [
    ("ana b.java", f"void main() {{ {LOOP} }}"),
    ("it/src/Bot.java", f"public class Bot {{ void main() {{ {LOOP} }} }}")])
def test_java_25_needs_no_class_or_arguments(site, on, name, code):
    site.write(name, code)
    assert_throws_paper(site, f"{on('java25')} '{name.split('/')[0]}'")
