"""The tables of a refereed batch: scores in place of rounds, void matches and history."""

import pytest
from selenium.webdriver.support.select import Select

from harness import wait_until
from steps import enqueue_dilemma, play_refereed, write_referee, write_report

pytestmark = pytest.mark.usefixtures("sandbox")

THREE = ("ana", "bo", "cy")
SCORED = "echo '###Score 1.25 0'; echo '###End 0 1'"
VOID_WITH_CY = "ask 0 go; a=$move; ask 1 go; case $a$move in *cy*) exit 3;; esac"


def stray_words(page):
    """Follows every link, and gives the words that have no place in a refereed batch."""
    return page.browser.execute_async_script(r"""
        const seen = new Set([location.hash]), strays = [];
        const odd = /NaN|null|undefined|Infinity|\bround(?!.robin)|throw|to show|Waiting for/gi;
        (async () => {
            for (const hash of seen) {
                history.replaceState(null, "", hash || "#/");
                await show();
                const words = document.querySelector("main").innerHTML.match(odd) ?? [];
                strays.push(...words.map(word => `${word} at ${hash}`));
                document.querySelectorAll("main a").forEach(a => seen.add(a.hash));
            }
            return strays;
        })().then(arguments[0]);""")


@pytest.mark.parametrize("script, options", [
    (SCORED, "--rank-by score --schedule knockout"),
    (f"{VOID_WITH_CY}; {SCORED}", "--rank-by score"),
    (f"{VOID_WITH_CY}; echo '###End 01'", "--schedule swiss"),
    ("echo '###Illegal 0 no'", ""),
    ("exit 3", "--schedule knockout"),
], ids=["scores", "some void", "no scores", "forfeits", "all void"])
def test_no_view_has_a_missing_figure_or_talks_of_rounds(site, page, script, options):
    play_refereed(site, script, options, THREE, name="rps")
    for address in (site.serve(), write_report(site)):
        page.open(address)
        assert stray_words(page) == []
    page.open(write_report(site, "cup", "--player", "ana"))
    assert stray_words(page) == []


def test_a_batch_that_ranks_by_score_shows_scores_first_even_on_a_phone(site, page):
    enqueue_dilemma(site, "--rank-by score")
    address, standings = site.serve(), site.json("standings cup")
    with page.phone(320):
        page.open(address, "batch", batch="cup")
        assert page.run("return document.body.scrollWidth") <= 320
        assert [each.text for each in page.all("[aria-label=Standings] td:nth-child(3)")] == [
            f"{row['mean_score']:.2f}" for row in standings]
    assert page.column("Matches", 4) == [f"{match['score_a']:g} : {match['score_b']:g}"
                                         for match in site.json("matches cup")]
    cell = "[title^='hawk.sh against grudge.py']"
    assert page.text(cell) == "9"
    Select(page.find("[name=cells]")).select_by_visible_text("Share of points")
    page.wait_for("100", cell)
    page.open(address, "compare", batch="cup", one="hawk.sh", other="grudge.py")
    assert page.texts("h2") == ["Verdict", "Mean score", "Points a match", "Score margin"]


def test_void_matches_are_counted_apart_and_can_be_listed(site, page):
    play_refereed(site, f"{VOID_WITH_CY}; {SCORED}", players=THREE)
    page.open(site.serve(), "batch", batch="cup")
    assert "6 matches, 4 void" in page.text(".progress")
    assert "4 matches are void" in page.text("[aria-label=Standings]")
    assert "Void" in page.texts("[aria-label=Standings] th")
    assert page.texts(".heat").count("void") == 4
    page.find("[name=forfeits]").click()
    wait_until(lambda: page.texts("[aria-label=Matches] td span.extra") == ["Void"] * 4)


def test_a_leagues_matches_under_an_earlier_referee_say_that_they_are_history(site, page):
    address = site.serve("--run-submissions")
    site.tourney("enqueue tournament --batch cup --schedule league --repeat 2 --referee",
                 write_referee(site, SCORED))
    for player in THREE:
        site.tourney("submit cup", site.bot(player, "cat"))
    site.tourney("wait cup")
    first = site.one("SELECT min(number) FROM matches")
    site.tourney("set cup --referee", write_referee(site, "echo '###End 1 0'"))
    site.tourney("wait cup")
    page.open(address, "match", batch="cup", number=first)
    assert "had an earlier referee" in page.text(".result")
    page.click("← cup")
    page.wait_for("had an earlier referee", "[aria-label=Standings]")
    assert stray_words(page) == []
