"""Whatever a route is asked, it answers with JSON or gives a reason."""

import json
import random
from urllib.parse import urlencode

from test_http import Server

FILTER = "batch player opponent stage forfeits tuning current after"
ROUTES = {"overview": "search group cards after", "sweep": "group after", "overlay": "batch other",
          "batch": "batch", "trials": "batch",
          "matches": FILTER, "match_page": FILTER, "player": "batch player",
          "compare": "batch one other history", "game": "batch number",
          "moves": "batch number after",
          "match": "batch number after", "predictability": "batch player opponent",
          "games": "batch label winner ending min_moves max_moves after before"}
NEEDED = {"batch", "number", "one", "other", "player", "group"}
NUMBERS = [0, 1, 2, 3, 50, 2**31, 2**32 + 1, 2**53 + 1, 2**63 - 2, 2**63 - 1]
ODD = ["", " ", -1, 2**63, "1e3", b"\xff\xc3", "a\0b", "%s%n", "'\"", "/", "@", "@1", "é" * 3000,
       "rock@0", f"rock@{2**63 - 1}"]


def test_odd_parameters_never_fail_a_route(site):
    site.enqueue_a_bit_of_everything()
    site.tourney("enqueue tournament --batch league --schedule league --players rock,copy,markov")
    site.tourney("enqueue shuffles --batch s --deck 4..5x4 --games 300 --seed 1"
                 f" --max-moves {2**63 - 1}")
    site.drain()
    site.tourney("enqueue all-deals --batch vast --deck 11x2 --keep summary")
    site.tourney("enqueue tournament --batch idle --schedule swiss")
    site.tourney("pause vast idle")
    batches = [name for name, in site.sql("SELECT batch FROM batches")]
    players = ["rock", "copy", "markov", "rock@1"]
    likely = dict(batch=batches, other=batches + players * 4, one=players, player=players,
                  opponent=players, group=["s"], search=["s"], label=["deal 1", "DEAL"],
                  winner=["A", "draw"], ending=["won", "endless"], forfeits=[0, 1], cards=[0, 1],
                  history=[0, 1])
    server, dice, answered = Server(site), random.Random(1), set()
    for route, names in [*ROUTES.items()] * 200:
        query = {name: dice.choice(likely.get(name, NUMBERS) if dice.random() < 0.9 else ODD)
                 for name in names.split() if dice.random() < (0.95 if name in NEEDED else 0.4)}
        response = server.send("GET", f"/api/{route}?{urlencode(query)}")
        if response.status == 200:
            json.loads(response.text)
            answered.add(route)
        elif response.status not in (414, 431):
            assert response.status in (400, 404) and json.loads(response.text)["error"], (
                route, query, response.text)
    assert answered == set(ROUTES)
    assert site.processes[-1].stop() == 0
