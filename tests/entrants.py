"""A contest, and entrants who use its site as programs do."""

import contextlib
import http.client
import json
import socket
from urllib.parse import urlencode, urlsplit

from harness import PATIENCE, wait_until

CLOCKS = "--move-timeout 600000 --match-timeout 6000000"


def steady(throw, remark=""):
    return f"#!/bin/sh\necho '{remark}' >&2\nwhile echo {throw}; do read -r _ || exit; done\n"


def make_certificate(site):
    """For 127.0.0.1, as cert.pem and key.pem."""
    site.run("/usr/bin/openssl", "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
             " -subj /CN=contest -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem")
    return site.folder / "cert.pem"


class Contest:
    """The league `class`, with its site."""

    def __init__(self, site, league="--players rock,random --rounds 7 --seed 5"):
        self.site = site
        site.tourney(f"enqueue tournament --schedule league --batch class --repeat 2 {CLOCKS}"
                     f" {league}")

    def serve(self, options="", **more):
        self.daemon = self.site.daemon(f"--entrants 0 {options}", **more)
        self.url = self.daemon.wait_for_log(r"entrants at (\S+)/")[1]
        self.port = urlsplit(self.url).port
        return self

    def invite(self, player, options="", league="class"):
        [row] = self.site.json(f"invite {league} --url http://127.0.0.1 {options} --player", player)
        return Entrant(self, row["link"].split("#key=")[1])

    def versions(self):
        return self.site.sql("SELECT player, version FROM submissions WHERE sha256 NOT NULL"
                             " ORDER BY 1, 2")

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), PATIENCE)


class Entrant:
    def __init__(self, contest, key):
        self.contest, self.key = contest, key
        self.headers = {} if key is None else {"Authorization": f"Bearer {key}"}

    def send(self, method, target, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.contest.port, timeout=PATIENCE)
        with contextlib.closing(connection):
            connection.request(method, target, body, {**self.headers, **(headers or {})})
            response = connection.getresponse()
            response.text = response.read().decode()
            return response

    def call(self, method, route, status, query, body=None):
        response = self.send(method, f"/entrant/{route}?{urlencode(query)}", body)
        assert response.status == status, response.text
        return json.loads(response.text)

    def get(self, route, status=200, **query):
        return self.call("GET", route, status, query)

    def promote(self, version, status=200):
        return self.call("POST", "promote", status, {"version": version})

    def submit(self, body, status=200, name="bot.sh", **query):
        return self.call("POST", "submit", status, {"name": name, **query}, body)

    def states(self):
        return [row["state"] for row in reversed(self.get("me")["versions"])]

    def settle(self):
        wait_until(lambda: self.get("me")["batch"]["state"] == "done")

    def begin_upload(self, size):
        """Returns the socket once the daemon has admitted the request, or refused it."""
        connection = self.contest.connect()
        connection.sendall(
            "POST /entrant/submit?name=bot.sh HTTP/1.1\r\nHost: contest\r\nExpect: 100-continue\r\n"
            f"Authorization: Bearer {self.key}\r\nContent-Length: {size}\r\n\r\n".encode())
        return connection, read_status(connection)


def read_status(connection):
    """Reads an answer's headers, and no further."""
    head = b""
    while not head.endswith(b"\r\n\r\n"):
        head += connection.recv(1) or b"\0\r\n\r\n"
    return int(head.split()[1])
