/* The kind of case that times the driver: `measure: NAME`, with its parameters under `with`. */
#include "checks/measures/measure.h"

#include "base/text.h"
#include "checks/kinds/kind.h"

struct measure_case {
    const struct measure *measure;
    const void *parameters;
};

static struct case_plan read_case(struct reader *reader, const struct node *body) {
    string_list names = {0};
    for (const struct measure *const *measure = measures; *measure; measure++)
        LIST_PUSH(reader->pool, names, (*measure)->name);
    LIST_PUSH(reader->pool, names, NULL);
    int index = read_choice(reader, node_get(body, "measure"), names.items, -1);
    if (index < 0)
        return (struct case_plan){0};
    const struct measure *measure = measures[index];
    const struct node *with = node_get(body, "with");
    if (!with)
        with = node_new_collection(reader->pool, body, NODE_MAP, &(node_list){0});
    if (measure->needs_source && !node_get(body, "source"))
        read_error(reader, body, "'%s' needs a 'source' or a 'file'", measure->name);
    const char *const no_keys[] = {NULL};
    read_map(reader, with, pool_printf(reader->pool, "the parameters of '%s'", measure->name),
             measure->keys ? measure->keys : no_keys);
    struct case_plan plan = {.metrics = measure->metrics};
    if (measure->read)
        measure->read(reader, with, &plan);
    struct measure_case measure_case = {measure, plan.data};
    plan.data = pool_copy(reader->pool, &measure_case, sizeof measure_case);
    return plan;
}

static void run_case(struct job *job, const void *data) {
    const struct measure_case *measure_case = data;
    measure_case->measure->run(job, measure_case->parameters);
}

const struct case_kind kind_measure = {
    .key = "measure", .keys = NAMES("measure", "with"), .read = read_case, .run = run_case};
