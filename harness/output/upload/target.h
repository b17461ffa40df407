/* A kind of place that runs are sent to. Each is a file that fills an upload_target. */
#pragma once

#include "base/diag.h"
#include "output/report/results.h"
#include "output/upload/session.h"

/* What a service is told of a run. */
struct news {
    const struct results *report;
    /* In seconds since 1970. */
    time_t started;
    /* Where its report.html was uploaded to, or NULL. */
    const char *link;
};

/* Its functions return NULL, or why they failed, which repeats no secret. */
struct upload_target {
    /* The URL starts with this and then http(s)://, unless this is a scheme itself. */
    const char *prefix;
    /* Checks the URL and fills in the session, with no request. */
    const char *(*open)(struct session *session, const char *url);
    /* A store keeps a run's files below the session's URL, and names the folders there. */
    const char *(*list)(struct session *session, string_list *folders);
    /* Any other target is a service, and gets one message. */
    const char *(*tell)(struct session *session, const struct news *news);
    /* It would keep a second copy beside the first. */
    bool needs_receipt;
    /* It alerts people, so it hears only of some verdicts. Its URL is a secret. */
    bool alerts;
};

struct destination {
    const struct upload_target *target;
    struct session session;
    /* As the user gave it, and as it may be shown. */
    const char *given, *shown;
};

/* NULL, with an error, for a URL or credentials that cannot work. */
struct destination *destination_open(struct pool *pool, struct diag *diag, const char *url,
                                     const struct upload_access *access);
/* The address of a run's file in a store. */
const char *destination_file_url(const struct destination *store, const char *id, const char *name);
