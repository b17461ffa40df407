#include "judge/baseline/draft.h"

#include "base/text.h"
#include "judge/baseline/recording_earlier.h"
#include "os/files.h"

static struct draft_case *case_named(struct draft *draft, const char *name) {
    struct draft_case *found = map_get(&draft->cases, name);
    if (!found) {
        found = POOL_NEW(draft->pool, struct draft_case);
        map_put(draft->pool, &draft->cases, name, found);
        LIST_PUSH(draft->pool, draft->case_names, name);
    }
    return found;
}

static struct draft_size *size_with_hash(const struct draft_case *recorded, const char *hash) {
    LIST_EACH (size, recorded->sizes)
        if (text_equal((*size)->hash, hash))
            return *size;
    return NULL;
}

static struct draft_size *add_size(struct draft *draft, struct draft_case *recorded) {
    LIST_PUSH(draft->pool, recorded->sizes, POOL_NEW(draft->pool, struct draft_size));
    return recorded->sizes.items[recorded->sizes.count - 1];
}

void draft_put(struct draft *draft, struct draft_size *size, const struct result *result) {
    if (!map_get(&size->results, result->name) && !text_list_has(&size->names, result->name))
        LIST_PUSH(draft->pool, size->names, result->name);
    map_put(draft->pool, &size->results, result->name,
            pool_copy(draft->pool, result, sizeof *result));
}

static void keep_device(void *context, struct device_info *device) {
    struct draft *draft = context;
    draft->recorded_device = codec_copy(draft->pool, &device_layout, device);
}

static void keep_result(void *context, const struct result *read) {

    struct draft *draft = context;
    struct result result = result_copy(draft->pool, read);
    struct draft_case *recorded = case_named(draft, result.case_name);
    struct draft_size *size = size_with_hash(recorded, result.hash);
    size = size ? size : add_size(draft, recorded);
    size->hash = result.hash;
    size->sized_for = result.sized_for;
    recorded->origin = result.origin;
    draft_put(draft, size, &result);
}

struct draft *draft_open(struct pool *pool, struct diag *diag, const char *path,
                         const char *machine) {
    struct draft *draft = POOL_NEW(pool, struct draft);
    *draft = (struct draft){.pool = pool, .path = path, .machine = machine};
    if (path_is_file(path))
        recording_read(diag, path,
                       &(struct recording_visitor){keep_device, keep_result, .context = draft});
    return draft;
}

void draft_take_driver(struct draft *draft, struct diag *diag, const struct device_info *driver) {
    struct pool *pool = draft->pool;
    if (!draft->recorded_device || draft->keep_at || driver_is_same(draft->recorded_device, driver))
        return;
    draft->keep_at = recording_earlier_path(pool, draft->path, draft->recorded_device);
    draft->restored_from = recording_find_earlier(pool, draft->path, driver);
    if (!draft->restored_from)
        return;
    const struct draft *earlier = draft_open(pool, diag, draft->restored_from, draft->machine);
    draft->recorded_device = earlier->recorded_device;
    /* The present recording says which cases there are. */
    LIST_EACH (name, draft->case_names)
        if (map_get(&earlier->cases, *name))
            map_put(pool, &draft->cases, *name, map_get(&earlier->cases, *name));
}

struct draft_size *draft_size_for(struct draft *draft, const struct planned_case *planned,
                                  enum tier tier) {
    struct draft_case *recorded = case_named(draft, planned->name);
    const char *sized_for = planned->sized_by_tier ? tier_names[tier] : NULL;
    struct draft_size *own = size_with_hash(recorded, planned->hash);
    size_t kept = 0;
    LIST_EACH (size, recorded->sizes) {
        bool outdated = *size != own && (!sized_for || text_equal((*size)->sized_for, sized_for));
        /* Its reasons go on to the new form. */
        own = outdated && !own ? *size : own;
        if (!outdated || *size == own)
            recorded->sizes.items[kept++] = *size;
    }
    recorded->sizes.count = kept;
    own = own ? own : add_size(draft, recorded);
    if (!text_equal(own->hash, planned->hash) || !own->sized_for)
        own->sized_for = sized_for;
    own->hash = planned->hash;
    recorded->origin = planned->origin;
    return own;
}

bool draft_drop(struct draft *draft, const char *case_name, const char *name) {
    bool dropped = false;
    const struct draft_case *recorded = case_named(draft, case_name);
    LIST_EACH (size, recorded->sizes) {
        dropped = dropped || map_get(&(*size)->results, name);
        map_put(draft->pool, &(*size)->results, name, NULL);
    }
    return dropped;
}

recorded_results draft_results(const struct draft *draft) {
    recorded_results results = {0};
    LIST_EACH (case_name, draft->case_names) {
        const struct draft_case *recorded = map_get(&draft->cases, *case_name);
        LIST_EACH (size, recorded->sizes) {
            LIST_EACH (name, (*size)->names) {
                struct result *result = map_get(&(*size)->results, *name);
                if (!result)
                    continue;
                result->origin = recorded->origin;
                result->hash = (*size)->hash;
                result->sized_for = (*size)->sized_for;
                LIST_PUSH(draft->pool, results, result);
            }
        }
    }
    return results;
}
