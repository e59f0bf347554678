"""What every view shares: refreshing, names, addresses and the width of a phone."""

import re

import pytest
from selenium.webdriver import Keys

from harness import wait_until
from steps import enqueue_examples, write_report

MARKUP = "</script><img src=x onerror=alert(1)> a&b=c #100% +\"é'?"


def test_progress_moves_without_taking_the_focus_or_typed_text(site, page):
    def wait_for_progress():
        before = page.text(".progress span:first-child")
        wait_until(lambda: page.text(".progress span:first-child") != before)

    page.open(site.serve("--workers 1"))
    assert "No batches yet" in page.text()
    site.tourney("enqueue shuffles --games 1e12 --keep summary --batch huge")
    page.wait_for(" left", ".progress")
    page.find("h3 a").send_keys(Keys.SHIFT)
    site.tourney("enqueue shuffles --games 1e12 --keep summary --batch newer --priority -1")
    page.wait_for("newer")
    assert page.focused.text == "huge"
    wait_for_progress()

    page.press(Keys.ENTER)
    page.find("[name=number]").send_keys("12")
    wait_for_progress()
    page.press("3", Keys.ENTER)
    page.wait_for("Game 123", "h1")


@pytest.mark.parametrize("saved", [False, True], ids=["served", "report"])
def test_names_stay_text_and_work_in_links(site, page, saved):
    address = site.serve()
    site.write("hands.csv", "player,hand\n<i>x</i>,1 2 3\n__proto__,3 1 2\n<u>&amp;,2 2 1\n")
    site.tourney("enqueue tournament --hands hands.csv --game joc --wait --batch", MARKUP)
    site.tourney("enqueue shuffles --games 1 --wait")
    page.open(write_report(site) if saved else address)
    page.click(MARKUP)
    page.wait_for("Standings")
    assert sorted(page.texts("[aria-label=Standings] td:nth-child(2) a")) == [
        "<i>x</i>", "<u>&amp;", "__proto__"]
    assert page.browser.title == f"{MARKUP} · Tourney"
    assert page.all("img, i, u") == []

    page.find("[aria-label=Matches] a").click()
    page.wait_for("<i>x</i> v __proto__", ".heading")
    assert page.all(".card") and page.all("img, i, u") == []
    page.click(f"← {MARKUP}")
    page.wait_for("Standings")


@pytest.mark.parametrize("saved", [False, True], ids=["served", "report"])
def test_names_that_differ_only_in_spaces_look_different(site, page, saved):
    address, names = site.serve(), ["a b", "a  b", " a b", "a b ", "a b  "]
    for name in names:
        site.tourney("enqueue shuffles --games 1 --deck 2x2 --wait --batch", name)
    page.open(write_report(site) if saved else address)
    marks = dict(page.run("return [...document.querySelectorAll('main a')].map(a => [a.textContent,"
                          " [...a.querySelectorAll('.space')].filter(s => s.offsetWidth).length])"))
    assert [marks[name] for name in names] == [0, 2, 1, 1, 2]

    page.open(write_report(site) if saved else address, "batch", batch="a  b")
    assert page.browser.title == "a␣␣b · Tourney"
    page.run("stay.end();"
             "fill(landmark('main'), [h('p.words', 'x  y wins'), h('select', h('option', 'x '))])")
    assert page.run("return landmark('p.words').innerText") == "x  y wins"
    assert page.run("const option = landmark('main > select').options[0];"
                    "return [option.value, option.label]") == ["x ", "x␣"]


def test_the_spaces_of_players_and_labels_are_marked_too(site, page):
    address = site.serve()
    site.write("hands.csv", "player,hand\na b,1 2 3\na  b,3 1 2\n")
    site.tourney("enqueue tournament --hands hands.csv --game joc --wait --batch b")
    page.open(address, "batch", batch="b")
    assert page.texts("[aria-label=Standings] .player:has(.space)") == ["a  b"]
    page.open(address, "games", batch="b")
    assert sorted(page.texts("td:has(.space)")) == ["a  b v a b", "a b v a  b"]


def test_a_field_in_use_is_kept_when_what_is_around_it_changes(site, page):
    def draw(notes, text):
        page.run("const [notes, value] = arguments;"
                 "patch(landmark('main'), [Array.from({length: notes}, () => note('n')),"
                 " h('form', h('input', {name: 'q', value}), h('select', {name: 's'},"
                 " ['', 'b', 'c'].map(each => h('option', {selected: each === value}, each))))])",
                 notes, text)

    page.open(site.serve(), "nowhere")
    page.run("stay.end()")
    draw(1, "")
    box = page.find("[name=q]")
    box.send_keys("bc")
    for notes, answered in [(3, ""), (0, "b"), (2, "bc")]:
        draw(notes, answered)
        assert (page.focused, box.get_property("value")) == (box, "bc")
        assert len(page.all("main > .note")) == notes
    draw(2, "c")  # as after Back
    assert [each.get_property("value") for each in page.all("input, select")] == ["c", "c"]

    page.find("[name=s]").click()
    draw(0, "c")
    assert page.all("select:open")


def test_a_view_notes_its_address_with_no_step_in_the_history_and_no_drawing(site, page):
    page.open(site.serve(), "nowhere")
    steps, panel = page.run("return history.length"), page.find(".panel")
    page.run("for (let move = 1; move <= 500; move++) "
             "stay.noteAddress('nowhere', {move, blank: ''})")
    wait_until(lambda: page.browser.current_url.endswith("#/nowhere?move=500"))
    assert (page.run("return history.length"), page.find(".panel")) == (steps, panel)


def test_a_report_answers_only_the_very_question_that_it_holds(site, page):
    site.tourney("enqueue shuffles --games 1")
    site.tourney("report --out report.html")
    path, number = site.folder / "report.html", 2**53 + 1
    path.write_text(re.sub(r'(id="answers"[^>]*>\[)', rf'\1{{"route":"/api/game","batch":"b",'
                           rf'"number":{number},"label":null,"answer":0}},', path.read_text()))
    page.open(path.as_uri())
    for query, is_held in [({"number": str(number), "batch": "b"}, True),
                           ({"batch": "b", "number": str(number - 1)}, False),
                           ({"batch": "b", "number": str(number), "label": "x"}, False)]:
        assert page.run("return canAsk('game', arguments[0])", query) == is_held


@pytest.mark.parametrize("saved", [False, True], ids=["served", "report"])
def test_the_headers_links_keep_to_one_line_on_a_narrow_phone(site, page, saved):
    address = site.serve()
    with page.phone(320):
        page.open(write_report(site) if saved else address)
        links = [each.rect for each in page.all("nav a:not([hidden])")]
        assert len({each["y"] for each in links}) == 1
        assert all(each["height"] < 50 and each["x"] + each["width"] <= 320 for each in links)


def test_no_view_is_wider_than_a_phone(site, page):
    address, name = site.serve(), "n" * 200
    site.tourney("enqueue tournament --schedule knockout --rounds 60 --wait --batch", name)
    enqueue_examples(site)
    with page.phone(320):
        for view, query in [(None, {}), ("play", {}), ("batch", {"batch": name}),
                            ("batch", {"batch": "examples"}),
                            ("match", {"batch": name, "number": 1}),
                            ("game", {"batch": "examples", "number": 1})]:
            page.open(address, view, **query)
            assert page.all("h1")
            assert page.browser.execute_script("return document.body.scrollWidth") <= 320, view
