#include "tools/new/bench.h"

#include "base/text.h"
#include "engine/inputs.h"
#include "os/files.h"
#include "os/interrupt.h"
#include "os/self.h"

#include <ctype.h>
#include <errno.h>

bool bench_open(struct bench *bench) {
    const struct run_plan *plan = bench->plan;
    struct diag *diag = bench->diag;
    struct driver_params params = inputs_driver(bench->pool, plan, SIDE_NEW);
    driver_list drivers = drivers_find(bench->pool, diag, &params);
    if (diag->errors)
        return false;
    struct discovery discovery = discover_devices(bench->pool, &drivers, plan->timeout);
    string_list keys = {0};
    LIST_EACH (device, discovery.devices) {
        if (!selection_has_device(&plan->selection.devices, device->info))
            continue;
        bench->device = keys.count ? bench->device : *device;
        LIST_PUSH(bench->pool, keys, device->info->key);
    }
    if (keys.count > 1 && bench->options->record)
        diag_error(diag, NULL, 0, 0, "say which device to trust, with --driver or --device: %s",
                   text_join(bench->pool, &keys, ", "));
    if (!keys.count) {
        bench->failure = EXIT_NO_VERDICT;
        diag_error(diag, NULL, 0, 0, "no OpenCL device%s; `clgate devices` says what there is",
                   discovery.devices.count ? " matches --device" : "");
    }
    bench->scratch = folder_temporary(bench->pool);
    if (!bench->scratch)
        diag_error(diag, NULL, 0, 0, "cannot make a temporary folder: %s", strerror(errno));
    return !diag->errors;
}

const char *bench_describe(const struct bench *bench) {
    const struct device_info *info = bench->device.info;
    return pool_printf(bench->pool, "%s %s on %s", text_or(info->family, ""),
                       text_or(info->driver_version, ""), text_or(info->name, ""));
}

const struct outcome *bench_run(struct bench *bench, const struct node *body,
                                const char *question) {
    static const struct outcome interrupted = {.status = STATUS_ERROR, .message = "interrupted"};
    struct pool *pool = bench->pool;
    struct reader reader = {pool, bench->diag, NULL};
    double usual = bench->plan->timeout;
    double timeout = read_quantity(&reader, node_get(body, "timeout"), UNIT_SECONDS, usual);
    body = node_with_text(pool, node_with(pool, body, "budgets", NULL), "ask", question);
    const char *scratch = pool_printf(pool, "%s/%zu", bench->scratch, bench->runs++);
    struct pool *sent = pool_new();
    struct request request = {REQUEST_CASE, .text = node_emit(sent, body),
                              .scratch = folder_make(scratch) ? scratch : NULL};
    struct worker *worker = worker_start(&(struct worker_params){
        .driver = bench->device.driver, .device = bench->device.info, .open_timeout = usual});
    const struct exchange *exchange = worker_ask(worker, pool, &request, timeout);
    worker_stop(worker);
    pool_free(sent);
    return exchange->done ? exchange_outcome(exchange) : &interrupted;
}

const struct facts *outcome_facts(const struct outcome *outcome) {
    return result_facts(&(struct result){.facts = outcome->facts});
}

const char *bench_objection(struct bench *bench, const struct outcome *outcome) {
    if (outcome->status == STATUS_PASS)
        return NULL;
    bench->failure = outcome->status == STATUS_FAIL ? EXIT_BAD_INPUT : EXIT_NO_VERDICT;
    string_list log = text_split(
        bench->pool, text_or(text_table_get(&outcome->evidence, EVIDENCE_BUILD_LOG), ""), "\r\n");
    LIST_EACH (line, log)
        if (strstr(*line, "error"))
            return pool_printf(bench->pool, "it does not build: %.300s", *line);
    return text_or(outcome->message, status_names[outcome->status]);
}

bool bench_is_interrupted(struct bench *bench) {
    if (!interrupt_signal())
        return false;
    bench->failure = EXIT_NO_VERDICT;
    diag_error(bench->diag, NULL, 0, 0, "interrupted");
    return true;
}

void bench_progress(size_t index, size_t count, const char *doing, const char *subject) {
    fprintf(stderr, "[%zu/%zu] %s %s\n", index + 1, count, doing, subject);
}

void bench_leave_out(const char *subject, const char *reason) {
    printf("left out %s: %s\n", subject, reason);
    fflush(stdout);
}

const char *message_cause(const char *message) {
    const char *cause = strstr(message, "error: ");
    return cause ? cause + strlen("error: ") : message;
}

/* The trial lies beside the file, so that its paths mean the same. */
bool bench_write_cases(struct bench *bench, const char *path, const char *text) {
    struct pool *pool = bench->pool;
    struct diag found = {.pool = pool};
    const char *trial = path_join(pool, path_folder(pool, path),
                                  pool_printf(pool, ".%d.%s", self_pid(), path_name(path)));
    bool written = file_replace(trial, text, strlen(text));
    for (int tier = 0; written && tier < TIER_COUNT; tier++)
        suite_load(pool, &found,
                   &(struct suite_params){.paths = {.items = &trial, .count = 1},
                                          .tier = (enum tier)tier});
    if (written)
        remove(trial);
    LIST_EACH (message, found.messages)
        diag_error(bench->diag, path, 0, 0, "not written, as it would be wrong: %s",
                   message_cause(*message));
    if (found.errors)
        return false;
    if (written && file_replace(path, text, strlen(text)))
        return true;
    diag_error(bench->diag, path, 0, 0, "cannot write it: %s", strerror(errno));
    return false;
}

const char *yaml_value(struct pool *pool, const char *text) {
    bool flag, plain = *text && !parse_bool(text, &flag) && strcasecmp(text, "null") != 0;
    struct text quoted = {.pool = pool};
    for (const char *at = text; *at; at++) {
        plain = plain && (isalnum((unsigned char)*at) || strchr("_./-%", *at));
        text_add(&quoted, *at == '\'' ? "'%c" : "%c", *at);
    }
    return plain && *text != '%' ? text : pool_printf(pool, "'%s'", text_string(&quoted));
}

const char *path_stem(struct pool *pool, const char *path) {
    const char *name = path_name(path), *dot = strrchr(name, '.');
    return dot && dot > name ? pool_strndup(pool, name, (size_t)(dot - name)) : name;
}
