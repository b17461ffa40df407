#include "opencl/c_text.h"

#include "base/text.h"
#include "opencl/api.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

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

const char *c_error_code(struct pool *pool, int code) {
    const char *name = ocl_error_name(pool, code);
    return text_starts_with(name, "CL_") ? pool_strndup(pool, name, strcspn(name, " "))
                                         : pool_printf(pool, "%d", code);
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
