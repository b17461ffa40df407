/* A chain of kernels whose data stays on the device, against one that goes through the host. */
#include "checks/measures/measure.h"
#include "checks/measures/scramble.h"
#include "checks/measures/sizes.h"
#include "checks/measures/stopwatch.h"

struct chain_plan {
    size_t bytes, links;
};

struct chain {
    struct scramble work;
    size_t links;
    bool through_host;
};

static void read_parameters(struct reader *reader, const struct node *with,
                            struct case_plan *plan) {
    struct chain_plan *parameters = POOL_NEW(reader->pool, struct chain_plan);
    parameters->bytes = sizes_read(reader, node_get(with, "size"), 4 << 20);
    parameters->links = read_uint(reader, node_get(with, "kernels"), 2, 1000, 8);
    plan->data = parameters;
}

static bool run_chain(void *context) {
    struct chain *chain = context;
    bool ok = true;
    for (size_t link = 1; ok && link <= chain->links; link++) {
        bool sends = chain->through_host || link == 1;
        bool fetches = chain->through_host || link == chain->links;
        ok = (!sends || scramble_write(&chain->work)) && scramble_launch(&chain->work, NULL) &&
             (!fetches || scramble_read(&chain->work, NULL));
    }
    return ok;
}

static void run(struct job *job, const void *data) {
    const struct chain_plan *parameters = data;
    struct chain chain = {.links = parameters->links};
    const struct timed_step step = {.run = run_chain, .context = &chain, .seconds = 0.1};
    if (!scramble_create(job, &chain.work, parameters->bytes, 1))
        return;
    job_sample(job, "on_device", stopwatch_median(job, &step));
    chain.through_host = true;
    job_sample(job, "through_host", stopwatch_median(job, &step));
    if (job_passing(job))
        scramble_verify(&chain.work);
}

const struct measure measure_chain = {
    .name = "chain",
    .keys = NAMES("size", "kernels"),
    .metrics = (const struct metric_info[]){{"on_device", UNIT_SECONDS, 0},
                                            {"through_host", UNIT_SECONDS, 0},
                                            {0}},
    .read = read_parameters,
    .run = run,
};
