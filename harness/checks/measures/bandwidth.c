/* Transfer rates over sizes that double, and the exact place of any cliff between two of them. */
#include "checks/measures/measure.h"
#include "checks/measures/sizes.h"
#include "checks/measures/stopwatch.h"
#include "checks/measures/transfer.h"

#include "base/text.h"
#include "base/yaml/rows.h"

#include <math.h>

/* The rate of this many of the largest sizes is the path's own, gated figure. */
enum { BULK_POINTS = 3, MOST_POINTS = 40, BISECTIONS = 5 };
/* The rate falls by this factor at a cliff. */
static const double CLIFF_DEPTH = 1.5;
/* A map this large that costs no more than a few of the smallest has copied nothing. */
static const size_t SMALLEST_TELLING_MAP = 16 << 20;
static const double ZERO_COPY_COST = 8;

struct bandwidth_plan {
    LIST(const struct transfer_path *) paths;
    size_t from, to;
};

static const char *named(struct pool *pool, const struct transfer_path *path, const char *suffix) {
    return pool_printf(pool, "%s%s", path->name, suffix);
}

static void declare_path(struct pool *pool, metric_info_list *metrics,
                         const struct transfer_path *path,
                         const struct bandwidth_plan *parameters) {
    const unsigned point = METRIC_HIGHER_IS_BETTER | METRIC_NOT_GATED;
    measure_declare(
        pool, metrics,
        (struct metric_info){path->name, UNIT_BYTES_PER_SECOND, METRIC_HIGHER_IS_BETTER});
    measure_declare(
        pool, metrics,
        (struct metric_info){named(pool, path, "_latency"), UNIT_SECONDS, METRIC_NOT_GATED});
    if (path->mapped)
        measure_declare(pool, metrics,
                        (struct metric_info){named(pool, path, METRIC_TIME_SUFFIX), UNIT_SECONDS,
                                             METRIC_NOT_GATED});
    for (size_t bytes = parameters->from; bytes <= parameters->to; bytes *= 2) {
        measure_declare(pool, metrics,
                        (struct metric_info){sizes_point(pool, path->name, bytes),
                                             UNIT_BYTES_PER_SECOND, point});
        measure_declare(
            pool, metrics,
            (struct metric_info){sizes_point(pool, named(pool, path, METRIC_CLIFF_SUFFIX), bytes),
                                 UNIT_BYTES, point});
    }
}

static void read_parameters(struct reader *reader, const struct node *with,
                            struct case_plan *plan) {
    struct pool *pool = reader->pool;
    struct bandwidth_plan *parameters = POOL_NEW(pool, struct bandwidth_plan);
    parameters->from = sizes_read(reader, node_get(with, "from"), 1 << 10);
    parameters->to = sizes_read(reader, node_get(with, "to"), 64 << 20);
    if (parameters->from > parameters->to)
        read_error(reader, with, "'from' is above 'to'");
    node_list chosen = read_list(reader, node_get(with, "paths"));
    LIST_EACH (node, chosen) {
        const struct transfer_path *path = READ_ROW(reader, *node, transfer_paths);
        LIST_EACH (earlier, parameters->paths)
            if (*earlier == path && text_equal(read_text(reader, *node, ""), path->name))
                read_error(reader, *node, "'%s' is listed twice", path->name);
        LIST_PUSH(pool, parameters->paths, path);
    }
    for (size_t way = TRANSFER_WRITE; !chosen.count && way <= TRANSFER_READ; way++)
        LIST_PUSH(pool, parameters->paths, &transfer_paths[way]);
    metric_info_list metrics = {0};
    LIST_EACH (path, parameters->paths)
        declare_path(pool, &metrics, *path, parameters);
    *plan = (struct case_plan){.data = parameters, .metrics = metrics.items};
}

static double rate_at(struct timed_transfer *transfer, size_t bytes) {
    transfer->bytes = bytes;
    return (double)bytes / stopwatch_median(transfer->job, &(struct timed_step){.run = transfer_run,
                                                                                .context = transfer,
                                                                                .seconds = 0.001});
}

/* Narrows a fall to 3% of the size. A cache that fills up gives a slope, which flattens out under
 * this; only a cliff keeps its depth. */
static void locate_cliff(struct timed_transfer *transfer, size_t before, double high, double low) {
    struct job *job = transfer->job;
    size_t left = before, right = 2 * before;
    for (size_t step = 0; step < BISECTIONS && high > low * CLIFF_DEPTH; step++) {
        size_t middle = (left + right) / 2;
        double rate = rate_at(transfer, middle);
        bool above = rate * rate > high * low;
        *(above ? &left : &right) = middle;
        *(above ? &high : &low) = rate;
    }
    /* Both ends again, the other way round: a passing disturbance can fake one fall, not two. */
    if (high > low * CLIFF_DEPTH) {
        low = rate_at(transfer, right);
        high = rate_at(transfer, left);
    }
    if (high > low * CLIFF_DEPTH)
        job_sample(
            job,
            sizes_point(job->pool, named(job->pool, transfer->path, METRIC_CLIFF_SUFFIX), before),
            (double)(left + right) / 2);
}

static void sweep(struct timed_transfer *transfer, size_t from) {
    struct job *job = transfer->job;
    const struct transfer_path *path = transfer->path;
    double rates[MOST_POINTS] = {0}, bulk = 0;
    size_t count = 0;
    for (; count < MOST_POINTS && from << count <= transfer->capacity; count++) {
        rates[count] = rate_at(transfer, from << count);
        job_sample(job, sizes_point(job->pool, path->name, from << count), rates[count]);
    }
    size_t bulk_points = count < BULK_POINTS ? count : BULK_POINTS;
    for (size_t i = count - bulk_points; i < count; i++)
        bulk += log(rates[i]) / (double)bulk_points;
    job_sample(job, path->name, exp(bulk));
    job_sample(job, named(job->pool, path, "_latency"), (double)from / rates[0]);
    for (size_t i = 0; i + 1 < count; i++) {
        /* A dip that is over by the next size is an isolated point. */
        bool lasts = i + 2 == count || rates[i] > rates[i + 2] * CLIFF_DEPTH ||
                     rates[i + 2] < rates[i + 1] * CLIFF_DEPTH;
        if (lasts)
            locate_cliff(transfer, from << i, rates[i], rates[i + 1]);
    }
}

static bool is_zero_copy(struct timed_transfer *transfer) {
    struct job *job = transfer->job;
    double smallest = 1024 / rate_at(transfer, 1024);
    double largest = (double)transfer->capacity / rate_at(transfer, transfer->capacity);
    job_sample(job, named(job->pool, transfer->path, METRIC_TIME_SUFFIX), largest);
    return transfer->capacity >= SMALLEST_TELLING_MAP && largest < smallest * ZERO_COPY_COST;
}

static void run(struct job *job, const void *data) {
    const struct bandwidth_plan *parameters = data;
    if (!sizes_require(job, parameters->from))
        return;
    struct timed_transfer transfer = {.job = job, .capacity = parameters->from};
    size_t room = sizes_largest_buffer(job);
    while (2 * transfer.capacity <= parameters->to && 2 * transfer.capacity <= room)
        transfer.capacity *= 2;
    LIST_EACH (path, parameters->paths) {
        if (!transfer_choose(&transfer, *path) || !transfer_verify(&transfer))
            return;
        if ((*path)->mapped && is_zero_copy(&transfer))
            job_note(job, "%s is zero-copy, so it has no bandwidth", (*path)->name);
        else
            sweep(&transfer, parameters->from);
    }
    transfer_end(&transfer);
}

const struct measure measure_bandwidth = {
    .name = "bandwidth",
    .keys = NAMES("paths", "from", "to"),
    .read = read_parameters,
    .run = run,
};
