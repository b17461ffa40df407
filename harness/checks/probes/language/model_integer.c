/* OpenCL C, Integer Functions, with the extended bit operations and integer dot products. */
#include "checks/probes/language/function.h"
#include "checks/probes/language/model.h"

static bool absolute(const struct form_call *call, struct form_answer *answer) {
    wide_int value = call_integer(call, 0) - (call->form->arity == 2 ? call_integer(call, 1) : 0);
    return answer_wrapped(call, answer, value < 0 ? -value : value);
}

static bool add_sat(const struct form_call *call, struct form_answer *answer) {
    return answer_saturated(call, answer, call_integer(call, 0) + call_integer(call, 1));
}

static bool sub_sat(const struct form_call *call, struct form_answer *answer) {
    return answer_saturated(call, answer, call_integer(call, 0) - call_integer(call, 1));
}

/* The variant is added before halving. */
static bool half_add(const struct form_call *call, struct form_answer *answer) {
    wide_int sum = call_integer(call, 0) + call_integer(call, 1) + call->form->variant;
    return answer_wrapped(call, answer, sum >> 1);
}

static bool clamp(const struct form_call *call, struct form_answer *answer) {
    wide_int x = call_integer(call, 0), low = call_integer(call, 1), high = call_integer(call, 2);
    return low <= high && answer_wrapped(call, answer, x < low ? low : x > high ? high : x);
}

static bool maximum(const struct form_call *call, struct form_answer *answer) {
    wide_int x = call_integer(call, 0), y = call_integer(call, 1);
    return answer_wrapped(call, answer, x < y ? y : x);
}

static bool minimum(const struct form_call *call, struct form_answer *answer) {
    wide_int x = call_integer(call, 0), y = call_integer(call, 1);
    return answer_wrapped(call, answer, y < x ? y : x);
}

static bool leading_zeros(const struct form_call *call, struct form_answer *answer) {
    unsigned count = call_bit_count(call);
    for (uint64_t bits = call_bits(call, 0); bits; bits >>= 1)
        count--;
    return answer_wrapped(call, answer, count);
}

static bool trailing_zeros(const struct form_call *call, struct form_answer *answer) {
    uint64_t bits = call_bits(call, 0);
    return answer_wrapped(call, answer, bits ? __builtin_ctzll(bits) : (int)call_bit_count(call));
}

static bool popcount(const struct form_call *call, struct form_answer *answer) {
    return answer_wrapped(call, answer, __builtin_popcountll(call_bits(call, 0)));
}

static wide_int addend(const struct form_call *call) {
    return call->form->arity == 3 ? call_integer(call, 2) : 0;
}

static bool multiply_high(const struct form_call *call, struct form_answer *answer) {
    wide_int product;
    /* Only ulong overflows here, and all 128 bits are still right. */
    (void)__builtin_mul_overflow(call_integer(call, 0), call_integer(call, 1), &product);
    return answer_wrapped(call, answer, (product >> call_bit_count(call)) + addend(call));
}

static bool mad_sat(const struct form_call *call, struct form_answer *answer) {
    wide_int value;
    if (__builtin_mul_overflow(call_integer(call, 0), call_integer(call, 1), &value) ||
        __builtin_add_overflow(value, addend(call), &value))
        value = UINT64_MAX;
    return answer_saturated(call, answer, value);
}

static bool multiply_24(const struct form_call *call, struct form_answer *answer) {
    wide_int x = call_integer(call, 0), y = call_integer(call, 1);
    wide_int low = call->form->result.scalar == SCALAR(INT) ? -0x800000 : 0, high = low + 0xffffff;
    return x >= low && x <= high && y >= low && y <= high &&
           answer_wrapped(call, answer, x * y + addend(call));
}

static bool rotate(const struct form_call *call, struct form_answer *answer) {
    unsigned bits = call_bit_count(call);
    wide_int shifted = (wide_int)call_bits(call, 0) << call_bits(call, 1) % bits;
    return answer_wrapped(call, answer, shifted | shifted >> bits);
}

static bool upsample(const struct form_call *call, struct form_answer *answer) {
    return answer_wrapped(call, answer,
                          call_bits(call, 0) << call_bit_count(call) | call_bits(call, 1));
}

static bool bit_reverse(const struct form_call *call, struct form_answer *answer) {
    uint64_t bits = call_bits(call, 0), reversed = 0;
    for (unsigned i = 0; i < call_bit_count(call); i++)
        reversed = reversed << 1 | (bits >> i & 1);
    return answer_wrapped(call, answer, reversed);
}

/* The last two operands are the field's offset and its count of bits. */
static bool bitfield(const struct form_call *call, struct form_answer *answer) {
    const struct form *form = call->form;
    uint64_t offset = call_bits(call, form->arity - 2), count = call_bits(call, form->arity - 1);
    if (offset + count > call_bit_count(call))
        return false;
    wide_int base = call_bits(call, 0), mask = ((wide_int)1 << count) - 1;
    if (form->arity == 4)
        return answer_wrapped(call, answer,
                              (base & ~(mask << offset)) | (call_bits(call, 1) & mask) << offset);
    wide_int field = base >> offset & mask;
    bool negative = form->result.scalar->class == SCALAR_SIGNED && field > mask / 2;
    return answer_wrapped(call, answer, negative ? field | ~mask : field);
}

static bool dot(const struct form_call *call, struct form_answer *answer) {
    wide_int sum = addend(call);
    for (size_t lane = 0; lane < 4; lane++)
        sum += (int)(call_real_at(call, 0, lane) * call_real_at(call, 1, lane));
    return answer_saturated(call, answer, sum);
}

enum { FIRST_SIGNED = 1, SECOND_SIGNED = 2, BOTH_SIGNED = 3 };

static int packed_byte(const struct form_call *call, size_t operand, unsigned index) {
    int byte = (int)(call_bits(call, operand) >> 8 * index & 0xff);
    return call->form->variant >> operand & 1 && byte > 127 ? byte - 256 : byte;
}

static bool packed_dot(const struct form_call *call, struct form_answer *answer) {
    wide_int sum = addend(call);
    for (unsigned i = 0; i < 4; i++)
        sum += packed_byte(call, 0, i) * packed_byte(call, 1, i);
    return answer_saturated(call, answer, sum);
}

enum { TYPES_32 = TYPE_BIT(INT) | TYPE_BIT(UINT), TYPES_64 = TYPE_BIT(LONG) | TYPE_BIT(ULONG) };

#define DOT(name, type, signatures)                                                                \
    { name, TYPE_BIT(type), signatures, dot, .widths = WIDTH_BIT(4), .across_lanes = true }
#define PACKED_DOT(name, signature, signs)                                                         \
    { name, TYPE_BIT(UINT), signature, packed_dot, .variant = (signs), .widths = WIDTH_BIT(1) }

const struct language_function integer_functions[] = {
    {"abs", INTEGER_TYPES, "U:T", .model = absolute},
    {"abs_diff", INTEGER_TYPES, "U:TT", .model = absolute},
    {"add_sat", INTEGER_TYPES, "T:TT", .model = add_sat},
    {"sub_sat", INTEGER_TYPES, "T:TT", .model = sub_sat},
    {"hadd", INTEGER_TYPES, "T:TT", half_add, .variant = 0},
    {"rhadd", INTEGER_TYPES, "T:TT", half_add, .variant = 1},
    {"clamp", INTEGER_TYPES, "T:TTT T:TSS", .model = clamp},
    {"max", INTEGER_TYPES, "T:TT T:TS", .model = maximum},
    {"min", INTEGER_TYPES, "T:TT T:TS", .model = minimum},
    {"clz", INTEGER_TYPES, "T:T", .model = leading_zeros},
    {"ctz", INTEGER_TYPES, "T:T", trailing_zeros, .c_version = 200},
    {"popcount", INTEGER_TYPES, "T:T", popcount, .c_version = 120},
    {"mul_hi", INTEGER_TYPES, "T:TT", .model = multiply_high},
    {"mad_hi", INTEGER_TYPES, "T:TTT", .model = multiply_high},
    {"mad_sat", INTEGER_TYPES, "T:TTT", .model = mad_sat},
    {"mul24", TYPES_32, "T:TT", .model = multiply_24},
    {"mad24", TYPES_32, "T:TTT", .model = multiply_24},
    {"rotate", INTEGER_TYPES, "T:TT", .model = rotate},
    {"upsample", INTEGER_TYPES & ~TYPES_64, "W:TU", .model = upsample},
    {"bit_reverse", INTEGER_TYPES, "T:T", .model = bit_reverse},
    {"bitfield_insert", INTEGER_TYPES, "T:TTnn", .model = bitfield},
    {"bitfield_extract_signed", INTEGER_TYPES, "I:Tnn", .model = bitfield},
    {"bitfield_extract_unsigned", INTEGER_TYPES, "U:Tnn", .model = bitfield},
    DOT("dot", CHAR, "N:TT N:TU N:UT"),
    DOT("dot", UCHAR, "n:TT"),
    DOT("dot_acc_sat", CHAR, "N:TTN N:TUN N:UTN"),
    DOT("dot_acc_sat", UCHAR, "n:TTn"),
    PACKED_DOT("dot_4x8packed_uu_uint", "n:nn", 0),
    PACKED_DOT("dot_4x8packed_ss_int", "N:nn", BOTH_SIGNED),
    PACKED_DOT("dot_4x8packed_us_int", "N:nn", SECOND_SIGNED),
    PACKED_DOT("dot_4x8packed_su_int", "N:nn", FIRST_SIGNED),
    PACKED_DOT("dot_acc_sat_4x8packed_uu_uint", "n:nnn", 0),
    PACKED_DOT("dot_acc_sat_4x8packed_ss_int", "N:nnN", BOTH_SIGNED),
    PACKED_DOT("dot_acc_sat_4x8packed_us_int", "N:nnN", SECOND_SIGNED),
    PACKED_DOT("dot_acc_sat_4x8packed_su_int", "N:nnN", FIRST_SIGNED),
    {0},
};
