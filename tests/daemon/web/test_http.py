"""The web server, its JSON routes and reports, without a browser."""

import contextlib
import http.client
import json
import os
import re
import signal
import socket
import sys
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest

from harness import EXAMPLES, PATIENCE, count_open, wait_until

ODD_NAME = "</script><b>a&b=c #100% +\"é'?/"


class Server:
    def __init__(self, site):
        self.address = site.serve()
        self.port = urlsplit(self.address).port

    def send(self, method, target, headers=None, body=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        with contextlib.closing(connection):
            connection.request(method, target, body, headers or {})
            response = connection.getresponse()
            response.text = response.read().decode()
            return response

    def call(self, method, route, status, query):
        response = self.send(method, f"/api/{route}?{urlencode(query)}")
        assert response.status == status, response.text
        assert response.headers["Content-Type"] == "application/json"
        return json.loads(response.text)

    def get(self, route, status=200, **query):
        return self.call("GET", route, status, query)

    def post(self, route, status=200, **query):
        return self.call("POST", route, status, query)

    def play(self, throws, **settings):
        """Returns the answer to each throw."""
        match = self.post("play", rounds=len(throws), **settings)
        return [self.post("throw", id=match["id"], throw=each) for each in throws]


@pytest.fixture
def server(site):
    return Server(site)


def columns(rows, names):
    return [tuple(row[name] for name in names.split(", ")) for row in rows]


def answers_in(path):
    text = re.search(r'<script id="answers"[^>]*>(.*?)</script>', path.read_text(), re.S)[1]
    return json.loads(text)


def test_batches_are_listed_with_every_digit(site, server):
    assert server.get("batches") == []
    site.tourney(f"enqueue shuffles --games 50 --seed {2**63 - 1} --max-moves {2**53 + 1} --wait"
                 " --batch", ODD_NAME)
    assert columns(server.get("batches"), "batch, state, done, total, seed, max_moves") == [
        (ODD_NAME, "done", 50, 50, 2**63 - 1, 2**53 + 1)]
    assert server.get("batch", batch=ODD_NAME)["batch"] == server.get("batches")[0]


def test_a_running_batch_has_a_rate_and_time_left(site, server):
    site.tourney("enqueue shuffles --games 1e12 --keep summary")
    batch = wait_until(lambda: next((b for b in server.get("batches") if b["rate"]), None))
    assert batch["state"] == "running"
    assert batch["seconds_left"] == pytest.approx((1e12 - batch["done"]) / batch["rate"], rel=0.01)


def test_a_card_batch_agrees_with_the_views(site, server):
    site.tourney("enqueue shuffles --games 2000 --seed 1 --batch b --wait")
    answer = server.get("batch", batch="b")
    stats, names = answer["stats"], "games, wins_a, wins_b, draws, longest"
    assert columns([stats], names) == site.sql(f"SELECT {names} FROM batch_stats")
    assert stats["low_a"] < stats["share_a"] < stats["high_a"]
    assert sum(each["games"] for each in answer["histogram"]) == 2000
    for each in answer["histogram"]:
        assert each["games"] == site.one(
            "SELECT count(*) FROM card_games WHERE moves BETWEEN ? AND coalesce(?, moves)",
            each["from_moves"], each["to_moves"])
    assert columns(answer["longest"], "number, moves") == site.sql(
        "SELECT number, moves FROM card_games WHERE ending = 'won'"
        " ORDER BY moves DESC, number LIMIT 10")


def test_all_deals_have_fractions_in_place_of_intervals(site, server):
    site.tourney("enqueue all-deals --deck 3x2 --batch b --wait")
    stats = server.get("batch", batch="b")["stats"]
    above, below = map(int, stats["fraction_a"].split("/"))
    assert (stats["games"], stats["low_a"]) == (90, None)
    assert above * 90 == below * site.one("SELECT wins_a FROM batch_stats")


@pytest.mark.parametrize("game, separator", [("joc", " "), ("beggar", "")])
def test_the_steps_of_a_game_lead_to_its_stored_position(site, server, game, separator):
    site.tourney(f"enqueue shuffles --game {game} --games 5 --seed 2 --keep positions --batch b"
                 " --wait")
    for number in range(1, 6):
        answer = server.get("game", batch="b", number=number)
        hands, table = {"A": answer["hand_a"], "B": answer["hand_b"]}, []
        for step in answer["steps"]:
            table.append(hands[step["by"]].pop(0))
            assert table[-1] == step["card"]
            if "taker" in step:
                assert sorted(table.pop() for _ in step["taken"]) == sorted(step["taken"])
                hands[step["taker"]] += step["taken"]
        final = map(separator.join, (hands["A"], hands["B"], table))
        assert [(answer["winner"], len(answer["steps"]), *final)] == site.sql(
            "SELECT winner, moves, final_a, final_b, final_table FROM card_games WHERE number = ?",
            number)


def test_a_very_long_game_lists_only_its_first_steps(site, server):
    site.tourney("enqueue deals --batch b --wait", EXAMPLES / "deals", EXAMPLES / "deals/more.csv")
    number, moves = site.sql("SELECT number, moves FROM card_games ORDER BY moves DESC")[0]
    answer = server.get("game", batch="b", number=number)
    assert (answer["moves"], len(answer["steps"])) == (moves, 20000)
    assert moves > 2**53


def test_a_tournament_agrees_with_the_views(site, server):
    site.tourney("enqueue tournament --players rock,paper,random,copy,cycle --schedule swiss"
                 " --rounds 20 --repeat 12 --seed 3 --batch b --wait")
    answer = server.get("batch", batch="b")
    for view, names in [("standings", "rank, player, points, elo, elo_margin"),
                        ("head_to_head", "player, opponent, wins, draws, losses"),
                        ("pairings", "stage, slot, player, opponent, first_match")]:
        assert set(columns(answer[view], names)) == set(site.sql(f"SELECT {names} FROM {view}"))
    assert len(answer["matches"]) == 50
    names = "number, player_a, player_b, wins_a, winner"
    assert columns(answer["matches"] + server.get("matches", batch="b", after=50), names) == \
        site.sql(f"SELECT {names} FROM matches ORDER BY number")


def test_a_long_match_comes_in_pages_with_a_sampled_lead(site, server):
    site.tourney("enqueue tournament --players random,biased --rounds 10500 --repeat 1 --batch b"
                 " --wait")
    pages = [server.get("match", batch="b", number=1, after=after) for after in (0, 10000, 20000)]
    assert [len(page["codes"]) for page in pages] == [10000, 500, 0]
    rounds = [page["key"][code] for page in pages for code in page["codes"]]
    assert columns(rounds, "a, b, winner") == site.sql(
        "SELECT move_a, move_b, winner FROM rounds ORDER BY round")
    for after in range(20):
        assert server.get("match", batch="b", number=1, after=after)["score_before"] == {
            side: sum(each["winner"] == side for each in rounds[:after]) for side in "AB"}
    match = pages[0]
    assert len(match["lead"]) <= 1001
    assert match["lead"][-1] == [10500, match["wins_a"] - match["wins_b"]]


def test_bad_questions_are_answered_with_a_reason(site, server):
    site.tourney("enqueue shuffles --games 3 --batch b --wait")
    for status, reason, route, query in [
        (404, "no such route", "nothing", {}),
        (400, "batch: is required", "batch", {}),
        (404, "missing", "batch", {"batch": "missing"}),
        (400, "number: is required", "game", {"batch": "b"}),
        (400, "number", "game", {"batch": "b", "number": "x"}),
        (404, "1 to 3", "game", {"batch": "b", "number": 4}),
        (404, "not a tournament", "match", {"batch": "b", "number": 1}),
        (400, "after", "matches", {"batch": "b", "after": -1}),
        (400, "after", "match", {"batch": "b", "number": 1, "after": "x"}),
    ]:
        assert reason in server.get(route, status, **query)["error"]


def test_the_page_is_served_under_a_strict_policy(server):
    for path, kind in [("/", "html"), ("/style.css", "css"), ("/app.js", "javascript")]:
        response = server.send("GET", path)
        assert response.status == 200 and response.text
        assert response.headers["Content-Type"] == f"text/{kind}; charset=utf-8"
        assert "default-src 'self'" in response.headers["Content-Security-Policy"]
    assert server.send("DELETE", "/api/batches").status == 405


def test_a_foreign_host_is_refused(server):
    for host, status in [("localhost:8080", 200), ("127.0.0.1", 200), ("other.test", 403),
                         ("localhost.other.test", 403), ("127.0.0.1:80.other.test", 403),
                         ("", 403)]:
        assert server.send("GET", "/api/batches", {"Host": host}).status == status, host


def test_a_write_from_a_foreign_origin_is_refused_and_changes_nothing(server):
    target = f"/api/throw?id={server.post('play')['id']}&throw=rock"
    for origin in ["http://other.test", "null", "http://127.0.0.1", f"{server.address}0"]:
        assert server.send("POST", target, {"Origin": origin}).status == 403, origin
    assert server.send("GET", target).status == 404
    assert json.loads(server.send("POST", target, {"Origin": server.address}).text)["round"] == 1


def test_oversized_requests_are_refused(server):
    assert server.send("POST", "/api/play", body=b"x" * 1024).status == 200
    assert server.send("POST", "/api/play", {"Content-Length": "1025"}).status == 413
    assert server.send("POST", "/api/play", {"Transfer-Encoding": "chunked"}).status == 413
    for target, headers in [("/?" + "x" * 40000, {}), ("/", {"Padding": "x" * 40000})]:
        # Hanging up on unread bytes resets the connection, which may overtake the answer.
        with contextlib.suppress(ConnectionError):
            assert server.send("GET", target, headers).status in (414, 431)
    assert server.get("batches") == []


def test_a_port_in_use_is_a_clear_error(site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        message = site.run("tourneyd", f"--http {port}", status=1).stderr
    assert f"cannot listen on 127.0.0.1:{port}: Address already in use" in message


def test_it_listens_on_the_loopback_address_only(server):
    listening = "0A"
    sockets = [line.split() for table in Path("/proc/net").glob("tcp*")
               for line in table.read_text().splitlines()[1:]]
    loopback = int.from_bytes(socket.inet_aton("127.0.0.1"), sys.byteorder)
    assert [local for _, local, _, state, *_ in sockets
            if state == listening and local.endswith(f":{server.port:04X}")] == [
        f"{loopback:08X}:{server.port:04X}"]


def test_only_a_finished_match_is_stored(site, server):
    server.post("throw", id=server.post("play", rounds=2)["id"], throw="rock")
    answers = server.play(["spock", "lizard", "paper", "rock"], game="rpsls", opponent="rock")
    assert [answer["last"]["rule"] for answer in answers] == [
        "Spock vaporizes rock", "rock crushes lizard", "paper covers rock", "tie"]
    assert [answer["winner"] for answer in answers] == [None, None, None, "A"]
    assert wait_until(lambda: site.sql(
        "SELECT batch, number, player_a, player_b, wins_a, wins_b, ties, winner FROM matches")) == [
        ("human-rpsls", 1, "human", "rock", 2, 1, 1, "A")]
    assert site.sql("SELECT move_a, move_b, winner FROM rounds ORDER BY round") == columns(
        [answer["last"] for answer in answers], "a, b, winner")
    assert "over" in server.post("throw", 400, id=answers[0]["id"], throw="rock")["error"]
    site.assert_sound()


def test_every_listed_opponent_can_be_played(site, server):
    games = server.get("players")
    assert {game["game"]: len(game["throws"]) for game in games} == {"rps": 3, "rpsls": 5}
    for game in games:
        for player in game["players"]:
            answers = server.play(game["throws"], game=game["game"], opponent=player["player"])
            assert {answer["last"]["b"] for answer in answers} <= set(game["throws"])
    played = sum(len(game["players"]) for game in games)
    wait_until(lambda: site.one("SELECT count(*) FROM matches") == played)
    site.assert_sound()


@pytest.mark.parametrize("opponent, reply", [("copy", "rock"), ("beat-last", "paper")])
def test_the_opponent_answers_the_last_throw_and_never_the_current_one(server, opponent, reply):
    for current in ["rock", "paper", "scissors"]:
        answers = server.play(["rock", current], game="rps", opponent=opponent)
        assert answers[1]["last"]["b"] == reply


def test_a_throw_that_names_its_round_can_be_sent_again(site, server):
    match = server.post("play", opponent="rock", rounds=2)["id"]
    assert "round" in server.post("throw", 400, id=match, round=2, throw="rock")["error"]
    for number, throw in enumerate(["paper", "lizard"], 1):
        for _ in range(3):
            answer = server.post("throw", id=match, round=number, throw=throw)
            assert (answer["round"], answer["last"]["a"]) == (number, throw)
        assert "another throw" in server.post("throw", 400, id=match, round=number,
                                              throw="rock")["error"]
    assert answer["winner"] == "draw"
    assert wait_until(lambda: server.get("play", id=match)["number"]) == 1
    assert site.one("SELECT count(*) FROM rounds") == 2


def test_a_match_can_be_read_with_its_latest_rounds(server):
    answers = server.play(["rock", "paper", "scissors"] * 7)
    match = server.get("play", id=answers[0]["id"])
    assert (match["round"], match["recent"]) == (21, [each["last"] for each in answers[1:]])
    assert "no longer open" in server.get("play", 404, id=1)["error"]


def test_bad_moves_are_refused(server):
    for query in [{"game": "joc"}, {"opponent": "nobody"}, {"opponent": "script:R"},
                  {"game": "rps", "opponent": "spock"}, {"rounds": 0}, {"rounds": 1001}]:
        assert server.post("play", 400, **query)["error"]
    match = server.post("play", game="rps")
    assert "throw" in server.post("throw", 400, id=match["id"], throw="spock")["error"]
    assert "no longer open" in server.post("throw", 404, id=1, throw="rock")["error"]


def test_the_match_idle_for_longest_makes_room(server):
    first, second, *_ = [server.post("play")["id"] for _ in range(64)]
    server.post("throw", id=first, throw="rock")
    server.post("play")
    assert server.post("throw", id=first, throw="rock")["round"] == 2
    assert "no longer open" in server.post("throw", 404, id=second, throw="rock")["error"]


@pytest.mark.parametrize("said", [b"", b"GET /api/bat",
                                  b"GET /api/batches HTTP/1.1\r\nHost: localhost\r\n\r\n"])
def test_idle_connections_make_room_for_the_next(site, server, said):
    with contextlib.ExitStack() as stack:
        site.processes[0].popen.send_signal(signal.SIGSTOP)  # so that they all come at once
        idle = [stack.enter_context(socket.create_connection(("127.0.0.1", server.port), PATIENCE))
                for _ in range(300)]
        for each in idle:
            each.sendall(said)
        site.processes[0].popen.send_signal(signal.SIGCONT)
        assert server.get("batches") == []
        # Had the request waited for connections to time out, fewer would be left.
        wait_until(lambda: count_open(idle) <= 128)
        assert count_open(idle) >= 120


def test_a_crowd_of_requests_is_answered_in_full(site, server):
    with contextlib.ExitStack() as stack:
        site.processes[0].popen.send_signal(signal.SIGSTOP)
        os.waitpid(site.processes[0].pid, os.WUNTRACED)
        crowd = [stack.enter_context(socket.create_connection(("127.0.0.1", server.port), PATIENCE))
                 for _ in range(300)]
        for each in crowd:
            each.sendall(b"GET /api/batches HTTP/1.1\r\nHost: localhost\r\n\r\n")
        site.processes[0].popen.send_signal(signal.SIGCONT)
        assert [each.recv(12) for each in crowd] == [b"HTTP/1.1 200"] * 300


def test_the_daemon_stops_cleanly_with_a_match_and_a_connection_open(site, server):
    server.play(["rock"])
    server.post("throw", id=server.post("play")["id"], throw="rock")
    with socket.create_connection(("127.0.0.1", server.port)):
        assert site.processes[0].stop() == 0
    assert site.one("SELECT count(*) FROM matches") == 1


def test_a_report_holds_the_answers_for_all_that_it_lists(site, server):
    site.tourney("enqueue shuffles --games 100 --deck 4x4 --seed 4 --wait --batch", ODD_NAME)
    site.tourney("enqueue tournament --players rock,copy --rounds 5 --repeat 60 --batch cup --wait")
    site.tourney("report --out all.html")
    held = {}
    for each in answers_in(site.folder / "all.html"):
        query = {name: each[name] for name in each.keys() - {"route", "answer"} if each[name]}
        served = server.get(each["route"].removeprefix("/api/"), **query)
        if each["route"] == "/api/match_page":  # a report has no other pages
            served = {name: served[name] for name in ("batch", "players", "stages", "matches")}
        if each["route"] == "/api/overview":
            del served["db_word"]
        assert each["answer"] == served
        held.setdefault(each["route"], set()).add(each.get("number"))
    cards = server.get("batch", batch=ODD_NAME)
    assert held["/api/game"] == {game["number"] for game in cards["longest"] + cards["endless"]}
    assert held["/api/match"] == set(range(1, 51))


def test_a_report_of_one_batch_is_alone_and_self_contained(site):
    site.tourney("enqueue shuffles --games 5 --batch private")
    site.tourney("enqueue shuffles --games 5 --batch", ODD_NAME)
    site.drain()
    site.tourney("report --out one.html", ODD_NAME)
    text = (site.folder / "one.html").read_text()
    assert {each.get("batch") for each in answers_in(site.folder / "one.html")} == {None, ODD_NAME}
    assert '"private"' not in text and "<b>" not in text
    assert not re.search(r'\b(src|href)="(?!#|data:)', text)
