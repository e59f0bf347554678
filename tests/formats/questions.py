"""What a program written against a release may ask, by the format that came with the release."""

import csv
import io
import json
from urllib.request import urlopen

MISTAKES = ["status nothing", "show nothing 1", "show given 999", "standings given", "sql ("]


def public_views(site):
    """Each view's name, and its columns."""
    names = site.sql("SELECT name FROM sqlite_schema WHERE type = 'view' AND name NOT GLOB '_*'")
    return {view: [name for (name,) in site.sql("SELECT name FROM pragma_table_info(?)", view)]
            for (view,) in names}


def about_cards(batch, format):
    yield f"show {batch} 1"
    yield f"/api/game?batch={batch}&number=1"
    if format >= 2:
        yield f"/api/games?batch={batch}&winner=A"
        yield f"/api/moves?batch={batch}&number=1&after=1"
        yield f"/api/overlay?batch={batch}&other=given"


def about_a_tournament(batch, format, number, one, other):
    """`one` met `other` in the match of that number."""
    yield f"standings {batch}"
    yield f"show {batch} {number}"
    yield f"/api/matches?batch={batch}"
    yield f"/api/match?batch={batch}&number={number}"
    if format >= 2:
        yield f"matches {batch} --player '{one}'"
        yield f"compare {batch} '{one}' '{other}'"
        yield f"logs {batch} {number}"
        yield f"/api/match_page?batch={batch}&player={one}"
        yield f"/api/player?batch={batch}&player={one}"
        yield f"/api/compare?batch={batch}&one={one}&other={other}"


def questions(site, format):
    """Command lines and routes, about all that the site holds."""
    yield from ["status", "stats", "/api/batches", *MISTAKES]
    if format >= 2:
        yield from ["players", "stats *", "/api/players", "/api/overview", "/api/sweep?group=sweep"]
    for batch, kind in site.sql("SELECT batch, kind FROM batches ORDER BY 1"):
        yield from [f"status {batch}", f"stats {batch}", f"/api/batch?batch={batch}"]
        if kind != "tournament":
            yield from about_cards(batch, format)
        else:
            [last] = site.sql("SELECT number, player_a, player_b FROM matches WHERE batch = ?"
                              " ORDER BY number DESC LIMIT 1", batch)
            yield from about_a_tournament(batch, format, *last)


def ask_command(site, line):
    as_csv, as_json = (site.tourney(f"{line} --format {form}", status=None)
                       for form in ("csv", "json"))
    return [as_csv.returncode, list(csv.DictReader(io.StringIO(as_csv.stdout))),
            as_json.returncode, json.loads(as_json.stdout or "null")]


def ask_route(address):
    with urlopen(address) as answer:
        return json.load(answer)


class Interview:
    """Every view, command and route that the release at a site has, to be put to any site."""

    def __init__(self, old):
        self.views = public_views(old)
        self.questions = list(questions(old, old.format))

    def answers(self, site, is_today=True):
        """The releases compared over dead versions too, which today has to be asked for."""
        columns = public_views(site)
        found = {}
        for view, order in self.views.items():
            rows = site.sql(f"SELECT * FROM {view} ORDER BY {', '.join(order)}")
            found[view] = [dict(zip(columns[view], row)) for row in rows]
        routes = [each for each in self.questions if each.startswith("/")]
        for line in self.questions:
            if line not in routes:
                has_history = is_today and line.startswith("compare")
                found[line] = ask_command(site, line + has_history * " --history")
        address = site.serve()
        for route in routes:
            has_history = is_today and route.startswith("/api/compare")
            found[route] = ask_route(address + route + has_history * "&history=1")
        site.processes[-1].stop()
        return found
