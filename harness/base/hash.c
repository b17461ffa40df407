#include "base/hash.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <xxhash.h>

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    return XXH64(bytes, size, hash);
}

uint64_t hash_text(uint64_t hash, const char *text) {
    return hash_bytes(hash, text, strlen(text));
}

bool hash_file(uint64_t *hash, const char *path) {
    FILE *file = fopen(path, "rbe");
    if (!file)
        return false;
    char block[1 << 16];
    size_t size = sizeof block;
    while (size == sizeof block) {
        size = fread(block, 1, sizeof block, file);
        *hash = hash_bytes(*hash, block, size);
    }
    bool whole = !ferror(file);
    fclose(file);
    return whole;
}

const char *hash_hex(struct pool *pool, uint64_t hash) {
    return pool_printf(pool, "%016" PRIx64, hash);
}
