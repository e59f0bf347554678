"""What `stats` says of batches: alone, side by side, and in bins."""

import math
import re
import statistics

import pytest

Z = 1.959964


def play(site, **batches):
    for name, line in batches.items():
        site.tourney(f"enqueue {line} --batch {name}")
    site.drain()


def difference(site, one, other):
    return {row["measure"]: row for row in site.json("stats --difference", one, other)}


def start_census(site):
    site.tourney("enqueue all-deals --deck 6x4 --keep summary --batch part")
    daemon = site.daemon("--workers 1")
    site.wait_for_progress("part")
    daemon.stop()


def test_an_unfinished_census_is_neither_exact_nor_a_sample(site):
    play(site, sample="shuffles --games 100 --deck 6x4 --seed 9")
    start_census(site)
    for command in ("status", "cancel"):
        site.tourney(f"{command} part")
        sample, part = site.json("stats")
        assert (sample["basis"], sample["deck"], sample["seed"]) == ("sample", "6x4", 9)
        assert part["basis"] == "partial" and part["share_a"] is not None
        assert {part[f"{key}_a"] for key in ("low", "high", "fraction", "numerator")} == {None}
        for line in ("stats part", "stats part sample"):
            text = site.tourney(line).stdout
            assert part["basis_note"] in text and "not a sample" in text and "exact" not in text
        assert {row["low"] for row in difference(site, "sample", "part").values()} == {None}


def test_two_censuses_differ_exactly(site):
    play(site, small="all-deals --deck 3x2", large="all-deals --deck 4x2")
    gap = difference(site, "small", "large")
    assert gap["share_a"]["difference"] == pytest.approx(24 / 90 - 672 / 2520, abs=1e-15)
    assert gap["share_draw"]["difference"] == pytest.approx(-1 / 15)
    assert all(row["low"] is None and "exact" in row["note"] for row in gap.values())


def test_intervals_come_from_the_samples_and_allow_for_a_shared_seed(site):
    sample = "shuffles --games 5000 --deck"
    play(site, one=f"{sample} 5x2 --seed 1", other=f"{sample} 6x2 --seed 2",
         kin=f"{sample} 6x2 --seed 1", census="all-deals --deck 4x2")

    def error(batch, value):
        games = site.sql(f"SELECT {value} FROM card_games WHERE batch = ?", batch)
        return statistics.stdev(each for (each,) in games) / math.sqrt(len(games))
    for measure, value in (("share_a", "winner = 'A'"), ("mean_moves", "moves")):
        for other, expected in (("other", math.hypot(error("one", value), error("other", value))),
                                ("kin", error("one", value) + error("kin", value)),
                                ("census", error("one", value))):
            row = difference(site, "one", other)[measure]
            ours, theirs = (stats[measure] for stats in site.json("stats one", other))
            assert row["difference"] == pytest.approx(ours - theirs)
            assert row["high"] - row["low"] == pytest.approx(2 * Z * expected, rel=0.002)
            assert ("share a seed" in row["note"]) == (other == "kin")


def test_several_batches_get_a_row_each_and_two_their_difference(site):
    play(site, a="all-deals --deck 4x2", b="all-deals --deck 3x2", c="tournament --rounds 1")
    site.tourney("enqueue shuffles --games 1 --batch d")
    many = site.tourney("stats ?").stdout
    rows = [line.split() for line in many.split("\n\n")[0].splitlines()]
    assert [row[0] for row in rows] == ["batch", "a", "b", "c", "d"]
    assert rows[1] == \
        "a joc 4x2 done 2520 26.67 66.67 6.67 -40.00 exact 168 20.78 14 61 48".split()
    assert [many.count(note) for note in ("are exact", "only won", "are seats", "minus")] == \
        [1, 1, 1, 0]
    assert re.search(r"a minus b:\n.*\n.*\n +Draws +\+6\.667 points\n",
                     site.tourney("stats a b").stdout)
    assert "nothing to compare" in site.tourney("stats a d").stdout
    assert list(difference(site, "a", "c")) == ["share_a", "share_b", "share_draw"]
    assert site.tourney("stats").stdout.count("A wins") == 3
    assert "two batches, not 4" in site.refusal("stats ? --difference")


def test_a_s_lead_has_an_interval_only_in_a_sample(site):
    play(site, sample="shuffles --games 5000 --deck 9x4 --max-moves 300 --seed 1",
         census="all-deals --deck 4x2")
    sample, census = site.json("stats")
    assert list(sample)[-4:] == ["max_moves", "lead", "low_lead", "high_lead"]
    assert site.sql("SELECT lead FROM batch_stats ORDER BY batch") == [(-0.4,), (sample["lead"],)]
    assert (census["lead"], census["low_lead"], census["high_lead"]) == (-0.4, None, None)
    leads = [each for each, in site.sql(
        "SELECT (winner = 'A') - (winner = 'B') FROM card_games WHERE batch = 'sample'")]
    mean, reach = statistics.mean(leads), Z * statistics.stdev(leads) / math.sqrt(5000)
    lead, low, high = (sample[each] for each in ("lead", "low_lead", "high_lead"))
    assert [lead, low, high] == pytest.approx([mean, mean - reach, mean + reach], abs=reach / 200)
    assert f"{100 * lead:+.3f} points, 95% interval {100 * low:+.3f} to {100 * high:+.3f}\n" \
        in site.tourney("stats sample").stdout
    assert "A's lead over B: -40.000 points\n" in site.tourney("stats census").stdout


def test_batches_are_sorted_with_the_fairest_first_and_the_unplayed_last(site):
    site.tourney("enqueue shuffles --games 1 --batch s/none")
    site.tourney("pause s/none")
    play(site, s="shuffles --deck 4..13x4 --games 1e4 --max-moves 300 --seed 1")
    played = site.json("stats s/*x4")[::-1]
    for order, key in (("lead", lambda row: abs(row["wins_a"] - row["wins_b"])),
                       ("draws", lambda row: row["draws"]),
                       ("length", lambda row: row["mean_moves"])):
        rows = site.json(f"stats s/none --sort {order}", *(row["batch"] for row in played))
        assert rows[:-1] == sorted(played, key=key) and rows[-1]["batch"] == "s/none"
    heads, first = map(str.split, site.tourney("stats --sort lead").stdout.splitlines()[:2])
    assert [dict(zip(heads, first))[each] for each in ("deck", "lead", "lead_margin")] == \
        ["9x4", "0.39", "1.54"]
    assert "lead, draws" in site.refusal("stats --sort fair")
    assert "no --sort" in site.refusal("stats s/4x4 s/5x4 --difference --sort lead")
