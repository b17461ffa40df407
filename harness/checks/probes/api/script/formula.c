#include "checks/probes/api/script/formula.h"

#include "base/text.h"
#include "checks/probes/api/script/callbacks.h"
#include "checks/probes/api/script/extensions.h"
#include "checks/probes/api/script/helpers.h"

/* The C files take older versions for granted. */
enum { OLDEST_VERSION_CHECKED = 200 };

#define FUNCTION(pool, name, ...) operand_function(name, OPERANDS(pool, __VA_ARGS__))

struct script_variable {
    struct formula declared;
    enum value_kind holds;
};

struct ocl_operand formula_as_number(struct pool *pool, struct formula formula) {
    if (formula.operand.kind == OPERAND_NULL)
        return operand_number(0);
    return formula.kind == VALUE_NUMBER
               ? formula.operand
               : OPERAND(AS_NUMBER, .items = OPERANDS(pool, formula.operand));
}

struct ocl_operand formula_as_pointer(struct pool *pool, struct formula formula) {
    if (formula.operand.kind == OPERAND_NUMBER && !formula.operand.number)
        return OPERAND(NULL, .id = 0);
    return formula.kind != VALUE_NUMBER
               ? formula.operand
               : OPERAND(AS_POINTER, .items = OPERANDS(pool, formula.operand));
}

static struct ocl_operand converted(struct pool *pool, struct formula formula, bool to_number) {
    return (to_number ? formula_as_number : formula_as_pointer)(pool, formula);
}

struct formula formula_assigned(struct formula_scope *scope, const char *name,
                                enum value_kind kind) {
    struct script_variable *variable = map_get(&scope->variables, name);
    if (!variable) {
        variable = POOL_NEW(scope->pool, struct script_variable);
        variable->declared = (struct formula){OPERAND(VARIABLE, .text = name), kind};
        map_put(scope->pool, &scope->variables, name, variable);
        SCOPE_RECORD(scope, declarations, DECLARE, variable->declared.operand,
                     operand_number(kind != VALUE_NUMBER));
    }
    variable->holds = kind;
    return variable->declared;
}

static struct formula of_variable(struct formula_scope *scope, const char *name) {
    const struct script_variable *known = map_get(&scope->variables, name);
    enum value_kind holds = known ? known->holds : VALUE_NUMBER;
    struct formula declared = formula_assigned(scope, name, holds);
    return (struct formula){converted(scope->pool, declared, holds == VALUE_NUMBER), holds};
}

static struct formula of_value(struct pool *pool, struct value value) {
    ocl_operand_list elements = {0};
    if (value.kind == VALUE_TEXT)
        return (struct formula){operand_text(value_pointer(value)), VALUE_TEXT};
    if (value.kind != VALUE_ARRAY)
        return (struct formula){.operand =
                                    OPERAND(NUMBER, (uint64_t)value.bits, .type = SCALAR(LONG))};
    for (size_t i = 0; i < value.count; i++)
        LIST_PUSH(pool, elements, operand_number((uint64_t)value_element(value, i)));
    return (struct formula){operand_function("UINTS", elements), VALUE_ARRAY};
}

static struct formula of_constant(struct pool *pool, const struct term *term) {
    const char *written = pool_strndup(pool, term->text, (size_t)term->length);
    if (text_equal(written, "NULL"))
        return (struct formula){.kind = VALUE_HANDLE};
    return ocl_constant_find(written) ? (struct formula){.operand = operand_name(written)}
                                      : of_value(pool, term->constant);
}

static struct formula unary(struct pool *pool, const char *symbol, struct ocl_operand operand) {
    return (struct formula){
        .operand = OPERAND(OPERATOR, .text = symbol, .items = OPERANDS(pool, operand))};
}

struct formula formula_binary(struct pool *pool, enum operation operation, struct formula left,
                              struct formula right) {
    bool equality = operation == OP_EQUAL || operation == OP_UNEQUAL;
    if (equality && left.kind >= VALUE_ARRAY && right.kind >= VALUE_ARRAY) {
        struct ocl_operand same = FUNCTION(pool, "same", left.operand, right.operand);
        return operation == OP_EQUAL ? (struct formula){.operand = same} : unary(pool, "!", same);
    }
    if (operation == OP_SUBTRACT && left.operand.kind == OPERAND_NUMBER && !left.operand.number)
        return unary(pool, "-", formula_as_number(pool, right));
    bool numbers = !equality || left.kind != VALUE_HANDLE || right.kind != VALUE_HANDLE;
    return (struct formula){.operand = operand_binary(pool, converted(pool, left, numbers),
                                                      script_operators[operation].symbol,
                                                      converted(pool, right, numbers))};
}

static struct formula since(struct pool *pool, unsigned version, struct formula formula) {
    if (version >= OLDEST_VERSION_CHECKED)
        formula.operand = FUNCTION(pool, "SINCE", operand_number(version), formula.operand);
    return formula;
}

ocl_operand_list formula_query(struct pool *pool, ocl_operand_list operands,
                               const struct ocl_query *query, struct ocl_operand object,
                               struct ocl_operand argument) {
    const struct ocl_entry *entry = &ocl_entries[query->call];
    LIST_PUSH(pool, operands, operand_name(entry->name));
    LIST_PUSH(pool, operands, object);
    if (ocl_parameter_index(entry, "param_name") > 1)
        LIST_PUSH(pool, operands, entry->parameters[1].object ? operand_name("device") : argument);
    LIST_PUSH(pool, operands, operand_name(query->name));
    return operands;
}

static struct formula of_query(struct pool *pool, const struct ocl_query *query,
                               const struct formula *parts) {
    static const char *const askers[] = {[VALUE_NUMBER] = "QUERY_NUMBER",
                                         [VALUE_HANDLE] = "QUERY_HANDLE",
                                         [VALUE_ARRAY] = "QUERY_ARRAY",
                                         [VALUE_TEXT] = "QUERY_TEXT"};
    enum value_kind kind = query->shape == ANSWER_HANDLE  ? VALUE_HANDLE
                           : query->shape == ANSWER_TEXT  ? VALUE_TEXT
                           : query->shape >= ANSWER_ARRAY ? VALUE_ARRAY
                                                          : VALUE_NUMBER;
    ocl_operand_list sizes = OPERANDS(pool, operand_number(query->width),
                                      operand_number(query->shape == ANSWER_TRIPLE ? 3 : 0));
    sizes.count = kind == VALUE_ARRAY ? 2 : kind == VALUE_NUMBER;
    struct ocl_operand answer = operand_function(
        askers[kind], formula_query(pool, sizes, query, formula_as_pointer(pool, parts[0]),
                                    formula_as_number(pool, parts[1])));
    if (query->shape == ANSWER_SIGNED)
        answer = FUNCTION(pool, "as_signed", answer);
    return since(pool, query->since, (struct formula){answer, kind});
}

static struct formula of_call(struct formula_scope *scope, const struct term *term,
                              const struct formula *parts) {
    struct pool *pool = scope->pool;
    const struct ocl_entry *entry = &ocl_entries[term->call];
    struct ocl_operand call = {term->any_code ? OPERAND_TRY : OPERAND_CALL, .number = term->call};
    for (size_t i = 0; i < entry->arity; i++) {
        const struct ocl_parameter *parameter = &entry->parameters[i];
        struct ocl_operand argument = converted(pool, parts[i], parameter->role == ROLE_NUMBER);
        if (parameter->role == ROLE_ERRCODE)
            argument = unary(pool, "&", operand_name("error")).operand;
        if (parameter->role == ROLE_CALLBACK && argument.kind != OPERAND_NULL)
            argument = operand_name(script_callbacks[parameter->callback].name);
        if (scope->script->releases && term->call == ocl_object_types[parameter->object].release)
            argument = FUNCTION(pool, "disown", argument);
        LIST_PUSH(pool, call.items, argument);
    }
    LIST_EACH (code, term->codes)
        LIST_PUSH(pool, call.items, formula_as_number(pool, formula_of(scope, *code)));
    enum ocl_call release = ocl_object_types[entry->result.object].release;
    if (scope->script->releases && release)
        call = FUNCTION(pool, "OWN", operand_name(ocl_entries[release].name), call);
    return since(
        pool, entry->since,
        (struct formula){call, entry->result.role == ROLE_CODE ? VALUE_NUMBER : VALUE_HANDLE});
}

static struct formula of_extension(struct formula_scope *scope, const struct term *term,
                                   const struct formula *parts) {
    static const char *const checkers[][3] = {{"CALL", "CHECK", "EXPECT_CODE"},
                                              {"TRY_TO_MAKE", "MAKE", "MAKE_EXPECTING"}};
    struct pool *pool = scope->pool;
    const struct extension_call *call = term->extension;
    ocl_operand_list args = OPERANDS(pool, operand_text(call->extension), operand_text(call->name),
                                     operand_number(call->properties_since));
    for (size_t i = 0; i < term->parts.count; i++)
        LIST_PUSH(pool, args, formula_as_number(pool, parts[i]));
    ocl_operand_list checked =
        OPERANDS(pool, operand_function(call->makes ? "EXTENSION_OBJECT" : "EXTENSION", args));
    LIST_EACH (code, term->codes)
        LIST_PUSH(pool, checked, formula_as_number(pool, formula_of(scope, *code)));
    const char *checker = checkers[call->makes][!term->any_code + (term->codes.count > 0)];
    return (struct formula){operand_function(checker, checked),
                            call->makes ? VALUE_HANDLE : VALUE_NUMBER};
}

/* Of a helper that has no formula. */
static struct formula worked_out(struct formula_scope *scope, const struct term *term,
                                 const struct formula *parts) {
    struct pool *pool = scope->pool;
    const struct script_case *script = scope->script;
    struct job job = {.pool = pool, .source = script->source, .options = script->options};
    struct value *args = POOL_ARRAY(pool, struct value, term->parts.count + 1);
    for (size_t i = 0; i < term->parts.count; i++) {
        struct ocl_operand given = parts[i].operand;
        bool is_text = term->helper->signature[i] == 't';
        if (given.kind != (is_text ? OPERAND_TEXT : OPERAND_NUMBER))
            job_error(&job, "'%.*s' is put together while the script runs", term->length,
                      term->text);
        else
            args[i] = is_text ? value_text(given.text) : value_number((int64_t)given.number);
    }
    struct formula result = {0};
    if (job_passing(&job))
        result = of_value(
            pool, term->helper->call(&(struct helper_call){NULL, &job, args, term->parts.count}));
    if (!job_passing(&job))
        SCOPE_RECORD(scope, declarations, REFUSE, operand_text(job.of_case.message));
    if (script->needs_newest_std && text_equal(term->helper->name, "options"))
        result.operand = FUNCTION(pool, "text_from", operand_text("%s %s"),
                                  OPERAND(FUNCTION, .text = "newest_std"), result.operand);
    return result;
}

static struct formula of_join(struct pool *pool, const struct formula *parts, size_t count) {
    struct text format = {.pool = pool};
    ocl_operand_list args = OPERANDS(pool, operand_text(""));
    for (size_t i = 0; i < count; i++) {
        bool is_text = parts[i].kind == VALUE_TEXT;
        text_add(&format, "%s", is_text ? "%s" : "%lld");
        LIST_PUSH(pool, args,
                  is_text ? parts[i].operand
                          : unary(pool, "(long long)", parts[i].operand).operand);
    }
    args.items[0].text = text_string(&format);
    return (struct formula){operand_function("text_from", args), VALUE_TEXT};
}

static struct formula of_pick(struct pool *pool, const struct formula *parts) {
    enum value_kind kind = parts[parts[1].kind < parts[2].kind ? 2 : 1].kind;
    ocl_operand_list items = OPERANDS(pool, formula_as_number(pool, parts[0]),
                                      converted(pool, parts[1], kind == VALUE_NUMBER),
                                      converted(pool, parts[2], kind == VALUE_NUMBER));
    return (struct formula){OPERAND(OPERATOR, .text = "?", .items = items), kind};
}

static struct formula of_helper(struct formula_scope *scope, const struct term *term,
                                const struct formula *parts) {
    struct pool *pool = scope->pool;
    const struct helper *helper = term->helper;
    const char *name = helper->formula, *letter = helper->signature;
    bool is_kernel = text_equal(name, "KERNEL"),
         builds = name && text_has_word("built compiled", name);
    if (!name)
        return worked_out(scope, term, parts);
    if (text_has_word("platform device context code", name))
        return (struct formula){operand_name(name), helper->gives};
    if (text_equal(name, "?"))
        return of_pick(pool, parts);
    if (text_equal(name, "text_from"))
        return of_join(pool, parts, term->parts.count);
    if (parts[0].kind >= VALUE_ARRAY && text_has_word("empty_buffer version_from", name)) {
        name = text_equal(name, "empty_buffer") ? "buffer_with" : "version_in";
        letter = "a";
    }
    ocl_operand_list args = {0};
    for (size_t i = 0; i < term->parts.count; i++, letter += *letter != '*') {
        bool is_number =
            !builds && strchr("nv*", *letter) && !(is_kernel && parts[i].kind >= VALUE_ARRAY);
        struct ocl_operand argument = converted(pool, parts[i], is_number);
        if (is_kernel && is_number)
            argument = FUNCTION(pool, parts[i].kind == VALUE_NUMBER ? "UINTS" : "WORDS", argument);
        if (builds && !i && parts[i].kind == VALUE_TEXT)
            argument = FUNCTION(pool, "program_from", argument);
        LIST_PUSH(pool, args, argument);
    }
    if (is_kernel && args.count == 2)
        LIST_PUSH(pool, args, OPERAND(NULL, .id = 0));
    return (struct formula){operand_function(name, args), helper->gives};
}

static struct formula of_array(struct pool *pool, const struct formula *parts, size_t count) {
    ocl_operand_list words = {0};
    for (size_t i = 0; i < count; i++)
        LIST_PUSH(pool, words, formula_as_number(pool, parts[i]));
    return (struct formula){count ? operand_function("WORDS", words)
                                  : FUNCTION(pool, "zero_words", operand_number(0)),
                            VALUE_ARRAY};
}

struct formula formula_of(struct formula_scope *scope, const struct term *term) {
    struct pool *pool = scope->pool;
    /* With room for one that is left out. */
    struct formula *parts = POOL_ARRAY(pool, struct formula, term->parts.count + 1);
    for (size_t i = 0; i < term->parts.count; i++)
        parts[i] = formula_of(scope, term->parts.items[i]);
    switch (term->kind) {
    case TERM_CONSTANT:
        return of_constant(pool, term);
    case TERM_VARIABLE:
        return of_variable(scope, term->name);
    case TERM_DEFINED:
        return *(const struct formula *)map_get(
            scope->defined, pool_printf(pool, "%p", (const void *)term->definition));
    case TERM_EVENT_OUT:
        return (struct formula){
            unary(pool, "(cl_event *)&", formula_assigned(scope, term->name, VALUE_HANDLE).operand)
                .operand,
            VALUE_ARRAY};
    case TERM_ARRAY:
        return of_array(pool, parts, term->parts.count);
    case TERM_INDEX:
        return (struct formula){.operand =
                                    FUNCTION(pool, "element", formula_as_pointer(pool, parts[0]),
                                             formula_as_number(pool, parts[1]))};
    case TERM_QUERY:
        return of_query(pool, term->query, parts);
    case TERM_NOT:
        return unary(pool, "!", parts[0].operand);
    case TERM_BINARY:
        return formula_binary(pool, term->operation, parts[0], parts[1]);
    case TERM_ENTRY:
        return of_call(scope, term, parts);
    case TERM_EXTENSION:
        return of_extension(scope, term, parts);
    default:
        return of_helper(scope, term, parts);
    }
}
