"""Bots for the tests of leagues, and a league to hand them in to."""

import contextlib
from pathlib import Path

PLAY = "--run-submissions"
CLOCKS = "--move-timeout 600000 --match-timeout 6000000"
BROKEN = "#!/bin/sh\necho 'no such luck' >&2\nexit 3\n"


def steady(throw):
    return f"#!/bin/sh\nwhile echo {throw}; do read -r _ || exit; done\n"


def dicey(salt):
    """Its throws follow from its seed, which it also writes to its log."""
    return f"""#!/bin/sh
echo "$TOURNEY_SEED" >&2
x=$((TOURNEY_SEED + {salt}))
while x=$(((x * 1103515245 + 12345) % 2147483648)); do
    case $((x / 65536 % 3)) in 0) echo R ;; 1) echo P ;; 2) echo S ;; esac
    read -r _ || exit
done
"""


def hanging(word):
    """It never throws, and `running(word)` finds it."""
    return f'#!/bin/sh\nexec sh -c "sleep 100000; :" "{word}"\n'


def holding(word):
    """It passes its check, where `cycle` opens with rock, and its probe, which has other
    rounds. In a match, it hangs on any other first throw."""
    return ('#!/bin/sh\necho R\nread -r first\n[ "$first" = rock ] || [ $TOURNEY_ROUNDS != 7 ] ||'
            f' exec sh -c "sleep 100000; :" "{word}"\n' + steady("paper"))


def running(word):
    """The ids of the processes whose last argument is the word."""
    found = set()
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        with contextlib.suppress(OSError):
            if path.read_bytes().endswith(f"\0{word}\0".encode()):
                found.add(path.parent.name)
    return found


class League:
    """The league `class`, in a site."""

    def __init__(self, site, players="rock,random", repeat=2):
        self.site = site
        site.tourney(f"enqueue tournament --schedule league --batch class --seed 5 --rounds 7"
                     f" --repeat {repeat} {CLOCKS}", *(["--players", players] if players else []))

    def submit(self, player, code, options="", **how):
        path = self.site.write(f"handins/{player}", code, executable=True)
        return self.site.tourney(f"submit class {options}", path, **how)

    def play(self):
        self.site.drain(PLAY)

    def states(self, player):
        return [state for state, in self.site.sql(
            "SELECT state FROM submissions WHERE player = ? ORDER BY version", player)]

    def matches(self):
        return self.site.sql("SELECT * FROM matches ORDER BY number")

    def table(self):
        """All that must not depend on how the field came about."""
        standings = self.site.json("sql", "SELECT * FROM standings ORDER BY rank, player")
        return ([{**row, "version": None} for row in standings],
                self.site.sql("SELECT * FROM head_to_head ORDER BY player, opponent"))

    def logs(self):
        return sorted(self.site.sql(
            "SELECT m.stage, m.player_a, m.version_a, m.player_b, m.version_b, l.player, l.stderr"
            " FROM matches m JOIN bot_logs l USING (batch, number)"))

    def assert_caught_up(self):
        assert self.site.sql("SELECT state, done, total FROM batches WHERE batch = 'class'") == [
            ("done", len(self.matches()), len(self.matches()))]
        assert self.site.one("SELECT total(abs(to_come)) FROM standings") == 0
        assert self.site.one("SELECT count(*) FROM _fixture") == 0
