"""Reading a database as a whole. One connection serves, since each new one parses the schema."""

import sqlite3

RESULT_VIEWS = ["card_games", "matches", "rounds", "batch_stats", "game_lengths", "standings",
                "head_to_head", "failures", "notable_games", "pairings"]


class Database(sqlite3.Connection):
    def sql(self, query, *values):
        return self.execute(query, values).fetchall()

    def one(self, query, *values):
        [(value,)] = self.sql(query, *values)
        return value

    def results(self):
        """Every result, for comparing one database with another."""
        views = {view: sorted(self.sql(f"SELECT * FROM {view}"), key=lambda row: repr(row[:3]))
                 for view in RESULT_VIEWS}
        views["batches"] = self.sql("SELECT batch, kind, game, state, total, done, seed, deck,"
                                    " keep, rounds, error, sprt_verdict FROM batches ORDER BY 1")
        return views

    def assert_sound(self):
        """The file is whole, and every total equals a recount of the rows."""
        assert self.sql("PRAGMA integrity_check") == [("ok",)]
        for batch, kind, keep, done, history in self.sql(
                "SELECT batch, kind, keep, done, coalesce(history_until, 0) FROM batches"):
            if keep == "summary":
                assert done == self.one("SELECT total(games) FROM game_lengths WHERE batch = ?",
                                        batch)
                continue
            view = "matches" if kind == "tournament" else "card_games"
            counts = f"ending <> 'void' AND number > {history}"
            recount = self.sql("SELECT count(*), total(winner = 'A'), total(winner = 'B'),"
                               f" total(winner = 'draw') FROM {view} WHERE batch = ? AND {counts}",
                               batch)
            assert recount == self.sql("SELECT games, wins_a, wins_b, draws FROM batch_stats"
                                       " WHERE batch = ?", batch)
            assert done == sum(self.one(f"SELECT count(*) FROM {each} WHERE batch = ?", batch)
                               for each in (view, "failures"))
            assert self.sql("SELECT ending, moves, count(*) FROM card_games WHERE batch = ?"
                            " GROUP BY 1, 2 ORDER BY 1, 2", batch) == self.sql(
                "SELECT ending, moves, games FROM game_lengths WHERE batch = ? ORDER BY 1, 2",
                batch)
            assert self.one("SELECT total(played) FROM standings WHERE batch = ?", batch) == \
                2 * self.one(f"SELECT count(*) FROM matches m WHERE batch = ? AND {counts}"
                             " AND tuning IS NULL AND NOT EXISTS"
                             " (SELECT 1 FROM submissions WHERE batch = m.batch"
                             "  AND state <> 'current' AND (player, version) IN"
                             "  (VALUES (player_a, version_a), (player_b, version_b)))", batch)
