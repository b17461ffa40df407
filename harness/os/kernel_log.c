#include "os/kernel_log.h"

#include "base/text.h"
#include "os/host.h"
#include "os/keeper.h"

#include <errno.h>
#include <fcntl.h>
#include <regex.h>
#include <stdlib.h>
#include <unistd.h>

static string_list lines_since(struct pool *pool, double since) {
    enum { MAX_BYTES = 16 << 20 };
    string_list recent = {0};
    int fd = open(host_path(pool, "/dev/kmsg"), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0)
        return recent;
    struct text log = {.pool = pool};
    char record[8192];
    /* EPIPE only says that the oldest records were overwritten. */
    for (ssize_t got; log.length < MAX_BYTES &&
                      ((got = read(fd, record, sizeof record)) > 0 || (got < 0 && errno == EPIPE));)
        text_append(&log, record, got > 0 ? (size_t)got : 0);
    close(fd);
    string_list records = text_split(pool, text_string(&log), "\n");
    LIST_EACH (line, records) {
        /* LEVEL,SEQUENCE,MICROSECONDS,FLAGS;TEXT */
        string_list fields = text_split(pool, *line, ",");
        const char *text = strchr(*line, ';');
        if (text && **line != ' ' && fields.count > 3 &&
            strtod(fields.items[2], NULL) >= since * 1e6)
            LIST_PUSH(pool, recent, text + 1);
    }
    return recent;
}

static const char *last_of(struct pool *pool, const string_list *lines) {
    enum { LINES_KEPT = 20 };
    size_t skipped = lines->count > LINES_KEPT ? lines->count - LINES_KEPT : 0;
    if (!lines->count)
        return NULL;
    return text_join(
        pool, &(string_list){.items = lines->items + skipped, .count = lines->count - skipped},
        "\n");
}

const char *kernel_log_since(struct pool *pool, double since) {
    string_list lines = lines_since(pool, since);
    return last_of(pool, &lines);
}

/* How the kernel and the GPU drivers name a process: by a worker's name, which holds its id as
 * clgate knows it, or as in "name[12]: segfault", "pid=12", "pid 12", "process 12" and "in name
 * [12]". */
static const char *const PROCESS_PATTERNS[] = {
    (WORKER_NAME_PREFIX "([0-9]+)"), "[^ ]\\[([0-9]+)\\]",         "\\<pid[=: ]+([0-9]+)",
    "\\<process ([0-9]+)",           "\\<in [^ ]+ \\[([0-9]+)\\]",
};

/* 0 for a line that names none. */
static long process_named_by(const char *line) {
    long pid = 0;
    for (size_t i = 0; i < COUNT_OF(PROCESS_PATTERNS) && !pid; i++) {
        regex_t pattern;
        regmatch_t found[2];
        if (regcomp(&pattern, PROCESS_PATTERNS[i], REG_EXTENDED | REG_ICASE) != 0)
            continue;
        if (regexec(&pattern, line, COUNT_OF(found), found, 0) == 0)
            pid = strtol(line + found[1].rm_so, NULL, 10);
        regfree(&pattern);
    }
    return pid;
}

const char *kernel_log_of_worker(struct pool *pool, double since, pid_t pid) {
    string_list lines = lines_since(pool, since), own = {0};
    long named = 0;
    LIST_EACH (line, lines) {
        /* The bytes around a segfault follow on a line of their own. */
        named = text_starts_with(*line, "Code: ") ? named : process_named_by(*line);
        if (!named || named == pid)
            LIST_PUSH(pool, own, *line);
    }
    return last_of(pool, &own);
}
