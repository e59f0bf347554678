"""What an entrant sees and does, on the real site."""

import contextlib
import io
import json
import zipfile

import pytest
from selenium.webdriver import Keys

from entrant_steps import (HAND_IN, choose, fits, hand_in, hand_in_steady, open_contest, poll,
                           poll_until, refereed_contest, sign_in)
from entrants import steady
from harness import wait_until
from steps import wait_for_picture

pytestmark = pytest.mark.usefixtures("sandbox")

MARKUP = "</pre><img src=x onerror=alert(1)><i>&amp;"
BROKEN = "#!/bin/sh\necho banana\nread -r _\n"


@pytest.fixture
def ana(site):
    return open_contest(site).invite("ana")


def fact(page, name):
    return page.run("return [...document.querySelectorAll('dt')].find(each => each.textContent"
                    " === arguments[0])?.nextSibling.textContent", name)


def drop(page, *names):
    """Whether the browser was kept from opening the files itself."""
    return page.run("""const dataTransfer = new DataTransfer(), [text, ...names] = arguments;
        names.forEach(name => dataTransfer.items.add(new File([text], name)));
        return !document.body.dispatchEvent(
            new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}))""",
                    steady("rock"), *names)


def tab_to(page, selector):
    for _ in range(60):
        if page.run("return document.activeElement.matches(arguments[0])", selector):
            return
        page.press(Keys.TAB)
    pytest.fail(f"Tab does not reach {selector}")


@contextlib.contextmanager
def time_zone(page, name):
    page.browser.execute_cdp_cmd("Emulation.setTimezoneOverride", {"timezoneId": name})
    try:
        yield
    finally:
        page.browser.execute_cdp_cmd("Emulation.setTimezoneOverride", {"timezoneId": ""})


def test_home_tells_of_forfeits_and_of_when_the_quota_returns(site, page, ana):
    site.tourney("set class --quota 1")
    site.tourney("submit class paper")
    # The opponent in an entry check opens with rock.
    ana.submit('#!/bin/sh\necho R; read -r it; [ $it = rock ] || { echo "no $it" >&2; exit 1; }\n'
               + steady("rock"))
    ana.settle()
    sign_in(page, ana)
    page.wait_for("Your bot has forfeited")
    assert fact(page, "Hand-ins left").startswith("0 until ")
    page.click("See why")
    page.wait_for("no paper", "[aria-label='Your stderr']")
    page.click("Rules")
    wait_until(lambda: fact(page, "Throws") == "rock, paper, scissors, spock, lizard")


def test_a_bot_is_handed_in_broken_mended_and_gone_back_to(site, page, ana):
    sign_in(page, ana)
    hand_in_steady(site, page, "paper", 1)
    hand_in(page, site.write("bot.sh", BROKEN))
    page.wait_for("Version 2 failed its entry check. Version 1 stays in play.", HAND_IN)
    assert "\n".join(page.texts(".outcome :is(.cause, pre)")) == (
        ana.get("me")["versions"][0]["error"])
    page.browser.refresh()
    page.wait_for("banana", ".outcome")

    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as files:
        files.writestr("main.sh", steady("scissors"))
        files.writestr("notes.txt", "")
    for words in ("Version 3 passed", "You have handed in these files before"):
        hand_in(page, site.write("my bot+é.zip", archive.getvalue()))
        page.wait_for(words, HAND_IN)
    assert page.column("Your versions", 2) == ["current", "broken", "superseded"]
    assert fact(page, "Hand-ins left").startswith("47 of 50")
    page.click("Go back")
    wait_until(lambda: fact(page, "In play") == "Version 1")
    assert page.focused.text == "You went back to version 1."
    assert ana.states() == ["current", "broken", "superseded"]


def test_results_lead_to_matches_and_replays(site, page):
    contest = open_contest(site, "--players rock --rounds 60 --repeat 55")
    ana = contest.invite("ana")
    for throw in ("scissors", "paper"):
        ana.submit(steady(throw, f"I like {throw}"))
        ana.settle()
    sign_in(page, ana)
    page.click("1 of 2")
    assert page.find("tr[aria-current] mark").text == "ana"
    page.click("Results")
    page.wait_for("I like paper", "[aria-label='Your stderr']")
    assert page.column("Opponents", 3) == ["55–0–0"]
    page.find("[name=version]").send_keys("1")
    page.wait_for("I like scissors")
    page.click("0–0–55")
    wait_until(lambda: page.column("Matches", 3) == ["lost"] * 50)
    for button, count in (("Next", 5), ("Previous", 50)):
        page.click(button)
        wait_until(lambda: len(page.column("Matches", 1)) == count)
    page.click(page.column("Matches", 1)[0])
    page.wait_for("rock wins", ".heading")
    assert "I like scissors" in page.text()
    page.click("Next")
    page.wait_for("51 to 60 of 60")
    page.click("All your matches against rock")
    wait_until(lambda: page.text("h1") == "ana@1againstrock")


def test_a_referees_game_is_replayed_from_ones_own_side(site, page):
    sign_in(page, refereed_contest(site))
    assert not page.all("[name=protocol]")
    page.click("Results")
    page.find("[aria-label='Closest matches'] a").click()
    wait_for_picture(page, 101)
    page.press(Keys.RIGHT)
    wait_until(lambda: page.browser.current_url.endswith("frame=2"))
    page.browser.refresh()
    wait_for_picture(page, 102)
    assert "ana-says" in page.text() and "ana thinks" in page.text()
    assert "bo-says" not in page.text() and "bo thinks" not in page.text()


def test_what_cannot_be_taken_is_refused_in_words(site, troubled_page, ana):
    page = troubled_page
    sign_in(page, ana)
    page.click("Hand in")
    page.wait_for("Choose a file first")
    for content, words in [(b"#" * (ana.get("me")["most_bytes"] + 1), "too large"), (b"", "empty")]:
        choose(page, site.write("bot.sh", content))
        page.wait_for(f"bot.sh is {words}", "[role=alert]")
    assert drop(page, "one.sh", "two.sh")
    page.wait_for("in a zip archive first")
    choose(page, site.write("gone.sh", steady("rock")))
    page.wait_for("not handed in yet")
    (site.folder / "gone.sh").unlink()
    page.click("Hand in")
    page.wait_for("Choose it again")
    assert not page.run("return performance.getEntriesByType('resource')"
                        ".some(each => each.name.includes('submit'))")

    hand_in(page, site.write("essay.pdf", "%PDF"))
    page.wait_for(ana.submit("%PDF", 422, "essay.pdf")["error"][1:], "[role=alert]")
    site.tourney("set class --quota 0")
    hand_in(page, site.write("bot.sh", steady("rock")))
    page.wait_for(ana.submit(steady("rock"), 429)["error"][1:], "[role=alert]")
    assert ana.contest.versions() == []


def test_a_file_that_is_dropped_on_any_view_is_chosen(page, ana):
    sign_in(page, ana)
    page.click("Rules")
    page.wait_for("Matches and limits")
    assert drop(page, "dropped.sh")
    page.wait_for("dropped.sh", ".drop")
    page.click("Hand in")
    page.wait_for("Version 1 passed")


def test_the_deadline_is_in_the_readers_zone_and_by_the_servers_clock(site, page, ana):
    for throw in ("rock", "paper"):
        ana.submit(steady(throw))
        ana.settle()
    site.tourney("set class --closes '2099-03-01 17:00+00:00'")
    with time_zone(page, "Asia/Kolkata"):
        sign_in(page, ana)
        assert fact(page, "Deadline") == "Sun, Mar 1, 2099, 22:30 GMT+5:30"
    page.run("Date.now = () => 1e13")
    site.sql("UPDATE batches SET closes = datetime('now', '+3 days', '+330 minutes')")
    poll_until(page, lambda: fact(page, "Time left") == "3 days 5 h")
    assert page.all("[name=file]") and page.all("td button")
    site.tourney("set class --closes now")
    poll_until(page, lambda: fact(page, "Time left") == "Closed")
    assert not page.all("[name=file], td button, .curl")


def test_the_curl_line_is_hidden_until_asked_for_and_works(site, page, ana):
    sign_in(page, ana)
    hand_in_steady(site, page, "paper", 1)
    assert ana.key not in page.find("body").text
    page.find(".curl summary").click()
    page.click("Copy")
    page.wait_for("Copied")
    site.write("bot.py", "while True:\n    print('rock', flush=True)\n    input()\n")
    said = site.run("/bin/sh", "-c", page.find(".curl pre").text, env={"no_proxy": "*"}).stdout
    assert json.loads(said)["version"] == 2
    poll_until(page, lambda: fact(page, "In play") == "Version 2")
    assert "Version 1" not in page.text(HAND_IN)


def test_a_refresh_keeps_the_file_the_focus_and_what_is_open(site, page, ana):
    for body in (steady("rock"), BROKEN, steady("paper")):
        ana.submit(body)
        ana.settle()
    sign_in(page, ana)
    choose(page, site.write("chosen.sh", steady("spock")))
    for summary in page.all("summary"):
        summary.click()
    page.find("td button").send_keys(Keys.SHIFT)
    for body in (BROKEN + "#", steady("scissors")):
        ana.submit(body)
        ana.settle()
        poll(page)
    wait_until(lambda: len(page.all("td button")) == 2)
    assert page.focused.get_attribute("aria-label") == "Go back to version 1"
    assert page.texts("details[open] summary")[1:] == ["Why ana@2 is broken"]
    assert page.all(".curl[open]") and "chosen.sh" in page.text(".drop")


def test_a_hand_in_outlasts_a_restart(site, troubled_page, ana):
    page, contest = troubled_page, ana.contest
    sign_in(page, ana)
    contest.daemon.kill()
    hand_in(page, site.write("bot.sh", steady("rock")))
    page.wait_for("Hand it in again", HAND_IN)
    page.wait_for("cannot be reached", "#trouble")
    site.daemon(f"--run-submissions --entrants {contest.port}")
    wait_until(lambda: page.text("#trouble") == "")
    page.click("Hand in")
    page.wait_for("Version 1 passed")


def test_the_table_is_asked_for_only_when_it_may_have_changed(page, ana):
    ana.settle()
    sign_in(page, ana)
    page.run("""window.asked = 0; const real = fetch, start = performance.now();
        window.fetch = (url, options) => (asked += url.includes("standings"), real(url, options));
        performance.now = () => start""")
    page.click("Table")
    page.wait_for("You join the table")
    for _ in range(3):
        poll(page)
    assert page.run("return asked") == 1
    ana.submit(steady("paper"))
    ana.settle()
    poll_until(page, lambda: page.all("tr[aria-current]"))


def test_names_rules_and_stderr_stay_text(site, page):
    contest = open_contest(site)
    ana = contest.invite("ana")
    rules = f"One\n\n  {MARKUP}\nThree\n"
    site.tourney("set class --rules", site.write("rules.md", rules))
    site.tourney("submit class --as '<i>&amp;'", site.write("bo.sh", steady("rock")))
    ana.submit(steady("paper", MARKUP))
    ana.settle()
    sign_in(page, ana)
    hand_in(page, site.write("<img src=x>.sh", f"#!/bin/sh\necho '{MARKUP}' >&2; exit 1\n"))
    for label, words in [("Home", MARKUP), ("Table", "Standings"), ("<i>&amp;", "Numbers"),
                         ("Results", "Your stderr"), ("Rules", "Three")]:
        page.click(label)
        page.wait_for(words)
        assert not page.all("main i, main img")
    assert page.run("return landmark('.rules').innerText") == rules


def test_everything_is_done_by_keyboard(site, page, ana):
    ana.submit(steady("rock"))
    ana.settle()
    sign_in(page, ana)
    tab_to(page, "[name=file]")
    page.focused.send_keys(str(site.write("bot.sh", steady("paper"))))  # in place of the dialog
    page.wait_for("not handed in yet")
    tab_to(page, "button.primary")
    page.press(Keys.ENTER)
    page.wait_for("Version 2 passed")
    assert page.focused.text == "Hand in"
    for selector, words in [(".curl summary", "Copy"), ("td button", "You went back"),
                            ("td a[href$='version=1']", "Closest matches"),
                            ("a[href^='#/match?']", "Lead in rounds"),
                            ("#sign-out", "signed out")]:
        tab_to(page, selector)
        page.press(Keys.ENTER)
        page.wait_for(words)


def test_every_view_fits_a_phone(site, page):
    ana = open_contest(site).invite("ana" * 20)
    site.tourney("set class --closes '2099-03-01 17:00' --rules", site.write("rules", "r" * 300))
    for body in (steady("rock"), steady("paper", "e" * 300), BROKEN):
        ana.submit(body)
        ana.settle()
    with page.phone(320):
        sign_in(page, ana)
        page.find(".curl summary").click()
        choose(page, site.write("b" * 100 + ".sh", "#"))
        for label, words in [("Home", "not handed in yet"), ("Rules", "rrr"), ("Table", "Points"),
                             ("Results", "eee"), ("All matches", "Numbers")]:
            page.click(label)
            page.wait_for(words)
            assert fits(page), label
        page.find("tbody a").click()
        page.wait_for("Score")
        assert fits(page)
