/* A results.json, as a history takes it in. */
#include "tests/fuzz/fuzz.h"

#include "output/history/intake.h"

void fuzz_one(const struct fuzz_input *input) {
    const json_t *report = json_owned(input->pool, json_loadb(input->text, input->size, 0, NULL));
    struct intake run = {0};
    if (report && !intake_is_summary(report) && !intake_read(input->pool, report, &run))
        fuzz_require(run.id && run.machine);
}
