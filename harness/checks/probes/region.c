#include "checks/probes/region.h"

#include <string.h>

struct box_layout box_at(const size_t origin[3], size_t row_pitch, size_t slice_pitch) {
    return (struct box_layout){origin[0] + origin[1] * row_pitch + origin[2] * slice_pitch,
                               row_pitch, slice_pitch};
}

static size_t row_offset(struct box_layout layout, size_t row, size_t slice) {
    return layout.offset + row * layout.row_pitch + slice * layout.slice_pitch;
}

void box_copy(void *to, struct box_layout to_layout, const void *from,
              struct box_layout from_layout, const size_t extent[3]) {
    for (size_t slice = 0; slice < extent[2]; slice++)
        for (size_t row = 0; row < extent[1]; row++)
            memcpy((char *)to + row_offset(to_layout, row, slice),
                   (const char *)from + row_offset(from_layout, row, slice), extent[0]);
}

struct byte_span span_random(size_t limit, struct rng *rng) {
    enum { TINY = 9 };
    size_t size = 1 + rng_below(rng, limit > TINY && !rng_below(rng, 4) ? TINY : limit);
    size_t slack = limit - size, place = rng_below(rng, 6);
    return (struct byte_span){place == 0   ? 0
                              : place == 1 ? slack
                                           : rng_below(rng, slack + 1),
                              size};
}

void bytes_randomize(void *bytes, size_t size, struct rng *rng) {
    for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
        uint64_t bits = rng_next(rng);
        memcpy((char *)bytes + at, &bits, size - at < sizeof bits ? size - at : sizeof bits);
    }
}

unsigned char *bytes_random(struct pool *pool, size_t size, struct rng *rng) {
    unsigned char *bytes = pool_alloc_aligned(pool, size, 4096);
    bytes_randomize(bytes, size, rng);
    return bytes;
}

void bytes_repeat(void *bytes, size_t size, const void *pattern, size_t pattern_size) {
    for (size_t at = 0; at < size; at += pattern_size)
        memcpy((char *)bytes + at, pattern, pattern_size);
}

struct rng check_rng(const struct job *job, const char *name) {
    struct rng rng = {job->seed};
    for (; *name; name++)
        rng = rng_stream(rng.state, (unsigned char)*name);
    return rng;
}
