#include "os/device_memory.h"
#include "tests/unit/unit.h"

#include <math.h>

static double bytes_in(const char *fdinfo) {
    return device_memory_in_fdinfo(test_pool, fdinfo);
}

static void sums_the_regions_of_a_descriptor(void) {
    CU_ASSERT(bytes_in("pos:\t0\ndrm-total-system:\t512\ndrm-total-vram0:\t3 MiB\n"
                       "drm-resident-vram0:\t3 MiB\ndrm-total-cycles-rcs:\t999\n") ==
              512 + (3 << 20));
    CU_ASSERT(bytes_in("drm-memory-vram:\t8 KiB\ndrm-memory-gtt: \t4 KiB\n") == 12 << 10);
    CU_ASSERT(bytes_in("drm-memory-vram:\t8 KiB\ndrm-total-vram:\t9 KiB\n") == 9 << 10);
}

static void knows_nothing_of_other_files(void) {
    CU_ASSERT(isnan(bytes_in("pos:\t0\nflags:\t02\n")));
    CU_ASSERT(isnan(device_memory_held(test_pool, NULL)));
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(sums_the_regions_of_a_descriptor),
    UNIT_TEST(knows_nothing_of_other_files),
    {0},
};
