#include "tools/output/output.h"

#include "engine/base/text.h"
#include "tools/output/formula.h"

#include <csv.h>
#include <errno.h>
#include <inttypes.h>
#include <libsmartcols/libsmartcols.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* A table's columns are fitted to this many rows at a time. */
enum { PAGE_ROWS = 10000 };

/* By enum format. */
static const char *const format_names[] = {"table", "csv", "json", NULL};

bool output_choose_format(const char *name, bool raw, enum format *format, struct error *error)
{
    int choice = raw ? FORMAT_CSV : FORMAT_TABLE;
    if (name && !text_choose(name, format_names, "format", &choice, error))
        return false;
    *format = raw && choice == FORMAT_CSV ? FORMAT_RAW_CSV : (enum format)choice;
    return true;
}

static bool is_csv(enum format format)
{
    return format == FORMAT_CSV || format == FORMAT_RAW_CSV;
}

/* Leaves the value as text in output->cell. */
static void spell(struct output *output, struct value value, bool printable)
{
    struct buffer *cell = &output->cell;
    buffer_cut(cell, 0);
    if (value.type == VALUE_INT)
        buffer_format(cell, "%" PRId64, value.integer);
    else if (value.type == VALUE_REAL && output->decimals)
        buffer_format(cell, "%.*f", output->decimals, value.real);
    else if (value.type == VALUE_REAL)
        buffer_format(cell, "%.15g", value.real);
    else if (value.type == VALUE_TEXT && printable)
        text_add_printable(cell, value.bytes, value.size);
    else if (value.type == VALUE_TEXT)
        buffer_add(cell, value.bytes, value.size);
    else if (value.type == VALUE_BLOB)
        text_add_hex(cell, value.bytes, value.size);
}

/* CSV is exact for other programs, and escaped only on a terminal. */
static void write_csv_cell(struct output *output, size_t column, struct value value)
{
    struct buffer *cell = &output->cell;
    spell(output, value, output->on_terminal);
    if (output->format == FORMAT_CSV && value.type == VALUE_TEXT &&
        formula_needs_mark(buffer_text(cell))) {
        buffer_add(cell, " ", 1);
        memmove(cell->bytes + 1, cell->bytes, cell->size - 1);
        cell->bytes[0] = '\'';
    }
    const char *text = buffer_text(cell);
    bool needs_quotes = cell->size ? text[strcspn(text, ",;\"\t\r\n")] || text[0] == ' ' ||
                                         text[cell->size - 1] == ' ' || strcmp(text, "NA") == 0
                                   : value.type != VALUE_NULL || output->width == 1;
    if (needs_quotes)
        csv_fwrite(stdout, text, cell->size);
    else
        fwrite(text, 1, cell->size, stdout);
    putchar(column + 1 < output->width ? ',' : '\n');
}

static void write_json_row(struct output *output, const struct value *values)
{
    json_open(&output->json, NULL, '{');
    for (size_t i = 0; i < output->width; i++)
        json_value(&output->json, output->columns[i], values[i]);
    json_close(&output->json, '}');
    printf("%s\n%s", output->rows ? "," : "[", output->json.text.bytes);
    buffer_cut(&output->json.text, 0);
}

static void add_table_row(struct output *output, const struct value *values)
{
    struct libscols_line *line = scols_table_new_line(output->table, NULL);
    if (!line)
        memory_exhausted();
    for (size_t i = 0; i < output->width; i++) {
        if (values[i].type == VALUE_NULL)
            continue;
        spell(output, values[i], true);
        if (scols_line_set_data(line, i, buffer_text(&output->cell)) == -ENOMEM)
            memory_exhausted();
        bool is_number = values[i].type == VALUE_INT || values[i].type == VALUE_REAL;
        struct libscols_column *column = scols_table_get_column(output->table, i);
        int flags = scols_column_get_flags(column) & ~SCOLS_FL_HIDDEN;
        scols_column_set_flags(column, flags | (is_number ? SCOLS_FL_RIGHT : 0));
    }
}

static void print_page(struct output *output)
{
    if (scols_print_table(output->table) == -ENOMEM)
        memory_exhausted();
    scols_table_remove_lines(output->table);
}

void output_begin(struct output *output, enum format format, const char *const *columns,
                  size_t width)
{
    *output = (struct output){
        .format = format, .columns = columns, .width = width, .on_terminal = isatty(STDOUT_FILENO)};
    for (size_t i = 0; is_csv(format) && i < width; i++)
        write_csv_cell(output, i, value_text(columns[i]));
    if (format != FORMAT_TABLE)
        return;
    output->table = scols_new_table();
    scols_table_set_column_separator(output->table, "  ");
    scols_table_set_termforce(output->table, SCOLS_TERMFORCE_NEVER); /* never cut a cell short */
    scols_table_enable_minout(output->table, 1);
    scols_table_enable_noencoding(output->table, 1); /* spell() has done that, in any locale */
    for (size_t i = 0; i < width; i++) {
        spell(output, value_text(columns[i]), true);
        scols_table_new_column(output->table, buffer_text(&output->cell), 0, 0);
    }
}

void output_row(struct output *output, const struct value *values)
{
    for (size_t i = 0; is_csv(output->format) && i < output->width; i++)
        write_csv_cell(output, i, values[i]);
    if (output->format == FORMAT_JSON)
        write_json_row(output, values);
    if (output->format == FORMAT_TABLE)
        add_table_row(output, values);
    if (++output->rows % PAGE_ROWS == 0 && output->table)
        print_page(output);
}

void output_end(struct output *output)
{
    if (output->format == FORMAT_JSON)
        puts(output->rows ? "\n]" : "[]");
    if (output->table) {
        print_page(output);
        scols_unref_table(output->table);
    }
    json_destroy(&output->json);
    buffer_destroy(&output->cell);
    free(output->query_columns);
}

void output_begin_query(struct output *output, enum format format, struct rows *rows)
{
    size_t width = (size_t)rows_width(rows);
    /* The names are copied, behind their list: SQLite's move if it prepares the query again. */
    size_t size = width * sizeof(char *);
    for (size_t i = 0; i < width; i++)
        size += strlen(rows_name(rows, (int)i)) + 1;
    char **columns = memory_zeroed(size, 1), *name = (char *)(columns + width);
    for (size_t i = 0; i < width; i++) {
        columns[i] = name;
        name = stpcpy(name, rows_name(rows, (int)i)) + 1;
    }
    output_begin(output, format, (const char *const *)columns, width);
    output->query_columns = columns;
}

void output_add_rows(struct output *output, struct rows *rows)
{
    struct value *values = memory_zeroed(output->width, sizeof *values);
    while (!ferror(stdout) && rows_next(rows)) {
        for (size_t i = 0; i < output->width; i++)
            values[i] = rows_value(rows, (int)i);
        output_row(output, values);
    }
    rows_close(rows);
    free(values);
}

void output_tidy_table(struct output *output, int decimals)
{
    output->decimals = output->format == FORMAT_TABLE ? decimals : 0;
    for (size_t i = 0; output->table && i < output->width; i++)
        scols_column_set_flags(scols_table_get_column(output->table, i), SCOLS_FL_HIDDEN);
}

size_t output_report(struct rows *rows, enum format format)
{
    struct output output;
    output_begin_query(&output, format, rows);
    output_tidy_table(&output, 2);
    output_add_rows(&output, rows);
    output_end(&output);
    return output.rows;
}
