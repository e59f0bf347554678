"""The replay of a refereed match, on the served page and in reports."""

import pytest
from selenium.webdriver import Keys

from harness import wait_until
from hostile_frames import assert_frames_do_nothing
from steps import enqueue_dilemma, play_frames, play_refereed, wait_for_picture, write_report

pytestmark = pytest.mark.usefixtures("sandbox")
in_both = pytest.mark.parametrize("is_report", [False, True], ids=["served", "report"])

THREE_FRAMES = """
for n in 1 2 3; do ask 0 "a$n"; ask 1 "b$n"; echo "###Frame"; echo "board $n"; done
echo "###Error 1 well tried"; echo "###Score 2.5 -1"; echo "###Stat depth 1234.5"
echo "###Stat debt -20000000000000000"; echo "all done" >&2; echo "###End 0 1"
"""


def open_match(site, page, is_report=False, **query):
    page.open(write_report(site) if is_report else site.serve(), "match",
              batch="cup", number=1, **query)


def lines(page, seat):
    return page.texts(f"[aria-label='Lines of {seat}'] :is(dt, dd)")


@in_both
def test_each_frame_comes_with_the_lines_that_led_to_it(site, page, is_report):
    play_refereed(site, THREE_FRAMES)
    open_match(site, page, is_report)
    assert page.texts(".result .big") == ["2.5", "−1"]
    assert page.texts(".result dd") == ["−2.000e+16", "1,234.5"]
    assert "all done" in page.text("[aria-label=Referee]")
    assert "bo thinks" in page.text("[aria-label='Bot B']")
    page.press(Keys.RIGHT)
    wait_until(lambda: page.browser.current_url.endswith("frame=2"))
    page.browser.refresh()
    page.wait_for("Frame 2 of 3")
    assert page.text(".screen pre") == "board 2"
    assert lines(page, "A") == ["Was sent", "a2", "Answered", "ana"]
    page.find(".controls .primary").click()
    page.wait_for("After frame 3")
    assert page.text(".screen pre") == "board 3" and lines(page, "B") == ["Remark", "well tried"]
    page.find("[name=number]").send_keys("1", Keys.ENTER)
    page.wait_for("board 1", ".screen")


def test_a_players_report_replays_only_that_players_lines(site, page):
    play_refereed(site, THREE_FRAMES)
    page.open(write_report(site, "cup", "--player", "bo"))
    assert page.column("Worst matches", 4) == ["−1 : 2.5"]
    page.click("1")
    page.wait_for("Frame 1 of 3")
    assert lines(page, "B") == ["Was sent", "b1", "Answered", "bo"]
    assert page.texts(".seat h3") == ["B: bo"]


def test_a_game_with_no_frames_steps_by_turns(site, page):
    play_refereed(site, "ask 0 one; ask 1 two; ask 0 three; echo '###Illegal 0 too bold'")
    open_match(site, page, frame=99)
    assert page.text(".story").strip() == "Turn 3 of 3." and not page.all(".screen")
    assert lines(page, "A") == ["Was sent", "three", "Answered", "ana"]
    assert page.text("[aria-label='Bot A'] .error") == "Forfeit: broke the rules: too bold"


@in_both
def test_a_long_transcript_is_served_whole_and_a_report_says_where_it_stops(site, page, is_report):
    play_refereed(site, "seq 25000 | sed 's/^/###Frame\\n/'; echo '###End 01'")
    open_match(site, page, is_report)
    page.press(Keys.END)
    assert page.text(".screen pre") == ("20000" if is_report else "25000")
    assert ("first 20,000 of this transcript's 25,000" in page.text()) == is_report


def test_every_line_before_one_frame_can_be_reached(site, page):
    play_refereed(site, "for n in $(seq 300); do ask 0 $n; done; echo '###Frame'; echo '###End 01'")
    open_match(site, page)
    assert lines(page, "A")[-3] == "250"
    page.click("Show more")
    assert lines(page, "A")[-3] == "300"


@pytest.mark.parametrize("size, words", [(0, "No transcript"), (30, "transcript was cut")])
def test_a_transcript_that_was_not_kept_whole_says_so(site, page, size, words):
    play_refereed(site, THREE_FRAMES, f"--keep-transcript {size}")
    open_match(site, page)
    page.wait_for(words)


def test_a_void_match_says_what_the_referee_did(site, page):
    play_refereed(site, "ask 0 go; echo oops >&2; exit 3")
    open_match(site, page)
    assert "Void" in page.text(".heading") and "counts for nothing" in page.text(".result")
    assert page.text("[aria-label=Referee] .error").startswith("Void: ")
    assert page.text("[aria-label=Referee] pre") == "oops\n"


def test_a_replay_that_is_left_while_it_plays_leaves_the_address_alone(site, page):
    play_frames(site, range(500))
    open_match(site, page)
    page.click("2 a second")
    page.press("p")
    page.wait_for("Pause")
    # The next view is slow to come, so the replay stays on the page meanwhile.
    assert page.browser.execute_async_script("""
        const story = () => document.querySelector(".story").textContent;
        window.fetch = () => new Promise(() => {});
        addEventListener("hashchange", () => {
            const before = story();
            setTimeout(() => arguments[0]([location.hash, story() === before]), 600);
        });
        location.hash = "#/batch?batch=cup";""") == ["#/batch?batch=cup", True]


def test_an_svg_is_drawn_however_it_begins_and_a_broken_one_is_text(site, page):
    starts = ["\n  <svg", "<?xml version='1.0' encoding='UTF-16'?>\n<!-- a > b --><svg",
              "<svg xmlns='http://www.w3.org/2000/svg'"]
    broken = "<svg width='9' height='9'><g></svg>"
    play_frames(site, [f"{start} width='{100 + i}' height='50'><text>é #1 100%</text></svg>"
                       for i, start in enumerate(starts)] + [broken, broken, "<- text"])
    open_match(site, page)
    for i in range(len(starts)):
        wait_for_picture(page, 100 + i)
        page.press(Keys.RIGHT)
    for _ in range(2):
        page.wait_for(f"its text.{broken}", ".screen")
        assert not page.all(".screen img")
        page.press(Keys.RIGHT)
    assert page.find(".screen").text == "<- text"


@pytest.mark.parametrize("last, shown", [("<svg><g/></svg>", ["IMG"]), ("words", ["PRE"]),
                                         ("<svg><g></svg>", ["P", "PRE"])])
def test_the_last_frame_is_shown_whatever_its_images_say_and_in_any_order(
        site, page, last, shown):
    """A busy Firefox says that a malformed image has loaded."""
    page.open(site.serve(), "nowhere")
    for order in ([0, 1, 2], [2, 1, 0], [0, 2, 1]):
        assert page.run("""
            const [last, order] = arguments, images = [], screen = frameScreen();
            Object.defineProperty(HTMLImageElement.prototype, "src", {set() { images.push(this) }});
            ["<svg></svg>", "<svg>", last].forEach(screen.put);
            order.forEach(i => images[i]?.dispatchEvent(new Event(i === 1 ? "error" : "load")));
            return [...screen.element.querySelectorAll(":not([hidden])")].map(e => e.tagName)""",
                        last, order) == shown
    page.console()  # Chromium styles its own account of a parser's error, against the policy


@in_both
def test_a_frame_runs_nothing_and_fetches_nothing(site, page, is_report):
    assert_frames_do_nothing(site, page, is_report)


@in_both
def test_markup_from_a_referee_stays_text(site, page, is_report):
    markup = "<img/src=x></script><i>"
    play_refereed(site, f"""ask 0 '{markup}'; echo '###Error 0 {markup}'; echo '{markup}' >&2
        echo '###Stat {markup} 1'; echo '###Illegal 0 {markup}'""", name="<i>game")
    open_match(site, page, is_report)
    assert page.text().count(markup) == 5 and not page.all("main i, main img")
    page.click("← cup")
    page.wait_for("<i>game · refereed", ".heading")


def test_a_phone_shows_the_controls_and_the_frame_together(site, page):
    enqueue_dilemma(site)
    with page.phone(320):
        open_match(site, page)
        assert page.run("return document.body.scrollWidth") <= 320
        frame = page.find(".screen").rect
        assert frame["y"] + frame["height"] < 664
