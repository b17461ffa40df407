#include "opencl/clcap/chunk.h"

#include "base/hash.h"

#include <stdlib.h>

_Static_assert(OCL_CALL_COUNT == 114 && OCL_RECORD_PROCESS == 29 && OPERAND_CALL == 16,
               "stored captures have these numbers: add to the ends, or raise CLCAP_VERSION");
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__,
               "heads are written as they lie in memory");

const char clcap_head[CLCAP_HEAD_BYTES] = CLCAP_SIGNATURE "\1";

bool chunk_add(struct chunk_draft *draft, const struct ocl_record *record) {
    if (!draft->stream.file) {
        draft->stream.file = open_memstream(&draft->bytes, &draft->size);
        if (!draft->stream.file)
            return false;
        draft->stream.pool = pool_new();
    }
    record_write(&draft->stream, record);
    return !ferror(draft->stream.file) && draft->size <= CLCAP_MOST_CHUNK_BYTES;
}

void chunk_clear(struct chunk_draft *draft) {
    if (draft->stream.file)
        fclose(draft->stream.file);
    free(draft->bytes);
    pool_free(draft->stream.pool);
    *draft = (struct chunk_draft){0};
}

void chunk_restart(struct chunk_draft *draft) {
    if (draft->size >= CLCAP_FULL_CHUNK_BYTES) {
        chunk_clear(draft);
        return;
    }
    rewind(draft->stream.file);
    pool_free(draft->stream.pool);
    draft->stream = (struct record_stream){pool_new(), .file = draft->stream.file};
    draft->size = 0;
}

uint32_t chunk_check(struct chunk_head head) {
    head.check = 0;
    return (uint32_t)hash_bytes(0, &head, sizeof head);
}

struct chunk_head chunk_head_of(const struct chunk_draft *draft, const void *packed, size_t size,
                                uint64_t *chain) {
    *chain =
        packed ? hash_bytes(*chain, packed, size) : hash_bytes(*chain, draft->bytes, draft->size);
    struct chunk_head head = {(uint32_t)draft->stream.count, (uint32_t)draft->size,
                              packed ? (uint32_t)size : 0, .hash = *chain};
    head.check = chunk_check(head);
    return head;
}
