#include "judge/limits.h"

#include "base/text.h"
#include "base/units.h"

/* A build is timed once, beside other work, so only a gross change means anything. */
static const double SLOWER_BUILD_RATIO = 3, SLOWER_BUILD_SECONDS = 2;

static const struct kernel_limits *kernel_named(const struct facts *facts, const char *name) {
    LIST_EACH (kernel, facts->kernels)
        if (text_equal(kernel->name, name))
            return kernel;
    return NULL;
}

static void compare_memory(struct text *worse, const char *name, const char *sort, size_t was,
                           size_t is) {
    if (is > was)
        text_add_item(worse, "; ", "the %s memory of %s grew from %zu to %zu bytes", sort, name,
                      was, is);
}

static void compare_kernel(struct text *worse, const struct kernel_limits *before,
                           const struct kernel_limits *now) {
    if (now->work_group_size < before->work_group_size)
        text_add_item(worse, "; ", "the work-group limit of %s shrank from %zu to %zu", now->name,
                      before->work_group_size, now->work_group_size);
    compare_memory(worse, now->name, "private", before->private_bytes, now->private_bytes);
    compare_memory(worse, now->name, "local", before->local_bytes, now->local_bytes);
}

const char *limits_drift(struct pool *pool, const struct facts *before, const struct facts *now) {
    if (!LIST_IS_GIVEN(before->kernels) || !LIST_IS_GIVEN(now->kernels))
        return NULL;
    struct text worse = {.pool = pool};
    LIST_EACH (kernel, before->kernels)
        if (kernel_named(now, kernel->name))
            compare_kernel(&worse, kernel, kernel_named(now, kernel->name));
    double was = before->build_s.value, is = now->build_s.value;
    if (is > was * SLOWER_BUILD_RATIO && is > was + SLOWER_BUILD_SECONDS)
        text_add_item(&worse, "; ", "the build took %s, up from %s",
                      quantity_format(pool, is, UNIT_SECONDS),
                      quantity_format(pool, was, UNIT_SECONDS));
    return worse.data;
}

const char *limits_lost_kernels(struct pool *pool, const struct facts *before,
                                const struct facts *now) {
    struct text lost = {.pool = pool};
    LIST_EACH (kernel, before->kernels)
        if (LIST_IS_GIVEN(now->kernels) && !kernel_named(now, kernel->name))
            text_add_item(&lost, "; ", "the kernel %s is gone", kernel->name);
    return lost.data;
}
