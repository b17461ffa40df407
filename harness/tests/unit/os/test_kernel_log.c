#include "tests/unit/unit.h"

#include "base/text.h"
#include "os/files.h"
#include "os/kernel_log.h"

#include <stdlib.h>

static void a_worker_is_shown_its_own_lines_and_those_of_the_device(void) {
    static const char *const lines[] = {
        "-before the case began",
        "+clgate-40[9041]: segfault at 0 ip 00007f in libpocl.so.2[7f10+a000]",
        "+Code: 48 8b 07",
        "-clgate-41[40]: segfault at 8 ip 00007f",
        "-Code: 0f 0b",
        "+NVRM: Xid (PCI:0000:3b:00): 31, pid=40, name=clgate-40, MMU Fault",
        "-NVRM: Xid (PCI:0000:3b:00): 31, pid=400, name=blender, MMU Fault",
        "-Out of memory: Killed process 77 (python3)",
        "-i915 0000:00:02.0: [drm] GPU HANG: ecode 12:1:85dffffb, in ffmpeg [78]",
        "+amdgpu 0000:03:00.0: amdgpu: GPU reset begin!",
    };
    struct text log = {.pool = test_pool}, own = {.pool = test_pool};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        text_add(&log, "4,%zu,%d,-;%s\n", i, i ? 9000000 : 1000000, lines[i] + 1);
        if (*lines[i] == '+')
            text_add_item(&own, "\n", "%s", lines[i] + 1);
    }
    const char *root = folder_temporary(test_pool);
    CU_ASSERT(file_replace(path_join(test_pool, root, "dev/kmsg"), log.data, log.length));
    setenv("CLGATE_SYSROOT", root, 1);
    CU_ASSERT_STRING_EQUAL(kernel_log_of_worker(test_pool, 5, 40), own.data);
    CU_ASSERT_PTR_NOT_NULL(strstr(kernel_log_since(test_pool, 5), "blender"));
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(a_worker_is_shown_its_own_lines_and_those_of_the_device),
    {0},
};
