#include "engine/supervise/worker.h"

#include "base/text.h"
#include "base/units.h"
#include "checks/job/job.h"
#include "engine/supervise/hang.h"
#include "engine/supervise/host.h"
#include "engine/supervise/spawn.h"
#include "engine/supervise/stream.h"
#include "model/protocol.h"
#include "opencl/api.h"
#include "os/clock.h"
#include "os/files.h"
#include "os/install.h"
#include "os/interrupt.h"
#include "os/processes.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STREAM_OUT, STREAM_ERR, STREAM_CHANNEL, STREAM_COUNT };
enum {
    MAX_OUTPUT_BYTES = 16 * 1024,
    MAX_RECORD_BYTES = 16 << 20,
    POLL_MS = 100,
    MAX_WORKERS = 256
};
static const double STOP_SECONDS = 10;

struct worker {
    struct pool *pool;
    /* The keeper, which leads the process group; 0 once it has been stopped. */
    pid_t keeper;
    int start_error;
    double born;
    long memory_kills_before;
    struct worker_page *page;
    struct stream streams[STREAM_COUNT];
    /* What is left to send. */
    const char *unsent;
    size_t unsent_length;
    /* While the device opens, the request waits behind it in the channel. */
    const char *open_request;
    bool opening;
    double open_timeout;

    struct exchange *exchange;
    double timeout, sent, request_started, check_started;
    const char *check;
    json_t *evidence_ahead;
    struct hang_clock clock;
};

static size_t survivors;

size_t worker_survivors(void) {
    return survivors;
}

static bool launch(struct worker *worker, const struct worker_params *params) {
    /* The worker's ends, in the order of its descriptors 1 to 4. */
    int theirs[4] = {-1, -1, -1, memfd_create("clgate-page", MFD_CLOEXEC)};
    bool ok = theirs[3] >= 0 && ftruncate(theirs[3], sizeof *worker->page) == 0;
    for (int i = 0; ok && i < STREAM_COUNT; i++) {
        int ends[2] = {-1, -1};
        ok = (i == STREAM_CHANNEL ? socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends)
                                  : pipe2(ends, O_CLOEXEC)) == 0 &&
             fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0;
        worker->streams[i].fd = ends[0];
        theirs[i] = ends[1];
    }
    void *page = mmap(NULL, sizeof *worker->page, PROT_READ, MAP_SHARED, theirs[3], 0);
    worker->page = page == MAP_FAILED ? NULL : page;
    if (ok && worker->page)
        worker->keeper = spawn_start(&(struct spawn_params){
            .arguments = driver_worker_command(worker->pool, params->driver),
            .environment = driver_environment(worker->pool, params->driver, &params->options),
            .descriptors = theirs,
            .descriptor_count = COUNT_OF(theirs)});
    worker->start_error = worker->keeper > 0 ? 0 : errno;
    for (size_t i = 0; i < COUNT_OF(theirs); i++)
        close(theirs[i]);
    return worker->keeper > 0;
}

struct worker *worker_start(const struct worker_params *params) {
    struct pool *pool = pool_new();
    struct worker *worker = POOL_NEW(pool, struct worker);
    worker->pool = pool;
    worker->born = clock_now();
    worker->memory_kills_before = host_memory_kills(pool);
    for (int i = 0; i < STREAM_COUNT; i++)
        worker->streams[i] = (struct stream){
            .fd = -1, .limit = i == STREAM_CHANNEL ? MAX_RECORD_BYTES : MAX_OUTPUT_BYTES};
    if (!launch(worker, params))
        worker->keeper = 0;
    if (params->device) {
        json_t *request = json_pack("{sssOsOsO}", "op", "open", "index",
                                    json_object_get(params->device, "index_in_driver"), "name",
                                    json_object_get(params->device, "name"), "platform",
                                    json_object_get(params->device, "platform"));
        worker->open_request =
            pool_printf(pool, "%s\n", json_line(pool, json_owned(pool, request)));
        worker->open_timeout = params->open_timeout;
    }
    return worker;
}

bool worker_is_bloated(const struct worker *worker) {
    enum { LEAST_SECONDS = 10, MOST_BYTES = 300 << 20 };
    if (!worker->keeper || clock_now() - worker->born < LEAST_SECONDS)
        return false;
    struct pool *pool = pool_new();
    const char *pages =
        file_read_value(pool, pool_printf(pool, "/proc/%d/statm", worker->page->pid));
    const char *resident = pages ? strchr(pages, ' ') : NULL;
    bool bloated = resident && strtol(resident, NULL, 10) > MOST_BYTES / sysconf(_SC_PAGESIZE);
    pool_free(pool);
    return bloated;
}

static void kill_tree(const process_list *processes, pid_t root) {
    LIST_EACH (process, *processes)
        if (process->parent == root)
            kill_tree(processes, process->pid);
    kill(root, SIGKILL);
}

static void end_processes(struct worker *worker) {
    if (!worker->keeper)
        return;
    kill(worker->keeper, SIGTERM);
    kill(worker->keeper, SIGCONT);
    if (!spawn_wait(worker->keeper, STOP_SECONDS, NULL)) {
        /* Stuck in the kernel, as on a wedged GPU: leave it behind rather than wait for ever. */
        process_list processes = processes_list(worker->pool);
        kill_tree(&processes, worker->keeper);
        spawn_wait(worker->keeper, 1, NULL);
        survivors++;
    } else if (!worker->page->ended) {
        /* Something killed the keeper, so nobody has cleaned up after the driver. */
        kill(-worker->keeper, SIGKILL);
    }
    worker->keeper = 0;
}

void worker_stop(struct worker *worker) {
    if (!worker)
        return;
    end_processes(worker);
    for (int i = 0; i < STREAM_COUNT; i++)
        stream_close(&worker->streams[i]);
    if (worker->page)
        munmap(worker->page, sizeof *worker->page);
    pool_free(worker->pool);
}

/* Adds the outcome of the open check, or else of the request, with what the driver printed. */
static void add_outcome(struct worker *worker, struct outcome outcome, double ended) {
    struct exchange *exchange = worker->exchange;
    struct pool *pool = exchange->pool;
    outcome.check = worker->check;
    outcome.duration = ended - (worker->check ? worker->check_started : worker->request_started);
    if (!outcome.evidence)
        outcome.evidence = json_owned(pool, json_object());
    const char *noise = stream_take(&worker->streams[STREAM_OUT], pool);
    json_set_text(outcome.evidence, "stdout", noise);
    json_set_text(outcome.evidence, "stderr", stream_take(&worker->streams[STREAM_ERR], pool));
    if (noise && outcome.status == STATUS_PASS && !*outcome.message)
        outcome.message = "the driver wrote to standard output";
    if (worker->opening)
        outcome.message = pool_printf(pool, "while opening the device: %s", outcome.message);
    LIST_PUSH(pool, exchange->outcomes, outcome);
    worker->check = NULL;
    worker->evidence_ahead = NULL;
}

static void end_exchange(struct worker *worker, json_t *answer) {
    worker->exchange->answer = answer;
    worker->exchange->done = true;
    worker->exchange->pid = worker->page ? worker->page->pid : 0;
    worker->exchange->seconds = clock_now() - worker->sent;
    worker->exchange = NULL;
    worker->unsent_length = 0;
}

static void end_fatally(struct worker *worker, enum status status, const char *how,
                        const char *signal_name) {
    struct pool *pool = worker->exchange->pool;
    const char *call = worker->page ? ocl_call_name(worker->page->last_call) : NULL;
    const char *excuse = json_text(worker->evidence_ahead, EVIDENCE_NOT_THE_DRIVER);
    struct outcome outcome = {
        .status = excuse ? STATUS_ERROR : status,
        .message = excuse ? pool_printf(pool, "%s; %s", how, excuse)
                   : call ? pool_printf(pool, "%s; last OpenCL call: %s", how, call)
                          : how,
        .failure = {.status = status, .stage = ocl_call_stage(call), .times = 1},
        .evidence = json_owned(pool, json_object())};
    LIST_PUSH(pool, outcome.failure.symptoms,
              text_equal(signal_name, "SIGKILL") || worker->clock.starved
                  ? SYMPTOM_KILLED
                  : pool_printf(pool, "%s/%s", status_names[status],
                                failure_stage_names[outcome.failure.stage]));
    if (worker->evidence_ahead && !excuse)
        json_object_update(outcome.evidence, worker->evidence_ahead);
    json_set_text(outcome.evidence, "signal", signal_name);
    json_set_text(outcome.evidence, "last_call", call);
    add_outcome(worker, outcome, clock_now());
    end_exchange(worker, NULL);
}

static void report_death(struct worker *worker) {
    struct pool *pool = worker->exchange->pool;
    end_processes(worker);
    int status = worker->page->wait_status;
    if (worker->page->ended && WIFEXITED(status)) {
        /* Before any OpenCL call, it is the worker itself that could not run. */
        bool driver = worker->page->last_call != OCL_NO_CALL;
        end_fatally(worker, driver ? STATUS_CRASH : STATUS_ERROR,
                    pool_printf(pool, "%s called exit(%d)", driver ? "the driver" : "the worker",
                                WEXITSTATUS(status)),
                    NULL);
    } else if (!worker->page->pid) {
        const char *said = stream_take(&worker->streams[STREAM_ERR], pool);
        end_fatally(
            worker, STATUS_ERROR,
            pool_printf(pool, "the worker did not start: %s", text_trim(pool, said ? said : "")),
            NULL);
    } else {
        int number = worker->page->ended ? WTERMSIG(status) : SIGKILL;
        const char *name = signal_name(pool, number);
        bool no_memory = number == SIGKILL && host_memory_kills(pool) > worker->memory_kills_before;
        const char *why = no_memory           ? "the kernel ran out of memory"
                          : number == SIGKILL ? "perhaps for lack of memory"
                                              : strsignal(number);
        end_fatally(worker, no_memory ? STATUS_ERROR : STATUS_CRASH,
                    pool_printf(pool, "killed by %s (%s)", name, why), name);
    }
}

static struct failure failure_in(struct pool *pool, const json_t *record) {
    struct failure failure = failure_from_json(pool, record);
    if (!failure.symptoms.count) {
        failure.stage = STAGE_VALUES;
        LIST_PUSH(pool, failure.symptoms, "values");
    }
    return failure;
}

static void take_record(struct worker *worker, json_t *record) {
    struct exchange *exchange = worker->exchange;
    const char *type = json_text_or(record, "type", "");
    int status = text_index(status_names, json_text(record, "status"));
    double at = json_number_or(record, "at", clock_now());
    bool end = text_equal(type, "end");
    hang_clock_start(&worker->clock, worker->page->pid, worker->timeout);
    if (end && worker->opening && status == STATUS_PASS) {
        worker->opening = false;
        worker->request_started = at;
    } else if (status >= 0) {
        worker->check = end ? NULL : worker->check;
        add_outcome(worker,
                    (struct outcome){.status = (enum status)status,
                                     .message = json_text_or(record, "message", ""),
                                     .failure = failure_in(exchange->pool, record),
                                     .facts = json_object_get(record, "facts"),
                                     .evidence = json_object_get(record, "evidence")},
                    at);
        if (end)
            end_exchange(worker, worker->opening ? NULL : record);
    } else if (text_equal(type, "begin")) {
        worker->check = json_text(record, "check");
        worker->check_started = at;
    } else if (text_equal(type, "sample")) {
        LIST_PUSH(exchange->pool, exchange->samples, record);
    } else if (json_object_get(record, "evidence")) {
        worker->evidence_ahead = json_object_get(record, "evidence");
    }
}

static void read_records(struct worker *worker) {
    struct stream *channel = &worker->streams[STREAM_CHANNEL];
    size_t used = 0;
    for (const char *end; worker->exchange && used < channel->length &&
                          (end = memchr(channel->bytes + used, '\n', channel->length - used));) {
        size_t length = (size_t)(end - channel->bytes) + 1 - used;
        json_t *record =
            json_owned(worker->exchange->pool, json_loadb(channel->bytes + used, length, 0, NULL));
        used += length;
        if (json_is_object(record)) {
            take_record(worker, record);
        } else {
            end_processes(worker);
            end_fatally(worker, STATUS_CRASH, "the driver wrote into the worker's own channel",
                        NULL);
        }
    }
    stream_consume(channel, used);
}

static void send_more(struct worker *worker) {
    ssize_t sent = send(worker->streams[STREAM_CHANNEL].fd, worker->unsent, worker->unsent_length,
                        MSG_NOSIGNAL);
    if (sent > 0) {
        worker->unsent += sent;
        worker->unsent_length -= (size_t)sent;
    } else if (errno != EAGAIN && errno != EINTR) {
        worker->unsent_length = 0;
    }
}

struct exchange *worker_send(struct worker *worker, struct pool *pool, json_t *request,
                             double timeout) {
    struct exchange *exchange = worker->exchange = POOL_NEW(pool, struct exchange);
    exchange->pool = pool;
    worker->opening = worker->open_request;
    worker->unsent = pool_printf(pool, "%s%s\n", worker->opening ? worker->open_request : "",
                                 json_line(pool, request));
    worker->unsent_length = strlen(worker->unsent);
    worker->open_request = NULL;
    worker->timeout = timeout;
    worker->sent = worker->request_started = clock_now();
    json_decref(request);
    if (!worker->keeper) {
        worker->opening = false;
        end_fatally(worker, STATUS_ERROR,
                    pool_printf(pool, "cannot start %s: %s", install_worker(pool),
                                strerror(worker->start_error)),
                    NULL);
        return exchange;
    }
    hang_clock_start(&worker->clock, worker->page->pid,
                     worker->opening ? worker->open_timeout : timeout);
    send_more(worker);
    return exchange;
}

static void service(struct worker *worker, const struct pollfd *events) {
    if (worker->unsent_length)
        send_more(worker);
    for (int i = 0; i < STREAM_COUNT; i++)
        if (events[i].revents)
            stream_read(&worker->streams[i]);
    read_records(worker);
    if (worker->exchange && worker->streams[STREAM_CHANNEL].fd < 0)
        report_death(worker);
    if (!worker->exchange)
        return;
    const char *hang = hang_clock_check(&worker->clock, worker->page->pid, worker->keeper);
    if (hang) {
        struct pool *pool = worker->exchange->pool;
        end_processes(worker);
        end_fatally(worker, STATUS_TIMEOUT,
                    pool_printf(pool, "hung for %s, %s",
                                quantity_format(pool, worker->clock.timeout, UNIT_SECONDS), hang),
                    NULL);
    }
}

void workers_wait(struct worker *const *workers, size_t count) {
    struct pollfd events[MAX_WORKERS * STREAM_COUNT];
    struct worker *busy[MAX_WORKERS];
    size_t busy_count = 0;
    for (size_t i = 0; i < count && busy_count < MAX_WORKERS; i++) {
        if (!workers[i] || !workers[i]->exchange)
            continue;
        for (size_t s = 0; s < STREAM_COUNT; s++) {
            bool sending = s == STREAM_CHANNEL && workers[i]->unsent_length;
            events[busy_count * STREAM_COUNT + s] = (struct pollfd){
                .fd = workers[i]->streams[s].fd, .events = sending ? POLLIN | POLLOUT : POLLIN};
        }
        busy[busy_count++] = workers[i];
    }
    if (busy_count && poll(events, busy_count * STREAM_COUNT, POLL_MS) >= 0)
        for (size_t i = 0; i < busy_count; i++)
            service(busy[i], &events[i * STREAM_COUNT]);
}

struct exchange *worker_ask(struct worker *worker, struct pool *pool, json_t *request,
                            double timeout) {
    struct exchange *exchange = worker_send(worker, pool, request, timeout);
    while (!exchange->done && !interrupt_signal())
        workers_wait(&worker, 1);
    return exchange;
}

const struct outcome *exchange_outcome(const struct exchange *exchange) {
    return &exchange->outcomes.items[exchange->outcomes.count - 1];
}
