#include "checks/kinds/capture/pictures.h"

#include "base/text.h"

#include <math.h>

/* Three of these fit in a piece of evidence. */
enum { LONGEST_SIDE = 96 };
enum picture_role { PICTURE_EXPECTED, PICTURE_ACTUAL, PICTURE_DIFFERENCE, PICTURE_COUNT };

static double largest_finite(const double *values, size_t count) {
    double largest = 0;
    for (size_t i = 0; i < count; i++)
        largest = isfinite(values[i]) ? fmax(largest, values[i]) : largest;
    return largest;
}

static void add_picture(struct text *text, const double *values, size_t count, double white) {
    text_add(text, "\n");
    for (size_t i = 0; i < count; i++)
        text_add(text, "%02x",
                 values[i] > 0 ? (unsigned)(values[i] < white ? 255 * values[i] / white : 255) : 0);
}

const char *pictures_of(struct pool *pool, const struct replay_object *image,
                        const struct scalar_type *type, const void *expected, const void *actual) {
    size_t columns = image->region[0], rows = image->region[1],
           channels = image->image.pixel_bytes / type->size;
    if (image->sort != REPLAY_IMAGE || rows < 2 || !channels)
        return NULL;
    size_t step = ((columns > rows ? columns : rows) - 1) / LONGEST_SIDE + 1;
    size_t width = (columns - 1) / step + 1, height = (rows - 1) / step + 1, count = width * height;
    double *pictures[PICTURE_COUNT];
    for (size_t i = 0; i < PICTURE_COUNT; i++)
        pictures[i] = POOL_ARRAY(pool, double, count);
    for (size_t i = 0; i < columns * rows * channels; i++) {
        size_t x = i / channels % columns, y = i / channels / columns,
               at = y / step * width + x / step;
        uint64_t right = scalar_load(type, expected, i), got = scalar_load(type, actual, i);
        double error =
            right == got ? 0 : (double)fabsl(scalar_value(type, right) - scalar_value(type, got));
        /* The worst of its block, so that one wrong pixel shows. */
        pictures[PICTURE_DIFFERENCE][at] =
            fmax(pictures[PICTURE_DIFFERENCE][at], isnan(error) ? INFINITY : error);
        if (x % step || y % step || i % channels == 3)
            continue;
        pictures[PICTURE_EXPECTED][at] += (double)scalar_value(type, right);
        pictures[PICTURE_ACTUAL][at] += (double)scalar_value(type, got);
    }
    struct text text = {.pool = pool};
    text_add(&text, "%zu %zu", width, height);
    for (size_t i = 0; i < PICTURE_COUNT; i++)
        add_picture(&text, pictures[i], count,
                    largest_finite(pictures[i == PICTURE_ACTUAL ? PICTURE_EXPECTED : i], count));
    return text_string(&text);
}
