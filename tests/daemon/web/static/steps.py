"""What several of the page's tests set up."""

from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from harness import EXAMPLES, wait_until

GAMES = EXAMPLES / "games"


def enqueue_examples(site):
    site.tourney("enqueue deals --batch examples --wait", EXAMPLES / "deals",
                 EXAMPLES / "deals/more.csv")


def enqueue_dilemma(site, options=""):
    site.tourney(f"enqueue tournament --batch cup --seed 1 --repeat 2 --play {options}",
                 "--referee", GAMES / "dilemma.py", "--referee-args", 5,
                 "--bots", GAMES / "dilemma-bots")


def write_referee(site, script, name="game"):
    """In the script, `ask SEAT LINE` sends a line and leaves the answer in $move."""
    ask = r'''ask() { printf "###Input $1\n%s\n###Output $1 1\n" "$2"; read -r move; }'''
    return site.write(name, f"#!/bin/sh\nread -r _\n{ask}\n{script}\n", executable=True)


def play_refereed(site, script, options="", players=("ana", "bo"), name="game"):
    """The batch `cup`, between bots that answer with their names."""
    for player in players:
        site.bot(player, f"echo {player} thinks >&2; while read -r _; do echo {player}; done")
    site.tourney(f"enqueue tournament --batch cup --repeat 2 --bots bots --play {options}",
                 "--referee", write_referee(site, script, name), status=None)


def play_frames(site, frames):
    script = "".join(f"cat <<'END'\n###Frame\n{frame}\nEND\n" for frame in frames)
    play_refereed(site, f"{script}echo '###End 01'")


def wait_for_picture(page, width):
    """An SVG's own width tells which frame it is."""
    wait_until(lambda: page.run("return document.querySelector('.screen img')?.naturalWidth")
               == width)


def write_report(site, *batch):
    site.tourney("report --out report.html", *batch)
    return (site.folder / "report.html").as_uri()


def restart(site, address):
    """Another daemon, at the address of one that has gone."""
    site.daemon(f"--http {address.rsplit(':', 1)[1]}")


def start_match(page, game, opponent, rounds):
    Select(page.find("[name=game]")).select_by_visible_text(game)
    Select(page.find("[name=opponent]")).select_by_visible_text(opponent)
    page.find("[name=rounds]").clear()
    page.find("[name=rounds]").send_keys(str(rounds), Keys.ENTER)
    page.wait_for(f"Round 1 of {rounds}")
    page.find(".throws button:not([aria-disabled])")
