/* The options of `capture`. */
#include "cli/option_types.h"

#include "base/text.h"

static void read_as_size(struct reader *reader, const struct node *node, void *field) {
    if (!(*(size_t *)field = read_bytes(reader, node, 1)))
        read_error(reader, node, "a size must be above zero");
}

static void read_as_launches(struct reader *reader, const struct node *node, void *field) {
    const char *text = read_text(reader, node, ""), *dash = strchr(text, '-');
    uint64_t first = 0, last = 0;
    if (!dash || !parse_uint(pool_strndup(reader->pool, text, (size_t)(dash - text)), &first) ||
        !first || (dash[1] && (!parse_uint(dash + 1, &last) || last < first)))
        read_error(reader, node, "expected a range of launches from 1, such as 100-200 or 100-");
    *(struct launch_range *)field = (struct launch_range){first, last};
}

/* clang-format off */
const struct option capture_option_table[] = {
    {"out", "FILE", NULL, ONE(path), AT(capture.out), COMMAND_CAPTURE, "the .clcap file to write"},
    {"launches", "A-B", NULL, ONE(launches), AT(capture.launches), COMMAND_CAPTURE,
     "keep only this range of launches"},
    {"every", "N", NULL, ONE(count), AT(capture.every), COMMAND_CAPTURE,
     "keep only every Nth launch of each kernel"},
    {"max-size", "SIZE", NULL, ONE(size), AT(capture.most_bytes), COMMAND_CAPTURE,
     "stop the program when this much is recorded (default 4GiB)"},
    {"outputs", "SIZE", NULL, ONE(size), AT(capture.output_bytes), COMMAND_CAPTURE,
     "keep all outputs until the file is this large (default 3MiB)"},
    {"keep-cache", NULL, NULL, ONE(flag), AT(capture.keep_cache), COMMAND_CAPTURE,
     "do not give the program an empty $XDG_CACHE_HOME"},
    {"driver", "D", "driver", ONE(path), AT(plan.drivers[SIDE_NEW]), COMMAND_CAPTURE,
     "the .icd file, vendors folder, library or prefix to run it on"},
    {"device", "SEL", NULL, MANY(texts), AT(plan.selection.devices), COMMAND_CAPTURE,
     "the one device that it sees: vendor, type, name, index or key"},
    {"env", "NAME=VALUE", "env", MANY(variables), AT(plan.environment), COMMAND_CAPTURE,
     "set a variable for the driver"},
    {"timeout", "TIME", "timeout", ONE(seconds), AT(plan.timeout), COMMAND_CAPTURE,
     "a build or launch of the replay gets four times this (default 30s)"},
    {0},
};
/* clang-format on */
