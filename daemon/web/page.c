#include "daemon/web/page.h"

#include "schema/embed.h"

#include <assert.h>
#include <string.h>

EMBED_TEXT(web_index, "daemon/web/index.html");
EMBED_TEXT(web_style, "daemon/web/style.css");
EMBED_TEXT(web_main, "daemon/web/main.js");

/* Served as one script, in this order. */
static const char *const scripts[] = {web_main};

static void add_scripts(struct buffer *out)
{
    for (size_t i = 0; i < COUNT_OF(scripts); i++)
        buffer_add_text(out, scripts[i]);
}

const char *page_file(const char *path, struct buffer *out)
{
    if (strcmp(path, "/") == 0) {
        buffer_add_text(out, web_index);
        return "text/html; charset=utf-8";
    }
    if (strcmp(path, "/style.css") == 0) {
        buffer_add_text(out, web_style);
        return "text/css; charset=utf-8";
    }
    if (strcmp(path, "/app.js") == 0) {
        add_scripts(out);
        return "text/javascript; charset=utf-8";
    }
    return NULL;
}

/* Adds the page from `from` up to `tag`, and returns what follows the tag. */
static const char *add_until(const char *from, const char *tag, struct buffer *out)
{
    const char *found = strstr(from, tag);
    assert(found);
    buffer_add(out, from, (size_t)(found - from));
    return found + strlen(tag);
}

void page_standalone(const char *answers, struct buffer *out)
{
    const char *rest = add_until(web_index, "<link rel=\"stylesheet\" href=\"style.css\">", out);
    buffer_format(out, "<style>\n%s</style>", web_style);
    rest = add_until(rest, "<script src=\"app.js\"></script>", out);
    buffer_format(out, "<script id=\"answers\" type=\"application/json\">%s</script>\n<script>\n",
                  answers);
    add_scripts(out);
    buffer_format(out, "</script>%s", rest);
}
