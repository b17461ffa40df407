#include "engine/suite/suite.h"

#include "base/text.h"
#include "engine/suite/expand.h"
#include "model/data/sniff.h"
#include "os/files.h"

struct saving {
    struct pool *pool;
    const char *path;
    size_t files;
    bool failed;
};

static const struct node *copy_data(void *context, const struct node *node) {
    struct saving *saving = context;
    const struct node *from = expand_data_path(node);
    if (!from)
        return NULL;
    /* The name has a say in how text is read. */
    const char *extension =
        text_ends_with(from->text, ".spv") ? ".spv" : sniff_text_extension(from->text);
    const char *to = pool_printf(saving->pool, "%s.%zu%s", saving->path, saving->files++,
                                 extension ? extension : ".bin");
    saving->failed |= !file_copy(from->text, to);
    return node_with(saving->pool, node, "file",
                     node_new_scalar(saving->pool, from, path_name(to)));
}

bool suite_save_case(const struct test_case *test, const char *path) {
    struct saving saving = {.pool = pool_new(), .path = path};
    const struct node *body = node_rewrite(saving.pool, test->body, copy_data, &saving);
    const struct node *cases =
        node_new_collection(saving.pool, NULL, NODE_LIST, &(node_list){.items = &body, .count = 1});
    const char *text = node_emit(saving.pool, node_with(saving.pool, NULL, "cases", cases));
    bool ok = !saving.failed && file_replace(path, text, strlen(text));
    pool_free(saving.pool);
    return ok;
}
