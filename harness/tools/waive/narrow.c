#include "tools/waive/narrow.h"

#include "base/text.h"
#include "judge/baseline/version.h"

typedef LIST(const struct finding *) named_findings;

/* A pattern that matches only this text. */
static const char *literally(struct pool *pool, const char *text) {
    struct text pattern = {.pool = pool};
    for (; *text; text++)
        text_add(&pattern, "%s%c", strchr("*?[\\", *text) ? "\\" : "", *text);
    return text_string(&pattern);
}

static bool was_killed(const struct finding *finding) {
    return finding->now && signature_has_symptom(&finding->now->signature, SYMPTOM_KILLED);
}

static harm_set open_harms(const struct finding *finding) {
    return was_killed(finding) ? 0 : finding->harms | finding->doubts;
}

/* A waiver can be renewed, and can put a date to a failure that nobody has reviewed. */
static harm_set quiet_harms(const struct finding *finding) {
    return was_killed(finding) ? 0 : finding->waived | (finding->reviewed ? 0 : finding->excused);
}

/* A CPU's name says more of the host than of the driver, and changes with PoCL's version. */
static const char *sort_of_device(struct pool *pool, const struct device_info *info) {
    if (!info->family || !info->type)
        return info->key;
    bool named = !text_equal(info->type, "cpu") && info->name && !strchr(info->name, ',');
    return pool_printf(pool, "%s,%s%s%s", info->family, info->type, named ? "," : "",
                       named ? info->name : "");
}

/* All but its cases. */
static struct waiver waiver_of(struct pool *pool, const struct run *run,
                               const struct waive_params *params, const struct finding *finding,
                               harm_set harms) {
    struct waiver waiver = {.reason = params->reason,
                            .expires = params->expires,
                            .ticket = params->ticket,
                            .owner = params->owner};
    const struct device_info *info = finding->device->info;
    bool only_this = params->devices.count || !side_device(&run->sides[SIDE_NEW], info->key);
    LIST_PUSH(pool, waiver.scope.terms[SCOPE_DEVICE],
              only_this ? info->key : sort_of_device(pool, info));
    const char *version = version_number(pool, text_or(info->driver_version, ""));
    if (version)
        LIST_PUSH(pool, waiver.scope.terms[SCOPE_DRIVER], version);
    /* To fail in the same way, but less often, is no worse. */
    harms |= harms & HARMS_OF_FAILURE ? harm_bit(HARM_FLAKY) : 0;
    for (enum harm harm = 0; harm_names[harm]; harm++)
        if (harms & harm_bit(harm))
            LIST_PUSH(pool, waiver.covers, harm_names[harm]);
    if (finding->now && (harms & HARMS_OF_FAILURE))
        waiver.symptoms = signature_symptoms(pool, &finding->now->signature);
    text_sort(&waiver.symptoms);
    LIST_EACH (symptom, waiver.symptoms)
        *symptom = literally(pool, *symptom);
    return waiver;
}

static void add_to_like(struct pool *pool, waiver_list *waivers, struct waiver waiver,
                        const char *name) {
    LIST_EACH (known, *waivers) {
        string_list *cases = &known->scope.terms[SCOPE_CASE];
        waiver.scope.terms[SCOPE_CASE] = *cases;
        if (!codec_equal(&waiver_layout, known, &waiver))
            continue;
        if (!text_list_has(cases, name))
            LIST_PUSH(pool, *cases, name);
        return;
    }
    waiver.scope.terms[SCOPE_CASE] = (string_list){0};
    LIST_PUSH(pool, waiver.scope.terms[SCOPE_CASE], name);
    LIST_PUSH(pool, *waivers, waiver);
}

static const char *why_not(const named_findings *named) {
    const char *why = "nothing is wrong with it in this run";
    LIST_EACH (finding, *named) {
        if ((*finding)->status == STATUS_ERROR)
            return "it did not run to a result, which nothing excuses; --resume runs it again";
        if (was_killed(*finding))
            return "it was killed from outside, which nothing excuses; run it again";
        if ((*finding)->exempt)
            why = "the policy lets it through";
        else if ((*finding)->known)
            why = "it is a known failure with a reason, and does not block";
    }
    return why;
}

static void explain_absence(struct pool *pool, struct diag *diag, const struct judgement *judgement,
                            const struct waive_params *params) {
    string_list names = {0};
    LIST_EACH (finding, judgement->findings) {
        LIST_PUSH(pool, names, finding->name);
        LIST_PUSH(pool, names, finding->case_name);
    }
    const char *closest = text_closest(text_list_terminated(pool, &names), params->name);
    bool misspelt = closest && !text_equal(closest, params->name);
    diag_error(diag, params->run, 0, 0, "the run has no result '%s'%s%s", params->name,
               params->devices.count && !misspelt ? " on such a device" : "",
               misspelt ? pool_printf(pool, "; did you mean '%s'?", closest) : "");
}

waiver_list waivers_for(struct pool *pool, struct diag *diag, const struct judgement *judgement,
                        const struct waive_params *params) {
    named_findings named = {0};
    bool any_open = false;
    LIST_EACH (finding, judgement->findings) {
        if (selection_has_device(&params->devices, finding->device->info) &&
            (name_matches(params->name, finding->name) ||
             name_matches(params->name, finding->case_name))) {
            LIST_PUSH(pool, named, finding);
            any_open = any_open || open_harms(finding);
        }
    }
    waiver_list waivers = {0};
    LIST_EACH (finding, named) {
        harm_set harms = any_open ? open_harms(*finding) : quiet_harms(*finding);
        if (harms)
            add_to_like(pool, &waivers, waiver_of(pool, judgement->run, params, *finding, harms),
                        literally(pool, (*finding)->name));
    }
    if (!named.count)
        explain_absence(pool, diag, judgement, params);
    else if (!waivers.count)
        diag_error(diag, params->run, 0, 0, "cannot waive %s: %s", params->name, why_not(&named));
    return waivers;
}
