/* A baseline that `accept` wrote, and that a merge may have damaged. */
#include "tests/fuzz/fuzz.h"

#include "judge/baseline/recording.h"

static void take_result(void *context, const struct result *result) {
    (void)context;
    json_decref(result_to_json(result));
}

void fuzz_one(const struct fuzz_input *input) {
    recording_read(input->diag, fuzz_save(input, "device.yaml"),
                   &(struct recording_visitor){.result = take_result});
}
