/* A data file that may be text. */
#include "tests/fuzz/fuzz.h"

#include "model/data/file.h"

void fuzz_one(const struct fuzz_input *input) {
    const struct vector_type types[] = {
        {SCALAR(UCHAR), 1, 1}, {SCALAR(LONG), 2, 2}, {SCALAR(FLOAT), 3, 4}};
    const char *path = fuzz_save(input, "input.dat");
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        struct data_file file = {.path = path};
        if (data_file_open(input->pool, &file, types[i], false))
            continue;
        void *values = pool_alloc(input->pool, file.count, types[i].stride * types[i].scalar->size);
        fuzz_require(data_file_load(&file, types[i], file.count, values));
    }
}
