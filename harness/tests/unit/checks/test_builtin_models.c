/* The host models of the builtins, against values worked from the OpenCL C specification. */
#include "tests/unit/unit.h"

#include "base/text.h"
#include "checks/probes/language/conversion.h"
#include "checks/probes/language/function.h"
#include "checks/probes/language/model.h"

#include <stdio.h>

static const struct float_limits ieee[TYPE_COUNT];

static struct vector_type parse_type(const char *name) {
    struct vector_type type = {0};
    CU_ASSERT_FATAL(vector_type_parse(name, &type));
    return type;
}

static struct form function_form(const char *name, const char *type_name) {
    struct vector_type type = parse_type(type_name);
    struct form_check check = {0};
    function_add_forms(test_pool, function_find(name, type.scalar), type.scalar, type.width,
                       &check);
    return check.forms.items[0];
}

static uint64_t parse_value(const struct form_slot *slot, const char *text) {
    uint64_t bits = 0;
    CU_ASSERT_PTR_NULL(scalar_parse(slot->scalar, text, &bits));
    return bits;
}

/* Spaces part the operands and commas their lanes; lanes left out are 0. The result is for lane 0:
 * "undefined", a value that must be accepted, or "!" and one that must not be. */
static void expect(struct form form, const struct float_limits *limits, const char *operands,
                   const char *result) {
    struct form_call call = {.form = &form, .limits = limits};
    string_list parts = text_split(test_pool, operands, " ");
    for (size_t k = 0; k < parts.count; k++) {
        string_list lanes = text_split(test_pool, parts.items[k], ",");
        for (size_t lane = 0; lane < lanes.count; lane++)
            call.operands[k][lane] = parse_value(&form.operands[k], lanes.items[lane]);
    }
    struct form_answer answer = {0};
    bool right = call_evaluate(&call, &answer), refused = *result == '!';
    if (text_equal(result, "undefined"))
        right = !right;
    else
        right = right && refused != answer_accepts(&answer, form.result.scalar,
                                                   parse_value(&form.result, result + refused));
    if (!right)
        printf("%s of %s is not %s\n", form.label, operands, result);
    CU_ASSERT(right);
}

struct example {
    const char *function, *type, *operands, *result;
};

static void expect_all(const struct example *examples, size_t count) {
    for (const struct example *row = examples; row < examples + count; row++)
        expect(function_form(row->function, row->type), ieee, row->operands, row->result);
}

static void operators_promote_scalars_only(void) {
    const struct example examples[] = {
        {"add", "uchar", "200 100", "300"},
        {"add", "uchar2", "200 100", "44"},
        {"add", "int", "2147483647 1", "undefined"},
        {"multiply", "ushort", "65535 65535", "undefined"},
        {"multiply", "ulong", "0xffffffffffffffff 0xffffffffffffffff", "1"},
        {"divide", "int", "-7 2", "-3"},
        {"divide", "uint", "1 0", "undefined"},
        {"remainder", "int", "-7 2", "-1"},
        {"remainder", "int", "-2147483648 -1", "undefined"},
        {"shift-left", "char", "1 9", "512"},
        {"shift-left", "char2", "1 9", "2"},
        {"shift-right", "long", "-8 65", "-4"},
        {"less", "uint", "1 4294967295", "1"},
        {"less", "int4", "-1 0", "-1"},
        {"not-equal", "double2", "nan nan", "-1"},
        {"logical-not", "float", "-0.0", "1"},
        {"add", "float", "16777216 1", "16777216"},
        {"subtract", "double", "1 1", "!-0.0"},
        {"divide", "float", "1 1", "0x1.000004p0"},
        {"divide", "float", "1 1", "!0x1.000006p0"},
        {"divide", "double", "1 1", "!0x1.0000000000001p0"},
    };
    expect_all(examples, COUNT_OF(examples));
}

static void integer_functions_do_not_overflow(void) {
    const struct example examples[] = {
        {"abs", "char", "-128", "128"},
        {"abs_diff", "char", "-128 127", "255"},
        {"add_sat", "char", "100 100", "127"},
        {"sub_sat", "ulong", "1 2", "0"},
        {"hadd", "int", "-1 0", "-1"},
        {"rhadd", "uint", "4294967295 4294967294", "4294967295"},
        {"clamp", "int", "5 3 2", "undefined"},
        {"clz", "short", "0", "16"},
        {"ctz", "uchar", "0", "8"},
        {"popcount", "char", "-1", "8"},
        {"mul_hi", "long", "-1 1", "-1"},
        {"mul_hi", "ulong", "0xffffffffffffffff 0xffffffffffffffff", "0xfffffffffffffffe"},
        {"mad_sat", "ulong", "0xffffffffffffffff 0xffffffffffffffff 0", "0xffffffffffffffff"},
        {"mad_sat", "char", "16 16 -128", "127"},
        {"mul24", "int", "8388608 1", "undefined"},
        {"rotate", "uchar", "0x81 9", "3"},
        {"rotate", "long", "1 -1", "-9223372036854775808"},
        {"upsample", "char", "-1 2", "-254"},
        {"bit_reverse", "uchar", "3", "0xc0"},
        {"bitfield_insert", "uchar", "0xff 0x12 4 3", "0xaf"},
        {"bitfield_extract_signed", "uchar", "0x60 4 3", "-2"},
        {"bitfield_extract_unsigned", "char", "-1 4 5", "undefined"},
        {"dot_acc_sat", "char4", "1,2,3,4 -1,1,1,1 2147483640", "2147483647"},
        {"dot_4x8packed_su_int", "uint", "0x01ff 0x02ff", "-253"},
    };
    expect_all(examples, COUNT_OF(examples));
}

static void float_functions_keep_their_edge_cases(void) {
    const struct example examples[] = {
        {"clamp", "float", "nan 1 2", "1"},
        {"max", "float", "inf 1", "undefined"},
        {"sign", "float", "-0.0", "!0"},
        {"sign", "half", "nan", "0"},
        {"step", "float", "1 1", "1"},
        {"mix", "float", "2 4 0.25", "2.5"},
        {"mix", "float", "2 4 1.5", "undefined"},
        {"smoothstep", "double", "0 4 1", "0.15625"},
        {"degrees", "float", "3.14159265", "180"},
        {"dot", "float3", "1,2,3 4,5,6", "32"},
        {"dot", "float3", "1,2,3 4,5,6", "!32.0001"},
        {"cross", "float3", "0,1,0 0,0,1", "1"},
        {"length", "double2", "0x3p1000,0x4p1000", "0x5p1000"},
        {"length", "double2", "0x3p1000,0x4p1000", "!inf"},
        {"distance", "float2", "4,6 1,2", "5"},
        {"normalize", "float2", "3,4", "0.6"},
        {"normalize-edge-cases", "float4", "-inf,inf,inf,inf", "-0.5"},
        {"normalize-edge-cases", "float2", "1,nan", "nan"},
        {"fast_length", "float", "1e30", "undefined"},
        {"islessgreater", "float", "nan 1", "0"},
        {"isnormal", "half2", "0x1p-15", "0"},
        {"signbit", "double2", "-0.0", "-1"},
    };
    expect_all(examples, COUNT_OF(examples));
}

static void selection_reads_the_right_bits(void) {
    const struct example examples[] = {
        {"select", "int", "1 2 1", "2"},
        {"select", "int2", "1 2 1", "1"},
        {"bitselect", "uchar", "15 240 60", "51"},
        {"any", "char2", "1,-1", "1"},
        {"all", "char2", "1,-1", "0"},
        {"shuffle", "int4", "5,6 3", "6"},
        {"shuffle2", "int4", "5,6 7,8 6", "7"},
        {"hi", "int4", "5,6,7,8", "7"},
    };
    expect_all(examples, COUNT_OF(examples));
}

static void conversions_round_and_saturate(void) {
    const struct {
        struct conversion conversion;
        const char *operand, *result;
    } examples[] = {
        {{STYLE_CONVERT, SCALAR(FLOAT), SCALAR(INT), ROUND_DEFAULT}, "-1.9", "-1"},
        {{STYLE_CONVERT, SCALAR(FLOAT), SCALAR(INT), ROUND_NEAREST}, "2.5", "2"},
        {{STYLE_CONVERT, SCALAR(FLOAT), SCALAR(INT), ROUND_DOWN}, "-0.1", "-1"},
        {{STYLE_CONVERT, SCALAR(FLOAT), SCALAR(INT), ROUND_DEFAULT}, "0x1p31", "undefined"},
        {{STYLE_SATURATE, SCALAR(FLOAT), SCALAR(UINT), ROUND_DEFAULT}, "nan", "0"},
        {{STYLE_SATURATE, SCALAR(DOUBLE), SCALAR(ULONG), ROUND_UP}, "inf", "0xffffffffffffffff"},
        {{STYLE_CONVERT, SCALAR(INT), SCALAR(UCHAR), ROUND_DEFAULT}, "-1", "255"},
        {{STYLE_CONVERT, SCALAR(INT), SCALAR(FLOAT), ROUND_UP}, "16777217", "16777218"},
        {{STYLE_CONVERT, SCALAR(INT), SCALAR(FLOAT), ROUND_UP}, "-16777219", "-16777218"},
        {{STYLE_CONVERT, SCALAR(INT), SCALAR(HALF), ROUND_ZERO}, "100000", "65504"},
        {{STYLE_CONVERT, SCALAR(FLOAT), SCALAR(HALF), ROUND_UP}, "65505", "inf"},
        {{STYLE_CONVERT, SCALAR(FLOAT), SCALAR(HALF), ROUND_DOWN}, "-1e-20", "-0x1p-24"},
        {{STYLE_CONVERT, SCALAR(DOUBLE), SCALAR(FLOAT), ROUND_ZERO}, "inf", "inf"},
        {{STYLE_REINTERPRET, SCALAR(UINT), SCALAR(FLOAT), ROUND_DEFAULT}, "0x3f800000", "1"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        struct form_check check = {0};
        conversion_add_forms(test_pool, &examples[i].conversion, 1, &check);
        expect(check.forms.items[0], ieee, examples[i].operand, examples[i].result);
    }
}

static void a_device_without_subnormals_is_given_none(void) {
    const struct float_limits flushing[TYPE_COUNT] = {[TYPE_FLOAT] = {.no_subnormals = true}};
    struct form multiply = function_form("multiply", "float");
    expect(multiply, ieee, "0x1p-126 0.5", "0x1p-127");
    expect(multiply, flushing, "0x1p-126 0.5", "undefined");
    expect(multiply, flushing, "0x1p-127 4", "undefined");
    expect(multiply, flushing, "0x1p-126 1", "0x1p-126");
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(operators_promote_scalars_only),
    UNIT_TEST(integer_functions_do_not_overflow),
    UNIT_TEST(float_functions_keep_their_edge_cases),
    UNIT_TEST(selection_reads_the_right_bits),
    UNIT_TEST(conversions_round_and_saturate),
    UNIT_TEST(a_device_without_subnormals_is_given_none),
    {0},
};
