/* Asks a query, and checks the form of its answer. */
#pragma once

#include "checks/job/job.h"
#include "checks/probes/api/script/value.h"
#include "opencl/queries.h"

/* Queries that also take a device are asked for the job's. */
struct query_subject {
    void *object;
    cl_uint argument;
};

/* Asks for the size and then the answer, and fails unless both fit the query's type. */
struct value query_ask(struct job *job, const struct ocl_query *query,
                       struct query_subject subject);
/* Fails unless a buffer too small for the answer is refused, and a larger one is accepted. */
void query_check_buffers(struct job *job, const struct ocl_query *query,
                         struct query_subject subject);
