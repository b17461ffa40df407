#include "opencl/clcap/file.h"

#include "base/hash.h"
#include "base/text.h"
#include "os/files.h"

#include <errno.h>
#include <zstd.h>

static void close_reader(void *object) {
    struct clcap_reader *reader = object;
    if (reader->file)
        fclose(reader->file);
    ZSTD_freeDCtx(reader->unpacker);
    pool_free(reader->chunk_pool);
}

static bool take_bytes(struct clcap_reader *reader, void *bytes, size_t size) {
    size_t got = fread(bytes, 1, size, reader->file);
    reader->offset += got;
    if (ferror(reader->file))
        reader->damage = pool_printf(reader->pool, "cannot read it: %s", strerror(errno));
    reader->cut = got < size && !reader->damage;
    return got == size;
}

static const char *fault_of_head(struct clcap_reader *reader) {
    char head[CLCAP_HEAD_BYTES];
    if (!take_bytes(reader, head, sizeof head) || memcmp(head, clcap_head, sizeof head - 1) != 0)
        return "it is not a capture; `clgate capture` makes one, and Git LFS may have left a "
               "pointer";
    if (head[sizeof head - 1] != CLCAP_VERSION)
        return pool_printf(reader->pool,
                           "it is a capture of version %u, and this clgate reads version %d",
                           (unsigned char)head[sizeof head - 1], CLCAP_VERSION);
    return NULL;
}

struct clcap_reader *clcap_open(struct pool *pool, const char *path) {
    struct clcap_reader *reader = POOL_NEW(pool, struct clcap_reader);
    reader->pool = pool;
    pool_defer(pool, close_reader, reader);
    const char *obstacle = file_check_readable(path, &reader->size);
    reader->file = obstacle ? NULL : fopen(path, "rbe");
    reader->unpacker = reader->file ? ZSTD_createDCtx() : NULL;
    if (!reader->unpacker) {
        reader->damage =
            pool_printf(pool, "cannot read it: %s", text_or(obstacle, strerror(errno)));
        return reader;
    }
    ZSTD_DCtx_setParameter(reader->unpacker, ZSTD_d_windowLogMax, CLCAP_MOST_WINDOW_BITS);
    reader->damage = fault_of_head(reader);
    return reader;
}

/* NULL unless it gives just the bytes that the head says. */
static const void *unpack(struct clcap_reader *reader, struct chunk_head head, const void *packed) {
    /* One byte to spare, so that the unpacker reaches the end of its input. */
    ZSTD_outBuffer out = {pool_alloc(reader->chunk_pool, head.bytes + 1UL, 1), head.bytes + 1UL, 0};
    ZSTD_inBuffer in = {packed, head.packed, 0};
    while (in.pos < in.size && out.pos < out.size)
        if (ZSTD_isError(ZSTD_decompressStream(reader->unpacker, &out, &in)))
            return NULL;
    return out.pos == head.bytes ? out.dst : NULL;
}

/* Returns NULL, or its damage. */
static const char *read_chunk(struct clcap_reader *reader) {
    struct chunk_head head;
    if (!take_bytes(reader, &head, sizeof head))
        return NULL;
    if (head.check != chunk_check(head) || head.bytes > CLCAP_MOST_CHUNK_BYTES)
        return "the head of a chunk fails its check";
    size_t stored = head.packed ? head.packed : head.bytes;
    reader->cut = reader->offset + stored > reader->size;
    void *body = pool_alloc(reader->chunk_pool, reader->cut ? 0 : stored, 1);
    if (reader->cut || !take_bytes(reader, body, stored))
        return NULL;
    reader->chain = hash_bytes(reader->chain, body, stored);
    if (reader->chain != head.hash)
        return "a chunk does not match its hash";
    const void *bytes = head.packed ? unpack(reader, head, body) : body;
    if (!bytes)
        return "a chunk cannot be decompressed";
    reader->records =
        records_read_at_most(reader->chunk_pool, bytes, head.bytes, CLCAP_MOST_CHUNK_ITEMS);
    return head.records && reader->records.count == head.records ? NULL : "a record is malformed";
}

const struct ocl_record *clcap_next(struct clcap_reader *reader) {
    if (!reader->damage && !reader->cut && reader->next == reader->records.count) {
        size_t start = reader->offset;
        pool_free(reader->chunk_pool);
        reader->chunk_pool = pool_new();
        reader->records = (ocl_record_list){0};
        reader->next = 0;
        const char *damage = read_chunk(reader);
        if (damage)
            reader->damage =
                pool_printf(reader->pool, "it is damaged after byte %zu: %s", start, damage);
    }
    if (reader->damage || reader->cut || !reader->records.items)
        return NULL;
    const struct ocl_record *record = &reader->records.items[reader->next];
    if (record->kind != OCL_RECORD_FINISH) {
        reader->next++;
        return record;
    }
    if (reader->next + 1 < reader->records.count || reader->offset < reader->size)
        reader->damage = "it is damaged: something follows its last record";
    return NULL;
}
