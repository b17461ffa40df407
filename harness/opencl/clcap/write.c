#include "opencl/clcap/file.h"

#include "os/files.h"

#include <errno.h>
#include <zstd.h>

/* Each reader and writer comes to hold this much, and more finds little. */
enum { WINDOW_BITS = 22 };

struct clcap_writer {
    struct file_draft file;
    struct chunk_draft chunk;
    ZSTD_CCtx *packer;
    uint64_t chain;
    size_t size;
    bool closed;
    /* As in errno. */
    int error;
};

static void close_writer(void *object) {
    struct clcap_writer *writer = object;
    if (!writer->closed)
        file_draft_discard(&writer->file);
    chunk_clear(&writer->chunk);
    ZSTD_freeCCtx(writer->packer);
}

static void put_bytes(struct clcap_writer *writer, const void *bytes, size_t size) {
    if (fwrite(bytes, 1, size, writer->file.stream) < size)
        writer->error = errno;
    writer->size += size;
}

struct clcap_writer *clcap_create(struct pool *pool, const char *path, int level) {
    struct clcap_writer *writer = POOL_NEW(pool, struct clcap_writer);
    if (!file_draft_open(pool, &writer->file, path))
        return NULL;
    pool_defer(pool, close_writer, writer);
    writer->packer = ZSTD_createCCtx();
    if (!writer->packer)
        return NULL;
    ZSTD_CCtx_setParameter(writer->packer, ZSTD_c_compressionLevel, level);
    ZSTD_CCtx_setParameter(writer->packer, ZSTD_c_windowLog, WINDOW_BITS);
    put_bytes(writer, clcap_head, sizeof clcap_head);
    return writer;
}

static void end_chunk(struct clcap_writer *writer) {
    struct pool *pool = pool_new();
    size_t room = ZSTD_compressBound(writer->chunk.size);
    ZSTD_outBuffer out = {pool_alloc(pool, room, 1), room, 0};
    ZSTD_inBuffer in = {writer->chunk.bytes, writer->chunk.size, 0};
    if (ZSTD_compressStream2(writer->packer, &out, &in, ZSTD_e_flush))
        writer->error = ENOMEM;
    struct chunk_head head = chunk_head_of(&writer->chunk, out.dst, out.pos, &writer->chain);
    put_bytes(writer, &head, sizeof head);
    put_bytes(writer, out.dst, out.pos);
    chunk_restart(&writer->chunk);
    pool_free(pool);
}

void clcap_write(struct clcap_writer *writer, const struct ocl_record *record) {
    if (writer->error)
        return;
    if (!chunk_add(&writer->chunk, record))
        writer->error = EFBIG;
    else if (record->kind == OCL_RECORD_LAUNCH || record->kind == OCL_RECORD_FINISH ||
             writer->chunk.size >= CLCAP_FULL_CHUNK_BYTES)
        end_chunk(writer);
}

size_t clcap_size(const struct clcap_writer *writer) {
    return writer->size;
}

bool clcap_commit(struct clcap_writer *writer) {
    clcap_write(writer, &(struct ocl_record){.kind = OCL_RECORD_FINISH});
    errno = writer->error;
    writer->closed = !writer->error;
    return writer->closed && file_draft_commit(&writer->file);
}
