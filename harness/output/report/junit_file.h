/* A JUnit file, of a run or a fleet, small enough for CI servers: GitLab refuses one of 30 MB. */
#pragma once

#include "output/report/markup.h"

enum { JUNIT_MOST_BYTES = 28 * 1000 * 1000 };

#define JUNIT_SUITE_OF_PROBLEMS "clgate"

enum junit_mark { JUNIT_PASSED, JUNIT_SKIPPED, JUNIT_ERROR, JUNIT_FAILURE, JUNIT_MARK_COUNT };

/* Any text but a name may be NULL. Times are in seconds, as they are written. */
struct junit_test {
    const char *name, *time, *output;
    enum junit_mark mark;
    const char *message, *type, *details;
    bool left_out;
};

/* Its name is the class of its tests. */
struct junit_suite {
    const char *name, *time, *output;
    LIST(struct junit_test) tests;
};

typedef LIST(struct junit_suite) junit_suite_list;

/* Up to the open root, which markup_close_all ends. */
struct markup junit_begin(FILE *out);
void junit_write_suite(struct markup *xml, const struct junit_suite *suite);
/* Of a file that was written here. */
bool junit_file_read(struct pool *pool, const char *path, junit_suite_list *suites);

/* Leaves out, until they fit: passes, then skips, then failures' details, then failures, each from
 * the end. A suite that loses tests gets one that counts them, and is red if any of them was. */
void junit_trim(struct pool *pool, junit_suite_list *suites, size_t most_bytes);
