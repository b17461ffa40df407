#include "model/family.h"

#include "base/text.h"

/* The first match counts. */
static const struct {
    const char *platform;
    struct family family;
} known[] = {
    {"Portable Computing Language*", {"pocl", "pocl"}},
    {"NVIDIA*", {"nvidia", "nvidia"}},
    {"AMD*", {"amd", "amd"}},
    {"rusticl*", {"rusticl", "mesa"}},
    {"Clover*", {"clover", "mesa"}},
    {"Intel*Graphics*", {"intel-gpu", "intel"}},
    {"Intel*FPGA*", {"intel-fpga", "intel"}},
    {"Intel*", {"intel-cpu", "intel"}},
};

struct family family_of_platform(struct pool *pool, const char *platform) {
    for (size_t i = 0; i < COUNT_OF(known); i++)
        if (text_matches(known[i].platform, platform))
            return known[i].family;
    return (struct family){text_slug(pool, platform), text_slug(pool, platform)};
}

const char *const *family_names_of_vendor(struct pool *pool, const char *vendor) {
    string_list names = {0};
    for (size_t i = 0; i < COUNT_OF(known); i++)
        if (text_equal(known[i].family.vendor, vendor))
            LIST_PUSH(pool, names, known[i].family.name);
    if (!names.count)
        LIST_PUSH(pool, names, vendor);
    LIST_PUSH(pool, names, NULL);
    return names.items;
}
