#include "schema/db/functions.h"

#include "engine/batch/plan.h"
#include "engine/tournament/figure.h"
#include "schema/db/bulletin.h"
#include "schema/db/sql.h"

#include <stdlib.h>
#include <utf8proc.h>

/* Reads a part and a whole; the result stays NULL unless they make a share. */
static bool read_share(sqlite3_value **arguments, int64_t *part, int64_t *whole)
{
    *part = sqlite3_value_int64(arguments[0]);
    *whole = sqlite3_value_int64(arguments[1]);
    return *whole > 0 && *part >= 0 && *part <= *whole;
}

static void wilson_low(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    int64_t part, whole;
    if (count == 2 && read_share(arguments, &part, &whole))
        sqlite3_result_double(context, statistics_wilson(part, whole).low);
}

static void wilson_high(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    int64_t part, whole;
    if (count == 2 && read_share(arguments, &part, &whole))
        sqlite3_result_double(context, statistics_wilson(part, whole).high);
}

/* Reads wins, losses and games; the result stays NULL unless they can be. */
static bool read_lead(sqlite3_value **arguments, struct figure *lead)
{
    int64_t wins = sqlite3_value_int64(arguments[0]), losses, games;
    if (!read_share(arguments + 1, &losses, &games) || wins < 0 || wins > games - losses)
        return false;
    *lead = figure_lead(wins, losses, games);
    return true;
}

static void lead_low(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    struct figure lead;
    if (count == 3 && read_lead(arguments, &lead))
        sqlite3_result_double(context, lead.interval.low);
}

static void lead_high(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    struct figure lead;
    if (count == 3 && read_lead(arguments, &lead))
        sqlite3_result_double(context, lead.interval.high);
}

static void numerator(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    int64_t part, whole;
    if (count == 2 && read_share(arguments, &part, &whole))
        sqlite3_result_int64(context, statistics_lowest_terms(part, whole).numerator);
}

static void denominator(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    int64_t part, whole;
    if (count == 2 && read_share(arguments, &part, &whole))
        sqlite3_result_int64(context, statistics_lowest_terms(part, whole).denominator);
}

static void lowest_terms(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    int64_t part, whole;
    if (count != 2 || !read_share(arguments, &part, &whole))
        return;
    struct fraction fraction = statistics_lowest_terms(part, whole);
    sqlite3_result_text(context,
                        sqlite3_mprintf("%lld/%lld", (long long)fraction.numerator,
                                        (long long)fraction.denominator),
                        -1, sqlite3_free);
}

/* times(digits, count) is exact: a whole number if that can hold it, and otherwise digits. */
static void times(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    const char *digits = count == 2 ? (const char *)sqlite3_value_text(arguments[0]) : NULL;
    if (!digits)
        return;
    char *product = number_digits_times(digits, sqlite3_value_int64(arguments[1]));
    int64_t small;
    bool fits = number_parse(product, 0, INT64_MAX, &small, &(struct error){0});
    sql_give(context, fits ? value_int(small) : value_text(product));
    free(product);
}

static void likelihood_ratio(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    if (count != 5 || sqlite3_value_type(arguments[0]) == SQLITE_NULL)
        return;
    struct sprt sprt = {sqlite3_value_double(arguments[0]), sqlite3_value_double(arguments[1])};
    struct score score = {sqlite3_value_int(arguments[2]), sqlite3_value_int(arguments[3]),
                          sqlite3_value_int(arguments[4]), 0, 0};
    sqlite3_result_double(context, sprt_ratio(sprt, score));
}

/* activity(batch's id, its priority, 'rate' or 'waiting_for' or 'playing') */
static void activity(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    const char *part = count == 3 ? (const char *)sqlite3_value_text(arguments[2]) : NULL;
    if (!part)
        return;
    struct activity now =
        bulletin_activity(sqlite3_user_data(context), sqlite3_value_int64(arguments[0]),
                          sqlite3_value_int64(arguments[1]));
    if (strcmp(part, "rate") != 0)
        sql_give(context, value_text(strcmp(part, "playing") ? now.waiting_for : now.playing));
    else if (now.rate > 0)
        sqlite3_result_double(context, now.rate);
}

/* deal_again(kind, game, deck, seed, number, side) is a hand of a batch that is dealt from a deck.
 * It reads no table, so that a migration may use it. */
static void deal_again(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    const char *texts[3];
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        texts[i] = count == 6 ? (const char *)sqlite3_value_text(arguments[i]) : NULL;
        if (!texts[i])
            return;
    }
    struct plan plan = {.seed = sqlite3_value_int64(arguments[3])};
    struct error unknown;
    if (!kind_find(texts[0], &plan.kind, &unknown) || plan.kind->setups != SETUPS_DEALT ||
        !game_find(texts[1], GAME_CARDS, &plan.game, &unknown) ||
        !deck_parse(&plan.deck, plan.game, texts[2], &unknown))
        return;
    int64_t number = sqlite3_value_int64(arguments[4]);
    if (number < 1 || (plan.kind->is_census && number > plan.deck.deals))
        return;
    struct deal deal;
    struct buffer hand = {0};
    plan_deal(&plan, number, &deal);
    deal_write_hand(&deal, sqlite3_value_int(arguments[5]) ? SIDE_B : SIDE_A, &hand);
    sql_give(context, value_text(buffer_text(&hand)));
    buffer_destroy(&hand);
}

/* nfc(text) is its usual spelling in Unicode. What is not UTF-8 stays as it is. */
static void nfc(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    const unsigned char *text = count == 1 ? sqlite3_value_text(arguments[0]) : NULL;
    unsigned char *usual = text ? utf8proc_NFC(text) : NULL;
    sql_give(context, value_text((const char *)(usual ? usual : text)));
    free(usual);
}

/* What depends on its arguments alone. A view may call it even with trusted_schema off. */
enum { PURE = SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_INNOCUOUS };

int functions_add_nfc(sqlite3 *handle)
{
    return sqlite3_create_function(handle, "nfc", 1, PURE, NULL, nfc, NULL, NULL);
}

void functions_add(struct db *db)
{
    static const struct {
        const char *name;
        int arguments, flags;
        void (*call)(sqlite3_context *, int, sqlite3_value **);
    } functions[] = {
        {"wilson_low", 2, PURE, wilson_low},       {"wilson_high", 2, PURE, wilson_high},
        {"lead_low", 3, PURE, lead_low},           {"lead_high", 3, PURE, lead_high},
        {"lowest_terms", 2, PURE, lowest_terms},   {"numerator", 2, PURE, numerator},
        {"denominator", 2, PURE, denominator},     {"times", 2, PURE, times},
        {"sprt_ratio", 5, PURE, likelihood_ratio}, {"deal_again", 6, PURE, deal_again},
        {"activity", 3, SQLITE_UTF8, activity}, /* reads a file beside the database */
    };
    int status = functions_add_nfc(db->handle);
    for (size_t i = 0; status == SQLITE_OK && i < COUNT_OF(functions); i++)
        status = sqlite3_create_function(db->handle, functions[i].name, functions[i].arguments,
                                         functions[i].flags, db, functions[i].call, NULL, NULL);
    if (status != SQLITE_OK)
        sql_fail(db);
}
