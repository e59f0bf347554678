"""Hands and moves that were never stored: in `tourney sql`, and through the loadable extension."""

import contextlib
import sqlite3

import pytest
from harness import BUILD

DEALT = ["shuffles --games 300 --seed 5", "shuffles --games 300 --seed 6 --game beggar",
         "shuffles --games 9 --seed 7 --deck 100x2 --max-moves 40", "all-deals --deck 4x2"]
HANDS = "SELECT number, hand_a, hand_b FROM {} WHERE batch = ? ORDER BY number"


def ask(site, query):
    return [tuple(row.values()) for row in site.json("sql", query)]


def at_every_level(site, line):
    for keep in ("positions", "outcomes", "summary"):
        site.tourney(f"enqueue {line} --keep {keep} --batch {keep}")
    site.drain()


@contextlib.contextmanager
def extended(site):
    with contextlib.closing(site.connect()) as connection:
        connection.enable_load_extension(True)
        connection.load_extension(str(BUILD / "tourney"))
        yield connection


@pytest.mark.parametrize("line", DEALT)
def test_hands_are_those_that_would_have_been_stored(site, line):
    at_every_level(site, line)
    stored = site.sql(HANDS.format("card_games"), "positions")
    assert len({row[1:] for row in stored}) == len(stored) > 1
    for keep in ("positions", "outcomes", "summary"):
        assert ask(site, f"SELECT number, dealt_a('{keep}', number), dealt_b('{keep}', number)"
                         " FROM card_games WHERE batch = 'positions' ORDER BY 1") == stored


@pytest.mark.parametrize("line", [line for line in DEALT if "max-moves" not in line])
def test_notable_games_have_hands_at_every_level(site, line):
    at_every_level(site, line)
    stored = site.sql(HANDS.format("notable_games"), "positions")
    assert len(stored) >= 100
    for keep in ("outcomes", "summary"):
        assert site.sql(HANDS.format("notable_games"), keep) == stored
    assert site.one("SELECT count(hand_a) FROM card_games WHERE batch = 'outcomes'") == 0


def test_one_query_may_ask_about_every_kind_of_batch_in_any_order(site):
    site.enqueue_a_bit_of_everything()
    site.drain()
    rows = ask(site, "SELECT batch, hand_a, hand_b, dealt_a(batch, number), dealt_b(batch, number)"
                     " FROM (SELECT * FROM notable_games ORDER BY number % 7 LIMIT 9999)")
    assert len({row[0] for row in rows}) == 6
    assert all(row[1] and row[1:3] == row[3:] for row in rows)
    assert ask(site, "SELECT count(dealt_a(batch, number)) FROM failures") == [(0,)]
    assert ask(site, "SELECT dealt_a('tournament-1', 1)") == [(None,)]


def test_a_number_that_names_no_game_gives_null_and_an_unknown_batch_an_error(site):
    site.tourney("enqueue shuffles --games 5 --seed 1 --batch s")
    for number in ("0", "-1", "6", "2.5", "'x'", "'2x'", "NULL", "1e30"):
        assert ask(site, f"SELECT dealt_a('s', {number}),"
                         f" (SELECT count(*) FROM game_moves('s', {number}))") == [(None, 0)]
    [(first, *same)] = ask(site, "SELECT dealt_a('s', 5), dealt_a('s', 5.0), dealt_a('s', '5')")
    assert len(first.split()) == 26 and same == [first, first]
    assert ask(site, "SELECT dealt_b(NULL, 1)") == [(None,)]
    for query in ("SELECT dealt_a('z', 1)", "SELECT * FROM game_moves('z', 1)"):
        done = site.tourney("sql", query, status=None)
        assert done.returncode != 0 and "unknown batch 'z'" in done.stderr
    done = site.tourney("sql", "SELECT * FROM game_moves('s')", status=1)
    assert "takes a batch and a number" in done.stderr


@pytest.mark.parametrize("line", DEALT)
def test_moves_are_those_of_the_trace_and_add_up_to_the_result(site, line):
    site.tourney(f"enqueue {line} --batch it")
    site.drain()
    trace = [tuple(row.values()) for row in site.json("show it 7 --trace")]
    assert trace and ask(site, "SELECT * FROM game_moves('it', 7)") == trace
    assert ask(site, "SELECT * FROM game_moves('it', 7) ORDER BY move DESC") == trace[::-1]
    for condition, expected in (("move = 2", trace[1:2]), ("move < 3", trace[:2]),
                                ("move <= 2.5", trace[:2]), ("move > 1 AND move <= 3", trace[1:3]),
                                ("move IN (1, 3)", trace[0:3:2]), ("move <= -1", []),
                                ("move = 1 OR move = 3", trace[0:3:2]),
                                ("move < 3 OR move = 2", trace[:2]),
                                ("move < 2 OR move > 2", trace[:1] + trace[2:])):
        assert ask(site, f"SELECT * FROM game_moves('it', 7) WHERE {condition}") == expected
    assert ask(site, "SELECT number, count(*) FROM card_games, game_moves(batch, number)"
                     " WHERE batch = 'it' GROUP BY 1") == site.sql(
        "SELECT number, moves FROM card_games ORDER BY 1")


def test_an_or_keeps_the_same_move_of_different_games_apart(site):
    site.tourney("enqueue shuffles --games 5 --seed 1 --batch s")
    game = "of_batch = 's' AND of_number = {} AND move = 1"
    assert ask(site, f"SELECT of_number FROM game_moves WHERE {game.format(1)} OR {game.format(2)}"
                     " ORDER BY 1") == [(1,), (2,)]


def test_the_shell_loads_the_extension_and_closes_cleanly(site):
    site.tourney("enqueue shuffles --games 20 --seed 1 --batch s")
    site.drain()
    query = ("SELECT dealt_b(batch, number), card FROM card_games, game_moves(batch, number)"
             " WHERE move = 2")
    done = site.shell(f".load '{BUILD}/tourney'\n{query};")
    assert (done.returncode, done.stderr) == (0, "")
    rows = [tuple(line.split("|")) for line in done.stdout.splitlines()]
    assert rows == ask(site, query) and len(rows) == 20
    assert all(hand.split()[0] == card for hand, card in rows)


@pytest.mark.parametrize("query", [
    "SELECT dealt_a(batch, number), dealt_b(batch, number) FROM card_games",
    "SELECT card FROM card_games, game_moves(batch, number) WHERE move = 2",
    "SELECT opponent, predictor FROM predictability('t', 'rock')"])
def test_a_view_may_use_the_functions_with_trusted_schema_off(site, query):
    site.tourney("enqueue shuffles --games 3 --seed 1 --batch s")
    site.tourney("enqueue tournament --players rock,copy,cycle --seed 1 --batch t")
    site.drain()
    done = site.shell(f".load '{BUILD}/tourney'\nPRAGMA trusted_schema = OFF;"
                      f" CREATE VIEW mine AS {query}; SELECT * FROM mine;")
    assert (done.returncode, done.stderr) == (0, "")
    rows = [tuple(cell or None for cell in line.split("|")) for line in done.stdout.splitlines()]
    assert rows == ask(site, query) == ask(site, "SELECT * FROM mine") and len(rows) == 3


@pytest.mark.parametrize("call", ["dealt_a('s', 1)", "(SELECT card FROM game_moves('s', 1))",
                                  "(SELECT luck FROM predictability('s', 'rock'))"])
def test_a_view_that_makes_a_function_call_itself_is_an_error_and_no_crash(site, call):
    site.tourney("enqueue shuffles --games 3 --seed 1 --batch s")
    done = site.shell(f".load '{BUILD}/tourney'\nPRAGMA legacy_alter_table = ON;"
                      " ALTER TABLE _batch RENAME TO real_batch;"
                      f" CREATE VIEW _batch AS SELECT * FROM real_batch WHERE {call} NOT NULL;"
                      f" SELECT {call};")
    assert done.returncode == 1 and "from within itself" in done.stderr


def test_python_sees_a_batch_that_was_made_anew_under_the_same_name(site):
    site.tourney("enqueue shuffles --games 5 --seed 1 --batch s")
    query = "SELECT dealt_a(batch, 1) FROM batches"
    with extended(site) as connection:
        before = connection.execute(query).fetchall()
        site.tourney("delete s")
        site.tourney("enqueue shuffles --games 5 --seed 2 --batch s")
        assert before != connection.execute(query).fetchall() == ask(site, query)
        connection.execute(f"CREATE TABLE mine AS {query}")
    assert site.sql("SELECT * FROM mine") == ask(site, query)


def test_moves_in_a_subquery_prepare_nothing_for_each_row_and_are_never_stale(site):
    query = ("SELECT (SELECT group_concat(card) FROM game_moves(batch, number) WHERE move < 9)"
             " FROM card_games")
    site.tourney("enqueue shuffles --games 5 --seed 1 --batch s --play")
    with extended(site) as connection:
        prepared = []
        connection.set_authorizer(lambda *action: prepared.append(action) or sqlite3.SQLITE_OK)
        connection.execute(query).fetchall()
        site.tourney("delete s")
        site.tourney("enqueue shuffles --games 500 --seed 2 --batch s --play")
        for_five = len(prepared)
        assert connection.execute(query).fetchall() == ask(site, query)
        assert len(prepared) - for_five <= for_five


def test_the_extension_finds_an_attached_database_and_explains_a_foreign_one(site):
    site.tourney("enqueue shuffles --games 5 --seed 1 --batch s --db other.db")
    load = f".load '{BUILD}/tourney'\n"
    assert "is this a Tourney database?" in site.shell(load + "SELECT dealt_a('s', 1);").stderr
    done = site.shell(load + "ATTACH 'other.db' AS t; SELECT dealt_a('s', 1);")
    assert [done.stdout.strip()] == [site.json("show s 1 --db other.db")[0]["hand_a"]]


@pytest.mark.parametrize("line", ["shuffles --games 20 --deck 3x2", "all-deals --deck J:1,K:3,2:2",
                                  "deals deals.txt"])
def test_a_part_gives_its_games_under_their_numbers_at_home(site, line):
    site.write("deals.txt", "1 2/2 1\n1 1/2 3\n3 1/1 2\n")
    site.tourney(f"enqueue {line} --batch b")
    site.tourney("split b --parts 2 --out parts")
    part = "--db parts/part-0002.db"
    site.drain(part)
    query = ("SELECT max(number) AS number, dealt_a(batch, number) AS hand_a, moves,"
             " (SELECT count(*) FROM game_moves(batch, number)) AS listed FROM card_games")
    [last] = site.json(f"sql {part}", query)
    assert last["listed"] == last["moves"]
    assert site.json(f"show b {last['number']} {part}")[0]["hand_a"] == last["hand_a"]
    assert site.json(f"export b --out tests {part}")[-1]["number"] == last["number"]
    site.tourney("merge parts/part-0002.db")
    assert site.json("sql", query) == [last]
