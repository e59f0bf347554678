"""Judging folders of answers."""

import ctypes
import json
import os
import shutil

import pytest

RIGHT = "B\n1 2 1\n3\n"
TESTS = "t/1.in t/2.in"


@pytest.fixture
def contest(site):
    for name in "t/1.in", "t/2.in", "u/3.in":
        site.write(name, "100\n1 1 0\n2 3 0\n")
    for name in "p/1.out", "p/2.out", "q/1.out", "t/1.ok", "t/2.ok", "u/3.ok":
        site.write(name, RIGHT)
    site.write("r/1.out", "B\n1 2 2\n3\n")
    site.write("r/2.out", b"\xff")
    (site.folder / "empty").mkdir()
    return site


def test_a_missing_answer_is_a_failed_test(contest):
    done = contest.tourney(f"check {TESTS} p/1.out p/2.out q/1.out", status=1)
    assert done.stdout == ("p/1.out: correct\nq/1.out: correct\np/2.out: correct\n"
                           "q: missing: no answer to t/2.in\n")
    assert done.stderr == "tourney: wrong answers: 1 of 4, counting 1 missing\n"


@pytest.mark.parametrize("files, output", [
    (f"{TESTS} q/1.out", "q/1.out: correct\nq: missing: no answer to t/2.in\n"),
    ("t/1.in empty/*.out", "empty: missing: no answer to t/1.in\n"),
    ("t/1.in u/3.in t/1.ok", "t/1.ok: correct\nu: missing: no answer to u/3.in\n")])
def test_one_folder_alone_is_judged(contest, files, output):
    assert contest.tourney(f"check {files}", status=1).stdout == output


@pytest.mark.parametrize("files", [f"{TESTS} p/1.out ./p/2.out", "t/1.in t/1.ok u/3.in u/3.ok"])
def test_nothing_is_missing_when_each_folder_has_what_it_owes(contest, files):
    assert contest.tourney(f"check {files}").stdout.count(": correct") == 2


def test_there_is_a_row_for_each_folder_and_test(contest):
    line = f"check {TESTS} q/1.out r/1.out r/2.out empty/*.out --format csv"
    rows = contest.tourney(line, status=1).stdout.splitlines()
    assert rows.pop(4).startswith('r,2,unreadable,t/2.in,r/2.out,,"r/2.out:1: this is not UTF-8')
    assert rows == [
        "folder,test,verdict,input,answer,line,detail",
        "q,1,correct,t/1.in,q/1.out,,",
        "r,1,wrong,t/1.in,r/1.out,2,\"token 4 is '2'; expected '1'\"",
        "empty,1,missing,t/1.in,,,",
        "q,2,missing,t/2.in,,,",
        "empty,2,missing,t/2.in,,,"]


WRONG = "A\n"


def totals(site, paths, **options):
    done = site.tourney(f"check {paths} --totals --format json", status=None, **options)
    rows = json.loads(done.stdout)
    assert done.returncode == any(row["correct"] < row["total"] for row in rows)
    return [tuple(row.values()) for row in rows], done.stderr


def test_folders_get_their_verdicts_and_then_their_totals(contest):
    done = contest.tourney("check t/ p/ q empty// ./p", status=1)
    assert done.stdout == """\
p/1.out: correct
q/1.out: correct
empty: missing: no answer to t/1.in
p/2.out: correct
q: missing: no answer to t/2.in
empty: missing: no answer to t/2.in

folder  correct  wrong  unreadable  missing  total
p             2      0           0        0      2
q             1      0           0        1      2
empty         0      0           0        2      2
"""
    assert done.stderr == "tourney: wrong answers: 3 of 6, counting 3 missing\n"


@pytest.mark.parametrize("form", ["csv", "json"])
def test_folders_give_the_rows_that_their_files_do(contest, form):
    files = f"{TESTS} p/1.out p/2.out r/1.out r/2.out empty/*.out"
    rows = {contest.tourney(f"check {paths} --format {form}", status=1).stdout
            for paths in (files, "t p r empty", f"{TESTS} p/ r/ empty/",
                          files.replace(TESTS, "t/"))}
    assert len(rows) == 1


@pytest.mark.parametrize("paths, rows", [
    ("t t", [("t", 2, 0, 0, 0, 2)]),
    ("t/2.in p q", [("p", 1, 0, 0, 0, 1), ("q", 0, 0, 0, 1, 1)]),
    ("t r r/1.out", [("r", 0, 1, 1, 0, 2)]),
    (f"{TESTS} q/1.out", [("q", 1, 0, 0, 1, 2)])])
def test_files_and_folders_mix(contest, paths, rows):
    assert totals(contest, paths)[0] == rows


@pytest.mark.parametrize("right, wrong, correct, warning", [
    ("1.ans 2.ok", "", 2, ""),
    ("1.OUT 2.Out.txt", "", 2, ""),
    ("ana/tema/1.out ana/tema/2.out", "__MACOSX/1.out ._1.out .git/2.out 1.out~ a.out", 2, ""),
    ("1.out 2.out", "1.in 2.in 3.out main.cpp old/1.out", 2, ""),
    ("old/1.out 2.out", "1.out", 1, ""),
    ("1.ok 2.ok", "out/1.out 1.in", 0, "ana: not taken as answers: 1.ok, 2.ok\n"),
    ("1.out 2.out", "1.ans 2.ok", 2, ""),
    ("a/1.out b/1.out 2.out", "", 2, "ana/a/1.out and ana/b/1.out answer the same test"),
    ("a/1.out b/2.out", "b/1.out a/2.out", 0, "answer the same test"),
    ("01.out 12.out 2.out.bak", "tema.zip", 0, "answers: 01.out, 2.out.bak, 12.out, tema.zip\n"),
    ("1.out/x", "a b c d e", 0, "answers: 1.out/x, a, b, c, d, ...\n")])
def test_a_folder_is_read_as_a_pupil_hands_it_in(contest, right, wrong, correct, warning):
    for names, text in (right, RIGHT), (wrong, WRONG):
        for name in names.split():
            contest.write(f"ana/{name}", text)
    (row,), said = totals(contest, "t ana/")
    assert (row[1], row[-1]) == (correct, 2)
    assert warning in said and ("warning" in said) == bool(warning)


@pytest.mark.parametrize("tests", ["t/", TESTS])
@pytest.mark.parametrize("copy", ["lazy", "lazy/tests"])
@pytest.mark.parametrize("extension", ["ok", "ans"])
def test_a_copy_of_the_tests_counts_but_is_named(contest, tests, copy, extension):
    for test in "12":
        (contest.folder / f"t/{test}.ok").rename(contest.folder / f"t/{test}.{extension}")
    shutil.copytree(contest.folder / "t", contest.folder / copy)
    rows, said = totals(contest, f"{tests} lazy/ p/")
    assert rows == [("lazy", 2, 0, 0, 0, 2), ("p", 2, 0, 0, 0, 2)]
    assert said == (f"tourney: warning: lazy: its only answers are .{extension} files, which may "
                    f"be copies of yours: {copy}/1.{extension} has the name of t/1.{extension}\n")


@pytest.mark.parametrize("yours, theirs, warns", [
    ("2.ok", "1.ok 2.ok", True),
    ("", "1.ok 2.ok", False),
    ("1.ans 2.ans", "1.ok 2.ok", False),
    ("1.ok 2.ok", "1.out 2.ok", False),
    ("1.out 2.out", "1.out 2.out", False)])
def test_only_answers_that_are_named_like_yours_are_suspected(site, yours, theirs, warns):
    for test in TESTS.split():
        site.write(test, "100\n1 1 0\n2 3 0\n")
    for folder, names in ("t", yours), ("ana", theirs):
        for name in names.split():
            site.write(f"{folder}/{name}", RIGHT)
    rows, said = totals(site, "t ana t")
    assert ("ana", 2, 0, 0, 0, 2) in rows
    assert said.count("copies") == said.count("ana: its only answers") == warns


@pytest.fixture
def pupils(contest):
    (contest.folder / "pupils").mkdir()
    for name in "pq":
        (contest.folder / name).rename(contest.folder / "pupils" / name)
    return contest


MARKS = [("pupils/p", 2, 0, 0, 0, 2), ("pupils/q", 1, 0, 0, 1, 2)]
NO_ANSWER = "it is neither a folder nor named as the answer to a test"
NO_TEST = "it is among the pupils' folders, and not with the tests"


@pytest.mark.parametrize("tests", ["t", TESTS])
@pytest.mark.parametrize("stray, why", [
    ("kim.zip", NO_ANSWER), ("notes.txt", NO_ANSWER), ("1.zip", NO_ANSWER), ("3.out", NO_ANSWER),
    ("1.in", NO_TEST), ("example.in", NO_TEST)])
def test_a_stray_file_among_the_pupils_changes_no_marks(pupils, tests, stray, why):
    pupils.write(f"pupils/{stray}", b"PK\3\4\xff")
    paths = " ".join(sorted([f"pupils/{stray}", "pupils/p", "pupils/q/"]))
    rows, said = totals(pupils, f"{tests} {paths}")
    assert rows == MARKS
    assert f"warning: pupils/{stray}: passed over, since {why}\n" in said


def test_a_broken_link_among_the_pupils_changes_no_marks(pupils):
    (pupils.folder / "pupils/kim").symlink_to("gone")
    rows, said = totals(pupils, "t pupils/kim pupils/p pupils/q")
    assert rows == MARKS and "pupils/kim: passed over" in said


def test_the_tests_may_lie_beside_the_pupils(contest):
    contest.write("t/ana/2.out", RIGHT)
    rows, said = totals(contest, f"{TESTS} t/ana")
    assert rows == [("t/ana", 1, 0, 0, 1, 2)] and "warning" not in said


@pytest.mark.parametrize("name, pattern", [("pupils", "pupils/*/"), ("9 B", "'9 B'/*/")])
def test_a_class_taken_for_one_pupil_is_told_the_pattern(pupils, name, pattern):
    (pupils.folder / "pupils").rename(pupils.folder / name)
    said = pupils.tourney("check t", f"{name}/").stderr
    assert said.endswith(f"; if each folder there is one pupil's, write {pattern}\n")


@pytest.mark.parametrize("names", ["1.out 1.out.txt", "tema/a/1.out tema/b/1.out"])
def test_the_pattern_is_not_suggested_where_it_would_not_help(contest, names):
    for name in names.split():
        contest.write(f"ana/{name}", RIGHT)
    said = totals(contest, "t ana")[1]
    assert "answer the same test" in said and "*" not in said


def test_links_and_pipes_are_not_answers(contest):
    (contest.folder / "empty/1.out").symlink_to("../t/1.ok")
    os.mkfifo(contest.folder / "empty/2.out")
    (contest.folder / "link").symlink_to("p")
    rows, said = totals(contest, "t empty link")
    assert rows == [("empty", 0, 0, 0, 2, 2), ("link", 2, 0, 0, 0, 2)]
    assert "empty: not taken as answers: 1.out, 2.out" in said


def obey_permissions():
    """Takes from root the right to read any file."""
    capbset_drop, dac_override, dac_read_search = 24, 1, 2
    for right in dac_override, dac_read_search:
        ctypes.CDLL(None).prctl(capbset_drop, right, 0, 0, 0)


def test_what_may_not_be_read_costs_only_its_pupil(contest):
    for name in "p/1.out", "r":
        (contest.folder / name).chmod(0)
    rows, said = totals(contest, "t p r q", preexec_fn=obey_permissions)
    assert rows == [("p", 1, 0, 1, 0, 2), ("r", 0, 0, 0, 2, 2), ("q", 1, 0, 0, 1, 2)]
    assert "cannot read r: Permission denied" in said


def test_tests_go_by_their_whole_names_and_in_order(site):
    for name in "joc.10", "joc.2", "Joc":
        site.write(f"t/{name}.in", "100\n1 1 0\n2 3 0\n")
        site.write(f"Ană Pop/{name.lower()}.out", RIGHT)
    rows = site.json("check t", "Ană Pop/")
    assert [row["test"] for row in rows] == ["Joc", "joc.2", "joc.10"]


def test_one_file_may_answer_a_whole_folder_of_tests(contest):
    contest.write("all.out", RIGHT * 2)
    assert contest.tourney("check t/ all.out").stdout == "all.out: correct\n"


@pytest.mark.parametrize("paths, cause", [
    ("p t", "p: the folder holds no .in files"),
    ("t p nobody/", "nobody/: No such file"),
    ("t pupils/*/", "pupils/*/: No such file"),
    ("t p/1.out u/3.ok", "u/3.ok: with several .in files"),
    (f"{TESTS} p/1.out u/3.ok", "u/3.ok: with several .in files"),
    ("t t/1.in p", "two tests are named '1'")])
def test_a_slip_in_the_paths_is_refused(contest, paths, cause):
    assert cause in contest.refusal(f"check {paths}")
