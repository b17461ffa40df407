#include "judge/policy.h"

#include "base/text.h"
#include "judge/baseline/version.h"
#include "judge/known.h"
#include "os/files.h"

#include <math.h>

const char *const harm_names[] = {"fail",     "crash",  "timeout",    "flaky", "skip", "missing",
                                  "slowdown", "budget", "capability", "drift", NULL};
const char *const policy_scope_keys[] = {POLICY_SCOPE_KEYS, NULL};

struct subject {
    const struct run *run;
    const struct device *device;
    const char *name, *case_name;
};

static bool names(const char *pattern, const char *name) {
    return text_equal(pattern, name) || text_matches(pattern, name);
}

static bool term_holds(const char *key, const char *term, const struct subject *subject) {
    if (text_equal(key, "case"))
        return names(term, subject->name) || names(term, subject->case_name);
    if (text_equal(key, "area"))
        return path_below(term, subject->name);
    if (text_equal(key, "device"))
        return selection_matches_device(term, subject->device->info);
    if (text_equal(key, "driver"))
        return version_in_range(json_text_or(subject->device->info, "driver_version", ""), term);
    if (text_equal(key, "machine"))
        return names(term, json_text_or(subject->run->sides[SIDE_NEW].info, "machine", ""));
    const struct planned_case *planned = map_get(&subject->run->planned, subject->case_name);
    return planned && text_list_has(&planned->tags, term);
}

/* Every key that the entry has must hold, each by any of its terms. */
static bool in_scope(const json_t *entry, const struct subject *subject) {
    for (const char *const *key = policy_scope_keys; *key; key++) {
        const json_t *terms = json_object_get(entry, *key);
        bool holds = !terms;
        for (size_t i = 0; i < json_array_size(terms) && !holds; i++) {
            const char *term = json_string_value(json_array_get(terms, i));
            holds = term && term_holds(*key, term, subject);
        }
        if (!holds)
            return false;
    }
    return true;
}

struct limits policy_limits(const struct timing_inputs *inputs, struct limits limits) {
    const struct subject subject = {inputs->run, inputs->device, inputs->now->name,
                                    inputs->now->case_name};
    const json_t *rules = json_object_get(inputs->run->info, "policy");
    for (size_t i = json_array_size(rules); i--;) {
        double allowed = json_number_or(json_array_get(rules, i), "max_slowdown", NAN);
        if (!isnan(allowed) && in_scope(json_array_get(rules, i), &subject))
            return (struct limits){allowed, allowed + limits.pass - limits.block, allowed};
    }
    return limits;
}

static harm_set harms_listed(const json_t *entry, const char *key, harm_set fallback) {
    const json_t *list = json_object_get(entry, key);
    harm_set harms = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        int harm = text_index(harm_names, json_string_value(json_array_get(list, i)));
        harms |= harm < 0 ? 0 : harm_bit((enum harm)harm);
    }
    return list ? harms : fallback;
}

/* A rule's account of one device. */
struct tally {
    size_t results;
    /* Those that block, or may. */
    LIST(struct finding *) open;
};

struct applying {
    struct pool *pool;
    struct judgement *judgement;
    const json_t *rules;
    /* One of each for each rule. */
    struct tally *tallies;
    bool *matched;
};

static struct subject subject_of(const struct applying *applying, const struct finding *finding) {
    return (struct subject){applying->judgement->run, finding->device, finding->name,
                            finding->case_name};
}

/* A device that is gone was not tested at all, so only an entry that names it can excuse that. */
static bool speaks_of(const struct applying *applying, const json_t *entry,
                      const struct finding *finding) {
    struct subject subject = subject_of(applying, finding);
    bool present = side_device(&subject.run->sides[SIDE_NEW], finding->device->key);
    return (present || json_object_get(entry, "device")) && in_scope(entry, &subject);
}

/* The index of the last rule that says whether the finding blocks, or SIZE_MAX. */
static size_t deciding_rule(const struct applying *applying, const struct finding *finding) {
    size_t deciding = SIZE_MAX;
    for (size_t i = 0; i < json_array_size(applying->rules); i++) {
        const json_t *rule = json_array_get(applying->rules, i);
        if (!speaks_of(applying, rule, finding))
            continue;
        applying->matched[i] = true;
        if (json_object_get(rule, "blocks") || json_object_get(rule, "tolerate") ||
            json_object_get(rule, "tolerate_share"))
            deciding = i;
    }
    return deciding;
}

static bool symptoms_fit(struct pool *pool, const struct waiver *waiver,
                         const struct finding *finding) {
    const json_t *patterns = json_object_get(waiver->entry, "symptoms");
    if (!patterns) {
        /* It was written for the failure that was accepted under it, and for no worse one. */
        bool worse = finding->before && (finding->harms & HARMS_OF_FAILURE) &&
                     text_equal(finding->before->waived_until, waiver->expires);
        return !worse || json_object_get(waiver->entry, "covers");
    }
    string_list symptoms =
        finding->now ? signature_symptoms(pool, &finding->now->signature) : (string_list){0};
    bool fit = symptoms.count;
    LIST_EACH (symptom, symptoms)
        fit = fit && symptom_is_listed(patterns, *symptom);
    return fit;
}

/* What the waiver would take out of `harms`. */
static harm_set waiver_covers(const struct applying *applying, const struct waiver *waiver,
                              const struct finding *finding, harm_set harms) {
    harms &= harms_listed(waiver->entry, "covers", ~0U);
    if (json_object_get(waiver->entry, "symptoms") && !json_object_get(waiver->entry, "covers"))
        harms &= HARMS_OF_FAILURE;
    if (!harms || !speaks_of(applying, waiver->entry, finding))
        return 0;
    return symptoms_fit(applying->pool, waiver, finding) ? harms
                                                         : harms & ~(harm_set)HARMS_OF_FAILURE;
}

/* A doubt that is left keeps the verdict open, whatever else was let through. */
static void let_through(struct finding *finding, harm_set harms, const char *why) {
    if (!((finding->harms | finding->doubts) & harms))
        return;
    finding->harms &= ~harms;
    finding->doubts &= ~harms;
    finding->blocks = finding->harms;
    if (!finding->harms && finding->doubts)
        finding->change = CHANGE_INCONCLUSIVE;
    else if (!finding->harms)
        finding->exempt = why;
}

static const char *allowed_by(struct pool *pool, const json_t *rule, const char *detail) {
    const char *reason = json_text(rule, "reason");
    return pool_printf(pool, "allowed by the policy at %s%s%s%s", json_text_or(rule, "at", "?"),
                       detail, reason ? ": " : "", reason ? reason : "");
}

/* Those in force come first, so that one can be renewed by adding another. */
static void apply_waivers(const struct applying *applying, struct finding *finding,
                          harm_set blocked) {
    struct pool *pool = applying->pool;
    /* It became known by being let through, or a vendor's baseline knows it; neither outlasts the
     * team's own date. */
    harm_set known = finding->reviewed ? 0 : finding->excused & blocked;
    for (int expired = 0; expired < 2; expired++) {
        LIST_EACH (waiver, applying->judgement->waivers) {
            harm_set open = finding->harms | finding->doubts | known;
            harm_set covered =
                waiver->expired == expired ? waiver_covers(applying, waiver, finding, open) : 0;
            if (!covered)
                continue;
            waiver->results++;
            if (!expired) {
                finding->waived |= covered;
                finding->waived_until = waiver->expires;
                let_through(
                    finding, covered,
                    pool_printf(pool, "waived until %s: %s", waiver->expires, waiver->reason));
                known &= ~covered;
                continue;
            }
            const char *ended = pool_printf(pool, "its waiver expired on %s", waiver->expires);
            finding->why = finding->why ? pool_printf(pool, "%s; %s", finding->why, ended) : ended;
            finding->harms |= covered & known;
            finding->blocks = finding->harms;
            finding->exempt = finding->blocks ? NULL : finding->exempt;
            finding->known = finding->known && !finding->blocks;
        }
    }
}

static size_t weight_of(const struct finding *finding) {
    return finding->weight ? finding->weight : 1;
}

static void apply_to(const struct applying *applying, struct finding *finding) {
    size_t index = deciding_rule(applying, finding);
    const json_t *rule = json_array_get(applying->rules, index);
    if (rule && (finding->status != STATUS_SKIP || finding->blocks))
        applying->tallies[index].results += finding->blocks ? weight_of(finding) : 1;
    if (finding->status == STATUS_ERROR)
        return;
    harm_set blocked = harms_listed(rule, "blocks", ~0U);
    if (finding->drift && !(finding->harms & blocked) &&
        (harms_listed(rule, "blocks", 0) & harm_bit(HARM_DRIFT))) {
        finding->harms |= harm_bit(HARM_DRIFT);
        finding->blocks = true;
        finding->known = false;
        finding->change = CHANGE_REGRESSED;
        finding->why = "the policy blocks drift";
    }
    if ((finding->harms | finding->doubts) & ~blocked)
        let_through(finding, ~blocked, allowed_by(applying->pool, rule, ""));
    apply_waivers(applying, finding, blocked);
    if (rule && (finding->harms || finding->doubts))
        LIST_PUSH(applying->pool, applying->tallies[index].open, finding);
}

/* All of a rule's failures on a device are tolerated, or none. Doubts are only if there is room
 * for them to be failures too. */
static void settle_tally(struct pool *pool, const json_t *rule, const struct tally *tally) {
    size_t most =
        json_count(rule, "tolerate") +
        (size_t)(json_number_or(rule, "tolerate_share", 0) * (double)tally->results + 1e-9);
    size_t blocking = 0, open = 0;
    LIST_EACH (finding, tally->open) {
        blocking += (*finding)->blocks ? weight_of(*finding) : 0;
        open += weight_of(*finding);
    }
    const char *why = allowed_by(
        pool, rule,
        pool_printf(pool, ", as %zu of at most %zu", open <= most ? open : blocking, most));
    LIST_EACH (finding, tally->open)
        if (open <= most || (blocking <= most && (*finding)->blocks))
            let_through(*finding, ~0U, why);
}

static void settle_tallies(const struct applying *applying) {
    for (size_t i = 0; i < json_array_size(applying->rules); i++) {
        settle_tally(applying->pool, json_array_get(applying->rules, i), &applying->tallies[i]);
        applying->tallies[i] = (struct tally){0};
    }
}

/* A waiver holds through its last day, in UTC, for runs that start by then. */
static void list_waivers(struct pool *pool, struct judgement *judgement) {
    const json_t *entries = json_object_get(judgement->run->info, "waivers");
    const char *started = json_text_or(judgement->run->info, "started", "9999");
    for (size_t i = 0; i < json_array_size(entries); i++) {
        const json_t *entry = json_array_get(entries, i);
        const char *expires = json_text_or(entry, "expires", "0000");
        LIST_PUSH(pool, judgement->waivers,
                  (struct waiver){.entry = entry,
                                  .reason = json_text_or(entry, "reason", ""),
                                  .expires = expires,
                                  .expired = strncmp(started, expires, strlen(expires)) > 0});
    }
}

/* A misspelt tag in a strict rule would otherwise let its cases through unseen. */
static void note_idle_rules(const struct applying *applying) {
    const struct selection *selection = &applying->judgement->run->selection;
    if (selection->filters.count || selection->shards > 1 || !applying->judgement->findings.count)
        return;
    for (size_t i = 0; i < json_array_size(applying->rules); i++) {
        const json_t *rule = json_array_get(applying->rules, i);
        if (!applying->matched[i] && !json_object_get(rule, "device") &&
            !json_object_get(rule, "driver") && !json_object_get(rule, "machine"))
            LIST_PUSH(applying->pool, applying->judgement->notes,
                      pool_printf(applying->pool, "the policy at %s matches no case of this run",
                                  json_text_or(rule, "at", "?")));
    }
}

void policy_apply(struct pool *pool, struct judgement *judgement) {
    const json_t *rules = json_object_get(judgement->run->info, "policy");
    const struct applying applying = {pool, judgement, rules,
                                      POOL_ARRAY(pool, struct tally, json_array_size(rules)),
                                      POOL_ARRAY(pool, bool, json_array_size(rules))};
    list_waivers(pool, judgement);
    /* The findings of a device are adjacent. */
    LIST_EACH (finding, judgement->findings) {
        if (finding != judgement->findings.items && finding[-1].device != finding->device)
            settle_tallies(&applying);
        apply_to(&applying, finding);
    }
    settle_tallies(&applying);
    note_idle_rules(&applying);
}
