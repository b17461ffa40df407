#include "output/report/cluster.h"

#include "base/text.h"
#include "os/files.h"
#include "output/report/symptom.h"

#include <stdlib.h>

enum { MOST_NAMED = 4, LONGEST_AREAS = 300, LONGEST_TITLE = 200, DEEPEST_FAMILY = 3 };
/* Fewer results than these can share a wrong value, or make up half of an area, by chance. */
enum { FEWEST_WITH_A_VALUE = 6, FEWEST_CASES_WITH_A_VALUE = 3, FEWEST_WIDESPREAD = 10 };

/* The part of the finding's name that others within reach share. A case's family is its folder. */
static const char *scope_of(struct pool *pool, const struct finding *finding,
                            enum symptom_reach reach) {
    const char *name = finding->case_name, *end = name + strcspn(name, "/");
    if (reach != REACH_FAMILY)
        return reach == REACH_CASE
                   ? name
                   : pool_strndup(pool, name, reach == REACH_AREA ? (size_t)(end - name) : 0);
    size_t depth = 1;
    for (; depth < DEEPEST_FAMILY && *end && strchr(end + 1, '/'); depth++)
        end = strchr(end + 1, '/');
    return depth == 1 ? name : pool_strndup(pool, name, (size_t)(end - name));
}

/* One way of grouping: the findings with a symptom within a scope. */
struct cluster_candidate {
    const char *symptom, *scope, *last_case;
    size_t count, cases;
    struct cluster *cluster;
};

/* From the widest explanation to the narrowest; a finding takes the first that holds. */
enum { ALL_OVER_DEVICE, ALL_OVER_AREA, SAME_VALUE, WITHIN_REACH, CANDIDATE_COUNT };

struct cluster_entry {
    const struct finding *finding;
    struct cluster_candidate *candidates[CANDIDATE_COUNT];
};

struct grouping {
    struct pool *scratch;
    /* Candidates by their keys; and by scope alone, with every result that ran there. */
    struct map candidates, scopes;
};

static struct cluster_candidate *count_in(struct pool *pool, struct map *map, const char *key) {
    struct cluster_candidate *candidate = map_get(map, key);
    if (!candidate) {
        candidate = POOL_NEW(pool, struct cluster_candidate);
        map_put(pool, map, key, candidate);
    }
    candidate->count++;
    return candidate;
}

static const char *scope_key(struct pool *pool, const struct finding *finding,
                             enum symptom_reach reach) {
    return pool_printf(pool, "%s\n%s", finding->device->key, scope_of(pool, finding, reach));
}

static struct cluster_entry member_of(struct grouping *grouping, const struct finding *finding) {
    struct pool *pool = grouping->scratch;
    struct symptom symptom = symptom_of(pool, finding);
    const enum symptom_reach reaches[] = {REACH_DEVICE, REACH_AREA, REACH_AREA, symptom.reach};
    struct cluster_entry member = {.finding = finding};
    for (size_t i = symptom.reach == REACH_CASE ? WITHIN_REACH : 0; i < CANDIDATE_COUNT; i++) {
        const char *words = i == SAME_VALUE ? symptom.value : symptom.words;
        if (!words || (i < SAME_VALUE && reaches[i] <= symptom.reach))
            continue;
        const char *scope = scope_key(pool, finding, reaches[i]);
        struct cluster_candidate *candidate = member.candidates[i] =
            count_in(pool, &grouping->candidates,
                     pool_printf(pool, "%zu\n%s\n%s\n%s\n%s", i, scope, wording_label(finding),
                                 finding->exempt ? finding->exempt : "", words));
        candidate->symptom = words;
        candidate->scope = scope;
        candidate->cases += !text_equal(candidate->last_case, finding->case_name);
        candidate->last_case = finding->case_name;
    }
    return member;
}

static struct cluster_candidate *best_candidate(const struct grouping *grouping,
                                                const struct cluster_entry *member) {
    for (size_t i = ALL_OVER_DEVICE; i <= ALL_OVER_AREA; i++) {
        struct cluster_candidate *wide = member->candidates[i];
        const struct cluster_candidate *all = wide ? map_get(&grouping->scopes, wide->scope) : NULL;
        if (all && wide->count >= FEWEST_WIDESPREAD && 2 * wide->count > all->count)
            return wide;
    }
    struct cluster_candidate *value = member->candidates[SAME_VALUE];
    bool telling =
        value && value->count >= FEWEST_WITH_A_VALUE && value->cases >= FEWEST_CASES_WITH_A_VALUE;
    return telling ? value : member->candidates[WITHIN_REACH];
}

static void count_scopes(struct grouping *grouping, const struct judgement *judgement) {
    struct pool *pool = grouping->scratch;
    LIST_EACH (finding, judgement->findings)
        for (enum symptom_reach reach = REACH_AREA;
             finding->status != STATUS_SKIP && reach <= REACH_DEVICE; reach++)
            count_in(pool, &grouping->scopes, scope_key(pool, finding, reach));
}

static int larger_first(const void *left, const void *right) {
    const struct cluster *a = *(struct cluster *const *)left, *b = *(struct cluster *const *)right;
    if (a->others.count != b->others.count)
        return a->others.count > b->others.count ? -1 : 1;
    return (a->first > b->first) - (a->first < b->first);
}

struct clusters clusters_of(struct pool *pool, const struct judgement *judgement,
                            enum finding_group group) {
    struct grouping grouping = {.scratch = pool_new()};
    LIST(struct cluster_entry) members = {0};
    LIST_EACH (finding, judgement->findings)
        if (finding_group(finding) == group)
            LIST_PUSH(grouping.scratch, members, member_of(&grouping, finding));
    if (members.count >= FEWEST_WIDESPREAD)
        count_scopes(&grouping, judgement);
    struct clusters clusters = {.findings = members.count};
    LIST_EACH (member, members) {
        struct cluster_candidate *candidate = best_candidate(&grouping, member);
        if (candidate->cluster) {
            LIST_PUSH(pool, candidate->cluster->others, member->finding);
            continue;
        }
        candidate->cluster = POOL_NEW(pool, struct cluster);
        candidate->cluster->first = member->finding;
        candidate->cluster->symptom = pool_strdup(pool, candidate->symptom);
        LIST_PUSH(pool, clusters.list, candidate->cluster);
    }
    if (clusters.list.count)
        qsort(clusters.list.items, clusters.list.count, sizeof(struct cluster *), larger_first);
    pool_free(grouping.scratch);
    return clusters;
}

/* The folder that holds all of its names, or else its areas. */
static const char *place_of(struct pool *pool, const struct cluster *cluster) {
    char *common = pool_strdup(pool, cluster->first->name);
    LIST_EACH (other, cluster->others)
        while (*common && !path_below(common, (*other)->name))
            *(strrchr(common, '/') ? strrchr(common, '/') : common) = '\0';
    if (*common)
        return common;
    string_list areas = {0};
    for (size_t i = 0; i < cluster_size(cluster) && areas.count <= MOST_NAMED; i++) {
        const char *area = scope_of(pool, cluster_member(cluster, i), REACH_AREA);
        if (!text_list_has(&areas, area))
            LIST_PUSH(pool, areas, areas.count < MOST_NAMED ? area : "...");
    }
    return text_join(pool, &areas, ", ");
}

const char *cluster_title(struct pool *pool, const struct cluster *cluster) {
    const struct finding *first = cluster->first;
    if (!cluster->others.count)
        return pool_printf(pool, "%s: %s", first->name,
                           wording_line(pool, wording_message(pool, first), LONGEST_TITLE));
    /* A baseline's reason says what is wrong in its first sentence. */
    const char *stop = first->reason && text_equal(cluster->symptom, first->reason)
                           ? strstr(first->reason, ". ")
                           : NULL;
    const char *symptom =
        stop ? pool_strndup(pool, first->reason, (size_t)(stop - first->reason)) : cluster->symptom;
    return pool_printf(pool, "%zu results in %s%s: %s", cluster_size(cluster),
                       place_of(pool, cluster),
                       first->change == CHANGE_IMPROVED && !first->timing ? ", formerly" : "",
                       wording_line(pool, symptom, LONGEST_TITLE));
}

const char *clusters_overview(struct pool *pool, const struct clusters *clusters) {
    struct map counts = {0};
    string_list areas = {0};
    LIST_EACH (cluster, clusters->list) {
        for (size_t i = 0; i < cluster_size(*cluster); i++) {
            const char *area = scope_of(pool, cluster_member(*cluster, i), REACH_AREA);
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
    const char *by_area = wording_line(pool, text_string(&all), LONGEST_AREAS);
    if (clusters->list.count == clusters->findings)
        return by_area;
    return pool_printf(pool, "%zu likely cause%s; %s", clusters->list.count,
                       text_plural(clusters->list.count), by_area);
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
