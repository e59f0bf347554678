"""Referees, through `tourney match` and `check-bot`."""

import pytest
from refereeing import DRAWN, ECHO, GAMES, LOST, VOID, WON, match, referee, sayers

END = "echo '###End 0 1'"


def test_the_dilemma_gives_the_known_scores(site, where):
    bots = GAMES / "dilemma-bots"
    rows = site.json(f"match {where} --repeat 2 --move-timeout 20000", bots / "tit_for_tat.py",
                     bots / "tit_for_tat.py", bots / "hawk.sh", "--referee", GAMES / "dilemma.py")
    assert [(row["draws"], row["losses"], row["mean_score"], row["opponent_score"],
             row["round_margin"]) for row in rows] == [(2, 0, 600, 600, 0), (0, 2, 199, 204, -5)]


@pytest.mark.parametrize("name, code, own", [("quits.sh", "read -r _; echo defect", 5),
                                             ("broken.c", "int main(void) { no }", 0)])
def test_in_the_dilemma_a_forfeit_does_not_cost_the_opponent_the_rest(site, name, code, own):
    site.write(name, code)
    [row] = site.json(f"match --repeat 2 --referee-args 10 {GAMES}/dilemma-bots/grudge.py {name}",
                      "--referee", GAMES / "dilemma.py")
    assert (row["wins"], row["mean_score"], row["opponent_score"]) == (2, 27 if own else 30, own)


@pytest.mark.parametrize("game, decent, aimless", [("connect4.c", "searcher", "dropper"),
                                                   ("joc_choice.py", "greedy", "anycard")])
def test_each_decent_example_beats_the_random_one(site, game, decent, aimless):
    bots = GAMES / f"{game.split('.')[0]}-bots"
    [row] = site.json("match --repeat 4 --seed 1 --move-timeout 20000", bots / f"{decent}.py",
                      bots / f"{aimless}.py", "--referee", GAMES / game)
    assert (row["wins"], row["voids"]) == (4, 0)


@pytest.mark.parametrize("moves, result, said", [
    ("1 2 1 2 1 2 1", "wins", ""), ("1 1 2 2 3 3 4", "wins", ""),
    ("1 2 2 3 3 4 3 4 4 7 4", "wins", ""), ("7 6 6 5 5 4 5 4 4 1 4", "wins", ""),
    ("1 2 1 2 1 2 3 2", "losses", ""),
    (" ".join("121212212121343434434343565656656565777777"), "draws", ""),
    ("1 1 1 1 1 1 1", "forfeits", "turn 4: bots/a broke the rules: column 1 is full"),
    ("8", "forfeits", "printed '8', which is no column"), ("1x", "forfeits", "printed '1x'")])
def test_connect_four_knows_its_rules(site, moves, result, said):
    for name, own in ("a", moves.split()[::2]), ("b", moves.split()[1::2]):
        site.bot(name, f"for move in {' '.join(own)}; do read -r _; echo $move; done")
    done = site.tourney("match bots/a bots/b --repeat 1 --format csv --referee",
                        GAMES / "connect4.c", status=int(bool(said)))
    assert dict(zip(*[line.split(",") for line in done.stdout.splitlines()]))[result] == "1"
    assert said in done.stderr


def test_lines_go_to_their_seats_and_into_the_transcript(site):
    done = match(site, "printf '###Input 1\\r\\nx\\r\\n\\n###Output 1 2\\r\\n'\n"
                 "read -r p; read -r q\n"
                 "printf '###Error 1 got %s and [%s]\\n###Frame\\n#.\\n.#\\n' $p $q; ask 0\n"
                 "echo '###End 1 0'")
    assert done.result == LOST and done.row["mean_score"] is None
    assert done.lines == ["B < x", "B < ", "B > x", "B > ", "B ! got x and []", "    #.", "    .#",
                          "A < go", "A > go"]


def test_matches_come_in_twos_with_one_seed_that_no_bot_learns(site):
    tell = "env >&2; read -r _; echo $0"
    script = 'echo "$start|$TOURNEY_SEED|$TOURNEY_GAME|$*" >&2; read -r _; ask 0; ask 1; ' + END
    done = match(site, script, tell, tell, "--repeat 4 --seed-line --referee-args 'x y'")
    assert done.result == [2, 0, 2, 0]
    logs = site.folder / "logs"
    told = [(logs / f"{n}.referee.stderr").read_text().strip().split("|") for n in range(1, 5)]
    assert told[0] == told[1] != told[2] == told[3]
    for number, (line, seed, game, args) in enumerate(told, 1):
        assert (line, game, args) == (f"###Seed {seed}", "game", "x y")
        assert f"A > ./{'ba'[number % 2]}" in (logs / f"{number}.txt").read_text()
        for seat in "ab":
            known = (logs / f"{number}.{seat}.stderr").read_text()
            assert "TOURNEY_SEED=" in known and seed not in known


@pytest.mark.parametrize("script, said", [
    ("ask 1 hello; echo oops >&2; exit 3",
     ["exited with status 3; B spoke last, with 'hello'", "    oops"]),
    ("ask 0", ["exited with status 0, with no ###End"]),
    ("echo '###Output A 1'", ["printed '###Output A 1'; expected '###Output P N'"]),
    ("echo '###Input 0'; head -c 70000 /dev/zero", ["more than 65,535 bytes in one line"]),
    ("echo '###Input 0'; yes", ["more than 1,048,576 bytes of input for one turn"]),
    ("yes '###Output 0 1'", ["left 4 MB of its input unread"]),
])
def test_a_referee_at_fault_voids_the_match_and_its_author_is_told_why(site, script, said):
    done = match(site, script, a="yes 0123456789", status=1)
    assert done.result == VOID and done.row["forfeits"] == 0
    for words in said:
        assert words in done.stderr


@pytest.mark.parametrize("script, said", [
    ("exec sleep 100", "made no ###Output or ###End in 500 ms"),
    ("while echo '###Score 1 1'; do sleep 0.05; done", "made no ###Output or ###End in 500 ms"),
    ("while :; do echo '###Score 1 1'; done", "made no ###Output or ###End in 500 ms"),
    ("read -r _; echo '###Output 0 1'", "it may not flush before it reads"),
    ("printf '###Input 0\\n1\\n'; read -r _", "it may read a line that it has not asked for"),
])
def test_a_referee_that_hangs_is_told_the_likely_cause(site, script, said):
    done = match(site, script, options="--referee-timeout 500", status=1)
    assert done.result == VOID and said in done.stderr


@pytest.mark.parametrize("first, since", [("", "the start"), ("ask 1;", "its last move")])
def test_waiting_for_a_seat_that_was_sent_nothing_is_the_referees_fault(site, first, since):
    done = match(site, f"{first} echo '###Output 1 1'; read -r _; {END}",
                 b=f"{ECHO}; sleep 0.4", options="--move-timeout 100", status=1)
    assert done.result == VOID
    assert f"waited for seat 1 (B), which had been sent nothing since {since}" in done.stderr


def test_a_bot_may_move_unprompted_and_cannot_void_that_by_hanging(site):
    script = f"echo '###Output 0 1'; read -r _; {END}"
    assert match(site, script, a="echo first").result == WON
    assert match(site, script, a="exec sleep 100", options="--move-timeout 50",
                 status=1).result == LOST


@pytest.mark.parametrize("bot, said", [
    ("read -r _; echo '###End 0 1'", "turn 1: bots/a printed '###End 0 1', and only a referee"),
    ("read -r _; echo 1; echo why >&2; exit 4", "turn 2: bots/a exited with status 4\n    why"),
    ("read -r _; echo 1", "Keep reading and moving"),
    ("read -r _; read -r _; echo 1", "its output came later, so it is slow, or does not flush"),
    ("read -r _; echo 7; read -r _; exit 1", "sent: go\n  It printed:  7\n  It was sent: go\n"),
    ("read -r _; read -r _", "it may read more lines than it is sent"),
    ("yes | tr -d '\\n'", "more than 8,192 bytes in one line"),
])
def test_a_bot_at_fault_forfeits_and_its_author_is_told_why(site, bot, said):
    done = match(site, f"ask 0; ask 1; ask 0; {END}", a=bot, options="--move-timeout 200", status=1)
    assert done.result == LOST and done.row["forfeits"] == 1 and said in done.stderr


@pytest.mark.parametrize("bot", ["exec yes", "exec yes </dev/null", "yes >&2 & exec yes"])
def test_a_bot_that_floods_and_never_reads_holds_up_nobody(site, bot):
    script = "for i in $(seq 40); do ask 0 $(printf %09000d 0); ask 1 $i; done; echo '###End 01'"
    done = match(site, script, a=bot)
    assert done.result == DRAWN and done.lines[-3:] == ["A > y", "B < 40", "B > 40"]


def test_a_referees_many_lines_do_not_each_cost_a_look_at_its_processes(site):
    """It learns how often Tourney has read a file, by the kernel's count."""
    reads = "sed -n 's/syscr: //p' /proc/$(cut -d' ' -f4 /proc/$PPID/stat)/io"
    done = match(site, f"sleep 0.2; yes '###Frame' | head -20000; ask 0; ask 0 $({reads}); {END}")
    assert int(done.lines[-1].removeprefix("A > ")) < 20000


def test_a_bot_that_dies_between_turns_loses_only_if_it_is_asked_again(site):
    once = "read -r _; echo 1; exit 1"
    script = f"ask 0; ask 1; echo '###Input 0'; echo bye; ask 1; {END}"
    assert match(site, script, once).result == WON


def test_the_seat_that_is_read_second_gets_no_extra_time(site):
    """B's lines are there by the time that they are asked for. Only when they came counts."""
    script = ("printf '###Input 0\\nx\\n###Input 1\\nx\\n'; sleep 3\n"
              f"echo '###Output 1 10'; head -10 >&2; {END}")
    late = match(site, script, options="--move-timeout 100",
                 b="read -r _; yes $(printf %08000d 0) | head -9; sleep 2; echo 2")
    assert "bots/b made no whole move in 1000 ms" in late.stderr
    early = match(site, script, b="read -r _; seq 10; sleep 2; echo 11",
                  options="--move-timeout 100")
    assert early.result == WON and "made no" not in early.stderr


def test_time_that_others_take_is_on_no_clock_of_a_bot(site):
    script = f"for i in 1 2 3; do ask 0; sleep 0.8; done; ask 1; {END}"
    done = match(site, script, options="--move-timeout 500 --match-timeout 1000")
    assert done.result == WON and "bots/" not in done.stderr


def test_a_killed_referee_or_bot_has_the_match_begun_again(site):
    once = f"mkdir {site.folder}/%s 2>/dev/null && kill -9 $$"
    done = match(site, f"ask 0; ask 1; {once % 'r'}; echo '###End 01'", b=f"{once % 'b'}; {ECHO}")
    assert done.result == DRAWN and done.lines == ["A < go", "A > go", "B < go", "B > go"]
    assert "begun again 1 time" in (site.folder / "logs/1.b.stderr").read_text()


@pytest.mark.parametrize("move, tries", [("same", 10), ("$(date +%N)", 2)])
def test_a_bot_cannot_kill_itself_until_it_gets_a_game_that_it_likes(site, move, tries):
    cheat = "; ".join([f"read -r _; echo {move}"] * 3) + "; kill -9 $$"
    done = match(site, f"ask 0; ask 0; ask 0; ask 0; {END}", a=cheat, status=1)
    assert done.result == LOST and f"on the last of {tries} tries" in done.stderr


def test_nor_until_an_unseeded_opponent_plays_another_way(site):
    """The opponent wins the first two tries, which are alike."""
    lucky = f"for n in 1 2; do mkdir {site.folder}/try$n && echo lose && exit; done; echo win"
    done = match(site, f"ask 1; ask 0 $move; {END}", "read -r m; [ $m = win ] || kill -9 $$; echo",
                 lucky, status=1)
    assert done.result == LOST and "was killed in 2 tries" in done.stderr


def test_the_longest_line_of_a_bot_can_be_quoted_by_a_referee(site):
    site.write("long.py", "input()\nprint('\\U000e0001' * 2048)")
    said = site.tourney("match long.py long.py --repeat 1 --referee", GAMES / "dilemma.py",
                        status=1).stderr
    assert "long.py broke the rules" in said


def test_check_bot_plays_each_against_itself(site):
    sayers(site, rock=1, bad="boom")
    site.bot("second", 'read -r _; exit 2')
    line = f"check-bot --referee {referee(site)}"
    assert "bots/rock: ok: it played game against itself" in site.tourney(line, "bots/rock").stdout
    assert "crash: turn 1: exited with status 2" \
        in site.tourney(line, "bots/second", status=1).stdout
    assert "not checked: the referee exited with status 3; B spoke last, with 'boom'\n    it went" \
        in site.tourney(line, "bots/bad", status=1).stdout


def test_an_author_is_told_of_spare_lines_and_of_an_unread_start(site):
    twice = "while read -r _; do printf '1\\n2\\n'; done"
    assert "more lines than it was asked for" in match(site, f"ask 0; {END}", twice).stderr
    assert "more lines" not in match(site, f"ask 0; {END}").stderr
    assert "must read that first" in match(site, 'ask 0; echo "###Illegal 0 got $move"', status=1,
                                           options="--seed-line").stderr


@pytest.mark.parametrize("script, bot", [("echo nonsense", ECHO), ("ask 0", "exit 1")])
def test_a_referee_that_is_cut_short_leaves_no_complaint_to_mislead(site, script, bot):
    match(site, f"{script}; read -r _; echo 'end of input' >&2", bot, status=1)
    assert (site.folder / "logs/1.referee.stderr").read_text() == ""


def test_a_referee_that_does_not_compile_is_shown_the_compilers_words(site):
    sayers(site, a=1)
    site.write("game.c", "int main(void) { return nothing; }")
    said = site.tourney("match bots/a bots/a --referee game.c --repeat 2", status=1).stderr
    assert "is void: the referee did not compile" in said and "nothing" in said


@pytest.mark.parametrize("line, said", [
    ("--referee game.sh --rounds 3", "--rounds does not go with --referee"),
    ("--referee game.sh --game rps", "--game does not apply"),
    ("--seed-line", "--seed-line needs --referee"),
    ("--referee gone.py", "--referee gone.py: "),
    ("--referee game.sh rock", "rock: there is no such file, and a game of your own has no"),
])
def test_options_that_do_not_fit_are_refused(site, line, said):
    sayers(site, a=1)
    referee(site)
    assert said in site.refusal(f"match bots/a bots/a {line}")
