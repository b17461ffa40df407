#include "model/data/file.h"

#include "base/text.h"
#include "base/yaml/read.h"
#include "model/data/numbers_text.h"
#include "model/data/sniff.h"
#include "os/files.h"

#include <errno.h>

static const char *check_npy(struct pool *pool, const struct npy_header *header, size_t bytes,
                             struct vector_type type, bool records) {
    if (records && header->type)
        return "holds plain numbers; a struct takes a structured array, or raw bytes";
    if (!records && !header->type)
        return "holds records, which only a struct takes";
    if (!records && header->type != type.scalar)
        return pool_printf(pool, "holds %s, not %s; save it with .astype('%s')",
                           npy_type_name(pool, header->type), type.scalar->name,
                           npy_type_name(pool, type.scalar));
    size_t wanted = header->values * (records ? type.stride : type.scalar->size);
    if (bytes == wanted)
        return NULL;
    if (records)
        return pool_printf(pool, "has %zu bytes for %zu records, but the struct takes %zu each",
                           bytes, header->values, type.stride);
    return pool_printf(pool, "has %zu bytes of values, but its shape calls for %zu", bytes, wanted);
}

#define SAY_RAW "to take its bytes as they are, add 'format: raw'"

static bool named(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

static const char *read_header(struct pool *pool, const char *path, struct npy_header *header) {
    FILE *stream = fopen(path, "rbe");
    if (!stream)
        return strerror(errno);
    const char *fault = npy_read_header(pool, stream, header);
    fclose(stream);
    return fault;
}

/* Why the file is neither plainly numbers nor plainly bytes, or NULL. */
static const char *check_content(const char *path, enum file_content content, bool takes_bytes,
                                 bool records) {
    if (content != CONTENT_NPY && named(path, ".npy"))
        return "it does not start as a .npy file does";
    if (named(path, ".npz"))
        return "it is an archive; save each array with numpy.save";
    for (const char *const *end = NAMES(".gz", ".bz2", ".xz", ".zst", ".zip", ".xlsx", ".ods");
         *end && !takes_bytes; end++)
        if (content == CONTENT_BYTES && named(path, *end))
            return "it is compressed; unpack it, or save it as CSV; " SAY_RAW;
    if (content == CONTENT_MISNAMED)
        return "it is named as text, but is not UTF-8 text; " SAY_RAW;
    if (records && content != CONTENT_BYTES && content != CONTENT_NPY)
        return "it is text, which a whole struct does not take; give each field a file; " SAY_RAW;
    if (content == CONTENT_DIGITS && !takes_bytes)
        return "it could be one number or raw bytes; add 'format: numbers' or 'format: raw'";
    return NULL;
}

static const char *open_numbers(struct pool *pool, struct data_file *file, struct vector_type type,
                                size_t bytes) {
    if (bytes > MAX_NUMBERS_BYTES)
        return pool_printf(pool, "'%s' is past the limit of %d MiB for text; save it as .npy",
                           file->path, MAX_NUMBERS_MIB);
    struct pool *scratch = pool_new();
    struct numbers numbers = {.pool = pool, .path = file->path, .type = type};
    size_t size = 0;
    const char *text = file_read_text(scratch, file->path, MAX_NUMBERS_BYTES, &size);
    const char *fault = text && strlen(text) == size
                            ? numbers_read(&numbers, text)
                            : pool_printf(pool, "cannot read '%s': %s", file->path,
                                          text ? "it is not UTF-8 text" : strerror(errno));
    pool_free(scratch);
    bool may_be_bytes = !file->format && (type.scalar->size == 1 ||
                                          (!numbers.count && !sniff_text_extension(file->path)));
    if (fault)
        return may_be_bytes ? pool_printf(pool, "%s; " SAY_RAW, fault) : fault;
    if (numbers.count % type.width)
        return pool_printf(pool, "'%s' has %zu numbers, which make no whole vectors of %zu",
                           file->path, numbers.count, type.width);
    file->values = numbers.values;
    file->count = numbers.count / type.width;
    file->packed = type.width < type.stride;
    /* The other reading would give another count, so a stated one decides. */
    if (numbers.doubt && file->count != file->stated_count)
        return pool_printf(pool, "%s; if the file is %zu element%s, give that as 'count'",
                           numbers.doubt, file->count, text_plural(file->count));
    if (type.scalar->size == 1 && !file->format && file->count != file->stated_count)
        return pool_printf(pool,
                           "'%s' could be %zu numbers or %zu characters; add 'format: numbers' or "
                           "'format: raw'",
                           file->path, numbers.count, bytes);
    return NULL;
}

const char *data_file_reading(const char *path, const char *format) {
    enum file_content content = sniff_file(path);
    if (text_equal(format, "raw"))
        return content == CONTENT_NPY ? format : NULL;
    return format || content == CONTENT_NUMBERS ? "numbers" : NULL;
}

const char *data_file_open(struct pool *pool, struct data_file *file, struct vector_type type,
                           bool records) {
    size_t size = 0;
    struct npy_header header = {0};
    const char *fault = file_check_readable(file->path, &size);
    enum file_content content = fault ? CONTENT_BYTES : sniff_file(file->path);
    bool takes_bytes = type.scalar->size == 1 && !records;
    if (content == CONTENT_POINTER)
        fault = POINTER_FAULT;
    else if (records && text_equal(file->format, "numbers"))
        fault = "a whole struct takes no numbers; give each field a file";
    if (!fault && !file->format)
        fault = check_content(file->path, content, takes_bytes, records);
    if (!fault && !file->format && content == CONTENT_NPY)
        fault = read_header(pool, file->path, &header);
    if (fault)
        return pool_printf(pool, "cannot read '%s': %s", file->path, fault);
    if (file->format ? text_equal(file->format, "numbers")
                     : content == CONTENT_NUMBERS || (content == CONTENT_WORDS && !takes_bytes))
        return open_numbers(pool, file, type, size);
    size_t bytes = size - header.offset;
    if (bytes > MAX_DATA_BYTES)
        return pool_printf(pool, "'%s' is past the limit of %d GiB for a data file", file->path,
                           MAX_DATA_GIB);
    fault = header.offset ? check_npy(pool, &header, bytes, type, records) : NULL;
    if (fault)
        return pool_printf(pool, "'%s' %s", file->path, fault);
    file->offset = header.offset;
    file->fortran_shape = header.fortran_shape;
    file->big_endian = header.big_endian;
    file->packed = header.type && type.width < type.stride && header.last_extent != type.stride;
    size_t element = (file->packed ? type.width : type.stride) * type.scalar->size;
    if (!bytes || bytes % element)
        return pool_printf(pool, "'%s' has %zu bytes, which is no whole number of %zu-byte values",
                           file->path, bytes, element);
    file->count = bytes / element;
    return NULL;
}

static bool read_stored(const struct data_file *file, size_t bytes, void *values) {
    if (file->values)
        return memcpy(values, file->values, bytes);
    FILE *stream = fopen(file->path, "rbe");
    if (!stream)
        return false;
    bool whole = fseek(stream, (long)file->offset, SEEK_SET) == 0 &&
                 npy_read_fortran(stream, &file->fortran_shape, bytes, values);
    fclose(stream);
    return whole;
}

bool data_file_load(const struct data_file *file, struct vector_type type, size_t count,
                    void *values) {
    size_t size = type.scalar->size, room = type.stride * size;
    size_t stored = file->packed ? type.width * size : room;
    if (count > file->count || !read_stored(file, stored * count, values))
        return false;
    unsigned char *bytes = values;
    for (size_t i = count; file->packed && i--;) {
        memmove(bytes + i * room, bytes + i * stored, stored);
        memset(bytes + i * room + stored, 0, room - stored);
    }
    for (size_t i = 0; file->big_endian && i < count * type.stride; i++)
        scalar_store(type.scalar, values, i,
                     __builtin_bswap64(scalar_load(type.scalar, values, i)) >> (64 - 8 * size));
    return true;
}
