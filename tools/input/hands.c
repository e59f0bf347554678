#include "tools/input/hands.h"

#include "engine/base/text.h"
#include "tools/input/sheet.h"

enum { PLAYER, HAND };
static const struct sheet_column columns[] = {{"player", CELL_NAME}, {"hand", CELL_LIST}};

static bool add_name(struct hands *hands, const char *name, struct error *error)
{
    if (!*name || text_length(name) > LIMIT_NAME)
        return error_refuse(error, "player: a name has 1 to %d characters", LIMIT_NAME);
    if (hands->count == LIMIT_PLAYERS)
        return error_refuse(error, "more than %d players", LIMIT_PLAYERS);
    const char *known = hands->names.bytes;
    for (int i = 0; i < hands->count; i++, known += strlen(known) + 1)
        if (strcmp(known, name) == 0)
            return error_refuse(error, "player: '%s' appears twice", name);
    buffer_add(&hands->names, name, strlen(name) + 1);
    json_value(&hands->players, NULL, name);
    return true;
}

static bool read_row(void *context, const char *const *cells, struct error *error)
{
    struct hands *hands = context;
    struct hand pair[2];
    struct deal deal;
    if (!add_name(hands, cells[PLAYER], error))
        return false;
    if (!hand_parse(&pair[SIDE_A], hands->game, cells[HAND], error))
        return error_within(error, "hand");
    if (hands->count++ == 0)
        hands->first = pair[SIDE_A];
    pair[SIDE_B] = hands->first;
    if (!deal_from_hands(&deal, hands->game, pair, NUMBER_NONE, error))
        return error_within(error, "against the first player, as B");
    buffer_add_text(&hands->hands, hands->hands.size ? "/" : "");
    deal_write_hand(&deal, SIDE_A, &hands->hands);
    return true;
}

bool hands_read(struct hands *hands, struct source *source, struct error *error)
{
    struct sheet sheet = {
        .source = source, .columns = columns, .count = COUNT_OF(columns), .required = 2};
    bool found = false;
    if (!sheet_find_header(&sheet, &found, error))
        return false;
    if (!found)
        return error_refuse(error, "%s:1: no header row with the columns player and hand",
                            source->name);
    json_open(&hands->players, NULL, '[');
    if (!sheet_read(&sheet, read_row, hands, error))
        return false;
    json_close(&hands->players, ']');
    return hands->count >= 2 ||
           error_refuse(error, "%s: a tournament needs at least two players", source->name);
}

void hands_destroy(struct hands *hands)
{
    json_destroy(&hands->players);
    buffer_destroy(&hands->hands);
    buffer_destroy(&hands->names);
}
