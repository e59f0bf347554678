"""Playing a built-in by hand."""

import contextlib
import signal

import pytest
from selenium.webdriver.support.select import Select

from harness import wait_until
from steps import restart, start_match

# Requests about the match go through, but their answers do not come back.
LOSE_ANSWERS = """
    window.realFetch = fetch;
    window.fetch = async (url, options) => {
        const response = await realFetch(url, options);
        return url.includes('id=') ? Promise.reject(new TypeError()) : response;
    }"""


def stored_throws(site):
    return [throw for throw, in wait_until(
        lambda: site.sql("SELECT move_a FROM rounds ORDER BY number, round"))]


def test_a_match_is_played_where_storage_is_blocked(site, page):
    with page.storage_blocked():
        page.open(site.serve(), "play")
        start_match(page, "rps", "rock", 1)
        page.find("[value=paper]").click()
        page.wait_for("You win the match")
        assert stored_throws(site) == ["paper"]


def test_a_match_played_by_clicking_is_stored(site, page):
    page.open(site.serve())
    page.click("play the machine yourself")
    start_match(page, "rpsls", "rock", 3)
    for throw, rule in [("spock", "Spock vaporizes rock: your round"),
                        ("lizard", "Rock crushes lizard: rock’s round"),
                        ("paper", "Paper covers rock: your round")]:
        page.find(f".throws [value={throw}]").click()
        page.wait_for(rule, ".rule")
        assert page.texts(".hand") == [throw.capitalize(), "Rock"]
    assert page.texts(".scoreboard .big") == ["2", "0", "1"]
    assert "You win the match" in page.text()
    assert wait_until(lambda: site.sql("SELECT batch, player_a, player_b, winner FROM matches")) \
        == [("human-rpsls", "human", "rock", "A")]

    page.click("Batches")
    page.click("human-rpsls")
    page.click("1")
    page.wait_for("human wins", ".heading")
    assert page.column("Rounds", 2) == ["Spock", "Lizard", "Paper"]


def test_quick_keys_are_played_in_order_and_stop_at_the_end(site, page):
    page.open(site.serve(), "play")
    start_match(page, "rps", "cycle", 4)
    assert page.texts(".throws .thrown") == ["Rock", "Paper", "Scissors"]
    page.press("3512211")
    page.wait_for("Match over")
    assert stored_throws(site) == ["scissors", "rock", "paper", "paper"]


def test_a_match_goes_on_after_a_reload(site, page):
    page.open(site.serve(), "play")
    start_match(page, "rps", "rock", 3)
    page.press("23")
    page.wait_for("Round 3 of 3")
    page.click("Batches")
    page.browser.refresh()
    page.click("Play")
    page.wait_for("Round 3 of 3")
    assert page.column("Rounds", 2) == ["Scissors", "Paper"]
    page.press("1")
    assert stored_throws(site) == ["paper", "scissors", "rock"]


def test_start_asks_before_it_drops_a_match(site, page):
    page.open(site.serve(), "play")
    start_match(page, "rps", "rock", 5)
    page.press("1")
    page.wait_for("Round 2 of 5")
    page.click("Start")
    page.wait_for("You have played 1 of 5 rounds against rock")
    page.click("Keep playing")
    page.press("1")
    page.wait_for("Round 3 of 5")
    page.click("Start")
    page.click("Abandon it and start")
    page.wait_for("Round 1 of 5")


@pytest.mark.parametrize("rounds", [2, 1])
def test_a_throw_whose_answer_was_lost_counts_once(site, page, rounds):
    page.open(site.serve(), "play")
    start_match(page, "rps", "rock", rounds)
    page.run(LOSE_ANSWERS)
    page.press("2")
    page.wait_for("That throw got no answer")
    # Only throws get answers, so the page cannot catch up by asking.
    page.run("const losing = fetch;"
             "fetch = (url, options) => (url.includes('throw') ? realFetch : losing)(url, options)")
    page.press("2")
    page.wait_for("Paper covers rock")
    assert page.texts(".scoreboard .big") == ["1", "0", "0"]
    assert ("You win the match" in page.text()) == (rounds == 1)
    assert "no answer" not in page.text()


def test_keys_pressed_at_a_suspended_daemon_make_one_throw(site, page):
    page.open(site.serve(), "play")
    start_match(page, "rps", "rock", 2)
    site.processes[0].popen.send_signal(signal.SIGSTOP)
    page.press("222")
    wait_until(lambda: page.run("return trouble.late") == 2)  # the throw, and a refresh
    site.processes[0].popen.send_signal(signal.SIGCONT)
    page.wait_for("Round 2 of 2")
    page.press("3")
    assert stored_throws(site) == ["paper", "scissors"]


def test_a_match_that_died_with_the_daemon_says_so(site, troubled_page):
    page, address = troubled_page, site.serve()
    page.open(address, "play")
    start_match(page, "rps", "rock", 5)
    site.processes[0].kill()
    page.wait_for("does not answer", "#trouble")
    restart(site, address)
    page.wait_for("Match interrupted")
    assert len(page.all(".throws [aria-disabled]")) == 3
    start_match(page, "rps", "rock", 5)


def test_a_match_that_waits_to_be_stored_gets_its_link(site, page):
    page.open(site.serve(), "play")
    start_match(page, "rps", "rock", 1)
    with contextlib.closing(site.connect()) as other_writer:
        other_writer.execute("BEGIN IMMEDIATE")
        page.press("2")
        page.wait_for("waiting to be stored")
    page.click("Stored as match 1")
    page.wait_for("human wins", ".heading")


@pytest.mark.parametrize("key, code", [("1", 49), ("Enter", 13)])
def test_a_held_key_throws_once(site, page, key, code):
    page.open(site.serve(), "play")
    start_match(page, "rps", "rock", 2)
    for repeat in [False, True, True, True]:
        page.browser.execute_cdp_cmd("Input.dispatchKeyEvent", {
            "type": "keyDown", "key": key, "text": chr(code), "windowsVirtualKeyCode": code,
            "autoRepeat": repeat})
    page.press("2")
    assert stored_throws(site) == ["rock", "paper"]


@pytest.mark.parametrize("size", [(390, 664), (320, 480)])
def test_on_a_phone_a_double_tap_throws_nothing_and_the_verdict_is_in_view(site, page, size):
    with page.phone(*size):
        page.open(site.serve(), "play")
        page.run("new MutationObserver((_, observer) => {"
                 "    const scissors = document.querySelector('[value=scissors]');"
                 "    if (scissors) { scissors.click(); observer.disconnect(); }"
                 "}).observe(document.body, {subtree: true, childList: true})")
        start_match(page, "rpsls", "rock", 1)
        page.find("[value=paper]").click()
        page.wait_for("You win the match")
        for part in (".throws", ".verdict"):
            box = page.run("return landmark(arguments[0]).getBoundingClientRect()", part)
            assert 0 <= box["top"] and box["bottom"] <= size[1]
    assert stored_throws(site) == ["paper"]


def test_a_long_match_draws_only_its_latest_rounds(site, page):
    page.open(site.serve(), "play")
    start_match(page, "rps", "rock", 30)
    page.press("1" * 24 + "2")
    page.wait_for("Round 26 of 30")
    assert page.column("Rounds", 1) == [str(number) for number in range(25, 5, -1)]
    assert page.column("Rounds", 2)[:2] == ["Paper", "Rock"]


def test_changing_the_game_keeps_the_opponent_and_says_if_it_cannot_play(site, page):
    page.open(site.serve(), "play")
    game, opponent = Select(page.find("[name=game]")), Select(page.find("[name=opponent]"))
    opponent.select_by_visible_text("spock")
    game.select_by_visible_text("rps")
    page.wait_for("spock does not play rps")
    assert opponent.first_selected_option.text == "spock"
    assert page.text("form [aria-disabled]") == "Start"
    game.select_by_visible_text("rpsls")
    page.click("Start")
    page.wait_for("spock has already chosen")
