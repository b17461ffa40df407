#include "checks/probes/api/script/queries.h"

#include "base/text.h"
#include "opencl/entry.h"

enum { MAX_ANSWER_BYTES = 64 << 20, GUARD_BYTES = 16, GUARD = 0xa5 };

static cl_int get(const struct job *job, const struct ocl_query *query,
                  struct query_subject subject, size_t size, void *answer, size_t *size_ret) {
    const struct ocl_entry *entry = &ocl_entries[query->call];
    const uint64_t question[] = {query->code, size, (uintptr_t)answer, (uintptr_t)size_ret};
    uint64_t args[OCL_MOST_PARAMETERS] = {(uintptr_t)subject.object,
                                          entry->parameters[1].object ? (uintptr_t)job->device->id
                                                                      : subject.argument};
    memcpy(args + entry->arity - COUNT_OF(question), question, sizeof question);
    return (cl_int)ocl_invoke((struct ocl_invocation){query->call, args});
}

static bool answered(struct job *job, const struct ocl_query *query, cl_int code) {
    if (!code)
        return true;
    job_wrong_code(job, ocl_last_call(), code, true);
    return job_fail(job, "%s returned %s for %s", ocl_last_call(), ocl_error_name(job->pool, code),
                    query->name);
}

static bool size_fits(const struct ocl_query *query, size_t size) {
    if (query->shape == ANSWER_TEXT || query->shape == ANSWER_ARRAY)
        return size % query->width == 0 && size <= MAX_ANSWER_BYTES;
    return size == query->width * (query->shape == ANSWER_TRIPLE ? 3 : 1);
}

static bool ask_size(struct job *job, const struct ocl_query *query, struct query_subject subject,
                     size_t *size) {
    if (job->device->version < query->since)
        return job_skip(job, "requires OpenCL %u.%u for %s", query->since / 100,
                        query->since / 10 % 10, query->name);
    *size = SIZE_MAX;
    if (!answered(job, query, get(job, query, subject, 0, NULL, size)))
        return false;
    if (*size == SIZE_MAX)
        return job_fail(job, "%s did not report the size of %s", ocl_last_call(), query->name);
    return size_fits(query, *size) ||
           job_fail(job, "%s has %zu bytes, which does not fit its type (%zu bytes an element)",
                    query->name, *size, query->width);
}

static bool guard_intact(const unsigned char *guard) {
    for (size_t i = 0; i < GUARD_BYTES; i++)
        if (guard[i] != GUARD)
            return false;
    return true;
}

struct value query_ask(struct job *job, const struct ocl_query *query,
                       struct query_subject subject) {
    size_t size = 0;
    if (!ask_size(job, query, subject, &size))
        return value_number(0);
    struct value answer = value_array(job->pool, size / query->width, query->width);
    unsigned char *bytes = value_pointer(answer);
    memset(bytes, GUARD, size + GUARD_BYTES);
    if (size && !answered(job, query, get(job, query, subject, size, bytes, NULL)))
        return value_number(0);
    if (!guard_intact(bytes + size))
        job_fail(job, "%s wrote past the %zu bytes of %s", ocl_last_call(), size, query->name);
    if (query->shape == ANSWER_TEXT && size && !memchr(bytes, 0, size))
        job_fail(job, "the %zu bytes of %s hold no terminating NUL", size, query->name);
    bytes[size] = 0;
    switch (query->shape) {
    case ANSWER_NUMBER:
        return value_number(value_element(answer, 0));
    case ANSWER_SIGNED:
        return value_number((cl_int)value_element(answer, 0));
    case ANSWER_HANDLE:
        return value_handle(*(void **)bytes);
    case ANSWER_TEXT:
        return value_text((const char *)bytes);
    default:
        return answer;
    }
}

void query_check_buffers(struct job *job, const struct ocl_query *query,
                         struct query_subject subject) {
    size_t size = 0, again = SIZE_MAX;
    if (!ask_size(job, query, subject, &size))
        return;
    void *bytes = value_pointer(value_array(job->pool, size + GUARD_BYTES, 1));
    if (!answered(job, query, get(job, query, subject, size + GUARD_BYTES, bytes, &again)))
        return;
    if (again != size)
        job_fail(job, "%s has %zu bytes, but %zu when a larger buffer is passed", query->name, size,
                 again);
    cl_int code = size ? get(job, query, subject, size - 1, bytes, NULL) : CL_INVALID_VALUE;
    if (code != CL_INVALID_VALUE)
        job_fail(job, "%s returned %s for a buffer a byte short of %s, expected CL_INVALID_VALUE",
                 ocl_last_call(), ocl_error_name(job->pool, code), query->name);
}
