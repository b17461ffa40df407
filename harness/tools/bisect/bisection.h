/* A bisection: the drivers, the runs made on them so far, and the faults that those show. */
#pragma once

#include "engine/suite/suite.h"
#include "judge/judge.h"
#include "tools/bisect/search.h"
#include "tools/why/blame.h"

#include <stdio.h>

/* What the latest run of one case on one driver gave. */
struct visit {
    /* NULL until then. */
    const struct judgement *judgement;
    const char *folder;
    /* The reference of a gate is seen from its old side. */
    bool old_side;
    /* The passes that were asked of each result. */
    size_t repeat;
};

struct bisect_driver {
    const char *location, *version;
    /* Why nothing can be run on it; NULL while that is not known to be so. */
    const char *trouble;
    /* One for each case. */
    struct visit *visits;
};

struct fault {
    /* A result's name, and for a slowdown the metric. */
    const char *name, *metric;
    /* Set where the fault is that the result passes with this lapse. */
    const char *lapse;
    size_t case_index;
    /* The fault is that the result is skipped. It fails only sometimes. */
    bool skipped, flaky;
    /* One for each driver. */
    enum sight *sights;
    const char **remarks;
    struct boundary boundary;
    /* Whose bug it is; NULL for a shipped case, and where that was not asked. */
    const struct blame *blame;
};

typedef LIST(size_t) index_list;

struct bisection {
    struct pool *pool;
    case_list cases;
    /* Results that match none of these are left aside. */
    string_list filters;
    LIST(struct bisect_driver) drivers;
    size_t repeat;
    bool every_driver;
    /* Runs the cases on a driver, and fills their visits or the driver's trouble. Timed cases come
     * in a call of their own, as a gate against `reference`; that is NO_DRIVER for others.
     * Returns false to end the bisection. */
    bool (*run)(struct bisection *bisection, size_t driver, size_t reference,
                const index_list *cases, size_t repeat);
    void *context;

    LIST(struct fault *) faults;
    size_t runs;
    bool stopped;
};
