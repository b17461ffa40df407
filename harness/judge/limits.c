#include "judge/limits.h"

#include "base/text.h"
#include "base/units.h"

/* A build is timed once, beside other work, so only a gross change means anything. */
static const double SLOWER_BUILD_RATIO = 3, SLOWER_BUILD_SECONDS = 2;

static void compare_kernel(struct text *worse, const char *name, const json_t *before,
                           const json_t *now) {
    if (!now)
        return;
    size_t was = json_count(before, "work_group_size"), is = json_count(now, "work_group_size");
    if (is < was)
        text_add_item(worse, "; ", "the work-group limit of %s shrank from %zu to %zu", name, was,
                      is);
    static const char *const memories[][2] = {{"private_bytes", "private"},
                                              {"local_bytes", "local"}};
    for (size_t i = 0; i < COUNT_OF(memories); i++) {
        was = json_count(before, memories[i][0]);
        is = json_count(now, memories[i][0]);
        if (is > was)
            text_add_item(worse, "; ", "the %s memory of %s grew from %zu to %zu bytes",
                          memories[i][1], name, was, is);
    }
}

const char *limits_drift(struct pool *pool, const json_t *before, const json_t *now) {
    json_t *old_kernels = json_object_get(before, "kernels"), *kernel;
    const json_t *new_kernels = json_object_get(now, "kernels");
    if (!old_kernels || !new_kernels)
        return NULL;
    struct text worse = {.pool = pool};
    const char *name;
    json_object_foreach (old_kernels, name, kernel) {
        compare_kernel(&worse, name, kernel, json_object_get(new_kernels, name));
    }
    double was = json_number_or(before, "build_s", 0), is = json_number_or(now, "build_s", 0);
    if (is > was * SLOWER_BUILD_RATIO && is > was + SLOWER_BUILD_SECONDS)
        text_add_item(&worse, "; ", "the build took %s, up from %s",
                      quantity_format(pool, is, UNIT_SECONDS),
                      quantity_format(pool, was, UNIT_SECONDS));
    return worse.data;
}

const char *limits_lost_kernels(struct pool *pool, const json_t *before, const json_t *now) {
    const json_t *new_kernels = json_object_get(now, "kernels");
    struct text lost = {.pool = pool};
    const char *name;
    json_t *kernel;
    json_object_foreach (json_object_get(before, "kernels"), name, kernel)
        if (new_kernels && !json_object_get(new_kernels, name))
            text_add_item(&lost, "; ", "the kernel %s is gone", name);
    return lost.data;
}
