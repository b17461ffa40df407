#include "output/upload/perform.h"

#include "base/text.h"
#include "os/clock.h"
#include "os/files.h"
#include "os/interrupt.h"
#include "output/upload/digest.h"
#include "output/upload/trust.h"

#include <errno.h>
#include <limits.h>
#include <math.h>

enum { LONGEST_TRY_SECONDS = 1800, LONGEST_ANSWER = 64 << 20 };

#define PAST_DEADLINE                                                                              \
    ((struct http_reply){.fault = "not done by the deadline; for a slow link, raise "              \
                                  "--upload-deadline"})

double session_seconds_left(const struct session *session) {
    return session->deadline > 0 ? session->deadline - clock_now() : INFINITY;
}

struct http_exchange {
    struct session *session;
    const struct http_request *request;
    FILE *file;
    struct curl_slist *headers;
    struct text answer;
};

static size_t take_answer(char *bytes, size_t size, size_t count, void *context) {
    struct http_exchange *exchange = context;
    long status = 0;
    curl_easy_getinfo(exchange->session->curl, CURLINFO_RESPONSE_CODE, &status);
    if (exchange->request->sink && status / 100 == 2)
        return fwrite(bytes, size, count, exchange->request->sink);
    text_append(&exchange->answer, bytes, size * count);
    return exchange->answer.length <= LONGEST_ANSWER ? size * count : 0;
}

static int stop_if_interrupted(void *signal_at_start, curl_off_t a, curl_off_t b, curl_off_t c,
                               curl_off_t d) {
    (void)a, (void)b, (void)c, (void)d;
    return interrupt_signal() != *(const int *)signal_at_start;
}

static void configure(struct http_exchange *exchange) {
    struct session *session = exchange->session;
    CURL *curl = session->curl;
    long seconds = (long)ceil(session->access.timeout);
    curl_easy_reset(curl);
    session->error[0] = '\0';
    curl_easy_setopt(curl, CURLOPT_URL, exchange->request->url);
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, exchange->request->method);
    curl_easy_setopt(curl, CURLOPT_NOBODY, (long)text_equal(exchange->request->method, "HEAD"));
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "clgate/" CLGATE_VERSION);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, session->error);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, take_answer);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, exchange);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, stop_if_interrupted);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &session->signal_at_start);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, seconds);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, seconds);
    double longest = session->deadline > 0 ? session_seconds_left(session) : LONGEST_TRY_SECONDS;
    /* A little more, so that the deadline has passed when libcurl gives up. */
    curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, (long)fmin(fmax(longest, 0) * 1000 + 10, INT_MAX));
    trust_certificates(curl, session->access.ca_file);
}

static void add_header(struct http_exchange *exchange, const char *name, const char *value) {
    if (value)
        exchange->headers = curl_slist_append(
            exchange->headers, pool_printf(exchange->session->pool, "%s: %s", name, value));
}

/* Before version 8, libcurl does not hash a body that it reads from a file. */
static void sign(struct http_exchange *exchange) {
    const struct http_request *request = exchange->request;
    const struct session *session = exchange->session;
    add_header(exchange, "x-amz-content-sha256",
               request->file ? digest_sha256_of_file(session->pool, request->file)
                             : digest_sha256(session->pool, request->text ? request->text : ""));
    add_header(exchange, "x-amz-security-token", session->login.session_token);
    curl_easy_setopt(session->curl, CURLOPT_AWS_SIGV4, session->login.signature);
}

static void authenticate(struct http_exchange *exchange) {
    const struct session *session = exchange->session;
    const struct login *login = &session->login;
    CURL *curl = session->curl;
    if (login->signature)
        sign(exchange);
    if (login->token) {
        curl_easy_setopt(curl, CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
        curl_easy_setopt(curl, CURLOPT_XOAUTH2_BEARER, login->token);
    } else if (login->user) {
        curl_easy_setopt(curl, CURLOPT_USERNAME, login->user);
        curl_easy_setopt(curl, CURLOPT_PASSWORD, login->password);
    } else if (login->netrc_at_home || session->access.netrc_file) {
        curl_easy_setopt(curl, CURLOPT_NETRC, (long)CURL_NETRC_OPTIONAL);
        curl_easy_setopt(curl, CURLOPT_NETRC_FILE, session->access.netrc_file);
    }
}

/* libcurl sends the body again when the server has closed a connection that it reused. */
static int seek_body(void *body, curl_off_t offset, int origin) {
    return fseeko(body, offset, origin) == 0 ? CURL_SEEKFUNC_OK : CURL_SEEKFUNC_FAIL;
}

static bool attach_body(struct http_exchange *exchange) {
    const struct http_request *request = exchange->request;
    CURL *curl = exchange->session->curl;
    if (request->text)
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request->text);
    if (!request->file)
        return true;
    if (!(exchange->file = fopen(request->file, "rbe")))
        return false;
    curl_easy_setopt(curl, CURLOPT_UPLOAD, 1L);
    curl_easy_setopt(curl, CURLOPT_READDATA, exchange->file);
    curl_easy_setopt(curl, CURLOPT_SEEKFUNCTION, seek_body);
    curl_easy_setopt(curl, CURLOPT_SEEKDATA, exchange->file);
    curl_easy_setopt(curl, CURLOPT_INFILESIZE_LARGE, (curl_off_t)file_size(request->file));
    return true;
}

static bool is_named_server(const struct session *session, const char *url) {
    return strcasecmp(url_origin(session->pool, url), url_origin(session->pool, session->url)) == 0;
}

static struct http_reply transfer_failure(const struct session *session, CURLcode code) {
    if (code == CURLE_OPERATION_TIMEDOUT && session_seconds_left(session) <= 0)
        return PAST_DEADLINE;
    bool untrusted = code == CURLE_PEER_FAILED_VERIFICATION;
    const char *cause = *session->error ? session->error : curl_easy_strerror(code);
    return (struct http_reply){
        .fault = pool_printf(
            session->pool, "%s%s", text_printable(session->pool, cause, strlen(cause)),
            untrusted && !session->access.ca_file ? "; name a private CA with --ca-file" : ""),
        .worth_retrying = !untrusted && code != CURLE_SSL_CACERT_BADFILE &&
                          code != CURLE_ABORTED_BY_CALLBACK && code != CURLE_WRITE_ERROR};
}

static const char *refusal(const struct http_exchange *exchange, const struct http_reply *reply) {
    const struct session *session = exchange->session;
    const char *url = exchange->request->url;
    struct text fault = {.pool = session->pool};
    text_add(&fault, "HTTP %ld from %s", reply->status, url_origin(session->pool, url));
    const char *said = session->explain ? session->explain(session, reply) : NULL;
    if (said)
        text_add(&fault, " (%s)", said);
    bool denied = reply->status == 401 || reply->status == 403;
    if (denied && is_named_server(session, url))
        text_add(&fault, "; check %s", session->login.sources);
    else if (denied)
        text_add(&fault, ", after a redirect; credentials go only to the server in the upload URL");
    else if (reply->status == 405)
        text_add(&fault, "; the server takes no %s at this path", exchange->request->method);
    else if (reply->status == 413)
        text_add(&fault, "; raise the server's limit on the size of a request");
    return text_string(&fault);
}

static struct http_reply read_reply(const struct http_exchange *exchange) {
    CURL *curl = exchange->session->curl;
    struct http_reply reply = {.body = text_string(&exchange->answer)};
    char *location = NULL, *media_type = NULL;
    curl_off_t retry_after = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &reply.status);
    curl_easy_getinfo(curl, CURLINFO_REDIRECT_URL, &location);
    curl_easy_getinfo(curl, CURLINFO_CONTENT_TYPE, &media_type);
    curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &retry_after);
    reply.retry_after = (double)retry_after;
    reply.is_page = reply.status == 200 && media_type && text_starts_with(media_type, "text/html");
    if (reply.status / 100 == 2)
        return reply;
    /* A 303 asks for a GET, which would store nothing. */
    reply.redirect = reply.status == 303 ? NULL : pool_strdup(exchange->session->pool, location);
    reply.fault = refusal(exchange, &reply);
    reply.worth_retrying = reply.status >= 500 || reply.status == 408 || reply.status == 429;
    return reply;
}

struct http_reply session_perform(struct session *session, const struct http_request *request) {
    struct http_exchange exchange = {session, request, .answer.pool = session->pool};
    if (!session->curl && (session->curl = curl_easy_init()))
        pool_defer(session->pool, curl_easy_cleanup, session->curl);
    if (!session->curl)
        return (struct http_reply){.fault = "libcurl did not start"};
    if (session_seconds_left(session) <= 0)
        return PAST_DEADLINE;
    configure(&exchange);
    /* An earlier try may have left part of an answer. */
    bool emptied = !request->sink || file_stream_empty(request->sink);
    if (!emptied || !attach_body(&exchange))
        return (struct http_reply){
            .fault = pool_printf(session->pool, "cannot use the local file: %s", strerror(errno))};
    if (is_named_server(session, request->url))
        authenticate(&exchange);
    add_header(&exchange, "Content-Type", request->media_type);
    if (request->header)
        exchange.headers = curl_slist_append(exchange.headers, request->header);
    curl_easy_setopt(session->curl, CURLOPT_HTTPHEADER, exchange.headers);
    CURLcode code = curl_easy_perform(session->curl);
    curl_slist_free_all(exchange.headers);
    if (exchange.file)
        fclose(exchange.file);
    session->unreachable = code != CURLE_OK;
    return code == CURLE_OK ? read_reply(&exchange) : transfer_failure(session, code);
}
