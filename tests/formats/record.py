"""Records a small database of the current format, for every later release to open.

Usage: PYTHONPATH=tests python3 tests/formats/record.py

It writes VERSION.sql, a dump, and VERSION.json: what the views held then ("stored") and once the
unfinished batches had been played ("finished"). Run it once for each new format version.
"""

import contextlib
import json
import shutil
import tempfile
from pathlib import Path
from urllib.request import urlopen

from database import RESULT_VIEWS
from harness import EXAMPLES, Site, wait_until

FOLDER = Path(__file__).parent
DISUSED = {"_enumerable_deck", "sqlite_stat1"}

DEALS = """hand_a,hand_b,max_moves,label,game
2 4 1 2 5 6,3 1 3 5 6 4,,"it's ""won"", é",
2 4 1 2 5 6,3 1 3 5 6 4,5,limit,
1 2 1 2,3 3 4 4,,endless,
2147483647 7,7 9,9223372036854775807,large,
--J-,Q--,,another game,beggar
"""

# While the file `hold` exists, the second match of this bot never ends.
STEADY = """[ -e hold ] && [ -e played ] && : > held && exec sleep 1000
: > played
while echo rock; do read -r _ || exit; done"""

THROWER = "echo ready >&2; while echo {}; do read -r _ || exit; done\n"

# A's answer is its score. On "void" this ends with no result.
REFEREE = """read -r _
echo '###Input 0'; echo go; echo '###Output 0 1'; read -r score
[ "$score" = void ] && echo 'I give up' >&2 && exit 1
echo '###Frame'; echo "é $score"; echo '###Error 1 was not asked'; echo '###Stat turns 1'
echo "###Score $score.5 $1"; echo '###End 0 1'
"""

VIEWS = ["batches", "submissions", "bot_logs", *RESULT_VIEWS, "transcripts", "match_stats",
         "trials", "tunings", "tuning_trials", "roster_standings", "twins"]


def add_bots(site):
    site.bot("steady", STEADY)
    site.bot("quitter", "echo paper; read -r _; echo sorry >&2; exit 3")


def finish(site):
    for (batch,) in site.sql("SELECT batch FROM batches WHERE state IN ('paused', 'failed')"):
        site.tourney("resume", batch)
    add_bots(site)
    site.drain("--bots bots --run-submissions")


def play_finished_batches(site):
    site.tourney("enqueue deals - --batch given", stdin=DEALS)
    site.sql("INSERT INTO enqueue_deals (batch, hand_a, hand_b) VALUES ('given', '1A', '2')")
    site.tourney("enqueue tournament --batch hands --schedule gauntlet --hands",
                 EXAMPLES / "hands.csv")
    throws = "tournament --seed 1 --rounds 3"
    for line in ("shuffles --batch outcomes --games 4 --seed 9223372036854775807 --max-moves 300",
                 "shuffles --batch positions --games 2 --seed 2 --game beggar --keep positions",
                 "shuffles --batch sweep --games 2 --seed 3 --deck 2..3x2 --deck 20:2,30:4",
                 "all-deals --batch any --game beggar --deck J:1,N:3",
                 "all-deals --batch summary --deck 2x2 --keep summary",
                 "all-deals --batch classes --deck 2x2 --classes",
                 "shuffles --batch hunt --deck 4x2 --seed 5 --until-moves 30 --for 9h",
                 f"{throws} --batch robin --players rock,random,script:KL --repeat 1",
                 f"{throws} --batch knockout --players rock,cycle,markov --repeat 1 --game rps"
                 " --schedule knockout --draw-margin 1",
                 f"{throws} --batch sprt --players paper,rock --sprt 0,900",
                 f"{throws} --batch forfeit --players quitter,rock --repeat 1"):
        site.tourney(f"enqueue {line}")
    add_bots(site)
    site.drain("--bots bots")

    address = site.serve()
    with urlopen(f"{address}/api/play?opponent=rock&rounds=1", b"") as answer:
        urlopen(f"{address}/api/throw?id={json.load(answer)['id']}&throw=spock", b"").close()
    site.processes[-1].stop()


def play_a_league(site):
    """With a version in every state but `pending`, as a lone file and as a folder."""
    site.tourney("enqueue tournament --schedule league --batch league --players rock --seed 3"
                 " --rounds 3 --repeat 1 --time-bank 9000 --memory 256")
    site.write("ana/main.sh", THROWER.format("$(cat throw)"))
    site.write("ana/throw", "paper")
    for player, throw, options in (("bo", "spock", ""), ("bo", "lizard", "--args 'a b'"),
                                   ("bo", "paper", "--trial"), ("cy", "rock", ""),
                                   ("di", "pebble", "")):
        site.write(f"{player}.sh", THROWER.format(throw))
        site.tourney(f"submit league ana {player}.sh {options}")
        site.drain("--run-submissions")
    site.tourney("withdraw league cy")
    site.drain("--run-submissions")


def play_a_contest(site):
    """With a roster, keys, twins, a final and a tuning."""
    site.tourney("enqueue tournament --schedule league --batch contest --players cycle --seed 6"
                 " --rounds 3 --repeat 1 --time-bank 9000")
    site.tourney("set contest --closes 2999-01-01T00:00Z --quota 7 --rules",
                 site.write("rules", "Work alone, é."))
    site.tourney("invite contest --url https://example.org",
                 site.write("roster.csv", "player,name,id\ned,Ed Test,007\nflo,,8\ngus,,9\n"))
    for player in ("ed", "flo"):
        site.tourney("submit contest", site.write(f"{player}.sh", THROWER.format("${1:-rock}")))
    site.drain("--run-submissions")
    site.tourney("enqueue tournament --from contest --top 2 --schedule knockout --batch final"
                 " --seed 7")
    begin_tuning(site, "ed")
    site.drain("--run-submissions")


def begin_tuning(site, player):
    tune = site.start("tourney", f"tune contest {player}.sh --args {{paper,spock}}")
    wait_until(lambda: site.sql("SELECT 1 FROM tunings WHERE player = ?", player))
    tune.kill()


def play_a_refereed_league(site):
    """With a void match, and matches under an earlier referee."""
    site.write("count.sh", REFEREE)
    site.tourney("enqueue tournament --schedule league --batch refereed --referee count.sh"
                 " --referee-args 1 --rank-by score --seed 8 --repeat 2 --time-bank 9000")
    for player, answer in (("hal", 2), ("ivy", 3), ("jo", "void")):
        site.tourney("submit refereed", site.write(f"{player}.sh", THROWER.format(answer)))
    site.drain("--run-submissions")
    site.tourney("set refereed --referee-args 2")
    site.drain("--run-submissions")


def leave_unfinished_batches(site):
    site.tourney("enqueue tournament --schedule league --batch drawn --players rock,cycle,copy"
                 " --seed 4 --rounds 3 --repeat 1")
    site.tourney("split drawn --parts 1 --out drawn")

    site.tourney("enqueue tournament --batch failed --players steady,paper --rounds 2 --repeat 1")
    site.drain(status=1)

    site.tourney("enqueue deals - --batch half-merged", stdin=DEALS)
    site.tourney("split half-merged --parts 3 --out parts")
    site.drain("--db parts/part-0002.db")
    site.tourney("merge parts/part-0002.db")

    site.write("hold", "")
    site.tourney("enqueue tournament --batch swiss --players steady,paper,cycle,copy,spock"
                 " --schedule swiss --rounds 2 --repeat 1")
    daemon = site.daemon("--bots bots --move-timeout 100000")
    wait_until((site.folder / "held").exists)
    daemon.stop()
    (site.folder / "hold").unlink()

    site.tourney("enqueue shuffles --batch cancelled --games 1e15")
    site.tourney("cancel cancelled")
    site.tourney("extend sweep/3x2 --games 2")
    site.tourney("extend hunt")
    site.tourney("submit refereed", site.write("hal.sh", THROWER.format(4)))
    begin_tuning(site, "flo")
    site.tourney("enqueue shuffles --batch queued --games 3 --deck 3x2 --priority -1")
    site.sql("INSERT INTO enqueue_deals (batch, hand_a, hand_b) VALUES ('given', 'K', 'Q')")


def dump(site):
    """As the shell's .dump does, but with the marks, one INSERT a table, and triggers last."""
    lines = [f"PRAGMA {name} = {site.one(f'PRAGMA {name}')};"
             for name in ("page_size", "application_id", "user_version")] + ["BEGIN;"]
    schema = site.sql("SELECT type, name, sql FROM sqlite_schema WHERE sql NOT NULL ORDER BY rowid")
    lines += [f"{sql};" for kind, name, sql in schema
              if kind != "trigger" and not name.startswith("sqlite_")]
    lines.append("ANALYZE sqlite_schema;")  # makes sqlite_stat1
    tables = sorted({name for kind, name, _ in schema if kind == "table"} - DISUSED)
    for table in tables:
        row = " || ',' || ".join(f"quote({column})" for (column,) in
                                 site.sql("SELECT name FROM pragma_table_info(?)", table))
        values = [f"({text})" for (text,) in site.sql(f"SELECT {row} FROM {table}")]
        assert values, f"nothing is recorded of {table}"
        if table == "sqlite_sequence":
            lines.append(f"DELETE FROM {table};")
        lines += [f"INSERT INTO {table} VALUES", fill(values, "    ") + ";"]
    lines += [f"{sql};" for kind, _, sql in schema if kind == "trigger"]
    return "\n".join([*lines, "COMMIT;", "PRAGMA journal_mode = WAL;", ""])


def fill(items, indent=""):
    """Joins them with commas, as many to a line as fit."""
    lines = [items[0]]
    for item in items[1:]:
        if len(lines[-1]) + len(item) < 94:
            lines[-1] += f", {item}"
        else:
            lines.append(item)
    return ",\n".join(indent + line for line in lines)


def describe_views(site, left_out=()):
    """A JSON object with, for each view, the names of its columns and then its rows."""
    views = []
    for view in VIEWS:
        columns = [name for (name,) in site.sql("SELECT name FROM pragma_table_info(?)", view)
                   if name not in left_out]
        rows = [columns, *site.sql(f"SELECT {', '.join(columns)} FROM {view}")]
        views.append(f'"{view}": [\n{fill([json.dumps(row) for row in rows])}]')
    return "{\n" + ",\n".join(views) + "}"


def main():
    folder = tempfile.mkdtemp()
    with contextlib.closing(Site(Path(folder) / "site")) as site:
        play_finished_batches(site)
        play_a_league(site)
        play_a_contest(site)
        play_a_refereed_league(site)
        leave_unfinished_batches(site)
        version = site.one("PRAGMA user_version")
        script, stored = dump(site), describe_views(site)
        finish(site)
        finished = describe_views(site, left_out=("started_at", "finished_at", "seconds",
                                                  "milliseconds"))
    shutil.rmtree(folder)
    for suffix, text in (("sql", script),
                         ("json", f'{{"stored": {stored},\n\n"finished": {finished}}}\n')):
        with open(FOLDER / f"{version}.{suffix}", "x") as file:  # a released one never changes
            file.write(text)


if __name__ == "__main__":
    main()
