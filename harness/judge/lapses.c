#include "judge/lapses.h"

#include "base/text.h"

enum { MOST_NAMED = 4 };

const char *lapses_beyond(struct pool *pool, const struct facts *before, const struct facts *now,
                          bool weighed) {
    struct text words = {.pool = pool};
    size_t count = 0;
    LIST_EACH (lapse, now->lapses) {
        size_t was = facts_lapse(before, lapse->name).most;
        if (lapse->least <= was || (was && !weighed) || ++count > MOST_NAMED)
            continue;
        text_add_item(&words, ", ", "%s", lapse->name);
        if (was)
            text_add(&words, " (%zu times, up from %zu)", lapse->least, was);
    }
    if (count > MOST_NAMED)
        text_add(&words, ", and %zu more", count - MOST_NAMED);
    return words.data;
}
