#include "checks/probes/language/conversion.h"

#include "checks/probes/language/model.h"

#include <math.h>

static long double round_to_whole(long double value, enum rounding rounding) {
    switch (rounding) {
    case ROUND_NEAREST:
        return rintl(value);
    case ROUND_UP:
        return ceill(value);
    case ROUND_DOWN:
        return floorl(value);
    default:
        return truncl(value);
    }
}

static bool saturating_model(const struct form_call *call, struct form_answer *answer) {
    const struct scalar_type *to = call->form->result.scalar;
    long double value = call_real(call, 0);
    value = isnan(value) ? 0 : fminl(fmaxl(value, scalar_lowest(to)), scalar_highest(to));
    return answer_wrapped(call, answer, (wide_int)round_to_whole(value, call->form->variant));
}

bool conversion_model(const struct form_call *call, struct form_answer *answer) {
    const struct scalar_type *to = call->form->result.scalar;
    long double value = call_real(call, 0);
    if (to->class == SCALAR_FLOAT)
        return answer_rounded(call, answer, value, call->form->variant);
    if (call->form->operands[0].scalar->class != SCALAR_FLOAT)
        return answer_integer(call, answer, call_integer(call, 0));
    return value >= scalar_lowest(to) && value <= scalar_highest(to) &&
           saturating_model(call, answer);
}

bool conversion_keep_bits(const struct form_call *call, struct form_answer *answer) {
    return answer_wrapped(call, answer, call_bits(call, 0));
}

bool conversion_exists(const struct conversion *conversion) {
    switch (conversion->style) {
    case STYLE_CONVERT:
        return true;
    case STYLE_SATURATE:
        return conversion->to->class != SCALAR_FLOAT;
    case STYLE_CAST:
        return conversion->rounding == ROUND_DEFAULT;
    default:
        return conversion->rounding == ROUND_DEFAULT &&
               conversion->from->size == conversion->to->size;
    }
}

const char *conversion_name(struct pool *pool, const struct conversion *conversion, size_t width) {
    static const char *const prefixes[] = {"convert", "convert", "cast", "as"};
    return pool_printf(pool, "%s_%s%s%s%s", prefixes[conversion->style], conversion->to->name,
                       width_suffix(pool, width), conversion->style == STYLE_SATURATE ? "_sat" : "",
                       rounding_suffix(pool, conversion->rounding));
}

static struct form make_form(struct pool *pool, const struct conversion *conversion,
                             size_t from_width, size_t width) {
    static form_model *const models[] = {conversion_model, saturating_model, conversion_model,
                                         conversion_keep_bits};
    struct form form = {.width = width,
                        .arity = 1,
                        .operands = {slot_of(conversion->from, from_width)},
                        .result = slot_of(conversion->to, width),
                        .model = models[conversion->style],
                        .variant = conversion->rounding};
    const char *name = conversion->style == STYLE_CAST
                           ? pool_printf(pool, "(%s)", slot_type_name(pool, &form.result))
                           : conversion_name(pool, conversion, width);
    form_set_expression(pool, &form, name, pool_printf(pool, "%s(a)", name));
    return form;
}

void conversion_add_forms(struct pool *pool, const struct conversion *conversion, size_t width,
                          struct form_check *check) {
    /* Only a scalar can be cast, and a cast to a vector repeats it. */
    size_t from_width = conversion->style == STYLE_CAST ? 1 : width;
    LIST_PUSH(pool, check->forms, make_form(pool, conversion, from_width, width));
    /* The one change of width whose result is not left to the implementation. */
    if (conversion->style == STYLE_REINTERPRET && width == 3)
        LIST_PUSH(pool, check->forms, make_form(pool, conversion, 4, width));
}
