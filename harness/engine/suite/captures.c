#include "engine/suite/captures.h"

#include "base/text.h"
#include "model/terms.h"
#include "os/files.h"

bool capture_is_file(const char *path) {
    return text_ends_with(path, ".clcap");
}

const struct node *capture_case_of(struct pool *pool, const char *path) {
    const struct node *body =
        node_with_text(pool, NULL, "name", text_without_ending(pool, path_name(path), ".clcap"));
    return node_with(pool, body, "capture",
                     node_with_text(pool, NULL, "file", path_absolute(pool, path)));
}

static const struct node *timed(struct pool *pool, const struct node *body, const char *timing) {
    body = node_with_text(pool, body, "name",
                          pool_printf(pool, "%s/%s-timing", node_get(body, "name")->text, timing));
    return node_with_text(pool, node_with(pool, body, "tolerances", NULL), "timing", timing);
}

node_list capture_with_timings(struct pool *pool, const struct node *body) {
    node_list bodies = {0};
    if (!node_get(body, "capture") || node_get(body, "timing") ||
        !node_is(node_get(body, "name"), NODE_SCALAR)) {
        LIST_PUSH(pool, bodies, body);
        return bodies;
    }
    const struct node *unbudgeted = node_with(pool, body, "budgets", NULL),
                      *tier = node_get(body, "tier");
    LIST_PUSH(pool, bodies, unbudgeted);
    LIST_PUSH(pool, bodies, timed(pool, body, "stream"));
    bool later = node_is(tier, NODE_SCALAR) && text_equal(tier->text, tier_names[TIER_EXHAUSTIVE]);
    LIST_PUSH(pool, bodies,
              node_with_text(pool, timed(pool, unbudgeted, "build"), "tier",
                             tier_names[later ? TIER_EXHAUSTIVE : TIER_NIGHTLY]));
    return bodies;
}
