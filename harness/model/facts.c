#include "model/facts.h"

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

static const struct layout_field fields[] = {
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
