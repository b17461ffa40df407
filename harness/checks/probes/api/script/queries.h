/* The clGet...Info queries and the API's other constants, by name. */
#pragma once

#include "checks/job/job.h"
#include "checks/probes/api/script/value.h"

enum query_getter {
    GETTER_PLATFORM,
    GETTER_DEVICE,
    GETTER_CONTEXT,
    GETTER_QUEUE,
    GETTER_MEMORY,
    GETTER_IMAGE,
    GETTER_SAMPLER,
    GETTER_PROGRAM,
    GETTER_BUILD,
    GETTER_KERNEL,
    GETTER_WORK_GROUP,
    GETTER_ARGUMENT,
    GETTER_EVENT,
    GETTER_PROFILING,
};
/* The entry points, in that order; NULL-terminated. */
extern const char *const query_getter_names[];

enum query_shape {
    SHAPE_NUMBER,
    SHAPE_SIGNED,
    SHAPE_HANDLE,
    SHAPE_TEXT,
    SHAPE_ARRAY,
    SHAPE_TRIPLE,
};

struct query {
    const char *name;
    cl_uint code;
    enum query_getter getter;
    enum query_shape shape;
    /* Bytes of the answer, or of each of its elements. */
    size_t width;
    unsigned since;
};

/* Ends with a NULL name. */
extern const struct query query_table[];
const struct query *query_find(const char *name);

/* Queries that also take a device are asked for the job's. */
struct query_subject {
    void *object;
    cl_uint argument;
};

/* Asks for the size and then the answer, and fails unless both fit the query's type. */
struct value query_ask(struct job *job, const struct query *query, struct query_subject subject);
/* Fails unless a buffer too small for the answer is refused, and a larger one is accepted. */
void query_check_buffers(struct job *job, const struct query *query, struct query_subject subject);

/* Sorted; NULL-terminated. */
extern const char *const constant_names[];
/* Also finds queries. */
bool constant_find(const char *name, int64_t *value);
