"""Bots as people hand them in."""

import os
import signal

import pytest
from harness import is_alive, wait_until
from playing import (PAPER_C, PAPER_PY, PAPER_SH, assert_throws_paper, forfeit, match,
                     wrap_tool)

JAVA = """// public class Decoy
import java.util.*;
public class Clever {
    public static class Inner { String brace = "}"; }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        do System.out.println("paper"); while (in.hasNextLine() && in.nextLine() != null);
    }
}
"""
FORMS = {
    "it.py": ("python3", "#!/no/such/python\n" + PAPER_PY),
    "it.sh": ("bash", "throws=(paper)\n" + PAPER_SH),
    "it.js": ("node", "#!/usr/bin/env node\nconsole.log('paper');\nrequire('readline')"
              ".createInterface({input: process.stdin}).on('line', () => console.log('paper'));\n"),
    "it.c": ("cc", "#ifndef __OPTIMIZE__\n#error\n#endif\n#include <math.h>\n"
             "double f(double x) { return exp(x); }\n" + PAPER_C),
    "it.cpp": ("c++", "#include <string>\nstd::string name;\n" + PAPER_C),
    "ana b.java": ("javac", JAVA),
    "ana b.rs": ("rustc", 'fn main() {\n  println!("paper");\n  let input = std::io::stdin();\n'
                 '  for _ in std::io::BufRead::lines(input.lock()) { println!("paper"); }\n}\n'),
    "it": ("sh", "#!/bin/sh\n" + PAPER_SH),
}


def as_notepad_saves(text):
    return "\ufeff" + text.replace("\n", "\r\n")


@pytest.mark.lengthy
@pytest.mark.parametrize("name", FORMS)
def test_every_form_plays_as_windows_saves_it_with_no_run_bit(site, need, where, name):
    need(FORMS[name][0])
    site.write(name, as_notepad_saves(FORMS[name][1]))
    assert_throws_paper(site, f"{where} '{name}'")


@pytest.mark.parametrize("files", [
    {"main.py": "import lib.helper\n", "data.txt": "paper",
     "lib/helper.py": PAPER_PY.replace("'paper'", "open('data.txt').read()")},
    {"main.c": '#include "lib/a.h"\nint main(void) { return play(); }', "lib/a.h": "int play();",
     "lib/a.c": PAPER_C.replace("main", "play"), "test.c": "int main(void) { return 1; }"},
    {"run": "#!/bin/sh\nexec ./helper\n", "helper": "#!/bin/sh\n" + PAPER_SH, "main.py": "1 / 0"},
    {"Main.java": "package p; class Main {"
                  " public static void main(String[] a) { Clever.main(a); }}",
     "Clever.java": "package p;\n" + JAVA},
], ids=["python", "c", "run", "java"])
def test_a_folder_is_one_bot(site, need, where, files):
    need("javac" if "Main.java" in files else "python3")
    for name, text in files.items():
        site.write(f"ana/{name}", text, executable="." not in name)
    assert_throws_paper(site, f"{where} ana/")


def test_each_match_has_its_own_copy_and_leaves_nothing(site, where):
    site.write("ana/main.sh", 'test -e state -o ! -e data -o -e .git && exit 1\ntouch state\n'
               'rm data; mkdir -p a/b; chmod 0 a\n' + PAPER_SH)
    site.write("ana/data", "")
    site.write("ana/.git/config", "")
    (site.folder / "tmp").mkdir()
    done = match(site, f"{where} ana ana --repeat 4", env={"TMPDIR": str(site.folder / "tmp")})
    assert (done.row["draws"], done.row["forfeits"]) == (4, 0)
    assert sorted(os.listdir(site.folder / "ana")) == [".git", "data", "main.sh"]
    assert not os.listdir(site.folder / "tmp")


def test_arguments_are_split_at_spaces_and_meet_no_shell(site, where):
    site.write("it.sh", 'printf "[%s]" "$@" >&2\n' + PAPER_SH)
    match(site, f"{where} it.sh it.sh --logs logs --args", " -x  $HOME * 'a b'")
    assert (site.folder / "logs/1.a.stderr").read_text() == "[-x][$HOME][*]['a][b']"
    assert (site.folder / "logs/1.b.stderr").read_text() == "[]"


def test_a_build_error_shows_the_compilers_words(site, where):
    site.write("it.c", "int main(void) {\n  return misspelt;\n}\n")
    said = forfeit(site, f"{where} it.c")
    assert "it.c did not compile" in said and "it.c:2:" in said and "misspelt" in said


@pytest.mark.parametrize("files, cause", [
    ({"it/notes.txt": ""}, "it holds no .py"),
    ({"it/bot.ipynb": "", "it/notes.txt": ""}, "bot.ipynb is a notebook"),
    ({"it/bot.c": "int play(void);"}, "none of its files has a main"),
    ({"it/main.py": PAPER_PY, "it/main.c": PAPER_C}, "both main.c and main.py"),
    ({"it": "print('paper')"}, "must begin with #!"),
    ({"it/main.py": PAPER_PY.encode("utf-16")}, "saved as UTF-16"),
    ({f"it/{number}.txt": "" for number in range(1001)}, "more than 1000 files"),
])
def test_a_hand_in_that_cannot_start_is_told_why(site, files, cause):
    for name, content in files.items():
        site.write(name, content)
    assert cause in forfeit(site, "it")


@pytest.mark.parametrize("name, cure", [
    ("it.ZIP", "no archive"), ("it.tar.gz", "no archive"), ("it.py.txt", "take the .txt off"),
    ("it.ipynb", "export it"), ("it.exe", "its source"), ("It.class", "its source")])
def test_a_file_that_is_nearly_a_bot_is_told_the_cure(site, name, cure):
    site.write(name, "print('paper')")
    assert cure in forfeit(site, name)


def test_a_bot_that_reads_before_it_throws_is_told_so(site):
    site.write("it.sh", "while read -r _; do echo rock; done\n")
    site.write("slow.sh", "sleep 1000\n")
    assert "may read before it throws" in forfeit(site, "it.sh --move-timeout 20")
    assert "may read before it throws" not in forfeit(site, "slow.sh --move-timeout 20")


def test_java_may_be_saved_in_a_windows_code_page(site, need):
    need("javac")
    site.write("it.java", ("// J\u00fcrgen\u2019s bot\n" + JAVA).encode("cp1252"))
    assert_throws_paper(site, "it.java")


def test_a_link_may_not_leave_its_folder(site):
    site.write("it/real.sh", PAPER_SH)
    (site.folder / "it/main.sh").symlink_to("real.sh")
    assert_throws_paper(site, "it")
    (site.folder / "it/theirs").symlink_to(site.write("it2/main.sh", PAPER_SH))
    assert "'theirs' is a link" in forfeit(site, "it")


@pytest.mark.parametrize("name, package", [
    ("it.c", "gcc"), ("it.js", "nodejs"), ("it.java", "default-jdk-headless"), ("it.rs", "rustc")])
def test_a_missing_tool_is_the_machines_fault(site, name, package):
    site.write(f"bots/{name}", "")
    no_tools = {"PATH": str(site.folder)}
    done = match(site, f"bots/{name} rock", status=1, env=no_tools)
    assert f"install the package {package}" in done.stderr and not done.rows
    site.tourney(f"enqueue tournament --players {name},rock --batch it")
    site.drain("--bots bots", status=1, env=no_tools)
    assert (site.state("it"), site.done("it")) == ("failed", 0)


def test_a_version_is_built_once_and_a_changed_file_again(site):
    env = wrap_tool(site, "cc", f"echo >> '{site.folder}/builds'")
    source = site.write("it.c", PAPER_C)
    assert match(site, "it.c it.c rock --repeat 6", env=env).rows[1]["wins"] == 6
    assert (site.folder / "builds").read_text() == "\n"

    # Its opponent changes it during the first match; on one processor, matches come in turn.
    site.write("editor.sh", f"sed -i s/paper/scissors/ '{source}'\n" + PAPER_SH)
    one = [min(os.sched_getaffinity(0))]
    row = match(site, "it.c editor.sh --repeat 2", env=env,
                preexec_fn=lambda: os.sched_setaffinity(0, one)).row
    assert (row["draws"], row["wins"]) == (1, 1)


@pytest.mark.parametrize("how", ["pause", "kill"])
def test_a_build_holds_up_nothing_and_ends_with_its_match(site, how):
    pid = site.folder / "pid"
    env = wrap_tool(site, "cc", f"echo $$ > '{pid}'; sleep 1000")
    site.write("bots/it.c", PAPER_C)
    (site.folder / "tmp").mkdir()
    site.tourney("enqueue tournament --players it.c,rock --batch slow")
    daemon = site.daemon("--bots bots", env={**env, "TMPDIR": str(site.folder / "tmp")})
    compiler = int(wait_until(lambda: pid.exists() and pid.read_text()))
    site.tourney("enqueue tournament --players paper,rock --wait")
    if how == "pause":
        site.tourney("pause slow")
        wait_until(lambda: not is_alive(compiler))
    daemon.stop(signal.SIGTERM if how == "pause" else signal.SIGKILL)
    wait_until(lambda: not is_alive(compiler) and not os.listdir(site.folder / "tmp"))
    assert site.done("slow") == 0


def test_a_bots_folder_takes_every_form_and_leaves_data_out(site):
    site.write("bots/a.py", "import helper; open('ran here', 'w')\n" + PAPER_PY)
    site.write("bots/helper/__init__.py", "")
    site.write("bots/b.c", PAPER_C)
    site.write("bots/c.sh", as_notepad_saves("#!/bin/sh\n" + PAPER_SH), executable=True)
    site.write("bots/d/main.sh", "test -e main.sh || exit\n" + PAPER_SH)
    site.write("bots/e.sh", "#!/usr/bin/env python3\n" + PAPER_PY, executable=True)
    site.write("bots/weights.json", "{}")
    site.write("bots/table.csv", "1,2", executable=True)
    said = site.tourney("enqueue tournament --bots bots --repeat 1 --rounds 5").stderr
    assert said.count("is left out") == 3 and "'weights.json' is left out" in said
    site.drain("--bots bots --move-timeout 20000")
    players = ["a.py", "b.c", "c.sh", "d", "e.sh"]
    assert site.sql("SELECT player, draws, forfeits FROM standings ORDER BY 1") == \
        [(player, 4, 0) for player in players]
    assert (site.folder / "ran here").exists()
    assert [row["player"] for row in site.json("players --bots bots") if row["kind"] == "bot"] == \
        players
