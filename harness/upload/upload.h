/* Sends a run's files to a URL. Each kind of target is a file that fills an upload_target. */
#pragma once

#include "base/diag.h"

struct upload_file {
    /* `name` is its path within the run folder. */
    const char *name, *path, *media_type;
};

struct upload {
    const char *url, *run_id;
    /* Sent in this order, stopping at the first that fails. */
    LIST(struct upload_file) files;
    /* Optional: a private CA's certificates, and a netrc file in place of ~/.netrc. */
    const char *ca_file, *netrc_file;
    /* Seconds that a connection or a stalled transfer may take, and further tries of a file. */
    double timeout;
    size_t retries;
};

struct upload_target {
    /* URL prefixes; NULL-terminated. */
    const char *const *schemes;
    /* NULL, or what is wrong with the URL or the credentials. Must repeat neither. */
    const char *(*check)(const char *url);
    const char *(*destination)(struct pool *pool, const struct upload *upload,
                               const struct upload_file *file);
    /* NULL, or why it failed. */
    const char *(*send)(struct pool *pool, const struct upload *upload);
};

/* NULL, with an error, when no target takes the URL. */
const struct upload_target *upload_target_for(struct diag *diag, const char *url);
