"""A league on the page, and the report that one player gets."""

import contextlib
import json
import re

import pytest

SEED = 7340598123467
LEAGUE = f"enqueue tournament --schedule league --batch class --seed {SEED} --rounds 20"
MARKUP = "</script><img src=x onerror=alert(1)><!--"


def bot(says, throw="rock"):
    return (f"#!/bin/sh\n# code-of-{throw}\necho '{says}' >&2\necho {throw}\n"
            f"while read -r _; do echo {throw}; done\n")


def submit(site, player, script, *options):
    site.write(f"handins/{player}", script, executable=True)
    site.tourney("submit class", f"handins/{player}", *options)
    site.drain("--run-submissions")


def write_report(site, player, batch="class"):
    site.tourney("report --out report.html --player", player, batch)
    return site.folder / "report.html"


def answers(report):
    held = re.search(r'type="application/json">(.*?)</script>', report.read_text()).group(1)
    return [each["answer"] for each in json.loads(held)]


def quitter(says):
    """Throws rock, until it has seen paper 19 times; then it prints what is no throw."""
    return (f"#!/bin/sh\necho '{says}' >&2\necho rock\nn=0\nwhile read -r seen; do\n"
            f"case $seen in *paper*) n=$((n + 1));; esac\n"
            f"[ $n = 19 ] && echo '{says[:20]}' || echo rock\ndone\n")


@pytest.fixture
def league(site):
    """ana@3 and bob both forfeit against paper, in the last round."""
    site.tourney(f"{LEAGUE} --repeat 2 --players paper,scissors,cycle")
    submit(site, "bob", quitter("rival-stderr"), "--args", "rival-args")
    submit(site, "eve", "#!/bin/sh\necho rival-error >&2\nexit 1\n")
    submit(site, "ana", bot("own-first", "scissors"))
    submit(site, "ana", f"#!/bin/sh\necho 'own-error {MARKUP}' >&2\nexit 1\n")
    submit(site, "ana", quitter(f"own-stderr {MARKUP}"), "--args", f"own-args {MARKUP}")
    submit(site, "bob", bot("rival-trial", "spock"), "--trial")
    return site


def test_a_report_holds_nothing_of_a_rivals_and_no_seed(league):
    league.tourney("report class --out all.html")
    assert str(SEED) in (league.folder / "all.html").read_text()
    stored = league.shell(".dump").stdout
    assert all(f"rival-{what}" in stored for what in ("stderr", "args", "error", "trial"))

    text = write_report(league, "ana").read_text()
    assert all(f"own-{what}" in text for what in ("stderr", "args", "error"))
    for player in ("ana", "ana@1", "paper", "cycle"):
        text = write_report(league, player).read_text()
        assert [each for each in ("rival-", "code-of-", str(SEED)) if each in text] == [], player
    assert "own-" not in text


def test_a_forfeit_by_both_gives_each_only_their_own_cause(site):
    for name in ("ana", "bob"):
        site.bot(name, f"echo stderr-of-{name} >&2; echo throw-of-{name}; cat >/dev/null")
    site.tourney("enqueue tournament --batch cup --players ana,bob --repeat 2")
    site.drain("--bots bots")
    assert all("of-ana" in each and "of-bob" in each
               for each, in site.sql("SELECT detail FROM matches"))
    for own, other in (("ana", "bob"), ("bob", "ana")):
        report = write_report(site, own, "cup")
        shown, *replays = answers(report)
        assert [log["stderr"] for each in replays for log in each["logs"]] == [
            f"stderr-of-{own}\n"] * 2
        assert [f"throw-of-{own}" in each["cause"] for each in shown["forfeits"]] == [True, True]
        assert [each["stderr"] for each in shown["logs"]] == [f"stderr-of-{own}\n"] * 2
        assert f"of-{other}" not in report.read_text()


def test_a_players_page_shows_their_results_and_their_text_as_text(league, page):
    page.open(write_report(league, "ana").as_uri())
    assert (page.text("h1"), page.text("mark")) == ("ana@3", "ana")
    assert page.texts("[aria-label=Standings] :is(.player, mark)") == [
        row["player"] for row in league.json("standings class")]
    assert page.column("Versions", 2) == ["current", "broken", "superseded"]
    assert page.column("Versions", 8)[0] == f"own-args {MARKUP}"
    assert page.column("Versions", 4)[:2] == ["–".join(map(str, league.sql(
        "SELECT wins, draws, losses FROM standings WHERE player = 'ana'")[0])), "–"]
    assert f"own-error {MARKUP}" in page.text("[aria-label=Versions] pre")
    assert sorted(zip(page.column("Opponents", 1), page.column("Opponents", 3))) == league.sql(
        "SELECT opponent || '@1', wins || '–' || draws || '–' || losses FROM head_to_head"
        " WHERE player = 'ana' ORDER BY 1")
    assert page.column("Forfeits", 2) == ["paper", "paper"]
    assert page.column("Forfeits", 3) == ["20", "20"]
    assert all("own-stderr </script>" in each for each in page.column("Forfeits", 4))
    assert set(page.texts("[aria-label='Your stderr'] pre")) == {f"own-stderr {MARKUP}\n"}
    assert page.all("img") == []

    page.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
        "width": 360, "height": 700, "deviceScaleFactor": 1, "mobile": False})
    width = page.browser.execute_script("return document.body.scrollWidth")
    page.browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
    assert width <= 360

    page.find("[aria-label='Closest matches'] a").click()
    page.wait_for("1 to 20 of 20")
    assert page.texts("pre") == [f"own-stderr {MARKUP}\n"] and page.all("img") == []
    page.click("← class")
    page.wait_for("Opponents")

    page.open(write_report(league, "eve").as_uri())
    assert "No version of this player is in the standings" in page.text()
    page.open(write_report(league, "bob@2").as_uri())
    assert "has no place. The standings count bob@1." in page.text()
    assert page.texts("[aria-label=Place] dd")[0] == "trial"


def test_the_closest_and_the_worst_matches_are_replayed(site):
    site.tourney("enqueue tournament --batch cup --seed 1 --rounds 200 --repeat 8"
                 " --players rock,random,markov,copy")
    site.drain()
    leads = site.sql("SELECT iif(player_a = 'random', 1, -1) * (wins_a - wins_b), number"
                     " FROM matches WHERE 'random' IN (player_a, player_b)")
    shown, *replays = answers(write_report(site, "random", "cup"))
    closest = [number for _, number in sorted((abs(lead), n) for lead, n in leads)[:5]]
    worst = [number for lead, number in sorted(leads)[:5] if lead < 0]
    assert [each["number"] for each in shown["closest"]] == closest
    assert [each["number"] for each in shown["worst"]] == worst != []
    assert sorted(each["number"] for each in replays) == sorted({*closest, *worst})
    assert {len(each["codes"]) for each in replays} == {200}


def test_a_card_player_with_a_hostile_name_gets_replays(site, page):
    site.write("hands.csv", "player,hand\n<i>x</i>,1 2 3\n__proto__,3 1 2\n<u>&amp;,2 2 1\n")
    site.tourney("enqueue tournament --hands hands.csv --game joc --batch", MARKUP)
    site.drain()
    page.open(write_report(site, "<i>x</i>", MARKUP).as_uri())
    assert sorted(page.column("Opponents", 1)) == ["<u>&amp;", "__proto__"]
    assert page.text("h1") == "<i>x</i>" and page.all("img, i, u") == []
    page.find("[aria-label='Closest matches'] a").click()
    page.find(".card")


def test_a_report_stays_small_in_a_large_and_talkative_league(site):
    site.tourney(f"{LEAGUE} --players rock")
    with contextlib.closing(site.connect()) as db:
        db.executescript("""
            BEGIN;
            WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 5999)
            INSERT INTO _version (batch, entrant, player, number, state, submitted_at, error,
                                  is_trial, has_passed)
            SELECT 1, i + 2, 'p' || (i / 20), i % 20 + 1, iif(i % 20 = 19, 'current', 'broken'),
                   '2026-01-01T00:00', iif(i < 19, hex(zeroblob(50000)), NULL), 0, 0 FROM n;
            INSERT INTO _entrant (batch, id, name, seeding, is_ranked)
            SELECT 1, entrant, player, player, state = 'current' FROM _version WHERE entrant > 1;
            INSERT INTO _match SELECT 1, id, 1, 21, id, 0, 0, 0, 1, 1, NULL, 1, NULL
            FROM _entrant WHERE is_ranked AND id > 21;
            INSERT INTO _score (batch, player, opponent, wins, draws, losses, lead, first_match,
                                last_match, forfeits)
            SELECT 1, 21, player_b, 0, 0, 1, 0, number, number, 1 FROM _match;
            INSERT INTO _bot_log
            SELECT 1, number, 0, 1, 'exited', 'start' || hex(zeroblob(10000)) || 'end' FROM _match;
            UPDATE _batch SET last_number = 6001;
            COMMIT;""")
    report = write_report(site, "p0")
    shown = answers(report)[0]
    assert [len(shown[key]) for key in ("standings", "versions", "opponents", "forfeits", "logs")
            ] == [301, 20, 299, 50, 20]
    assert re.fullmatch(r"start0+\n\[\.\.\.\]\n0+end", shown["logs"][0]["stderr"])
    assert report.stat().st_size < 650_000


def test_a_report_for_nobody_is_refused(site):
    site.tourney(f"{LEAGUE} --players rock")
    site.tourney("enqueue shuffles --games 1 --batch cards")
    assert "needs a BATCH" in site.refusal("report --player rock --out r.html")
    assert "no player 'zed'" in site.refusal("report class --player zed --out r.html")
    assert "latest version is 1" in site.refusal("report class --player rock@2 --out r.html")
    assert "not a tournament" in site.refusal("report cards --player rock --out r.html")
    assert not (site.folder / "r.html").exists()


@pytest.mark.parametrize("saved", [False, True], ids=["served", "report"])
def test_the_page_follows_a_league_from_empty_to_done(site, page, saved):
    def show():
        daemon = None if saved else site.serve()
        site.tourney("report class --out all.html")
        page.open(daemon or (site.folder / "all.html").as_uri(), "batch", batch="class")
        seen = page.text(), dict(zip(page.texts("[aria-label=Standings] th"), (
            page.column("Standings", i) for i in range(1, 12))))
        seen[1]["Player"] = page.texts("[aria-label=Standings] .player")
        page.browser.get("about:blank")
        if daemon:
            site.processes[-1].stop()
        return seen

    site.tourney(f"{LEAGUE} --repeat 2")
    site.drain()
    assert "tourney submit adds one" in show()[0]
    submit(site, "ana", bot(""))
    text, table = show()
    assert "No results yet" in text and table["Player"] == ["ana"]
    submit(site, "bob", bot("", "scissors"))
    submit(site, "bob", bot("", "paper"))
    submit(site, "cat", bot("", "scissors"), "--trial")
    text, table = show()
    assert (table["Player"], table["Version"]) == (["bob", "ana"], ["2", "1"])
    assert "bob@1" in text and "To come" not in table

    submit(site, "dan", bot("", "lizard"))
    site.tourney("withdraw class dan")
    site.tourney("promote class cat@1")
    submit(site, "ana", bot("", "spock"))
    site.tourney("promote class dan@1")  # nothing here plays its matches against ana@2
    text, table = show()
    assert table["To come"] == [str(row["to_come"]) for row in site.json("standings class")]
    assert set(table["To come"]) == {"0", "2"} and "by share of points" in text
    assert table["Share"] == sorted(table["Share"], key=lambda each: -float(each[:-1]))


def test_a_league_shows_its_submissions_and_compares_two_versions(league, page):
    page.open(league.serve("--run-submissions"), "batch", batch="class")
    recent = "[aria-label='Recent submissions']"
    assert list(zip(page.texts(f"{recent} .player"), page.texts(f"{recent} .badge")))[:6] == [
        ("bob@2", "trial"), ("ana@3", "current"), ("ana@2", "broken"), ("ana@1", "superseded"),
        ("eve@1", "broken"), ("bob@1", "current")]
    assert "\n".join(page.texts(f"{recent} :is(.cause, pre)")) == "\n".join(
        error for error, in league.sql(
            "SELECT error FROM submissions WHERE state = 'broken' ORDER BY player"))
    page.click("with @3")
    page.wait_for("Verdict")
    assert page.texts(".verdict") == league.tourney(
        "compare class ana@1 ana@3").stdout.splitlines()[-2:]

    page.click("ana@3")
    page.wait_for("Rating over time")
    assert len(page.all(".rating.first")) == 2
    league.tourney("submit class", league.write("ana", bot("", "lizard"), executable=True))
    page.wait_for("ana@4", "[aria-label=Versions]")


def test_a_leagues_matches_are_paged_across_gaps(site, page):
    site.tourney(f"{LEAGUE} --repeat 50 --players rock,paper")
    site.drain()
    submit(site, "eve", "#!/bin/sh\nexit 1\n")  # an entry check takes a number
    submit(site, "ana", bot(""))
    address = site.serve()
    numbers = [f"{number:,}" for number, in site.sql("SELECT number FROM matches")]
    assert len(numbers) == 150 and numbers[-1] != "150"
    page.open(address, "batch", batch="class")
    field, last = page.find("[name=number]"), site.one("SELECT last_number FROM _batch")
    field.send_keys(f"{last + 1}\n")
    assert field.get_property("validationMessage") == f"Type a number from 1 to {last}."
    for button, start in (("Next", 50), ("Next", 100), ("Previous", 50), ("Previous", 0)):
        page.click(button)
        page.wait_for(f"Numbers {numbers[start]} to {numbers[start + 49]}")
        assert page.column("Matches", 1) == numbers[start:start + 50]
        assert page.texts("[aria-disabled=true]") == {0: ["Previous"], 50: [], 100: ["Next"]}[start]


def test_a_version_that_waits_for_the_machine_is_not_called_broken(sandbox, site, page):
    site.tourney(f"{LEAGUE} --players rock")
    site.tourney("submit class", site.write("ana", bot("hello"), executable=True))
    site.drain("--run-submissions", env={"TMPDIR": str(site.folder / "absent")}, status=1)
    page.open(write_report(site, "ana").as_uri())
    page.wait_for("Why ana@1 is waitingthe organiser's machine cannot run it yet", "details")


def test_a_league_shows_its_deadline_who_is_missing_and_twins(sandbox, site, page):
    site.tourney(f"{LEAGUE} --players rock")
    roster = site.write("roster.csv", "player,name,id\nana,Ana,01\nbo,Bo,02\ncy,<i>Cy,03\n")
    site.tourney("invite class --url http://127.0.0.1", roster)
    site.tourney("set class --closes '2099-03-15 17:00' --quota 7")
    address = site.serve("--run-submissions")
    for name in ("ana", "bo"):
        site.tourney("submit class --wait", site.write(name, bot("hello"), executable=True))
    page.open(address, "batch", batch="class")
    assert "Mar 15, 2099" in page.text(".settings") and "24 hours7" in page.text(".settings")
    assert page.texts("[aria-label=Roster] > .scroll td") == ["cy", "<i>Cy", "03", "missing"]
    assert "2 of 3 entrants" in page.text("[aria-label=Roster]")
    assert page.texts("[aria-label=Twins] td") == ["bo@1", "ana@1", "files"]
