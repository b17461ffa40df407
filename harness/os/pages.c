#include "os/pages.h"

#include "base/units.h"

#include <stdalign.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

struct mapped_pages {
    char *start;
    size_t bytes;
};

static void *static_room(size_t bytes) {
    enum { LARGEST_VECTOR = 128 };
    static alignas(LARGEST_VECTOR) char ring[4 * PAGES_MOST_BYTES];
    static size_t used;
    /* Pages that came in one by one would look like a leak. */
    if (!used)
        memset(ring, 1, sizeof ring);
    size_t start = used + bytes > sizeof ring ? 0 : used;
    used = round_up(start + bytes, LARGEST_VECTOR);
    return ring + start;
}

static void unmap_pages(void *object) {
    const struct mapped_pages *pages = object;
    munmap(pages->start, pages->bytes);
}

void *pages_copy(struct pool *pool, enum page_place place, const void *contents, size_t bytes) {
    if (place == PAGES_STATIC)
        return memcpy(static_room(bytes), contents, bytes);
    size_t page = (size_t)sysconf(_SC_PAGESIZE), usable = round_up(bytes, page);
    struct mapped_pages whole = {.bytes = usable + 2 * page};
    whole.start = mmap(NULL, whole.bytes, PROT_NONE,
                       MAP_ANONYMOUS | (place == PAGES_SHARED ? MAP_SHARED : MAP_PRIVATE), -1, 0);
    if (whole.start == MAP_FAILED)
        return NULL;
    pool_defer(pool, unmap_pages, pool_copy(pool, &whole, sizeof whole));
    char *first = whole.start + page;
    if (mprotect(first, usable, PROT_READ | PROT_WRITE))
        return NULL;
    void *copy = memcpy(place == PAGES_AT_END ? first + usable - bytes : first, contents, bytes);
    return place == PAGES_READ_ONLY && mprotect(first, usable, PROT_READ) ? NULL : copy;
}
