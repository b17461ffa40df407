/* Credentials, from the environment and from files that it names. No server is asked for any. */
#pragma once

#include "base/pool.h"

struct login {
    const char *token, *user, *password;
    /* For S3: what libcurl signs with, and the token of temporary credentials. */
    const char *signature, *session_token;
    /* With nothing else set, look in ~/.netrc. */
    bool netrc_at_home;
    /* What to check when the server refuses. */
    const char *sources;
};

/* NULL when unset or empty. */
const char *login_variable(const char *name);

/* These return NULL, or what is wrong, which repeats no secret. */

/* PREFIX_TOKEN, or else PREFIX_USER and PREFIX_PASSWORD. */
const char *login_read(struct pool *pool, const char *prefix, struct login *login);
/* The AWS_ variables, or else a profile of the file in AWS_SHARED_CREDENTIALS_FILE. */
const char *login_read_aws(struct pool *pool, const char *region, struct login *login);
