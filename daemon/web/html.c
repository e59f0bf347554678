#include "daemon/web/html.h"

#include "engine/base/text.h"

#include <stdio.h>

void html_text(struct buffer *out, const char *text)
{
    static const char special[] = "&<>\"\t\n";
    static const char *const written[] = {"&amp;", "&lt;", "&gt;", "&quot;", "\t", "\n"};
    while (*text) {
        size_t size = strcspn(text, special);
        text_add_printable(out, text, size);
        text += size;
        if (*text)
            buffer_add_text(out, written[strchr(special, *text++) - special]);
    }
}

void html_element(struct buffer *out, const char *tag, const char *text)
{
    if (!text || !*text)
        return;
    buffer_format(out, "<%s>", tag);
    html_text(out, text);
    buffer_format(out, "</%s>\n", tag);
}

static void add_minute(struct buffer *out, const char *time)
{
    char minute[sizeof "2000-01-01 00:00"] = {0};
    snprintf(minute, sizeof minute, "%s", time);
    minute[strlen("2000-01-01")] = ' ';
    html_text(out, minute);
}

static void add_cell(struct buffer *out, struct rows *row, const struct html_column *column)
{
    int at = rows_column(row, column->name);
    if (rows_value(row, at).type == VALUE_NULL)
        return;
    if (column->cell == HTML_TEXT)
        html_text(out, rows_text(row, at));
    else if (column->cell == HTML_MINUTE)
        add_minute(out, rows_text(row, at));
    else if (column->cell == HTML_PERCENT)
        buffer_format(out, "%.3f%%", 100 * rows_real(row, at));
    else if (column->cell == HTML_TENTHS || column->cell == HTML_HUNDREDTHS)
        buffer_format(out, "%.*f", column->cell == HTML_TENTHS ? 1 : 2, rows_real(row, at));
    else if (column->cell == HTML_WHOLE || rows_int(row, at))
        buffer_add_text(out, number_grouped(rows_int(row, at)).text);
}

void html_table_add(struct html_table *table, struct rows *row)
{
    for (int i = 0; table->columns[i].name; i++) {
        size_t before = table->cells.size;
        add_cell(&table->cells, row, &table->columns[i]);
        table->filled |= (uint64_t)(table->cells.size > before) << i;
        buffer_add(&table->cells, "", 1);
    }
}

/* Writes the row that begins at `cell`, or for NULL the heads. Returns where the next begins. */
static const char *write_row(const struct html_table *table, const char *cell, struct buffer *out)
{
    buffer_add_text(out, "<tr>");
    for (int i = 0; table->columns[i].name; i++) {
        const struct html_column *column = &table->columns[i];
        if (table->filled >> i & 1) {
            buffer_add_text(out, cell ? "<td" : "<th");
            buffer_add_text(out, column->cell < HTML_WHOLE ? " class=\"text\">" : ">");
            buffer_add_text(out, cell ? cell : column->head);
            buffer_add_text(out, cell ? "</td>" : "</th>");
        }
        if (cell)
            cell += strlen(cell) + 1;
    }
    buffer_add_text(out, "</tr>\n");
    return cell;
}

void html_table_end(struct html_table *table, struct buffer *out)
{
    if (table->filled) {
        /* The attributes keep the cells apart where a mail program drops the style sheet. */
        buffer_add_text(out, "<table cellpadding=\"6\"><thead align=\"left\">");
        write_row(table, NULL, out);
        buffer_add_text(out, "</thead><tbody>\n");
        for (const char *cell = table->cells.bytes; cell < table->cells.bytes + table->cells.size;)
            cell = write_row(table, cell, out);
        buffer_add_text(out, "</tbody></table>\n");
    }
    buffer_destroy(&table->cells);
}
