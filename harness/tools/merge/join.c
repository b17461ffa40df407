#include "tools/merge/join.h"

#include "base/hash.h"
#include "base/text.h"
#include "base/yaml/read.h"
#include "os/files.h"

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
static json_t *run_record(struct pool *pool, const struct roll_call *call) {
    const struct shard_run *earliest = call->shards.items;
    string_list ids = {0};
    size_t gated = 0;
    LIST_EACH (shard, call->shards) {
        earliest = strcmp(shard->arrival.started, earliest->arrival.started) < 0 ? shard : earliest;
        LIST_PUSH(pool, ids, shard->arrival.id);
        /* A larger family would ask more proof of a slowdown than its shard stayed to collect. */
        size_t own = json_count(shard->run->info, "gated_metrics");
        gated = own && (!gated || own < gated) ? own : gated;
    }
    json_t *record = json_copy(earliest->run->info);
    struct selection selection = earliest->run->selection;
    /* Only the whole selection can show that a case has left the suite. */
    selection.shards = call->complete ? 0 : selection.shards;
    json_object_set_new(record, "selection", selection_to_json(&selection));
    json_object_del(record, "whole");
    json_set_count(record, "gated_metrics", gated);
    if (ids.count > 1 || earliest->arrival.shards > 1) {
        json_object_set_new(record, "joined", json_from_list(&ids));
        json_set_text(record, "id", join_ids(pool, &ids));
    }
    return record;
}

/* Record by record, so that nothing is lost that a report may want. A torn end stops it. */
static void copy_records(struct journal *journal, const char *folder) {
    struct pool *pool = pool_new();
    const char *text = file_read(pool, path_join(pool, folder, JOURNAL_FILE), SIZE_MAX / 4, NULL);
    if (!text)
        journal_problem(journal, "cannot read the journal in %s", folder);
    for (const char *end; text && (end = strchr(text, '\n')); text = end + 1) {
        json_t *record = json_loadb(text, (size_t)(end - text), 0, NULL);
        if (record && text_index(NAMES("run", "end", "resume", "problem"),
                                 json_text_or(record, "type", "")) < 0)
            journal_add(journal, record);
        else
            json_decref(record);
    }
    pool_free(pool);
}

void join_shards(struct journal *journal, const char *machine, const struct roll_call *call) {
    const struct run *run = journal->run;
    journal_add(journal, run_record(run->pool, call));
    double longest = 0;
    LIST_EACH (shard, call->shards) {
        copy_records(journal, shard->arrival.folder);
        longest = fmax(longest, shard->run->duration);
    }
    /* Once there is a new side, the old side's devices are missed on it. */
    if (!run->sides[SIDE_NEW].info && !run->sides[SIDE_OLD].devices.count) {
        json_t *side = record_new("side", SIDE_NEW, NULL);
        json_set_text(side, "machine", machine);
        journal_add(journal, side);
    }
    LIST_EACH (problem, call->problems)
        journal_problem(journal, "%s", *problem);
    LIST_EACH (note, call->notes)
        journal_note(journal, "%s", *note);
    journal_add(journal, json_pack("{sssbsf}", "type", "end", "finished", call->complete,
                                   "duration_s", longest));
}
