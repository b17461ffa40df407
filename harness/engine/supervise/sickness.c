#include "engine/supervise/sickness.h"

#include "base/text.h"
#include "base/units.h"
#include "os/disk.h"
#include "os/files.h"
#include "os/host.h"
#include "os/self.h"

#include <errno.h>

/* A compiler removes its files when it fails, so a disk that it filled has a little room again. */
enum { LEAST_DISK_BYTES = 8 << 20, LEAST_MEMORY_BYTES = 64 << 20, PROBE_BYTES = 64 << 10 };

static const char *sickness_of_folder(struct pool *pool, const char *folder) {
    double left = folder_free_bytes(folder);
    if (left < LEAST_DISK_BYTES)
        return pool_printf(pool, "%s (%s left for %s)", strerror(ENOSPC),
                           quantity_format(pool, left, UNIT_BYTES), folder);
    /* Quotas, permissions and a folder that was cleaned away show only in a write. */
    const char *probe = pool_printf(pool, "%s/probe-%d", folder, self_pid());
    if (!path_is_folder(folder) ||
        !file_replace(probe, pool_alloc(pool, PROBE_BYTES, 1), PROBE_BYTES))
        return pool_printf(pool, "cannot write in %s: %s", folder, strerror(errno));
    remove(probe);
    return NULL;
}

static const char *sickness_in_words(const char *said) {
    static const struct {
        const char *pattern, *sickness;
    } signs[] = {
        {"*No space left on device*", "a disk is full: No space left on device"},
        {"*Disk quota exceeded*", "a disk is full: Disk quota exceeded"},
        {"*Executable \"*ld*\" doesn't exist*", "the driver's linker, ld, is not installed"},
        {"*[/ ]ld: cannot find *", "the driver's linker lacks the system's libraries"},
        {"* ld: *not found*", "the driver's linker, ld, is not installed"},
        {"*posix_spawn failed*", "the driver cannot start its linker"},
    };
    struct pool *pool = pool_new();
    const char *sickness = NULL;
    string_list lines = text_split(pool, said, "\n");
    LIST_EACH (line, lines)
        for (size_t i = 0; i < COUNT_OF(signs) && !sickness; i++)
            sickness = text_matches(signs[i].pattern, *line) ? signs[i].sickness : NULL;
    pool_free(pool);
    return sickness;
}

const char *sickness_of_host(struct pool *pool, const struct driver *driver,
                             const struct exchange *exchange) {
    const char *sickness = sickness_of_folder(pool, driver->scratch);
    if (!sickness)
        sickness = sickness_of_folder(pool, driver->cache);
    if (!sickness && host_available_memory(pool) < LEAST_MEMORY_BYTES)
        sickness = "it has run out of memory";
    static const char *const sources[] = {EVIDENCE_STDERR, EVIDENCE_STDOUT, EVIDENCE_BUILD_LOG};
    LIST_EACH (outcome, exchange->outcomes)
        for (size_t i = 0; i < COUNT_OF(sources) && !sickness; i++)
            if (status_is_failure(outcome->status))
                sickness =
                    sickness_in_words(text_or(text_table_get(&outcome->evidence, sources[i]), ""));
    return sickness;
}
