/* Content hashes, to notice change. They are no defence against forgery. */
#pragma once

#include "base/pool.h"

#include <stdint.h>

/* Each folds its input into `hash`; start from 0. */
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
uint64_t hash_text(uint64_t hash, const char *text);
bool hash_file(uint64_t *hash, const char *path);

const char *hash_hex(struct pool *pool, uint64_t hash);
