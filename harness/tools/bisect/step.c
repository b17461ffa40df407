#include "tools/bisect/step.h"

#include "base/text.h"
#include "engine/journal.h"
#include "os/files.h"
#include "os/interrupt.h"
#include "tools/logged_run.h"

/* With no policy and no baseline: nothing is excused. */
static struct run_plan plan_for(const struct bisection *bisection, size_t driver, size_t reference,
                                const index_list *cases) {
    const struct bisect_steps *steps = bisection->context;
    struct run_plan plan = steps->params->plan;
    bool gate = reference != NO_DRIVER;
    plan.observer = NULL;
    plan.options = (list_table){0};
    plan.mode = gate ? MODE_GATE : MODE_RUN;
    plan.drivers[SIDE_OLD] = gate ? bisection->drivers.items[reference].location : NULL;
    plan.drivers[SIDE_NEW] = bisection->drivers.items[driver].location;
    plan.judging = (struct judging_plan){.baselines = "", .limits = plan.judging.limits};
    plan.selection.filters = (string_list){0};
    LIST_EACH (index, *cases)
        LIST_PUSH(bisection->pool, plan.selection.filters, bisection->cases.items[*index]->name);
    return plan;
}

/* Numbered after those that are there, as `git bisect run` comes back to the same folder. */
static const char *new_folder(const struct bisection *bisection, size_t driver) {
    struct pool *pool = bisection->pool;
    const char *parent = ((const struct bisect_steps *)bisection->context)->folder;
    const char *name = path_name(path_absolute(pool, bisection->drivers.items[driver].location));
    const char *folder;
    size_t number = folder_list(pool, parent).count;
    do
        folder = pool_printf(pool, "%s/%02zu-%s", parent, ++number, text_slug(pool, name));
    while (path_is_folder(folder));
    return folder;
}

static void note_side(struct pool *pool, struct bisect_driver *driver, const struct run *run,
                      enum side_id id) {
    const struct side *side = &run->sides[id];
    if (side->devices.count) {
        const struct device_info *device = side->devices.items[0]->info;
        driver->version = pool_printf(pool, "%s %s", text_or(device->platform, ""),
                                      text_or(device->driver_version, ""));
    } else {
        const string_list *said = run->notes.count ? &run->notes : &run->problems;
        driver->trouble = pool_printf(pool, "no device; %s", text_join(pool, said, "; "));
    }
}

static void take_run(struct bisection *bisection, size_t driver, size_t reference,
                     const index_list *cases, struct visit visit) {
    struct bisect_driver *drivers = bisection->drivers.items;
    note_side(bisection->pool, &drivers[driver], visit.judgement->run, SIDE_NEW);
    if (reference != NO_DRIVER)
        note_side(bisection->pool, &drivers[reference], visit.judgement->run, SIDE_OLD);
    if (drivers[driver].trouble || (reference != NO_DRIVER && drivers[reference].trouble))
        return;
    LIST_EACH (index, *cases) {
        visit.old_side = false;
        drivers[driver].visits[*index] = visit;
        visit.old_side = true;
        if (reference != NO_DRIVER && !drivers[reference].visits[*index].judgement)
            drivers[reference].visits[*index] = visit;
    }
}

bool bisect_step(struct bisection *bisection, size_t driver, size_t reference,
                 const index_list *cases, size_t repeat) {
    struct pool *pool = bisection->pool;
    const struct bisect_steps *steps = bisection->context;
    const char *folder = new_folder(bisection, driver);
    if (!steps->params->quiet)
        fprintf(stderr, "run %zu: %zu case%s on %s%s%s\n", bisection->runs, cases->count,
                text_plural(cases->count), bisection->drivers.items[driver].location,
                reference == NO_DRIVER ? "" : ", timed beside ",
                reference == NO_DRIVER ? "" : bisection->drivers.items[reference].location);
    struct run_plan plan = plan_for(bisection, driver, reference, cases);
    plan.repeat = bisection->cases.items[cases->items[0]]->metrics ? 1 : repeat;
    plan.folder.out = folder;
    if (!run_into_log(steps->diag, &plan, path_join(pool, folder, "output.txt")) ||
        interrupt_signal())
        return false;
    const struct run *run = journal_read(pool, steps->diag, folder);
    if (run)
        take_run(bisection, driver, reference, cases,
                 (struct visit){judge_run(pool, run), folder, .repeat = repeat});
    return run;
}
