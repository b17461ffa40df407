#include "model/data/sniff.h"

#include "base/text.h"
#include "model/data/npy.h"
#include "model/data/numbers_text.h"
#include "os/files.h"

#include <ctype.h>

enum { HEAD_BYTES = 1 << 14 };
static const char SEPARATORS[] = " \t\r\n,;[]{}\"";

bool sniff_is_pointer(const char *text) {
    return text_starts_with(text, "version https://git-lfs.github.com/spec/") ||
           text_starts_with(text, "version https://hawser.github.com/spec/");
}

const char *sniff_text_extension(const char *path) {
    static const char *const extensions[] = {".txt", ".csv", ".tsv", ".json"};
    const char *dot = strrchr(path_name(path), '.');
    for (size_t i = 0; dot && i < COUNT_OF(extensions); i++)
        if (strcasecmp(dot, extensions[i]) == 0)
            return extensions[i];
    return NULL;
}

static bool has_control_bytes(const char *text, size_t size) {
    for (size_t i = 0; i < size; i++)
        if (iscntrl((unsigned char)text[i]) && !isspace((unsigned char)text[i]))
            return true;
    return false;
}

/* Loose on purpose: a table with a mistake in it must be refused, not taken for prose. */
static bool looks_like_numbers(struct pool *pool, const char *text) {
    string_list lines = text_split(pool, text, "\r\n");
    size_t words = 0, numbers = 0;
    bool ends_in_numbers = false;
    LIST_EACH (line, lines) {
        string_list fields = text_split(pool, **line == '#' ? "" : *line, SEPARATORS);
        size_t here = 0;
        LIST_EACH (field, fields)
            here += numbers_is_number(*field);
        ends_in_numbers = fields.count ? here == fields.count : ends_in_numbers;
        words += fields.count;
        numbers += here;
    }
    return ends_in_numbers || 2 * numbers > words;
}

/* Raw values can be printable too: the float 0.9 is "fff?". */
static bool looks_like_prose(struct pool *pool, const char *text) {
    enum { TOO_LONG_FOR_CHANCE = 32 };
    char *flat = pool_strdup(pool, text);
    for (char *at = flat; (at = strchr(at, '\r'));)
        *at = '\n';
    return text_equal(flat, text_printable(pool, flat, strlen(flat))) &&
           (text_ends_with(flat, "\n") ||
            (strlen(flat) >= TOO_LONG_FOR_CHANCE && strpbrk(flat, SEPARATORS)));
}

/* Such as the "123456789" of a checksum's test: no byte has so many. */
static bool is_string_of_digits(const char *text) {
    size_t digits = strspn(text, "0123456789");
    return digits > 3 && !text[digits + strspn(text + digits, "\r\n")];
}

static enum file_content sniff_text(struct pool *pool, const char *text, const char *extension) {
    if (sniff_is_pointer(text))
        return CONTENT_POINTER;
    if (extension && !text_equal(extension, ".txt"))
        return CONTENT_NUMBERS;
    if (is_string_of_digits(text) && (extension || strchr(text, '\n')))
        return CONTENT_WORDS;
    if (looks_like_numbers(pool, text))
        return extension || strpbrk(text, SEPARATORS) ? CONTENT_NUMBERS : CONTENT_DIGITS;
    return extension || looks_like_prose(pool, text) ? CONTENT_WORDS : CONTENT_BYTES;
}

static enum file_content sniff(struct pool *pool, const char *path) {
    FILE *stream = fopen(path, "rbe");
    if (!stream)
        return CONTENT_BYTES;
    char *head = pool_alloc(pool, HEAD_BYTES + 1, 1);
    size_t size = fread(head, 1, HEAD_BYTES, stream);
    fclose(stream);
    if (text_starts_with(head, NPY_MAGIC))
        return CONTENT_NPY;
    bool marked = text_starts_with(head, "\xef\xbb\xbf") || text_starts_with(head, "\xff\xfe") ||
                  text_starts_with(head, "\xfe\xff");
    size_t whole = 0;
    const char *text = marked ? file_read_text(pool, path, MAX_NUMBERS_BYTES, &whole) : NULL;
    if (text) {
        size = whole < HEAD_BYTES ? whole : HEAD_BYTES;
        head = pool_strndup(pool, text, size);
    }
    const char *extension = sniff_text_extension(path);
    if (strlen(head) < size || has_control_bytes(head, size))
        return extension ? CONTENT_MISNAMED : CONTENT_BYTES;
    return sniff_text(pool, head, extension);
}

enum file_content sniff_file(const char *path) {
    struct pool *pool = pool_new();
    enum file_content content = sniff(pool, path);
    pool_free(pool);
    return content;
}
