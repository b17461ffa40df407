/* What the file system says of paths, beyond their content. A failure leaves its cause in errno. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Both follow links. */
bool path_exists(const char *path);
bool path_is_readable(const char *path);
/* Changes when the file is written to or replaced. */
uint64_t file_stamp(const char *path);
/* True too if there is one by that name already. */
bool link_make(const char *target, const char *path);

/* What a user may still write there; infinite if unknown. */
double folder_free_bytes(const char *folder);
/* A new name lasts only once its folder is on disk. */
void folder_sync(const char *folder);
/* From now on, a limit on the size of files is an error like a full disk, and ends no process. */
void disk_survive_size_limit(void);
