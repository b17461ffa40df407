#include "checks/kinds/kernel/programs.h"

#include "base/text.h"
#include "checks/job/objects.h"
#include "checks/job/spirv.h"
#include "model/data/sniff.h"
#include "model/family.h"
#include "os/files.h"

#include <errno.h>

enum { MAX_PROGRAMS = 256, MAX_MODULE_MIB = 64 };

static const struct spirv_outline *read_module(struct reader *reader, const struct node *node) {
    if (!read_map(reader, node, "a module", NAMES("file")))
        return NULL;
    const char *path = read_text(reader, read_required(reader, node, "file"), NULL);
    if (!path)
        return NULL;
    struct spirv_outline *module = POOL_NEW(reader->pool, struct spirv_outline);
    size_t size = 0;
    const char *fault = file_check_readable(path, &size);
    if (!fault && size > (size_t)MAX_MODULE_MIB << 20)
        fault = pool_printf(reader->pool, "it is past the limit of %d MiB", MAX_MODULE_MIB);
    if (!fault) {
        const char *bytes = file_read(reader->pool, path, size, &size);
        fault = !bytes                    ? strerror(errno)
                : sniff_is_pointer(bytes) ? POINTER_FAULT
                                          : spirv_outline_read(reader->pool, bytes, size, module);
    }
    if (fault)
        read_error(reader, node, "cannot read '%s': %s", path, fault);
    return fault ? NULL : module;
}

static uint64_t read_constant_value(struct reader *reader, const struct node *node,
                                    const struct scalar_type *type) {
    if (!type)
        return read_bool(reader, node, false);
    const char *text = read_text(reader, node, "0");
    /* Each unsigned type follows its signed twin. */
    type -= type->class == SCALAR_UNSIGNED && *text == '-';
    uint64_t bits = 0;
    const char *fault = scalar_parse(type, text, &bits);
    if (fault)
        read_error(reader, node, "'%.60s' does not fit %s: it %s", text, type->name, fault);
    return bits;
}

static void read_constants(struct reader *reader, const struct node *node,
                           struct kernel_program *program) {
    if (!read_map(reader, node, "spec_constants", NULL))
        return;
    for (size_t i = 0; i < node->count; i++) {
        const struct spirv_constant *found = NULL;
        struct text known = {.pool = reader->pool};
        uint64_t id = read_uint(reader, node_key(node, i), 0, UINT32_MAX, UINT64_MAX);
        LIST_EACH (constant, program->module->constants) {
            text_add_item(&known, ", ", "%u", constant->id);
            found = constant->id == id ? constant : found;
        }
        if (found)
            LIST_PUSH(reader->pool, program->constants,
                      (struct spirv_constant){
                          found->id, found->type,
                          read_constant_value(reader, node_value(node, i), found->type)});
        else if (id != UINT64_MAX)
            read_error(reader, node_key(node, i), "the module has no SpecId %s; it has %s",
                       node_key(node, i)->text, text_or(known.data, "none"));
    }
}

static struct kernel_program read_program(struct reader *reader, const struct node *node,
                                          const char *name) {
    const struct node *options = node_get(node, "options"), *module = node_get(node, "spirv");
    const struct node *constants = node_get(node, "spec_constants");
    struct kernel_program program = {
        .node = node,
        .name = name,
        .source = read_text(reader, node_get(node, "source"), NULL),
        .options = node_is_null(options) ? "" : read_text(reader, options, ""),
        .module = read_module(reader, module)};
    if (module && node_get(node, "source"))
        read_error(reader, module, "give only one of 'source', 'file' and 'spirv'");
    if (constants && !module)
        read_error(reader, constants,
                   "'spec_constants' is for a SPIR-V module; use -D in 'options'");
    if (program.module)
        read_constants(reader, constants, &program);
    return program;
}

static bool has_code(const struct node *node) {
    return node_get(node, "source") || node_get(node, "spirv");
}

static void read_named_program(struct reader *reader, const struct node *node,
                               struct kernel_case *plan) {
    if (!read_map(reader, node, "a program",
                  NAMES("name", "source", "file", "spirv", "options", "spec_constants")))
        return;
    const char *name = read_text(reader, read_required(reader, node, "name"), "");
    if (!has_code(node))
        read_error(reader, node, "the program needs 'source', 'file' or 'spirv'");
    LIST_EACH (earlier, plan->programs)
        if (text_equal(earlier->name, name))
            read_error(reader, node, "duplicate program name '%s'", name);
    LIST_PUSH(reader->pool, plan->programs, read_program(reader, node, name));
}

void programs_read(struct reader *reader, const struct node *body, struct kernel_case *plan) {
    node_list named = read_list(reader, node_get(body, "programs"));
    if (named.count > MAX_PROGRAMS) {
        read_error(reader, node_get(body, "programs"), "past the limit of %d programs",
                   MAX_PROGRAMS);
        return;
    }
    if (has_code(body))
        LIST_PUSH(reader->pool, plan->programs, read_program(reader, body, NULL));
    else if (!named.count)
        read_error(reader, body, "the case needs 'source' or 'file', or else 'probe' or 'measure'");
    for (const char *const *key = NAMES("spec_constants", "expect_log"); *key; key++)
        if (named.count && !has_code(body) && node_get(body, *key))
            read_error(reader, node_get(body, *key),
                       "'%s' is for the case's own program, and it has only 'programs'", *key);
    LIST_EACH (node, named)
        read_named_program(reader, *node, plan);
}

/* Of OpenCL C, only a driver can tell this. */
static void check_against_module(struct reader *reader, const struct node *node,
                                 const struct spirv_outline *module,
                                 const struct kernel_launch *launch) {
    const struct spirv_kernel *found = NULL;
    string_list names = {0};
    LIST_EACH (kernel, module->kernels) {
        LIST_PUSH(reader->pool, names, kernel->name);
        if (launch->kernel ? text_equal(kernel->name, launch->kernel) : module->kernels.count == 1)
            found = kernel;
    }
    if (found && found->parameters != launch->arguments.count)
        read_error(reader, node, "the kernel '%s' takes %zu argument%s, but is given %zu",
                   found->name, found->parameters, text_plural(found->parameters),
                   launch->arguments.count);
    else if (!names.count)
        read_error(reader, node, "the module has no kernel");
    else if (!found && launch->kernel)
        read_error(reader, node, "the module has no kernel '%s'%s", launch->kernel,
                   text_suggestion(reader->pool, text_list_terminated(reader->pool, &names),
                                   launch->kernel));
    else if (!found)
        read_error(reader, node, "the module has %zu kernels: name one with 'kernel'", names.count);
}

void programs_read_choice(struct reader *reader, const struct node *node,
                          const struct kernel_case *plan, struct kernel_launch *launch) {
    const char *wanted = read_text(reader, node_get(node, "program"), NULL);
    string_list names = {0};
    for (size_t i = 0; i < plan->programs.count; i++) {
        const struct kernel_program *program = &plan->programs.items[i];
        if (text_equal(program->name, wanted)) {
            launch->program = i;
            if (program->module)
                check_against_module(reader, node, program->module, launch);
            return;
        }
        if (program->name)
            LIST_PUSH(reader->pool, names, program->name);
    }
    if (wanted)
        read_error(reader, node_get(node, "program"), "unknown program '%s'%s", wanted,
                   names.count ? text_suggestion(reader->pool,
                                                 text_list_terminated(reader->pool, &names), wanted)
                               : "; list it under 'programs'");
    else if (names.count)
        read_error(reader, node, "each of 'launches' needs a 'program', one of: %s",
                   text_join(reader->pool, &names, ", "));
}

void programs_check_all_used(struct reader *reader, const struct kernel_case *plan) {
    for (size_t i = 0; i < plan->programs.count; i++) {
        const struct kernel_program *program = &plan->programs.items[i];
        bool used = false;
        LIST_EACH (launch, plan->launches)
            used = used || launch->program == i;
        if (!used && program->name)
            read_error(reader, program->node, "no launch uses the program '%s'", program->name);
        else if (!used)
            read_error(reader, program->node, "no launch uses the case's own program");
    }
}

bool programs_are_taken(struct job *job, const struct kernel_case *plan) {
    LIST_EACH (program, plan->programs)
        if (program->module && !job_takes_module(job, program->module, &program->constants))
            return false;
    return true;
}

cl_program programs_create(struct job *job, const struct kernel_program *program) {
    const struct spirv_outline *module = program->module;
    if (!module)
        return job_program(job, program->source);
    cl_int error = CL_SUCCESS;
    cl_program created = job_own_program(
        job, OCL(clCreateProgramWithIL)(job->context, module->bytes, module->size, &error), &error);
    return created && job_ok(job, spirv_specialize(created, &program->constants)) ? created : NULL;
}

const char *programs_options(struct job *job, const struct kernel_case *plan,
                             const struct kernel_program *program) {
    const char *options = requires_options(job->pool, &plan->needs, job->device, program->options);
    if (!plan->vendor_options)
        return options;
    struct family family = family_of_platform(
        job->pool, ocl_platform_text(job->pool, job->device->platform, CL_PLATFORM_NAME));
    const struct node *added[] = {node_get(plan->vendor_options, family.vendor),
                                  text_equal(family.name, family.vendor)
                                      ? NULL
                                      : node_get(plan->vendor_options, family.name)};
    for (size_t i = 0; i < COUNT_OF(added); i++)
        if (added[i])
            options = pool_printf(job->pool, "%s %s", options, added[i]->text);
    return options;
}
