"""Queries on the views take steps in proportion to their rows, whatever ANALYZE has seen."""

import contextlib

import pytest

DEALS = 1500
QUERIES = {
    "every game": "SELECT * FROM card_games",
    "two batches": "SELECT a.moves, b.moves FROM card_games a JOIN card_games b USING (label)"
                   " WHERE a.batch = 'one' AND b.batch = 'two'",
    "two batches by number": "SELECT a.moves, b.moves FROM card_games a JOIN card_games b"
                             " USING (number) WHERE a.batch = 'one' AND b.batch = 'two'",
    "mine first": "SELECT moves FROM mine JOIN card_games USING (label)",
    "mine last": "SELECT moves FROM card_games JOIN mine USING (label)",
    "mine in one batch": "SELECT moves FROM mine JOIN card_games USING (label) WHERE batch = 'two'",
    "mine kept": "SELECT moves FROM mine LEFT JOIN card_games USING (label)",
    "mine unplayed": "SELECT * FROM mine WHERE NOT EXISTS"
                     " (SELECT 1 FROM card_games g WHERE g.label = mine.label || '?')",
    "not in the other": "SELECT * FROM card_games a WHERE batch = 'one' AND NOT EXISTS"
                        " (SELECT 1 FROM card_games b"
                        "  WHERE b.batch = 'two' AND b.label = a.label || '?')",
}


def cost(connection, query):
    """Gives the rows, and the steps of SQLite's machine to the nearest hundred."""
    ticks = []
    connection.set_progress_handler(lambda: ticks.append(1), 100)
    return len(connection.execute(query).fetchall()), 100 * len(ticks)


@pytest.mark.parametrize("analysis", ["none", "earlier", "on this connection", "of everything"])
def test_joins_are_linear(site, analysis):
    site.tourney("enqueue deals - --batch first", stdin="hand_a,hand_b,label\n1,2,first\n")
    site.drain()
    with contextlib.closing(site.connect()) as early:
        if analysis in ("earlier", "on this connection"):
            early.execute("ANALYZE")
        deals = "hand_a,hand_b,label\n" + "".join(f"1 2,3 4,deal {n}\n" for n in range(DEALS))
        for batch in ("one", "two"):
            site.tourney(f"enqueue deals - --batch {batch}", stdin=deals)
        site.drain()
        site.sql("CREATE TABLE mine (label TEXT)")
        site.sql("INSERT INTO mine SELECT label FROM card_games WHERE batch = 'one'")
        if analysis == "of everything":
            site.sql("ANALYZE")
        with contextlib.closing(site.connect()) as late:
            reader = early if analysis == "on this connection" else late
            costs = {name: cost(reader, query) for name, query in QUERIES.items()}
    assert {name: (rows, steps) for name, (rows, steps) in costs.items()
            if rows < DEALS or steps > 400 * DEALS} == {}


def test_a_subquery_on_game_lengths_reads_one_batch(site):
    query = ("SELECT (SELECT max(moves) FROM game_lengths l WHERE l.batch = b.batch)"
             " FROM batches b WHERE batch = 'shuffles-1'")
    steps = []
    for batches in (1, 9):
        for _ in range(batches):
            site.tourney("enqueue shuffles --games 500 --seed 1 --keep summary")
        site.drain()
        with contextlib.closing(site.connect()) as connection:
            steps.append(cost(connection, query)[1])
    assert steps[1] < 1.5 * steps[0]
