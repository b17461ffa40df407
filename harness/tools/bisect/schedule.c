#include "tools/bisect/schedule.h"

#include "tools/bisect/faults.h"

/* Timings are held against the oldest driver that loads. */
static size_t reference_for(const struct bisection *bisection, size_t driver) {
    for (size_t i = 0; i < driver; i++)
        if (!bisection->drivers.items[i].trouble)
            return i;
    return NO_DRIVER;
}

static void run_group(struct bisection *bisection, size_t driver, bool timed,
                      const index_list *cases, size_t repeat) {
    size_t reference;
    do {
        if (!cases->count || bisection->stopped || bisection->drivers.items[driver].trouble)
            return;
        reference = timed ? reference_for(bisection, driver) : NO_DRIVER;
        bisection->runs++;
        bisection->stopped = !bisection->run(bisection, driver, reference, cases, repeat);
    } while (reference != NO_DRIVER && bisection->drivers.items[reference].trouble);
}

/* `repeats` has the passes wanted of each case, and 0 for one that is not to run. */
static void run_on(struct bisection *bisection, size_t driver, const size_t *repeats) {
    index_list plain = {0}, flaky = {0}, timed = {0};
    for (size_t i = 0; i < bisection->cases.count; i++) {
        index_list *group = bisection->cases.items[i]->metrics ? &timed
                            : repeats[i] > bisection->repeat   ? &flaky
                                                               : &plain;
        if (repeats[i])
            LIST_PUSH(bisection->pool, *group, i);
    }
    run_group(bisection, driver, false, &plain, bisection->repeat);
    run_group(bisection, driver, false, &flaky, FLAKE_REPEAT);
    /* Each of a timing's many samples is a try. */
    run_group(bisection, driver, true, &timed, FLAKE_REPEAT);
    faults_update(bisection);
}

static void run_unvisited(struct bisection *bisection, size_t driver) {
    size_t *repeats = POOL_ARRAY(bisection->pool, size_t, bisection->cases.count);
    for (size_t i = 0; i < bisection->cases.count; i++)
        repeats[i] = bisection->drivers.items[driver].visits[i].judgement ? 0 : bisection->repeat;
    run_on(bisection, driver, repeats);
}

/* With every driver, also those that passed too few tries before the fault was seen to be flaky. */
static size_t driver_wanted(const struct bisection *bisection, const struct fault *fault) {
    for (size_t i = bisection->drivers.count; bisection->every_driver && i-- > 0;)
        if (fault->sights[i] == SIGHT_UNTRIED)
            return i;
    return fault->boundary.next;
}

/* The newest driver that some fault wants next, with all the cases that want it. */
static bool narrow_once(struct bisection *bisection) {
    size_t driver = NO_DRIVER;
    LIST_EACH (fault, bisection->faults) {
        size_t next = driver_wanted(bisection, *fault);
        driver = next != NO_DRIVER && (driver == NO_DRIVER || next > driver) ? next : driver;
    }
    if (driver == NO_DRIVER || bisection->stopped)
        return false;
    size_t *repeats = POOL_ARRAY(bisection->pool, size_t, bisection->cases.count);
    LIST_EACH (fault, bisection->faults) {
        size_t *repeat = &repeats[(*fault)->case_index];
        size_t wanted =
            (*fault)->flaky && bisection->repeat < FLAKE_REPEAT ? FLAKE_REPEAT : bisection->repeat;
        if (driver_wanted(bisection, *fault) == driver && wanted > *repeat)
            *repeat = wanted;
    }
    run_on(bisection, driver, repeats);
    return true;
}

static bool has_real_fault(const struct bisection *bisection) {
    LIST_EACH (fault, bisection->faults)
        if (fault_is_real(*fault))
            return true;
    return false;
}

static void add_visits(struct bisection *bisection) {
    LIST_EACH (driver, bisection->drivers)
        driver->visits = POOL_ARRAY(bisection->pool, struct visit, bisection->cases.count);
}

void bisection_search(struct bisection *bisection) {
    add_visits(bisection);
    /* The newest says what to look for. Where it has nothing, the fault may since have been fixed.
     */
    for (size_t driver = bisection->drivers.count; driver-- > 0 && !bisection->stopped;) {
        run_unvisited(bisection, driver);
        while (!bisection->every_driver && narrow_once(bisection))
            continue;
        if (!bisection->every_driver && has_real_fault(bisection))
            break;
    }
    while (narrow_once(bisection))
        continue;
}

enum sight bisection_judge_last(struct bisection *bisection) {
    size_t last = bisection->drivers.count - 1;
    add_visits(bisection);
    run_unvisited(bisection, last);
    LIST_EACH (fault, bisection->faults)
        if (!fault_is_loss(*fault) && (*fault)->sights[last] == SIGHT_BAD)
            return SIGHT_BAD;
    for (size_t i = 0; i < bisection->cases.count; i++) {
        bool unmatched = bisection->cases.items[i]->metrics && last &&
                         (bisection->drivers.items[0].trouble || faults_doubt(bisection, 0, i));
        if (unmatched || faults_doubt(bisection, last, i))
            return SIGHT_UNCLEAR;
    }
    LIST_EACH (fault, bisection->faults)
        if ((*fault)->metric && (*fault)->sights[last] == SIGHT_UNCLEAR)
            return SIGHT_UNCLEAR;
    return SIGHT_GOOD;
}
