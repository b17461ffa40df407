#include "checks/probes/api/script/record.h"

#include "base/text.h"
#include "checks/probes/api/names.h"
#include "checks/probes/api/script/formula.h"

static void record_claim(struct formula_scope *scope, const struct term *claim) {
    if (!term_is_comparison(claim)) {
        SCOPE_RECORD(scope, statements, EXPECT, formula_of(scope, claim).operand);
        return;
    }
    struct formula left = formula_of(scope, claim->parts.items[0]);
    struct formula right = formula_of(scope, claim->parts.items[1]);
    struct ocl_operand whole = formula_binary(scope->pool, claim->operation, left, right).operand;
    bool texts = left.kind == VALUE_TEXT && right.kind == VALUE_TEXT;
    if (whole.kind == OPERAND_FUNCTION)
        SCOPE_RECORD(scope, statements, DO,
                     operand_function(texts ? "EXPECT_TEXT" : "EXPECT_SAME", whole.items));
    else if (left.kind == VALUE_NUMBER && right.kind == VALUE_NUMBER)
        SCOPE_RECORD(scope, statements, EXPECT_THAT, whole);
    else
        SCOPE_RECORD(scope, statements, EXPECT, whole);
}

/* Returns the variable. */
static struct formula assign(struct formula_scope *scope, const char *name, struct formula value) {
    struct formula variable = formula_assigned(scope, name, value.kind);
    SCOPE_RECORD(scope, statements, ASSIGN, variable.operand,
                 (variable.kind == VALUE_NUMBER ? formula_as_number
                                                : formula_as_pointer)(scope->pool, value));
    return formula_of(scope, &(struct term){TERM_VARIABLE, .name = name});
}

/* Gives the statement's value if that is `wanted`, and may then leave it to the caller to use. */
static struct formula record_statement(struct formula_scope *scope, const struct term *term,
                                       bool wanted) {
    struct formula value = {.operand = operand_number(0)};
    const struct term *const *parts = term->parts.items;
    switch (term->kind) {
    case TERM_BLOCK:
        for (size_t i = 0; i < term->parts.count; i++)
            value = record_statement(scope, parts[i], wanted && i + 1 == term->parts.count);
        return value;
    case TERM_ASSIGN:
        return assign(scope, term->name, formula_of(scope, parts[0]));
    case TERM_EXPECT:
        record_claim(scope, parts[0]);
        return value;
    case TERM_REQUIRE:
        SCOPE_RECORD(scope, statements, REQUIRE, formula_of(scope, parts[0]).operand);
        return value;
    case TERM_TOGETHER:
        SCOPE_RECORD(scope, statements, REFUSE, operand_text("its script runs on several threads"));
        return value;
    case TERM_IF:
        SCOPE_RECORD(scope, statements, IF, formula_of(scope, parts[0]).operand);
        break;
    case TERM_FOR: {
        struct formula count = formula_of(scope, parts[0]);
        if (parts[0]->kind != TERM_CONSTANT)
            count = assign(scope, pool_printf(scope->pool, "%s_count", term->name), count);
        SCOPE_RECORD(scope, statements, FOR,
                     formula_assigned(scope, term->name, VALUE_NUMBER).operand,
                     formula_as_number(scope->pool, count));
        break;
    }
    default:
        value = formula_of(scope, term);
        if (!wanted)
            SCOPE_RECORD(scope, statements, DO, value.operand);
        return value;
    }
    record_statement(scope, parts[1], false);
    LIST_PUSH(scope->pool, scope->statements, (struct ocl_record){.kind = OCL_RECORD_END});
    return value;
}

static void add_all(struct pool *pool, ocl_record_list *records,
                    const struct formula_scope *scope) {
    LIST_EACH (record, scope->declarations)
        LIST_PUSH(pool, *records, *record);
    LIST_EACH (record, scope->statements)
        LIST_PUSH(pool, *records, *record);
}

/* Those that the term uses go first, among the declarations of the `outer` scope. */
static void record_definitions(struct formula_scope *outer, const struct term *term) {
    struct pool *pool = outer->pool;
    LIST_EACH (part, term->parts)
        record_definitions(outer, *part);
    LIST_EACH (code, term->codes)
        record_definitions(outer, *code);
    if (term->kind != TERM_DEFINED)
        return;
    const char *key = pool_printf(pool, "%p", (const void *)term->definition);
    if (map_get(outer->defined, key))
        return;
    record_definitions(outer, term->definition->body);
    struct formula_scope scope = {pool, outer->script, .defined = outer->defined};
    struct formula value = record_statement(&scope, term->definition->body, true);
    struct formula use = {
        OPERAND(DEFINED, .id = outer->defined->count + 1, .text = term->definition->name),
        value.kind};
    map_put(pool, outer->defined, key, pool_copy(pool, &use, sizeof use));
    SCOPE_RECORD(outer, declarations, DEFINE, use.operand,
                 operand_number(use.kind != VALUE_NUMBER));
    add_all(pool, &outer->declarations, &scope);
    SCOPE_RECORD(outer, declarations, DEFINED, value.operand);
}

/* What the probe `query-sizes` asks of one query. */
static void record_size_rules(struct formula_scope *scope, const struct term *object) {
    struct pool *pool = scope->pool;
    const struct ocl_query *query = ocl_queries;
    while (query->name &&
           !text_equal(check_name_of(pool, query->name + strlen("CL_")), scope->script->check))
        query++;
    if (!query->name) {
        SCOPE_RECORD(scope, statements, REFUSE,
                     operand_text("the failure belongs to no one query"));
        return;
    }
    struct ocl_operand handle = formula_as_pointer(pool, record_statement(scope, object, true));
    size_t count = query->shape == ANSWER_TRIPLE ? 3 : query->shape < ANSWER_TEXT;
    ocl_operand_list sizes = OPERANDS(pool, operand_number(query->width), operand_number(count));
    SCOPE_RECORD(scope, statements, REQUIRE,
                 operand_binary(pool, OPERAND(FUNCTION, .text = "device_version"),
                                ">=", operand_number(query->since)));
    SCOPE_RECORD(scope, statements, DO,
                 operand_function("EXPECT_SIZE_RULES",
                                  formula_query(pool, sizes, query, handle, operand_number(0))));
}

/* The script that asks what the probe `macro-claims` does of one macro. */
static const struct node *macro_script(struct reader *reader, const struct script_case *script) {
    struct pool *pool = reader->pool;
    string_list macros = read_texts(reader, node_get(script->with, "macros"));
    LIST_EACH (macro, macros)
        if (text_equal(check_name_of(pool, *macro), script->check))
            return node_new_scalar(
                pool, NULL,
                pool_printf(pool,
                            "text = \"kernel void k(global uint *x) {\\n#ifdef %s\\n*x = 1;\\n"
                            "#endif\\n}\"; x = buffer(uints(0));"
                            "launch(queue, kernel(build(text, %s), \"k\", x), 1);"
                            "defined = read(queue, x)[0];"
                            "listed = has(extensions, \"%s\") || has(features, \"%s\");"
                            "expect defined == listed",
                            *macro, *script->options ? "options" : "newest_std", *macro, *macro));
    return NULL;
}

ocl_record_list script_record(struct pool *pool, const struct script_case *script) {
    struct reader reader = {pool, &(struct diag){.pool = pool}, "script"};
    struct formula_scope scope = {pool, script, .defined = &(struct map){0}};
    const struct node *with = script->with, *object = node_get(with, "object");
    const struct node *text = object           ? object
                              : !script->check ? node_get(with, "script")
                              : node_get(with, "macros")
                                  ? macro_script(&reader, script)
                                  : node_get(node_get(with, "checks"), script->check);
    definition_list definitions = script_read_definitions(&reader, with);
    const struct term *term = text ? script_read(&reader, text, &definitions) : NULL;
    if (!term || reader.diag->errors) {
        SCOPE_RECORD(&scope, statements, REFUSE,
                     operand_text(term ? reader.diag->messages.items[0]
                                       : "the failure lies outside the case's checks"));
        return scope.statements;
    }
    if (node_get(with, "leak_rounds"))
        SCOPE_RECORD(&scope, statements, REFUSE,
                     operand_text("a leak shows only over many rounds of its script"));
    record_definitions(&scope, term);
    if (object)
        record_size_rules(&scope, term);
    else
        record_statement(&scope, term, false);
    if (script->releases)
        SCOPE_RECORD(&scope, statements, DO, OPERAND(FUNCTION, .text = "release_all"));
    ocl_record_list records = {0};
    add_all(pool, &records, &scope);
    return records;
}
