"""Deadlines, quotas, rules and priorities, by `tourney set` and by UPDATE."""

import sqlite3

import pytest

from entrants import Contest, steady
from harness import wait_until
from refereeing import HIGHER, referee, sayers

BERLIN = {"TZ": "CET-1CEST,M3.5.0,M10.5.0/3"}


@pytest.fixture
def contest(site):
    return Contest(site)


def setting(site, name):
    return site.one(f"SELECT {name} FROM batches WHERE batch = 'class'")


def test_a_deadline_is_local_time_unless_it_says_otherwise(site, contest):
    for typed, stored in [("2037-03-01 17:00", "2037-03-01T16:00:00.000Z"),
                          ("2037-7-1 9:05:30 ", "2037-07-01T07:05:30.000Z"),
                          ("2037-03-01T17:00:00.000Z", "2037-03-01T17:00:00.000Z"),
                          ("2037-03-01 17:00 utc", "2037-03-01T17:00:00.000Z"),
                          ("2037-10-25 02:30 -05:30", "2037-10-25T08:00:00.000Z"), ("Never", None)]:
        site.tourney("set class --closes", typed, env=BERLIN)
        assert setting(site, "closes") == stored
    assert "closes on Sun 2037-03-01 17:00:00 CET (+0100)" in site.tourney(
        "set class --closes '2037-03-01 16:00Z'", env=BERLIN).stderr


def test_a_doubtful_setting_is_refused_and_changes_nothing(site, contest):
    site.tourney("enqueue shuffles --games 1 --batch cards")
    site.write("rules.docx", b"PK\3\4")
    site.write("long.md", "rule\n" * 60000)
    before = site.sql("SELECT * FROM batches")
    for line, cause in [("class --closes 2037-03-01", "which end"),
                        ("class --closes '2037-02-30 10:00'", "no such day"),
                        ("class --closes '2037-03-29 02:30'", "is left out"),
                        ("class --closes '2037-10-25 02:30'", "comes twice"),
                        ("class --closes '2037-03-01 5:00 pm'", "such as"),
                        ("class --closes '01-03-27 17:00'", "such as"),
                        ("class --closes '2037-03-01 17:00+99'", "such as"),
                        ("class --quota -1", "--quota"),
                        ("class --rules rules.docx", "plain text"),
                        ("class --rules long.md", "longer than"),
                        ("class --rules lost.md", "lost.md"),
                        ("class --seed-line", "takes no referee"),
                        ("cards --quota 3", "only a league")]:
        assert cause in site.refusal(f"set {line} --priority 4", env=BERLIN)
    assert "set what?" in site.refusal("set class")
    for change in ["closes = '2037-03-01'", "closes = '2037-02-30 10:00'", "closes = 17",
                   "closes = '2037-03-01 25:00'", "quota = 1.5", "quota = 'x'", "rules = x'4100'",
                   "priority = 1e12", "priority = 'high'", "seed_line = 1"]:
        with pytest.raises(sqlite3.IntegrityError):
            site.sql(f"UPDATE OR IGNORE batches SET {change} WHERE batch = 'class'")
    assert site.sql("SELECT * FROM batches") == before


def test_every_column_can_be_set_or_is_refused(site, contest):
    taken = set()
    for column, in site.sql("SELECT name FROM pragma_table_info('batches')"):
        try:
            site.sql(f"UPDATE batches SET priority = 0, {column} = {column}")
            taken.add(column)
        except sqlite3.IntegrityError as refusal:
            assert "can be changed" in str(refusal)
    assert taken == {"priority", "closes", "quota", "rules", "referee", "referee_args", "seed_line",
                     "referee_timeout"}


def test_the_site_follows_set_and_sql_alike(site, contest):
    ana = contest.serve().invite("ana")
    site.write("rules.md", "\ufeff# R\u00e8gles\r\n<b>none</b>")
    site.tourney("set class --rules rules.md --quota 7")
    assert site.shell("PRAGMA trusted_schema = off;"
                      "UPDATE batches SET closes = '2037-03-01 17:00+01:00'").stderr == ""
    me = ana.get("me")
    assert (me["closes"], me["is_closed"], me["quota"]) == ("2037-03-01T16:00:00.000Z", 0, 7)
    assert ana.get("rules")["rules"] == "# R\u00e8gles\n<b>none</b>\n"
    site.sql("UPDATE batches SET closes = NULL, quota = NULL, rules = NULL")
    assert site.sql("SELECT closes, quota, rules FROM batches") == [(None, 50, None)]


def test_after_the_deadline_only_late_changes_the_field(site, contest):
    for name in ("ana", "bo"):
        site.write(f"{name}.sh", steady("rock"))
    site.tourney("submit class ana.sh")
    site.tourney("set class --closes now")
    assert "unchanged" in site.tourney("submit class ana.sh").stdout
    site.tourney("submit class ana.sh --trial --args x")
    site.tourney("withdraw class ana@2")
    for line in ["submit class bo.sh", "submit class copy", "withdraw class rock",
                 "promote class rock"]:
        before = site.sql("SELECT * FROM submissions")
        done = site.tourney(line, status=2)
        assert "--late" in done.stdout + done.stderr
        assert site.sql("SELECT * FROM submissions") == before
        site.tourney(line, "--late")
        assert site.sql("SELECT * FROM submissions") != before


@pytest.mark.parametrize("by_sql", [False, True])
def test_a_running_daemon_follows_a_new_priority(site, by_sql):
    site.tourney("enqueue shuffles --games 1e12 --keep summary --batch huge --priority 5")
    site.daemon("--workers 1")
    site.wait_for_progress("huge")
    site.tourney("enqueue shuffles --games 1e12 --keep summary --batch other")
    if by_sql:
        site.sql("UPDATE batches SET priority = -3 WHERE batch = 'huge'")
    else:
        site.tourney("set huge --priority -3")
    wait_until(lambda: site.done("other"))


def test_sql_gives_a_league_a_referee_that_is_stored(site, sandbox):
    contest = Contest(site, f"--referee {referee(site)}")
    lower = referee(site, HIGHER.replace("-gt", "-LT").replace("-lt", "-gt").replace("-LT", "-lt"),
                    "lower.sh")
    contest.site.tourney(f"enqueue tournament --schedule league --batch spare --referee {lower}")
    sayers(site, one=1, two=2)
    site.tourney("submit class bots/one bots/two")
    for change, best, matches in [("referee = referee", "two", 2), ("seed_line = '0'", "two", 2),
                                  ("seed_line = NULL, referee_timeout = ''", "two", 2), (
            "referee = (SELECT referee FROM batches WHERE batch = 'spare')", "one", 4)]:
        site.sql(f"UPDATE batches SET {change} WHERE batch = 'class'")
        site.drain("--run-submissions")
        assert site.one("SELECT player FROM standings WHERE rank = 1") == best
        assert site.one("SELECT count(*) FROM matches") == matches
    with pytest.raises(sqlite3.IntegrityError, match="none such"):
        site.sql("UPDATE batches SET referee = 'x'")
