"""Bots that are handed in as archives."""

import bz2
import gzip
import io
import lzma
import tarfile
import zipfile

import pytest
from playing import PAPER_PY, assert_throws_paper, forfeit, write_all

BOT = {"rps/bot.py": PAPER_PY.replace("'paper'", "open('d\u00e5ta/throw').read()"),
       "rps/d\u00e5ta/throw": "paper"}
LITTER = {"__MACOSX/rps/._bot.py": "", "rps/.git/config": "", "rps/env/pyvenv.cfg": "",
          **{f"rps/env/lib/{number}.py": "" for number in range(1100)}}


def as_bytes(content):
    return content if isinstance(content, bytes) else content.encode()


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def tarred(*entries, **files):
    """An entry is a name and its content, or a name, a type and what it links to."""
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name, *rest in (*files.items(), *entries):
            entry, content = tarfile.TarInfo(name), b""
            if len(rest) == 2:
                entry.type, entry.linkname = rest
            else:
                content = as_bytes(rest[0])
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return packed.getvalue()


ARCHIVES = {
    "it.zip": zipped({**LITTER, **BOT}),
    "it.ZIP": zipped({name.replace("/", "\\"): text for name, text in BOT.items()}),
    "it.tar": tarred((".", tarfile.DIRTYPE, ""),
                     **{f"./{name}": text for name, text in BOT.items()}),
    "it.tar.gz": gzip.compress(tarred(**LITTER, **BOT)),
    "it.tbz2": bz2.compress(tarred(**BOT)),
    "it.tar.xz": lzma.compress(tarred(**BOT)),
    "it.py.gz": gzip.compress(PAPER_PY.encode()),
    "twice.zip": zipped({"notes.txt": "", "inner.zip": zipped(BOT)}),
}


@pytest.mark.parametrize("name", ARCHIVES)
def test_an_archive_is_a_bot_alone_or_in_a_folder(site, where, name):
    site.write(name, ARCHIVES[name])
    write_all(site, "folder", {name: ARCHIVES[name], "report.pdf": ""})
    assert_throws_paper(site, f"{where} {name}")
    assert_throws_paper(site, f"{where} folder")


def test_an_archive_beside_a_program_is_its_data(site):
    write_all(site, "it", {"bot.py": "open('old.zip')\n" + PAPER_PY,
                           "old.zip": zipped({"a.py": ""})})
    assert_throws_paper(site, "it")


def test_an_archive_is_the_same_version_as_its_folder_and_names_its_player(site):
    site.tourney("enqueue tournament --schedule league --batch class")
    write_all(site, "j.smith", BOT)
    site.tourney("submit class j.smith")
    for name in "it.zip", "it.ZIP", "it.tar.gz":
        path = site.write(name.replace("it", "j.smith"), ARCHIVES[name])
        assert "unchanged: j.smith@1" in site.tourney("submit class", path).stdout


def test_a_bots_folder_may_hold_archives(site):
    site.write("bots/it.zip", ARCHIVES["it.zip"])
    site.write("bots/other.py", PAPER_PY)
    assert "warning" not in site.tourney("enqueue tournament --bots bots --rounds 5").stderr
    site.drain("--bots bots --move-timeout 20000")
    assert site.sql("SELECT draws, forfeits FROM standings") == [(10, 0), (10, 0)]


@pytest.mark.parametrize("kind, target", [(tarfile.SYMTYPE, "../rps/real"),
                                          (tarfile.LNKTYPE, "rps/real")])
def test_a_link_within_it_is_a_copy(site, kind, target):
    site.write("it.tar", tarred(("rps/real", PAPER_PY), ("rps/main.py", kind, target)))
    assert_throws_paper(site, "it.tar")


def with_password(packed):
    flags = packed.rindex(b"PK\1\2") + 8
    return packed[:6] + b"\1" + packed[7:flags] + b"\1" + packed[flags + 1:]


def claiming_to_be_small(packed):
    """Of a zip with one file."""
    size, small = packed.rindex(b"PK\1\2") + 24, (9).to_bytes(4, "little")
    return packed[:22] + small + packed[26:size] + small + packed[size + 4:]


def endless_tar_gz(name):
    """A gigabyte of zeros, in members that gzip reads as one stream."""
    entry = tarfile.TarInfo(name)
    entry.size = 1 << 30
    return gzip.compress(entry.tobuf()) + gzip.compress(bytes(1 << 20)) * 1024


REFUSED = {
    "above": (lambda: tarred(("a/../../main.py", "")), "'a/../../main.py' leads out"),
    "absolute": (lambda: zipped({"/main.py": ""}), "leads out"),
    "backslashes": (lambda: zipped({"..\\main.py": ""}), "leads out"),
    "link out": (lambda: tarred(("main.py", tarfile.SYMTYPE, "../rival.py")), "is a link"),
    "link to root": (lambda: tarred(("main.py", tarfile.SYMTYPE, "/bin/sh")), "is a link"),
    "hard link out": (lambda: tarred(("main.py", tarfile.LNKTYPE, "../rival.py")), "is a link"),
    "through a link": (lambda: tarred(("a", tarfile.SYMTYPE, ".."), ("a/b.py", "")), "is a link"),
    "large": (lambda: endless_tar_gz("main.py"), "more than 64 MB"),
    "large litter": (lambda: endless_tar_gz(".git/pack"), "more than 64 MB"),
    "no size": (lambda: gzip.compress(b"x" * (1 << 20)) * 1024, "more than 64 MB"),
    "false size": (lambda: claiming_to_be_small(zipped({"main.py": bytes(70 << 20)})), "64 MB"),
    "nothing, slowly": (lambda: gzip.compress(gzip.compress(gzip.compress(b"") * 10 ** 6) * 5000),
                        "more than 4 s"),
    "large by links": (lambda: tarred(("a", bytes(1 << 20)), *(
        (f"{number}", tarfile.SYMTYPE, "a") for number in range(70))), "more than 64 MB"),
    "many": (lambda: zipped({f"{number}.py": "" for number in range(1001)}), "more than 1000"),
    "many folders": (lambda: zipped({f"{n}/a/b.py": "" for n in range(400)}), "more than 1000"),
    "long name": (lambda: zipped({"x" * 256: "", "main.py": ""}), "longer than 255"),
    "file and folder": (lambda: zipped({"a": "", "a/main.py": ""}), "has 'a' twice"),
    "cut short": (lambda: ARCHIVES["it.tar.xz"][:-80], "damaged"),
    "password": (lambda: with_password(zipped({"main.py": PAPER_PY})), "has a password"),
    "empty": (lambda: zipped({}), "it holds no"),
    "deep": (lambda: zipped({"a.zip": zipped({"b.zip": ARCHIVES["twice.zip"]})}), "3 deep"),
}


@pytest.mark.parametrize("how", REFUSED)
def test_a_bad_archive_is_refused_with_the_cause_and_stores_nothing(site, how):
    make, cause = REFUSED[how]
    site.write("it.gz", make())
    site.tourney("enqueue tournament --schedule league --batch class")
    said = site.tourney("submit class it.gz", status=2).stdout
    assert "it.gz: refused: " in said and cause in said
    assert site.one("SELECT count(*) FROM _program_file") == 0


def test_two_archives_are_listed(site):
    write_all(site, "it", {"v1.zip": zipped(BOT), "v2.zip": zipped(BOT)})
    assert "v1.zip or v2.zip; keep only one" in forfeit(site, "it")
