#include "engine/suite/program.h"

#include "base/hash.h"
#include "base/text.h"
#include "checks/kinds/piglit/config.h"
#include "opencl/source/reach.h"
#include "os/files.h"

#include <errno.h>

/* `*` stays within one part of the path, and a part that is `**` stands for any number. */
static bool parts_match(const char *const *pattern, size_t patterns, const char *const *path,
                        size_t parts) {
    if (!patterns || !parts)
        return patterns == parts;
    if (text_equal(*pattern, "**"))
        return patterns == 1 || parts_match(pattern + 1, patterns - 1, path, parts) ||
               parts_match(pattern, patterns, path + 1, parts - 1);
    return text_matches(*pattern, *path) &&
           parts_match(pattern + 1, patterns - 1, path + 1, parts - 1);
}

static bool glob_matches(const char *glob, const char *path) {
    struct pool *pool = pool_new();
    string_list pattern = text_split(pool, glob, "/"), parts = text_split(pool, path, "/");
    bool matches = parts_match(pattern.items, pattern.count, parts.items, parts.count);
    pool_free(pool);
    return matches;
}

/* The files that match, as the glob would spell them. */
static string_list find_files(struct reader *reader, const struct node *node) {
    struct pool *pool = reader->pool;
    string_list found = {0}, candidates = {0};
    const char *glob = read_text(reader, node, NULL);
    if (!glob)
        return found;
    size_t fixed = strcspn(glob, "*?[");
    while (fixed && glob[fixed - 1] != '/')
        fixed--;
    const char *prefix = pool_strndup(pool, glob, fixed), *rest = glob + fixed;
    const char *root =
        path_absolute(pool, path_join(pool, path_folder(pool, reader->file), fixed ? prefix : "."));
    if (!strchr(rest, '/') && !text_equal(rest, "**"))
        candidates = folder_list(pool, root);
    else if (path_is_folder(root) && !folder_walk(pool, root, &candidates))
        read_error(reader, node, "cannot read all of '%s': %s", root, strerror(errno));
    LIST_EACH (path, candidates)
        if (!path_is_folder(*path) && glob_matches(rest, path_below(root, *path)))
            LIST_PUSH(pool, found, pool_printf(pool, "%s%s", prefix, path_below(root, *path)));
    if (!found.count)
        read_error(reader, node, "no file matches '%s' in %s", rest, root);
    return found;
}

/* A name has no part that is '.' or '..'. */
static const char *name_of_file(struct pool *pool, const char *case_name, const char *path) {
    struct text name = {.pool = pool};
    string_list parts = text_split(pool, path, "/");
    text_add(&name, "%s", case_name);
    LIST_EACH (part, parts)
        if (text_index(NAMES(".", ".."), *part) < 0)
            text_add(&name, "/%s", *part);
    return text_string(&name);
}

static void expand_globs(struct reader *reader, const struct node *body, node_list *bodies) {
    struct pool *pool = reader->pool;
    const struct node *build = node_get(body, "build"), *name = read_required(reader, body, "name");
    const char *case_name = read_text(reader, name, "");
    node_list globs = read_list(reader, build);
    node_list exclusions = read_list(reader, node_get(body, "exclude"));
    size_t errors = reader->diag->errors, before = bodies->count;
    struct map taken = {0};
    LIST_EACH (glob, exclusions) {
        string_list files = find_files(reader, *glob);
        LIST_EACH (file, files)
            map_put(pool, &taken, name_of_file(pool, case_name, *file), &taken);
    }
    body = node_with(pool, node_with(pool, body, "exclude", NULL), "build",
                     node_new_scalar(pool, build, "true"));
    LIST_EACH (glob, globs) {
        string_list files = find_files(reader, *glob);
        for (size_t i = 0; *case_name && i < files.count; i++) {
            const char *own_name = name_of_file(pool, case_name, files.items[i]);
            if (map_get(&taken, own_name))
                continue;
            map_put(pool, &taken, own_name, &taken);
            const struct node *named =
                node_with(pool, body, "name", node_new_scalar(pool, name, own_name));
            LIST_PUSH(pool, *bodies,
                      node_with(pool, named, "file", node_new_scalar(pool, *glob, files.items[i])));
        }
    }
    if (bodies->count == before && reader->diag->errors == errors)
        read_error(reader, build, "no file is left to build");
}

node_list program_expand_globs(struct reader *reader, node_list bodies) {
    node_list expanded = {0};
    LIST_EACH (body, bodies) {
        if (node_get(*body, "build") && !node_get(*body, "source") && !node_get(*body, "file") &&
            !node_get(*body, "spirv"))
            expand_globs(reader, *body, &expanded);
        else
            LIST_PUSH(reader->pool, expanded, *body);
    }
    return expanded;
}

struct header_loader {
    struct reader *reader;
    const struct file_search *search;
    const struct node *place;
};

/* Read as a kernel file is: decoded, held to the same limit, and shared between cases. */
static const char *load_header(void *context, const char *path) {
    const struct header_loader *loader = context;
    struct pool *pool = loader->reader->pool;
    const struct node *file = node_new_scalar(pool, loader->place, pool_strdup(pool, path));
    const struct node *loaded =
        expand_files(loader->reader, node_with(pool, NULL, "file", file), loader->search);
    return node_get(loaded, "source")->text;
}

static const char *source_folder(struct pool *pool, const struct node *file,
                                 const struct file_search *search) {
    for (size_t i = 0; node_is(file, NODE_SCALAR) && i < COUNT_OF(search->folders); i++) {
        const char *path = path_join(pool, search->folders[i], file->text);
        if (path_is_file(path))
            return path_folder(pool, path);
    }
    return search->folders[0];
}

static const char *text_or_empty(const struct node *node) {
    return node_is(node, NODE_SCALAR) && !node_is_null(node) ? node->text : "";
}

static struct program_text program_of(struct header_loader *loader, const struct node *written) {
    const struct node *file = node_get(written, "file");
    return (struct program_text){
        .source = loader->place->text,
        .options = text_or_empty(node_get(written, "options")),
        .name = node_is(file, NODE_SCALAR) ? path_name(file->text) : "source",
        .folder = source_folder(loader->reader->pool, file, loader->search),
        .case_folder = loader->search->folders[0],
        .project = loader->search->project,
        .load = load_header,
        .context = loader,
    };
}

static const struct node *with_options_first(struct pool *pool, const struct node *map,
                                             const char *key, const char *options) {
    const struct node *given = node_get(map, key);
    if (!*options)
        return map;
    const char *all = text_trim(pool, pool_printf(pool, "%s%s", options, text_or_empty(given)));
    return node_with(pool, map, key, node_new_scalar(pool, given, all));
}

/* Most cases have no header, and a suite may have a million of them. */
static bool may_name_headers(const struct node *body, const struct node *vendor_options) {
    const char *source = text_or_empty(node_get(body, "source"));
    return *source &&
           (strstr(source, "include") || strstr(source, "import") || strstr(source, "#line") ||
            vendor_options || strstr(text_or_empty(node_get(body, "options")), "-i") ||
            strstr(text_or_empty(node_get(body, "piglit")), "-i"));
}

/* As expand_files, for one program, whose `file` may be a SPIR-V module. */
static const struct node *expand_program(struct reader *reader, const struct node *written,
                                         const struct file_search *search) {
    struct pool *pool = reader->pool;
    const struct node *file = node_get(written, "file"), *module = node_get(written, "spirv");
    if (!module && text_ends_with(text_or_empty(file), ".spv")) {
        module = file;
        written = node_with(pool, written, "file", NULL);
    }
    if (node_is(module, NODE_SCALAR)) {
        const struct node *place = node_new_collection(pool, module, NODE_MAP, &(node_list){0});
        written = node_with(pool, written, "spirv", node_with(pool, place, "file", module));
    }
    return expand_files(reader, written, search);
}

/* Those under `programs`, each with the case's options unless it has its own. */
static node_list named_programs(struct reader *reader, const struct node *written) {
    const struct node *options = node_get(written, "options");
    node_list given = read_list(reader, node_get(written, "programs")), programs = {0};
    LIST_EACH (program, given)
        LIST_PUSH(reader->pool, programs,
                  options && node_is(*program, NODE_MAP) && !node_get(*program, "options")
                      ? node_with(reader->pool, *program, "options", options)
                      : *program);
    return programs;
}

static const struct node *with_programs(struct pool *pool, const struct node *body,
                                        const node_list *programs) {
    const struct node *given = node_get(body, "programs");
    return given ? node_with(pool, body, "programs",
                             node_new_collection(pool, given, NODE_LIST, programs))
                 : body;
}

struct reach_target {
    struct reader *reader;
    const struct file_search *search;
    uint64_t *hash;
    /* The case's `vendor_options`, as written and with the paths that its programs need. */
    const struct node *written_vendors, *vendors;
};

/* Returns the loaded program, with the options that lead the driver to its headers. */
static const struct node *add_reach(struct reach_target *target, const struct node *loaded,
                                    const struct node *written) {
    struct reader *reader = target->reader;
    struct pool *pool = reader->pool;
    const struct node *vendors = target->written_vendors;
    const struct node *whole = node_get(loaded, "source"), *piglit = node_get(written, "piglit");
    if (!may_name_headers(loaded, vendors))
        return loaded;
    const struct node *source = node_get(expand_files(reader, written, target->search), "source");
    struct header_loader loader = {reader, target->search, source};
    struct program_text program = program_of(&loader, written);
    if (piglit) {
        const char *own = piglit_config_read(reader, piglit->text, piglit->line)->options;
        program.options = pool_printf(pool, "%s %s", program.options, own ? own : "");
        program.folder = source->text == whole->text ? NULL : program.folder;
    }
    string_list by_vendor = {0};
    for (size_t i = 0; node_is(vendors, NODE_MAP) && i < vendors->count; i++)
        LIST_PUSH(pool, by_vendor, text_or_empty(node_value(vendors, i)));
    struct source_reach reach =
        reach_headers(pool, &program, &by_vendor, source->text != whole->text);
    if (reach.hash)
        *target->hash = hash_bytes(*target->hash, &reach.hash, sizeof reach.hash);
    /* These paths come after the hash, which must hold in other checkouts. */
    for (size_t i = 0; i < by_vendor.count; i++)
        target->vendors = with_options_first(pool, target->vendors, node_key(vendors, i)->text,
                                             reach.options.items[i + 1]);
    return with_options_first(pool, loaded, "options", reach.options.items[0]);
}

void program_add_reach(struct reader *reader, struct test_case *test, const struct node *written,
                       const struct file_search *search) {
    const struct node *vendors = node_get(written, "vendor_options");
    struct reach_target target = {reader, search, &test->hash, vendors, vendors};
    if (!test->hash)
        return;
    node_list named = named_programs(reader, written), reaching = {0};
    node_list loaded = read_list(reader, node_get(test->body, "programs"));
    test->body = add_reach(&target, test->body, written);
    for (size_t i = 0; i < loaded.count && i < named.count; i++)
        LIST_PUSH(reader->pool, reaching, add_reach(&target, loaded.items[i], named.items[i]));
    test->body = with_programs(reader->pool, test->body, &reaching);
    if (target.vendors != vendors)
        test->body = node_with(reader->pool, test->body, "vendor_options", target.vendors);
}

static const struct node *load_program(struct reader *reader, const struct node *written,
                                       const struct file_search *search) {
    struct pool *pool = reader->pool;
    const struct node *body = expand_program(reader, written, search);
    const struct node *source = node_get(body, "source");
    if (!node_is(source, NODE_SCALAR) || !strstr(source->text, "include"))
        return body;
    struct header_loader loader = {reader, search, source};
    struct program_text program = program_of(&loader, written);
    const char *whole = headers_inline(pool, &program);
    if (!whole)
        read_error(reader, source, "with its headers, the program is past the limit of %d MiB",
                   MAX_PROGRAM_MIB);
    return whole && whole != source->text
               ? node_with(pool, body, "source", node_new_scalar(pool, source, whole))
               : body;
}

const struct node *program_load(struct reader *reader, const struct node *written,
                                const struct file_search *search) {
    node_list named = named_programs(reader, written);
    LIST_EACH (program, named)
        *program = load_program(reader, *program, search);
    return load_program(reader, with_programs(reader->pool, written, &named), search);
}
