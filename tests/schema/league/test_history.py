"""Whatever has happened to a league, its table is that of a fresh league of its final versions."""

import random

import pytest
from leagues import BROKEN, PLAY, League, dicey

from harness import BRIEF, wait_until

PLAYERS = ["ana", "bo", "cy", "di"]
STEPS = 24


class History:
    """Changes a league at random, and works out apart from it which versions should be current."""

    def __init__(self, site, dice):
        self.site, self.dice = site, dice
        self.repeat = 2
        self.league = League(site, repeat=self.repeat)
        self.versions = {player: [] for player in PLAYERS}
        self.current = {}

    def add(self, player, code, options=""):
        self.league.submit(player, code, options)
        self.versions[player].append(code)

    def new_code(self):
        return dicey(self.dice.randrange(10**9))

    def submit(self, player):
        self.current[player] = self.new_code()
        self.add(player, self.current[player])

    def submit_broken(self, player):
        self.add(player, BROKEN + self.new_code())

    def submit_trial(self, player):
        self.add(player, self.new_code(), "--trial")

    def withdraw(self, player):
        self.site.tourney("withdraw class", player)
        self.current.pop(player, None)

    def promote(self, player):
        number, code = self.dice.choice(list(enumerate(self.versions[player], 1)))
        self.site.tourney(f"promote class {player}@{number}")
        if not code.startswith(BROKEN):
            self.current[player] = code

    def extend(self, _):
        self.site.tourney("extend class --repeat 1")
        self.repeat += 1

    def pause_or_resume(self, _):
        command = "resume" if self.site.state("class") == "paused" else "pause"
        self.site.tourney(f"{command} class", status=None)  # one that is done cannot be paused

    def step(self):
        player = self.dice.choice(PLAYERS)
        changes = {self.submit: 5, self.submit_broken: 2, self.submit_trial: 2, self.withdraw: 2,
                   self.promote: 4, self.extend: 1, self.pause_or_resume: 3}
        [change] = self.dice.choices(list(changes), list(changes.values()))
        (change if self.versions[player] else self.submit)(player)

    def let_play(self, matches):
        goal = self.site.done("class") + matches
        wait_until(lambda: self.site.done("class") >= goal
                   or self.site.state("class") in ("done", "paused"))

    def assert_equals_a_fresh_league(self, site):
        fresh = League(site, "random,rock", self.repeat)
        for player in sorted(self.current, reverse=True):
            fresh.submit(player, self.current[player])
        fresh.play()
        self.site.tourney("resume class")
        wait_until(lambda: self.site.state("class") == "done")
        assert self.league.table() == fresh.table()
        self.league.assert_caught_up()


@pytest.mark.parametrize("seed", range(1 if BRIEF else 3))
def test_the_table_is_that_of_a_fresh_league_of_the_final_versions(sandbox, make_site, seed):
    dice, site = random.Random(seed), make_site()
    site.env["TMPDIR"] = str(site.folder)  # a killed daemon leaves its cache behind
    history = History(site, dice)
    daemon = site.daemon(PLAY)
    for step in range(1, STEPS + 1):
        history.step()
        history.let_play(dice.choice([0, 0, 1, 4]))
        if dice.random() < 0.3:
            daemon.kill()
            daemon = site.daemon(PLAY)
        if step % (STEPS // 2) == 0:
            history.assert_equals_a_fresh_league(make_site())
    assert site.one("SELECT count(elo) FROM standings") > 2
    assert site.sql("PRAGMA integrity_check") == [("ok",)]
