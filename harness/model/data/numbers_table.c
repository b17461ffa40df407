#include "model/data/numbers_table.h"

#include "base/text.h"
#include "base/yaml/read.h"

#include <ctype.h>
#include <stdlib.h>

static const char BLANKS[] = " \t", DIGITS[] = "0123456789";

struct numbers_table {
    struct numbers *numbers;
    /* ',' or ';'; '\t' and ' ' both stand for any run of blanks. */
    char separator;
    unsigned line, first_line;
    size_t rows, columns, header_columns;
    char *header;
    /* A comma that can only mark decimals; the first line where one may mark thousands. */
    bool decimal_comma;
    unsigned thousands_line, point_line;
    /* What has held for every row so far. */
    bool one_number_a_row, labelled_by_position;
};

static const char *at_line(const struct numbers_table *table, unsigned line, const char *cause) {
    return pool_printf(table->numbers->pool, "%s:%u: %s", table->numbers->path, line, cause);
}

static void doubt(const struct numbers_table *table, unsigned line, const char *cause) {
    if (!table->numbers->doubt)
        table->numbers->doubt = at_line(table, line, cause);
}

/* A spreadsheet's #N/A or #DIV/0! is a value, though a wrong one. */
static void cut_comment(char *line) {
    for (char *at = line; (at = strchr(at, '#')); at++) {
        const char *end = at + 1 + strspn(at + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
        bool cell = text_starts_with(at, "#N/A") || (end > at + 1 && (*end == '!' || *end == '?'));
        if (!cell && (at == line || strchr(BLANKS, at[-1]))) {
            *at = 0;
            return;
        }
    }
}

static char separator_of(const char *line) {
    if (strchr(line, ';'))
        return ';';
    const char *tab = strchr(line + strspn(line, BLANKS), '\t');
    if (tab && tab[-1] != ',' && tab[strspn(tab, BLANKS)])
        return '\t';
    return strchr(line, ',') ? ',' : ' ';
}

/* Cuts the next field out of the line; NULL at its end, also after a last separator. */
static char *next_field(char **rest, char separator) {
    char *field = *rest + strspn(*rest, BLANKS);
    if (!*field)
        return NULL;
    size_t length = strcspn(field, isblank(separator) ? BLANKS : (char[]){separator, 0});
    *rest = field + length + (field[length] != 0);
    while (length && strchr(BLANKS, field[length - 1]))
        length--;
    bool quoted = length > 1 && *field == '"' && field[length - 1] == '"';
    field[length - quoted] = 0;
    return field + quoted;
}

/* A first row with a mistyped or absent value must not pass for one. */
static bool is_header(struct pool *pool, const char *line) {
    string_list words = text_split(pool, line, ",;\t\"");
    LIST_EACH (word, words) {
        const char *name = text_slug(pool, *word), *start = *word + strspn(*word, " +-.");
        string_list parts = text_split(pool, *word, BLANKS);
        if (parts.count &&
            (!(isalpha((unsigned char)*start) || *start == '_' || *start & 0x80) ||
             numbers_is_number(parts.items[0]) || text_starts_with(start, "\u2212") ||
             text_index(NAMES("na", "n-a", "null", "none", "true", "false"), name) >= 0))
            return false;
    }
    return true;
}

/* Beside semicolons or tabs, a comma is part of its number. */
static void take_decimal_comma(struct numbers_table *table, char *field) {
    char *comma = strchr(field, ',');
    if (!table->point_line && strchr(field, '.'))
        table->point_line = table->line;
    if (!comma || (table->separator != ';' && table->separator != '\t'))
        return;
    const char *whole = field + strspn(field, "+-");
    if (comma - whole > 3 || *whole == '0' || strspn(comma + 1, DIGITS) != 3 || comma[4])
        table->decimal_comma = true;
    else if (!table->thousands_line)
        table->thousands_line = table->line;
    *comma = '.';
}

/* As "1,5" is for a float. */
static bool could_be_one_number(struct vector_type type, const char *line) {
    const char *comma = line + strspn(line, " +-");
    comma += strspn(comma, DIGITS);
    if (*comma != ',' || !isdigit((unsigned char)comma[1]) || type.width == 2)
        return false;
    return type.scalar->class == SCALAR_FLOAT && !strpbrk(comma + 1, ",.");
}

static bool is_thousands_group(const char *field) {
    return *field == '0' && strspn(field, DIGITS) == 3 && (!field[3] || field[3] == '.');
}

static const char *read_row(struct numbers_table *table, char *line) {
    if (!table->rows) {
        table->separator = separator_of(line);
        table->first_line = table->line;
    }
    table->one_number_a_row &= could_be_one_number(table->numbers->type, line);
    size_t columns = 0;
    for (char *field; (field = next_field(&line, table->separator)); columns++) {
        take_decimal_comma(table, field);
        table->labelled_by_position &=
            table->rows ? strchr(field, '.') != NULL
                        : !field[strspn(field, DIGITS)] && strtoul(field, NULL, 10) == columns;
        if (columns && table->separator == ',' && is_thousands_group(field))
            doubt(table, table->line, "a comma could mark thousands or part two values");
        const char *fault = numbers_add(table->numbers, table->line, field);
        if (fault)
            return fault;
    }
    if (!table->rows++)
        table->columns = columns;
    else if (columns != table->columns)
        doubt(table, table->line,
              "this row is not as long as the first, so a value may be missing");
    return NULL;
}

static const char *check_header(struct numbers_table *table) {
    char *rest = table->header;
    if (!rest)
        return NULL;
    if (*rest == table->separator && *rest != ' ')
        return at_line(table, table->first_line,
                       "the first column has no name, as row labels have; save without the index");
    while (next_field(&rest, table->separator))
        table->header_columns++;
    if (!isblank(table->separator) && table->header_columns > 1 &&
        table->header_columns != table->columns)
        doubt(table, table->first_line, "this row is not as long as the header");
    return NULL;
}

static const char *check_whole(struct numbers_table *table) {
    struct vector_type type = table->numbers->type;
    if (table->thousands_line && !table->decimal_comma)
        return at_line(table, table->thousands_line,
                       "a comma could mark decimals or thousands; write a decimal point");
    if (table->decimal_comma && table->point_line)
        return at_line(table, table->point_line,
                       "a point beside decimal commas could mark thousands; write one of them");
    const char *fault = check_header(table);
    if (table->one_number_a_row && table->separator == ',' && table->header_columns != 2)
        doubt(table, table->first_line, "a comma could mark decimals or part two values");
    if (table->labelled_by_position && !table->header && table->rows > 2)
        doubt(table, table->first_line, "this row could be the column numbers that pandas writes");
    if (type.width < type.stride && table->columns == type.stride)
        doubt(table, table->first_line, "the fourth value of a row could be a vector's padding");
    return fault;
}

const char *table_read(struct numbers *numbers, const char *text) {
    struct pool *scratch = pool_new();
    struct numbers_table table = {
        .numbers = numbers, .one_number_a_row = true, .labelled_by_position = true};
    const char *fault = NULL;
    for (char *next = pool_strdup(scratch, text); *next && !fault;) {
        char *line = next, *end = line + strcspn(line, "\r\n");
        next = end + (text_starts_with(end, "\r\n") ? 2 : *end != 0);
        *end = 0;
        table.line++;
        cut_comment(line);
        if (!line[strspn(line, " \t,;")])
            continue;
        if (!table.rows && !table.header && is_header(scratch, line))
            table.header = line;
        else
            fault = read_row(&table, line);
    }
    fault = fault || !table.rows ? fault : check_whole(&table);
    pool_free(scratch);
    return fault;
}
