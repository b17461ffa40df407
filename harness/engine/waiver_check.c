#include "engine/waiver_check.h"

#include "base/text.h"
#include "engine/choose.h"
#include "engine/result_names.h"
#include "judge/judge.h"
#include "judge/policy.h"

/* The results that belong to no case. */
static string_list names_of_device(struct pool *pool) {
    string_list names = {0};
    LIST_PUSH(pool, names, FINDING_OF_PROOF);
    LIST_PUSH(pool, names, FINDING_OF_DEVICE);
    return names;
}

static string_list capability_areas(struct pool *pool) {
    string_list areas = {0};
    for (const char *const *sort = loss_sort_names; *sort; sort++)
        LIST_PUSH(pool, areas, pool_printf(pool, "capability/%s", *sort));
    return areas;
}

static bool name_exists(struct pool *pool, const struct waiver_surroundings *known,
                        const char *pattern) {
    LIST_EACH (test, known->cases)
        if (result_names_include(*test, pattern))
            return true;
    string_list names = names_of_device(pool), areas = capability_areas(pool);
    LIST_EXTEND(pool, names, known->recorded);
    LIST_EACH (name, names)
        if (name_matches(pattern, *name))
            return true;
    LIST_EACH (area, areas)
        if (pattern_reaches_below(pattern, *area))
            return true;
    return false;
}

static bool term_exists(struct pool *pool, const struct waiver_surroundings *known,
                        enum scope_key key, const char *term) {
    return name_exists(pool, known, term) ||
           (key == SCOPE_AREA &&
            name_exists(pool, known,
                        pool_printf(pool, "%s/*", text_without_ending(pool, term, "/"))));
}

/* Every name, and every start of one that ends before a slash. */
static const char *const *spellings(struct pool *pool, const struct waiver_surroundings *known) {
    string_list names = names_of_device(pool), areas = capability_areas(pool), all = {0};
    struct map seen = {0};
    LIST_EXTEND(pool, names, areas);
    LIST_EACH (test, known->cases) {
        string_list own = result_names_of(pool, *test);
        LIST_EXTEND(pool, names, own);
    }
    LIST_EACH (name, names) {
        for (size_t length = strlen(*name); length; length--) {
            if ((*name)[length] && (*name)[length] != '/')
                continue;
            char *start = pool_strndup(pool, *name, length);
            if (!map_get(&seen, start))
                LIST_PUSH(pool, all, start);
            map_put(pool, &seen, start, start);
        }
    }
    return text_list_terminated(pool, &all);
}

/* The slip may lie before a check's name or a `*`, so each start of the term is tried. */
static const char *respell(struct pool *pool, const struct waiver_surroundings *known,
                           enum scope_key key, const char *term) {
    const char *const *names = spellings(pool, known), *best = NULL;
    for (size_t length = strlen(term); length; length--) {
        if (term[length] && term[length] != '/' && term[length] != '*')
            continue;
        const char *closest = text_closest(names, pool_strndup(pool, term, length));
        const char *mended = closest ? pool_printf(pool, "%s%s", closest, term + length) : NULL;
        if (mended && term_exists(pool, known, key, mended) &&
            (!best || text_distance(mended, term) <= text_distance(best, term)))
            best = mended;
    }
    return best;
}

static const char NAME_YOUR_CASES[] =
    "if it is your own, name its file in the command or under 'cases'";

struct waiver_checking {
    struct pool *pool;
    struct diag *diag;
    const struct waiver_surroundings *known;
    string_list tags, unchecked;
};

/* Why nothing answers to the term; NULL where it may be of cases that were not loaded. */
static const char *fault_of(const struct waiver_checking *checking, enum scope_key key,
                            const char *term) {
    struct pool *pool = checking->pool;
    const char *meant = key == SCOPE_TAG
                            ? text_closest(text_list_terminated(pool, &checking->tags), term)
                            : respell(pool, checking->known, key, term);
    if (meant)
        return pool_printf(pool, "did you mean '%s'?", meant);
    bool of_known_area =
        key != SCOPE_TAG && term_exists(pool, checking->known, SCOPE_AREA,
                                        pool_strndup(pool, term, strcspn(term, "/")));
    return checking->known->has_own_cases || of_known_area ? NAME_YOUR_CASES : NULL;
}

static void check_term(struct waiver_checking *checking, const struct waiver *waiver,
                       enum scope_key key, const char *term) {
    struct pool *pool = checking->pool;
    if (key == SCOPE_TAG ? text_list_has(&checking->tags, term)
                         : term_exists(pool, checking->known, key, term))
        return;
    const char *fault = fault_of(checking, key, term);
    if (fault)
        diag_error(checking->diag, waiver->at, 0, 0, "this waiver's %s '%s' does not exist; %s",
                   scope_key_names[key], term, fault);
    else
        LIST_PUSH(pool, checking->unchecked,
                  pool_printf(pool, "%s: the shipped suite has no %s '%s'; %s", waiver->at,
                              scope_key_names[key], term, NAME_YOUR_CASES));
}

string_list waivers_check(struct pool *pool, struct diag *diag, const waiver_list *waivers,
                          const struct waiver_surroundings *known) {
    struct waiver_checking checking = {pool, diag, known,
                                       .tags = choose_tags_of(pool, &known->cases)};
    LIST_EACH (waiver, *waivers) {
        /* What is missing may be known only to the old run of a `compare`. */
        bool of_absence = policy_waiver_harms(waiver) == harm_bit(HARM_MISSING);
        for (enum scope_key key = SCOPE_CASE; key <= SCOPE_TAG && !of_absence; key++)
            LIST_EACH (term, waiver->scope.terms[key])
                check_term(&checking, waiver, key, *term);
    }
    return checking.unchecked;
}
