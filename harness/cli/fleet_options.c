/* The options of shards, `merge` and `upgrade`. */
#include "cli/option_types.h"

#include "base/text.h"

static void read_name(struct reader *reader, const struct node *node, const machine_list *others,
                      struct machine *machine) {
    machine->name = read_text(reader, node, NULL);
    if (!machine->name)
        return;
    /* It names folders, jobs and CI runners. */
    const char *slug = text_slug(reader->pool, machine->name);
    if (!text_equal(slug, machine->name))
        read_error(reader, node,
                   "a machine's name holds only a-z, 0-9, '.', '_' and single '-', such as '%s'",
                   slug);
    else if (machine_named(others, machine->name))
        read_error(reader, node, "the machine '%s' is declared twice", machine->name);
}

static void read_devices(struct reader *reader, const struct node *node, struct machine *machine) {

    if (node && !node_is_null(node))
        read_as_required(reader, node, &machine->devices);
    if (node && !machine->devices.count)
        read_error(reader, node, "name at least one device, such as 'nvidia,gpu'");
}

static void read_as_fleet(struct reader *reader, const struct node *node, void *field) {
    enum { MOST_SHARDS = 1000 };
    machine_list machines = {0};
    node_list entries = read_list(reader, node);
    LIST_EACH (entry, entries) {
        if (!read_map(reader, *entry, "a machine",
                      NAMES("name", "devices", "shards", "driver", "env", "slurm")))
            continue;
        struct machine machine = {
            .shards = read_uint(reader, node_get(*entry, "shards"), 1, MOST_SHARDS, 1),
            .slurm = read_texts(reader, node_get(*entry, "slurm"))};
        read_name(reader, read_required(reader, *entry, "name"), &machines, &machine);
        read_devices(reader, read_required(reader, *entry, "devices"), &machine);
        if (node_get(*entry, "driver"))
            read_as_path(reader, node_get(*entry, "driver"), &machine.driver);
        if (node_get(*entry, "env"))
            read_as_variables(reader, node_get(*entry, "env"), &machine.environment);
        LIST_PUSH(reader->pool, machines, machine);
    }
    *(machine_list *)field = machines;
}

static void read_as_rollback_when(struct reader *reader, const struct node *node, void *field) {
    *(enum rollback_when *)field = (enum rollback_when)read_choice(
        reader, node, NAMES("not-passed", "failed", "always"), ROLLBACK_NOT_PASSED);
}

/* clang-format off */
const struct option fleet_option_table[] = {
    {NULL, NULL, "fleet", ONE(fleet), AT(plan.fleet), RUNS | COMMAND_MERGE, NULL},
    {"durations", "PATH", "durations", ONE(path), AT(plan.durations), RUNS | COMMAND_LIST,
     "balance the shards by this run or durations file"},
    {"lock", "FILE", "lock", ONE(path), AT(plan.lock), RUNS,
     "take timings alone among the runs with this lock; shards do"},
    {"out", "DIR", NULL, ONE(path), AT(plan.folder.out), COMMAND_MERGE,
     "for the fleet's reports (default reports/fleet/ID)"},
    {"max-age", "TIME", "max_age", ONE(seconds), AT(max_age), COMMAND_MERGE,
     "a run that began longer ago does not count"},
    {"expected", NULL, NULL, ONE(flag), AT(expected), COMMAND_MERGE,
     "only list the declared machines: name, shards, Slurm options"},
    {"json", NULL, NULL, ONE(flag), AT(json), COMMAND_MERGE,
     "with --expected: a job for each shard, as JSON"},
    {"install", "COMMAND", "install", ONE(command), AT(upgrade.install), COMMAND_UPGRADE,
     "installs the new driver (default: stop, for you to do it)"},
    {"reboot", "COMMAND", "reboot", ONE(command), AT(upgrade.reboot), COMMAND_UPGRADE,
     "reboots after installing or rolling back (default: no reboot)"},
    {"rollback", "COMMAND", "rollback", ONE(command), AT(upgrade.rollback), COMMAND_UPGRADE,
     "puts the old driver back"},
    {"rollback-when", "WHEN", "rollback_when", ONE(rollback_when), AT(upgrade.rollback_when),
     COMMAND_UPGRADE, "not-passed (default), failed or always"},
    {"same-driver-ok", NULL, "same_driver_ok", ONE(flag), AT(upgrade.same_driver_ok),
     COMMAND_UPGRADE,
     "give a verdict even if no driver changed"},
    {0},
};
/* clang-format on */
