/* Requests to one server, with its credentials, retries and redirects. */
#pragma once

#include "output/upload/perform.h"

/* Sets the URL and reads the login of `prefix`. NULL, or what is wrong with either. */
const char *session_aim(struct session *session, const char *url, const char *prefix,
                        bool takes_query);
/* With redirects, repair and retries. */
struct http_reply session_send(struct session *session, const struct http_request *request);
