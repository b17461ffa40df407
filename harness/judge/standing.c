#include "judge/standing.h"

#include "base/text.h"
#include "judge/baseline/version.h"
#include "judge/policy.h"
#include "judge/policy_scope.h"

const char *const standing_state_names[] = {"not_run", "fixed", "unproven", "failing", NULL};
const char *const standing_kind_names[] = {"waiver", "known_failure", "known_flake", NULL};

static const struct layout_field fields[] = {
    FIELD_ALWAYS_OF(standing, kind, CHOICE_OF(standing_kind_names)),
    FIELD(standing, subject),
    FIELD(standing, ticket),
    FIELD(standing, owner),
    FIELD(standing, reason),
    FIELD(standing, expires),
    FIELD(standing, expired),
    FIELD_ALWAYS_OF(standing, state, CHOICE_OF(standing_state_names)),
    FIELD_ALWAYS(standing, failing),
    FIELD_ALWAYS(standing, passing),
    FIELD(standing, failing_on),
    FIELD(standing, fixed_in),
};
const struct layout standing_layout = STRUCT_LAYOUT(standing, fields);

/* A waiver or a known failure, as it bears on one device. */
struct followed {
    struct pool *pool;
    const struct judgement *judgement;
    const struct device *device;
    struct policy_scope scope;
    harm_set harms;
};

enum { HARMS_OF_TIMING = 1 << HARM_SLOWDOWN | 1 << HARM_BUDGET };

static bool names(const struct followed *followed, const char *name, const char *case_name) {
    return policy_in_scope(
        &followed->scope,
        &(struct policy_subject){followed->judgement->run, followed->device, name, case_name});
}

static bool still_shows(const struct followed *followed, const struct finding *finding) {
    harm_set shown = finding->harms | finding->excused | finding->waived;
    if (finding->now && status_is_failure(finding->now->status))
        shown |= HARMS_OF_FAILURE;
    /* What a rule of the policy let through is no longer among the harms. */
    return (shown & followed->harms) || (finding->exempt && !shown);
}

/* Two drivers that are equally slow show nothing, but a recording keeps the speed of before. */
static bool timings_prove(const struct followed *followed, const struct finding *finding) {
    const struct run *run = followed->judgement->run;
    const struct planned_case *planned = map_get(&run->planned, finding->case_name);
    if (!finding->timing)
        return !planned || !planned->timings_left_out;
    if (!(followed->harms & harm_bit(HARM_SLOWDOWN)))
        return true;
    bool compared = finding->before && finding->before->metrics.count;
    return finding->change == CHANGE_IMPROVED ||
           (run->info.mode == MODE_RUN && compared && !finding->timing->not_compared);
}

static bool pass_proves(const struct followed *followed, const struct finding *finding) {
    bool sampled = followed->judgement->run->info.selection.tier == TIER_SMOKE &&
                   result_facts(finding->now)->inputs_checked.given;
    return followed->harms != harm_bit(HARM_FLAKY) && !(finding->doubts & followed->harms) &&
           (!sampled || finding->change == CHANGE_IMPROVED) &&
           (!(followed->harms & HARMS_OF_TIMING) || timings_prove(followed, finding));
}

static bool is_partly_run(const struct followed *followed, const char *subject) {
    const struct run_info *info = &followed->judgement->run->info;
    const string_list *cases = &followed->scope.terms[SCOPE_CASE];
    bool open_ended = !cases->count;
    LIST_EACH (term, *cases)
        open_ended = open_ended || strpbrk(*term, "*?[");
    /* `compare` takes today's waivers, of which its runs may have known nothing. */
    return text_list_has(&info->partly_run, subject) ||
           (open_ended &&
            (info->selection.shards > 1 ||
             (info->mode == MODE_COMPARE && selection_is_narrowed(&info->selection))));
}

struct sightings {
    size_t failing, passing;
    bool doubted;
    /* The scope's case names and patterns under which something passed. */
    string_list terms;
};

static void add_pass(const struct followed *followed, struct sightings *seen, const char *name,
                     const char *case_name) {
    seen->passing++;
    LIST_EACH (term, followed->scope.terms[SCOPE_CASE])
        if ((name_matches(*term, name) || name_matches(*term, case_name)) &&
            !text_list_has(&seen->terms, *term))
            LIST_PUSH(followed->pool, seen->terms, *term);
}

/* A capability has a finding only when it is lost. */
static void look_at_capabilities(const struct followed *followed, struct sightings *seen) {
    const struct run *run = followed->judgement->run;
    bool meant = followed->harms == harm_bit(HARM_CAPABILITY);
    for (enum scope_key key = SCOPE_CASE; key <= SCOPE_AREA; key++)
        LIST_EACH (term, followed->scope.terms[key])
            meant = meant || text_starts_with(*term, "capability");
    if (!meant || seen->failing)
        return;
    bool recorded =
        run->info.mode == MODE_RUN && side_device(&run->sides[SIDE_OLD], followed->device->key);
    string_list offered = capability_names(followed->pool, followed->device->info, recorded);
    LIST_EACH (name, offered)
        if (names(followed, *name, *name))
            add_pass(followed, seen, *name, *name);
}

static struct sightings look_at_device(const struct followed *followed) {
    struct sightings seen = {0};
    LIST_EACH (finding, followed->judgement->findings) {
        if (finding->device != followed->device ||
            !names(followed, finding->name, finding->case_name))
            continue;
        if (still_shows(followed, finding)) {
            seen.failing++;
        } else if (finding->status == STATUS_PASS) {
            add_pass(followed, &seen, finding->name, finding->case_name);
            seen.doubted = seen.doubted || !pass_proves(followed, finding);
        } else {
            seen.doubted = seen.doubted || finding->status != STATUS_SKIP;
        }
    }
    look_at_capabilities(followed, &seen);
    return seen;
}

static void add_once(struct pool *pool, string_list *list, const char *text) {
    if (!text_list_has(list, text))
        LIST_PUSH(pool, *list, pool_strdup(pool, text));
}

static void follow(const struct followed *followed, struct standing *standing) {
    struct sightings seen = look_at_device(followed);
    if (!seen.failing && !seen.passing)
        return;
    bool whole = !seen.doubted && !is_partly_run(followed, standing->subject);
    LIST_EACH (term, followed->scope.terms[SCOPE_CASE])
        whole = whole && text_list_has(&seen.terms, *term);
    enum standing_state state = seen.failing ? STANDING_FAILING
                                : whole      ? STANDING_FIXED
                                             : STANDING_UNPROVEN;
    standing->state = state > standing->state ? state : standing->state;
    standing->failing += seen.failing;
    standing->passing += seen.passing;
    if (state != STANDING_UNPROVEN)
        add_once(followed->pool, seen.failing ? &standing->failing_on : &standing->fixed_in,
                 driver_name(followed->pool, followed->device->info));
}

/* A fix comes in a later version than the waiver names. Without a `device`, that may be another
 * vendor's number. */
static struct policy_scope with_later_drivers(struct policy_scope scope,
                                              const struct device *device) {
    bool later = scope.terms[SCOPE_DEVICE].count;
    LIST_EACH (range, scope.terms[SCOPE_DRIVER])
        later = later && version_is_past(text_or(device->info->driver_version, ""), *range);
    if (later)
        scope.terms[SCOPE_DRIVER] = (string_list){0};
    return scope;
}

static struct standing of_waiver(struct pool *pool, const struct judgement *judgement,
                                 const struct waiver_use *use) {
    const struct waiver *waiver = use->waiver;
    struct standing standing = {STANDING_OF_WAIVER,     policy_scope_words(pool, &waiver->scope),
                                waiver->ticket,         waiver->owner,
                                waiver->reason,         waiver->expires,
                                .expired = use->expired};
    const struct side *sides = judgement->run->sides;
    for (enum side_id side = SIDE_OLD; side < SIDE_COUNT; side++) {
        LIST_EACH (device, sides[side].devices) {
            /* One that is gone has its findings under its old self. */
            bool gone = !side_device(&sides[SIDE_NEW], (*device)->key);
            struct followed followed = {pool, judgement, *device,
                                        with_later_drivers(waiver->scope, *device),
                                        policy_waiver_harms(waiver)};
            if (side == SIDE_NEW ||
                (gone && use->results && waiver->scope.terms[SCOPE_DEVICE].count))
                follow(&followed, &standing);
        }
    }
    return standing;
}

static harm_set harms_of_known(const struct known_entry *entry) {
    if (entry->status == STATUS_FLAKY)
        return harm_bit(HARM_FLAKY);
    harm_set harms = HARMS_OF_FAILURE;
    LIST_EACH (symptom, entry->symptoms)
        harms |= text_starts_with(*symptom, "budget") ? harm_bit(HARM_BUDGET) : 0;
    return harms;
}

static bool is_same_excuse(const struct standing *a, const struct standing *b) {
    return a->kind == b->kind && text_equal(a->subject, b->subject) &&
           text_equal(a->ticket, b->ticket) && text_equal(a->owner, b->owner) &&
           text_equal(a->reason, b->reason) && text_equal(a->expires, b->expires) &&
           a->expired == b->expired;
}

static void merge_one(struct pool *pool, standing_list *all, const struct standing *more) {
    LIST_EACH (standing, *all) {
        if (!is_same_excuse(standing, more))
            continue;
        standing->state = more->state > standing->state ? more->state : standing->state;
        standing->failing += more->failing;
        standing->passing += more->passing;
        LIST_EACH (driver, more->failing_on)
            add_once(pool, &standing->failing_on, *driver);
        LIST_EACH (driver, more->fixed_in)
            add_once(pool, &standing->fixed_in, *driver);
        return;
    }
    LIST_PUSH(pool, *all, *(struct standing *)codec_copy(pool, &standing_layout, more));
}

static void add_known(struct pool *pool, standing_list *all, const struct judgement *judgement,
                      const struct device *device, const known_list *entries) {
    LIST_EACH (entry, *entries) {
        if (!entry->ticket)
            continue;
        struct followed followed = {pool, judgement, device, .harms = harms_of_known(entry)};
        LIST_PUSH(pool, followed.scope.terms[SCOPE_CASE], entry->pattern);
        struct standing standing = {entry->status == STATUS_FLAKY ? STANDING_OF_KNOWN_FLAKE
                                                                  : STANDING_OF_KNOWN_FAILURE,
                                    policy_scope_words(pool, &followed.scope), entry->ticket,
                                    entry->owner, .reason = entry->reason};
        follow(&followed, &standing);
        merge_one(pool, all, &standing);
    }
}

standing_list standings_of(struct pool *pool, const struct judgement *judgement) {
    standing_list all = {0};
    LIST_EACH (use, judgement->waivers)
        LIST_PUSH(pool, all, of_waiver(pool, judgement, use));
    LIST_EACH (device, judgement->run->sides[SIDE_NEW].devices) {
        const struct device_rules *rules = &(*device)->rules;
        add_known(pool, &all, judgement, *device, &rules->known_failures);
        add_known(pool, &all, judgement, *device, &rules->known_flakes);
        add_known(pool, &all, judgement, *device, &rules->earlier_tickets);
    }
    return all;
}

void standings_merge(struct pool *pool, standing_list *all, const standing_list *more) {
    LIST_EACH (standing, *more)
        merge_one(pool, all, standing);
}

const char *standing_words(struct pool *pool, const struct standing *standing) {
    struct text words = {.pool = pool};
    if (standing->failing_on.count)
        text_add(&words, "still failing on %s", text_join(pool, &standing->failing_on, ", "));
    if (standing->fixed_in.count)
        text_add_item(&words, ", ", "fixed in %s", text_join(pool, &standing->fixed_in, ", "));
    if (standing->state == STANDING_UNPROVEN)
        text_add_item(&words, ", and elsewhere ", "not seen, but too little ran to call it fixed");
    return words.length ? words.data : "not run";
}
