-- Lets a file of format 2 be read where it cannot be migrated, as as_format_1.sql does.

CREATE TEMP VIEW _batch AS
SELECT *, NULL AS referee, NULL AS referee_args, NULL AS seed_line, NULL AS referee_timeout,
       NULL AS rank_by, NULL AS keep_transcript, 0 AS history_until, 1 AS unit, 0 AS voids,
       NULL AS class_size, NULL AS until_endless, NULL AS until_moves, NULL AS for_games,
       NULL AS for_seconds, NULL AS timed_from, NULL AS timed_until, NULL AS found
FROM main._batch;

CREATE TEMP VIEW _given AS
SELECT (batch << 32) + number AS id, batch, number, label, NULL AS hand_a, NULL AS hand_b,
       NULL AS final_a, NULL AS final_b, NULL AS final_table
FROM main._label;

CREATE TEMP VIEW _score AS SELECT *, 0 AS scored, 0 AS voids FROM main._score;

CREATE TEMP VIEW _entrant AS
SELECT batch, place AS id, name, hand, is_ranked, seeding, wins, draws, losses, forfeits, lead,
       byes, reached, elo, elo_margin, worst, 0 AS scored, 0 AS voids
FROM main._entrant WHERE state IS NOT 'examiner';

CREATE TEMP VIEW _game AS SELECT *, name = 'joc' AS only_compares FROM main._game;

CREATE TEMP VIEW _player AS SELECT DISTINCT batch, name FROM _entrant;

CREATE TEMP VIEW _version AS
SELECT batch, place AS entrant, name AS player, version AS number, state, protocol, args,
       sha256 || coalesce(iif(is_executable, ' x ', ' - ') || file_name, '') AS program,
       submitted_at, is_trial, asked, has_passed, error, NULL AS hindrance, 0 AS is_waiting,
       0 AS is_upload, NULL AS tuning, 1 AS is_listed, sha256, file_name, is_executable
FROM main._entrant WHERE version IS NOT NULL;

CREATE TEMP VIEW _program_file AS
SELECT program, coalesce(file_name, path) AS path,
       coalesce(v.is_executable, f.is_executable) AS is_executable, content
FROM _version v CROSS JOIN main._file f ON f.batch = v.batch AND f.sha256 = v.sha256
WHERE (f.path = '') = (file_name IS NOT NULL)
GROUP BY 1, 2;

CREATE TEMP VIEW _match AS SELECT *, NULL AS is_scored FROM main._match WHERE stage <> 0;
CREATE TEMP VIEW _fixture AS SELECT * FROM main._fixture WHERE stage <> 0;

CREATE TEMP VIEW _check AS
SELECT batch, number, player_a AS entrant, ending = 0 AS has_passed, NULL AS play FROM main._match
WHERE in_league AND stage = 0
UNION ALL SELECT batch, number, player_a, NULL, NULL FROM main._fixture WHERE stage = 0;

CREATE TEMP VIEW _moment AS SELECT *, place AS entrant, done AS moment FROM main._rating;

CREATE TEMP VIEW _match_stat (batch, number, name, value) AS SELECT 0, 0, '', 0.0 WHERE 0;

CREATE TEMP VIEW _contest (batch, closes, quota, rules) AS SELECT 0, '', 0, '' WHERE 0;

CREATE TEMP VIEW _roster (batch, player, position, name, id, account, key_digest, absence)
AS SELECT 0, '', 0, '', '', '', '', '' WHERE 0;

CREATE TEMP VIEW _tuning (batch, id, player, pattern, budget, laps, chosen_at, matches, rival, field,
                          lead, lead_error, points_lead, points_error, started_at, finished_at)
AS SELECT 0, 0, '', '', 0, 0, 0, 0, 0, '', 0.0, 0.0, 0.0, 0.0, '', '' WHERE 0;

CREATE TEMP VIEW _tuned (batch, entrant, matches, margin, margin_error, fate)
AS SELECT 0, 0, 0, 0.0, 0.0, '' WHERE 0;
