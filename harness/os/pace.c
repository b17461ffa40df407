#include "os/pace.h"

#include "base/rng.h"
#include "base/stats.h"
#include "os/clock.h"

#include <math.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>

/* A chain of dependent integer steps. */
static double time_loop(void) {
    enum { RUNS = 5, STEPS = 100000 };
    double times[RUNS];
    for (size_t run = 0; run < RUNS; run++) {
        volatile uint64_t kept = run;
        double start = clock_now();
        struct rng rng = {kept};
        for (size_t i = 0; i < STEPS; i++)
            rng.state = rng_next(&rng);
        kept = rng.state;
        times[run] = clock_now() - start;
    }
    return stats_median(times, RUNS);
}

enum { BATCHES = 9, PASSES = 100 };
/* The other core may be busy, or not be there at all. */
static const double PATIENCE = 0.02;

struct rally {
    _Alignas(128) atomic_uint ball;
    _Alignas(128) double deadline, fastest;
};

static bool await_ball(struct rally *rally, unsigned wanted) {
    enum { SPINS_PER_LOOK = 1 << 14 };
    for (unsigned spins = 1; atomic_load(&rally->ball) != wanted; spins++)
        if (spins % SPINS_PER_LOOK == 0 && clock_now() > rally->deadline)
            return false;
    return true;
}

static void *return_balls(void *context) {
    struct rally *rally = context;
    for (unsigned ball = 1; ball < 2 * BATCHES * PASSES && await_ball(rally, ball); ball += 2)
        atomic_store(&rally->ball, ball + 1);
    return NULL;
}

static void *serve_balls(void *context) {
    struct rally *rally = context;
    for (unsigned batch = 0, ball = 0; batch < BATCHES; batch++) {
        double start = clock_now();
        for (unsigned pass = 0; pass < PASSES; pass++, ball += 2) {
            atomic_store(&rally->ball, ball + 1);
            if (!await_ball(rally, ball + 2))
                return NULL;
        }
        rally->fastest = fmin(rally->fastest, (clock_now() - start) / PASSES);
    }
    return NULL;
}

static bool start_on(pthread_t *thread, size_t cpu, void *(*play)(void *), struct rally *rally) {
    cpu_set_t only;
    CPU_ZERO(&only);
    CPU_SET(cpu, &only);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    bool started = pthread_attr_setaffinity_np(&attributes, sizeof only, &only) == 0 &&
                   pthread_create(thread, &attributes, play, rally) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

/* Always between the same two cores, so that on a host whose cores stay put it never changes. */
static double time_handoff(void) {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0 || CPU_COUNT(&allowed) < 2)
        return 0;
    size_t first = CPU_SETSIZE, last = 0;
    for (size_t cpu = 0; cpu < CPU_SETSIZE; cpu++) {
        first = CPU_ISSET(cpu, &allowed) && cpu < first ? cpu : first;
        last = CPU_ISSET(cpu, &allowed) ? cpu : last;
    }
    struct rally rally = {.deadline = clock_now() + PATIENCE, .fastest = INFINITY};
    pthread_t returner, server;
    if (!start_on(&returner, last, return_balls, &rally))
        return 0;
    if (start_on(&server, first, serve_balls, &rally))
        pthread_join(server, NULL);
    pthread_join(returner, NULL);
    return isfinite(rally.fastest) ? rally.fastest : 0;
}

struct pace pace_measure(void) {
    return (struct pace){time_loop(), time_handoff()};
}
