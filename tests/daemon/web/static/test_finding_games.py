"""Reaching any game of a card batch, and any move of it."""

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from harness import wait_until
from steps import write_report

LONG = "enqueue shuffles --deck 500x4 --games 20 --seed 3 --batch b --wait"


def is_in_view(page, selector):
    """Whether it is what a finger would touch at its middle."""
    return page.run("const it = document.querySelector(arguments[0]);"
                    "const {x, y, width, height} = it.getBoundingClientRect();"
                    "return document.elementFromPoint(x + width / 2, y + height / 2) === it",
                    selector)


def test_a_replay_reaches_any_move_and_keeps_it_in_the_address(site, page):
    address = site.serve()
    site.tourney(LONG)
    page.open(address, "game", batch="b", number=5)
    page.click("2 a second")
    page.press(Keys.END)
    page.wait_for("Move 302,215 of 302,215.", ".story")
    [shown] = site.json("show b 5")
    assert " ".join(page.texts(".side-table .card")) == shown["final_table"]

    page.find("[name=number]").send_keys("20,000", Keys.ENTER)
    page.wait_for("Move 20,000 of", ".story")
    page.press("c")
    page.wait_for(" takes ", ".story")
    move = page.text(".story b").split()[1].replace(",", "")
    wait_until(lambda: page.browser.current_url.endswith(f"move={move}"))
    board = page.text(".board")
    with page.phone(320):
        page.open(address, "game", batch="b", number=5, move=move)
        assert page.text(".board") == board
        for part in ("button.primary", ".side-A .card", ".side-B .card",
                     ".side-table .card:last-child"):
            assert is_in_view(page, part), part


@pytest.mark.parametrize("width, height", [(844, 390), (390, 844), (1200, 800)])
def test_all_three_piles_are_in_sight_and_stay_in_place(site, page, width, height):
    address = site.serve()
    site.tourney("enqueue shuffles --games 1 --seed 3 --batch b --wait")
    with page.phone(width, height):
        page.open(address, "game", batch="b", number=1)
        for part in ("button.primary", ".side-A .card", ".side-B .card"):
            assert is_in_view(page, part), part
        [(*_, bottom)] = page.run("""
            const places = new Map(), slider = landmark("[type=range]");
            for (let move = 0; move < slider.max; move += 25) {
                slider.value = move;
                slider.dispatchEvent(new Event("input"));
                const edges = [...document.querySelectorAll(".pile")]
                    .map(pile => pile.getBoundingClientRect().bottom);
                places.set(`${edges}`, edges);
            }
            return [...places.values()]""")
        assert bottom <= height


def test_a_report_says_where_its_replay_stops(site, page):
    site.daemon()
    site.tourney(LONG.replace("20", "1"))
    page.open(write_report(site, "b"), "game", batch="b", number=1, move=10**6)
    assert "Move 20,000 of" in page.text(".story") and "replay stops here" in page.text(".story")


def test_a_game_number_above_2_to_the_53_keeps_every_digit(site, page):
    address, number = site.serve(), 2**53 + 1
    site.tourney("enqueue all-deals --deck 11x2 --keep summary --batch b")
    site.tourney("pause b")
    page.open(address, "batch", batch="b")
    page.find("[name=number]").send_keys(str(number), Keys.ENTER)
    page.wait_for(f"Game {number:,}", "h1")
    page.click("Next game →")
    page.wait_for(f"Game {number + 1:,}", "h1")
    page.click("← Previous game")
    page.wait_for(f"Game {number:,}", "h1")
    assert " ".join(page.texts(".side-A .card")) == site.json(f"show b {number}")[0]["hand_a"]


def test_a_label_opens_its_game_and_part_of_one_lists_them(site, page):
    address = site.serve()
    site.tourney("enqueue deals - --batch b --wait", stdin="hand_a,hand_b,label\n" + "".join(
        f"1 2,2 3,pupil {60 - i}\n" for i in range(60)))
    page.open(address, "batch", batch="b")
    page.find("[name=number]").send_keys("pupil 42", Keys.ENTER)
    page.wait_for("Game 19", "h1")
    page.open(address, "batch", batch="b")
    page.find("[name=number]").send_keys("Pupil", Keys.ENTER)
    page.wait_for("Labels that contain")
    for button, first in [("Next", "26"), ("Next", "51"), ("Previous", "26"), ("Previous", "1")]:
        page.click(button)
        wait_until(lambda: page.column("Games", 1)[0] == first)
    assert len(page.column("Games", 1)) == 25


def test_text_that_is_a_number_and_a_label_offers_both_games(site, page):
    def ask_for(text):
        page.open(address, "batch", batch="b")
        page.find("[name=number]").send_keys(text, Keys.ENTER)

    address = site.serve()
    site.tourney("enqueue deals - --batch b --wait", stdin="hand_a,hand_b,label\n" + "".join(
        f"1 2,2 3,{label}\n" for label in ["3", "2", "99", "x", "45"]))
    for text, number in [("2", 2), (" 99 ", 3), (" x ", 4), ("4", 4)]:
        ask_for(text)
        page.wait_for(f"Game {number}", "h1")
    ask_for("3")
    page.wait_for("both a label and a game’s number")
    assert page.column("Games", 1) == ["1"]
    page.click("game number 3")
    page.wait_for("Game 3", "h1")


def test_spaces_around_a_search_mean_nothing(site, page):
    address = site.serve()
    site.tourney("enqueue deals - --batch one --wait",
                 stdin="hand_a,hand_b,label\n1 2,2 3,a b\n1 2,2 3,c\n")
    site.tourney("enqueue shuffles --games 1 --batch two --wait")
    page.open(address)
    page.find("[name=search]").send_keys(" one ")
    wait_until(lambda: page.texts("h3 a") == ["one"])
    page.click("one")
    page.find("[name=label]").send_keys(" a b ", Keys.ENTER)
    wait_until(lambda: page.column("Games", 2) == ["a b"])


def test_a_mistyped_length_is_marked_and_the_form_stays(site, page):
    address = site.serve()
    site.tourney("enqueue shuffles --games 60 --seed 1 --batch b --wait")
    page.open(address, "games", batch="b")
    field = page.find("[name=min_moves]")
    field.send_keys("1,00", Keys.ENTER)
    assert page.all("input:user-invalid") == [field] and "moves" not in page.browser.current_url
    field.send_keys("0 ")
    page.find("[name=max_moves]").send_keys("9" * 30, Keys.ENTER)
    count = site.one("SELECT count(*) FROM card_games WHERE moves >= 1000")
    wait_until(lambda: page.text("[aria-label=Games] .muted") == f"{count} games")


def test_a_filter_is_followed_through_a_large_batch_and_kept_in_the_address(site, page):
    address = site.serve()
    site.tourney("enqueue shuffles --deck 6x4 --games 250000 --seed 1 --batch b --wait")
    moves = site.one("SELECT moves FROM card_games WHERE ending = 'won'"
                     " ORDER BY moves DESC LIMIT 1 OFFSET 120")
    expected = [f"{number:,}" for number, in site.sql(
        "SELECT number FROM card_games WHERE winner = 'B' AND moves BETWEEN ?1 - 9 AND ?1", moves)]
    page.open(address, "games", batch="b", min_moves=moves - 9, max_moves=moves)
    Select(page.find("[name=winner]")).select_by_visible_text("B")
    wait_until(lambda: page.column("Games", 1) == expected[:25])
    assert expected and "winner=B" in page.browser.current_url


@pytest.mark.parametrize("limit", [30, 10])
def test_games_stopped_by_a_move_limit_have_a_bar_of_their_own(site, page, limit):
    address = site.serve()
    site.tourney(f"enqueue shuffles --games 500 --seed 1 --max-moves {limit} --batch b --wait")
    page.open(address, "batch", batch="b")
    assert page.texts(".bar.limit") == [f"{limit} moves: 500 games"]
    assert "500 games stopped by the move limit" in page.text(".legend")


def test_some_of_every_deal_is_qualified_as_the_command_does(site, page):
    address = site.serve()
    site.tourney("enqueue all-deals --deck 6x4 --keep summary --batch b")
    site.wait_for_progress("b")
    site.tourney("cancel b")
    page.open(address, "batch", batch="b")
    assert page.text(".warning") in site.tourney("stats b").stdout
    assert "not a sample" in page.text(".warning") and "exact" not in page.text()
