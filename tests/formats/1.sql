PRAGMA page_size = 16384;
PRAGMA application_id = 1414680153;
PRAGMA user_version = 1;
BEGIN;
CREATE TABLE _database (
    identity        TEXT NOT NULL,              -- these three are schema/sentry.h's
    commits         INTEGER NOT NULL DEFAULT 0,
    commits_in_file INTEGER NOT NULL DEFAULT 0,
    registry        TEXT                        -- what the registry tables were last filled from
) STRICT;
CREATE TABLE _game (
    name        TEXT PRIMARY KEY,
    signs       INTEGER NOT NULL, -- 0 for a card game
    is_default  INTEGER NOT NULL,
    alphabet    TEXT NOT NULL,    -- the characters of a hand or a script, in upper case
    numbered    INTEGER NOT NULL, -- cards are words, not single characters
    equal_hands INTEGER NOT NULL,
    only_deck   TEXT
) STRICT, WITHOUT ROWID;
CREATE TABLE _builtin (
    place       INTEGER PRIMARY KEY,
    name        TEXT NOT NULL,
    least_signs INTEGER NOT NULL
) STRICT;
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
) STRICT;
CREATE INDEX _batch_runnable ON _batch (id) WHERE state IN ('queued', 'running');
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
    number  INTEGER,
    PRIMARY KEY (batch, endless, moves DESC, number)
) STRICT, WITHOUT ROWID;
CREATE TABLE _entrant (
    batch      INTEGER,
    place      INTEGER,
    name       TEXT NOT NULL,
    hand       TEXT,
    wins       INTEGER NOT NULL DEFAULT 0,
    draws      INTEGER NOT NULL DEFAULT 0,
    losses     INTEGER NOT NULL DEFAULT 0,
    forfeits   INTEGER NOT NULL DEFAULT 0,
    lead       INTEGER NOT NULL DEFAULT 0,
    byes       INTEGER NOT NULL DEFAULT 0,
    reached    INTEGER NOT NULL DEFAULT 0, -- the last stage it was drawn in; a champion, one more
    elo        REAL,
    elo_margin REAL,
    PRIMARY KEY (batch, place)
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
    detail   TEXT,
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
    first_match INTEGER NOT NULL,
    PRIMARY KEY (batch, player, opponent)
) STRICT, WITHOUT ROWID;
CREATE VIEW batches AS
SELECT name AS batch, kind, game, state, priority, total, done, seed, ranks || 'x' || copies AS deck,
       keep, max_moves, rounds, error, created_at, started_at, finished_at,
       schedule, repeat, draw_margin, stages, sprt_elo0, sprt_elo1, sprt_verdict, rating_note
FROM _batch
WHERE name IS NOT NULL;
CREATE VIEW card_games AS
SELECT b.name AS batch, o.number, coalesce(d.game, b.game) AS game, p.label,
       CAST(coalesce(d.max_moves, b.max_moves) AS INTEGER) AS max_moves,
       CASE o.verdict WHEN 0 THEN 'A' WHEN 1 THEN 'B' ELSE 'draw' END AS winner,
       CASE o.verdict WHEN 2 THEN 'limit' WHEN 3 THEN 'endless' ELSE 'won' END AS ending,
       o.moves, o.tricks, o.cycle_length, CAST(coalesce(p.hand_a, d.hand_a) AS TEXT) AS hand_a,
       CAST(coalesce(p.hand_b, d.hand_b) AS TEXT) AS hand_b, p.final_a, p.final_b, p.final_table
FROM _batch b
CROSS JOIN _outcome o ON o.batch = b.id
LEFT JOIN _position p ON p.batch = o.batch AND p.number = o.number
LEFT JOIN _deal d ON d.id = iif(b.kind <> 'deals', NULL,
                                (SELECT origin + o.number FROM _lot
                                 WHERE batch = b.id AND base < o.number ORDER BY base DESC LIMIT 1))
WHERE b.name IS NOT NULL;
CREATE VIEW failures AS
SELECT b.name AS batch, f.number, f.error, d.label, d.hand_a, d.hand_b
FROM _batch b
CROSS JOIN _failure f ON f.batch = b.id
LEFT JOIN _deal d ON d.id = (SELECT origin + f.number FROM _lot
                             WHERE batch = b.id AND base < f.number ORDER BY base DESC LIMIT 1)
WHERE b.name IS NOT NULL;
CREATE VIEW batch_stats AS
SELECT name AS batch, wins_a + wins_b + draws AS games, wins_a, wins_b, draws, endless,
       (SELECT total(1.0 * moves * games) / sum(games) FROM _length WHERE batch = b.id)
           AS mean_moves,
       (SELECT moves FROM _notable WHERE batch = b.id AND endless = 0 ORDER BY moves DESC LIMIT 1)
           AS longest
FROM _batch b
WHERE name IS NOT NULL;
CREATE VIEW game_lengths AS
SELECT b.name AS batch,
       CASE l.verdict WHEN 2 THEN 'limit' WHEN 3 THEN 'endless' ELSE 'won' END AS ending,
       l.moves, sum(l.games) AS games
FROM _batch b
CROSS JOIN _length l ON l.batch = b.id
WHERE b.name IS NOT NULL
GROUP BY b.name, l.moves, max(l.verdict, 1);
CREATE VIEW notable_games AS
SELECT g.*
FROM _batch b
CROSS JOIN _notable n ON n.batch = b.id
CROSS JOIN card_games g ON g.batch = b.name AND g.number = n.number;
CREATE VIEW matches AS
SELECT b.name AS batch, m.number, m.stage, pa.name AS player_a, pb.name AS player_b,
       m.wins_a, m.wins_b, m.ties,
       CASE m.winner WHEN 0 THEN 'A' WHEN 1 THEN 'B' ELSE 'draw' END AS winner,
       CASE m.ending WHEN 0 THEN 'played' WHEN 1 THEN 'crash' WHEN 2 THEN 'timeout'
                     ELSE 'illegal' END AS ending,
       m.detail
FROM _batch b
CROSS JOIN _match m ON m.batch = b.id
CROSS JOIN _entrant pa ON pa.batch = b.id AND pa.place = m.player_a
CROSS JOIN _entrant pb ON pb.batch = b.id AND pb.place = m.player_b
WHERE b.name IS NOT NULL;
CREATE VIEW rounds AS
SELECT b.name AS batch, l.number, l.base + o.n AS round, c.move_a, c.move_b, c.winner
FROM _batch b
CROSS JOIN _round_log l ON l.batch = b.id
CROSS JOIN _ordinal o ON o.n <= length(l.codes)
CROSS JOIN _round_code c ON c.code = substr(l.codes, o.n, 1)
WHERE b.name IS NOT NULL;
CREATE VIEW head_to_head AS
SELECT b.name AS batch, p.name AS player, o.name AS opponent, s.wins, s.draws, s.losses,
       1.0 * s.lead / (s.wins + s.draws + s.losses) AS round_margin
FROM _batch b
CROSS JOIN _entrant p ON p.batch = b.id
CROSS JOIN _score s ON s.batch = b.id AND s.player = p.place
CROSS JOIN _entrant o ON o.batch = b.id AND o.place = s.opponent
WHERE b.name IS NOT NULL;
CREATE VIEW pairings AS
SELECT b.name AS batch, p.stage, p.slot + 1 AS slot, one.name AS player, two.name AS opponent,
       p.number AS first_match
FROM _batch b
CROSS JOIN _pairing p ON p.batch = b.id
CROSS JOIN _entrant one ON one.batch = b.id AND one.place = p.first
LEFT JOIN _entrant two ON two.batch = b.id AND two.place = p.second
WHERE b.name IS NOT NULL;
CREATE VIEW _entrant_points AS
SELECT b.name AS batch_name, b.schedule, e.*, e.wins + e.draws + e.losses AS played,
       e.wins + e.draws / 2.0 + iif(b.schedule = 'swiss', e.byes * b.repeat, 0) AS points,
       1.0 * e.lead / (e.wins + e.draws + e.losses) AS round_margin
FROM _batch b
CROSS JOIN _entrant e ON e.batch = b.id
WHERE b.name IS NOT NULL;
CREATE VIEW _standing AS
SELECT *, rank() OVER (PARTITION BY batch, batch_name
                       ORDER BY iif(schedule = 'knockout', reached, points) DESC, buchholz DESC,
                                iif(schedule = 'knockout', 0, coalesce(round_margin, 0)) DESC)
          AS rank
FROM (SELECT e.*,
             iif(e.schedule = 'swiss',
                 (SELECT total(o.points)
                  FROM _score s
                  CROSS JOIN _entrant_points o ON o.batch = s.batch AND o.place = s.opponent
                  WHERE s.batch = e.batch AND s.player = e.place),
                 NULL) AS buchholz
      FROM _entrant_points e);
CREATE VIEW standings AS
SELECT batch_name AS batch, rank, name AS player, played, wins, draws, losses, forfeits, points,
       elo, elo_margin, round_margin, byes, buchholz
FROM _standing;
CREATE VIEW _check_number (name, value, lowest, highest) AS SELECT 0, 0, 0, 0 WHERE 0;
CREATE TRIGGER _check_number_call INSTEAD OF INSERT ON _check_number
WHEN NEW.value <> '' AND NOT (CAST(CAST(NEW.value AS NUMERIC) AS INTEGER) = NEW.value
                              AND CAST(NEW.value AS NUMERIC) BETWEEN NEW.lowest AND NEW.highest)
BEGIN
    SELECT CASE NEW.name
        WHEN 'priority' THEN
            RAISE(ABORT, 'priority: must be a whole number within 1,000,000,000 of 0')
        WHEN 'max_moves' THEN RAISE(ABORT, 'max_moves: must be a whole number from 0 to 2^63-1')
        WHEN 'seed' THEN RAISE(ABORT, 'seed: must be a whole number from 0 to 2^63-1')
        WHEN 'games' THEN RAISE(ABORT, 'games: must be a whole number from 1 to 10^15')
        WHEN 'rounds' THEN RAISE(ABORT, 'rounds: must be a whole number from 1 to 10,000,000')
        WHEN 'repeat' THEN RAISE(ABORT, 'repeat: must be a whole number from 1 to 1,000,000,000')
        WHEN 'draw_margin' THEN
            RAISE(ABORT, 'draw_margin: must be a whole number from 0 to 10,000,000')
        ELSE RAISE(ABORT, 'stages: must be a whole number from 1 to half the players, rounded up')
    END;
END;
CREATE VIEW _check_hands (game, hand_a, hand_b) AS SELECT 0, 0, 0 WHERE 0;
CREATE TRIGGER _check_hands_call INSTEAD OF INSERT ON _check_hands
BEGIN
    SELECT CASE
        WHEN length(NEW.hand_a) > 16000 THEN RAISE(ABORT, 'hand_a: longer than 16,000 characters')
        WHEN length(NEW.hand_b) > 16000 THEN RAISE(ABORT, 'hand_b: longer than 16,000 characters')
    END;
    SELECT CASE
        WHEN max(side = 'a' AND cards = 0) THEN RAISE(ABORT, 'hand_a: no cards')
        WHEN max(side = 'b' AND cards = 0) THEN RAISE(ABORT, 'hand_b: no cards')
        WHEN max(side = 'a' AND stray) THEN
            RAISE(ABORT, 'hand_a: holds something that is not a card; check the game, and leave out any closing 0')
        WHEN max(side = 'b' AND stray) THEN
            RAISE(ABORT, 'hand_b: holds something that is not a card; check the game, and leave out any closing 0')
        WHEN max(side = 'a' AND cards > 1000) THEN RAISE(ABORT, 'hand_a: more than 1000 cards')
        WHEN max(side = 'b' AND cards > 1000) THEN RAISE(ABORT, 'hand_b: more than 1000 cards')
        WHEN max(equal_hands) AND min(cards) <> max(cards) THEN
            RAISE(ABORT, 'hand_a, hand_b: unequal hands; this game needs as many cards in each')
    END
    FROM (SELECT side, equal_hands,
                 trim(hand, alphabet || ' ') <> '' OR instr(CAST(hand AS BLOB), x'00')
                     OR (numbered AND instr(' ' || hand || ' ', ' 0 ')) AS stray,
                 -- Words are counted by making each run of spaces two characters long.
                 iif(numbered AND hand <> '',
                     (length(replace(replace(' ' || hand, ' ', '<>'), '><', ''))
                      - length(replace(hand, ' ', ''))) / 2,
                     length(replace(hand, ' ', ''))) AS cards
          FROM _game,
               (SELECT side, trim(upper(replace(replace(replace(replace(replace(coalesce(hand, ''),
                                 ',', ' '), char(9), ' '), char(10), ' '), char(13), ' '),
                                 char(160), ' '))) AS hand
                FROM (SELECT 'a' AS side, NEW.hand_a AS hand UNION ALL SELECT 'b', NEW.hand_b)
                LIMIT 2) -- keeps the expression from being copied into each of its uses
          WHERE name = NEW.game);
END;
CREATE VIEW _open_batch (batch, kind, game, cards, priority, max_moves)
AS SELECT 0, 0, 0, 0, 0, 0 WHERE 0;
CREATE TRIGGER _open_batch_call INSTEAD OF INSERT ON _open_batch
BEGIN
    SELECT CASE
        WHEN trim(coalesce(NEW.batch, '')) = '' THEN RAISE(ABORT, 'batch: a name is required')
        WHEN length(CAST(NEW.batch AS TEXT)) > 200 OR length(CAST(NEW.batch AS BLOB)) > 800 THEN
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
    INSERT INTO _check_number VALUES ('priority', NEW.priority, -1000000000, 1000000000);
    INSERT INTO _check_number VALUES ('max_moves', NEW.max_moves, 0, 9223372036854775807);

    INSERT INTO _batch (name, kind, game, keep, max_moves)
    SELECT CAST(NEW.batch AS TEXT), NEW.kind, name, iif(NEW.cards, 'positions', NULL),
           iif(NEW.kind = 'deals', NULL, nullif(NEW.max_moves, ''))
    FROM _game
    WHERE iif(NEW.game <> '', name = lower(trim(NEW.game)), is_default AND (signs = 0) = NEW.cards)
      AND NOT EXISTS (SELECT 1 FROM _batch WHERE name = CAST(NEW.batch AS TEXT));
    UPDATE _batch SET priority = NEW.priority
    WHERE NEW.priority <> '' AND name = CAST(NEW.batch AS TEXT);
END;
CREATE VIEW games AS
SELECT name AS game, iif(signs, 'throws', 'cards') AS played_with FROM _game;
CREATE VIEW _add_deals (batch, game, count) AS SELECT 0, 0, 0 WHERE 0;
CREATE TRIGGER _add_deals_call INSTEAD OF INSERT ON _add_deals
BEGIN
    SELECT RAISE(ABORT, 'batch: it would hold more than 2,000,000,000 deals')
    FROM _batch WHERE name = NEW.batch AND total + NEW.count > 2000000000;
    INSERT INTO _span (batch, role, first, last)
    SELECT id, 'todo', total + 1, total FROM _batch b
    WHERE name = NEW.batch
      AND NOT EXISTS (SELECT 1 FROM _span WHERE batch = b.id AND role = 'todo' AND last = b.total);
    UPDATE _span SET last = last + NEW.count
    WHERE (batch, role, last) = (SELECT id, 'todo', total FROM _batch WHERE name = NEW.batch);
    UPDATE _batch SET total = total + NEW.count, game = iif(game = NEW.game, game, 'mixed')
    WHERE name = NEW.batch;
    UPDATE _batch SET state = 'queued', finished_at = NULL, error = NULL
    WHERE name = NEW.batch AND state IN ('done', 'cancelled', 'failed');
END;
CREATE VIEW _add_deal (batch, game, hand_a, hand_b, max_moves, label)
AS SELECT 0, 0, 0, 0, 0, 0 WHERE 0;
CREATE TRIGGER _add_deal_call INSTEAD OF INSERT ON _add_deal
BEGIN
    INSERT INTO _check_hands VALUES (NEW.game, NEW.hand_a, NEW.hand_b);
    INSERT INTO _add_deals VALUES (NEW.batch, NEW.game, 1);
    INSERT INTO _lot (batch)
    SELECT id FROM _batch b
    WHERE name = NEW.batch AND NOT EXISTS (SELECT 1 FROM _lot WHERE batch = b.id);
    INSERT INTO _deal (id, game, max_moves, label, hand_a, hand_b)
    SELECT (SELECT origin FROM _lot WHERE batch = b.id ORDER BY base DESC LIMIT 1) + total,
           NEW.game, NEW.max_moves, NEW.label, NEW.hand_a, NEW.hand_b
    FROM _batch b WHERE name = NEW.batch;
END;
CREATE VIEW enqueue_deals (batch, game, hand_a, hand_b, max_moves, label, priority)
AS SELECT NULL, NULL, NULL, NULL, NULL, NULL, NULL WHERE 0;
CREATE TRIGGER _enqueue_deals INSTEAD OF INSERT ON enqueue_deals
BEGIN
    SELECT RAISE(ABORT, 'label: longer than 4096 characters')
    WHERE length(CAST(NEW.label AS TEXT)) > 4096 OR length(CAST(NEW.label AS BLOB)) > 4 * 4096;
    SELECT RAISE(ABORT, 'label: not text') WHERE instr(CAST(NEW.label AS BLOB), x'00');
    INSERT INTO _open_batch VALUES (NEW.batch, 'deals', NEW.game, 1, NEW.priority, NEW.max_moves);
    INSERT INTO _add_deal VALUES (
        CAST(NEW.batch AS TEXT),
        iif(NEW.game <> '', lower(trim(NEW.game)),
            (SELECT name FROM _game WHERE is_default AND signs = 0)),
        CAST(NEW.hand_a AS TEXT), CAST(NEW.hand_b AS TEXT), nullif(NEW.max_moves, ''),
        nullif(CAST(NEW.label AS TEXT), ''));
END;
CREATE VIEW _set_seed (batch, seed) AS SELECT 0, 0 WHERE 0;
CREATE TRIGGER _set_seed_call INSTEAD OF INSERT ON _set_seed
BEGIN
    INSERT INTO _check_number VALUES ('seed', NEW.seed, 0, 9223372036854775807);
    -- Spreadsheets round numbers of more than 15 digits.
    UPDATE _batch SET seed = coalesce(nullif(NEW.seed, ''), abs(random() % 1000000000000000))
    WHERE name = CAST(NEW.batch AS TEXT);
END;
CREATE VIEW _set_total (batch, total) AS SELECT 0, 0 WHERE 0;
CREATE TRIGGER _set_total_call INSTEAD OF INSERT ON _set_total
BEGIN
    UPDATE _batch SET total = NEW.total WHERE id = NEW.batch;
    INSERT INTO _span (batch, role, first, last)
    SELECT id, 'todo', 1, total FROM _batch
    WHERE id = NEW.batch AND coalesce(schedule, '') NOT IN ('knockout', 'swiss');
END;
CREATE VIEW _set_deck (batch, deck, keep) AS SELECT 0, 0, 0 WHERE 0;
CREATE TRIGGER _set_deck_call INSTEAD OF INSERT ON _set_deck
BEGIN
    UPDATE _batch
    SET (ranks, copies) = (SELECT CAST(deck AS INTEGER),
                                  CAST(substr(deck, instr(deck, 'x') + 1) AS INTEGER)
                           FROM (SELECT lower(coalesce(nullif(NEW.deck, ''), '13x4')) AS deck)),
        keep = lower(trim(coalesce(nullif(NEW.keep, ''), 'outcomes')))
    WHERE name = CAST(NEW.batch AS TEXT);
    SELECT CASE
        WHEN ranks < 1 OR copies < 1
             OR (NEW.deck <> '' AND lower(replace(NEW.deck, ' ', '')) <> ranks || 'x' || copies)
            THEN RAISE(ABORT, 'deck: must be RANKSxCOPIES, such as 13x4')
        WHEN ranks * copies > 2000 THEN RAISE(ABORT, 'deck: more than 2000 cards')
        WHEN ranks * copies % 2 THEN
            RAISE(ABORT, 'deck: an odd deck cannot be dealt into equal hands')
        WHEN (SELECT only_deck FROM _game WHERE name = game) <> ranks || 'x' || copies THEN
            RAISE(ABORT, 'deck: this game is played with the deck 13x4 only')
        WHEN keep NOT IN ('outcomes', 'positions', 'summary') THEN
            RAISE(ABORT, 'keep: must be outcomes, positions or summary')
    END
    FROM _batch WHERE name = CAST(NEW.batch AS TEXT);
END;
CREATE VIEW enqueue_shuffles (batch, game, deck, games, seed, max_moves, keep, priority)
AS SELECT NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL WHERE 0;
CREATE TRIGGER _enqueue_shuffles INSTEAD OF INSERT ON enqueue_shuffles
BEGIN
    INSERT INTO _open_batch
    VALUES (NEW.batch, 'shuffles', NEW.game, 1, NEW.priority, NEW.max_moves);
    INSERT INTO _check_number
    VALUES ('games', coalesce(nullif(NEW.games, ''), 0), 1, 1000000000000000);
    INSERT INTO _set_deck VALUES (NEW.batch, NEW.deck, NEW.keep);
    INSERT INTO _set_seed VALUES (NEW.batch, NEW.seed);
    INSERT INTO _set_total SELECT id, NEW.games FROM _batch WHERE name = CAST(NEW.batch AS TEXT);
END;
CREATE VIEW enqueue_all_deals (batch, game, deck, max_moves, keep, priority)
AS SELECT NULL, NULL, NULL, NULL, NULL, NULL WHERE 0;
CREATE TRIGGER _enqueue_all_deals INSTEAD OF INSERT ON enqueue_all_deals
BEGIN
    INSERT INTO _open_batch
    VALUES (NEW.batch, 'all-deals', NEW.game, 1, NEW.priority, NEW.max_moves);
    SELECT RAISE(ABORT, 'deck: is required') WHERE coalesce(NEW.deck, '') = '';
    INSERT INTO _set_deck VALUES (NEW.batch, NEW.deck, NEW.keep);
    INSERT INTO _set_total
    SELECT b.id, CASE
        WHEN b.ranks = 1 THEN 1
        WHEN d.deals IS NOT NULL THEN d.deals
        ELSE RAISE(ABORT, 'deck: over 2^63 distinct deals (tourney enqueue all-deals counts them)')
    END
    FROM _batch b LEFT JOIN _enumerable_deck d USING (game, ranks, copies)
    WHERE b.name = CAST(NEW.batch AS TEXT);
END;
CREATE VIEW _set_players (batch, game, players, hands) AS SELECT 0, 0, 0, 0 WHERE 0;
CREATE TRIGGER _set_players_call INSTEAD OF INSERT ON _set_players
BEGIN
    INSERT INTO _entrant (batch, place, name)
    SELECT NEW.batch, row_number() OVER (ORDER BY key) - 1, name
    FROM (SELECT key, trim(value, char(32, 9, 10, 13)) AS name FROM json_each(NEW.players)
          UNION ALL
          SELECT place, name FROM _builtin
          WHERE NEW.players IS NULL
            AND least_signs <= (SELECT signs FROM _game WHERE name = NEW.game))
    WHERE name <> ''
    LIMIT 1001;
    SELECT CASE
        WHEN count(*) < 2 THEN RAISE(ABORT, 'players: a tournament needs at least two')
        WHEN count(*) > 1000 THEN RAISE(ABORT, 'players: more than 1000')
        WHEN count(*) <> count(DISTINCT name) THEN RAISE(ABORT, 'players: a name appears twice')
        WHEN max(length(name)) > 200 THEN
            RAISE(ABORT, 'players: a name is longer than 200 characters')
        WHEN count(*) <> json_array_length(NEW.hands) THEN
            RAISE(ABORT, 'hands: there must be one for each player, with / between them')
    END
    FROM _entrant WHERE batch = NEW.batch;
    SELECT CASE
        WHEN e.name = 'human' THEN RAISE(ABORT, 'players: human is reserved for the web page')
        WHEN e.name GLOB '*/*' OR e.name IN ('.', '..') THEN
            RAISE(ABORT, 'players: a bot is named by its file name alone, with no folder')
        WHEN (SELECT least_signs FROM _builtin WHERE name = e.name) > g.signs THEN
            RAISE(ABORT, 'players: the built-ins spock and lizard play rpsls only')
        WHEN e.name GLOB 'script:*'
             AND (e.name = 'script:' OR trim(upper(substr(e.name, 8)), g.alphabet) <> '') THEN
            RAISE(ABORT, 'players: script: takes the letters R, P, S and, in rpsls, K and L')
    END
    FROM _entrant e, _game g WHERE e.batch = NEW.batch AND g.name = NEW.game AND g.signs > 0;

    UPDATE _entrant SET hand = trim(hands.value) FROM json_each(NEW.hands) hands
    WHERE batch = NEW.batch AND place = hands.key;
    INSERT INTO _check_hands SELECT NEW.game, NEW.hands ->> 0, value FROM json_each(NEW.hands);
END;
CREATE VIEW _set_sprt (batch, elo0, elo1) AS SELECT 0, 0, 0 WHERE 0;
CREATE TRIGGER _set_sprt_call INSTEAD OF INSERT ON _set_sprt
BEGIN
    SELECT CASE
        WHEN NOT (CAST(NEW.elo0 AS REAL) = NEW.elo0 AND CAST(NEW.elo1 AS REAL) = NEW.elo1
                  AND -1000 <= NEW.elo0 + 0 AND NEW.elo0 + 0 < NEW.elo1 + 0
                  AND NEW.elo1 + 0 <= 1000) THEN
            RAISE(ABORT, 'sprt: must be ELO0,ELO1, the lower first, within 1000 of 0')
        WHEN (SELECT count(*) FROM _entrant WHERE batch = id) <> 2 THEN
            RAISE(ABORT, 'sprt: needs exactly two players')
        WHEN rounds IS NULL OR schedule IN ('knockout', 'swiss') THEN
            RAISE(ABORT, 'sprt: does not go with hands, a knockout or a Swiss')
    END
    FROM _batch WHERE id = NEW.batch;
    UPDATE _batch SET sprt_elo0 = NEW.elo0, sprt_elo1 = NEW.elo1 WHERE id = NEW.batch;
END;
CREATE VIEW enqueue_tournament (batch, game, players, rounds, repeat, seed, schedule, priority,
                                draw_margin, sprt, stages, hands, max_moves)
AS SELECT NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL WHERE 0;
CREATE TRIGGER _enqueue_tournament INSTEAD OF INSERT ON enqueue_tournament
BEGIN
    INSERT INTO _open_batch VALUES (NEW.batch, 'tournament', NEW.game,
                                    coalesce(NEW.hands, '') <> '', NEW.priority, NEW.max_moves);
    INSERT INTO _check_number VALUES ('rounds', NEW.rounds, 1, 10000000);
    INSERT INTO _check_number VALUES ('repeat', NEW.repeat, 1, 1000000000);
    INSERT INTO _check_number VALUES ('draw_margin', NEW.draw_margin, 0, 10000000);
    SELECT CASE
        WHEN length(CAST(NEW.players AS BLOB)) > 1300000 THEN RAISE(ABORT, 'players: too long')
        WHEN length(CAST(NEW.hands AS BLOB)) > 16001000 THEN RAISE(ABORT, 'hands: too long')
        WHEN lower(trim(NEW.schedule)) NOT IN ('', 'round-robin', 'gauntlet', 'knockout', 'swiss')
            THEN RAISE(ABORT, 'schedule: must be round-robin, gauntlet, knockout or swiss')
        WHEN NEW.stages <> '' AND lower(trim(NEW.schedule)) IS NOT 'swiss' THEN
            RAISE(ABORT, 'stages: is for a Swiss only')
        WHEN NEW.max_moves <> '' AND coalesce(NEW.hands, '') = '' THEN
            RAISE(ABORT, 'max_moves: is for card games only')
        WHEN NEW.hands <> '' AND (NEW.rounds <> '' OR NEW.repeat <> '' OR NEW.seed <> ''
                                  OR NEW.draw_margin <> '') THEN
            RAISE(ABORT, 'hands: each pairing plays once from each seat; rounds, repeat, seed and draw_margin do not apply')
    END;

    UPDATE _batch SET schedule = coalesce(nullif(lower(trim(NEW.schedule)), ''), 'round-robin'),
                      repeat = 2
    WHERE name = CAST(NEW.batch AS TEXT);
    UPDATE _batch SET rounds = coalesce(nullif(NEW.rounds, ''), 1000),
                      repeat = coalesce(nullif(NEW.repeat, ''), iif(NEW.sprt <> '', 100000, 10)),
                      draw_margin = coalesce(nullif(NEW.draw_margin, ''), 0)
    WHERE name = CAST(NEW.batch AS TEXT) AND coalesce(NEW.hands, '') = '';
    INSERT INTO _set_seed SELECT NEW.batch, NEW.seed WHERE coalesce(NEW.hands, '') = '';

    INSERT INTO _set_players
    SELECT id, game,
           CASE WHEN NEW.players GLOB '[[]"*' AND json_valid(NEW.players) THEN NEW.players
                WHEN NEW.players <> '' THEN
                    '[' || replace(json_quote(CAST(NEW.players AS TEXT)), ',', '","') || ']' END,
           iif(NEW.hands <> '',
               '[' || replace(json_quote(CAST(NEW.hands AS TEXT)), '/', '","') || ']', NULL)
    FROM _batch WHERE name = CAST(NEW.batch AS TEXT);
    INSERT INTO _set_sprt
    SELECT id, trim(substr(NEW.sprt, 1, instr(NEW.sprt, ',') - 1)),
           trim(substr(NEW.sprt, instr(NEW.sprt, ',') + 1))
    FROM _batch WHERE name = CAST(NEW.batch AS TEXT) AND NEW.sprt <> '';

    -- A Swiss has as many stages as a knockout would, unless told. Up to half the field, a draw
    -- with no rematches always exists.
    INSERT INTO _check_number
    SELECT 'stages', NEW.stages, 1, (count(*) + 1) / 2
    FROM _batch b JOIN _entrant ON batch = id WHERE b.name = CAST(NEW.batch AS TEXT);
    UPDATE _batch
    SET stages = coalesce(nullif(NEW.stages, ''),
                          (SELECT min(n) FROM _ordinal
                           WHERE 1 << n >= (SELECT count(*) FROM _entrant WHERE batch = id)))
    WHERE name = CAST(NEW.batch AS TEXT) AND schedule = 'swiss';

    INSERT INTO _set_total
    SELECT id, repeat * CASE schedule WHEN 'round-robin' THEN count(*) * (count(*) - 1) / 2
                                      WHEN 'swiss' THEN stages * (count(*) / 2)
                                      ELSE count(*) - 1 END
    FROM _batch b JOIN _entrant ON batch = id WHERE b.name = CAST(NEW.batch AS TEXT);
END;
ANALYZE sqlite_schema;
INSERT INTO _batch VALUES
    (1,'given','DC290B91A02EE0AF70D533C5BA37B409',NULL,'deals','mixed','queued',0,NULL,NULL,NULL,NULL,'positions',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,7,6,2,1,2,1,NULL,NULL,'2026-12-25T15:04:33.804Z','2026-12-25T15:04:33.907Z',NULL,2.12664971073906982419e+11,0,2.12664971073913970948e+11),
    (2,'hands','56012C3798823A043C8F7F8920417A8C',NULL,'tournament','joc','done',0,NULL,NULL,NULL,NULL,'positions',NULL,'gauntlet',NULL,2,NULL,NULL,NULL,NULL,6,6,4,2,0,0,NULL,NULL,'2026-12-25T15:04:33.821Z','2026-12-25T15:04:33.907Z','2026-12-25T15:04:33.918Z',2.12664971073906982419e+11,0,2.12664971073913970948e+11),
    (3,'outcomes','DF57AD5B29F69943A7B3863E71BC6E74',NULL,'shuffles','joc','done',0,NULL,9223372036854775807,13,4,'outcomes',300,NULL,NULL,NULL,NULL,NULL,NULL,NULL,4,4,0,2,2,0,NULL,NULL,'2026-12-25T15:04:33.829Z','2026-12-25T15:04:33.910Z','2026-12-25T15:04:33.918Z',212664971073.91,0,2.1266497107391497802e+11),
    (4,'positions','A466E029B57AB7B4BB7EDCA91909A66F',NULL,'shuffles','beggar','done',0,NULL,2,13,4,'positions',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,1,1,0,0,NULL,NULL,'2026-12-25T15:04:33.838Z','2026-12-25T15:04:33.911Z','2026-12-25T15:04:33.918Z',212664971073.911,0,2.1266497107391497802e+11),
    (5,'summary','153946FB8A9E834C8B68D3AABC14C456',NULL,'all-deals','joc','done',0,NULL,NULL,2,2,'summary',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,6,6,2,4,0,0,NULL,NULL,'2026-12-25T15:04:33.848Z','2026-12-25T15:04:33.911Z','2026-12-25T15:04:33.918Z',212664971073.911,0,2.1266497107391497802e+11),
    (6,'robin','36B389AFBC4EAE5236F6E882A4C36999',NULL,'tournament','rpsls','done',0,NULL,1,NULL,NULL,NULL,NULL,'round-robin',3,1,0,NULL,NULL,NULL,3,3,1,2,0,0,NULL,'Some players won or lost every match against the rest, so one virtual draw is added to each pairing to keep the ratings finite.','2026-12-25T15:04:33.859Z','2026-12-25T15:04:33.911Z','2026-12-25T15:04:33.918Z',212664971073.911,0,2.1266497107391497802e+11),
    (7,'knockout','1273A8D8F8E94D973A7AA61A534D0CFE',NULL,'tournament','rps','done',0,NULL,1,NULL,NULL,NULL,NULL,'knockout',3,1,1,NULL,NULL,NULL,2,2,0,1,1,0,NULL,'Some players won or lost every match against the rest, so one virtual draw is added to each pairing to keep the ratings finite.','2026-12-25T15:04:33.870Z','2026-12-25T15:04:33.911Z','2026-12-25T15:04:33.921Z',212664971073.911,0,212664971073.92),
    (8,'sprt','C0FD1B298BFA7CA5433155B5C0403696',NULL,'tournament','rpsls','done',0,NULL,1,NULL,NULL,NULL,NULL,'round-robin',3,100000,0,NULL,0.0,900.0,5,5,3,2,0,0,'H1','Some players won or lost every match against the rest, so one virtual draw is added to each pairing to keep the ratings finite.','2026-12-25T15:04:33.881Z','2026-12-25T15:04:33.911Z','2026-12-25T15:04:33.918Z',212664971073.917,5,NULL),
    (9,'forfeit','0F3E4B298CBF9ADE73F4E4F2A5A1E896',NULL,'tournament','rpsls','done',0,NULL,1,NULL,NULL,NULL,NULL,'round-robin',3,1,0,NULL,NULL,NULL,1,1,0,1,0,0,NULL,'Some players won or lost every match against the rest, so one virtual draw is added to each pairing to keep the ratings finite.','2026-12-25T15:04:33.893Z','2026-12-25T15:04:33.911Z','2026-12-25T15:04:33.918Z',212664971073.911,0,2.1266497107391497802e+11),
    (10,'human-rpsls','013224A7FF556E38BA3A44CD8DDB9A23',NULL,'tournament','rpsls','done',0,NULL,NULL,NULL,NULL,NULL,NULL,'gauntlet',NULL,NULL,NULL,NULL,NULL,NULL,1,1,1,0,0,0,NULL,'Some players won or lost every match against the rest, so one virtual draw is added to each pairing to keep the ratings finite.','2026-12-25T15:04:33.941Z','2026-12-25T15:04:33.941Z','2026-12-25T15:04:33.941Z',NULL,NULL,2.1266497107394097901e+11),
    (11,'failed','F113AB8AD7D62A204B46C36E8079FEAF',NULL,'tournament','rpsls','failed',0,'''steady'' is not a built-in player, and tourneyd has no --bots folder',587239744654397,NULL,NULL,NULL,NULL,'round-robin',2,1,0,NULL,NULL,NULL,1,0,0,0,0,0,NULL,NULL,'2026-12-25T15:04:33.960Z',NULL,'2026-12-25T15:04:33.973Z',NULL,NULL,NULL),
    (12,'half-merged','1BC36F355BA688F17FBEBF854C895B0C',NULL,'deals','mixed','paused',0,NULL,NULL,NULL,NULL,'positions',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,5,2,0,1,1,1,NULL,NULL,'2026-12-25T15:04:33.982Z','2026-12-25T15:04:34.076Z',NULL,NULL,NULL,212664971074.076),
    (13,'swiss','F3357727E56DD500F16F7BAD5216F18D',NULL,'tournament','rpsls','running',0,NULL,817694046029631,NULL,NULL,NULL,NULL,'swiss',2,1,0,3,NULL,NULL,6,3,2,1,0,0,NULL,NULL,'2026-12-25T15:04:34.086Z','2026-12-25T15:04:34.099Z',NULL,2.12664971074099029535e+11,0,212664971074.113),
    (14,'cancelled','CB69A82D6152E292255DD3620D83353A',NULL,'shuffles','joc','cancelled',0,NULL,424846571844635,13,4,'outcomes',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1000000000000000,0,0,0,0,0,NULL,NULL,'2026-12-25T15:04:34.134Z',NULL,'2026-12-25T15:04:34.142Z',NULL,NULL,NULL),
    (15,'queued','361F3C00C4540C28251C48355603124D',NULL,'shuffles','joc','queued',-1,NULL,386716352996397,3,2,'outcomes',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,0,0,0,0,0,NULL,NULL,'2026-12-25T15:04:34.148Z',NULL,NULL,NULL,NULL,NULL);
INSERT INTO _builtin VALUES
    (0,'rock',3), (1,'paper',3), (2,'scissors',3), (3,'spock',5), (4,'lizard',5), (5,'random',3),
    (6,'cycle',3), (7,'copy',3), (8,'beat-last',3), (9,'frequency',3), (10,'biased',3),
    (11,'no-repeat',3), (12,'win-stay',3), (13,'second-guess',3), (14,'de-bruijn',3),
    (15,'recent',3), (16,'bandit',3), (17,'markov',3), (18,'markov2',3), (19,'reactive',3),
    (20,'history',3), (21,'ensemble',3);
INSERT INTO _database VALUES
    ('637FC0DE19A20DAB3DE5B32C8A13D0E7',31,30,'rpsls rps joc beggar rock paper scissors spock lizard random cycle copy beat-last frequency biased no-repeat win-stay second-guess de-bruijn recent bandit markov markov2 reactive history ensemble ');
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
INSERT INTO _entrant VALUES
    (2,0,'ascending','1 2 3 4 5 6',3,0,3,0,0,0,0,0.0,208.5),
    (2,1,'descending','6 5 4 3 2 1',1,0,1,0,0,0,0,0.0,399.25),
    (2,2,'pairs','1 1 2 2 3 3',1,0,1,0,0,0,0,0.0,399.25),
    (2,3,'sandwich','1 2 3 3 2 1',1,0,1,0,0,0,0,0.0,399.25),
    (6,0,'rock',NULL,0,0,2,0,-2,0,0,-131.38,266.97),
    (6,1,'random',NULL,2,0,0,0,2,0,0,131.38,266.97),
    (6,2,'script:KL',NULL,1,0,1,0,0,0,0,0.0,243.41),
    (7,0,'rock',NULL,0,0,1,0,-2,1,2,-127.23,387.65), (7,1,'cycle',NULL,0,1,0,0,-1,0,1,63.62,293.04),
    (7,2,'markov',NULL,1,1,0,0,3,0,3,63.62,217.32), (8,0,'paper',NULL,5,0,0,0,15,0,0,208.28,251.46),
    (8,1,'rock',NULL,0,0,5,0,-15,0,0,-208.28,251.46),
    (9,0,'quitter',NULL,0,0,1,1,1,0,0,-95.42,278.0), (9,1,'rock',NULL,1,0,0,0,-1,0,0,95.42,278.0),
    (10,0,'human',NULL,1,0,0,0,1,0,0,95.42,278.0), (10,1,'rock',NULL,0,0,1,0,-1,0,0,-95.42,278.0),
    (11,0,'steady',NULL,0,0,0,0,0,0,0,NULL,NULL), (11,1,'paper',NULL,0,0,0,0,0,0,0,NULL,NULL),
    (13,0,'steady',NULL,0,0,1,0,-2,0,2,NULL,NULL), (13,1,'paper',NULL,2,0,0,0,3,0,2,NULL,NULL),
    (13,2,'cycle',NULL,1,0,1,0,0,0,2,NULL,NULL), (13,3,'copy',NULL,0,0,1,0,-1,1,2,NULL,NULL),
    (13,4,'spock',NULL,0,0,0,0,0,1,2,NULL,NULL);
INSERT INTO _enumerable_deck VALUES
    ('joc',2,1,2), ('joc',2,2,6), ('joc',2,3,20), ('joc',2,4,70), ('joc',2,5,252), ('joc',2,6,924),
    ('joc',2,7,3432), ('joc',2,8,12870), ('joc',2,9,48620), ('joc',2,10,184756),
    ('joc',2,11,705432), ('joc',2,12,2704156), ('joc',2,13,10400600), ('joc',2,14,40116600),
    ('joc',2,15,155117520), ('joc',2,16,601080390), ('joc',2,17,2333606220),
    ('joc',2,18,9075135300), ('joc',2,19,35345263800), ('joc',2,20,137846528820),
    ('joc',2,21,538257874440), ('joc',2,22,2104098963720), ('joc',2,23,8233430727600),
    ('joc',2,24,32247603683100), ('joc',2,25,126410606437752), ('joc',2,26,495918532948104),
    ('joc',2,27,1946939425648112), ('joc',2,28,7648690600760440), ('joc',2,29,30067266499541040),
    ('joc',2,30,118264581564861424), ('joc',2,31,465428353255261088),
    ('joc',2,32,1832624140942590534), ('joc',2,33,7219428434016265740), ('joc',3,2,90),
    ('joc',3,4,34650), ('joc',3,6,17153136), ('joc',3,8,9465511770), ('joc',3,10,5550996791340),
    ('joc',3,12,3384731762521200), ('joc',3,14,2120572665910728000), ('joc',4,1,24),
    ('joc',4,2,2520), ('joc',4,3,369600), ('joc',4,4,63063000), ('joc',4,5,11732745024),
    ('joc',4,6,2308743493056), ('joc',4,7,472518347558400), ('joc',4,8,99561092450391000),
    ('joc',5,2,113400), ('joc',5,4,305540235000), ('joc',5,6,1370874167589326400), ('joc',6,1,720),
    ('joc',6,2,7484400), ('joc',6,3,137225088000), ('joc',6,4,3246670537110000),
    ('joc',7,2,681080400), ('joc',8,1,40320), ('joc',8,2,81729648000),
    ('joc',8,3,369398958888960000), ('joc',9,2,12504636144000), ('joc',10,1,3628800),
    ('joc',10,2,2375880867360000), ('joc',11,2,548828480360160000), ('joc',12,1,479001600),
    ('joc',14,1,87178291200), ('joc',16,1,20922789888000), ('joc',18,1,6402373705728000),
    ('joc',20,1,2432902008176640000);
INSERT INTO _failure VALUES
    (1,6,'hand_a: bad card: ''1A'' is not a whole number');
INSERT INTO _game VALUES
    ('beggar',0,0,'-JQKA',0,0,'13x4'), ('joc',0,1,'0123456789ATJQK',1,1,NULL),
    ('rps',3,0,'RPS',0,0,NULL), ('rpsls',5,1,'RPSKL',0,0,NULL);
INSERT INTO _length VALUES
    (1,4,1,1), (1,5,2,1), (1,8,0,1), (1,49,0,1), (1,54,3,1), (2,11,0,3), (2,23,0,1), (2,24,1,2),
    (3,60,1,1), (3,220,1,1), (3,300,2,2), (4,82,1,1), (4,367,0,1), (5,3,0,2), (5,4,1,2), (5,8,1,2),
    (12,4,1,1), (12,54,3,1);
INSERT INTO _lot VALUES
    (1,1,0), (2,12,0);
INSERT INTO _match VALUES
    (2,1,1,0,1,0,1,0,1,0,NULL), (2,2,1,1,0,0,1,0,1,0,NULL), (2,3,1,0,2,1,0,0,0,0,NULL),
    (2,4,1,2,0,1,0,0,0,0,NULL), (2,5,1,0,3,1,0,0,0,0,NULL), (2,6,1,3,0,1,0,0,0,0,NULL),
    (6,1,1,0,1,1,2,0,1,0,NULL), (6,2,1,0,2,1,2,0,1,0,NULL), (6,3,1,1,2,2,1,0,0,0,NULL),
    (7,1,1,1,2,0,1,2,2,0,NULL), (7,2,2,0,2,0,2,1,1,0,NULL), (8,1,1,0,1,3,0,0,0,0,NULL),
    (8,2,1,1,0,0,3,0,1,0,NULL), (8,3,1,0,1,3,0,0,0,0,NULL), (8,4,1,1,0,0,3,0,1,0,NULL),
    (8,5,1,0,1,3,0,0,0,0,NULL),
    (9,1,1,0,1,1,0,0,1,1,'round 2: quitter exited with status 3; stderr: sorry'),
    (10,1,1,0,1,1,0,0,0,0,NULL), (13,1,1,0,1,0,2,0,1,0,NULL), (13,2,1,2,3,1,0,1,0,0,NULL),
    (13,3,2,1,2,1,0,1,0,0,NULL);
INSERT INTO _notable VALUES
    (1,0,49,1), (1,0,8,5), (1,0,4,4), (1,1,0,3), (2,0,24,1), (2,0,24,2), (2,0,23,4), (2,0,11,3),
    (2,0,11,5), (2,0,11,6), (3,0,220,1), (3,0,60,4), (4,0,367,2), (4,0,82,1), (5,0,8,3), (5,0,8,4),
    (5,0,4,1), (5,0,4,6), (5,0,3,2), (5,0,3,5), (12,0,4,4), (12,1,0,3);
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
    (4,2,0,367,51,NULL), (5,1,1,4,NULL,NULL), (5,2,0,3,NULL,NULL), (5,3,1,8,NULL,NULL),
    (5,4,1,8,NULL,NULL), (5,5,0,3,NULL,NULL), (5,6,1,4,NULL,NULL), (12,3,3,54,NULL,52),
    (12,4,1,4,NULL,NULL);
INSERT INTO _pairing VALUES
    (7,1,0,0,NULL,NULL), (7,1,1,1,2,1), (7,2,0,0,2,2), (13,1,0,0,1,1), (13,1,1,2,3,2),
    (13,1,2,4,NULL,NULL), (13,2,0,1,2,3), (13,2,1,4,0,4), (13,2,2,3,NULL,NULL);
INSERT INTO _position VALUES
    (1,1,'it''s "won", é',NULL,NULL,'','1 6 5 2 3 4 1','3 4 5 6 2'),
    (1,2,'limit',NULL,NULL,'2 5 6 1 1','3 5 6 4','2 3 4'),
    (1,3,'endless',NULL,NULL,'2 1 2','3 4 4','1 3'),
    (1,4,'large',NULL,NULL,'7 7','','2147483647 9'), (1,5,'another game',NULL,NULL,'Q-J----','',''),
    (2,1,'ascending v descending','1 2 3 4 5 6','6 5 4 3 2 1','4 3 4 5 2 5 6 1 6','','3 2 1'),
    (2,2,'descending v ascending','6 5 4 3 2 1','1 2 3 4 5 6','3 4 3 2 5 2 1 6 1','','4 5 6'),
    (2,3,'ascending v pairs','1 2 3 4 5 6','1 1 2 2 3 3','','3 1 1 2 3 1 2','4 2 5 3 6'),
    (2,4,'pairs v ascending','1 1 2 2 3 3','1 2 3 4 5 6','','3 5 1 1 3 1 2 4 2','2 6 3'),
    (2,5,'ascending v sandwich','1 2 3 4 5 6','1 2 3 3 2 1','','1 1 1 2 2 3 3','4 3 5 2 6'),
    (2,6,'sandwich v ascending','1 2 3 3 2 1','1 2 3 4 5 6','','6 1 1 2 2 3 3','3 4 2 5 1'),
    (4,1,NULL,'--J--K-------JA-----K--K--','-JQ-K-------Q--AJA----Q-QA','','K---A-Q------A-KJ----Q----Q--A------AJ-JKQ-------JK-',''),
    (4,2,NULL,'--A------J--K-QJA-A----Q--','A-K---J----K---KQQ-J------','-K-K-----A------------QAQK-AJJ--QK------------JQ-JA-','',''),
    (5,1,NULL,'1 1','2 2','1 2 1','','2'), (5,2,NULL,'1 2','1 2','','2 1 1','2'),
    (5,3,NULL,'1 2','2 1','2 1 2','','1'), (5,4,NULL,'2 1','1 2','1 2 1','','2'),
    (5,5,NULL,'2 1','2 1','','1 2 2','1'), (5,6,NULL,'2 2','1 1','2 1 2','','1'),
    (12,3,'endless',NULL,NULL,'2 1 2','3 4 4','1 3'),
    (12,4,'large',NULL,NULL,'7 7','','2147483647 9');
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
    (6,1,0,X'434444'), (6,2,0,X'444544'), (6,3,0,X'4E4549'), (7,1,0,X'42474D'), (7,2,0,X'414242'),
    (8,1,0,X'464646'), (8,2,0,X'424242'), (8,3,0,X'464646'), (8,4,0,X'424242'), (8,5,0,X'464646'),
    (9,1,0,X'46'), (10,1,0,X'50'), (13,1,0,X'4242'), (13,2,0,X'4146'), (13,3,0,X'4647');
INSERT INTO _score VALUES
    (2,0,1,1,0,1,0,1), (2,0,2,1,0,1,0,3), (2,0,3,1,0,1,0,5), (2,1,0,1,0,1,0,1), (2,2,0,1,0,1,0,3),
    (2,3,0,1,0,1,0,5), (6,0,1,0,0,1,-1,1), (6,0,2,0,0,1,-1,2), (6,1,0,1,0,0,1,1), (6,1,2,1,0,0,1,3),
    (6,2,0,1,0,0,1,2), (6,2,1,0,0,1,-1,3), (7,0,2,0,0,1,-2,2), (7,1,2,0,1,0,-1,1),
    (7,2,0,1,0,0,2,2), (7,2,1,0,1,0,1,1), (8,0,1,5,0,0,15,1), (8,1,0,0,0,5,-15,1),
    (9,0,1,0,0,1,1,1), (9,1,0,1,0,0,-1,1), (10,0,1,1,0,0,1,1), (10,1,0,0,0,1,-1,1),
    (13,0,1,0,0,1,-2,1), (13,1,0,1,0,0,2,1), (13,1,2,1,0,0,1,3), (13,2,1,0,0,1,-1,3),
    (13,2,3,1,0,0,1,2), (13,3,2,0,0,1,-1,2);
INSERT INTO _span VALUES
    (1,'todo',7,7), (11,'todo',1,1), (12,'todo',2,1), (12,'todo',5,5), (13,'todo',4,4),
    (15,'todo',3,1);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES
    ('_lot',2), ('_batch',15);
INSERT INTO sqlite_stat1 VALUES
    ('_outcome','_outcome','1000000 100000 1'), ('_position','_position','1000000 100000 1');
COMMIT;
PRAGMA journal_mode = WAL;
