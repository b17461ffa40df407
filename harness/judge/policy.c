#include "judge/policy.h"

#include "base/text.h"
#include "judge/known.h"
#include "judge/policy_scope.h"

const char *const harm_names[] = {"fail",     "crash",  "timeout",    "flaky", "skip", "missing",
                                  "slowdown", "budget", "capability", "drift", NULL};

/* `names` may be NULL. */
static harm_set harms_listed(const string_list *names, harm_set fallback) {
    if (!names || !LIST_IS_GIVEN(*names))
        return fallback;
    harm_set harms = 0;
    LIST_EACH (name, *names) {
        int harm = text_index(harm_names, *name);
        harms |= harm < 0 ? 0 : harm_bit((enum harm)harm);
    }
    return harms;
}

harm_set policy_waiver_harms(const struct waiver *waiver) {
    return harms_listed(&waiver->covers, waiver->symptoms.count ? HARMS_OF_FAILURE : ~0U);
}

/* Of one device. */
struct rule_account {
    size_t results;
    /* Those that block, or may. */
    LIST(struct finding *) open;
};

struct applying {
    struct pool *pool;
    struct judgement *judgement;
    const policy_rule_list *rules;
    /* One of each for each rule. */
    struct rule_account *accounts;
    bool *matched;
};

static struct policy_subject subject_of(const struct applying *applying,
                                        const struct finding *finding) {
    return (struct policy_subject){applying->judgement->run, finding->device, finding->name,
                                   finding->case_name};
}

/* A device that is gone was not tested at all, so only an entry that names it can excuse that. */
static bool speaks_of(const struct applying *applying, const struct policy_scope *scope,
                      const struct finding *finding) {
    struct policy_subject subject = subject_of(applying, finding);
    bool present = side_device(&subject.run->sides[SIDE_NEW], finding->device->key);
    return (present || scope->terms[SCOPE_DEVICE].count) && policy_in_scope(scope, &subject);
}

/* The index of the last rule that says whether the finding blocks, or SIZE_MAX. */
static size_t deciding_rule(const struct applying *applying, const struct finding *finding) {
    size_t deciding = SIZE_MAX;
    for (size_t i = 0; i < applying->rules->count; i++) {
        const struct policy_rule *rule = &applying->rules->items[i];
        if (!speaks_of(applying, &rule->scope, finding))
            continue;
        applying->matched[i] = true;
        if (LIST_IS_GIVEN(rule->blocks) || rule->tolerate.given || rule->tolerate_share.given)
            deciding = i;
    }
    return deciding;
}

static bool symptoms_fit(struct pool *pool, const struct waiver *waiver,
                         const struct finding *finding) {
    const string_list *patterns = &waiver->symptoms;
    if (!patterns->count) {
        /* It was written for the failure that was accepted under it, and for no worse one. */
        bool worse = finding->before && (finding->harms & HARMS_OF_FAILURE) &&
                     text_equal(finding->before->waived_until, waiver->expires);
        return !worse || LIST_IS_GIVEN(waiver->covers);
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
    harms &= policy_waiver_harms(waiver);
    if (!harms || !speaks_of(applying, &waiver->scope, finding))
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

static const char *allowed_by(struct pool *pool, const struct policy_rule *rule,
                              const char *detail) {
    const char *reason = rule->reason;
    return pool_printf(pool, "allowed by the policy at %s%s%s%s", text_or(rule->at, "?"), detail,
                       reason ? ": " : "", reason ? reason : "");
}

/* Those in force come first, so that one can be renewed by adding another. */
static void apply_waivers(const struct applying *applying, struct finding *finding,
                          harm_set blocked) {
    struct pool *pool = applying->pool;
    /* It became known by being let through, or a vendor's baseline knows it; neither outlasts the
     * team's own date. */
    harm_set known = finding->reviewed ? 0 : finding->excused & blocked;
    for (int expired = 0; expired < 2; expired++) {
        LIST_EACH (use, applying->judgement->waivers) {
            const struct waiver *waiver = use->waiver;
            harm_set open = finding->harms | finding->doubts | known;
            harm_set covered =
                use->expired == expired ? waiver_covers(applying, waiver, finding, open) : 0;
            if (!covered)
                continue;
            use->results++;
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
    const struct policy_rule *rule = index == SIZE_MAX ? NULL : &applying->rules->items[index];
    if (rule && (finding->status != STATUS_SKIP || finding->blocks))
        applying->accounts[index].results += finding->blocks ? weight_of(finding) : 1;
    if (finding->status == STATUS_ERROR)
        return;
    harm_set blocked = harms_listed(rule ? &rule->blocks : NULL, ~0U);
    if (finding->drift && !(finding->harms & blocked) &&
        (harms_listed(rule ? &rule->blocks : NULL, 0) & harm_bit(HARM_DRIFT))) {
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
        LIST_PUSH(applying->pool, applying->accounts[index].open, finding);
}

/* All of a rule's failures on a device are tolerated, or none. Doubts are only if there is room
 * for them to be failures too. */
static void settle_account(struct pool *pool, const struct policy_rule *rule,
                           const struct rule_account *account) {
    size_t most = rule->tolerate.value +
                  (size_t)(rule->tolerate_share.value * (double)account->results + 1e-9);
    size_t blocking = 0, open = 0;
    LIST_EACH (finding, account->open) {
        blocking += (*finding)->blocks ? weight_of(*finding) : 0;
        open += weight_of(*finding);
    }
    const char *why = allowed_by(
        pool, rule,
        pool_printf(pool, ", as %zu of at most %zu", open <= most ? open : blocking, most));
    LIST_EACH (finding, account->open)
        if (open <= most || (blocking <= most && (*finding)->blocks))
            let_through(*finding, ~0U, why);
}

static void settle_accounts(const struct applying *applying) {
    for (size_t i = 0; i < applying->rules->count; i++) {
        settle_account(applying->pool, &applying->rules->items[i], &applying->accounts[i]);
        applying->accounts[i] = (struct rule_account){0};
    }
}

/* A waiver holds through its last day, in UTC, for runs that start by then. */
static void list_waivers(struct pool *pool, struct judgement *judgement) {
    const char *started = text_or(judgement->run->info.started, "9999");
    LIST_EACH (waiver, judgement->run->info.waivers)
        LIST_PUSH(pool, judgement->waivers,
                  (struct waiver_use){waiver, .expired = strncmp(started, waiver->expires,
                                                                 strlen(waiver->expires)) > 0});
}

/* A misspelt tag in a strict rule would otherwise let its cases through unseen. */
static void note_idle_rules(const struct applying *applying) {
    const struct selection *selection = &applying->judgement->run->info.selection;
    if (selection_is_narrowed(selection) || selection->shards > 1 ||
        !applying->judgement->findings.count)
        return;
    for (size_t i = 0; i < applying->rules->count; i++) {
        const struct policy_rule *rule = &applying->rules->items[i];
        if (!applying->matched[i] && !rule->scope.terms[SCOPE_DEVICE].count &&
            !rule->scope.terms[SCOPE_DRIVER].count && !rule->scope.terms[SCOPE_MACHINE].count)
            LIST_PUSH(applying->pool, applying->judgement->notes,
                      pool_printf(applying->pool, "the policy at %s matches no case of this run",
                                  text_or(rule->at, "?")));
    }
}

void policy_apply(struct pool *pool, struct judgement *judgement) {
    const policy_rule_list *rules = &judgement->run->info.policy;
    const struct applying applying = {pool, judgement, rules,
                                      POOL_ARRAY(pool, struct rule_account, rules->count),
                                      POOL_ARRAY(pool, bool, rules->count)};
    list_waivers(pool, judgement);
    /* The findings of a device are adjacent. */
    LIST_EACH (finding, judgement->findings) {
        if (finding != judgement->findings.items && finding[-1].device != finding->device)
            settle_accounts(&applying);
        apply_to(&applying, finding);
    }
    settle_accounts(&applying);
    note_idle_rules(&applying);
}
