/* The header of a NumPy file. */
#include "tests/fuzz/fuzz.h"

#include "model/data/npy.h"

void fuzz_one(const struct fuzz_input *input) {
    FILE *file = fopen(fuzz_save(input, "input.npy"), "rbe");
    fuzz_require(file);
    struct npy_header header = {0};
    fuzz_require(npy_read_header(input->pool, file, &header) || header.offset <= input->size);
    fclose(file);
}
