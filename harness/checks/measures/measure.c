#include "checks/measures/measure.h"

void measure_declare(struct pool *pool, metric_info_list *metrics, struct metric_info metric) {
    LIST_PUSH(pool, *metrics, metric);
    LIST_PUSH(pool, *metrics, (struct metric_info){0});
    metrics->count--;
}

bool measure_verify_words(struct job *job, const char *label, const cl_uint *expected,
                          const cl_uint *actual, size_t count) {
    if (!actual)
        return false;
    return job_compare(
        job, label,
        &(struct comparison){
            .type = SCALAR(UINT), .expected = expected, .actual = actual, .count = count});
}
