#include "tools/roster/class_list.h"

#include "engine/base/text.h"
#include "tools/input/sheet.h"
#include "tools/roster/names.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

/* In Moodle's grading worksheet, and Canvas's gradebook. */
#define PARTICIPANT "Participant "
#define NOT_A_STUDENT "Points Possible"

enum role { PLAYER, NAME, ID, FIRST_NAME, LAST_NAME, IDENTIFIER, ROLES };
enum { ABSENT = -1 };

/* clang-format off */
#define HEADINGS(EACH) \
    EACH("player", PLAYER) \
    EACH("name", NAME) EACH("full_name", NAME) EACH("student", NAME) EACH("student_name", NAME) \
    EACH("id", ID) EACH("student_id", ID) EACH("id_number", ID) EACH("student_number", ID) \
    EACH("student_no", ID) \
    EACH("first_name", FIRST_NAME) EACH("forename", FIRST_NAME) EACH("given_name", FIRST_NAME) \
    EACH("last_name", LAST_NAME) EACH("surname", LAST_NAME) EACH("family_name", LAST_NAME) \
    EACH("identifier", IDENTIFIER)
/* clang-format on */
#define COLUMN(heading, role) {heading, (role) == PLAYER || (role) == ID ? CELL_PLAIN : CELL_NAME},
#define ROLE(heading, role) role,
static const struct sheet_column columns[] = {HEADINGS(COLUMN)};
static const enum role roles[] = {HEADINGS(ROLE)};
_Static_assert(COUNT_OF(columns) <= SHEET_MOST_COLUMNS, "a sheet has room for each heading");

struct reading {
    struct class_list *list;
    struct sheet sheet;
    struct words cells;
    int column[ROLES]; /* of `columns`, or ABSENT */
};

static bool has(const struct reading *reading, enum role role)
{
    return reading->column[role] != ABSENT;
}

static bool is_headed(const struct reading *reading, enum role role, const char *heading)
{
    return has(reading, role) && strcmp(columns[reading->column[role]].name, heading) == 0;
}

static const char *heading_of(const struct reading *reading, int column)
{
    return source_trim(reading->cells.items[reading->sheet.indexes[column]]);
}

static bool assign_roles(struct reading *reading, struct error *error)
{
    for (int role = 0; role < ROLES; role++)
        reading->column[role] = ABSENT;
    for (int column = 0; column < reading->sheet.count; column++) {
        if (reading->sheet.indexes[column] == ABSENT)
            continue;
        if (has(reading, roles[column]))
            return error_refuse(error,
                                "the columns '%s' and '%s' mean the same; give another heading to "
                                "the one that is not to be used",
                                heading_of(reading, reading->column[roles[column]]),
                                heading_of(reading, column));
        reading->column[roles[column]] = column;
    }
    if (has(reading, NAME) && !is_headed(reading, NAME, "full_name") &&
        has(reading, FIRST_NAME) != has(reading, LAST_NAME))
        return error_refuse(error,
                            "'%s' may be the whole name or a part of it; head it 'Full name', "
                            "'First name' or 'Last name'",
                            heading_of(reading, reading->column[NAME]));
    if (!has(reading, PLAYER) && !has(reading, NAME) &&
        has(reading, FIRST_NAME) != has(reading, LAST_NAME))
        return error_refuse(
            error, "there is only half a name; head the other half '%s', or this one 'Name'",
            has(reading, FIRST_NAME) ? "Last name" : "First name");
    return true;
}

static bool passes_through(const struct reading *reading, long index)
{
    for (int role = PLAYER; role <= ID; role++)
        if (reading->column[role] != ABSENT &&
            reading->sheet.indexes[reading->column[role]] == index)
            return false;
    return true;
}

static bool is_among(const struct words *headings, const char *heading)
{
    for (size_t i = 0; i < headings->count; i++)
        if (strcasecmp(headings->items[i], heading) == 0)
            return true;
    return false;
}

/* A heading is a key in JSON, so each must be there, and unlike the others. */
static void add_heading(struct words *headings, const char *given, long index)
{
    char *stem = *given ? memory_copy_text(given) : memory_format("column_%ld", index + 1);
    char *heading = memory_copy_text(stem);
    for (int number = 2; is_among(headings, heading); number++) {
        free(heading);
        heading = memory_format("%s_%d", stem, number);
    }
    words_add(headings, heading);
    free(heading);
    free(stem);
}

static struct identity identify(const struct reading *reading, const char *const *cells)
{
    const char *says[ROLES];
    for (int role = 0; role < ROLES; role++)
        says[role] = reading->column[role] == ABSENT ? "" : cells[reading->column[role]];
    char *joined = memory_format("%s %s", says[FIRST_NAME], says[LAST_NAME]);
    char *name = names_tidy(says[NAME]), *identifier = names_tidy(says[IDENTIFIER]);
    struct identity identity = {.player = names_tidy(says[PLAYER]),
                                .name = name ? name : names_tidy(joined),
                                .id = names_tidy(says[ID])};
    if (identifier && strncasecmp(identifier, PARTICIPANT, strlen(PARTICIPANT)) == 0)
        identity.account = memory_format("moodle:%s", identifier + strlen(PARTICIPANT));
    identity_fold(&identity);
    free(identifier);
    free(joined);
    return identity;
}

/* Canvas puts rows about the assignments between the header and the students. */
static bool is_preamble(const struct reading *reading, const struct identity *says)
{
    if (says->player || says->id)
        return false;
    return says->name
               ? strcasecmp(says->name, NOT_A_STUDENT) == 0
               : is_headed(reading, NAME, "student") && reading->list->end == reading->list->rows;
}

static bool repeats_header(const struct reading *reading)
{
    size_t known = 0, filled = 0;
    for (size_t i = 0; i < reading->cells.count; i++) {
        filled += *source_trim(reading->cells.items[i]) != '\0';
        for (size_t column = 0; column < COUNT_OF(columns); column++)
            known += sheet_is_heading(reading->cells.items[i], &columns[column]);
    }
    return known >= 2 || (known == 1 && filled == 1);
}

static bool check_row(const struct reading *reading, const struct identity *says,
                      struct error *error)
{
    const struct class_list *list = reading->list;
    if (!says->player && !says->id && !says->folded) /* a line of dashes is no name */
        return error_refuse(error, "the row has no player, name or id");
    if (repeats_header(reading))
        return error_refuse(error, "this is a second header row; leave only one");
    if ((says->name && text_length(says->name) > LIMIT_NAME) ||
        (says->id && text_length(says->id) > LIMIT_NAME))
        return error_refuse(error, "a name or an id is at most %d characters", LIMIT_NAME);
    if (says->id && fnmatch("[0-9][.,]*([0-9])E+[0-9][0-9]", says->id, FNM_EXTMATCH) == 0)
        return error_refuse(
            error,
            "a spreadsheet has rounded the id %s; format that column as text, and fill it in again",
            says->id);
    if (list->end - list->rows == LIMIT_PLAYERS)
        return error_refuse(error, "a roster holds at most %d people", LIMIT_PLAYERS);
    for (const struct class_row *row = list->rows; row < list->end; row++) {
        if (names_are_same(row->says.player, says->player))
            return error_refuse(error, "the player '%s' is also on line %ld", says->player,
                                row->line);
        if (names_are_same(row->says.id, says->id))
            return error_refuse(error, "the id '%s' is also on line %ld", says->id, row->line);
        if (names_are_same(row->says.account, says->account))
            return error_refuse(error, "this participant is also on line %ld", row->line);
    }
    return true;
}

static bool read_row(void *context, const char *const *cells, struct error *error)
{
    struct reading *reading = context;
    struct class_row row = {.line = reading->sheet.source->number,
                            .says = identify(reading, cells)};
    bool is_skipped = is_preamble(reading, &row.says);
    if (is_skipped || !check_row(reading, &row.says, error)) {
        identity_destroy(&row.says);
        return is_skipped;
    }
    for (long i = 0; i < reading->sheet.width; i++)
        if (passes_through(reading, i))
            words_add(&row.others,
                      (size_t)i < reading->cells.count ? source_trim(reading->cells.items[i]) : "");
    *reading->list->end++ = row;
    return true;
}

static bool read_sheet(struct reading *reading, struct error *error)
{
    struct class_list *list = reading->list;
    const struct source *source = reading->sheet.source;
    bool found = false;
    if (!sheet_find_header(&reading->sheet, &found, error))
        return false;
    if (!found)
        return source_refuse(
            source, 1, error,
            "no header row with a column player, name or id; give one column such a heading");
    if (!assign_roles(reading, error))
        return source_blame(source, source->number, error);
    for (long i = 0; i < reading->sheet.width; i++)
        if (passes_through(reading, i))
            add_heading(&list->headings, source_trim(reading->cells.items[i]), i);
    return sheet_read(&reading->sheet, read_row, reading, error) &&
           (list->end > list->rows ||
            error_refuse(error, "%s: there is nobody below the header", list->name));
}

bool class_list_read(struct class_list *list, const char *path, struct error *error)
{
    words_split(&list->headings, "player name id link");
    list->rows = list->end = memory_zeroed(LIMIT_PLAYERS, sizeof *list->rows);
    struct source source;
    if (!path || !source_open(&source, path, error))
        return !path;
    list->name = source.name;
    struct reading reading = {.list = list,
                              .sheet = {.source = &source,
                                        .columns = columns,
                                        .count = COUNT_OF(columns),
                                        .row = &reading.cells}};
    bool is_read = read_sheet(&reading, error);
    words_destroy(&reading.cells);
    source_close(&source);
    return is_read;
}

void class_list_destroy(struct class_list *list)
{
    for (struct class_row *row = list->rows; row < list->end; row++) {
        identity_destroy(&row->says);
        words_destroy(&row->others);
    }
    free(list->rows);
    words_destroy(&list->headings);
}
