#include "checks/probes/api/script/rounds.h"

#include "base/stats.h"
#include "os/device_memory.h"
#include "os/resources.h"

#include <math.h>

enum held_resource {
    HELD_HEAP,
    HELD_PAGES,
    HELD_ON_DEVICE,
    HELD_THREADS,
    HELD_DESCRIPTORS,
    HELD_COUNT
};

static const struct {
    const char *symptom, *unit;
} resources[HELD_COUNT] = {{"memory", "bytes of host memory"},
                           {"memory", "bytes of host memory"},
                           {"device-memory", "bytes of device memory"},
                           {"threads", "threads"},
                           {"descriptors", "open files"}};

/* Caches fill and pools grow now and then, but only a leak goes on in ever longer stretches. */
enum { STRETCHES = 3, LEVELS = 3, LONGER_BY = 3 };
/* Between two sizes of malloc's blocks, so that no steady leak lies on the line. */
enum { USUAL_MOST_BYTES = 72, MAX_ROUNDS = 1000000 };

struct leak_rule leak_rule_read(struct reader *reader, const struct node *with) {
    const struct node *rounds = node_get(with, "leak_rounds"), *most = node_get(with, "max_leak");
    if (most && !rounds)
        read_error(reader, most, "'max_leak' needs 'leak_rounds'");
    return (struct leak_rule){read_uint(reader, rounds, 1, MAX_ROUNDS, 0),
                              read_bytes(reader, most, USUAL_MOST_BYTES)};
}

static bool run_rounds(struct script_run *run, const struct term *script, size_t rounds) {
    struct job *job = run->job;
    struct pool *outer = job->pool;
    for (size_t i = 0; i < rounds && job_passing(job); i++) {
        job->pool = pool_new();
        script_evaluate(run, script);
        script_end_scope(run, &run->of_check);
        /* It holds a failure's message, and memory that a faulty driver may still use. */
        if (job_passing(job))
            pool_free(job->pool);
        else
            script_keep_pool(run, job->pool);
        job->pool = outer;
        job_progress_in_loop(job);
    }
    job_progress(job);
    return job_passing(job);
}

static void read_held(const struct job *job, double held[HELD_COUNT]) {
    struct pool *pool = pool_new();
    if (job->device->type & CL_DEVICE_TYPE_CPU)
        held[HELD_ON_DEVICE] = NAN;
    else
        held[HELD_ON_DEVICE] = device_memory_held(pool, ocl_device_pci(pool, job->device));
    pool_free(pool);
    struct resources_held now = resources_held();
    held[HELD_HEAP] = now.heap_bytes;
    held[HELD_PAGES] = now.resident_bytes;
    held[HELD_THREADS] = now.threads;
    held[HELD_DESCRIPTORS] = now.descriptors;
}

/* What a round adds to each resource, as the given quantile of the stretches. */
static bool measure_growth(struct script_run *run, const struct term *script, size_t rounds,
                           double quantile, double each[HELD_COUNT]) {
    double held[STRETCHES + 1][HELD_COUNT];
    read_held(run->job, held[0]);
    for (size_t stretch = 1; stretch <= STRETCHES; stretch++) {
        if (!run_rounds(run, script, rounds))
            return false;
        read_held(run->job, held[stretch]);
    }
    for (size_t resource = 0; resource < HELD_COUNT; resource++) {
        double growth[STRETCHES];
        for (size_t i = 0; i < STRETCHES; i++)
            growth[i] = fmax(0, held[i + 1][resource] - held[i][resource]);
        each[resource] = stats_quantile(growth, STRETCHES, quantile) / (double)rounds;
    }
    return true;
}

static enum held_resource first_that_grows(const double each[HELD_COUNT], struct leak_rule rule) {
    enum held_resource resource = 0;
    while (resource < HELD_COUNT &&
           each[resource] <= (resource < HELD_THREADS ? (double)rule.most : 0))
        resource++;
    return resource;
}

static void check_for_leaks(struct script_run *run, const struct term *script,
                            struct leak_rule rule) {
    /* A leak this large needs no longer stretches, which would fill the machine. */
    static const double AMPLE_BYTES = 64 << 20;
    struct job *job = run->job;
    double each[HELD_COUNT];
    size_t rounds = rule.rounds;
    if (!run_rounds(run, script, (rounds + 1) / 2))
        return;
    for (unsigned level = 1;; level++, rounds *= LONGER_BY) {
        /* The median at first, so that one late release of earlier work hides nothing. */
        if (!measure_growth(run, script, rounds, level == 1 ? 0.5 : 0, each))
            return;
        enum held_resource leaked = first_that_grows(each, rule);
        if (leaked == HELD_COUNT)
            return;
        if (level == LEVELS || (level > 1 && each[leaked] * (double)rounds > AMPLE_BYTES)) {
            job_symptom(job, STAGE_VALUES, "leak/%s", resources[leaked].symptom);
            /* Only its order of magnitude is the same from one try to the next. */
            job_count_wrong(job, 0, pow(10, ceil(log10(each[leaked]))));
            job_fail(job, "each round leaves %.*f %s behind, in each of %d stretches of %zu rounds",
                     leaked < HELD_THREADS ? 0 : 2, each[leaked], resources[leaked].unit, STRETCHES,
                     rounds);
            return;
        }
    }
}

void script_run_check(struct script_run *run, const struct term *script, struct leak_rule rule) {
    if (rule.rounds) {
        check_for_leaks(run, script, rule);
        return;
    }
    script_evaluate(run, script);
    script_end_scope(run, &run->of_check);
}
