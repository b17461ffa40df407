#include "tools/why/branches.h"

#include "base/yaml/read.h"
#include "opencl/source/c_text.h"
#include "tools/why/expectations.h"
#include "tools/why/variants.h"

static const char *directive_of(struct pool *pool, const char *line) {
    const char *start = c_skip_blanks(line), *word = c_skip_blanks(start + (*start == '#'));
    return *start == '#' ? pool_strndup(pool, word, c_word_length(word)) : NULL;
}

/* The source's directives, with a mark in place of each stretch of code, and a kernel that writes
 * which marks were reached. */
static const char *marked_source(struct pool *pool, const char *source, size_t *marks) {
    string_list lines = text_split(pool, c_without_comments(pool, source), "\n");
    struct text marked = {.pool = pool};
    bool is_marked = true;
    LIST_EACH (line, lines) {
        const char *directive = directive_of(pool, *line);
        bool is_code = directive ? text_equal(directive, "define") : *c_skip_blanks(*line) != '\0';
        if (is_code && !is_marked)
            text_add(&marked, "#define CLGATE_REACHED_%zu\n", (*marks)++);
        is_marked =
            (is_marked || is_code) &&
            text_index(NAMES("if", "ifdef", "ifndef", "elif", "else"), text_or(directive, "")) < 0;
        if (directive && !text_equal(directive, "pragma"))
            text_add(&marked, "%s\n", *line);
    }
    text_add(&marked, "__kernel void clgate_branches(__global int *clgate_reached) {\n");
    for (size_t i = 0; i < *marks; i++)
        text_add(&marked, "#ifdef CLGATE_REACHED_%zu\nclgate_reached[%zu] = 1;\n#endif\n", i, i);
    text_add(&marked, "}\n");
    return text_string(&marked);
}

bool branches_agree(const struct simulator *simulator, struct pool *pool,
                    const struct found_device *device, const struct attempt *attempt) {
    size_t marks = 0;
    const char *source = marked_source(pool, variant_text(attempt->body, "source"), &marks);
    if (!marks)
        return true;
    const char *yaml = pool_printf(pool, "{global: 1, args: [{buffer: int, count: %zu}]}", marks);
    const struct node *body =
        node_parse_text(pool, &(struct diag){.pool = pool}, "branches", yaml).items[0];
    for (const char *const *key = NAMES("options", "vendor_options", "requires"); *key; key++)
        body = node_with(pool, body, *key, node_get(attempt->body, *key));
    body = node_with_text(pool, body, "source", source);
    body = expectations_simulated(simulator, pool, attempt_of(pool, attempt, body));
    return body && attempt_on(pool, device, attempt_of(pool, attempt, body))->status == STATUS_PASS;
}
