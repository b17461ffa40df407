/* The options of `new`. */
#include "cli/option_types.h"

#include "base/text.h"

static void read_as_extents(struct reader *reader, const struct node *node, void *field) {
    struct new_extents extents = {0};
    string_list sizes = text_split(reader->pool, read_text(reader, node, ""), ",");
    if (!sizes.count || sizes.count > COUNT_OF(extents.sizes)) {
        read_error(reader, node, "expected 1 to 3 sizes, such as 1920,1080");
        return;
    }
    LIST_EACH (size, sizes)
        extents.sizes[extents.dimensions++] =
            read_uint(reader, node_new_scalar(reader->pool, node, text_trim(reader->pool, *size)),
                      1, INT32_MAX, 1);
    *(struct new_extents *)field = extents;
}

static void read_as_written_time(struct reader *reader, const struct node *node, void *field) {
    read_quantity(reader, node, UNIT_SECONDS, 0);
    *(const char **)field = node->text;
}

static void read_as_written_number(struct reader *reader, const struct node *node, void *field) {
    read_quantity(reader, node, UNIT_NONE, 0);
    *(const char **)field = node->text;
}

/* clang-format off */
const struct option new_option_table[] = {
    {"out", "FILE", NULL, ONE(path), AT(plan.folder.out), COMMAND_NEW,
     "the case file to write, or its folder (default NAME.yaml)"},
    {"kernel", "NAME", NULL, ONE(text), AT(new_case.kernel), COMMAND_NEW, "only this kernel"},
    {"options", "TEXT", NULL, ONE(text), AT(new_case.build_options), COMMAND_NEW,
     "build options, such as '-I include -DTILE=8'"},
    {"global", "X[,Y[,Z]]", NULL, ONE(extents), AT(new_case.global), COMMAND_NEW,
     "work-items, and so the length of each buffer"},
    {"local", "X[,Y[,Z]]", NULL, ONE(extents), AT(new_case.local), COMMAND_NEW, "the work-group"},
    {"set", "NAME=VALUE", NULL, MANY(variables), AT(new_case.values), COMMAND_NEW,
     "the value of a scalar argument, or of ARGUMENT.FIELD"},
    {"budget", "TIME", NULL, ONE(written_time), AT(new_case.budget), COMMAND_NEW,
     "the most that a launch may take (default 1s)"},
    {"record", NULL, NULL, ONE(flag), AT(new_case.record), COMMAND_NEW,
     "take this driver's outputs as the expected ones"},
    {"ulp", "N", NULL, ONE(written_number), AT(new_case.ulp), COMMAND_NEW,
     "tolerance for recorded floats, in representable values"},
    {"abs", "X", NULL, ONE(written_number), AT(new_case.absolute), COMMAND_NEW,
     "likewise, as a difference"},
    {"rel", "X", NULL, ONE(written_number), AT(new_case.relative), COMMAND_NEW,
     "likewise, as a share of the value"},
    {"driver", "D", "driver", ONE(path), AT(plan.drivers[SIDE_NEW]), COMMAND_NEW,
     "the .icd file, vendors folder, library or prefix to ask"},
    {"device", "SEL", NULL, MANY(texts), AT(plan.selection.devices), COMMAND_NEW,
     "the device: vendor, type, name, index or key"},
    {"env", "NAME=VALUE", "env", MANY(variables), AT(plan.environment), COMMAND_NEW,
     "set a variable for the driver"},
    {"timeout", "TIME", "timeout", ONE(seconds), AT(plan.timeout), COMMAND_NEW,
     "for a build and a launch (default 30s)"},
    {0},
};
/* clang-format on */
