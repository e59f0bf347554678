"""What an entrant does on the entrants' page, in either browser."""

from entrants import Contest, steady
from harness import wait_until
from steps import write_referee

HAND_IN = "[aria-label='Hand in']"
TALKER = "#!/bin/sh\necho {0} thinks >&2; while read -r _; do echo {0}-says; done\n"


def open_contest(site, *league):
    return Contest(site, *league).serve("--run-submissions")


def refereed_contest(site):
    """Between ana and bo, who have both handed in. Gives ana."""
    referee = write_referee(site, """for n in 1 2; do ask 0 "to-a$n"; ask 1 "to-b$n"
        echo '###Frame'; echo "<svg width='10$n' height='50'><circle r='40'/></svg>"; done
        echo '###Score 2.5 -1'; echo '###End 0 1'""")
    contest = open_contest(site, f"--referee {referee}")
    ana, bo = contest.invite("ana"), contest.invite("bo")
    ana.submit(TALKER.format("ana"))
    bo.submit(TALKER.format("bo"))
    ana.settle()
    return ana


def link_of(entrant):
    return f"{entrant.contest.url}/#key={entrant.key}"


def sign_in(page, entrant):
    page.open(link_of(entrant))
    page.find(HAND_IN)


def choose(page, path):
    page.find("[name=file]").send_keys(str(path))


def hand_in(page, path):
    choose(page, path)
    page.wait_for("not handed in yet", HAND_IN)
    page.click("Hand in")


def hand_in_steady(site, page, throw, version):
    hand_in(page, site.write("bot.sh", steady(throw)))
    page.wait_for(f"Version {version} passed its entry check", HAND_IN)


def poll(page):
    """Does now what the page does every few seconds."""
    page.browser.execute_async_script("show().then(arguments[0])")


def poll_until(page, condition):
    wait_until(lambda: poll(page) or condition())


def fits(page):
    return page.run("return document.body.scrollWidth <= document.body.clientWidth")
