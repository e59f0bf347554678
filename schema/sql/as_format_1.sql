-- Lets a file of format 1 be read where it cannot be migrated. Temporary views hide tables of the
-- same name, so these give its tables today's shape, and views.sql is then laid over them.

CREATE TEMP VIEW _batch AS
SELECT *, ranks || 'x' || copies AS deck, iif(run_done = 0, run_latest - run_start, NULL) AS seconds,
       0 AS changed, NULL AS move_timeout, NULL AS time_bank, NULL AS match_timeout, NULL AS memory,
       NULL AS keep_stderr, 0 AS revision, 0 AS last_number,
       NULL AS referee, NULL AS referee_args, NULL AS seed_line, NULL AS referee_timeout,
       NULL AS rank_by, NULL AS keep_transcript, 0 AS history_until, 1 AS unit, 0 AS voids,
       NULL AS class_size, NULL AS until_endless, NULL AS until_moves, NULL AS for_games,
       NULL AS for_seconds, NULL AS timed_from, NULL AS timed_until, NULL AS found
FROM main._batch;

CREATE TEMP VIEW _entrant AS
SELECT batch, place AS id, name, hand, 1 AS is_ranked, place AS seeding, wins, draws, losses,
       forfeits, lead, byes, reached, elo, elo_margin, NULL AS worst, 0 AS scored,
       0 AS voids
FROM main._entrant;

CREATE TEMP VIEW _game AS SELECT *, name = 'joc' AS only_compares FROM main._game;

CREATE TEMP VIEW _player AS SELECT batch, name FROM main._entrant;

CREATE TEMP VIEW _given AS
SELECT (batch << 32) + number AS id, batch, number, label, NULL AS hand_a, NULL AS hand_b,
       NULL AS final_a, NULL AS final_b, NULL AS final_table
FROM main._position;

CREATE TEMP VIEW _notable AS
SELECT *, (SELECT deal_again(kind, game, deck, seed, number, 0) FROM _batch
           WHERE id = batch AND keep = 'outcomes') AS hand_a,
       (SELECT deal_again(kind, game, deck, seed, number, 1) FROM _batch
        WHERE id = batch AND keep = 'outcomes') AS hand_b
FROM main._notable;

CREATE TEMP VIEW _match AS SELECT *, NULL AS in_league, NULL AS is_scored FROM main._match;

CREATE TEMP VIEW _score AS
SELECT *, (SELECT coalesce(first_match + repeat - 1, total) FROM main._batch WHERE id = batch)
          AS last_match,
       0 AS forfeits, 0 AS last_stage, 0 AS scored, 0 AS voids
FROM main._score;

CREATE TEMP VIEW _bot_log (batch, number, side, milliseconds, cause, stderr)
AS SELECT 0, 0, 0, 0, '', '' WHERE 0;

CREATE TEMP VIEW _fixture (batch, number, stage, player_a, player_b)
AS SELECT 0, 0, 0, 0, 0 WHERE 0;

CREATE TEMP VIEW _check (batch, number, entrant, has_passed, play) AS SELECT 0, 0, 0, 0, NULL WHERE 0;

CREATE TEMP VIEW _moment (batch, moment, done, entrant, elo, elo_margin, rated_at)
AS SELECT 0, 0, 0, 0, 0.0, 0.0, '' WHERE 0;

CREATE TEMP VIEW _version (batch, entrant, player, number, state, program, protocol, args,
                           submitted_at, is_trial, asked, has_passed, error, hindrance, is_waiting,
                           is_upload, tuning, is_listed)
AS SELECT 0, 0, '', 0, '', '', '', '', '', 0, 0, 0, '', '', 0, 0, 0, 0 WHERE 0;

CREATE TEMP VIEW _program_file (program, path, is_executable, content)
AS SELECT '', '', 0, x'' WHERE 0;

CREATE TEMP VIEW _match_stat (batch, number, name, value) AS SELECT 0, 0, '', 0.0 WHERE 0;

CREATE TEMP VIEW _contest (batch, closes, quota, rules) AS SELECT 0, '', 0, '' WHERE 0;

CREATE TEMP VIEW _roster (batch, player, position, name, id, account, key_digest, absence)
AS SELECT 0, '', 0, '', '', '', '', '' WHERE 0;

CREATE TEMP VIEW _tuning (batch, id, player, pattern, budget, laps, chosen_at, matches, rival, field,
                          lead, lead_error, points_lead, points_error, started_at, finished_at)
AS SELECT 0, 0, '', '', 0, 0, 0, 0, 0, '', 0.0, 0.0, 0.0, 0.0, '', '' WHERE 0;

CREATE TEMP VIEW _tuned (batch, entrant, matches, margin, margin_error, fate)
AS SELECT 0, 0, 0, 0.0, 0.0, '' WHERE 0;
