#include "output/upload/trust.h"

#include "os/files.h"

#include <string.h>

static const char *system_bundle(void) {
    static const char *const bundles[] = {
        "/etc/ssl/certs/ca-certificates.crt",                /* Debian, Ubuntu */
        "/etc/pki/tls/certs/ca-bundle.crt",                  /* Red Hat */
        "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem", /* Fedora */
        "/etc/ssl/ca-bundle.pem",                            /* SUSE */
    };
    for (size_t i = 0; i < COUNT_OF(bundles); i++)
        if (path_is_file(bundles[i]))
            return bundles[i];
    return NULL;
}

void trust_certificates(CURL *curl, const char *ca_file) {
    enum { MOST_BYTES = 16 << 20 };
    const char *bundle = system_bundle();
    if (ca_file || bundle)
        curl_easy_setopt(curl, CURLOPT_CAINFO, ca_file ? ca_file : bundle);
    struct pool *pool = pool_new();
    const char *own = ca_file && bundle ? file_read(pool, ca_file, MOST_BYTES, NULL) : NULL;
    /* A file that holds no certificate is left for libcurl to name. */
    const char *others =
        own && strstr(own, "-----BEGIN") ? file_read(pool, bundle, MOST_BYTES, NULL) : NULL;
    if (others) {
        char *both = pool_printf(pool, "%s\n%s", own, others);
        struct curl_blob blob = {both, strlen(both), CURL_BLOB_COPY};
        curl_easy_setopt(curl, CURLOPT_CAINFO_BLOB, &blob);
    }
    pool_free(pool);
}
