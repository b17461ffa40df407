#include "output/upload/url.h"

#include "base/text.h"

static const char *taken(struct pool *pool, char *from_curl) {
    const char *copy = pool_strdup(pool, from_curl);
    curl_free(from_curl);
    return copy;
}

const char *url_part(struct pool *pool, const char *url, CURLUPart which) {
    CURLU *parsed = curl_url();
    char *part = NULL;
    if (curl_url_set(parsed, CURLUPART_URL, url, 0) == CURLUE_OK)
        curl_url_get(parsed, which, &part, CURLU_DEFAULT_PORT);
    curl_url_cleanup(parsed);
    return taken(pool, part);
}

const char *url_origin(struct pool *pool, const char *url) {
    const char *port = url_part(pool, url, CURLUPART_PORT);
    if (!port)
        return "an address that is not valid";
    const char *origin = pool_printf(pool, "%s://%s:%s", url_part(pool, url, CURLUPART_SCHEME),
                                     url_part(pool, url, CURLUPART_HOST), port);
    return text_printable(pool, origin, strlen(origin));
}

bool url_starts_with(const char *url, const char *prefix) {
    return strncasecmp(url, prefix, strlen(prefix)) == 0;
}

const char *url_escape(struct pool *pool, const char *text) {
    return taken(pool, curl_easy_escape(NULL, text, 0));
}

const char *url_below(struct pool *pool, const char *url, const char *path) {
    struct text below = {.pool = pool};
    text_append(&below, url, strlen(url) - text_ends_with(url, "/"));
    string_list parts = text_split(pool, path, "/");
    LIST_EACH (part, parts)
        text_add(&below, "/%s", url_escape(pool, *part));
    return text_string(&below);
}
