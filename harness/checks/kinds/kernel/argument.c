#include "checks/kinds/kernel/argument.h"

#include "base/text.h"

size_t argument_bytes(const struct kernel_argument *argument) {
    if (argument->kind == ARG_LOCAL)
        return argument->count;
    return argument->count * vector_bytes(argument->type);
}

bool argument_is_checked(const struct kernel_argument *argument) {
    LIST_EACH (field, argument->fields)
        if (argument_is_checked(&field->column))
            return true;
    return source_has_values(&argument->expect);
}

bool argument_type_is_struct(const struct node *type) {
    return node_is(type, NODE_SCALAR) && text_equal(type->text, "struct");
}

bool argument_read_type(struct reader *reader, const struct node *node, struct vector_type *type) {
    const char *name = read_text(reader, node, NULL);
    if (name && vector_type_parse(name, type))
        return true;
    if (name)
        read_error(reader, node, "unknown type '%s'%s", name,
                   text_suggestion(reader->pool, scalar_type_names(reader->pool), name));
    return false;
}
