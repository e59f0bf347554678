-- The views that take inserts (docs/reference/sql.md), and the triggers, in their current form: an
-- upgrade drops them all and runs this again, with decks.sql and tournaments.sql. `tourney enqueue`
-- goes through them too.
--
-- A refusal is always an explicit RAISE, because INSERT OR REPLACE and OR IGNORE would override a
-- constraint inside a trigger. It takes only a literal message, so schema/db/definitions.c fills in
-- marks in braces first: a limit of engine/base/limits.h, by name; a list of the schedules; and
-- NUMBERS, which checks the ranges of a view's numbers by engine/batch/settings.h.

-- What follows from a change to a batch, whoever makes it.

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

-- More games are queued by raising the total, which also reopens the batch. A staged schedule's
-- are queued as they are drawn. A league's total only follows its field.
CREATE TRIGGER _batch_has_grown AFTER UPDATE OF total ON _batch
WHEN NEW.total > OLD.total AND NEW.schedule IS NOT 'league'
BEGIN
    SELECT RAISE(ABORT, 'batch: it would hold more than {LIMIT_GIVEN_DEALS} deals')
    WHERE NEW.kind = 'deals' AND NEW.total > {LIMIT_GIVEN_DEALS};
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

-- A player comes with its first entrant, and a program goes with its last version or batch.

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

-- Takes a person off the roster, which ends their link. Their versions stay. A batch that has no
-- roster first gets one, of those whom the view shows.
CREATE TRIGGER _leave_roster INSTEAD OF DELETE ON roster_standings
BEGIN
    INSERT INTO _roster (batch, player, position)
    SELECT b.id, g.player, g.position FROM _batch b CROSS JOIN _graded g ON g.batch = b.id
    WHERE b.name = OLD.batch AND NOT EXISTS (SELECT 1 FROM _roster WHERE batch = b.id);
    DELETE FROM _roster WHERE batch = (SELECT id FROM _batch WHERE name = OLD.batch) AND player = OLD.player;
END;

-- Three steps are shared by several triggers, and belong to no one table. Each is a private view
-- that serves as a procedure: inserting a row calls it.

CREATE VIEW _release_program (program) AS SELECT 0 WHERE 0;
CREATE TRIGGER _release_program_call INSTEAD OF INSERT ON _release_program
WHEN NOT EXISTS (SELECT 1 FROM _version WHERE program = NEW.program)
 AND NOT EXISTS (SELECT 1 FROM _batch WHERE referee = NEW.program)
BEGIN
    DELETE FROM _program_file WHERE program = NEW.program;
END;

-- Refuses only what the engine would. What is left for it to find, such as the card 1A, ends in
-- `failures`.
CREATE VIEW _check_hands (game, hand_a, hand_b) AS SELECT 0, 0, 0 WHERE 0;
CREATE TRIGGER _check_hands_call INSTEAD OF INSERT ON _check_hands
BEGIN
    SELECT CASE
        WHEN length(NEW.hand_a) > {LIMIT_LINE} THEN
            RAISE(ABORT, 'hand_a: longer than {LIMIT_LINE} characters')
        WHEN length(NEW.hand_b) > {LIMIT_LINE} THEN
            RAISE(ABORT, 'hand_b: longer than {LIMIT_LINE} characters')
    END;
    SELECT CASE
        WHEN max(side = 'a' AND cards = 0) THEN RAISE(ABORT, 'hand_a: no cards')
        WHEN max(side = 'b' AND cards = 0) THEN RAISE(ABORT, 'hand_b: no cards')
        WHEN max(side = 'a' AND stray) THEN
            RAISE(ABORT, 'hand_a: holds something that is not a card; check the game, and leave out any closing 0')
        WHEN max(side = 'b' AND stray) THEN
            RAISE(ABORT, 'hand_b: holds something that is not a card; check the game, and leave out any closing 0')
        WHEN max(side = 'a' AND cards > {LIMIT_HAND}) THEN
            RAISE(ABORT, 'hand_a: more than {LIMIT_HAND} cards')
        WHEN max(side = 'b' AND cards > {LIMIT_HAND}) THEN
            RAISE(ABORT, 'hand_b: more than {LIMIT_HAND} cards')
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

-- Creates a batch with what all kinds share, or finds the batch of deals that it names.
CREATE VIEW _open_batch (batch, kind, game, cards, priority, max_moves)
AS SELECT 0, 0, 0, 0, 0, 0 WHERE 0;
CREATE TRIGGER _open_batch_call INSTEAD OF INSERT ON _open_batch
BEGIN
    SELECT CASE
        WHEN trim(coalesce(NEW.batch, '')) = '' THEN RAISE(ABORT, 'batch: a name is required')
        WHEN length(CAST(NEW.batch AS TEXT)) > {LIMIT_NAME}
             OR length(CAST(NEW.batch AS BLOB)) > 4 * {LIMIT_NAME} THEN
            RAISE(ABORT, 'batch: the name is longer than {LIMIT_NAME} characters')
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

-- The public views.

CREATE VIEW enqueue_deals (batch, game, hand_a, hand_b, max_moves, label, priority)
AS SELECT NULL, NULL, NULL, NULL, NULL, NULL, NULL WHERE 0;
CREATE TRIGGER _enqueue_deals INSTEAD OF INSERT ON enqueue_deals
BEGIN
    {NUMBERS enqueue_deals};
    SELECT CASE
        WHEN length(CAST(NEW.label AS TEXT)) > {LIMIT_LABEL}
             OR length(CAST(NEW.label AS BLOB)) > 4 * {LIMIT_LABEL} THEN
            RAISE(ABORT, 'label: longer than {LIMIT_LABEL} characters')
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

-- A drawn seed has at most 15 digits, since spreadsheets round longer numbers. A hunt with no number
-- of games would fill any disk with outcomes, and so keeps a summary unless it is told otherwise.
CREATE VIEW enqueue_shuffles (batch, game, deck, games, seed, max_moves, keep, priority,
                              until_endless, until_moves, for_seconds)
AS SELECT NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL WHERE 0;
CREATE TRIGGER _enqueue_shuffles INSTEAD OF INSERT ON enqueue_shuffles
BEGIN
    {NUMBERS enqueue_shuffles};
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
        total = coalesce(nullif(NEW.games, ''), {LIMIT_GAMES}),
        for_games = iif(coalesce(until_endless, until_moves, for_seconds),
                        coalesce(nullif(NEW.games, ''), {LIMIT_GAMES}), NULL)
    WHERE name = CAST(NEW.batch AS TEXT);
END;

-- A shuffle depends only on the seed and its number, so a larger total is all that it takes.
CREATE VIEW extend_shuffles (batch, games) AS SELECT NULL, NULL WHERE 0;
CREATE TRIGGER _extend_shuffles INSTEAD OF INSERT ON extend_shuffles
BEGIN
    SELECT CASE
        WHEN (CAST(CAST(NEW.games AS NUMERIC) AS INTEGER) = NEW.games AND NEW.games + 0 > 0) IS NOT 1
            THEN RAISE(ABORT, 'games: must be a whole number above 0')
        WHEN kind IS NOT 'shuffles' THEN RAISE(ABORT, 'batch: no batch of shuffles has that name')
        WHEN part IS NOT NULL THEN RAISE(ABORT, 'batch: it is a part; extend the batch at home')
        WHEN state = 'cancelled' THEN RAISE(ABORT, 'batch: it is cancelled')
        WHEN for_games IS NULL AND NEW.games + 0 > {LIMIT_GAMES} - total THEN
            RAISE(ABORT, 'games: a batch holds at most {LIMIT_GAMES}')
    END
    FROM (SELECT 1) LEFT JOIN _batch ON name = CAST(NEW.batch AS TEXT);
    UPDATE _batch SET total = total + CAST(NEW.games + 0 AS INTEGER)
    WHERE name = CAST(NEW.batch AS TEXT) AND for_games IS NULL;
    INSERT INTO extend_hunt (batch, games)
    SELECT name, NEW.games FROM _batch WHERE name = CAST(NEW.batch AS TEXT) AND for_games IS NOT NULL;
END;

-- A hunt that is under way gets so much more. One that has stopped goes on for just that, or if
-- nothing is given, for as long as it was enqueued for.
CREATE VIEW extend_hunt (batch, games, for_seconds) AS SELECT NULL, NULL, NULL WHERE 0;
CREATE TRIGGER _extend_hunt INSTEAD OF INSERT ON extend_hunt
BEGIN
    SELECT CASE {NUMBER games} {NUMBER for_seconds}
        WHEN for_games IS NULL THEN RAISE(ABORT, 'batch: no hunt has that name')
        WHEN state = 'cancelled' THEN RAISE(ABORT, 'batch: it is cancelled')
        WHEN state = 'done' THEN NULL
        WHEN coalesce(NEW.games, '') || coalesce(NEW.for_seconds, '') = '' THEN
            RAISE(ABORT, 'batch: it has not stopped yet')
        WHEN NEW.games <> '' AND total = {LIMIT_GAMES} OR NEW.for_seconds <> '' AND timed_until IS NULL
            THEN RAISE(ABORT, 'batch: it has not stopped yet, and has no such limit to add to')
    END
    FROM (SELECT 1) LEFT JOIN _batch ON name = CAST(NEW.batch AS TEXT);
    UPDATE _batch
    SET total = min(total + coalesce(NEW.games + 0, 0), {LIMIT_GAMES}),
        timed_until = timed_until + coalesce(NEW.for_seconds + 0, 0)
    WHERE name = CAST(NEW.batch AS TEXT) AND state <> 'done';
    UPDATE _batch
    SET total = min(total + coalesce(nullif(NEW.games, ''),
                                     iif(NEW.for_seconds <> '', {LIMIT_GAMES}, for_games)), {LIMIT_GAMES}),
        timed_until = seconds + coalesce(nullif(NEW.for_seconds, ''), iif(NEW.games <> '', NULL, for_seconds)),
        timed_from = seconds, found = NULL
    WHERE name = CAST(NEW.batch AS TEXT) AND state = 'done';
END;

CREATE VIEW enqueue_all_deals (batch, game, deck, max_moves, keep, priority, classes)
AS SELECT NULL, NULL, NULL, NULL, NULL, NULL, NULL WHERE 0;
CREATE TRIGGER _enqueue_all_deals INSTEAD OF INSERT ON enqueue_all_deals
BEGIN
    {NUMBERS enqueue_all_deals};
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
