#include "engine/suite/suite.h"

#include "base/text.h"
#include "engine/suite/captures.h"
#include "engine/suite/case.h"
#include "engine/suite/expand.h"
#include "engine/suite/matrix_cost.h"
#include "engine/suite/piglit.h"
#include "engine/suite/piglit_sharing.h"
#include "engine/suite/program.h"
#include "model/data/sniff.h"
#include "os/files.h"
#include "os/install.h"
#include "os/yaml_file.h"

#include <errno.h>

struct loader {
    struct pool *pool;
    struct diag *diag;
    enum tier tier;
    case_list cases;
    LIST(struct test_case *) piglit_cases;
    struct map names, files, sources;
};

static void add_case(struct loader *loader, struct reader *reader, struct test_case *test) {
    const struct test_case *first = map_get(&loader->names, test->name);
    if (first) {
        read_error(reader, node_get(test->body, "name"),
                   "duplicate case name '%s' (first at %s:%u)", test->name, first->file,
                   node_get(first->body, "name")->line);
        return;
    }
    map_put(loader->pool, &loader->names, test->name, test);
    LIST_PUSH(loader->pool, loader->cases, test);
}

/* The nearest kernels/ beside one of the folders above the case. */
static const char *project_kernels(struct pool *pool, const char *folder) {
    for (folder = path_absolute(pool, folder);; folder = path_folder(pool, folder)) {
        const char *kernels = path_join(pool, folder, "kernels");
        if (path_is_folder(kernels) || text_equal(folder, "/"))
            return kernels;
    }
}

/* A command runs in its case file's folder. That is no part of the hash, which must hold on other
 * machines. Whatever the command leaves running ends with its worker. */
static void place_command(struct reader *reader, struct test_case *test) {
    struct pool *pool = reader->pool;
    const struct node *given = node_get(test->body, "folder");
    const char *folder =
        path_join(pool, path_folder(pool, reader->file), read_text(reader, given, "."));
    test->body = node_with(pool, test->body, "folder",
                           node_new_scalar(pool, given, path_absolute(pool, folder)));
    test->alone = true;
}

static struct file_search search_from(struct loader *loader, const char *path,
                                      const struct origin *origin) {
    struct pool *pool = loader->pool;
    const char *folder = path_folder(pool, path);
    return (struct file_search){
        {folder, project_kernels(pool, folder), install_data(pool, "kernels")},
        &loader->sources,
        origin->project};
}

static void load_capture(struct loader *loader, struct reader *reader, const struct origin *origin,
                         const struct node *body) {
    node_list bodies = capture_with_timings(loader->pool, body);
    size_t errors = loader->diag->errors;
    for (size_t i = 0; i < bodies.count && loader->diag->errors == errors; i++) {
        struct test_case *test = case_read(reader, bodies.items[i]);
        if (!test)
            continue;
        test->origin = origin->text;
        test->alone = true;
        add_case(loader, reader, test);
        const struct node *file = expand_data_path(node_get(body, "capture"));
        if (file)
            map_put(loader->pool, &loader->files, file->text, loader);
    }
}

static void load_yaml(struct loader *loader, struct reader *reader, const struct origin *origin) {
    struct pool *pool = loader->pool;
    const char *path = reader->file;
    struct file_search search = search_from(loader, path, origin);
    if (path_is_file(path) && sniff_file(path) == CONTENT_POINTER) {
        diag_error(loader->diag, path, 1, 1, POINTER_FAULT);
        return;
    }
    size_t errors = loader->diag->errors, before = loader->cases.count;
    node_list documents = node_parse_file(pool, loader->diag, path);
    if (!expand_is_within_limits(reader, &documents))
        return;
    LIST_EACH (document, documents) {
        if (!read_map(reader, *document, "a case file", NAMES("cases", "schema", "define")))
            continue;
        read_schema(reader, *document);
        node_list written = read_list(reader, node_get(*document, "cases"));
        LIST_EACH (entry, written) {
            if (!read_map(reader, *entry, "a case", NULL))
                continue;
            node_list bodies = program_expand_globs(reader, expand_matrix(reader, *entry));
            LIST_EACH (body, bodies) {
                const struct node *sized = expand_tiers(reader, *body, loader->tier);
                if (node_get(sized, "capture")) {
                    load_capture(loader, reader, origin, expand_files(reader, sized, &search));
                    continue;
                }
                struct test_case *test = case_read(reader, program_load(reader, sized, &search));
                if (!test)
                    continue;
                program_add_reach(reader, test, sized, &search);
                test->origin = origin->text;
                test->sized_by_tier = sized != *body;
                if (node_get(test->body, "external"))
                    place_command(reader, test);
                add_case(loader, reader, test);
            }
        }
    }
    if (loader->cases.count == before && loader->diag->errors == errors)
        diag_error(loader->diag, path, 1, 1, "the file holds no cases; list them under 'cases:'");
}

static void load_piglit(struct loader *loader, struct reader *reader, const struct origin *origin,
                        const char *root) {
    const struct node *body =
        piglit_load(reader, piglit_case_name(loader->pool, reader->file, root, origin));
    struct test_case *test = body ? case_read(reader, body) : NULL;
    if (!test)
        return;
    struct file_search search = search_from(loader, reader->file, origin);
    program_add_reach(reader, test, body, &search);
    test->origin = origin->text;
    add_case(loader, reader, test);
    LIST_PUSH(loader->pool, loader->piglit_cases, test);
}

/* `root` is the file or folder that the user named. */
static void load_file(struct loader *loader, const char *path, const char *root) {
    const char *absolute = path_absolute(loader->pool, path);
    if (map_get(&loader->files, absolute))
        return;
    map_put(loader->pool, &loader->files, absolute, loader);
    struct origin origin =
        path == root ? origin_find(loader->pool, path) : origin_below(loader->pool, root, path);
    struct reader reader = {loader->pool, loader->diag, path};
    if (piglit_is_file(path))
        load_piglit(loader, &reader, &origin, root);
    else if (capture_is_file(path))
        load_capture(loader, &reader, &origin, capture_case_of(loader->pool, path));
    else
        load_yaml(loader, &reader, &origin);
}

static bool is_case_file(const char *path) {
    return path_is_yaml(path) ? text_index(NAMES("clgate.yaml", "clgate.yml"), path_name(path)) < 0
                              : capture_is_file(path) || piglit_is_test(path);
}

static void load_folder(struct loader *loader, const char *folder) {
    string_list files = {0};
    if (!folder_walk(loader->pool, folder, &files)) {
        diag_error(loader->diag, folder, 0, 0, "cannot read all of it: %s", strerror(errno));
        return;
    }
    bool any = false;
    /* Captures last, since a case file may name one, to give it tolerances. */
    for (int captures = 0; captures <= 1; captures++) {
        LIST_EACH (file, files) {
            if (is_case_file(*file) && capture_is_file(*file) == captures) {
                any = true;
                load_file(loader, *file, folder);
            }
        }
    }
    if (!any)
        diag_error(loader->diag, folder, 0, 0,
                   "the folder holds no .yaml or .yml file, and no piglit test");
}

case_list suite_load(struct pool *pool, struct diag *diag, const struct suite_params *params) {
    struct loader loader = {.pool = pool, .diag = diag, .tier = params->tier};
    LIST_EACH (path, params->paths) {
        if (path_is_folder(*path))
            load_folder(&loader, *path);
        else
            load_file(&loader, *path, *path);
    }
    piglit_share_programs(pool, loader.piglit_cases.items, loader.piglit_cases.count);
    return loader.cases;
}

case_list suite_load_measurements(struct pool *pool) {
    const char *folder = path_join(pool, install_data(pool, "cases"), "perf");
    return suite_load(pool, &(struct diag){.pool = pool},
                      &(struct suite_params){{&folder, 1, 1}, TIER_EXHAUSTIVE});
}
