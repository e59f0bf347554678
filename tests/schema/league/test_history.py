"""Whatever has happened to a league, its table is that of a fresh league of its final versions."""

import random
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from leagues import BROKEN, PLAY, League, dicey, hanging

from harness import BRIEF, SOAK, wait_until

PLAYERS = ["ana", "bo", "cy", "di"]
STEPS = 24
MOST_HANGING = 6  # the clocks are too long to end them, so older ones are withdrawn


class History:
    """Changes a league at random, and works out apart from it which versions should be current."""

    def __init__(self, site, dice):
        self.site, self.dice = site, dice
        self.repeat = 2
        self.league = League(site, repeat=self.repeat)
        self.versions = {player: [] for player in PLAYERS}
        self.current = {}
        self.hanging = []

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

    def submit_hanging(self, player):
        self.add(player, hanging("hanging") + self.new_code())
        self.hanging.append(f"{player}@{len(self.versions[player])}")
        if len(self.hanging) > MOST_HANGING:
            self.site.tourney("withdraw class", self.hanging.pop(0))

    def withdraw_hanging(self):
        for version in self.hanging:
            self.site.tourney("withdraw class", version)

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
        while self.site.state("class") != "done":  # any backlog may take its time, if it moves
            self.let_play(1)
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


def hand_in_without_pause(history, player, count):
    for _ in range(count):
        change, = history.dice.choices([history.submit, history.submit_broken, history.submit_trial,
                                        history.submit_hanging], [12, 3, 1, 2])
        change(player)


def test_hand_ins_without_pause_and_kills_end_in_a_fresh_leagues_table(sandbox, make_site):
    """`make soak` runs this at length. Those that hang stay in their checks until the end."""
    dice, site, count = random.Random(0), make_site(), 250 if SOAK else 8
    site.env["TMPDIR"] = str(site.folder)
    history = History(site, random.Random(1))
    daemon, kills = site.daemon(PLAY), 0
    with ThreadPoolExecutor(len(PLAYERS)) as entrants:
        handing = [entrants.submit(hand_in_without_pause, history, player, count)
                   for player in PLAYERS]
        while not all(each.done() for each in handing):
            wait(handing, dice.uniform(0.05, 0.6))  # the random moment
            daemon.kill()
            daemon, kills = site.daemon(PLAY), kills + 1
        [each.result() for each in handing]
    played = site.done("class")
    history.withdraw_hanging()
    history.assert_equals_a_fresh_league(make_site())
    assert site.one("SELECT count(*) FROM submissions") == 2 + count * len(PLAYERS)
    assert site.sql("SELECT * FROM matches WHERE ending <> 'played'") == []
    site.assert_sound()
    print(f"league: {count * len(PLAYERS)} hand-ins, {kills} kills, {played} matches meanwhile")
