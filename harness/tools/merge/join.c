#include "tools/merge/join.h"

#include "base/hash.h"
#include "base/text.h"

#include <math.h>

const char *join_ids(struct pool *pool, const string_list *ids) {
    if (ids->count <= 1)
        return ids->count ? ids->items[0] : NULL;
    const char *first = ids->items[0];
    uint64_t hash = 0;
    LIST_EACH (id, *ids) {
        hash += hash_text(0, *id);
        first = strcmp(*id, first) < 0 ? *id : first;
    }
    return pool_printf(pool, "%.*s-%.6s", (int)sizeof "YYYYMMDD-HHMMSS" - 1, first,
                       hash_hex(pool, hash));
}

/* The earliest shard's record, with its policy, made to speak for them all. */
static struct run_info joined_info(struct pool *pool, const struct roll_call *call) {
    const struct shard_run *earliest = call->shards.items;
    string_list ids = {0};
    size_t gated = 0;
    LIST_EACH (shard, call->shards) {
        earliest = strcmp(shard->arrival.started, earliest->arrival.started) < 0 ? shard : earliest;
        LIST_PUSH(pool, ids, shard->arrival.id);
        /* A larger family would ask more proof of a slowdown than its shard stayed to collect. */
        size_t own = shard->run->info.gated_metrics.value;
        gated = own && (!gated || own < gated) ? own : gated;
    }
    struct run_info info = earliest->run->info;
    /* Only the whole selection can show that a case has left the suite. */
    if (call->complete)
        info.selection.shard = info.selection.shards = 0;
    info.whole = NULL;
    info.options = (list_table){0};
    info.gated_metrics = (struct maybe_count){gated, true};
    if (ids.count > 1 || earliest->arrival.shards > 1) {
        info.joined = ids;
        info.id = join_ids(pool, &ids);
    }
    return info;
}

void join_shards(struct journal *journal, const char *machine, const struct roll_call *call) {
    const struct run *run = journal->run;
    struct run_info info = joined_info(run->pool, call);
    journal_add(journal, &(struct record){RECORD_RUN, .run = &info});
    double longest = 0;
    LIST_EACH (shard, call->shards) {
        journal_add_shard(journal, shard->arrival.folder);
        longest = fmax(longest, shard->run->duration);
    }
    /* Once there is a new side, the old side's devices are missed on it. */
    if (!run->sides[SIDE_NEW].described && !run->sides[SIDE_OLD].devices.count)
        journal_add(journal,
                    &(struct record){RECORD_SIDE, SIDE_NEW,
                                     .side_info = &(struct side_info){.machine = machine}});
    LIST_EACH (problem, call->problems)
        journal_problem(journal, "%s", *problem);
    LIST_EACH (note, call->notes)
        journal_note(journal, "%s", *note);
    journal_end(journal, call->complete, longest);
}
