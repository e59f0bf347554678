"""Every link, and every Next and Previous, leads to a view that has something to show."""

import pytest

from entrant_steps import refereed_contest, sign_in
from entrants import steady
from harness import EXAMPLES, PATIENCE
from steps import enqueue_dilemma, write_report
from tuned import PLAY, open_league

# An address's shape is its view, its parameters' names, and what changes the kind of thing that it
# shows. The first of each shape is visited. Gives the shapes, and the addresses that are at fault.
FOLLOW_LINKS = r"""
    const done = arguments[0], shapes = new Map(), faults = [];
    const ODD = /NaN|undefined|\bnull\b|\[object|Nothing to show|Waiting for the/;
    function meet(hash, from) {
        const [path, search] = hash.split("?");
        const shape = [path, ...[...new URLSearchParams(search)].map(([name, value]) =>
            ["batch", "group"].includes(name) ? `${name}=${value}`
                : value.includes("@") ? `${name}@` : name).sort()].join(" ");
        if (!shapes.has(shape))
            shapes.set(shape, [hash, from]);
    }
    // A button's way is noted, and not taken.
    let here = "";
    navigation.addEventListener("navigate", event => {
        if (event.navigationType === "push") {
            event.preventDefault();
            meet(new URL(event.destination.url).hash, here);
        }
    });
    (async () => {
        meet(location.hash || "#/", "the start");
        for (const [hash, from] of shapes.values()) {
            history.replaceState(null, "", here = hash);
            await show();
            const main = landmark("main"), odd = main.innerHTML.match(ODD);
            if (odd || !main.querySelector("h1") || landmark("#trouble").textContent)
                faults.push(`${hash}, from ${from}: ${odd} in ${main.textContent.slice(0, 100)}`);
            for (const each of document.querySelectorAll("a[href]:not([hidden])"))
                meet(each.getAttribute("href"), hash);
            for (const each of main.querySelectorAll("button")) {
                if (["Next", "Previous"].includes(each.textContent))
                    each.click();
            }
        }
        return [[...shapes.keys()], faults];
    })().then(done, error => done([[], [`${error}`]]))"""


def follow_links(page, *expected):
    """Each of `expected` is the start of a shape that must have been reached."""
    page.browser.set_script_timeout(PATIENCE)
    shapes, faults = page.browser.execute_async_script(FOLLOW_LINKS)
    assert faults == []
    assert [each for each in expected if not any(shape.startswith(each) for shape in shapes)] == []


def test_the_links_of_card_batches_and_sweeps(site, page):
    address = site.serve()
    site.tourney("enqueue deals --batch deals --wait", EXAMPLES / "deals")
    for line in ["shuffles --deck 4x2 --games 90 --seed 1 --batch shuffles",
                 "all-deals --deck 3x2 --keep summary --batch all",
                 "shuffles --deck 2..3x2 --games 9 --seed 1 --batch sweep"]:
        site.tourney(f"enqueue {line} --wait")
    site.tourney("enqueue tournament --batch hands --wait --hands", EXAMPLES / "hands.csv")
    page.open(address)
    follow_links(page, "#/batch after batch=shuffles", "#/batch batch=shuffles before", "#/sweep",
                 "#/games batch=hands", "#/game batch=deals", "#/overlay batch=all other", "#/play")
    page.open(write_report(site))
    follow_links(page, "#/game batch=deals", "#/game batch=hands", "#/sweep", "#/overlay")


@pytest.mark.parametrize("saved", [False, True], ids=["served", "report"])
def test_the_links_of_tournaments(site, page, saved):
    enqueue_dilemma(site)
    address = site.serve()
    for schedule in ("round-robin", "knockout", "swiss"):
        site.tourney(f"enqueue tournament --schedule {schedule} --batch {schedule} --rounds 60"
                     " --players rock,paper,cycle,random,markov --repeat 6 --seed 1 --wait")
    page.open(write_report(site) if saved else address)
    follow_links(page, "#/match after batch=knockout", "#/matches batch=swiss", "#/match batch=cup",
                 "#/player batch=round-robin", *[] if saved else ["#/compare batch=cup"])


def test_the_links_of_a_league_with_versions_and_trials(site, page):
    contest = open_league(site).serve(f"{PLAY} --http 0")
    address = contest.daemon.wait_for_log(r"serving (http://\S+)/")[1]
    site.tourney("tune class me --args {5,15}")
    site.tourney("submit class --as me --trial --wait", site.write("trial.sh", steady("rock")))
    me = contest.invite("me")
    for source in (steady("paper"), "#!/bin/sh\nexit 1\n"):
        me.submit(source)
        me.settle()
    page.open(address)
    follow_links(page, "#/compare", "#/player batch=class player@", "#/matches", "#/match ")
    page.open(write_report(site))
    follow_links(page, "#/player", "#/match ")
    page.open(write_report(site, "class", "--player", "me"))
    follow_links(page, "#/match ")
    sign_in(page, me)
    follow_links(page, "#/results version", "#/matches", "#/match ", "#/standings", "#/rules")


def test_the_links_of_an_entrant_to_a_refereed_league(site, page):
    sign_in(page, refereed_contest(site))
    follow_links(page, "#/results", "#/matches", "#/match ")
