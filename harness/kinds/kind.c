#include "kinds/kind.h"

extern const struct case_kind kind_kernel, kind_measure, kind_probe;

/* The default kind comes last. */
static const struct case_kind *const kinds[] = {&kind_measure, &kind_probe, &kind_kernel};

const struct case_kind *kind_of(const struct node *body) {
    const struct case_kind *const *kind = kinds;
    while ((*kind)->key && !node_get(body, (*kind)->key))
        kind++;
    return *kind;
}
