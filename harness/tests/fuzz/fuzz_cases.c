/* A case file: matrices, tiers, data, budgets, and the parameters of every kind and probe. */
#include "tests/fuzz/fuzz.h"

#include "engine/suite/suite.h"

void fuzz_one(const struct fuzz_input *input) {
    struct suite_params params = {.tier = (enum tier)(input->size % TIER_COUNT)};
    LIST_PUSH(input->pool, params.paths, fuzz_save(input, "cases.yaml"));
    case_list cases = suite_load(input->pool, input->diag, &params);
    fuzz_require(cases.count || input->diag->errors);
}
