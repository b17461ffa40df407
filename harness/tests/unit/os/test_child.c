#include "os/child.h"

#include "base/text.h"
#include "tests/unit/yaml_support.h"

#include <errno.h>
#include <math.h>
#include <signal.h>

static struct child start_shell(const char *script, struct child_params params) {
    struct child child;
    params.arguments = (const char *const[]){"/bin/sh", "-c", script, NULL};
    CU_ASSERT(child_start(&child, &params));
    return child;
}

/* Whether that is all that comes, or is kept, until the stream ends. Closes the child. */
static bool says(struct child *child, int descriptor, const char *expected) {
    while (child->streams[descriptor].fd >= 0)
        children_poll(&child, 1, 1);
    bool same = text_equal(stream_take(&child->streams[descriptor], test_pool), expected);
    child_wait(child, INFINITY);
    child_close(child);
    return same;
}

static void it_gets_its_folder_and_environment(void) {
    struct child child =
        start_shell("echo $WORD $(pwd); exit 7",
                    (struct child_params){.environment = NAMES("WORD=in"),
                                          .folder = "/",
                                          .wires[CHILD_STDOUT] = {WIRE_PIPE, .limit = 100}});
    CU_ASSERT(says(&child, CHILD_STDOUT, "in /\n"));
    CU_ASSERT(child.ended && child.end.code == 7 && !child.end.signal);
}

static void the_last_bytes_are_kept(void) {
    struct child child = start_shell(
        "printf 123456 >&2", (struct child_params){.wires[CHILD_STDERR] = {WIRE_PIPE, .limit = 2}});
    CU_ASSERT(says(&child, CHILD_STDERR, "[4 earlier bytes are past the limit of 0 KiB]\n56"));
}

static void a_socket_takes_more_than_fits_at_once(void) {
    static char text[1 << 20];
    struct child child =
        start_shell("head -c 1048575 <&3 | wc -c >&3",
                    (struct child_params){.wires[3] = {WIRE_SOCKET, .limit = 100}});
    stream_send(&child.streams[3], memset(text, 'x', sizeof text - 1));
    CU_ASSERT(says(&child, 3, "1048575\n"));
}

static void a_kill_reaches_the_group(void) {
    struct child child = start_shell(
        "sleep 600 & echo ready; wait",
        (struct child_params){.detached = true, .wires[CHILD_STDOUT] = {WIRE_PIPE, .limit = 100}});
    while (!stream_line_length(&child.streams[CHILD_STDOUT]))
        children_poll(&(struct child *){&child}, 1, 1);
    CU_ASSERT_FALSE(child_wait(&child, 0.01));
    child_kill(&child);
    CU_ASSERT(says(&child, CHILD_STDOUT, "ready\n"));
    CU_ASSERT_EQUAL(child.end.signal, SIGKILL);
}

/* Under qemu, posix_spawn learns nothing of a failed exec, so the folder is what is missing. */
static void a_failed_start_has_a_cause(void) {
    struct child child;
    CU_ASSERT_FALSE(child_start(
        &child, &(struct child_params){.arguments = NAMES("true"), .folder = "/no/such/folder"}));
    CU_ASSERT(child.error == ENOENT && !child.pid && child_wait(&child, 0));
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(it_gets_its_folder_and_environment),
    UNIT_TEST(the_last_bytes_are_kept),
    UNIT_TEST(a_socket_takes_more_than_fits_at_once),
    UNIT_TEST(a_kill_reaches_the_group),
    UNIT_TEST(a_failed_start_has_a_cause),
    {0},
};
