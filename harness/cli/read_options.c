#include "cli/read_options.h"

#include "base/text.h"
#include "cli/option_table.h"
#include "os/files.h"
#include "os/yaml_file.h"

#include <stdlib.h>

static bool applies(const struct option *option, enum command_id command) {
    return option->commands & (unsigned)command;
}

static const struct option *find_option(struct pool *pool, struct diag *diag,
                                        enum command_id command, const char *name) {
    string_list names = {0};
    for (const struct option *option = option_table_all(pool); option->type; option++) {
        if (!option->name || !applies(option, command))
            continue;
        const char *flag = pool_printf(pool, "--%s", option->name);
        if (text_equal(flag, name))
            return option;
        LIST_PUSH(pool, names, flag);
    }
    LIST_PUSH(pool, names, NULL);
    const char *closest = text_closest(names.items, name);
    diag_error(diag, NULL, 0, 0, "this command has no option '%s'; %s", name,
               closest ? pool_printf(pool, "did you mean '%s'?", closest) : "see its --help");
    return NULL;
}

static void add_value(struct pool *pool, list_table *given, const char *name, const char *value) {
    if (!list_table_get(given, name).count)
        LIST_PUSH(pool, *given, (struct named_list){.name = name});
    LIST_EACH (entry, *given)
        if (text_equal(entry->name, name))
            LIST_PUSH(pool, entry->texts, value);
}

/* Returns the operands, and adds the options to `given`. */
static string_list split_words(struct pool *pool, struct diag *diag, enum command_id command,
                               char *const *words, size_t count, list_table *given) {
    string_list operands = {0};
    bool only_operands = false;
    for (size_t i = 0; i < count; i++) {
        const char *word = text_equal(words[i], "-h") ? "--help" : words[i];
        if (only_operands || word[0] != '-') {
            LIST_PUSH(pool, operands, words[i]);
            continue;
        }
        only_operands = text_equal(word, "--");
        size_t length = strcspn(word, "=");
        const struct option *option =
            only_operands ? NULL
                          : find_option(pool, diag, command, pool_strndup(pool, word, length));
        if (!option)
            continue;
        const char *value = word[length] ? word + length + 1 : NULL;
        if (!value && option->argument && i + 1 < count && !text_starts_with(words[i + 1], "--"))
            value = words[++i];
        if (!value && option->argument)
            diag_error(diag, NULL, 0, 0, "--%s needs a value: %s", option->name, option->argument);
        else
            add_value(pool, given, option->name, value ? value : "true");
    }
    return operands;
}

static void apply_words(struct pool *pool, struct diag *diag, struct options *options) {
    for (const struct option *option = option_table_all(pool); option->type; option++) {
        string_list words = option->name && applies(option, options->command)
                                ? list_table_get(&options->given, option->name)
                                : (string_list){0};
        node_list values = {0};
        LIST_EACH (word, words)
            LIST_PUSH(pool, values, node_new_scalar(pool, NULL, *word));
        if (!values.count)
            continue;
        struct reader reader = {pool, diag, pool_printf(pool, "--%s", option->name)};
        option->type->read(&reader,
                           option->type->repeats
                               ? node_new_collection(pool, NULL, NODE_LIST, &values)
                               : values.items[values.count - 1],
                           (char *)options + option->offset);
    }
}

/* Every setting is checked, so that a mistake shows with whichever command runs first. */
static void apply_settings(struct pool *pool, struct diag *diag, const char *path,
                           struct options *options) {
    struct reader reader = {pool, diag, path};
    struct options unused = {0};
    string_list keys = {0};
    for (const struct option *option = option_table_all(pool); option->type; option++)
        if (option->setting && !text_list_has(&keys, option->setting))
            LIST_PUSH(pool, keys, option->setting);
    LIST_PUSH(pool, keys, "schema");
    LIST_PUSH(pool, keys, NULL);
    node_list documents = node_parse_file(pool, diag, path);
    LIST_EACH (document, documents) {
        read_map(&reader, *document, "the settings", keys.items);
        read_schema(&reader, *document);
        for (const struct option *option = option_table_all(pool); option->type; option++) {
            const struct node *value =
                option->setting ? node_get(*document, option->setting) : NULL;
            if (value)
                option->type->read(&reader, value,
                                   (char *)(applies(option, options->command) ? options : &unused) +
                                       option->offset);
        }
    }
}

const char *options_settings_file(const struct options *options) {
    return text_or(options->settings, path_is_file("clgate.yml") ? "clgate.yml" : "clgate.yaml");
}

static void apply_all(struct pool *pool, struct diag *diag, struct options *options) {
    const char *program = options->upload.program;
    *options = (struct options){
        options->command,  options->operands,
        RUN_PLAN_DEFAULTS, .upload = {.access = {.timeout = 30, .retries = 3}, .program = program},
        .tier = -1,        .given = options->given};
    options->plan.folder.program = program;
    /* Once to learn which settings file, and again to override it. */
    apply_words(pool, diag, options);
    if (options->help)
        return;
    if (!options->settings && path_is_file("clgate.yml") && path_is_file("clgate.yaml"))
        diag_error(diag, "clgate.yml", 0, 0, "clgate.yaml is here too; keep one of them");
    const char *settings = options_settings_file(options);
    if (options->settings || path_is_file(settings))
        apply_settings(pool, diag, settings, options);
    const char *machine = getenv("CLGATE_MACHINE");
    options->plan.machine = machine && *machine ? machine : options->plan.machine;
    apply_words(pool, diag, options);
}

struct options options_read(struct pool *pool, struct diag *diag, enum command_id command,
                            char *const *words, size_t count) {
    struct options options = {.command = command};
    options.operands = split_words(pool, diag, command, words, count, &options.given);
    apply_all(pool, diag, &options);
    return options;
}

bool options_have(const struct options *options, const char *name) {
    return list_table_get(&options->given, name).count;
}

list_table options_to_inherit(struct pool *pool, const struct options *options) {
    list_table inherited = {0};
    LIST_MARK_GIVEN(pool, inherited);
    for (const struct option *option = option_table_all(pool); option->type; option++) {
        /* A URL may hold a password. */
        if (option->name && applies(option, options->command) &&
            options_have(options, option->name) &&
            (!applies(option, COMMAND_UPLOAD) || applies(option, COMMAND_LIST)) &&
            text_index(NAMES("upload", "out", "resume"), option->name) < 0)
            LIST_PUSH(
                pool, inherited,
                (struct named_list){option->name, list_table_get(&options->given, option->name)});
    }
    return inherited;
}

void options_inherit(struct pool *pool, struct diag *diag, struct options *options,
                     const list_table *inherited) {
    LIST_EACH (entry, *inherited)
        if (!options_have(options, entry->name))
            LIST_PUSH(pool, options->given, *entry);
    apply_all(pool, diag, options);
}

void options_print_help(FILE *out, enum command_id command) {
    enum { NAME_COLUMN = 26 };
    struct pool *pool = pool_new();
    for (const struct option *option = option_table_all(pool); option->type; option++) {
        if (!option->name || !applies(option, command))
            continue;
        int width =
            fprintf(out, "  --%s %s", option->name, option->argument ? option->argument : "");
        fprintf(out, "%*s%s\n", width < NAME_COLUMN ? NAME_COLUMN - width : 1, "", option->help);
    }
    pool_free(pool);
}
