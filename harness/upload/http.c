/* HTTP PUT to URL/RUN_ID/FILE, as WebDAV servers and artifact stores take it. */
#include "upload/upload.h"

#include "base/clock.h"
#include "base/interrupt.h"
#include "base/text.h"

#include <curl/curl.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { MAX_REDIRECTS = 5, LONGEST_WAIT_SECONDS = 60, LONGEST_TRY_SECONDS = 1800 };

static bool url_has(CURLU *url, CURLUPart which) {
    char *part = NULL;
    bool present = curl_url_get(url, which, &part, 0) == CURLUE_OK;
    curl_free(part);
    return present;
}

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

/* White space around it is dropped, since tokens are often read from a file. */
static bool is_one_line(const char *token) {
    token += strspn(token, " \t\r\n");
    const char *rest = token + strcspn(token, "\r\n");
    return !rest[strspn(rest, " \t\r\n")];
}

static const char *check(const char *text) {
    const char *token = variable("CLGATE_UPLOAD_TOKEN");
    if (token && !is_one_line(token))
        return "CLGATE_UPLOAD_TOKEN holds more than one line";
    if (!token && variable("CLGATE_UPLOAD_PASSWORD") && !variable("CLGATE_UPLOAD_USER"))
        return "CLGATE_UPLOAD_PASSWORD is set, but CLGATE_UPLOAD_USER is not";
    CURLU *url = curl_url();
    const char *fault = NULL;
    if (curl_url_set(url, CURLUPART_URL, text, 0) != CURLUE_OK)
        fault = "the upload URL is malformed";
    else if (url_has(url, CURLUPART_USER) || url_has(url, CURLUPART_PASSWORD))
        fault = "the upload URL must hold no user or password; set CLGATE_UPLOAD_USER and "
                "CLGATE_UPLOAD_PASSWORD, or use netrc";
    else if (url_has(url, CURLUPART_QUERY) || url_has(url, CURLUPART_FRAGMENT))
        fault = "the upload URL must have no '?' or '#' part; a token goes in CLGATE_UPLOAD_TOKEN";
    curl_url_cleanup(url);
    return fault;
}

/* The URL of the first `depth` parts of RUN_ID/NAME. */
static const char *url_of(struct pool *pool, const struct upload *upload, const string_list *parts,
                          size_t depth) {
    struct text url = {.pool = pool};
    text_append(&url, upload->url, strlen(upload->url) - text_ends_with(upload->url, "/"));
    for (size_t i = 0; i < depth; i++) {
        char *escaped = curl_easy_escape(NULL, parts->items[i], 0);
        text_add(&url, "/%s", escaped);
        curl_free(escaped);
    }
    return text_string(&url);
}

static string_list parts_of(struct pool *pool, const struct upload *upload,
                            const struct upload_file *file) {
    return text_split(pool, pool_printf(pool, "%s/%s", text_slug(pool, upload->run_id), file->name),
                      "/");
}

static const char *destination(struct pool *pool, const struct upload *upload,
                               const struct upload_file *file) {
    string_list parts = parts_of(pool, upload, file);
    return url_of(pool, upload, &parts, parts.count);
}

static size_t discard_body(char *bytes, size_t size, size_t count, void *context) {
    (void)bytes, (void)context;
    return size * count;
}

static int stop_if_interrupted(void *signal_at_start, curl_off_t a, curl_off_t b, curl_off_t c,
                               curl_off_t d) {
    (void)a, (void)b, (void)c, (void)d;
    return interrupt_signal() != *(const int *)signal_at_start;
}

struct session {
    struct pool *pool;
    const struct upload *upload;
    CURL *curl;
    /* A run that was interrupted still uploads its partial report. */
    int signal_at_start;
    char error[CURL_ERROR_SIZE];
};

static void configure(struct session *session, const char *url) {
    CURL *curl = session->curl;
    const struct upload *upload = session->upload;
    long seconds = (long)ceil(upload->timeout);
    curl_easy_reset(curl);
    session->error[0] = '\0';
    curl_easy_setopt(curl, CURLOPT_URL, url);
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "clgate/" CLGATE_VERSION);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, session->error);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, discard_body);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, stop_if_interrupted);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &session->signal_at_start);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, seconds);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, seconds);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, (long)LONGEST_TRY_SECONDS);
    if (upload->ca_file)
        curl_easy_setopt(curl, CURLOPT_CAINFO, upload->ca_file);
}

static void authenticate(const struct session *session) {
    CURL *curl = session->curl;
    const char *token = variable("CLGATE_UPLOAD_TOKEN"), *user = variable("CLGATE_UPLOAD_USER");
    if (token) {
        curl_easy_setopt(curl, CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
        curl_easy_setopt(curl, CURLOPT_XOAUTH2_BEARER, text_trim(session->pool, token));
    } else if (user) {
        curl_easy_setopt(curl, CURLOPT_USERNAME, user);
        curl_easy_setopt(curl, CURLOPT_PASSWORD, variable("CLGATE_UPLOAD_PASSWORD"));
    } else {
        curl_easy_setopt(curl, CURLOPT_NETRC, (long)CURL_NETRC_OPTIONAL);
        curl_easy_setopt(curl, CURLOPT_NETRC_FILE, session->upload->netrc_file);
    }
}

/* "scheme://host:port", which is all of a URL that is safe to show when a server chose it. */
static const char *origin_of(struct pool *pool, const char *text) {
    static const CURLUPart wanted[] = {CURLUPART_SCHEME, CURLUPART_HOST, CURLUPART_PORT};
    static const char *const before[] = {"", "://", ":"};
    struct text origin = {.pool = pool};
    CURLU *url = curl_url();
    curl_url_set(url, CURLUPART_URL, text, 0);
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        char *part = NULL;
        curl_url_get(url, wanted[i], &part, CURLU_DEFAULT_PORT);
        text_add(&origin, "%s%s", before[i], part ? part : "");
        curl_free(part);
    }
    curl_url_cleanup(url);
    return text_printable(pool, origin.data, origin.length);
}

struct reply {
    long status;
    /* NULL on success. */
    const char *fault;
    bool worth_retrying, is_page;
    const char *redirect;
    double retry_after;
};

static bool is_named_server(const struct session *session, const char *url) {
    const char *named = origin_of(session->pool, session->upload->url);
    return strcasecmp(origin_of(session->pool, url), named) == 0;
}

static struct reply transfer_failure(const struct session *session, CURLcode code) {
    bool untrusted = code == CURLE_PEER_FAILED_VERIFICATION;
    const char *cause = *session->error ? session->error : curl_easy_strerror(code);
    return (struct reply){
        .fault = pool_printf(
            session->pool, "%s%s", text_printable(session->pool, cause, strlen(cause)),
            untrusted && !session->upload->ca_file ? "; name a private CA with --ca-file" : ""),
        .worth_retrying =
            !untrusted && code != CURLE_SSL_CACERT_BADFILE && code != CURLE_ABORTED_BY_CALLBACK};
}

static struct reply read_reply(const struct session *session, const char *url) {
    struct reply reply = {0};
    char *location = NULL, *media_type = NULL;
    curl_off_t retry_after = 0;
    curl_easy_getinfo(session->curl, CURLINFO_RESPONSE_CODE, &reply.status);
    curl_easy_getinfo(session->curl, CURLINFO_REDIRECT_URL, &location);
    curl_easy_getinfo(session->curl, CURLINFO_CONTENT_TYPE, &media_type);
    curl_easy_getinfo(session->curl, CURLINFO_RETRY_AFTER, &retry_after);
    reply.retry_after = (double)retry_after;
    reply.is_page = reply.status == 200 && media_type && text_starts_with(media_type, "text/html");
    if (reply.status / 100 == 2)
        return reply;
    /* A 303 asks for a GET, which would store nothing. */
    reply.redirect = reply.status == 303 ? NULL : pool_strdup(session->pool, location);
    const char *hint = "";
    if (reply.status == 401 || reply.status == 403)
        hint = is_named_server(session, url)
                   ? "; check CLGATE_UPLOAD_TOKEN, CLGATE_UPLOAD_USER or netrc"
                   : ", after a redirect; credentials go only to the server in the upload URL";
    else if (reply.status == 405)
        hint = "; the server takes no PUT at this path";
    else if (reply.status == 413)
        hint = "; raise the server's limit on the size of a request";
    reply.fault = pool_printf(session->pool, "HTTP %ld from %s%s", reply.status,
                              origin_of(session->pool, url), hint);
    reply.worth_retrying = reply.status >= 500 || reply.status == 408 || reply.status == 429;
    return reply;
}

/* libcurl sends the body again when the server has closed a connection that it reused. */
static int seek_body(void *body, curl_off_t offset, int origin) {
    return fseeko(body, offset, origin) == 0 ? CURL_SEEKFUNC_OK : CURL_SEEKFUNC_FAIL;
}

/* PUTs the file, or with none, makes a WebDAV collection. */
static struct reply perform(struct session *session, const char *url,
                            const struct upload_file *file) {
    struct pool *pool = session->pool;
    CURL *curl = session->curl;
    configure(session, url);
    if (is_named_server(session, url))
        authenticate(session);
    struct stat status;
    FILE *body = file && stat(file->path, &status) == 0 ? fopen(file->path, "rbe") : NULL;
    if (file && !body)
        return (struct reply){
            .fault = pool_printf(pool, "cannot read %s: %s", file->path, strerror(errno))};
    struct curl_slist *headers = NULL;
    if (body) {
        headers = curl_slist_append(NULL, pool_printf(pool, "Content-Type: %s", file->media_type));
        curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
        curl_easy_setopt(curl, CURLOPT_UPLOAD, 1L);
        curl_easy_setopt(curl, CURLOPT_READDATA, body);
        curl_easy_setopt(curl, CURLOPT_SEEKFUNCTION, seek_body);
        curl_easy_setopt(curl, CURLOPT_SEEKDATA, body);
        curl_easy_setopt(curl, CURLOPT_INFILESIZE_LARGE, (curl_off_t)status.st_size);
    } else {
        curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, "MKCOL");
    }
    CURLcode code = curl_easy_perform(curl);
    curl_slist_free_all(headers);
    if (body)
        fclose(body);
    return code == CURLE_OK ? read_reply(session, url) : transfer_failure(session, code);
}

static bool has_scheme(const char *url, const char *scheme) {
    return strncasecmp(url, scheme, strlen(scheme)) == 0;
}

static struct reply bad_redirect(const struct session *session, const char *url, const char *why) {
    return (struct reply){.fault = pool_printf(session->pool, "redirected to %s, %s",
                                               origin_of(session->pool, url), why)};
}

/* Redirects are followed here, not by libcurl, so that credentials go to the named server alone. */
static struct reply put_following(struct session *session, const struct upload_file *file) {
    const char *url = destination(session->pool, session->upload, file);
    struct reply reply = perform(session, url, file);
    for (int hop = 0; reply.redirect; hop++) {
        bool may_be_plain = has_scheme(url, "http://");
        url = reply.redirect;
        if (hop == MAX_REDIRECTS)
            return bad_redirect(session, url, "past the limit of 5 redirects");
        if (!has_scheme(url, "https://") && !(may_be_plain && has_scheme(url, "http://")))
            return bad_redirect(session, url, "which is not HTTPS");
        reply = perform(session, url, file);
        if (reply.is_page)
            return bad_redirect(session, url, "which answered with a web page, perhaps to sign in");
    }
    return reply;
}

/* A strict WebDAV server answers 409 or 404 until the folders exist; nginx without
 * create_full_put_path answers 500. */
static struct reply put_making_folders(struct session *session, const struct upload_file *file) {
    struct reply reply = put_following(session, file);
    if (reply.status != 409 && reply.status != 404 && reply.status != 500)
        return reply;
    string_list parts = parts_of(session->pool, session->upload, file);
    bool made = false;
    for (size_t depth = 0; depth < parts.count; depth++) {
        const char *folder = url_of(session->pool, session->upload, &parts, depth);
        made |= !perform(session, pool_printf(session->pool, "%s/", folder), NULL).fault;
    }
    return made ? put_following(session, file) : reply;
}

static const char *send_file(struct session *session, const struct upload_file *file) {
    struct reply reply = put_making_folders(session, file);
    for (size_t retry = 0; reply.worth_retrying && retry < session->upload->retries; retry++) {
        double wait = fmin(fmax(ldexp(1, (int)retry), reply.retry_after), LONGEST_WAIT_SECONDS);
        fprintf(stderr, "clgate: upload of %s: %s; trying again in %.0f s\n", file->name,
                reply.fault, wait);
        clock_sleep(wait);
        if (interrupt_signal() != session->signal_at_start)
            break;
        reply = put_making_folders(session, file);
    }
    return reply.fault ? pool_printf(session->pool, "%s: %s", file->name, reply.fault) : NULL;
}

static const char *send_all(struct pool *pool, const struct upload *upload) {
    struct session session = {pool, upload, curl_easy_init(), interrupt_signal(), ""};
    const char *fault = session.curl ? NULL : "libcurl did not start";
    for (size_t i = 0; i < upload->files.count && !fault; i++)
        fault = send_file(&session, &upload->files.items[i]);
    curl_easy_cleanup(session.curl);
    return fault;
}

const struct upload_target target_http = {
    .schemes = (const char *const[]){"https://", "http://", NULL},
    .check = check,
    .destination = destination,
    .send = send_all,
};
