"""`tourney match` and `tourney check-bot`."""

import csv
import re
from statistics import mean, stdev

import pytest
from harness import EXAMPLES
from playing import PAPER_PY, PAPER_SH, forfeit, match


def logged_leads(site, count):
    for number in range(1, count + 1):
        with open(site.folder / f"logs/{number}.csv") as file:
            winners = [row["winner"] for row in csv.DictReader(file)]
        yield winners.count("A") - winners.count("B")


@pytest.mark.parametrize("repeat, student", [(2, 12.706), (8, 2.365), (9, 2.306), (31, 2.042)])
def test_a_row_has_the_margin_and_its_interval(site, repeat, student):
    row = match(site, f"random rock --repeat {repeat} --rounds 99 --draw-margin 4 --logs logs").row
    leads = list(logged_leads(site, repeat))
    assert row == {
        "opponent": "rock", "wins": sum(lead > 4 for lead in leads),
        "draws": sum(abs(lead) <= 4 for lead in leads), "losses": sum(lead < -4 for lead in leads),
        "forfeits": 0, "round_margin": pytest.approx(mean(leads)),
        "margin_error": pytest.approx(student * stdev(leads) / repeat ** 0.5, rel=5e-4),
        "mean_score": None, "opponent_score": None, "voids": None}
    assert row["margin_error"] > 0 and not site.db.exists()


def test_a_seed_gives_the_matches_of_a_tournament(site):
    match(site, "--repeat 3 --rounds 200 --seed 7 --logs logs", EXAMPLES / "bots/counter.py",
          "random")
    site.tourney("enqueue tournament --players counter.py,random --repeat 3 --rounds 200 --seed 7")
    site.drain(f"--bots '{EXAMPLES}/bots' --move-timeout 20000")
    assert next(logged_leads(site, 1)) == site.one("SELECT wins_a - wins_b FROM matches LIMIT 1")


def test_a_drawn_seed_is_told(site):
    first = site.tourney("match random markov")
    seed = re.search(r"--seed (\d+)", first.stderr).group(1)
    assert site.tourney(f"match random markov --seed {seed}").stdout == first.stdout


def test_a_traceback_is_shown_intact_and_once(site):
    site.write("it.py", "import sys\nprint('\\033[2J', file=sys.stderr)\ndef f():\n    1 / 0\nf()")
    said = forfeit(site, "it.py --repeat 3")
    assert said.count("round 1: it.py exited with status 1") == 3
    assert said.count("line 4, in f\n        1 / 0\n") == 1
    assert "\033" not in said and r"\x1b[2J" in said


def test_an_opponents_forfeit_is_shown_and_is_no_failure(site):
    site.write("it.sh", "exit 3")
    done = match(site, "rock it.sh")
    assert (done.row["wins"], done.row["forfeits"], done.row["margin_error"]) == (1, 0, None)
    assert "it.sh exited with status 3" in done.stderr


@pytest.mark.parametrize("size, cap",
                         [(1000, 1000), (1001, 1000), (300000, 1000), (99, 0), (99, 9)])
def test_the_start_and_end_of_stderr_are_kept_within_the_cap(site, size, cap):
    written = bytes(number % 251 for number in range(size))
    site.write("it/noise", written)
    site.write("it/main.sh", "cat noise >&2\n" + PAPER_SH)
    match(site, f"it rock --keep-stderr {cap} --logs logs")
    kept = (site.folder / "logs/1.a.stderr").read_bytes()
    if size <= cap or cap < 30:
        assert kept == written[size - cap:]
        return
    start, cut, end = re.split(rb"\n\[\.\.\. (\d+) bytes cut \.\.\.\]\n", kept)
    assert cap - 5 < len(kept) <= cap and len(start) == len(end)
    assert written.startswith(start) and written.endswith(end)
    assert len(start) + int(cut) + len(end) == size


@pytest.mark.parametrize("line, cause", [
    ("absent.py rock", "no such file, and no such built-in"),
    ("rock spock --game rps", "spock"),
    ("rock paper --args x", "built in"),
    ("kaggle:it.py rock --protocol rpscontest", "--protocol says"),
    ("it.py rock --protocol smoke", "protocol"),
    ("it.py rock --memory 100", "need --sandbox"),
    ("it.py", "usage"),
])
def test_a_wrong_request_is_refused(site, line, cause):
    site.write("it.py", PAPER_PY)
    assert cause in site.refusal(f"match {line}")


@pytest.mark.parametrize("code, advice", [
    ("print('loading')\ndef agent(observation):\n    return 0", "put kaggle: before"),
    ("def player(input):\n    output = input\n    return output", "It only defines functions"),
    ("import absent", "neither installed here nor among its files"),
    ("open('C:/Users/ana/data.bin')", "only its own files"),
    ("open('weights.txt')", "A program of several files is a folder"),
    ("import helper", "A program of several files is a folder"),
    ("while True:\n    print('rock', flush=True)\n    assert input() != 'spock'",
     "--game rps"),
    ("for _ in range(500):\n    print('rock', flush=True)\n    input()", "Keep reading"),
    ("print('Welcome!')", "everything else to stderr"),
    ("1 / 0\r\n", "ZeroDivisionError"),
])
def test_check_bot_names_the_real_cause(site, code, advice):
    site.write("weights.txt", "")
    site.write("helper.py", "")
    site.write("it.py", code)
    said = site.tourney("check-bot it.py --move-timeout 20000", status=1).stdout
    assert advice in said and ("Kaggle" in said) == ("kaggle" in advice)


def test_check_bot_takes_every_form_and_plays_a_whole_match(site):
    site.write("ana/main.py", PAPER_PY)
    site.write("bo.py", "def f(): return 0")
    assert site.tourney("check-bot ana kaggle:bo.py --move-timeout 20000").stdout == (
        "ana: ok: 1,000 rounds of rpsls against cycle\n"
        "kaggle:bo.py: ok: 1,000 rounds of rps against cycle\n")


def test_check_bot_passes_a_wrapper_that_plays_in_a_bots_folder(site):
    site.write("real.sh", PAPER_SH)
    site.bot("it", 'exec sh "$(dirname "$0")/../real.sh"')
    said = site.tourney("check-bot bots/it --move-timeout 20000").stdout
    assert ": ok: " in said and "only as in a --bots folder" in said
