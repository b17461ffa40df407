/* A script's expressions as C: operators, queries and calls of the API. */
#include "tools/repro/translation.h"

#include "opencl/c_text.h"

#include <ctype.h>

/* The C files take older versions for granted. */
enum { OLDEST_VERSION_CHECKED = 200 };

static const char *operand(struct pool *pool, struct expression value) {
    return value.compound ? pool_printf(pool, "(%s)", value.text) : value.text;
}

const char *translate_as_number(struct pool *pool, struct expression value) {
    if (text_equal(value.text, "NULL"))
        return "0";
    return value.kind == VALUE_NUMBER ? value.text
                                      : pool_printf(pool, "(intptr_t)%s", operand(pool, value));
}

const char *translate_as_pointer(struct pool *pool, struct expression value) {
    if (text_equal(value.text, "0"))
        return "NULL";
    return value.kind != VALUE_NUMBER
               ? value.text
               : pool_printf(pool, "(void *)(intptr_t)%s", operand(pool, value));
}

static struct expression translate_constant(struct pool *pool, const struct term *term) {
    if (term->constant.kind == VALUE_TEXT)
        return (struct expression){c_string(pool, value_pointer(term->constant), false),
                                   .kind = VALUE_TEXT};
    const char *written = pool_strndup(pool, term->text, (size_t)term->length);
    if (text_equal(written, "NULL"))
        return (struct expression){written, .kind = VALUE_HANDLE};
    bool named = text_starts_with(written, "CL_");
    return (struct expression){.text = named ? written
                                             : c_number(pool, SCALAR(LONG), term->constant.bits),
                               .compound = !named && term->constant.bits < 0};
}

const char *translate_operator(const struct term *term) {
    static const char *const symbols[] = {
        [OP_OR] = "||",      [OP_AND] = "&&",      [OP_EQUAL] = "==",  [OP_UNEQUAL] = "!=",
        [OP_AT_MOST] = "<=", [OP_AT_LEAST] = ">=", [OP_SHIFT] = "<<",  [OP_LESS] = "<",
        [OP_GREATER] = ">",  [OP_BIT_OR] = "|",    [OP_BIT_AND] = "&", [OP_ADD] = "+",
        [OP_SUBTRACT] = "-", [OP_MULTIPLY] = "*",  [OP_DIVIDE] = "/",  [OP_REMAINDER] = "%"};
    return symbols[term->operation];
}

struct expression translate_binary(struct pool *pool, const struct term *term,
                                   struct expression left, struct expression right) {
    /* How a script's negation is kept. */
    if (term->operation == OP_SUBTRACT && text_equal(left.text, "0"))
        return (struct expression){pool_printf(pool, "-%s", operand(pool, right)), VALUE_NUMBER,
                                   true};
    bool equality = term->operation == OP_EQUAL || term->operation == OP_UNEQUAL;
    if (equality && left.kind >= VALUE_ARRAY && right.kind >= VALUE_ARRAY)
        return (struct expression){.text = pool_printf(pool, "%ssame(%s, %s)",
                                                       term->operation == OP_EQUAL ? "" : "!",
                                                       left.text, right.text)};
    if (!equality || left.kind != VALUE_HANDLE || right.kind != VALUE_HANDLE) {
        left.text = translate_as_number(pool, left);
        right.text = translate_as_number(pool, right);
    }
    /* Scripts count in 64 bits. */
    bool widen = (term->operation == OP_SHIFT || term->operation == OP_MULTIPLY) &&
                 term->parts.items[0]->kind == TERM_CONSTANT;
    return (struct expression){pool_printf(pool, "%s%s %s %s", widen ? "(cl_long)" : "",
                                           operand(pool, left), translate_operator(term),
                                           operand(pool, right)),
                               VALUE_NUMBER, true};
}

static struct expression since(struct pool *pool, unsigned version, struct expression value) {
    if (version >= OLDEST_VERSION_CHECKED)
        value.text = pool_printf(pool, "SINCE(%u, %s)", version, value.text);
    return value;
}

const char *translate_query_arguments(struct pool *pool, const struct query *query,
                                      const char *object, const char *argument) {
    bool of_device = query->getter == GETTER_BUILD || query->getter == GETTER_WORK_GROUP;
    const char *second = of_device ? "device" : query->getter == GETTER_ARGUMENT ? argument : NULL;
    return pool_printf(pool, "%s, %s, %s%s%s", query_getter_names[query->getter], object,
                       second ? second : "", second ? ", " : "", query->name);
}

static struct expression translate_query(struct translation *translation, const struct term *term) {
    struct pool *pool = translation->pool;
    const struct query *query = term->query;
    const char *object =
        translate_as_pointer(pool, translate_term(translation, term->parts.items[0]));
    const char *args = translate_query_arguments(
        pool, query, object,
        term->parts.count > 1 ? translate_term(translation, term->parts.items[1]).text : NULL);
    struct expression value = {0};
    if (query->shape == SHAPE_NUMBER || query->shape == SHAPE_SIGNED) {
        value.text =
            pool_printf(pool, "%sQUERY_NUMBER(%zu, %s)",
                        query->shape == SHAPE_SIGNED ? "(cl_int)" : "", query->width, args);
    } else if (query->shape == SHAPE_HANDLE || query->shape == SHAPE_TEXT) {
        value.kind = query->shape == SHAPE_TEXT ? VALUE_TEXT : VALUE_HANDLE;
        value.text =
            pool_printf(pool, "QUERY_%s(%s)", value.kind == VALUE_TEXT ? "TEXT" : "HANDLE", args);
    } else {
        value.kind = VALUE_ARRAY;
        value.text = pool_printf(pool, "QUERY_ARRAY(%zu, %d, %s)", query->width,
                                 query->shape == SHAPE_TRIPLE ? 3 : 0, args);
    }
    return since(pool, query->since, value);
}

/* `form` is the argument's in the table of entries: "P(0)", "U(1)", "F(4, program)". */
static const char *argument_text(struct translation *translation, const struct term *term,
                                 const char *form) {
    struct pool *pool = translation->pool;
    if (term->kind == TERM_EVENT_OUT)
        return translate_event(translation, term->name);
    struct expression value = translate_term(translation, term);
    if (*form != 'F')
        return *form == 'P' ? translate_as_pointer(pool, value) : translate_as_number(pool, value);
    const char *kind = form + strcspn(form, " ") + 1;
    return term->kind == TERM_CONSTANT && !term->constant.bits
               ? "NULL"
               : pool_printf(pool, "on_%.*s", (int)strcspn(kind, ")"), kind);
}

static const char *call_text(struct translation *translation, const struct term *term) {
    const struct entry *entry = term->entry;
    struct text args = {.pool = translation->pool};
    const char *form = entry->arguments;
    bool disowns = translation->releases && text_starts_with(entry->name, "clRelease");
    LIST_EACH (part, term->parts) {
        do
            form++;
        while (*form && !isupper((unsigned char)*form));
        text_add_item(&args, ", ", disowns ? "disown(%s)" : "%s",
                      argument_text(translation, *part, form));
    }
    if (entry->form == FORM_MAKE)
        text_add_item(&args, ", ", "&error");
    return pool_printf(translation->pool, "%s(%s)", entry->name, text_string(&args));
}

static struct expression translate_entry(struct translation *translation, const struct term *term) {
    struct pool *pool = translation->pool;
    const struct entry *entry = term->entry;
    struct expression value = {call_text(translation, term),
                               .kind = entry->form == FORM_CODE ? VALUE_NUMBER : VALUE_HANDLE};
    struct text codes = {.pool = pool};
    LIST_EACH (code, term->codes)
        text_add(&codes, ", %s", translate_as_number(pool, translate_term(translation, *code)));
    static const char *const macros[][3] = {
        [FORM_CODE] = {"CHECK", "EXPECT_CODE", "CALL"},
        [FORM_MAKE] = {"MAKE", "MAKE_EXPECTING", "TRY_TO_MAKE"}};
    if (entry->form == FORM_CODE || entry->form == FORM_MAKE)
        value.text = pool_printf(pool, "%s(%s%s)",
                                 macros[entry->form][term->any_code ? 2 : codes.length > 0],
                                 value.text, term->any_code ? "" : text_string(&codes));
    if (translation->releases && entry->form == FORM_MAKE && entry->release)
        value.text =
            pool_printf(pool, "OWN(%s, %s)", ocl_call_name((int)entry->release), value.text);
    return since(pool, entry->since, value);
}

struct expression translate_term(struct translation *translation, const struct term *term) {
    struct pool *pool = translation->pool;
    switch (term->kind) {
    case TERM_CONSTANT:
        return translate_constant(pool, term);
    case TERM_VARIABLE:
        return translate_variable(translation, term->name);
    case TERM_DEFINED:
        return translate_definition(translation, term->definition);
    case TERM_QUERY:
        return translate_query(translation, term);
    case TERM_ENTRY:
        return translate_entry(translation, term);
    case TERM_NOT:
        return (struct expression){
            .text = pool_printf(pool, "!%s",
                                operand(pool, translate_term(translation, term->parts.items[0])))};
    case TERM_BINARY: {
        struct expression left = translate_term(translation, term->parts.items[0]);
        return translate_binary(pool, term, left,
                                translate_term(translation, term->parts.items[1]));
    }
    default:
        return translate_helper(translation, term);
    }
}
