#include "engine/durations.h"

#include "base/text.h"
#include "base/yaml/read.h"
#include "engine/journal.h"
#include "os/files.h"
#include "os/yaml_file.h"

/* Over all checks and devices; negative when the case ran to its end on none. */
static double seconds_of(const struct run *run, const char *name) {
    double seconds = 0;
    bool ran = false;
    LIST_EACH (device, run->sides[SIDE_NEW].devices) {
        const struct case_progress *progress = device_case(*device, name);
        for (size_t i = 0; progress && progress->done && i < progress->results.count; i++) {
            seconds += progress->results.items[i]->duration;
            ran = ran || progress->results.items[i]->status != STATUS_ERROR;
        }
    }
    return ran ? seconds : -1;
}

static void put(struct pool *pool, struct map *durations, const char *name, double seconds) {
    if (name && seconds >= 0)
        map_put(pool, durations, name, pool_copy(pool, &seconds, sizeof seconds));
}

static void read_document(struct reader *reader, const struct node *document,
                          struct map *durations) {
    if (!read_map(reader, document, "a durations file", NAMES("schema", "durations")))
        return;
    read_schema(reader, document);
    const struct node *cases = read_required(reader, document, "durations");
    if (cases && !node_is(cases, NODE_MAP))
        read_error(reader, cases, "expected a time for each case, such as 'fp64/fma: 1.5s'");
    for (size_t i = 0; node_is(cases, NODE_MAP) && i < cases->count; i++)
        put(reader->pool, durations, node_key(cases, i)->text,
            read_quantity(reader, node_value(cases, i), UNIT_SECONDS, -1));
}

struct map durations_read(struct pool *pool, struct diag *diag, const char *path) {
    struct map durations = {0};
    if (!path_is_folder(path)) {
        size_t errors = diag->errors;
        node_list documents = node_parse_file(pool, diag, path);
        if (!documents.count && diag->errors == errors)
            diag_error(diag, path, 1, 1, "the file is empty; expected 'durations'");
        LIST_EACH (document, documents)
            read_document(&(struct reader){pool, diag, path}, *document, &durations);
        return durations;
    }
    const struct run *run = journal_read(pool, diag, path);
    for (size_t i = 0; run && i < run->plan.count; i++)
        put(pool, &durations, run->plan.items[i]->name, seconds_of(run, run->plan.items[i]->name));
    return durations;
}

bool durations_write(const struct run *run, const char *path) {
    struct pool *pool = pool_new();
    node_list pairs = {0};
    LIST_EACH (planned, run->plan) {
        double seconds = seconds_of(run, (*planned)->name);
        if (seconds < 0)
            continue;
        LIST_PUSH(pool, pairs, node_new_scalar(pool, NULL, (*planned)->name));
        LIST_PUSH(pool, pairs, node_new_scalar(pool, NULL, pool_printf(pool, "%.3fs", seconds)));
    }
    struct node *cases = node_new_collection(pool, NULL, NODE_MAP, &pairs);
    cases->quoted = pairs.count;
    const struct node *header = node_with(pool, NULL, "schema", node_new_scalar(pool, NULL, "1"));
    const char *text = node_emit(pool, node_with(pool, header, "durations", cases));
    bool written = file_replace(path, text, strlen(text));
    pool_free(pool);
    return written;
}
