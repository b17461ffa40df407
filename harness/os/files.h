/* Files and folders. A failure leaves its cause in errno. */
#pragma once

#include "base/pool.h"

#include <stdint.h>
#include <stdio.h>

const char *path_join(struct pool *pool, const char *folder, const char *name);
const char *path_folder(struct pool *pool, const char *path);
const char *path_name(const char *path);
/* With links resolved where the path exists. */
const char *path_absolute(struct pool *pool, const char *path);
/* The part of `path` below `folder` ("" for the folder itself), or NULL. */
const char *path_below(const char *folder, const char *path);
bool path_is_file(const char *path);
bool path_is_folder(const char *path);
/* By its name: .yaml or .yml, in any case. */
bool path_is_yaml(const char *path);

/* NUL-terminated, or NULL; EFBIG past `limit` bytes. `size` may be NULL. */
char *file_read(struct pool *pool, const char *path, size_t limit, size_t *size);
/* Like file_read, without a byte order mark; UTF-16 that has one becomes UTF-8. */
char *file_read_text(struct pool *pool, const char *path, size_t limit, size_t *size);
/* A short file without surrounding white space, as in sysfs; NULL when unreadable. */
const char *file_read_value(struct pool *pool, const char *path);
/* NULL, with its size, for a regular file that may be read; or else why not. */
const char *file_check_readable(const char *path, size_t *size);
/* When its content or status last changed, in nanoseconds; 0 for a file that is not there. */
uint64_t file_changed_at(const char *path);
/* Its bytes, and the seconds since it was written to; both 0 for what is no file. */
size_t file_size(const char *path);
double file_age(const char *path);
/* Sets when it was last read and written, in seconds since 1970. */
bool file_set_time(const char *path, long seconds);
/* So that it is written again from its start. */
bool file_stream_empty(FILE *stream);
bool file_write_all(int fd, const void *bytes, size_t size);

/* A file that appears whole or not at all: write to `stream`, then commit. */
struct file_draft {
    FILE *stream;
    const char *path, *draft_path;
};
bool file_draft_open(struct pool *pool, struct file_draft *draft, const char *path);
bool file_draft_commit(struct file_draft *draft);
void file_draft_discard(struct file_draft *draft);
bool file_replace(const char *path, const void *bytes, size_t size);
bool file_copy(const char *from, const char *to);

bool folder_make(const char *path);
/* Never follows links. */
void folder_remove(const char *path);
/* Sorted paths of the entries that are not hidden; empty when unreadable. */
string_list folder_list(struct pool *pool, const char *folder);
/* Sorted paths below `folder` that match a shell pattern, such as "tile?/gt?". */
string_list folder_find(struct pool *pool, const char *folder, const char *pattern);
/* Adds the sorted paths of all files below `folder`. False when some folder is unreadable. */
bool folder_walk(struct pool *pool, const char *folder, string_list *files);
/* A private folder under $TMPDIR that goes when the pool does, or NULL. It has one hidden file,
 * which stays open. A process's first call also removes the folders of those that were killed. */
const char *folder_temporary(struct pool *pool);
