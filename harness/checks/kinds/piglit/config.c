/* Reads the lines, sections and keys of a piglit configuration. */
#include "checks/kinds/piglit/config.h"

#include "base/pattern.h"
#include "base/text.h"
#include "checks/kinds/piglit/argument.h"

#define LAUNCH_KEYS                                                                                \
    "kernel_name", "expect_test_fail", "dimensions", "global_size", "local_size", "global_offset"
#define CONFIG_KEYS                                                                                \
    "clc_version_min", "clc_version_max", "platform_regex", "device_regex",                        \
        "require_platform_extensions", "require_device_extensions", "need_image_support",          \
        "build_options", "expect_build_fail", "program_source_file", "program_binary_file"

enum piglit_section { SECTION_NONE, SECTION_CONFIG, SECTION_TEST, SECTION_UNKNOWN };

struct piglit_lines {
    const char *rest;
    unsigned number;
};

/* Without its comment, and with the lines that a backslash joins to it. */
static char *take_line(struct pool *pool, struct piglit_lines *lines) {
    struct text joined = {.pool = pool};
    for (bool more = true; more && *lines->rest; lines->number++) {
        const char *start = lines->rest;
        size_t length = strcspn(start, "#\n");
        lines->rest += strcspn(start, "\n");
        lines->rest += *lines->rest != '\0';
        while (length && strchr(" \t\r", start[length - 1]))
            length--;
        more = length && start[length - 1] == '\\';
        text_append(&joined, start, length - more);
        text_append(&joined, " ", 1);
    }
    return text_trim(pool, text_string(&joined));
}

static void read_sizes(struct piglit_reader *at, const char *value, size_t sizes[3]) {
    string_list words = text_split(at->reader->pool, value, " \t");
    if (words.count != 3)
        piglit_malformed(at, "expected three sizes, as in '16 0 0', not '%.40s'", value);
    for (size_t i = 0; i < 3 && i < words.count; i++)
        sizes[i] = piglit_read_uint(at, words.items[i], 0, SIZE_MAX);
}

static bool read_launch_key(struct piglit_reader *at, struct piglit_test *test, const char *key,
                            const char *value) {
    if (text_equal(key, "kernel_name")) {
        test->kernel = value;
    } else if (text_equal(key, "expect_test_fail")) {
        test->expect_failure = piglit_read_bool(at, value);
    } else if (text_equal(key, "dimensions")) {
        test->dimensions = (cl_uint)piglit_read_uint(at, value, 1, 3);
    } else if (text_equal(key, "global_size")) {
        read_sizes(at, value, test->global);
    } else if (text_equal(key, "local_size")) {
        test->has_local = strcasecmp(value, "null") != 0;
        if (test->has_local)
            read_sizes(at, value, test->local);
    } else if (text_equal(key, "global_offset")) {
        test->has_offset = strcasecmp(value, "null") != 0;
        if (test->has_offset)
            read_sizes(at, value, test->offset);
    } else {
        return false;
    }
    return true;
}

static const char *read_pattern(struct piglit_reader *at, const char *value) {
    struct pool *scratch = pool_new();
    const char *limit = pattern_past_limit(value);
    if (limit)
        piglit_malformed(at, "%s", limit);
    else if (!pattern_compile(scratch, value, false, NULL))
        piglit_malformed(at, "'%.80s' is no regular expression", value);
    pool_free(scratch);
    return value;
}

static bool read_config_key(struct piglit_reader *at, const char *key, const char *value) {
    enum { HIGHEST_VERSION = 999 };
    struct piglit_config *config = at->config;
    if (text_equal(key, "name")) {
        config->name = value;
    } else if (text_equal(key, "clc_version_min")) {
        config->lowest_version = (unsigned)piglit_read_uint(at, value, 0, HIGHEST_VERSION);
    } else if (text_equal(key, "clc_version_max")) {
        config->highest_version = (unsigned)piglit_read_uint(at, value, 0, HIGHEST_VERSION);
    } else if (text_equal(key, "platform_regex")) {
        config->platform_pattern = read_pattern(at, value);
    } else if (text_equal(key, "device_regex")) {
        config->device_pattern = read_pattern(at, value);
    } else if (text_equal(key, "require_platform_extensions")) {
        config->platform_extensions = text_split(at->reader->pool, value, " \t");
    } else if (text_equal(key, "require_device_extensions")) {
        config->device_extensions = text_split(at->reader->pool, value, " \t");
    } else if (text_equal(key, "need_image_support")) {
        config->needs_images = piglit_read_bool(at, value);
    } else if (text_equal(key, "build_options")) {
        config->options = value;
    } else if (text_equal(key, "expect_build_fail")) {
        config->expect_build_failure = piglit_read_bool(at, value);
    } else if (text_equal(key, "program_source_file")) {
        bool quoted = strlen(value) > 2 && *value == '"' && text_ends_with(value, "\"");
        config->source_file =
            quoted ? pool_strndup(at->reader->pool, value + 1, strlen(value) - 2) : value;
        config->source_place = at->place;
    } else if (text_equal(key, "program_binary_file")) {
        piglit_unsupported(at, "a program binary (program_binary_file)");
    } else {
        return read_launch_key(at, &config->defaults, key, value);
    }
    return true;
}

static bool read_test_key(struct piglit_reader *at, const char *key, const char *value) {
    struct piglit_test *test = &at->config->tests.items[at->config->tests.count - 1];
    if (text_equal(key, "name"))
        test->name = value;
    else if (text_equal(key, "arg_in") || text_equal(key, "arg_out"))
        piglit_read_argument(at, test, value, text_equal(key, "arg_out"));
    else
        return read_launch_key(at, test, key, value);
    return true;
}

/* A slip of the pen is an error. Any other key may be a later piglit's. */
static void refuse_key(struct piglit_reader *at, enum piglit_section section, const char *key) {
    enum { MOST_SLIPS = 2 };
    const char *closest =
        text_closest(NAMES("name", "arg_in", "arg_out", LAUNCH_KEYS, CONFIG_KEYS), key);
    if (text_equal(closest, key))
        piglit_malformed(at, "'%s' does not belong in a [%s] section", key,
                         section == SECTION_TEST ? "test" : "config");
    else if (closest && text_distance(closest, key) <= MOST_SLIPS)
        piglit_malformed(at, "unknown key '%s'; did you mean '%s'?", key, closest);
    else
        piglit_unsupported(at, "the key '%.80s'", key);
}

static void read_pair(struct piglit_reader *at, enum piglit_section section, char *line) {
    char *colon = strchr(line, ':');
    size_t key_length = strcspn(line, " \t:");
    if (!colon || !key_length || line + key_length + strspn(line + key_length, " \t") != colon) {
        piglit_malformed(at, "expected 'key: value' or a [section], not '%.40s'", line);
        return;
    }
    line[key_length] = '\0';
    const char *value = colon + 1 + strspn(colon + 1, " \t");
    if (section == SECTION_NONE)
        piglit_malformed(at, "'%.40s' comes before the [config] section", line);
    else if (!*value)
        piglit_malformed(at, "'%.40s' has no value", line);
    else if (!(section == SECTION_CONFIG ? read_config_key : read_test_key)(at, line, value))
        refuse_key(at, section, line);
}

static enum piglit_section read_section(struct piglit_reader *at, enum piglit_section before,
                                        const char *line, struct piglit_lines *lines) {
    struct piglit_config *config = at->config;
    struct pool *pool = at->reader->pool;
    const char *const *known = NAMES("config", "test", "program source", "program binary");
    if (!text_ends_with(line, "]")) {
        piglit_malformed(at, "the section '%.40s' lacks its ']'", line);
        return SECTION_UNKNOWN;
    }
    const char *name = text_trim(pool, pool_strndup(pool, line + 1, strlen(line) - 2));
    if (text_index(known, name) < 0) {
        piglit_malformed(at, "unknown section [%.40s]%s", name, text_suggestion(pool, known, name));
        return SECTION_UNKNOWN;
    }
    if (text_equal(name, "config") != (before == SECTION_NONE) && before != SECTION_UNKNOWN)
        piglit_malformed(at, "there must be one [config] section, before all others");
    if (text_equal(name, "config"))
        return SECTION_CONFIG;
    if (text_equal(name, "test")) {
        config->defaults.place = at->place;
        LIST_PUSH(pool, config->tests, config->defaults);
        return SECTION_TEST;
    }
    if (text_equal(name, "program binary"))
        piglit_unsupported(at, "a program binary ([program binary])");
    else if (config->source_file)
        piglit_malformed(at, "give program_source_file or [program source], not both");
    config->source = lines->rest;
    config->source_place = at->place;
    lines->rest = "";
    return SECTION_UNKNOWN;
}

/* Tests become results, whose names must differ. */
static void finish_tests(struct piglit_reader *at) {
    struct pool *pool = at->reader->pool;
    struct map taken = {0};
    size_t number = 0;
    LIST_EACH (test, at->config->tests) {
        at->place = test->place;
        number++;
        if (at->config->expect_build_failure)
            piglit_malformed(at, "with expect_build_fail there can be no [test]");
        else if (!test->kernel)
            piglit_malformed(at, "neither this [test] nor [config] has a kernel_name");
        if (test->name && strpbrk(test->name, "/%"))
            piglit_malformed(at, "the name of a test cannot hold '/' or '%%'");
        test->name = test->name ? test->name : pool_printf(pool, "test %zu", number);
        /* No name as written can hold a '#'. */
        if (map_get(&taken, test->name))
            test->name = pool_printf(pool, "%s #%zu", test->name, number);
        map_put(pool, &taken, test->name, test);
    }
}

struct piglit_config *piglit_config_read(struct reader *reader, const char *text, unsigned line) {
    struct piglit_reader at = {reader, POOL_NEW(reader->pool, struct piglit_config), {.column = 1}};
    at.config->defaults = (struct piglit_test){.dimensions = 1, .global = {1}};
    enum piglit_section section = SECTION_NONE;
    size_t errors = reader->diag->errors;
    for (struct piglit_lines lines = {text, line}; *lines.rest;) {
        at.place.line = lines.number;
        char *content = take_line(reader->pool, &lines);
        if (*content == '[')
            section = read_section(&at, section, content, &lines);
        else if (*content && section != SECTION_UNKNOWN)
            read_pair(&at, section, content);
    }
    at.place.line = line;
    if (reader->diag->errors == errors && section == SECTION_NONE)
        piglit_malformed(&at, "there is no [config] section");
    if (reader->diag->errors == errors)
        finish_tests(&at);
    return at.config;
}
