"""Finding a player's matches, on the served page and in a report."""

import pytest
from selenium.webdriver.support.select import Select

from harness import EXAMPLES, wait_until
from steps import write_report

CUP = "enqueue tournament --batch cup --seed 1 --rounds 3 --wait"
LONG = [f"script:{'R' * 30}{end}" for end in ("P", "S", "PS")]


def choose(page, name, value):
    Select(page.find(f"[name={name}]")).select_by_value(value)


def numbers(site, options=""):
    return [f"{match['number']:,}" for match in site.json(f"matches cup {options}")]


def wait_for_matches(page, expected):
    wait_until(lambda: page.column("Matches", 1) == expected)


def test_a_name_leads_to_the_players_results_and_matches(site, page):
    address = site.serve()
    site.tourney(f"{CUP} --repeat 20 --players rock,paper,random,copy,markov")
    page.open(address, "batch", batch="cup")
    assert page.column("Standings", 5) == [f"{row['round_margin']:+.2f}".replace("-", "−")
                                           for row in site.json("standings cup")]
    page.click("markov")
    page.wait_for("80 matches in all")
    assert sorted(zip(page.column("Opponents", 1), page.column("Opponents", 3))) == site.sql(
        "SELECT opponent, wins || '–' || draws || '–' || losses FROM head_to_head"
        " WHERE player = 'markov' ORDER BY 1")
    page.click("Next")
    wait_for_matches(page, numbers(site, "--player markov")[50:])
    choose(page, "opponent", "paper")
    wait_for_matches(page, numbers(site, "--player markov --opponent paper"))
    page.browser.refresh()
    wait_for_matches(page, numbers(site, "--player markov --opponent paper"))
    assert page.find("[name=opponent]").get_attribute("value") == "paper"
    page.browser.back()
    wait_for_matches(page, numbers(site, "--player markov")[50:])


def test_predictability_is_the_commands_and_is_counted_again_only_when_asked(site, page):
    def wait_for_the_commands_answer():
        page.wait_for(site.tourney("show cup --player copy").stdout.splitlines()[-1], ".verdict")
        assert page.column("Predictability", 1) == ["random@1", "rock@1", "All"]
        assert [*zip(page.column("Predictability", 2), page.column("Predictability", 3))] == [
            (row["predictor"], f"{row['per_100_rounds']:+.2f}")
            for row in site.json("show cup --player copy")]

    address = site.serve()
    site.tourney("enqueue tournament --batch cup --schedule league --seed 1 --rounds 200 --repeat 2"
                 " --players rock,random,copy --wait")
    page.open(address, "player", batch="cup", player="copy")
    wait_for_the_commands_answer()
    site.tourney("extend cup --repeat 1")
    site.tourney("wait cup")
    page.wait_for("6 matches in all")
    assert "Over 4 matches" in page.text(".verdict") and "The matches have changed" in page.text()
    page.click("Count again")
    wait_for_the_commands_answer()
    assert "The matches have changed" not in page.text()


@pytest.mark.parametrize("title, options", [
    ("Match", ["--repeat", 2, "--players", "rock,paper,random,copy"]),
    ("Game", ["--hands", EXAMPLES / "hands.csv"])], ids=["throws", "cards"])
def test_a_pairing_opens_all_its_matches_with_previous_and_next(site, page, title, options):
    address = site.serve()
    site.tourney("enqueue tournament --batch cup --schedule knockout --wait", *options)
    first, second = numbers(site, f"--stage {site.one('SELECT max(stage) FROM pairings')}")
    page.open(address, "batch", batch="cup")
    assert page.column("Standings", 3)[:2] == ["Champion", "Final"]
    page.all(".stages a.points")[-1].click()
    wait_for_matches(page, [first, second])
    page.click(first)
    page.wait_for(f"{title} {first}", ".heading")
    assert "← Previous match" not in page.texts("a")
    page.click("Next match →")
    page.wait_for(f"{title} {second}", ".heading")
    assert "← Previous match" in page.texts("a") and "Next match →" not in page.texts("a")


def test_a_report_chooses_its_matches_and_every_link_leads_somewhere(site, page):
    site.bot("rude", "echo banana")
    site.daemon("--bots bots")
    site.tourney(f"{CUP} --schedule knockout --repeat 20 --players"
                 " rock,paper,random,copy,markov,scissors,cycle,rude")
    page.open(write_report(site, "cup"))
    held = set(page.column("Matches", 1))
    assert len(held) == 50 and "holds 50 of the tournament's 140" in page.text()
    assert len(held & {*numbers(site, "--stage 3")}) >= 16
    assert len(held & {*numbers(site, "--forfeits")}) >= 16
    assert len(page.all(".stages a.points")) == 7

    strays = page.browser.execute_async_script("""
        const seen = new Set([location.hash]), strays = [];
        (async () => {
            for (const hash of seen) {
                history.replaceState(null, "", hash || "#/");
                await show();
                if (document.querySelector(".empty h2")?.textContent === "Nothing to show")
                    strays.push(hash);
                document.querySelectorAll("main a").forEach(a => seen.add(a.hash));
            }
            return [strays, seen.size > 50 + 8 + 7];
        })().then(arguments[0]);""")
    assert strays == [[], True]


def test_a_phone_shows_forfeits_and_whole_names_and_keeps_the_headings(site, page):
    site.bot("rude", "echo banana")
    address = site.serve("--bots bots")
    others = [f"script:{'P' * length}S" for length in range(1, 20)]
    site.tourney(f"{CUP} --repeat 1 --players", ",".join(["rude", *LONG, *others]))
    page.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
        "width": 320, "height": 500, "deviceScaleFactor": 1, "mobile": False})
    try:
        page.open(address, "batch", batch="cup")
        assert "22 forfeits" in page.find("[aria-label=Standings]").text
        width, cut, drift = page.browser.execute_script("""
            const frame = document.querySelector(".framed");
            const place = (selector, edge) =>
                frame.querySelector(selector).getBoundingClientRect()[edge];
            const places = () => [place("thead th", "top"), place("tbody th", "left")];
            const before = places();
            frame.scrollTo(200, 200);
            return [document.body.scrollWidth,
                [...document.querySelectorAll(".player")].filter(
                    each => each.scrollWidth > each.clientWidth + 1).length,
                [frame.scrollTop, frame.scrollLeft,
                    ...places().map((at, i) => at - before[i])]];""")
    finally:
        page.browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
    assert width <= 320 and cut == 0
    assert drift == pytest.approx([200, 200, 0, 0], abs=3)


@pytest.mark.parametrize("width", [390, 1100])
def test_a_long_name_leaves_room_for_results_in_a_players_report(site, page, tmp_path, width):
    site.serve()
    site.tourney(f"{CUP} --players", ",".join(["rock", "paper", *LONG]))
    report = tmp_path / "rock.html"
    site.tourney("report cup --player rock --out", str(report))
    with page.phone(width):
        page.open(report.as_uri())
        frame = page.find("[aria-label='Closest matches'] .scroll")
        assert "R" * 30 in frame.text
        assert frame.get_property("scrollWidth") == frame.get_property("clientWidth")
