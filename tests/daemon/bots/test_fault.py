"""Whose fault a failure is: a bot is blamed only for what it did."""

import os
import shutil
import signal
import subprocess

import pytest
from harness import SANITIZED, wait_until
from playing import (PAPER_C, PAPER_JAVA, PAPER_PY, PAPER_SH, assert_throws_paper, forfeit, limited,
                     match, named, quietly, wrap_tool)

MB = 1 << 20
ONE_MATCH = "match --repeat 1 --rounds 5 --seed 1 --move-timeout 60000"

# A sanitizer maps more than any such limit allows.
LIMITS = [{"FSIZE": 5 * MB}, {"STACK": 2 * MB}, {"STACK": 1500 * MB}, {"CPU": 100}] + (
    [] if SANITIZED else [{"DATA": 800 * MB}, {"AS": 3000 * MB}])


def blameless(site, line, **options):
    """What is said when the machine cannot play a match."""
    done = match(site, f"{line} rock", status=1, **options)
    assert not done.rows and "cannot run" in done.stderr, done.stderr
    return done.stderr


@pytest.mark.parametrize("limits", LIMITS, ids=str)
def test_under_an_inherited_limit_the_sound_play_and_the_guilty_forfeit(site, sandbox, limits):
    site.write("threads.py", "import threading\nfor _ in range(8):\n"
               "    threading.Timer(60, print).start()\n" + PAPER_PY)
    site.write("it.c", PAPER_C)
    site.write("raises.py", "1 / 0")
    site.write("null.c", "int main(void) { return *(volatile int *)0; }")
    assert_throws_paper(site, "--sandbox threads.py", **limited(**limits))
    assert_throws_paper(site, "--sandbox it.c", **limited(**limits))
    assert "ZeroDivisionError" in forfeit(site, "--sandbox raises.py", **limited(**limits))
    if limits != {"STACK": 2 * MB}:
        assert "signal 11" in forfeit(site, "--sandbox null.c", **limited(**limits))


@pytest.mark.parametrize("limits, code, option", [
    ({"FSIZE": 5 * MB}, "open('data', 'wb').write(bytes(9 << 20))", "-f"),
    ({"CPU": 1}, "import time\nwhile time.process_time() < 3:\n    pass", "-t"),
] + ([] if SANITIZED else [({"DATA": 200 * MB}, "kept = bytes(300 << 20)", "-d"),
                           ({"AS": 600 * MB}, "import mmap; mmap.mmap(-1, 700 << 20)", "-v")]))
def test_a_bot_that_needs_more_than_we_inherited_is_not_judged(site, where, limits, code, option):
    site.write("it.py", f"{code}\n{PAPER_PY}")
    assert f"'ulimit {option}'" in blameless(site, f"{where} it.py", **limited(**limits))


@pytest.mark.lengthy  # so no sanitizer, which maps more than these limits, meets it
@pytest.mark.parametrize("limits, code", [
    ({"AS": 1000 * MB}, "volatile char table[300 << 20]; table[0] = 1;"),
    ({"DATA": 800 * MB}, "void *malloc(unsigned long); *(volatile char *)malloc(900 << 20) = 1;")])
def test_nor_is_one_that_dies_of_that_by_a_signal(site, where, limits, code):
    site.write("it.c", PAPER_C.replace("char line", f"{code} char line"))
    assert "low 'ulimit" in blameless(site, f"{where} it.c", **limited(**limits))


def test_a_compiler_that_needs_more_than_we_inherited_is_not_believed(site, where):
    site.write("it.c", "char table[9 << 20] = {1};\n" + PAPER_C)
    assert "'ulimit -f'" in blameless(site, f"{where} it.c", **limited(FSIZE=5 * MB))


def test_a_part_that_was_played_under_a_limit_brings_no_forfeits(site, sandbox):
    site.tourney("enqueue tournament --schedule league --batch it --players rock --rounds 5")
    site.tourney("submit it", site.write("ana.py", PAPER_PY))
    site.tourney("split it --parts 1 --out parts")
    [part] = site.folder.glob("parts/*.db")
    site.drain(f"--run-submissions --db {part}", **limited(FSIZE=20 * MB))
    site.tourney("merge", part)
    assert site.sql("SELECT state FROM submissions WHERE player = 'ana'") == [("current",)]


def kill_one(process, name, how):
    """Waits for a descendant of that name, and signals it."""
    os.kill(wait_until(lambda: named(process.pid, name))[0], how)


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM, signal.SIGSEGV])
def test_a_compiler_that_is_killed_is_run_again(site, need, where, how):
    need("c++")
    site.write("it.cpp", "#include <regex>\n" + PAPER_C)
    playing = site.start("tourney", f"{ONE_MATCH} {where} it.cpp rock")
    kill_one(playing, "cc1plus", how)
    assert playing.wait() == 0, playing.log


def test_a_compiler_that_is_always_killed_blames_no_bot(site):
    site.write("it.c", PAPER_C)
    env = wrap_tool(site, "cc", 'case "$*" in *it.c*) set -- -wrapper ./kills "$@"'
                    "; printf '#!/bin/sh\\nkill -9 $$\\n' > kills; chmod +x kills; esac")
    assert "a part of cc was killed" in blameless(site, "it.c", env=env)


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
@pytest.mark.parametrize("bot, victim", [("it.sh", "sleep"), ("it.py", "sleep"),
                                         ("it.sh", "bot-reaper")])
def test_a_match_whose_bot_is_killed_is_played_again(site, where, bot, victim, how):
    site.write("it.py", "import subprocess\nsubprocess.run(['sleep', '2'], check=True)\n"
               + PAPER_PY)
    site.write("it.sh", "echo paper; read -r _; exec bash -c 'sleep 2 || exit; yes paper'")
    playing = site.start("tourney", f"{ONE_MATCH} {where} {bot} rock")
    [sleeper] = wait_until(lambda: named(playing.pid, "sleep"))
    [reaper] = [each for each in named(playing.pid, "bot-reaper") if named(each, "sleep")]
    os.kill(sleeper if victim == "sleep" else reaper, how)
    assert playing.wait() == 0, playing.log


def test_a_bot_that_is_stopped_for_too_long_is_played_again(site):
    site.write("it.sh", f"echo paper; read -r _; mkdir '{site.folder}/once' && kill -STOP $$\n"
               + PAPER_SH)
    assert_throws_paper(site, "it.sh --move-timeout 500")


@pytest.mark.parametrize("how, tries", [("KILL", 10), ("STOP", 3)])
def test_a_bot_that_always_ends_in_doubt_forfeits(site, how, tries):
    site.write("it.sh", f"echo >> '{site.folder}/tries'; echo paper; read -r _; kill -{how} $$")
    assert f"on the last of {tries} tries" in forfeit(site, "it.sh --move-timeout 500")
    assert (site.folder / "tries").read_text() == "\n" * tries


def test_a_bot_that_is_behind_gains_nothing_by_killing_itself(site):
    site.write("it.sh", f"mkdir '{site.folder}/once' || exec yes paper\n"
               "for _ in 1 2 3 4; do echo scissors; read -r _; done; kill -9 $$")
    row = match(site, "it.sh rock").row
    assert (row["losses"], row["forfeits"], row["round_margin"]) == (1, 0, -3)


def test_a_kill_after_a_fault_of_its_own_is_no_excuse(site):
    site.write("it.sh", f"mkdir '{site.folder}/once' || exec yes paper\n"
               "echo Killed >&2; echo banana; read -r _; kill -9 $$")
    assert "banana" in forfeit(site, "it.sh")


def test_a_source_cannot_pass_for_a_killed_compiler(site):
    site.write("it.c", r'#pragma GCC error "\ncc: fatal error: Killed signal terminated program"')
    assert "did not compile" in forfeit(site, "it.c")


def test_a_bot_whose_file_is_taken_away_does_not_forfeit(site):
    site.write("bots/it.py", PAPER_PY)
    site.bot("thief", "rm -f bots/it.py; yes rock")
    site.tourney("enqueue tournament --batch t --players it.py,thief --rounds 5")
    assert "No such file" in site.drain("--bots bots --move-timeout 20000", status=1).stderr
    assert site.one("SELECT count(*) FROM matches WHERE ending <> 'played'") == 0


def clean(top, whole):
    for folder, inner, files in os.walk(top):
        for name in inner if whole else []:
            shutil.rmtree(os.path.join(folder, name), ignore_errors=True)
        for name in files:
            quietly(os.unlink, os.path.join(folder, name))


@pytest.mark.parametrize("whole", [True, False], ids=["folders", "files"])
def test_cleaning_tmpdir_costs_no_bot_a_match(site, where, whole):
    site.write("bots/ana/main.sh", 'while sleep 0.1; do cat throw || exit; read -r _ || exit; done')
    site.write("bots/ana/throw", "paper\n")
    site.write("bots/bo.c", PAPER_C)
    temporary = site.folder / "tmp"
    temporary.mkdir()
    site.tourney("enqueue tournament --batch it --players ana,bo.c --rounds 3 --repeat 16")
    site.daemon(f"--bots bots {where} --move-timeout 60000", env={"TMPDIR": str(temporary)})
    for _ in range(2):
        site.wait_for_progress("it")
        clean(temporary, whole)
    site.tourney("wait it")
    assert site.sql("SELECT ending, count(*) FROM matches GROUP BY 1") == [("played", 16)]


@pytest.mark.parametrize("loss", ["rm it.c", "exit 0"], ids=["source", "program"])
def test_files_that_vanish_during_a_build_are_made_again(site, loss):
    site.write("it.c", PAPER_C)
    env = wrap_tool(site, "cc", f"mkdir '{site.folder}/once' 2>/dev/null && {loss}")
    assert_throws_paper(site, "it.c", env=env)


BROKEN_TOOLS = {"it.py": ("python3", PAPER_PY), "it.c": ("cc", PAPER_C),
                "it.rs": ("rustc", "fn main() {}"), "Main.java": ("java", PAPER_JAVA)}


@pytest.mark.parametrize("name", BROKEN_TOOLS)
def test_a_tool_that_does_not_work_judges_no_bot(site, sandbox, need, name):
    tool, code = BROKEN_TOOLS[name]
    need(tool)
    site.write(name, code)
    site.write(f"tools/bin/{tool}", "#!/bin/sh\necho 'no toolchain' >&2; exit 1", executable=True)
    said = blameless(site, f"--sandbox --sandbox-allow tools {name}")
    assert f"this machine's {tool} does not work" in said and "no toolchain" in said
    assert ("rustup" in said) == (tool == "rustc")


@pytest.mark.parametrize("script", ["#!/usr/bin/env python3\n" + PAPER_PY,
                                    "#!/bin/sh\nexec python3 -c pass"])
def test_an_interpreter_that_a_script_runs_is_proved_too(site, script):
    site.write("bots/it", script, executable=True)
    env = wrap_tool(site, "python3", "exit 1")
    assert "python3 does not work" in blameless(site, "bots/it", env=env)
    site.tourney("enqueue tournament --players it,rock")
    assert "python3 does not work" in site.drain("--bots bots", status=1, env=env).stderr


def test_a_tool_is_proved_once(site):
    site.write("it.py", "1 / 0")
    env = wrap_tool(site, "python3", f"echo \"$*\" >> '{site.folder}/runs'")
    one = [min(os.sched_getaffinity(0))]
    forfeit(site, "it.py --repeat 5", env=env, preexec_fn=lambda: os.sched_setaffinity(0, one))
    runs = (site.folder / "runs").read_text()
    assert (runs.count("it.py"), runs.count("sample.py")) == (5, 1)


def test_a_guilty_bot_in_a_compiled_language_forfeits(site, need, where):
    need("javac")
    site.write("it.c", "int main(void) { return 3; }")
    site.write("it.java", "class A { public static void main(String[] a) { System.exit(3); } }")
    for name in "it.c", "it.java":
        assert "exited with status 3" in forfeit(site, f"{where} {name}")


@pytest.mark.parametrize("is_copy", [False, True], ids=["link", "copy"])
def test_a_virtual_environment_does_not_fall_back_to_the_systems_python(site, sandbox, is_copy):
    base = site.write("base/bin/python3", "#!/bin/sh\n" + PAPER_SH, executable=True)
    site.write("venv/pyvenv.cfg", f"home = {base.parent}\n")
    (site.folder / "venv/bin").mkdir()
    (shutil.copy if is_copy else os.symlink)(base, site.folder / "venv/bin/python3")
    site.write("it.py", PAPER_PY.replace("paper", "scissors"))
    said = blameless(site, "--sandbox --sandbox-allow venv it.py")
    assert said.endswith(f"add --sandbox-allow {site.folder}/base\n")
    assert_throws_paper(site, "--sandbox --sandbox-allow venv --sandbox-allow base it.py")


def test_in_a_league_only_the_version_with_the_broken_tool_waits(site, sandbox):
    tool = site.write("tools/bin/python3", "#!/bin/sh\nexit 1", executable=True)
    site.tourney("enqueue tournament --schedule league --batch it --players rock --rounds 5")
    site.tourney("submit it", site.write("ana.py", PAPER_PY), site.write("bo.sh", PAPER_SH))
    site.drain("--run-submissions --sandbox-allow tools", status=1)
    query = "SELECT state FROM submissions WHERE sha256 NOT NULL ORDER BY player"
    assert site.sql(query) == [("pending",), ("current",)]
    assert "python3 does not work" in site.json("status it")[0]["waiting_for"]
    tool.unlink()
    site.drain("--run-submissions --sandbox-allow tools")
    assert site.sql(query) == [("current",), ("current",)]


HIDES_CHILDREN = r"""
#include <errno.h>
#include <fcntl.h>
#include <string.h>
int open(const char *path, int flags, ...)
{
    errno = ENOENT;
    return strstr(path, "/children") ? -1 : openat(AT_FDCWD, path, flags, 0600);
}
"""


def test_the_caps_hold_on_a_kernel_that_lists_no_children(site, sandbox):
    shim = site.folder / "shim.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-o", shim, site.write("shim.c", HIDES_CHILDREN)],
                   check=True)
    site.write("it.py", "import time\nkept = b'x' * (99 << 20)\ntime.sleep(3)\n" + PAPER_PY)
    env = {"LD_PRELOAD": str(shim), "ASAN_OPTIONS": "verify_asan_link_order=0"}
    assert "more than its 64 MB" in forfeit(site, "--sandbox --memory 64 it.py", env=env)
