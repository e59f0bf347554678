/* `enqueue shuffles` and `enqueue all-deals`, which differ only in how the deck is dealt. */
#include "engine/base/text.h"
#include "engine/cards/deck_range.h"
#include "tools/commands/enqueue.h"
#include "tools/estimate.h"

#include <stdlib.h>

/* What the --deck options come to. */
struct study {
    struct request request;
    const struct game *game;
    int keep;
    bool is_sweep, has_named_game;

    char *decks[LIMIT_DECKS + 1]; /* in their plain spellings, each once, and then NULL */
    int count;
    double bytes;
    double deals, classes; /* of all-deals that could go by classes, and do not */

    int odd;
    struct buffer odd_decks; /* the first few */
};

static void skip_odd(struct study *study, const char *text)
{
    enum { MOST_NAMED = 8 };
    if (study->odd++ <= MOST_NAMED)
        buffer_format(&study->odd_decks, " %s", study->odd > MOST_NAMED ? "..." : text);
}

/* Returns false. */
static bool suggest_game(const struct study *study, const char *text, struct error *error)
{
    struct deck_list list;
    for (int i = 0; !study->has_named_game && game_at(i); i++)
        if (game_at(i)->cards && deck_list_parse(&list, game_at(i), text, &(struct error){0}))
            error_append(error, " (if this is %s, add --game %s)", game_at(i)->name,
                         game_at(i)->name);
    return false;
}

/* A deck's deals must be few enough to number. Notes what --classes would save. */
static bool check_census(struct study *study, struct deck *deck, struct error *error)
{
    if (study->request.settings[SETTING_CLASSES].integer)
        return deck_deal_by_classes(deck, error) && deck_check_enumerable(deck, error);
    struct deck alike = *deck;
    bool has_classes =
        deck_deal_by_classes(&alike, &(struct error){0}) && alike.deals != NUMBER_NONE;
    if (!deck_check_enumerable(deck, error)) {
        if (has_classes)
            error_append(error, "; --classes gives the same odds from %s",
                         number_counted(alike.deals, "game", "games").text);
        return false;
    }
    study->deals += has_classes ? (double)deck->deals : 0;
    study->classes += has_classes ? (double)alike.deals : 0;
    return true;
}

static void advise(const struct study *study, const struct batch *first)
{
    enum { MANY_DEALS = 1000000 };
    if (study->deals >= MANY_DEALS && study->classes < study->deals)
        message("--classes would give the same odds from %s times fewer games",
                number_grouped((int64_t)(study->deals / study->classes)).text);
    if (first->is_open_ended && study->request.settings[SETTING_KEEP].bytes)
        estimate_warn_open_ended((enum keep)study->keep);
}

static bool add_deck(struct study *study, const char *text, bool is_from_range, struct error *error)
{
    struct deck_list list;
    if (!deck_list_parse(&list, study->game, text, error))
        return suggest_game(study, text, error);
    if (is_from_range && list.size % 2) {
        skip_odd(study, text);
        return true;
    }
    struct deck deck;
    bool is_census = study->request.kind->is_census;
    if (!deck_init(&deck, &list, error) || (is_census && !check_census(study, &deck, error)))
        return false;

    char *spelling = deck_list_spell(&list);
    bool is_new = true;
    for (int i = 0; i < study->count; i++)
        is_new &= strcmp(study->decks[i], spelling) != 0;
    if (!is_new || study->count == LIMIT_DECKS) {
        free(spelling);
        return !is_new || error_refuse(error, "more than %d decks at once", LIMIT_DECKS);
    }
    study->decks[study->count++] = spelling;
    int64_t games = is_census ? deck.deals : study->request.settings[SETTING_GAMES].integer;
    study->bytes += estimate_game(&deck, (enum keep)study->keep) * (double)games;
    return true;
}

static bool add_option(struct study *study, const char *option, struct error *error)
{
    int count;
    if (!deck_range_count(option, &count, error))
        return error_within(error, "--deck");
    bool sound = true;
    for (int index = 0; sound && index < count; index++) {
        char *text = deck_range_at(option, index, count);
        bool is_from_range = strcmp(text, option) != 0;
        study->is_sweep |= is_from_range;
        sound = add_deck(study, text, is_from_range, error);
        if (!sound)
            error_prefix(error, study->is_sweep ? "--deck %.60s" : "--deck", text);
        free(text);
    }
    return sound;
}

static bool read_decks(const struct invocation *call, struct study *study, struct error *error)
{
    if (command_option(call, OPT_CLASSES) && !deck_check_classes(study->game, error))
        return error_within(error, "--classes");
    char **options = options_list(&call->options, OPT_DECK);
    study->is_sweep = options[0] && options[1];
    bool sound = options[0] || add_option(study, DECK_DEFAULT, error);
    for (char **option = options; sound && *option; option++)
        sound = add_option(study, *option, error);
    free(options);
    return sound && (study->count > 0 ||
                     error_refuse(error, "--deck: every one has an odd number of cards"));
}

static bool enqueue_study(struct invocation *call, struct study *study, struct error *error)
{
    const char *level = command_option(call, OPT_KEEP);
    if (!enqueue_read_options(call, GAME_CARDS, &study->request, &study->game, error) ||
        (level && !text_choose(level, keep_names, "--keep level", &study->keep, error)) ||
        !read_decks(call, study, error) || !command_open(call, DB_CREATE, error))
        return false;

    struct batch batch;
    if (!study->is_sweep) {
        study->request.settings[SETTING_DECK] = value_text(study->decks[0]);
        if (!enqueue_batch(call->db, &study->request, &batch, error))
            return enqueue_refused(error);
        advise(study, &batch);
        return enqueue_announce(call, &batch, batch.total, study->bytes, error);
    }
    if (!enqueue_decks(call->db, &study->request, study->decks, &call->batches, error))
        return enqueue_refused(error);
    if (batch_load(call->db, call->batches.entries[0].id, &batch))
        advise(study, &batch);
    if (study->odd)
        message("skipped %s with an odd number of cards:%s",
                number_counted(study->odd, "deck", "decks").text, study->odd_decks.bytes);
    return enqueue_announce_all(call, number_counted(study->count, "batch", "batches").text,
                                study->bytes, error);
}

static bool enqueue(struct invocation *call, const struct batch_kind *kind, struct error *error)
{
    struct study study = {.request.kind = kind,
                          .keep = KEEP_OUTCOMES,
                          .has_named_game = command_option(call, OPT_GAME)};
    bool sound = enqueue_study(call, &study, error);
    for (int i = 0; i < study.count; i++)
        free(study.decks[i]);
    buffer_destroy(&study.odd_decks);
    return sound;
}

static bool run_shuffles(struct invocation *call, struct error *error)
{
    if (!command_option(call, OPT_GAMES) && !command_option(call, OPT_UNTIL_ENDLESS) &&
        !command_option(call, OPT_UNTIL_MOVES) && !command_option(call, OPT_FOR))
        return error_refuse(
            error, "--games N is required, or --until-endless, --until-moves N or --for TIME");
    return enqueue(call, &shuffles_kind, error);
}

static bool run_all_deals(struct invocation *call, struct error *error)
{
    if (!command_option(call, OPT_DECK))
        return error_refuse(error, "--deck DECK is required");
    return enqueue(call, &all_deals_kind, error);
}

const struct command enqueue_shuffles_command = {
    .name = "enqueue shuffles",
    .operands = "",
    .description =
        "Queue random deals of a deck. Say how many, or make the batch a hunt, which"
        " stops by itself, with --until-endless, --until-moves or --for. See batches.md.",
    .options = {ENQUEUE_OPTIONS(SHUFFLES),
                HELP(KEEP,
                     "outcomes (a row for each game; the default with --games), positions"
                     " (also its hands) or summary (only totals and notable games; the default"
                     " otherwise)")},
    .run = run_shuffles,
};

const struct command enqueue_all_deals_command = {
    .name = "enqueue all-deals",
    .operands = "",
    .description = "Queue every distinct deal of a small deck, once. That gives exact odds. See"
                   " cards.md.",
    .options = {ENQUEUE_OPTIONS(ALL_DEALS),
                HELP(DECK, "required: a deck such as 4x2 or J:1,Q:1,N:6; a range such as 2..4x2, or"
                           " repeating the option, makes a batch for each deck")},
    .run = run_all_deals,
};
