#include "output/upload/login.h"

#include "base/text.h"
#include "os/files.h"

#include <errno.h>
#include <stdlib.h>

const char *login_variable(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

/* White space around it is dropped, since tokens are often read from a file. */
static const char *trimmed_variable(struct pool *pool, const char *name) {
    return login_variable(name) ? text_trim(pool, login_variable(name)) : NULL;
}

const char *login_read(struct pool *pool, const char *prefix, struct login *login) {
    *login = (struct login){
        .token = trimmed_variable(pool, pool_printf(pool, "%s_TOKEN", prefix)),
        .user = login_variable(pool_printf(pool, "%s_USER", prefix)),
        .password = login_variable(pool_printf(pool, "%s_PASSWORD", prefix)),
        .sources = pool_printf(pool, "%s_TOKEN, %s_USER or netrc", prefix, prefix),
    };
    if (login->token && strpbrk(login->token, "\r\n"))
        return pool_printf(pool, "%s_TOKEN holds more than one line", prefix);
    if (!login->token && login->password && !login->user)
        return pool_printf(pool, "%s_PASSWORD is set, but %s_USER is not", prefix, prefix);
    return NULL;
}

static const char *profile_value(struct pool *pool, const string_list *lines, const char *profile,
                                 const char *key) {
    const char *heading = pool_printf(pool, "[%s]", profile);
    bool inside = false;
    LIST_EACH (raw, *lines) {
        const char *line = text_trim(pool, *raw), *equals = strchr(line, '=');
        if (*line == '[')
            inside = text_starts_with(line, heading);
        else if (inside && equals &&
                 !strcasecmp(text_trim(pool, pool_strndup(pool, line, (size_t)(equals - line))),
                             key))
            return text_trim(pool, equals + 1);
    }
    return NULL;
}

static const char *read_profile(struct pool *pool, const char *path, struct login *login) {
    const char *content = file_read_value(pool, path), *profile = login_variable("AWS_PROFILE");
    if (!content)
        return pool_printf(pool, "cannot read %s: %s", path, strerror(errno));
    const char *mark = "\xef\xbb\xbf";
    string_list lines =
        text_split(pool, content + (text_starts_with(content, mark) ? strlen(mark) : 0), "\n");
    profile = profile ? profile : "default";
    login->user = profile_value(pool, &lines, profile, "aws_access_key_id");
    login->password = profile_value(pool, &lines, profile, "aws_secret_access_key");
    login->session_token = profile_value(pool, &lines, profile, "aws_session_token");
    if (login->user && login->password)
        return NULL;
    return pool_printf(pool, "%s has no aws_access_key_id and aws_secret_access_key under [%s]",
                       path, profile);
}

const char *login_read_aws(struct pool *pool, const char *region, struct login *login) {
    *login = (struct login){.user = trimmed_variable(pool, "AWS_ACCESS_KEY_ID"),
                            .password = trimmed_variable(pool, "AWS_SECRET_ACCESS_KEY"),
                            .session_token = trimmed_variable(pool, "AWS_SESSION_TOKEN"),
                            .signature = pool_printf(pool, "aws:amz:%s:s3", region),
                            .sources = "the AWS_ credentials, and what they may do"};
    const char *file = login_variable("AWS_SHARED_CREDENTIALS_FILE");
    if (!login->user && !login->password && file)
        return read_profile(pool, file, login);
    if (!login->user || !login->password)
        return "S3 needs AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or a file named in "
               "AWS_SHARED_CREDENTIALS_FILE";
    if (strpbrk(login->user, "\r\n") ||
        (login->session_token && strpbrk(login->session_token, "\r\n")))
        return "AWS_ACCESS_KEY_ID or AWS_SESSION_TOKEN holds more than one line";
    return NULL;
}
