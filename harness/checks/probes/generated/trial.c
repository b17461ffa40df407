#include "checks/probes/generated/trial.h"

#include "base/text.h"
#include "checks/probes/generated/case_file.h"
#include "model/protocol.h"
#include "os/clock.h"
#include "os/processes.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* For one request. The first notices a spinning kernel early; the second allows for a busy host. */
enum { MAX_CPU_SECONDS = 8, MAX_WALL_SECONDS = 60 };

void trial_stop(struct trial_worker *worker) {
    if (worker->pid > 0) {
        kill(worker->pid, SIGTERM);
        /* Bounded, since a process on a wedged GPU may never end. */
        for (int waits = 0; waits < 200 && !waitpid(worker->pid, NULL, WNOHANG); waits++)
            clock_sleep(0.01);
        close(worker->channel);
    }
    if (worker->page)
        munmap(worker->page, sizeof *worker->page);
    *worker = (struct trial_worker){.job = worker->job};
}

static pid_t spawn(struct pool *pool, int channel, int page) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    /* What the driver says of a variant is no evidence about the check. */
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    /* Its own channel holds WORKER_CHANNEL_FD here, so the first cannot overwrite `page`. */
    posix_spawn_file_actions_adddup2(&actions, channel, WORKER_CHANNEL_FD);
    posix_spawn_file_actions_adddup2(&actions, page, WORKER_PAGE_FD);
    char *const *arguments = process_own_command(pool);
    pid_t pid = 0;
    int error =
        !arguments[0] || posix_spawn(&pid, arguments[0], &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error ? 0 : pid;
}

static bool start_process(struct pool *pool, struct trial_worker *worker) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return false;
    int page = memfd_create("clgate-trial", MFD_CLOEXEC);
    void *mapped = page >= 0 && ftruncate(page, sizeof *worker->page) == 0
                       ? mmap(NULL, sizeof *worker->page, PROT_READ, MAP_SHARED, page, 0)
                       : MAP_FAILED;
    if (mapped != MAP_FAILED) {
        worker->page = mapped;
        worker->pid = spawn(pool, ends[1], page);
    }
    if (page >= 0)
        close(page);
    close(ends[1]);
    if (worker->pid)
        worker->channel = ends[0];
    else
        close(ends[0]);
    return worker->pid;
}

/* The closing record among the whole lines received, or NULL. */
static const json_t *closing_record(struct pool *pool, const char *received) {
    string_list lines = text_split(pool, received, "\n");
    if (!lines.count || !text_ends_with(received, "\n"))
        return NULL;
    const json_t *last = json_owned(pool, json_loads(lines.items[lines.count - 1], 0, NULL));
    return text_equal(json_text(last, "type"), "end") ? last : NULL;
}

static enum trial_outcome outcome_of(const json_t *record) {
    const char *status = json_text(record, "status");
    if (text_equal(status, status_names[STATUS_FAIL]))
        return json_count(record, "wrong") ? TRIAL_WRONG_OUTPUT : TRIAL_CALL_FAILED;
    return text_equal(status, status_names[STATUS_ERROR]) ? TRIAL_NO_ANSWER : TRIAL_PASSED;
}

/* Takes the request. */
static enum trial_outcome ask(struct pool *pool, struct trial_worker *worker, json_t *request) {
    const char *line = pool_printf(pool, "%s\n", json_line(pool, json_owned(pool, request)));
    if (send(worker->channel, line, strlen(line), MSG_NOSIGNAL) != (ssize_t)strlen(line))
        return TRIAL_NO_ANSWER;
    double deadline = clock_now() + MAX_WALL_SECONDS;
    double cpu_limit = process_cpu_seconds(worker->page->pid) + MAX_CPU_SECONDS;
    struct text received = {.pool = pool};
    while (clock_now() < deadline && process_cpu_seconds(worker->page->pid) < cpu_limit) {
        job_progress(worker->job);
        if (poll(&(struct pollfd){.fd = worker->channel, .events = POLLIN}, 1, 500) <= 0)
            continue;
        char bytes[4096];
        ssize_t size = read(worker->channel, bytes, sizeof bytes);
        if (size < 0 && errno == EINTR)
            continue;
        if (size <= 0)
            return TRIAL_CRASHED;
        text_append(&received, bytes, (size_t)size);
        const json_t *record = closing_record(pool, text_string(&received));
        if (record)
            return outcome_of(record);
    }
    return TRIAL_NO_ANSWER;
}

static bool open_device(struct pool *pool, struct trial_worker *worker) {
    const struct ocl_device *device = worker->job->device;
    json_t *request = json_pack("{ss}", "op", "open");
    json_set_count(request, "index", trial_device_index(pool, worker->job));
    json_set_text(request, "name", ocl_device_text(pool, device->id, CL_DEVICE_NAME));
    json_set_text(request, "platform", ocl_platform_text(pool, device->platform, CL_PLATFORM_NAME));
    return ask(pool, worker, request) == TRIAL_PASSED;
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
    if (body && (worker->pid || (start_process(pool, worker) && open_device(pool, worker))))
        outcome =
            ask(pool, worker, json_pack("{ssss}", "op", "case", "case", node_emit(pool, body)));
    if (outcome == TRIAL_CRASHED || outcome == TRIAL_NO_ANSWER)
        trial_stop(worker);
    pool_free(pool);
    return outcome;
}
