"""`report --player '*'`, and what a report shows where scripts do not run."""

import json
import os
import re
import unicodedata
from html.parser import HTMLParser

import pytest
from entrants import CLOCKS, steady

EVERYONE = "report class --player '*' --out"

# It passes its entry check, and forfeits against one who only ever throws scissors.
SORE_WINNER = """#!/bin/sh
n=0
while [ $n -lt 25 ] && echo R && read -r throw; do
    case $throw in S | scissors) n=$((n + 1)) ;; *) n=0 ;; esac
done
echo '<u>cy'
"""


class Plain(HTMLParser):
    """The plain part of a report: its text, its tags, and its tables' rows by heading."""

    def __init__(self, path):
        super().__init__()
        page = path.read_text()
        self.text, self.tags, self.tables, self.words = "", set(), {}, ""
        self.feed(page[page.index('<div id="plain">'):page.index("</main>")])
        self.answers = json.loads(re.search('application/json">(.*?)</script>', page)[1])

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.words = ""
        if tag == "table":
            self.heads = []
        elif tag == "tr":
            self.cells = []

    def handle_data(self, data):
        self.text += data
        self.words += data

    def handle_endtag(self, tag):
        if tag == "h2":
            self.rows = self.tables[self.words] = []
        elif tag in ("th", "td"):
            (self.heads if tag == "th" else self.cells).append(self.words)
        elif tag == "tr" and self.cells:
            self.rows.append(dict(zip(self.heads, self.cells, strict=True)))

    def columns(self, heading, *heads):
        return [tuple(row[head] for head in heads) for row in self.tables[heading]]


def columns(rows, *names):
    return [tuple(str(row[name]) for name in names) for row in rows]


def open_league(site):
    site.tourney("enqueue tournament --schedule league --batch class --players rock,paper"
                 f" --rounds 30 --repeat 2 --seed 987654321 {CLOCKS}")


def hand_in(site, player, script=steady("R")):
    site.write("bot.sh", script, executable=True)
    site.tourney("submit class bot.sh", f"--as={player}")


def write_all(site, folder="out"):
    return {row["player"]: site.folder / row["file"] for row in site.json(EVERYONE, folder)}


@pytest.fixture
def league(site):
    """ana's latest version is broken, as is bo's only one; cy forfeits, and di has withdrawn."""
    open_league(site)
    hand_in(site, "ana", steady("S", "ana-stderr"))
    hand_in(site, "bo", "#!/bin/sh\necho '<i>bo-error&amp;\033' >&2\nexit 3\n")
    hand_in(site, "cy", SORE_WINNER)
    hand_in(site, "di", steady("P"))
    site.drain("--run-submissions")
    hand_in(site, "ana", "#!/bin/sh\necho ana-error >&2\n")
    site.tourney("withdraw class di")
    site.drain("--run-submissions")
    return site


def test_all_who_handed_in_get_the_report_that_they_would_get_alone(league):
    league.write("roster.csv", "player\nana\nabsent\n")
    league.tourney("invite class roster.csv --url https://contest.example.org")
    files = write_all(league, "new/folder")
    assert list(files) == ["ana", "bo", "cy", "di"]
    assert sorted((league.folder / "new/folder").iterdir()) == list(files.values())
    for player, path in files.items():
        league.tourney(f"report class --player {player} --out alone.html")
        assert Plain(path).answers == Plain(league.folder / "alone.html").answers
        page = Plain(path).answers[0]["answer"]
        own = [row for row in page["standings"] if row["player"] == player]
        assert [page["player"], page["players"], page["standing"]] == [player, 4, *(own or [None])]


def test_file_names_are_safe_and_distinct_and_a_newcomer_changes_none(site):
    open_league(site)
    expected = {"ana": "ana", "ANA": "ANA-2", "ana-2": "ana-2-2", "..\\up": "up", "-rf": "rf",
                ".Zoë O'Neil": "Zoë_O_Neil", "ZOË O:NEIL": "ZOË_O_NEIL-2", "李雷": "李雷",
                "?": "player", "nul": "nul-2", "𠀀" * 200: "𠀀" * 25, "𠀀" * 199: "𠀀" * 25 + "-2"}
    for player in expected:
        hand_in(site, player)
    files = write_all(site)
    assert {player: path.stem for player, path in files.items()} == expected
    hand_in(site, "ANa")
    assert write_all(site) == {**files, "ANa": site.folder / "out/ANa-3.html"}
    names = os.listdir(site.folder / "out")
    assert len({unicodedata.normalize("NFD", name).casefold() for name in names}) == len(files) + 1


def test_outside_a_league_every_player_has_a_report(site):
    site.tourney("enqueue tournament --batch class --players rock,paper --rounds 3 --play")
    listed = site.tourney(f"{EVERYONE} out/ --format csv").stdout
    assert listed.split() == ["player,file", "rock,out/rock.html", "paper,out/paper.html"]
    assert "Place 2 of 2." in Plain(site.folder / "out/rock.html").text


def test_a_final_has_no_reports_for_built_ins_either(league):
    league.tourney("enqueue tournament --from class --batch final")
    rows = league.json("report final --player '*' --out out")
    assert sorted(row["player"] for row in rows) == ["ana", "cy"]


def test_a_player_named_star_keeps_the_name_unless_out_is_a_folder(site):
    open_league(site)
    hand_in(site, "*")
    hand_in(site, "ana")
    site.tourney(EVERYONE, "star.html")
    assert Plain(site.folder / "star.html").answers[0]["answer"]["player"] == "*"
    assert list(write_all(site, "out/")) == list(write_all(site, "out")) == ["*", "ana"]


def test_reports_go_only_to_a_folder_and_never_over_a_database(site):
    open_league(site)
    hand_in(site, "ana")
    assert "give --out a folder" in site.refusal(EVERYONE, "-")
    assert "Not a directory" in site.tourney(EVERYONE, "bot.sh", status=1).stderr
    assert "--format is for" in site.refusal("report class --player ana --out a --format csv")
    site.write("out/ana.html", site.db.read_bytes())
    done = site.tourney(EVERYONE, "out", status=2)
    assert "belongs to a database" in done.stderr and done.stdout == ""


def test_without_scripts_a_player_reads_what_the_page_shows_and_nothing_of_others(league):
    reports = {player: Plain(path) for player, path in write_all(league).items()}
    heads, names = ("Wins", "Draws", "Losses"), ("wins", "draws", "losses")
    for plain in reports.values():
        page = plain.answers[0]["answer"]
        assert (plain.columns("Standings", "Place", "Player", *heads)
                == columns(page["standings"], "rank", "player", *names))
        assert (plain.columns("Versions", "Version", "State")
                == columns(page["versions"], "version", "state"))
        assert not plain.tags & {"i", "u"} and "987654321" not in plain.text
        assert plain.text.endswith("open it in a browser, with JavaScript on.\n")

    ana, bo, cy = (reports[player] for player in ("ana", "bo", "cy"))
    page = ana.answers[0]["answer"]
    assert f"Place {page['standing']['rank']} of 4." in ana.text
    assert page["versions"][0]["error"] in ana.text
    assert (ana.columns("Opponents, hardest first", "Opponent", *heads)
            == columns(page["opponents"], "opponent", *names))
    assert "No version of this player is in the standings." in bo.text
    assert (cy.columns("Forfeits", "Match", "Cause")
            == columns(cy.answers[0]["answer"]["forfeits"], "number", "cause"))
    for secret, owner in ("ana-error", "ana"), ("<i>bo-error&amp;", "bo"), ("<u>cy", "cy"):
        assert [player for player, plain in reports.items() if secret in plain.text] == [owner]
    assert "\033" not in bo.text


def test_without_scripts_each_batch_shows_its_state_and_results(site):
    name = "<i>cup&lt;"
    site.tourney("enqueue tournament --players rock,paper --rounds 3 --play --batch", name)
    site.tourney("enqueue shuffles --game beggar --games 1500 --seed 1 --batch deals --play")
    site.tourney("enqueue shuffles --game beggar --games 10 --batch later")
    site.tourney("report --out all.html")
    plain = Plain(site.folder / "all.html")
    assert plain.columns(name, "Place", "Player") == [("1", "paper"), ("2", "rock")]
    [stats] = site.json("stats deals")
    counts, shares, _, lengths = plain.tables["deals"]
    assert (counts["Games"], counts["A wins"]) == ("1,500", str(stats["wins_a"]))
    assert shares["A's share"] == f"{stats['share_a']:.3%}"
    assert lengths["Longest"] == f"{stats['longest']:,}"
    assert "queued, with 0 of 10 played" in plain.text and "i" not in plain.tags
