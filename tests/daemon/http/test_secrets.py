"""The entrants' site gives each key its own player's things, and nothing else."""

import hashlib
import re

import pytest

from entrants import Contest, Entrant, steady
from harness import ROOT, wait_until
from refereeing import referee


def named_in(pattern, *paths):
    return {name for path in paths for name in re.findall(pattern, (ROOT / path).read_text())}


# From the source, so that a new route is walked without being asked for.
OWN = named_in(r'\{"(\w+)",[^}]*\.answer =', "daemon/http/entrant.c")
ORGANISERS = named_in(r'"(/api/\w+)"', "daemon/web/api.c", "daemon/web/play.c")
FILES = named_in(r'"(/[\w.]*)"', "daemon/web/page.c")


def test_every_route_is_shut_without_the_right_key(site, sandbox):
    assert {"me", "submit"} <= OWN and {"/api/match", "/api/throw"} <= ORGANISERS
    contest = Contest(site).serve("--run-submissions --http 0")
    old, bo = contest.invite("ana"), contest.invite("bo")
    ana = contest.invite("ana", "--renew")
    site.tourney("enqueue tournament --schedule league --batch other")
    namesake = contest.invite("ana", league="other")
    for throw in ("rock", "paper"):
        ana.submit(steady(throw))
        ana.settle()
    number = ana.get("matches")["matches"][0]["number"]
    query = f"?batch=class&player=ana&version=1&number={number}&key={ana.key}"
    digest = hashlib.sha256(ana.key.encode()).hexdigest()
    strangers = [Entrant(contest, key) for key in (None, "", "0" * 32, old.key, digest,
                                                   ana.key[:-1], ana.key + "0", "%")]
    before = site.sql("SELECT * FROM submissions")
    for method in ("GET", "HEAD", "POST"):
        for route in OWN | {"nothing", "../api/batches"}:
            for each in strangers:
                assert each.send(method, f"/entrant/{route}{query}").status == 401
        for path in ORGANISERS | {"/entrant", "/tourney.db", "//entrant/me"}:
            for each in (strangers[0], old, ana):
                assert each.send(method, path + query).status == 404, path
    assert not any("/api/batches" in ana.send("GET", path).text for path in FILES)
    for other in (bo, namesake):
        statuses = {route: other.send("POST" if route in ("submit", "promote") else "GET",
                                      f"/entrant/{route}{query}").status for route in OWN}
        assert statuses == {"me": 200, "rules": 200, "standings": 200, "results": 404,
                            "matches": 404, "match": 404, "promote": 404, "submit": 400}
        assert other.get("me", player="ana", batch="class")["versions"] == []
    assert ana.send("GET", f"/entrant/promote{query}").status == 405
    assert site.sql("SELECT * FROM submissions") == before

    contest.port = int(contest.daemon.wait_for_log(r"serving http://127.0.0.1:(\d+)")[1])
    assert {ana.send("GET", f"/entrant/{route}").status for route in OWN} == {404}


def test_a_key_is_not_kept_and_ends_with_its_league(site):
    contest = Contest(site).serve()
    ana = contest.invite("ana")
    ana.submit(steady("rock"))
    assert ana.send("GET", "/").headers["Referrer-Policy"] == "no-referrer"
    assert re.fullmatch("[0-9a-f]{32}", ana.key)
    for path in site.folder.iterdir():
        assert ana.key.encode() not in path.read_bytes(), path
    site.tourney("delete class")
    Contest(site)
    ana.get("me", 401)


def everything(site, entrant):
    """All that the site will say to one entrant."""
    queries = ["", *(f"version={n}" for n in range(1, 6)), "opponent=bo", "number=x",
               *(f"number={n}" for n in range(1, site.one("SELECT max(number) FROM matches") + 2))]
    answers = [entrant.send("GET", f"/entrant/{route}?{query}") for route in OWN
               for query in (queries if route.startswith(("match", "results")) else [""])]
    return "".join(f"{answer.headers}{answer.text}" for answer in answers)


SPY = """echo SECRET-referee-stderr >&2 # SECRET-referee-code
ask 0 "for seat 0"; a=$move; ask 1 "for seat 1"; b=$move
printf '###Error 0 SECRET-remark\\n###Stat SECRET_stat %s\\n###Frame\\nour frame\\n' $TOURNEY_SEED
case "$a $b" in *boom*) exit 3;; esac
case "$a" in SECRET-bad) echo '###Illegal 0 SECRET-reason'; exit;; esac
case "$b" in SECRET-bad) echo '###Illegal 1 SECRET-reason'; exit;; esac
echo '###End 01'
"""


@pytest.mark.parametrize("is_refereed", [False, True], ids=["throws", "referee"])
def test_no_answer_holds_what_is_withheld(site, sandbox, is_refereed):
    seed = 7364519283746
    game = (f"--referee {referee(site, SPY, 'game.sh')} --referee-args SECRET-arguments"
            if is_refereed else "--players rock --rounds 3")
    contest = Contest(site, f"{game} --seed {seed}")
    (site.folder / "SECRET-tmp").mkdir()
    contest.serve("--run-submissions", env={"TMPDIR": str(site.folder / "SECRET-tmp")})
    site.write("roster.csv", "player,name,id,mail\nana,SECRET-own-name,SECRET-own-id,SECRET-mail\n"
               "bo,SECRET-name,SECRET-id,\nSECRET-absentee,,,\n")
    ana, bo, _ = [Entrant(contest, row["link"].split("=")[1])
                  for row in site.json("invite class roster.csv --url http://127.0.0.1")]

    def bot(move, remark):
        if is_refereed:
            return f"#!/bin/sh\necho {remark} >&2\nwhile read -r _; do echo {move}; done"
        return steady(move, remark)

    ana.submit(bot("paper", "my-own-stderr"))
    ana.submit("int main(void) { my_own_slip }", name="bot.c")
    ana.submit("print(my_own_name)", name="bot.py")
    ana.submit(bot("boom", "my-own-stderr"))
    bo.submit(bot("SECRET-move" if is_refereed else "rock", "SECRET-stderr:$TOURNEY_SEED")
              + "\n# SECRET-code", name="SECRET-file.sh")
    bo.submit("#!/bin/sh\necho SECRET-error >&2")
    site.tourney("submit class --as cy --args SECRET-args", site.write("cy.sh", bot("rock", "")))
    ana.settle()
    # As if it had passed its check by luck, and so forfeits against ana.
    site.tourney("submit class --as di --wait", site.write("di.sh", bot("SECRET-bad", "SECRET")),
                 status=1)
    site.sql("UPDATE _version SET has_passed = 1 WHERE player = 'di'")
    site.tourney("promote class di@1")
    ana.promote(1)
    ana.settle()
    (site.folder / "SECRET-tmp").rename(site.folder / "moved")
    ana.submit(bot("rock", "waits"))
    wait_until(lambda: site.one("SELECT count(*) FROM submissions WHERE error GLOB '*SECRET-tmp*'"))

    said = everything(site, ana)
    for own in ["my-own-stderr", "my_own_slip", "my_own_name", "no fault of its own", '"di"',
                *(["our frame", "for seat 0", '"void"'] if is_refereed else [])]:
        assert own in said
    seeds = [f"{value:.0f}" for value, in site.sql("SELECT value FROM match_stats")]
    digests = [digest for digest, in site.sql("SELECT key_digest FROM _roster")]
    for secret in ["SECRET", str(seed), f"{seed:,}", str(site.folder), ana.key, bo.key, *digests,
                   *seeds]:
        assert secret not in said, said[max(0, said.find(secret) - 300):][:600]
