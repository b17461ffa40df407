/* A results.json, as a history takes it in. */
#include "tests/fuzz/fuzz.h"

#include "output/history/intake.h"

void fuzz_one(const struct fuzz_input *input) {
    const json_t *json = json_owned(input->pool, json_loadb(input->text, input->size, 0, NULL));
    const struct results *report = results_decode(input->pool, json);
    struct intake run = {0};
    if (!results_are_of_fleet(report) && !intake_read(input->pool, report, &run))
        fuzz_require(run.id && run.machine);
}
