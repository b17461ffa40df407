#include "tools/why/clues.h"

#include "opencl/source/c_text.h"

#include <stdlib.h>

static const struct layout_field line_fields[] = {
    FIELD(source_line, file),
    FIELD(source_line, line),
    FIELD(source_line, source),
};
static const struct layout line_layout = STRUCT_LAYOUT(source_line, line_fields);

static const struct layout_field clue_fields[] = {
    FIELD(clue, check),
    FIELD(clue, text),
    FIELD_OF(clue, lines, LIST_OF(line_layout)),
};
const struct layout clue_layout = STRUCT_LAYOUT(clue, clue_fields);

void clues_add(struct pool *pool, clue_list *clues, const char *check, const char *format, ...) {
    va_list args;
    va_start(args, format);
    const char *text = pool_vprintf(pool, format, args);
    va_end(args);
    LIST_PUSH(pool, *clues, (struct clue){check, .text = text});
}

const char *clues_in_words(struct pool *pool, const clue_list *clues, const char *indent) {
    struct text words = {.pool = pool};
    LIST_EACH (clue, *clues) {
        text_add(&words, "%s%s\n", indent, clue->text);
        LIST_EACH (line, clue->lines)
            text_add(&words, "%s    %s%s%zu: %.300s\n", indent, text_or(line->file, "line "),
                     line->file ? ":" : "", line->line, text_or(line->source, ""));
    }
    return text_printable(pool, text_string(&words), words.length);
}

const char *source_line_text(struct pool *pool, const char *source, const char *file, size_t line) {
    const char *name = NULL;
    size_t number = 1;
    for (const char *at = source; *at; number++) {
        size_t length = strcspn(at, "\n");
        const char *text = at, *start = c_skip_blanks(at);
        at += length + (at[length] == '\n');
        if (start < at && text_starts_with(start, "#line ")) {
            char *rest;
            number = strtoul(start + strlen("#line "), &rest, 10) - 1;
            if (text_starts_with(rest, " \""))
                name = pool_strndup(pool, rest + 2, strcspn(rest + 2, "\"\n"));
        } else if (number == line && text_equal(name, file)) {
            return text_trim(pool, pool_strndup(pool, text, length));
        }
    }
    return NULL;
}
