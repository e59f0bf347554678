-- The view `batches` takes updates (docs/reference/sql.md), and `tourney set` goes through it too.
-- It is written as triggers.sql says. A trigger fires only if the UPDATE names one of its columns.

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
    SELECT CASE {NUMBER priority} END;
    UPDATE _batch SET priority = coalesce(nullif(NEW.priority, ''), 0) WHERE name = OLD.batch;
END;

-- A time with no zone is UTC, as everywhere in SQLite. A date alone might mean either end of its
-- day, and SQLite would take 30 February for a day in March.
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
                                      AND NEW.quota + 0 BETWEEN 0 AND {LIMIT_VERSIONS}) THEN
            RAISE(ABORT, 'quota: must be a whole number from 0 to {LIMIT_VERSIONS}')
        WHEN length(CAST(NEW.rules AS BLOB)) > {LIMIT_RULES} THEN
            RAISE(ABORT, 'rules: longer than {LIMIT_RULES} bytes')
        WHEN instr(CAST(NEW.rules AS BLOB), x'00') THEN RAISE(ABORT, 'rules: not text')
    END
    FROM _batch WHERE name = OLD.batch;
    DELETE FROM _contest WHERE batch = (SELECT id FROM _batch WHERE name = OLD.batch);
    INSERT INTO _contest (batch, closes, quota, rules)
    SELECT id, strftime('%Y-%m-%dT%H:%M:%fZ', NEW.closes), nullif(NEW.quota, '') + 0,
           nullif(CAST(NEW.rules AS TEXT), '')
    FROM _batch WHERE name = OLD.batch;
END;

-- A referee is one that a batch has, by its digest; `tourney` stores one first, and gives its key.
-- Under a new one, what has been played becomes history, and all that was to come is called off.
CREATE TRIGGER _set_referee INSTEAD OF UPDATE OF referee, referee_args, seed_line, referee_timeout ON batches
WHEN (NEW.referee, nullif(NEW.referee_args, ''), coalesce(nullif(NEW.seed_line, ''), 0),
      coalesce(nullif(NEW.referee_timeout, ''), {USUAL_TIMEOUT}))
     IS NOT (OLD.referee, OLD.referee_args, CAST(coalesce(OLD.seed_line, 0) AS INTEGER),
             CAST(coalesce(OLD.referee_timeout, {USUAL_TIMEOUT}) AS INTEGER))
BEGIN
    SELECT CASE {NUMBER seed_line} {NUMBER referee_timeout}
        WHEN schedule IS NOT 'league' OR referee IS NULL THEN
            RAISE(ABORT, 'referee: only a league that has one can be given another')
        WHEN part IS NOT NULL THEN RAISE(ABORT, 'it is a part; change the league at home')
        WHEN length(CAST(NEW.referee_args AS BLOB)) > {LIMIT_ARGS} THEN
            RAISE(ABORT, 'referee_args: longer than {LIMIT_ARGS} bytes')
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
        referee_timeout = coalesce(nullif(NEW.referee_timeout, ''), {USUAL_TIMEOUT})
    WHERE name = OLD.batch;
    INSERT INTO _start_again SELECT id FROM _batch WHERE name = OLD.batch;
END;

-- The history ends at a new number, which no match has, so any draw that is being made meanwhile is
-- out of date. A player's latest version takes its check again, unless it has passed one or the
-- player has been withdrawn. A tuning loses its trials, and so ends.
CREATE VIEW _start_again (league) AS SELECT 0 WHERE 0;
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

-- These two steps are shared with schema/results/fixtures.h and schema/queue/batch.h.

CREATE VIEW _count_fixtures (league) AS SELECT 0 WHERE 0;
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

CREATE VIEW _revise (league) AS SELECT 0 WHERE 0;
CREATE TRIGGER _revise_call INSTEAD OF INSERT ON _revise
BEGIN
    UPDATE _batch SET state = 'queued', finished_at = NULL, error = NULL
    WHERE id = NEW.league AND state IN ('done', 'failed');
    UPDATE _batch SET revision = revision + 1 WHERE id = NEW.league;
END;
