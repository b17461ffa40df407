#include "checks/probes/generated/aggregates.h"

#include "checks/probes/generated/typed.h"

enum { MAX_ARRAY_LANES = 64 };

const struct gen_type *gen_draw_array(struct generator *generator) {
    static const unsigned lengths[] = {2, 3, 4, 4, 5, 8, 8, 8, 12, 16, 16, 32, 64};
    const struct gen_type *element = gen_draw_number(generator);
    unsigned length = GEN_ONE_OF(generator, lengths);
    while (length * element->lanes > MAX_ARRAY_LANES)
        length /= 2;
    return gen_array(generator->pool, element, length);
}

/* Its members are integers that fill it, so any can be read after any other was written (OpenCL C,
 * Reinterpreting Types Using Unions). */
static const struct gen_type *draw_union(struct generator *generator) {
    size_t size = (size_t)4 << gen_below(generator, 3);
    struct gen_type record = {CLASS_UNION, .length = 2 + gen_below(generator, 2)};
    for (size_t i = 0; i < record.length; i++) {
        const struct scalar_type *scalar =
            &scalar_types[gen_below(generator, (size < 8 ? TYPE_UINT : TYPE_ULONG) + 1)];
        size_t count = size / scalar->size;
        record.members[i] = count == 1 || gen_one_in(generator, 2)
                                ? gen_number(scalar, count)
                                : gen_array(generator->pool, gen_number(scalar, 1), count);
    }
    return gen_record(generator->pool, record);
}

static const struct gen_type *draw_record(struct generator *generator, bool may_nest) {
    if (gen_one_in(generator, 3))
        return draw_union(generator);
    struct gen_type record = {CLASS_STRUCT, .length = 2 + gen_below(generator, 3)};
    record.packed = gen_one_in(generator, 6);
    for (size_t i = 0; i < record.length; i++) {
        const struct gen_type *member = gen_draw_number(generator);
        if (!record.packed && may_nest && gen_one_in(generator, 5))
            member = draw_record(generator, false);
        else if (!record.packed && member->lanes <= 4 && gen_one_in(generator, 4))
            member = gen_array(generator->pool, member, 2 + gen_below(generator, 3));
        record.members[i] = member;
    }
    return gen_record(generator->pool, record);
}

const struct gen_type *gen_draw_aggregate(struct generator *generator) {
    if (gen_one_in(generator, 4))
        return gen_array(generator->pool, draw_record(generator, false), 2);
    return draw_record(generator, true);
}
