/* A store that takes HTTP PUT, as WebDAV servers and artifact stores do. */
#include "output/upload/target.h"

#include "base/text.h"
#include "os/files.h"
#include "output/upload/xml.h"

/* A strict WebDAV server answers 409 or 404 until the folders exist; nginx without
 * create_full_put_path answers 500. */
static bool make_folders(struct session *session, const struct http_request *request,
                         const struct http_reply *reply) {
    if (!request->file || (reply->status != 409 && reply->status != 404 && reply->status != 500))
        return false;
    bool made = false;
    for (const char *slash = request->url + strlen(session->url) - 1;
         (slash = strchr(slash, '/'));) {
        slash++;
        const char *url = pool_strndup(session->pool, request->url, (size_t)(slash - request->url));
        made |=
            !session_perform(session, &(struct http_request){.method = "MKCOL", .url = url}).fault;
    }
    return made;
}

static const char *open_store(struct session *session, const char *url) {
    const char *fault = session_aim(session, url, "CLGATE_UPLOAD", false);
    session->login.netrc_at_home = true;
    session->follows_redirects = true;
    session->repair = make_folders;
    return fault;
}

/* nginx's autoindex_format json. */
static string_list links_in_json(struct pool *pool, const json_t *entries) {
    string_list links = {0};
    for (size_t i = 0; i < json_array_size(entries); i++)
        if (text_equal(json_text(json_array_get(entries, i), "type"), "directory"))
            LIST_PUSH(
                pool, links,
                pool_printf(pool, "%s/", json_text_or(json_array_get(entries, i), "name", "")));
    return links;
}

/* From the folder's index page, or else through WebDAV. */
static const char *list_folders(struct session *session, string_list *folders) {
    struct pool *pool = session->pool;
    struct http_request request = {.about = "the list of runs",
                                   .method = "GET",
                                   .url =
                                       pool_printf(pool, "%s/", url_below(pool, session->url, "")),
                                   .wants_page = true};
    struct http_reply index = session_send(session, &request);
    if (index.fault && index.status != 403 && index.status != 404 && index.status != 405)
        return index.fault;
    string_list links;
    if (index.fault) {
        request.method = "PROPFIND";
        request.header = "Depth: 1";
        struct http_reply listing = session_perform(session, &request);
        if (listing.fault)
            return pool_printf(pool,
                               "%s; the server must list the folder, as an index page or by WebDAV",
                               index.fault);
        links = xml_texts(pool, listing.body, "//" XML_ANY("response") "/" XML_ANY("href"));
    } else {
        const json_t *entries = json_owned(pool, json_loads(index.body, 0, NULL));
        links = entries ? links_in_json(pool, entries) : xml_links(pool, index.body);
    }
    LIST_EACH (link, links)
        if (text_ends_with(*link, "/"))
            LIST_PUSH(pool, *folders, path_name(pool_strndup(pool, *link, strlen(*link) - 1)));
    return NULL;
}

const struct upload_target target_http = {.prefix = "", .open = open_store, .list = list_folders};
