#include "daemon/web/page.h"

#include "engine/base/embed.h"

#include <assert.h>
#include <string.h>

EMBED_TEXT(web_index, "daemon/web/static/index.html");
EMBED_TEXT(web_entrants_index, "daemon/web/static/entrants.html");

/* A page has one sheet, and one script: the shared scripts and then its own, in this order.
 * `make lint-web` reads the lists of scripts. */
EMBED_TEXTS(web_sheets, "daemon/web/static",
            "style.css, charts.css, tournament.css, replay.css, throws.css, refereed.css,"
            " entrants.css");
EMBED_TEXTS(web_shared_scripts, "daemon/web/static",
            "dom.js, format.js, data.js, storage.js, stay.js, router.js, widgets.js, forms.js,"
            " charts.js, throws.js, standings.js, versions.js, results.js, playback.js,"
            " frame.js, transcript.js, refereed.js, match.js");
EMBED_TEXTS(web_organiser_scripts, "daemon/web/static",
            "api.js, overview.js, cards.js, crosstable.js, stages.js, match_list.js, league.js,"
            " trials.js, compare.js, tournament.js, batch.js, game_list.js, sweep_plots.js,"
            " sweep.js, overlay.js, replay.js, predictability.js, player.js, arena.js, play.js,"
            " views.js, main.js");
EMBED_TEXTS(web_players_scripts, "daemon/web/static",
            "api.js, match_list.js, league.js, replay.js, predictability.js, player.js,"
            " player_views.js, main.js");
EMBED_TEXTS(web_entrants_scripts, "daemon/web/static",
            "entrant_key.js, entrant_api.js, entrant_hand_in.js, entrant_home.js,"
            " entrant_views.js, entrant_main.js");

static const char *add_file(const char *path, const char *index, const char *scripts,
                            struct buffer *out)
{
    if (strcmp(path, "/") == 0) {
        buffer_add_text(out, index);
        return "text/html; charset=utf-8";
    }
    if (strcmp(path, "/style.css") == 0) {
        buffer_add_text(out, web_sheets);
        return "text/css; charset=utf-8";
    }
    if (strcmp(path, "/app.js") == 0) {
        buffer_add_text(out, web_shared_scripts);
        buffer_add_text(out, scripts);
        return "text/javascript; charset=utf-8";
    }
    return NULL;
}

const char *page_file(const char *path, struct buffer *out)
{
    return add_file(path, web_index, web_organiser_scripts, out);
}

const char *page_entrants_file(const char *path, struct buffer *out)
{
    return add_file(path, web_entrants_index, web_entrants_scripts, out);
}

/* Adds the page from `from` up to `tag`, and returns what follows the tag. */
static const char *add_until(const char *from, const char *tag, struct buffer *out)
{
    const char *found = strstr(from, tag);
    assert(found);
    buffer_add(out, from, (size_t)(found - from));
    return found + strlen(tag);
}

struct page_date page_date(time_t now)
{
    struct page_date date;
    strftime(date.text, sizeof date.text, "%Y-%m-%d %H:%M UTC", gmtime_r(&now, &(struct tm){0}));
    return date;
}

void page_standalone(enum page_reader reader, const char *answers, const char *plain, time_t now,
                     struct buffer *out)
{
    const char *rest = add_until(web_index, "<link rel=\"stylesheet\" href=\"style.css\">", out);
    buffer_add_text(out, "<style>\n");
    buffer_add_text(out, web_sheets);
    buffer_add_text(out, "</style>");
    if (plain) {
        /* Hidden before it can be painted, and only where scripts do run. */
        buffer_add_text(out, "\n<script>document.documentElement.className = 'scripted'</script>");
        rest = add_until(rest, "<noscript>This page needs JavaScript.</noscript>", out);
        buffer_add_text(out, plain);
    }
    rest = add_until(rest, "<script src=\"app.js\"></script>", out);
    buffer_format(out, "<script id=\"answers\" data-written=\"%s\" type=\"application/json\">",
                  page_date(now).text);
    buffer_format(out, "%s</script>\n<script>\n", answers);
    buffer_add_text(out, web_shared_scripts);
    buffer_add_text(out, reader == PAGE_FOR_PLAYER ? web_players_scripts : web_organiser_scripts);
    buffer_format(out, "</script>%s", rest);
}
