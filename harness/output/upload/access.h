/* How to reach a server. Credentials are not here: they come from the environment and files. */
#pragma once

#include <stddef.h>

struct upload_access {
    /* Each may be NULL: a private CA's certificates, a netrc file, and where S3 is. */
    const char *ca_file, *netrc_file, *s3_endpoint, *s3_region;
    /* Seconds that a connection or a stalled transfer may take, and further tries of a request. */
    double timeout;
    size_t retries;
};
