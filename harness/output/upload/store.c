#include "output/upload/store.h"

#include "base/text.h"
#include "os/files.h"
#include "output/upload/target.h"

#include <errno.h>

struct store {
    struct destination *at;
};

bool store_is_url(const char *text) {
    return strstr(text, "://") || text_starts_with(text, "env:");
}

struct store *store_open(struct pool *pool, struct diag *diag, const char *url,
                         const struct upload_access *access) {
    struct store store = {destination_open(pool, diag, url, access)};
    if (store.at && store.at->target->list)
        return pool_copy(pool, &store, sizeof store);
    if (store.at)
        diag_error(diag, NULL, 0, 0, "%s keeps no runs; name an HTTP or S3 store", store.at->shown);
    return NULL;
}

const char *store_list(struct store *store, const struct map *known, string_list *ids) {
    struct session *session = &store->at->session;
    string_list folders = {0};
    const char *fault = store->at->target->list(session, &folders);
    text_sort(&folders);
    for (size_t i = 0; i < folders.count && !fault; i++) {
        const char *id = folders.items[i];
        /* An index page also links to its parent, and may link to a folder twice. */
        if (*id == '.' || !text_equal(id, text_slug(session->pool, id)) ||
            (i && text_equal(id, folders.items[i - 1])) || (known && map_get(known, id)))
            continue;
        struct http_reply reply = session_send(
            session, &(struct http_request){.about = id,
                                            .method = "HEAD",
                                            .url = store_link(store, id, RESULTS_FILE)});
        if (!reply.fault)
            LIST_PUSH(session->pool, *ids, id);
        else if (reply.status != 404)
            fault = reply.fault;
    }
    return fault;
}

const char *store_fetch(struct store *store, const char *id, const char *name, const char *path) {
    struct session *session = &store->at->session;
    struct file_draft draft;
    if (file_draft_open(session->pool, &draft, path)) {
        struct http_reply reply = session_send(
            session, &(struct http_request){.about = path_join(session->pool, id, name),
                                            .method = "GET",
                                            .url = store_link(store, id, name),
                                            .sink = draft.stream,
                                            .wants_page = text_ends_with(name, ".html")});
        if (reply.fault)
            file_draft_discard(&draft);
        if (reply.fault || file_draft_commit(&draft))
            return reply.fault;
    }
    return pool_printf(session->pool, "cannot write %s: %s", path, strerror(errno));
}

const char *store_link(const struct store *store, const char *id, const char *name) {
    return destination_file_url(store->at, id, name);
}
