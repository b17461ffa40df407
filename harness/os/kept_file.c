#include "os/kept_file.h"

#include "base/text.h"
#include "os/files.h"

#include <iconv.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct {
    const char *mark, *encoding;
} marks[] = {
    {"\xff\xfe", "UTF-16LE"}, {"\xfe\xff", "UTF-16BE"}, {"\xef\xbb\xbf", "UTF-8"}, {"", "UTF-8"}};

static bool write_as(struct pool *pool, FILE *out, const char *before, const char *text) {
    size_t kind = 0, length = strlen(text), room = 2 * length;
    while (!text_starts_with(before, marks[kind].mark))
        kind++;
    iconv_t converter = iconv_open(marks[kind].encoding, "UTF-8");
    if ((intptr_t)converter == -1)
        return false;
    char *from = pool_strdup(pool, text), *bytes = pool_alloc(pool, room + 1, 1), *end = bytes;
    bool whole = iconv(converter, &from, &length, &end, &room) != (size_t)-1;
    iconv_close(converter);
    fputs(marks[kind].mark, out);
    fwrite(bytes, 1, (size_t)(end - bytes), out);
    return whole;
}

static bool replace(struct pool *pool, const char *path, const char *text) {
    struct stat status;
    bool exists = stat(path, &status) == 0;
    const char *before = exists ? file_read(pool, path, SIZE_MAX / 4, NULL) : "";
    struct file_draft draft;
    if (!before || (exists && access(path, W_OK) != 0) || !file_draft_open(pool, &draft, path))
        return false;
    int descriptor = fileno(draft.stream);
    bool alike =
        !exists || ((geteuid() != 0 || !fchown(descriptor, status.st_uid, status.st_gid)) &&
                    !fchmod(descriptor, status.st_mode));
    if (alike && write_as(pool, draft.stream, before, text))
        return file_draft_commit(&draft);
    file_draft_discard(&draft);
    return false;
}

bool kept_file_replace(const char *path, const char *text) {
    struct pool *pool = pool_new();
    bool written = replace(pool, path_absolute(pool, path), text);
    pool_free(pool);
    return written;
}
