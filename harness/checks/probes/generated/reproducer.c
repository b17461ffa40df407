#include "checks/probes/generated/reproducer.h"

#include "checks/probes/generated/cause.h"
#include "checks/probes/generated/shrink.h"

/* A crash costs a new process, whose first build takes as long as several others. */
enum { STEPS_FOR_A_CRASH = 4 };

struct shrink_search {
    struct trial_worker worker;
    const struct gen_caption *caption;
    /* A variant that crashes is not a smaller form of a kernel that gives wrong values. */
    enum trial_outcome wanted;
    unsigned steps_left;
};

static enum shrink_answer try_variant(void *context, const struct gen_kernel *candidate) {
    struct shrink_search *search = context;
    if (!search->steps_left)
        return SHRINK_STOP;
    struct pool *pool = pool_new();
    enum trial_outcome outcome =
        trial_run(&search->worker, gen_case_file(pool, candidate, search->caption));
    pool_free(pool);
    unsigned cost = outcome == TRIAL_CRASHED ? STEPS_FOR_A_CRASH : 1;
    search->steps_left -= cost < search->steps_left ? cost : search->steps_left;
    if (outcome == TRIAL_NO_ANSWER)
        return SHRINK_STOP;
    return outcome == search->wanted ? SHRINK_STILL_FAILS : SHRINK_FAULT_LOST;
}

struct gen_shrunk gen_reproducer(struct job *job, const struct gen_kernel *kernel,
                                 const struct gen_caption *caption, unsigned steps) {
    struct shrink_search search = {.worker = {.job = job}, .caption = caption, .steps_left = steps};
    struct gen_kernel failing = *kernel;
    for (size_t shape = 0; shape < kernel->shape_count && search.wanted == TRIAL_PASSED; shape++) {
        failing = gen_in_shape(kernel, shape);
        search.wanted = trial_run(&search.worker, gen_case_file(job->pool, &failing, caption));
    }
    struct gen_shrunk shrunk = {.outcome = search.wanted};
    if (search.wanted != TRIAL_PASSED && search.wanted != TRIAL_NO_ANSWER) {
        struct gen_kernel small = gen_shrink(job->pool, &failing, try_variant, &search);
        shrunk.file = gen_case_file(job->pool, &small, caption);
        shrunk.constructs = gen_constructs(job->pool, &small);
        /* A miscompiled variant may have spoilt the process for those after it. */
        trial_stop(&search.worker);
        if (trial_run(&search.worker, shrunk.file) != search.wanted)
            shrunk.file = NULL;
    }
    trial_stop(&search.worker);
    return shrunk;
}
