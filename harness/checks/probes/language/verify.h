/* Compares what a device made of some forms with their models. */
#pragma once

#include "checks/probes/language/inputs.h"

struct form_findings {
    size_t wrong, checked;
    double worst_ulp;
    /* The forms that went wrong, with their counts. */
    string_list forms;
    /* The first few wrong values of each of them: the call, its inputs and both results. */
    string_list examples;
};

struct form_findings verify_forms(struct pool *pool, const struct input_plan *plan,
                                  const struct form_data *forms, size_t count);
