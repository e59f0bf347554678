"""What `submit` stores, refuses and says, and what `source` gives back."""

import hashlib
import os
import textwrap
import unicodedata

import pytest
from leagues import BROKEN, PLAY, League, steady

PAPER = steady("paper")


@pytest.fixture
def league(site):
    return League(site, "rock")


def files_in(folder):
    return {str(path.relative_to(folder)): (path.read_bytes(), os.access(path, os.X_OK))
            for path in folder.rglob("*") if path.is_file()}


def test_only_a_change_makes_a_new_version(site, league):
    assert "new version: ana@1" in league.submit("ana.sh", PAPER).stdout
    assert "unchanged: ana@1" in league.submit("ana.sh", PAPER).stdout
    assert site.one("SELECT sha256 FROM submissions WHERE player = 'ana'") == \
        hashlib.sha256(PAPER.encode()).hexdigest()
    assert "new version: ana@2" in league.submit("ana.sh", PAPER, "--args=-x").stdout
    assert "new version: ana@3" in league.submit("ana.sh", PAPER).stdout
    assert "new version: ana@4" in league.submit("ana.py", PAPER).stdout
    assert "new version: ana@5" in league.submit("ana.py", PAPER, "--protocol kaggle").stdout
    assert "new version: bo@1" in league.submit("ana.py", PAPER, "--as bo").stdout


def test_submitting_again_undoes_neither_a_trial_nor_a_withdrawal(site, league):
    league.submit("ana", PAPER)
    league.submit("ana", steady("rock"), "--trial")
    assert "unchanged: ana@1" in league.submit("ana", PAPER).stdout
    site.tourney("withdraw class ana")
    assert "unchanged: ana@1 (withdrawn); 'tourney promote'" in league.submit("ana", PAPER).stdout


def test_a_trial_submitted_in_earnest_is_pointed_to_promote(site, league):
    league.submit("ana", PAPER, "--trial")
    assert "promote" not in league.submit("ana", PAPER, "--trial").stdout
    assert "'tourney promote'" in league.submit("ana", PAPER).stdout


def test_bad_paths_are_refused_and_hold_up_no_other(site, league):
    for name in "good.sh twice.sh twice.py rock.sh large.sh many/main.sh leaky/main.sh".split():
        site.write(f"in/{name}", PAPER)
    os.truncate(site.folder / "in/large.sh", (64 << 20) + 1)
    for number in range(1000):
        site.write(f"in/many/{number}", "")
    site.write("in/notes.txt", "hello")
    site.write("in/.hidden.sh", PAPER)
    site.write("in/__pycache__/good.pyc", "")
    (site.folder / "in/leaky/rival").symlink_to("../good.sh")
    (site.folder / "in/link.sh").symlink_to("good.sh")
    reasons = {"twice.sh": "twice.py is also for 'twice'", "twice.py": "twice.sh is also for",
               "rock.sh": "built-in", "large.sh": "larger than 64 MB", "link.sh": "is a link",
               "many": "more than 1000 files", "leaky": "'rival' is a link", ".hidden.sh": "hidden",
               "notes.txt": "is not a .py", "absent": "No such file"}
    done = site.tourney("submit class", *(f"in/{name}" for name in reasons), "in/__pycache__",
                        "in/good.sh", status=2)
    *refusals, accepted = done.stdout.splitlines()
    for line, (name, reason) in zip(refusals, reasons.items(), strict=True):
        assert line.startswith(f"in/{name}: refused: ") and reason in line
    assert accepted == "in/good.sh: new version: good@1"
    assert site.sql("SELECT player FROM submissions ORDER BY 1") == [("good",), ("rock",)]


@pytest.mark.parametrize("line, reason", [
    ("submit class a.sh b.sh --as x", "one path"),
    ("submit class a.sh --protocol smoke", "protocol"),
    ("submit cup a.sh", "not a league"),
    ("withdraw class nobody", "no player 'nobody'"),
    ("promote class ana", "name the version"),
    ("promote class ana@2", "latest version is 1"),
    ("source class rock --out out", "no files"),
    ("extend class --repeat 1000000000", "at most"),
])
def test_a_mistaken_command_is_refused(site, league, line, reason):
    site.tourney("enqueue tournament --batch cup")
    league.submit("ana", PAPER)
    assert reason in site.refusal(line)


def test_source_gives_back_all_but_hidden_files_and_caches(site, league):
    site.write("j.doe/run", PAPER, executable=True)
    site.write("j.doe/lib/__init__.py", "")
    site.write("j.doe/lib/table", bytes(range(256)))
    first = files_in(site.folder / "j.doe")
    site.tourney("submit class j.doe/")
    for name in ".git/HEAD", "lib/.swap", "lib/__pycache__/a.pyc":
        site.write(f"j.doe/{name}", "litter")
    assert "unchanged: j.doe@1" in site.tourney("submit class j.doe").stdout
    league.submit("j.doe.sh", BROKEN)
    site.tourney("source class j.doe@1 --out first")
    site.tourney("source class j.doe --out latest")
    assert files_in(site.folder / "first") == first
    assert files_in(site.folder / "latest") == {"j.doe.sh": (BROKEN.encode(), True)}
    assert "exists" in site.tourney("source class j.doe --out latest", status=1).stderr


def test_waiting_shows_each_check_and_then_each_place(sandbox, site, league):
    site.daemon(PLAY)
    assert league.submit("ana", PAPER, "--wait").stdout.splitlines()[1:] == [
        "ana@1: passed its entry check",
        "ana@1: place 1 of 2; 2 wins, 0 draws, 0 losses; round margin +7.00"]
    said = league.submit("ana", BROKEN, "--wait", status=1).stdout
    assert "ana@2: broken" in said and "no such luck" in said
    assert league.states("ana") == ["current", "broken"]
    assert site.sql("SELECT player, version FROM standings WHERE rank = 1") == [("ana", 1)]


def test_arguments_and_protocols_reach_the_bot(sandbox, site, league):
    site.daemon(PLAY)
    site.write("agent.py", "def agent(observation):\n    return 1\n")
    assert site.json("submit class kaggle:agent.py --wait") == [
        {"path": "kaggle:agent.py", "result": "new version", "player": "agent", "version": 1,
         "state": "current", "rank": 1, "reason": None}]
    league.submit("ana", steady('"$2"'), "--args 'rock scissors' --wait")
    assert site.sql("SELECT opponent, wins FROM head_to_head WHERE player = 'ana' ORDER BY 1") == [
        ("agent", 2), ("rock", 0)]


@pytest.mark.parametrize("name, code, options", [
    ("ana.c", "int main(void) {", ""),
    ("ana.sh", "", ""),
    ("ana", "#!/no/such/shell\n", ""),
    ("ana.sh", steady('"$1"'), "--args \"'open\""),
])
def test_a_version_that_cannot_start_breaks_only_itself(sandbox, site, league, name, code, options):
    league.submit(name, code, options)
    league.submit("bo", PAPER)
    league.play()
    assert (league.states("ana"), league.states("bo")) == (["broken"], ["current"])
    assert site.one("SELECT error FROM submissions WHERE player = 'ana'")


def test_a_lone_files_run_bit_belongs_to_its_version(site, league):
    """It decides whether the file's own first line, or its extension, says how to run it."""
    league.submit("ana.sh", PAPER)
    site.write("bo.sh", PAPER)
    site.write("ana.sh", PAPER)
    assert site.tourney("submit class ana.sh bo.sh").stdout.count("new version") == 2
    for version, is_executable in ("ana@1", True), ("ana@2", False), ("bo@1", False):
        site.tourney(f"source class {version} --out {version}")
        assert list(files_in(site.folder / version).values()) == [(PAPER.encode(), is_executable)]


def test_an_unchanged_hand_in_does_not_undo_the_promotion_of_a_trial(sandbox, site, league):
    league.submit("ana", PAPER)
    league.submit("ana", PAPER, "--trial --args 1")
    league.play()
    site.tourney("promote class ana@2")
    said = league.submit("ana", PAPER).stdout
    assert "unchanged: ana@1 (superseded)" in said and "'tourney promote'" in said
    league.submit("ana", PAPER, "--trial --args 2")
    assert league.submit("ana", PAPER, "--args 1").stdout.endswith("unchanged: ana@2 (current)\n")
    league.play()
    assert league.states("ana") == ["superseded", "current", "trial"]


def test_an_agent_keeps_its_protocol_among_other_hand_ins(site, league):
    agent = "def agent(observation):\n    return 1\n"
    assert "Kaggle" not in league.submit("ana.py", agent, "--protocol lines").stderr
    assert "is a Kaggle agent" in league.submit("ana.py", agent).stderr
    assert "unchanged: ana@2" in league.submit("ana.py", agent).stdout
    league.submit("ana.py", "agent = lambda *_: 2\n")
    league.submit("ana.py", "while True:\n    print('rock')\n    input()\n")
    site.write("ana.py", agent)
    for line in "kaggle:ana.py", "lines:ana.py", "kaggle:ana.py", "ana.py --protocol lines":
        site.tourney(f"submit class {line}")
    assert [protocol for protocol, in site.sql(
        "SELECT protocol FROM submissions WHERE player = 'ana' ORDER BY version")] == [
        "lines", "kaggle", "kaggle", "lines", "kaggle", "lines", "kaggle", "lines"]


def test_litter_is_neither_a_change_nor_a_refusal(site, league):
    site.write("in/ana/main.sh", PAPER)
    site.tourney("submit class in/ana")
    for name in "Thumbs.db", "Desktop.ini", "Icon\r", "__MACOSX/a", "main.sh~", "~$notes.docx":
        site.write(f"in/{name}", "litter")
        site.write(f"in/ana/{name}", "litter")
    site.write("in/ana/venv/pyvenv.cfg", "home = /usr/bin")
    (site.folder / "in/ana/venv/python").symlink_to("/bin/sh")
    paths = [f"in/{name}" for name in os.listdir(site.folder / "in")]
    assert site.tourney("submit class", *paths).stdout == "in/ana: unchanged: ana@1 (pending)\n"


def test_a_folder_that_was_unpacked_into_another_is_the_same_bot(site, league):
    site.write("ana/main.sh", PAPER)
    site.write("ana/lib/data", "")
    site.tourney("submit class ana")
    (site.folder / "in/ana/__MACOSX").mkdir(parents=True)
    (site.folder / "ana").rename(site.folder / "in/ana/my bot")
    assert "unchanged: ana@1" in site.tourney("submit class in/ana").stdout


def test_an_accent_makes_the_same_player_however_it_is_written(site, league):
    """macOS writes a letter and then its accent, where a keyboard types one character."""
    letters = "".join(letter for letter in map(chr, [*range(0xC0, 0x180), *range(0x218, 0x21C)])
                      if unicodedata.normalize("NFD", letter) != letter)
    for name in textwrap.wrap(letters, 50):
        league.submit(unicodedata.normalize("NFD", name) + ".sh", PAPER)
        assert f"unchanged: {name}@1" in league.submit(name + ".sh", PAPER).stdout


@pytest.mark.parametrize("name, is_alike", [
    ("Ana", True), ("ana (2)", True), ("anna", False), ("ana (b)", False)])
def test_a_new_player_who_may_be_an_old_one_is_pointed_out(league, name, is_alike):
    league.submit("ana", PAPER)
    assert ("is a new player, beside 'ana'" in league.submit(name, PAPER).stderr) == is_alike
    assert "new player" not in league.submit(name, BROKEN).stderr


def test_a_built_in_may_join_later(make_site):
    late, fresh = League(make_site(), "rock"), League(make_site(), "rock,markov,random")
    said = late.site.tourney("submit class random rock markov").stdout.splitlines()
    assert said == ["random: new version: random@1", "rock: unchanged: rock@1 (current)",
                    "markov: new version: markov@1"]
    assert "refused" in late.site.tourney("submit class script:X", status=2).stdout
    assert "refused" in late.site.tourney("submit class paper --trial", status=2).stdout
    late.site.drain()
    fresh.site.drain()
    assert late.table() == fresh.table()
    late.assert_caught_up()


def test_whoever_loses_a_version_is_told_what_is_left_in_play(sandbox, site, league):
    site.daemon(PLAY)
    assert "ana has no version in play" in league.submit("ana", BROKEN, "--wait", status=1).stdout
    league.submit("ana", PAPER, "--wait")
    league.submit("ana", steady("rock"), "--wait")
    assert "ana@3 stays in play" in league.submit("ana", BROKEN, "--wait", status=1).stdout
    assert "ana@3 stays in play" in site.tourney("withdraw class ana@2").stderr
    assert "ana has no version in play" in site.tourney("withdraw class ana@3").stderr
