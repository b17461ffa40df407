#include "tests/fuzz/fuzz.h"

#include "os/files.h"

const char *fuzz_folder(void) {
    static struct pool *pool;
    static const char *folder;
    if (!pool) {
        pool = pool_new();
        folder = folder_temporary(pool);
    }
    fuzz_require(folder);
    return folder;
}

const char *fuzz_save(const struct fuzz_input *input, const char *name) {
    const char *path = path_join(input->pool, fuzz_folder(), name);
    /* Not file_replace, which waits for the disk; nor truncation, after which ext4 does. */
    remove(path);
    FILE *file = folder_make(path_folder(input->pool, path)) ? fopen(path, "we") : NULL;
    fuzz_require(file);
    fwrite(input->text, 1, input->size, file);
    fuzz_require(fclose(file) == 0);
    return path;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    struct pool *pool = pool_new();
    struct diag diag = {.pool = pool};
    fuzz_one(&(struct fuzz_input){pool_strndup(pool, (const char *)bytes, size), size, pool, &diag,
                                  &(struct reader){pool, &diag, "input"}});
    pool_free(pool);
    return 0;
}
