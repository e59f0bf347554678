"""Upgrading an older file, and meeting the work of a later release."""

import contextlib
import itertools
import json
import re
import subprocess

import pytest
from harness import BRIEF, BUILD, ROOT, stride
from record import FOLDER
from restore import restore

FAULTY = "tests/faulty-tourney"
OLDER = [1, 2]

USERS_OWN = """
CREATE TABLE notes (label TEXT);
CREATE TABLE _notes (label TEXT);
CREATE TABLE bot_logs (mine);
CREATE TABLE submissions (mine);
INSERT INTO notes VALUES ('limit');
INSERT INTO bot_logs VALUES ('kept');
CREATE INDEX _notes_label ON notes (label);
CREATE INDEX by_moves ON _outcome (moves);
CREATE VIEW _noted AS SELECT batch, number FROM notes JOIN card_games USING (label);
CREATE VIEW broken AS SELECT * FROM long_gone;
CREATE VIEW enqueue_mine (label) AS SELECT 0 WHERE 0;
CREATE TRIGGER _enqueue_mine INSTEAD OF INSERT ON enqueue_mine
BEGIN INSERT INTO notes VALUES (NEW.label); END;
CREATE TRIGGER _notes_call AFTER INSERT ON _notes BEGIN SELECT 1; END;
CREATE TRIGGER matches AFTER INSERT ON notes BEGIN SELECT 1; END;
CREATE TRIGGER audit INSTEAD OF INSERT ON enqueue_deals
BEGIN INSERT INTO _notes VALUES (NEW.label); END;
"""


def contents(site):
    """The format and every row of every table, whatever SQLite makes of the triggers."""
    with contextlib.closing(site.connect()) as connection:
        connection.execute("PRAGMA writable_schema = ON")
        schema = connection.execute("SELECT type, name, sql FROM sqlite_schema").fetchall()
        rows = {name: connection.execute(f"SELECT * FROM {name}").fetchall()
                for kind, name, _ in schema if kind == "table" and name != "_database"}
        return connection.execute("PRAGMA user_version").fetchall(), schema, rows


def test_a_users_own_tables_indexes_views_and_triggers_survive(site):
    restore(site, then=USERS_OWN)
    site.tourney("init")
    names = re.findall(r"CREATE (\w+) (\w+)", USERS_OWN)
    found = dict(((kind.upper(), name), sql)
                 for kind, name, sql in site.sql("SELECT type, name, sql FROM sqlite_schema"))
    assert [each for each in names if found.get(each, "lost") not in USERS_OWN] == []
    assert site.sql("SELECT * FROM bot_logs") == [("kept",)]
    assert ("given", 2) in site.sql("SELECT * FROM _noted")
    site.sql("INSERT INTO enqueue_deals (batch, hand_a, hand_b, label) VALUES ('n', 1, 2, 'seen')")
    assert site.sql("SELECT * FROM _notes") == [("seen",)]
    site.tourney("enqueue tournament --players rock,paper --batch new")
    site.tourney("matches robin")
    assert site.one("SELECT count(*) FROM _definition WHERE name = 'matches'") == 1


@pytest.mark.parametrize("name", ["_label", "_given", "_definition", "_schedule"])
def test_a_users_table_with_a_name_that_is_now_private_is_named_and_kept(site, name):
    restore(site, then=f"CREATE TABLE {name} (mine); INSERT INTO {name} VALUES (1);")
    before = contents(site)
    refusal = site.tourney("init", status=1).stderr
    assert name in refusal and "rename" in refusal
    assert site.json("standings robin")
    assert contents(site) == before


@pytest.mark.parametrize("how, version", [("FAULT_KILLS", 1), ("FAULT_LASTS", 1),
                                          ("FAULT_KILLS", 2)])
def test_an_upgrade_is_all_or_nothing(make_site, how, version):
    calm = make_site()
    restore(calm, version)
    released, old = calm.db.read_bytes(), contents(calm)
    calm.tourney("init")
    new, outcomes = contents(calm), set()
    for nth in itertools.count(1, stride(3)):
        site = make_site()
        site.db.write_bytes(released)
        run = site.run(FAULTY, "init", env={"FAULT_AT": str(nth), how: "1"}, status=None)
        if "fault: at" not in run.stderr:
            break
        left = contents(site)
        assert left in (old, new) and (run.returncode != 0 or left == new)
        outcomes.add(left == new)
        site.tourney("init")
        assert contents(site) == new
    assert outcomes == {False, True}


def test_on_a_full_disk_it_stays_as_it_was_and_can_be_read(site):
    restore(site)
    before, full = contents(site), {"FAULT_FULL": str(site.write("full", ""))}
    assert "full" in site.run(FAULTY, "init", env=full, status=1).stderr
    assert "rock" in site.run(FAULTY, "standings robin", env=full).stdout
    assert contents(site) == before


def bytes_moved_by_upgrade(site, shuffles):
    copies = "".join(
        f"CREATE TEMP TABLE one AS SELECT * FROM {table} WHERE number = 1"
        f" AND batch = (SELECT id FROM _batch WHERE name = '{batch}');"
        f"CREATE TEMP TABLE many AS WITH RECURSIVE up (n) AS (SELECT 10 UNION ALL SELECT n + 1"
        f" FROM up WHERE n < {shuffles}) SELECT one.* FROM one, up;"
        f"UPDATE many SET number = rowid + 10; INSERT INTO {table} SELECT * FROM many;"
        "DROP TABLE one; DROP TABLE many;"
        for batch, table in [("outcomes", "_outcome"), ("positions", "_outcome"),
                             ("positions", "_position")])
    restore(site, then=copies)
    # A shell's counts take in those of the children that it has waited for.
    counts = subprocess.run(["sh", "-c", '"$0" init >&2 && cat /proc/$$/io', BUILD / "tourney"],
                            cwd=site.folder, env=site.env, capture_output=True, text=True,
                            check=True).stdout
    assert site.one("SELECT count(*) FROM card_games") > 2 * (shuffles - 10)
    return sum(map(int, re.findall(r"[rw]char: (\d+)", counts)))


@pytest.mark.lengthy
def test_an_upgrade_reads_and_writes_no_more_for_more_shuffles(make_site):
    few, many = (bytes_moved_by_upgrade(make_site(), count) for count in (1000, 100000))
    assert 0 < many < few + 200_000


def queries(version):
    stored = json.loads((FOLDER / f"{version}.json").read_text())["stored"]
    yield from ["status", "stats", "matches robin --player rock --opponent random"]
    yield from (f"sql 'SELECT * FROM {view} ORDER BY 1, 2, 3'" for view in [*stored, "bot_logs"])
    for batch, kind, *_ in stored["batches"][1:]:
        yield from (f"status {batch}", f"stats {batch}", f"show {batch} 1")
        if kind == "tournament":
            yield from (f"standings {batch}", f"matches {batch}", f"matches {batch} --forfeits")
    if version >= 2:
        yield from ["matches league --player ana --opponent bo@2", "matches league --stage 1",
                    "compare league bo@2 bo@3", "sql 'SELECT * FROM rating_history'"]


@pytest.mark.parametrize("version", OLDER)
def test_a_copy_that_cannot_be_upgraded_answers_as_an_upgraded_one_does(make_site, version):
    """A full disk stands in for a read-only one, since root may write to any file."""
    old, new = make_site(), make_site()
    for site in (old, new):
        restore(site, version)
    new.tourney("init")
    before, full = old.db.read_bytes(), {"FAULT_FULL": str(old.write("full", ""))}
    for line in list(queries(version))[::5 if BRIEF else 1]:
        ours = old.run(FAULTY, f"{line} --format csv", env=full, status=None)
        theirs = new.tourney(f"{line} --format csv", status=None)
        assert (ours.returncode, ours.stdout) == (theirs.returncode, theirs.stdout), line
        assert ours.returncode == 0 or line.startswith("show"), ours.stderr
    reports = old.run(FAULTY, "report --out -", env=full), new.tourney("report --out -")
    ours, theirs = (each.stdout.split('type="application/json">')[1] for each in reports)
    same = ours == theirs  # apart, or pytest would compare them letter by letter
    assert same
    assert old.db.read_bytes() == before


@pytest.mark.parametrize("version", OLDER)
def test_export_computes_what_a_copy_that_cannot_be_upgraded_did_not_keep(site, version):
    restore(site, version)
    before, full = site.db.read_bytes(), {"FAULT_FULL": str(site.write("full", ""))}
    site.run(FAULTY, "export outcomes --out t --where", "hand_a || final_b <> ''", env=full)
    assert (site.folder / "t/1.in").exists() and site.db.read_bytes() == before


@pytest.mark.parametrize("version", OLDER)
def test_the_overlay_has_every_column_of_todays_tables(make_site, version):
    old, new = make_site(), make_site()
    restore(old, version)
    new.tourney("init")
    only_for_writers = {"_builtin", "_database", "_deck_letter", "_definition", "_schedule"}
    with contextlib.closing(old.connect()) as overlaid:
        overlaid.execute("PRAGMA writable_schema = ON")
        overlaid.create_function("deal_again", 6, lambda *_: None)
        overlaid.executescript((ROOT / f"schema/sql/as_format_{version}.sql").read_text())
        for (table,) in new.sql("SELECT name FROM sqlite_schema WHERE type = 'table'"):
            columns = new.sql("SELECT name FROM pragma_table_xinfo(?)", table)
            if table not in only_for_writers:
                overlaid.execute(f"SELECT {', '.join(name for (name,) in columns)} FROM {table}")


@pytest.mark.parametrize("work", ["", "enqueue shuffles --games 1e12 --keep summary"])
def test_a_daemon_stops_when_the_format_changes(site, work):
    site.tourney(work or "init")
    daemon = site.daemon()
    with contextlib.closing(site.connect()) as later:
        later.executescript("BEGIN IMMEDIATE; PRAGMA user_version = 99;"
                            "CREATE TABLE seen AS SELECT commits FROM _database; COMMIT")
    assert daemon.wait() == 1 and "format 99" in daemon.log
    assert site.sql("SELECT commits FROM _database") == site.sql("SELECT * FROM seen")


@pytest.mark.parametrize("line, table, column, known", [
    ("deals -", "_deal", "game", "joc"),
    ("shuffles --games 5", "_batch", "game", "joc"),
    ("tournament --players rock,paper", "_batch", "game", "rpsls"),
    ("tournament --players rock,paper", "_batch", "schedule", "round-robin")])
def test_work_of_a_later_release_fails_its_batch_and_can_be_resumed(site, line, table, column,
                                                                    known):
    site.tourney(f"enqueue {line} --batch it", stdin="hand_a,hand_b\n1 2,3 4\n")
    site.sql(f"UPDATE {table} SET {column} = 'later'")
    site.drain(status=1)
    assert site.sql("SELECT state, done FROM batches") == [("failed", 0)]
    assert "later" in site.one("SELECT error FROM batches")
    site.sql(f"UPDATE {table} SET {column} = ?", known)
    site.tourney("resume it")
    site.drain()
    assert site.state("it") == "done" and site.sql("SELECT * FROM failures") == []


def test_init_keeps_the_games_and_schedules_of_a_later_release(site):
    site.tourney("init")
    with contextlib.closing(site.connect()) as later:
        later.executescript("UPDATE _game SET name = 'later' WHERE name = 'beggar';"
                            "INSERT INTO _schedule (name, is_staged) VALUES ('later', 0)")
    site.tourney("init")
    assert {("later",), ("beggar",)} <= set(site.sql("SELECT game FROM games"))
    assert ("later",) in site.sql("SELECT name FROM _schedule")
