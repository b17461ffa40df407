/* Which certificates HTTPS trusts. A libcurl that was built elsewhere cannot know this system's. */
#pragma once

#include <curl/curl.h>

/* The system's, and those of `ca_file`, which may be NULL. */
void trust_certificates(CURL *curl, const char *ca_file);
