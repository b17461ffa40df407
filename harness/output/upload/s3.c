/* S3 and compatible stores: s3://BUCKET/PREFIX, with requests signed by Signature Version 4. */
#include "output/upload/target.h"

#include "base/text.h"
#include "output/upload/xml.h"

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

struct bucket {
    /* `prefix` is empty, or ends with a slash. */
    const char *url, *prefix;
};

static bool is_name(const char *text, const char *allowed) {
    return text && *text && !text[strspn(text, allowed)];
}

/* The rest of an error may quote the request, with its token. */
static const char *explain(const struct session *session, const struct http_reply *reply) {
    const char *code = xml_text(session->pool, reply->body, "/Error/Code");
    if (!is_name(code, LETTERS_AND_DIGITS))
        return NULL;
    bool elsewhere = reply->status == 301 || text_equal(code, "AuthorizationHeaderMalformed");
    return elsewhere ? pool_printf(session->pool, "%s: is --s3-region the bucket's?", code) : code;
}

static const char *setting(const char *option, const char *variable, const char *other_variable) {
    const char *value = option ? option : login_variable(variable);
    return value ? value : login_variable(other_variable);
}

/* Amazon's certificates cover no bucket with a dot in its name as part of the host. */
static const char *amazon_url(struct pool *pool, const char *name, const char *region) {
    const char *host = pool_printf(pool, "s3.%s.amazonaws.com%s", region,
                                   text_starts_with(region, "cn-") ? ".cn" : "");
    return is_name(name, "abcdefghijklmnopqrstuvwxyz0123456789-")
               ? pool_printf(pool, "https://%s.%s", name, host)
               : pool_printf(pool, "https://%s/%s", host, name);
}

static bool is_plain_server(struct pool *pool, const char *url) {
    return (url_starts_with(url, "https://") || url_starts_with(url, "http://")) &&
           url_part(pool, url, CURLUPART_HOST) && !strpbrk(url, "@?#");
}

static const char *open_bucket(struct session *session, const char *path) {
    struct pool *pool = session->pool;
    /* An older one ignores the hash that it is given, and is refused as if the key were wrong. */
    const curl_version_info_data *curl = curl_version_info(CURLVERSION_NOW);
    if (curl->version_num < CURL_VERSION_BITS(7, 87, 0))
        return pool_printf(pool,
                           "S3 needs libcurl 7.87 or later, and this is %s; clgate's tarball "
                           "brings its own",
                           curl->version);
    const char *endpoint =
        setting(session->access.s3_endpoint, "AWS_ENDPOINT_URL_S3", "AWS_ENDPOINT_URL");
    const char *region = setting(session->access.s3_region, "AWS_REGION", "AWS_DEFAULT_REGION");
    region = region ? region : "us-east-1";
    const char *name = pool_strndup(pool, path, strcspn(path, "/"));
    if (!is_name(name, LETTERS_AND_DIGITS ".-_") || strpbrk(path, "?#"))
        return "expected s3://BUCKET or s3://BUCKET/PREFIX; a server goes in --s3-endpoint";
    if (!is_name(region, LETTERS_AND_DIGITS "-_"))
        return "the S3 region must be a name such as eu-west-1";
    if (endpoint && !is_plain_server(pool, endpoint))
        return "the S3 endpoint must be https://HOST[:PORT] or http://, with no user or query";
    struct text prefix = {.pool = pool};
    string_list parts = text_split(pool, path + strlen(name), "/");
    LIST_EACH (part, parts)
        text_add(&prefix, "%s/", *part);
    struct bucket bucket = {endpoint ? url_below(pool, endpoint, name)
                                     : amazon_url(pool, name, region),
                            text_string(&prefix)};
    session->details = pool_copy(pool, &bucket, sizeof bucket);
    session->url = url_below(pool, bucket.url, bucket.prefix);
    session->explain = explain;
    return login_read_aws(pool, region, &session->login);
}

#define LISTED(name) "/" XML_ANY("ListBucketResult") "/" XML_ANY(name)

/* ListObjectsV2. The query is in the order that is signed, since libcurl 7 does not sort it. */
static const char *list_folders(struct session *session, string_list *folders) {
    struct pool *pool = session->pool;
    const struct bucket *bucket = session->details;
    for (const char *page = "";;) {
        struct http_reply reply = session_send(
            session, &(struct http_request){
                         .about = "the list of runs",
                         .method = "GET",
                         .url = pool_printf(pool, "%s/?%sdelimiter=%%2F&list-type=2&prefix=%s",
                                            bucket->url, page, url_escape(pool, bucket->prefix))});
        if (reply.fault)
            return reply.fault;
        string_list found =
            xml_texts(pool, reply.body, LISTED("CommonPrefixes") "/" XML_ANY("Prefix"));
        LIST_EACH (key, found) {
            const char *name =
                text_starts_with(*key, bucket->prefix) ? *key + strlen(bucket->prefix) : "";
            LIST_PUSH(pool, *folders, pool_strndup(pool, name, strcspn(name, "/")));
        }
        if (text_equal(xml_text(pool, reply.body, LISTED("IsTruncated")), "false"))
            return NULL;
        const char *token = xml_text(pool, reply.body, LISTED("NextContinuationToken"));
        const char *next =
            token ? pool_printf(pool, "continuation-token=%s&", url_escape(pool, token)) : page;
        if (text_equal(next, page))
            return "the list of runs: the answer is not a whole S3 listing";
        page = next;
    }
}

const struct upload_target target_s3 = {
    .prefix = "s3://", .open = open_bucket, .list = list_folders};
