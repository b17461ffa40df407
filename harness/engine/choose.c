#include "engine/choose.h"

#include "base/text.h"
#include "checks/kinds/kind.h"
#include "engine/journal.h"
#include "engine/result_names.h"
#include "judge/judge.h"
#include "os/files.h"

static string_list case_tags(struct pool *pool, const struct test_case *test) {
    return read_texts(&(struct reader){pool, &(struct diag){.pool = pool}, test->file},
                      node_get(test->body, "tags"));
}

string_list choose_tags_of(struct pool *pool, const case_list *cases) {
    string_list tags = {0};
    LIST_EACH (test, *cases) {
        string_list own = case_tags(pool, *test);
        LIST_EACH (tag, own)
            if (!text_list_has(&tags, *tag))
                LIST_PUSH(pool, tags, *tag);
    }
    return tags;
}

static bool term_names(struct pool *pool, enum scope_key key, const char *term,
                       const struct test_case *test) {
    if (key == SCOPE_CASE)
        return result_names_include(test, term);
    if (key == SCOPE_AREA)
        return path_below(term, test->name) || result_names_include(test, term);
    string_list tags = case_tags(pool, test);
    return text_list_has(&tags, term);
}

/* Whatever it says of devices, drivers and machines: a fix comes with another driver. */
static bool scope_names(struct pool *pool, const struct policy_scope *scope,
                        const struct test_case *test) {
    for (enum scope_key key = SCOPE_CASE; key <= SCOPE_TAG; key++) {
        bool holds = !scope->terms[key].count;
        LIST_EACH (term, scope->terms[key])
            holds = holds || term_names(pool, key, *term, test);
        if (!holds)
            return false;
    }
    return true;
}

static string_list failed_cases(struct pool *pool, const struct run *run) {
    string_list names = {0};
    const struct judgement *judgement = judge_run(run->pool, run);
    LIST_EACH (finding, judgement->findings) {
        bool failed = status_is_failure(finding->status) || finding->status == STATUS_ERROR ||
                      finding->blocks || finding->exempt || finding->doubts;
        if (failed && map_get(&run->planned, finding->case_name) &&
            !text_list_has(&names, finding->case_name))
            LIST_PUSH(pool, names, pool_strdup(pool, finding->case_name));
    }
    return names;
}

void choose_resolve(struct pool *pool, struct diag *diag, const struct run_plan *plan,
                    struct selection *selection) {
    selection->waivers = plan->judging.waivers;
    if (!plan->failed_in)
        return;
    struct pool *scratch = pool_new();
    const struct run *run = journal_read(scratch, diag, plan->failed_in);
    if (run) {
        selection->failed_in = pool_strdup(pool, run->info.id);
        selection->failed = failed_cases(pool, run);
    }
    pool_free(scratch);
}

static bool is_chosen(struct pool *pool, const struct test_case *test,
                      const struct selection *selection) {
    if (test->tier > selection->tier || !selection_matches_name(&selection->filters, test->name) ||
        (selection->failed_in && !text_list_has(&selection->failed, test->name)))
        return false;
    bool tagged = !selection->tags.count, waived = !selection->waived;
    LIST_EACH (tag, selection->tags)
        tagged = tagged || term_names(pool, SCOPE_TAG, *tag, test);
    LIST_EACH (waiver, selection->waivers)
        waived = waived || scope_names(pool, &waiver->scope, test);
    bool only_timed = node_get(test->body, "measure") || node_get(test->body, "timing");
    return tagged && waived && !(selection->correctness_only && only_timed);
}

/* It keeps its hash, so that its result is held against that of a timed run. A kernel that states
 * no output, and was a case only by its budgets, is still launched, and compared in a gate. */
static const struct test_case *without_timings(struct pool *pool, const struct test_case *test) {
    struct test_case *untimed = pool_copy(pool, test, sizeof *test);
    const struct node *body = node_with(pool, test->body, "budgets", NULL);
    struct pool *scratch = pool_new();
    struct diag diag = {.pool = scratch};
    kind_of(body)->read(&(struct reader){scratch, &diag, test->file}, body);
    untimed->body = diag.errors ? node_with_text(pool, body, "unchecked", "true") : body;
    untimed->metrics = NULL;
    untimed->stages = NULL;
    untimed->stage_count = 0;
    untimed->budgets = (budget_list){0};
    pool_free(scratch);
    return untimed;
}

case_list choose_cases(struct pool *pool, const case_list *suite,
                       const struct selection *selection) {
    case_list chosen = {0};
    LIST_EACH (test, *suite)
        if (is_chosen(pool, *test, selection))
            LIST_PUSH(pool, chosen,
                      selection->correctness_only && (*test)->metrics ? without_timings(pool, *test)
                                                                      : *test);
    return chosen;
}

string_list choose_unmatched(struct pool *pool, const case_list *suite,
                             const struct selection *selection) {
    string_list messages = {0}, tags = choose_tags_of(pool, suite);
    struct map loaded = {0};
    LIST_EACH (test, *suite)
        map_put(pool, &loaded, (*test)->name, (void *)*test);
    LIST_EACH (filter, selection->filters) {
        bool used = false;
        LIST_EACH (test, *suite)
            used = used || name_matches(*filter, (*test)->name);
        if (!used)
            LIST_PUSH(pool, messages,
                      pool_printf(pool, "no case matches the filter '%s'", *filter));
    }
    LIST_EACH (tag, selection->tags)
        if (!text_list_has(&tags, *tag))
            LIST_PUSH(pool, messages,
                      pool_printf(pool, "no case has the tag '%s'%s", *tag,
                                  text_suggestion(pool, text_list_terminated(pool, &tags), *tag)));
    LIST_EACH (name, selection->failed)
        if (!map_get(&loaded, *name) && selection_matches_name(&selection->filters, *name))
            LIST_PUSH(pool, messages,
                      pool_printf(pool, "%s failed in run %s, but is not among these cases", *name,
                                  selection->failed_in));
    if (selection->failed_in && !selection->failed.count)
        LIST_PUSH(pool, messages,
                  pool_printf(pool, "no case failed in run %s", selection->failed_in));
    if (selection->waived && !selection->waivers.count)
        LIST_PUSH(pool, messages, "no case is waived: the settings have no waivers");
    return messages;
}

static void add_partly_run(struct pool *pool, string_list *terms, const struct policy_scope *scope,
                           const case_list *left_out) {
    bool partly = false;
    LIST_EACH (test, *left_out)
        partly = partly || scope_names(pool, scope, *test);
    if (partly)
        LIST_PUSH(pool, *terms, policy_scope_words(pool, scope));
}

string_list choose_partly_run(struct pool *pool, const case_list *suite,
                              const struct selection *selection,
                              const struct baselines *baselines) {
    string_list scopes = {0}, patterns = baselines_ticketed_cases(pool, baselines);
    case_list left_out = {0};
    LIST_EACH (test, *suite)
        if (!is_chosen(pool, *test, selection))
            LIST_PUSH(pool, left_out, *test);
    LIST_EACH (waiver, selection->waivers)
        add_partly_run(pool, &scopes, &waiver->scope, &left_out);
    LIST_EACH (pattern, patterns)
        add_partly_run(pool, &scopes, &(struct policy_scope){{[SCOPE_CASE] = {pattern, 1, 1}}},
                       &left_out);
    return scopes;
}
