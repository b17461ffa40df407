#include "worker/call_log.h"

#include "base/json.h"
#include "base/text.h"
#include "opencl/api.h"
#include "os/files.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int log_fd = -1;
static _Atomic(const char *) case_name;
static atomic_bool noted[OCL_CALL_COUNT];

/* Takes the record. One write a line, at once: threads share the file, and the case may crash. */
static void append(json_t *record) {
    struct pool *pool = pool_new();
    const char *name = case_name;
    json_set_text(json_owned(pool, record), "case", name);
    const char *line = pool_printf(pool, "%s\n", json_line(pool, record));
    if (name)
        file_write_all(log_fd, line, strlen(line));
    pool_free(pool);
}

static void note_call(enum ocl_call call) {
    if (!atomic_exchange(&noted[call], true))
        append(json_pack("{ss}", "call", ocl_call_name((int)call)));
}

/* Unchanged where it can be, since a carriage return is part of a source. */
static json_t *source_to_json(const char *source) {
    json_t *exact = json_string(source);
    return exact ? exact : json_from_text(source);
}

/* Those given to the call, and those of a folder that a script has made for it. */
static json_t *headers_of(const struct ocl_build *build) {
    struct pool *pool = pool_new();
    json_t *headers = json_object();
    string_list words = text_split(pool, build->options, " ");
    for (size_t i = 1; i < words.count; i++) {
        string_list files = text_equal(words.items[i - 1], "-I")
                                ? folder_find(pool, words.items[i], "*.h")
                                : (string_list){0};
        LIST_EACH (file, files)
            json_set_text(headers, path_name(*file), file_read(pool, *file, 1 << 20, NULL));
    }
    /* Of two with one name, the first counts. */
    for (size_t i = build->headers.count; i--;)
        json_object_set_new(headers, build->header_names.items[i],
                            source_to_json(build->headers.items[i]));
    pool_free(pool);
    return headers;
}

static void note_build(const struct ocl_build *build) {
    if (!build->succeeded && !getenv("CLGATE_CALL_LOG_ATTEMPTS"))
        return;
    append(json_pack("{sososbsosb}", "source", source_to_json(build->source), "options",
                     json_from_text(build->options), "only_compiled", build->only_compiled,
                     "headers", headers_of(build), "succeeded", build->succeeded));
}

void call_log_open(void) {
    const char *folder = getenv("CLGATE_CALL_LOG");
    if (!folder || !*folder)
        return;
    struct pool *pool = pool_new();
    const char *path = pool_printf(pool, "%s/%d.jsonl", folder, (int)getpid());
    if (folder_make(folder))
        log_fd = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (log_fd < 0)
        perror(path);
    else
        ocl_watch(&(struct ocl_watcher){note_call, note_build});
    pool_free(pool);
}

void call_log_case(const char *name) {
    for (size_t i = 0; log_fd >= 0 && i < OCL_CALL_COUNT; i++)
        noted[i] = false;
    case_name = name;
}
