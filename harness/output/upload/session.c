#include "output/upload/session.h"

#include "os/clock.h"
#include "os/interrupt.h"

#include <math.h>
#include <string.h>

enum { MAX_REDIRECTS = 5, LONGEST_WAIT_SECONDS = 60 };

const char *session_aim(struct session *session, const char *url, const char *prefix,
                        bool takes_query) {
    struct pool *pool = session->pool;
    session->url = url;
    if (!url_part(pool, url, CURLUPART_HOST))
        return "the upload URL is malformed";
    if (url_part(pool, url, CURLUPART_USER) || url_part(pool, url, CURLUPART_PASSWORD))
        return pool_printf(pool,
                           "the upload URL must hold no user or password; set %s_USER and "
                           "%s_PASSWORD, or use netrc",
                           prefix, prefix);
    if (strpbrk(url, takes_query ? "#" : "?#"))
        return pool_printf(pool, "the upload URL must have no %s'#' part; a token goes in %s_TOKEN",
                           takes_query ? "" : "'?' or ", prefix);
    return login_read(pool, prefix, &session->login);
}

static struct http_reply bad_redirect(const struct session *session, const char *url,
                                      const char *why) {
    return (struct http_reply){.fault = pool_printf(session->pool, "redirected to %s, %s",
                                                    url_origin(session->pool, url), why)};
}

/* Redirects are followed here, not by libcurl, so that credentials go to the named server alone. */
static struct http_reply follow(struct session *session, struct http_request request) {
    struct http_reply reply = session_perform(session, &request);
    for (int hop = 0; reply.redirect; hop++) {
        bool may_be_plain = url_starts_with(request.url, "http://");
        const char *url = request.url = reply.redirect;
        if (!session->follows_redirects)
            return bad_redirect(session, url, "which this kind of target does not follow");
        if (hop == MAX_REDIRECTS)
            return bad_redirect(session, url, "past the limit of 5 redirects");
        if (!url_starts_with(url, "https://") && !(may_be_plain && url_starts_with(url, "http://")))
            return bad_redirect(session, url, "which is not HTTPS");
        reply = session_perform(session, &request);
        if (reply.is_page && !request.wants_page)
            return bad_redirect(session, url, "which answered with a web page, perhaps to sign in");
    }
    return reply;
}

static struct http_reply try_once(struct session *session, const struct http_request *request) {
    struct http_reply reply = follow(session, *request);
    bool repaired = reply.fault && session->repair && session->repair(session, request, &reply);
    return repaired ? follow(session, *request) : reply;
}

struct http_reply session_send(struct session *session, const struct http_request *request) {
    struct http_reply reply = try_once(session, request);
    for (size_t retry = 0; reply.worth_retrying && retry < session->access.retries; retry++) {
        double wait = fmin(fmax(ldexp(1, (int)retry), reply.retry_after), LONGEST_WAIT_SECONDS);
        if (wait >= session_seconds_left(session)) {
            reply.fault = pool_printf(
                session->pool, "%s; no further try fits before the deadline (--upload-deadline)",
                reply.fault);
            break;
        }
        fprintf(stderr, "clgate: %s: %s; trying again in %.0f s\n", request->about, reply.fault,
                wait);
        clock_sleep(wait);
        if (interrupt_signal() != session->signal_at_start)
            break;
        reply = try_once(session, request);
    }
    if (reply.fault)
        reply.fault = pool_printf(session->pool, "%s: %s", request->about, reply.fault);
    return reply;
}
