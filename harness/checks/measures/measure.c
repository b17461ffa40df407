#include "checks/measures/measure.h"

void measure_declare(struct pool *pool, metric_info_list *metrics, struct metric_info metric) {
    LIST_PUSH(pool, *metrics, metric);
    LIST_PUSH(pool, *metrics, (struct metric_info){0});
    metrics->count--;
}
