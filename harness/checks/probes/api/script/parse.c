/* Reads a script into terms. Every name is resolved here, so `clgate check` finds a wrong one. */
#include "checks/probes/api/script/helpers.h"

#include "base/text.h"
#include "checks/probes/api/script/extensions.h"
#include "checks/probes/api/script/threads.h"

#include <ctype.h>

enum { MAX_DEPTH = 64 };

struct parser {
    struct reader *reader;
    const struct node *node;
    const definition_list *definitions;
    string_list variables;
    /* The next token, and the end of the one before. */
    const char *at, *last_end;
    unsigned depth;
    bool failed;
};

const struct script_operator script_operators[] = {
    {"||", 1}, {"&&", 2}, {"==", 3}, {"!=", 3}, {"<=", 3}, {">=", 3}, {"<<", 6}, {"<", 3},
    {">", 3},  {"|", 4},  {"&", 5},  {"+", 7},  {"-", 7},  {"*", 8},  {"/", 8},  {"%", 8}};

/* Reports the first error only, and ends the text so that parsing unwinds. */
static void fail(struct parser *parser, const char *problem) {
    if (!parser->failed && *parser->at)
        read_error(parser->reader, parser->node, "%s, before '%.*s'", problem,
                   (int)strcspn(parser->at, "\n"), parser->at);
    else if (!parser->failed)
        read_error(parser->reader, parser->node, "%s, at the end of the script", problem);
    parser->failed = true;
    parser->at += strlen(parser->at);
}

static void advance(struct parser *parser, size_t length) {
    parser->last_end = parser->at += length;
    while (isspace((unsigned char)*parser->at) || text_starts_with(parser->at, "//"))
        parser->at += *parser->at == '/' ? strcspn(parser->at, "\n") : 1;
}

static size_t word_length(const char *text) {
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '_')
        length++;
    return length;
}

static bool accept(struct parser *parser, const char *token) {
    size_t length = strlen(token);
    if (strncmp(parser->at, token, length) != 0 ||
        (word_length(token) && word_length(parser->at) != length))
        return false;
    advance(parser, length);
    return true;
}

static void demand(struct parser *parser, const char *token) {
    if (!accept(parser, token))
        fail(parser, pool_printf(parser->reader->pool, "expected '%s'", token));
}

static const char *take_word(struct parser *parser) {
    size_t length = word_length(parser->at);
    const char *word = pool_strndup(parser->reader->pool, parser->at, length);
    if (length)
        advance(parser, length);
    else
        fail(parser, "expected a name or a value");
    return word;
}

static struct term *begin(struct parser *parser, enum term_kind kind, const char *text) {
    struct term *term = POOL_NEW(parser->reader->pool, struct term);
    term->kind = kind;
    term->text = text;
    return term;
}

static const struct term *end(struct parser *parser, struct term *term) {
    term->length = parser->last_end > term->text ? (int)(parser->last_end - term->text) : 0;
    return term;
}

static void add(struct parser *parser, struct term *term, const struct term *part) {
    LIST_PUSH(parser->reader->pool, term->parts, part);
}

static const char *declare(struct parser *parser, const char *name) {
    LIST_PUSH(parser->reader->pool, parser->variables, name);
    return name;
}

static const struct term *parse_expression(struct parser *parser, int above);
static const struct term *parse_unary(struct parser *parser);

static void parse_items(struct parser *parser, struct term *term, const char *closer) {
    if (accept(parser, closer))
        return;
    do {
        struct term *event = begin(parser, TERM_EVENT_OUT, parser->at);
        if ((term->kind == TERM_ENTRY || term->kind == TERM_EXTENSION) && accept(parser, "&")) {
            event->name = declare(parser, take_word(parser));
            add(parser, term, end(parser, event));
        } else {
            add(parser, term, parse_expression(parser, 0));
        }
    } while (accept(parser, ","));
    demand(parser, closer);
}

static const struct helper *find_helper(const char *name, bool called) {
    const struct helper *const tables[] = {callback_helpers, data_helpers, memory_helpers,
                                           object_helpers};
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        for (const struct helper *helper = tables[i]; helper->name; helper++)
            if (text_equal(helper->name, name) && called == (helper->signature != NULL))
                return helper;
    return NULL;
}

static void fail_unknown(struct parser *parser, const char *what, const char *name) {
    struct pool *pool = parser->reader->pool;
    string_list known = {0};
    for (size_t family = 0; family < FAMILY_COUNT; family++)
        for (const struct ocl_constant *constant = ocl_families[family]; constant->name; constant++)
            LIST_PUSH(pool, known, constant->name);
    text_sort(&known);
    for (const struct ocl_query *query = ocl_queries; query->name; query++)
        LIST_PUSH(pool, known, query->name);
    for (size_t call = OCL_NO_CALL + 1; call < OCL_CALL_COUNT; call++)
        LIST_PUSH(pool, known, ocl_call_name((int)call));
    LIST_EACH (definition, *parser->definitions)
        LIST_PUSH(pool, known, (*definition)->name);
    LIST_PUSH(pool, known, NULL);
    const char *closest = text_closest(known.items, name);
    fail(parser, pool_printf(pool, "unknown %s '%s'%s", what, name,
                             closest ? pool_printf(pool, " (did you mean '%s'?)", closest) : ""));
}

static void parse_codes(struct parser *parser, struct term *call) {
    call->any_code = accept(parser, "any");
    if (call->any_code)
        return;
    do {
        const struct term *code = parse_unary(parser);
        LIST_PUSH(parser->reader->pool, call->codes, code);
    } while (accept(parser, "or"));
}

static void parse_call(struct parser *parser, struct term *term, const char *name) {
    const struct helper *helper = find_helper(name, true);
    enum ocl_call call = helper ? OCL_NO_CALL : ocl_call_find(name);
    const struct extension_call *extension = helper || call ? NULL : extension_call_find(name);
    size_t arity = 0;
    if (helper) {
        term->kind = TERM_HELPER;
        term->helper = helper;
        arity = strcspn(helper->signature, "*");
    } else if (call) {
        term->kind = TERM_ENTRY;
        term->call = call;
        arity = ocl_entries[call].arity - ocl_has_errcode(&ocl_entries[call]);
    } else if (extension) {
        term->kind = TERM_EXTENSION;
        term->extension = extension;
        arity = extension->arity;
    } else {
        fail_unknown(parser, "function", name);
    }
    parse_items(parser, term, ")");
    bool open = helper && helper->signature[arity];
    if (term->parts.count < arity || (term->parts.count > arity && !open))
        fail(parser, pool_printf(parser->reader->pool, "%s takes %zu argument%s here, not %zu",
                                 name, arity, text_plural(arity), term->parts.count));
    if (!helper && accept(parser, "->"))
        parse_codes(parser, term);
}

static const struct ocl_constant *find_constant(const char *name) {
    if (!text_starts_with(name, "CL_"))
        return NULL;
    const struct ocl_constant *core = ocl_constant_find(name);
    return core ? core : extension_constant_find(name);
}

static void resolve_name(struct parser *parser, struct term *term, const char *name) {
    uint64_t number = 0;
    if (parse_uint(name, &number) || text_equal(name, "NULL")) {
        term->constant = value_number((int64_t)number);
        return;
    }
    const struct ocl_constant *constant = find_constant(name);
    if (constant) {
        term->constant = value_number(constant->value);
        return;
    }
    if (text_list_has(&parser->variables, name)) {
        term->kind = TERM_VARIABLE;
        term->name = name;
        return;
    }
    LIST_EACH (definition, *parser->definitions) {
        if (text_equal((*definition)->name, name)) {
            term->kind = TERM_DEFINED;
            term->definition = *definition;
        }
    }
    if (term->kind == TERM_DEFINED)
        return;
    term->kind = TERM_HELPER;
    term->helper = find_helper(name, false);
    if (!term->helper)
        fail_unknown(parser, "name", name);
}

/* The escapes are \n, \" and \\. */
static struct value parse_text(struct parser *parser) {
    struct text text = {.pool = parser->reader->pool};
    const char *at = parser->at + 1;
    for (; *at && *at != '"'; at++) {
        bool escaped = *at == '\\' && at[1];
        at += escaped;
        text_append(&text, escaped && *at == 'n' ? "\n" : at, 1);
    }
    if (*at)
        advance(parser, (size_t)(at + 1 - parser->at));
    else
        fail(parser, "a text has no closing quote");
    return value_text(text_string(&text));
}

static const struct term *parse_primary(struct parser *parser) {
    struct term *term = begin(parser, TERM_CONSTANT, parser->at);
    if (accept(parser, "(")) {
        const struct term *inner = parse_expression(parser, 0);
        demand(parser, ")");
        return inner;
    }
    if (accept(parser, "[")) {
        term->kind = TERM_ARRAY;
        parse_items(parser, term, "]");
    } else if (*parser->at == '"') {
        term->constant = parse_text(parser);
    } else {
        const char *name = take_word(parser);
        if (accept(parser, "("))
            parse_call(parser, term, name);
        else
            resolve_name(parser, term, name);
    }
    return end(parser, term);
}

static const struct term *parse_postfix(struct parser *parser) {
    const char *start = parser->at;
    const struct term *subject = parse_primary(parser);
    while (*parser->at == '.' || *parser->at == '[') {
        struct term *term = begin(parser, *parser->at == '.' ? TERM_QUERY : TERM_INDEX, start);
        advance(parser, 1);
        add(parser, term, subject);
        if (term->kind == TERM_INDEX) {
            add(parser, term, parse_expression(parser, 0));
            demand(parser, "]");
        } else {
            const char *name = take_word(parser);
            term->query = ocl_query_find(name);
            if (!term->query) {
                fail_unknown(parser, "query", name);
            } else if (term->query->call == OCL_CALL_clGetKernelArgInfo) {
                /* kernel.CL_KERNEL_ARG_NAME(2) */
                demand(parser, "(");
                add(parser, term, parse_expression(parser, 0));
                demand(parser, ")");
            }
        }
        subject = end(parser, term);
    }
    return subject;
}

static bool descend(struct parser *parser) {
    if (++parser->depth > MAX_DEPTH)
        fail(parser, "the script is nested too deeply");
    return !parser->failed;
}

static const struct term *parse_unary(struct parser *parser) {
    struct term *term = begin(parser, TERM_NOT, parser->at);
    const struct term *result = term;
    if (!descend(parser))
        return term;
    if (accept(parser, "-")) {
        term->kind = TERM_BINARY;
        term->operation = OP_SUBTRACT;
        add(parser, term, begin(parser, TERM_CONSTANT, term->text));
    }
    if (term->kind == TERM_BINARY || accept(parser, "!"))
        add(parser, term, parse_unary(parser));
    else
        result = parse_postfix(parser);
    end(parser, term);
    parser->depth--;
    return result;
}

/* Takes the operators whose precedence is `above` the given one. */
static const struct term *parse_expression(struct parser *parser, int above) {
    const char *start = parser->at;
    const struct term *left = parse_unary(parser);
    for (;;) {
        size_t found = 0;
        while (found < COUNT_OF(script_operators) &&
               !text_starts_with(parser->at, script_operators[found].symbol))
            found++;
        if (found == COUNT_OF(script_operators) || script_operators[found].precedence <= above)
            return left;
        advance(parser, strlen(script_operators[found].symbol));
        struct term *term = begin(parser, TERM_BINARY, start);
        term->operation = (enum operation)found;
        add(parser, term, left);
        add(parser, term, parse_expression(parser, script_operators[found].precedence));
        left = end(parser, term);
    }
}

static bool at_assignment(const struct parser *parser) {
    const char *after = parser->at + word_length(parser->at);
    after += strspn(after, " ");
    return isalpha((unsigned char)*parser->at) && after[0] == '=' && after[1] != '=';
}

static const struct term *parse_statement(struct parser *parser);

static void parse_block(struct parser *parser, struct term *block) {
    while (*parser->at && *parser->at != '}') {
        add(parser, block, parse_statement(parser));
        accept(parser, ";");
    }
}

/* The word is not reserved, and may also name a variable. */
static bool at_together(const struct parser *parser) {
    const char *after = parser->at + word_length(parser->at);
    return text_starts_with(parser->at, "together") && after == parser->at + strlen("together") &&
           after[strspn(after, " \t\r\n")] == '{';
}

static const struct term *parse_statement(struct parser *parser) {
    struct term *term = begin(parser, TERM_BLOCK, parser->at);
    const struct term *result = term;
    if (!descend(parser))
        return term;
    if (at_together(parser) && accept(parser, "together"))
        term->kind = TERM_TOGETHER;
    if (accept(parser, "{")) {
        parse_block(parser, term);
        if (term->kind == TERM_TOGETHER && term->parts.count > MOST_SCRIPT_THREADS)
            fail(parser, pool_printf(parser->reader->pool, "'together' takes at most %d statements",
                                     MOST_SCRIPT_THREADS));
        demand(parser, "}");
    } else if (accept(parser, "expect") || accept(parser, "require")) {
        term->kind = *term->text == 'e' ? TERM_EXPECT : TERM_REQUIRE;
        add(parser, term, parse_expression(parser, 0));
    } else if (accept(parser, "if") || accept(parser, "for")) {
        term->kind = *term->text == 'i' ? TERM_IF : TERM_FOR;
        demand(parser, "(");
        if (term->kind == TERM_FOR) {
            term->name = declare(parser, take_word(parser));
            demand(parser, ",");
        }
        add(parser, term, parse_expression(parser, 0));
        demand(parser, ")");
        add(parser, term, parse_statement(parser));
    } else if (at_assignment(parser)) {
        term->kind = TERM_ASSIGN;
        term->name = take_word(parser);
        demand(parser, "=");
        add(parser, term, parse_expression(parser, 0));
        declare(parser, term->name);
    } else {
        result = parse_expression(parser, 0);
    }
    end(parser, term);
    parser->depth--;
    return result;
}

const struct term *script_read(struct reader *reader, const struct node *node,
                               const definition_list *definitions) {
    struct parser parser = {reader, node, definitions, .at = read_text(reader, node, "")};
    advance(&parser, 0);
    struct term *block = begin(&parser, TERM_BLOCK, parser.at);
    parse_block(&parser, block);
    if (*parser.at)
        fail(&parser, "'}' closes nothing");
    else if (!block->parts.count && node_is(node, NODE_SCALAR))
        read_error(reader, node, "the script is empty");
    return end(&parser, block);
}
