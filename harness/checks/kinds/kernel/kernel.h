/* The default kind of case: build a program, launch kernels, compare what they wrote. */
#pragma once

#include "checks/kinds/kernel/argument.h"
#include "checks/kinds/kind.h"
#include "checks/kinds/requires.h"
#include "opencl/spirv/module.h"

struct kernel_program {
    const struct node *node;
    /* NULL for the case's own. */
    const char *name;
    const char *source, *options;
    /* In place of a source. */
    const struct spirv_outline *module;
    spirv_constant_list constants;
};

struct kernel_launch {
    /* A position in the case's programs. */
    size_t program;
    const char *kernel;
    cl_uint dimensions;
    size_t global[3], local[3], offset[3];
    bool has_local, has_offset;
    /* Positions in the case's arguments. */
    LIST(size_t) arguments;
};

enum build_expectation { BUILD_THEN_LAUNCH = -1, BUILD_SUCCEEDS, BUILD_FAILS, BUILD_TRACKED };
/* See ask.h. */
enum kernel_question { ASK_NOTHING = -1, ASK_SIGNATURES, ASK_OUTPUTS };

#define NO_MEMORY_LIMIT UINT32_MAX

struct kernel_case {
    /* The case's own comes first, if it has one. */
    LIST(struct kernel_program) programs;
    struct requirements needs;
    LIST(struct kernel_argument) arguments;
    LIST(struct kernel_launch) launches;
    enum build_expectation build;
    enum kernel_question question;
    /* Build options by the name of a vendor or a driver family; may be NULL. */
    const struct node *vendor_options;
    /* For every kernel of a tracked build. */
    size_t min_work_group, max_private_memory;
    /* The driver that the expected values came from; NULL where they are specified. */
    const char *recorded;
    const char *expected_log, *expected_stdout;
    bool any_line_order;
    size_t repeat;
    /* It has budgets; one of them is for `compile_time`, which needs a cold cache. */
    bool timed, times_compile;
};
