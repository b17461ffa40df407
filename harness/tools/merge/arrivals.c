#include "tools/merge/arrivals.h"

#include "base/text.h"
#include "engine/journal.h"
#include "os/files.h"

#include <stdlib.h>
#include <time.h>

struct arrival_search {
    struct pool *pool;
    struct arrivals found;
    double max_age;
    /* Folders by their real paths, so that links make no loop, and runs by their ids. */
    struct map visited, ids;
};

static void PRINTF_LIKE(2) add_problem(struct arrival_search *search, const char *format, ...) {
    va_list args;
    va_start(args, format);
    LIST_PUSH(search->pool, search->found.problems, pool_vprintf(search->pool, format, args));
    va_end(args);
}

static bool is_too_old(const struct arrival_search *search, const char *started) {
    struct tm parts = {0};
    return search->max_age > 0 && (!strptime(started, "%Y-%m-%dT%H:%M:%SZ", &parts) ||
                                   difftime(time(NULL), timegm(&parts)) > search->max_age);
}

/* A run that had no case, or died early, has no side record yet. */
static const char *machine_of(const struct run *run) {
    string_list given = list_table_get(&run->info.options, "machine");
    return text_or(run->sides[SIDE_NEW].info.machine,
                   given.count ? given.items[given.count - 1] : NULL);
}

static void add_run(struct arrival_search *search, const char *folder, const struct run *run) {
    struct pool *pool = search->pool;
    const struct selection *selection = &run->info.selection;
    struct arrival arrival = {.folder = folder,
                              .id = pool_strdup(pool, run->info.id),
                              .machine = pool_strdup(pool, machine_of(run)),
                              .started = pool_strdup(pool, text_or(run->info.started, "")),
                              .shard = selection->shards ? selection->shard : 1,
                              .shards = selection->shards ? selection->shards : 1,
                              .finished = run->finished};
    if (map_get(&search->ids, arrival.id))
        return;
    map_put(pool, &search->ids, arrival.id, (void *)folder);
    if (!arrival.machine)
        add_problem(search, "%s names no machine: %s", folder,
                    run->problems.count ? run->problems.items[0] : "it died as it began");
    else if (is_too_old(search, arrival.started))
        add_problem(search, "%s is left out: it began at %s, which is past --max-age", folder,
                    arrival.started);
    else
        LIST_PUSH(pool, search->found.runs, arrival);
}

static void read_run(struct arrival_search *search, const char *folder) {
    struct pool *scratch = pool_new();
    struct diag diag = {.pool = scratch};
    const struct run *run = journal_read(scratch, &diag, folder);
    if (run)
        add_run(search, folder, run);
    LIST_EACH (message, diag.messages)
        add_problem(search, "%s", *message);
    pool_free(scratch);
}

/* Its runs are copies of the shards that are being looked for. */
static bool is_fleet_report(struct pool *pool, const char *folder) {
    return path_is_folder(path_join(pool, folder, "machines")) &&
           path_is_folder(path_join(pool, folder, "durations"));
}

static void search_folder(struct arrival_search *search, const char *folder) {
    struct pool *pool = search->pool;
    const char *real = path_absolute(pool, folder);
    if (map_get(&search->visited, real))
        return;
    map_put(pool, &search->visited, real, (void *)folder);
    if (journal_exists(folder)) {
        read_run(search, folder);
    } else if (path_is_file(path_join(pool, folder, UPGRADE_STATE_FILE))) {
        add_problem(search, "%s holds an upgrade that has no verdict yet", folder);
    } else {
        string_list entries = folder_list(pool, folder);
        LIST_EACH (entry, entries)
            if (path_is_folder(*entry) && !is_fleet_report(pool, *entry))
                search_folder(search, *entry);
    }
}

static int compare_arrivals(const void *left, const void *right) {
    const struct arrival *a = left, *b = right;
    int order = strcmp(a->machine, b->machine);
    order = order ? order : strcmp(b->started, a->started);
    return order ? order : strcmp(b->id, a->id);
}

struct arrivals arrivals_find(struct pool *pool, const string_list *folders, double max_age) {
    struct arrival_search search = {.pool = pool, .max_age = max_age};
    LIST_EACH (folder, *folders) {
        if (path_is_folder(*folder))
            search_folder(&search, *folder);
        else
            add_problem(&search, "%s: there is no such folder", *folder);
    }
    arrival_list *runs = &search.found.runs;
    if (runs->count)
        qsort(runs->items, runs->count, sizeof *runs->items, compare_arrivals);
    return search.found;
}

arrival_list arrivals_of(struct pool *pool, const struct arrivals *arrivals, const char *machine) {
    arrival_list runs = {0};
    LIST_EACH (run, arrivals->runs)
        if (text_equal(run->machine, machine))
            LIST_PUSH(pool, runs, *run);
    return runs;
}
