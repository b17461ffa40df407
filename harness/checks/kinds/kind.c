#include "checks/kinds/kind.h"

extern const struct case_kind kind_capture, kind_external, kind_kernel, kind_measure, kind_piglit,
    kind_probe;

/* A case that has none of their keys is a kernel case. */
static const struct case_kind *const kinds[] = {&kind_measure, &kind_probe, &kind_piglit,
                                                &kind_external, &kind_capture};

const struct case_kind *kind_of(const struct node *body) {
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (node_get(body, kinds[i]->key))
            return kinds[i];
    return &kind_kernel;
}
