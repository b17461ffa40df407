#include "cli/option_table.h"

#include "base/text.h"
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

static void add_value(json_t *given, const struct option *option, const char *value) {
    if (!json_object_get(given, option->name))
        json_object_set_new(given, option->name, json_array());
    json_array_append_new(json_object_get(given, option->name), json_string_nocheck(value));
}

/* Returns the operands, and adds the options to `given`. */
static string_list split_words(struct pool *pool, struct diag *diag, enum command_id command,
                               char *const *words, size_t count, json_t *given) {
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
            add_value(given, option, value ? value : "true");
    }
    return operands;
}

static void apply_words(struct pool *pool, struct diag *diag, const json_t *given,
                        struct options *options) {
    for (const struct option *option = option_table_all(pool); option->type; option++) {
        string_list words = option->name && applies(option, options->command)
                                ? json_list(pool, given, option->name)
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
    struct options unused;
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

static void apply_all(struct pool *pool, struct diag *diag, struct options *options) {
    /* Once to learn which settings file, and again to override it. */
    apply_words(pool, diag, options->given, options);
    if (options->help)
        return;
    const char *usual = path_is_file("clgate.yml") ? "clgate.yml" : "clgate.yaml";
    if (!options->settings && path_is_file("clgate.yml") && path_is_file("clgate.yaml"))
        diag_error(diag, "clgate.yml", 0, 0, "clgate.yaml is here too; keep one of them");
    const char *settings = options->settings ? options->settings : usual;
    if (options->settings || path_is_file(settings))
        apply_settings(pool, diag, settings, options);
    const char *machine = getenv("CLGATE_MACHINE");
    options->machine = machine && *machine ? machine : options->machine;
    apply_words(pool, diag, options->given, options);
}

struct options options_read(struct pool *pool, struct diag *diag, enum command_id command,
                            char *const *words, size_t count) {
    json_t *given = json_owned(pool, json_object());
    struct options options = {
        .operands = split_words(pool, diag, command, words, count, given),
        .command = command,
        .given = given,
        .tier = -1,
        .seed = -1,
        .jobs = -1,
        .samples = -1,
        .repeat = 1,
        .retries = 2,
        .upload_retries = 3,
        .timeout = 30,
        .upload_timeout = 30,
        .time_limit = -1,
        .block_limit = -1,
        .pass_limit = -1,
        .drift_limit = -1,
    };
    apply_all(pool, diag, &options);
    return options;
}

json_t *options_to_inherit(const struct options *options) {
    json_t *inherited = json_object();
    struct pool *pool = pool_new();
    for (const struct option *option = option_table_all(pool); option->type; option++) {
        /* A URL may hold a password. */
        if (!option->name || !applies(option, options->command) ||
            (applies(option, COMMAND_UPLOAD) && !applies(option, COMMAND_LIST)) ||
            text_index(NAMES("upload", "out", "resume"), option->name) >= 0)
            continue;
        const json_t *values = json_object_get(options->given, option->name);
        for (size_t i = 0; i < json_array_size(values); i++) {
            json_t *value = json_from_text(json_string_value(json_array_get(values, i)));
            add_value(inherited, option, json_string_value(value));
            json_decref(value);
        }
    }
    pool_free(pool);
    return inherited;
}

void options_inherit(struct pool *pool, struct diag *diag, struct options *options,
                     const json_t *inherited) {
    json_object_update_missing(options->given, (json_t *)inherited);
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
