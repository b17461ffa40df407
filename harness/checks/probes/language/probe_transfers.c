/* One result for each vector load or store and type, over all widths and address spaces. */
#include "checks/probes/language/sweep.h"
#include "checks/probes/language/vector_transfer.h"
#include "checks/probes/probe.h"

struct transfers_plan {
    struct sweep sweep;
    LIST(struct vector_transfer) transfers;
    LIST(enum address_space) spaces;
};

static const void *read_parameters(struct reader *reader, const struct node *with) {
    struct transfers_plan *parameters = POOL_NEW(reader->pool, struct transfers_plan);
    parameters->sweep = sweep_read(reader, with);
    node_list spaces = sweep_read_items(reader, with, "spaces");
    LIST_EACH (item, spaces)
        LIST_PUSH(reader->pool, parameters->spaces,
                  (enum address_space)read_choice(reader, *item, address_space_names, 0));
    rounding_list modes = sweep_read_roundings(reader, with);
    node_list functions = sweep_read_items(reader, with, "functions");
    LIST_EACH (item, functions) {
        int kind = read_choice(reader, *item, transfer_names, -1);
        if (kind < 0 || !parameters->sweep.types.count)
            continue;
        size_t before = parameters->transfers.count;
        LIST_EACH (type, parameters->sweep.types)
            LIST_EACH (mode, modes) {
                struct vector_transfer transfer = {(enum vector_transfer_kind)kind, *type, *mode};
                if (transfer_exists(&transfer))
                    LIST_PUSH(reader->pool, parameters->transfers, transfer);
            }
        if (parameters->transfers.count == before)
            read_error(reader, *item, "'%s' takes none of the case's types and rounding modes",
                       transfer_names[kind]);
    }
    return parameters;
}

static void run(struct job *job, const void *data) {
    const struct transfers_plan *parameters = data;
    const struct sweep *sweep = &parameters->sweep;
    form_check_list checks = {0};
    LIST_EACH (transfer, parameters->transfers) {
        struct form_check check =
            sweep_check(job->pool, sweep, transfer_name(job->pool, transfer, 1), transfer->type);
        LIST_EACH (width, sweep->widths)
            LIST_EACH (space, parameters->spaces)
                transfer_add_form(job->pool, transfer, *width, *space, &check);
        LIST_PUSH(job->pool, checks, check);
    }
    sweep_run(job, sweep, &checks);
}

const struct probe probe_builtin_transfers = {
    .name = "builtin-transfers",
    .keys = NAMES(SWEEP_KEYS, "functions", "spaces", "rounding"),
    .read = read_parameters,
    .run = run};
