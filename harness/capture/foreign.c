#include "capture/foreign.h"

#include "base/text.h"
#include "capture/spool.h"

/* No entry point takes a float, or more arguments than these. Spare ones are passed on unread. */
#define WORDS                                                                                      \
    uint64_t a, uint64_t b, uint64_t c, uint64_t d, uint64_t e, uint64_t f, uint64_t g,            \
        uint64_t h, uint64_t i, uint64_t j, uint64_t k, uint64_t l, uint64_t m, uint64_t n,        \
        uint64_t o, uint64_t p
typedef uint64_t foreign_function(WORDS);

/* clang-format off */
#define EIGHT(X, at) X(at##0) X(at##1) X(at##2) X(at##3) X(at##4) X(at##5) X(at##6) X(at##7)
#define ALL_GUARDS(X) EIGHT(X, 00) EIGHT(X, 01) EIGHT(X, 02) EIGHT(X, 03) EIGHT(X, 04) EIGHT(X, 05) \
    EIGHT(X, 06) EIGHT(X, 07) EIGHT(X, 010) EIGHT(X, 011) EIGHT(X, 012) EIGHT(X, 013)
/* clang-format on */
enum { GUARD_COUNT = 12 * 8 };

static struct {
    const char *name;
    foreign_function *function;
} guarded[GUARD_COUNT];

static foreign_function *refused(size_t slot) {
    const char *name = guarded[slot].name;
    spool_refuse("it calls %s, %s", name,
                 strstr(name, "GL") ? "which shares memory with OpenGL"
                                    : "an extension's entry point");
    return guarded[slot].function;
}

#define X(slot)                                                                                    \
    static uint64_t guard_##slot(WORDS) {                                                          \
        return refused(slot)(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p);                      \
    }
ALL_GUARDS(X)
#undef X

#define X(slot) guard_##slot,
static foreign_function *const guards[GUARD_COUNT] = {ALL_GUARDS(X)};
#undef X

void *foreign_guard(const char *name, void *function) {
    if (!function || text_starts_with(name, "clGet") || text_starts_with(name, "clIcd"))
        return function;
    size_t slot = 0;
    spool_lock();
    while (slot < GUARD_COUNT && guarded[slot].name && (void *)guarded[slot].function != function)
        slot++;
    if (slot < GUARD_COUNT && !guarded[slot].name) {
        guarded[slot].name = pool_strdup(session.recorder->pool, name);
        guarded[slot].function = (foreign_function *)function;
    }
    spool_unlock();
    if (slot < GUARD_COUNT)
        return (void *)guards[slot];
    spool_refuse("it looks up more than %d entry points of extensions", GUARD_COUNT);
    return function;
}
