#include "base/yaml/syntax.h"

#include "base/text.h"

#include <stdint.h>

/* Lines count from 0. */
static const char *line_of(struct pool *pool, const char *input, size_t line) {
    for (; line && *input; input++)
        line -= *input == '\n';
    return pool_strndup(pool, input, strcspn(input, "\n"));
}

/* The parser's own mark is no use here, since the input is decoded well ahead of it. */
static yaml_mark_t mark_of_byte(const char *input, size_t offset) {
    yaml_mark_t mark = {0};
    for (size_t i = 0; i < offset && input[i]; i++) {
        mark.line += input[i] == '\n';
        mark.column = input[i] == '\n' ? 0 : mark.column + 1;
    }
    return mark;
}

static const char *likely_cause(struct pool *pool, const yaml_parser_t *parser, const char *input) {
    static const char no_break_space[] = "\xc2\xa0";
    size_t at = parser->problem_mark.line;
    const char *line = line_of(pool, input, at);
    if (line[strspn(line, " ")] == '\t')
        return "; indent with spaces, not tabs";
    const char *joint = strstr(input, "\n\xef\xbb\xbf");
    size_t joint_line = joint ? mark_of_byte(input, (size_t)(joint + 1 - input)).line : SIZE_MAX;
    if (joint_line <= at)
        return pool_printf(pool, "; remove the byte order mark that starts line %zu",
                           joint_line + 1);
    if (text_starts_with(line, "```"))
        return "; remove this Markdown fence";
    /* The parser stumbles on the line itself, or on the next. */
    for (size_t suspect = at ? at - 1 : 0; suspect <= at; suspect++)
        if (strstr(line_of(pool, input, suspect), no_break_space))
            return pool_printf(pool, "; line %zu has a no-break space in place of a space",
                               suspect + 1);
    if (text_starts_with(parser->problem, "mapping values are not allowed"))
        return "; quote a value that holds ': ', and line up the keys of one mapping";
    if (parser->context && strstr(parser->context, "flow") && strstr(line, "${"))
        return "; inside [] or {}, write $name, or quote \"${name}\"";
    return "";
}

void syntax_error_report(struct diag *diag, const char *file, const yaml_parser_t *parser,
                         const char *input) {
    struct pool *pool = pool_new();
    struct text cause = {.pool = pool};
    yaml_mark_t mark = parser->problem_mark;
    text_add(&cause, "%s", parser->problem ? parser->problem : "unreadable YAML");
    if (parser->context)
        text_add(&cause, " (%s that starts on line %zu)", parser->context,
                 parser->context_mark.line + 1);
    if (parser->error == YAML_READER_ERROR) {
        mark = mark_of_byte(input, parser->problem_offset);
        text_add(&cause, "; save the file as UTF-8 text");
    } else if (parser->problem) {
        text_add(&cause, "%s", likely_cause(pool, parser, input));
    }
    diag_error(diag, file, (unsigned)mark.line + 1, (unsigned)mark.column + 1, "%s", cause.data);
    pool_free(pool);
}
