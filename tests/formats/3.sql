PRAGMA page_size = 16384;
PRAGMA application_id = 1414680153;
PRAGMA user_version = 3;
BEGIN;
CREATE TABLE _database (
    identity        TEXT NOT NULL,              -- these three are schema/sentry.h's
    commits         INTEGER NOT NULL DEFAULT 0,
    commits_in_file INTEGER NOT NULL DEFAULT 0,
    registry        TEXT                        -- what the registry tables were last filled from
, changes INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE TABLE _game (
    name        TEXT PRIMARY KEY,
    signs       INTEGER NOT NULL, -- 0 for a card game
    is_default  INTEGER NOT NULL,
    alphabet    TEXT NOT NULL,    -- the characters of a hand or a script, in upper case
    numbered    INTEGER NOT NULL, -- cards are words, not single characters
    equal_hands INTEGER NOT NULL,
    only_deck   TEXT
, only_compares INTEGER NOT NULL DEFAULT 0) STRICT, WITHOUT ROWID;
CREATE TABLE _builtin (
    place       INTEGER PRIMARY KEY,
    name        TEXT NOT NULL,
    least_signs INTEGER NOT NULL
, in_default_field INTEGER NOT NULL DEFAULT 1) STRICT;
CREATE TABLE _enumerable_deck (
    game   TEXT,
    ranks  INTEGER,
    copies INTEGER,
    deals  INTEGER NOT NULL,
    PRIMARY KEY (game, ranks, copies)
) STRICT, WITHOUT ROWID;
CREATE TABLE _round_code (
    code   BLOB PRIMARY KEY,
    move_a TEXT NOT NULL,
    move_b TEXT NOT NULL,
    winner TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE _ordinal (n INTEGER PRIMARY KEY) STRICT;
CREATE TABLE _batch (
    id           INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: work in flight may name it
    name         TEXT UNIQUE,                       -- NULL once deleted, until its rows are swept
    identity     TEXT NOT NULL DEFAULT (hex(randomblob(16))), -- shared with its parts
    part         INTEGER,                           -- in a database made by `split`
    kind         TEXT NOT NULL CHECK (kind IN ('deals', 'shuffles', 'all-deals', 'tournament')),
    game         TEXT NOT NULL,                     -- or 'mixed'
    state        TEXT NOT NULL DEFAULT 'queued'
                 CHECK (state IN ('queued', 'running', 'paused', 'done', 'cancelled', 'failed')),
    priority     INTEGER NOT NULL DEFAULT 0,
    error        TEXT,

    seed         INTEGER,
    ranks        INTEGER,
    copies       INTEGER,
    keep         TEXT,
    max_moves    INTEGER,
    schedule     TEXT,
    rounds       INTEGER,
    repeat       INTEGER,
    draw_margin  INTEGER,
    stages       INTEGER,
    sprt_elo0    REAL,
    sprt_elo1    REAL,

    total        INTEGER NOT NULL DEFAULT 0,
    done         INTEGER NOT NULL DEFAULT 0,        -- results and failures
    wins_a       INTEGER NOT NULL DEFAULT 0,
    wins_b       INTEGER NOT NULL DEFAULT 0,
    draws        INTEGER NOT NULL DEFAULT 0,
    endless      INTEGER NOT NULL DEFAULT 0,
    sprt_verdict TEXT,
    rating_note  TEXT,

    created_at   TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ')),
    started_at   TEXT,
    finished_at  TEXT,

    -- For the rate: when a daemon last took the batch up, `done` then, and the latest commit.
    run_start    REAL,
    run_done     INTEGER,
    run_latest   REAL
, deck TEXT, seconds REAL, changed INTEGER NOT NULL DEFAULT 0, move_timeout INTEGER, time_bank INTEGER, match_timeout INTEGER, memory INTEGER, keep_stderr INTEGER, revision INTEGER NOT NULL DEFAULT 0, last_number INTEGER NOT NULL DEFAULT 0, referee TEXT, referee_args TEXT, seed_line INTEGER, referee_timeout INTEGER, rank_by TEXT, keep_transcript INTEGER, history_until INTEGER NOT NULL DEFAULT 0, unit INTEGER DEFAULT 1, voids INTEGER NOT NULL DEFAULT 0, class_size TEXT, until_endless INTEGER, until_moves INTEGER, for_games INTEGER, for_seconds INTEGER, timed_from REAL, timed_until REAL, found INTEGER) STRICT;
CREATE TABLE _span (
    batch INTEGER,
    role  TEXT CHECK (role IN ('todo', 'share')),
    last  INTEGER,
    first INTEGER NOT NULL,
    PRIMARY KEY (batch, role, last)
) STRICT, WITHOUT ROWID;
CREATE TABLE _lot (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    batch  INTEGER,                            -- NULL while it is staged
    base   INTEGER DEFAULT 0,                  -- NULL once a sweep has begun on it
    origin INTEGER AS ((id << 32) - base)      -- a deal's id, less its game's number
) STRICT;
CREATE INDEX _lot_of_batch ON _lot (batch, base);
CREATE TABLE _deal (
    id        INTEGER PRIMARY KEY,
    game      TEXT NOT NULL,
    max_moves INTEGER,
    label     TEXT,
    hand_a    TEXT NOT NULL,
    hand_b    TEXT NOT NULL
) STRICT;
CREATE TABLE _outcome (
    batch        INTEGER,
    number       INTEGER,
    verdict      INTEGER NOT NULL,
    moves        INTEGER NOT NULL,
    tricks       INTEGER,
    cycle_length INTEGER,
    PRIMARY KEY (batch, number)
) STRICT, WITHOUT ROWID;
CREATE TABLE _position (
    batch       INTEGER,
    number      INTEGER,
    label       TEXT, -- a copy: SQLite can index a plain column for a user's join
    hand_a      TEXT, -- NULL if _deal holds exactly this text
    hand_b      TEXT,
    final_a     TEXT NOT NULL,
    final_b     TEXT NOT NULL,
    final_table TEXT NOT NULL,
    PRIMARY KEY (batch, number)
) STRICT, WITHOUT ROWID;
CREATE TABLE _failure (
    batch  INTEGER,
    number INTEGER,
    error  TEXT NOT NULL,
    PRIMARY KEY (batch, number)
) STRICT, WITHOUT ROWID;
CREATE TABLE _length (
    batch   INTEGER,
    moves   INTEGER,
    verdict INTEGER,
    games   INTEGER NOT NULL,
    PRIMARY KEY (batch, moves, verdict)
) STRICT, WITHOUT ROWID;
CREATE TABLE _notable (
    batch   INTEGER,
    endless INTEGER,
    moves   INTEGER,
    number  INTEGER, hand_a TEXT, hand_b TEXT,
    PRIMARY KEY (batch, endless, moves DESC, number)
) STRICT, WITHOUT ROWID;
CREATE TABLE _pairing (
    batch  INTEGER,
    stage  INTEGER,
    slot   INTEGER,
    first  INTEGER NOT NULL,
    second INTEGER, -- NULL for a bye
    number INTEGER, -- of its first match
    PRIMARY KEY (batch, stage, slot)
) STRICT, WITHOUT ROWID;
CREATE TABLE _match (
    batch    INTEGER,
    number   INTEGER,
    stage    INTEGER NOT NULL,
    player_a INTEGER NOT NULL,
    player_b INTEGER NOT NULL,
    wins_a   INTEGER NOT NULL,
    wins_b   INTEGER NOT NULL,
    ties     INTEGER NOT NULL,
    winner   INTEGER NOT NULL, -- 0 A, 1 B, 2 draw
    ending   INTEGER NOT NULL, -- 0 played, 1 crash, 2 timeout, 3 illegal
    detail   TEXT, in_league INTEGER, is_scored INTEGER,
    PRIMARY KEY (batch, number)
) STRICT, WITHOUT ROWID;
CREATE TABLE _round_log (
    batch  INTEGER,
    number INTEGER,
    base   INTEGER, -- rounds before this segment
    codes  BLOB NOT NULL,
    PRIMARY KEY (batch, number, base)
) STRICT, WITHOUT ROWID;
CREATE TABLE _score (
    batch       INTEGER,
    player      INTEGER,
    opponent    INTEGER,
    wins        INTEGER NOT NULL,
    draws       INTEGER NOT NULL,
    losses      INTEGER NOT NULL,
    lead        INTEGER NOT NULL,
    first_match INTEGER NOT NULL, last_match INTEGER NOT NULL DEFAULT 0, forfeits INTEGER NOT NULL DEFAULT 0, last_stage INTEGER NOT NULL DEFAULT 0, scored INTEGER NOT NULL DEFAULT 0, voids INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (batch, player, opponent)
) STRICT, WITHOUT ROWID;
CREATE TABLE _definition (name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
CREATE TABLE _schedule (name TEXT PRIMARY KEY, is_staged INTEGER NOT NULL) STRICT, WITHOUT ROWID;
CREATE TABLE _deck_letter (
    game    TEXT,
    letter  TEXT,
    place   INTEGER NOT NULL, -- orders a list; where cards are numbers, it is the number
    in_suit INTEGER NOT NULL, -- how many a suit has; 0 where cards are numbers
    PRIMARY KEY (game, letter)
) STRICT, WITHOUT ROWID;
CREATE INDEX _batch_changed ON _batch (changed);
CREATE INDEX _batch_runnable ON _batch (priority DESC, id) WHERE state IN ('queued', 'running');
CREATE TABLE _bot_log (
    batch        INTEGER NOT NULL,
    number       INTEGER NOT NULL,
    side         INTEGER NOT NULL, -- 0 A, 1 B
    milliseconds INTEGER NOT NULL,
    cause        TEXT,             -- of its forfeit
    stderr       TEXT NOT NULL,
    PRIMARY KEY (batch, number, side)
) STRICT;
CREATE INDEX _match_forfeited ON _match (batch, number) WHERE ending <> 0;
CREATE INDEX _match_of_pair ON _match (batch, player_a, player_b, number) WHERE in_league;
CREATE INDEX _match_of_lap ON _match (batch, stage, number) WHERE in_league;
CREATE TABLE _fixture (
    batch    INTEGER,
    number   INTEGER,
    stage    INTEGER NOT NULL, -- the lap
    player_a INTEGER NOT NULL,
    player_b INTEGER NOT NULL,
    PRIMARY KEY (batch, number)
) STRICT, WITHOUT ROWID;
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
CREATE TABLE _player (batch INTEGER, name TEXT, PRIMARY KEY (batch, name)) STRICT, WITHOUT ROWID;
CREATE TABLE _program_file (
    program       TEXT NOT NULL,
    path          TEXT NOT NULL, -- that of an empty folder ends in /
    is_executable INTEGER NOT NULL,
    content       BLOB NOT NULL,
    PRIMARY KEY (program, path)
) STRICT;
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
CREATE INDEX _fixture_of_lap ON _fixture (batch, stage);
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
CREATE INDEX _batch_of_referee ON _batch (referee) WHERE referee IS NOT NULL;
CREATE TABLE _match_stat (
    batch  INTEGER,
    number INTEGER,
    name   TEXT,
    value  REAL NOT NULL,
    PRIMARY KEY (batch, number, name)
) STRICT, WITHOUT ROWID;
CREATE TABLE _contest (
    batch  INTEGER PRIMARY KEY,
    closes TEXT, -- in UTC, as `submitted_at` is
    quota  INTEGER,
    rules  TEXT
) STRICT;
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
CREATE TABLE _tuned (
    batch        INTEGER,
    entrant      INTEGER,
    matches      INTEGER NOT NULL,
    margin       REAL,
    margin_error REAL,
    fate         TEXT, -- 'winner' or 'dropped', once it is either
    PRIMARY KEY (batch, entrant)
) STRICT, WITHOUT ROWID;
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
CREATE UNIQUE INDEX _given_label ON _given (label, batch, number);
CREATE VIEW games AS
SELECT name AS game, iif(signs, 'throws', 'cards') AS played_with FROM _game;
CREATE VIEW batches AS
SELECT name AS batch, kind, game, state, priority, total, done, seed, deck, keep, max_moves, rounds,
       error, created_at, started_at, finished_at, schedule, repeat, draw_margin, stages, sprt_elo0,
       sprt_elo1, sprt_verdict, rating_note, round(seconds, 3) AS seconds, move_timeout, time_bank,
       match_timeout, memory, keep_stderr, CAST(substr(referee, 1, 64) AS TEXT) AS referee,
       referee_args, seed_line, referee_timeout, rank_by, keep_transcript,
       iif(referee IS NULL, NULL, voids) AS voids, nullif(history_until, 0) AS history_until,
       (SELECT closes FROM _contest WHERE batch = id) AS closes,
       iif(schedule = 'league', coalesce((SELECT quota FROM _contest WHERE batch = id), 50),
           NULL) AS quota,
       (SELECT rules FROM _contest WHERE batch = id) AS rules,
       iif(typeof(class_size + 0) = 'integer', class_size + 0, class_size) AS class_size,
       until_endless, until_moves, for_seconds, found
FROM _batch
WHERE name IS NOT NULL;
CREATE VIEW _card_game AS
SELECT o.batch, o.number, o.verdict, o.moves, o.tricks, o.cycle_length, g.label,
       coalesce(g.hand_a, p.hand_a) AS hand_a, coalesce(g.hand_b, p.hand_b) AS hand_b,
       iif(typeof(g.final_a) = 'blob', rtrim(replace(hex(g.final_a), 'A', ' ')),
           coalesce(g.final_a, p.final_a)) AS final_a,
       iif(typeof(g.final_b) = 'blob', rtrim(replace(hex(g.final_b), 'A', ' ')),
           coalesce(g.final_b, p.final_b)) AS final_b,
       coalesce(g.final_table, p.final_table) AS final_table
FROM _outcome o
LEFT JOIN _given g ON g.id = (o.batch << 32) + o.number AND g.batch = o.batch AND g.number = o.number
LEFT JOIN _position p ON p.batch = o.batch AND p.number = o.number;
CREATE VIEW card_games AS
SELECT batch, number, iif(game = 'mixed', (SELECT game FROM _deal WHERE id = deal), game) AS game,
       label,
       CAST(coalesce(max_moves, (SELECT max_moves FROM _deal WHERE id = deal)) AS INTEGER)
           AS max_moves,
       CASE verdict WHEN 0 THEN 'A' WHEN 1 THEN 'B' ELSE 'draw' END AS winner,
       CASE verdict WHEN 2 THEN 'limit' WHEN 3 THEN 'endless' ELSE 'won' END AS ending,
       moves, tricks, cycle_length,
       CAST(coalesce(hand_a, (SELECT hand_a FROM _deal WHERE id = deal)) AS TEXT) AS hand_a,
       CAST(coalesce(hand_b, (SELECT hand_b FROM _deal WHERE id = deal)) AS TEXT) AS hand_b,
       CAST(final_a AS TEXT) AS final_a, CAST(final_b AS TEXT) AS final_b,
       CAST(final_table AS TEXT) AS final_table
FROM (SELECT b.name AS batch, b.game, b.max_moves, o.number, o.verdict, o.moves, o.tricks,
             o.cycle_length, o.label, o.hand_a, o.hand_b, o.final_a, o.final_b, o.final_table,
             iif(b.kind <> 'deals', NULL,
                 (SELECT (id << 32) - base + o.number FROM _lot
                  WHERE batch = b.id AND base < o.number ORDER BY base DESC)) AS deal
      FROM _batch b
      CROSS JOIN _card_game o ON likely(o.batch = b.id)
      WHERE b.name IS NOT NULL);
CREATE VIEW failures AS
SELECT batch, number, error, (SELECT label FROM _deal WHERE id = deal) AS label,
       (SELECT hand_a FROM _deal WHERE id = deal) AS hand_a,
       (SELECT hand_b FROM _deal WHERE id = deal) AS hand_b
FROM (SELECT b.name AS batch, f.number, f.error,
             (SELECT origin + f.number FROM _lot
              WHERE batch = b.id AND base < f.number ORDER BY base DESC) AS deal
      FROM _batch b
      CROSS JOIN _failure f ON likely(f.batch = b.id)
      WHERE b.name IS NOT NULL);
CREATE VIEW batch_stats AS
SELECT name AS batch, wins_a + wins_b + draws AS games, wins_a, wins_b, draws, endless,
       (SELECT total(1.0 * moves * games) / sum(games) FROM _length WHERE batch = b.id)
           AS mean_moves,
       (SELECT moves FROM _notable WHERE batch = b.id AND endless = 0 ORDER BY moves DESC LIMIT 1)
           AS longest,
       1.0 * (wins_a - wins_b) / (wins_a + wins_b + draws) AS lead
FROM _batch b
WHERE name IS NOT NULL;
CREATE VIEW game_lengths AS
SELECT b.name AS batch,
       CASE l.verdict WHEN 2 THEN 'limit' WHEN 3 THEN 'endless' ELSE 'won' END AS ending, l.moves,
       l.games + coalesce((SELECT games FROM _length WHERE l.verdict = 0 AND batch = l.batch
                                                       AND moves = l.moves AND verdict = 1), 0)
           AS games
FROM _batch b
CROSS JOIN _length l ON likely(l.batch = b.id)
WHERE b.name IS NOT NULL
  AND (l.verdict <> 1
       OR NOT EXISTS (SELECT 1 FROM _length WHERE batch = l.batch AND moves = l.moves AND verdict = 0));
CREATE VIEW notable_games AS
SELECT g.batch, g.number, g.game, g.label, g.max_moves, g.winner, g.ending, g.moves, g.tricks,
       g.cycle_length, CAST(coalesce(g.hand_a, n.hand_a) AS TEXT) AS hand_a,
       CAST(coalesce(g.hand_b, n.hand_b) AS TEXT) AS hand_b, g.final_a, g.final_b, g.final_table
FROM _batch b
CROSS JOIN _notable n ON n.batch = b.id
CROSS JOIN card_games g ON g.batch = b.name AND g.number = n.number;
CREATE VIEW matches AS
SELECT b.name AS batch, m.number, m.stage, pa.name AS player_a, pb.name AS player_b,
       CAST(iif(b.referee IS NULL, m.wins_a, m.winner = 0) AS INTEGER) AS wins_a,
       CAST(iif(b.referee IS NULL, m.wins_b, m.winner = 1) AS INTEGER) AS wins_b,
       CAST(iif(b.referee IS NULL, m.ties, m.winner = 2 AND m.ending <> 4) AS INTEGER) AS ties,
       CASE WHEN m.winner = 0 THEN 'A' WHEN m.winner = 1 THEN 'B' WHEN m.ending <> 4 THEN 'draw' END
           AS winner,
       CASE m.ending WHEN 0 THEN 'played' WHEN 1 THEN 'crash' WHEN 2 THEN 'timeout'
                     WHEN 4 THEN 'void' ELSE 'illegal' END AS ending,
       m.detail, (SELECT number FROM _version WHERE batch = b.id AND entrant = pa.id) AS version_a,
       (SELECT number FROM _version WHERE batch = b.id AND entrant = pb.id) AS version_b,
       iif(m.is_scored, m.wins_a / 1000.0, NULL) AS score_a,
       iif(m.is_scored, m.wins_b / 1000.0, NULL) AS score_b,
       CAST(iif(m.in_league, (SELECT max(tuning) FROM _version
                              WHERE batch = b.id AND entrant IN (pa.id, pb.id)), NULL) AS INTEGER) AS tuning
FROM _batch b
CROSS JOIN _match m ON likely(m.batch = b.id)
CROSS JOIN _entrant pa ON pa.batch = b.id AND pa.id = m.player_a
CROSS JOIN _entrant pb ON pb.batch = b.id AND pb.id = m.player_b
WHERE b.name IS NOT NULL;
CREATE VIEW rounds AS
SELECT b.name AS batch, l.number, l.base + o.n AS round, c.move_a, c.move_b, c.winner
FROM _batch b
CROSS JOIN _round_log l ON likely(l.batch = b.id)
CROSS JOIN _ordinal o ON o.n <= length(l.codes)
CROSS JOIN _round_code c ON c.code = substr(l.codes, o.n, 1)
WHERE b.name IS NOT NULL AND b.referee IS NULL;
CREATE VIEW transcripts AS
SELECT b.name AS batch, m.number, CAST(e.key AS INTEGER) AS line,
       CASE WHEN e.value < '3' THEN 'input' WHEN e.value < '5' THEN 'output'
            WHEN e.value < '8' THEN 'remark' ELSE 'frame' END AS kind,
       CASE WHEN e.value < '7' THEN iif(unicode(e.value) % 2, 'A', 'B') END AS seat,
       CAST(substr(e.value, 2) AS TEXT) AS text
FROM _batch b
CROSS JOIN _match m ON likely(m.batch = b.id)
CROSS JOIN json_each((
    SELECT '["' || replace(replace(replace(replace(replace(replace(replace(replace(quoted,
               char(1), '","1'), char(2), '","2'), char(3), '","3'), char(4), '","4'),
               char(5), '","5'), char(6), '","6'), char(7), '","7'), char(8), '","8') || '"]'
    FROM (SELECT replace(replace(replace(replace(group_concat(codes, ''),
                     '\', '\\'), '"', '\"'), char(9), '\t'), char(10), '\n') AS quoted
          FROM _round_log WHERE batch = b.id AND number = m.number))) e
WHERE b.name IS NOT NULL AND b.referee IS NOT NULL AND e.key > 0;
CREATE VIEW match_stats AS
SELECT b.name AS batch, s.number, s.name, s.value
FROM _batch b
CROSS JOIN _match_stat s ON likely(s.batch = b.id)
WHERE b.name IS NOT NULL;
CREATE VIEW bot_logs AS
SELECT b.name AS batch, l.number,
       (SELECT name FROM _entrant
        WHERE batch = b.id AND l.side < 2 AND id = coalesce(
            (SELECT iif(l.side, player_b, player_a) FROM _match WHERE batch = b.id AND number = l.number),
            (SELECT entrant FROM _check WHERE batch = b.id AND number = l.number))) AS player,
       l.stderr, l.milliseconds, CASE l.side WHEN 0 THEN 'A' WHEN 1 THEN 'B' ELSE 'referee' END AS seat,
       l.cause
FROM _batch b
CROSS JOIN _bot_log l ON likely(l.batch = b.id)
WHERE b.name IS NOT NULL;
CREATE VIEW head_to_head AS
SELECT b.name AS batch, p.name AS player, o.name AS opponent, s.wins, s.draws, s.losses,
       1.0 * s.lead / b.unit / (s.wins + s.draws + s.losses) AS round_margin,
       iif(b.referee IS NULL, NULL, 1.0 * s.scored / b.unit / (s.wins + s.draws + s.losses))
           AS mean_score,
       iif(b.referee IS NULL, NULL, s.voids) AS voids
FROM _batch b
CROSS JOIN _entrant p ON p.batch = b.id
CROSS JOIN _score s ON s.batch = b.id AND s.player = p.id
CROSS JOIN _entrant o ON o.batch = b.id AND o.id = s.opponent
WHERE b.name IS NOT NULL AND p.is_ranked = 1 AND o.is_ranked;
CREATE VIEW submissions AS
SELECT b.name AS batch, v.player, v.number AS version, v.state,
       CAST(substr(v.program, 1, 64) AS TEXT) AS sha256, v.protocol, v.args, v.submitted_at,
       CAST(coalesce(v.error, v.hindrance) AS TEXT) AS error
FROM _batch b
CROSS JOIN _version v ON v.batch = b.id
WHERE b.name IS NOT NULL AND v.is_listed;
CREATE VIEW rating_history AS
SELECT b.name AS batch, v.player, v.number AS version, m.done AS matches, m.rated_at, m.elo,
       m.elo_margin
FROM _batch b
CROSS JOIN _moment m ON m.batch = b.id
CROSS JOIN _version v ON v.batch = b.id AND v.entrant = m.entrant
WHERE b.name IS NOT NULL;
CREATE VIEW pairings AS
SELECT b.name AS batch, p.stage, p.slot + 1 AS slot, one.name AS player, two.name AS opponent,
       p.number AS first_match
FROM _batch b
CROSS JOIN _pairing p ON p.batch = b.id
CROSS JOIN _entrant one ON one.batch = b.id AND one.id = p.first
LEFT JOIN _entrant two ON two.batch = b.id AND two.id = p.second
WHERE b.name IS NOT NULL;
CREATE VIEW _entrant_points AS
SELECT b.name AS batch_name, b.schedule, b.repeat, b.rank_by, e.*,
       e.wins + e.draws + e.losses AS played,
       (SELECT number FROM _version WHERE batch = b.id AND entrant = e.id) AS version,
       e.wins + e.draws / 2.0 + iif(b.schedule = 'swiss', e.byes * b.repeat, 0) AS points,
       1.0 * e.lead / b.unit / (e.wins + e.draws + e.losses) AS round_margin,
       iif(b.referee IS NULL, NULL, 1.0 * e.scored / b.unit / (e.wins + e.draws + e.losses))
           AS mean_score
FROM _batch b
CROSS JOIN _entrant e ON e.batch = b.id
WHERE b.name IS NOT NULL AND e.is_ranked = 1;
CREATE VIEW _entrant_keys AS
SELECT *, iif(rank_by = 'score' AND schedule <> 'knockout', coalesce(mean_score, -1e99), 0) AS key1,
       CASE schedule WHEN 'knockout' THEN reached WHEN 'swiss' THEN points
                     ELSE coalesce(points / played, -1) END AS key2,
       coalesce(buchholz, 0) AS key3,
       iif(schedule = 'knockout', 0, coalesce(round_margin, 0)) AS key4,
       iif(schedule = 'knockout', 0, points) AS key5
FROM (SELECT e.*,
             iif(e.schedule = 'swiss',
                 (SELECT total(o.points)
                  FROM _score s
                  CROSS JOIN _entrant_points o ON o.batch = s.batch AND o.id = s.opponent
                  WHERE s.batch = e.batch AND s.player = e.id AND s.wins + s.draws + s.losses > 0),
                 NULL) AS buchholz
      FROM _entrant_points e);
CREATE VIEW _standing AS
SELECT *, rank() OVER (PARTITION BY batch, batch_name
                       ORDER BY key1 DESC, key2 DESC, key3 DESC, key4 DESC, key5 DESC) AS rank,
       iif(schedule = 'league',
           repeat * (count(*) OVER (PARTITION BY batch, batch_name) - 1) - played - voids, NULL) AS to_come
FROM _entrant_keys;
CREATE VIEW standings AS
SELECT batch_name AS batch, rank, name AS player, played, wins, draws, losses, forfeits, points,
       elo, elo_margin, round_margin, byes, buchholz, version, to_come, mean_score,
       iif(rank_by IS NULL, NULL, voids) AS voids
FROM _standing;
CREATE VIEW _handed_in AS
SELECT own.batch, own.entrant, own.player, state
FROM (SELECT batch, entrant, player FROM _version) own
CROSS JOIN _version v ON v.batch = own.batch AND v.entrant = own.entrant
WHERE program IS NOT NULL AND NOT (is_trial AND asked IS NULL);
CREATE VIEW _graded AS
SELECT batch, player, position, name, id, absence FROM _roster
UNION ALL
SELECT batch, name, CAST(0 AS INTEGER), CAST(NULL AS TEXT), CAST(NULL AS TEXT), CAST(NULL AS TEXT)
FROM _player p
WHERE NOT EXISTS (SELECT 1 FROM _roster WHERE batch = p.batch)
  AND EXISTS (SELECT 1 FROM _handed_in WHERE batch = p.batch AND player = p.name);
CREATE VIEW _roster_standing AS
SELECT * FROM (
    SELECT s.batch, s.batch_name, s.id, g.position, g.player, g.name, g.id AS roster_id,
           rank() OVER (PARTITION BY s.batch, s.batch_name ORDER BY s.rank) AS rank, s.points,
           s.played, s.wins, s.draws, s.losses, s.forfeits, s.elo, s.elo_margin, s.round_margin,
           s.mean_score, s.version, 'current' AS state
    FROM _standing s
    CROSS JOIN _graded g ON g.batch = s.batch AND g.player = s.name)
UNION ALL
SELECT b.id, b.name, NULL, g.position, g.player, g.name, g.id, NULL, 0.0, 0, 0, 0, 0, 0, NULL, NULL,
       NULL, NULL, v.number, coalesce(v.state, g.absence, 'missing')
FROM _batch b
CROSS JOIN _graded g ON g.batch = b.id
LEFT JOIN _version v ON v.batch = b.id AND v.entrant = (
    SELECT entrant FROM _handed_in
    WHERE batch = b.id AND player = g.player AND state <> 'superseded'
    ORDER BY state = 'current' DESC, state = 'pending' DESC, state = 'withdrawn' DESC, entrant DESC)
WHERE b.name IS NOT NULL AND v.state IS NOT 'current';
CREATE VIEW roster_standings AS
SELECT batch_name AS batch, player, name, roster_id AS id, rank, points, played, wins, draws, losses,
       forfeits, elo, elo_margin, round_margin, mean_score, version, state
FROM _roster_standing;
CREATE VIEW _twin AS
SELECT b.id AS batch, b.name AS batch_name, v.entrant, v.player, v.number AS version,
       o.player AS other, o.number AS other_version, 'files' AS how
FROM _batch b
CROSS JOIN _version v ON v.batch = b.id
CROSS JOIN _version o ON o.program BETWEEN substr(v.program, 1, 64) AND substr(v.program, 1, 64) || '~'
WHERE b.name IS NOT NULL AND +o.batch = b.id AND o.entrant < v.entrant AND o.player <> v.player
  AND v.is_listed AND o.is_listed
UNION ALL
SELECT DISTINCT b.id, b.name, v.entrant, v.player, v.number, o.player, o.number, 'play'
FROM _batch b
CROSS JOIN _check later ON later.batch = b.id AND later.play IS NOT NULL
CROSS JOIN _check earlier ON earlier.batch = b.id AND unlikely(earlier.play = later.play)
CROSS JOIN _version v ON v.batch = b.id AND v.entrant = later.entrant
CROSS JOIN _version o ON o.batch = b.id AND o.entrant = earlier.entrant
WHERE b.name IS NOT NULL AND o.entrant < v.entrant AND o.player <> v.player
  AND substr(o.program, 1, 64) <> substr(v.program, 1, 64);
CREATE VIEW twins AS
SELECT batch_name AS batch, player, version, other, other_version, how FROM _twin;
CREATE VIEW _trial_laps AS
SELECT *, (SELECT (laps - skipped) * count(*) - coalesce(sum(s.wins + s.draws + s.losses + s.voids), 0)
           FROM _version o
           LEFT JOIN _score s ON s.batch = o.batch AND s.player = own.entrant AND s.opponent = o.entrant
           WHERE o.batch = own.batch AND o.state = 'current' AND o.player <> own.player) AS to_come
FROM (SELECT v.batch, v.entrant, v.player, v.tuning, coalesce(t.laps, b.repeat) AS laps,
             iif(v.is_listed, 0, t.chosen_at) AS skipped
      FROM _batch b
      CROSS JOIN _version v ON v.batch = b.id AND v.state = 'trial'
      LEFT JOIN _tuning t ON t.batch = b.id AND t.id = v.tuning) own;
CREATE VIEW _tuning_trial AS
SELECT b.id AS batch, b.name AS batch_name, v.entrant, own.tuning, v.player, v.args,
       v.number AS version, v.state,
       iif(t.fate IS NULL, max(coalesce(t.matches, 0),
                               (SELECT coalesce(sum(wins + draws + losses), 0) FROM _score
                                WHERE batch = b.id AND player = v.entrant)), t.matches) AS matches,
       round(t.margin, 4) + 0.0 AS margin, round(t.margin_error, 4) AS margin_error,
       coalesce(t.fate, CASE WHEN v.state IN ('pending', 'trial') THEN 'playing'
                             WHEN v.state = 'superseded' THEN 'promoted' ELSE v.state END) AS fate
FROM _batch b
CROSS JOIN _version own ON own.batch = b.id AND own.tuning IS NOT NULL
CROSS JOIN _version v ON v.batch = b.id AND v.entrant = own.entrant
LEFT JOIN _tuned t ON t.batch = b.id AND t.entrant = v.entrant
WHERE b.name IS NOT NULL AND (v.is_listed OR v.state = 'superseded');
CREATE VIEW tuning_trials AS
SELECT batch_name AS batch, tuning, player, args, version, matches, margin, margin_error, fate
FROM _tuning_trial;
CREATE VIEW _tuning_state AS
SELECT b.id AS batch, b.name AS batch_name, t.id AS tuning, t.player, t.pattern,
       CASE WHEN t.finished_at IS NOT NULL THEN iif(t.field IS NULL, 'stopped', 'done')
            WHEN t.chosen_at IS NOT NULL THEN 'confirming'
            WHEN t.laps > 0 THEN 'choosing' ELSE 'checking' END AS state,
       CASE WHEN b.referee IS NULL THEN 'round margin' WHEN b.rank_by = 'score' THEN 'mean score'
            ELSE 'wins less losses' END AS measure,
       t.budget,
       coalesce((SELECT sum(s.wins + s.draws + s.losses + s.voids)
                 FROM _version v CROSS JOIN _score s ON s.batch = b.id AND s.player = v.entrant
                 WHERE v.batch = b.id AND v.tuning = t.id), t.matches) AS matches,
       (SELECT count(*) FROM _tuning_trial WHERE batch = b.id AND tuning = t.id) AS trials,
       (SELECT count(*) FROM _tuning_trial
        WHERE batch = b.id AND tuning = t.id AND state IN ('pending', 'trial')) AS playing,
       (SELECT version FROM _tuning_trial WHERE batch = b.id AND tuning = t.id AND fate = 'winner')
           AS winner,
       t.rival, round(t.lead, 4) + 0.0 AS lead, round(t.lead_error, 4) AS lead_error,
       round(t.points_lead, 4) + 0.0 AS points_lead, round(t.points_error, 4) AS points_error,
       (SELECT coalesce(sum(s.voids), 0)
        FROM _version v CROSS JOIN _score s ON s.batch = b.id AND s.player = v.entrant
        WHERE v.batch = b.id AND v.tuning = t.id) AS voids,
       t.started_at, t.finished_at
FROM _batch b
CROSS JOIN _tuning t ON t.batch = b.id
WHERE b.name IS NOT NULL;
CREATE VIEW tunings AS
SELECT batch_name AS batch, tuning, player, pattern, state, measure, budget, matches, trials, playing,
       winner, rival, lead, lead_error, points_lead, points_error, voids, started_at, finished_at
FROM _tuning_state;
CREATE VIEW _record AS
SELECT b.id AS batch, b.name AS batch_name, b.rank_by, v.entrant, v.player, v.number AS version,
       v.args, v.state, v.is_trial AND v.asked IS NULL AS is_trial, v.tuning,
       coalesce(sum(s.wins + s.draws + s.losses), 0) AS played, coalesce(sum(s.wins), 0) AS wins,
       coalesce(sum(s.draws), 0) AS draws, coalesce(sum(s.losses), 0) AS losses,
       coalesce(sum(s.forfeits), 0) AS forfeits,
       sum(s.wins + s.draws / 2.0) / sum(s.wins + s.draws + s.losses) AS share,
       1.0 * sum(s.lead) / b.unit / sum(s.wins + s.draws + s.losses) AS round_margin,
       iif(b.referee IS NULL, NULL, 1.0 * sum(s.scored) / b.unit / sum(s.wins + s.draws + s.losses))
           AS mean_score,
       (SELECT to_come FROM _trial_laps WHERE batch = b.id AND entrant = v.entrant) AS to_come,
       (SELECT fate FROM _tuning_trial WHERE batch = b.id AND entrant = v.entrant) AS fate
FROM _batch b
CROSS JOIN _version v ON v.batch = b.id
LEFT JOIN _score s ON s.batch = b.id AND s.player = v.entrant
                  AND (SELECT is_ranked FROM _entrant WHERE batch = b.id AND id = s.opponent)
WHERE b.name IS NOT NULL AND v.is_listed
  AND iif(v.state = 'current',
          EXISTS (SELECT 1 FROM _version WHERE batch = b.id AND player = v.player AND asked IS NULL
                                           AND state IN ('pending', 'trial', 'withdrawn', 'broken')),
          v.is_trial AND v.asked IS NULL)
GROUP BY b.id, b.name, v.entrant;
CREATE VIEW trials AS
SELECT batch_name AS batch, player, version, args, state, played, wins, draws, losses, forfeits,
       share, round_margin, mean_score, to_come, tuning, fate
FROM _record WHERE is_trial;
CREATE VIEW _deck_entry (batch, name, place, in_suit, copies) AS
SELECT batch, iif(numbered, coalesce(c.place, CAST(word AS INTEGER)), c.letter),
       iif(numbered AND word NOT GLOB '*[^0-9]*'
               AND CAST(word AS INTEGER) BETWEEN 1 AND 2147483647,
           CAST(word AS INTEGER), c.place),
       c.in_suit,
       iif(digits <> '' AND digits NOT GLOB '*[^0-9]*', CAST(digits AS INTEGER), NULL)
FROM (SELECT b.id AS batch, game, numbered,
             upper(trim(substr(value, 1, instr(value, ':') - 1), char(32, 9, 10, 11, 12, 13))) AS word,
             trim(substr(value, instr(value || ':', ':') + 1), char(32, 9, 10, 11, 12, 13)) AS digits
      FROM _batch b
      CROSS JOIN _game g ON g.name = b.game
      CROSS JOIN json_each('[' || replace(json_quote(b.deck), ',', '","') || ']')) e
LEFT JOIN _deck_letter c ON c.game = e.game AND c.letter = replace(word, '-', 'N');
CREATE VIEW _choose_deck (batch, deck) AS SELECT 0, 0 WHERE 0;
CREATE VIEW _count_deals (batch, classes) AS SELECT 0, 0 WHERE 0;
CREATE VIEW _release_program (program) AS SELECT 0 WHERE 0;
CREATE VIEW _check_hands (game, hand_a, hand_b) AS SELECT 0, 0, 0 WHERE 0;
CREATE VIEW _open_batch (batch, kind, game, cards, priority, max_moves)
AS SELECT 0, 0, 0, 0, 0, 0 WHERE 0;
CREATE VIEW enqueue_deals (batch, game, hand_a, hand_b, max_moves, label, priority)
AS SELECT NULL, NULL, NULL, NULL, NULL, NULL, NULL WHERE 0;
CREATE VIEW enqueue_shuffles (batch, game, deck, games, seed, max_moves, keep, priority,
                              until_endless, until_moves, for_seconds)
AS SELECT NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL WHERE 0;
CREATE VIEW extend_shuffles (batch, games) AS SELECT NULL, NULL WHERE 0;
CREATE VIEW extend_hunt (batch, games, for_seconds) AS SELECT NULL, NULL, NULL WHERE 0;
CREATE VIEW enqueue_all_deals (batch, game, deck, max_moves, keep, priority, classes)
AS SELECT NULL, NULL, NULL, NULL, NULL, NULL, NULL WHERE 0;
CREATE VIEW _begin_final (batch, league, game, referee) AS SELECT 0, 0, 0, 0 WHERE 0;
CREATE VIEW _fill_final (batch, league) AS SELECT 0, 0 WHERE 0;
CREATE VIEW enqueue_tournament (batch, game, players, rounds, repeat, seed, schedule, priority,
                                draw_margin, sprt, stages, hands, max_moves, move_timeout,
                                time_bank, match_timeout, memory, keep_stderr, referee,
                                referee_args, seed_line, referee_timeout, rank_by, keep_transcript,
                                from_league, top)
AS SELECT NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL,
          NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
WHERE 0;
CREATE VIEW _start_again (league) AS SELECT 0 WHERE 0;
CREATE VIEW _count_fixtures (league) AS SELECT 0 WHERE 0;
CREATE VIEW _revise (league) AS SELECT 0 WHERE 0;
ANALYZE sqlite_schema;
INSERT INTO _batch VALUES
    (1,'given','71E1E1987A18303C416BA8227B757452',NULL,'deals','mixed','queued',0,NULL,NULL,NULL,NULL,'positions',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,7,6,2,1,2,1,NULL,NULL,'2026-12-31T14:47:26.894Z','2026-12-31T14:47:27.283Z',NULL,NULL,NULL,NULL,NULL,8.32731500850059092044e-03,164,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
    (2,'hands','4A6A5236017087BEEFFEAA827E70B77D',NULL,'tournament','joc','done',0,NULL,NULL,NULL,NULL,'positions',NULL,'gauntlet',NULL,2,NULL,NULL,NULL,NULL,6,6,4,2,0,0,NULL,NULL,'2026-12-31T14:47:26.932Z','2026-12-31T14:47:27.286Z','2026-12-31T14:47:27.343Z',NULL,NULL,NULL,NULL,8.76463399617932736873e-03,42,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
    (3,'outcomes','F64FBEDD04AC60CA4EAF456920B0C333',NULL,'shuffles','joc','done',0,NULL,9223372036854775807,13,4,'outcomes',300,NULL,NULL,NULL,NULL,NULL,NULL,NULL,4,4,0,2,2,0,NULL,NULL,'2026-12-31T14:47:26.955Z','2026-12-31T14:47:27.287Z','2026-12-31T14:47:27.297Z',NULL,NULL,NULL,'13x4',4.36627800081623718142e-03,33,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,1,0,NULL,NULL,NULL,NULL,NULL,0.0,NULL,NULL),
    (4,'positions','DC39312C879E010FA6007B761EF62BBE',NULL,'shuffles','beggar','done',0,NULL,2,13,4,'positions',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,1,1,0,0,NULL,NULL,'2026-12-31T14:47:26.976Z','2026-12-31T14:47:27.287Z','2026-12-31T14:47:27.297Z',NULL,NULL,NULL,'13x4',0.00537948699638946,34,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,1,0,NULL,NULL,NULL,NULL,NULL,0.0,NULL,NULL),
    (5,'sweep/2x2','240AA70D57111512C6F550751A9380A3',NULL,'shuffles','joc','done',0,NULL,3,2,2,'outcomes',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,1,1,0,0,NULL,NULL,'2026-12-31T14:47:26.998Z','2026-12-31T14:47:27.288Z','2026-12-31T14:47:27.297Z',NULL,NULL,NULL,'2x2',0.00484635699831415,35,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,1,0,NULL,NULL,NULL,NULL,NULL,0.0,NULL,NULL),
    (6,'sweep/3x2','79E3556BA1E01C9CDE65A0E284282A41',NULL,'shuffles','joc','queued',0,NULL,3,3,2,'outcomes',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,4,2,1,1,0,0,NULL,NULL,'2026-12-31T14:47:26.998Z','2026-12-31T14:47:27.288Z',NULL,NULL,NULL,NULL,'3x2',4.87820700072916224598e-03,152,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,1,0,NULL,NULL,NULL,NULL,NULL,0.0,NULL,NULL),
    (7,'sweep/20:2,30:4','4B59DC605AD05DAB6C9A064F16A15CA5',NULL,'shuffles','joc','done',0,NULL,3,NULL,NULL,'outcomes',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,2,0,0,0,NULL,NULL,'2026-12-31T14:47:26.999Z','2026-12-31T14:47:27.288Z','2026-12-31T14:47:27.298Z',NULL,NULL,NULL,'20:2,30:4',4.98833299934631213545e-03,37,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,1,0,NULL,NULL,NULL,NULL,NULL,0.0,NULL,NULL),
    (8,'any','98514971E4365E079D6FD8990CCB88E4',NULL,'all-deals','beggar','done',0,NULL,NULL,NULL,NULL,'outcomes',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,4,4,2,2,0,0,NULL,NULL,'2026-12-31T14:47:27.022Z','2026-12-31T14:47:27.289Z','2026-12-31T14:47:27.298Z',NULL,NULL,NULL,'J:1,N:3',1.00588510031229816377e-02,38,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
    (9,'summary','F0B01378D36D5B0AC1CFF4713A0A9B1E',NULL,'all-deals','joc','done',0,NULL,NULL,2,2,'summary',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,6,6,2,4,0,0,NULL,NULL,'2026-12-31T14:47:27.045Z','2026-12-31T14:47:27.289Z','2026-12-31T14:47:27.298Z',NULL,NULL,NULL,'2x2',5.47706900397315621376e-03,39,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
    (10,'classes','84C772ACDBA619126CC6090B9D598577',NULL,'all-deals','joc','done',0,NULL,NULL,2,2,'outcomes',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,1,2,0,0,NULL,NULL,'2026-12-31T14:47:27.070Z','2026-12-31T14:47:27.289Z','2026-12-31T14:47:27.298Z',NULL,NULL,NULL,'2x2',9.14919599745189771056e-03,40,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,1,0,'2',NULL,NULL,NULL,NULL,NULL,NULL,NULL),
    (11,'hunt','B26012930AA811778F23F5C130E15D27',NULL,'shuffles','joc','queued',0,NULL,5,4,2,'summary',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1000000000000000,1,0,1,0,0,NULL,NULL,'2026-12-31T14:47:27.100Z','2026-12-31T14:47:27.293Z',NULL,NULL,NULL,NULL,'4x2',7.65535500249825417995e-03,153,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,1,0,NULL,NULL,30,1000000000000000,32400,7.65535500249825417995e-03,3.24000076553550024984e+04,NULL),
    (12,'robin','590052AC076BEE222F11607F3FE3B944',NULL,'tournament','rpsls','done',0,NULL,1,NULL,NULL,NULL,NULL,'round-robin',3,1,0,NULL,NULL,NULL,3,3,1,2,0,0,NULL,'A player or a group of players won or lost every match against the rest, so that gap rests on one virtual draw, and may be far wider.','2026-12-31T14:47:27.136Z','2026-12-31T14:47:27.294Z','2026-12-31T14:47:27.344Z',NULL,NULL,NULL,NULL,1.0803848999785259366e-02,43,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
    (13,'knockout','8F75BA9DC4920BB8D8850B1D8FB71A9C',NULL,'tournament','rps','done',0,NULL,1,NULL,NULL,NULL,NULL,'knockout',3,1,1,NULL,NULL,NULL,2,2,0,1,1,0,NULL,'A player or a group of players won or lost every match against the rest, so that gap rests on one virtual draw, and may be far wider.','2026-12-31T14:47:27.176Z','2026-12-31T14:47:27.294Z','2026-12-31T14:47:27.349Z',NULL,NULL,NULL,NULL,5.63008919998537749052e-02,45,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
    (14,'sprt','267201772958F50C9E2DE3D820D58FC8',NULL,'tournament','rpsls','done',0,NULL,1,NULL,NULL,NULL,NULL,'round-robin',3,100000,0,NULL,0.0,900.0,5,5,3,2,0,0,'H1','A player or a group of players won or lost every match against the rest, so that gap rests on one virtual draw, and may be far wider.','2026-12-31T14:47:27.213Z','2026-12-31T14:47:27.294Z','2026-12-31T14:47:27.347Z',NULL,NULL,NULL,NULL,5.37842220001039095222e-02,44,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
    (15,'forfeit','E53A0675112BD016FA3230F91B9C18CD',NULL,'tournament','rpsls','done',0,NULL,1,NULL,NULL,NULL,NULL,'round-robin',3,1,0,NULL,NULL,NULL,1,1,0,1,0,0,NULL,'A player or a group of players won or lost every match against the rest, so that gap rests on one virtual draw, and may be far wider.','2026-12-31T14:47:27.249Z','2026-12-31T14:47:27.294Z','2026-12-31T14:47:27.343Z',NULL,NULL,NULL,NULL,1.43263639984070323407e-02,41,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
    (16,'human-rpsls','1D1F16615D8AB846AD25480151284BF9',NULL,'tournament','rpsls','done',0,NULL,NULL,NULL,NULL,NULL,NULL,'gauntlet',NULL,NULL,NULL,NULL,NULL,NULL,1,1,1,0,0,0,NULL,'A player or a group of players won or lost every match against the rest, so that gap rests on one virtual draw, and may be far wider.','2026-12-31T14:47:27.410Z','2026-12-31T14:47:27.411Z','2026-12-31T14:47:27.412Z',NULL,NULL,NULL,NULL,NULL,47,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
    (17,'league','87A85B923CECE3F586AB88D4BC1BD20D',NULL,'tournament','rpsls','done',0,NULL,3,NULL,NULL,NULL,NULL,'league',3,1,0,NULL,NULL,NULL,15,15,9,4,2,0,NULL,NULL,'2026-12-31T14:47:27.459Z','2026-12-31T14:47:27.526Z','2026-12-31T14:47:29.508Z',NULL,NULL,NULL,NULL,1.56477691199688706547e+00,91,1000,9000,60000,256,NULL,25,23,NULL,NULL,NULL,NULL,NULL,NULL,0,1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
    (18,'contest','3CFAB49D5C58C47DC40FD6B0B6EB74BF',NULL,'tournament','rpsls','queued',0,NULL,6,NULL,NULL,NULL,NULL,'league',3,1,0,NULL,NULL,NULL,67,67,22,21,24,0,NULL,NULL,'2026-12-31T14:47:29.571Z','2026-12-31T14:47:29.713Z',NULL,NULL,NULL,NULL,NULL,1.14882764600770315155e+00,161,1000,9000,60000,NULL,NULL,25,73,NULL,NULL,NULL,NULL,NULL,NULL,0,1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
    (19,'final','4F5C5A6974DA4056F2413CF04405DC72',NULL,'tournament','rpsls','done',0,NULL,7,NULL,NULL,NULL,NULL,'knockout',3,1,0,NULL,NULL,NULL,1,1,0,0,1,0,NULL,NULL,'2026-12-31T14:47:29.953Z','2026-12-31T14:47:30.054Z','2026-12-31T14:47:30.200Z',NULL,NULL,NULL,NULL,1.41156459001649636775e-01,114,1000,9000,60000,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
    (20,'refereed','F6A2C7E87EA00C15487241264B54E0EB',NULL,'tournament','count','queued',0,NULL,8,NULL,NULL,NULL,NULL,'league',NULL,2,NULL,NULL,NULL,NULL,12,12,4,0,0,0,NULL,'A player or a group of players won or lost every match against the rest, so that gap rests on one virtual draw, and may be far wider.','2026-12-31T14:47:31.124Z','2026-12-31T14:47:31.244Z',NULL,NULL,NULL,NULL,NULL,7.55773223994765430688e-01,156,1000,9000,60000,NULL,NULL,12,17,'7ab4cba7a862841cf853067fea79604aceb2f73be1c0f17f5e401e66a7fc8f89 - count.sh','2',0,10000,'score',1048576,10,1000,2,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
    (21,'drawn','79B4860964AC2A8AAB83732E651D2969',NULL,'tournament','rpsls','paused',0,NULL,4,NULL,NULL,NULL,NULL,'league',3,1,0,NULL,NULL,NULL,3,0,0,0,0,0,NULL,NULL,'2026-12-31T14:47:32.158Z',NULL,NULL,NULL,NULL,NULL,NULL,NULL,143,1000,5000,60000,NULL,NULL,0,3,NULL,NULL,NULL,NULL,NULL,NULL,0,1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
    (22,'failed','81FC30A21B6D3306A93C221967AA23B1',NULL,'tournament','rpsls','failed',0,'''steady'' is not a built-in player, and tourneyd has no --bots folder',254046182879349,NULL,NULL,NULL,NULL,'round-robin',2,1,0,NULL,NULL,NULL,1,0,0,0,0,0,NULL,NULL,'2026-12-31T14:47:32.310Z',NULL,'2026-12-31T14:47:32.349Z',NULL,NULL,NULL,NULL,NULL,145,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
    (23,'half-merged','BB10FB0533B3A09BB1774C5C11F7B44E',NULL,'deals','mixed','paused',0,NULL,NULL,NULL,NULL,'positions',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,5,2,0,1,1,1,NULL,NULL,'2026-12-31T14:47:32.375Z','2026-12-31T14:47:32.717Z',NULL,NULL,NULL,NULL,NULL,NULL,147,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
    (24,'swiss','F4E25C6AAD00DF636CA75C54DD0E7634',NULL,'tournament','rpsls','running',0,NULL,725821794104349,NULL,NULL,NULL,NULL,'swiss',2,1,0,3,NULL,NULL,6,3,2,1,0,0,NULL,NULL,'2026-12-31T14:47:32.753Z','2026-12-31T14:47:32.793Z',NULL,NULL,NULL,NULL,NULL,3.14073329864186234772e-02,149,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
    (25,'cancelled','0E62CAC1E7CE24331C033E5C3BC4C00D',NULL,'shuffles','joc','cancelled',0,NULL,321759098626898,13,4,'outcomes',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1000000000000000,0,0,0,0,0,NULL,NULL,'2026-12-31T14:47:32.918Z',NULL,'2026-12-31T14:47:32.943Z',NULL,NULL,NULL,'13x4',NULL,151,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,1,0,NULL,NULL,NULL,NULL,NULL,0.0,NULL,NULL),
    (26,'queued','72BD6DB82FAE472ED8B69A384DE79EBC',NULL,'shuffles','joc','queued',-1,NULL,84509571633931,3,2,'outcomes',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,0,0,0,0,0,NULL,NULL,'2026-12-31T14:47:33.093Z',NULL,NULL,NULL,NULL,NULL,'3x2',NULL,163,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,1,0,NULL,NULL,NULL,NULL,NULL,0.0,NULL,NULL);
INSERT INTO _bot_log VALUES
    (15,1,0,11,'exited with status 3','sorry
'), (17,2,0,17,NULL,'ready
'),
    (17,1,0,19,NULL,'ready
'), (17,3,0,22,NULL,'ready
'), (17,4,0,35,NULL,'ready
'),
    (17,4,1,31,NULL,'ready
'), (17,5,0,24,NULL,'ready
'), (17,7,0,20,NULL,'ready
'),
    (17,6,0,23,NULL,'ready
'), (17,8,0,24,NULL,'ready
'), (17,9,0,29,NULL,'ready
'),
    (17,9,1,35,NULL,'ready
'), (17,10,0,24,NULL,'ready
'), (17,12,0,12,NULL,'ready
'),
    (17,11,0,15,NULL,'ready
'), (17,14,0,15,NULL,'ready
'), (17,13,0,25,NULL,'ready
'),
    (17,15,0,23,NULL,'ready
'), (17,15,1,43,NULL,'ready
'), (17,16,0,19,NULL,'ready
'),
    (17,16,1,29,NULL,'ready
'), (17,17,0,14,NULL,'ready
'), (17,19,0,31,NULL,'ready
'),
    (17,19,1,37,NULL,'ready
'), (17,18,0,23,NULL,'ready
'), (17,18,1,38,NULL,'ready
'),
    (17,20,0,17,NULL,'ready
'), (17,21,0,36,NULL,'ready
'), (17,21,1,31,NULL,'ready
'),
    (17,22,0,36,NULL,'ready
'), (17,22,1,28,NULL,'ready
'),
    (17,23,0,14,'printed ''pebble'', which is not a throw of rpsls','ready
'),
    (18,2,0,18,NULL,'ready
'), (18,1,0,12,NULL,'ready
'), (18,4,1,17,NULL,'ready
'),
    (18,5,1,15,NULL,'ready
'), (18,3,0,14,NULL,'ready
'), (18,3,1,32,NULL,'ready
'),
    (18,7,0,24,NULL,'ready
'), (18,6,0,15,NULL,'ready
'), (19,1,0,30,NULL,'ready
'),
    (19,1,1,30,NULL,'ready
'), (18,9,1,17,NULL,'ready
'), (18,8,0,22,NULL,'ready
'),
    (18,8,1,24,NULL,'ready
'), (18,10,0,20,NULL,'ready
'), (18,10,1,21,NULL,'ready
'),
    (18,11,1,24,NULL,'ready
'), (18,12,0,11,NULL,'ready
'), (18,12,1,20,NULL,'ready
'),
    (18,13,0,17,NULL,'ready
'), (18,14,0,21,NULL,'ready
'), (18,14,1,22,NULL,'ready
'),
    (18,15,0,19,NULL,'ready
'), (18,17,1,19,NULL,'ready
'), (18,16,0,22,NULL,'ready
'),
    (18,16,1,21,NULL,'ready
'), (18,18,0,22,NULL,'ready
'), (18,18,1,23,NULL,'ready
'),
    (18,19,1,19,NULL,'ready
'), (18,20,0,15,NULL,'ready
'), (18,20,1,20,NULL,'ready
'),
    (18,21,0,21,NULL,'ready
'), (18,23,0,19,NULL,'ready
'), (18,22,0,20,NULL,'ready
'),
    (18,22,1,25,NULL,'ready
'), (18,25,1,16,NULL,'ready
'), (18,24,0,18,NULL,'ready
'),
    (18,24,1,21,NULL,'ready
'), (18,26,0,23,NULL,'ready
'), (18,26,1,18,NULL,'ready
'),
    (18,27,1,17,NULL,'ready
'), (18,28,0,17,NULL,'ready
'), (18,28,1,18,NULL,'ready
'),
    (18,29,0,27,NULL,'ready
'), (18,30,0,20,NULL,'ready
'), (18,30,1,16,NULL,'ready
'),
    (18,31,0,16,NULL,'ready
'), (18,33,1,19,NULL,'ready
'), (18,32,0,16,NULL,'ready
'),
    (18,32,1,22,NULL,'ready
'), (18,35,1,16,NULL,'ready
'), (18,34,0,18,NULL,'ready
'),
    (18,34,1,21,NULL,'ready
'), (18,36,0,18,NULL,'ready
'), (18,36,1,22,NULL,'ready
'),
    (18,37,0,17,NULL,'ready
'), (18,38,0,22,NULL,'ready
'), (18,38,1,19,NULL,'ready
'),
    (18,39,0,20,NULL,'ready
'), (18,41,1,17,NULL,'ready
'), (18,40,0,21,NULL,'ready
'),
    (18,40,1,27,NULL,'ready
'), (18,42,0,19,NULL,'ready
'), (18,42,1,9,NULL,'ready
'),
    (18,43,1,19,NULL,'ready
'), (18,45,0,12,NULL,'ready
'), (18,44,0,27,NULL,'ready
'),
    (18,44,1,30,NULL,'ready
'), (18,46,0,30,NULL,'ready
'), (18,46,1,22,NULL,'ready
'),
    (18,47,0,21,NULL,'ready
'), (18,48,0,21,NULL,'ready
'), (18,48,1,20,NULL,'ready
'),
    (18,49,1,25,NULL,'ready
'), (18,50,0,19,NULL,'ready
'), (18,50,1,17,NULL,'ready
'),
    (18,51,1,12,NULL,'ready
'), (18,53,0,20,NULL,'ready
'), (18,52,0,17,NULL,'ready
'),
    (18,52,1,18,NULL,'ready
'), (18,55,0,15,NULL,'ready
'), (18,54,0,18,NULL,'ready
'),
    (18,54,1,25,NULL,'ready
'), (18,56,0,23,NULL,'ready
'), (18,56,1,20,NULL,'ready
'),
    (18,57,1,18,NULL,'ready
'), (18,58,0,22,NULL,'ready
'), (18,58,1,22,NULL,'ready
'),
    (18,59,1,25,NULL,'ready
'), (18,60,0,18,NULL,'ready
'), (18,60,1,17,NULL,'ready
'),
    (18,61,0,24,NULL,'ready
'), (18,62,0,27,NULL,'ready
'), (18,62,1,28,NULL,'ready
'),
    (18,63,0,15,NULL,'ready
'), (18,64,0,24,NULL,'ready
'), (18,64,1,20,NULL,'ready
'),
    (18,65,1,16,NULL,'ready
'), (18,66,0,22,NULL,'ready
'), (18,66,1,13,NULL,'ready
'),
    (18,67,1,15,NULL,'ready
'), (18,69,0,16,NULL,'ready
'), (18,68,0,20,NULL,'ready
'),
    (18,68,1,21,NULL,'ready
'), (18,70,0,19,NULL,'ready
'), (18,70,1,20,NULL,'ready
'),
    (18,71,0,23,NULL,'ready
'), (20,1,0,3,NULL,'ready
'), (20,2,0,0,NULL,'ready
'),
    (20,3,0,0,NULL,'ready
'),
    (20,3,2,22,'exited with status 1; A spoke last, with ''void''','I give up
'),
    (20,5,0,5,NULL,'ready
'), (20,5,1,0,NULL,'ready
'), (20,4,0,18,NULL,'ready
'),
    (20,4,1,0,NULL,'ready
'), (20,6,0,18,NULL,'ready
'), (20,6,1,0,NULL,'ready
'),
    (20,7,2,34,'exited with status 1; A spoke last, with ''void''','I give up
'),
    (20,7,0,0,NULL,'ready
'), (20,7,1,0,NULL,'ready
'), (20,8,0,1,NULL,'ready
'),
    (20,8,1,0,NULL,'ready
'),
    (20,9,2,37,'exited with status 1; A spoke last, with ''void''','I give up
'),
    (20,9,0,0,NULL,'ready
'), (20,9,1,0,NULL,'ready
'), (20,11,0,0,NULL,'ready
'),
    (20,11,1,0,NULL,'ready
'), (20,12,0,0,NULL,'ready
'), (20,12,1,0,NULL,'ready
'),
    (20,13,0,7,NULL,'ready
'), (20,13,1,0,NULL,'ready
'), (20,15,0,13,NULL,'ready
'),
    (20,15,1,0,NULL,'ready
'),
    (20,14,2,50,'exited with status 1; A spoke last, with ''void''','I give up
'),
    (20,14,0,0,NULL,'ready
'), (20,14,1,0,NULL,'ready
'),
    (20,16,2,32,'exited with status 1; A spoke last, with ''void''','I give up
'),
    (20,16,0,1,NULL,'ready
'), (20,16,1,0,NULL,'ready
'), (24,1,0,10,NULL,'');
INSERT INTO _builtin VALUES
    (1,'rock',3,1), (2,'paper',3,1), (3,'scissors',3,1), (4,'spock',5,1), (5,'lizard',5,1),
    (6,'random',3,1), (7,'cycle',3,1), (8,'copy',3,1), (9,'beat-last',3,1), (10,'frequency',3,1),
    (11,'biased',3,1), (12,'no-repeat',3,1), (13,'win-stay',3,1), (14,'second-guess',3,1),
    (15,'de-bruijn',3,1), (16,'recent',3,1), (17,'bandit',3,1), (18,'markov',3,1),
    (19,'markov2',3,1), (20,'reactive',3,1), (21,'history',3,1), (22,'ensemble',3,1),
    (23,'ensemble:2',3,0);
INSERT INTO _check VALUES
    (17,1,2,1,'06e36ce8c0c441640af580e93f393c6bb14232c133de5c354ecb18bbc2fec536'),
    (17,2,3,1,'e4f44c5836faa0ae2668443f126be9b2ad950ec450a4b181457c4b2969947d06'),
    (17,6,4,1,'06e36ce8c0c441640af580e93f393c6bb14232c133de5c354ecb18bbc2fec536'),
    (17,7,5,1,'adfc5cae621bca3977874a16d18314133224524a132e279d22fd5f2096fdf886'),
    (17,11,6,1,'06e36ce8c0c441640af580e93f393c6bb14232c133de5c354ecb18bbc2fec536'),
    (17,12,7,1,'06e36ce8c0c441640af580e93f393c6bb14232c133de5c354ecb18bbc2fec536'),
    (17,17,8,1,'f719ca2d8dc6dd742fe6074b7d32a173dc3c41f5804258323ae1c4be233741aa'),
    (17,23,9,0,NULL), (18,1,2,1,'1a5f2cc370b4a5df2e717d2598e51ddc93c88b14841e90a42c9db21ab2a2f978'),
    (18,2,3,1,'1a5f2cc370b4a5df2e717d2598e51ddc93c88b14841e90a42c9db21ab2a2f978'),
    (18,6,4,1,'228881ce8987913c0aa949a8975bc7beb43d4cd6b2ab6e6841856b70c57e9b1b'),
    (18,7,5,1,'ef4f92baea6b592108b95a85e924377ce39c33e8e789c5cc74cc6521fdc5e48f'),
    (18,72,7,NULL,NULL), (18,73,8,NULL,NULL),
    (20,1,1,1,'1e74a2cb7e12ef67ca4a7da71820e5c4a8f511b6226e9547d51e010fd7de6cab'),
    (20,2,2,1,'a4a67e300ec58869fa7fae877fb07ca5b4b44f4340a92e357bffd565b5501416'), (20,3,3,1,NULL),
    (20,17,4,NULL,NULL);
INSERT INTO _contest VALUES
    (18,'2999-01-01T00:00:00.000Z',7,'Work alone, é.
');
INSERT INTO _database VALUES
    ('2DE8BBD08DFCC0FCEBDB8807AC7F0209',210,208,NULL,164);
INSERT INTO _deal VALUES
    (4294967297,'joc',NULL,'it''s "won", é','2 4 1 2 5 6','3 1 3 5 6 4'),
    (4294967298,'joc',5,'limit','2 4 1 2 5 6','3 1 3 5 6 4'),
    (4294967299,'joc',NULL,'endless','1 2 1 2','3 3 4 4'),
    (4294967300,'joc',9223372036854775807,'large','2147483647 7','7 9'),
    (4294967301,'beggar',NULL,'another game','--J-','Q--'), (4294967302,'joc',NULL,NULL,'1A','2'),
    (4294967303,'joc',NULL,NULL,'K','Q'),
    (8589934593,'joc',NULL,'it''s "won", é','2 4 1 2 5 6','3 1 3 5 6 4'),
    (8589934594,'joc',5,'limit','2 4 1 2 5 6','3 1 3 5 6 4'),
    (8589934595,'joc',NULL,'endless','1 2 1 2','3 3 4 4'),
    (8589934596,'joc',9223372036854775807,'large','2147483647 7','7 9'),
    (8589934597,'beggar',NULL,'another game','--J-','Q--');
INSERT INTO _deck_letter VALUES
    ('beggar','A',3,1), ('beggar','J',0,1), ('beggar','K',2,1), ('beggar','N',4,9),
    ('beggar','Q',1,1), ('joc','A',1,0), ('joc','J',11,0), ('joc','K',13,0), ('joc','Q',12,0),
    ('joc','T',10,0);
INSERT INTO _definition VALUES
    ('_batch_has_a_keep_level'), ('_batch_has_a_new_referee'), ('_batch_has_changed'),
    ('_batch_has_grown'), ('_batch_is_gone'), ('_batch_is_new'), ('_begin_final'),
    ('_begin_final_call'), ('_card_game'), ('_check_hands'), ('_check_hands_call'),
    ('_choose_deck'), ('_choose_deck_by_list'), ('_choose_deck_by_ranks'), ('_count_deals'),
    ('_count_deals_call'), ('_count_fixtures'), ('_count_fixtures_call'), ('_deck_entry'),
    ('_enqueue_all_deals'), ('_enqueue_deals'), ('_enqueue_shuffles'), ('_enqueue_tournament'),
    ('_entrant_is_new'), ('_entrant_keys'), ('_entrant_points'), ('_extend_hunt'),
    ('_extend_shuffles'), ('_fill_final'), ('_fill_final_call'), ('_graded'), ('_handed_in'),
    ('_leave_roster'), ('_open_batch'), ('_open_batch_call'), ('_record'), ('_release_program'),
    ('_release_program_call'), ('_revise'), ('_revise_call'), ('_roster_standing'),
    ('_set_contest'), ('_set_priority'), ('_set_referee'), ('_set_what_is_fixed'), ('_standing'),
    ('_start_again'), ('_start_again_call'), ('_trial_laps'), ('_tuning_state'), ('_tuning_trial'),
    ('_twin'), ('_version_is_gone'), ('batch_stats'), ('batches'), ('bot_logs'), ('card_games'),
    ('enqueue_all_deals'), ('enqueue_deals'), ('enqueue_shuffles'), ('enqueue_tournament'),
    ('extend_hunt'), ('extend_shuffles'), ('failures'), ('game_lengths'), ('games'),
    ('head_to_head'), ('match_stats'), ('matches'), ('notable_games'), ('pairings'),
    ('rating_history'), ('roster_standings'), ('rounds'), ('standings'), ('submissions'),
    ('transcripts'), ('trials'), ('tuning_trials'), ('tunings'), ('twins');
INSERT INTO _entrant VALUES
    (2,0,'ascending','1 2 3 4 5 6',1,0,3,0,3,0,0,0,0,0.0,208.5,NULL,0,0),
    (2,1,'descending','6 5 4 3 2 1',1,1,1,0,1,0,0,0,0,0.0,399.25,NULL,0,0),
    (2,2,'pairs','1 1 2 2 3 3',1,2,1,0,1,0,0,0,0,0.0,399.25,NULL,0,0),
    (2,3,'sandwich','1 2 3 3 2 1',1,3,1,0,1,0,0,0,0,0.0,399.25,NULL,0,0),
    (12,0,'rock',NULL,1,0,0,0,2,0,-2,0,0,-190.85,414.42,NULL,0,0),
    (12,1,'random',NULL,1,1,2,0,0,0,2,0,0,190.85,414.42,NULL,0,0),
    (12,2,'script:KL',NULL,1,2,1,0,1,0,0,0,0,0.0,262.1,NULL,0,0),
    (13,0,'rock',NULL,1,0,0,0,1,0,-2,1,2,-127.23,403.93,NULL,0,0),
    (13,1,'cycle',NULL,1,1,0,1,0,0,-1,0,1,63.62,370.67,NULL,0,0),
    (13,2,'markov',NULL,1,2,1,1,0,0,3,0,3,63.62,245.17,NULL,0,0),
    (14,0,'paper',NULL,1,0,5,0,0,0,15,0,0,208.28,251.46,NULL,0,0),
    (14,1,'rock',NULL,1,1,0,0,5,0,-15,0,0,-208.28,251.46,NULL,0,0),
    (15,0,'quitter',NULL,1,0,0,0,1,1,1,0,0,-95.42,278.0,NULL,0,0),
    (15,1,'rock',NULL,1,1,1,0,0,0,-1,0,0,95.42,278.0,NULL,0,0),
    (16,0,'human',NULL,1,0,1,0,0,0,1,0,0,95.42,278.0,NULL,0,0),
    (16,1,'rock',NULL,1,1,0,0,1,0,-1,0,0,-95.42,278.0,NULL,0,0),
    (17,1,'rock',NULL,1,'rock',1,0,1,0,0,0,0,0.0,321.01,4,0,0),
    (17,2,'ana',NULL,0,'ana',0,0,0,0,0,0,0,NULL,NULL,NULL,0,0),
    (17,3,'bo',NULL,0,'bo',0,0,0,0,0,0,0,NULL,NULL,NULL,0,0),
    (17,4,'ana',NULL,1,'ana',1,0,1,0,0,0,0,0.0,321.01,5,0,0),
    (17,5,'bo',NULL,1,'bo',1,0,1,0,0,0,0,0.0,321.01,1,0,0),
    (17,6,'ana',NULL,0,'ana',0,0,0,0,0,0,0,NULL,NULL,NULL,0,0),
    (17,7,'bo',NULL,0,'bo',0,0,0,0,0,0,0,NULL,NULL,NULL,0,0),
    (17,8,'cy',NULL,0,'cy',0,0,0,0,0,0,0,NULL,NULL,NULL,0,0),
    (17,9,'di',NULL,0,'di',0,0,0,0,0,0,0,NULL,NULL,NULL,0,0),
    (18,1,'cycle',NULL,1,'cycle',0,2,0,0,0,0,0,0.0,226.99,2,0,0),
    (18,2,'ed',NULL,1,'ed',0,2,0,0,0,0,0,0.0,226.99,1,0,0),
    (18,3,'flo',NULL,1,'flo',0,2,0,0,0,0,0,0.0,226.99,1,0,0),
    (18,4,'ed',NULL,0,'ed',0,0,0,0,0,0,0,NULL,NULL,NULL,0,0),
    (18,5,'ed',NULL,0,'ed',0,0,0,0,0,0,0,NULL,NULL,NULL,0,0),
    (18,6,'ed',NULL,0,'ed',0,0,0,0,0,0,0,NULL,NULL,NULL,0,0),
    (18,7,'flo',NULL,0,'flo',0,0,0,0,0,0,0,NULL,NULL,NULL,0,0),
    (18,8,'flo',NULL,0,'flo',0,0,0,0,0,0,0,NULL,NULL,NULL,0,0),
    (19,0,'ed',NULL,1,0,0,1,0,0,0,0,2,0.0,240.76,NULL,0,0),
    (19,1,'flo',NULL,1,1,0,1,0,0,0,0,1,0.0,240.76,NULL,0,0),
    (20,1,'hal',NULL,1,'hal',2,0,1,0,-500,0,0,93.2,280.86,2,7000,1),
    (20,2,'ivy',NULL,1,'ivy',2,0,1,0,2500,0,0,93.2,280.86,1,9000,1),
    (20,3,'jo',NULL,1,'jo',0,0,2,0,-2000,0,0,-186.39,351.65,2,4000,2),
    (20,4,'hal',NULL,0,'hal',0,0,0,0,0,0,0,NULL,NULL,NULL,0,0),
    (21,1,'cycle',NULL,1,'cycle',0,0,0,0,0,0,0,NULL,NULL,NULL,0,0),
    (21,2,'copy',NULL,1,'copy',0,0,0,0,0,0,0,NULL,NULL,NULL,0,0),
    (21,3,'rock',NULL,1,'rock',0,0,0,0,0,0,0,NULL,NULL,NULL,0,0),
    (22,0,'steady',NULL,1,0,0,0,0,0,0,0,0,NULL,NULL,NULL,0,0),
    (22,1,'paper',NULL,1,1,0,0,0,0,0,0,0,NULL,NULL,NULL,0,0),
    (24,0,'steady',NULL,1,0,0,0,1,0,-2,0,2,NULL,NULL,NULL,0,0),
    (24,1,'paper',NULL,1,1,2,0,0,0,3,0,2,NULL,NULL,NULL,0,0),
    (24,2,'cycle',NULL,1,2,1,0,1,0,0,0,2,NULL,NULL,NULL,0,0),
    (24,3,'copy',NULL,1,3,0,0,1,0,-1,1,2,NULL,NULL,NULL,0,0),
    (24,4,'spock',NULL,1,4,0,0,0,0,0,1,2,NULL,NULL,NULL,0,0);
INSERT INTO _failure VALUES
    (1,6,'hand_a: bad card: ''1A'' is not a whole number');
INSERT INTO _fixture VALUES
    (21,1,1,1,3), (21,2,1,2,1), (21,3,1,2,3);
INSERT INTO _game VALUES
    ('beggar',0,0,'-JQKA',0,0,NULL,0), ('joc',0,1,'0123456789ATJQK',1,1,NULL,1),
    ('rps',3,0,'RPS',0,0,NULL,0), ('rpsls',5,1,'RPSKL',0,0,NULL,0);
INSERT INTO _given VALUES
    (4294967297,'it''s "won", é',NULL,NULL,'',X'1A6A5A2A3A4A1A','3 4 5 6 2'),
    (4294967298,'limit',NULL,NULL,X'2A5A6A1A1A',X'3A5A6A4A','2 3 4'),
    (4294967299,'endless',NULL,NULL,X'2A1A2A',X'3A4A4A','1 3'),
    (4294967300,'large',NULL,NULL,X'7A7A','','2147483647 9'),
    (4294967301,'another game',NULL,NULL,'Q-J----','',''),
    (8589934593,'ascending v descending','1 2 3 4 5 6','6 5 4 3 2 1',X'4A3A4A5A2A5A6A1A6A','','3 2 1'),
    (8589934594,'descending v ascending','6 5 4 3 2 1','1 2 3 4 5 6',X'3A4A3A2A5A2A1A6A1A','','4 5 6'),
    (8589934595,'ascending v pairs','1 2 3 4 5 6','1 1 2 2 3 3','',X'3A1A1A2A3A1A2A','4 2 5 3 6'),
    (8589934596,'pairs v ascending','1 1 2 2 3 3','1 2 3 4 5 6','',X'3A5A1A1A3A1A2A4A2A','2 6 3'),
    (8589934597,'ascending v sandwich','1 2 3 4 5 6','1 2 3 3 2 1','',X'1A1A1A2A2A3A3A','4 3 5 2 6'),
    (8589934598,'sandwich v ascending','1 2 3 3 2 1','1 2 3 4 5 6','',X'6A1A1A2A2A3A3A','3 4 2 5 1'),
    (98784247811,'endless',NULL,NULL,X'2A1A2A',X'3A4A4A','1 3'),
    (98784247812,'large',NULL,NULL,X'7A7A','','2147483647 9');
INSERT INTO _length VALUES
    (1,4,1,1), (1,5,2,1), (1,8,0,1), (1,49,0,1), (1,54,3,1), (2,11,0,3), (2,23,0,1), (2,24,1,2),
    (3,60,1,1), (3,220,1,1), (3,300,2,2), (4,82,1,1), (4,367,0,1), (5,3,0,1), (5,4,1,1), (6,5,0,1),
    (6,14,1,1), (7,5,0,1), (7,9,0,1), (8,3,1,1), (8,4,0,1), (8,4,1,1), (8,5,0,1), (9,3,0,2),
    (9,4,1,2), (9,8,1,2), (10,3,0,1), (10,4,1,1), (10,8,1,1), (11,40,1,1), (23,4,1,1), (23,54,3,1);
INSERT INTO _lot VALUES
    (1,1,0), (2,23,0);
INSERT INTO _match VALUES
    (2,1,1,0,1,0,1,0,1,0,NULL,NULL,NULL), (2,2,1,1,0,0,1,0,1,0,NULL,NULL,NULL),
    (2,3,1,0,2,1,0,0,0,0,NULL,NULL,NULL), (2,4,1,2,0,1,0,0,0,0,NULL,NULL,NULL),
    (2,5,1,0,3,1,0,0,0,0,NULL,NULL,NULL), (2,6,1,3,0,1,0,0,0,0,NULL,NULL,NULL),
    (12,1,1,0,1,1,2,0,1,0,NULL,NULL,NULL), (12,2,1,0,2,1,2,0,1,0,NULL,NULL,NULL),
    (12,3,1,1,2,2,1,0,0,0,NULL,NULL,NULL), (13,1,1,1,2,0,1,2,2,0,NULL,NULL,NULL),
    (13,2,2,0,2,0,2,1,1,0,NULL,NULL,NULL), (14,1,1,0,1,3,0,0,0,0,NULL,NULL,NULL),
    (14,2,1,1,0,0,3,0,1,0,NULL,NULL,NULL), (14,3,1,0,1,3,0,0,0,0,NULL,NULL,NULL),
    (14,4,1,1,0,0,3,0,1,0,NULL,NULL,NULL), (14,5,1,0,1,3,0,0,0,0,NULL,NULL,NULL),
    (15,1,1,0,1,1,0,0,1,1,'round 2: quitter exited with status 3; stderr: sorry',NULL,NULL),
    (16,1,1,0,1,1,0,0,0,0,NULL,NULL,NULL), (17,3,1,3,1,3,0,0,0,0,NULL,1,NULL),
    (17,4,1,2,3,3,0,0,0,0,NULL,1,NULL), (17,5,1,2,1,3,0,0,0,0,NULL,1,NULL),
    (17,8,1,5,1,0,3,0,1,0,NULL,1,NULL), (17,9,1,4,5,0,3,0,1,0,NULL,1,NULL),
    (17,10,1,4,1,3,0,0,0,0,NULL,1,NULL), (17,13,1,6,1,3,0,0,0,0,NULL,1,NULL),
    (17,14,1,7,1,3,0,0,0,0,NULL,1,NULL), (17,15,1,4,7,0,0,3,2,0,NULL,1,NULL),
    (17,16,1,6,5,0,3,0,1,0,NULL,1,NULL), (17,18,1,5,8,0,3,0,1,0,NULL,1,NULL),
    (17,19,1,7,8,3,0,0,0,0,NULL,1,NULL), (17,20,1,8,1,0,0,3,2,0,NULL,1,NULL),
    (17,21,1,4,8,3,0,0,0,0,NULL,1,NULL), (17,22,1,6,8,3,0,0,0,0,NULL,1,NULL),
    (18,3,1,2,3,0,0,3,2,0,NULL,1,NULL), (18,4,1,1,2,1,1,1,2,0,NULL,1,NULL),
    (18,5,1,1,3,1,1,1,2,0,NULL,1,NULL), (18,8,1,4,3,3,0,0,0,0,NULL,1,NULL),
    (18,9,1,1,4,1,1,1,2,0,NULL,1,NULL), (18,10,1,5,3,3,0,0,0,0,NULL,1,NULL),
    (18,11,1,1,5,1,2,0,1,0,NULL,1,NULL), (18,12,2,3,4,0,3,0,1,0,NULL,1,NULL),
    (18,13,2,4,1,1,1,1,2,0,NULL,1,NULL), (18,14,2,3,5,0,3,0,1,0,NULL,1,NULL),
    (18,15,2,5,1,2,1,0,0,0,NULL,1,NULL), (18,16,3,4,3,3,0,0,0,0,NULL,1,NULL),
    (18,17,3,1,4,1,1,1,2,0,NULL,1,NULL), (18,18,3,5,3,3,0,0,0,0,NULL,1,NULL),
    (18,19,3,1,5,1,2,0,1,0,NULL,1,NULL), (18,20,4,3,4,0,3,0,1,0,NULL,1,NULL),
    (18,21,4,4,1,1,1,1,2,0,NULL,1,NULL), (18,22,4,3,5,0,3,0,1,0,NULL,1,NULL),
    (18,23,4,5,1,2,1,0,0,0,NULL,1,NULL), (18,24,5,4,3,3,0,0,0,0,NULL,1,NULL),
    (18,25,5,1,4,1,1,1,2,0,NULL,1,NULL), (18,26,5,5,3,3,0,0,0,0,NULL,1,NULL),
    (18,27,5,1,5,1,2,0,1,0,NULL,1,NULL), (18,28,6,3,4,0,3,0,1,0,NULL,1,NULL),
    (18,29,6,4,1,1,1,1,2,0,NULL,1,NULL), (18,30,6,3,5,0,3,0,1,0,NULL,1,NULL),
    (18,31,6,5,1,2,1,0,0,0,NULL,1,NULL), (18,32,7,4,3,3,0,0,0,0,NULL,1,NULL),
    (18,33,7,1,4,1,1,1,2,0,NULL,1,NULL), (18,34,7,5,3,3,0,0,0,0,NULL,1,NULL),
    (18,35,7,1,5,1,2,0,1,0,NULL,1,NULL), (18,36,8,3,4,0,3,0,1,0,NULL,1,NULL),
    (18,37,8,4,1,1,1,1,2,0,NULL,1,NULL), (18,38,8,3,5,0,3,0,1,0,NULL,1,NULL),
    (18,39,8,5,1,2,1,0,0,0,NULL,1,NULL), (18,40,9,4,3,3,0,0,0,0,NULL,1,NULL),
    (18,41,9,1,4,1,1,1,2,0,NULL,1,NULL), (18,42,9,5,3,3,0,0,0,0,NULL,1,NULL),
    (18,43,9,1,5,1,2,0,1,0,NULL,1,NULL), (18,44,10,3,4,0,3,0,1,0,NULL,1,NULL),
    (18,45,10,4,1,1,1,1,2,0,NULL,1,NULL), (18,46,10,3,5,0,3,0,1,0,NULL,1,NULL),
    (18,47,10,5,1,2,1,0,0,0,NULL,1,NULL), (18,48,11,4,3,3,0,0,0,0,NULL,1,NULL),
    (18,49,11,1,4,1,1,1,2,0,NULL,1,NULL), (18,50,11,5,3,3,0,0,0,0,NULL,1,NULL),
    (18,51,11,1,5,1,2,0,1,0,NULL,1,NULL), (18,52,12,3,5,0,3,0,1,0,NULL,1,NULL),
    (18,53,12,5,1,2,1,0,0,0,NULL,1,NULL), (18,54,12,3,6,0,0,3,2,0,NULL,1,NULL),
    (18,55,12,6,1,1,1,1,2,0,NULL,1,NULL), (18,56,13,5,3,3,0,0,0,0,NULL,1,NULL),
    (18,57,13,1,5,1,2,0,1,0,NULL,1,NULL), (18,58,13,6,3,0,0,3,2,0,NULL,1,NULL),
    (18,59,13,1,6,1,1,1,2,0,NULL,1,NULL), (18,60,14,3,5,0,3,0,1,0,NULL,1,NULL),
    (18,61,14,5,1,2,1,0,0,0,NULL,1,NULL), (18,62,14,3,6,0,0,3,2,0,NULL,1,NULL),
    (18,63,14,6,1,1,1,1,2,0,NULL,1,NULL), (18,64,15,5,3,3,0,0,0,0,NULL,1,NULL),
    (18,65,15,1,5,1,2,0,1,0,NULL,1,NULL), (18,66,15,6,3,0,0,3,2,0,NULL,1,NULL),
    (18,67,15,1,6,1,1,1,2,0,NULL,1,NULL), (18,68,16,3,5,0,3,0,1,0,NULL,1,NULL),
    (18,69,16,5,1,2,1,0,0,0,NULL,1,NULL), (18,70,16,3,6,0,0,3,2,0,NULL,1,NULL),
    (18,71,16,6,1,1,1,1,2,0,NULL,1,NULL), (19,1,1,0,1,0,0,3,2,0,NULL,NULL,NULL),
    (20,4,1,2,3,3500,1000,0,0,0,NULL,1,1), (20,5,1,1,2,2500,1000,0,0,0,NULL,1,1),
    (20,6,1,1,3,2500,1000,0,0,0,NULL,1,1),
    (20,7,2,3,2,0,0,0,2,4,'the referee exited with status 1; A spoke last, with ''void''; stderr: I give up',1,NULL),
    (20,8,2,2,1,3500,1000,0,0,0,NULL,1,1),
    (20,9,2,3,1,0,0,0,2,4,'the referee exited with status 1; A spoke last, with ''void''; stderr: I give up',1,NULL),
    (20,11,1,2,3,3500,2000,0,0,0,NULL,1,1), (20,12,1,1,2,2500,2000,0,0,0,NULL,1,1),
    (20,13,1,1,3,2500,2000,0,0,0,NULL,1,1),
    (20,14,2,3,2,0,0,0,2,4,'the referee exited with status 1; A spoke last, with ''void''; stderr: I give up',1,NULL),
    (20,15,2,2,1,3500,2000,0,0,0,NULL,1,1),
    (20,16,2,3,1,0,0,0,2,4,'the referee exited with status 1; A spoke last, with ''void''; stderr: I give up',1,NULL),
    (24,1,1,0,1,0,2,0,1,0,NULL,NULL,NULL), (24,2,1,2,3,1,0,1,0,0,NULL,NULL,NULL),
    (24,3,2,1,2,1,0,1,0,0,NULL,NULL,NULL);
INSERT INTO _match_stat VALUES
    (20,4,'turns',1.0), (20,5,'turns',1.0), (20,6,'turns',1.0), (20,8,'turns',1.0),
    (20,11,'turns',1.0), (20,12,'turns',1.0), (20,13,'turns',1.0), (20,15,'turns',1.0);
INSERT INTO _moment VALUES
    (17,3,3,1,-190.85,414.42,'2026-12-31T14:47:27.945Z'),
    (17,3,3,2,190.85,414.42,'2026-12-31T14:47:27.945Z'),
    (17,3,3,3,0.0,262.1,'2026-12-31T14:47:27.945Z'),
    (17,6,6,1,0.0,321.01,'2026-12-31T14:47:28.442Z'),
    (17,6,6,4,0.0,321.01,'2026-12-31T14:47:28.442Z'),
    (17,6,6,5,0.0,321.01,'2026-12-31T14:47:28.442Z'),
    (17,10,10,1,0.0,321.01,'2026-12-31T14:47:28.912Z'),
    (17,10,10,4,0.0,321.01,'2026-12-31T14:47:28.912Z'),
    (17,10,10,5,0.0,321.01,'2026-12-31T14:47:28.912Z'),
    (17,15,15,1,0.0,274.78,'2026-12-31T14:47:29.261Z'),
    (17,15,15,4,91.73,315.07,'2026-12-31T14:47:29.261Z'),
    (17,15,15,5,-91.73,315.07,'2026-12-31T14:47:29.261Z'),
    (17,15,15,8,0.0,274.78,'2026-12-31T14:47:29.261Z'),
    (17,16,15,1,0.0,321.01,'2026-12-31T14:47:29.507Z'),
    (17,16,15,4,0.0,321.01,'2026-12-31T14:47:29.507Z'),
    (17,16,15,5,0.0,321.01,'2026-12-31T14:47:29.507Z'),
    (18,3,3,1,0.0,226.99,'2026-12-31T14:47:29.902Z'),
    (18,3,3,2,0.0,226.99,'2026-12-31T14:47:29.902Z'),
    (18,3,3,3,0.0,226.99,'2026-12-31T14:47:29.902Z'),
    (18,11,11,1,0.0,226.99,'2026-12-31T14:47:30.301Z'),
    (18,11,11,2,0.0,226.99,'2026-12-31T14:47:30.301Z'),
    (18,11,11,3,0.0,226.99,'2026-12-31T14:47:30.301Z'),
    (18,15,15,1,0.0,226.99,'2026-12-31T14:47:30.355Z'),
    (18,15,15,2,0.0,226.99,'2026-12-31T14:47:30.355Z'),
    (18,15,15,3,0.0,226.99,'2026-12-31T14:47:30.355Z'),
    (18,19,19,1,0.0,226.99,'2026-12-31T14:47:30.412Z'),
    (18,19,19,2,0.0,226.99,'2026-12-31T14:47:30.412Z'),
    (18,19,19,3,0.0,226.99,'2026-12-31T14:47:30.412Z'),
    (18,27,27,1,0.0,226.99,'2026-12-31T14:47:30.529Z'),
    (18,27,27,2,0.0,226.99,'2026-12-31T14:47:30.529Z'),
    (18,27,27,3,0.0,226.99,'2026-12-31T14:47:30.529Z'),
    (18,39,39,1,0.0,226.99,'2026-12-31T14:47:30.688Z'),
    (18,39,39,2,0.0,226.99,'2026-12-31T14:47:30.688Z'),
    (18,39,39,3,0.0,226.99,'2026-12-31T14:47:30.688Z'),
    (18,47,47,1,0.0,226.99,'2026-12-31T14:47:30.801Z'),
    (18,47,47,2,0.0,226.99,'2026-12-31T14:47:30.801Z'),
    (18,47,47,3,0.0,226.99,'2026-12-31T14:47:30.801Z'),
    (18,67,67,1,0.0,226.99,'2026-12-31T14:47:31.067Z'),
    (18,67,67,2,0.0,226.99,'2026-12-31T14:47:31.067Z'),
    (18,67,67,3,0.0,226.99,'2026-12-31T14:47:31.067Z'),
    (20,6,6,1,93.2,280.86,'2026-12-31T14:47:31.667Z'),
    (20,6,6,2,93.2,280.86,'2026-12-31T14:47:31.667Z'),
    (20,6,6,3,-186.39,351.65,'2026-12-31T14:47:31.667Z'),
    (20,12,12,1,93.2,280.86,'2026-12-31T14:47:32.100Z'),
    (20,12,12,2,93.2,280.86,'2026-12-31T14:47:32.100Z'),
    (20,12,12,3,-186.39,351.65,'2026-12-31T14:47:32.100Z');
INSERT INTO _notable VALUES
    (1,0,49,1,NULL,NULL), (1,0,8,5,NULL,NULL), (1,0,4,4,NULL,NULL), (1,1,0,3,NULL,NULL),
    (2,0,24,1,NULL,NULL), (2,0,24,2,NULL,NULL), (2,0,23,4,NULL,NULL), (2,0,11,3,NULL,NULL),
    (2,0,11,5,NULL,NULL), (2,0,11,6,NULL,NULL),
    (3,0,220,1,'1 8 5 10 4 7 4 6 5 11 4 4 11 1 10 6 12 11 1 9 2 13 2 3 13 9','8 5 2 9 7 8 10 5 3 13 3 6 12 1 11 13 9 7 2 12 10 6 12 3 8 7'),
    (3,0,60,4,'9 9 6 4 13 7 6 6 11 9 5 1 11 10 12 11 13 5 8 4 3 2 12 7 4 1','2 7 3 9 8 11 1 2 13 10 7 3 4 10 12 8 13 3 10 1 12 8 5 2 6 5'),
    (4,0,367,2,NULL,NULL), (4,0,82,1,NULL,NULL), (5,0,4,1,'2 2','1 1'), (5,0,3,2,'1 2','1 2'),
    (6,0,14,2,'1 2 3','1 3 2'), (6,0,5,1,'3 1 2','2 3 1'), (7,0,9,1,'30 20 30','30 30 20'),
    (7,0,5,2,'20 30 30','20 30 30'), (8,0,5,4,'J-','--'), (8,0,4,1,'--','-J'), (8,0,4,3,'-J','--'),
    (8,0,3,2,'--','J-'), (9,0,8,3,NULL,NULL), (9,0,8,4,NULL,NULL), (9,0,4,1,NULL,NULL),
    (9,0,4,6,NULL,NULL), (9,0,3,2,NULL,NULL), (9,0,3,5,NULL,NULL), (10,0,8,3,'1 2','2 1'),
    (10,0,4,1,'1 1','2 2'), (10,0,3,2,'1 2','1 2'), (11,0,40,1,NULL,NULL), (23,0,4,4,NULL,NULL),
    (23,1,0,3,NULL,NULL);
INSERT INTO _ordinal VALUES
    (1), (2), (3), (4), (5), (6), (7), (8), (9), (10), (11), (12), (13), (14), (15), (16), (17),
    (18), (19), (20), (21), (22), (23), (24), (25), (26), (27), (28), (29), (30), (31), (32), (33),
    (34), (35), (36), (37), (38), (39), (40), (41), (42), (43), (44), (45), (46), (47), (48), (49),
    (50), (51), (52), (53), (54), (55), (56), (57), (58), (59), (60), (61), (62), (63), (64), (65),
    (66), (67), (68), (69), (70), (71), (72), (73), (74), (75), (76), (77), (78), (79), (80), (81),
    (82), (83), (84), (85), (86), (87), (88), (89), (90), (91), (92), (93), (94), (95), (96), (97),
    (98), (99), (100), (101), (102), (103), (104), (105), (106), (107), (108), (109), (110), (111),
    (112), (113), (114), (115), (116), (117), (118), (119), (120), (121), (122), (123), (124),
    (125), (126), (127), (128), (129), (130), (131), (132), (133), (134), (135), (136), (137),
    (138), (139), (140), (141), (142), (143), (144), (145), (146), (147), (148), (149), (150),
    (151), (152), (153), (154), (155), (156), (157), (158), (159), (160), (161), (162), (163),
    (164), (165), (166), (167), (168), (169), (170), (171), (172), (173), (174), (175), (176),
    (177), (178), (179), (180), (181), (182), (183), (184), (185), (186), (187), (188), (189),
    (190), (191), (192), (193), (194), (195), (196), (197), (198), (199), (200), (201), (202),
    (203), (204), (205), (206), (207), (208), (209), (210), (211), (212), (213), (214), (215),
    (216), (217), (218), (219), (220), (221), (222), (223), (224), (225), (226), (227), (228),
    (229), (230), (231), (232), (233), (234), (235), (236), (237), (238), (239), (240), (241),
    (242), (243), (244), (245), (246), (247), (248), (249), (250), (251), (252), (253), (254),
    (255), (256), (257), (258), (259), (260), (261), (262), (263), (264), (265), (266), (267),
    (268), (269), (270), (271), (272), (273), (274), (275), (276), (277), (278), (279), (280),
    (281), (282), (283), (284), (285), (286), (287), (288), (289), (290), (291), (292), (293),
    (294), (295), (296), (297), (298), (299), (300), (301), (302), (303), (304), (305), (306),
    (307), (308), (309), (310), (311), (312), (313), (314), (315), (316), (317), (318), (319),
    (320), (321), (322), (323), (324), (325), (326), (327), (328), (329), (330), (331), (332),
    (333), (334), (335), (336), (337), (338), (339), (340), (341), (342), (343), (344), (345),
    (346), (347), (348), (349), (350), (351), (352), (353), (354), (355), (356), (357), (358),
    (359), (360), (361), (362), (363), (364), (365), (366), (367), (368), (369), (370), (371),
    (372), (373), (374), (375), (376), (377), (378), (379), (380), (381), (382), (383), (384),
    (385), (386), (387), (388), (389), (390), (391), (392), (393), (394), (395), (396), (397),
    (398), (399), (400), (401), (402), (403), (404), (405), (406), (407), (408), (409), (410),
    (411), (412), (413), (414), (415), (416), (417), (418), (419), (420), (421), (422), (423),
    (424), (425), (426), (427), (428), (429), (430), (431), (432), (433), (434), (435), (436),
    (437), (438), (439), (440), (441), (442), (443), (444), (445), (446), (447), (448), (449),
    (450), (451), (452), (453), (454), (455), (456), (457), (458), (459), (460), (461), (462),
    (463), (464), (465), (466), (467), (468), (469), (470), (471), (472), (473), (474), (475),
    (476), (477), (478), (479), (480), (481), (482), (483), (484), (485), (486), (487), (488),
    (489), (490), (491), (492), (493), (494), (495), (496), (497), (498), (499), (500), (501),
    (502), (503), (504), (505), (506), (507), (508), (509), (510), (511), (512), (513), (514),
    (515), (516), (517), (518), (519), (520), (521), (522), (523), (524), (525), (526), (527),
    (528), (529), (530), (531), (532), (533), (534), (535), (536), (537), (538), (539), (540),
    (541), (542), (543), (544), (545), (546), (547), (548), (549), (550), (551), (552), (553),
    (554), (555), (556), (557), (558), (559), (560), (561), (562), (563), (564), (565), (566),
    (567), (568), (569), (570), (571), (572), (573), (574), (575), (576), (577), (578), (579),
    (580), (581), (582), (583), (584), (585), (586), (587), (588), (589), (590), (591), (592),
    (593), (594), (595), (596), (597), (598), (599), (600), (601), (602), (603), (604), (605),
    (606), (607), (608), (609), (610), (611), (612), (613), (614), (615), (616), (617), (618),
    (619), (620), (621), (622), (623), (624), (625), (626), (627), (628), (629), (630), (631),
    (632), (633), (634), (635), (636), (637), (638), (639), (640), (641), (642), (643), (644),
    (645), (646), (647), (648), (649), (650), (651), (652), (653), (654), (655), (656), (657),
    (658), (659), (660), (661), (662), (663), (664), (665), (666), (667), (668), (669), (670),
    (671), (672), (673), (674), (675), (676), (677), (678), (679), (680), (681), (682), (683),
    (684), (685), (686), (687), (688), (689), (690), (691), (692), (693), (694), (695), (696),
    (697), (698), (699), (700), (701), (702), (703), (704), (705), (706), (707), (708), (709),
    (710), (711), (712), (713), (714), (715), (716), (717), (718), (719), (720), (721), (722),
    (723), (724), (725), (726), (727), (728), (729), (730), (731), (732), (733), (734), (735),
    (736), (737), (738), (739), (740), (741), (742), (743), (744), (745), (746), (747), (748),
    (749), (750), (751), (752), (753), (754), (755), (756), (757), (758), (759), (760), (761),
    (762), (763), (764), (765), (766), (767), (768), (769), (770), (771), (772), (773), (774),
    (775), (776), (777), (778), (779), (780), (781), (782), (783), (784), (785), (786), (787),
    (788), (789), (790), (791), (792), (793), (794), (795), (796), (797), (798), (799), (800),
    (801), (802), (803), (804), (805), (806), (807), (808), (809), (810), (811), (812), (813),
    (814), (815), (816), (817), (818), (819), (820), (821), (822), (823), (824), (825), (826),
    (827), (828), (829), (830), (831), (832), (833), (834), (835), (836), (837), (838), (839),
    (840), (841), (842), (843), (844), (845), (846), (847), (848), (849), (850), (851), (852),
    (853), (854), (855), (856), (857), (858), (859), (860), (861), (862), (863), (864), (865),
    (866), (867), (868), (869), (870), (871), (872), (873), (874), (875), (876), (877), (878),
    (879), (880), (881), (882), (883), (884), (885), (886), (887), (888), (889), (890), (891),
    (892), (893), (894), (895), (896), (897), (898), (899), (900), (901), (902), (903), (904),
    (905), (906), (907), (908), (909), (910), (911), (912), (913), (914), (915), (916), (917),
    (918), (919), (920), (921), (922), (923), (924), (925), (926), (927), (928), (929), (930),
    (931), (932), (933), (934), (935), (936), (937), (938), (939), (940), (941), (942), (943),
    (944), (945), (946), (947), (948), (949), (950), (951), (952), (953), (954), (955), (956),
    (957), (958), (959), (960), (961), (962), (963), (964), (965), (966), (967), (968), (969),
    (970), (971), (972), (973), (974), (975), (976), (977), (978), (979), (980), (981), (982),
    (983), (984), (985), (986), (987), (988), (989), (990), (991), (992), (993), (994), (995),
    (996), (997), (998), (999), (1000), (1001), (1002), (1003), (1004), (1005), (1006), (1007),
    (1008), (1009), (1010), (1011), (1012), (1013), (1014), (1015), (1016), (1017), (1018), (1019),
    (1020), (1021), (1022), (1023), (1024);
INSERT INTO _outcome VALUES
    (1,1,0,49,NULL,NULL), (1,2,2,5,NULL,NULL), (1,3,3,54,NULL,52), (1,4,1,4,NULL,NULL),
    (1,5,0,8,2,NULL), (2,1,1,24,NULL,NULL), (2,2,1,24,NULL,NULL), (2,3,0,11,NULL,NULL),
    (2,4,0,23,NULL,NULL), (2,5,0,11,NULL,NULL), (2,6,0,11,NULL,NULL), (3,1,1,220,NULL,NULL),
    (3,2,2,300,NULL,NULL), (3,3,2,300,NULL,NULL), (3,4,1,60,NULL,NULL), (4,1,1,82,13,NULL),
    (4,2,0,367,51,NULL), (5,1,1,4,NULL,NULL), (5,2,0,3,NULL,NULL), (6,1,0,5,NULL,NULL),
    (6,2,1,14,NULL,NULL), (7,1,0,9,NULL,NULL), (7,2,0,5,NULL,NULL), (8,1,1,4,1,NULL),
    (8,2,1,3,1,NULL), (8,3,0,4,1,NULL), (8,4,0,5,2,NULL), (9,1,1,4,NULL,NULL), (9,2,0,3,NULL,NULL),
    (9,3,1,8,NULL,NULL), (9,4,1,8,NULL,NULL), (9,5,0,3,NULL,NULL), (9,6,1,4,NULL,NULL),
    (10,1,1,4,NULL,NULL), (10,2,0,3,NULL,NULL), (10,3,1,8,NULL,NULL), (11,1,1,40,NULL,NULL),
    (23,3,3,54,NULL,52), (23,4,1,4,NULL,NULL);
INSERT INTO _pairing VALUES
    (13,1,0,0,NULL,NULL), (13,1,1,1,2,1), (13,2,0,0,2,2), (19,1,0,0,1,1), (24,1,0,0,1,1),
    (24,1,1,2,3,2), (24,1,2,4,NULL,NULL), (24,2,0,1,2,3), (24,2,1,4,0,4), (24,2,2,3,NULL,NULL);
INSERT INTO _player VALUES
    (2,'ascending'), (2,'descending'), (2,'pairs'), (2,'sandwich'), (12,'random'), (12,'rock'),
    (12,'script:KL'), (13,'cycle'), (13,'markov'), (13,'rock'), (14,'paper'), (14,'rock'),
    (15,'quitter'), (15,'rock'), (16,'human'), (16,'rock'), (17,'ana'), (17,'bo'), (17,'cy'),
    (17,'di'), (17,'rock'), (18,'cycle'), (18,'ed'), (18,'flo'), (19,'ed'), (19,'flo'), (20,'hal'),
    (20,'ivy'), (20,'jo'), (21,'copy'), (21,'cycle'), (21,'rock'), (22,'paper'), (22,'steady'),
    (24,'copy'), (24,'cycle'), (24,'paper'), (24,'spock'), (24,'steady');
INSERT INTO _position VALUES
    (4,1,NULL,'--J--K-------JA-----K--K--','-JQ-K-------Q--AJA----Q-QA','','K---A-Q------A-KJ----Q----Q--A------AJ-JKQ-------JK-',''),
    (4,2,NULL,'--A------J--K-QJA-A----Q--','A-K---J----K---KQQ-J------','-K-K-----A------------QAQK-AJJ--QK------------JQ-JA-','',''),
    (9,1,NULL,'1 1','2 2','1 2 1','','2'), (9,2,NULL,'1 2','1 2','','2 1 1','2'),
    (9,3,NULL,'1 2','2 1','2 1 2','','1'), (9,4,NULL,'2 1','1 2','1 2 1','','2'),
    (9,5,NULL,'2 1','2 1','','1 2 2','1'), (9,6,NULL,'2 2','1 1','2 1 2','','1'),
    (11,1,NULL,'4 2 3 1','3 1 2 4','1 2 1 4 3 4','','2 3');
INSERT INTO _program_file VALUES
    ('40b91a7ab953c299ebb31fcf8ecb36d5fda0f38a0a8f7e0e1c18b8bf6aa6968e','main.sh',0,X'6563686F207265616479203E26323B207768696C65206563686F202428636174207468726F77293B20646F2072656164202D72205F207C7C20657869743B20646F6E650A'),
    ('40b91a7ab953c299ebb31fcf8ecb36d5fda0f38a0a8f7e0e1c18b8bf6aa6968e','throw',0,X'7061706572'),
    ('de721e6da5239ae9e6f16c0d96e31ee17cdaa95ec5c44159c5fe3f4e2903c534 - bo.sh','bo.sh',0,X'6563686F207265616479203E26323B207768696C65206563686F2073706F636B3B20646F2072656164202D72205F207C7C20657869743B20646F6E650A'),
    ('cfc7ea08cf836529032a67025a6fdc1ec1b8ca23fddf51a160fba7ce3506c816 - bo.sh','bo.sh',0,X'6563686F207265616479203E26323B207768696C65206563686F206C697A6172643B20646F2072656164202D72205F207C7C20657869743B20646F6E650A'),
    ('5040074a7456993342d5a56eba9aac792a496ae14841bfd1aaa89fb1cbe08aaa - bo.sh','bo.sh',0,X'6563686F207265616479203E26323B207768696C65206563686F2070617065723B20646F2072656164202D72205F207C7C20657869743B20646F6E650A'),
    ('971e1ce9a6e60846e9764eb689067fad6603bde64e47a28e7e2556de9f2f2d81 - cy.sh','cy.sh',0,X'6563686F207265616479203E26323B207768696C65206563686F20726F636B3B20646F2072656164202D72205F207C7C20657869743B20646F6E650A'),
    ('9380da1b31357bec7dd0a824a091b788ebdf5c29466f0405fbc448fb349d8597 - di.sh','di.sh',0,X'6563686F207265616479203E26323B207768696C65206563686F20706562626C653B20646F2072656164202D72205F207C7C20657869743B20646F6E650A'),
    ('6fbda680faa13bd5a51f4a456d0f89c299a6c7893794942aedd862219ce9f4c0 - ed.sh','ed.sh',0,X'6563686F207265616479203E26323B207768696C65206563686F20247B313A2D726F636B7D3B20646F2072656164202D72205F207C7C20657869743B20646F6E650A'),
    ('6fbda680faa13bd5a51f4a456d0f89c299a6c7893794942aedd862219ce9f4c0 - flo.sh','flo.sh',0,X'6563686F207265616479203E26323B207768696C65206563686F20247B313A2D726F636B7D3B20646F2072656164202D72205F207C7C20657869743B20646F6E650A'),
    ('7ab4cba7a862841cf853067fea79604aceb2f73be1c0f17f5e401e66a7fc8f89 - count.sh','count.sh',0,X'72656164202D72205F0A6563686F2027232323496E7075742030273B206563686F20676F3B206563686F20272323234F757470757420302031273B2072656164202D722073636F72650A5B20222473636F726522203D20766F6964205D202626206563686F202749206769766520757027203E2632202626206578697420310A6563686F20272323234672616D65273B206563686F2022C3A9202473636F7265223B206563686F20272323234572726F72203120776173206E6F742061736B6564273B206563686F202723232353746174207475726E732031270A6563686F202223232353636F7265202473636F72652E35202431223B206563686F2027232323456E6420302031270A'),
    ('701028ed69864d995a11a56f3f71d6a275fb975ee4f2812e4e58730ce07076e9 - hal.sh','hal.sh',0,X'6563686F207265616479203E26323B207768696C65206563686F20323B20646F2072656164202D72205F207C7C20657869743B20646F6E650A'),
    ('357e25d4b09c0472f351aac0fe2f7a7c9b220e03730b05ede91c989e38498db4 - ivy.sh','ivy.sh',0,X'6563686F207265616479203E26323B207768696C65206563686F20333B20646F2072656164202D72205F207C7C20657869743B20646F6E650A'),
    ('3e215bbefe847dda9c5607a795fa8e565ace8024f238402b6aa486a69c046da3 - jo.sh','jo.sh',0,X'6563686F207265616479203E26323B207768696C65206563686F20766F69643B20646F2072656164202D72205F207C7C20657869743B20646F6E650A'),
    ('4b0b24a28771a8c1e85226cda43002186ca6eab15295707855a358f784a36c13 - hal.sh','hal.sh',0,X'6563686F207265616479203E26323B207768696C65206563686F20343B20646F2072656164202D72205F207C7C20657869743B20646F6E650A');
INSERT INTO _roster VALUES
    (18,'ed',1,'Ed Test','007',NULL,'536cf0445cf291c836781939a811e04e5d479e6d865160fdbf16b20373a69ee6',NULL),
    (18,'flo',2,NULL,'8',NULL,'cfeae3609ebee2f0a97efbd76a211134064333385ada9d3fbe2f205ac01006d8',NULL),
    (18,'gus',3,NULL,'9',NULL,'65f16e47308417a2e0f58d683d02af22e5c75bbc7d0bc8a6d0c8d3271fbb7d2f',NULL),
    (19,'ed',1,'Ed Test','007',NULL,NULL,NULL), (19,'flo',2,NULL,'8',NULL,NULL,NULL),
    (19,'gus',3,NULL,'9',NULL,NULL,NULL);
INSERT INTO _round_code VALUES
    (X'41','rock','rock','draw'), (X'42','rock','paper','B'), (X'43','rock','scissors','A'),
    (X'44','rock','spock','B'), (X'45','rock','lizard','A'), (X'46','paper','rock','A'),
    (X'47','paper','paper','draw'), (X'48','paper','scissors','B'), (X'49','paper','spock','A'),
    (X'4A','paper','lizard','B'), (X'4B','scissors','rock','B'), (X'4C','scissors','paper','A'),
    (X'4D','scissors','scissors','draw'), (X'4E','scissors','spock','B'),
    (X'4F','scissors','lizard','A'), (X'50','spock','rock','A'), (X'51','spock','paper','B'),
    (X'52','spock','scissors','A'), (X'53','spock','spock','draw'), (X'54','spock','lizard','B'),
    (X'55','lizard','rock','B'), (X'56','lizard','paper','A'), (X'57','lizard','scissors','B'),
    (X'58','lizard','spock','A'), (X'59','lizard','lizard','draw');
INSERT INTO _round_log VALUES
    (12,1,0,X'434444'), (12,2,0,X'444544'), (12,3,0,X'4E4549'), (13,1,0,X'42474D'),
    (13,2,0,X'414242'), (14,1,0,X'464646'), (14,2,0,X'424242'), (14,3,0,X'464646'),
    (14,4,0,X'424242'), (14,5,0,X'464646'), (15,1,0,X'46'), (16,1,0,X'50'), (17,3,0,X'505050'),
    (17,4,0,X'494949'), (17,5,0,X'464646'), (17,8,0,X'555555'), (17,9,0,X'4A4A4A'),
    (17,10,0,X'464646'), (17,13,0,X'464646'), (17,14,0,X'464646'), (17,15,0,X'474747'),
    (17,16,0,X'4A4A4A'), (17,18,0,X'555555'), (17,19,0,X'464646'), (17,20,0,X'414141'),
    (17,21,0,X'464646'), (17,22,0,X'464646'), (18,3,0,X'414141'), (18,4,0,X'41464B'),
    (18,5,0,X'41464B'), (18,8,0,X'464646'), (18,9,0,X'42474C'), (18,10,0,X'505050'),
    (18,11,0,X'44494E'), (18,12,0,X'424242'), (18,13,0,X'464748'), (18,14,0,X'444444'),
    (18,15,0,X'505152'), (18,16,0,X'464646'), (18,17,0,X'42474C'), (18,18,0,X'505050'),
    (18,19,0,X'44494E'), (18,20,0,X'424242'), (18,21,0,X'464748'), (18,22,0,X'444444'),
    (18,23,0,X'505152'), (18,24,0,X'464646'), (18,25,0,X'42474C'), (18,26,0,X'505050'),
    (18,27,0,X'44494E'), (18,28,0,X'424242'), (18,29,0,X'464748'), (18,30,0,X'444444'),
    (18,31,0,X'505152'), (18,32,0,X'464646'), (18,33,0,X'42474C'), (18,34,0,X'505050'),
    (18,35,0,X'44494E'), (18,36,0,X'424242'), (18,37,0,X'464748'), (18,38,0,X'444444'),
    (18,39,0,X'505152'), (18,40,0,X'464646'), (18,41,0,X'42474C'), (18,42,0,X'505050'),
    (18,43,0,X'44494E'), (18,44,0,X'424242'), (18,45,0,X'464748'), (18,46,0,X'444444'),
    (18,47,0,X'505152'), (18,48,0,X'464646'), (18,49,0,X'42474C'), (18,50,0,X'505050'),
    (18,51,0,X'44494E'), (18,52,0,X'444444'), (18,53,0,X'505152'), (18,54,0,X'414141'),
    (18,55,0,X'414243'), (18,56,0,X'505050'), (18,57,0,X'44494E'), (18,58,0,X'414141'),
    (18,59,0,X'41464B'), (18,60,0,X'444444'), (18,61,0,X'505152'), (18,62,0,X'414141'),
    (18,63,0,X'414243'), (18,64,0,X'505050'), (18,65,0,X'44494E'), (18,66,0,X'414141'),
    (18,67,0,X'41464B'), (18,68,0,X'444444'), (18,69,0,X'505152'), (18,70,0,X'414141'),
    (18,71,0,X'414243'), (19,1,0,X'414141'),
    (20,4,0,X'01676F033308C3A9203306776173206E6F742061736B6564'),
    (20,5,0,X'01676F033208C3A9203206776173206E6F742061736B6564'),
    (20,6,0,X'01676F033208C3A9203206776173206E6F742061736B6564'), (20,7,0,X'01676F03766F6964'),
    (20,8,0,X'01676F033308C3A9203306776173206E6F742061736B6564'), (20,9,0,X'01676F03766F6964'),
    (20,11,0,X'01676F033308C3A9203306776173206E6F742061736B6564'),
    (20,12,0,X'01676F033208C3A9203206776173206E6F742061736B6564'),
    (20,13,0,X'01676F033208C3A9203206776173206E6F742061736B6564'), (20,14,0,X'01676F03766F6964'),
    (20,15,0,X'01676F033308C3A9203306776173206E6F742061736B6564'), (20,16,0,X'01676F03766F6964'),
    (24,1,0,X'4242'), (24,2,0,X'4146'), (24,3,0,X'4647');
INSERT INTO _schedule VALUES
    ('gauntlet',0), ('knockout',1), ('league',1), ('round-robin',0), ('swiss',1);
INSERT INTO _score VALUES
    (2,0,1,1,0,1,0,1,2,0,1,0,0), (2,0,2,1,0,1,0,3,4,0,1,0,0), (2,0,3,1,0,1,0,5,6,0,1,0,0),
    (2,1,0,1,0,1,0,1,2,0,1,0,0), (2,2,0,1,0,1,0,3,4,0,1,0,0), (2,3,0,1,0,1,0,5,6,0,1,0,0),
    (12,0,1,0,0,1,-1,1,1,0,1,0,0), (12,0,2,0,0,1,-1,2,2,0,1,0,0), (12,1,0,1,0,0,1,1,1,0,1,0,0),
    (12,1,2,1,0,0,1,3,3,0,1,0,0), (12,2,0,1,0,0,1,2,2,0,1,0,0), (12,2,1,0,0,1,-1,3,3,0,1,0,0),
    (13,0,2,0,0,1,-2,2,2,0,2,0,0), (13,1,2,0,1,0,-1,1,1,0,1,0,0), (13,2,0,1,0,0,2,2,2,0,2,0,0),
    (13,2,1,0,1,0,1,1,1,0,1,0,0), (14,0,1,5,0,0,15,1,5,0,1,0,0), (14,1,0,0,0,5,-15,1,5,0,1,0,0),
    (15,0,1,0,0,1,1,1,1,1,1,0,0), (15,1,0,1,0,0,-1,1,1,0,1,0,0), (16,0,1,1,0,0,1,1,1,0,1,0,0),
    (16,1,0,0,0,1,-1,1,1,0,1,0,0), (17,1,2,0,0,1,-3,5,5,0,1,0,0), (17,1,3,0,0,1,-3,3,3,0,1,0,0),
    (17,1,4,0,0,1,-3,10,10,0,1,0,0), (17,1,5,1,0,0,3,8,8,0,1,0,0), (17,1,6,0,0,1,-3,13,13,0,1,0,0),
    (17,1,7,0,0,1,-3,14,14,0,1,0,0), (17,1,8,0,1,0,0,20,20,0,1,0,0), (17,2,1,1,0,0,3,5,5,0,1,0,0),
    (17,2,3,1,0,0,3,4,4,0,1,0,0), (17,3,1,1,0,0,3,3,3,0,1,0,0), (17,3,2,0,0,1,-3,4,4,0,1,0,0),
    (17,4,1,1,0,0,3,10,10,0,1,0,0), (17,4,5,0,0,1,-3,9,9,0,1,0,0), (17,4,7,0,1,0,0,15,15,0,1,0,0),
    (17,4,8,1,0,0,3,21,21,0,1,0,0), (17,5,1,0,0,1,-3,8,8,0,1,0,0), (17,5,4,1,0,0,3,9,9,0,1,0,0),
    (17,5,6,1,0,0,3,16,16,0,1,0,0), (17,5,8,0,0,1,-3,18,18,0,1,0,0), (17,6,1,1,0,0,3,13,13,0,1,0,0),
    (17,6,5,0,0,1,-3,16,16,0,1,0,0), (17,6,8,1,0,0,3,22,22,0,1,0,0), (17,7,1,1,0,0,3,14,14,0,1,0,0),
    (17,7,4,0,1,0,0,15,15,0,1,0,0), (17,7,8,1,0,0,3,19,19,0,1,0,0), (17,8,1,0,1,0,0,20,20,0,1,0,0),
    (17,8,4,0,0,1,-3,21,21,0,1,0,0), (17,8,5,1,0,0,3,18,18,0,1,0,0),
    (17,8,6,0,0,1,-3,22,22,0,1,0,0), (17,8,7,0,0,1,-3,19,19,0,1,0,0), (18,1,2,0,1,0,0,4,4,0,1,0,0),
    (18,1,3,0,1,0,0,5,5,0,1,0,0), (18,1,4,0,11,0,0,9,49,0,11,0,0),
    (18,1,5,0,0,16,-16,11,69,0,16,0,0), (18,1,6,0,5,0,0,55,71,0,16,0,0),
    (18,2,1,0,1,0,0,4,4,0,1,0,0), (18,2,3,0,1,0,0,3,3,0,1,0,0), (18,3,1,0,1,0,0,5,5,0,1,0,0),
    (18,3,2,0,1,0,0,3,3,0,1,0,0), (18,3,4,0,0,11,-33,8,48,0,11,0,0),
    (18,3,5,0,0,16,-48,10,68,0,16,0,0), (18,3,6,0,5,0,0,54,70,0,16,0,0),
    (18,4,1,0,11,0,0,9,49,0,11,0,0), (18,4,3,11,0,0,33,8,48,0,11,0,0),
    (18,5,1,16,0,0,16,11,69,0,16,0,0), (18,5,3,16,0,0,48,10,68,0,16,0,0),
    (18,6,1,0,5,0,0,55,71,0,16,0,0), (18,6,3,0,5,0,0,54,70,0,16,0,0), (19,0,1,0,1,0,0,1,1,0,1,0,0),
    (19,1,0,0,1,0,0,1,1,0,1,0,0), (20,1,2,1,0,1,-1000,12,15,0,2,4500,0),
    (20,1,3,1,0,0,500,13,16,0,2,2500,1), (20,2,1,1,0,1,1000,12,15,0,2,5500,0),
    (20,2,3,1,0,0,1500,11,14,0,2,3500,1), (20,3,1,0,0,1,-500,13,16,0,2,2000,1),
    (20,3,2,0,0,1,-1500,11,14,0,2,2000,1), (24,0,1,0,0,1,-2,1,1,0,1,0,0),
    (24,1,0,1,0,0,2,1,1,0,1,0,0), (24,1,2,1,0,0,1,3,3,0,2,0,0), (24,2,1,0,0,1,-1,3,3,0,2,0,0),
    (24,2,3,1,0,0,1,2,2,0,1,0,0), (24,3,2,0,0,1,-1,2,2,0,1,0,0);
INSERT INTO _span VALUES
    (1,'todo',7,7), (6,'todo',4,3), (11,'todo',1000000000000000,2), (18,'todo',72,72),
    (18,'todo',73,73), (20,'todo',17,17), (21,'todo',3,1), (22,'todo',1,1), (23,'todo',2,1),
    (23,'todo',5,5), (24,'todo',4,4), (26,'todo',3,1);
INSERT INTO _tuned VALUES
    (18,4,22,1.5,3.28402154068722917923e-01,'dropped'),
    (18,5,32,2.0,2.21072015417968642525e-01,'winner');
INSERT INTO _tuning VALUES
    (18,1,'ed','{paper,spock}',64,16,11,64,1,'0:1,2,3',2.0,7.96951019847084940472e-01,0.5,3.39475720222851551355e-01,'2026-12-31T14:47:29.993Z','2026-12-31T14:47:31.068Z'),
    (18,2,'flo','{paper,spock}',64,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,'2026-12-31T14:47:33.048Z',NULL);
INSERT INTO _version VALUES
    (17,1,'rock',1,'current',NULL,NULL,NULL,'2026-12-31T14:47:27.459Z',0,0,1,NULL,NULL,0,0,NULL,1),
    (17,2,'ana',1,'superseded','40b91a7ab953c299ebb31fcf8ecb36d5fda0f38a0a8f7e0e1c18b8bf6aa6968e','lines',NULL,'2026-12-31T14:47:27.478Z',0,1,1,NULL,NULL,0,0,NULL,1),
    (17,3,'bo',1,'superseded','de721e6da5239ae9e6f16c0d96e31ee17cdaa95ec5c44159c5fe3f4e2903c534 - bo.sh','lines',NULL,'2026-12-31T14:47:27.478Z',0,3,1,NULL,NULL,0,0,NULL,1),
    (17,4,'ana',2,'current','40b91a7ab953c299ebb31fcf8ecb36d5fda0f38a0a8f7e0e1c18b8bf6aa6968e','lines','a b','2026-12-31T14:47:27.980Z',0,7,1,NULL,NULL,0,0,NULL,1),
    (17,5,'bo',2,'current','cfc7ea08cf836529032a67025a6fdc1ec1b8ca23fddf51a160fba7ce3506c816 - bo.sh','lines','a b','2026-12-31T14:47:27.980Z',0,9,1,NULL,NULL,0,0,NULL,1),
    (17,6,'ana',3,'trial','40b91a7ab953c299ebb31fcf8ecb36d5fda0f38a0a8f7e0e1c18b8bf6aa6968e','lines',NULL,'2026-12-31T14:47:28.479Z',1,NULL,1,NULL,NULL,0,0,NULL,1),
    (17,7,'bo',3,'trial','5040074a7456993342d5a56eba9aac792a496ae14841bfd1aaa89fb1cbe08aaa - bo.sh','lines',NULL,'2026-12-31T14:47:28.479Z',1,NULL,1,NULL,NULL,0,0,NULL,1),
    (17,8,'cy',1,'withdrawn','971e1ce9a6e60846e9764eb689067fad6603bde64e47a28e7e2556de9f2f2d81 - cy.sh','lines',NULL,'2026-12-31T14:47:28.943Z',0,19,1,NULL,NULL,0,0,NULL,1),
    (17,9,'di',1,'broken','9380da1b31357bec7dd0a824a091b788ebdf5c29466f0405fbc448fb349d8597 - di.sh','lines',NULL,'2026-12-31T14:47:29.295Z',0,22,0,'illegal in round 1: printed ''pebble'', which is not a throw of rpsls
ready
Print one throw a line, by name or letter, and send everything else to stderr.',NULL,0,0,NULL,1),
    (18,1,'cycle',1,'current',NULL,NULL,NULL,'2026-12-31T14:47:29.571Z',0,0,1,NULL,NULL,0,0,NULL,1),
    (18,2,'ed',1,'current','6fbda680faa13bd5a51f4a456d0f89c299a6c7893794942aedd862219ce9f4c0 - ed.sh','lines',NULL,'2026-12-31T14:47:29.631Z',0,1,1,NULL,NULL,0,0,NULL,1),
    (18,3,'flo',1,'current','6fbda680faa13bd5a51f4a456d0f89c299a6c7893794942aedd862219ce9f4c0 - flo.sh','lines',NULL,'2026-12-31T14:47:29.657Z',0,3,1,NULL,NULL,0,0,NULL,1),
    (18,4,'ed',2,'withdrawn','6fbda680faa13bd5a51f4a456d0f89c299a6c7893794942aedd862219ce9f4c0 - ed.sh','lines','paper','2026-12-31T14:47:29.991Z',1,NULL,1,NULL,NULL,0,0,1,1),
    (18,5,'ed',3,'withdrawn','6fbda680faa13bd5a51f4a456d0f89c299a6c7893794942aedd862219ce9f4c0 - ed.sh','lines','spock','2026-12-31T14:47:29.991Z',1,NULL,1,NULL,NULL,0,0,1,1),
    (18,6,'ed',1,'withdrawn','6fbda680faa13bd5a51f4a456d0f89c299a6c7893794942aedd862219ce9f4c0 - ed.sh','lines',NULL,'2026-12-31T14:47:29.631Z',1,NULL,1,NULL,NULL,0,0,1,0),
    (18,7,'flo',2,'pending','6fbda680faa13bd5a51f4a456d0f89c299a6c7893794942aedd862219ce9f4c0 - flo.sh','lines','paper','2026-12-31T14:47:33.046Z',1,NULL,0,NULL,NULL,0,0,2,1),
    (18,8,'flo',3,'pending','6fbda680faa13bd5a51f4a456d0f89c299a6c7893794942aedd862219ce9f4c0 - flo.sh','lines','spock','2026-12-31T14:47:33.046Z',1,NULL,0,NULL,NULL,0,0,2,1),
    (19,0,'ed',1,'current','6fbda680faa13bd5a51f4a456d0f89c299a6c7893794942aedd862219ce9f4c0 - ed.sh','lines',NULL,'2026-12-31T14:47:29.631Z',0,0,1,NULL,NULL,0,0,NULL,1),
    (19,1,'flo',1,'current','6fbda680faa13bd5a51f4a456d0f89c299a6c7893794942aedd862219ce9f4c0 - flo.sh','lines',NULL,'2026-12-31T14:47:29.657Z',0,0,1,NULL,NULL,0,0,NULL,1),
    (20,1,'hal',1,'current','701028ed69864d995a11a56f3f71d6a275fb975ee4f2812e4e58730ce07076e9 - hal.sh','lines',NULL,'2026-12-31T14:47:31.140Z',0,1,1,NULL,NULL,0,0,NULL,1),
    (20,2,'ivy',1,'current','357e25d4b09c0472f351aac0fe2f7a7c9b220e03730b05ede91c989e38498db4 - ivy.sh','lines',NULL,'2026-12-31T14:47:31.169Z',0,3,1,NULL,NULL,0,0,NULL,1),
    (20,3,'jo',1,'current','3e215bbefe847dda9c5607a795fa8e565ace8024f238402b6aa486a69c046da3 - jo.sh','lines',NULL,'2026-12-31T14:47:31.195Z',0,5,1,NULL,NULL,0,0,NULL,1),
    (20,4,'hal',2,'pending','4b0b24a28771a8c1e85226cda43002186ca6eab15295707855a358f784a36c13 - hal.sh','lines',NULL,'2026-12-31T14:47:33.008Z',0,11,0,NULL,NULL,0,0,NULL,1),
    (21,1,'cycle',1,'current',NULL,NULL,NULL,'2026-12-31T14:47:32.158Z',0,0,1,NULL,NULL,0,0,NULL,1),
    (21,2,'copy',1,'current',NULL,NULL,NULL,'2026-12-31T14:47:32.158Z',0,0,1,NULL,NULL,0,0,NULL,1),
    (21,3,'rock',1,'current',NULL,NULL,NULL,'2026-12-31T14:47:32.158Z',0,0,1,NULL,NULL,0,0,NULL,1);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES
    ('_lot',2), ('_batch',26);
CREATE TRIGGER _choose_deck_by_ranks INSTEAD OF INSERT ON _choose_deck
WHEN NOT instr(NEW.deck, ':')
BEGIN
    UPDATE _batch
    SET (ranks, copies) = (
        SELECT CAST(ranks AS INTEGER), CAST(copies AS INTEGER)
        FROM (SELECT trim(substr(NEW.deck, 1, x - 1), char(32, 9, 10, 11, 12, 13)) AS ranks,
                     trim(substr(NEW.deck, x + 1), char(32, 9, 10, 11, 12, 13)) AS copies
              FROM (SELECT instr(lower(NEW.deck), 'x') AS x))
        WHERE ranks || copies NOT GLOB '*[^0-9]*')
    WHERE id = NEW.batch;
    SELECT CASE
        WHEN instr(NEW.deck, '..') THEN
            RAISE(ABORT, 'deck: a range is for tourney enqueue; insert a row for each deck')
        WHEN ranks IS NULL OR ranks < 1 OR copies < 1 THEN
            RAISE(ABORT, 'deck: must be RANKSxCOPIES, such as 13x4, or CARD:COUNT,..., such as J:4,Q:2')
        WHEN ranks * copies > 2000 THEN RAISE(ABORT, 'deck: more than 2000 cards')
        WHEN ranks * copies % 2 THEN
            RAISE(ABORT, 'deck: an odd deck cannot be dealt into equal hands')
        WHEN (SELECT sum(in_suit) FROM _deck_letter WHERE game = b.game) NOT IN (0, ranks) THEN
            RAISE(ABORT, 'deck: this game takes whole suits, such as 13x4, or a list, such as J:4,Q:4,K:4,N:28')
    END
    FROM _batch b WHERE id = NEW.batch;
    UPDATE _batch SET deck = ranks || 'x' || copies WHERE id = NEW.batch;
END;
CREATE TRIGGER _choose_deck_by_list INSTEAD OF INSERT ON _choose_deck
WHEN instr(NEW.deck, ':')
BEGIN
    UPDATE _batch SET deck = NEW.deck WHERE id = NEW.batch;
    SELECT CASE
        WHEN instr(NEW.deck, '..') THEN
            RAISE(ABORT, 'deck: a range is for tourney enqueue; insert a row for each deck')
        WHEN count(copies) < count(*) OR instr(CAST(NEW.deck AS BLOB), x'00') THEN
            RAISE(ABORT, 'deck: must be CARD:COUNT,..., such as J:4,Q:2')
        WHEN count(place) < count(*) THEN
            RAISE(ABORT, 'deck: lists something that is not a card of this game; in beggar, any number card is N')
        WHEN count(DISTINCT place) < count(*) THEN RAISE(ABORT, 'deck: a card is listed twice')
        WHEN max(total(copies), count(*)) > 2000 THEN
            RAISE(ABORT, 'deck: more than 2000 cards')
        WHEN total(copies) = 0 THEN RAISE(ABORT, 'deck: no cards')
        WHEN total(copies) % 2 THEN
            RAISE(ABORT, 'deck: an odd deck cannot be dealt into equal hands')
    END
    FROM _deck_entry WHERE batch = NEW.batch;

    -- Whole suits: every rank from the first is there, and each as often.
    UPDATE _batch
    SET (ranks, copies) = (
        SELECT ranks, least
        FROM (SELECT sum(share) AS ranks, max(place) AS highest,
                     min(copies / share) AS least, sum(copies) AS cards
              FROM (SELECT *, max(coalesce(in_suit, 0), 1) AS share FROM _deck_entry
                    WHERE batch = NEW.batch AND copies > 0))
        WHERE ranks * least = cards
          AND ranks = coalesce((SELECT nullif(sum(in_suit), 0) FROM _deck_letter
                                WHERE game = _batch.game), highest))
    WHERE id = NEW.batch;
    UPDATE _batch
    SET deck = coalesce(ranks || 'x' || copies,
                        (SELECT group_concat(entry)
                         FROM (SELECT name || ':' || copies AS entry FROM _deck_entry
                               WHERE batch = NEW.batch AND copies > 0 ORDER BY place)))
    WHERE id = NEW.batch;
END;
CREATE TRIGGER _count_deals_call INSTEAD OF INSERT ON _count_deals
BEGIN
    UPDATE _batch
    SET (total, class_size) = (
        WITH RECURSIVE
        alike (copies, cards) AS (
            SELECT copies, sum(copies) FROM _deck_entry
            WHERE batch = NEW.batch AND _batch.ranks IS NULL GROUP BY 1
            UNION ALL
            SELECT b.copies * max(coalesce(in_suit, 0), 1),
                   iif(numbered, b.copies * ranks, sum(b.copies * in_suit))
            FROM _batch b CROSS JOIN _game g ON g.name = b.game LEFT JOIN _deck_letter l USING (game)
            WHERE id = NEW.batch AND ranks IS NOT NULL GROUP BY 1),
        run (copies, before, last) AS MATERIALIZED (
            SELECT copies, sum(cards) OVER so_far - cards, sum(cards) OVER so_far FROM alike
            WINDOW so_far AS (ORDER BY copies)),
        counted (n, divisor, deals) AS (
            SELECT 1, 1, 1
            UNION ALL
            SELECT n + 1, coalesce(nullif((n + 1 - before) % copies, 0), iif(NEW.classes, n + 1 - before, copies)),
                   deals / divisor * n + deals % divisor * n / divisor
            FROM counted LEFT JOIN run ON n >= before AND n < last
            WHERE divisor IS NOT NULL AND typeof(deals) = 'integer'),
        size (n, factor, rest, product, carry) AS (
            SELECT 0, 1, '', '1', 0 WHERE NEW.classes
            UNION ALL
            SELECT n + copies, (n - before) / copies + 1, ltrim(carry || product, '0'), '', 0
            FROM size CROSS JOIN run ON n >= before AND n < last WHERE rest = ''
            UNION ALL
            SELECT n, factor, substr(rest, 1, length(rest) - 15),
                   printf('%015d', (substr(rest, -15) * factor + carry) % 1000000000000000) || product,
                   (substr(rest, -15) * factor + carry) / 1000000000000000
            FROM size WHERE rest <> '')
        SELECT CASE WHEN typeof(max(deals)) = 'integer' THEN max(deals)
                    WHEN NEW.classes THEN
                        RAISE(ABORT, 'deck: over 2^63 classes of deals, more than can be numbered')
                    ELSE RAISE(ABORT, 'deck: over 2^63 distinct deals, more than can be numbered')
               END,
               (SELECT ltrim(carry || product, '0') FROM size
                WHERE rest = '' AND n = (SELECT max(last) FROM run))
        FROM counted)
    WHERE id = NEW.batch;
END;
CREATE TRIGGER _batch_is_new AFTER INSERT ON _batch
BEGIN
    UPDATE _database SET changes = changes + 1;
    UPDATE _batch SET changed = (SELECT changes FROM _database) WHERE id = NEW.id;
END;
CREATE TRIGGER _batch_has_changed AFTER UPDATE OF state, priority, revision ON _batch
WHEN NEW.state <> OLD.state OR NEW.priority <> OLD.priority OR NEW.revision <> OLD.revision
BEGIN
    UPDATE _database SET changes = changes + 1;
    UPDATE _batch SET changed = (SELECT changes FROM _database) WHERE id = NEW.id;
END;
CREATE TRIGGER _batch_has_grown AFTER UPDATE OF total ON _batch
WHEN NEW.total > OLD.total AND NEW.schedule IS NOT 'league'
BEGIN
    SELECT RAISE(ABORT, 'batch: it would hold more than 2000000000 deals')
    WHERE NEW.kind = 'deals' AND NEW.total > 2000000000;
    INSERT INTO _span (batch, role, first, last)
    SELECT NEW.id, 'todo', OLD.total + 1, OLD.total
    WHERE NOT EXISTS (SELECT 1 FROM _schedule WHERE name = NEW.schedule AND is_staged)
      AND NOT EXISTS (SELECT 1 FROM _span
                      WHERE batch = NEW.id AND role = 'todo' AND last = OLD.total);
    UPDATE _span SET last = NEW.total
    WHERE batch = NEW.id AND role = 'todo' AND last = OLD.total;
    UPDATE _batch SET state = 'queued', finished_at = NULL, error = NULL
    WHERE id = NEW.id AND state IN ('done', 'cancelled', 'failed');
END;
CREATE TRIGGER _batch_has_a_keep_level AFTER UPDATE OF keep ON _batch
WHEN NEW.keep NOT IN ('outcomes', 'positions', 'summary')
BEGIN
    SELECT RAISE(ABORT, 'keep: must be outcomes, positions or summary');
END;
CREATE TRIGGER _entrant_is_new AFTER INSERT ON _entrant
BEGIN
    UPDATE _entrant SET seeding = id WHERE batch = NEW.batch AND id = NEW.id AND seeding IS NULL;
    INSERT INTO _player (batch, name) SELECT NEW.batch, NEW.name
    WHERE NOT EXISTS (SELECT 1 FROM _player WHERE batch = NEW.batch AND name = NEW.name);
END;
CREATE TRIGGER _version_is_gone AFTER DELETE ON _version
BEGIN
    INSERT INTO _release_program VALUES (OLD.program);
END;
CREATE TRIGGER _batch_is_gone AFTER DELETE ON _batch
BEGIN
    INSERT INTO _release_program VALUES (OLD.referee);
END;
CREATE TRIGGER _batch_has_a_new_referee AFTER UPDATE OF referee ON _batch
BEGIN
    INSERT INTO _release_program VALUES (OLD.referee);
END;
CREATE TRIGGER _leave_roster INSTEAD OF DELETE ON roster_standings
BEGIN
    INSERT INTO _roster (batch, player, position)
    SELECT b.id, g.player, g.position FROM _batch b CROSS JOIN _graded g ON g.batch = b.id
    WHERE b.name = OLD.batch AND NOT EXISTS (SELECT 1 FROM _roster WHERE batch = b.id);
    DELETE FROM _roster WHERE batch = (SELECT id FROM _batch WHERE name = OLD.batch) AND player = OLD.player;
END;
CREATE TRIGGER _release_program_call INSTEAD OF INSERT ON _release_program
WHEN NOT EXISTS (SELECT 1 FROM _version WHERE program = NEW.program)
 AND NOT EXISTS (SELECT 1 FROM _batch WHERE referee = NEW.program)
BEGIN
    DELETE FROM _program_file WHERE program = NEW.program;
END;
CREATE TRIGGER _check_hands_call INSTEAD OF INSERT ON _check_hands
BEGIN
    SELECT CASE
        WHEN length(NEW.hand_a) > 1048576 THEN
            RAISE(ABORT, 'hand_a: longer than 1048576 characters')
        WHEN length(NEW.hand_b) > 1048576 THEN
            RAISE(ABORT, 'hand_b: longer than 1048576 characters')
    END;
    SELECT CASE
        WHEN max(side = 'a' AND cards = 0) THEN RAISE(ABORT, 'hand_a: no cards')
        WHEN max(side = 'b' AND cards = 0) THEN RAISE(ABORT, 'hand_b: no cards')
        WHEN max(side = 'a' AND stray) THEN
            RAISE(ABORT, 'hand_a: holds something that is not a card; check the game, and leave out any closing 0')
        WHEN max(side = 'b' AND stray) THEN
            RAISE(ABORT, 'hand_b: holds something that is not a card; check the game, and leave out any closing 0')
        WHEN max(side = 'a' AND cards > 1000) THEN
            RAISE(ABORT, 'hand_a: more than 1000 cards')
        WHEN max(side = 'b' AND cards > 1000) THEN
            RAISE(ABORT, 'hand_b: more than 1000 cards')
        WHEN max(equal_hands) AND min(cards) <> max(cards) THEN
            RAISE(ABORT, 'hand_a, hand_b: unequal hands; this game needs as many cards in each')
    END
    FROM (SELECT side, equal_hands,
                 instr(CAST(hand AS BLOB), x'00') OR CASE
                     WHEN numbered AND instr(' ' || hand || ' ', ' 0 ') THEN 1
                     WHEN trim(hand, alphabet || ' ') = '' THEN 0
                     WHEN NOT numbered AND trim(hand, '01234 ') = '' THEN 0 -- debts
                     WHEN NOT numbered AND trim(hand, substr(alphabet, 2) || '0 ') = '' THEN
                         hand GLOB '* 0' AND instr(hand, '0') = length(hand) -- zeros, or a closing 0
                     -- Names, each perhaps with a suit, and that with a variation selector.
                     ELSE trim(iif(numbered, hand, replace(hand, '10', 'T')),
                               alphabet || ' 23456789TSHDC♠♡♢♣♤♥♦♧' || char(65038, 65039)
                                   || iif(numbered, '', 'N')) <> ''
                          OR ' ' || hand GLOB '* [SHDC♠-♧]*'
                 END AS stray,
                 -- Where a card may be several characters, words are counted, by making each run
                 -- of spaces two characters long. With symbols, that can only be too few.
                 iif(hand <> '' AND (numbered OR trim(hand, alphabet || ' ') <> ''),
                     (length(replace(replace(' ' || hand, ' ', '<>'), '><', ''))
                      - length(replace(hand, ' ', ''))) / 2,
                     length(replace(hand, ' ', ''))) AS cards
          FROM _game,
               (SELECT side,
                       trim(upper(replace(replace(replace(replace(replace(replace(replace(
                           coalesce(hand, ''), ',', ' '), char(9), ' '), char(10), ' '),
                           char(11), ' '), char(12), ' '), char(13), ' '), char(160), ' '))) AS hand
                FROM (SELECT 'a' AS side, NEW.hand_a AS hand UNION ALL SELECT 'b', NEW.hand_b)
                LIMIT 2) -- keeps the expression from being copied into each of its uses
          WHERE name = NEW.game);
END;
CREATE TRIGGER _open_batch_call INSTEAD OF INSERT ON _open_batch
BEGIN
    SELECT CASE
        WHEN trim(coalesce(NEW.batch, '')) = '' THEN RAISE(ABORT, 'batch: a name is required')
        WHEN length(CAST(NEW.batch AS TEXT)) > 200
             OR length(CAST(NEW.batch AS BLOB)) > 4 * 200 THEN
            RAISE(ABORT, 'batch: the name is longer than 200 characters')
        WHEN instr(CAST(NEW.batch AS BLOB), x'00') THEN RAISE(ABORT, 'batch: the name is not text')
        WHEN CAST(NEW.batch AS TEXT) IN (SELECT 'human-' || name FROM _game WHERE signs) THEN
            RAISE(ABORT, 'batch: that name is reserved for matches played in the web page')
        WHEN EXISTS (SELECT 1 FROM _batch
                     WHERE name = CAST(NEW.batch AS TEXT)
                       AND (kind <> 'deals' OR NEW.kind <> 'deals' OR part IS NOT NULL)) THEN
            RAISE(ABORT, 'batch: that name is taken; delete that batch or choose another (only deals can be added to one)')
        WHEN NEW.game <> '' AND NOT EXISTS (SELECT 1 FROM _game WHERE name = lower(trim(NEW.game)))
            THEN RAISE(ABORT, 'game: unknown; SELECT * FROM games lists them')
        WHEN (SELECT signs = 0 FROM _game WHERE name = lower(trim(NEW.game))) <> NEW.cards THEN
            iif(NEW.cards, RAISE(ABORT, 'game: not a card game'),
                RAISE(ABORT, 'game: a tournament of a card game needs hands'))
    END;
    INSERT INTO _batch (name, kind, game, keep, max_moves)
    SELECT CAST(NEW.batch AS TEXT), NEW.kind, name, iif(NEW.cards, 'positions', NULL),
           iif(NEW.kind = 'deals', NULL, nullif(NEW.max_moves, ''))
    FROM _game
    WHERE iif(NEW.game <> '', name = lower(trim(NEW.game)), is_default AND (signs = 0) = NEW.cards)
      AND NOT EXISTS (SELECT 1 FROM _batch WHERE name = CAST(NEW.batch AS TEXT));
    UPDATE _batch SET priority = NEW.priority
    WHERE NEW.priority <> '' AND name = CAST(NEW.batch AS TEXT);
END;
CREATE TRIGGER _enqueue_deals INSTEAD OF INSERT ON enqueue_deals
BEGIN
    SELECT CASE
 WHEN NEW.max_moves <> '' AND NOT (CAST(CAST(NEW.max_moves AS NUMERIC) AS INTEGER) = NEW.max_moves AND NEW.max_moves + 0 BETWEEN 0 AND 9223372036854775807) THEN RAISE(ABORT, 'max_moves: must be a whole number from 0 to 9,223,372,036,854,775,807')
 WHEN NEW.priority <> '' AND NOT (CAST(CAST(NEW.priority AS NUMERIC) AS INTEGER) = NEW.priority AND NEW.priority + 0 BETWEEN -1000000000 AND 1000000000) THEN RAISE(ABORT, 'priority: must be a whole number from -1,000,000,000 to 1,000,000,000') END;
    SELECT CASE
        WHEN length(CAST(NEW.label AS TEXT)) > 4096
             OR length(CAST(NEW.label AS BLOB)) > 4 * 4096 THEN
            RAISE(ABORT, 'label: longer than 4096 characters')
        WHEN instr(CAST(NEW.label AS BLOB), x'00') THEN RAISE(ABORT, 'label: not text')
    END;
    INSERT INTO _open_batch VALUES (NEW.batch, 'deals', NEW.game, 1, NEW.priority, NEW.max_moves);
    INSERT INTO _check_hands
    SELECT name, CAST(NEW.hand_a AS TEXT), CAST(NEW.hand_b AS TEXT) FROM _game
    WHERE iif(NEW.game <> '', name = lower(trim(NEW.game)), is_default AND signs = 0);

    INSERT INTO _lot (batch)
    SELECT id FROM _batch b
    WHERE name = CAST(NEW.batch AS TEXT) AND NOT EXISTS (SELECT 1 FROM _lot WHERE batch = b.id);
    INSERT INTO _deal (id, game, max_moves, label, hand_a, hand_b)
    SELECT (SELECT origin FROM _lot WHERE batch = b.id ORDER BY base DESC LIMIT 1) + total + 1,
           iif(NEW.game <> '', lower(trim(NEW.game)),
               (SELECT name FROM _game WHERE is_default AND signs = 0)),
           nullif(NEW.max_moves, ''), nullif(CAST(NEW.label AS TEXT), ''),
           CAST(NEW.hand_a AS TEXT), CAST(NEW.hand_b AS TEXT)
    FROM _batch b WHERE name = CAST(NEW.batch AS TEXT);
    UPDATE _batch
    SET total = total + 1,
        game = iif(game = (SELECT game FROM _deal WHERE id = last_insert_rowid()), game, 'mixed')
    WHERE name = CAST(NEW.batch AS TEXT);
END;
CREATE TRIGGER _enqueue_shuffles INSTEAD OF INSERT ON enqueue_shuffles
BEGIN
    SELECT CASE
 WHEN NEW.games <> '' AND NOT (CAST(CAST(NEW.games AS NUMERIC) AS INTEGER) = NEW.games AND NEW.games + 0 BETWEEN 1 AND 1000000000000000) THEN RAISE(ABORT, 'games: must be a whole number from 1 to 1,000,000,000,000,000')
 WHEN NEW.until_endless <> '' AND NOT (CAST(CAST(NEW.until_endless AS NUMERIC) AS INTEGER) = NEW.until_endless AND NEW.until_endless + 0 BETWEEN 0 AND 1) THEN RAISE(ABORT, 'until_endless: must be a whole number from 0 to 1')
 WHEN NEW.until_moves <> '' AND NOT (CAST(CAST(NEW.until_moves AS NUMERIC) AS INTEGER) = NEW.until_moves AND NEW.until_moves + 0 BETWEEN 1 AND 9223372036854775807) THEN RAISE(ABORT, 'until_moves: must be a whole number from 1 to 9,223,372,036,854,775,807')
 WHEN NEW.for_seconds <> '' AND NOT (CAST(CAST(NEW.for_seconds AS NUMERIC) AS INTEGER) = NEW.for_seconds AND NEW.for_seconds + 0 BETWEEN 1 AND 1000000000) THEN RAISE(ABORT, 'for_seconds: must be a whole number from 1 to 1,000,000,000')
 WHEN NEW.max_moves <> '' AND NOT (CAST(CAST(NEW.max_moves AS NUMERIC) AS INTEGER) = NEW.max_moves AND NEW.max_moves + 0 BETWEEN 0 AND 9223372036854775807) THEN RAISE(ABORT, 'max_moves: must be a whole number from 0 to 9,223,372,036,854,775,807')
 WHEN NEW.seed <> '' AND NOT (CAST(CAST(NEW.seed AS NUMERIC) AS INTEGER) = NEW.seed AND NEW.seed + 0 BETWEEN 0 AND 9223372036854775807) THEN RAISE(ABORT, 'seed: must be a whole number from 0 to 9,223,372,036,854,775,807')
 WHEN NEW.priority <> '' AND NOT (CAST(CAST(NEW.priority AS NUMERIC) AS INTEGER) = NEW.priority AND NEW.priority + 0 BETWEEN -1000000000 AND 1000000000) THEN RAISE(ABORT, 'priority: must be a whole number from -1,000,000,000 to 1,000,000,000') END;
    INSERT INTO _open_batch
    VALUES (NEW.batch, 'shuffles', NEW.game, 1, NEW.priority, NEW.max_moves);
    UPDATE _batch SET until_endless = nullif(NEW.until_endless + 0, 0),
                      until_moves = nullif(NEW.until_moves, ''),
                      for_seconds = nullif(NEW.for_seconds, ''), timed_from = 0,
                      timed_until = nullif(NEW.for_seconds, '')
    WHERE name = CAST(NEW.batch AS TEXT);
    SELECT CASE
        WHEN coalesce(nullif(NEW.games, ''), until_endless, until_moves, for_seconds) IS NULL THEN
            RAISE(ABORT, 'games: is required')
        WHEN until_endless AND max_moves IS NOT NULL THEN
            RAISE(ABORT, 'until_endless: with a move limit, no game is endless')
        WHEN until_moves > max_moves THEN
            RAISE(ABORT, 'until_moves: the move limit ends every game before that')
    END
    FROM _batch WHERE name = CAST(NEW.batch AS TEXT);
    INSERT INTO _choose_deck
    SELECT id, coalesce(nullif(NEW.deck, ''), '13x4') FROM _batch WHERE name = CAST(NEW.batch AS TEXT);
    UPDATE _batch
    SET keep = lower(trim(coalesce(nullif(NEW.keep, ''), iif(NEW.games <> '', 'outcomes', 'summary')))),
        seed = coalesce(nullif(NEW.seed, ''), abs(random() % 1000000000000000)),
        total = coalesce(nullif(NEW.games, ''), 1000000000000000),
        for_games = iif(coalesce(until_endless, until_moves, for_seconds),
                        coalesce(nullif(NEW.games, ''), 1000000000000000), NULL)
    WHERE name = CAST(NEW.batch AS TEXT);
END;
CREATE TRIGGER _extend_shuffles INSTEAD OF INSERT ON extend_shuffles
BEGIN
    SELECT CASE
        WHEN (CAST(CAST(NEW.games AS NUMERIC) AS INTEGER) = NEW.games AND NEW.games + 0 > 0) IS NOT 1
            THEN RAISE(ABORT, 'games: must be a whole number above 0')
        WHEN kind IS NOT 'shuffles' THEN RAISE(ABORT, 'batch: no batch of shuffles has that name')
        WHEN part IS NOT NULL THEN RAISE(ABORT, 'batch: it is a part; extend the batch at home')
        WHEN state = 'cancelled' THEN RAISE(ABORT, 'batch: it is cancelled')
        WHEN for_games IS NULL AND NEW.games + 0 > 1000000000000000 - total THEN
            RAISE(ABORT, 'games: a batch holds at most 1000000000000000')
    END
    FROM (SELECT 1) LEFT JOIN _batch ON name = CAST(NEW.batch AS TEXT);
    UPDATE _batch SET total = total + CAST(NEW.games + 0 AS INTEGER)
    WHERE name = CAST(NEW.batch AS TEXT) AND for_games IS NULL;
    INSERT INTO extend_hunt (batch, games)
    SELECT name, NEW.games FROM _batch WHERE name = CAST(NEW.batch AS TEXT) AND for_games IS NOT NULL;
END;
CREATE TRIGGER _extend_hunt INSTEAD OF INSERT ON extend_hunt
BEGIN
    SELECT CASE 
 WHEN NEW.games <> '' AND NOT (CAST(CAST(NEW.games AS NUMERIC) AS INTEGER) = NEW.games AND NEW.games + 0 BETWEEN 1 AND 1000000000000000) THEN RAISE(ABORT, 'games: must be a whole number from 1 to 1,000,000,000,000,000') 
 WHEN NEW.for_seconds <> '' AND NOT (CAST(CAST(NEW.for_seconds AS NUMERIC) AS INTEGER) = NEW.for_seconds AND NEW.for_seconds + 0 BETWEEN 1 AND 1000000000) THEN RAISE(ABORT, 'for_seconds: must be a whole number from 1 to 1,000,000,000')
        WHEN for_games IS NULL THEN RAISE(ABORT, 'batch: no hunt has that name')
        WHEN state = 'cancelled' THEN RAISE(ABORT, 'batch: it is cancelled')
        WHEN state = 'done' THEN NULL
        WHEN coalesce(NEW.games, '') || coalesce(NEW.for_seconds, '') = '' THEN
            RAISE(ABORT, 'batch: it has not stopped yet')
        WHEN NEW.games <> '' AND total = 1000000000000000 OR NEW.for_seconds <> '' AND timed_until IS NULL
            THEN RAISE(ABORT, 'batch: it has not stopped yet, and has no such limit to add to')
    END
    FROM (SELECT 1) LEFT JOIN _batch ON name = CAST(NEW.batch AS TEXT);
    UPDATE _batch
    SET total = min(total + coalesce(NEW.games + 0, 0), 1000000000000000),
        timed_until = timed_until + coalesce(NEW.for_seconds + 0, 0)
    WHERE name = CAST(NEW.batch AS TEXT) AND state <> 'done';
    UPDATE _batch
    SET total = min(total + coalesce(nullif(NEW.games, ''),
                                     iif(NEW.for_seconds <> '', 1000000000000000, for_games)), 1000000000000000),
        timed_until = seconds + coalesce(nullif(NEW.for_seconds, ''), iif(NEW.games <> '', NULL, for_seconds)),
        timed_from = seconds, found = NULL
    WHERE name = CAST(NEW.batch AS TEXT) AND state = 'done';
END;
CREATE TRIGGER _enqueue_all_deals INSTEAD OF INSERT ON enqueue_all_deals
BEGIN
    SELECT CASE
 WHEN NEW.classes <> '' AND NOT (CAST(CAST(NEW.classes AS NUMERIC) AS INTEGER) = NEW.classes AND NEW.classes + 0 BETWEEN 0 AND 1) THEN RAISE(ABORT, 'classes: must be a whole number from 0 to 1')
 WHEN NEW.max_moves <> '' AND NOT (CAST(CAST(NEW.max_moves AS NUMERIC) AS INTEGER) = NEW.max_moves AND NEW.max_moves + 0 BETWEEN 0 AND 9223372036854775807) THEN RAISE(ABORT, 'max_moves: must be a whole number from 0 to 9,223,372,036,854,775,807')
 WHEN NEW.priority <> '' AND NOT (CAST(CAST(NEW.priority AS NUMERIC) AS INTEGER) = NEW.priority AND NEW.priority + 0 BETWEEN -1000000000 AND 1000000000) THEN RAISE(ABORT, 'priority: must be a whole number from -1,000,000,000 to 1,000,000,000') END;
    INSERT INTO _open_batch
    VALUES (NEW.batch, 'all-deals', NEW.game, 1, NEW.priority, NEW.max_moves);
    SELECT CASE
        WHEN coalesce(NEW.deck, '') = '' THEN RAISE(ABORT, 'deck: is required')
        WHEN NEW.classes + 0 AND NOT only_compares THEN
            RAISE(ABORT, 'classes: in this game it matters which card is which, so renaming ranks gives another game')
    END
    FROM _batch b CROSS JOIN _game g ON g.name = b.game WHERE b.name = CAST(NEW.batch AS TEXT);
    INSERT INTO _choose_deck SELECT id, NEW.deck FROM _batch WHERE name = CAST(NEW.batch AS TEXT);
    UPDATE _batch SET keep = lower(trim(coalesce(nullif(NEW.keep, ''), 'outcomes')))
    WHERE name = CAST(NEW.batch AS TEXT);
    INSERT INTO _count_deals SELECT id, NEW.classes + 0 FROM _batch WHERE name = CAST(NEW.batch AS TEXT);
END;
CREATE TRIGGER _begin_final_call INSTEAD OF INSERT ON _begin_final
BEGIN
    SELECT CASE
        WHEN schedule IS NOT 'league' THEN RAISE(ABORT, 'from_league: no league has that name')
        WHEN part IS NOT NULL THEN RAISE(ABORT, 'from_league: it is a part; hold the final at home')
        WHEN referee IS NULL AND NEW.referee <> '' THEN
            RAISE(ABORT, 'referee: the league plays a built-in game, and so does its final')
        WHEN referee IS NOT NULL AND NEW.game <> '' AND coalesce(NEW.referee, '') = '' THEN
            RAISE(ABORT, 'game: the league has a referee, which gives the game')
    END
    FROM (SELECT 1) LEFT JOIN _batch ON name = NEW.league;
    UPDATE _batch
    SET (game, rounds, repeat, draw_margin, move_timeout, time_bank, match_timeout, memory,
         keep_stderr, referee, referee_args, seed_line, referee_timeout, rank_by, keep_transcript)
        = (SELECT iif(NEW.game <> '', _batch.game, game), rounds, repeat, draw_margin, move_timeout,
                  time_bank, match_timeout, memory, keep_stderr, referee, referee_args, seed_line,
                  referee_timeout, rank_by, keep_transcript
           FROM _batch l WHERE name = NEW.league)
    WHERE name = NEW.batch;
END;
CREATE TRIGGER _fill_final_call INSTEAD OF INSERT ON _fill_final
BEGIN
    INSERT INTO _version (batch, entrant, player, number, state, program, protocol, args,
                          submitted_at, is_trial, asked, has_passed)
    SELECT e.batch, e.id, player, number, state, program, protocol, args, submitted_at, 0, 0, 1
    FROM _entrant e
    CROSS JOIN _version v ON v.batch = NEW.league AND state = 'current' AND player = e.name
    WHERE e.batch = NEW.batch;
    INSERT INTO _roster (batch, player, position, name, id, account, absence)
    SELECT NEW.batch, player, s.position, s.name, s.roster_id, r.account,
           CASE WHEN EXISTS (SELECT 1 FROM _player WHERE batch = NEW.batch AND name = s.player) THEN NULL
                WHEN state = 'current' THEN 'eliminated' ELSE nullif(state, 'missing') END
    FROM _roster_standing s LEFT JOIN _roster r USING (batch, player)
    WHERE s.batch = NEW.league;
END;
CREATE TRIGGER _enqueue_tournament INSTEAD OF INSERT ON enqueue_tournament
BEGIN
    SELECT CASE
 WHEN NEW.max_moves <> '' AND NOT (CAST(CAST(NEW.max_moves AS NUMERIC) AS INTEGER) = NEW.max_moves AND NEW.max_moves + 0 BETWEEN 0 AND 9223372036854775807) THEN RAISE(ABORT, 'max_moves: must be a whole number from 0 to 9,223,372,036,854,775,807')
 WHEN NEW.top <> '' AND NOT (CAST(CAST(NEW.top AS NUMERIC) AS INTEGER) = NEW.top AND NEW.top + 0 BETWEEN 2 AND 1000) THEN RAISE(ABORT, 'top: must be a whole number from 2 to 1,000')
 WHEN NEW.rounds <> '' AND NOT (CAST(CAST(NEW.rounds AS NUMERIC) AS INTEGER) = NEW.rounds AND NEW.rounds + 0 BETWEEN 1 AND 10000000) THEN RAISE(ABORT, 'rounds: must be a whole number from 1 to 10,000,000')
 WHEN NEW.repeat <> '' AND NOT (CAST(CAST(NEW.repeat AS NUMERIC) AS INTEGER) = NEW.repeat AND NEW.repeat + 0 BETWEEN 1 AND 1000000000) THEN RAISE(ABORT, 'repeat: must be a whole number from 1 to 1,000,000,000')
 WHEN NEW.stages <> '' AND NOT (CAST(CAST(NEW.stages AS NUMERIC) AS INTEGER) = NEW.stages AND NEW.stages + 0 BETWEEN 1 AND 500) THEN RAISE(ABORT, 'stages: must be a whole number from 1 to 500')
 WHEN NEW.draw_margin <> '' AND NOT (CAST(CAST(NEW.draw_margin AS NUMERIC) AS INTEGER) = NEW.draw_margin AND NEW.draw_margin + 0 BETWEEN 0 AND 10000000) THEN RAISE(ABORT, 'draw_margin: must be a whole number from 0 to 10,000,000')
 WHEN NEW.seed_line <> '' AND NOT (CAST(CAST(NEW.seed_line AS NUMERIC) AS INTEGER) = NEW.seed_line AND NEW.seed_line + 0 BETWEEN 0 AND 1) THEN RAISE(ABORT, 'seed_line: must be a whole number from 0 to 1')
 WHEN NEW.referee_timeout <> '' AND NOT (CAST(CAST(NEW.referee_timeout AS NUMERIC) AS INTEGER) = NEW.referee_timeout AND NEW.referee_timeout + 0 BETWEEN 1 AND 3600000) THEN RAISE(ABORT, 'referee_timeout: must be a whole number from 1 to 3,600,000')
 WHEN NEW.keep_transcript <> '' AND NOT (CAST(CAST(NEW.keep_transcript AS NUMERIC) AS INTEGER) = NEW.keep_transcript AND NEW.keep_transcript + 0 BETWEEN 0 AND 16777216) THEN RAISE(ABORT, 'keep_transcript: must be a whole number from 0 to 16,777,216')
 WHEN NEW.seed <> '' AND NOT (CAST(CAST(NEW.seed AS NUMERIC) AS INTEGER) = NEW.seed AND NEW.seed + 0 BETWEEN 0 AND 9223372036854775807) THEN RAISE(ABORT, 'seed: must be a whole number from 0 to 9,223,372,036,854,775,807')
 WHEN NEW.priority <> '' AND NOT (CAST(CAST(NEW.priority AS NUMERIC) AS INTEGER) = NEW.priority AND NEW.priority + 0 BETWEEN -1000000000 AND 1000000000) THEN RAISE(ABORT, 'priority: must be a whole number from -1,000,000,000 to 1,000,000,000')
 WHEN NEW.move_timeout <> '' AND NOT (CAST(CAST(NEW.move_timeout AS NUMERIC) AS INTEGER) = NEW.move_timeout AND NEW.move_timeout + 0 BETWEEN 1 AND 3600000) THEN RAISE(ABORT, 'move_timeout: must be a whole number from 1 to 3,600,000')
 WHEN NEW.time_bank <> '' AND NOT (CAST(CAST(NEW.time_bank AS NUMERIC) AS INTEGER) = NEW.time_bank AND NEW.time_bank + 0 BETWEEN 0 AND 1000000000) THEN RAISE(ABORT, 'time_bank: must be a whole number from 0 to 1,000,000,000')
 WHEN NEW.match_timeout <> '' AND NOT (CAST(CAST(NEW.match_timeout AS NUMERIC) AS INTEGER) = NEW.match_timeout AND NEW.match_timeout + 0 BETWEEN 1 AND 1000000000) THEN RAISE(ABORT, 'match_timeout: must be a whole number from 1 to 1,000,000,000')
 WHEN NEW.memory <> '' AND NOT (CAST(CAST(NEW.memory AS NUMERIC) AS INTEGER) = NEW.memory AND NEW.memory + 0 BETWEEN 16 AND 1048576) THEN RAISE(ABORT, 'memory: must be a whole number from 16 to 1,048,576')
 WHEN NEW.keep_stderr <> '' AND NOT (CAST(CAST(NEW.keep_stderr AS NUMERIC) AS INTEGER) = NEW.keep_stderr AND NEW.keep_stderr + 0 BETWEEN 0 AND 1048576) THEN RAISE(ABORT, 'keep_stderr: must be a whole number from 0 to 1,048,576') END;
    SELECT CASE
        WHEN NEW.from_league <> '' THEN CASE
            WHEN NEW.players <> '' OR NEW.hands <> '' THEN
                RAISE(ABORT, 'from_league: the league gives the players, so players and hands do not apply')
            END
        WHEN NEW.top <> '' THEN RAISE(ABORT, 'top: is for a final, from a league')
    END;
    INSERT INTO _open_batch VALUES (NEW.batch, 'tournament', iif(NEW.referee <> '', NULL, NEW.game),
                                    coalesce(NEW.hands, '') <> '', NEW.priority, NEW.max_moves);
    INSERT INTO _begin_final
    SELECT CAST(NEW.batch AS TEXT), CAST(NEW.from_league AS TEXT), NEW.game, NEW.referee
    WHERE NEW.from_league <> '';
    SELECT CASE
        WHEN length(CAST(NEW.players AS BLOB)) > 7 * 200 * 1000 THEN
            RAISE(ABORT, 'players: too long')
        WHEN length(CAST(NEW.hands AS BLOB)) > 17 * 1000 * 1000 THEN
            RAISE(ABORT, 'hands: too long')
        WHEN trim(NEW.schedule) <> ''
             AND lower(trim(NEW.schedule)) NOT IN (SELECT name FROM _schedule) THEN
            RAISE(ABORT, 'schedule: must be round-robin, gauntlet, knockout, swiss or league')
        WHEN lower(trim(NEW.schedule)) = 'league' AND (NEW.hands <> '' OR NEW.sprt <> '') THEN
            RAISE(ABORT, 'schedule: a league takes neither hands nor an SPRT')
        WHEN NEW.stages <> '' AND lower(trim(NEW.schedule)) IS NOT 'swiss' THEN
            RAISE(ABORT, 'stages: is for a Swiss only')
        WHEN NEW.max_moves <> '' AND coalesce(NEW.hands, '') = '' THEN
            RAISE(ABORT, 'max_moves: is for card games only')
        WHEN NEW.hands <> '' AND (NEW.rounds <> '' OR NEW.repeat <> '' OR NEW.seed <> ''
                                  OR NEW.draw_margin <> '') THEN
            RAISE(ABORT, 'hands: each pairing plays once from each seat; rounds, repeat, seed and draw_margin do not apply')
        WHEN NEW.rank_by <> '' AND lower(trim(NEW.rank_by)) NOT IN ('wins', 'score') THEN
            RAISE(ABORT, 'rank_by: must be wins or score')
        WHEN NEW.referee <> '' OR referee IS NOT NULL THEN CASE
            WHEN NEW.hands <> '' OR NEW.rounds <> '' OR NEW.draw_margin <> '' THEN
                RAISE(ABORT, 'referee: it holds the rules, so hands, rounds and a draw margin do not apply')
            WHEN length(CAST(NEW.referee_args AS BLOB)) > 1000 THEN
                RAISE(ABORT, 'referee_args: longer than 1000 bytes')
            WHEN length(CAST(NEW.game AS BLOB)) > 4 * 200 THEN
                RAISE(ABORT, 'game: the name is too long')
            WHEN lower(trim(NEW.schedule)) = 'league' AND NEW.players <> '' THEN
                RAISE(ABORT, 'players: a game of your own has no built-ins; tourney submit adds bots to a league')
            END
        WHEN NEW.referee_args <> '' OR NEW.seed_line + 0 OR NEW.referee_timeout <> ''
             OR lower(trim(NEW.rank_by)) = 'score' OR NEW.keep_transcript <> '' THEN
            RAISE(ABORT, 'referee: is required for its arguments, seed line, timeout, scores or transcripts')
    END
    FROM _batch WHERE name = CAST(NEW.batch AS TEXT);

    -- The settings.
    UPDATE _batch SET schedule = coalesce(nullif(lower(trim(NEW.schedule)), ''), 'round-robin'),
                      repeat = iif(NEW.hands <> '', 2, iif(NEW.sprt <> '', 100000, coalesce(repeat, 10))),
                      stages = nullif(NEW.stages, ''),
                      move_timeout = coalesce(nullif(NEW.move_timeout, ''), move_timeout),
                      time_bank = coalesce(nullif(NEW.time_bank, ''), time_bank),
                      match_timeout = coalesce(nullif(NEW.match_timeout, ''), match_timeout),
                      memory = coalesce(nullif(NEW.memory, ''), memory),
                      keep_stderr = coalesce(nullif(NEW.keep_stderr, ''), keep_stderr)
    WHERE name = CAST(NEW.batch AS TEXT);
    UPDATE _batch SET rounds = coalesce(nullif(NEW.rounds, ''), rounds, 1000),
                      repeat = coalesce(nullif(NEW.repeat, ''), repeat),
                      draw_margin = coalesce(nullif(NEW.draw_margin, ''), draw_margin, 0),
                      seed = coalesce(nullif(NEW.seed, ''), abs(random() % 1000000000000000))
    WHERE name = CAST(NEW.batch AS TEXT) AND coalesce(NEW.hands, '') = '';

    -- A referee is one that a batch has, by its digest or its game's name. `tourney` stores one
    -- first, and gives its key.
    SELECT RAISE(ABORT, 'referee: batches of that game have different referees; give one from batches.referee')
    WHERE (SELECT count(DISTINCT substr(referee, 1, 64)) FROM _batch
           WHERE referee IS NOT NULL AND name IS NOT NULL AND game = NEW.referee) > 1;
    UPDATE _batch
    SET (referee, game) = (
            SELECT referee, coalesce(nullif(CAST(NEW.game AS TEXT), ''), game)
            FROM (SELECT referee, game FROM _batch WHERE referee IS NOT NULL AND name IS NOT NULL
                      AND NEW.referee IN (game, substr(referee, 1, 64))
                  UNION ALL SELECT program, 'game' FROM _program_file WHERE program = NEW.referee
                  UNION ALL SELECT NULL, ''))
    WHERE name = CAST(NEW.batch AS TEXT) AND NEW.referee <> '';
    SELECT RAISE(ABORT, 'referee: none such is stored; give the game or referee of a row of batches, or use tourney enqueue --referee')
    FROM _batch WHERE name = CAST(NEW.batch AS TEXT) AND NEW.referee <> '' AND referee IS NULL;
    UPDATE _batch
    SET referee_args = coalesce(nullif(CAST(NEW.referee_args AS TEXT), ''), referee_args),
        seed_line = coalesce(nullif(NEW.seed_line, ''), seed_line, 0),
        referee_timeout = coalesce(nullif(NEW.referee_timeout, ''), referee_timeout, 10000),
        rank_by = coalesce(nullif(lower(trim(NEW.rank_by)), ''), rank_by, 'wins'),
        keep_transcript = coalesce(nullif(NEW.keep_transcript, ''), keep_transcript, 1048576),
        rounds = NULL, draw_margin = NULL, unit = NULL
    WHERE name = CAST(NEW.batch AS TEXT) AND referee IS NOT NULL;

    -- The players: a JSON array, a list with commas, a league's table, or the default field of
    -- built-ins. A league's ids count from 1, and the first of its list comes last.
    INSERT INTO _entrant (batch, id, name, seeding)
    SELECT b.id, coalesce(nullif(row_number() OVER (ORDER BY key) - 1, 0),
                          iif(b.schedule = 'league', count(*) OVER (), 0)),
           p.name, iif(b.schedule = 'league', p.name, NULL)
    FROM _batch b
    CROSS JOIN (SELECT key, trim(value, char(32, 9, 10, 13)) AS name, 0 AS least_signs
                FROM json_each(CASE
                    WHEN NEW.players GLOB '[[]"*' AND json_valid(NEW.players) THEN NEW.players
                    WHEN NEW.players <> '' THEN
                        '[' || replace(json_quote(CAST(NEW.players AS TEXT)), ',', '","') || ']' END)
                UNION ALL
                SELECT row_number() OVER (ORDER BY rank, seeding), name, 0 FROM _standing
                WHERE batch_name = CAST(NEW.from_league AS TEXT)
                  AND (coalesce(NEW.top, '') = ''
                       OR id IN (SELECT id FROM _roster_standing
                                 WHERE batch_name = CAST(NEW.from_league AS TEXT) AND rank <= NEW.top + 0))
                UNION ALL
                SELECT place, name, least_signs FROM _builtin
                WHERE coalesce(NEW.players, '') = '' AND in_default_field AND coalesce(NEW.referee, '') = ''
                  AND coalesce(NEW.from_league, '') = '' AND lower(trim(NEW.schedule)) IS NOT 'league') p
    WHERE b.name = CAST(NEW.batch AS TEXT) AND p.name <> ''
      AND (least_signs = 0 OR least_signs <= (SELECT signs FROM _game WHERE name = b.game))
    LIMIT 1000 + 1;
    INSERT INTO _fill_final
    SELECT b.id, l.id FROM _batch b, _batch l
    WHERE b.name = CAST(NEW.batch AS TEXT) AND l.name = CAST(NEW.from_league AS TEXT);
    SELECT CASE
        WHEN count(*) < 2 AND NEW.top <> '' THEN
            RAISE(ABORT, 'top: fewer than two entrants have a current version, and house players do not count')
        WHEN count(*) < 2 AND NEW.from_league <> '' THEN
            RAISE(ABORT, 'from_league: fewer than two players have a current version')
        WHEN count(*) < 2 AND lower(trim(NEW.schedule)) IS NOT 'league' THEN
            RAISE(ABORT, 'players: a tournament needs at least two')
        WHEN count(*) > 1000 THEN RAISE(ABORT, 'players: more than 1000')
        WHEN count(*) <> count(DISTINCT name) THEN RAISE(ABORT, 'players: a name appears twice')
        WHEN max(length(name)) > 200 THEN
            RAISE(ABORT, 'players: a name is longer than 200 characters')
        WHEN NEW.hands <> ''
             AND count(*) <> length(NEW.hands) - length(replace(NEW.hands, '/', '')) + 1 THEN
            RAISE(ABORT, 'hands: there must be one for each player, with / between them')
        WHEN NEW.stages <> '' AND NEW.stages + 0 > (count(*) + 1) / 2 THEN
            RAISE(ABORT, 'stages: must be at most half the players, rounded up')
    END
    FROM _entrant WHERE batch = (SELECT id FROM _batch WHERE name = CAST(NEW.batch AS TEXT));
    SELECT CASE
        WHEN e.name = 'human' AND b.referee IS NULL THEN
            RAISE(ABORT, 'players: human is reserved for the web page')
        WHEN e.name GLOB '*/*' OR e.name IN ('.', '..') THEN
            RAISE(ABORT, 'players: a bot is named by its file name alone, with no folder')
        WHEN b.referee IS NOT NULL THEN NULL
        WHEN (SELECT least_signs FROM _builtin WHERE name = e.name) > g.signs THEN
            RAISE(ABORT, 'players: the built-ins spock and lizard play rpsls only')
        WHEN e.name GLOB 'script:*'
             AND (e.name = 'script:' OR trim(upper(substr(e.name, 8)), g.alphabet) <> '') THEN
            RAISE(ABORT, 'players: script: takes the letters R, P, S and, in rpsls, K and L')
        WHEN b.schedule = 'league' AND e.name NOT GLOB 'script:*'
             AND e.name NOT IN (SELECT name FROM _builtin) THEN
            RAISE(ABORT, 'players: a league starts with built-ins only; tourney submit adds bots')
    END
    FROM _batch b
    LEFT JOIN _game g ON g.name = b.game
    CROSS JOIN _entrant e ON e.batch = b.id
    WHERE b.name = CAST(NEW.batch AS TEXT) AND coalesce(NEW.hands, '') = ''
      AND (SELECT program FROM _version WHERE batch = b.id AND entrant = e.id) IS NULL;

    -- Their hands, in a card game. Each must be playable against the first.
    UPDATE _entrant SET hand = trim(hands.value)
    FROM json_each(iif(NEW.hands <> '',
                       '[' || replace(json_quote(CAST(NEW.hands AS TEXT)), '/', '","') || ']',
                       NULL)) hands
    WHERE batch = (SELECT id FROM _batch WHERE name = CAST(NEW.batch AS TEXT))
      AND _entrant.id = hands.key;
    INSERT INTO _check_hands
    SELECT game, (SELECT hand FROM _entrant WHERE batch = b.id AND id = 0), hand
    FROM _batch b CROSS JOIN _entrant ON batch = b.id
    WHERE b.name = CAST(NEW.batch AS TEXT) AND hand IS NOT NULL;

    -- An SPRT.
    UPDATE _batch
    SET (sprt_elo0, sprt_elo1) = (
        SELECT elo0, elo1
        FROM (SELECT trim(substr(NEW.sprt, 1, instr(NEW.sprt, ',') - 1)) AS elo0,
                     trim(substr(NEW.sprt, instr(NEW.sprt, ',') + 1)) AS elo1)
        WHERE CAST(elo0 AS REAL) = elo0 AND CAST(elo1 AS REAL) = elo1)
    WHERE name = CAST(NEW.batch AS TEXT) AND NEW.sprt <> '';
    SELECT CASE
        WHEN (-1000 <= sprt_elo0 AND sprt_elo0 < sprt_elo1 AND sprt_elo1 <= 1000) IS NOT 1 THEN
            RAISE(ABORT, 'sprt: must be ELO0,ELO1, the lower first, within 1000 of 0')
        WHEN (SELECT count(*) FROM _entrant WHERE batch = _batch.id) <> 2 THEN
            RAISE(ABORT, 'sprt: needs exactly two players')
        WHEN NEW.hands <> '' OR (SELECT is_staged FROM _schedule WHERE name = schedule) THEN
            RAISE(ABORT, 'sprt: does not go with hands, a knockout or a Swiss')
    END
    FROM _batch WHERE name = CAST(NEW.batch AS TEXT) AND NEW.sprt <> '';

    -- A new league's players are first versions. With fewer than two, there is nothing to play yet.
    INSERT INTO _version (batch, entrant, player, number, state, submitted_at, is_trial, asked, has_passed)
    SELECT b.id, e.id, e.name, 1, 'current', strftime('%Y-%m-%dT%H:%M:%fZ'), 0, 0, 1
    FROM _batch b CROSS JOIN _entrant e ON e.batch = b.id
    WHERE b.name = CAST(NEW.batch AS TEXT) AND schedule = 'league'
      AND coalesce(NEW.from_league, '') = '';
    UPDATE _batch
    SET move_timeout = coalesce(move_timeout, 1000), time_bank = coalesce(time_bank, 5000),
        match_timeout = coalesce(match_timeout, 60000),
        (state, finished_at) = (SELECT iif(count(*) < 2, 'done', 'queued'),
                                       iif(count(*) < 2, created_at, NULL)
                                FROM _entrant WHERE batch = _batch.id)
    WHERE name = CAST(NEW.batch AS TEXT) AND schedule = 'league';

    -- Its size. A Swiss has as many stages as a knockout would, unless told.
    UPDATE _batch
    SET stages = (SELECT min(n) FROM _ordinal
                  WHERE 1 << n >= (SELECT count(*) FROM _entrant WHERE batch = _batch.id))
    WHERE name = CAST(NEW.batch AS TEXT) AND schedule = 'swiss' AND stages IS NULL;
    UPDATE _batch
    SET total = repeat * (SELECT CASE schedule WHEN 'round-robin' THEN count(*) * (count(*) - 1) / 2
                                               WHEN 'gauntlet' THEN count(*) - 1
                                               WHEN 'knockout' THEN count(*) - 1
                                               WHEN 'swiss' THEN stages * (count(*) / 2)
                                               WHEN 'league' THEN count(*) * (count(*) - 1) / 2 END
                          FROM _entrant WHERE batch = _batch.id)
    WHERE name = CAST(NEW.batch AS TEXT);
END;
CREATE TRIGGER _set_what_is_fixed INSTEAD OF UPDATE OF
    batch, kind, game, state, total, done, seed, deck, keep, max_moves, rounds, error, created_at,
    started_at, finished_at, schedule, repeat, draw_margin, stages, sprt_elo0, sprt_elo1,
    sprt_verdict, rating_note, seconds, move_timeout, time_bank, match_timeout, memory, keep_stderr,
    rank_by, keep_transcript, voids, history_until, class_size, until_endless, until_moves,
    for_seconds, found ON batches
BEGIN
    SELECT RAISE(ABORT, 'only priority, closes, quota, rules, referee, referee_args, seed_line and referee_timeout can be changed');
END;
CREATE TRIGGER _set_priority INSTEAD OF UPDATE OF priority ON batches
BEGIN
    SELECT CASE 
 WHEN NEW.priority <> '' AND NOT (CAST(CAST(NEW.priority AS NUMERIC) AS INTEGER) = NEW.priority AND NEW.priority + 0 BETWEEN -1000000000 AND 1000000000) THEN RAISE(ABORT, 'priority: must be a whole number from -1,000,000,000 to 1,000,000,000') END;
    UPDATE _batch SET priority = coalesce(nullif(NEW.priority, ''), 0) WHERE name = OLD.batch;
END;
CREATE TRIGGER _set_contest INSTEAD OF UPDATE OF closes, quota, rules ON batches
BEGIN
    SELECT CASE
        WHEN schedule IS NOT 'league' THEN
            RAISE(ABORT, 'only a league has a deadline, a quota or rules')
        WHEN part IS NOT NULL THEN RAISE(ABORT, 'it is a part; change the league at home')
        WHEN NEW.closes NOT IN ('', 'never', 'now')
             AND (NEW.closes GLOB '????-??-??[ T]??:??*' AND datetime(NEW.closes) NOT NULL
                  AND date(substr(NEW.closes, 1, 10), '+0 days') = substr(NEW.closes, 1, 10)) IS NOT 1 THEN
            RAISE(ABORT, 'closes: must be now, never, or a date and a time such as 2027-03-01 17:00+01:00')
        WHEN NEW.quota <> '' AND NOT (CAST(CAST(NEW.quota AS NUMERIC) AS INTEGER) = NEW.quota
                                      AND NEW.quota + 0 BETWEEN 0 AND 100000) THEN
            RAISE(ABORT, 'quota: must be a whole number from 0 to 100000')
        WHEN length(CAST(NEW.rules AS BLOB)) > 262144 THEN
            RAISE(ABORT, 'rules: longer than 262144 bytes')
        WHEN instr(CAST(NEW.rules AS BLOB), x'00') THEN RAISE(ABORT, 'rules: not text')
    END
    FROM _batch WHERE name = OLD.batch;
    DELETE FROM _contest WHERE batch = (SELECT id FROM _batch WHERE name = OLD.batch);
    INSERT INTO _contest (batch, closes, quota, rules)
    SELECT id, strftime('%Y-%m-%dT%H:%M:%fZ', NEW.closes), nullif(NEW.quota, '') + 0,
           nullif(CAST(NEW.rules AS TEXT), '')
    FROM _batch WHERE name = OLD.batch;
END;
CREATE TRIGGER _set_referee INSTEAD OF UPDATE OF referee, referee_args, seed_line, referee_timeout ON batches
WHEN (NEW.referee, nullif(NEW.referee_args, ''), coalesce(nullif(NEW.seed_line, ''), 0),
      coalesce(nullif(NEW.referee_timeout, ''), 10000))
     IS NOT (OLD.referee, OLD.referee_args, CAST(coalesce(OLD.seed_line, 0) AS INTEGER),
             CAST(coalesce(OLD.referee_timeout, 10000) AS INTEGER))
BEGIN
    SELECT CASE 
 WHEN NEW.seed_line <> '' AND NOT (CAST(CAST(NEW.seed_line AS NUMERIC) AS INTEGER) = NEW.seed_line AND NEW.seed_line + 0 BETWEEN 0 AND 1) THEN RAISE(ABORT, 'seed_line: must be a whole number from 0 to 1') 
 WHEN NEW.referee_timeout <> '' AND NOT (CAST(CAST(NEW.referee_timeout AS NUMERIC) AS INTEGER) = NEW.referee_timeout AND NEW.referee_timeout + 0 BETWEEN 1 AND 3600000) THEN RAISE(ABORT, 'referee_timeout: must be a whole number from 1 to 3,600,000')
        WHEN schedule IS NOT 'league' OR referee IS NULL THEN
            RAISE(ABORT, 'referee: only a league that has one can be given another')
        WHEN part IS NOT NULL THEN RAISE(ABORT, 'it is a part; change the league at home')
        WHEN length(CAST(NEW.referee_args AS BLOB)) > 1000 THEN
            RAISE(ABORT, 'referee_args: longer than 1000 bytes')
        WHEN NOT EXISTS (SELECT 1 FROM _program_file WHERE program = NEW.referee)
             AND NOT EXISTS (SELECT 1 FROM batches WHERE referee = NEW.referee) THEN
            RAISE(ABORT, 'referee: none such is stored; give one from batches.referee, or use tourney set --referee')
    END
    FROM _batch WHERE name = OLD.batch;
    UPDATE _batch
    SET referee = coalesce(iif(NEW.referee = OLD.referee, referee, NULL),
                           (SELECT referee FROM _batch WHERE substr(referee, 1, 64) = NEW.referee),
                           NEW.referee),
        referee_args = nullif(CAST(NEW.referee_args AS TEXT), ''),
        seed_line = coalesce(nullif(NEW.seed_line, ''), 0),
        referee_timeout = coalesce(nullif(NEW.referee_timeout, ''), 10000)
    WHERE name = OLD.batch;
    INSERT INTO _start_again SELECT id FROM _batch WHERE name = OLD.batch;
END;
CREATE TRIGGER _start_again_call INSTEAD OF INSERT ON _start_again
BEGIN
    DELETE FROM _fixture WHERE batch = NEW.league;
    DELETE FROM _check WHERE batch = NEW.league AND has_passed IS NULL;
    DELETE FROM _span WHERE batch = NEW.league;
    DELETE FROM _score WHERE batch = NEW.league;
    UPDATE _entrant SET wins = 0, draws = 0, losses = 0, forfeits = 0, lead = 0, scored = 0,
                        voids = 0, elo = NULL, elo_margin = NULL, worst = NULL
    WHERE batch = NEW.league;
    UPDATE _batch SET last_number = last_number + 1, history_until = last_number + 1, wins_a = 0,
                      wins_b = 0, draws = 0, voids = 0, unit = NULL, rating_note = NULL
    WHERE id = NEW.league;

    UPDATE _version SET state = 'withdrawn', hindrance = NULL, is_waiting = 0
    WHERE batch = NEW.league AND tuning IS NOT NULL AND state IN ('pending', 'trial');
    UPDATE _version SET state = 'pending', error = NULL, hindrance = NULL, is_waiting = 0
    WHERE batch = NEW.league AND entrant IN (
        SELECT entrant FROM _version v
        WHERE batch = NEW.league
          AND (state = 'pending' OR state = 'broken' AND (
              SELECT v.asked = max(asked)
                     AND NOT (max(state = 'withdrawn' AND asked NOT NULL) AND NOT max(state = 'current'))
              FROM _version WHERE batch = NEW.league AND player = v.player)));
    INSERT INTO _check (batch, number, entrant)
    SELECT id, last_number + row_number() OVER (ORDER BY entrant), entrant
    FROM _batch CROSS JOIN _version v ON batch = id AND v.state = 'pending' WHERE id = NEW.league;
    INSERT INTO _span (batch, role, first, last)
    SELECT batch, 'todo', min(number), max(number) FROM _check
    WHERE batch = NEW.league AND has_passed IS NULL GROUP BY batch;
    UPDATE _batch SET last_number = coalesce((SELECT last FROM _span WHERE batch = id), last_number)
    WHERE id = NEW.league;
    INSERT INTO _count_fixtures VALUES (NEW.league);
    INSERT INTO _revise VALUES (NEW.league);
END;
CREATE TRIGGER _count_fixtures_call INSTEAD OF INSERT ON _count_fixtures
BEGIN
    UPDATE _batch
    SET total = done + iif(
        part IS NOT NULL, (SELECT count(*) FROM _fixture WHERE batch = NEW.league),
        (SELECT (repeat * count(*) * (count(*) - 1)
                 - coalesce(sum(e.wins + e.draws + e.losses + e.voids), 0)) / 2
         FROM _entrant e WHERE batch = NEW.league AND is_ranked = 1)
        + (SELECT coalesce(sum(to_come), 0) FROM _trial_laps WHERE batch = NEW.league AND laps > 0))
    WHERE id = NEW.league;
END;
CREATE TRIGGER _revise_call INSTEAD OF INSERT ON _revise
BEGIN
    UPDATE _batch SET state = 'queued', finished_at = NULL, error = NULL
    WHERE id = NEW.league AND state IN ('done', 'failed');
    UPDATE _batch SET revision = revision + 1 WHERE id = NEW.league;
END;
COMMIT;
PRAGMA journal_mode = WAL;
