"""The size that `enqueue` announces is near the size that the file reaches."""

import random
import re

import pytest


def hand(cards, rng, highest=13):
    return " ".join(str(rng.randint(1, highest)) for _ in range(cards))


def assert_estimated(site, line):
    def size():
        return site.one("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")

    site.tourney("init")
    empty = size()
    said = site.tourney(f"enqueue {line}").stderr
    site.drain()
    assert float(re.search(r"will take about (\S+) MB", said)[1]) * 1e6 == pytest.approx(
        size() - empty, rel=0.25)


@pytest.mark.parametrize("deals, cards, highest, label", [
    (40000, 26, 13, "x" * 10), (5000, 2, 13, "x" * 1500), (2000, 2, 13, "x" * 3400),
    (600, 26, 13, "x" * 4090), (500, 2, 13, "ż" * 4090), (400, 2, 13, "🖖" * 4090),
    (1400, 1000, 13, "x"), (400, 1000, 2**31 - 1, "x")], ids=lambda value: str(value)[:5])
def test_given_deals(site, deals, cards, highest, label):
    rng = random.Random(1)
    hands = f"{hand(cards, rng, highest)},{hand(cards, rng, highest)}"
    site.write("deals.csv", "hand_a,hand_b,label\n" + "".join(
        f"{hands},{number}{label}\n" for number in range(deals)))
    assert_estimated(site, "deals deals.csv --max-moves 50")


@pytest.mark.lengthy
@pytest.mark.parametrize("players, cards, name", [
    (200, 26, "x" * 5), (100, 2, "🖖" * 190), (38, 1000, "x")], ids=["plain", "names", "hands"])
def test_card_tournaments(site, players, cards, name):
    rng = random.Random(1)
    site.write("hands.csv", "player,hand\n" + "".join(
        f"{number}{name},{hand(cards, rng)}\n" for number in range(players)))
    assert_estimated(site, "tournament --hands hands.csv --max-moves 50")


@pytest.mark.lengthy
@pytest.mark.parametrize("line", [
    "shuffles --games 6e5 --max-moves 50",
    "shuffles --games 4e4 --keep positions --max-moves 50",
    "shuffles --games 3000 --deck 250x2 --keep positions --max-moves 50",
    "shuffles --games 700 --deck 300x2 --keep positions --max-moves 50",
    "shuffles --games 9000 --deck 1:2,2:2,3:2,2000000000:94 --keep positions --max-moves 50",
    "tournament --players rock,copy --rounds 10 --repeat 250000",
    "tournament --players rock,copy --rounds 1000 --repeat 10000"])
def test_other_batches(site, line):
    assert_estimated(site, line)


def test_one_match_is_not_plural(site):
    said = site.tourney("enqueue tournament --players rock,copy --rounds 1e7 --repeat 1").stderr
    assert "1 match will take about 11 MB" in said
