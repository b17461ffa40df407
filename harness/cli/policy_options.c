/* The options of what blocks, and waivers. */
#include "cli/option_types.h"

#include "base/text.h"
#include "judge/baseline/version.h"
#include "judge/policy.h"
#include "os/files.h"

#include <time.h>

/* Returns whether it has any. */
static bool read_scope(struct reader *reader, const struct node *node, struct policy_scope *scope) {
    bool any = false;
    for (size_t key = 0; key < SCOPE_KEY_COUNT; key++) {
        const struct node *value = node_get(node, scope_key_names[key]);
        if (!value)
            continue;
        size_t errors = reader->diag->errors;
        string_list terms = read_texts(reader, value);
        if (errors == reader->diag->errors && (!terms.count || text_list_has(&terms, "")))
            read_error(reader, value, "'%s' is empty", scope_key_names[key]);
        LIST_EACH (term, terms) {
            if (key == SCOPE_AREA && strpbrk(*term, "*?["))
                read_error(reader, value,
                           "an area is the start of a name; a pattern goes in 'case'");
            if (key == SCOPE_DRIVER && !version_range_is_valid(*term))
                read_error(reader, value, "expected a range of versions such as '>=6 <7.2'");
        }
        scope->terms[key] = terms;
        any = true;
    }
    return any;
}

/* The harms that a word stands for are those from `*first` up to the one returned. */
static int read_harm_word(struct reader *reader, const struct node *node, int *first) {
    string_list words = {0};
    for (const char *const *name = harm_names; *name; name++)
        LIST_PUSH(reader->pool, words, *name);
    for (const char *const *name = NAMES("all", "default", "nothing"); *name; name++)
        LIST_PUSH(reader->pool, words, *name);
    LIST_PUSH(reader->pool, words, NULL);
    bool flag;
    const char *word = node->kind == NODE_SCALAR && parse_bool(node->text, &flag)
                           ? (flag ? "default" : "nothing")
                           : words.items[read_choice(reader, node, words.items, 0)];
    int harm = text_index(harm_names, word);
    *first = harm < 0 ? 0 : harm;
    if (harm >= 0)
        return harm + 1;
    return text_equal(word, "nothing") ? 0 : HARM_DRIFT + text_equal(word, "all");
}

static string_list read_harms(struct reader *reader, const struct node *node, const char *key) {
    const struct node *value = node_get(node, key);
    if (!value)
        return (string_list){0};
    if (node_is_null(value))
        read_error(reader, value, "'%s' is empty", key);
    string_list harms = {0};
    node_list words = read_list(reader, value);
    LIST_EACH (word, words)
        for (int harm, end = read_harm_word(reader, *word, &harm); harm < end; harm++)
            if (!text_list_has(&harms, harm_names[harm]))
                LIST_PUSH(reader->pool, harms, harm_names[harm]);
    LIST_MARK_GIVEN(reader->pool, harms);
    return harms;
}

static void read_rule(struct reader *reader, const struct node *node, struct policy_rule *rule) {
    if (!read_map(reader, node, "a rule of the policy",
                  NAMES(SCOPE_KEY_NAMES, "blocks", "tolerate", "max_slowdown", "reason")))
        return;
    read_scope(reader, node, &rule->scope);
    rule->blocks = read_harms(reader, node, "blocks");
    const struct node *tolerate = node_get(node, "tolerate"),
                      *slowdown = node_get(node, "max_slowdown");
    if (node_is(tolerate, NODE_SCALAR) && text_ends_with(tolerate->text, "%"))
        read_as_limit(reader, tolerate, &rule->tolerate_share);
    else if (tolerate)
        rule->tolerate = (struct maybe_count){read_uint(reader, tolerate, 0, UINT32_MAX, 0), true};
    if (rule->tolerate_share.value > 1)
        read_error(reader, tolerate, "a share of the results is at most 100%%");
    if (slowdown)
        read_as_limit(reader, slowdown, &rule->max_slowdown);
    if (!tolerate && !slowdown && !node_get(node, "blocks"))
        read_error(reader, node, "a rule needs 'blocks', 'tolerate' or 'max_slowdown'");
    rule->reason = read_text(reader, node_get(node, "reason"), NULL);
}

static bool is_date(const char *text) {
    struct tm parts = {0};
    char again[32];
    if (!strptime(text, "%Y-%m-%d", &parts))
        return false;
    /* The 30th of February comes back as a day in March. */
    timegm(&parts);
    return strftime(again, sizeof again, "%Y-%m-%d", &parts) == strlen("2027-01-31") &&
           text_equal(again, text);
}

static const char *read_date(struct reader *reader, const struct node *node) {
    const char *date = read_text(reader, node, NULL);
    if (!date || is_date(date))
        return date;
    read_error(reader, node, "expected a date as YYYY-MM-DD, found '%s'", date);
    return NULL;
}

static void read_waiver(struct reader *reader, const struct node *node, struct waiver *waiver) {
    if (!read_map(
            reader, node, "a waiver",
            NAMES(SCOPE_KEY_NAMES, "covers", "symptoms", "reason", "expires", "ticket", "owner")))
        return;
    if (!read_scope(reader, node, &waiver->scope))
        read_error(reader, node, "a waiver needs a case, area, tag, device, driver or machine");
    waiver->covers = read_harms(reader, node, "covers");
    string_list symptoms = read_texts(reader, node_get(node, "symptoms"));
    if (symptoms.count)
        waiver->symptoms = symptoms;
    else if (node_get(node, "symptoms"))
        read_error(reader, node_get(node, "symptoms"), "'symptoms' is empty");
    const struct node *reason = read_required(reader, node, "reason");
    const struct node *expires = read_required(reader, node, "expires");
    const char *why = text_trim(reader->pool, read_text(reader, reason, "?"));
    if (!*why)
        read_error(reader, reason, "a waiver needs a reason");
    waiver->reason = why;
    waiver->expires = read_date(reader, expires);
    waiver->ticket = policy_read_label(reader, node, "ticket");
    waiver->owner = policy_read_label(reader, node, "owner");
}

static const char *place_of(struct reader *reader, const struct node *node) {
    return pool_printf(reader->pool, "%s:%u", path_name(reader->file), node->line);
}

static node_list entries_of(struct reader *reader, const struct node *node) {
    return node_is_null(node) ? (node_list){0} : read_list(reader, node);
}

/* Several documents add up. */
static void read_as_rules(struct reader *reader, const struct node *node, void *field) {
    node_list entries = entries_of(reader, node);
    LIST_EACH (entry, entries) {
        struct policy_rule rule = {.at = place_of(reader, *entry)};
        read_rule(reader, *entry, &rule);
        LIST_PUSH(reader->pool, *(policy_rule_list *)field, rule);
    }
}

static void read_as_waivers(struct reader *reader, const struct node *node, void *field) {
    node_list entries = entries_of(reader, node);
    LIST_EACH (entry, entries) {
        struct waiver waiver = {.at = place_of(reader, *entry)};
        read_waiver(reader, *entry, &waiver);
        LIST_PUSH(reader->pool, *(waiver_list *)field, waiver);
    }
}

static void read_as_last_day(struct reader *reader, const struct node *node, void *field) {
    const char *date = *(const char **)field = read_date(reader, node);
    char today[32];
    strftime(today, sizeof today, "%Y-%m-%d", gmtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
    if (date && strcmp(date, today) < 0)
        read_error(reader, node, "%s has passed: today is %s in UTC", date, today);
}

/* Any word is text here, also `null`. */
static void read_as_words(struct reader *reader, const struct node *node, void *field) {
    const char *text = *(const char **)field = text_trim(reader->pool, node->text);
    if (!*text)
        read_error(reader, node, "the value is empty");
    else if (!text_equal(text, text_printable(reader->pool, text, strlen(text))))
        read_error(reader, node, "the text must be UTF-8, with no control characters");
}

/* clang-format off */
const struct option policy_option_table[] = {
    {NULL, NULL, "policy", ONE(rules), AT(plan.judging.policy), ALL, NULL},
    {NULL, NULL, "waivers", ONE(waivers), AT(plan.judging.waivers), ALL, NULL},
    {"reason", "TEXT", NULL, ONE(words), AT(reason), COMMAND_WAIVE, "why it is let through"},
    {"expires", "DATE", NULL, ONE(last_day), AT(expires), COMMAND_WAIVE,
     "the waiver's last day, as YYYY-MM-DD"},
    {"ticket", "TEXT", NULL, ONE(words), AT(ticket), COMMAND_WAIVE, "where it is followed"},
    {"owner", "TEXT", NULL, ONE(words), AT(owner), COMMAND_WAIVE, "who follows it"},
    {"device", "SEL", NULL, MANY(texts), AT(plan.selection.devices), COMMAND_WAIVE,
     "only these devices, and no others of their sort"},
    {0},
};
/* clang-format on */
