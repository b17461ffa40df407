/* Records as the test of a C program. Those of several threads are put in one. */
#pragma once

#include "base/units.h"
#include "opencl/c/writer.h"

struct c_plan {
    /* The message of the failure that the test is to end in; NULL for all of the records. */
    const char *failure;
    /* Rounds that the second round of a kernel case stands for. */
    size_t further_rounds;
    /* What a sample is held against LIMIT as. */
    const char *metric;
    enum unit unit;
    bool higher_is_better;
};

struct c_program {
    /* What nothing mentions is left out. */
    c_definition_list definitions;
    /* The statements of test(), a line each, not indented. */
    string_list statements;
    /* It needs the default queue; it times the opening of the device, which it does itself. */
    bool has_queue, opens_device;
    /* It ends in the plan's failure, or in a timing. */
    bool shows_failure, timed;
    /* What it times must not come from a compile cache. */
    bool cold;
    /* For the reader: how it was made, and how far that shows it to fail as the run did. */
    const char *origin;
    /* Why there is no program; NULL when there is one. */
    const char *obstacle;
};

struct c_program c_program_from(struct pool *pool, ocl_record_list records,
                                const struct c_plan *plan);

/* The statements that find the device, and make the context and the queue. */
extern const char *const c_opening[3];
/* Times those, or the one that the metric names: "platform", "context" or "queue". */
struct c_program c_program_of_opening(struct pool *pool, const struct c_plan *plan);
