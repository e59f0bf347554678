"""A database of any released format opens, whole, and its unfinished batches play on."""

import json
from collections import Counter

import pytest
from harness import BUILD
from record import FOLDER, THROWER, finish
from releases import RATINGS, RELEASES, SQUEEZED
from restore import restore

VERSIONS = sorted(int(dump.stem) for dump in FOLDER.glob("*.sql"))
SCHEMA = "SELECT type, name, sql FROM sqlite_schema ORDER BY name"


@pytest.fixture(params=VERSIONS)
def views(site, request):
    """Restores a dump at the site, has Tourney open it, and gives what its views should hold."""
    restore(site, request.param)
    site.tourney("status")
    return {**json.loads((FOLDER / f"{request.param}.json").read_text()), "version": request.param}


def with_hands(site, row, places):
    if row[places[0]] is None:
        [shown] = site.json("show", *row[:2])
        row[places[0]], row[places[1]] = shown["hand_a"], shown["hand_b"]
    return row


def unrated(columns, row, batches):
    is_theirs = row[columns.index("batch")] in batches
    return tuple(value for name, value in zip(columns, row) if not (is_theirs and name in RATINGS))


def squeezed(views):
    return {row[0] for row in views["batches"][1:] if SQUEEZED in str(row)}


def assert_views_hold(site, views, but=None, rerated=()):
    for view, (columns, *rows) in views.items():
        found = site.sql(f"SELECT {', '.join(columns)} FROM {view}")
        if view == "notable_games":  # format 1 had no hands there for the default keep level
            hands = [columns.index("hand_a"), columns.index("hand_b")]
            rows = [with_hands(site, row, hands) for row in rows]
        kept = [Counter(unrated(columns, row, rerated) for row in side if not but or but not in row)
                for side in (found, rows)]
        assert rows and kept[0] == kept[1], view


def test_every_stored_row_is_there(site, views):
    assert_views_hold(site, views["stored"])
    site.assert_sound()


def test_columns_keep_their_places(site, views):
    for view, (columns, *_) in views["stored"].items():
        found = [name for (name,) in site.sql("SELECT name FROM pragma_table_info(?)", view)]
        assert found[:len(columns)] == columns


def test_every_game_replays_to_its_stored_result(site, views):
    columns, *games = views["stored"]["card_games"]
    for game in (dict(zip(columns, row)) for row in games):
        [shown] = site.json("show", game["batch"], game["number"])
        assert all(shown[name] == value for name, value in game.items() if value is not None)


@pytest.mark.parametrize("version", VERSIONS)
def test_predictability_is_the_same_before_and_after_an_upgrade(site, version):
    restore(site, version)
    query = ("SELECT p.* FROM batches b CROSS JOIN standings s USING (batch)"
             " CROSS JOIN predictability(b.batch, s.player) p WHERE b.game LIKE 'rps%'"
             " ORDER BY b.batch, s.player, opponent")
    before = site.json("sql", query)
    assert sum(row["rounds"] for row in before) > 0
    site.tourney("init")
    assert site.json("sql", query) == before
    done = site.shell(f".load '{BUILD}/tourney'\nSELECT sum(rounds) FROM ({query});")
    assert int(done.stdout) == sum(row["rounds"] for row in before)


@pytest.mark.usefixtures("sandbox")
def test_unfinished_batches_play_on(site, views):
    finish(site)
    # Format 1's Swiss gave its last bye to cycle, though steady was lower and could take it.
    assert_views_hold(site, views["finished"], but="swiss" if views["version"] == 1 else None,
                      rerated=squeezed(views["finished"]) - squeezed(views["stored"]))
    assert site.sql("SELECT player_a, player_b FROM matches WHERE batch = 'swiss'") == [
        ("steady", "paper"), ("cycle", "copy"), ("paper", "cycle"), ("spock", "steady"),
        ("paper", "copy"), ("spock", "cycle")]
    site.assert_sound()


@pytest.mark.usefixtures("sandbox")
def test_its_shuffles_can_be_extended(site, make_site, views):
    finish(site)
    site.tourney("extend * --games 300 --play")
    new = make_site()
    batches = site.sql("SELECT batch, game, deck, total, seed, max_moves, keep FROM batches"
                       " WHERE kind = 'shuffles' AND state = 'done'")
    assert {batch[-1] for batch in batches} >= {"outcomes", "positions"}
    new.tourney("init")
    for batch in batches:
        new.sql("INSERT INTO enqueue_shuffles (batch, game, deck, games, seed, max_moves, keep)"
                " VALUES (?, ?, ?, ?, ?, ?, ?)", *batch)
    new.drain()
    for view in ("card_games", "notable_games", "batch_stats", "game_lengths"):
        for name, *_ in batches:
            query = f"SELECT * FROM {view} WHERE batch = ? ORDER BY 2, 3"
            assert site.sql(query, name) == new.sql(query, name), (view, name)


def test_it_ends_up_with_the_schema_of_a_new_database(site, make_site, views):
    new = make_site()
    new.tourney("init")
    assert site.sql(SCHEMA) == new.sql(SCHEMA)


def test_stored_bots_come_out_as_they_went_in(site):
    restore(site, 2)
    site.tourney("source league ana --out ana")
    site.tourney("source league bo@2 --out bo")
    assert (site.folder / "ana/throw").read_text() == "paper"
    assert (site.folder / "bo/bo.sh").read_text() == THROWER.format("lizard")


def test_every_released_format_has_a_dump(site):
    site.tourney("init")
    assert set(RELEASES.values()) <= set(VERSIONS) == set(range(1, VERSIONS[-1] + 1))
    assert site.one("PRAGMA user_version") - VERSIONS[-1] in (0, 1)
