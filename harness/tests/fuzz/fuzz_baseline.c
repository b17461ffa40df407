/* A baseline that people edit, resolved for a device. */
#include "tests/fuzz/fuzz.h"

#include "judge/baseline/baseline.h"

void fuzz_one(const struct fuzz_input *input) {
    string_list folders = {0};
    fuzz_save(input, "pocl/input.yaml");
    LIST_PUSH(input->pool, folders, fuzz_folder());
    const struct baselines *baselines = baselines_load(input->pool, input->diag, &folders, NULL);
    if (input->diag->errors)
        return;
    baselines_resolve(input->pool, baselines,
                      &(struct device_info){.vendor = "pocl",
                                            .family = "pocl",
                                            .type = "cpu",
                                            .name = "pthread",
                                            .driver_version = "3.1+debian"},
                      TIER_NIGHTLY);
}
