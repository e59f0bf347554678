"""Writing games as contest tests."""

import resource
import signal

import pytest
from harness import EXAMPLES, wait_until


def played(site, *lines):
    for line in lines:
        site.tourney(f"enqueue {line}")
    site.drain()
    return site


@pytest.fixture
def exact(site):
    return played(site, "all-deals --deck 4x2 --batch exact", "all-deals --deck 3x2 --batch other")


def files(site, folder="t"):
    return {path.name: path.read_text() for path in (site.folder / folder).iterdir()}


def chosen(site, condition, options="", batch="exact"):
    rows = site.json(f"export {batch} --out t {options} --where", condition)
    return [row["number"] for row in rows]


@pytest.mark.parametrize("game, options, endings", [
    ("joc", "--deck 4x2", {"won", "endless"}),
    ("joc", "--deck 4x2 --keep summary", {"won", "endless"}),
    ("joc", "--deck 13x4 --keep positions", {"won"}),
    ("joc", "--deck 20x2 --max-moves 150", {"won", "limit"}),
    ("joc", "--deck 4x2 --max-moves 0", {"limit"}),
    ("beggar", "--deck J:2,N:10", {"won", "endless"}),
    ("beggar", "--deck J:2,N:10 --keep summary", {"won", "endless"}),
    ("beggar", "--max-moves 200", {"won", "limit"}),
])
def test_tests_keep_their_results_and_check_accepts_them(site, game, options, endings):
    shuffles = f"shuffles --games 150 --seed 7 --game {game} {options}"
    played(site, f"{shuffles} --batch b", f"{shuffles} --batch whole --keep positions")
    rows = site.json("export b --out t")
    assert {row["ending"] for row in rows} == endings
    assert [(row["number"], row["ending"]) for row in rows] == site.sql(
        "SELECT number, ending FROM card_games WHERE batch = 'b' ORDER BY number")

    paths = [f"t/{name}" for name in files(site)]
    assert site.tourney(f"check --game {game}", *paths).stdout.count(": correct") == len(rows)

    played(site, f"deals t --batch again --game {game}")
    query = ("SELECT number, winner, moves, tricks, hand_a, hand_b, final_a, final_b, final_table"
             " FROM card_games WHERE batch = ?")
    again, whole = ({number: game for number, *game in site.sql(query, batch)}
                    for batch in ("again", "whole"))
    for row in rows:
        assert again[row["test"]] == whole[row["number"]]


def test_the_files_are_a_contests(site):
    site.write("deals.csv", "hand_a,hand_b,max_moves\n1 1,2 3,\n1 2 1 2,3 3 4 4,\n7 1,7 2,2\n")
    played(site, "deals deals.csv --batch b").tourney("export b --out new/t/")
    assert files(site, "new/t") == {
        "1.in": "1000\n1 1 0\n2 3 0\n", "1.ok": "B\n1 2 1\n3\n",
        "2.in": "54\n1 2 1 2 0\n3 3 4 4 0\n", "2.ok": "2 1 2\n3 4 4\n1 3\n",
        "3.in": "2\n7 1 0\n7 2 0\n", "3.ok": "1\n2 7 7\n0\n"}


def test_a_tournaments_games_are_exported(site):
    played(site, f"tournament --batch cup --hands '{EXAMPLES}/hands.csv'")
    assert len(site.json("export cup --out t")) == site.one("SELECT count(*) FROM matches")


@pytest.mark.parametrize("stray", ["7.OUT", "7.ans"])
def test_a_second_export_adds_to_the_tests(exact, stray):
    assert chosen(exact, "moves = 48 AND winner = 'B'", "--limit 3") == [11, 29, 32]
    exact.write(f"t/{stray}", "stray")
    exact.write("t/2026.pdf", "statement")
    before = files(exact)
    rows = exact.json("export exact --out t --limit 2 --where", "winner = 'draw'")
    assert [(row["test"], row["number"]) for row in rows] == [(8, 91), (9, 96)]
    after = files(exact)
    assert before.items() <= after.items()
    assert after.keys() - before.keys() == {"8.in", "8.ok", "9.in", "9.ok"}


@pytest.mark.parametrize("condition, numbers", [
    ("number = 5 OR number = 3 OR batch = 'other' -- a remark", [3, 5]),
    ("number IN (96, 7, 91) AND card_games.moves > 50", [91, 96]),
    ("true ORDER BY number DESC LIMIT 2", [2520, 2519]),
    (" order by number DESC LIMIT 2", [2520, 2519]),
    ("dealt_a(batch, number) = '4 4 3 3' AND dealt_b(batch, number) LIKE '2 2%'", [2520]),
])
def test_the_condition_chooses_within_the_batch(exact, condition, numbers):
    assert chosen(exact, condition) == numbers


@pytest.mark.parametrize("condition, status, cause", [
    ("length > 5", 2, "the condition: no such column: length"),
    ("", 2, "the condition: "),
    ("1; DELETE FROM _outcome", 2, "the condition: give exactly one"),
    ("number < 3 UNION SELECT 9999", 2, "has the numbers 1 to 2,520"),
    ("number < 3 OR json('x')", 1, "malformed JSON"),
    ("moves > 999", 1, "no game of 'exact' meets the condition"),
])
def test_a_bad_condition_changes_nothing(exact, condition, status, cause):
    done = exact.tourney("export exact --out new/t --where", condition, status=status)
    assert cause in done.stderr
    assert not (exact.folder / "new").exists()
    assert exact.one("SELECT count(*) FROM card_games") == 2520 + 90


def test_games_that_cannot_be_chosen_are_mentioned(site):
    played(site, "all-deals --deck 4x2 --batch b --keep summary")
    assert "among its notable games" in site.tourney("export b --out t --limit 1").stderr
    site.tourney("enqueue all-deals --deck 4x2 --batch later")
    assert "only 0 of 2,520 games" in site.tourney("export later --out t", status=1).stderr


def test_hands_that_were_not_kept_are_dealt_again(site):
    played(site, "shuffles --deck 6x4 --games 2000 --seed 1 --batch s")
    assert len(chosen(site, "hand_a like '1 %' or moves > 400", batch="s")) == 414


CONDITIONS = [
    "hand_a LIKE '1 %' OR hand_a LIKE 'J%' OR moves > 50", '"hand_b" > hand_a AND number % 7 = 0',
    "final_a = '' AND length(final_table) < 4", "final_b IS NULL OR number = '77' OR final_b = ''",
    "ending <> 'won' ORDER BY final_a, final_b DESC, final_table, number",
    "ORDER BY hand_b DESC, number", "tricks > 3 OR cycle_length > 20 OR moves <= '20'",
    "number IN (SELECT number FROM card_games WHERE batch = '{}' AND hand_a < hand_b)",
    "number IN (SELECT number FROM notable_games WHERE batch = '{}' AND final_a = '')"]


@pytest.mark.parametrize("keep, view", [("outcomes", "card_games"), ("summary", "notable_games")])
@pytest.mark.parametrize("kind", ["all-deals --deck 4x2",
                                  "shuffles --games 900 --seed 1 --game beggar --deck J:2,N:10",
                                  "shuffles --games 900 --seed 1 --deck 5x2 --max-moves 60"])
def test_a_condition_chooses_as_if_every_column_had_been_kept(site, kind, keep, view):
    played(site, f"{kind} --batch whole --keep positions", f"{kind} --batch b --keep {keep}")
    for condition in CONDITIONS:
        clause = ("" if condition.startswith("ORDER") else "WHERE ") + condition.format("whole")
        expected = [number for number, in site.sql(
            f"SELECT number FROM (SELECT * FROM {view} WHERE batch = 'whole' ORDER BY number)"
            f" {clause} LIMIT 50")]
        done = site.tourney("export b --out t --limit 50 --format csv --where",
                            condition.format("b"), status=0 if expected else 1)
        assert [int(row.split(",")[1]) for row in done.stdout.split()[1:]] == expected, condition
        assert expected or keep == "summary", condition
        assert ("among its notable games" in done.stderr) == (keep == "summary")


def test_a_condition_sees_every_column_of_the_view(exact):
    columns = [name for name, in exact.sql("SELECT name FROM pragma_table_info('card_games')")]
    assert chosen(exact, f"number = 7 AND coalesce({', '.join(columns)}) = 'exact'") == [7]


def test_what_a_contest_cannot_hold_is_refused(site):
    site.write("mixed.csv", "hand_a,hand_b,game\n1,2,joc\nJ,-,beggar\n")
    played(site, "deals mixed.csv --batch b", "tournament --batch cup --players rock,paper")
    assert "add --where \"game = 'joc'\"" in site.refusal("export b --out t")
    assert "has no card games" in site.refusal("export cup --out t")
    assert "--out DIR is required" in site.refusal("export b")
    assert "Not a directory" in site.tourney("export b --out mixed.csv", status=1).stderr
    assert not (site.folder / "t").exists()
    assert chosen(site, "game = 'beggar'", batch="b") == [2]


def test_a_failed_write_takes_back_the_tests_before_it(site):
    long_hand = " ".join(["2147483647"] * 1000)
    site.write("deals.txt", f"1/2\n{long_hand}/{long_hand}\n")
    site.write("t/1.in", "mine")
    played(site, "deals deals.txt --batch b --max-moves 0")
    site.daemon()  # or the reader would have to make the -shm file, under the same limit
    done = site.tourney("export b --out t", status=1,
                        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9999, 9999)))
    assert "cannot write t/3.ok: File too large" in done.stderr
    assert files(site) == {"1.in": "mine"}


def test_an_interrupted_export_leaves_nothing(site):
    played(site, "shuffles --games 200000 --seed 1 --batch b")
    process = site.start("tourney", "export b --out t")
    wait_until((site.folder / "t/2.in").exists)
    assert process.stop() == -signal.SIGTERM
    assert not (site.folder / "t").exists()
