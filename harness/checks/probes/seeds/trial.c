#include "checks/probes/seeds/trial.h"

#include "base/text.h"
#include "checks/probes/generated/case_file.h"
#include "model/signature.h"
#include "os/clock.h"
#include "os/self.h"

/* For one request. The first notices a spinning kernel early; the second allows for a busy host. */
enum { MAX_CPU_SECONDS = 8, MAX_WALL_SECONDS = 60 };

enum { STOP_SECONDS = 2 };

void trial_stop(struct trial_worker *worker) {
    if (worker->link.page) {
        worker_link_stop(&worker->link, STOP_SECONDS);
        worker_link_close(&worker->link);
    }
    *worker = (struct trial_worker){.job = worker->job};
}

/* What the driver says of a variant is no evidence about the check, so its output goes nowhere. */
static bool start_process(struct pool *pool, struct trial_worker *worker) {
    string_list command = self_command(pool);
    return command.count &&
           worker_link_start(
               &worker->link,
               (struct child_params){
                   .arguments = text_list_terminated(pool, &command),
                   .wires = {[CHILD_STDOUT].to = WIRE_NOWHERE, [CHILD_STDERR].to = WIRE_NOWHERE}});
}

static enum trial_outcome outcome_of(const struct message *end) {
    if (end->status == STATUS_FAIL)
        return end->wrong ? TRIAL_WRONG_OUTPUT : TRIAL_CALL_FAILED;
    return end->status == STATUS_ERROR ? TRIAL_NO_ANSWER : TRIAL_PASSED;
}

static enum trial_outcome ask(struct pool *pool, struct trial_worker *worker,
                              const struct request *request) {
    struct worker_link *link = &worker->link;
    const struct keeper_report *process = &link->page->process;
    /* A worker that died while it was idle says nothing of this request. */
    children_poll(&(struct child *){&link->keeper}, 1, 0);
    worker_link_send(link, pool, request);
    if (worker_link_is_broken(link))
        return TRIAL_NO_ANSWER;
    double deadline = clock_now() + MAX_WALL_SECONDS;
    double cpu_limit = process_cpu_seconds(process->pid) + MAX_CPU_SECONDS;
    while (clock_now() < deadline && process_cpu_seconds(process->pid) < cpu_limit) {
        job_progress(worker->job);
        children_poll(&(struct child *){&link->keeper}, 1, 0.5);
        for (json_t *record; worker_link_receive(link, pool, &record);) {
            const struct message *message =
                codec_decode_new((struct decoder){.pool = pool}, &message_layout, record);
            if (!message || message->type != MESSAGE_END)
                continue;
            if (failure_may_spoil_process(message->stage, &message->symptoms))
                trial_stop(worker);
            return outcome_of(message);
        }
        if (worker_link_is_broken(link))
            return TRIAL_CRASHED;
    }
    return TRIAL_NO_ANSWER;
}

static bool open_device(struct pool *pool, struct trial_worker *worker) {
    const struct ocl_device *device = worker->job->device;
    struct request request = {REQUEST_OPEN, .index = trial_device_index(pool, worker->job),
                              .name = ocl_device_text(pool, device->id, CL_DEVICE_NAME),
                              .platform =
                                  ocl_platform_text(pool, device->platform, CL_PLATFORM_NAME)};
    return ask(pool, worker, &request) == TRIAL_PASSED;
}

size_t trial_device_index(struct pool *pool, const struct job *job) {
    ocl_device_list devices = ocl_enumerate(pool).devices;
    size_t index = 0;
    while (index < devices.count && devices.items[index].id != job->device->id)
        index++;
    return index;
}

enum trial_outcome trial_run(struct trial_worker *worker, const char *case_file) {
    struct pool *pool = pool_new();
    const struct node *body = gen_case_parse(pool, &(struct diag){.pool = pool}, case_file);
    enum trial_outcome outcome = TRIAL_NO_ANSWER;
    if (body &&
        (worker->link.running || (start_process(pool, worker) && open_device(pool, worker))))
        outcome = ask(pool, worker, &(struct request){REQUEST_CASE, .text = node_emit(pool, body)});
    if (outcome == TRIAL_CRASHED || outcome == TRIAL_NO_ANSWER)
        trial_stop(worker);
    pool_free(pool);
    return outcome;
}
