-- The views of trials and tunings. They are written as views.sql says, and are run after it.
-- SQLite would rather read all of a league's versions than use an index that lacks a column, so those
-- that are read often ask of _version only what an index holds.

-- The trials in play. Each is to meet the other players' current versions in the laps after
-- `skipped`, up to `laps`. Only the rival of a tuning's winner skips any.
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

-- A tuning's trials, without the winner's rival. Their margins are as of their last cut.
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

-- A new referee takes the scores away, which leaves the count of the last cut.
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

-- The totals of trials, and of their players' current versions, against
-- the other players' current versions.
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
