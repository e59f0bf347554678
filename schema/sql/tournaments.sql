-- The view that enqueues a tournament. It is written as triggers.sql says, and is run after that.
-- A final starts with its league's settings (finals.sql), so those come before the defaults.

CREATE VIEW enqueue_tournament (batch, game, players, rounds, repeat, seed, schedule, priority,
                                draw_margin, sprt, stages, hands, max_moves, move_timeout,
                                time_bank, match_timeout, memory, keep_stderr, referee,
                                referee_args, seed_line, referee_timeout, rank_by, keep_transcript,
                                from_league, top)
AS SELECT NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL,
          NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
WHERE 0;
CREATE TRIGGER _enqueue_tournament INSTEAD OF INSERT ON enqueue_tournament
BEGIN
    {NUMBERS enqueue_tournament};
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
        WHEN length(CAST(NEW.players AS BLOB)) > 7 * {LIMIT_NAME} * {LIMIT_PLAYERS} THEN
            RAISE(ABORT, 'players: too long')
        WHEN length(CAST(NEW.hands AS BLOB)) > 17 * {LIMIT_HAND} * {LIMIT_PLAYERS} THEN
            RAISE(ABORT, 'hands: too long')
        WHEN trim(NEW.schedule) <> ''
             AND lower(trim(NEW.schedule)) NOT IN (SELECT name FROM _schedule) THEN
            RAISE(ABORT, 'schedule: must be {SCHEDULES}')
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
            WHEN length(CAST(NEW.referee_args AS BLOB)) > {LIMIT_ARGS} THEN
                RAISE(ABORT, 'referee_args: longer than {LIMIT_ARGS} bytes')
            WHEN length(CAST(NEW.game AS BLOB)) > 4 * {LIMIT_NAME} THEN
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
        referee_timeout = coalesce(nullif(NEW.referee_timeout, ''), referee_timeout, {USUAL_TIMEOUT}),
        rank_by = coalesce(nullif(lower(trim(NEW.rank_by)), ''), rank_by, 'wins'),
        keep_transcript = coalesce(nullif(NEW.keep_transcript, ''), keep_transcript, {USUAL_TRANSCRIPT}),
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
    LIMIT {LIMIT_PLAYERS} + 1;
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
        WHEN count(*) > {LIMIT_PLAYERS} THEN RAISE(ABORT, 'players: more than {LIMIT_PLAYERS}')
        WHEN count(*) <> count(DISTINCT name) THEN RAISE(ABORT, 'players: a name appears twice')
        WHEN max(length(name)) > {LIMIT_NAME} THEN
            RAISE(ABORT, 'players: a name is longer than {LIMIT_NAME} characters')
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
