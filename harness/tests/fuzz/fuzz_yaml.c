/* Any YAML. What parses must survive being written and read again, as a case does on its way to
 * the worker. */
#include "tests/fuzz/fuzz.h"

#include "base/text.h"
#include "os/yaml_file.h"

static bool same_tree(const struct node *a, const struct node *b) {
    if (node_is_null(a) || node_is_null(b))
        return node_is_null(a) == node_is_null(b);
    if (a->kind != b->kind || a->count != b->count)
        return false;
    if (a->kind == NODE_SCALAR)
        return text_equal(a->text, b->text);
    for (size_t i = 0; i < a->count * (a->kind == NODE_MAP ? 2 : 1); i++)
        if (!same_tree(a->items[i], b->items[i]))
            return false;
    return true;
}

void fuzz_one(const struct fuzz_input *input) {
    node_list documents = node_parse_file(input->pool, input->diag, fuzz_save(input, "input.yaml"));
    if (input->diag->errors)
        return;
    LIST_EACH (document, documents) {
        node_list again =
            node_parse_text(input->pool, input->diag, "again", node_emit(input->pool, *document));
        fuzz_require(!input->diag->errors && again.count == 1 &&
                     same_tree(*document, *again.items));
    }
}
