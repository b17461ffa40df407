#include "checks/probes/builds/spelling.h"

#include "os/files.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

enum { MAX_SPELT_BYTES = 16 << 20, FILE_TIME = 1600000000 };

static void add_repeated(struct text *text, const char *part, size_t times, const char *prefix) {
    for (size_t i = 0; i < times; i++) {
        for (const char *at = part; *at; at++) {
            if (*at == '#')
                text_add(text, "%zu", i);
            else if (*at == '@')
                text_add(text, "%s", prefix);
            else
                text_append(text, at, 1);
        }
    }
}

static bool add_bracket(struct text *text, const char *inside, struct spelling spelling) {
    char *end;
    if (text_equal(inside, "folder")) {
        text_add(text, "%s", spelling.folder);
        return true;
    }
    if (*inside == 'x' && strlen(inside) == strlen("xE9") && isxdigit((unsigned char)inside[1])) {
        text_append(text, &(char){(char)strtoul(inside + 1, &end, 16)}, 1);
        return !*end;
    }
    size_t times = strtoul(inside, &end, 10);
    if (end == inside || *end != '*' || times > MAX_SPELT_BYTES / strlen(end) ||
        text->length > MAX_SPELT_BYTES)
        return false;
    add_repeated(text, end + 1, times, spelling.prefix);
    return true;
}

/* Returns the first bracket that means nothing, or NULL. */
static const char *add_spelt(struct text *text, const char *written, struct spelling spelling) {
    for (const char *at; (at = strchr(written, '@'));) {
        text_append(text, written, (size_t)(at - written));
        written = at + 1;
        if (*written != '(') {
            text_add(text, "%s", spelling.prefix);
            continue;
        }
        const char *end = strchr(written, ')');
        if (!end ||
            !add_bracket(text, pool_strndup(text->pool, at + 2, (size_t)(end - at) - 2), spelling))
            return at;
        written = end + 1;
    }
    text_add(text, "%s", written);
    return NULL;
}

void spelling_add(struct text *text, const char *written, struct spelling spelling) {
    add_spelt(text, written, spelling);
}

const char *spelling_of(struct pool *pool, const char *written, struct spelling spelling) {
    struct text text = {.pool = pool};
    add_spelt(&text, written, spelling);
    return text_string(&text);
}

const char *spelling_read(struct reader *reader, const struct node *node, const char *fallback) {
    const char *written = read_text(reader, node, fallback);
    struct text trial = {.pool = pool_new()};
    const char *wrong = add_spelt(&trial, text_or(written, ""), (struct spelling){"", ""});
    pool_free(trial.pool);
    if (wrong)
        read_error(reader, node,
                   "'%.20s' is none of @(folder), a byte as @(xE9), or up to 16 MiB as @(N*TEXT)",
                   wrong);
    return written;
}

text_table spelling_read_files(struct reader *reader, const struct node *node) {
    text_table files = {0};
    bool present = read_map(reader, node, "files by their paths", NULL);
    for (size_t i = 0; present && i < node->count; i++) {
        const char *path = node_key(node, i)->text;
        string_list parts = text_split(reader->pool, path, "/");
        if (!parts.count || *path == '/' || text_list_has(&parts, ".."))
            read_error(reader, node_key(node, i), "'%s' is no path within the folder", path);
        text_table_set(reader->pool, &files, path, spelling_read(reader, node_value(node, i), ""));
    }
    return files;
}

const char *spelling_folder(struct job *job) {
    const char *folder = folder_temporary(job->pool);
    if (!folder)
        job_error(job, "cannot make a temporary folder: %s", strerror(errno));
    else if (strpbrk(folder, " \t\n\"'\\"))
        job_skip(job, "requires a TMPDIR with no space or quote in its path");
    return job_passing(job) ? folder : NULL;
}

bool spelling_write_files(struct job *job, const char *folder, const text_table *files) {
    LIST_EACH (file, *files) {
        const char *path = path_join(job->pool, folder, file->name);
        struct text content = {.pool = job->pool};
        add_spelt(&content, file->text, (struct spelling){"", folder});
        if (!folder_make(path_folder(job->pool, path)) ||
            !file_replace(path, text_string(&content), content.length) ||
            !file_set_time(path, FILE_TIME))
            return job_error(job, "cannot write %s: %s", path, strerror(errno));
    }
    return true;
}
