"""Completion, by pressing Tab in an interactive bash."""

import os
import subprocess

import pytest

from harness import PATIENCE

LINE_START = "\x01"


@pytest.fixture
def complete(site, prefix):
    """Types some keys, and returns the words that the line would then run, less the first."""
    def press(keys):
        script = (f"source {prefix}/share/bash-completion/completions/tourney\n"
                  f"{keys}{LINE_START}printf '%s\\0' \n")
        done = subprocess.run(
            ["bash", "--norc", "-i"], input=script.encode(), cwd=site.folder, capture_output=True,
            env={"PATH": f"{prefix}/bin:{os.environ['PATH']}", "HOME": str(site.folder),
                 "INPUTRC": os.devnull, "TERM": "dumb", "LC_ALL": "C.UTF-8"},
            start_new_session=True, timeout=PATIENCE)
        return done.stdout.decode().split("\0")[1:-1]
    return press


@pytest.mark.parametrize("keys, line", [
    ("tourney enq\t", "enqueue"),
    ("tourney --v\t", "--version"),
    ("tourney enqueue sh\t--gam\ts", "enqueue shuffles --games"),
    ("tourney enqueue shuffles --k\ts\t", "enqueue shuffles --keep summary"),
    ("tourney enqueue tournament --schedule=sw\t", "enqueue tournament --schedule=swiss"),
    ("tourney enqueue tournament --schedule l\t--game b\t--rank-by s\t",
     "enqueue tournament --schedule league --game beggar --rank-by score"),
    ("tourney submit big --lms c\t", "submit big --lms canvas"),
    ("tourney stats --k\t", "stats --k"),
    ("tourney stats --format j\t\t", "stats --format json big"),
    ("tourney show big \t", "show big"),
    ("tourney pause big \t", "pause big big"),
    ("tourney extend \t--ga\t", "extend big --games"),
    ("tourney enqueue deals --batch \tj\t", "enqueue deals --batch big joc1.in"),
    ("tourney stats --db t\t", "stats --db tourney.db"),
    ("tourney logs \t", "logs big"),
    ("tourney match bo\t\t--protocol k\t", "match bots/rocky --protocol kaggle"),
    ("tourney nonsense \t", "nonsense"),
    ("tourneyd --dr\t--bots \t", "--drain --bots bots/"),
    ("tourneyd --workers \t", "--workers"),
])
def test_commands_options_and_values(site, complete, keys, line):
    site.tourney("enqueue shuffles --games 1 --batch big")
    site.write("joc1.in", "")
    site.bot("rocky", "")
    assert complete(keys) == line.split()


@pytest.mark.parametrize("option", ["--db other.db", "--db=other.db", "--db ~/other.db"])
def test_batches_come_from_the_database_on_the_line(site, complete, option):
    site.tourney("enqueue shuffles --games 1 --batch elsewhere --db other.db")
    assert complete(f"tourney stats {option} \t")[-1] == "elsewhere"


def test_no_database_is_made(site, complete):
    assert complete("tourney stats \t") == ["stats"]
    assert not site.db.exists()


@pytest.mark.parametrize("quote", ["", "'", '"'])
@pytest.mark.parametrize("name", [
    "two words", "$(touch ran)", "`touch ran`", "a;touch ran", "it's", "'quoted'", '"a,b"', "*",
    "back\\slash", "!!", "~", "#1", "=1+1", "a\nb\tc", "{a,b}", "țară", "100%s"])
def test_a_batch_name_stays_text(site, complete, name, quote):
    site.tourney("enqueue shuffles --games 1 --batch", name)
    assert complete(f"tourney stats {quote}\t") == ["stats", name]
    assert not (site.folder / "ran").exists()


@pytest.mark.parametrize("keys", ["run\\ a:t\t", "'run a:t\t", "r\tt\t", '"r\tt\t'])
def test_a_name_is_completed_from_its_middle(site, complete, keys):
    for name in "run a:one", "run a:two":
        site.tourney("enqueue shuffles --games 1 --batch", name)
    assert complete(f"tourney stats {keys}") == ["stats", "run a:two"]
