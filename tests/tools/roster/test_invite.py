"""`tourney invite`: rosters as people save them, and links that are shown once."""

import csv
import hashlib
import io
import re
import subprocess

import pytest

from harness import BUILD

INVITE = "invite class --url https://example.org"
TWO = [("Ana Test", "Ana Test", "007"), ("Bo Test", "Bo Test", "012")]


@pytest.fixture(autouse=True)
def league(site):
    site.tourney("enqueue tournament --schedule league --batch class --rounds 5")


def invite(site, sheet, line=""):
    return site.json(f"{INVITE} {line}", site.write("roster.csv", sheet).name)


def people(rows):
    return [(row["player"], row["name"], row["id"]) for row in rows]


def holder(site, link):
    digest = hashlib.sha256(link.split("#key=")[1].encode()).hexdigest()
    return site.one("SELECT (SELECT player FROM _roster WHERE key_digest = ?)", digest)


def test_a_link_is_shown_once_and_renewing_it_ends_the_old_one(site):
    ana, bo = site.json("invite class --url https://example.org/rps// --player ana --player bo")
    assert re.fullmatch(r"https://example\.org/rps/#key=[0-9a-f]{32}", ana["link"])
    again = site.tourney(f"{INVITE} --format csv")
    assert again.stdout == "player,name,id,link\nana,,,\nbo,,,\n" and "--renew" in again.stderr
    [renewed] = site.json(f"{INVITE} --renew --player ana --player ana")
    assert [holder(site, row["link"]) for row in (ana, renewed, bo)] == [None, "ana", "bo"]


@pytest.mark.parametrize("url", ["example.org", "ftp://example.org", "https://", "http:///a",
                                 "https://example.org/?a=1", "https://example.org/#a"])
def test_an_address_that_cannot_carry_a_key_is_refused(site, url):
    assert "--url" in site.refusal("invite class --player ana --url", url)


@pytest.mark.parametrize("host, warns", [("localhost:80", False), ("127.0.0.1", False),
                                         ("[::1]:80", False), ("127.example.org", True)])
def test_plain_http_is_warned_of_off_the_loopback(site, host, warns):
    said = site.tourney(f"invite class --player ana --url http://{host}").stderr
    assert ("https://" in said) == warns


@pytest.mark.parametrize("sheet", [
    "name,id\nAna Test,007\nBo Test,012\n",
    "\ufeffClass list;;\r\n;;\r\nID;NAME;\r\n 007 ; Ana\u00a0 Test ;\r\n;;\r\n012;Bo Test;\r\n",
    "Student\tID\nAna Test\t007\nBo Test\t012\n",
    "Surname;First name;Student number\nTest;Ana;007\nTest;Bo;012\n",
    '"First name","Last name","ID number","Email address",Groups\nAna,Test,007,a,\nBo,Test,012,b,',
    'Identifier,"Full name","ID number",Status\n"Participant 1","Ana Test",007,x\n'
    '"Participant 2","Bo Test",012,x\n',
    "Student,ID,SIS User ID,Bot (12)\n,,,Manual Posting\n    Points Possible,,,10\n"
    "Ana Test,007,s1,\nBo Test,012,s2,\n",
])
def test_a_roster_is_read_as_it_was_saved(site, sheet):
    assert people(invite(site, sheet)) == TWO


def test_the_player_is_the_one_given_else_the_name_else_the_id(site):
    rows = invite(site, "player,name,id\n,ana,1\nana,Ana Test,2\n,,003\n,Rock,4\n,A/B,5\n"
                        ",Zoe\u0308,6\n,human,7\n")
    assert [row["player"] for row in rows] == ["ana 2", "ana", "003", "Rock 2", "A-B", "Zo\u00eb",
                                               "human 2"]


def test_other_columns_pass_through_under_headings_of_their_own(site):
    sheet = "Mail,name,,mail,link\n=1+1,Ana,x,b,c\nd,Bo\n"
    ana, bo = invite(site, sheet)
    assert list(ana.items())[4:] == [("Mail", "=1+1"), ("column_3", "x"), ("mail_2", "b"),
                                     ("link_2", "c")]
    assert (bo["Mail"], bo["link_2"]) == ("d", None)
    printed = site.tourney(f"{INVITE} roster.csv --format csv").stdout
    assert next(csv.DictReader(io.StringIO(printed)))["Mail"] == "'=1+1"


def test_two_of_one_name_stay_the_same_two(site):
    invite(site, "name,id\nAna Test,01\nAna Test,02\nBo Tset,03\nCy,04\n")
    rows = invite(site, "name,id\nAna Test,05\nAna Test,2\nBo Test,03\nAna Test,01\n")
    assert people(rows) == [("Ana Test 3", "Ana Test", "05"), ("Ana Test 2", "Ana Test", "02"),
                            ("Bo Tset", "Bo Test", "03"), ("Ana Test", "Ana Test", "01")]
    assert [bool(row["link"]) for row in rows] == [True, False, False, False]
    assert "keeps 1 person who is not in roster.csv, such as 'Cy'" in \
        site.tourney(f"{INVITE} roster.csv").stderr


def test_namesakes_with_no_ids_must_be_told_apart_the_second_time(site):
    assert len(invite(site, "name\nAna\nAna\nLi Wei\nWei Li\n")) == 4
    assert "roster.csv:2: this may be the player 'Ana' or 'Ana 2'" in \
        site.refusal(f"{INVITE} roster.csv")
    rows = invite(site, "name,player\nWei Li,\nAna,Ana 2\nAna,\nLi Wei,\n")
    assert [row["player"] for row in rows] == ["Wei Li", "Ana 2", "Ana", "Li Wei"]


@pytest.mark.parametrize("sheet, cause", [
    ("name,id\nBo,2\nCy,2\n", ":3: the id '2' is also on line 2"),
    ("player\nbo\n\nbo\n", ":4: the player 'bo' is also on line 2"),
    ("player,id\nbo,2\ncy,1\n", ":3: the id '1' belongs to the player 'Ana'"),
    ("name\nBo\nAna\nAna\n", ":3: either this or line 4 may be the player 'Ana'"),
    ("name,id\nBo,2\nAna,3\n", ":3: the player 'Ana' has this name and the id '1'"),
    ("name,id\nBo,1\nAna,2\n", ":3: the player 'Ana' has this name and the id '1'"),
    ("player\nbo\nrock\n", ":3: 'rock' is a built-in"),
    ("player\nbo\na/b\n", ":3: a player's name is"),
    ("name,mail\nBo,b\n,c\n", ":3: the row has no player, name or id"),
    ("name\nBo\n---\n", ":3: the row has no player, name or id"),
    ("Name:,Class 7\nname,id\nBo,2\n", ":2: this is a second header row"),
    ("ID,Student ID\n1,2\n", ":1: the columns 'ID' and 'Student ID' mean the same"),
    ("Name,Surname\nBo,Test\n", ":1: 'Name' may be the whole name or a part"),
    ("Bo,2\n", ":1: no header row"),
    ("name\n", ": there is nobody"),
    pytest.param("id\n" + "".join(f"{n}\n" for n in range(2, 1002)),
                 ":1001: a roster holds at most 1000", id="too many"),
])
def test_a_bad_row_is_named_and_changes_nothing(site, sheet, cause):
    invite(site, "name,id\nAna,1\n")
    before = site.sql("SELECT * FROM _roster")
    site.write("roster.csv", sheet)
    assert f"roster.csv{cause}" in site.refusal(f"{INVITE} roster.csv --renew")
    assert site.sql("SELECT * FROM _roster") == before


def test_ids_that_only_number_the_rows_do_not_swap_people(site):
    invite(site, "id,name\n1,Ana\n2,Bo\n")
    site.write("roster.csv", "id,name\n1,Bo\n2,Ana\n")
    assert ":2: the player 'Bo' has this name and the id '2'" in \
        site.refusal(f"{INVITE} roster.csv")
    assert people(invite(site, "id,name,player\n1,Bo,Bo\n2,Ana,Ana\n")) == \
        [("Bo", "Bo", "1"), ("Ana", "Ana", "2")]


def test_player_selects_from_a_roster(site):
    assert people(invite(site, "name,id\nAna Test,007\nBo Test,012\n", "--player 'Bo Test'")) == \
        TWO[1:]
    assert "roster.csv has no player 'cy'" in site.refusal(f"{INVITE} roster.csv --player cy")
    assert [bool(row["link"]) for row in site.json(INVITE)] == [True, False]


def test_with_no_roster_those_who_handed_in_files_are_invited(site):
    assert "nobody to invite" in site.refusal(INVITE)
    site.tourney("submit class markov", site.bot("ana", ""))
    site.tourney("submit class --trial", site.bot("idea", ""))
    assert people(site.json(INVITE)) == [("ana", None, None)]
    site.tourney("submit class", site.bot("house", ""))
    assert people(site.json(INVITE)) == [("ana", None, None)]


def test_links_that_cannot_be_written_need_renewing(site):
    with open("/dev/full", "w") as full:
        done = subprocess.run([BUILD / "tourney", *INVITE.split(), "--player", "ana"], text=True,
                              cwd=site.folder, env=site.env, stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 1 and "--renew" in done.stderr
