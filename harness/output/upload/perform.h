/* One HTTP request to a server, through libcurl. */
#pragma once

#include "output/upload/access.h"
#include "output/upload/login.h"
#include "output/upload/url.h"

struct http_request {
    /* `about` names it in messages. */
    const char *about, *method, *url;
    /* The body is a file or a text, or there is none. */
    const char *file, *text, *media_type;
    /* One more, or NULL. */
    const char *header;
    /* Takes a successful answer, in place of the reply's `body`. */
    FILE *sink;
    /* Otherwise a web page at the end of a redirect is taken for a sign-in form. */
    bool wants_page;
};

struct http_reply {
    /* 0 when no server answered. */
    long status;
    /* NULL on success. It quotes nothing that could be a credential sent back. */
    const char *fault;
    const char *body, *redirect;
    bool worth_retrying, is_page;
    double retry_after;
};

struct session {
    struct pool *pool;
    struct upload_access access;
    /* The server that the user named; it alone gets the login. */
    const char *url;
    struct login login;
    bool follows_redirects;
    /* Whatever else the target keeps. */
    const void *details;
    /* Optional: what the body of a refusal says, or NULL. */
    const char *(*explain)(const struct session *session, const struct http_reply *reply);
    /* Optional: mends what a refusal shows to be missing, and says whether it did. */
    bool (*repair)(struct session *session, const struct http_request *request,
                   const struct http_reply *reply);
    /* By clock_now, when every request and wait must be over; 0 for never. */
    double deadline;
    /* The last request reached no server. */
    bool unreachable;
    CURL *curl;
    /* A run that was interrupted still uploads its partial report. */
    int signal_at_start;
    char error[CURL_ERROR_SIZE];
};

/* Until the deadline; infinite when there is none. */
double session_seconds_left(const struct session *session);
/* One request and no more. */
struct http_reply session_perform(struct session *session, const struct http_request *request);
