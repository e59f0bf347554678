/* Rows on stdout, as a table, CSV or JSON, in bounded memory. */
#ifndef TOOLS_OUTPUT_OUTPUT_H
#define TOOLS_OUTPUT_OUTPUT_H

#include "engine/base/error.h"
#include "engine/base/json.h"
#include "schema/db/rows.h"

/* Raw CSV is for programs: it leaves out the mark of tools/output/formula.h. */
enum format { FORMAT_TABLE, FORMAT_CSV, FORMAT_JSON, FORMAT_RAW_CSV };

/* From --format, which may be NULL, and --raw, which alone stands for raw CSV. */
bool output_choose_format(const char *name, bool raw, enum format *format, struct error *error);

struct output {
    enum format format;
    const char *const *columns;
    char **query_columns;
    size_t width, rows;
    bool on_terminal;
    int decimals; /* of reals; 0 for as many as each needs */
    struct libscols_table *table;
    struct json json;
    struct buffer cell;
};

/* The names are borrowed until output_end(). */
void output_begin(struct output *output, enum format format, const char *const *columns,
                  size_t width);
void output_row(struct output *output, const struct value *values);
void output_end(struct output *output);

/* For queries, in place of output_begin() and output_row(). */
void output_begin_query(struct output *output, enum format format, struct rows *rows);
void output_add_rows(struct output *output, struct rows *rows);

/* Before the first row: has a table give reals to so many decimals, and leave out empty columns. */
void output_tidy_table(struct output *output, int decimals);

/* All of the above, for a whole query. Returns how many rows it had. */
size_t output_report(struct rows *rows, enum format format);

#endif
