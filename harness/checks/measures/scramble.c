#include "checks/measures/scramble.h"

#include "checks/measures/measure.h"
#include "checks/measures/sizes.h"

static const cl_uint MULTIPLIER = 1664525, INCREMENT = 1013904223;

static const char *const source =
    "kernel void scramble(global uint *words, uint rounds, uint multiplier, uint increment) {\n"
    "  uint word = words[get_global_id(0)];\n"
    "  for (uint round = 0; round < rounds; round++)\n"
    "    word = word * multiplier + increment;\n"
    "  words[get_global_id(0)] = word;\n"
    "}\n";

bool scramble_create(struct job *job, struct scramble *scramble, size_t bytes, cl_uint rounds) {
    if (!sizes_require(job, bytes))
        return false;
    *scramble =
        (struct scramble){.job = job, .words = bytes / sizeof(cl_uint), .rounds_each = rounds};
    scramble->host = pool_alloc_aligned(job->pool, bytes, SIZES_PAGE);
    for (size_t i = 0; i < scramble->words; i++)
        scramble->host[i] = (cl_uint)i;
    scramble->buffer = job_buffer(job, bytes, scramble->host);
    cl_kernel kernel = scramble->kernel = job_kernel(job, job_build(job, source, ""), "scramble");
    return job_set_buffers(job, kernel, &scramble->buffer, 1) &&
           job_set_arg(job, kernel, 1, sizeof rounds, &rounds) &&
           job_set_arg(job, kernel, 2, sizeof MULTIPLIER, &MULTIPLIER) &&
           job_set_arg(job, kernel, 3, sizeof INCREMENT, &INCREMENT);
}

bool scramble_launch(struct scramble *scramble, cl_event *event) {
    scramble->rounds_done += scramble->rounds_each;
    return job_ok(scramble->job,
                  OCL(clEnqueueNDRangeKernel)(scramble->job->queue, scramble->kernel, 1, NULL,
                                              &scramble->words, NULL, 0, NULL, event));
}

bool scramble_read(struct scramble *scramble, cl_event *event) {
    return job_ok(scramble->job,
                  OCL(clEnqueueReadBuffer)(scramble->job->queue, scramble->buffer, CL_TRUE, 0,
                                           scramble->words * sizeof(cl_uint), scramble->host, 0,
                                           NULL, event));
}

bool scramble_write(struct scramble *scramble) {
    return job_write_at(scramble->job, scramble->buffer, 0, scramble->words * sizeof(cl_uint),
                        scramble->host);
}

bool scramble_verify(const struct scramble *scramble) {
    /* Any number of rounds is itself one multiplication and one addition. */
    cl_uint multiplier = 1, increment = 0;
    for (uint64_t round = 0; round < scramble->rounds_done; round++) {
        multiplier *= MULTIPLIER;
        increment = increment * MULTIPLIER + INCREMENT;
    }
    cl_uint *expected = POOL_ARRAY(scramble->job->pool, cl_uint, scramble->words);
    for (size_t i = 0; i < scramble->words; i++)
        expected[i] = (cl_uint)i * multiplier + increment;
    return job_expect_words(scramble->job, "words", expected, scramble->host, scramble->words);
}
