#include "model/facts.h"

#include "base/text.h"

static const struct layout_field limits_fields[] = {
    FIELD_ALWAYS(kernel_limits, work_group_size),
    FIELD_ALWAYS(kernel_limits, private_bytes),
    FIELD_ALWAYS(kernel_limits, local_bytes),
};
static const struct layout limits = STRUCT_LAYOUT(kernel_limits, limits_fields);

static const struct layout_field parameter_fields[] = {
    FIELD(kernel_parameter, name),
    FIELD(kernel_parameter, type),
    FIELD(kernel_parameter, space),
    FIELD(kernel_parameter, access),
    FIELD_AS(kernel_parameter, is_const, "const", false),
};
static const struct layout parameter = STRUCT_LAYOUT(kernel_parameter, parameter_fields);

static const struct layout_field signature_fields[] = {
    FIELD(kernel_signature, name),
    FIELD(kernel_signature, required_local),
    FIELD(kernel_signature, work_group_size),
    FIELD_OF(kernel_signature, arguments, LIST_OF(parameter)),
};
static const struct layout signature = STRUCT_LAYOUT(kernel_signature, signature_fields);

static const struct layout_field output_fields[] = {
    FIELD(kernel_output, name),  FIELD(kernel_output, path),    FIELD(kernel_output, position),
    FIELD(kernel_output, share), FIELD(kernel_output, typical),
};
static const struct layout output = STRUCT_LAYOUT(kernel_output, output_fields);

static const struct layout_field lapse_fields[] = {
    FIELD_ALWAYS(lapse, least),
    FIELD_ALWAYS(lapse, most),
};
static const struct layout lapse = STRUCT_LAYOUT(lapse, lapse_fields);

static const struct layout_field fields[] = {
    FIELD_OF(facts, lapses, TABLE_OF(lapse)),
    FIELD(facts, inputs_checked),
    FIELD(facts, widths),
    FIELD(facts, digest),
    FIELD(facts, worst_error),
    FIELD(facts, error_unit),
    FIELD(facts, bound),
    FIELD(facts, worst_input),
    FIELD(facts, worst_width),
    FIELD(facts, plot),
    FIELD(facts, symptoms),
    FIELD_OF(facts, kernels, TABLE_OF(limits)),
    FIELD(facts, build_s),
    FIELD_OF(facts, signatures, LIST_OF(signature)),
    FIELD_OF(facts, outputs, LIST_OF(output)),
};
const struct layout facts_layout = STRUCT_LAYOUT(facts, fields);

struct lapse facts_lapse(const struct facts *facts, const char *name) {
    LIST_EACH (one, facts->lapses)
        if (text_equal(one->name, name))
            return *one;
    return (struct lapse){.name = name};
}

static struct lapse range_of(struct lapse a, struct lapse b) {
    return (struct lapse){a.name, a.least < b.least ? a.least : b.least,
                          a.most > b.most ? a.most : b.most};
}

const struct facts *facts_add_try(struct pool *pool, const struct facts *first,
                                  const struct facts *later) {
    static const struct facts none;
    const struct facts *was = first ? first : &none, *is = later ? later : &none;
    if (!was->lapses.count && !is->lapses.count)
        return first;
    struct facts *both = pool_copy(pool, was, sizeof *was);
    both->lapses = (lapse_list){0};
    LIST_EACH (one, was->lapses)
        LIST_PUSH(pool, both->lapses, range_of(*one, facts_lapse(is, one->name)));
    LIST_EACH (one, is->lapses)
        if (!facts_lapse(was, one->name).most)
            LIST_PUSH(pool, both->lapses, (struct lapse){one->name, 0, one->most});
    return both;
}
