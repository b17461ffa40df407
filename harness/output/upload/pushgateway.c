/* Prometheus's Pushgateway: one PUT replaces a machine's group of gauges. */
#include "output/upload/target.h"

#include "base/text.h"
#include "base/yaml/read.h"
#include "output/upload/digest.h"

static const char *open_gateway(struct session *session, const char *url) {
    return session_aim(session, url, "CLGATE_UPLOAD_PUSHGATEWAY", false);
}

/* Base64 is the only way to give a label a slash, or no value. */
static void add_grouping(struct text *url, const char *label, const char *value) {
    if (!strstr(url->data, pool_printf(url->pool, "/%s/", label)))
        text_add(url, "/%s@base64/%s", label, *value ? digest_base64(url->pool, value) : "=");
}

static const char *group_url(const struct session *session, const struct news *news) {
    struct text url = {.pool = session->pool};
    text_add(&url, "%s", url_below(url.pool, session->url, ""));
    if (!strstr(url.data, "/metrics/job"))
        text_add(&url, "%s/job/clgate", text_ends_with(url.data, "/metrics") ? "" : "/metrics");
    add_grouping(&url, "instance", text_or(news->report->run.machine, ""));
    add_grouping(&url, "mode", text_or(news->report->run.mode, ""));
    add_grouping(&url, "tier", results_part(url.pool, news->report));
    return url.data;
}

/* Sums by name and labels, since the gateway refuses a series that comes twice. */
struct gauge {
    const char *name, *help;
    json_t *series;
};

static struct gauge gauge_new(struct pool *pool, const char *name, const char *help) {
    return (struct gauge){name, help, json_owned(pool, json_object())};
}

/* In `labels`, names and values alternate. */
static void gauge_add(const struct gauge *gauge, const char *const *labels, double value) {
    struct text key = {.pool = pool_new()};
    for (; labels && labels[0]; labels += 2) {
        text_add_item(&key, ",", "%s=\"", labels[0]);
        for (const char *at = labels[1]; at && *at; at++)
            text_add(&key, strchr("\\\"\n", *at) ? "\\%c" : "%c", *at == '\n' ? 'n' : *at);
        text_add(&key, "\"");
    }
    json_set_number(gauge->series, text_string(&key),
                    json_number_or(gauge->series, text_string(&key), 0) + value);
    pool_free(key.pool);
}

static void gauge_write(struct text *body, const struct gauge *gauge) {
    if (json_object_size(gauge->series))
        text_add(body, "# HELP clgate_%s %s\n# TYPE clgate_%s gauge\n", gauge->name, gauge->help,
                 gauge->name);
    const char *labels;
    json_t *value;
    json_object_foreach (gauge->series, labels, value)
        text_add(body, "clgate_%s{%s} %.17g\n", gauge->name, labels, json_number_value(value));
}

static void write_single(struct text *body, const char *name, const char *help, double value) {
    struct gauge gauge = gauge_new(body->pool, name, help);
    gauge_add(&gauge, NULL, value);
    gauge_write(body, &gauge);
}

static void write_run(struct text *body, const struct news *news) {
    struct gauge verdict = gauge_new(body->pool, "verdict", "1 for the verdict of the last run.");
    for (const char *const *name = verdict_names; *name; name++)
        gauge_add(&verdict, NAMES("verdict", *name),
                  text_equal(*name, results_verdict_name(news->report)));
    gauge_write(body, &verdict);
    write_single(body, "run_start_time_seconds", "When it started.", (double)news->started);
    write_single(body, "run_duration_seconds", "How long it took.",
                 news->report->run.duration_s.value);
    struct gauge devices = gauge_new(body->pool, "device_info", "A device and its driver.");
    LIST_EACH (device, news->report->devices)
        gauge_add(&devices,
                  NAMES("device", device->info.key, "name", device->info.name, "driver_version",
                        device->info.driver_version),
                  1);
    gauge_write(body, &devices);
    struct gauge waivers = gauge_new(body->pool, "waivers", "Waivers, by state.");
    LIST_EACH (waiver, news->report->waivers)
        gauge_add(&waivers, NAMES("state", waiver->expired ? "expired" : "active"), 1);
    gauge_write(body, &waivers);
}

#define PLACE_OF(entry) "machine", (entry)->machine, "device", (entry)->device

static void write_results(struct text *body, const struct news *news) {
    struct gauge statuses = gauge_new(body->pool, "results", "Results, by status.");
    struct gauge blocking = gauge_new(body->pool, "blocking_results", "Results that block.");
    struct gauge medians = gauge_new(body->pool, "metric", "A metric's median, in its unit.");
    LIST_EACH (entry, news->report->entries) {
        gauge_add(&statuses, NAMES(PLACE_OF(entry), "status", results_status_name(entry)), 1);
        gauge_add(&blocking, NAMES(PLACE_OF(entry)), entry->blocks);
        LIST_EACH (metric, entry->metrics)
            gauge_add(&medians,
                      NAMES(PLACE_OF(entry), "case", entry->name, "metric", metric->name, "unit",
                            metric->unit),
                      metric->median.value);
    }
    gauge_write(body, &statuses);
    gauge_write(body, &blocking);
    gauge_write(body, &medians);
}

static const char *push(struct session *session, const struct news *news) {
    struct text body = {.pool = session->pool};
    write_run(&body, news);
    write_results(&body, news);
    struct http_reply reply =
        session_send(session, &(struct http_request){.about = "the metrics",
                                                     .method = "PUT",
                                                     .url = group_url(session, news),
                                                     .text = body.data,
                                                     .media_type = "text/plain; version=0.0.4"});
    return reply.is_page ? "the metrics: a web page answered, not a Pushgateway" : reply.fault;
}

const struct upload_target target_pushgateway = {
    .prefix = "pushgateway+", .open = open_gateway, .tell = push};
