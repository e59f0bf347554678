"""What the commands write is whole or absent, and running out of room or memory is explained."""

import os
import resource
import subprocess

import pytest
from harness import BUILD, PATIENCE, SANITIZED


def limit(kind, most):
    return lambda: resource.setrlimit(kind, (most, most))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.exists()}


@pytest.fixture
def out(site):
    site.tourney("enqueue tournament --rounds 1000 --repeat 1 --batch cup")
    site.drain()
    site.write("out/old.html", "old").chmod(0o640)
    os.link(site.write("out/twin.html", "twin"), site.folder / "out/other twin.html")
    (site.folder / "out/link.html").symlink_to("old.html")
    (site.folder / "out/dangling.html").symlink_to("../out/absent.html")
    return site.folder / "out"


def test_a_failed_report_changes_nothing(site, out):
    before = contents(out)
    for name in "new", "old", "link", "dangling", "twin":
        done = site.tourney(f"report --out out/{name}.html", status=1,
                            preexec_fn=limit(resource.RLIMIT_FSIZE, 40000))
        assert f"cannot write out/{name}.html: File too large" in done.stderr
        assert contents(out) == before


def test_a_report_goes_through_links_and_keeps_the_mode(site, out):
    for name, target in ("link", "old"), ("dangling", "absent"), ("twin", "other twin"):
        site.tourney(f"report --out out/{name}.html")
        assert (out / f"{target}.html").read_text().endswith("</html>\n")
        assert (out / f"{name}.html").samefile(out / f"{target}.html")
    assert (out / "old.html").stat().st_mode & 0o777 == 0o640
    (out / "loop").symlink_to("loop")
    assert "symbolic links" in site.tourney("report --out out/loop", status=1).stderr


def test_a_report_goes_to_descriptors_and_pipes(site, out):
    assert site.tourney("report --out /dev/stdout").stdout.endswith("</html>\n")
    with open(out / "redirected", "w+") as file:
        subprocess.run([BUILD / "tourney", "report", "--out", "/dev/stdout"], cwd=site.folder,
                       env=site.env, stdout=file, check=True, timeout=PATIENCE)
        assert file.read().endswith("</html>\n")
    os.mkfifo(out / "pipe")
    writer = site.start("tourney", "report --out out/pipe")
    assert (out / "pipe").read_text().endswith("</html>\n")
    assert writer.wait() == 0 and (out / "pipe").is_fifo()


def test_a_failed_split_leaves_no_half_file(site):
    site.tourney("enqueue shuffles --games 10 --batch b")
    done = site.tourney("split b --parts 2 --out parts", status=1,
                        preexec_fn=limit(resource.RLIMIT_FSIZE, 200000))
    assert "nothing of it is lost" in done.stderr
    assert contents(site.folder / "parts") == {}


def test_running_out_of_memory_is_explained(site):
    site.tourney("init")
    # A sanitizer needs all the address space, so it has a limit of its own.
    scarcity = {"preexec_fn": limit(resource.RLIMIT_AS, 190 << 20)} if not SANITIZED else {"env": {
        f"{kind}SAN_OPTIONS": "allocator_may_return_null=1:max_allocation_size_mb=100:log_path=log"
        for kind in "AT"}}
    # SQLite can hold this cell, but there is no room for our copy with its formula mark.
    done = site.tourney("sql --format csv", "SELECT '=' || zeroblob(55000000)", status=1,
                        **scarcity)
    assert done.stderr.startswith("tourney: out of memory; what was stored is safe")


WRITERS = [("source class ana --out {}", "ana.sh"), ("export played --out {}", "1.in"),
           ("split left --parts 2 --out {}", "part-0002.db"),
           ("report played --out {}/page.html", "page.html"),
           ("report class --player ana --out {}/ana.html", "ana.html"),
           ("report class --player * --out {}", "ana.html"),
           ("match rock paper --logs {}", "1.csv")]


@pytest.fixture
def writable(site):
    site.tourney("enqueue all-deals --deck 2x2 --batch played --play")
    site.tourney("enqueue shuffles --games 10 --batch left")
    site.tourney("enqueue tournament --schedule league --batch class")
    site.tourney("submit class", site.bot("ana.sh", "echo rock"))
    return site


@pytest.mark.parametrize("line, written", WRITERS)
def test_missing_folders_are_made_and_a_file_in_their_way_is_named(writable, line, written):
    writable.write("file", "mine")
    done = writable.tourney(line.format("file/b"), status=None)
    assert done.returncode and "file/b" in done.stderr and "Not a directory" in done.stderr
    writable.tourney(line.format("'a/new one/c'"))
    assert (writable.folder / "a/new one/c" / written).is_file()


def test_a_refused_report_makes_no_folder(writable):
    writable.refusal("report class --player nobody --out a/b.html")
    writable.tourney("report played --out a/b/", status=1)
    assert not (writable.folder / "a").exists()
