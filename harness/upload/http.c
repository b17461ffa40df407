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

enum {
    HTTP_CONFLICT = 409,
    MAX_REDIRECTS = 5,
    LONGEST_WAIT_SECONDS = 60,
    LONGEST_TRY_SECONDS = 1800
};

static bool url_has(CURLU *url, CURLUPart which) {
    char *part = NULL;
    bool present = curl_url_get(url, which, &part, 0) == CURLUE_OK;
    curl_free(part);
    return present;
}

static const char *check(const char *text) {
    CURLU *url = curl_url();
    const char *fault = NULL;
    if (curl_url_set(url, CURLUPART_URL, text, 0) != CURLUE_OK)
        fault = "is malformed";
    else if (url_has(url, CURLUPART_USER) || url_has(url, CURLUPART_PASSWORD))
        fault = "must hold no user or password; set CLGATE_UPLOAD_USER and CLGATE_UPLOAD_PASSWORD, "
                "or use netrc";
    else if (url_has(url, CURLUPART_QUERY) || url_has(url, CURLUPART_FRAGMENT))
        fault = "must have no '?' or '#' part; a token goes in CLGATE_UPLOAD_TOKEN";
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

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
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
    bool worth_retrying;
    const char *redirect;
};

/* PUTs the file, or with none, makes a WebDAV collection. */
static struct reply perform(struct session *session, const char *url,
                            const struct upload_file *file) {
    struct pool *pool = session->pool;
    CURL *curl = session->curl;
    configure(session, url);
    if (text_equal(origin_of(pool, url), origin_of(pool, session->upload->url)))
        authenticate(session);
    struct stat status;
    FILE *body = file ? fopen(file->path, "rbe") : NULL;
    if (file && (!body || fstat(fileno(body), &status) != 0))
        return (struct reply){
            .fault = pool_printf(pool, "cannot read %s: %s", file->path, strerror(errno))};
    struct curl_slist *headers = NULL;
    if (body) {
        headers = curl_slist_append(NULL, pool_printf(pool, "Content-Type: %s", file->media_type));
        curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
        curl_easy_setopt(curl, CURLOPT_UPLOAD, 1L);
        curl_easy_setopt(curl, CURLOPT_READDATA, body);
        curl_easy_setopt(curl, CURLOPT_INFILESIZE_LARGE, (curl_off_t)status.st_size);
    } else {
        curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, "MKCOL");
    }
    CURLcode code = curl_easy_perform(curl);
    curl_slist_free_all(headers);
    if (body)
        fclose(body);
    struct reply reply = {0};
    char *location = NULL;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &reply.status);
    curl_easy_getinfo(curl, CURLINFO_REDIRECT_URL, &location);
    /* A 303 asks for a GET, which would store nothing. */
    reply.redirect = reply.status == 303 ? NULL : pool_strdup(pool, location);
    if (code != CURLE_OK) {
        reply.fault =
            pool_strdup(pool, *session->error ? session->error : curl_easy_strerror(code));
        reply.worth_retrying = code != CURLE_PEER_FAILED_VERIFICATION &&
                               code != CURLE_SSL_CACERT_BADFILE &&
                               code != CURLE_ABORTED_BY_CALLBACK;
    } else if (reply.status / 100 != 2) {
        bool refused = reply.status == 401 || reply.status == 403;
        reply.fault =
            pool_printf(pool, "HTTP %ld from %s%s", reply.status, origin_of(pool, url),
                        refused ? "; check CLGATE_UPLOAD_TOKEN, CLGATE_UPLOAD_USER or netrc" : "");
        reply.worth_retrying = reply.status >= 500 || reply.status == 408 || reply.status == 429;
    }
    return reply;
}

/* Redirects are followed here, not by libcurl, so that credentials go to the named server alone. */
static struct reply put_following(struct session *session, const struct upload_file *file) {
    const char *url = destination(session->pool, session->upload, file);
    struct reply reply = perform(session, url, file);
    for (int hop = 0; reply.redirect && hop < MAX_REDIRECTS; hop++) {
        bool secure = strncasecmp(url, "https://", 8) == 0;
        url = reply.redirect;
        if (strncasecmp(url, "https://", 8) != 0 && (secure || strncasecmp(url, "http://", 7) != 0))
            return (struct reply){
                .fault = pool_printf(session->pool, "refused a redirect to %s, which is not HTTPS",
                                     origin_of(session->pool, url))};
        reply = perform(session, url, file);
    }
    return reply;
}

/* A strict WebDAV server answers 409 until the folders exist; nginx without
 * create_full_put_path answers 500. */
static void make_collections(struct session *session, const struct upload_file *file) {
    string_list parts = parts_of(session->pool, session->upload, file);
    for (size_t depth = 1; depth < parts.count; depth++)
        perform(session,
                pool_printf(session->pool, "%s/",
                            url_of(session->pool, session->upload, &parts, depth)),
                NULL);
}

static const char *send_file(struct session *session, const struct upload_file *file) {
    struct reply reply = put_following(session, file);
    if (reply.status == HTTP_CONFLICT || reply.status == 500) {
        make_collections(session, file);
        reply = put_following(session, file);
    }
    for (size_t retry = 0; reply.worth_retrying && retry < session->upload->retries; retry++) {
        curl_off_t asked = 0;
        curl_easy_getinfo(session->curl, CURLINFO_RETRY_AFTER, &asked);
        double wait = fmin(fmax(ldexp(1, (int)retry), (double)asked), LONGEST_WAIT_SECONDS);
        fprintf(stderr, "clgate: upload of %s: %s; trying again in %.0f s\n", file->name,
                reply.fault, wait);
        clock_sleep(wait);
        if (interrupt_signal() != session->signal_at_start)
            break;
        reply = put_following(session, file);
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
