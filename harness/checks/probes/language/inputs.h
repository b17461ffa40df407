/* Chooses the operands of a form: combinations of edge values first, then seeded random ones.
 * Operands for which the model has no answer are drawn again. */
#pragma once

#include "checks/probes/language/form.h"
#include "checks/probes/language/values.h"

/* What stays the same for all the forms of a case. */
struct input_plan {
    uint64_t seed;
    struct float_limits limits[TYPE_COUNT];
    edge_value_list edges[TYPE_COUNT];
};

/* The host's copy of one form's memory. */
struct form_data {
    const struct form *form;
    size_t items;
    unsigned char *operands[MAX_OPERANDS], *results;
};

/* What the bytes between results hold, and must still hold afterwards. */
enum { GUARD_BYTE = 0xa5 };

/* For a device with all of IEEE 754. */
struct input_plan inputs_plan(struct pool *pool, uint64_t seed);
/* Also sets each result to a wrong value. False if the model takes none of the operands tried. */
bool inputs_fill(const struct input_plan *plan, const struct form_data *data);
