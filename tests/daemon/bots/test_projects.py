"""Folders as students' editors and habits leave them."""

import subprocess

import pytest
from playing import (PAPER_C, PAPER_JAVA, PAPER_PY, PAPER_SH, assert_throws_paper, forfeit, limited,
                     match, write_all)

PICKS_PY = PAPER_PY.replace("'paper'", "pick()")
PICKS_C = PAPER_C.replace('"paper"', "pick()")
PICK_C = 'const char *pick(void) { return "paper"; }\n'
DECLARES = "const char *pick(void);\n"
SELF_TEST_C = "int main(void) { return 1; }\n"
PAPER_RS = ('fn main() {\n  println!("paper");\n  let input = std::io::stdin();\n'
            '  for _ in std::io::BufRead::lines(input.lock()) { println!("paper"); }\n}\n')
BIG_STACK = "volatile char table[300 << 20]; table[0] = 1; char line"

KIT = ("def play(pick):\n    while True:\n        print(pick(), flush=True)\n        input()\n"
       "if __name__ == '__main__':\n    play(lambda: 'rock')")

SCRIPTS = {
    "any name": {"ana's bot.py": PAPER_PY, "notes.txt": ""},
    "a module": {"bot.py": "from brain import pick\n" + PICKS_PY, "test_bot.py": "input()",
                 "brain.py": "pick = lambda: 'paper'\nif __name__ == '__main__':\n    print(1)"},
    "an unused module": {"bot.py": PAPER_PY, "scraps.py": "def f(): pass"},
    "a module that reads": {"bot.py": "import talk", "talk.py": "import os\n" + PAPER_PY},
    "a starter kit": {"mine.py": "import kit\nkit.play(lambda: 'paper')", "kit.py": KIT},
    "an IDE's sample": {"main.py": "print('Hi, PyCharm')", "bot.py": PAPER_PY},
    "a backup": {"bot.py": PAPER_PY, "old/main.py": "input()", "tempCodeRunnerFile.py": "input()"},
    "beside notes": {"rps/bot.py": "open('data')\n" + PAPER_PY, "rps/data": "", "notes.txt": ""},
    "src": {"src/main.py": "from src.brain import pick\nopen('data')\n" + PICKS_PY, "data": "",
            "src/brain.py": "pick = lambda: 'paper'", "src/old.py": "input()"},
    "a wrapper": {"play.sh": "python3 bot.py x", "build.sh": "exit 1",
                  "bot.py": "import sys; sys.argv[1]\n" + PAPER_PY},
    "no extension": {"bot": "#!/bin/sh\n" + PAPER_SH, "README": ""},
}
NATIVE = {
    "capitals": {"BOT.C": "int class;\n" + PAPER_C},
    "capitals for C++": {"bot.C": "#include <string>\nstd::string name;\n" + PAPER_C},
    "mixed case": {"Bot.Cpp": "class A {};\n" + PAPER_C},
    "C beside C++": {"bot.cpp": 'extern "C" ' + DECLARES + PICKS_C, "pick.c": "int new;" + PICK_C},
    "C taken for C++": {"bot.cpp": DECLARES + PICKS_C, "pick.c": PICK_C},
    "C++ beside C": {"bot.c": DECLARES + PICKS_C, "pick.cc": 'extern "C" ' + PICK_C},
    "unused C": {"main.cpp": PAPER_C, "scraps.c": "not C"},
    "an included source": {"bot.c": '#include "pick.c"\n' + PICKS_C, "pick.c": PICK_C},
    "a header's function": {"bot.c": '#include "pick.h"\n' + PICKS_C, "pick.h": PICK_C + "int n;",
                            "other.c": '#include "pick.h"\n'},
    "a helper's own main": {"bot.c": DECLARES + PICKS_C, "pick.c": PICK_C + SELF_TEST_C},
    "an older main": {"main.c": PICK_C + PICKS_C, "old.c": PICK_C + SELF_TEST_C},
    "cmake": {"src/bot.c": '#include "pick.h"\n' + PICKS_C, "src/pick.c": PICK_C,
              "include/pick.h": DECLARES, "tests/check.c": "#include <absent.h>\n",
              "cmake-build-debug/CMakeFiles/id.c": SELF_TEST_C, "a.out": b"\x7fELF"},
    "a stray header": {"main.c": '#include "pick.h"\n' + PICKS_C, "include/pick.h": PICK_C,
                       "a copy/pick.h": PICK_C.replace("paper", "rock")},
    "a large stack": {"bot.c": PAPER_C.replace("char line", BIG_STACK)},
    "cargo": {"Cargo.toml": "", "target/CACHEDIR.TAG": "", "target/debug/main.rs": PAPER_RS,
              "src/brain.rs": "", "src/main.rs": "mod brain;\n" + PAPER_RS.replace(
                  "let input", "let mut table = [1u8; 30 << 20];\n"
                  "unsafe { std::ptr::write_volatile(&mut table[std::env::args().count()], 2) };\n"
                  "assert!(table[std::env::args().count() + 9] == 1);\nlet input")},
}

HELPER = ("class Helper { static String pick() { return \"paper\"; }"
          " public static void main(String[] a) { System.out.println(\"checked\"); } }\n")
PLAYER = PAPER_JAVA.replace("Main", "Player").replace('"paper"', "Helper.pick()")
JAVA = {
    "a helper in its file": {"ana.java": PLAYER + HELPER},
    "a helper's own main": {"src/Player.java": PLAYER, "src/Helper.java": HELPER,
                            "out/production/Player.class": ""},
    "maven": {"pom.xml": "", "src/main/resources/throw.txt": "",
              "src/main/java/course/Main.java": "package course;\n" + PAPER_JAVA.replace(
                  "java.util.Scanner in", 'Main.class.getResource("/throw.txt").getPath(); var in'),
              "src/test/java/course/MainTest.java": "class MainTest { @org.junit.Test Main m; }"},
    "a stray copy": {"Player.java": PLAYER, "Helper.java": HELPER,
                     "Helper - Copy.java": HELPER.replace("paper", "rock")},
}


@pytest.mark.parametrize("kind", SCRIPTS)
def test_a_folder_with_one_plausible_script_plays(site, where, kind):
    write_all(site, "it", SCRIPTS[kind])
    assert_throws_paper(site, f"{where} it")


@pytest.mark.parametrize("kind", NATIVE)
def test_a_native_project_plays(site, need, sandbox, kind):
    need("rustc" if kind == "cargo" else "c++")
    write_all(site, "it", NATIVE[kind])
    assert_throws_paper(site, "--sandbox it")


@pytest.mark.lengthy
@pytest.mark.parametrize("kind", JAVA)
def test_a_java_project_plays(site, need, sandbox, kind):
    need("javac")
    write_all(site, "it", JAVA[kind])
    assert_throws_paper(site, "--sandbox it")


@pytest.mark.lengthy
def test_a_jar_is_a_bot_or_a_library(site, need, sandbox):
    need("javac")
    write_all(site, "made", {"Player.java": PLAYER, "Helper.java": HELPER})
    site.write("it/Player.java", PLAYER)
    subprocess.run("javac *.java && jar cfe ../it.jar Player *.class && jar cf ../bare.jar *.class"
                   " && jar cf ../it/helper.jar Helper.class", shell=True, check=True,
                   cwd=site.folder / "made")
    assert_throws_paper(site, "--sandbox it.jar")
    assert_throws_paper(site, "--sandbox it")
    assert "does not name its main class" in forfeit(site, "--sandbox bare.jar")


@pytest.mark.parametrize("files, listed", [
    ({"bot.py": PAPER_PY, "bot (1).py": PAPER_PY}, "bot (1).py or bot.py"),
    ({"a.c": PAPER_C, "b.py": PAPER_PY, "c.sh": PAPER_SH}, "a.c, b.py or c.sh"),
    ({"new.py": "# better than old.py\n" + PAPER_PY, "old.py": PAPER_PY}, "new.py or old.py"),
    ({"bot.py": PAPER_PY, "v1/main.py": PAPER_PY}, "bot.py or v1/main.py"),
    ({"bot.py": KIT, "arena.py": "import bot\nprint('100 wins')"}, "arena.py or bot.py"),
    ({"agent.py": "def act(obs): return 1", "starter.py": PAPER_PY}, "agent.py or starter.py"),
    ({"Main - Copy.java": PAPER_JAVA, "src/Main.java": PAPER_JAVA},
     "Main - Copy.java or src/Main.java"),
])
def test_several_programs_are_listed_with_the_way_to_choose(site, files, listed):
    write_all(site, "it", files)
    said = forfeit(site, "it")
    assert f"it could start at {listed}; keep only one" in said and "named main." in said


@pytest.mark.parametrize("extra", [{}, {"test.c": SELF_TEST_C, "a.h": "int n;"}])
def test_a_stray_copy_is_named_and_never_wins(site, where, extra):
    write_all(site, "it", {"main.c": DECLARES + PICKS_C, "strategy.c": PICK_C, **extra,
                           "strategy - Copy.c": PICK_C.replace("paper", "rock")})
    said = forfeit(site, f"{where} it")
    assert "strategy.c:1" in said and "strategy - Copy.c:1" in said and "stray copy" in said


def test_a_large_stack_needs_no_limit_raised_but_counts_as_memory(site, where):
    site.write("it.c", PAPER_C.replace("char line", BIG_STACK))
    assert_throws_paper(site, f"{where} it.c", **limited(STACK=8 << 20))
    site.write("it.c", "int f(int n) { volatile int a[99] = {n}; return f(n + 1) + a[n % 99]; }\n"
               "int main(void) { return f(0); }")
    said = forfeit(site, f"{where} it.c")
    assert "512 MB of memory" in said or "signal 11" in said


def test_the_author_is_told_which_file_was_chosen(site):
    write_all(site, "it", SCRIPTS["an unused module"])
    site.tourney("enqueue tournament --schedule league --batch class")
    for line in "match it rock", "check-bot it --move-timeout 20000", "submit class it":
        done = site.tourney(line)
        assert "starts at bot.py" in done.stdout + done.stderr


def test_python_may_ask_for_its_user(anyone):
    anyone.write("it.py", "import getpass, grp, os, pwd\ngrp.getgrgid(os.getgid())\n"
                 "assert [getpass.getuser()] == [user.pw_name for user in pwd.getpwall()]\n"
                 "assert pwd.getpwuid(os.getuid()).pw_dir == os.getcwd()\n" + PAPER_PY)
    assert_throws_paper(anyone, "--sandbox it.py")


@pytest.mark.lengthy
def test_a_package_finds_its_settings_in_etc(site, sandbox):
    if subprocess.run(["/usr/bin/python3", "-c", "import matplotlib"]).returncode:
        pytest.skip("python3-matplotlib is not installed")
    site.write("it.py", "import matplotlib.pyplot\n" + PAPER_PY)
    assert_throws_paper(site, "--sandbox it.py")


def test_the_same_seed_orders_a_set_in_the_same_way(site, where):
    site.write("it.py", "while True:\n    print(list({f'{t}{n}' for t in 'RPSKL' for n in range(9)"
               "})[0][0], flush=True)\n    input()")
    rows = [match(site, f"{where} it.py rock paper scissors spock --repeat 2").rows for _ in "ab"]
    assert rows[0] == rows[1]


def test_the_cure_reaches_the_student(site, sandbox):
    cure = "It only defines functions"
    site.tourney("enqueue tournament --schedule league --batch class --players rock --rounds 5")
    site.daemon("--run-submissions")
    site.write("ana.py", "def player(last):\n    return 'R'")
    assert cure in site.tourney("submit class ana.py --wait", status=1).stdout
    assert cure in site.one("SELECT error FROM submissions WHERE player = 'ana'")
    site.tourney("report class --player ana --out ana.html")
    assert cure in (site.folder / "ana.html").read_text()
