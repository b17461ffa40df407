/* Translates an API script to C. A trace would not do: what a script expects often depends on what
 * the driver has answered, and must do so in the C file too. */
#include "tools/repro/translation.h"

#include "checks/probes/api/names.h"
#include "opencl/c_text.h"
#include "tools/repro/runtime.h"

struct variable {
    const char *name;
    /* What it holds now; and whether it was declared as a number. */
    enum value_kind kind;
    bool is_number;
};

static void say(struct translation *translation, const char *format, ...) PRINTF_LIKE(2);
static void say(struct translation *translation, const char *format, ...) {
    va_list args;
    va_start(args, format);
    LIST_PUSH(translation->pool, translation->scope->statements,
              pool_vprintf(translation->pool, format, args));
    va_end(args);
}

static const char *type_of(enum value_kind kind) {
    return kind == VALUE_NUMBER ? "cl_long " : kind == VALUE_TEXT ? "char *" : "void *";
}

static const char *free_name(struct pool *pool, const char *name) {
    static const char taken[] =
        "auto break case char const continue default do double else enum extern float goto inline "
        "int long register restrict return short signed sizeof static struct switch typedef union "
        "unsigned void volatile while asm typeof linux unix errno stdin stdout stderr alarm usleep "
        "strcmp strlen source options subject size again last_call stop";
    return text_has_word(taken, name) || runtime_defines(pool, name)
               ? pool_printf(pool, "my_%s", name)
               : name;
}

static struct variable *declare(struct translation *translation, const char *name,
                                enum value_kind kind) {
    struct variable *variable = POOL_NEW(translation->pool, struct variable);
    *variable = (struct variable){free_name(translation->pool, name), kind, kind == VALUE_NUMBER};
    map_put(translation->pool, &translation->scope->variables, name, variable);
    return variable;
}

static struct variable *declared(struct translation *translation, const char *name,
                                 enum value_kind kind, const char *type) {
    struct variable *variable = map_get(&translation->scope->variables, name);
    if (!variable) {
        variable = declare(translation, name, kind);
        LIST_PUSH(translation->pool, translation->scope->declarations,
                  pool_printf(translation->pool, "%s%s = 0;", type, variable->name));
    }
    variable->kind = kind;
    return variable;
}

struct expression translate_variable(struct translation *translation, const char *name) {
    const struct variable *variable = map_get(&translation->scope->variables, name);
    if (!variable)
        variable = declared(translation, name, VALUE_NUMBER, type_of(VALUE_NUMBER));
    struct expression stored = {variable->name,
                                .kind = variable->is_number ? VALUE_NUMBER : VALUE_HANDLE};
    return (struct expression){variable->kind == VALUE_NUMBER
                                   ? translate_as_number(translation->pool, stored)
                                   : translate_as_pointer(translation->pool, stored),
                               .kind = variable->kind};
}

const char *translate_event(struct translation *translation, const char *name) {
    bool fresh = !map_get(&translation->scope->variables, name);
    const struct variable *variable = declared(translation, name, VALUE_HANDLE, "cl_event ");
    return pool_printf(translation->pool, "%s&%s", fresh ? "" : "(cl_event *)", variable->name);
}

static void translate_assignment(struct translation *translation, const struct term *term) {
    struct pool *pool = translation->pool;
    struct expression value = translate_term(translation, term->parts.items[0]);
    if (!translation->scope->depth && !map_get(&translation->scope->variables, term->name)) {
        say(translation, "%s%s = %s;", type_of(value.kind),
            declare(translation, term->name, value.kind)->name, value.text);
        return;
    }
    const struct variable *variable =
        declared(translation, term->name, value.kind, type_of(value.kind));
    say(translation, "%s = %s;", variable->name,
        variable->is_number ? translate_as_number(pool, value) : translate_as_pointer(pool, value));
}

static void translate_expectation(struct translation *translation, const struct term *claim) {
    struct pool *pool = translation->pool;
    bool comparison = claim->kind == TERM_BINARY && claim->operation >= OP_EQUAL &&
                      claim->operation <= OP_GREATER && claim->operation != OP_SHIFT;
    if (!comparison) {
        say(translation, "EXPECT(%s);", translate_term(translation, claim).text);
        return;
    }
    struct expression left = translate_term(translation, claim->parts.items[0]);
    struct expression right = translate_term(translation, claim->parts.items[1]);
    bool contents = left.kind >= VALUE_ARRAY && right.kind >= VALUE_ARRAY;
    if (contents && claim->operation == OP_EQUAL)
        say(translation, "EXPECT_%s(%s, %s);",
            left.kind == VALUE_TEXT && right.kind == VALUE_TEXT ? "TEXT" : "SAME", left.text,
            right.text);
    else if (left.kind == VALUE_NUMBER && right.kind == VALUE_NUMBER)
        say(translation, "EXPECT_THAT(%s, %s, %s);", left.text, translate_operator(claim),
            right.text);
    else
        say(translation, "EXPECT(%s);", translate_binary(pool, claim, left, right).text);
}

static void translate_statement(struct translation *translation, const struct term *term);

static void translate_body(struct translation *translation, const struct term *body) {
    translation->scope->depth++;
    translate_statement(translation, body);
    translation->scope->depth--;
    say(translation, "}");
}

static void translate_loop(struct translation *translation, const struct term *term) {
    struct expression count = translate_term(translation, term->parts.items[0]);
    const char *name = declared(translation, term->name, VALUE_NUMBER, type_of(VALUE_NUMBER))->name;
    const char *limit = translate_as_number(translation->pool, count);
    if (term->parts.items[0]->kind != TERM_CONSTANT) {
        const char *kept = pool_printf(translation->pool, "%s_count", name);
        say(translation, "%s = %s;", declared(translation, kept, VALUE_NUMBER, "cl_long ")->name,
            limit);
        limit = kept;
    }
    say(translation, "for (%s = 0; %s < %s; %s++) {", name, name, limit, name);
    translate_body(translation, term->parts.items[1]);
}

static void translate_statement(struct translation *translation, const struct term *term) {
    switch (term->kind) {
    case TERM_BLOCK:
        LIST_EACH (part, term->parts)
            translate_statement(translation, *part);
        break;
    case TERM_ASSIGN:
        translate_assignment(translation, term);
        break;
    case TERM_EXPECT:
        translate_expectation(translation, term->parts.items[0]);
        break;
    case TERM_REQUIRE:
        say(translation, "REQUIRE(%s);", translate_term(translation, term->parts.items[0]).text);
        break;
    case TERM_IF:
        say(translation, "if (%s) {", translate_term(translation, term->parts.items[0]).text);
        translate_body(translation, term->parts.items[1]);
        break;
    case TERM_FOR:
        translate_loop(translation, term);
        break;
    default:
        say(translation, "%s;", translate_term(translation, term).text);
    }
}

/* Translates a block, and returns the value of its last statement. */
static struct expression translate_value(struct translation *translation,
                                         const struct term *block) {
    for (size_t i = 0; i + 1 < block->parts.count; i++)
        translate_statement(translation, block->parts.items[i]);
    const struct term *last = block->parts.items[block->parts.count - 1];
    if (last->kind == TERM_BLOCK && last->parts.count)
        return translate_value(translation, last);
    if (last->kind < TERM_ASSIGN)
        return translate_term(translation, last);
    translate_statement(translation, last);
    return last->kind == TERM_ASSIGN ? translate_variable(translation, last->name)
                                     : (struct expression){.text = "0"};
}

static string_list lines_of(struct pool *pool, const struct function_scope *scope) {
    string_list lines = scope->declarations;
    LIST_EACH (statement, scope->statements)
        LIST_PUSH(pool, lines, *statement);
    return lines;
}

struct expression translate_definition(struct translation *translation,
                                       const struct definition *definition) {
    struct pool *pool = translation->pool;
    const char *key = pool_printf(pool, "%p", (const void *)definition);
    const struct expression *known = map_get(&translation->defined, key);
    if (known)
        return *known;
    struct function_scope *outer = translation->scope, scope = {0};
    translation->scope = &scope;
    LIST_PUSH(pool, scope.declarations, NULL);
    LIST_PUSH(pool, scope.declarations, "static int made_already;");
    LIST_PUSH(pool, scope.declarations, "if (made_already++) return it;");
    struct expression value = translate_value(translation, definition->body);
    scope.declarations.items[0] = pool_printf(pool, "static %sit;", type_of(value.kind));
    say(translation, "return it = %s;", value.text);
    translation->scope = outer;

    /* A case may define a name again, in terms of the earlier one. */
    const char *name = pool_printf(pool, "the_%s", c_identifier(pool, definition->name));
    while (map_get(&translation->defined, name))
        name = pool_printf(pool, "%s_again", name);
    string_list lines = lines_of(pool, &scope);
    const char *head = pool_printf(pool, "static %s%s(void)", type_of(value.kind), name);
    LIST_PUSH(pool, translation->program.definitions,
              (struct definition_text){name, program_function(pool, head, &lines)});
    value = (struct expression){pool_printf(pool, "%s()", name), .kind = value.kind};
    map_put(pool, &translation->defined, key, pool_copy(pool, &value, sizeof value));
    map_put(pool, &translation->defined, name, (void *)name);
    return value;
}

static void translate_size_rules(struct translation *translation, const struct term *object) {
    struct pool *pool = translation->pool;
    const struct query *query = query_table;
    while (query->name && !text_equal(check_name_of(pool, query->name + strlen("CL_")),
                                      translation->subject->check))
        query++;
    if (!query->name) {
        translation->program.obstacle = "the failure belongs to no one query";
        return;
    }
    const char *handle = translate_as_pointer(pool, translate_value(translation, object));
    int count = query->shape == SHAPE_TRIPLE                                ? 3
                : query->shape == SHAPE_TEXT || query->shape == SHAPE_ARRAY ? 0
                                                                            : 1;
    say(translation, "REQUIRE(device_version() >= %u);", query->since);
    say(translation, "EXPECT_SIZE_RULES(%zu, %d, %s);", query->width, count,
        translate_query_arguments(pool, query, handle, "0"));
}

/* The script that asks what the probe `macro-claims` does of one macro. */
static const struct node *macro_script(const struct translation *translation, struct reader *reader,
                                       const struct node *with) {
    struct pool *pool = translation->pool;
    string_list macros = read_texts(reader, node_get(with, "macros"));
    const char *options = subject_text(translation->subject, "options");
    LIST_EACH (macro, macros)
        if (text_equal(check_name_of(pool, *macro), translation->subject->check))
            return node_new_scalar(
                pool, NULL,
                pool_printf(pool,
                            "text = \"kernel void k(global uint *x) {\\n#ifdef %s\\n*x = 1;\\n"
                            "#endif\\n}\"; x = buffer(uints(0));"
                            "launch(queue, kernel(build(text, %s), \"k\", x), 1);"
                            "defined = read(queue, x)[0];"
                            "listed = has(extensions, \"%s\") || has(features, \"%s\");"
                            "expect defined == listed",
                            *macro, options && *options ? "options" : "newest_std", *macro,
                            *macro));
    return NULL;
}

bool program_is_script(const struct subject *subject) {
    const char *probe = subject_text(subject, "probe");
    return text_equal(probe, "calls") || text_equal(probe, "query-sizes") ||
           (text_equal(probe, "macro-claims") && subject->check);
}

static void define_text(struct translation *translation, const char *name, const char *text) {
    struct pool *pool = translation->pool;
    text = text ? text : "";
    LIST_PUSH(pool, translation->program.definitions,
              (struct definition_text){name, pool_printf(pool, "static char %s[] =%s%s;", name,
                                                         strchr(text, '\n') ? "\n    " : " ",
                                                         c_string(pool, text, true))});
}

struct program program_from_script(struct pool *pool, const struct subject *subject) {
    struct function_scope scope = {0};
    struct translation translation = {
        .pool = pool,
        .subject = subject,
        .program.origin = "It is the case's script, statement for statement.",
        .scope = &scope,
        .releases = !text_table_get(&subject->result->evidence, "statement") &&
                    (subject->result->status != STATUS_FAIL ||
                     text_starts_with(subject->result->message, "clRelease"))};
    struct reader reader = {pool, &(struct diag){.pool = pool}, subject->test->file};
    const struct node *with = node_get(subject->test->body, "with");
    const struct node *object = node_get(with, "object"), *script = node_get(with, "script");
    if (subject->check && !object)
        script = node_get(with, "macros") ? macro_script(&translation, &reader, with)
                                          : node_get(node_get(with, "checks"), subject->check);
    if (!object && !script)
        return (struct program){.obstacle = "the failure lies outside the case's checks"};
    definition_list definitions = script_read_definitions(&reader, with);
    const struct term *term = script_read(&reader, object ? object : script, &definitions);
    define_text(&translation, "source", subject_text(subject, "source"));
    define_text(&translation, "options", subject_text(subject, "options"));
    if (object)
        translate_size_rules(&translation, term);
    else
        translate_statement(&translation, term);
    if (translation.releases)
        say(&translation, "release_all();");
    translation.program.statements = lines_of(pool, &scope);
    return translation.program;
}
