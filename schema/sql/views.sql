-- The views of results (docs/reference/sql.md), in their current form: an upgrade drops them all
-- and runs this again. Columns may be added at the end of a view, and never removed or moved.
--
-- Plans must be good with no statistics. CROSS JOIN fixes the order of a join, batch first, and
-- likely() says that a batch holds many rows, where SQLite would guess ten.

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
       iif(schedule = 'league', coalesce((SELECT quota FROM _contest WHERE batch = id), {USUAL_QUOTA}),
           NULL) AS quota,
       (SELECT rules FROM _contest WHERE batch = id) AS rules,
       iif(typeof(class_size + 0) = 'integer', class_size + 0, class_size) AS class_size,
       until_endless, until_moves, for_seconds, found
FROM _batch
WHERE name IS NOT NULL;

-- All that is stored of each card game. `g` is found by its id, or else by its label: then a number
-- that the game must have reaches the index through the other two terms.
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

-- The casts give affinity, so that `hand_a = 5` finds '5'. A given deal is read by subqueries: as a
-- join, it would be scanned for each game if ANALYZE had once seen few deals. A subquery gives its
-- first row, and LIMIT 1 would only add steps. So would the lot's `origin`, which its index lacks.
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

-- A's wins and B's are one row. GROUP BY would say that more plainly, but a subquery on the view
-- would then add up every batch each time.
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

-- A refereed match counts as one round, as a card game does.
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
       iif(m.is_scored, m.wins_a / {SCORE_UNIT}.0, NULL) AS score_a,
       iif(m.is_scored, m.wins_b / {SCORE_UNIT}.0, NULL) AS score_b,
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

-- Each entry of the log begins with a character from 1 to 8 (engine/referee/transcript.h). The log
-- is made a JSON array, in which each begins with that digit. json_quote() would be shorter, but
-- some shells do not let a view call it.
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

-- A Swiss bye scores as a pairing won outright.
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

-- Ranks go by these keys in turn, the greater first, and a player who lacks one comes last. Where all
-- have played as often, the share of points gives the same order as the points.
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

-- The versions that were handed in as files, to be played in the table. The join has the index
-- find a player's, where SQLite would rather read all of the batch's.
CREATE VIEW _handed_in AS
SELECT own.batch, own.entrant, own.player, state
FROM (SELECT batch, entrant, player FROM _version) own
CROSS JOIN _version v ON v.batch = own.batch AND v.entrant = own.entrant
WHERE program IS NOT NULL AND NOT (is_trial AND asked IS NULL);

-- Those who get a grade: the roster or, where there is none, whoever has handed in files. Without the
-- casts, a join would first copy out every batch's rows.
CREATE VIEW _graded AS
SELECT batch, player, position, name, id, absence FROM _roster
UNION ALL
SELECT batch, name, CAST(0 AS INTEGER), CAST(NULL AS TEXT), CAST(NULL AS TEXT), CAST(NULL AS TEXT)
FROM _player p
WHERE NOT EXISTS (SELECT 1 FROM _roster WHERE batch = p.batch)
  AND EXISTS (SELECT 1 FROM _handed_in WHERE batch = p.batch AND player = p.name);

-- Those in the table, and then the rest. As an outer join, it would rank every batch for a query
-- on one; and so it would if the window stood directly in the union. Of a player who has no current
-- version, the one that came nearest to it speaks.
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

-- Each pair stands once, with the version that came later first. Equal files play alike, so `play`
-- is said only of different ones.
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
