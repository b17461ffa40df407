#include "cli/inputs_fleet.h"

#include "engine/shards.h"

void inputs_adopt_machine(struct invocation *call, const char *name) {
    struct options *options = &call->options;
    const struct machine *machine = machine_named(&options->fleet.machines, name);
    if (!machine)
        return;
    if (machine->driver && !json_object_get(options->given, "driver"))
        options->driver = machine->driver;
    if (machine->environment.count && !json_object_get(options->given, "env"))
        options->environment = machine->environment;
    /* A run that picks its own driver or devices is no report of the declared ones. */
    if (options->devices.count || json_object_get(options->given, "driver") ||
        options->command == COMMAND_GATE)
        return;
    LIST_EACH (device, machine->devices) {
        LIST_PUSH(call->pool, options->devices, device->selector);
        LIST_PUSH(call->pool, options->required,
                  (struct required_device){device->selector, device->count});
    }
}

struct host_lock *inputs_host_lock(const struct invocation *call) {
    const struct options *options = &call->options;
    bool wanted = options->fleet.lock || options->shard.count;
    return wanted ? host_lock_open(call->pool, call->diag, options->fleet.lock) : NULL;
}

void inputs_record_whole(json_t *record, const case_list *suite,
                         const struct selection *selection) {
    if (!selection->shards)
        return;
    struct pool *pool = pool_new();
    struct selection unsharded = *selection;
    unsharded.shards = 0;
    case_list cases = inputs_select(pool, suite, &unsharded);
    json_object_set_new(record, "whole", shards_describe_whole(&cases));
    pool_free(pool);
}
