#include "opencl/c/expression.h"

#include "opencl/c/runtime.h"

const char *c_expressions(struct c_writer *writer, ocl_operand_list operands, size_t first) {
    struct text text = {.pool = writer->pool};
    for (size_t i = first; i < operands.count; i++)
        text_add_item(&text, ", ", "%s", c_expression(writer, operands.items[i]));
    return text_string(&text);
}

const char *c_checked_call(struct pool *pool, enum ocl_call call, const char *arguments,
                           const char *codes) {
    static const char *const macros[][3] = {{"CALL", "CHECK", "EXPECT_CODE"},
                                            {"TRY_TO_MAKE", "MAKE", "MAKE_EXPECTING"}};
    const struct ocl_entry *entry = &ocl_entries[call];
    const char *bare = pool_printf(pool, "%s(%s)", entry->name, arguments);
    bool makes = ocl_has_errcode(entry), listed = codes && *codes;
    if (!makes && entry->result.role != ROLE_CODE)
        return bare;
    return pool_printf(pool, "%s(%s%s%s)", macros[makes][(codes != NULL) + listed], bare,
                       listed ? ", " : "", listed ? codes : "");
}

static const char *call_text(struct c_writer *writer, struct ocl_operand operand) {
    enum ocl_call call = (enum ocl_call)(operand.number % OCL_CALL_COUNT);
    ocl_operand_list arguments = operand.items;
    if (!call || arguments.count < ocl_entries[call].arity)
        return c_refuse(writer, "its records are damaged");
    arguments.count = ocl_entries[call].arity;
    const char *given = c_expressions(writer, arguments, 0);
    return c_checked_call(
        writer->pool, call, given,
        operand.kind == OPERAND_TRY ? NULL : c_expressions(writer, operand.items, arguments.count));
}

/* Safe beside any operator. */
static const char *enclosed(struct c_writer *writer, struct ocl_operand operand) {
    const char *text = c_expression(writer, operand);
    bool compound = *text == '-' || (operand.kind == OPERAND_OPERATOR && operand.items.count > 1) ||
                    (operand.kind == OPERAND_OBJECT && operand.number);
    return compound ? pool_printf(writer->pool, "(%s)", text) : text;
}

static const char *operator_text(struct c_writer *writer, const char *symbol,
                                 ocl_operand_list sides) {
    struct pool *pool = writer->pool;
    enum ocl_operand_kind kind = operand_at(sides, 0).kind;
    const char *left = enclosed(writer, operand_at(sides, 0));
    if (sides.count < 2)
        return pool_printf(pool, "%s%s", symbol, left);
    const char *right = enclosed(writer, sides.items[1]);
    if (sides.count > 2)
        return pool_printf(pool, "%s ? %s : %s", left, right, enclosed(writer, sides.items[2]));
    /* Formulas count in 64 bits. */
    bool widen = text_has_word("<< *", symbol) && (kind == OPERAND_NUMBER || kind == OPERAND_NAME);
    return pool_printf(pool, "%s%s %s %s", widen ? "(cl_long)" : "", left, symbol, right);
}

static const char *variable_name(struct pool *pool, const char *name) {
    static const char taken[] =
        "auto break case char const continue default do double else enum extern float goto inline "
        "int long register restrict return short signed sizeof static struct switch typedef union "
        "unsigned void volatile while asm typeof linux unix errno stdin stdout stderr alarm usleep "
        "strcmp strlen subject size again it made_already";
    bool is_ours = text_matches("the_*", name) || text_matches("source[0-9]*", name) ||
                   text_matches("text[0-9]*", name) || c_runtime_defines(pool, name);
    return is_ours || text_has_word(taken, name) ? pool_printf(pool, "my_%s", name) : name;
}

static const char *named(struct c_writer *writer, size_t id) {
    const char *name = map_get(&writer->names, c_id_key(writer, id));
    return name ? name : c_refuse(writer, "it uses an object that came from a query");
}

const char *c_expression(struct c_writer *writer, struct ocl_operand operand) {
    static const char *const makers[PATTERN_COUNT] = {"zeros",          "tiled",        "counting",
                                                      "counting_bytes", "random_bytes", "joined"};
    struct pool *pool = writer->pool;
    const struct scalar_type *type = operand.type ? operand.type : SCALAR(ULONG);
    const char *text = operand.text ? operand.text : "";
    switch (operand.kind) {
    case OPERAND_NULL:
        return "NULL";
    case OPERAND_NUMBER:
        return c_number(pool, type, scalar_value(type, operand.number));
    case OPERAND_TEXT:
        return c_text_literal(writer, text);
    case OPERAND_DATA:
        return c_data_literal(writer, operand);
    case OPERAND_OBJECT:
        return pool_printf(pool, operand.number ? "%s + %zu" : "%s", named(writer, operand.id),
                           (size_t)operand.number);
    case OPERAND_NAME:
        return text;
    case OPERAND_VARIABLE:
        return variable_name(pool, text);
    case OPERAND_DEFINED:
        return pool_printf(pool, "%s()", named(writer, operand.id));
    case OPERAND_PATTERN:
    case OPERAND_FUNCTION:
        text = operand.kind == OPERAND_PATTERN ? makers[operand.number % PATTERN_COUNT] : text;
        return pool_printf(pool, "%s(%s)", text, c_expressions(writer, operand.items, 0));
    case OPERAND_OPERATOR:
        return operator_text(writer, text, operand.items);
    case OPERAND_AS_NUMBER:
        return operator_text(writer, "(intptr_t)", operand.items);
    case OPERAND_AS_POINTER:
        return operator_text(writer, "(void *)(intptr_t)", operand.items);
    case OPERAND_CALL:
    case OPERAND_TRY:
        return call_text(writer, operand);
    case OPERAND_LIST:
        return pool_printf(pool, "(void *[]){%s}", c_expressions(writer, operand.items, 0));
    default:
        return c_refuse(writer, "it uses an object or memory that the trace has not seen made");
    }
}

const char *c_input(struct c_writer *writer, struct ocl_operand operand) {
    const char *text = c_expression(writer, operand);
    if (operand.kind != OPERAND_PATTERN)
        return text;
    const char *name = c_new_name(writer, "input");
    c_say(writer, C_HOST, "void *%s = %s;", name, text);
    return name;
}
