-- What a final takes from its league. These are steps of the trigger in tournaments.sql, and are
-- written as triggers.sql says.

-- Gives a new batch its league's settings, for those that were given to override.
CREATE VIEW _begin_final (batch, league, game, referee) AS SELECT 0, 0, 0, 0 WHERE 0;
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

-- Gives each player of a new batch its current version, and copies who gets a grade. A key opens one
-- league, and so stays behind.
CREATE VIEW _fill_final (batch, league) AS SELECT 0, 0 WHERE 0;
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
