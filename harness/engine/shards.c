#include "engine/shards.h"

#include "base/hash.h"
#include "base/stats.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct shard_item {
    const struct test_case *test;
    size_t place;
    uint64_t milliseconds;
};

/* Timed cases come first, so that they are balanced among themselves: unlike the others, they run
 * one at a time. */
static int compare_items(const void *left, const void *right) {
    const struct shard_item *a = left, *b = right;
    if (!a->test->metrics != !b->test->metrics)
        return a->test->metrics ? -1 : 1;
    if (a->milliseconds != b->milliseconds)
        return a->milliseconds > b->milliseconds ? -1 : 1;
    return strcmp(a->test->name, b->test->name);
}

/* For a case that has no duration yet. */
static double typical_seconds(struct pool *pool, const case_list *cases,
                              const struct map *durations, bool timed) {
    LIST(double) known = {0};
    LIST_EACH (test, *cases) {
        const double *seconds = map_get(durations, (*test)->name);
        if (seconds && ((*test)->metrics != NULL) == timed)
            LIST_PUSH(pool, known, *seconds);
    }
    return known.count ? stats_median(known.items, known.count) : 1;
}

static struct shard_item *longest_first(struct pool *pool, const case_list *cases,
                                        const struct map *durations) {
    static const double LONGEST = 1e9;
    const double typical[] = {typical_seconds(pool, cases, durations, false),
                              typical_seconds(pool, cases, durations, true)};
    struct shard_item *items = POOL_ARRAY(pool, struct shard_item, cases->count);
    for (size_t i = 0; i < cases->count; i++) {
        const struct test_case *test = cases->items[i];
        const double *known = map_get(durations, test->name);
        double seconds = fmin(known ? *known : typical[test->metrics != NULL], LONGEST);
        /* Never zero, or one shard would take all the skipped cases, and another none. */
        items[i] = (struct shard_item){test, i, 1 + (uint64_t)llround(seconds * 1000)};
    }
    qsort(items, cases->count, sizeof *items, compare_items);
    return items;
}

/* Each case in turn goes to the shard that has least so far. Returns each one's shard, from 0. */
static const size_t *balance(struct pool *pool, const case_list *cases, const struct map *durations,
                             size_t count) {
    const struct shard_item *items = longest_first(pool, cases, durations);
    size_t used = count < cases->count ? count : cases->count;
    uint64_t *loads = POOL_ARRAY(pool, uint64_t, used);
    size_t *shards = POOL_ARRAY(pool, size_t, cases->count);
    for (size_t i = 0; i < cases->count; i++) {
        size_t lightest = 0;
        for (size_t shard = 1; shard < used; shard++)
            lightest = loads[shard] < loads[lightest] ? shard : lightest;
        loads[lightest] += items[i].milliseconds;
        shards[items[i].place] = lightest;
    }
    return shards;
}

case_list shards_take(struct pool *pool, const case_list *cases, const struct map *durations,
                      size_t index, size_t count) {
    const size_t *shards = durations->count ? balance(pool, cases, durations, count) : NULL;
    case_list taken = {0};
    for (size_t i = 0; i < cases->count; i++)
        if ((shards ? shards[i] : i % count) == index - 1)
            LIST_PUSH(pool, taken, cases->items[i]);
    return taken;
}

const struct whole_selection *shards_describe_whole(struct pool *pool, const case_list *cases) {
    uint64_t hash = 0;
    LIST_EACH (test, *cases)
        hash += hash_text((*test)->hash, (*test)->name);
    struct whole_selection whole = {hash_hex(pool, hash), cases->count};
    return pool_copy(pool, &whole, sizeof whole);
}
