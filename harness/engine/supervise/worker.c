#include "engine/supervise/worker.h"

#include "base/text.h"
#include "base/units.h"
#include "engine/supervise/hang.h"
#include "engine/supervise/oclgrind.h"
#include "model/worker_link.h"
#include "opencl/api.h"
#include "os/clock.h"
#include "os/host.h"
#include "os/install.h"
#include "os/interrupt.h"

enum { MAX_OUTPUT_BYTES = 16 * 1024, MAX_WORKERS = 256, MAX_DISMISSED = 8 };
static const double POLL_SECONDS = 0.1, STOP_SECONDS = 10;

struct worker {
    struct pool *pool;
    struct worker_link link;
    double born;
    long memory_kills_before;
    /* Goes ahead of the first request, which waits in the channel while the device opens. */
    const struct request *open_request;
    bool opening, simulated;
    double open_timeout;

    struct exchange *exchange;
    double timeout, sent, request_started, check_started;
    const char *check;
    text_table evidence_ahead;
    struct hang_clock clock;
};

static size_t survivors;

size_t worker_survivors(void) {
    return survivors;
}

struct worker *worker_start(const struct worker_params *params) {
    struct pool *pool = pool_new();
    struct worker *worker = POOL_NEW(pool, struct worker);
    worker->pool = pool;
    worker->born = clock_now();
    worker->simulated = oclgrind_is_library(params->driver->library);
    worker->memory_kills_before = host_memory_kills(pool);
    const struct child_wire output = {WIRE_PIPE, .limit = MAX_OUTPUT_BYTES};
    worker_link_start(
        &worker->link,
        (struct child_params){.arguments = driver_worker_command(pool, params->driver),
                              .environment = (const char *const *)driver_environment(
                                  pool, params->driver, &params->options),
                              .detached = true,
                              .wires = {[CHILD_STDOUT] = output, [CHILD_STDERR] = output}});
    if (params->device)
        worker->open_request = codec_copy(
            pool, &request_layout,
            &(struct request){REQUEST_OPEN, .index = params->device->index_in_driver.value,
                              .name = params->device->name, .platform = params->device->platform});
    worker->open_timeout = params->open_timeout;
    return worker;
}

/* The process that has the driver; 0 until it runs. */
static pid_t pid_of(const struct worker *worker) {
    return worker->link.page->process.pid;
}

bool worker_is_bloated(const struct worker *worker) {
    enum { LEAST_SECONDS = 10, MOST_BYTES = 300 << 20 };
    return worker->link.running && clock_now() - worker->born >= LEAST_SECONDS &&
           process_resident_bytes(pid_of(worker)) > MOST_BYTES;
}

double worker_cpu_seconds(const struct worker *worker) {
    return worker ? process_cpu_seconds(pid_of(worker)) : 0;
}

void worker_freeze(const struct worker *worker) {
    keeper_freeze(&worker->link.page->process);
}

static void end_processes(struct worker *worker) {
    survivors += !worker_link_stop(&worker->link, STOP_SECONDS);
}

void worker_stop(struct worker *worker) {
    if (!worker)
        return;
    end_processes(worker);
    worker_link_close(&worker->link);
    pool_free(worker->pool);
}

/* Those that were told to end, and may not have yet. */
static struct worker *dismissed[MAX_DISMISSED];
static size_t dismissed_count;

void workers_await_dismissed(void) {
    while (dismissed_count)
        worker_stop(dismissed[--dismissed_count]);
}

void worker_dismiss(struct worker *worker) {
    for (size_t i = dismissed_count; i--;) {
        if (child_wait(&dismissed[i]->link.keeper, 0)) {
            worker_stop(dismissed[i]);
            dismissed[i] = dismissed[--dismissed_count];
        }
    }
    if (!worker || !worker->link.running || dismissed_count == MAX_DISMISSED) {
        worker_stop(worker);
        return;
    }
    keeper_dismiss(&worker->link.keeper);
    dismissed[dismissed_count++] = worker;
}

static const char *take_output(struct worker *worker, int descriptor) {
    return stream_take(&worker->link.keeper.streams[descriptor], worker->exchange->pool);
}

/* Oclgrind's calls succeed whatever a kernel does; its errors are only in its log. */
static void add_simulator_errors(struct pool *pool, struct outcome *outcome) {
    oclgrind_report_list reports =
        oclgrind_read_log(pool, text_table_get(&outcome->evidence, EVIDENCE_STDERR));
    if (!reports.count || outcome->status == STATUS_ERROR)
        return;
    if (!status_is_failure(outcome->status)) {
        outcome->status = STATUS_FAIL;
        outcome->failure = (struct failure){STATUS_FAIL, STAGE_LAUNCH, .times = 1};
    }
    LIST_EACH (report, reports) {
        const char *symptom =
            pool_printf(pool, "simulator/%s", oclgrind_complaint_names[report->complaint]);
        if (!text_list_has(&outcome->failure.symptoms, symptom))
            LIST_PUSH(pool, outcome->failure.symptoms, symptom);
    }
    const struct oclgrind_report *first = reports.items;
    struct text message = {.pool = pool};
    text_add(&message, "Oclgrind%s: %s",
             first->complaint == OCLGRIND_UNSUPPORTED ? " cannot simulate it" : "",
             first->headline);
    if (first->places.count)
        text_add(&message, ", in line %zu", first->places.items->line);
    if (first->places.count && !text_equal(first->places.items->file, OCLGRIND_SOURCE_NAME))
        text_add(&message, " of %s", first->places.items->file);
    outcome->message = text_string(&message);
}

/* Adds the outcome of the open check, or else of the request, with what the driver printed. */
static void add_outcome(struct worker *worker, struct outcome outcome, double ended) {
    struct exchange *exchange = worker->exchange;
    struct pool *pool = exchange->pool;
    outcome.check = worker->check;
    outcome.duration = ended - (worker->check ? worker->check_started : worker->request_started);

    const char *noise = take_output(worker, CHILD_STDOUT);
    text_table_set(pool, &outcome.evidence, EVIDENCE_STDOUT, noise);
    text_table_set(pool, &outcome.evidence, EVIDENCE_STDERR, take_output(worker, CHILD_STDERR));
    if (worker->simulated)
        add_simulator_errors(pool, &outcome);
    if (noise && outcome.status == STATUS_PASS && !*outcome.message)
        outcome.message = "the driver wrote to standard output";
    if (worker->opening)
        outcome.message = pool_printf(pool, "while opening the device: %s", outcome.message);
    LIST_PUSH(pool, exchange->outcomes, outcome);
    worker->check = NULL;
    worker->evidence_ahead = (text_table){0};
}

static void end_exchange(struct worker *worker, const struct answer *answer) {
    worker->exchange->answer = answer;
    worker->exchange->done = true;
    worker->exchange->pid = pid_of(worker);
    worker->exchange->seconds = clock_now() - worker->sent;
    worker->exchange = NULL;
    worker_link_cancel(&worker->link);
}

static void end_fatally(struct worker *worker, enum status status, const char *how,
                        const char *signal_name) {
    struct pool *pool = worker->exchange->pool;
    const char *call = ocl_call_name(worker->link.page->last_call);
    const char *excuse = text_table_get(&worker->evidence_ahead, EVIDENCE_NOT_THE_DRIVER);
    struct outcome outcome = {
        .status = excuse ? STATUS_ERROR : status,
        .message = excuse ? pool_printf(pool, "%s; %s", how, excuse)
                   : call ? pool_printf(pool, "%s; last OpenCL call: %s", how, call)
                          : how,
        .failure = {.status = status, .stage = ocl_call_stage(call), .times = 1},
        .evidence = excuse ? (text_table){0} : worker->evidence_ahead};
    LIST_PUSH(pool, outcome.failure.symptoms,
              text_equal(signal_name, "SIGKILL") || worker->clock.starved
                  ? SYMPTOM_KILLED
                  : pool_printf(pool, "%s/%s", status_names[status],
                                failure_stage_names[outcome.failure.stage]));

    text_table_set(pool, &outcome.evidence, EVIDENCE_SIGNAL, signal_name);
    text_table_set(pool, &outcome.evidence, EVIDENCE_LAST_CALL, call);
    add_outcome(worker, outcome, clock_now());
    end_exchange(worker, NULL);
}

static void report_death(struct worker *worker) {
    struct pool *pool = worker->exchange->pool;
    end_processes(worker);
    struct process_end end = keeper_outcome(&worker->link.page->process);
    if (!end.signal) {
        /* Before any OpenCL call, it is the worker itself that could not run. */
        bool driver = worker->link.page->last_call != OCL_NO_CALL;
        end_fatally(
            worker, driver ? STATUS_CRASH : STATUS_ERROR,
            pool_printf(pool, "%s called exit(%d)", driver ? "the driver" : "the worker", end.code),
            NULL);
    } else if (!pid_of(worker)) {
        const char *said = take_output(worker, CHILD_STDERR);
        end_fatally(
            worker, STATUS_ERROR,
            pool_printf(pool, "the worker did not start: %s", text_trim(pool, said ? said : "")),
            NULL);
    } else {
        const char *name = signal_name(pool, end.signal);
        bool killed = text_equal(name, "SIGKILL");
        bool no_memory = killed && host_memory_kills(pool) > worker->memory_kills_before;
        const char *why = no_memory ? "the kernel ran out of memory"
                          : killed  ? "perhaps for lack of memory"
                                    : strsignal(end.signal);
        end_fatally(worker, no_memory ? STATUS_ERROR : STATUS_CRASH,
                    pool_printf(pool, "killed by %s (%s)", name, why), name);
    }
}

static struct failure failure_in(struct pool *pool, const struct message *message) {
    struct failure failure = {message->status, message->stage, message->symptoms,
                              message->wrong,  message->error, .times = 1};
    if (!failure.symptoms.count) {
        failure.stage = STAGE_VALUES;
        LIST_PUSH(pool, failure.symptoms, "values");
    }
    return failure;
}

static void end_spoilt(struct worker *worker) {
    keeper_dismiss(&worker->link.keeper);
    end_exchange(worker, POOL_NEW(worker->exchange->pool, struct answer));
}

static void take_record(struct worker *worker, const json_t *record) {
    struct exchange *exchange = worker->exchange;
    const struct decoder decoder = {.pool = exchange->pool};
    struct message message = {.message = ""};
    codec_decode(decoder, &message_layout, record, &message);
    double at = MAYBE_OR(message.at, clock_now());
    bool end = message.type == MESSAGE_END;
    hang_clock_start(&worker->clock, pid_of(worker), worker->timeout);
    if (end && worker->opening && message.status == STATUS_PASS) {
        worker->opening = false;
        worker->request_started = at;
    } else if (end || message.type == MESSAGE_CHECK) {
        worker->check = end ? NULL : worker->check;
        add_outcome(worker,
                    (struct outcome){.status = message.status,
                                     .message = message.message,
                                     .failure = failure_in(exchange->pool, &message),
                                     .facts = message.facts,
                                     .evidence = message.evidence},
                    at);
        if (end)
            end_exchange(
                worker, codec_decode_new(decoder, &answer_layout, worker->opening ? NULL : record));
        else if (exchange->ends_if_spoilt &&
                 failure_may_spoil_process(message.stage, &message.symptoms))
            end_spoilt(worker);
    } else if (message.type == MESSAGE_BEGIN) {
        worker->check = message.check;
        worker->check_started = at;
    } else if (message.type == MESSAGE_SAMPLE) {
        struct sample sample = {.metric = ""};
        codec_decode(decoder, &sample_layout, record, &sample);
        LIST_PUSH(exchange->pool, exchange->samples, sample);
    } else if (message.evidence.count) {
        worker->evidence_ahead = message.evidence;
    }
}

static void read_records(struct worker *worker) {
    json_t *record;
    while (worker->exchange &&
           worker_link_receive(&worker->link, worker->exchange->pool, &record)) {
        if (record) {
            take_record(worker, record);
        } else {
            end_processes(worker);
            end_fatally(worker, STATUS_CRASH, "the driver wrote into the worker's own channel",
                        NULL);
        }
    }
}

struct exchange *worker_send(struct worker *worker, struct pool *pool,
                             const struct request *request, double timeout) {
    struct exchange *exchange = worker->exchange = POOL_NEW(pool, struct exchange);
    exchange->pool = pool;
    worker->timeout = timeout;
    worker->sent = worker->request_started = clock_now();
    if (!worker->link.running) {
        worker->opening = false;
        end_fatally(worker, STATUS_ERROR,
                    pool_printf(pool, "cannot start %s: %s", install_worker(pool),
                                strerror(worker->link.keeper.error)),
                    NULL);
        return exchange;
    }
    worker->opening = worker->open_request;
    hang_clock_start(&worker->clock, pid_of(worker),
                     worker->opening ? worker->open_timeout : timeout);
    if (worker->opening)
        worker_link_send(&worker->link, pool, worker->open_request);
    worker->open_request = NULL;
    worker_link_send(&worker->link, pool, request);
    return exchange;
}

struct exchange *worker_load_driver(struct worker *worker, struct pool *pool) {
    const struct request *open_request = worker->open_request;
    worker->open_request = NULL;
    struct exchange *exchange =
        worker_send(worker, pool, &(struct request){.op = REQUEST_LOAD}, worker->open_timeout);
    worker->open_request = open_request;
    return exchange;
}

static void service(struct worker *worker) {
    read_records(worker);
    if (worker->exchange && worker_link_is_broken(&worker->link))
        report_death(worker);
    if (!worker->exchange)
        return;
    const char *hang = hang_clock_check(&worker->clock, pid_of(worker), worker->link.keeper.pid);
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
    struct worker *busy[MAX_WORKERS];
    struct child *keepers[MAX_WORKERS];
    size_t busy_count = 0;
    for (size_t i = 0; i < count && busy_count < MAX_WORKERS; i++) {
        if (!workers[i] || !workers[i]->exchange)
            continue;
        keepers[busy_count] = &workers[i]->link.keeper;
        busy[busy_count++] = workers[i];
    }
    if (busy_count)
        children_poll(keepers, busy_count, POLL_SECONDS);
    for (size_t i = 0; i < busy_count; i++)
        service(busy[i]);
}

struct exchange *worker_ask(struct worker *worker, struct pool *pool, const struct request *request,
                            double timeout) {
    struct exchange *exchange = worker_send(worker, pool, request, timeout);
    while (!exchange->done && !interrupt_signal())
        workers_wait(&worker, 1);
    return exchange;
}

const struct outcome *exchange_outcome(const struct exchange *exchange) {
    return &exchange->outcomes.items[exchange->outcomes.count - 1];
}
