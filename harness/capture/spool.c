#include "capture/spool.h"

#include "base/text.h"
#include "opencl/clcap/chunk.h"
#include "os/append_file.h"
#include "os/clock.h"
#include "os/disk.h"
#include "os/files.h"
#include "os/self.h"

#include <errno.h>
#include <stdlib.h>

struct capture_session session;

static struct {
    struct append_file *file;
    struct chunk_draft chunk;
    uint64_t chain;
    size_t bytes, launches;
} part;

void spool_mark(const char *name, const char *text) {
    struct pool *pool = pool_new();
    const char *path = path_join(pool, session.folder, name);
    if (!path_exists(path))
        file_replace(path, text, strlen(text));
    pool_free(pool);
}

void spool_refuse(const char *format, ...) {
    if (atomic_exchange(&session.stopped, true))
        return;
    struct pool *pool = pool_new();
    va_list args;
    va_start(args, format);
    const char *why = pool_vprintf(pool, format, args);
    va_end(args);
    fprintf(stderr, "clgate: cannot capture this program: %s\n", why);
    spool_mark(SPOOL_REFUSED, why);
    pool_free(pool);
}

static bool open_part(void) {
    struct pool *pool = session.recorder->pool;
    part.file = append_file_open(pool, pool_printf(pool, "%s/" SPOOL_PART_PREFIX "%020.0f-%d",
                                                   session.folder, clock_now() * 1e9, self_pid()));
    return part.file && append_file_write(part.file, clcap_head, sizeof clcap_head);
}

static void end_chunk(void) {
    struct chunk_head head = chunk_head_of(&part.chunk, NULL, 0, &part.chain);
    part.bytes += sizeof head + part.chunk.size;
    if (part.bytes > session.most_bytes) {
        session.stopped = true;
        spool_mark(SPOOL_FULL, "");
        self_terminate();
        return;
    }
    /* Most chunks are small, and a second system call would double their cost. */
    char joined[4096];
    size_t first = part.chunk.size < sizeof joined - sizeof head ? part.chunk.size : 0;
    memcpy(joined, &head, sizeof head);
    memcpy(joined + sizeof head, part.chunk.bytes, first);
    if ((!part.file && !open_part()) ||
        !append_file_write(part.file, joined, sizeof head + first) ||
        (!first && !append_file_write(part.file, part.chunk.bytes, part.chunk.size)))
        spool_refuse("cannot write in %s: %s", session.folder, strerror(errno));
    chunk_restart(&part.chunk);
}

void spool_write(const struct ocl_record *record) {
    if (session.stopped)
        return;
    bool launch = record->kind == OCL_RECORD_LAUNCH;
    if (!chunk_add(&part.chunk, record))
        spool_refuse("it passes more than 2 GiB in one call, or memory is short");
    else if (launch || record->kind == OCL_RECORD_PROGRAM ||
             part.chunk.size >= CLCAP_FULL_CHUNK_BYTES)
        end_chunk();
    if (launch && ++part.launches == session.last_launch)
        session.stopped = true;
}

struct pool *spool_lock(void) {
    recorder_lock(session.recorder);
    return session.recorder->scratch;
}

void spool_unlock(void) {
    recorder_unlock(session.recorder);
}

struct pool *spool_unlock_keeping(void) {
    struct pool *pool = session.recorder->scratch;
    session.recorder->scratch = NULL;
    spool_unlock();
    return pool;
}

void *spool_state_of(struct map *states, const void *handle, size_t size) {
    struct pool *pool = session.recorder->pool;
    char key[32];
    snprintf(key, sizeof key, "%p", handle);
    void *state = map_get(states, key);
    if (!state) {
        state = pool_alloc(pool, 1, size);
        map_put(pool, states, pool_strdup(pool, key), state);
    }
    return state;
}

static void before_fork(void) {
    spool_lock();
}

/* A child has a part of its own. If it uses its parent's objects, its replay says so. */
static void in_child(void) {
    chunk_clear(&part.chunk);
    memset(&part, 0, sizeof part);
    spool_unlock();
}

bool spool_set_up(const char *library) {
    struct pool *pool = pool_new();
    const char *text =
        file_read_value(pool, pool_printf(pool, "%s" RECORDER_SETUP_SUFFIX, library));
    string_list lines = text_split(pool, text_or(text, ""), "\n");
    if (lines.count != SETUP_LINES) {
        pool_free(pool);
        return false;
    }
    session.recorder = recorder_new(pool, NULL);
    session.driver = lines.items[SETUP_DRIVER];
    session.folder = lines.items[SETUP_SPOOL];
    session.most_bytes = strtoul(lines.items[SETUP_MOST_BYTES], NULL, 10);
    session.last_launch = strtoul(lines.items[SETUP_LAST_LAUNCH], NULL, 10);
    session.device = strtoul(lines.items[SETUP_DEVICE], NULL, 10);
    return pthread_atfork(before_fork, spool_unlock, in_child) == 0;
}
