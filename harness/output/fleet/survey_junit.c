/* The fleet's junit.xml: every machine's suites, and one in which each machine is a test. */
#include "output/fleet/formats.h"

#include "os/files.h"
#include "output/report/junit_file.h"

#include <stdint.h>

static bool copy_suites(struct markup *xml, const char *path, size_t most_bytes) {
    struct pool *pool = pool_new();
    junit_suite_list suites = {0};
    bool whole = junit_file_read(pool, path, &suites);
    junit_trim(pool, &suites, most_bytes);
    /* A run's own suite of problems would have the same name on every machine. */
    LIST_EACH (suite, suites)
        if (!text_equal(suite->name, JUNIT_SUITE_OF_PROBLEMS))
            junit_write_suite(xml, suite);
    pool_free(pool);
    return whole;
}

static struct junit_test test_of(struct pool *pool, const char *name, const char *prefix,
                                 const string_list *problems) {
    if (!problems->count)
        return (struct junit_test){.name = name};
    const char *lines = pool_printf(pool, "%s%s", prefix, text_join(pool, problems, "\n"));
    return (struct junit_test){.name = name,
                               .mark = JUNIT_ERROR,
                               .message = pool_strndup(pool, lines, strcspn(lines, "\n")),
                               .type = "inconclusive",
                               .details = lines};
}

static void write_roll_call(struct markup *xml, struct pool *pool,
                            const struct fleet_survey *survey) {
    struct junit_suite suite = {.name = "clgate.fleet",
                                .output = text_join(pool, &survey->all_notes, "\n")};
    LIST_PUSH(pool, suite.tests, test_of(pool, "every input was counted", "", &survey->problems));
    LIST_EACH (column, survey->columns)
        LIST_PUSH(pool, suite.tests,
                  test_of(pool, pool_printf(pool, "%s reported in full", column->machine),
                          pool_printf(pool, "%s: ", column->machine), &column->problems));
    junit_write_suite(xml, &suite);
}

/* What any one machine may take. Those that need less leave the rest to the others. */
static size_t share_of_each(const string_list *paths) {
    size_t share = 0;
    for (size_t earlier = SIZE_MAX; share != earlier;) {
        size_t room = JUNIT_MOST_BYTES, larger = 0;
        LIST_EACH (path, *paths) {
            size_t size = file_size(*path);
            larger += size > share;
            room -= size > share ? 0 : size;
        }
        earlier = share;
        share = larger ? room / larger : share;
    }
    return share;
}

bool fleet_junit(FILE *out, struct pool *pool, const struct fleet_survey *survey) {
    string_list paths = {0};
    LIST_EACH (column, survey->columns)
        if (column->folder)
            LIST_PUSH(pool, paths,
                      pool_printf(pool, "%s/%s/junit.xml", survey->folder, column->folder));
    size_t share = share_of_each(&paths);
    struct markup xml = junit_begin(out);
    LIST_EACH (path, paths)
        if (!copy_suites(&xml, *path, share))
            return false;
    write_roll_call(&xml, pool, survey);
    markup_close_all(&xml);
    return true;
}
