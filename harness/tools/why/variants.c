#include "tools/why/variants.h"

#include "checks/kinds/kernel/kernel.h"
#include "opencl/source/c_text.h"

#include <math.h>

const char *variant_text(const struct node *body, const char *key) {
    const struct node *node = node_get(body, key);
    return node_is(node, NODE_SCALAR) && !node_is_null(node) ? node->text : "";
}

bool variant_is_possible(const struct node *body) {
    return !kind_of(body)->key && !node_get(body, "programs") && *variant_text(body, "source");
}

static const char *code_of(struct pool *pool, const struct node *body) {
    return pool_printf(pool, "%s\n%s", c_without_comments(pool, variant_text(body, "source")),
                       variant_text(body, "options"));
}

string_list variant_words(struct pool *pool, const struct node *body) {
    string_list words = {0};
    struct map seen = {0};
    for (const char *at = code_of(pool, body); *at;) {
        size_t length = c_word_length(at);
        char *word = length ? pool_strndup(pool, at, length) : NULL;
        if (word && !map_get(&seen, word)) {
            map_put(pool, &seen, word, word);
            LIST_PUSH(pool, words, word);
        }
        at += length ? length : 1;
    }
    return words;
}

bool variant_mentions(struct pool *pool, const struct node *body, const char *const *patterns) {
    string_list words = variant_words(pool, body);
    for (; *patterns; patterns++)
        LIST_EACH (word, words)
            if (text_matches(*patterns, *word))
                return true;
    return false;
}

struct kernel_traits variant_traits(struct pool *pool, const struct node *body) {
    return traits_of_source(code_of(pool, body),
                            node_get(body, "launches") ? "" : variant_text(body, "kernel"));
}

const struct node *variant_with_prelude(struct pool *pool, const struct node *body,
                                        const char *prelude) {
    return node_with_text(
        pool, body, "source",
        pool_printf(pool, "%s\n#line 1\n%s", prelude, variant_text(body, "source")));
}

const struct node *variant_with_options(struct pool *pool, const struct node *body,
                                        const char *options) {
    return node_with_text(pool, body, "options",
                          pool_printf(pool, "%s %s", variant_text(body, "options"), options));
}

static const struct node *with_local(struct pool *pool, const struct node *map,
                                     const struct kernel_launch *launch, size_t most) {
    if (launch->has_local)
        return map;
    node_list sizes = {0};
    for (cl_uint i = 0; i < launch->dimensions; i++) {
        size_t size = (size_t)round(pow((double)most, 1.0 / (launch->dimensions - i)));
        while (launch->global[i] % size)
            size--;
        most /= size;
        LIST_PUSH(pool, sizes, node_new_scalar(pool, NULL, pool_printf(pool, "%zu", size)));
    }
    return node_with(pool, map, "local", node_new_collection(pool, NULL, NODE_LIST, &sizes));
}

const struct node *variant_with_group_size(struct pool *pool, const struct node *body,
                                           size_t most) {
    if (!variant_mentions(pool, body,
                          NAMES("get_*local_*", "get_group_id", "get_num_groups", "local",
                                "__local", "*barrier", "*work_group_*")) ||
        variant_mentions(pool, body, NAMES("reqd_work_group_size")))
        return NULL;
    struct reader reader = {pool, &(struct diag){.pool = pool}, NULL};
    const struct kernel_case *plan = kind_of(body)->read(&reader, body).data;
    node_list launches = read_list(&reader, node_get(body, "launches")), sized = {0};
    bool open = false;
    for (size_t i = 0; i < plan->launches.count; i++) {
        const struct kernel_launch *launch = &plan->launches.items[i];
        open = open || !launch->has_local;
        LIST_PUSH(pool, sized,
                  with_local(pool, launches.count ? launches.items[i] : body, launch, most));
    }
    if (!open)
        return NULL;
    return launches.count ? node_with(pool, body, "launches",
                                      node_new_collection(pool, NULL, NODE_LIST, &sized))
                          : sized.items[0];
}
