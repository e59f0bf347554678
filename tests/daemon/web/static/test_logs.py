"""What programs wrote to stderr, wherever it is shown."""

from entrant_steps import open_contest, sign_in
from entrants import steady

NOISY = "#!/bin/sh\nseq 300 >&2; echo Traceback >&2\n"


def assert_logs_are_at_their_ends(page):
    """Each is many times as long as its box, and has its last word in sight."""
    page.wait_for("Traceback", ".log")
    assert set(page.run("""
        return [...document.querySelectorAll(".log")].map(log => {
            log.closest("details")?.setAttribute("open", "");
            const word = new Range(), at = log.textContent.lastIndexOf("Traceback");
            word.setStart(log.firstChild, at);
            word.setEnd(log.firstChild, at + 1);
            const box = log.getBoundingClientRect(), {top, bottom} = word.getBoundingClientRect();
            return log.scrollHeight > 5 * box.height && top > box.top && bottom < box.bottom;
        })""")) == {True}


def test_a_long_stderr_opens_at_its_end_and_a_cause_stays_in_sight(site, page):
    ana = open_contest(site).invite("ana")
    ana.submit(steady("paper").replace("#!/bin/sh\n", NOISY))
    ana.settle()
    ana.submit(f"{NOISY}exit 1\n")
    ana.settle()
    number = ana.get("matches", version=1)["matches"][0]["number"]
    sign_in(page, ana)
    assert_logs_are_at_their_ends(page)
    assert page.text(".cause") == ana.get("me")["versions"][0]["error"].splitlines()[0]
    for view, query in [("results", {"version": 1}), ("results", {"version": 2}),
                        ("match", {"number": number})]:
        page.open(f"{ana.contest.url}/", view, **query)
        assert_logs_are_at_their_ends(page)
