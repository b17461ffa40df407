#include "cli/option_table.h"

#include "base/files.h"
#include "base/text.h"

#include <stdlib.h>

static bool applies(const struct option *option, enum command_id command) {
    return option->commands & (unsigned)command;
}

static const struct option *find_option(struct pool *pool, struct diag *diag,
                                        enum command_id command, const char *name) {
    string_list names = {0};
    for (const struct option *option = option_table; option->type; option++) {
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

/* `given` gets each option's values, by its place in the table. */
static string_list split_words(struct pool *pool, struct diag *diag, enum command_id command,
                               char *const *words, size_t count, node_list *given) {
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
            LIST_PUSH(pool, given[option - option_table],
                      node_new_scalar(pool, NULL, value ? value : "true"));
    }
    return operands;
}

static void apply_words(struct pool *pool, struct diag *diag, const node_list *given,
                        struct options *options) {
    for (const struct option *option = option_table; option->type; option++) {
        const node_list *values = &given[option - option_table];
        if (!values->count)
            continue;
        struct reader reader = {pool, diag, pool_printf(pool, "--%s", option->name)};
        option->type->read(&reader,
                           option->type->repeats
                               ? node_new_collection(pool, NULL, NODE_LIST, values)
                               : values->items[values->count - 1],
                           (char *)options + option->offset);
    }
}

/* Every setting is checked, so that a mistake shows with whichever command runs first. */
static void apply_settings(struct pool *pool, struct diag *diag, enum command_id command,
                           const char *path, struct options *options) {
    struct reader reader = {pool, diag, path};
    struct options unused;
    string_list keys = {0};
    for (const struct option *option = option_table; option->type; option++)
        if (option->setting)
            LIST_PUSH(pool, keys, option->setting);
    LIST_PUSH(pool, keys, "schema");
    LIST_PUSH(pool, keys, NULL);
    node_list documents = node_parse_file(pool, diag, path);
    LIST_EACH (document, documents) {
        read_map(&reader, *document, "the settings", keys.items);
        read_schema(&reader, *document);
        for (const struct option *option = option_table; option->type; option++) {
            const struct node *value =
                option->setting ? node_get(*document, option->setting) : NULL;
            if (value)
                option->type->read(&reader, value,
                                   (char *)(applies(option, command) ? options : &unused) +
                                       option->offset);
        }
    }
}

struct options options_read(struct pool *pool, struct diag *diag, enum command_id command,
                            char *const *words, size_t count) {
    size_t table_size = 0;
    while (option_table[table_size].type)
        table_size++;
    node_list *given = POOL_ARRAY(pool, node_list, table_size);
    struct options options = {
        .operands = split_words(pool, diag, command, words, count, given),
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
    /* Once to learn which settings file, and again to override it. */
    apply_words(pool, diag, given, &options);
    if (options.help)
        return options;
    const char *settings = options.settings ? options.settings : "clgate.yaml";
    if (options.settings || path_is_file(settings))
        apply_settings(pool, diag, command, settings, &options);
    const char *machine = getenv("CLGATE_MACHINE");
    options.machine = machine && *machine ? machine : options.machine;
    apply_words(pool, diag, given, &options);
    return options;
}

void options_print_help(FILE *out, enum command_id command) {
    enum { NAME_COLUMN = 26 };
    for (const struct option *option = option_table; option->type; option++) {
        if (!option->name || !applies(option, command))
            continue;
        int width =
            fprintf(out, "  --%s %s", option->name, option->argument ? option->argument : "");
        fprintf(out, "%*s%s\n", width < NAME_COLUMN ? NAME_COLUMN - width : 1, "", option->help);
    }
}
