/* The options of what blocks, and waivers. */
#include "cli/option_table.h"

#include "base/text.h"
#include "judge/baseline/version.h"
#include "judge/policy.h"
#include "os/files.h"

#include <time.h>

/* Returns whether it has any. */
static bool read_scope(struct reader *reader, const struct node *node, json_t *entry) {
    bool any = false;
    for (const char *const *key = policy_scope_keys; *key; key++) {
        const struct node *value = node_get(node, *key);
        if (!value)
            continue;
        size_t errors = reader->diag->errors;
        string_list terms = read_texts(reader, value);
        if (errors == reader->diag->errors && (!terms.count || text_list_has(&terms, "")))
            read_error(reader, value, "'%s' is empty", *key);
        LIST_EACH (term, terms) {
            if (text_equal(*key, "area") && strpbrk(*term, "*?["))
                read_error(reader, value,
                           "an area is the start of a name; a pattern goes in 'case'");
            if (text_equal(*key, "driver") && !version_range_is_valid(*term))
                read_error(reader, value, "expected a range of versions such as '>=6 <7.2'");
        }
        json_object_set_new(entry, *key, json_from_list(&terms));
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

static void read_harms(struct reader *reader, const struct node *node, const char *key,
                       json_t *entry) {
    const struct node *value = node_get(node, key);
    if (!value)
        return;
    if (node_is_null(value))
        read_error(reader, value, "'%s' is empty", key);
    string_list harms = {0};
    node_list words = read_list(reader, value);
    LIST_EACH (word, words)
        for (int harm, end = read_harm_word(reader, *word, &harm); harm < end; harm++)
            if (!text_list_has(&harms, harm_names[harm]))
                LIST_PUSH(reader->pool, harms, harm_names[harm]);
    json_object_set_new(entry, key, json_from_list(&harms));
}

static void read_share(struct reader *reader, const struct node *node, const char *key,
                       json_t *entry) {
    double share = 0;
    read_as_percent(reader, node, &share);
    json_set_number(entry, key, share);
}

static void read_rule(struct reader *reader, const struct node *node, json_t *rule) {
    if (!read_map(reader, node, "a rule of the policy",
                  NAMES(POLICY_SCOPE_KEYS, "blocks", "tolerate", "max_slowdown", "reason")))
        return;
    read_scope(reader, node, rule);
    read_harms(reader, node, "blocks", rule);
    const struct node *tolerate = node_get(node, "tolerate"),
                      *slowdown = node_get(node, "max_slowdown");
    if (node_is(tolerate, NODE_SCALAR) && text_ends_with(tolerate->text, "%"))
        read_share(reader, tolerate, "tolerate_share", rule);
    else if (tolerate)
        json_set_count(rule, "tolerate", read_uint(reader, tolerate, 0, UINT32_MAX, 0));
    if (json_number_or(rule, "tolerate_share", 0) > 1)
        read_error(reader, tolerate, "a share of the results is at most 100%%");
    if (slowdown)
        read_share(reader, slowdown, "max_slowdown", rule);
    if (!tolerate && !slowdown && !node_get(node, "blocks"))
        read_error(reader, node, "a rule needs 'blocks', 'tolerate' or 'max_slowdown'");
    json_set_text(rule, "reason", read_text(reader, node_get(node, "reason"), NULL));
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

static void read_waiver(struct reader *reader, const struct node *node, json_t *waiver) {
    if (!read_map(reader, node, "a waiver",
                  NAMES(POLICY_SCOPE_KEYS, "covers", "symptoms", "reason", "expires")))
        return;
    if (!read_scope(reader, node, waiver))
        read_error(reader, node, "a waiver needs a case, area, tag, device, driver or machine");
    read_harms(reader, node, "covers", waiver);
    string_list symptoms = read_texts(reader, node_get(node, "symptoms"));
    if (symptoms.count)
        json_object_set_new(waiver, "symptoms", json_from_list(&symptoms));
    else if (node_get(node, "symptoms"))
        read_error(reader, node_get(node, "symptoms"), "'symptoms' is empty");
    const struct node *reason = read_required(reader, node, "reason");
    const struct node *expires = read_required(reader, node, "expires");
    const char *why = text_trim(reader->pool, read_text(reader, reason, "?"));
    const char *date = read_text(reader, expires, NULL);
    if (!*why)
        read_error(reader, reason, "a waiver needs a reason");
    if (date && !is_date(date))
        read_error(reader, expires, "expected a date as YYYY-MM-DD, found '%s'", date);
    json_set_text(waiver, "reason", why);
    json_set_text(waiver, "expires", date);
}

/* Several documents add up. */
static void read_entries(struct reader *reader, const struct node *node, json_t **entries,
                         void (*read)(struct reader *, const struct node *, json_t *)) {
    node_list items = node_is_null(node) ? (node_list){0} : read_list(reader, node);
    LIST_EACH (item, items) {
        json_t *entry = json_object();
        read(reader, *item, entry);
        json_set_text(entry, "at",
                      pool_printf(reader->pool, "%s:%u", path_name(reader->file), (*item)->line));
        *entries = *entries ? *entries : json_owned(reader->pool, json_array());
        bool repeated = false;
        for (size_t i = 0; i < json_array_size(*entries); i++)
            repeated = repeated || json_equal(entry, json_array_get(*entries, i));
        /* A resumed run reads its settings twice. */
        if (!repeated)
            json_array_append(*entries, entry);
        json_decref(entry);
    }
}

static void read_as_rules(struct reader *reader, const struct node *node, void *field) {
    read_entries(reader, node, field, read_rule);
}

static void read_as_waivers(struct reader *reader, const struct node *node, void *field) {
    read_entries(reader, node, field, read_waiver);
}

const struct option policy_option_table[] = {
    {NULL, NULL, "policy", ONE(rules), AT(policy.rules), ALL, NULL},
    {NULL, NULL, "waivers", ONE(waivers), AT(policy.waivers), ALL, NULL},
    {0},
};
