#include "tools/capture/pack.h"

#include "base/text.h"
#include "opencl/clcap/file.h"
#include "opencl/clcap/launch.h"
#include "opencl/clcap/stream.h"
#include "os/files.h"

#include <errno.h>

size_t spool_size(const char *spool) {
    struct pool *pool = pool_new();
    string_list parts = folder_find(pool, spool, SPOOL_PART_PREFIX "*");
    size_t total = 0;
    LIST_EACH (part, parts)
        total += file_size(*part);
    pool_free(pool);
    return total;
}

static void write_numbered(struct clcap_writer *writer, const struct ocl_record *record,
                           size_t number) {
    struct pool *pool = pool_new();
    struct captured_launch launch;
    launch_from_record(pool, record, &launch);
    launch.number = number;
    struct ocl_record numbered = launch_to_record(pool, &launch);
    clcap_write(writer, &numbered);
    pool_free(pool);
}

/* A part just ends, wherever its process did. */
static void add_part(struct diag *diag, struct clcap_writer *writer, const char *path,
                     size_t *launches) {
    struct pool *pool = pool_new();
    struct clcap_reader *reader = clcap_open(pool, path);
    clcap_write(writer, &(struct ocl_record){.kind = OCL_RECORD_PROCESS});
    for (const struct ocl_record *record; (record = clcap_next(reader));) {
        if (record->kind == OCL_RECORD_LAUNCH)
            write_numbered(writer, record, ++*launches);
        else
            clcap_write(writer, record);
    }
    if (reader->damage && !reader->cut)
        diag_error(diag, NULL, 0, 0, "what a process recorded is of no use: %s", reader->damage);
    pool_free(pool);
}

size_t spool_pack(struct pool *pool, struct diag *diag, const char *spool, const char *path) {
    struct clcap_writer *writer = clcap_create(pool, path, 1);
    string_list parts = folder_find(pool, spool, SPOOL_PART_PREFIX "*");
    size_t launches = 0;
    for (size_t i = 0; writer && i < parts.count; i++)
        add_part(diag, writer, parts.items[i], &launches);
    if (!writer || !clcap_commit(writer))
        diag_error(diag, path, 0, 0, "cannot write: %s", strerror(errno));
    return launches;
}
