#include "tools/why/reducer.h"

#include "base/map.h"
#include "base/text.h"
#include "os/child.h"
#include "os/clock.h"
#include "os/command_path.h"
#include "os/files.h"
#include "os/interrupt.h"

enum { MOST_BYTES = 64 << 20, LINE_LIMIT = 64 * 1024 };
static const double TIDYING_SHARE = 0.15;

/* C-Vise's own groups try thousands of candidates, and each costs a build on a driver. These passes
 * take out the most for each, and need no parser of C++. */
#define PASS(name, argument) "{\"pass\": \"" name "\", \"arg\": \"" argument "\"}"
/* clang-format off */
static const char cutting_passes[] =
    "{\"first\": [{\"pass\": \"comments\"}, {\"pass\": \"unifdef\"}, {\"pass\": \"blank\"}],"
    " \"main\": [" PASS("lines", "0") "," PASS("lines", "1") "," PASS("lines", "2") ","
    PASS("lines", "10") "," PASS("balanced", "curly-only") "],"
    " \"last\": [" PASS("balanced", "parens-to-zero") "," PASS("ternary", "b") ","
    PASS("ternary", "c") "," PASS("lines", "10") "," PASS("lines", "0") "]}";
static const char tidying_passes[] =
    "{\"first\": [" PASS("indent", "final") "], \"main\": [],"
    " \"last\": [" PASS("clex", "rename-toks") "," PASS("indent", "final") "]}";
/* clang-format on */

/* C-Vise runs its test in a folder with the candidate. The test names that folder on this script's
 * output, and waits there for its exit code. `timeout` ends it all, should clgate be killed. */
static const char script[] =
    "mkfifo asked && chmod +x test.sh || exit\n"
    "export CLGATE_ASKED=\"$PWD/asked\" TMPDIR=\"$PWD\"\n"
    "cat 0<>asked &\n"
    "timeout --foreground \"$1\" cvise --n 1 --tidy --skip-key-off "
    "--skip-interestingness-test-check "
    "--timeout \"$1\" --pass-group-file passes.json test.sh kernel.cl >log 2>&1\n"
    "status=$?; kill $!; exit $status\n";
static const char test_script[] = "#!/bin/sh\n"
                                  "mkfifo answer && exec 3<>answer && pwd >\"$CLGATE_ASKED\" &&\n"
                                  "read -r code <&3 && exit \"$code\"\n";

struct reducing {
    struct pool *pool;
    const struct reduction *reduction;
    struct reduced reduced;
    /* The exit code for each candidate so far. */
    struct map answers;
};

bool reducer_is_present(struct pool *pool) {
    return command_path(pool, "cvise");
}

static void answer_test(struct reducing *reducing, const char *folder) {
    struct pool *pool = reducing->pool;
    const char *candidate = file_read(pool, path_join(pool, folder, "kernel.cl"), MOST_BYTES, NULL);
    const char *code = candidate ? map_get(&reducing->answers, candidate) : "1";
    if (!code) {
        code = reducing->reduction->keeps(reducing->reduction->context, candidate) ? "0" : "1";
        map_put(pool, &reducing->answers, candidate, (void *)code);
        reducing->reduced.candidates++;
    }
    if (*code == '0')
        reducing->reduced.text = candidate;
    /* Opened for reading too, a named pipe does not wait for the other end. */
    FILE *answer = fopen(path_join(pool, folder, "answer"), "r+e");
    if (answer) {
        fprintf(answer, "%s\n", code);
        fclose(answer);
    }
}

static bool put_file(struct pool *pool, const char *folder, const char *name, const char *text) {
    return folder && file_replace(path_join(pool, folder, name), text, strlen(text));
}

/* Returns whether they ran to their end. */
static bool run_passes(struct reducing *reducing, const char *passes, double seconds) {
    struct pool *pool = reducing->pool;
    const char *folder = folder_temporary(pool);
    if (!put_file(pool, folder, "kernel.cl", reducing->reduced.text) ||
        !put_file(pool, folder, "passes.json", passes) ||
        !put_file(pool, folder, "test.sh", test_script)) {
        reducing->reduced.trouble = "cannot write to a temporary folder";
        return true;
    }
    const char *limit = pool_printf(pool, "%.0f", 2 * seconds + 60);
    struct child child;
    child_start(&child,
                &(struct child_params){
                    .arguments = (const char *const[]){"sh", "-c", script, "sh", limit, NULL},
                    .folder = folder,
                    .detached = true,
                    .wires = {[CHILD_STDOUT] = {WIRE_PIPE, .limit = LINE_LIMIT}}});
    struct stream *asked = &child.streams[CHILD_STDOUT];
    double deadline = clock_now() + seconds;
    while (!child_wait(&child, 0) && clock_now() < deadline && !interrupt_signal()) {
        children_poll(&(struct child *){&child}, 1, 0.1);
        size_t length = stream_line_length(asked);
        if (length)
            answer_test(reducing, pool_strndup(pool, asked->bytes, length - 1));
        stream_consume(asked, length);
    }
    bool ended = child.ended;
    if (ended && (child.error || child.end.code))
        reducing->reduced.trouble = text_or(
            file_read(pool, path_join(pool, folder, "log"), MOST_BYTES, NULL), "it did not start");
    child_kill(&child);
    child_wait(&child, 10);
    child_close(&child);
    return ended;
}

struct reduced reducer_run(struct pool *pool, const struct reduction *reduction) {
    struct reducing reducing = {pool, reduction, .reduced.text = reduction->text};
    reducing.reduced.out_of_time =
        !run_passes(&reducing, cutting_passes, (1 - TIDYING_SHARE) * reduction->seconds);
    if (!reducing.reduced.trouble)
        run_passes(&reducing, tidying_passes, TIDYING_SHARE * reduction->seconds);
    return reducing.reduced;
}
