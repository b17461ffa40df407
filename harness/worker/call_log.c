#include "worker/call_log.h"

#include "base/files.h"
#include "base/json.h"
#include "ocl/api.h"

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

static void note_build(const char *source, const char *options) {
    append(json_pack("{soso}", "source", json_from_text(source), "options",
                     json_from_text(options ? options : "")));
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
