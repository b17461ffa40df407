/* clgate-simulate HISTORY: fills a history faster than files could, for bench/fleet_history.py.
 *
 * Each line of the input is {"report": a results.json, "medians": [...]}. A machine's first report
 * is whole; later ones list only the results that differ from its last. The medians replace those
 * of all its metrics, in order. Runs go through the same code as `clgate history add`. */
#include "output/history/add.h"

#include "base/hash.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>

enum { RUNS_PER_TRANSACTION = 500 };

struct machine {
    struct intake_device device;
    struct map results;
};

static const char *kept(struct pool *pool, struct map *texts, const char *text) {
    char *known = text ? map_get(texts, text) : NULL;
    if (text && !known) {
        known = pool_strdup(pool, text);
        map_put(pool, texts, known, known);
    }
    return known;
}

/* So that the parsed line can go. */
static void keep_texts(struct pool *pool, struct map *texts, struct intake_result *result) {
    const char **fields[] = {&result->name, &result->case_name, &result->case_hash,
                             &result->message, &result->reason};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        *fields[i] = kept(pool, texts, *fields[i]);
    result->figures.items = pool_copy(pool, result->figures.items,
                                      result->figures.count * sizeof *result->figures.items);
    LIST_EACH (figure, result->figures) {
        figure->metric = kept(pool, texts, figure->metric);
        figure->unit = kept(pool, texts, figure->unit);
    }
}

struct simulation {
    struct pool *pool;
    struct history *history;
    struct map machines, texts;
};

static struct machine *machine_after(struct simulation *simulation, const struct intake *run) {
    struct pool *pool = simulation->pool;
    struct intake_device *tonight = &run->devices.items[0];
    struct machine *machine = map_get(&simulation->machines, run->machine);
    LIST_EACH (result, tonight->results)
        keep_texts(pool, &simulation->texts, result);
    if (!machine) {
        machine = POOL_NEW(pool, struct machine);
        map_put(pool, &simulation->machines, pool_strdup(pool, run->machine), machine);
        machine->device.results = tonight->results;
        machine->device.results.items = pool_copy(
            pool, tonight->results.items, tonight->results.count * sizeof *tonight->results.items);
        LIST_EACH (result, machine->device.results)
            map_put(pool, &machine->results, result->name, result);
    }
    LIST_EACH (result, tonight->results)
        *(struct intake_result *)map_get(&machine->results, result->name) = *result;
    return machine;
}

static const char *add_line(struct simulation *simulation, struct pool *pool, const char *text) {
    const json_t *line = json_owned(pool, json_loads(text, 0, NULL));
    const json_t *medians = json_object_get(line, "medians");
    struct intake run;
    const char *fault =
        intake_read(pool, results_decode(pool, json_object_get(line, "report")), &run);
    if (fault)
        return fault;
    struct intake_device *device = &run.devices.items[0];
    device->results = machine_after(simulation, &run)->device.results;
    device->blocking = 0;
    size_t next = 0;
    LIST_EACH (result, device->results) {
        device->blocking += result->blocks;
        LIST_EACH (figure, result->figures)
            figure->median = json_number_value(json_array_get(medians, next++));
    }
    run.digest = hash_text(0, run.id);
    history_add(simulation->history, &run, false);
    return simulation->history->db->fault;
}

int main(int count, char **words) {
    if (count != 2) {
        fputs("usage: clgate-simulate HISTORY <LINES\n", stderr);
        return 2;
    }
    struct simulation simulation = {.pool = pool_new()};
    struct history *history = simulation.history = history_open(simulation.pool, words[1], true);
    history_begin(history, true);
    char *line = NULL;
    const char *fault = NULL;
    for (size_t size = 0, runs = 1; !fault && getline(&line, &size, stdin) > 0; runs++) {
        struct pool *pool = pool_new();
        fault = pool_strdup(simulation.pool, add_line(&simulation, pool, line));
        pool_free(pool);
        if (runs % RUNS_PER_TRANSACTION == 0 && database_end(history->db))
            history_begin(history, true);
    }
    free(line);
    if (!database_end(history->db))
        fault = history->db->fault;
    if (fault)
        fprintf(stderr, "clgate-simulate: %s\n", fault);
    pool_free(simulation.pool);
    return fault ? 1 : 0;
}
