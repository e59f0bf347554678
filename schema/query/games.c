#include "schema/query/games.h"

#include "schema/db/sql.h"

/* In these, ?1 is the batch, ?2 the verdicts, ?3 and ?4 the range of moves, and ?5 the label. */
#define FITS "(?2 >> verdict) & 1 AND moves BETWEEN ?3 AND ?4"
#define OUTCOMES_OF(games)                                                                         \
    " FROM " games " CROSS JOIN _outcome USING (batch, number) WHERE batch = ?1"
#define NOTABLE "(SELECT batch, number FROM _notable)"

static int64_t count_fitting(struct db *db, const char *sql, int64_t batch,
                             const struct game_filter *filter)
{
    return sql_number(db, sql, batch, filter->verdicts, filter->min_moves, filter->max_moves);
}

/* Selects the games to look at: a number, and whether it fits. The rarest games, which would take
 * longest to come upon, are often all in _notable, and the totals tell us when. */
static const char *candidates(struct db *db, int64_t batch, const struct game_filter *filter,
                              const struct game_page *page)
{
    if (page->has_exact_label)
        return "SELECT number, " FITS OUTCOMES_OF("_given") " AND label = ?5";
    if (filter->label) /* a deck's games have no labels, and are not looked through */
        return "SELECT number, " FITS " AND instr(lower(label), lower(?5)) FROM _card_game"
               " WHERE batch = (SELECT id FROM _batch WHERE id = ?1 AND deck IS NULL)";
    if (page->matching ==
        count_fitting(db, "SELECT count(*)" OUTCOMES_OF(NOTABLE) " AND " FITS, batch, filter))
        return "SELECT number, " FITS OUTCOMES_OF(NOTABLE);
    return "SELECT number, " FITS " FROM _outcome WHERE batch = ?1";
}

static void fill_page(struct game_page *page, struct rows *rows)
{
    int64_t passed = 0;
    for (int looked = 0; rows_next(rows); looked++) {
        bool fits = rows_int(rows, 1);
        if (looked == GAMES_A_SEARCH || (fits && page->count == GAMES_A_PAGE)) {
            page->next = passed;
            break;
        }
        passed = rows_int(rows, 0);
        if (fits)
            page->numbers[page->count++] = passed;
    }
    rows_close(rows);
}

static struct rows *with_label(struct db *db, int64_t batch, const char *label)
{
    return sql_query(db, "SELECT number, true FROM _given WHERE label = ? AND batch = ? ORDER BY 1",
                     label, batch);
}

void games_labelled(struct db *db, int64_t batch, const char *label, struct game_page *page)
{
    *page = (struct game_page){.next = NUMBER_NONE, .matching = NUMBER_NONE};
    fill_page(page, with_label(db, batch, label));
    page->has_exact_label = page->count > 0;
}

void games_search(struct db *db, int64_t batch, const struct game_filter *filter, int64_t from,
                  bool backwards, struct game_page *page)
{
    *page = (struct game_page){.next = NUMBER_NONE, .matching = NUMBER_NONE};
    if (filter->label)
        page->has_exact_label = sql_first(with_label(db, batch, filter->label)) != NUMBER_NONE;
    else
        page->matching = count_fitting(
            db, "SELECT coalesce(sum(games), 0) FROM _length WHERE batch = ?1 AND " FITS, batch,
            filter);
    const char *sql = sql_text(db, "%s AND number %s", candidates(db, batch, filter, page),
                               backwards ? "< ?6 ORDER BY number DESC" : "> ?6 ORDER BY number");
    fill_page(page, sql_query(db, sql, batch, filter->verdicts, filter->min_moves,
                              filter->max_moves, filter->label, from));
}

struct rows *games_row(struct db *db, const struct batch *batch, int64_t number)
{
    return sql_query(db,
                     "SELECT number, label, winner, ending, moves, tricks, cycle_length"
                     " FROM card_games WHERE batch = ? AND number = ?",
                     batch->name, number);
}
