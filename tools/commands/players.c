#include "daemon/bots/folder.h"
#include "engine/throws/strategy.h"
#include "tools/command.h"

static void add_player(struct output *output, const char *name, const char *kind, int least_signs,
                       const char *idea)
{
    struct buffer games = {0};
    for (int i = 0; game_at(i); i++)
        if (game_at(i)->signs >= least_signs)
            buffer_format(&games, "%s%s", games.size ? " " : "", game_at(i)->name);
    output_row(output, (struct value[]){value_text(name), value_text(kind), value_text(games.bytes),
                                        value_text(idea)});
    buffer_destroy(&games);
}

static void add_bot(void *output, const char *name, const char *objection)
{
    if (objection)
        message("warning: '%s' is left out: %s", name, objection);
    else
        add_player(output, name, "bot", 3, NULL);
}

static bool run(struct invocation *call, struct error *error)
{
    static const char *const columns[] = {"player", "kind", "games", "idea"};
    const char *folder = command_option(call, OPT_BOTS);
    if (folder && !bot_folder_exists(folder, error))
        return false;
    struct output output;
    output_begin(&output, call->format, columns, COUNT_OF(columns));
    for (int i = 0; strategy_at(i); i++)
        add_player(&output, strategy_at(i)->name, "built-in", strategy_at(i)->least_signs,
                   strategy_at(i)->idea);
    add_player(&output, SCRIPT_PREFIX "RPS", "built-in", 3,
               "repeats the letters that you give, from " THROW_LETTERS " (K is Spock)");
    bool listed = !folder || bot_folder_list(folder, true, add_bot, &output, error);
    output_end(&output);
    return listed;
}

const struct command players_command = {
    .name = "players",
    .operands = "",
    .description = "List the built-in players.",
    .options = {TAKES(BOTS), TAKES(FORMAT)},
    .run = run,
};
