/* clgate.yaml. */
#include "tests/fuzz/fuzz.h"

#include "cli/read_options.h"

void fuzz_one(const struct fuzz_input *input) {
    char *word = pool_printf(input->pool, "--settings=%s", fuzz_save(input, "clgate.yaml"));
    options_read(input->pool, input->diag, COMMAND_RUN, &word, 1);
}
