#include "checks/probes/api/script/queries.h"

#include "base/text.h"

enum { MAX_ANSWER_BYTES = 64 << 20, GUARD_BYTES = 16, GUARD = 0xa5 };

const char *const query_getter_names[] = {
    "clGetPlatformInfo",     "clGetDeviceInfo",          "clGetContextInfo",
    "clGetCommandQueueInfo", "clGetMemObjectInfo",       "clGetImageInfo",
    "clGetSamplerInfo",      "clGetProgramInfo",         "clGetProgramBuildInfo",
    "clGetKernelInfo",       "clGetKernelWorkGroupInfo", "clGetKernelArgInfo",
    "clGetEventInfo",        "clGetEventProfilingInfo",  NULL};

const struct query *query_find(const char *name) {
    for (const struct query *query = query_table; query->name; query++)
        if (text_equal(query->name, name))
            return query;
    return NULL;
}

static cl_int get(const struct job *job, const struct query *query, struct query_subject subject,
                  size_t size, void *answer, size_t *size_ret) {
    void *object = subject.object;
    cl_uint code = query->code;
    switch (query->getter) {
    case GETTER_PLATFORM:
        return OCL(clGetPlatformInfo)(object, code, size, answer, size_ret);
    case GETTER_DEVICE:
        return OCL(clGetDeviceInfo)(object, code, size, answer, size_ret);
    case GETTER_CONTEXT:
        return OCL(clGetContextInfo)(object, code, size, answer, size_ret);
    case GETTER_QUEUE:
        return OCL(clGetCommandQueueInfo)(object, code, size, answer, size_ret);
    case GETTER_MEMORY:
        return OCL(clGetMemObjectInfo)(object, code, size, answer, size_ret);
    case GETTER_IMAGE:
        return OCL(clGetImageInfo)(object, code, size, answer, size_ret);
    case GETTER_SAMPLER:
        return OCL(clGetSamplerInfo)(object, code, size, answer, size_ret);
    case GETTER_PROGRAM:
        return OCL(clGetProgramInfo)(object, code, size, answer, size_ret);
    case GETTER_BUILD:
        return OCL(clGetProgramBuildInfo)(object, job->device->id, code, size, answer, size_ret);
    case GETTER_KERNEL:
        return OCL(clGetKernelInfo)(object, code, size, answer, size_ret);
    case GETTER_WORK_GROUP:
        return OCL(clGetKernelWorkGroupInfo)(object, job->device->id, code, size, answer, size_ret);
    case GETTER_ARGUMENT:
        return OCL(clGetKernelArgInfo)(object, subject.argument, code, size, answer, size_ret);
    case GETTER_EVENT:
        return OCL(clGetEventInfo)(object, code, size, answer, size_ret);
    default:
        return OCL(clGetEventProfilingInfo)(object, code, size, answer, size_ret);
    }
}

static bool answered(struct job *job, const struct query *query, cl_int code) {
    if (!code)
        return true;
    job_wrong_code(job, ocl_last_call(), code, true);
    return job_fail(job, "%s returned %s for %s", ocl_last_call(), ocl_error_name(job->pool, code),
                    query->name);
}

static bool size_fits(const struct query *query, size_t size) {
    if (query->shape == SHAPE_TEXT || query->shape == SHAPE_ARRAY)
        return size % query->width == 0 && size <= MAX_ANSWER_BYTES;
    return size == query->width * (query->shape == SHAPE_TRIPLE ? 3 : 1);
}

static bool ask_size(struct job *job, const struct query *query, struct query_subject subject,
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

struct value query_ask(struct job *job, const struct query *query, struct query_subject subject) {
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
    if (query->shape == SHAPE_TEXT && size && !memchr(bytes, 0, size))
        job_fail(job, "the %zu bytes of %s hold no terminating NUL", size, query->name);
    bytes[size] = 0;
    switch (query->shape) {
    case SHAPE_NUMBER:
        return value_number(value_element(answer, 0));
    case SHAPE_SIGNED:
        return value_number((cl_int)value_element(answer, 0));
    case SHAPE_HANDLE:
        return value_handle(*(void **)bytes);
    case SHAPE_TEXT:
        return value_text((const char *)bytes);
    default:
        return answer;
    }
}

void query_check_buffers(struct job *job, const struct query *query, struct query_subject subject) {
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
