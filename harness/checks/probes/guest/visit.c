#include "checks/probes/guest/visit.h"

#include "base/text.h"
#include "os/child.h"
#include "os/clock.h"
#include "os/self.h"

enum { MAX_OUTPUT_BYTES = 16 << 10, MAX_EVENT_BYTES = 16 << 20 };
/* A step that takes this long has hung. */
static const double POLL_SECONDS = 0.02, HUNG_SECONDS = 10;

static size_t place_of_device(struct job *job) {
    struct ocl_platforms found = ocl_enumerate(job->pool);
    size_t place = 0;
    while (place < found.devices.count && found.devices.items[place].id != job->device->id)
        place++;
    return place;
}

static bool start_application(struct job *job, struct application_script script,
                              struct child *child) {
    struct pool *pool = job->pool;
    script.device = place_of_device(job);
    string_list words = self_command(pool), variables = self_first_environment(pool);
    LIST_PUSH(pool, words, APPLICATION_FLAG);
    LIST_PUSH(pool, words,
              json_line(pool, json_owned(pool, codec_encode(&application_script_layout, &script))));
    const struct child_wire output = {WIRE_PIPE, .limit = MAX_OUTPUT_BYTES};
    return child_start(
        child, &(struct child_params){
                   .arguments = text_list_terminated(pool, &words),
                   .environment = text_list_terminated(pool, &variables),
                   .wires = {[CHILD_STDOUT] = output,
                             [CHILD_STDERR] = output,
                             [APPLICATION_EVENTS_FD] = {WIRE_PIPE, .limit = MAX_EVENT_BYTES}}});
}

/* Returns whether a step has begun. */
static bool take_events(struct job *job, struct stream *stream, struct guest_visit *visit) {
    enum application_step before = visit->step;
    while (stream_read(stream))
        continue;
    for (size_t length; (length = stream_line_length(stream)); stream_consume(stream, length)) {
        struct application_event event = {0};
        codec_decode((struct decoder){.pool = job->pool}, &application_event_layout,
                     json_owned(job->pool, json_loadb(stream->bytes, length, 0, NULL)), &event);
        visit->step = event.step > visit->step ? event.step : visit->step;
        if (event.lapse)
            LIST_PUSH(job->pool, visit->lapses, event);
        if (event.output.given)
            visit->output = event.output;
        if (event.failure)
            visit->failed = event;
    }
    return visit->step != before;
}

static void follow(struct job *job, struct child *child, enum application_step lenient_from,
                   struct guest_visit *visit) {
    double since = clock_now();
    for (bool ended = false; !ended;) {
        ended = child_wait(child, 0);
        children_poll(&child, 1, ended ? 0 : POLL_SECONDS);
        if (take_events(job, &child->streams[APPLICATION_EVENTS_FD], visit)) {
            since = clock_now();
            job_evidence_ahead(job, "the application was", step_words[visit->step]);
        }
        if (!ended && visit->step >= lenient_from && clock_now() - since > HUNG_SECONDS) {
            visit->hung = true;
            child_kill(child);
        }
    }
}

bool visit_run(struct job *job, struct application_script script,
               enum application_step lenient_from, struct guest_visit *visit) {
    *visit = (struct guest_visit){0};
    struct child child;
    if (start_application(job, script, &child)) {
        ocl_forget_last_call();
        follow(job, &child, lenient_from, visit);
    }
    visit->end = child.end;
    visit->out = stream_take(&child.streams[CHILD_STDOUT], job->pool);
    visit->err = stream_take(&child.streams[CHILD_STDERR], job->pool);
    child_close(&child);
    if (child.error || visit->step == STEP_STARTING)
        return job_error(job, "cannot run the worker as an application: %s",
                         child.error ? strerror(child.error) : text_or(visit->err, "it ended"));
    return true;
}

const char *visit_mishap(struct pool *pool, const struct guest_visit *visit) {
    /* The driver's own destructors come after the application's last word. */
    const char *step = step_words[visit->step == STEP_ENDED ? STEP_EXIT : visit->step];
    if (visit->failed.failure)
        return pool_printf(pool, "a call fails while %s", step);
    if (visit->hung || visit->end.signal)
        return pool_printf(pool, "the process %s while %s", visit->hung ? "hangs" : "crashes",
                           step);
    if (visit->step != STEP_ENDED)
        return pool_printf(pool, "the driver ends the process while %s", step);
    return visit->end.code == APPLICATION_EXIT_CODE ? NULL : "the exit code is changed";
}

bool visit_went_well(struct job *job, const struct guest_visit *visit) {
    const char *mishap = visit_mishap(job->pool, visit);
    if (!mishap)
        return true;
    fputs(text_or(visit->err, ""), stderr);
    if (visit->end.signal)
        self_die_of(visit->end.signal);
    const struct application_event *failed = &visit->failed;
    if (!failed->failure) {
        job_symptom(job, STAGE_VALUES, "exit/%d", visit->end.code);
        return job_fail(job, "%s: it exits with %d", mishap, visit->end.code);
    }
    LIST_EACH (symptom, failed->symptoms)
        job_symptom(job, (enum failure_stage)failed->stage, "%s", *symptom);
    job_evidence(job, EVIDENCE_BUILD_LOG, text_or(failed->build_log, ""));
    return job_fail(job, "%s: %s", mishap, failed->failure);
}
