#include "checks/probes/language/verify.h"

#include "base/text.h"
#include "checks/probes/language/model.h"
#include "model/data/compare.h"
#include "opencl/trace.h"

#include <math.h>

enum { EXAMPLES_FOR_FORM = 4 };

struct verifier {
    struct pool *pool;
    struct form_findings found;
    size_t wrong_in_form;
};

static const char *describe_operands(struct pool *pool, const struct form_call *call) {
    const struct form *form = call->form;
    struct text operands = {.pool = pool};
    for (size_t k = 0; k < form->arity; k++) {
        const struct form_slot *slot = &form->operands[k];
        if (!form->across_lanes || slot->width == 1) {
            text_add_item(&operands, ", ", "%s",
                          scalar_format(pool, slot->scalar, call_bits(call, k)));
            continue;
        }
        struct text lanes = {.pool = pool};
        for (size_t lane = 0; lane < slot->width; lane++)
            text_add_item(&lanes, ", ", "%s",
                          scalar_format(pool, slot->scalar, call->operands[k][lane]));
        text_add_item(&operands, ", ", "[%s]", text_string(&lanes));
    }
    return text_string(&operands);
}

static const char *describe_mismatch(struct pool *pool, const struct form_call *call, size_t item,
                                     const struct form_answer *answer, uint64_t got) {
    const struct form_slot *result = &call->form->result;
    struct text text = {.pool = pool};
    text_add(&text, "%s of %s: expected %s", call->form->label, describe_operands(pool, call),
             scalar_format(pool, result->scalar, answer->bits));
    if (answer->match == MATCH_NEAR && answer->slack > 0)
        text_add(&text, " within %.3Lg", answer->slack);
    text_add(&text, ", got %s in work-item %zu", scalar_format(pool, result->scalar, got), item);
    if (result->width > 1)
        text_add(&text, ", lane %zu", call->lane);
    if (got == (~answer->bits & scalar_mask(result->scalar)))
        text_add(&text, ", unless it was never written");
    return text_string(&text);
}

/* Also tells the trace, if there is one, what the value may be. */
static bool is_right(const struct form_data *data, size_t index, const struct form_answer *answer) {
    const struct scalar_type *type = data->form->result.scalar;
    bool right = answer_accepts(answer, type, scalar_load(type, data->results, index));
    if (!trace_is_recording())
        return right;
    long double value = scalar_value(type, answer->bits);
    struct trace_range range = {data->results + index * type->size, type, value, .high = value};
    if (answer->match == MATCH_NEAR && isfinite(value)) {
        range.low = fminl(value, answer->value - answer->slack);
        range.high = fmaxl(value, answer->value + answer->slack);
        range.or_zero = range.low == 0;
    }
    return trace_expect_range(right, data->form->label, &range);
}

static void verify_item(struct verifier *verifier, const struct form_data *data,
                        struct form_call *call, size_t item) {
    const struct form *form = data->form;
    const struct form_slot *result = &form->result;
    struct pool *pool = verifier->pool;
    for (size_t k = 0; k < form->arity; k++)
        for (size_t lane = 0; lane < form->operands[k].width; lane++)
            call->operands[k][lane] = scalar_load(form->operands[k].scalar, data->operands[k],
                                                  slot_index(&form->operands[k], item, lane));
    for (call->lane = 0; call->lane < result->width; call->lane++) {
        uint64_t got =
            scalar_load(result->scalar, data->results, slot_index(result, item, call->lane));
        struct form_answer answer = {0};
        form->model(call, &answer);
        if (is_right(data, slot_index(result, item, call->lane), &answer))
            continue;
        verifier->found.worst_ulp =
            fmax(verifier->found.worst_ulp, compare_ulp_distance(result->scalar, answer.bits, got));
        if (verifier->wrong_in_form++ < EXAMPLES_FOR_FORM)
            LIST_PUSH(pool, verifier->found.examples,
                      describe_mismatch(pool, call, item, &answer, got));
    }
    uint64_t guard = UINT64_MAX / 0xff * GUARD_BYTE & scalar_mask(result->scalar);
    for (size_t lane = result->span; lane < result->stride; lane++)
        if (!is_right(data, slot_index(result, item, lane), &(struct form_answer){.bits = guard}) &&
            verifier->wrong_in_form++ < EXAMPLES_FOR_FORM)
            LIST_PUSH(pool, verifier->found.examples,
                      pool_printf(pool, "%s wrote element %zu, past its end, in work-item %zu",
                                  form->label, lane, item));
}

struct form_findings verify_forms(struct pool *pool, const struct input_plan *plan,
                                  const struct form_data *forms, size_t count) {
    struct verifier verifier = {.pool = pool};
    for (const struct form_data *data = forms; data < forms + count; data++) {
        struct form_call call = {.form = data->form, .limits = plan->limits};
        verifier.wrong_in_form = 0;
        for (size_t item = 0; item < data->items; item++)
            verify_item(&verifier, data, &call, item);
        size_t checked = data->items * data->form->result.width;
        verifier.found.checked += checked;
        verifier.found.wrong += verifier.wrong_in_form;
        if (verifier.wrong_in_form)
            LIST_PUSH(pool, verifier.found.forms,
                      pool_printf(pool, "%s: %zu of %zu", data->form->label, verifier.wrong_in_form,
                                  checked));
    }
    return verifier.found;
}
