"""A short pass over every view in Firefox, which `make test-firefox` installs and runs."""

import os
import re

import pytest
from selenium import webdriver
from selenium.webdriver import Keys
from selenium.webdriver.firefox.service import Service

from entrant_steps import TALKER, fits, hand_in, refereed_contest, sign_in
from harness import BUILD, wait_until
from hostile_frames import assert_frames_do_nothing
from page import Page
from steps import enqueue_examples, restart, start_match, wait_for_picture, write_report

PROGRAMS = BUILD / "firefox" / "bin"

# Firefox is to reach nothing but the daemon, which it knows by number.
PREFERENCES = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.manage-offline-status": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """Firefox will not run as root in a home that is another user's."""
    return tmp_path_factory.mktemp("firefox")


@pytest.fixture(scope="module")
def firefox(home):
    if not (PROGRAMS / "geckodriver").exists():
        pytest.skip("`make test-firefox` installs Firefox")
    options = webdriver.FirefoxOptions()
    options.binary_location = str(PROGRAMS / "FirefoxApp" / "firefox")
    options.add_argument("-headless")
    for name, value in PREFERENCES.items():
        options.set_preference(name, value)
    service = Service(str(PROGRAMS / "geckodriver"), log_path=str(home / "log"), env={
        "PATH": os.environ["PATH"], "HOME": str(home),
        "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"})  # or services.settings.server is ignored
    with webdriver.Firefox(service=service, options=options) as driver:
        yield driver


@pytest.fixture
def page(firefox, home, site):
    """Fails a test in which one of the page's scripts throws."""
    log = home / "log"
    earlier, opened = log.stat().st_size, Page(firefox)
    firefox.set_window_size(1200, 900)
    yield opened
    opened.forget_match()
    firefox.get("about:blank")
    assert re.findall(rb"JavaScript error: (?:http|file):.*", log.read_bytes()[earlier:]) == []


def test_every_view_is_drawn_and_fits_a_narrow_window(site, page, sandbox):
    address = site.serve("--run-submissions")
    enqueue_examples(site)
    site.tourney("enqueue shuffles --deck 3..5x2..3 --games 200 --seed 1 --batch decks --wait")
    site.tourney("enqueue tournament --schedule knockout --rounds 60 --seed 1 --batch cup --wait")
    site.tourney("enqueue tournament --schedule league --players rock,copy --batch class")
    for throw in ("rock", "paper"):
        site.tourney("submit class", site.bot("ana", f"echo {throw}; while read -r _; do"
                                                     f" echo {throw}; done"))
        site.tourney("wait class")
    page.browser.set_window_size(500, 900)  # it goes no narrower
    for view, query, part in [
        (None, {}, "progress"),
        ("play", {}, "form"),
        ("batch", {"batch": "examples"}, ".plot svg"),
        ("game", {"batch": "examples", "number": 1}, ".card"),
        ("games", {"batch": "examples", "winner": "A"}, "tbody"),
        ("sweep", {"group": "decks"}, ".plot svg"),
        ("overlay", {"batch": "decks/4x2", "other": "decks/4x3"}, ".plot svg"),
        ("batch", {"batch": "cup"}, ".crosstable"),
        ("match", {"batch": "cup", "number": 1}, ".plot svg"),
        ("matches", {"batch": "cup", "player": "rock"}, "tbody"),
        ("batch", {"batch": "class"}, "[aria-label=Standings] tbody"),
        ("player", {"batch": "class", "player": "ana"}, "[aria-label=Versions] tbody"),
        ("compare", {"batch": "class", "one": "ana@2", "other": "ana@1"}, "tbody"),
    ]:
        page.open(address, view, **query)
        assert page.all("h1") and page.find(part).rect["height"] > 0, (view, page.text())
        assert fits(page), view


def test_a_report_replays_a_game_by_keys(site, page):
    site.daemon()
    site.tourney("enqueue shuffles --deck 4x2 --games 1 --seed 1 --wait --batch", "a  b")
    page.open(write_report(site))
    assert page.run("return document.querySelector('h1 bdi').innerText") == "a  b"
    page.click("1")
    page.wait_for("Move 0 of")
    page.press(Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.LEFT)
    page.wait_for("Move 2 of")


def test_a_long_replay_reaches_its_end_and_keeps_the_move_in_the_address(site, page):
    address = site.serve()
    site.tourney("enqueue shuffles --deck 500x4 --games 5 --seed 3 --batch b --wait")
    page.open(address, "game", batch="b", number=5)
    page.press(Keys.END, Keys.LEFT)
    page.wait_for("Move 302,214 of 302,215")
    wait_until(lambda: page.browser.current_url.endswith("move=302214"))


@pytest.mark.parametrize("is_report", [False, True], ids=["served", "report"])
def test_a_referees_frames_are_drawn_and_do_nothing_else(site, page, sandbox, is_report):
    assert_frames_do_nothing(site, page, is_report)


def test_a_search_is_typed_while_the_page_refreshes(site, page):
    address = site.serve("--workers 1")
    site.tourney("enqueue shuffles --games 1 --batch hull --wait")
    site.tourney("enqueue shuffles --games 1e12 --keep summary --batch huge")
    page.open(address)
    page.find("[name=search]").send_keys("hu")
    for _ in range(2):
        before = page.text(".progress")
        wait_until(lambda: page.text(".progress") != before)
    page.press("ll")
    wait_until(lambda: page.texts("h3 a") == ["hull"])
    assert page.focused.get_property("value") == "hull"


def test_a_match_is_played_through_a_reload(site, page):
    page.open(site.serve(), "play")
    start_match(page, "rps", "rock", 2)
    page.find("[value=paper]").click()
    page.wait_for("Round 2 of 2")
    page.browser.refresh()
    page.wait_for("Round 2 of 2")
    page.press("2")
    page.click("Stored as match 1")
    page.wait_for("human wins", ".heading")


def test_a_stopped_daemon_is_noticed_and_waited_for(site, page):
    address = site.serve()
    page.open(address)
    site.processes[0].stop()
    page.wait_for("does not answer", "#trouble")
    restart(site, address)
    wait_until(lambda: page.text("#trouble") == "")


def test_an_entrant_hands_in_and_reads_every_view(site, page, sandbox):
    ana = refereed_contest(site)
    page.browser.set_window_size(500, 900)
    sign_in(page, ana)
    assert ana.key not in page.browser.current_url
    hand_in(page, site.write("bot.sh", TALKER.format("anew")))
    page.wait_for("Version 2 passed")
    ana.settle()
    page.browser.refresh()
    for label, words in [("Go back", "You went back"), ("Rules", "Largest file"),
                         ("Table", "Standings"), ("bo", "Numbers"), ("Results", "ana thinks")]:
        page.click(label)
        page.wait_for(words)
        assert fits(page), label
    page.find("[aria-label='Closest matches'] a").click()
    wait_for_picture(page, 101)
    page.click("Sign out")
    page.wait_for("You have signed out")
