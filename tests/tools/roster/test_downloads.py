"""`submit --lms`: downloads from Moodle and Canvas, and whose work is whose."""

import csv
import io
import re
import shlex
import zipfile

import pytest

INVITE = "invite class --url https://example.org"
BOT = "print('rock')\n"


@pytest.fixture(autouse=True)
def league(site):
    site.tourney("enqueue tournament --schedule league --batch class --players rock --rounds 3"
                 " --repeat 1 --move-timeout 600000 --match-timeout 6000000")


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
            archive.getinfo(name).external_attr = 0o100755 << 16
    return packed.getvalue()


def save(site, name, files):
    if name.endswith(".zip"):
        site.write(name, zipped(files))
    else:
        for path, content in files.items():
            site.write(f"{name}/{path}", content, executable=True)
    return name


def moodle(*students):
    return {f"{student}_assignsubmission_file/bot.py": f"{BOT}# {student}\n"
            for student in students}


def canvas(*students):
    return {f"{student}_500_bot.py": f"{BOT}# {student}\n" for student in students}


def submit(site, line, status=0):
    done = site.tourney(f"submit class {line} --format csv", status=status)
    return list(csv.DictReader(io.StringIO(done.stdout)))


def results(rows):
    return [(row["player"], row["result"]) for row in rows]


def players(site, line, status=0):
    return [row["player"] for row in submit(site, line, status)]


def enrol(site, sheet):
    return [row["player"] for row in site.json(INVITE, site.write("roster.csv", sheet))]


def files_of(site, player):
    return [path for path, in site.sql(
        "SELECT path FROM _program_file WHERE program = (SELECT program FROM _version"
        " WHERE player = ? ORDER BY number DESC) ORDER BY path", player)]


MOODLE = {
    "Ana Test_11_assignsubmission_file_/bot.py": BOT,
    "Ana Test_11_assignsubmission_onlinetext_/onlinetext.html": "<p>Here it is</p>",
    "Bo Test_12_assignsubmission_file/rps/main.py": BOT,
    "Bo Test_12_assignsubmission_file/rps/.DS_Store": "",
    "Cy Tést_13_assignsubmission_file_main.py": BOT,
    "Cy Tést_13_assignsubmission_file_my_helper-1.py": "",
    "Di Test_14_assignsubmission_file/bot.zip": zipped({"di/bot.py": BOT}),
    "__MACOSX/._junk": "",
}
CANVAS = {
    "testana_LATE_11_577_Bot-1.java": "class Bot { public static void main(String[] a) {} }",
    "testbo_12_578_main-3.py": BOT,
    "testbo_12_579_helper_1_2_b-2.py": "",
    "testbo_12_580_data-2024.txt": "",
    "testcy_13_581_bot-1.zip": zipped({"bot.py": BOT}),
}


@pytest.mark.parametrize("kind, files, expected", [
    ("moodle", MOODLE, {"Ana Test": ["bot.py"], "Bo Test": ["main.py"],
                        "Cy Tést": ["main.py", "my_helper-1.py"], "Di Test": ["bot.py"]}),
    ("canvas", CANVAS, {"testana": ["Bot.java"],
                        "testbo": ["data-2024.txt", "helper_1_2_b.py", "main.py"],
                        "testcy": ["bot.py"]})], ids=["moodle", "canvas"])
def test_a_download_is_the_same_zipped_or_not(site, kind, files, expected):
    assert results(submit(site, f"{save(site, 'all.zip', files)} --lms {kind}")) == \
        [(player, "new version") for player in expected]
    assert {player: files_of(site, player) for player in expected} == expected
    wrapped = {f"cs_101_2027_bots/{name}": content for name, content in files.items()}
    save(site, "all", files)
    each = shlex.join(f"all/{name.split('/')[0]}" for name in files if name[0] != "_")
    for again in ("all/", save(site, "again.zip", wrapped), save(site, "again", wrapped), each):
        assert results(submit(site, f"{again} --lms {kind}")) == \
            [(player, "unchanged") for player in expected]


def test_a_resubmission_is_a_new_version_and_is_played(site, sandbox):
    script = "#!/bin/sh\nwhile echo %s; do read -r _ || exit; done\n"
    site.daemon("--run-submissions")
    save(site, "monday", {"testana_11_501_bot": script % "S"})
    save(site, "friday", {"renamedana_LATE_11_577_bot-1": script % "P"})
    submit(site, "monday --lms canvas")
    site.tourney("set class --closes now")
    assert "--late" in submit(site, "friday --lms canvas", 2)[0]["reason"]
    [row] = submit(site, "friday --lms canvas --late --wait")
    assert [row[column] for column in ("player", "version", "rank")] == ["testana", "2", "1"]
    assert ["is also for" in row["reason"] for row in
            submit(site, "monday friday --lms canvas --late", 2)] == [True, True]


@pytest.mark.parametrize("name", ["all.zip", "all"])
def test_a_bad_hand_in_refuses_only_its_student(site, name):
    folder = "{}_assignsubmission_file/{}".format
    save(site, name, {
        folder("Ana_1", "bot.py"): BOT, folder("Ana_1", "data"): bytes(33 << 20),
        "Bo_2_assignsubmission_file_bot.py": BOT,
        "Bo_2_assignsubmission_file_one": bytes(33 << 20),
        "Bo_2_assignsubmission_file_two": bytes(33 << 20),
        folder("Cy_3", "bot.zip"): zipped({"../bot.py": BOT}),
        folder("Di_4", "essay.pdf"): "%PDF",
        "Ed_5_assignsubmission_onlinetext/onlinetext.html": BOT,
        folder("Fay_6", "bot.py"): BOT, folder("Fay_6", "data"): bytes(33 << 20),
        "notes.txt": ""})
    rows = submit(site, f"{name} --lms moodle", 2)
    assert [row["player"] for row in rows] == ["Ana", "Bo", "Cy", "Di", "Ed", "Fay", ""]
    for row, reason in zip(rows, ["^$", "64 MB", "leads out", ".", "not a file", "^$", "nobody's"]):
        assert re.search(reason, row["reason"]), row


def test_no_upload_reaches_into_another_students(site):
    other = "Bo_2_assignsubmission_file"
    save(site, "all.zip", {f"Ana_1_assignsubmission_file/../{other}/main.py": BOT,
                           f"Cy_3_assignsubmission_file_{other}_bot.py": BOT, **moodle("Bo_2")})
    assert results(submit(site, "all.zip --lms moodle", 2)) == \
        [("Ana", "refused"), ("Bo", "new version"), ("Cy", "new version")]
    assert files_of(site, "Bo") == ["bot.py"]
    save(site, "all", moodle("Bo_2"))
    (site.folder / "all/Ana_1_assignsubmission_file").symlink_to(other)
    assert "is a link" in submit(site, "all --lms moodle", 2)[0]["reason"]


def test_two_uploads_of_one_name_are_refused(site):
    save(site, "all", {"ana_1_5_bot.py": BOT, "ana_1_6_bot-1.py": BOT, "bo_2_text.html": ""})
    ana, bo = submit(site, "all --lms canvas", 2)
    assert "remove the older" in ana["reason"] and "not a file" in bo["reason"]


def test_students_are_found_on_the_roster(site):
    enrol(site, "player,name,id\nzoe,Zoë de la Cruz-Díaz,900\nana1,Ana Test,021\nana2,Ana Test,22\n"
                "bob,Robert Smith,31\nnameless,,32\nchance,Someone Else,33\n")
    save(site, "all", canvas("delacruzdiazzoe_7", "testana_22", "testana_21", "smithbob_31",
                             "whoever_32", "newcomer_33"))
    done = site.tourney("submit class all --lms canvas")
    assert re.findall(r"all/(\w+)_500.*: (\w+)@1", done.stdout) == [
        ("delacruzdiazzoe_7", "zoe"), ("newcomer_33", "newcomer"), ("smithbob_31", "bob"),
        ("testana_21", "ana1"), ("testana_22", "ana2"), ("whoever_32", "nameless")]
    assert re.findall("not on the roster, so added to it as (.*)", done.stderr) == ["'newcomer'"]


@pytest.mark.parametrize("roster", ["Ana Test,a\nAna Test,b", "Ana Test,a"])
def test_a_doubt_is_refused_and_its_cure_is_remembered(site, roster):
    enrol(site, f"name,id\n{roster}\n")
    save(site, "all.zip", moodle("Ana Test_11", "Ana Test_12"))
    rows = submit(site, "all.zip --lms moodle", 2)
    assert results(rows) == [("", "refused")] * 2
    assert "one student's path" in site.refusal("submit class all.zip --lms moodle --as ana")
    path = re.search("submitting only (.*) with --lms", rows[1]["reason"]).group(1)
    assert players(site, f"{path} --lms moodle --as 'Ana Test'") == ["Ana Test"]
    assert results(submit(site, "all.zip --lms moodle")) == \
        [("Ana Test 2", "new version"), ("Ana Test", "unchanged")]


def test_a_moodle_number_and_a_surname_do_not_give_work_to_another(site):
    enrol(site, "name,id\nDi Test,013\n")
    rows = submit(site, f"{save(site, 'all', moodle('Cy Test_13'))} --lms moodle", 2)
    assert results(rows) == [("", "refused")] and "may be 'Di Test'" in rows[0]["reason"]
    assert players(site, "all --lms moodle --as 'Cy Test'") == ["Cy Test"]


def test_as_takes_an_account_from_the_wrong_player(site):
    submit(site, f"{save(site, 'all', moodle('Ana_1'))} --lms moodle")
    submit(site, "all --lms moodle --as other")
    assert results(submit(site, "all --lms moodle")) == [("other", "unchanged")]


def test_a_known_name_with_a_new_moodle_number_needs_the_worksheet(site):
    submit(site, f"{save(site, 'first', moodle('Ana Test_11'))} --lms moodle")
    save(site, "second", moodle("Ana Test_51"))
    assert "was participant 11" in submit(site, "second --lms moodle", 2)[0]["reason"]
    enrol(site, "Identifier,Full name\nParticipant 51,Ana Test\n")
    assert players(site, "second --lms moodle") == ["Ana Test"]


def test_a_roster_that_comes_later_finds_those_who_handed_in(site):
    save(site, "all", canvas("testana_11", "testana_12", "testbo_13"))
    assert "roster" not in site.tourney("submit class all --lms canvas").stderr
    assert enrol(site, 'Student,ID\n"Test, Bo",s9\n"Test, Ana",12\n"Test, Ana",11\n') == \
        ["testbo", "testana 2", "testana"]


@pytest.mark.parametrize("name, kind, files", [("all.zip", "moodle", MOODLE),
                                               ("all", "canvas", CANVAS)], ids=["moodle", "canvas"])
def test_a_download_without_the_right_option_gets_a_hint(site, name, kind, files):
    save(site, name, files)
    assert f"--lms {kind}" in site.tourney(f"submit class {name}", status=None).stderr
    other = {"moodle": "canvas", "canvas": "moodle"}[kind]
    assert f"try --lms {kind}" in submit(site, f"{name} --lms {other}", 2)[0]["reason"]
    assert "--lms" not in site.tourney("submit class", site.write("ana/bot.py", BOT).parent).stderr


def test_a_new_moodle_number_is_not_taken_for_the_other_namesake(site):
    enrol(site, "name,id\nAna Test,a\nAna Test,b\n")
    submit(site, f"{save(site, 'first', moodle('Ana Test_11'))} --lms moodle --as 'Ana Test'")
    [row] = submit(site, f"{save(site, 'second', moodle('Ana Test_51'))} --lms moodle", 2)
    assert "may be 'Ana Test' or 'Ana Test 2'" in row["reason"]
