#include "engine/suite/expand.h"

#include "base/text.h"
#include "model/data/sniff.h"
#include "os/files.h"

#include <errno.h>

enum { MAX_SOURCE_BYTES = 64 << 20 };

struct tier_choice {
    struct reader *reader;
    enum tier tier;
};

/* A tier that is not named takes the nearest below it, or else the lowest that is named. */
static const struct node *choose_tier(void *context, const struct node *node) {
    const struct tier_choice *choice = context;
    const struct node *chosen = NULL;
    for (int tier = 0; tier < TIER_COUNT; tier++) {
        const struct node *value = node_get(node, tier_names[tier]);
        if (value && (!chosen || tier <= (int)choice->tier))
            chosen = value;
    }
    if (chosen)
        read_map(choice->reader, node, "sizes by tier", tier_names);
    return chosen;
}

const struct node *expand_tiers(struct reader *reader, const struct node *body, enum tier tier) {
    return node_rewrite(reader->pool, body, choose_tier, &(struct tier_choice){reader, tier});
}

struct file_context {
    struct reader *reader;
    const struct file_search *search;
};

static const char *find_file(const struct file_context *context, const char *name) {
    for (size_t i = 0; i < COUNT_OF(context->search->folders); i++) {
        const char *path = path_join(context->reader->pool, context->search->folders[i], name);
        if (path_is_file(path))
            return path;
    }
    return NULL;
}

const struct node *expand_data_path(const struct node *node) {
    const struct node *path = node_get(node, "file");
    return node_is(path, NODE_SCALAR) && node->count == (node_get(node, "format") ? 2 : 1) ? path
                                                                                           : NULL;
}

static const struct node *locate_data(void *data, const struct node *node) {
    const struct file_context *context = data;
    struct pool *pool = context->reader->pool;
    const struct node *name = expand_data_path(node);
    if (!name)
        return NULL;
    const char *path = find_file(context, name->text);
    /* The data's own reader reports a file that is not there. */
    path =
        path ? path_absolute(pool, path) : path_join(pool, context->search->folders[0], name->text);
    return node_with(pool, node, "file", node_new_scalar(pool, name, path));
}

/* A case travels as YAML, which takes only printable UTF-8; old sources have Latin-1 in their
 * comments, and form feeds between their sections. */
static const char *as_yaml_text(struct pool *pool, const char *source) {
    char *clean = pool_alloc(pool, strlen(source) + 1, 1);
    size_t length = 0;
    for (const char *at = source; *at; at++) {
        if (*at == '\f' || *at == '\v')
            clean[length++] = ' ';
        else if (*at != '\r')
            clean[length++] = *at;
        else if (at[1] != '\n')
            clean[length++] = '\n';
    }
    return text_printable(pool, clean, length);
}

static const char *load_source(const struct file_context *context, const struct node *file) {
    struct reader *reader = context->reader;
    const char *name = read_text(reader, file, NULL);
    const char *path = name ? find_file(context, name) : NULL;
    if (name && !path)
        read_error(reader, file, "no file '%s' beside the case or under kernels/", name);
    const char *source = path ? map_get(context->search->sources, path) : "";
    if (source)
        return source;
    size_t size;
    if (!file_check_readable(path, &size) && size > MAX_SOURCE_BYTES) {
        read_error(reader, file, "'%s' is larger than the limit of 64 MiB for a kernel file", path);
        return "";
    }
    source = file_read_text(reader->pool, path, MAX_SOURCE_BYTES, &size);
    if (!source || strlen(source) != size) {
        read_error(reader, file, "cannot read '%s': %s", path,
                   !source ? strerror(errno)
                   : text_starts_with(source, "\x03\x02\x23\x07")
                       ? "it is a SPIR-V module; name it with 'spirv'"
                       : "it is not UTF-8 text");
        return "";
    }
    if (sniff_is_pointer(source)) {
        read_error(reader, file, "cannot read '%s': " POINTER_FAULT, path);
        return "";
    }
    source = as_yaml_text(reader->pool, source);
    map_put(reader->pool, context->search->sources, path, (void *)source);
    return source;
}

const struct node *expand_files(struct reader *reader, const struct node *body,
                                const struct file_search *search) {
    struct file_context context = {reader, search};
    const struct node *file = node_get(body, "file");
    if (file) {
        if (node_get(body, "source"))
            read_error(reader, file, "give 'source' or 'file', not both");
        body = node_with(reader->pool, node_with(reader->pool, body, "file", NULL), "source",
                         node_new_scalar(reader->pool, file, load_source(&context, file)));
    }
    return node_rewrite(reader->pool, body, locate_data, &context);
}
