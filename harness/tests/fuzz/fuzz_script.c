/* The scripts of the `calls` probe. */
#include "tests/fuzz/fuzz.h"

#include "checks/probes/api/script/script.h"

void fuzz_one(const struct fuzz_input *input) {
    static struct reader lasting;
    static definition_list definitions;
    if (!lasting.pool) {
        lasting = (struct reader){pool_new(), input->diag, "definitions"};
        definitions = script_read_definitions(&lasting, NULL);
    }
    script_read(input->reader, node_new_scalar(input->pool, NULL, input->text), &definitions);
}
