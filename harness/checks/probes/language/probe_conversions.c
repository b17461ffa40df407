/* One result for each conversion that the language has among those that the case spans. */
#include "checks/probes/language/conversion.h"
#include "checks/probes/language/sweep.h"
#include "checks/probes/probe.h"
#include "checks/probes/spirv/conversions.h"
#include "checks/probes/spirv/dialect.h"

struct conversions_plan {
    struct sweep sweep;
    LIST(struct conversion) conversions;
    /* The version of SPIR-V to state them in; 0 for OpenCL C. */
    unsigned spirv;
};

static const void *read_parameters(struct reader *reader, const struct node *with) {
    struct conversions_plan *parameters = POOL_NEW(reader->pool, struct conversions_plan);
    size_t errors = reader->diag->errors;
    parameters->sweep = sweep_read(reader, with);
    type_list targets = sweep_read_types(reader, with, "to");
    rounding_list modes = sweep_read_roundings(reader, with);
    if (node_get(with, "spirv"))
        parameters->spirv = spirv_read_version(reader, node_get(with, "spirv"));
    node_list styles = sweep_read_items(reader, with, "styles");
    LIST_EACH (item, styles) {
        enum conversion_style style = (enum conversion_style)read_choice(
            reader, *item, NAMES("convert", "saturate", "cast", "reinterpret"), STYLE_CONVERT);
        if (parameters->spirv && style != STYLE_CONVERT && style != STYLE_SATURATE)
            read_error(reader, *item, "with 'spirv', the styles are convert and saturate");
        LIST_EACH (from, parameters->sweep.types)
            LIST_EACH (to, targets)
                LIST_EACH (mode, modes) {
                    struct conversion conversion = {style, *from, *to, *mode};
                    if (conversion_exists(&conversion))
                        LIST_PUSH(reader->pool, parameters->conversions, conversion);
                }
    }
    if (!parameters->conversions.count && errors == reader->diag->errors)
        read_error(reader, with, "OpenCL C has no such conversion between these types");
    return parameters;
}

static void run(struct job *job, const void *data) {
    const struct conversions_plan *parameters = data;
    const struct sweep *sweep = &parameters->sweep;
    form_check_list checks = {0};
    LIST_EACH (conversion, parameters->conversions) {
        struct form_check check = sweep_check(
            job->pool, sweep, conversion_name(job->pool, conversion, 1), conversion->from);
        LIST_EACH (width, sweep->widths)
            conversion_add_forms(job->pool, conversion, *width, &check);
        if (parameters->spirv)
            spirv_restate_conversion(job->pool, conversion, &check);
        LIST_PUSH(job->pool, checks, check);
    }
    if (parameters->spirv)
        spirv_sweep_run(job, sweep, &checks, parameters->spirv);
    else
        sweep_run(job, sweep, &checks);
}

const struct probe probe_builtin_conversions = {
    .name = "builtin-conversions",
    .keys = NAMES(SWEEP_KEYS, "to", "styles", "rounding", "spirv"),
    .read = read_parameters,
    .run = run};
