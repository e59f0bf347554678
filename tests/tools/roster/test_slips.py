"""An organiser's slips make no stray player without a word."""

import pytest

from entrants import Contest, steady

INVITE = "invite class --url https://contest.example.org"


@pytest.fixture(autouse=True)
def contest(site):
    return Contest(site)


def roster(site):
    return site.sql("SELECT player, id FROM roster_standings ORDER BY 1")


def test_a_misspelt_name_is_not_renewed(site):
    site.tourney(f"{INVITE} --player 'Hal Ito'")
    assert "no player 'hal ito'" in site.refusal(f"{INVITE} --player 'hal ito' --renew")
    assert roster(site) == [("Hal Ito", None)]
    assert "'Hal' is new to the roster" in site.tourney(f"{INVITE} --player Hal").stderr


def test_half_a_name_and_a_rounded_id_are_refused(site):
    for sheet, cause in [("Surname,Vorname\nTest,Ana\n", "'First name'"),
                         ("name;id\nAna;2,02601E+11\n", "format that column as text")]:
        assert cause in site.refusal(INVITE, site.write("roster.csv", sheet))
    site.tourney(INVITE, site.write("roster.csv", "Surname,Forename,Student No.\nTest,Ana,07\n"))
    assert roster(site) == [("Ana Test", "07")]


def test_a_hand_in_for_someone_not_on_the_roster_is_pointed_out(site):
    def said(player):
        return site.tourney("submit class", site.write(f"{player}.sh", steady("rock"))).stderr

    assert "roster" not in said("cy")
    site.tourney(f"{INVITE} --player ana")
    assert "roster" not in said("ana") and "'dan' is not on the roster" in said("dan")


def test_a_whole_download_is_not_taken_for_one_bot(site, contest):
    site.write("all/Ana Test_11_assignsubmission_file/main.py", "input()")
    site.write("all/Bo Test_12_assignsubmission_file/bot.py", "input()")
    done = site.tourney("submit class all", status=2)
    assert "several students" in done.stdout and "--lms moodle" in done.stderr
    assert contest.versions() == []
