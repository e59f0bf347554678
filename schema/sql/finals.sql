-- What a final takes from its league. These are steps of the trigger in tournaments.sql, and are
-- written as triggers.sql says.

-- A league's current versions. `place` counts only its entrants, and is NULL for a house player.
CREATE VIEW _finalist AS
SELECT *, iif(is_entrant, rank() OVER (PARTITION BY league, is_entrant ORDER BY rank), NULL) AS place
FROM (SELECT s.batch_name AS league, s.rank, s.seeding, v.player,
             iif(EXISTS (SELECT 1 FROM _roster WHERE batch = v.batch),
                 EXISTS (SELECT 1 FROM _roster WHERE batch = v.batch AND player = v.player),
                 v.program IS NOT NULL) AS is_entrant
      FROM _standing s CROSS JOIN _version v ON v.batch = s.batch AND v.entrant = s.id);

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

-- Gives each player of a new batch its current version, and copies the roster. A key opens one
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
    SELECT NEW.batch, player, position, name, id, account,
           iif(EXISTS (SELECT 1 FROM _player WHERE batch = NEW.batch AND name = r.player), NULL,
               coalesce((SELECT iif(state = 'current', 'eliminated', state) FROM _version
                         WHERE batch = r.batch AND player = r.player AND asked IS NOT NULL
                           AND state <> 'superseded'
                         ORDER BY state = 'current' DESC, number DESC), absence))
    FROM _roster r WHERE batch = NEW.league;
END;
