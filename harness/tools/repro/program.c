#include "tools/repro/program.h"

#include "checks/kinds/requires.h"
#include "checks/probes/api/script/record.h"
#include "opencl/c/file.h"
#include "opencl/queries.h"

#include <math.h>

enum { USUAL_PATIENCE = 120 };

static struct requirements requirements_of(struct pool *pool, const struct repro_subject *subject) {
    struct reader reader = {pool, &(struct diag){.pool = pool}, subject->test->file};
    return requires_read(&reader, node_get(subject->test->body, "requires"));
}

bool program_is_script(const struct repro_subject *subject) {
    const char *probe = subject_text(subject, "probe");
    return text_equal(probe, "calls") || text_equal(probe, "query-sizes") ||
           (text_equal(probe, "macro-claims") && subject->check);
}

struct c_program program_from_script(struct pool *pool, const struct repro_subject *subject) {
    struct requirements needs = requirements_of(pool, subject);
    const char *given = subject_text(subject, "options"), *options = given ? given : "";
    struct script_case script = {
        .with = node_get(subject->test->body, "with"),
        .check = subject->check,
        .source = subject_text(subject, "source"),
        .options = options,
        .needs_newest_std =
            !text_equal(options, requires_options(pool, &needs,
                                                  &(struct ocl_device){.c_version = 300}, options)),
        .releases = !text_table_get(&subject->result->evidence, "statement") &&
                    (subject->result->status != STATUS_FAIL ||
                     text_starts_with(subject->result->message, "clRelease"))};
    struct c_program program =
        c_program_from(pool, script_record(pool, &script), &(struct c_plan){0});
    program.origin = "It is the case's script, statement for statement.";
    return program;
}

static const char *query_name(cl_device_info code) {
    const struct ocl_query *query = ocl_queries;
    while (query->name && query->code != code)
        query++;
    return query->name;
}

static ocl_record_list requirement_records(struct pool *pool, struct requirements needs) {
    struct ocl_operand version = OPERAND(FUNCTION, .text = "device_version");
    struct ocl_operand extensions = OPERAND(FUNCTION, .text = "device_extensions");
    ocl_operand_list all = {0};
    if (needs.opencl)
        LIST_PUSH(pool, all, operand_binary(pool, version, ">=", operand_number(needs.opencl)));
    if (needs.opencl_c >= 200)
        LIST_PUSH(pool, all, operand_binary(pool, version, ">=", operand_number(200)));
    if (needs.images)
        LIST_PUSH(pool, all, OPERAND(FUNCTION, .text = "has_images"));
    LIST_EACH (name, needs.extensions)
        LIST_PUSH(pool, all,
                  operand_function("has", OPERANDS(pool, extensions, operand_text(*name))));
    LIST_EACH (name, needs.features)
        LIST_PUSH(pool, all, operand_function("has_feature", OPERANDS(pool, operand_text(*name))));
    LIST_EACH (limit, needs.limits) {
        ocl_operand_list query = OPERANDS(pool, operand_name(query_name(limit->limit->query)));
        LIST_PUSH(pool, all,
                  operand_binary(pool, operand_function("device_number", query),
                                 ">=", operand_number(limit->minimum)));
    }
    ocl_record_list records = {0};
    LIST_EACH (condition, all)
        LIST_PUSH(pool, records,
                  (struct ocl_record){OCL_RECORD_REQUIRE, .operands = OPERANDS(pool, *condition)});
    return records;
}

static double patience_of(const struct repro_subject *subject) {
    if (subject->result->status != STATUS_TIMEOUT)
        return fmax(USUAL_PATIENCE, ceil(subject->test->timeout));
    return subject->test->timeout > 0 ? ceil(subject->test->timeout) : 30;
}

const char *program_text(struct pool *pool, const struct repro_subject *subject,
                         const struct c_program *program) {
    const struct device_info *device = subject->finding->device->info;
    const struct planned_case *planned =
        map_get(&subject->run->planned, subject->result->case_name);
    struct c_file_params params = {.title = subject->result->name,
                                   .checks = planned ? planned->description : NULL,
                                   .rule = planned ? planned->spec : NULL,
                                   .seen = subject_symptom(pool, subject),
                                   .device = text_or(device->name, ""),
                                   .platform = text_or(device->platform, ""),
                                   .preload = subject->test->preload,
                                   .requirements =
                                       requirement_records(pool, requirements_of(pool, subject)),
                                   .patience_seconds = patience_of(subject),
                                   .limit = subject->limit,
                                   .limit_reason = subject->limit_reason};
    params.seen_on = pool_printf(pool, "%s, %s, driver %s", params.platform, params.device,
                                 text_or(device->driver_version, ""));
    return c_file(pool, program, &params);
}
