#include "os/files.h"

#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <glob.h>
#include <iconv.h>
#include <libgen.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

const char *path_join(struct pool *pool, const char *folder, const char *name) {
    if (name[0] == '/' || text_equal(folder, "."))
        return pool_strdup(pool, name);
    return pool_printf(pool, "%s%s%s", folder, text_ends_with(folder, "/") ? "" : "/", name);
}

const char *path_folder(struct pool *pool, const char *path) {
    return dirname(pool_strdup(pool, path));
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_absolute(struct pool *pool, const char *path) {
    char resolved[PATH_MAX];
    if (realpath(path, resolved))
        return pool_strdup(pool, resolved);
    return path_join(pool, getcwd(resolved, sizeof resolved) ? resolved : ".", path);
}

const char *path_below(const char *folder, const char *path) {
    if (!text_starts_with(path, folder))
        return NULL;
    const char *rest = path + strlen(folder);
    if (*rest == '/')
        return rest + 1;
    return !*rest || text_ends_with(folder, "/") ? rest : NULL;
}

bool path_is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool path_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool path_is_yaml(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot && (strcasecmp(dot, ".yaml") == 0 || strcasecmp(dot, ".yml") == 0);
}

char *file_read(struct pool *pool, const char *path, size_t limit, size_t *size) {
    FILE *file = fopen(path, "rbe");
    if (!file)
        return NULL;
    struct text content = {.pool = pool};
    char block[1 << 14];
    size_t got = sizeof block;
    while (got == sizeof block && content.length <= limit) {
        got = fread(block, 1, sizeof block, file);
        text_append(&content, block, got);
    }
    int error = ferror(file) ? errno : content.length > limit ? EFBIG : 0;
    fclose(file);
    errno = error;
    if (size)
        *size = content.length;
    return error ? NULL : content.data;
}

static char *from_utf16(struct pool *pool, char *bytes, size_t *length) {
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1)
        return NULL;
    size_t room = *length * 2;
    char *text = pool_alloc(pool, room + 1, 1), *end = text;
    bool whole = iconv(converter, &bytes, length, &end, &room) != (size_t)-1;
    iconv_close(converter);
    *length = (size_t)(end - text);
    errno = whole ? 0 : EILSEQ;
    return whole ? text : NULL;
}

char *file_read_text(struct pool *pool, const char *path, size_t limit, size_t *size) {
    static const char utf8_mark[] = "\xef\xbb\xbf";
    size_t length = 0;
    char *text = file_read(pool, path, limit, &length);
    if (text && (text_starts_with(text, "\xff\xfe") || text_starts_with(text, "\xfe\xff"))) {
        text = from_utf16(pool, text, &length);
    } else if (text && text_starts_with(text, utf8_mark)) {
        text += strlen(utf8_mark);
        length -= strlen(utf8_mark);
    }
    if (size)
        *size = length;
    return text;
}

const char *file_read_value(struct pool *pool, const char *path) {
    const char *content = file_read(pool, path, 1 << 20, NULL);
    return content ? text_trim(pool, content) : NULL;
}

const char *file_check_readable(const char *path, size_t *size) {
    struct stat status;
    if (stat(path, &status) != 0)
        return strerror(errno);
    if (!S_ISREG(status.st_mode))
        return "it is not a file";
    *size = (size_t)status.st_size;
    return access(path, R_OK) == 0 ? NULL : strerror(errno);
}

uint64_t file_changed_at(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    return (uint64_t)status.st_ctim.tv_sec * 1000000000 + (uint64_t)status.st_ctim.tv_nsec;
}

size_t file_size(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) ? (size_t)status.st_size : 0;
}

double file_age(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode)
               ? difftime(time(NULL), status.st_mtime)
               : 0;
}

bool file_set_time(const char *path, long seconds) {
    const struct timespec times[] = {{seconds, 0}, {seconds, 0}};
    return utimensat(AT_FDCWD, path, times, 0) == 0;
}

bool file_stream_empty(FILE *stream) {
    return fseeko(stream, 0, SEEK_SET) == 0 && ftruncate(fileno(stream), 0) == 0;
}

bool file_write_all(int fd, const void *bytes, size_t size) {
    for (const char *at = bytes; size;) {
        ssize_t written = write(fd, at, size);
        if (written < 0 && errno != EINTR)
            return false;
        if (written > 0) {
            at += written;
            size -= (size_t)written;
        }
    }
    return true;
}

bool file_draft_open(struct pool *pool, struct file_draft *draft, const char *path) {
    const char *folder = path_folder(pool, path);
    draft->path = path;
    draft->draft_path = pool_printf(pool, "%s/.%s.%d", folder, path_name(path), (int)getpid());
    draft->stream = folder_make(folder) ? fopen(draft->draft_path, "we") : NULL;
    return draft->stream;
}

void file_draft_discard(struct file_draft *draft) {
    int error = errno;
    fclose(draft->stream);
    unlink(draft->draft_path);
    errno = error;
}

bool file_draft_commit(struct file_draft *draft) {
    if (fflush(draft->stream) != 0 || ferror(draft->stream) || fsync(fileno(draft->stream)) != 0 ||
        rename(draft->draft_path, draft->path) != 0) {
        file_draft_discard(draft);
        return false;
    }
    return fclose(draft->stream) == 0;
}

bool file_replace(const char *path, const void *bytes, size_t size) {
    struct pool *pool = pool_new();
    struct file_draft draft;
    bool ok = file_draft_open(pool, &draft, path);
    if (ok) {
        fwrite(bytes, 1, size, draft.stream);
        ok = file_draft_commit(&draft);
    }
    pool_free(pool);
    return ok;
}

bool file_copy(const char *from, const char *to) {
    FILE *source = fopen(from, "rbe");
    if (!source)
        return false;
    struct pool *pool = pool_new();
    struct file_draft draft;
    bool ok = file_draft_open(pool, &draft, to);
    char block[1 << 16];
    for (size_t size = sizeof block; ok && size == sizeof block;) {
        size = fread(block, 1, sizeof block, source);
        fwrite(block, 1, size, draft.stream);
    }
    if (ok && ferror(source))
        file_draft_discard(&draft);
    ok = ok && !ferror(source) && file_draft_commit(&draft);
    fclose(source);
    pool_free(pool);
    return ok;
}

bool folder_make(const char *path) {
    if (mkdir(path, 0777) == 0 || path_is_folder(path))
        return true;
    if (errno != ENOENT || !*path)
        return false;
    struct pool *pool = pool_new();
    bool ok = folder_make(path_folder(pool, path)) && (mkdir(path, 0777) == 0 || errno == EEXIST);
    pool_free(pool);
    return ok;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *at) {
    (void)status, (void)kind, (void)at;
    remove(path);
    return 0;
}

void folder_remove(const char *path) {
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

string_list folder_list(struct pool *pool, const char *folder) {
    string_list paths = {0};
    DIR *directory = opendir(folder);
    if (!directory)
        return paths;
    for (const struct dirent *entry; (entry = readdir(directory));)
        if (entry->d_name[0] != '.')
            LIST_PUSH(pool, paths, path_join(pool, folder, entry->d_name));
    closedir(directory);
    text_sort(&paths);
    return paths;
}

struct folder_ancestor {
    const struct folder_ancestor *parent;
    struct stat status;
};

static bool walk(struct pool *pool, const char *folder, const struct folder_ancestor *parent,
                 string_list *files) {
    struct folder_ancestor here = {.parent = parent};
    if (stat(folder, &here.status) != 0 || access(folder, R_OK | X_OK) != 0)
        return false;
    /* A link back to a folder above would never end. */
    for (; parent; parent = parent->parent)
        if (parent->status.st_ino == here.status.st_ino &&
            parent->status.st_dev == here.status.st_dev)
            return true;
    string_list entries = folder_list(pool, folder);
    LIST_EACH (entry, entries) {
        if (!path_is_folder(*entry))
            LIST_PUSH(pool, *files, *entry);
        else if (!walk(pool, *entry, &here, files))
            return false;
    }
    return true;
}

string_list folder_find(struct pool *pool, const char *folder, const char *pattern) {
    struct text whole = {.pool = pool};
    for (const char *letter = folder; *letter; letter++)
        text_add(&whole, "%s%c", strchr("\\*?[", *letter) ? "\\" : "", *letter);
    text_add(&whole, "/%s", pattern);
    string_list paths = {0};
    glob_t found;
    if (glob(whole.data, 0, NULL, &found) == 0)
        for (size_t i = 0; i < found.gl_pathc; i++)
            LIST_PUSH(pool, paths, pool_strdup(pool, found.gl_pathv[i]));
    globfree(&found);
    return paths;
}

bool folder_walk(struct pool *pool, const char *folder, string_list *files) {
    return walk(pool, folder, NULL, files);
}
