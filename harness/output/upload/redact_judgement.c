/* The judge may decide by a message, and may repeat one. So the decisions come from the whole run,
 * and every word from a judge that saw only the redacted one. */
#include "output/upload/redact.h"

#include "base/text.h"
#include "output/upload/own_words.h"

static const char *key_of(struct pool *pool, const struct finding *finding) {
    return pool_printf(pool, "%s\n%s", finding->device->key, finding->name);
}

/* `told` may be NULL. */
static struct finding retell(const struct finding *decided, const struct finding *told) {
    struct finding finding = told ? *told
                                  : (struct finding){.name = decided->name,
                                                     .case_name = decided->case_name,
                                                     .device = decided->device,
                                                     .message = LEFT_OUT};
    if (told && (told->change != decided->change || told->blocks != decided->blocks))
        finding.why = decided->why ? LEFT_OUT : NULL;
    finding.status = decided->status;
    finding.change = decided->change;
    finding.blocks = decided->blocks;
    finding.harms = decided->harms;
    finding.doubts = decided->doubts;
    finding.known = decided->known;
    finding.suite_changed = decided->suite_changed;
    /* These two are the user's own words, from the policy and the baselines. */
    finding.exempt = decided->exempt;
    finding.reason = decided->reason;
    return finding;
}

static string_list retell_lines(struct pool *pool, const string_list *decided,
                                const string_list *told) {
    if (decided->count == told->count)
        return *told;
    string_list lines = {0};
    LIST_EACH (line, *decided)
        LIST_PUSH(pool, lines, text_list_has(told, *line) ? *line : LEFT_OUT);
    return lines;
}

struct judgement *redact_judgement(struct pool *pool, const struct run *whole,
                                   const struct run *redacted) {
    struct judgement *judgement = judge_run(pool, whole), *told = judge_run(pool, redacted);
    struct map by_key = {0};
    LIST_EACH (finding, told->findings)
        map_put(pool, &by_key, key_of(pool, finding), finding);
    LIST_EACH (finding, judgement->findings)
        *finding = retell(finding, map_get(&by_key, key_of(pool, finding)));
    judgement->run = redacted;
    judgement->problems = retell_lines(pool, &judgement->problems, &told->problems);
    judgement->notes = retell_lines(pool, &judgement->notes, &told->notes);
    return judgement;
}
