"""The pages of card batches, and the replay of a game."""

import pytest
from selenium.webdriver import Keys

from steps import enqueue_examples, write_report


def piles(page, separator=" "):
    return tuple(separator.join(page.texts(f".pile.side-{name} .card"))
                 for name in ("A", "B", "table"))


@pytest.mark.parametrize("game, separator", [("joc", " "), ("beggar", "")])
def test_a_replay_goes_from_the_stored_deal_to_the_stored_position(site, page, game, separator):
    address = site.serve()
    site.tourney(f"enqueue shuffles --game {game} --games 9 --seed 5 --keep positions --batch b"
                 " --wait")
    [(a, b, moves, *final)] = site.sql("SELECT hand_a, hand_b, moves, final_a, final_b, final_table"
                                       " FROM card_games WHERE number = 7")
    page.open(address, "batch", batch="b")
    page.find("[name=number]").send_keys("7", Keys.ENTER)
    page.wait_for("Move 0 of")
    assert piles(page, separator) == (a, b, "")

    front, *rest = page.texts(".pile.side-A .card")
    page.click("Forward")
    assert piles(page, separator) == (separator.join(rest), b, front)
    page.press(Keys.LEFT)
    assert piles(page, separator) == (a, b, "")
    page.click("Next capture")
    assert f"takes {len(page.all('.card.arrived'))} cards" in page.text(".story")

    page.click("End")
    page.press(Keys.LEFT, Keys.LEFT, Keys.LEFT)
    assert f"Move {moves - 3:,} of" in page.text(".story")
    page.find("button.primary").click()
    page.wait_for("wins after", ".story")
    assert piles(page, separator) == tuple(final)


def test_every_deal_is_shown_as_exact_fractions(site, page):
    address = site.serve()
    site.tourney("enqueue all-deals --deck 3x2 --batch b --wait")
    [stats] = site.json("stats b")
    page.open(address, "batch", batch="b")
    assert f"exactly {stats['fraction_a']}" in page.text(".shares > :first-child")


def test_huge_numbers_keep_every_digit_in_settings_and_moves(site, page):
    address = site.serve()
    seed, limit = 2**63 - 1, 10**18 + 1
    site.tourney(f"enqueue shuffles --games 5 --seed {seed} --max-moves {limit} --batch b --wait")
    page.open(address, "batch", batch="b")
    assert page.texts(".settings dd")[:2] == [str(seed), f"{limit:,}"]

    enqueue_examples(site)
    site.sql("INSERT INTO enqueue_deals (batch, hand_a, hand_b, max_moves) SELECT 'cut', hand_a,"
             " hand_b, ? FROM card_games WHERE ending = 'endless' AND game = 'joc'", limit)
    site.tourney("wait cut")
    page.open(address, "game", batch="cut", number=1)
    page.click("End")
    page.wait_for(f"Move {limit:,} of {limit:,}.", ".story")
    assert [piles(page)] == site.sql("SELECT final_a, final_b, final_table FROM card_games"
                                     " WHERE batch = 'cut' AND number = 1")
    page.click("Back")
    page.wait_for(f"Move {limit - 1:,} of", ".story")


def test_a_report_replays_its_games_with_no_daemon(site, page):
    daemon = site.daemon()
    enqueue_examples(site)
    daemon.stop()
    report = write_report(site, "examples")
    page.open(report)
    assert page.text("h1 bdi") == "examples"
    assert not page.find("#to-play").is_displayed() and page.all("form") == []

    number, *final = site.sql("SELECT number, final_a, final_b, final_table FROM card_games"
                              " WHERE ending = 'endless' AND game = 'joc'")[0]
    page.click(str(number))
    page.click("End")
    assert piles(page) == tuple(final)
    assert "Endless" in page.text(".story")
    page.open(report, "play")
    assert "This report does not hold that" in page.text()


def test_classes_are_counted_as_deals_with_every_digit(site, page):
    address = site.serve()
    deck = "1:2," + ",".join(f"{rank}:1" for rank in range(2, 24))
    site.tourney(f"enqueue all-deals --deck {deck} --classes --batch b --wait")
    [stats] = site.json("stats b")
    page.open(address, "batch", batch="b")
    assert f"{int(stats['deals_a']):,} deals" in page.text(".shares > :first-child")
    assert f"{int(stats['class_size']):,}" in page.text(".settings")
    bars = page.run("return [...document.querySelectorAll('.bar title')].map(it => it.textContent)")
    counts = [bar.split(": ")[1].removesuffix(" deals").replace(",", "") for bar in bars]
    assert sum(map(int, counts)) == int(stats["deals"])


def test_a_hunt_shows_no_false_total_and_then_links_to_its_find(site, page):
    address = site.serve()
    site.tourney("enqueue shuffles --deck 4x2 --until-moves 1e9 --batch never")
    page.open(address, "batch", batch="never")
    page.wait_for("a second", ".progress")
    assert " of " not in page.text(".progress") and "left" not in page.text(".progress")
    site.tourney("cancel never")

    site.tourney("enqueue shuffles --deck 4x2 --until-endless --seed 1 --batch b --wait")
    page.open(address, "batch", batch="b")
    page.wait_for("until an endless game")
    page.find(".settings dd a").click()
    page.wait_for("Move 0 of")
    found = site.one("SELECT found FROM batches WHERE batch = 'b'")
    assert piles(page)[0] == site.one("SELECT hand_a FROM card_games WHERE batch = 'b'"
                                      " AND number = ?", found)
