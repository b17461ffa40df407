#include "report/cluster.h"

#include "base/text.h"

enum { MOST_NAMED = 4, LONGEST_AREAS = 300 };

static const char *cause_of(struct pool *pool, const struct finding *finding) {
    const char *disturbed = finding->timing ? finding->timing->disturbed : NULL;
    /* The same disturbance has other figures in each case. */
    if (disturbed)
        return pool_strndup(pool, disturbed, strcspn(disturbed, "0123456789"));
    if (finding->timing && wording_group(finding) == GROUP_UNCLEAR)
        return "noise";
    bool ran = finding->now && finding->status != STATUS_ERROR && finding->status != STATUS_SKIP;
    return ran ? finding->case_name : finding->message;
}

struct clusters clusters_of(struct pool *pool, const struct judgement *judgement,
                            enum group group) {
    struct clusters clusters = {0};
    struct map by_story = {0};
    LIST_EACH (finding, judgement->findings) {
        if (wording_group(finding) != group)
            continue;
        clusters.findings++;
        const char *story = pool_printf(pool, "%s\n%s\n%s", finding->device->key,
                                        wording_label(finding), cause_of(pool, finding));
        struct cluster *cluster = map_get(&by_story, story);
        if (cluster) {
            LIST_PUSH(pool, cluster->others, finding);
            continue;
        }
        cluster = POOL_NEW(pool, struct cluster);
        cluster->first = finding;
        map_put(pool, &by_story, story, cluster);
        LIST_PUSH(pool, clusters.list, cluster);
    }
    return clusters;
}

const char *clusters_by_area(struct pool *pool, const struct clusters *clusters) {
    struct map counts = {0};
    string_list areas = {0};
    LIST_EACH (cluster, clusters->list) {
        for (size_t i = 0; i <= (*cluster)->others.count; i++) {
            const char *name = (i ? (*cluster)->others.items[i - 1] : (*cluster)->first)->name;
            const char *area = pool_strndup(pool, name, strcspn(name, "/"));
            size_t *count = map_get(&counts, area);
            if (!count) {
                count = POOL_NEW(pool, size_t);
                map_put(pool, &counts, area, count);
                LIST_PUSH(pool, areas, area);
            }
            ++*count;
        }
    }
    struct text all = {.pool = pool};
    LIST_EACH (area, areas)
        text_add_item(&all, ", ", "%zu in %s", *(size_t *)map_get(&counts, *area), *area);
    return wording_line(pool, text_string(&all), LONGEST_AREAS);
}

const char *cluster_others(struct pool *pool, const struct cluster *cluster) {
    size_t count = cluster->others.count;
    if (!count)
        return NULL;
    struct text names = {.pool = pool};
    for (size_t i = 0; i < count && i < MOST_NAMED; i++) {
        const struct finding *other = cluster->others.items[i];
        const char *check = other->now ? other->now->check : NULL;
        bool same_case = text_equal(other->case_name, cluster->first->case_name);
        text_add_item(&names, ", ", "%s", check && same_case ? check : other->name);
    }
    return pool_printf(pool, "%zu more: %s%s", count, text_string(&names),
                       count > MOST_NAMED ? ", ..." : "");
}
