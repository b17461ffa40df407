/* `clgate history add` and `remove`. Each run is a transaction, and is parsed outside of it. */
#include "cli/history.h"

#include "base/hash.h"
#include "base/text.h"
#include "os/files.h"
#include "output/history/add.h"
#include "output/upload/store.h"

#include <errno.h>

#define REPORT_FILE "results.json"
enum { LARGEST_REPORT = 1 << 30, DEEPEST_FOLDER = 16 };

struct adding {
    struct invocation *call;
    struct history *history;
    size_t counts[ADDITION_COUNT];
    bool store_failed;
};

struct source {
    /* `shown` names it in messages. */
    const char *path, *shown, *link;
    /* The user named this very run. */
    bool insist;
};

static void add_report(struct adding *adding, struct pool *pool, const struct source *source,
                       const json_t *report, uint64_t digest) {
    struct intake run;
    const char *fault = intake_read(pool, report, &run);
    if (fault) {
        diag_error(adding->call->diag, source->shown, 0, 0, "%s", fault);
        return;
    }
    run.digest = digest;
    run.link = source->link;
    history_begin(adding->history, true);
    enum addition addition = history_add(adding->history, &run, source->insist);
    adding->counts[addition] += database_end(adding->history->db);
}

static void add_file(struct adding *adding, const struct source *source) {
    struct pool *pool = pool_new();
    size_t size = 0;
    const char *text = file_read(pool, source->path, LARGEST_REPORT, &size);
    uint64_t digest = text ? hash_bytes(0, text, size) : 0;
    json_error_t error;
    const json_t *report = NULL;
    if (!text)
        diag_error(adding->call->diag, source->shown, 0, 0, "cannot read: %s",
                   errno == EFBIG ? "it is above the limit of 1 GiB" : strerror(errno));
    else if (history_has_digest(adding->history, digest))
        adding->counts[ADDITION_KNOWN]++;
    else if (!(report = json_owned(pool, json_loadb(text, size, 0, &error))))
        diag_error(adding->call->diag, source->shown, (unsigned)error.line, (unsigned)error.column,
                   "this is not a whole report: %s", error.text);
    if (report && !intake_is_summary(report))
        add_report(adding, pool, source, report, digest);
    pool_free(pool);
}

/* Returns how many reports it met. Runs can lie within runs, as an upgrade's do. */
static size_t add_folder(struct adding *adding, const char *folder, size_t depth) {
    struct pool *pool = pool_new();
    const char *path = path_join(pool, folder, REPORT_FILE);
    size_t found = path_is_file(path);
    if (found)
        add_file(adding, &(struct source){
                             path, path,
                             path_join(pool, path_absolute(pool, folder), "report.html"), !depth});
    else if (depth && journal_exists(folder))
        fprintf(stderr, "clgate: %s has no report yet, and is left for later\n", folder);
    string_list entries = depth < DEEPEST_FOLDER ? folder_list(pool, folder) : (string_list){0};
    const char *root = path_absolute(pool, folder);
    LIST_EACH (entry, entries) {
        /* A link back up would never end. */
        if (!adding->history->db->fault && path_is_folder(*entry) &&
            !path_below(path_absolute(pool, *entry), root))
            found += add_folder(adding, *entry, depth + 1);
    }
    pool_free(pool);
    return found;
}

static void add_path(struct adding *adding, const char *path) {
    struct pool *pool = adding->call->pool;
    const char *beside =
        path_join(pool, path_folder(pool, path_absolute(pool, path)), "report.html");
    if (path_is_file(path))
        add_file(adding, &(struct source){path, path, beside, true});
    else if (!add_folder(adding, path, 0))
        diag_error(adding->call->diag, path, 0, 0, "%s",
                   journal_exists(path) ? "this run has no " REPORT_FILE
                                          "; `clgate report` writes it"
                                        : "there is no run in this folder or below it");
}

static void add_store(struct adding *adding, struct store *store, const char *url) {
    struct pool *pool = adding->call->pool;
    struct map settled = history_settled_ids(pool, adding->history);
    string_list ids = {0};
    const char *scratch = folder_temporary(pool);
    const char *fault = scratch ? store_list(store, &settled, &ids)
                                : pool_printf(pool, "no temporary folder: %s", strerror(errno));
    for (size_t i = 0; i < ids.count && !fault && !adding->history->db->fault; i++) {
        const char *path = path_join(pool, scratch, REPORT_FILE);
        fault = store_fetch(store, ids.items[i], REPORT_FILE, path);
        if (!fault)
            add_file(adding,
                     &(struct source){path, store_link(store, ids.items[i], REPORT_FILE),
                                      store_link(store, ids.items[i], "report.html"), false});
    }
    if (fault)
        fprintf(stderr, "clgate: cannot read the store at %s: %s\n", url, fault);
    adding->store_failed = adding->store_failed || fault;
}

static void print_counts(const struct adding *adding) {
    static const char *const keys[] = {"added", "updated", "known", "left_out"};
    static const char *const words[] = {"", "updated", "already there",
                                        "left out (removed, or a shard of a merged run)"};
    const size_t *counts = adding->counts;
    json_t *json = json_owned(adding->call->pool, json_pack("{si}", "schema", 1));
    struct text line = {.pool = adding->call->pool};
    text_add(&line, "added %zu run%s", counts[ADDITION_NEW], text_plural(counts[ADDITION_NEW]));
    for (size_t i = 0; i < ADDITION_COUNT; i++) {
        json_set_count(json, keys[i], counts[i]);
        if (i != ADDITION_NEW && counts[i])
            text_add(&line, ", %zu %s", counts[i], words[i]);
    }
    puts(adding->call->options.json ? json_line(line.pool, json) : text_string(&line));
}

enum exit_code history_command_add(struct invocation *call) {
    string_list sources = history_operands(call);
    struct store **stores = POOL_ARRAY(call->pool, struct store *, sources.count);
    struct upload_access access = call->options.upload.access;
    for (size_t i = 0; i < sources.count; i++) {
        if (store_is_url(sources.items[i]))
            stores[i] = store_open(call->pool, call->diag, sources.items[i], &access);
        else if (!path_is_folder(sources.items[i]) && !path_is_file(sources.items[i]))
            diag_error(call->diag, sources.items[i], 0, 0, "there is no such run or folder");
    }
    if (call->diag->errors)
        return EXIT_BAD_INPUT;
    struct adding adding = {.call = call, .history = history_open_named(call, true)};
    if (adding.history->db->fault)
        return history_exit_code(call, adding.history);
    for (size_t i = 0; i < sources.count && !adding.history->db->fault; i++) {
        if (stores[i])
            add_store(&adding, stores[i], sources.items[i]);
        else
            add_path(&adding, sources.items[i]);
    }
    print_counts(&adding);
    bool bad_input = call->diag->errors;
    enum exit_code code = history_exit_code(call, adding.history);
    if (bad_input)
        return EXIT_BAD_INPUT;
    return !code && adding.store_failed ? EXIT_NOT_DELIVERED : code;
}

enum exit_code history_command_remove(struct invocation *call) {
    string_list ids = history_operands(call);
    struct history *history = history_open_named(call, false);
    history_begin(history, true);
    LIST_EACH (id, ids)
        if (!history_remove(history, *id))
            database_reject(history->db, "there is no run '%s'; `clgate history runs` lists them",
                            *id);
    if (database_end(history->db))
        printf(call->options.json ? "{\"schema\":1,\"removed\":%zu}\n" : "removed %zu\n",
               ids.count);
    return history_exit_code(call, history);
}
