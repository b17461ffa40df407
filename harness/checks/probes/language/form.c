#include "checks/probes/language/form.h"

#include "base/text.h"

const char *const rounding_names[] = {"default", "rte", "rtz", "rtp", "rtn", NULL};

struct form_slot slot_of(const struct scalar_type *scalar, size_t width) {
    size_t padded = width == 3 ? 4 : width;
    return (struct form_slot){.scalar = scalar, .width = width, .span = padded, .stride = padded};
}

const char *width_suffix(struct pool *pool, size_t width) {
    return width == 1 ? "" : pool_printf(pool, "%zu", width);
}

const char *rounding_suffix(struct pool *pool, enum rounding rounding) {
    return rounding == ROUND_DEFAULT ? "" : pool_printf(pool, "_%s", rounding_names[rounding]);
}

const char *slot_type_name(struct pool *pool, const struct form_slot *slot) {
    return pool_printf(pool, "%s%s", slot->scalar->name, width_suffix(pool, slot->width));
}

size_t slot_index(const struct form_slot *slot, size_t item, size_t lane) {
    return slot->lead + item * slot->stride + lane;
}

void form_set_expression(struct pool *pool, struct form *form, const char *name,
                         const char *expression) {
    struct text types = {.pool = pool};
    for (size_t k = 0; k < form->arity; k++)
        text_add_item(&types, ", ", "%s", slot_type_name(pool, &form->operands[k]));
    form->label = pool_printf(pool, "%s(%s)", name, text_string(&types));
    form->code = pool_printf(pool, "r[i] = %s;", expression);
}
