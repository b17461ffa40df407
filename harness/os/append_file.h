/* A file that only grows at its end, with one writer. A failure leaves its cause in errno. */
#pragma once

#include "base/pool.h"

struct append_file;

/* Makes the file if need be. It is closed when the pool goes. NULL on failure. */
struct append_file *append_file_open(struct pool *pool, const char *path);
/* False when another process writes to it. */
bool append_file_claim(struct append_file *file);
size_t append_file_size(const struct append_file *file);
bool append_file_cut(struct append_file *file, size_t size);
/* Unbuffered, so that a crash loses nothing. */
bool append_file_write(struct append_file *file, const void *bytes, size_t size);
/* Waits until what was written would survive a frozen host. */
bool append_file_sync(struct append_file *file);
