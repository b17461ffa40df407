/* What the memory and image probes share: lazy builds, waits and typed queries. */
#pragma once

#include "base/yaml/rows.h"
#include "checks/probes/probe.h"

/* Skips unless the device has this version of OpenCL. */
bool step_needs_version(struct job *job, unsigned version);
/* Builds the case's source at its first use, so that the check in hand takes the blame. */
cl_kernel step_kernel(struct job *job, cl_program *program, const char *options, const char *name);
/* Waits for the event, and releases it. `code` is what its enqueue returned. */
bool step_wait(struct job *job, cl_int code, const cl_event *event);
/* Whether a callback, on any thread, sets the flag within 10 s. */
bool step_await_flag(const atomic_int *flag);

/* The answer to one query; pass `&answer.value` and `&answer.size` to the call. */
struct query_answer {
    uint64_t value;
    size_t size;
    const void *object;
};
bool answer_expect(struct job *job, cl_int code, const struct query_answer *answer,
                   const char *query, size_t size, uint64_t expected);
#define EXPECT_INFO(job, call, object, query, type, expected)                                      \
    EXPECT_NAMED_INFO(job, call, object, query, #query, type, expected)
/* For other macros, which would pass the query on as a number. */
#define EXPECT_NAMED_INFO(job, call, object, query, name, type, expected)                          \
    __extension__({                                                                                \
        struct query_answer answer = {0, 0, object};                                               \
        answer_expect(job, OCL(call)(object, query, sizeof(type), &answer.value, &answer.size),    \
                      &answer, name, sizeof(type), (uint64_t)(expected));                          \
    })
