/* The team's own say in what blocks, as clgate.yaml and a run's journal hold it. */
#pragma once

#include "base/codec.h"
#include "base/yaml/read.h"

/* The keys by which a rule or waiver picks its results. */
enum scope_key {
    SCOPE_CASE,
    SCOPE_AREA,
    SCOPE_TAG,
    SCOPE_DEVICE,
    SCOPE_DRIVER,
    SCOPE_MACHINE,
    SCOPE_KEY_COUNT
};
#define SCOPE_KEY_NAMES "case", "area", "tag", "device", "driver", "machine"
extern const char *const scope_key_names[];

/* Every key that is given must hold, each by any of its terms. */
struct policy_scope {
    string_list terms[SCOPE_KEY_COUNT];
};

/* `blocks` and `covers` name harms; see judge/harm.h. `at` is the entry's file and line. */
struct policy_rule {
    struct policy_scope scope;
    string_list blocks;
    struct maybe_count tolerate;
    struct maybe_number tolerate_share, max_slowdown;
    const char *reason, *at;
};

struct waiver {
    struct policy_scope scope;
    string_list covers, symptoms;
    const char *reason, *expires, *at;
    /* Either may be NULL. */
    const char *ticket, *owner;
};

typedef LIST(struct policy_rule) policy_rule_list;
typedef LIST(struct waiver) waiver_list;

extern const struct layout policy_rule_layout, waiver_layout;

/* The `ticket` or `owner` of a waiver or known failure; NULL when it has none. */
const char *policy_read_label(struct reader *reader, const struct node *entry, const char *key);
/* Such as "case a/b or a/c, device pocl". */
const char *policy_scope_words(struct pool *pool, const struct policy_scope *scope);
