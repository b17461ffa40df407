#include "output/upload/target.h"

#include "base/text.h"
#include "os/interrupt.h"

extern const struct upload_target target_s3, target_pushgateway, target_cdash, target_webhook,
    target_slack, target_http;

/* The last has no prefix. */
static const struct upload_target *const targets[] = {
    &target_s3, &target_pushgateway, &target_cdash, &target_webhook, &target_slack, &target_http};

static const char FROM_VARIABLE[] = "env:";

static const char *unknown_scheme(struct pool *pool) {
    struct text prefixes = {.pool = pool};
    for (size_t i = 0; i < COUNT_OF(targets); i++)
        if (text_ends_with(targets[i]->prefix, "+"))
            text_add_item(&prefixes, ", ", "%s", targets[i]->prefix);
    return pool_printf(pool,
                       "the upload URL must start with https://, http:// or s3://; for a service, "
                       "put one of these before https://: %s",
                       prefixes.data);
}

/* Only variables of this prefix, since the driver's process inherits the others. */
static const char *read_variable(struct pool *pool, const char **url) {
    const char *name = *url + strlen(FROM_VARIABLE);
    if (!text_starts_with(name, "CLGATE_UPLOAD_"))
        return "the variable after 'env:' must have a name that starts with CLGATE_UPLOAD_";
    if (!login_variable(name))
        return pool_printf(pool, "%s is not set, and should hold an upload URL", name);
    *url = text_trim(pool, login_variable(name));
    return NULL;
}

static const char *open_session(struct destination *destination) {
    struct pool *pool = destination->session.pool;
    const struct upload_target *target = destination->target;
    const char *url = destination->given + strlen(target->prefix);
    const char *fault = text_starts_with(url, FROM_VARIABLE) ? read_variable(pool, &url) : NULL;
    if (fault)
        return fault;
    if (!text_ends_with(target->prefix, "://") && !url_starts_with(url, "https://") &&
        !url_starts_with(url, "http://"))
        return unknown_scheme(pool);
    if (target->alerts &&
        !text_starts_with(destination->given + strlen(target->prefix), FROM_VARIABLE))
        destination->shown = pool_printf(pool, "%s%s/...", target->prefix, url_origin(pool, url));
    return target->open(&destination->session, url);
}

struct destination *destination_open(struct pool *pool, struct diag *diag, const char *url,
                                     const struct upload_access *access) {
    size_t kind = 0;
    while (!url_starts_with(url, targets[kind]->prefix))
        kind++;
    struct destination *destination = POOL_NEW(pool, struct destination);
    *destination = (struct destination){
        .target = targets[kind],
        .session = {.pool = pool, .access = *access, .signal_at_start = interrupt_signal()},
        .given = url,
        .shown = url};
    const char *fault = open_session(destination);
    if (fault)
        diag_error(diag, NULL, 0, 0, "%s", fault);
    return fault ? NULL : destination;
}

const char *destination_file_url(const struct destination *store, const char *id,
                                 const char *name) {
    struct pool *pool = store->session.pool;
    return url_below(pool, store->session.url,
                     pool_printf(pool, "%s/%s", text_slug(pool, id), name));
}
