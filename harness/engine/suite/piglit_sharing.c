#include "engine/suite/piglit_sharing.h"

#include "checks/kinds/piglit/config.h"
#include "engine/suite/piglit_outline.h"

/* In a larger program each kernel's own compile slows by as much as is saved. */
enum { MOST_FILES = 12, MOST_TESTS = 60 };

#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"
static const char WORD[] = CAPITALS "abcdefghijklmnopqrstuvwxyz";

struct piglit_group {
    LIST(struct test_case *) cases;
    size_t tests;
    struct text source, guards;
    struct map guarded;
};

/* -D options as directives; false for any other option, and any value but a word. */
static bool read_definitions(struct pool *pool, const char *options, struct outline *outline,
                             struct text *directives) {
    string_list words = text_split(pool, options ? options : "", " \t");
    for (size_t i = 0; i < words.count; i++) {
        if (!text_starts_with(words.items[i], "-D"))
            return false;
        const char *name = words.items[i] + 2;
        name = *name || i + 1 == words.count ? name : words.items[++i];
        size_t length = strspn(name, WORD);
        const char *value = name[length] == '=' ? name + length + 1 : "1";
        /* As an option, a macro also acts on the compiler's own headers; theirs are not in
         * capitals, or else start as these do. */
        if (!length || strspn(name, CAPITALS) != length || *name == '_' ||
            text_starts_with(name, "CL") || !strchr("=", name[length]) ||
            value[strspn(value, WORD)] || *value == '_')
            return false;
        LIST_PUSH(pool, outline->macros, pool_strndup(pool, name, length));
        text_add(directives, "#define %.*s %s\n", (int)length, name, value);
    }
    return true;
}

static const char *prefix_at(struct pool *pool, size_t place) {
    return pool_printf(pool, "clgate%zu_", place);
}

/* The file's names get a prefix, and its macros end with it, so no other file can see either. */
static void add_to_group(struct piglit_group *group, struct test_case *test,
                         const struct outline *outline, const char *directives) {
    struct text *source = &group->source;
    struct pool *pool = source->pool;
    const string_list *lists[] = {&outline->names, &outline->macros};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        LIST_EACH (name, *lists[i])
            text_add(source, "#pragma push_macro(\"%s\")\n", *name);
    LIST_EACH (name, outline->names) {
        text_add(source, "#define %s %s%s\n", *name, prefix_at(pool, group->cases.count), *name);
        /* A name that the language has taken must fail here, as it would in the file alone. */
        if (!map_get(&group->guarded, *name))
            text_add(&group->guards, "typedef struct clgate_guard %s;\n", *name);
        map_put(pool, &group->guarded, *name, group);
    }
    text_add(source, "%s%s\n\n", directives, node_get(test->body, "source")->text);
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        LIST_EACH (name, *lists[i])
            text_add(source, "#pragma pop_macro(\"%s\")\n", *name);
    LIST_PUSH(pool, group->cases, test);
}

static void close_group(struct pool *pool, const struct piglit_group *group) {
    if (group->cases.count < 2)
        return;
    const struct node *source = node_new_scalar(
        pool, NULL,
        pool_printf(pool, "%s%s", text_string(&group->source), text_string(&group->guards)));
    for (size_t i = 0; i < group->cases.count; i++) {
        struct test_case *test = group->cases.items[i];
        test->shortcut =
            node_with(pool, node_with(pool, test->body, "shared_source", source), "shared_prefix",
                      node_new_scalar(pool, NULL, prefix_at(pool, i)));
    }
}

/* Whether it is built, and in the same language, wherever the others of its group are. */
static bool is_ordinary(const struct piglit_config *config) {
    enum { ALWAYS_THERE = 12 };
    return config->tests.count && !config->unsupported && !config->highest_version &&
           config->lowest_version <= ALWAYS_THERE && !config->platform_pattern &&
           !config->device_pattern && !config->platform_extensions.count && !config->needs_images;
}

static bool add_name(struct pool *pool, string_list *names, const char *name) {
    if (name && !text_list_has(names, name))
        LIST_PUSH(pool, *names, name);
    return !name || !name[strspn(name, WORD)];
}

/* Macros may make the kernels, so that the outline lacks their names. */
static bool add_tested_kernels(struct pool *pool, const struct piglit_config *config,
                               string_list *names) {
    bool words = add_name(pool, names, config->defaults.kernel);
    LIST_EACH (test, config->tests)
        words = words && add_name(pool, names, test->kernel);
    return words;
}

void piglit_share_programs(struct pool *pool, struct test_case *const *cases, size_t count) {
    struct pool *scratch = pool_new();
    struct reader reader = {scratch, &(struct diag){.pool = scratch}, NULL};
    struct map filling = {0};
    LIST(struct piglit_group *) groups = {0};
    for (size_t i = 0; count > 1 && i < count; i++) {
        const struct node *body = cases[i]->body;
        const struct piglit_config *config =
            piglit_config_read(&reader, node_get(body, "piglit")->text, 1);
        struct outline outline;
        struct text directives = {.pool = scratch};
        if (!is_ordinary(config) ||
            !outline_program(scratch, node_get(body, "source")->text, &outline) ||
            !read_definitions(scratch, config->options, &outline, &directives) ||
            !add_tested_kernels(scratch, config, &outline.names))
            continue;
        const char *key = pool_printf(scratch, "%s\n%s", outline.prologue,
                                      text_join(scratch, &config->device_extensions, " "));
        struct piglit_group *group = map_get(&filling, key);
        if (!group || group->cases.count == MOST_FILES || group->tests >= MOST_TESTS) {
            group = POOL_NEW(scratch, struct piglit_group);
            group->source.pool = group->guards.pool = scratch;
            map_put(scratch, &filling, key, group);
            LIST_PUSH(scratch, groups, group);
        }
        group->tests += config->tests.count;
        add_to_group(group, cases[i], &outline, text_string(&directives));
    }
    LIST_EACH (group, groups)
        close_group(pool, *group);
    pool_free(scratch);
}
