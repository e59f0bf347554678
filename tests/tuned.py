"""The league `class`, in which the player `me` has trials and tunings."""

import signal

from entrants import Contest
from harness import wait_until
from machine import need_sandbox

PLAY = "--run-submissions"

# It throws paper so many times in 20, by its seed, and scissors otherwise.
MIXER = """#!/bin/sh
x=$TOURNEY_SEED
while x=$(((x * 1103515245 + 12345) % 2147483648)); do
    if [ $((x / 65536 % 20)) -lt "${1:-10}" ]; then echo P; else echo S; fi
    read -r _ || exit
done
"""


def open_league(site):
    need_sandbox()
    contest = Contest(site)
    site.tourney("submit class", site.write("me", MIXER, executable=True))
    site.drain(PLAY)
    return contest


def begin_tuning(site, pattern, options=""):
    """Starts one, and interrupts the command."""
    before = site.one("SELECT count(*) FROM tunings")
    waiter = site.start("tourney", f"tune class me {options} --args '{pattern}'")
    wait_until(lambda: site.one("SELECT count(*) FROM tunings") > before)
    waiter.stop(signal.SIGINT)
