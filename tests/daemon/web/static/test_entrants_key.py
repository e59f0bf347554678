"""How the entrants' page takes, keeps and gives up a key."""

import contextlib

import pytest

from entrant_steps import HAND_IN, choose, link_of, poll, sign_in
from entrants import Contest
from harness import wait_until


@pytest.fixture
def contest(site):
    return Contest(site).serve()


@contextlib.contextmanager
def another_tab(page, address):
    first = page.browser.current_window_handle
    page.browser.switch_to.new_window("tab")
    try:
        page.open(address)
        yield
    finally:
        page.browser.close()
        page.browser.switch_to.window(first)


def test_the_key_is_in_no_address_and_outlasts_a_reload(page, contest):
    ana = contest.invite("ana")
    sign_in(page, ana)
    page.click("Rules")
    page.wait_for("Matches and limits")
    asked = page.run("return performance.getEntriesByType('resource').map(each => each.name)")
    steps = page.browser.execute_cdp_cmd("Page.getNavigationHistory", {})["entries"]
    assert ana.key not in str([asked, [step["url"] for step in steps], page.browser.get_cookies()])
    page.browser.refresh()
    page.wait_for("Matches and limits")


def test_a_second_link_leaves_nothing_of_the_first(site, page, contest):
    sign_in(page, contest.invite("ana"))
    choose(page, site.write("anas.sh", "#"))
    page.find(".curl summary").click()
    page.browser.get(link_of(contest.invite("bo")) + ").")  # as a mail program may leave it
    page.wait_for("bo", "h1")
    assert page.browser.current_url == f"{contest.url}/#/"
    assert "ana" not in page.text() and not page.all("details[open]")
    page.browser.refresh()
    page.wait_for("bo", "h1")


def test_a_missing_cut_or_replaced_key_says_what_to_do(troubled_page, contest):
    page, ana = troubled_page, contest.invite("ana")
    page.open(contest.url)
    assert "Open your link" in page.text()
    sign_in(page, ana)
    page.browser.get(link_of(ana)[:-5])
    page.wait_for("This link is not whole")
    assert "key" not in page.browser.current_url
    sign_in(page, ana)
    renewed = contest.invite("ana", "--renew")
    poll(page)
    page.wait_for("Open the latest link")
    assert not page.find("#sections").is_displayed()
    page.browser.get(link_of(renewed))
    page.find(HAND_IN)


def test_a_device_remembers_only_when_asked_and_signing_out_ends_every_tab(page, contest):
    sign_in(page, contest.invite("ana"))
    with another_tab(page, contest.url):
        assert "Open your link" in page.text()
    page.find("[name=remember]").click()
    with another_tab(page, contest.url):
        assert page.text("h1") == "ana"
        page.click("Sign out")
    page.wait_for("You have signed out")
    wait_until(lambda: page.run("return sessionStorage.length + localStorage.length") == 0)
    page.browser.refresh()
    page.wait_for("Open your link")


def test_the_page_works_where_storage_is_blocked(page, contest):
    with page.storage_blocked():
        sign_in(page, contest.invite("ana"))
        assert "After a reload, open your link again" in page.text()
        page.click("Sign out")
        page.wait_for("You have signed out")


def test_the_script_has_none_of_the_organisers_routes(contest):
    script = contest.invite("ana").send("GET", "/app.js").text
    assert "entrant/" in script and "api/" not in script and "overviewView" not in script
