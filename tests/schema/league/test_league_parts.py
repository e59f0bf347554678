"""A league that is split and merged ends as it would on one machine."""

import pytest
from leagues import BROKEN, PLAY, League, dicey


def fill(league):
    league.site.write("ana/run", dicey(1), executable=True)
    league.site.write("ana/lib/empty", "")
    league.site.tourney("submit class ana")
    league.submit("bo", dicey(2))
    league.submit("cy", BROKEN)


def play_parts(site, name, count):
    """Returns the parts, played, and what `split` said."""
    said = site.tourney(f"split class --parts {count} --out {name}").stderr
    parts = sorted((site.folder / name).glob("part-*.db"))
    for part in parts:
        site.drain(f"{PLAY} --db {part}")
    return parts, said


@pytest.fixture
def alone(sandbox, make_site):
    league = League(make_site(), repeat=3)
    fill(league)
    league.play()
    return league


@pytest.fixture
def home(alone, site):
    """The same league, with its entry checks played elsewhere, and nothing else yet."""
    league = League(site, repeat=3)
    fill(league)
    parts, league.split_said = play_parts(site, "checks", 2)
    league.merge_said = site.tourney("merge", *reversed(parts)).stderr
    return league


def test_checks_travel_first_and_then_matches_and_logs_come_home(site, home, alone):
    assert "3 entry checks" in home.split_said and "split it again" in home.merge_said
    assert [home.states(name) for name in ("ana", "cy")] == [["current"], ["broken"]]
    assert "no such luck" in site.one("SELECT error FROM submissions WHERE player = 'cy'")
    parts, said = play_parts(site, "matches", 3)
    assert "18 matches" in said and said.count("--run-submissions") == 2
    assert "still missing 12 of 18" in site.tourney("merge", parts[2]).stderr
    assert "already here 6" in site.tourney("merge", *parts).stdout
    home.assert_caught_up()
    assert (home.table(), home.logs()) == (alone.table(), alone.logs())
    assert "is a part" in site.refusal("withdraw class ana --db", parts[0])


def test_laps_that_never_came_home_are_played_after_a_submission(site, home, alone):
    parts, _ = play_parts(site, "matches", 3)
    site.tourney("merge", parts[2])
    site.tourney("resume class")
    for league in home, alone:
        league.submit("di", dicey(4))
        league.play()
    site.tourney("merge", *parts)
    home.assert_caught_up()
    assert (home.table(), home.logs()) == (alone.table(), alone.logs())


def test_a_player_may_be_withdrawn_while_parts_are_out(site, home, alone):
    parts, _ = play_parts(site, "matches", 2)
    for league in home, alone:
        league.site.tourney("withdraw class bo")
    assert "called off" in site.tourney("merge", *parts).stdout
    home.assert_caught_up()
    assert home.table() == alone.table()


def test_the_later_version_stays_whichever_check_comes_home_last(sandbox, site):
    league = League(site)
    league.submit("ana", dicey(1))
    site.tourney("pause class")
    league.submit("ana", dicey(2))
    parts, _ = play_parts(site, "checks", 2)
    site.tourney("merge", parts[1], parts[0])
    assert league.states("ana") == ["superseded", "current"]


def test_a_league_extended_while_paused_is_split_whole(site):
    league = League(site, "rock,paper,cycle")
    site.tourney("extend class --repeat 1")
    site.tourney("pause class")
    site.tourney("extend class --repeat 2")
    parts, said = play_parts(site, "matches", 2)
    assert "the 15 matches" in said
    site.tourney("merge", *parts)
    league.assert_caught_up()


def test_matches_that_a_parts_own_check_calls_off_are_said_to_be_left_out(sandbox, site):
    league = League(site, "rock")
    league.submit("ana", dicey(1))
    league.play()
    league.submit("ana", dicey(2))
    site.tourney("extend class --repeat 1")
    said = site.tourney("merge", *play_parts(site, "both", 1)[0]).stdout
    assert "merged 1, already here 0" in said and "left out 1," in said


def test_a_waiting_version_in_a_part_gives_way_only_at_home(sandbox, site):
    league = League(site)
    league.submit("ana", dicey(1))
    league.submit("ana", dicey(2))
    site.tourney("split class --parts 1 --out parts")
    part = site.folder / "parts/part-0001.db"
    site.shell(f".open {part}\nDELETE FROM _program_file"
               " WHERE program = (SELECT program FROM _version ORDER BY entrant LIMIT 1 OFFSET 2)")
    site.drain(f"{PLAY} --db {part}", status=1)
    assert site.json(f"status class --db {part}")[0]["state"] == "running"
    site.tourney("merge", part)
    assert league.states("ana") == ["pending", "current"]
