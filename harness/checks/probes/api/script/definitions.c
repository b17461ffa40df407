/* The names that a case defines for its scripts. Each may use those before it. */
#include "checks/probes/api/script/script.h"

#include "checks/probes/api/names.h"

static void define(struct reader *reader, definition_list *definitions, const char *name,
                   const struct node *script, bool shared) {
    struct definition *definition = POOL_NEW(reader->pool, struct definition);
    *definition = (struct definition){name, script_read(reader, script, definitions), shared};
    LIST_PUSH(reader->pool, *definitions, definition);
}

static void define_all(struct reader *reader, definition_list *definitions, const struct node *map,
                       bool shared) {
    size_t count = read_named_count(reader, map, "scripts");
    for (size_t i = 0; i < count; i++)
        define(reader, definitions, read_text(reader, node_key(map, i), ""), node_value(map, i),
               shared);
}

definition_list script_read_definitions(struct reader *reader, const struct node *with) {
    definition_list definitions = {0};
    define(reader, &definitions, "queue",
           node_new_scalar(reader->pool, with, "clCreateCommandQueue(context, device, 0)"), false);
    define(reader, &definitions, "program",
           node_new_scalar(reader->pool, with, "build(source, options)"), true);
    define_all(reader, &definitions, node_get(with, "shared"), true);
    define_all(reader, &definitions, node_get(with, "let"), false);
    return definitions;
}
