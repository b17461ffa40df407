/* Everything is a number, of seven bits a byte with the lowest first.
 *   record    kind, call, broken, thread, time, operands
 *   operands  count; then for each its kind, number, id, type, text, bytes, operands
 *   blob      NO_BLOB; or NEW_BLOB, size, the bytes and a NUL; or the number of an earlier one */
#include "opencl/record/encoding.h"

#include "base/hash.h"

#include <inttypes.h>
#include <string.h>

enum { NO_BLOB, NEW_BLOB, FIRST_BLOB };
enum { MORE_BITS = 128, DEEPEST = 1000 };

static void put(struct record_stream *stream, uint64_t number) {
    for (; number >= MORE_BITS; number /= MORE_BITS)
        putc_unlocked((int)(number % MORE_BITS + MORE_BITS), stream->file);
    putc_unlocked((int)number, stream->file);
}

static void put_blob(struct record_stream *stream, const void *bytes, size_t size) {
    char key[40];
    if (!bytes) {
        put(stream, NO_BLOB);
        return;
    }
    snprintf(key, sizeof key, "%" PRIx64 " %zx", hash_bytes(0, bytes, size), size);
    const size_t *known = map_get(&stream->blobs, key);
    put(stream, known ? *known : NEW_BLOB);
    if (known)
        return;
    size_t number = FIRST_BLOB + stream->blobs.count;
    map_put(stream->pool, &stream->blobs, pool_strdup(stream->pool, key),
            pool_copy(stream->pool, &number, sizeof number));
    put(stream, size);
    fwrite(bytes, 1, size, stream->file);
    put(stream, 0);
}

static void put_operands(struct record_stream *stream, ocl_operand_list operands) {
    put(stream, operands.count);
    LIST_EACH (operand, operands) {
        put(stream, operand->kind);
        put(stream, operand->number);
        put(stream, operand->id);
        put(stream, operand->type ? (size_t)(operand->type - scalar_types) : TYPE_COUNT);
        put_blob(stream, operand->text, operand->text ? strlen(operand->text) : 0);
        put_blob(stream, operand->bytes, operand->size);
        put_operands(stream, operand->items);
    }
}

size_t record_write(struct record_stream *stream, const struct ocl_record *record) {
    put(stream, record->kind);
    put(stream, record->call);
    put(stream, record->broken);
    put(stream, record->thread);
    put(stream, operand_real(record->time).number);
    put_operands(stream, record->operands);
    fflush(stream->file);
    return stream->count++;
}

struct stored_blob {
    const void *bytes;
    size_t size;
};

struct record_reader {
    struct pool *pool;
    const unsigned char *at;
    size_t left, room;
    LIST(struct stored_blob) blobs;
    bool damaged;
};

/* 0 once there is damage. */
static uint64_t take(struct record_reader *reader, uint64_t most) {
    uint64_t number = 0;
    for (unsigned shift = 0; !reader->damaged && reader->left && shift < 64; shift += 7) {
        unsigned byte = *reader->at++;
        reader->left--;
        number |= (uint64_t)(byte % MORE_BITS) << shift;
        if (number > most)
            break;
        if (byte < MORE_BITS)
            return number;
    }
    reader->damaged = true;
    return 0;
}

static struct stored_blob take_blob(struct record_reader *reader) {
    size_t number = take(reader, NEW_BLOB + reader->blobs.count);
    if (number != NEW_BLOB)
        return number ? reader->blobs.items[number - FIRST_BLOB] : (struct stored_blob){0};
    size_t size = take(reader, SIZE_MAX);
    reader->damaged = reader->damaged || size >= reader->left || reader->at[size];
    if (reader->damaged)
        return (struct stored_blob){0};
    struct stored_blob blob = {reader->at, size};
    reader->at += size + 1;
    reader->left -= size + 1;
    LIST_PUSH(reader->pool, reader->blobs, blob);
    return blob;
}

static ocl_operand_list take_operands(struct record_reader *reader, unsigned depth) {
    ocl_operand_list operands = {0};
    size_t left = take(reader, depth < DEEPEST ? reader->room : 0);
    reader->room -= left;
    for (; left && !reader->damaged; left--) {
        struct ocl_operand operand = {0};
        operand.kind = (enum ocl_operand_kind)take(reader, OPERAND_KIND_COUNT - 1);
        operand.number = take(reader, UINT64_MAX);
        operand.id = take(reader, SIZE_MAX);
        size_t type = take(reader, TYPE_COUNT);
        operand.type = type < TYPE_COUNT ? &scalar_types[type] : NULL;
        operand.text = take_blob(reader).bytes;
        struct stored_blob data = take_blob(reader);
        operand.bytes = data.bytes;
        operand.size = data.size;
        operand.items = take_operands(reader, depth + 1);
        LIST_PUSH(reader->pool, operands, operand);
    }
    return operands;
}

static void join_to_calls(ocl_record_list records) {
    LIST_EACH (record, records) {
        uint64_t call = operand_at(record->operands, 0).number;
        if (record->kind == OCL_RECORD_RETURN && call < record->sequence)
            records.items[call].returned = record;
        if (record->kind == OCL_RECORD_WANTED && call < record->sequence)
            records.items[call].wanted = (cl_int)operand_at(record->operands, RETURN_CODE).number;
    }
}

ocl_record_list records_read(struct pool *pool, const void *bytes, size_t size) {
    return records_read_at_most(pool, bytes, size, SIZE_MAX);
}

ocl_record_list records_read_at_most(struct pool *pool, const void *bytes, size_t size,
                                     size_t most) {
    struct record_reader reader = {pool, bytes, .left = size, .room = most};
    ocl_record_list records = {0};
    while (!reader.damaged && reader.room--) {
        struct ocl_record record = {.sequence = records.count};
        record.kind = (enum ocl_record_kind)take(&reader, OCL_RECORD_KIND_COUNT - 1);
        record.call = (enum ocl_call)take(&reader, OCL_CALL_COUNT - 1);
        record.broken = take(&reader, 1);
        record.thread = take(&reader, SIZE_MAX);
        record.time = (double)scalar_value(SCALAR(DOUBLE), take(&reader, UINT64_MAX));
        record.operands = take_operands(&reader, 0);
        if (!reader.damaged && (record.kind == OCL_RECORD_CALL) == (record.call != OCL_NO_CALL))
            LIST_PUSH(pool, records, record);
        else
            reader.damaged = true;
    }
    join_to_calls(records);
    return records;
}
