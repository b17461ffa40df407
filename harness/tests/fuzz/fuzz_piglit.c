/* A piglit test, in both of its kinds of file. */
#include "tests/fuzz/fuzz.h"

#include "engine/suite/suite.h"

void fuzz_one(const struct fuzz_input *input) {
    struct suite_params params = {0};
    LIST_PUSH(input->pool, params.paths, fuzz_save(input, "a.cl"));
    LIST_PUSH(input->pool, params.paths, fuzz_save(input, "b.program_test"));
    suite_load(input->pool, input->diag, &params);
}
