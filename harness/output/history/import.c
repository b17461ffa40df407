#include "output/history/import.h"

#include "base/hash.h"
#include "base/text.h"
#include "engine/journal.h"
#include "os/files.h"

#include <errno.h>

enum { LARGEST_REPORT = 1 << 30, DEEPEST_FOLDER = 16 };

struct report_file {
    /* `shown` names it in messages. */
    const char *path, *shown, *link;
    /* The user named this very run. */
    bool insist;
};

static void add_report(struct import *import, struct pool *pool, const struct report_file *source,
                       const struct results *report, uint64_t digest) {
    struct intake run;
    const char *fault = intake_read(pool, report, &run);
    if (fault) {
        diag_error(import->diag, source->shown, 0, 0, "%s", fault);
        return;
    }
    run.digest = digest;
    run.link = source->link;
    history_begin(import->history, true);
    enum addition addition = history_add(import->history, &run, source->insist);
    import->counts[addition] += database_end(import->history->db);
}

/* NULL for a file that is there already, or after an error. Its text is let go once it is parsed.
 */
static json_t *parse_if_new(struct import *import, const struct report_file *source,
                            uint64_t *digest) {
    struct pool *pool = pool_new();
    size_t size = 0;
    const char *text = file_read(pool, source->path, LARGEST_REPORT, &size);
    *digest = text ? hash_bytes(0, text, size) : 0;
    json_error_t error;
    json_t *json = NULL;
    if (!text)
        diag_error(import->diag, source->shown, 0, 0, "cannot read: %s",
                   errno == EFBIG ? "it is above the limit of 1 GiB" : strerror(errno));
    else if (history_has_digest(import->history, *digest))
        import->counts[ADDITION_KNOWN]++;
    else if (!(json = json_loadb(text, size, 0, &error)))
        diag_error(import->diag, source->shown, (unsigned)error.line, (unsigned)error.column,
                   "this is not a whole report: %s", error.text);
    pool_free(pool);
    return json;
}

static void add_file(struct import *import, const struct report_file *source) {
    struct pool *pool = pool_new();
    uint64_t digest;
    const json_t *json = json_owned(pool, parse_if_new(import, source, &digest));
    const struct results *report = json ? results_decode(pool, json) : NULL;
    if (report && !results_are_of_fleet(report))
        add_report(import, pool, source, report, digest);
    pool_free(pool);
}

/* Returns how many reports it met. Runs can lie within runs, as an upgrade's do. */
static size_t add_folder(struct import *import, const char *folder, size_t depth) {
    struct pool *pool = pool_new();
    const char *path = path_join(pool, folder, RESULTS_FILE);
    size_t found = path_is_file(path);
    if (found)
        add_file(import, &(struct report_file){
                             path, path,
                             path_join(pool, path_absolute(pool, folder), "report.html"), !depth});
    else if (depth && journal_exists(folder))
        fprintf(stderr, "clgate: %s has no report yet, and is left for later\n", folder);
    string_list entries = depth < DEEPEST_FOLDER ? folder_list(pool, folder) : (string_list){0};
    const char *root = path_absolute(pool, folder);
    LIST_EACH (entry, entries) {
        /* A link back up would never end. */
        if (!import->history->db->fault && path_is_folder(*entry) &&
            !path_below(path_absolute(pool, *entry), root))
            found += add_folder(import, *entry, depth + 1);
    }
    pool_free(pool);
    return found;
}

static void add_path(struct import *import, const char *path) {
    struct pool *pool = import->history->pool;
    const char *beside =
        path_join(pool, path_folder(pool, path_absolute(pool, path)), "report.html");
    if (path_is_file(path))
        add_file(import, &(struct report_file){path, path, beside, true});
    else if (!add_folder(import, path, 0))
        diag_error(import->diag, path, 0, 0, "%s",
                   journal_exists(path) ? "this run has no " RESULTS_FILE
                                          "; `clgate report` writes it"
                                        : "there is no run in this folder or below it");
}

static void add_store(struct import *import, struct store *store, const char *url) {
    struct pool *pool = import->history->pool;
    struct map settled = history_settled_ids(pool, import->history);
    string_list ids = {0};
    const char *scratch = folder_temporary(pool);
    const char *fault = scratch ? store_list(store, &settled, &ids)
                                : pool_printf(pool, "no temporary folder: %s", strerror(errno));
    for (size_t i = 0; i < ids.count && !fault && !import->history->db->fault; i++) {
        const char *path = path_join(pool, scratch, RESULTS_FILE);
        fault = store_fetch(store, ids.items[i], RESULTS_FILE, path);
        if (!fault)
            add_file(import,
                     &(struct report_file){path, store_link(store, ids.items[i], RESULTS_FILE),
                                           store_link(store, ids.items[i], "report.html"), false});
    }
    if (fault)
        fprintf(stderr, "clgate: cannot read the store at %s: %s\n", url, fault);
    import->store_failed = import->store_failed || fault;
}

bool import_open_sources(struct pool *pool, struct diag *diag, const string_list *given,
                         const struct upload_access *access, import_source_list *sources) {
    LIST_EACH (name, *given) {
        struct import_source source = {.name = *name};
        if (store_is_url(*name))
            source.store = store_open(pool, diag, *name, access);
        else if (!path_is_folder(*name) && !path_is_file(*name))
            diag_error(diag, *name, 0, 0, "there is no such run or folder");
        LIST_PUSH(pool, *sources, source);
    }
    return !diag->errors;
}

void import_from(struct import *import, const struct import_source *source) {
    if (source->store)
        add_store(import, source->store, source->name);
    else
        add_path(import, source->name);
}
