#include "opencl/c/syntax.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { LINE_LENGTH = 100 };

const char *c_string(struct pool *pool, const char *text, bool by_line) {
    struct text literal = {.pool = pool};
    text_add(&literal, "\"");
    for (const char *at = text; *at; at++) {
        unsigned char byte = (unsigned char)*at;
        if (byte == '\n')
            text_add(&literal, "\\n%s", by_line && at[1] ? "\"\n    \"" : "");
        else if (byte == '"' || byte == '\\' || (byte == '?' && at > text && at[-1] == '?'))
            text_add(&literal, "\\%c", byte);
        else if (byte < ' ' || byte > '~')
            text_add(&literal, "\\%03o", byte);
        else
            text_append(&literal, at, 1);
    }
    text_add(&literal, "\"");
    return text_string(&literal);
}

const char *c_comment(struct pool *pool, const char *text) {
    struct text safe = {.pool = pool};
    for (const char *at = text; *at; at++) {
        if (!isspace((unsigned char)*at))
            text_append(&safe, at, 1);
        if ((isspace((unsigned char)*at) && !isspace((unsigned char)at[1])) ||
            text_starts_with(at, "*/") || text_starts_with(at, "/*") || text_starts_with(at, "??"))
            text_append(&safe, " ", 1);
    }
    return text_trim(pool, text_string(&safe));
}

static bool is_word_character(char character) {
    return isalnum((unsigned char)character) || character == '_';
}

const char *c_identifier(struct pool *pool, const char *text) {
    char *name = pool_printf(pool, "%s%.40s", isalpha((unsigned char)*text) ? "" : "v", text);
    for (char *at = name; *at; at++)
        if (!is_word_character(*at))
            *at = '_';
    return name;
}

/* With the fewest digits that give the value back. */
static const char *real_number(struct pool *pool, double value, bool single) {
    char digits[32];
    for (int precision = single ? 6 : 15; precision <= 17; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, value);
        if ((single ? strtof(digits, NULL) : strtod(digits, NULL)) == value)
            break;
    }
    return pool_printf(pool, "%s%s%s", digits, strpbrk(digits, ".e") ? "" : ".0",
                       single ? "f" : "");
}

const char *c_number(struct pool *pool, const struct scalar_type *type, long double value) {
    if (isnan(value))
        return "NAN";
    if (isinf(value))
        return value < 0 ? "-INFINITY" : "INFINITY";
    if (type->class == SCALAR_FLOAT)
        return real_number(pool, (double)value, type == SCALAR(FLOAT));
    if (value == INT64_MIN)
        return "INT64_MIN";
    return pool_printf(pool, "%.0Lf%s", value + 0, value > INT64_MAX ? "u" : "");
}

const char *c_constant(struct pool *pool, enum ocl_family family, uint64_t value) {
    bool is_signed = family == FAMILY_ERROR || family == FAMILY_STATUS;
    int64_t number = is_signed ? (int32_t)value : (int64_t)value;
    const char *name = ocl_constant_name(family, number);
    if (name || family < FAMILY_DEVICE_TYPE || !value)
        return name ? name : c_number(pool, SCALAR(LONG), is_signed ? number : (long double)value);
    struct text names = {.pool = pool};
    for (uint64_t bit = 1; bit; bit <<= 1) {
        name = value & bit ? ocl_constant_name(family, (int64_t)bit) : NULL;
        if (name) {
            text_add_item(&names, " | ", "%s", name);
            value &= ~bit;
        }
    }
    if (value)
        text_add_item(&names, " | ", "%#" PRIx64, value);
    return text_string(&names);
}

/* The last place within `room` where the line can break, else the first after; 0 for none. */
static size_t break_in(const char *line, size_t room, bool in_code) {
    size_t found = 0, opened = 0;
    bool quoted = false;
    for (size_t at = 0; line[at] && line[at] != '\n'; at++) {
        if (at >= room && found)
            return found;
        if (in_code && line[at] == '"')
            quoted = !quoted;
        else if (quoted && line[at] == '\\' && line[at + 1])
            at++;
        else if (in_code && !quoted && strchr("{}", line[at]))
            opened = line[at] == '{' ? at : 0;
        /* A short list stays in one piece. */
        else if (!quoted && at && line[at] == ' ' && (!in_code || strchr(",&|", line[at - 1])) &&
                 (!opened || at - opened > room / 3))
            found = at;
    }
    return 0;
}

void c_add_wrapped(struct text *text, const char *first, const char *later, const char *line,
                   bool in_code) {
    for (const char *start = first;; start = later) {
        size_t length = break_in(line, LINE_LENGTH - strlen(start), in_code);
        text_add(text, "%s%.*s\n", start, (int)(length ? length : strlen(line)), line);
        if (!length)
            return;
        line += length + 1;
    }
}

const char *c_function(struct pool *pool, const char *head, const string_list *statements) {
    struct text text = {.pool = pool};
    int depth = 1;
    text_add(&text, "%s {\n", head);
    LIST_EACH (statement, *statements) {
        depth -= **statement == '}';
        c_add_wrapped(&text, pool_printf(pool, "%*s", 4 * depth, ""),
                      pool_printf(pool, "%*s", 4 * depth + 8, ""), *statement, true);
        depth += text_ends_with(*statement, "{");
    }
    text_add(&text, "}");
    return text_string(&text);
}

static const char *after_token(const char *at) {
    const char *end = at + 1;
    if (*at == '"' || *at == '\'') {
        while (*end && *end != *at)
            end += *end == '\\' && end[1] ? 2 : 1;
        return end + (*end != '\0');
    }
    if (at[0] == '/' && at[1] == '*')
        return strstr(at, "*/") ? strstr(at, "*/") + 2 : at + strlen(at);
    while ((is_word_character(*at) || *at == '.') && is_word_character(*end))
        end++;
    return end;
}

bool c_mentions(const char *code, const char *identifier) {
    size_t length = strlen(identifier);
    if (!strstr(code, identifier))
        return false;
    for (const char *at = code, *end; *at; at = end) {
        end = after_token(at);
        if ((size_t)(end - at) == length && memcmp(at, identifier, length) == 0)
            return true;
    }
    return false;
}
