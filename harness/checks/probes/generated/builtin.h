/* The operators, builtin functions and conversions of any type, which the language probes model. */
#pragma once

#include "checks/probes/generated/type.h"
#include "checks/probes/language/conversion.h"

/* One overload. */
struct gen_builtin {
    /* The same for all overloads. */
    const char *name;
    /* As in struct gen_spelling. */
    const char *format;
    bool call;
    struct form form;
};

typedef LIST(const struct gen_builtin *) gen_builtin_list;

/* Those whose main operand has the type; there may be none. */
gen_builtin_list gen_overloads(struct pool *pool, const char *name, const struct gen_type *type);
const struct gen_builtin *gen_conversion(struct pool *pool, const struct conversion *conversion,
                                         size_t lanes);

static inline const struct gen_type *gen_slot_type(const struct form_slot *slot) {
    return gen_number(slot->scalar, slot->width);
}

/* Takes the call's operands, and fills in the rest of it. False unless every conforming device must
 * give the same bits, so also for a subnormal, an infinity or a NaN. */
bool gen_builtin_apply(const struct gen_builtin *builtin, struct form_call *call,
                       uint64_t result[GEN_MAX_LANES]);
