"""Handing in through the entrants' site."""

import contextlib
import io
import socket
import tarfile
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from entrants import Contest, read_status, steady
from harness import wait_until

ROCK, PAPER = steady("rock"), steady("paper")
KAGGLE = "def agent(observation, configuration):\n    return 0\n"


@pytest.fixture
def contest(site):
    """Nothing is played, so every version stays pending."""
    return Contest(site).serve()


@pytest.fixture
def ana(contest):
    return contest.invite("ana")


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def test_an_entrant_hands_in_reads_a_cure_and_goes_back(site, sandbox):
    ana = Contest(site).serve("--run-submissions").invite("ana")
    me = ana.get("me")
    assert (me["player"], me["rank"], me["versions"], me["quota_left"]) == ("ana", None, [], 50)
    assert "nothing yet" in ana.get("results", 404)["error"]
    for number, code in enumerate([PAPER, steady("scissors"), "#!/bin/sh\necho oops >&2"], 1):
        answer = ana.submit(code)
        assert (answer["result"], answer["version"]) == ("new version", number)
        ana.settle()
    assert ana.states() == ["superseded", "current", "broken"]
    assert ana.get("me")["versions"][0]["error"] == site.one(
        "SELECT error FROM submissions WHERE state = 'broken'")
    assert "broken" in ana.promote(3, 409)["error"]
    assert "no such version" in ana.promote(4, 404)["error"]
    assert ana.promote(1) == ana.promote(1) == {"player": "ana", "version": 1, "state": "current"}
    ana.settle()

    assert ana.get("standings")["standings"] == site.json("standings class")
    assert ana.get("me")["rank"] == site.one("SELECT rank FROM standings WHERE player = 'ana'")
    for query, record in [({}, (2, 0)), ({"version": 2}, (0, 2))]:
        [row] = [row for row in ana.get("results", **query)["opponents"]
                 if row["opponent"] == "rock"]
        assert (row["wins"], row["losses"]) == record
    listed = ana.get("matches", opponent="rock")["matches"]
    assert [row["result"] for row in listed] == ["won", "won"]
    match = ana.get("match", number=listed[0]["number"], after=2)
    assert (len(match["codes"]), len(match["logs"])) == (5, 1)

    site.tourney("withdraw class ana")
    assert "withdrawn" in ana.promote(1, 409)["error"]
    assert "withdrawn" in ana.promote(2, 409)["error"]
    site.assert_sound()


def test_all_of_a_versions_matches_come_in_pages(site, sandbox):
    ana = Contest(site, "--players rock,copy --rounds 1 --repeat 30").serve(
        "--run-submissions").invite("ana")
    ana.submit(PAPER)
    ana.settle()
    first = ana.get("matches")
    second = ana.get("matches", after=first["next"])
    assert second["next"] is None
    assert [(row["number"],) for row in first["matches"] + second["matches"]] == site.sql(
        "SELECT number FROM matches WHERE 'ana' IN (player_a, player_b) ORDER BY number")


def test_an_upload_is_the_same_version_as_that_file_by_the_organiser(site, contest, ana):
    tarred = io.BytesIO()
    with tarfile.open(fileobj=tarred, mode="w:gz") as archive:
        archive.add(site.write("project/main.py", "input()"), "project/main.py")
    for name, body in [("é +&.py", b"print(input())"), ("agent.py", KAGGLE.encode()),
                       ("b.zip", zipped({"b/main.py": "input()", "b/aid.py": "", ".DS_Store": ""})),
                       ("b.tar.gz", tarred.getvalue())]:
        assert ana.submit(body, name=name)["result"] == "new version"
        assert site.json("submit class --as ana", site.write(name, body))[0]["result"] == \
            "unchanged"
    assert site.sql("SELECT protocol FROM submissions WHERE player = 'ana' ORDER BY version") == [
        ("lines",), ("kaggle",), ("lines",), ("lines",)]


def test_the_organisers_old_copy_does_not_replace_a_later_upload(site, contest, ana):
    def result(code):
        return site.json("submit class", site.write("ana.sh", code))[0]["result"]

    assert result(ROCK) == ana.submit(PAPER)["result"] == "new version"
    assert result(ROCK) == "unchanged"
    assert ana.submit(ROCK)["result"] == result(PAPER) == "new version"


def test_what_is_no_bot_is_refused_with_its_cause(contest, ana):
    for status, cause, name, body in [
        (422, "empty", "bot.py", b""),
        (422, "no folder", "../bot.sh", ROCK),
        (422, "no dot", ".bot.sh", ROCK),
        (422, "own name", b"\xff.sh", ROCK),
        (422, "own name", "x" * 256, ROCK),
        (422, "damaged", "bot.zip", b"PK\3\4 and no more"),
        (422, "leads out", "bot.zip", zipped({"../bot.sh": ROCK})),
        (422, "not a .py", "essay.pdf", b"%PDF-1.4"),
        (413, "unpacks", "bot.zip", zipped({"bot.sh": ROCK, "data": bytes(17 << 20)})),
    ]:
        assert cause in ana.submit(body, status, name)["error"]
    assert "Python" in ana.submit(ROCK, 422, protocol="kaggle")["error"]
    assert "protocol" in ana.submit(ROCK, 400, protocol="morse")["error"]
    assert ana.send("POST", "/entrant/submit", ROCK).status == 400
    assert "--data-binary" in ana.send("POST", "/entrant/submit?name=a.sh", ROCK,
                                       {"Content-Type": "multipart/form-data"}).text
    assert contest.versions() == []


def test_an_upload_that_was_answered_survives_a_kill(contest, ana):
    for number in range(1, 4):
        ana.submit(steady("rock", number))
        contest.daemon.kill()
        assert len(contest.serve().versions()) == number


def test_an_upload_sent_many_times_at_once_makes_one_version(contest, ana):
    body = zipped({"bot.sh": ROCK})
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda _: ana.submit(body, name="b.zip"), range(6)))
    assert sorted(each["result"] for each in answers) == ["new version"] + ["unchanged"] * 5
    assert contest.versions() == [("ana", 1)]


def test_an_upload_that_is_cut_off_makes_no_version(contest, ana):
    connection, status = ana.begin_upload(len(ROCK) + 1)
    with connection:
        connection.sendall(ROCK.encode())
        connection.shutdown(socket.SHUT_WR)
        assert status == 100 and b" 200 " not in connection.recv(100)
    assert contest.daemon.stop() == 0
    assert contest.versions() == []


@pytest.mark.parametrize("change, status", [("set class --closes now", 403), (
    "invite class --player ana --renew --url http://127.0.0.1", 401)])
def test_an_upload_is_judged_when_it_ends(site, contest, ana, change, status):
    connection, admitted = ana.begin_upload(len(ROCK))
    with connection:
        site.tourney(change)
        connection.sendall(ROCK.encode())
        assert (admitted, read_status(connection)) == (100, status)
    assert contest.versions() == []


def send_behind_a_lock(site, pool, *call):
    answer = pool.submit(*call)
    wait_until(lambda: "store an upload" in site.tourney("standings class --roster").stderr)
    return answer


def test_an_upload_that_ended_in_time_is_stored_after_the_deadline(site, contest, ana):
    ana.settle()
    with contextlib.closing(site.connect()) as shell, ThreadPoolExecutor() as pool:
        shell.execute("BEGIN IMMEDIATE")
        answer = send_behind_a_lock(site, pool, ana.submit, ROCK)
        assert ana.get("me")["versions"] == []
        shell.execute("UPDATE batches SET closes = 'now'")
        waiter = site.start("tourney", "wait class")
        waiter.wait_for_log("store an upload")
        shell.execute("COMMIT")
        assert answer.result()["version"] == 1
    site.tourney("pause class")
    assert waiter.wait() == 1  # and not 0, as it would have been before the upload
    assert site.one("SELECT submitted_at < closes FROM submissions JOIN batches USING (batch)"
                    " WHERE player = 'ana'")
    assert "closed" in ana.submit(PAPER, 403)["error"]
    assert "closed" in ana.promote(1, 403)["error"]
    assert ana.get("me")["is_closed"]


def test_going_back_does_not_undo_a_withdrawal_that_it_waited_behind(site, sandbox):
    ana = Contest(site).serve("--run-submissions").invite("ana")
    for code in (ROCK, PAPER):
        ana.submit(code)
        ana.settle()
    with contextlib.closing(site.connect()) as shell, ThreadPoolExecutor() as pool:
        shell.execute("BEGIN IMMEDIATE")
        answer = send_behind_a_lock(site, pool, ana.promote, 1, 409)
        shell.execute("UPDATE _version SET state = 'withdrawn' WHERE number = 2")
        shell.execute("COMMIT")
        assert "withdrawn" in answer.result()["error"]


def test_the_quota_counts_one_players_new_versions_of_the_last_day(site, contest, ana):
    site.tourney("set class --quota 2")
    for code in (ROCK, ROCK, PAPER, PAPER):
        ana.submit(code)
    returns = site.one("SELECT strftime('%Y-%m-%dT%H:%M:%fZ', min(submitted_at), '+1 day')"
                       " FROM submissions WHERE player = 'ana'")
    assert ana.submit(ROCK, 429)["error"].endswith(f"none left until {returns}")
    assert ana.get("me")["quota_returns"] == returns
    assert contest.invite("bo").submit(ROCK)["version"] == 1
    for age, left in [("-23 hours", 0), ("-25 hours", 1)]:
        site.sql("UPDATE _version SET submitted_at = strftime('%Y-%m-%dT%H:%M:%fZ', 'now', ?)"
                 " WHERE number = 1", age)
        assert ana.get("me")["quota_left"] == left
    assert ana.submit(ROCK)["version"] == 3
    site.tourney("submit class --as ana", site.write("more.sh", PAPER))
