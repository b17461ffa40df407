/* Every option, and how each type of value is read. */
#include "cli/option_table.h"

#include "base/files.h"
#include "base/terms.h"
#include "base/text.h"

#include <stddef.h>

static void read_as_text(struct reader *reader, const struct node *node, void *field) {
    const char *text = *(const char **)field = read_text(reader, node, NULL);
    if (text && !*text)
        read_error(reader, node, "the value is empty");
}

/* A path in the settings file is relative to that file. */
static const char *rebased(struct reader *reader, const struct node *node, const char *path) {
    if (!path || !*path || !node->line)
        return path;
    const char *beside = path_join(reader->pool, path_folder(reader->pool, reader->file), path);
    bool library_name = !strchr(path, '/') && strstr(path, ".so") && !path_is_file(beside);
    return library_name ? path : beside;
}

static void read_as_path(struct reader *reader, const struct node *node, void *field) {
    read_as_text(reader, node, field);
    *(const char **)field = rebased(reader, node, *(const char **)field);
}

static void read_as_optional_path(struct reader *reader, const struct node *node, void *field) {
    *(const char **)field = rebased(reader, node, read_text(reader, node, NULL));
}

static void read_as_texts(struct reader *reader, const struct node *node, void *field) {
    *(string_list *)field = read_texts(reader, node);
}

static void read_as_paths(struct reader *reader, const struct node *node, void *field) {
    read_as_texts(reader, node, field);
    LIST_EACH (path, *(string_list *)field)
        *path = rebased(reader, node, *path);
}

/* A list is a program and its arguments; text is a shell line. */
static void read_as_command(struct reader *reader, const struct node *node, void *field) {
    string_list command = {0};
    if (node->kind == NODE_SCALAR) {
        LIST_PUSH(reader->pool, command, "/bin/sh");
        LIST_PUSH(reader->pool, command, "-c");
        LIST_PUSH(reader->pool, command, read_text(reader, node, ""));
    }
    *(string_list *)field = command.count ? command : read_texts(reader, node);
}

static void read_as_variables(struct reader *reader, const struct node *node, void *field) {
    string_list entries = {0};
    for (size_t i = 0; node->kind == NODE_MAP && i < node->count; i++)
        LIST_PUSH(reader->pool, entries,
                  pool_printf(reader->pool, "%s=%s", node_key(node, i)->text,
                              read_text(reader, node_value(node, i), "")));
    if (node->kind != NODE_MAP)
        entries = read_texts(reader, node);
    LIST_EACH (entry, entries)
        if (!strchr(*entry, '=') || **entry == '=')
            read_error(reader, node, "expected NAME=VALUE, found '%s'", *entry);
    *(string_list *)field = entries;
}

static void read_as_required(struct reader *reader, const struct node *node, void *field) {
    required_devices required = {0};
    node_list entries = read_list(reader, node);
    LIST_EACH (entry, entries) {
        struct text selector = {.pool = reader->pool};
        const char *const *keys = NAMES("count", "vendor", "family", "type", "name", "pci");
        if ((*entry)->kind == NODE_MAP)
            read_map(reader, *entry, "a required device", keys);
        else
            text_add(&selector, "%s", read_text(reader, *entry, "?"));
        for (keys++; *keys; keys++)
            if (node_get(*entry, *keys))
                text_add_item(&selector, ",", "%s",
                              read_text(reader, node_get(*entry, *keys), "?"));
        if (!selector.length)
            read_error(reader, *entry,
                       "a required device needs a vendor, family, type, name or pci");
        LIST_PUSH(
            reader->pool, required,
            (struct required_device){text_string(&selector),
                                     read_uint(reader, node_get(*entry, "count"), 1, 1024, 1)});
    }
    *(required_devices *)field = required;
}

static void read_as_flag(struct reader *reader, const struct node *node, void *field) {
    *(bool *)field = read_bool(reader, node, false);
}

static void read_as_tier(struct reader *reader, const struct node *node, void *field) {
    *(int *)field = read_choice(reader, node, tier_names, -1);
}

static void read_as_shard(struct reader *reader, const struct node *node, void *field) {
    const char *text = read_text(reader, node, "1/1");
    string_list parts = text_split(reader->pool, text, "/");
    uint64_t index = 0, count = 0;
    if (parts.count != 2 || !parse_uint(parts.items[0], &index) ||
        !parse_uint(parts.items[1], &count) || index < 1 || index > count || count > UINT32_MAX)
        read_error(reader, node, "expected I/N with I from 1 to N, found '%s'", text);
    *(struct shard *)field = (struct shard){index, count};
}

static void read_as_seed(struct reader *reader, const struct node *node, void *field) {
    *(int64_t *)field = (int64_t)read_uint(reader, node, 0, INT64_MAX, 0);
}

static void read_as_count(struct reader *reader, const struct node *node, void *field) {
    *(int64_t *)field = (int64_t)read_uint(reader, node, 1, 1000000, 1);
}

static void read_as_jobs(struct reader *reader, const struct node *node, void *field) {
    *(int64_t *)field = (int64_t)read_uint(reader, node, 1, 256, 1);
}

static void read_as_retries(struct reader *reader, const struct node *node, void *field) {
    *(int64_t *)field = (int64_t)read_uint(reader, node, 0, 100, 0);
}

static void read_as_seconds(struct reader *reader, const struct node *node, void *field) {
    *(double *)field = read_quantity(reader, node, UNIT_SECONDS, 1);
    if (*(double *)field <= 0)
        read_error(reader, node, "the time must be above zero");
}

static void read_as_percent(struct reader *reader, const struct node *node, void *field) {
    *(double *)field = read_quantity(reader, node, UNIT_NONE, 0);
    if (node->kind == NODE_SCALAR && !text_ends_with(node->text, "%"))
        read_error(reader, node, "write the limit with its sign, such as 10%%");
}

#define ONE(type) (&(const struct option_type){read_as_##type, false})
#define MANY(type) (&(const struct option_type){read_as_##type, true})
#define AT(field) offsetof(struct options, field)

enum {
    RUNS = COMMAND_RUN | COMMAND_GATE,
    JUDGES = RUNS | COMMAND_COMPARE,
    UPLOADS = JUDGES | COMMAND_UPLOAD,
    ALL = 0xffff,
};

/* clang-format off */
const struct option option_table[] = {
    {NULL, NULL, "cases", ONE(paths), AT(cases), RUNS | COMMAND_LIST | COMMAND_CHECK, NULL},
    {"old", "D", NULL, ONE(path), AT(old_driver), COMMAND_GATE, "the driver in use"},
    {"new", "D", NULL, ONE(path), AT(new_driver), COMMAND_GATE, "the driver to roll out"},
    {"driver", "D", "driver", ONE(path), AT(driver), COMMAND_RUN | COMMAND_DEVICES,
     "only this .icd file, vendors folder, library or prefix"},
    {"device", "SEL", NULL, MANY(texts), AT(devices), RUNS | COMMAND_DEVICES | COMMAND_ACCEPT,
     "only these devices: vendor, type, name, index or key"},
    {"require-device", "SEL", "require_devices", MANY(required), AT(required), RUNS | COMMAND_DEVICES,
     "give no verdict unless such a device is there"},
    {"tier", "T", "tier", ONE(tier), AT(tier), RUNS | COMMAND_LIST,
     "smoke, nightly or exhaustive"},
    {"filter", "GLOB", NULL, MANY(texts), AT(filters), RUNS | COMMAND_LIST | COMMAND_ACCEPT,
     "only cases with such a name; * also matches /"},
    {"shard", "I/N", NULL, ONE(shard), AT(shard), RUNS | COMMAND_LIST, "part I of N, counting from 1"},
    {"seed", "N", "seed", ONE(seed), AT(seed), RUNS, "for random inputs (default 0)"},
    {"explore", "TIME", NULL, ONE(seconds), AT(explore), RUNS,
     "let each generated case try further seeds this long"},
    {"baselines", "DIR", "baselines", ONE(optional_path), AT(baselines),
     JUDGES | COMMAND_CHECK | COMMAND_ACCEPT, "use in place of the shipped ones and ./baselines"},
    {"machine", "LABEL", "machine", ONE(text), AT(machine), RUNS,
     "this machine's label (default $CLGATE_MACHINE, or host name)"},
    {"out", "DIR", NULL, ONE(path), AT(out), JUDGES, "the run folder (default reports/runs/RUN_ID)"},
    {"resume", NULL, NULL, ONE(flag), AT(resume), RUNS, "finish the run in --out, or the latest one"},
    {"reason", "TEXT", NULL, ONE(text), AT(reason), COMMAND_ACCEPT, "why the failures are accepted"},
    {"env", "NAME=VALUE", "env", MANY(variables), AT(environment), RUNS | COMMAND_DEVICES,
     "set a variable for the driver"},
    {"old-env", "NAME=VALUE", "old_env", MANY(variables), AT(old_environment), COMMAND_GATE,
     "set one for the old driver only"},
    {"new-env", "NAME=VALUE", "new_env", MANY(variables), AT(new_environment), COMMAND_GATE,
     "set one for the new driver only"},
    {"jobs", "N", "jobs", ONE(jobs), AT(jobs), RUNS,
     "correctness cases at once (default: cores, at most 4)"},
    {"repeat", "N", NULL, ONE(count), AT(repeat), RUNS, "run each correctness case N times"},
    {"retries", "N", "retries", ONE(retries), AT(retries), RUNS,
     "fresh workers that try a failure again (default 2)"},
    {"timeout", "TIME", "timeout", ONE(seconds), AT(timeout), RUNS | COMMAND_DEVICES,
     "without progress, for cases that set none (default 30s)"},
    {"recovery", "COMMAND", "recovery", ONE(command), AT(recovery), RUNS,
     "run when a device stops working"},
    {"cache", "DIR", "cache", ONE(path), AT(cache), RUNS,
     "keep compile caches here between runs (default: cold)"},
    {"samples", "N", "samples", ONE(count), AT(samples), RUNS,
     "processes for each timed case, at least"},
    {"time-limit", "TIME", "time_limit", ONE(seconds), AT(time_limit), RUNS,
     "for deciding one device's timings"},
    {"block-limit", "P%", "block_limit", ONE(percent), AT(block_limit), COMMAND_GATE,
     "a proven slowdown past this blocks (default 10%)"},
    {"pass-limit", "P%", "pass_limit", ONE(percent), AT(pass_limit), COMMAND_GATE,
     "a metric proven under this passes (default 25%)"},
    {"drift-limit", "P%", "drift_limit", ONE(percent), AT(drift_limit), COMMAND_RUN | COMMAND_COMPARE,
     "the slowdown that blocks between runs (default 42%)"},
    {"upload", "URL", "upload", ONE(text), AT(upload), JUDGES, "PUT the reports to URL/RUN_ID/FILE"},
    {"upload-all", NULL, "upload_all", ONE(flag), AT(upload_all), UPLOADS,
     "also send the journal and saved cases, kernels included"},
    {"ca-file", "FILE", "ca_file", ONE(path), AT(ca_file), UPLOADS, "trust this private CA for the upload"},
    {"netrc-file", "FILE", "netrc_file", ONE(path), AT(netrc_file), UPLOADS, "use in place of ~/.netrc"},
    {"upload-timeout", "TIME", "upload_timeout", ONE(seconds), AT(upload_timeout), UPLOADS,
     "to connect, or for a stalled transfer (default 30s)"},
    {"upload-retries", "N", "upload_retries", ONE(retries), AT(upload_retries), UPLOADS,
     "further tries of each file (default 3)"},
    {"dry-run", NULL, NULL, ONE(flag), AT(dry_run), UPLOADS | COMMAND_ACCEPT,
     "say what would be uploaded or accepted, and do not"},
    {"json", NULL, NULL, ONE(flag), AT(json), COMMAND_DEVICES | COMMAND_LIST, "print JSON"},
    {"quiet", NULL, "quiet", ONE(flag), AT(quiet), RUNS, "show no progress"},
    {"settings", "FILE", NULL, ONE(path), AT(settings), ALL, "use in place of ./clgate.yaml"},
    {"help", NULL, NULL, ONE(flag), AT(help), ALL, "show this"},
    {0},
};
/* clang-format on */
