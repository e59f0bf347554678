"""No client of the entrants' site holds up another; and where and how it listens."""

import contextlib
import itertools
import json
import re
import ssl
import urllib.request

import pytest

from entrants import Contest, make_certificate, read_status, steady
from harness import BUILD, count_open, wait_until

MOST = 16 << 20


@pytest.fixture
def contest(site):
    return Contest(site).serve()


@pytest.fixture
def stack():
    with contextlib.ExitStack() as entered:
        yield entered


def stall(stack, entrant, size):
    connection, status = entrant.begin_upload(size)
    stack.enter_context(connection)
    return status


def test_a_body_that_would_be_refused_is_not_asked_for(site, contest, stack):
    ana, old = contest.invite("ana"), contest.invite("bo")
    contest.invite("bo", "--renew")
    assert ana.get("me")["most_bytes"] == MOST
    assert [stall(stack, ana, MOST + 1), stall(stack, old, MOST)] == [413, 401]
    assert ana.send("POST", "/entrant/submit", None, {"Transfer-Encoding": "chunked"}).status == 411
    assert ana.send("POST", "/entrant/promote?version=1", "x").status == 413
    assert ana.submit(steady("rock").ljust(MOST, "#"))["version"] == 1
    site.tourney("set class --closes now")
    assert stall(stack, ana, MOST) == 403


def test_one_key_has_only_so_much_under_way(contest, stack):
    ana, bo = contest.invite("ana"), contest.invite("bo")
    assert [stall(stack, ana, MOST) for _ in range(3)] == [100, 100, 429]
    assert [stall(stack, bo, 1 << 20) for _ in range(17)] == [100] * 16 + [429]
    assert contest.invite("cy").submit(steady("rock"))["version"] == 1
    stack.close()
    for each in (ana, bo):
        wait_until(lambda: each.send("POST", "/entrant/submit?name=a.sh", "cat").status == 200)


def test_a_small_upload_needs_no_room_among_the_large(site, contest, stack):
    hogs = [contest.invite(f"hog{i}") for i in range(16)]
    assert {stall(stack, hog, MOST) for hog in hogs * 2} == {100}
    ana = contest.invite("ana")
    assert stall(stack, ana, MOST) == 503
    assert ana.submit(steady("rock"))["version"] == 1


@pytest.mark.parametrize("said", [
    b"", b"GET /entrant/me HTTP/1.1\r\nHo",
    b"POST /entrant/submit HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\nx"])
def test_a_crowd_without_keys_makes_way_and_costs_no_upload_its_place(contest, stack, said):
    ana, code = contest.invite("ana"), steady("rock").encode()
    upload, _ = ana.begin_upload(len(code))
    stack.enter_context(upload)
    crowd = [stack.enter_context(contest.connect()) for _ in range(450)]
    for each in crowd:
        with contextlib.suppress(ConnectionError):
            each.sendall(said)
    assert ana.get("me")["versions"] == []
    wait_until(lambda: count_open(crowd) < 400)
    assert count_open(crowd) >= 390, "they timed out, and did not make way"
    upload.sendall(code)
    assert read_status(upload) == 200
    assert contest.daemon.stop() == 0


@pytest.mark.lengthy
def test_a_client_that_trickles_is_cut_off(contest):
    with contest.connect() as connection, pytest.raises(ConnectionError):
        connection.sendall(b"GET / HTTP/1.1\r\nPadding: ")
        wait_until(lambda: connection.sendall(b"x"))


def test_it_speaks_tls_and_then_nothing_else(site):
    trusting = ssl.create_default_context(cafile=make_certificate(site))
    contest = Contest(site).serve("--tls-cert cert.pem --tls-key key.pem")
    ana = contest.invite("ana")
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}),
                                         urllib.request.HTTPSHandler(context=trusting))
    request = urllib.request.Request(f"{contest.url}/entrant/submit?name=bot.sh",
                                     steady("rock").ljust(1 << 20, "#").encode(), ana.headers)
    with contest.connect(), opener.open(request) as response:
        assert contest.url.startswith("https:") and json.load(response)["version"] == 1
    with pytest.raises(Exception, match="(?i)closed|reset|\\x15"):
        ana.get("me")
    assert contest.daemon.stop() == 0


def test_bad_settings_name_their_cause(site):
    make_certificate(site)
    for options, cause in [
        ("--entrants 0 --tls-cert cert.pem", "go together"),
        ("--http 0 --tls-cert cert.pem --tls-key key.pem", "with --entrants"),
        ("--entrants 0 --tls-cert cert.pem --tls-key lost.pem", "lost.pem: No such file"),
        ("--entrants 0 --tls-cert key.pem --tls-key cert.pem", "a certificate and its key"),
        ("--entrants 65536", "--entrants: the port"),
        ("--entrants :80", "0.0.0.0"),
        ("--http 0.0.0.0:0", "--http"),
    ]:
        assert cause in site.run("tourneyd", options, status=2).stderr


def test_plain_http_is_warned_of_only_off_the_loopback(site, sandbox):
    """In a network of its own, so that nothing outside could reach it."""
    make_certificate(site)
    tls = "--tls-cert cert.pem --tls-key key.pem"
    for options, host, is_warned in [("0", "127.0.0.1", False), ("0.0.0.0:0", "0.0.0.0", True),
                                     (f"0.0.0.0:0 {tls}", "0.0.0.0", False)]:
        log = site.run("/usr/bin/bwrap", "--unshare-net --dev-bind / /", BUILD / "tourneyd",
                       "--drain", "--entrants", *options.split()).stderr
        assert re.search(rf"entrants at https?://{host}:\d+/", log)
        assert ("plain HTTP" in log) == is_warned


def test_a_shared_table_is_never_another_leagues_or_out_of_date(site):
    """Rating so many takes long enough for the answer to be kept from one question to the next."""
    scripts = ["script:" + "".join(each) for each in itertools.product("RPS", repeat=5)]
    contest = Contest(site, f"--rounds 5 --repeat 1 --players {','.join(scripts[:120])}").serve()
    for i in range(8):
        site.tourney(f"enqueue tournament --schedule league --batch other{i} --players rock")
    ana, bo = contest.invite("ana"), contest.invite("bo", league="other7")
    ana.settle()
    site.sql("UPDATE _batch SET state = 'paused'")
    for left in (119, 118, 117):
        assert ana.get("standings") == ana.get("standings")
        site.tourney("withdraw class", scripts[left])
        assert len(ana.get("standings")["standings"]) == left
    assert len(bo.get("standings")["standings"]) == 1
