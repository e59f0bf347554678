-- Format 3: what it changes in the tables of format 2. Nothing here may read a row for each
-- shuffle, and no column is dropped or renamed: SQLite would first check every user's view. So a
-- table that changes shape is copied out and made again. The as_format_ files imitate each change.

CREATE TEMP TABLE _old_entrant AS
SELECT *, sha256 || coalesce(iif(is_executable, ' x ', ' - ') || file_name, '') AS program
FROM _entrant WHERE state IS NOT 'examiner';
DROP TABLE _entrant;

-- A row of a tournament's tables, and what its matches name: a player, or in a league one version
-- of a player. Ids count from 0 in the batch's list, and in a league from 1 by arrival. Totals
-- count only the matches between those who are ranked. `lead` is rounds won less lost.
CREATE TABLE _entrant (
    batch      INTEGER,
    id         INTEGER,
    name       TEXT NOT NULL,
    hand       TEXT,
    is_ranked  INTEGER NOT NULL DEFAULT 1, -- in a league, while it is current
    seeding    ANY,                        -- orders equals: its id, or in a league its name
    wins       INTEGER NOT NULL DEFAULT 0,
    draws      INTEGER NOT NULL DEFAULT 0,
    losses     INTEGER NOT NULL DEFAULT 0,
    forfeits   INTEGER NOT NULL DEFAULT 0,
    lead       INTEGER NOT NULL DEFAULT 0,
    byes       INTEGER NOT NULL DEFAULT 0,
    reached    INTEGER NOT NULL DEFAULT 0, -- the last stage it was drawn in; a champion, one more
    elo        REAL,
    elo_margin REAL,
    worst      INTEGER,                    -- opponent, kept with a league's ratings
    scored     INTEGER NOT NULL DEFAULT 0, -- the sum of the scores that a referee gave it
    voids      INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (batch, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX _entrant_ranked ON _entrant (batch, is_ranked);
INSERT INTO _entrant
SELECT batch, place, name, hand, is_ranked, seeding, wins, draws, losses, forfeits, lead, byes,
       reached, elo, elo_margin, worst, 0, 0
FROM _old_entrant;

-- Each name in a tournament, once.
CREATE TABLE _player (batch INTEGER, name TEXT, PRIMARY KEY (batch, name)) STRICT, WITHOUT ROWID;
INSERT INTO _player SELECT DISTINCT batch, name FROM _old_entrant;

-- The files of programs, which all batches share. schema/queue/programs.h describes the key.
CREATE TABLE _program_file (
    program       TEXT NOT NULL,
    path          TEXT NOT NULL, -- that of an empty folder ends in /
    is_executable INTEGER NOT NULL,
    content       BLOB NOT NULL,
    PRIMARY KEY (program, path)
) STRICT;
INSERT OR IGNORE INTO _program_file
SELECT program, coalesce(file_name, path), coalesce(e.is_executable, f.is_executable), content
FROM (SELECT DISTINCT batch, sha256, program, file_name, is_executable FROM _old_entrant) e
CROSS JOIN _file f ON f.batch = e.batch AND f.sha256 = e.sha256
WHERE (path = '') = (file_name IS NOT NULL);
DROP TABLE _file;

CREATE TABLE _version (
    batch        INTEGER,
    entrant      INTEGER,
    player       TEXT NOT NULL,
    number       INTEGER NOT NULL,
    state        TEXT NOT NULL,    -- as in `submissions`
    program      TEXT,             -- NULL for a built-in
    protocol     TEXT,
    args         TEXT,
    submitted_at TEXT,
    is_trial     INTEGER NOT NULL, -- as it came; once promoted, it has `asked`
    asked        INTEGER,          -- the league's revision when it was last asked to be current
    has_passed   INTEGER NOT NULL,
    error        TEXT,             -- why it is broken
    hindrance    TEXT,             -- why the machine could not run it, until it can
    is_waiting   INTEGER NOT NULL DEFAULT 0, -- for the daemon to try that again
    is_upload    INTEGER NOT NULL DEFAULT 0, -- from the entrant, and not from the organiser
    tuning       INTEGER,          -- whose seeds and laps it plays, in place of the league's
    -- 0 where a tuning's matches stand apart from those of a listed version with the same number:
    -- the current version as the winner's rival, and a trial that has since been promoted
    is_listed    INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (batch, entrant)
) STRICT, WITHOUT ROWID;
CREATE INDEX _version_of_player ON _version (batch, player, number);
CREATE INDEX _version_in_state ON _version (batch, state, player, asked, tuning, is_listed);
CREATE INDEX _version_of_program ON _version (program, state);
CREATE INDEX _version_of_tuning ON _version (batch, tuning, state) WHERE tuning IS NOT NULL;
CREATE INDEX _version_hindered ON _version (batch, is_waiting) WHERE hindrance IS NOT NULL;
INSERT INTO _version
SELECT batch, place, name, version, state, program, protocol, args, submitted_at, is_trial, asked,
       has_passed, error, NULL, 0, 0, NULL, 1
FROM _old_entrant WHERE version IS NOT NULL;
UPDATE _batch SET revision = max(revision, (SELECT max(asked) FROM _version WHERE batch = id))
WHERE id IN (SELECT batch FROM _version WHERE asked > 0);
DROP TABLE _old_entrant;

-- Entry checks. Each has one of its league's numbers, and so is in a span until it is done, travels
-- in parts, and has its row in _bot_log.
CREATE TABLE _check (
    batch      INTEGER,
    number     INTEGER,
    entrant    INTEGER NOT NULL,
    has_passed INTEGER, -- NULL while it is due
    play       TEXT,    -- a digest of how the version played, by which `twins` compares it
    PRIMARY KEY (batch, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX _check_due ON _check (batch, has_passed);
CREATE INDEX _check_of_play ON _check (batch, play) WHERE play IS NOT NULL;
DELETE FROM _fixture WHERE batch IN (SELECT id FROM _batch WHERE state = 'cancelled');
INSERT INTO _check (batch, number, entrant, has_passed)
SELECT batch, number, player_a, ending = 0 FROM _match WHERE in_league AND stage = 0
UNION ALL SELECT batch, number, player_a, NULL FROM _fixture WHERE stage = 0;
DELETE FROM _match WHERE in_league AND stage = 0;
DELETE FROM _fixture WHERE stage = 0;
CREATE INDEX _fixture_of_lap ON _fixture (batch, stage);

-- Format 2 numbered a check only when it was next to be played.
CREATE TEMP TABLE _undrawn AS
SELECT batch, entrant, last_number + row_number() OVER (PARTITION BY batch ORDER BY entrant) AS number
FROM _batch CROSS JOIN _version ON batch = id AND _version.state = 'pending'
WHERE part IS NULL AND (batch, entrant) NOT IN (SELECT batch, entrant FROM _check WHERE has_passed IS NULL);
INSERT INTO _check (batch, number, entrant) SELECT batch, number, entrant FROM _undrawn;
INSERT INTO _span SELECT batch, 'todo', max(number), min(number) FROM _undrawn GROUP BY batch;
UPDATE _batch SET last_number = (SELECT max(number) FROM _undrawn WHERE batch = id)
WHERE id IN (SELECT batch FROM _undrawn);
DROP TABLE _undrawn;

-- A league's ratings after `done` matches, for a bounded number of moments. The field can change with
-- no match played, so `moment` is `done`, or as little more as keeps it rising.
CREATE TABLE _moment (
    batch      INTEGER,
    moment     INTEGER,
    done       INTEGER NOT NULL,
    entrant    INTEGER,
    elo        REAL NOT NULL,
    elo_margin REAL NOT NULL,
    rated_at   TEXT NOT NULL,
    PRIMARY KEY (batch, moment, entrant)
) STRICT, WITHOUT ROWID;
INSERT INTO _moment SELECT batch, done, done, place, elo, elo_margin, rated_at FROM _rating;
DROP TABLE _rating;

-- Games of one's own. `referee` is the key of a stored program, and `game` is then only a name. The
-- transcript of such a match is in _round_log (engine/referee/transcript.h), and the referee's
-- stderr in _bot_log, with 2 for its side.
ALTER TABLE _batch ADD COLUMN referee TEXT;
ALTER TABLE _batch ADD COLUMN referee_args TEXT;
ALTER TABLE _batch ADD COLUMN seed_line INTEGER;
ALTER TABLE _batch ADD COLUMN referee_timeout INTEGER;
ALTER TABLE _batch ADD COLUMN rank_by TEXT;
ALTER TABLE _batch ADD COLUMN keep_transcript INTEGER;
CREATE INDEX _batch_of_referee ON _batch (referee) WHERE referee IS NOT NULL;

-- A league's matches up to this number had an earlier referee, and are in no total but `done`.
ALTER TABLE _batch ADD COLUMN history_until INTEGER NOT NULL DEFAULT 0;

-- A referee's scores stand in `wins_a` and `wins_b`, in thousandths, and so `lead` is in those too.
-- `unit` is what to divide by, and is NULL until the referee has given a score.
ALTER TABLE _batch ADD COLUMN unit INTEGER DEFAULT 1;
ALTER TABLE _match ADD COLUMN is_scored INTEGER; -- 1 or NULL
ALTER TABLE _score ADD COLUMN scored INTEGER NOT NULL DEFAULT 0;

-- A void match has the ending 4. It is among those `done`, and in no other total but these.
ALTER TABLE _batch ADD COLUMN voids INTEGER NOT NULL DEFAULT 0; -- since history_until
ALTER TABLE _score ADD COLUMN voids INTEGER NOT NULL DEFAULT 0;

CREATE TABLE _match_stat (
    batch  INTEGER,
    number INTEGER,
    name   TEXT,
    value  REAL NOT NULL,
    PRIMARY KEY (batch, number, name)
) STRICT, WITHOUT ROWID;

-- What the organiser has set for a league's entrants. It is apart from _batch, whose row is written
-- again with each result.
CREATE TABLE _contest (
    batch  INTEGER PRIMARY KEY,
    closes TEXT, -- in UTC, as `submitted_at` is
    quota  INTEGER,
    rules  TEXT
) STRICT;

-- The people behind a batch's players. One may have no version yet, and a house bot has no row.
CREATE TABLE _roster (
    batch      INTEGER,
    player     TEXT,
    position   INTEGER NOT NULL, -- orders the rows
    name       TEXT,
    id         TEXT,
    account    TEXT, -- on a course site, such as 'canvas:11'
    key_digest TEXT, -- the SHA-256 of the key in their link
    absence    TEXT, -- in a final, why they are not in it
    PRIMARY KEY (batch, player)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX _roster_by_key ON _roster (key_digest) WHERE key_digest IS NOT NULL;

-- A search for a bot's best arguments. Its trials are those of _version that name it.
CREATE TABLE _tuning (
    batch        INTEGER,
    id           INTEGER,
    player       TEXT NOT NULL,
    pattern      TEXT NOT NULL,
    budget       INTEGER NOT NULL,
    laps         INTEGER NOT NULL DEFAULT 0, -- that the trials in play are to have played
    chosen_at    INTEGER,                    -- the lap after which the winner was chosen
    matches      INTEGER NOT NULL DEFAULT 0, -- by its last cut
    rival        INTEGER,                    -- the number of the version that was current then
    field        TEXT,                       -- the referee and all current versions then; NULL if stopped
    lead         REAL,
    lead_error   REAL,
    points_lead  REAL,
    points_error REAL,
    started_at   TEXT NOT NULL,
    finished_at  TEXT,
    PRIMARY KEY (batch, id)
) STRICT, WITHOUT ROWID;

-- How a tuning's trial stood at the last cut that it was in.
CREATE TABLE _tuned (
    batch        INTEGER,
    entrant      INTEGER,
    matches      INTEGER NOT NULL,
    margin       REAL,
    margin_error REAL,
    fate         TEXT, -- 'winner' or 'dropped', once it is either
    PRIMARY KEY (batch, entrant)
) STRICT, WITHOUT ROWID;

-- Classes of deals. Their size can pass 2^63, and so is kept as digits.
ALTER TABLE _game ADD COLUMN only_compares INTEGER NOT NULL DEFAULT 0;
UPDATE _game SET only_compares = 1 WHERE name = 'joc';
ALTER TABLE _batch ADD COLUMN class_size TEXT;

-- Hunts. `total` is as far as one may go, and is cut back to `done` when it stops. `for_games` and
-- `for_seconds` are the limits that it was enqueued with; the first marks it as a hunt.
ALTER TABLE _batch ADD COLUMN until_endless INTEGER;
ALTER TABLE _batch ADD COLUMN until_moves INTEGER;
ALTER TABLE _batch ADD COLUMN for_games INTEGER;
ALTER TABLE _batch ADD COLUMN for_seconds INTEGER;
ALTER TABLE _batch ADD COLUMN timed_from REAL;  -- values of `seconds`, while it has a limit on time
ALTER TABLE _batch ADD COLUMN timed_until REAL;
ALTER TABLE _batch ADD COLUMN found INTEGER;    -- the number of the game that stopped it

-- The label and positions of a game whose hands a user gave: a deal, or a match between hands. It
-- takes over from _label, and from _position for new games; those played before keep their positions
-- there, and have NULLs here. A long row is appended in half the time if its key is a row id.
CREATE TABLE _given (
    id          INTEGER PRIMARY KEY,
    batch       INTEGER AS (id >> 32),
    number      INTEGER AS (id & 0xffffffff),
    label       TEXT,
    hand_a      TEXT, -- NULL if _deal holds exactly this text
    hand_b      TEXT,
    final_a     ANY,  -- text, or for cards that are numbers a blob: its hex digits are that text,
    final_b     ANY,  -- with an A for each space, and one more if the last byte needs filling
    final_table TEXT
) STRICT;
INSERT INTO _given (id, label) SELECT (batch << 32) + number, label FROM _label;
DROP TABLE _label;
-- UNIQUE tells the planner that a number as well is worth looking up.
CREATE UNIQUE INDEX _given_label ON _given (label, batch, number);
