"""Any deck, and ranges of them."""

import csv
import io
import re

import pytest

ITALIAN = "J:4,Q:4,K:4,N:28"


def names(site):
    return [name for name, in site.sql("SELECT batch FROM batches")]


@pytest.mark.parametrize("deck, counts", [("J:2,N:10", (66, 27, 28, 11, 41)),
                                          ("J:2,Q:2,N:10", (6006, 2962, 3044, 0, 184)),
                                          ("J:1,Q:1,K:1,A:1,N:12", (43680, 21527, 22153, 0, 163))])
def test_small_beggar_decks_are_counted_exactly(site, deck, counts):
    site.tourney(f"enqueue all-deals --game beggar --deck {deck} --batch command")
    site.sql("INSERT INTO enqueue_all_deals (batch, game, deck) VALUES ('sql', 'beggar', ?)", deck)
    site.drain()
    assert site.sql("SELECT count(*), sum(winner = 'A'), sum(winner = 'B'),"
                    " sum(ending = 'endless'), max(moves * (ending = 'won'))"
                    " FROM card_games GROUP BY batch") == [counts] * 2


@pytest.mark.parametrize("game, deck", [("joc", "4x2"), ("beggar", "J:2,N:10")])
def test_an_endless_game_is_stored_with_its_cycle_and_no_other_is(site, game, deck):
    site.tourney(f"enqueue all-deals --game {game} --deck {deck} --play")
    assert site.sql("SELECT DISTINCT ending, cycle_length BETWEEN 1 AND moves FROM card_games"
                    " ORDER BY 1") == [("endless", 1), ("won", None)]


@pytest.mark.parametrize("game, deck", [("beggar", ITALIAN), ("beggar", "J:9,A:30,N:25"),
                                        ("beggar", "13x8"), ("joc", "20:4,30:4,K:3,70000:5"),
                                        ("joc", "2:30,3:2,9:32")])
def test_both_kernels_play_the_cards_that_were_listed_alike(site, game, deck):
    for kernel in ("auto", "portable"):
        site.tourney(f"enqueue shuffles --games 300 --seed 1 --keep positions --game {game}"
                     f" --deck {deck} --batch {kernel} --play", env={"TOURNEY_KERNEL": kernel})
    fast, plain = ([row[1:] for row in site.sql("SELECT * FROM card_games WHERE batch = ?", name)]
                   for name in ("auto", "portable"))
    assert len(fast) == 300 and fast == plain


def test_hands_and_replays_have_the_values_that_were_listed(site):
    site.tourney("enqueue all-deals --deck 30:2,20:2 --keep positions --batch b --play")
    assert site.sql("SELECT hand_a, hand_b FROM card_games WHERE number IN (1, 6)") == [
        ("20 20", "30 30"), ("30 30", "20 20")]
    assert site.tourney("sql --raw", "SELECT dealt_a('b', 2) AS a").stdout.split("\n")[1] == "20 30"
    assert "20 30 20" in site.tourney("show b 1").stdout


def test_a_listed_deck_is_split_and_merged(site):
    for batch in ("whole", "parted"):
        site.tourney(f"enqueue shuffles --game beggar --deck {ITALIAN} --games 200 --seed 3"
                     f" --batch {batch}")
    site.tourney("split parted --parts 2 --out parts")
    parts = sorted(site.folder.glob("parts/*.db"))
    for part in parts:
        site.drain(f"--db {part}")
    site.tourney("merge", *parts)
    site.drain()
    whole, parted = (site.sql("SELECT number, winner, moves FROM card_games WHERE batch = ?", name)
                     for name in ("whole", "parted"))
    assert len(whole) == 200 and whole == parted


def test_a_range_makes_a_batch_for_each_even_deck(site):
    done = site.tourney("enqueue all-deals --deck 2..3x2..4 --batch sweep --play")
    assert done.stdout.split() == ["sweep/2x2", "sweep/2x3", "sweep/2x4", "sweep/3x2", "sweep/3x4"]
    assert done.stderr == "tourney: skipped 1 deck with an odd number of cards: 3x3\n"
    assert site.sql("SELECT done FROM batches ORDER BY deck") == [(6,), (20,), (70,), (90,),
                                                                  (34650,)]


def test_counts_may_be_ranges_and_a_deck_named_twice_is_played_once(site):
    done = site.tourney("enqueue shuffles --games 1 --game beggar --batch s/"
                        " --deck N:4..5,J:0..2 --deck j:2,n:4 --deck 13x4")
    assert done.stdout.split() == ["s/N:4", "s/J:2,N:4", "s/J:1,N:5", "s/13x4"]


def test_a_sweep_shares_one_seed_and_gives_what_each_deck_would_alone(site):
    rows = site.json("enqueue shuffles --games 50 --deck 4..5x2 --play")
    seed = rows[0]["seed"]
    assert rows == [{"batch": f"shuffles-1/{deck}", "kind": "shuffles", "game": "joc",
                     "deck": deck, "seed": seed, "total": 50} for deck in ("4x2", "5x2")]
    alone = site.tourney(f"enqueue shuffles --games 50 --deck 5x2 --seed {seed} --play").stdout
    assert alone == "shuffles-2\n"
    query = "SELECT winner, moves FROM card_games WHERE batch = ?"
    assert site.sql(query, "shuffles-2") == site.sql(query, "shuffles-1/5x2")


def test_csv_has_one_header_and_a_row_for_each_batch(site):
    text = site.tourney("enqueue all-deals --deck 1:1..2,5:1..2 --format csv").stdout
    assert [(row["deck"], row["total"]) for row in csv.DictReader(io.StringIO(text))] == [
        ("1:1,5:1", "2"), ("1:2,5:2", "6")]


@pytest.mark.parametrize("options, cause", [
    ("--deck 2..4x2 --batch old", "that name is taken.*'old/4x2'"),
    ("--deck 2..13x4", "--deck 7x4: the deck has about"),
    ("--deck 2x2 --deck 3x3", "--deck 3x3: an odd deck"),
    ("--deck 3..3x3", "every one has an odd number"),
    ("--deck 13..4x2", "runs backwards"),
    ("--deck 0..2x2", "at least one rank"),
    ("--deck 1:1..2000,2:1..2", "more than 1000 decks"),
    ("--deck 1:1..1000,2:1 --deck 1:1..1000,3:1 --deck 2x2", "more than 1000 decks"),
    ("--deck 0..99999999999999999999x2", "more than 1000 decks"),
    ("--deck 1..5:4", "'1..5' is not a card"),
    ("--deck J:2,N:2..4", "'N' is not a card.*add --game beggar"),
    ("--deck 1:2,2:2 --game beggar", r"'1' is not a card.*number card\)$"),
    ("--deck X:2", "'X' is not a card.* K$"),
    ("--deck ''", "neither RANKSxCOPIES"),
    ("--deck 2..x2", "neither RANKSxCOPIES"),
    ("--deck 2..3x2 --batch ''", "a name is required")])
def test_a_sweep_with_any_fault_enqueues_nothing(site, options, cause):
    site.tourney("enqueue all-deals --deck 4x2 --batch old/4x2")
    done = site.tourney(f"enqueue all-deals {options}", status=2)
    assert re.search(cause, done.stderr) and done.stdout == ""
    assert names(site) == ["old/4x2"]


@pytest.mark.parametrize("decks, count", [("1..39x1..33", 947), ("1:0..1000,2:1..2", 1001),
                                          ("1:1..1000,2:1..2", 1000), ("1..40x1..34", 1020),
                                          ("1..30x1..30 --deck 1..30x1..30", 675)])
def test_the_limit_is_on_the_decks_that_would_be_played(site, decks, count):
    line = f"enqueue shuffles --games 1 --deck {decks}"
    if count > 1000:
        assert "more than 1000 decks" in site.refusal(line)
    else:
        assert len(site.tourney(line).stdout.split()) == len(names(site)) == count


def test_wait_waits_for_the_whole_sweep(site):
    site.daemon()
    site.tourney("enqueue shuffles --games 20000 --deck 4..9x2 --wait")
    assert site.sql("SELECT state FROM batches") == [("done",)] * 6
