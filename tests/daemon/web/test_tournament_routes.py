"""The routes of tournaments, held to the commands and the views."""

import itertools

import pytest

from harness import wait_until
from machine import need_sandbox
from test_http import Server, answers_in
from tuned import PLAY, begin_tuning, open_league


@pytest.fixture
def server(site):
    return Server(site)


def pages(server, after, way, **query):
    while after is not None:
        page = server.get("match_page", batch="b", after=after, **query)
        yield after, page["matches"]
        after = page[way]


@pytest.mark.lengthy
@pytest.mark.parametrize("schedule", ["round-robin", "swiss", "league"])
def test_every_filter_pages_both_ways_through_the_matches_that_fit(site, schedule):
    quitter = site.bot("quitter", "n=0; echo rock; while read -r seen; do\n"
                       "case $seen in *paper*) n=$((n + 1));; esac\n"
                       "[ $n = 4 ] && echo banana || echo rock; done")
    site.tourney(f"enqueue tournament --batch b --repeat 30 --rounds 5 --schedule {schedule}"
                 " --seed 1 --players rock,paper,random,copy" + ",quitter" * (schedule != "league"))
    if schedule == "league":
        need_sandbox()
        site.tourney("submit b", quitter)
    site.drain("--bots bots --run-submissions")
    server, everything = Server(site), site.json("matches b")
    assert len(everything) == site.done("b") > 150
    assert any(match["ending"] != "played" for match in everything)

    for player, opponent, stage, forfeits in itertools.product(
            (None, "copy"), (None, "rock", "quitter"), (None, 1, 2, 31), (None, 1)):
        query = {name: value for name, value in dict(
            player=player, opponent=opponent, stage=stage, forfeits=forfeits).items() if value}
        expected = [match for match in everything
                    if {player, opponent} <= {None, match["player_a"], match["player_b"]}
                    and stage in (None, match["stage"])
                    and not (forfeits and match["ending"] == "played")]
        starts, onward = zip(*pages(server, 0, "next", **query))
        assert list(onward) == [expected[i:i + 50] for i in range(0, len(expected) or 1, 50)], query
        assert [page for _, page in pages(server, starts[-1], "previous", **query)] == [
            *reversed(onward)], query
        assert server.get("matches", batch="b", **query) == expected[:50]
    assert site.json("matches b --stage 2 --player copy") == [
        match for match in everything
        if match["stage"] == 2 and "copy" in (match["player_a"], match["player_b"])]


def test_bad_questions_are_told_from_absent_things(site, server):
    site.tourney("enqueue tournament --batch b --players rock,paper,copy --rounds 3 --wait")
    site.tourney("enqueue shuffles --batch cards --games 1 --wait")
    for status, route, query, reason in [
            (400, "match_page", dict(stage=0), "stage"),
            (400, "matches", dict(forfeits="yes"), "forfeits"),
            (400, "player", {}, "player: is required"),
            (400, "compare", dict(one="rock"), "other: is required"),
            (400, "predictability", {}, "player: is required"),
            (404, "predictability", dict(batch="cards", player="rock"), "no throws"),
            (404, "match_page", dict(opponent="zed"), "no player 'zed'"),
            (404, "player", dict(player="zed"), "no player 'zed'"),
            (404, "compare", dict(one="rock", other="rock"), "are the same"),
            (404, "player", dict(batch="cards", player="rock"), "not a tournament")]:
        assert reason in server.get(route, status, **{"batch": "b", **query})["error"]
    assert server.get("matches", batch="cards") == []
    assert server.get("matches", batch="b", after=2**63 - 1) == []
    assert server.get("game", batch="cards", number=1)["pairing"] is None


def test_a_comparison_is_the_commands(site, server):
    site.tourney("enqueue tournament --batch b --players rock,random,copy,markov --rounds 9 --wait")
    answer = server.get("compare", batch="b", one="markov", other="random")
    assert answer["rows"] == site.json("compare b markov random")
    assert site.tourney("compare b markov random").stdout.splitlines()[-3:] == [
        answer["heading"], *answer["verdicts"]]


def test_predictability_is_the_commands(site, server):
    site.tourney("enqueue tournament --batch b --players rock,random,copy --rounds 90 --wait")
    for query, options in [({}, ""), (dict(opponent="rock"), "--opponent rock")]:
        line = f"show b --player copy {options}"
        assert server.get("predictability", batch="b", player="copy", **query) == dict(
            player="copy", version=None, is_partial=False, rows=site.json(line),
            verdict=site.tourney(line).stdout.splitlines()[-1])


@pytest.mark.lengthy
def test_predictability_reads_only_the_earliest_of_very_many_rounds_and_says_so(site, server):
    site.tourney("enqueue tournament --batch b --players rock,paper,cycle --rounds 1000000"
                 " --repeat 6 --wait")
    answer = server.get("predictability", batch="b", player="rock")
    assert [row["matches"] for row in answer["rows"]] == [5, 5, 10]
    assert answer["is_partial"] and "only the earliest" in answer["verdict"]


@pytest.mark.parametrize("options, verdict", [
    ("rock,ensemble --sprt 0,20", "H0 accepted: rock is not 20 Elo stronger than ensemble."
     " That does not make them equal: ensemble has won 50 matches, and rock 0."),
    ("ensemble,rock --sprt 0,20", "H1 accepted: ensemble is stronger than rock."),
    ("ensemble,rock --sprt 10,30", "H1 accepted: ensemble is more than 10 Elo stronger than rock."),
    ("rock,ensemble --sprt=-20,0", "H0 accepted: rock is weaker than ensemble."),
    ("rock,ensemble --sprt 0,20 --repeat 3", "inconclusive: --repeat ran out before it showed"
     " whether the lead of rock over ensemble is nearer 0 Elo or 20.")])
def test_a_verdict_says_whose_lead_was_tested(site, server, options, verdict):
    site.tourney(f"enqueue tournament --batch b --seed 1 --rounds 50 --wait --players {options}")
    assert server.get("batch", batch="b")["remarks"]["verdict"] == verdict
    assert f"): {verdict}\n" in site.tourney("standings b").stdout


def test_a_comparison_counts_those_who_have_left_only_with_history(site, server):
    site.tourney("enqueue tournament --batch b --schedule league --players rock,paper,copy,cycle"
                 " --rounds 5 --wait")
    site.tourney("withdraw b copy")
    for history, opponents in (0, ["cycle@1", None]), (1, ["copy@1", "cycle@1", None]):
        answer = server.get("compare", batch="b", one="rock", other="paper", history=history)
        assert [row["opponent"] for row in answer["rows"]] == opponents and answer["has_history"]


def test_a_leagues_history_is_bounded_and_ends_in_its_standings(site):
    site.tourney("enqueue tournament --batch b --schedule league --players rock,random,copy"
                 " --rounds 1 --seed 1 --repeat 2048")
    site.drain()
    moments = [each for each, in site.sql("SELECT DISTINCT matches FROM rating_history")]
    assert len(moments) > 4 and moments[-1] == site.done("b")

    # As if it had gone on for long: the crowded moments give way, and the ends stay.
    site.sql("WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
             " INSERT INTO _moment SELECT 1, i, i, 1, 0, 1, '' FROM n", 100 - len(moments))
    site.tourney("extend b --repeat 50")
    site.drain()
    kept = [each for each, in site.sql("SELECT DISTINCT matches FROM rating_history")]
    assert len(kept) == 100 and {1, *moments} < set(kept) and kept[-1] == site.done("b")

    ratings = Server(site).get("player", batch="b", player="copy")["ratings"]
    assert [(each["matches"], each["elo"]) for each in ratings] == site.sql(
        "SELECT matches, elo FROM rating_history WHERE player = 'copy' ORDER BY 1")
    assert ratings[-1]["elo"] == site.one("SELECT elo FROM standings WHERE player = 'copy'")
    site.tourney("delete b")
    wait_until(lambda: site.one("SELECT count(*) FROM _moment") == 0)


def test_a_report_replays_a_typical_match_of_each_leading_pair(site):
    site.tourney("enqueue tournament --batch b --seed 1 --rounds 5")
    site.drain()
    site.tourney("report b --out b.html")
    replays = [each["answer"] for each in answers_in(site.folder / "b.html")
               if each["route"] == "/api/match"]
    leaders = [row["player"] for row in site.json("standings b")][:10]
    pairs = {frozenset((match["player_a"], match["player_b"])) for match in replays}
    assert len(replays) == 50 and pairs >= set(map(frozenset, itertools.combinations(leaders, 2)))
    for match in replays:
        wins, losses = match["pairing"]["wins"], match["pairing"]["losses"]  # A's
        assert wins == losses or match["winner"] == "AB"[wins < losses]


def test_a_version_narrows_the_matches_of_its_player(sandbox, site):
    site.tourney("enqueue tournament --batch b --schedule league --players rock,paper,copy"
                 " --rounds 3 --repeat 2")
    for throw in "rock", "paper":
        site.tourney("submit b", site.bot("ana", f"while echo {throw} && read -r _; do :; done"))
        site.drain("--run-submissions")
    server, everything = Server(site), site.json("matches b --player ana")
    for version, opponent in itertools.product((1, 2), (None, "copy")):
        expected = [match for match in everything for own, other in ("ab", "ba")
                    if (match[f"player_{own}"], match[f"version_{own}"]) == ("ana", version)
                    and opponent in (None, match[f"player_{other}"])]
        assert len(expected) == (2 if opponent else 6)
        query = dict(player=f"ana@{version}") | (dict(opponent=opponent) if opponent else {})
        page = server.get("match_page", batch="b", **query)
        assert page["matches"] == expected and page["score"]["player"] == f"ana@{version}"
        assert sum(page["score"][each] for each in ("wins", "draws", "losses")) == len(expected)
    assert site.json("matches b --player copy --opponent ana@2") == expected
    assert "latest version is 2" in site.refusal("matches b --player ana@3")

    logs = f"logs b {expected[0]['number']} --player"
    assert [row["player"] for row in site.json(logs, "ana@2")] == ["ana"]
    assert "ana@1 did not play in match" in site.refusal(logs, "ana@1")


def test_a_list_and_its_score_keep_to_current_versions_or_to_a_tuning(site):
    def is_named(match, seat, name, current):
        own = match[f"player_{seat}"], match[f"version_{seat}"]
        if name and "@" in name:
            return name == "{}@{}".format(*own)
        is_current = own in field and not (own[0] == "me" and match["tuning"])
        return name in (None, own[0]) and (is_current or not current)

    open_league(site)
    begin_tuning(site, "{0,20}", "--budget 24")
    site.drain(PLAY)
    site.tourney("promote class me@3")
    site.drain(PLAY)
    server, everything = Server(site), site.json("matches class")
    field = site.sql("SELECT player, version FROM standings")
    for player, opponent, (current, tuning) in itertools.product(
            (None, "me", "me@1", "me@3"), (None, "rock"), ((1, None), (0, 1), (0, None))):
        expected = [match for match in everything
                    if (match["tuning"] == tuning or not tuning and "@" not in f"{player}")
                    and any(is_named(match, own, player, current)
                            and is_named(match, other, opponent, current)
                            for own, other in ("ab", "ba"))]
        query = dict(player=player, opponent=opponent, current=current, tuning=tuning)
        page = server.get("match_page", batch="class", **{k: v for k, v in query.items() if v})
        assert page["matches"] == expected != [], query
        if player or opponent:
            assert sum(page["score"][each] for each in ("wins", "draws", "losses")) == len(expected)


def test_a_leagues_number_that_will_never_be_a_match_is_gone(site):
    site.tourney("enqueue tournament --batch b --schedule league --players rock,paper")
    site.drain()
    site.tourney("submit b", site.bot("ana", "echo rock"))
    server, number = Server(site), site.one("SELECT min(number) FROM _check")
    assert "has not been played" in server.get("match", 404, batch="b", number=number)["error"]
    site.tourney("withdraw b ana")
    assert "was called off" in server.get("match", 410, batch="b", number=number)["error"]
    for command in "show", "logs":
        assert "was called off" in site.refusal(f"{command} b {number}")
    server.get("match", 404, batch="b", number=10**6)
