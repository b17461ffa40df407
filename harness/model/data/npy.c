#include "model/data/npy.h"

#include "base/text.h"
#include "os/files.h"

#include <ctype.h>
#include <stdlib.h>

static const char MAGIC[] = NPY_MAGIC;
/* By enum scalar_class. */
static const char CLASS_CODES[] = "iuf";
enum { MAGIC_BYTES = sizeof MAGIC - 1, MAX_HEADER_BYTES = 1 << 20, HEADER_ALIGNMENT = 64 };
/* As in NumPy. */
enum { MAX_AXES = 64 };
static const char DAMAGED[] = "its .npy header is damaged";

/* The header is a Python dictionary. */
static const char *value_of(const char *dictionary, const char *key) {
    for (const char *at = strstr(dictionary, key); at; at = strstr(at + 1, key)) {
        const char *after = at + strlen(key);
        size_t gap = strspn(after, "'\" ");
        if (gap && after[gap] == ':')
            return after + gap + 1 + strspn(after + gap + 1, " ");
    }
    return "";
}

static const char *read_shape(struct pool *pool, const char *shape, bool fortran_order,
                              struct npy_header *header) {
    header->values = header->last_extent = 1;
    if (*shape++ != '(')
        return DAMAGED;
    while (isdigit((unsigned char)*shape)) {
        char *end;
        header->last_extent = strtoull(shape, &end, 10);
        if (__builtin_mul_overflow(header->values, header->last_extent, &header->values) ||
            header->values > SIZE_MAX >> 8)
            return DAMAGED;
        if (fortran_order && header->last_extent > 1)
            LIST_PUSH(pool, header->fortran_shape, header->last_extent);
        shape = end + strspn(end, "L, ");
    }
    return *shape != ')' || header->fortran_shape.count > MAX_AXES ? DAMAGED : NULL;
}

static const char *read_type(struct pool *pool, const char *descr, struct npy_header *header) {
    if (*descr == '[')
        return NULL;
    if (strlen(descr) < 4 || !strchr("'\"", *descr) || !strchr("<>|=", descr[1]))
        return DAMAGED;
    size_t parts = descr[2] == 'c' ? 2 : 1, size = strtoull(descr + 3, NULL, 10) / parts;
    int code = descr[2] == 'c' ? 'f' : descr[2] == 'b' ? 'u' : descr[2];
    header->big_endian = descr[1] == '>';
    header->values *= parts;
    header->last_extent *= parts;
    for (const struct scalar_type *type = scalar_types; type < scalar_types + TYPE_COUNT; type++)
        if (CLASS_CODES[type->class] == code && type->size == size)
            header->type = type;
    if (header->type)
        return NULL;
    return pool_printf(pool, "its dtype '%s' is no type of OpenCL's",
                       text_printable(pool, descr + 1, strcspn(descr + 1, "'\"")));
}

const char *npy_read_header(struct pool *pool, FILE *file, struct npy_header *header) {
    unsigned char start[MAGIC_BYTES + 2];
    uint32_t length = 0;
    *header = (struct npy_header){0};
    if (fread(start, sizeof start, 1, file) != 1 || memcmp(start, MAGIC, MAGIC_BYTES) != 0)
        return NULL;
    unsigned version = start[MAGIC_BYTES];
    if (version < 1 || version > 3)
        return pool_printf(pool, "it is of .npy version %u, and clgate reads 1 to 3", version);
    size_t length_bytes = version == 1 ? 2 : 4;
    if (fread(&length, length_bytes, 1, file) != 1 || length > MAX_HEADER_BYTES)
        return DAMAGED;
    char *dictionary = pool_alloc(pool, length + 1, 1);
    if (fread(dictionary, length, 1, file) != 1)
        return DAMAGED;
    header->offset = sizeof start + length_bytes + length;
    bool fortran_order = text_starts_with(value_of(dictionary, "fortran_order"), "True");
    const char *fault = read_shape(pool, value_of(dictionary, "shape"), fortran_order, header);
    return fault ? fault : read_type(pool, value_of(dictionary, "descr"), header);
}

bool npy_read_fortran(FILE *file, const npy_shape *shape, size_t bytes, void *values) {
    size_t steps[MAX_AXES], index[MAX_AXES] = {0}, item = bytes, at = 0;
    for (size_t axis = 0; axis < shape->count; axis++)
        steps[axis] = item /= shape->items[axis];
    for (size_t done = 0; done < bytes; done += item) {
        if (fread((char *)values + at, item, 1, file) != 1)
            return false;
        for (size_t axis = 0; axis < shape->count; axis++) {
            at += steps[axis];
            if (++index[axis] < shape->items[axis])
                break;
            at -= steps[axis] * index[axis];
            index[axis] = 0;
        }
    }
    return true;
}

const char *npy_type_name(struct pool *pool, const struct scalar_type *type) {
    static const char *const classes[] = {"int", "uint", "float"};
    return pool_printf(pool, "%s%zu", classes[type->class], type->size * 8);
}

bool npy_write(const char *path, struct vector_type type, const void *values, size_t count) {
    enum { START_BYTES = MAGIC_BYTES + 4 };
    struct pool *pool = pool_new();
    const char *dictionary =
        pool_printf(pool, "{'descr': '<%c%zu', 'fortran_order': False, 'shape': (%zu,%s), }",
                    CLASS_CODES[type.scalar->class], type.scalar->size, count,
                    type.stride > 1 ? pool_printf(pool, " %zu", type.stride) : "");
    size_t end = ((START_BYTES + strlen(dictionary)) / HEADER_ALIGNMENT + 1) * HEADER_ALIGNMENT;
    int length = (int)end - START_BYTES;
    struct file_draft draft;
    bool ok = file_draft_open(pool, &draft, path);
    if (ok) {
        fprintf(draft.stream, "%s%c%c%c%c%-*s\n", MAGIC, 1, 0, length, 0, length - 1, dictionary);
        fwrite(values, type.stride * type.scalar->size, count, draft.stream);
        ok = file_draft_commit(&draft);
    }
    pool_free(pool);
    return ok;
}
