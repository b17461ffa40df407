#include "engine/waiver_check.h"

#include "base/text.h"
#include "engine/choose.h"
#include "engine/result_names.h"
#include "judge/judge.h"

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

static void check_name(struct diag *diag, const struct waiver *waiver,
                       const struct waiver_surroundings *known, enum scope_key key,
                       const char *term) {
    struct pool *pool = pool_new();
    if (!term_exists(pool, known, key, term)) {
        const char *meant = respell(pool, known, key, term);
        diag_error(diag, waiver->at, 0, 0, "this waiver's %s '%s' does not exist; %s",
                   scope_key_names[key], term,
                   meant ? pool_printf(pool, "did you mean '%s'?", meant)
                         : "if it is your own, name its file in the command or under 'cases'");
    }
    pool_free(pool);
}

void waivers_check(struct diag *diag, const waiver_list *waivers,
                   const struct waiver_surroundings *known) {
    struct pool *pool = pool_new();
    string_list tags = choose_tags_of(pool, &known->cases);
    LIST_EACH (waiver, *waivers) {
        /* What is missing may be known only to the old run of a `compare`. */
        bool of_absence = waiver->covers.count == 1 &&
                          text_equal(waiver->covers.items[0], harm_names[HARM_MISSING]);
        for (enum scope_key key = SCOPE_CASE; key <= SCOPE_AREA && !of_absence; key++)
            LIST_EACH (term, waiver->scope.terms[key])
                check_name(diag, waiver, known, key, *term);
        LIST_EACH (tag, waiver->scope.terms[SCOPE_TAG])
            if (!text_list_has(&tags, *tag))
                diag_error(diag, waiver->at, 0, 0, "no case has this waiver's tag '%s'%s", *tag,
                           text_suggestion(pool, text_list_terminated(pool, &tags), *tag));
    }
    pool_free(pool);
}
