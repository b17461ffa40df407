#include "checks/math/model.h"

const struct math_model *model_find(const char *name) {
    const struct math_model *const tables[] = {rounded_models, extended_models};
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        for (const struct math_model *model = tables[i]; model->name; model++)
            if (strcmp(model->name, name) == 0)
                return model;
    return NULL;
}

struct truth model_truth_from(const struct math_model *model, const struct operands *at,
                              long double value, long double uncertainty) {
    /* An absent operand is 1. */
    bool ordinary = at->x != 0 && at->y != 0 && isfinite(at->x) && isfinite(at->y);
    bool extreme = value == 0 || isinf(value);
    return (struct truth){.high = value,
                          .uncertainty = uncertainty,
                          .exact = extreme && !(ordinary && model->flags & LEAVES_RANGE)};
}

struct truth model_quick_truth(const struct math_model *model, const struct operands *at) {
    if (model->extended)
        return model_truth_from(model, at, model->extended(at->x, at->y), EXTENDED_UNCERTAINTY);
    return model_truth_from(model, at, model->rounded(at), EXTENDED_UNCERTAINTY);
}
