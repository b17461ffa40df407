#include "engine/suite/piglit_outline.h"

#include "base/yaml/read.h"

#include <ctype.h>

/* Words, single punctuation marks, and LINE_END after each directive. */
struct tokens {
    struct pool *pool;
    string_list list;
    size_t next;
    /* The macros that expand to whole kernels. */
    string_list kernel_macros;
};

static const char LINE_END[] = "\n";

static bool is_word(const char *token) {
    return isalnum((unsigned char)*token) || *token == '_';
}

/* Reserved words such as __LINE__ and _Pragma see, or reach, past their own program. */
static bool is_harmless(const char *word) {
    if (*word == '_')
        return text_index(NAMES("__kernel", "__global", "__local", "__constant", "__private"),
                          word) >= 0;
    return !text_equal(word, "extern") && !strstr(word, "clgate");
}

/* NULL for a comment that never ends, or that a backslash might extend. */
static const char *skip_comment(const char *at) {
    const char *end = at[1] == '*' ? strstr(at + 2, "*/") : at + strcspn(at, "\n");
    if (!end || memchr(at, '\\', (size_t)(end - at)))
        return NULL;
    return at[1] == '*' ? end + 2 : end;
}

static bool split(struct tokens *tokens, const char *at) {
    bool in_directive = false;
    /* Digraphs and trigraphs are other spellings of the marks that are counted here. */
    for (const char *const *mark = NAMES("??", "<%", "%>", "%:"); *mark; mark++)
        if (strstr(at, *mark))
            return false;
    while (at && *at) {
        size_t length = 1;
        if (text_starts_with(at, "/*") || text_starts_with(at, "//")) {
            at = skip_comment(at);
            continue;
        }
        if (text_starts_with(at, "\\\n") &&
            !(is_word(at + 2) && tokens->list.count && is_word(at - 1))) {
            length = 2;
        } else if (*at == '\n' && in_directive) {
            LIST_PUSH(tokens->pool, tokens->list, LINE_END);
            in_directive = false;
        } else if (!isspace((unsigned char)*at)) {
            while (is_word(at) && is_word(at + length))
                length++;
            const char *token = pool_strndup(tokens->pool, at, length);
            if (strchr("\"'\\", *at) || !is_harmless(token))
                return false;
            in_directive = in_directive || *at == '#';
            LIST_PUSH(tokens->pool, tokens->list, token);
        }
        at += length;
    }
    if (in_directive)
        LIST_PUSH(tokens->pool, tokens->list, LINE_END);
    return at;
}

/* "" at the end. */
static const char *peek(const struct tokens *tokens) {
    return tokens->next < tokens->list.count ? tokens->list.items[tokens->next] : "";
}

static bool accept(struct tokens *tokens, const char *token) {
    bool found = text_equal(peek(tokens), token);
    tokens->next += found;
    return found;
}

static bool accept_word(struct tokens *tokens, string_list *words) {
    if (!is_word(peek(tokens)))
        return false;
    if (words)
        LIST_PUSH(tokens->pool, *words, peek(tokens));
    tokens->next++;
    return true;
}

/* Up to and with `end`; no bracket may close early, and no directive may lie between. */
static bool accept_balanced(struct tokens *tokens, const char *end, size_t depth) {
    enum { DEEPEST = 100 };
    while (!accept(tokens, end)) {
        const char *token = peek(tokens);
        if (!*token || strchr(")}\n", *token) || depth > DEEPEST)
            return false;
        tokens->next++;
        if (strchr("({", *token) && !accept_balanced(tokens, *token == '(' ? ")" : "}", depth + 1))
            return false;
    }
    return true;
}

/* A kernel, or a macro that stands for some. `names` is NULL inside a macro. */
static bool accept_kernel(struct tokens *tokens, string_list *names) {
    if (text_list_has(&tokens->kernel_macros, peek(tokens)))
        return accept_word(tokens, NULL) && accept(tokens, "(") && accept_balanced(tokens, ")", 0);
    if (!(accept(tokens, "kernel") || accept(tokens, "__kernel")) || !accept(tokens, "void") ||
        !accept_word(tokens, names))
        return false;
    while (!names && accept(tokens, "#"))
        if (!accept(tokens, "#") || !accept_word(tokens, NULL))
            return false;
    return accept(tokens, "(") && accept_balanced(tokens, ")", 0) && accept(tokens, "{") &&
           accept_balanced(tokens, "}", 0);
}

static bool accept_definition(struct tokens *tokens, struct outline *outline) {
    const char *name = peek(tokens);
    if (text_index(NAMES("kernel", "__kernel", "void", "typedef"), name) >= 0 ||
        text_list_has(&outline->macros, name) || !accept_word(tokens, &outline->macros))
        return false;
    size_t start = tokens->next;
    bool only_kernels = accept(tokens, "(") && accept_balanced(tokens, ")", 0);
    while (only_kernels && !accept(tokens, LINE_END))
        only_kernels = accept_kernel(tokens, NULL);
    if (only_kernels) {
        LIST_PUSH(tokens->pool, tokens->kernel_macros, name);
        return true;
    }
    tokens->next = start;
    return accept_balanced(tokens, LINE_END, 0);
}

static void read_prologue(struct tokens *tokens, struct outline *outline) {
    struct text prologue = {.pool = tokens->pool};
    const char *const *allowed = NAMES("if", "ifdef", "ifndef", "else", "endif", "pragma");
    for (size_t start = 0; accept(tokens, "#"); start = tokens->next) {
        bool pragma = text_equal(peek(tokens), "pragma");
        if (text_index(allowed, peek(tokens)) < 0 || !accept_word(tokens, NULL) ||
            (pragma && !(accept(tokens, "OPENCL") && accept(tokens, "EXTENSION"))) ||
            !accept_balanced(tokens, LINE_END, 0)) {
            tokens->next = start;
            break;
        }
        while (start < tokens->next)
            text_add(&prologue, "%s ", tokens->list.items[start++]);
    }
    outline->prologue = text_string(&prologue);
}

bool outline_program(struct pool *pool, const char *source, struct outline *outline) {
    struct tokens tokens = {.pool = pool};
    *outline = (struct outline){0};
    bool plain = split(&tokens, source);
    read_prologue(&tokens, outline);
    while (plain && *peek(&tokens)) {
        if (accept(&tokens, "#"))
            plain = accept(&tokens, "define") && accept_definition(&tokens, outline);
        else if (accept(&tokens, "typedef"))
            plain = accept_word(&tokens, NULL) && accept_word(&tokens, &outline->names) &&
                    accept(&tokens, ";");
        else
            plain = accept(&tokens, ";") || accept_kernel(&tokens, &outline->names);
    }
    return plain;
}
