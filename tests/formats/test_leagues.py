"""A league that a release left in mid-play goes on as that release would have."""

import shutil

import pytest
from releases import ReleaseSite

PLAY = "--run-submissions"
# Views gain columns, so these are named as the release had them.
VIEWS = ["(SELECT rank, player, played, wins, draws, losses, forfeits, points, elo, elo_margin,"
         " round_margin, version, to_come FROM standings)",
         "(SELECT player, opponent, wins, draws, losses, round_margin FROM head_to_head)",
         "(SELECT number, stage, player_a, player_b, wins_a, wins_b, ties, winner, ending, detail,"
         " version_a, version_b FROM matches)", "rounds",
         "(SELECT player, version, state, sha256, error FROM submissions)",
         "(SELECT number, player, seat, stderr, cause FROM bot_logs)"]

# It writes its seed to its log, and its throws follow from that.
DICEY = """echo "$TOURNEY_SEED" >&2; x=$((TOURNEY_SEED + {}))
while x=$(((x * 1103515245 + 12345) % 2147483648)); do
    case $((x / 65536 % 3)) in 0) echo R ;; 1) echo P ;; 2) echo S ;; esac
    read -r _ || exit
done
"""


@pytest.fixture
def old(sandbox, tmp_path):
    """A league of the second release, with a version of each shape."""
    site = ReleaseSite(tmp_path / "old", "5fc3cc7")
    site.tourney("enqueue tournament --schedule league --batch it --seed 3 --rounds 9 --repeat 2"
                 " --players rock,random --move-timeout 600000 --match-timeout 6000000")
    site.write("ana/main.sh", DICEY.format(1))
    for name in "lib/a", "lib.txt", "lib-b/c":
        site.write(f"ana/{name}", name)
    site.write("bo", "#!/bin/sh\n" + DICEY.format(2), executable=True)
    site.tourney("submit it ana bo")
    site.drain(PLAY)
    yield site
    site.close()


def hand_in_more(site):
    site.tourney("submit it", site.write("cy.sh", DICEY.format(3)), site.write("di.sh", "exit 3"))


def answers(site):
    return [sorted(site.sql(f"SELECT * FROM {view}"), key=repr) for view in VIEWS]


def split(site, folder, played):
    """Gives two parts, of which the release has played so many."""
    site.tourney(f"split it --parts 2 --out {folder}")
    parts = sorted((site.folder / folder).glob("part-*.db"))
    for part in parts[:played]:
        site.drain(f"{PLAY} --db {part}")
    return parts


def with_checks_due(site):
    hand_in_more(site)


def half_merged(site):
    site.tourney("extend it --repeat 2")
    site.tourney("merge", split(site, "parts", 1)[0])


def paused_with_matches_drawn_and_checks_due(site):
    half_merged(site)
    hand_in_more(site)


@pytest.mark.parametrize("leave", [with_checks_due, half_merged,
                                   paused_with_matches_drawn_and_checks_due])
def test_it_ends_with_the_same_standings_numbers_and_seeds(old, site, leave):
    leave(old)
    shutil.copy(old.db, site.db)
    site.tourney("init")
    assert answers(site) == answers(old)
    for each in old, site:
        each.tourney("resume it")
        each.drain(PLAY)
    assert answers(site) == answers(old)
    assert site.tourney("submit it", old.folder / "ana", old.folder / "bo").stdout.count(
        "unchanged") == 2
    site.assert_sound()


@pytest.mark.parametrize("work", [hand_in_more, lambda site: site.tourney("extend it --repeat 2")],
                         ids=["checks", "matches"])
def test_its_parts_come_home_whichever_release_plays_them(old, site, work):
    work(old)
    played, unplayed = split(old, "parts", 1)
    shutil.copy(old.db, site.db)
    site.drain(f"{PLAY} --db {shutil.copy(unplayed, site.folder)}")
    old.drain(f"{PLAY} --db {unplayed}")
    said = site.tourney("merge", played, unplayed.name).stdout
    assert said.count("already here 0, not yet played 0") == 2 and "left out" not in said
    old.tourney("merge", played, unplayed)
    for each in old, site:
        each.tourney("resume it")
        each.drain(PLAY)
    assert answers(site) == answers(old)


def test_a_cancelled_one_can_be_resumed(old, site):
    hand_in_more(old)
    old.tourney("cancel it")
    shutil.copy(old.db, site.db)
    site.tourney("resume it")
    site.drain(PLAY)
    assert site.sql("SELECT player, state FROM submissions WHERE player IN ('cy', 'di')"
                    " ORDER BY 1") == [
        ("cy", "current"), ("di", "broken")]
    assert site.sql("SELECT state, done, total FROM batches") == [("done", 20, 20)]


def test_a_version_with_a_path_that_is_now_too_long_plays_on(old, site):
    old.write(f"ana/{'/'.join(['x' * 220] * 5)}", "")
    old.tourney("submit it ana")
    old.drain(PLAY)
    shutil.copy(old.db, site.db)
    site.tourney("extend it --repeat 1")
    site.drain(PLAY)
    assert site.sql("SELECT version, played, forfeits FROM standings WHERE player = 'ana'") == [
        (2, 9, 0)]
    site.tourney("source it ana --out ana")
