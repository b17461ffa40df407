#include "tools/merge/roll_call.h"

#include "base/text.h"
#include "engine/journal.h"

static void PRINTF_LIKE(3) say(struct pool *pool, string_list *list, const char *format, ...) {
    va_list args;
    va_start(args, format);
    const char *message = pool_vprintf(pool, format, args);
    va_end(args);
    if (!text_list_has(list, message))
        LIST_PUSH(pool, *list, message);
}

/* A job that died may be run again. One that finished may not: its failures would be lost. */
static const struct arrival *pick(struct pool *pool, struct roll_call *call,
                                  const arrival_list *runs, size_t shard) {
    const struct arrival *picked = NULL;
    LIST_EACH (run, *runs)
        if (run->shard == shard && run->shards == runs->items[0].shards &&
            (!picked || (run->finished && !picked->finished)))
            picked = run;
    LIST_EACH (run, *runs) {
        if (!picked || run == picked || run->shard != shard || run->shards != picked->shards)
            continue;
        if (run->finished)
            say(pool, &call->problems, "shard %zu/%zu came twice: %s and %s", shard, run->shards,
                picked->folder, run->folder);
        else
            say(pool, &call->notes, "%s did not finish; %s stands in for it", run->folder,
                picked->folder);
    }
    return picked;
}

static void gather(struct pool *pool, struct roll_call *call, const arrival_list *runs) {
    size_t count = runs->items[0].shards;
    struct text missing = {.pool = pool};
    LIST_EACH (run, *runs)
        if (run->shards != count)
            say(pool, &call->problems, "%s is left out: it is one of %zu shards, not of %zu",
                run->folder, run->shards, count);
    for (size_t shard = 1; shard <= count; shard++) {
        const struct arrival *arrival = pick(pool, call, runs, shard);
        const struct run *run =
            arrival ? journal_read(pool, &(struct diag){.pool = pool}, arrival->folder) : NULL;
        if (run)
            LIST_PUSH(pool, call->shards, (struct shard_run){*arrival, run});
        else
            text_add_item(&missing, ", ", "%zu/%zu", shard, count);
    }
    if (missing.length)
        say(pool, &call->problems, "shard%s %s did not report",
            text_plural(count - call->shards.count), missing.data);
    call->complete = !missing.length;
}

static struct whole_selection whole_of(const struct shard_run *shard) {
    return shard->run->info.whole ? *shard->run->info.whole : (struct whole_selection){0};
}

static void take_own_problems(struct pool *pool, struct roll_call *call,
                              const struct shard_run *shard) {
    const struct run *run = shard->run;
    size_t cases = whole_of(shard).cases;
    if (!run->finished) {
        say(pool, &call->problems, "shard %zu/%zu did not finish: %s", shard->arrival.shard,
            shard->arrival.shards, shard->arrival.folder);
        call->complete = false;
    }
    /* With more shards than cases, the last ones have nothing to do, and say so. */
    if (!cases || shard->arrival.shard <= cases)
        LIST_EACH (problem, run->problems)
            say(pool, &call->problems, "%s", *problem);
}

static const struct selection *unsharded(struct pool *pool, const struct run *run) {
    struct selection selection = run->info.selection;
    selection.shard = selection.shards = 0;
    /* These name the cases, which the hash of the whole does better: checkouts differ in place. */
    selection.origins.count = 0;
    return pool_copy(pool, &selection, sizeof selection);
}

static bool selections_agree(struct pool *pool, struct roll_call *call) {
    size_t problems = call->problems.count;
    const struct shard_run *first = call->shards.items;
    LIST_EACH (shard, call->shards) {
        const char *difference = NULL;
        if (shard->run->info.mode != first->run->info.mode)
            difference = "were made by different commands";
        else if (!codec_equal(&selection_layout, unsharded(pool, shard->run),
                              unsharded(pool, first->run)))
            difference = "differ in tier, filters, devices or seed, or in another choice of cases";
        else if (whole_of(shard).cases != whole_of(first).cases ||
                 !text_equal(whole_of(shard).hash, whole_of(first).hash))
            difference = "were cut from different suites";
        if (difference)
            say(pool, &call->problems, "shards %zu and %zu %s", first->arrival.shard,
                shard->arrival.shard, difference);
    }
    return problems == call->problems.count;
}

static void check_coverage(struct pool *pool, struct roll_call *call) {
    static const char advice[] = "give every shard the same --durations";
    struct map seen = {0};
    string_list twice = {0};
    LIST_EACH (shard, call->shards) {
        LIST_EACH (planned, shard->run->plan) {
            if (map_get(&seen, (*planned)->name))
                LIST_PUSH(pool, twice, (*planned)->name);
            map_put(pool, &seen, (*planned)->name, *planned);
        }
    }
    size_t cases = whole_of(call->shards.items).cases;
    if (twice.count)
        say(pool, &call->problems, "%zu case%s ran in more than one shard, such as %s; %s",
            twice.count, text_plural(twice.count), twice.items[0], advice);
    if (call->complete && seen.count < cases)
        say(pool, &call->problems, "%zu of %zu cases ran in no shard; %s", cases - seen.count,
            cases, advice);
    if (call->shards.count > 1 && !call->shards.items->run->info.whole)
        say(pool, &call->notes, "the shards do not say how many cases they were cut from");
}

/* Shards may run on several hosts, which must then be alike. */
static void check_devices_alike(struct pool *pool, struct roll_call *call,
                                const struct shard_run *a, const struct shard_run *b) {
    LIST_EACH (device, a->run->sides[SIDE_NEW].devices) {
        const struct device *twin = side_device(&b->run->sides[SIDE_NEW], (*device)->key);
        if (!twin && b->run->sides[SIDE_NEW].described)
            say(pool, &call->problems, "shard %zu/%zu lacks the device %s", b->arrival.shard,
                b->arrival.shards, (*device)->key);
        if (twin && a < b && !driver_is_same(twin->info, (*device)->info))
            say(pool, &call->problems, "the shards ran on different drivers for %s", twin->key);
    }
}

static void check_declared(struct pool *pool, struct roll_call *call, const struct run *run,
                           const struct required_device *declared) {
    size_t found = 0;
    LIST_EACH (device, run->sides[SIDE_NEW].devices)
        found += selection_matches_device(declared->selector, (*device)->info);
    if (found < declared->count && run->sides[SIDE_NEW].described)
        say(pool, &call->problems, "%s",
            machine_absence(pool, declared->selector, found, declared->count));
}

struct roll_call roll_call_take(struct pool *pool, const arrival_list *runs,
                                const struct machine *declared) {
    struct roll_call call = {0};
    gather(pool, &call, runs);
    LIST_EACH (shard, call.shards) {
        take_own_problems(pool, &call, shard);
        LIST_EACH (other, call.shards)
            check_devices_alike(pool, &call, shard, other);
        for (size_t i = 0; declared && i < declared->devices.count; i++)
            check_declared(pool, &call, shard->run, &declared->devices.items[i]);
    }
    if (call.shards.count && selections_agree(pool, &call))
        check_coverage(pool, &call);
    return call;
}
