#include "tools/command.h"
#include "tools/input/deals.h"
#include "tools/output/card_game.h"

struct player {
    bool trace;
    int64_t number;
    struct output *output; /* NULL for the contest's answer */
};

static bool play_deal(void *context, const struct deal *deal, const char *label,
                      struct error *error)
{
    struct player *player = context;
    struct card_game game;
    card_game_play(&game, deal);
    if (player->output && player->trace) {
        card_game_add_moves(&game, player->output);
    } else if (player->output) {
        card_game_add_row(&game, NULL, ++player->number, label, player->output);
    } else {
        if (player->trace) {
            card_game_print_moves(&game);
            putchar('\n');
        }
        struct buffer answer = {0};
        card_game_answer(&game, &answer);
        fputs(answer.bytes, stdout);
        buffer_destroy(&answer);
    }
    card_game_destroy(&game);
    return !ferror(stdout) || error_fail(error, "cannot write the output");
}

static bool run(struct invocation *call, struct error *error)
{
    struct output output;
    struct player player = {.trace = command_option(call, OPT_TRACE),
                            .output = call->format == FORMAT_TABLE ? NULL : &output};
    struct deal_reader reader = {.max_moves = NUMBER_NONE, .take = play_deal, .context = &player};
    if (!game_find(command_option(call, OPT_GAME), GAME_CARDS, &reader.game, error) ||
        !command_number(call, OPT_MAX_MOVES, &reader.max_moves, error))
        return false;

    if (player.output)
        card_game_begin_rows(&output, call->format, player.trace);
    const char *path = command_operand(call, 0);
    bool read = deals_read_path(&reader, path ? path : "-", error);
    if (player.output)
        output_end(&output);
    return read;
}

const struct command play_command = {
    .name = "play",
    .operands = "[FILE]",
    .description = "Play deals and print their answers, with no database. FILE is stdin by"
                   " default. See deal-files.md and cards.md.",
    .most_operands = 1,
    .options = {TAKES(GAME), TAKES(MAX_MOVES), TAKES(TRACE), TAKES(FORMAT)},
    .run = run,
};
