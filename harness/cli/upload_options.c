/* The options of uploads. */
#include "cli/option_table.h"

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
    {"upload", "URL", "upload", MANY(texts), AT(delivery.urls), SENDS,
     "https://, s3://, or pushgateway+, cdash+, webhook+ or slack+https://"},
    {"upload-all", NULL, "upload_all", ONE(flag), AT(upload_all), SENDS,
     "also send logs, the journal and saved cases, kernels included"},
    {"alert-on", "VERDICT", "alert_on", MANY(verdicts), AT(delivery.alert_on), SENDS,
     "when webhooks are called (default fail)"},
    {"spool", "DIR", "spool", ONE(path), AT(delivery.spool), SENDS,
     "keeps what was not sent (default ~/.local/state/clgate/spool)"},
    {"spool-limit", "SIZE", "spool_limit", ONE(spool_limit), AT(delivery.spool_limit), SENDS,
     "past this, the spool drops its oldest runs (default 1GiB)"},
    {"s3-endpoint", "URL", "s3_endpoint", ONE(text), AT(delivery.s3_endpoint), CONNECTS,
     "an S3 server other than Amazon's (default $AWS_ENDPOINT_URL)"},
    {"s3-region", "NAME", "s3_region", ONE(text), AT(delivery.s3_region), CONNECTS,
     "the bucket's region (default $AWS_REGION, or us-east-1)"},
    {"ca-file", "FILE", "ca_file", ONE(path), AT(ca_file), CONNECTS, "trust this private CA"},
    {"netrc-file", "FILE", "netrc_file", ONE(path), AT(netrc_file), CONNECTS, "use in place of ~/.netrc"},
    {"upload-timeout", "TIME", "upload_timeout", ONE(seconds), AT(upload_timeout), CONNECTS,
     "to connect, or for a stalled transfer (default 30s)"},
    {"upload-deadline", "TIME", "upload_deadline", ONE(seconds), AT(delivery.deadline), SENDS,
     "for all that goes to one target (default 10 times the timeout)"},
    {"upload-retries", "N", "upload_retries", ONE(retries), AT(upload_retries), CONNECTS,
     "further tries of each request (default 3)"},
    {0},
};
/* clang-format on */

struct upload_access upload_access_from(const struct options *options) {
    return (struct upload_access){.ca_file = options->ca_file,
                                  .netrc_file = options->netrc_file,
                                  .s3_endpoint = options->delivery.s3_endpoint,
                                  .s3_region = options->delivery.s3_region,
                                  .timeout = options->upload_timeout,
                                  .retries = (size_t)options->upload_retries};
}
