"""`standings --roster` and the view roster_standings: a row for everyone who gets a grade."""

import contextlib

import pytest

INVITE = "invite class --url https://example.org"
BROKEN = "exit 3"


@pytest.fixture(autouse=True)
def league(site):
    site.tourney("enqueue tournament --schedule league --batch class --players scissors --game rps"
                 " --rounds 3 --repeat 1 --move-timeout 600000 --match-timeout 6000000")


def submit(site, options="", **scripts):
    site.tourney(f"submit class {options}", *(site.bot(*each) for each in scripts.items()))


def steady(throw):
    return f"while echo {throw}; do read -r _ || exit; done"


def pick(rows, columns):
    return [tuple(row[column] for column in columns.split()) for row in rows]


def test_everyone_on_the_roster_has_a_row_and_only_they_are_ranked(site, sandbox):
    site.write("roster.csv", "player,id\n" + "".join(
        f"{player},0{n}\n" for n, player in enumerate("gus fay ed di cy bo ana hal".split())))
    site.tourney(f"{INVITE} roster.csv")
    submit(site, house=steady("R"), ana=steady("S"), bo=steady("S"), cy=steady("X"),
           di=steady("P"), hal=steady("P"))
    submit(site, "--trial", fay=steady("R"))
    site.drain("--run-submissions")
    site.tourney("withdraw class di")
    submit(site, ed=steady("R"), ana=BROKEN)

    rows = site.json("standings class --roster")
    assert " ".join(rows[0]) == ("player name id rank points played wins draws losses forfeits elo"
                                 " elo_margin round_margin mean_score version state")
    assert pick(rows, "player id rank points version state") == [
        ("bo", "05", 1, 2, 1, "current"), ("ana", "06", 1, 2, 1, "current"),
        ("hal", "07", 3, 1, 1, "current"), ("gus", "00", None, 0, None, "missing"),
        ("fay", "01", None, 0, None, "missing"), ("ed", "02", None, 0, 1, "pending"),
        ("di", "03", None, 0, 1, "withdrawn"), ("cy", "04", None, 0, 1, "broken")]
    assert set(pick(rows[:3], "player elo elo_margin")) < \
        set(pick(site.json("standings class"), "player elo elo_margin"))
    assert rows[0]["elo"] is not None
    assert set(site.sql("SELECT player, rank, points, state FROM roster_standings")) == \
        set(pick(rows, "player rank points state"))
    said = site.tourney("standings class --roster --format csv").stderr
    assert "not on the roster: 'house'\n" in said
    assert site.tourney("standings class --format csv").stderr in said and said.count("\n") == 2


def test_with_no_roster_it_is_everyone_who_handed_in_files(site):
    submit(site, ana=BROKEN, bo=BROKEN)
    submit(site, "--trial", idea=BROKEN)
    assert pick(site.json("standings class --roster"), "player state") == \
        [("ana", "pending"), ("bo", "pending")]
    site.sql("DELETE FROM roster_standings WHERE player = 'ana'")
    assert pick(site.json("standings class --roster"), "player") == [("bo",)]


def test_deleting_a_row_ends_that_link_in_that_league(site):
    site.tourney("enqueue tournament --schedule league --batch other")
    for batch in ("class", "other"):
        site.tourney(f"invite {batch} --url https://example.org --player ana --player bo")
    site.sql("DELETE FROM roster_standings WHERE batch = 'class' AND player = 'ana'")
    assert site.sql("SELECT batch, player FROM roster_standings ORDER BY 1, 2") == \
        [("class", "bo"), ("other", "ana"), ("other", "bo")]
    assert site.one("SELECT count(key_digest) FROM _roster") == 3


def test_a_final_says_why_someone_is_not_in_it(site, sandbox):
    site.tourney(f"{INVITE} --player ana --player bo --player cy --player di")
    submit(site, ana=steady("R"), bo=steady("P"), cy=BROKEN)
    site.drain("--run-submissions")
    site.tourney("enqueue tournament --from class --batch final --schedule knockout")
    site.drain("--run-submissions")
    rows = site.json("standings final --roster")
    assert sorted(pick(rows, "player state")) == \
        [("ana", "current"), ("bo", "current"), ("cy", "broken"), ("di", "missing")]
    assert [row["rank"] for row in rows] == [1, 2, None, None]


@pytest.mark.parametrize("query", [
    "SELECT * FROM roster_standings WHERE batch = 'class'",
    "SELECT * FROM _roster_standing WHERE batch = 1"])
def test_a_query_on_one_batch_reads_no_other(site, query):
    def steps():
        ticks = []
        with contextlib.closing(site.connect()) as connection:
            connection.execute(query).fetchall()  # reads the schema
            connection.set_progress_handler(lambda: ticks.append(1), 1)
            assert len(connection.execute(query).fetchall()) == 1
        return len(ticks)

    site.tourney(f"{INVITE} --player ana")
    alone = steps()
    site.tourney("enqueue tournament --schedule league --batch other --players rock,paper,markov")
    site.write("roster.csv", "id\n" + "".join(f"{n}\n" for n in range(100)))
    site.tourney("invite other roster.csv --url https://example.org")
    assert steps() < alone + 10
