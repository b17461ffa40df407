/* The kind of case whose logic is in C: `probe: NAME`, with its parameters under `with`. */
#include "checks/probes/probe.h"

#include "base/text.h"
#include "checks/kinds/kind.h"

struct probe_case {
    const struct probe *probe;
    const void *parameters;
};

static const struct probe *find_probe(struct reader *reader, const struct node *node) {
    const char *name = read_text(reader, node, NULL);
    if (!name)
        return NULL;
    string_list names = {0};
    for (const struct probe *const *probe = probes; *probe; probe++) {
        if (text_equal((*probe)->name, name))
            return *probe;
        LIST_PUSH(reader->pool, names, (*probe)->name);
    }
    LIST_PUSH(reader->pool, names, NULL);
    read_error(reader, node, "unknown probe '%s'%s", name,
               text_suggestion(reader->pool, names.items, name));
    return NULL;
}

static struct case_plan read_case(struct reader *reader, const struct node *body) {
    struct probe_case *probe_case = POOL_NEW(reader->pool, struct probe_case);
    const struct probe *probe = probe_case->probe = find_probe(reader, node_get(body, "probe"));
    if (!probe)
        return (struct case_plan){0};
    if (probe->needs_source && !node_get(body, "source"))
        read_error(reader, body, "probe '%s' needs 'source' or 'file'", probe->name);
    const struct node *with = node_get(body, "with");
    if (!with)
        with = node_new_collection(reader->pool, body, NODE_MAP, &(node_list){0});
    const char *const no_keys[] = {NULL};
    if (read_map(reader, with, pool_printf(reader->pool, "the parameters of '%s'", probe->name),
                 probe->keys ? probe->keys : no_keys) &&
        probe->read)
        probe_case->parameters = probe->read(reader, with);
    return (struct case_plan){.data = probe_case};
}

static void run_case(struct job *job, const void *data) {
    const struct probe_case *probe_case = data;
    probe_case->probe->run(job, probe_case->parameters);
}

const struct case_kind kind_probe = {
    .key = "probe", .keys = NAMES("probe", "with"), .read = read_case, .run = run_case};
