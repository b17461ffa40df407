/* The options of uploads. */
#include "cli/option_types.h"

#include "judge/judge.h"

static void read_as_verdicts(struct reader *reader, const struct node *node, void *field) {
    string_list verdicts = {0};
    node_list items = read_list(reader, node);
    LIST_EACH (item, items)
        LIST_PUSH(reader->pool, verdicts,
                  verdict_names[read_choice(reader, *item, verdict_names, VERDICT_FAIL)]);
    *(string_list *)field = verdicts;
}

static void read_as_spool_limit(struct reader *reader, const struct node *node, void *field) {
    *(size_t *)field = read_bytes(reader, node, 1);
    if (!*(size_t *)field)
        read_error(reader, node, "the limit must be above 0");
}

enum {
    SENDS = UPLOADS | COMMAND_MERGE | COMMAND_UPGRADE,
    CONNECTS = SENDS | COMMAND_HISTORY,
};

/* clang-format off */
const struct option upload_option_table[] = {
    {"upload", "URL", "upload", MANY(texts), AT(upload.urls), SENDS,
     "https://, s3://, or pushgateway+, cdash+, webhook+ or slack+https://"},
    {"upload-all", NULL, "upload_all", ONE(flag), AT(upload.sends_all), SENDS,
     "also send logs, the journal and saved cases, kernels included"},
    {"alert-on", "VERDICT", "alert_on", MANY(verdicts), AT(upload.alert_on), SENDS,
     "when webhooks are called (default fail)"},
    {"spool", "DIR", "spool", ONE(path), AT(upload.spool), SENDS,
     "keeps what was not sent (default ~/.local/state/clgate/spool)"},
    {"spool-limit", "SIZE", "spool_limit", ONE(spool_limit), AT(upload.spool_limit), SENDS,
     "past this, the spool drops its oldest runs (default 1GiB)"},
    {"s3-endpoint", "URL", "s3_endpoint", ONE(text), AT(upload.access.s3_endpoint), CONNECTS,
     "an S3 server other than Amazon's (default $AWS_ENDPOINT_URL)"},
    {"s3-region", "NAME", "s3_region", ONE(text), AT(upload.access.s3_region), CONNECTS,
     "the bucket's region (default $AWS_REGION, or us-east-1)"},
    {"ca-file", "FILE", "ca_file", ONE(path), AT(upload.access.ca_file), CONNECTS,
     "trust this private CA"},
    {"netrc-file", "FILE", "netrc_file", ONE(path), AT(upload.access.netrc_file), CONNECTS,
     "use in place of ~/.netrc"},
    {"upload-timeout", "TIME", "upload_timeout", ONE(seconds), AT(upload.access.timeout), CONNECTS,
     "to connect, or for a stalled transfer (default 30s)"},
    {"upload-deadline", "TIME", "upload_deadline", ONE(seconds), AT(upload.deadline), SENDS,
     "for all that goes to one target (default 10 times the timeout)"},
    {"upload-retries", "N", "upload_retries", ONE(retries), AT(upload.access.retries), CONNECTS,
     "further tries of each request (default 3)"},
    {0},
};
/* clang-format on */
