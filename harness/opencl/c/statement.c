#include "opencl/c/statement.h"

#include "opencl/c/expression.h"

#include <math.h>

/* $0 is the first operand, and @0 the same as an input. */
static const struct {
    enum c_part part;
    const char *form;
} forms[OCL_RECORD_KIND_COUNT] = {
    [OCL_RECORD_COPY] = {C_ACTION, "memcpy($0, @1, $2);"},
    [OCL_RECORD_READ_ROWS] = {C_ACTION, "read_rows($0, $1, $2, $3, $4, $5, $6);"},
    [OCL_RECORD_WRITE_ROWS] = {C_ACTION, "write_rows($0, $1, $2, @3, $4, $5, $6);"},
    [OCL_RECORD_EXPECT] = {C_EXPECTATION, "EXPECT($0);"},
    [OCL_RECORD_EXPECT_ANSWER] = {C_EXPECTATION, "EXPECT_ANSWER($0, $1, $2, $3, $4);"},
    [OCL_RECORD_EXPECT_PRINTED] = {C_EXPECTATION, "expect_printed($0, $1);"},
    [OCL_RECORD_EXPECT_LOG] = {C_EXPECTATION, "EXPECT(strstr(build_log($0), $1));"},
    [OCL_RECORD_REQUIRE] = {C_ACTION, "REQUIRE($0);"},
    [OCL_RECORD_DO] = {C_ACTION, "$0;"},
    [OCL_RECORD_ASSIGN] = {C_ACTION, "$0 = $1;"},
    [OCL_RECORD_IF] = {C_ACTION, "if ($0) {"},
    [OCL_RECORD_FOR] = {C_ACTION, "for ($0 = 0; $0 < $1; $0++) {"},
    [OCL_RECORD_END] = {C_ACTION, "}"},
};

static const char *filled(struct c_writer *writer, const char *form, ocl_operand_list operands) {
    struct text text = {.pool = writer->pool};
    for (const char *at = form; *at; at++) {
        if (*at != '$' && *at != '@') {
            text_append(&text, at, 1);
            continue;
        }
        struct ocl_operand operand = operand_at(operands, (size_t)(at[1] - '0'));
        text_add(&text, "%s", (*at++ == '$' ? c_expression : c_input)(writer, operand));
    }
    return text_string(&text);
}

static const struct scalar_type *checked_type(ocl_operand_list operands) {
    return operand_at(operands, 1).type ? operand_at(operands, 1).type : SCALAR(UCHAR);
}

static void say_values(struct c_writer *writer, ocl_operand_list operands) {
    enum { FIRST_OPTION = 5 };
    static const char *const options[] = {"ulp", "absolute", "relative", "unchecked"};
    struct text text = {.pool = writer->pool};
    text_add(&text, "%s", filled(writer, ".count = $2, .got = $3, .expected = $4", operands));
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        struct ocl_operand option = operand_at(operands, FIRST_OPTION + i);
        if (option.kind == OPERAND_NUMBER ? option.number : option.kind)
            text_add(&text, ", .%s = %s", options[i], c_expression(writer, option));
    }
    c_say(writer, C_EXPECTATION, "EXPECT_VALUES(%s, type_%s, %s);", filled(writer, "$0", operands),
          checked_type(operands)->name, text_string(&text));
}

/* The nearest bound that a C constant can hold and that lets no further value in. */
static const char *bound_text(struct pool *pool, const struct scalar_type *type, long double bound,
                              bool is_low) {
    if (type->class != SCALAR_FLOAT)
        return c_number(pool, type, is_low ? ceill(bound) : floorl(bound));
    double near = (double)bound;
    if (is_low ? near < bound : near > bound)
        near = nextafter(near, is_low ? INFINITY : -INFINITY);
    return c_number(pool, SCALAR(DOUBLE), near);
}

static void say_ranges(struct c_writer *writer, ocl_operand_list operands) {
    struct pool *pool = writer->pool;
    const struct scalar_type *type = checked_type(operands);
    struct ocl_operand table = operand_at(operands, 3);
    string_list rows = {0};
    struct ocl_range range;
    for (size_t at = 0; at + sizeof range <= table.size; at += sizeof range) {
        memcpy(&range, (const char *)table.bytes + at, sizeof range);
        const char *field =
            range.width ? pool_printf(pool, ", .shift = %u, .width = %u", range.shift, range.width)
                        : "";
        LIST_PUSH(pool, rows,
                  pool_printf(pool, "{%zu, %s, %s%s%s}", range.offset,
                              bound_text(pool, type, range.low, true),
                              bound_text(pool, type, range.high, false),
                              range.or_zero ? ", .or_zero = 1" : "", field));
    }
    c_say(writer, C_EXPECTATION, "expect_allowed(%s, type_%s, %s, %s, %zu);",
          filled(writer, "$0", operands), type->name, filled(writer, "$2", operands),
          c_array(writer, "struct allowed", "allowed", &rows), rows.count);
}

static void say_host_memory(struct c_writer *writer, ocl_operand_list operands) {
    bool fresh = operand_at(operands, 1).kind == OPERAND_PATTERN && !operand_at(operands, 2).number;
    c_name(writer, operand_at(operands, 0).id, c_new_name(writer, "host"));
    c_say(writer, C_HOST, "%s",
          filled(writer, fresh ? "char *$0 = $1;" : "char *$0 = copy_at($2, $1, $3);", operands));
}

static const char *declared_type(ocl_operand_list operands) {
    return operand_at(operands, 1).number ? "void *" : "cl_long ";
}

static void end_function(struct c_writer *writer, const char *last) {
    struct pool *pool = writer->pool;
    struct ocl_operand defined = operand_at(writer->function, 0);
    const char *type = declared_type(writer->function);
    const char *name =
        pool_printf(pool, "the_%s", c_identifier(pool, defined.text ? defined.text : ""));
    /* A name may be defined again, in terms of the earlier one. */
    while (map_get(&writer->defined, name))
        name = pool_printf(pool, "%s_again", name);
    map_put(pool, &writer->defined, name, (void *)c_name(writer, defined.id, name));
    string_list body = {0};
    LIST_PUSH(pool, body, pool_printf(pool, "static %sit;", type));
    LIST_PUSH(pool, body, "static int made_already;");
    LIST_PUSH(pool, body, "if (made_already++) return it;");
    for (size_t i = writer->function_start; i < writer->lines.count; i++)
        LIST_PUSH(pool, body, writer->lines.items[i].text);
    LIST_PUSH(pool, body, last);
    writer->lines.count = writer->function_start;
    const char *head = pool_printf(pool, "static %s%s(void)", type, name);
    LIST_PUSH(pool, writer->definitions,
              (struct c_definition){name, c_function(pool, head, &body)});
}

void c_write_statement(struct c_writer *writer, const struct ocl_record *record) {
    ocl_operand_list operands = record->operands;
    struct ocl_operand first = operand_at(operands, 0);
    if (forms[record->kind].form)
        c_say(writer, forms[record->kind].part, "%s",
              filled(writer, forms[record->kind].form, operands));
    switch (record->kind) {
    case OCL_RECORD_GIVEN:
        c_name(writer, first.id, operand_at(operands, 1).text);
        break;
    case OCL_RECORD_BINARY_SOURCE:
        writer->binary_source = operands;
        break;
    case OCL_RECORD_HOST:
        say_host_memory(writer, operands);
        break;
    case OCL_RECORD_EXPECT_THAT: {
        const char *left = filled(writer, "$0", first.items);
        c_say(writer, C_EXPECTATION, "EXPECT_THAT(%s, %s, %s);", left, first.text,
              filled(writer, "$1", first.items));
        break;
    }
    case OCL_RECORD_EXPECT_VALUES:
        say_values(writer, operands);
        break;
    case OCL_RECORD_EXPECT_RANGES:
        say_ranges(writer, operands);
        break;
    case OCL_RECORD_EXPECT_PRINTED:
        c_set_up(writer, "capture_output();");
        break;
    case OCL_RECORD_DECLARE:
        c_say(writer, C_HOST, "%s%s = 0;", declared_type(operands), c_expression(writer, first));
        break;
    case OCL_RECORD_DEFINE:
        writer->function = operands;
        writer->function_start = writer->lines.count;
        break;
    case OCL_RECORD_DEFINED:
        end_function(writer, filled(writer, "return it = $0;", operands));
        break;
    case OCL_RECORD_REFUSE:
        c_refuse(writer, first.text);
        break;
    default:
        break;
    }
}
