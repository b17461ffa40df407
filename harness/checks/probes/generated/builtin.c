#include "checks/probes/generated/builtin.h"

#include "base/text.h"
#include "checks/probes/language/function.h"
#include "checks/probes/language/model.h"

#include <ctype.h>
#include <math.h>

static bool exact_unary(const struct form_call *call, struct form_answer *answer) {
    static long double (*const functions[])(long double) = {fabsl,  floorl, ceill,
                                                            truncl, rintl,  roundl};
    return answer_rounded(call, answer, functions[call->form->variant](call_real(call, 0)),
                          ROUND_NEAREST);
}

static bool copy_sign(const struct form_call *call, struct form_answer *answer) {
    return answer_rounded(call, answer, copysignl(call_real(call, 0), call_real(call, 1)),
                          ROUND_NEAREST);
}

/* The variant is 1 for the larger. Of two unlike zeros, a device may pick either. */
static bool pick_extreme(const struct form_call *call, struct form_answer *answer) {
    long double first = call_real(call, 0), second = call_real(call, 1);
    return (first != second || call_bits(call, 0) == call_bits(call, 1)) &&
           answer_rounded(call, answer, (first < second) == call->form->variant ? second : first,
                          ROUND_NEAREST);
}

static bool fused(const struct form_call *call, struct form_answer *answer) {
    double first = (double)call_real(call, 0), second = (double)call_real(call, 1),
           addend = (double)call_real(call, 2), value = fma(first, second, addend);
    /* One that a float cannot hold stays as it is, to be turned down. */
    if (call->form->result.scalar == SCALAR(FLOAT) &&
        fabs(value) >= float_smallest_normal(SCALAR(FLOAT)))
        value = fmaf((float)first, (float)second, (float)addend);
    return answer_rounded(call, answer, value, ROUND_NEAREST);
}

/* The math functions that are correctly rounded (OpenCL C, Relative Error as ULPs). */
static const struct language_function exact_functions[] = {
    {"fabs", FLOAT_TYPES, "T:T", exact_unary, .variant = 0},
    {"floor", FLOAT_TYPES, "T:T", exact_unary, .variant = 1},
    {"ceil", FLOAT_TYPES, "T:T", exact_unary, .variant = 2},
    {"trunc", FLOAT_TYPES, "T:T", exact_unary, .variant = 3},
    {"rint", FLOAT_TYPES, "T:T", exact_unary, .variant = 4},
    {"round", FLOAT_TYPES, "T:T", exact_unary, .variant = 5},
    {"copysign", FLOAT_TYPES, "T:TT", .model = copy_sign},
    {"fmin", FLOAT_TYPES, "T:TT T:TS", pick_extreme, .variant = 0},
    {"fmax", FLOAT_TYPES, "T:TT T:TS", pick_extreme, .variant = 1},
    {"fma", FLOAT_TYPES, "T:TTT", .model = fused},
};

static const struct language_function *find_row(const char *name, const struct gen_type *type) {
    for (size_t i = 0; i < COUNT_OF(exact_functions) && gen_is_float(type); i++)
        if (text_equal(exact_functions[i].name, name))
            return &exact_functions[i];
    return function_find(name, type->scalar);
}

/* "$0 + $1" for "a + b". */
static const char *format_of(struct pool *pool, const char *expression) {
    struct text format = {.pool = pool};
    for (const char *at = expression; *at; at++) {
        bool in_word = (at > expression && isalpha(at[-1])) || isalpha(at[1]);
        if (*at >= 'a' && *at < 'a' + MAX_OPERANDS && !in_word)
            text_add(&format, "$%d", *at - 'a');
        else
            text_append(&format, at, 1);
    }
    return text_string(&format);
}

gen_builtin_list gen_overloads(struct pool *pool, const char *name, const struct gen_type *type) {
    const struct language_function *row = find_row(name, type);
    struct form_check check = {0};
    if (row)
        function_add_forms(pool, row, type->scalar, type->lanes, &check);
    gen_builtin_list overloads = {0};
    for (size_t i = 0; i < check.forms.count; i++) {
        struct gen_builtin builtin = {row->name, .call = !row->expression,
                                      .form = check.forms.items[i]};
        builtin.format = row->expression
                             ? format_of(pool, row->expression)
                             : pool_printf(pool, "%s(%.*s)", name, 4 * (int)builtin.form.arity - 2,
                                           "$0, $1, $2, $3");
        LIST_PUSH(pool, overloads, pool_copy(pool, &builtin, sizeof builtin));
    }
    return overloads;
}

const struct gen_builtin *gen_conversion(struct pool *pool, const struct conversion *conversion,
                                         size_t lanes) {
    static const char *const names[] = {"convert", "convert_sat", "cast", "as"};
    struct form_check check = {0};
    conversion_add_forms(pool, conversion, lanes, &check);
    struct gen_builtin builtin = {names[conversion->style], .call = conversion->style != STYLE_CAST,
                                  .form = check.forms.items[0]};
    builtin.format = builtin.call
                         ? pool_printf(pool, "%s($0)", conversion_name(pool, conversion, lanes))
                         : pool_printf(pool, "(%s)$0", conversion->to->name);
    return pool_copy(pool, &builtin, sizeof builtin);
}

bool gen_builtin_apply(const struct gen_builtin *builtin, struct form_call *call,
                       uint64_t result[GEN_MAX_LANES]) {
    static const struct float_limits limits[TYPE_COUNT] = {
        [TYPE_FLOAT] = {.no_subnormals = true, .no_infinities = true},
        [TYPE_DOUBLE] = {.no_subnormals = true, .no_infinities = true},
    };
    call->form = &builtin->form;
    call->limits = limits;
    for (call->lane = 0; call->lane < builtin->form.result.width; call->lane++) {
        struct form_answer answer;
        if (!call_evaluate(call, &answer) || answer.match == MATCH_NEAR)
            return false;
        result[call->lane] = answer.bits;
    }
    return true;
}
