"""Leaving a view, following the database, and where a page is scrolled to."""

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from entrant_steps import open_contest, poll, sign_in
from entrants import steady
from harness import wait_until
from steps import play_frames

SHUFFLES = "enqueue shuffles --deck 50x4 --games 60 --seed 3 --batch b --wait"

# Answers are held back until release() is called, which gives them time to have their effect.
HOLD_ANSWERS = """
    const real = fetch, [part] = arguments, gate = new Promise(open => window.openGate = open);
    window.held = 0;
    window.fetch = async (url, options) => {
        const response = await real(url, options), text = await response.text();
        if (url.includes(part))
            held++, await gate;
        return {status: response.status, text: async () => text};
    }"""

NOTE_ROUTES = r"""
    const real = fetch;
    window.routes = [];
    window.fetch = (url, options) => (routes.push(url.match(/\/(\w+)/)[1]), real(url, options))"""


def release(page):
    page.browser.execute_async_script("openGate(); setTimeout(arguments[0], 300)")


def play_fast(page):
    page.click("2 a second")
    page.click("8 a second")
    page.press("p")
    page.wait_for("Pause")


def scrolled(page):
    return page.run("return Math.round(scrollY)")


def scroll(page, top):
    page.run("scrollTo(0, arguments[0])", top)
    wait_until(lambda: page.run("return history.state?.scrollY") == top)


@pytest.mark.parametrize("link, address, title", [
    ("Next game →", "#/game?batch=b&number=2", "Game 2"), ("← b", "#/batch?batch=b", "bdone")])
def test_a_replay_that_is_left_moves_no_more_and_leaves_the_address(site, page, link, address,
                                                                    title):
    served = site.serve()
    site.tourney(SHUFFLES)
    page.open(served, "game", batch="b", number=1)
    play_fast(page)
    # A move falls between the change of address and the event that tells of it.
    page.run("window.story = landmark('.story'); const speed = landmark('.speed');"
             "[...document.links].find(a => a.textContent === arguments[0]).click(); speed.click();"
             "addEventListener('hashchange', () => setTimeout(() => speed.click()))", link)
    page.wait_for(title, "h1")
    assert page.browser.execute_async_script(
        "const before = story.textContent;"
        "setTimeout(() => arguments[0]([location.hash, story.textContent === before]), 400)"
    ) == [address, True]


def test_a_late_answer_leads_nowhere_once_its_view_is_left(site, page):
    address = site.serve()
    site.tourney("enqueue deals - --batch b --wait", stdin="hand_a,hand_b,label\n1 2,2 3,x\n")
    page.open(address, "batch", batch="b")
    page.run(HOLD_ANSWERS, "label=")
    page.find("[name=number]").send_keys("x", Keys.ENTER)
    wait_until(lambda: page.run("return held"))
    page.click("Batches")
    page.wait_for("Batches", "h1")
    release(page)
    assert page.browser.current_url.endswith("#/")


def test_a_count_that_was_left_under_way_is_made_on_coming_back(site, page):
    address = site.serve()
    site.tourney("enqueue tournament --players rock,cycle --rounds 50 --batch b --wait")
    page.open(address, "batch", batch="b")
    page.run(HOLD_ANSWERS, "predictability")
    page.click("rock")
    page.wait_for("Reading the matches")
    page.click("← b")
    page.wait_for("Standings")
    release(page)
    page.click("rock")
    page.find("[aria-label=Predictability] .verdict")


def test_a_comparison_follows_a_finished_league_that_is_extended(site, page):
    address = site.serve()
    site.tourney("enqueue tournament --schedule league --players rock,paper,random --rounds 9"
                 " --repeat 2 --seed 1 --batch b --wait")
    page.open(address, "compare", batch="b", one="paper", other="rock")
    assert " in 2" in page.text("table")
    site.tourney("extend b --repeat 4")
    page.wait_for(" in 6", "table")


def test_every_view_notices_that_its_batch_has_gone(site, troubled_page):
    page, address = troubled_page, site.serve()
    for view, query, batch in [
            ("game", {"number": 1}, "shuffles --games 2"),
            ("games", {"min_moves": 1000, "max_moves": 1000, "winner": "A"}, "shuffles --games 9"),
            ("match", {"number": 1}, "tournament --players rock,paper")]:
        site.tourney(f"enqueue {batch} --batch b --wait")
        page.open(address, view, batch="b", **query)
        assert page.all("h1")
        site.tourney("delete b")
        page.wait_for("Nothing to show")


def test_a_replay_keeps_its_place_and_focus_while_what_is_around_it_changes(site, page):
    address = site.serve()
    site.tourney("enqueue shuffles --games 1 --seed 3 --batch b --wait")
    page.open(address, "game", batch="b", number=1)
    page.click("Forward")
    button, plot = page.focused, page.find(".cursor")
    site.tourney("extend b --games 2")
    page.wait_for("Next game", "main a")
    assert page.focused == button
    cursor = plot.get_attribute("x1")
    page.press(Keys.RIGHT)
    assert "Move 2 of" in page.text(".story") and plot.get_attribute("x1") != cursor


def test_a_transcript_plays_on_through_a_drawing(site, page):
    play_frames(site, range(500))
    page.open(site.serve(), "match", batch="cup", number=1)
    page.press("p")
    story = page.find(".story")
    poll(page)
    before = story.text
    wait_until(lambda: story.text != before)


def test_an_entrants_match_follows_the_database_too(site, troubled_page):
    page, ana = troubled_page, open_contest(site).invite("ana")
    ana.submit(steady("paper"))
    ana.settle()
    sign_in(page, ana)
    page.run("location.hash = `#/match?number=${arguments[0]}`",
             ana.get("matches")["matches"][0]["number"])
    page.wait_for("against", "h1")
    site.tourney("delete class")
    page.wait_for("This link does not work")


def test_a_long_search_is_repeated_only_for_new_games_and_out_of_sight(site, page):
    address = site.serve()
    site.tourney("enqueue shuffles --deck 6x4 --games 250000 --seed 1 --batch b --wait")
    moves = site.one("SELECT moves FROM card_games WHERE ending = 'won'"
                     " ORDER BY moves DESC LIMIT 1 OFFSET 100")
    page.open(address, "games", batch="b", max_moves=moves)
    page.run("let now = 0; Date.now = () => now += 1000; window.said = [];"
             "new MutationObserver(() => said.push(landmark('main').textContent))"
             ".observe(landmark('main'), {subtree: true, characterData: true, childList: true});"
             "location.hash += `&min_moves=${arguments[0]}`", moves)
    wait_until(lambda: page.run("return said.some(text => text.includes('Looking'))"))
    wait_until(lambda: "Looking" not in page.text())
    page.run(f"said = []; {NOTE_ROUTES}")
    poll(page)
    assert "games" not in page.run("return routes")
    site.tourney("extend b --games 1 --wait")
    poll(page)
    assert "games" in page.run("return routes")
    assert not any("Looking" in text for text in page.run("return said"))


def test_a_replays_moves_are_fetched_again_only_for_another_batch_of_that_name(site, troubled_page):
    page, address = troubled_page, site.serve()
    site.tourney(SHUFFLES)
    page.open(address, "game", batch="b", number=1)
    page.run(NOTE_ROUTES)
    poll(page)
    assert "game" not in page.run("return routes")
    page.run("stay.cancel('drawing')")
    site.tourney("delete b")
    site.tourney("enqueue shuffles --game beggar --games 60 --seed 3 --batch b --wait")
    poll(page)
    page.wait_for("beggar", ".heading")


def test_a_slow_first_drawing_does_not_put_off_the_second(site, page):
    page.open(site.serve())
    page.run("let now = 0; performance.now = () => now += 5000; window.rests = [];"
             "const {after} = Stay.prototype;"
             "Stay.prototype.after = function (name, delay, action) {"
             "    if (name === 'drawing' && this.hash === '#/play') rests.push(delay);"
             "    after.call(this, name, delay, action) };"
             "location.hash = '#/play'")
    assert wait_until(lambda: page.run("return rests"))[0] == 1000
    assert wait_until(lambda: page.run("return rests")[1:])[0] == 45000


def test_back_and_a_reload_keep_the_scrolling_and_a_link_opens_at_the_top(site, page):
    address = site.serve()
    site.tourney(SHUFFLES)
    page.open(address, "batch", batch="b")
    scroll(page, 500)
    page.browser.refresh()
    page.find("h1")
    assert scrolled(page) == 500
    for come_back, top in [(page.browser.back, 500), (lambda: page.click("← b"), 0)]:
        page.run("landmark('td a').click()")
        page.wait_for("Move 0 of")
        assert scrolled(page) == 0
        come_back()
        page.wait_for("Outcomes")
        assert scrolled(page) == top


def test_a_filter_stays_where_it_is_even_if_the_page_gets_shorter(site, page):
    address = site.serve()
    site.tourney(SHUFFLES)
    page.open(address, "batch", batch="b")
    page.run("landmark('[aria-label=Games]').scrollIntoView()")
    top = scrolled(page)
    Select(page.find("[name=ending]")).select_by_visible_text("Move limit")
    page.wait_for("No stored game fits")
    assert scrolled(page) == top > 0
    wait_until(lambda: page.run("return history.state"))
    page.browser.refresh()
    page.wait_for("No stored game fits")
    assert scrolled(page) == top
