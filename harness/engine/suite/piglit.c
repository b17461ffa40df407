#include "engine/suite/piglit.h"

#include "base/text.h"
#include "checks/kinds/piglit/config.h"
#include "engine/suite/expand.h"
#include "model/data/sniff.h"
#include "os/disk.h"
#include "os/files.h"

#include <errno.h>

enum { MAX_FILE_BYTES = 64 << 20 };

static const char OPENING[] = "/*!", CLOSING[] = "!*/";

/* The inside of the header comment; `start` is NULL when there is none. */
struct header {
    const char *start, *end;
    bool closed;
};

/* Doxygen's comments open in the same way, but neither close like a header nor hold a section. */
static struct header find_header(const char *text) {
    while ((text = strstr(text, OPENING))) {
        const char *start = text + strlen(OPENING), *end = strstr(start, "*/");
        end = end ? end : start + strlen(start);
        bool closed = end > start && text_starts_with(end - 1, CLOSING);
        if (closed || memmem(start, (size_t)(end - start), "[config]", strlen("[config]")))
            return (struct header){start, end - closed, closed};
        text = end;
    }
    return (struct header){0};
}

bool piglit_is_file(const char *path) {
    return text_ends_with(path, ".cl") || text_ends_with(path, ".program_test");
}

bool piglit_is_test(const char *path) {
    /* piglit keeps its two blank forms above its tests. */
    if (text_starts_with(path_name(path), "template_program."))
        return false;
    if (!text_ends_with(path, ".cl"))
        return piglit_is_file(path);
    struct pool *pool = pool_new();
    const char *text = file_read_text(pool, path, MAX_FILE_BYTES, NULL);
    /* One that cannot be read may be a test, and loading it will say why not. */
    bool is_test = !text || sniff_is_pointer(text) || find_header(text).start;
    pool_free(pool);
    return is_test;
}

/* Baselines go by name, so it must not depend on where the files are installed. */
const char *piglit_case_name(struct pool *pool, const char *path, const char *root,
                             const struct origin *origin) {
    const char *folder = path_absolute(pool, path_folder(pool, path));
    const char *absolute = path_join(pool, folder, path_name(path)), *rest = NULL;
    const char *in_project = origin->project ? path_below(origin->project, absolute) : NULL;
    /* The folders above a project say nothing of its files. */
    const char *searched = origin->marked && in_project ? in_project - 1 : absolute;
    for (const char *const *mark = NAMES("/tests/cl/", "/generated_tests/cl/"); *mark; mark++)
        for (const char *at = searched; (at = strstr(at, *mark)); at++)
            rest = at + strlen(*mark);
    rest = rest ? rest : in_project;
    if (!rest) {
        const char *top = path_is_folder(root) ? path_absolute(pool, root) : folder;
        rest = path_below(path_folder(pool, top), absolute);
    }
    /* A link led out of the folder that was named. */
    if (!rest)
        rest = origin->project
                   ? path_below(".", origin->text)
                   : path_below(path_folder(pool, path_absolute(pool, root)), origin->text);
    return pool_printf(pool, "piglit/%s", rest ? rest : path_name(path));
}

/* As a case's `file` is read. NULL when it cannot be. */
static const char *read_source(struct reader *reader, const struct node *place, const char *path) {
    struct pool *pool = reader->pool;
    if (!path_is_readable(path) || !path_is_file(path)) {
        read_error(reader, place, "cannot read '%s': %s", path,
                   !path_is_readable(path) ? strerror(errno) : "it is no plain file");
        return NULL;
    }
    size_t errors = reader->diag->errors;
    const struct node *body = expand_files(
        reader, node_with(pool, NULL, "file", node_new_scalar(pool, place, path)),
        &(struct file_search){.folders = {".", ".", "."}, .sources = &(struct map){0}});
    return reader->diag->errors == errors ? node_get(body, "source")->text : NULL;
}

static unsigned count_lines(const char *from, const char *to) {
    unsigned lines = 0;
    for (; from < to; from++)
        lines += *from == '\n';
    return lines;
}

struct parts {
    const char *config, *source;
    /* Of the configuration. */
    struct node place;
};

/* The header leaves its line ends behind, so that a build log's lines are the file's. */
static bool split_at_header(struct reader *reader, const char *text, struct parts *parts) {
    struct header header = find_header(text);
    if (!header.start) {
        parts->config = "[config]";
        parts->source = text;
        return true;
    }
    parts->place.line += count_lines(text, header.start);
    if (!header.closed) {
        read_error(reader, &parts->place, "the header comment is not closed by '%s'", CLOSING);
        return false;
    }
    parts->config = pool_strndup(reader->pool, header.start, (size_t)(header.end - header.start));
    struct text source = {.pool = reader->pool};
    text_append(&source, text, (size_t)(header.start - text));
    for (unsigned lines = count_lines(header.start, header.end); lines; lines--)
        text_append(&source, "\n", 1);
    text_add(&source, "%s", header.end);
    parts->source = text_string(&source);
    return true;
}

static bool find_program(struct reader *reader, const struct piglit_config *config,
                         struct parts *parts) {
    struct pool *pool = reader->pool;
    if (parts->source && (config->source || config->source_file)) {
        read_error(reader, &config->source_place, "a .cl file is its own program");
        return false;
    }
    if (config->source_file) {
        const char *path = path_join(pool, path_folder(pool, reader->file), config->source_file);
        parts->source = read_source(reader, &config->source_place, path);
        return parts->source;
    }
    if (config->source) {
        parts->source = config->source;
        parts->config = pool_strndup(pool, parts->config, (size_t)(config->source - parts->config));
    }
    if (!parts->source && !config->unsupported)
        read_error(reader, &parts->place,
                   "there is no program; give program_source_file or a [program source] section");
    return parts->source || config->unsupported;
}

static const struct node *make_body(struct pool *pool, const char *name, const char *description,
                                    const struct parts *parts) {
    const char *const pairs[][2] = {{"name", name},
                                    {"description", description},
                                    {"piglit", parts->config},
                                    {"source", parts->source}};
    node_list items = {0};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (!pairs[i][1])
            continue;
        struct node *value = node_new_scalar(pool, &parts->place, pool_strdup(pool, pairs[i][1]));
        value->quoted = true;
        LIST_PUSH(pool, items, node_new_scalar(pool, &parts->place, pairs[i][0]));
        LIST_PUSH(pool, items, value);
    }
    return node_new_collection(pool, &parts->place, NODE_MAP, &items);
}

static const struct node *load(struct reader *scratch, struct pool *pool, const char *name) {
    size_t errors = scratch->diag->errors;
    const char *text = read_source(scratch, NULL, scratch->file);
    struct parts parts = {.config = text, .place = {.line = 1, .column = 1}};
    if (!text || (text_ends_with(scratch->file, ".cl") && !split_at_header(scratch, text, &parts)))
        return NULL;
    const struct piglit_config *config =
        piglit_config_read(scratch, parts.config, parts.place.line);
    if (scratch->diag->errors != errors || !find_program(scratch, config, &parts))
        return NULL;
    if (parts.source && !config->unsupported && !*text_trim(scratch->pool, parts.source)) {
        read_error(scratch, &parts.place, "the program is empty");
        return NULL;
    }
    return make_body(pool, name, config->name, &parts);
}

const struct node *piglit_load(struct reader *reader, const char *name) {
    struct reader scratch = {pool_new(), reader->diag, reader->file};
    const struct node *body = load(&scratch, reader->pool, name);
    pool_free(scratch.pool);
    return body;
}
