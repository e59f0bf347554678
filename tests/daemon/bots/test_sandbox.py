"""Careless bots in the sandbox. They touch only what the test has made, and the greedy ones stop by
themselves, well above the cap."""

import os
import re
import shutil
import signal
import socket
import subprocess
import tempfile
import uuid
from pathlib import Path

import pytest
from harness import wait_until
from playing import (PAPER_C, PAPER_JAVA, PAPER_PY, PAPER_SH, assert_throws_paper, forfeit, match,
                     processes_with)


def test_a_tidy_bot_deletes_nothing_of_ours(anyone):
    contest = anyone.write("contest.db", "results")
    anyone.write("it.sh", f"rm -f ./*.db '{contest}'\n" + PAPER_SH)
    assert_throws_paper(anyone, "--sandbox it.sh")
    assert contest.read_text() == "results"


def test_a_rivals_file_cannot_be_read_or_included(anyone):
    rival = anyone.write("rival.c", PAPER_C)
    anyone.write("reader.py", f"open({str(rival)!r})\n" + PAPER_PY)
    anyone.write("includer.c", f'#include "{rival}"\n')
    for name in "reader.py", "includer.c":
        assert_throws_paper(anyone, name)
        assert "No such file" in forfeit(anyone, f"--sandbox {name}")


def test_it_sees_no_environment_or_process_of_ours_and_has_no_privilege(anyone):
    anyone.write("it.sh", """{
        cat /proc/[0-9]*/environ; env; grep -h ^Name /proc/[0-9]*/status
        grep -E '^(Cap(Eff|Prm)|Uid)' /proc/self/status
        for it in / /dev /etc /usr /tmp /dev/shm .; do test -w $it && echo writes $it; done
    } > /dev/stderr\n""" + PAPER_SH)
    assert_throws_paper(anyone, "--sandbox it.sh --logs logs", env={"OURS": "private"})
    seen = (anyone.folder / "logs/1.a.stderr").read_text()
    assert "TOURNEY_SEED=" in seen and "private" not in seen
    assert "Name:\tbash" in seen and "Name:\ttourney" not in seen
    assert seen.count(":\t0000000000000000") == 2 and "Uid:\t0\t" not in seen
    assert seen.split("writes ")[1:] == ["/tmp\n", "/dev/shm\n", ".\n"]


def test_signalling_its_parent_or_group_hurts_only_itself(anyone):
    anyone.write("parent.sh", "kill -KILL $PPID\n" + PAPER_SH)
    assert_throws_paper(anyone, "--sandbox parent.sh")
    anyone.write("group.sh", "kill -KILL 0\n")
    anyone.write("good.sh", PAPER_SH)
    done = match(anyone, "--sandbox good.sh group.sh rock")
    assert [row["wins"] for row in done.rows] == [1, 1]
    assert "group.sh was killed by signal 9" in done.stderr


def test_it_has_no_network(anyone):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        anyone.write("it.py", f"import socket\nsocket.create_connection({listener.getsockname()})\n"
                     + PAPER_PY)
        assert "ConnectionRefusedError" in forfeit(anyone, "--sandbox it.py")
        assert_throws_paper(anyone, "it.py")


GREEDY = {
    "forks": ("for _ in range(300):\n    if os.fork() == 0:\n        time.sleep(60); os._exit(0)",
              "64 processes and threads"),
    "allocates": ("kept = [b'x' * 2**20 for _ in range(300)]", "64 MB of memory"),
    "allocates at once": ("kept = bytes(1500 * 2**20)", "64 MB of memory"),
    "shares out memory": ("for _ in range(3):\n    os.fork()\nkept = b'x' * 30 * 2**20",
                          "64 MB of memory"),
    "writes": ("for n in range(200):\n    open(f'/tmp/{n}', 'wb').write(bytes(2**20))",
               "64 MB of disk"),
    "makes empty files": ("for n in range(150000):\n    os.mknod(str(n))", "64 MB of disk"),
}


@pytest.mark.parametrize("how", GREEDY)
def test_a_greedy_bot_loses_its_match_with_the_cap_named(anyone, how):
    code, cap = GREEDY[how]
    anyone.write("it.py", f"import os, time\n{code}\ntime.sleep(10)\n")
    anyone.write("good.sh", PAPER_SH)
    memory = 64 if "memory" in cap else 512
    done = match(anyone, f"--sandbox --memory {memory} good.sh it.py rock")
    assert [(row["wins"], row["forfeits"]) for row in done.rows] == [(1, 0)] * 2
    assert cap in done.stderr


def test_memory_that_its_processes_share_counts_once(anyone):
    anyone.write("it.py", "import os, time\nkept = b'x' * 30 * 2**20\nfor _ in range(4):\n"
                 "    if os.fork() == 0:\n        time.sleep(60)\ntime.sleep(0.3)\n" + PAPER_PY)
    assert_throws_paper(anyone, "--sandbox --memory 64 it.py")


def test_the_kernel_holds_the_caps_between_our_looks(anyone):
    anyone.write("it.sh", "{ ulimit -Hu; ulimit -Hd; df -m --output=size /tmp; } >&2\n" + PAPER_SH)
    assert_throws_paper(anyone, "--sandbox --memory 100 it.sh --logs logs")
    processes, data_kb, _, disk_mb = (anyone.folder / "logs/1.a.stderr").read_text().split()
    assert (int(processes), int(data_kb)) == (128, (100 + 512) * 1024)
    if "--size" in subprocess.check_output(["bwrap", "--help"], text=True):
        assert 64 < int(disk_mb) < 80


def test_an_older_bubblewrap_still_caps_the_disk(site, sandbox):
    site.write("bin/bwrap", '#!/bin/sh\ncase "$*" in *--size*) echo "bwrap: Unknown option --size"'
               f' >&2; exit 1; esac\nexec {shutil.which("bwrap")} "$@"\n', executable=True)
    site.write("it.py", f"import time\n{GREEDY['writes'][0]}\ntime.sleep(10)\n")
    said = forfeit(site, "--sandbox it.py", env={"PATH": f"{site.folder}/bin"})
    assert "used more than its 64 MB of disk" in said


@pytest.mark.parametrize("name, tool, code", [
    ("it.js", "node", "const kept = []; for (let i = 0; i < 600; i++) "
     "kept.push(Buffer.alloc(1 << 20, 1)); setTimeout(() => {}, 10000);"),
    ("it.java", "javac", "class A { public static void main(String[] a) { "
     "byte[][] kept = new byte[600][1 << 20]; } }")])
def test_the_memory_cap_holds_for_runtimes(site, sandbox, need, name, tool, code):
    need(tool)
    site.write(name, code)
    assert "128 MB of memory" in forfeit(site, f"--sandbox --memory 128 {name}")


def test_a_child_left_behind_goes_with_the_match(anyone):
    mark = uuid.uuid4().hex
    anyone.write("it.sh", f"setsid sh -c 'touch up; sleep 100; : {mark}' &\n"
                 "until test -e up; do sleep 0.01; done\n" + PAPER_SH)
    assert_throws_paper(anyone, "--sandbox it.sh")
    assert not processes_with(mark)


def test_nothing_outlives_a_killed_program(site, sandbox):
    mark = uuid.uuid4().hex
    site.write("it.sh", f"setsid sh -c 'sleep 100; : {mark}' & sleep 100")
    playing = site.start("tourney", "match --sandbox it.sh rock --move-timeout 100000")
    wait_until(lambda: processes_with(mark))
    playing.stop(signal.SIGKILL)
    wait_until(lambda: not processes_with(mark))


def test_an_allowed_folder_is_read_only_and_its_programs_come_first(anyone):
    anyone.write("venv/bin/python3", '#!/bin/sh\ntouch "$0.new" && exit\n' + PAPER_SH,
                 executable=True)
    (anyone.folder / "venv/bin").chmod(0o777)
    anyone.write("more/data", "")
    anyone.write("it.py", "")
    assert_throws_paper(anyone, "--sandbox --sandbox-allow venv --sandbox-allow more it.py")
    assert "absent" in anyone.refusal("match --sandbox --sandbox-allow absent it.py rock")


@pytest.mark.parametrize("bubblewrap, cause", [
    (None, "bwrap is not installed"),
    ("echo 'bwrap: No permissions to create a new namespace' >&2; exit 1", "No permissions")])
def test_a_sandbox_that_cannot_start_runs_nothing_and_blames_no_bot(site, bubblewrap, cause):
    if bubblewrap:
        site.write("bin/bwrap", f"#!/bin/sh\n{bubblewrap}\n", executable=True)
    site.bot("it", f"> '{site.folder}/ran'")
    done = match(site, "--sandbox bots/it rock", status=1, env={"PATH": f"{site.folder}/bin"})
    assert cause in done.stderr and "the package bubblewrap" in done.stderr
    assert not done.rows and not (site.folder / "ran").exists()


FORBIDDEN = {"ptrace": "0, 0, 0, 0", "bpf": "0, 0, 0", "keyctl": "0, 0, 0", "userfaultfd": "0",
             "mount": "0, 0, 0, 0, 0", "unshare": "0", "setns": "-1, 0",
             "clone": "CLONE_NEWUSER | CLONE_FS, 0, 0, 0, 0"}
CALLER = ("#define _GNU_SOURCE\n#include <errno.h>\n#include <sched.h>\n#include <sys/syscall.h>\n"
          "#include <unistd.h>\n")


@pytest.mark.parametrize("call", FORBIDDEN)
def test_a_forbidden_call_ends_a_bot_with_the_cause_named(anyone, call):
    anyone.write("it.c", CALLER + PAPER_C.replace(
        "char line", f"syscall(SYS_{call}, {FORBIDDEN[call]}); char line"))
    assert "made a system call that the sandbox forbids" in forfeit(anyone, "--sandbox it.c")


def test_io_uring_seems_absent_so_that_runtimes_do_without(site, sandbox):
    site.write("it.c", CALLER + PAPER_C.replace(
        "char line", "if (syscall(SYS_io_uring_setup, 0, 0) != -1 || errno != ENOSYS) return 1;"
        "char line"))
    assert_throws_paper(site, "--sandbox it.c")


def test_a_childs_forbidden_call_is_named_too(site, sandbox):
    site.write("it.sh", "unshare true || exit 1")
    assert "a child of it made a system call" in forfeit(site, "--sandbox it.sh")


def test_java_is_told_of_few_processors(site, sandbox, need):
    need("javac")
    site.write("it.java", PAPER_JAVA.replace(
        "java.util.Scanner in", "System.err.print(java.lang.management.ManagementFactory"
        ".getRuntimeMXBean().getInputArguments()); var in"))
    assert_throws_paper(site, "--sandbox it.java --logs logs")
    assert re.search(r"ActiveProcessorCount=[1-4]\b", (site.folder / "logs/1.a.stderr").read_text())


@pytest.mark.skipif(os.geteuid() != 0, reason="it needs root")
@pytest.mark.parametrize("edit", ["--cap-add/--cap-drop", "--unshare-user/--refused"],
                         ids=["children get no capabilities", "no user namespaces"])
def test_root_leaves_its_rights_by_whichever_way_is_open(site, sandbox, edit):
    site.write("it.c", PAPER_C)
    site.write("it.sh", "{ id -u; cat $1; ulimit -Hu; } >&2\n" + PAPER_SH)
    data = site.write("allowed/data", "seen\n")
    site.folder.chmod(0o700)
    with tempfile.TemporaryDirectory(dir="/tmp") as tools:
        os.chmod(tools, 0o755)
        wrapper = Path(tools, "bwrap")
        wrapper.write_text('#!/bin/bash\nexec %s "${@/#%s}"\n' % (shutil.which("bwrap"), edit))
        wrapper.chmod(0o755)
        env = {"PATH": tools, "TMPDIR": str(site.folder)}
        assert_throws_paper(site, "--sandbox it.c", env=env)
        assert_throws_paper(site, f"--sandbox --sandbox-allow allowed it.sh --args {data}"
                            " --logs logs", env=env)
    user, seen, processes = (site.folder / "logs/1.a.stderr").read_text().split()
    assert int(user) >= 0x70000000 and (seen, processes) == ("seen", "128")
