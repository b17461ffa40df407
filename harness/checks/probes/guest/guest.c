/* The driver as a guest in an application's process: what it changes there, and whether it lets the
 * process end. */
#include "checks/probes/guest/visit.h"
#include "checks/probes/probe.h"

#include "base/hash.h"
#include "base/text.h"
#include "opencl/trace.h"
#include "os/clock.h"
#include "os/interrupt.h"
#include "os/self.h"

static const cl_uint KERNEL_OUTPUT = 1;

struct guest_plan {
    struct application_script script;
    bool cold;
};

static const void *read_guest(struct reader *reader, const struct node *with) {
    struct guest_plan *plan = POOL_NEW(reader->pool, struct guest_plan);
    struct application_script *script = &plan->script;
    script->habit = (enum habit)read_choice(reader, node_get(with, "host"), habit_names, 0);
    script->until = (enum application_step)(
        STEP_PLATFORMS + read_choice(reader, node_get(with, "until"),
                                     NAMES("platforms", "context", "build", "launch"),
                                     STEP_LAUNCH - STEP_PLATFORMS));
    script->ending =
        (enum application_ending)read_choice(reader, node_get(with, "ending"), ending_names, 0);
    script->watches = read_bool(reader, node_get(with, "watch"), false);
    plan->cold = read_bool(reader, node_get(with, "cold"), script->watches);
    if (script->ending == ENDING_BUSY && script->until != STEP_LAUNCH)
        read_error(reader, node_get(with, "ending"), "only 'until: launch' can end busy");
    if (script->watches && (script->ending != ENDING_RELEASED || script->habit > HABIT_CONFIGURED))
        read_error(reader, node_get(with, "watch"),
                   "'watch' needs a host that is plain or configured, and the ending 'released'");
    return plan;
}

/* A compiler does things to the process that a cache would spare it. */
static const char *kernel_source(struct pool *pool, bool cold) {
    const double now = clock_now();
    cl_uint unseen = (cl_uint)hash_bytes((uint64_t)self_pid(), &now, sizeof now) | 1;
    return pool_printf(pool, "kernel void k(global uint *out) { *out += %uu + (*out == %uu); }",
                       KERNEL_OUTPUT, cold ? unseen : 1);
}

/* An ordinary program must work, and one that has released everything must end. */
static enum application_step first_lenient_step(const struct application_script *script) {
    if (script->habit > HABIT_CONFIGURED)
        return STEP_LOADER;
    return script->ending == ENDING_RELEASED ? STEP_ENDED + 1 : STEP_UNLOAD;
}

/* A change weighs as many steps as it shows at, so that it is worse if it comes sooner or lasts. */
static void report_aspect(struct job *job, const struct guest_visit *visit, enum aspect aspect) {
    count_table weights = {0};
    struct text words = {.pool = job->pool};
    enum application_step told = STEP_STARTING;
    LIST_EACH (event, visit->lapses) {
        if (event->aspect != aspect)
            continue;
        struct maybe_count so_far = count_table_get(&weights, event->lapse);
        count_table_set(job->pool, &weights, event->lapse, so_far.value + event->weight);
        if (so_far.given)
            continue;
        if (event->step != told)
            text_add_item(&words, "; ", "after %s: %s", step_words[event->step], event->lapse);
        else
            text_add(&words, ", %s", event->lapse);
        if (event->weight > 1)
            text_add(&words, " (%zu times)", event->weight);
        told = event->step;
    }
    LIST_EACH (weight, weights)
        job_lapse(job, weight->name, weight->count);
    if (words.length)
        job_note(job, "%s", words.data);
}

static void report_output(struct job *job, const char *stream, const char *text) {
    if (!text)
        return;
    const char *lapse = pool_printf(job->pool, "the driver writes to %s", stream);
    job_lapse(job, lapse, 1);
    job_note(job, "%s", lapse);
    job_evidence(job, stream, text);
}

static void report_changes(struct job *job, const struct guest_visit *visit) {
    for (enum aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        if (!job_check(job, "%s", aspect_names[aspect]))
            continue;
        report_aspect(job, visit, aspect);
        if (aspect == ASPECT_OUTPUT) {
            report_output(job, "standard output", visit->out);
            report_output(job, "standard error", visit->err);
        }
    }
}

static void report_mishap(struct job *job, const struct guest_visit *visit, const char *mishap) {
    job_lapse(job, mishap, 1);
    job_note(job, "%s", mishap);
    job_evidence(job, "failure", text_or(visit->failed.failure, ""));
    job_evidence(job, "standard error", text_or(visit->err, ""));
    if (visit->end.signal && !visit->hung)
        job_evidence(job, EVIDENCE_SIGNAL, signal_name(job->pool, visit->end.signal));
}

static void run(struct job *job, const void *parameters) {
    const struct guest_plan *plan = parameters;
    if (trace_is_recording()) {
        trace_refuse("it runs in a process of its own");
        return;
    }
    struct application_script script = plan->script;
    script.source = kernel_source(job->pool, plan->cold);
    enum application_step lenient_from = first_lenient_step(&script);
    struct guest_visit visit;
    if (!visit_run(job, script, lenient_from, &visit))
        return;
    const char *mishap = visit_mishap(job->pool, &visit);
    bool wrong = visit.output.given && visit.output.value != KERNEL_OUTPUT;
    if (wrong && lenient_from > STEP_LAUNCH)
        job_fail(job, "the kernel wrote %zu, expected %u", visit.output.value, KERNEL_OUTPUT);
    else if (wrong || (mishap && visit.step >= lenient_from))
        report_mishap(job, &visit, wrong ? "the kernel's output is wrong" : mishap);
    else if (visit_went_well(job, &visit) && script.watches)
        report_changes(job, &visit);
}

const struct probe probe_guest = {
    .name = "guest",
    .keys = NAMES("host", "until", "ending", "watch", "cold"),
    .read = read_guest,
    .run = run,
};
