/* Alerts: a POST of plain JSON, or of a message for a Slack incoming webhook. */
#include "output/upload/target.h"

#include "base/text.h"
#include "output/upload/digest.h"

enum { MOST_RESULTS = 50, MOST_LINES = 8, LONGEST_LINE = 300 };

/* Slack names the cause in one word, such as channel_not_found. */
static const char *explain(const struct session *session, const struct http_reply *reply) {
    size_t length = strspn(reply->body, "abcdefghijklmnopqrstuvwxyz_");
    bool is_word = length < 50 && !reply->body[length] && strchr(reply->body, '_');
    return is_word && !session->login.token ? reply->body : NULL;
}

static const char *open_webhook(struct session *session, const char *url) {
    return session_aim(session, url, "CLGATE_UPLOAD_WEBHOOK", true);
}

static const char *open_slack(struct session *session, const char *url) {
    session->explain = explain;
    return session_aim(session, url, "CLGATE_UPLOAD_SLACK", true);
}

/* The key lets a receiver drop a retry whose first try it did get. */
static const char *post(struct session *session, json_t *message) {
    struct pool *pool = session->pool;
    const char *text = json_line(pool, json_owned(pool, message));
    return session_send(session, &(struct http_request){.about = "the alert",
                                                        .method = "POST",
                                                        .url = session->url,
                                                        .text = text,
                                                        .media_type = "application/json",
                                                        .header = pool_printf(
                                                            pool, "Idempotency-Key: \"%s\"",
                                                            digest_sha256(pool, text))})
        .fault;
}

/* An alert is an excerpt of results.json, with only the first entries that block. */
struct alert {
    size_t schema, blocking_count;
    const char *verdict, *summary, *report_url;
    string_list problems;
    results_waiver_list waivers;
    struct results_run run;
    results_device_list devices;
    results_cause_list causes;
    LIST(struct results_entry) blocking;
};

static const struct layout_field run_fields[] = {
    FIELD(results_run, id),
    FIELD(results_run, mode),
    FIELD(results_run, machine),
    FIELD(results_run, started),
};
static const struct layout run_layout = STRUCT_LAYOUT(results_run, run_fields);

static const struct layout_field device_fields[] = {
    FIELD_AS(results_device, info.key, "key", false),
    FIELD_AS(results_device, info.name, "name", false),
    FIELD_AS(results_device, info.driver_version, "driver_version", false),
};
static const struct layout brief_device_layout = STRUCT_LAYOUT(results_device, device_fields);

static const struct layout_field cause_fields[] = {
    FIELD(results_cause, title),
    FIELD(results_cause, count),
    FIELD_OF(results_cause, group, CHOICE_OF(group_names)),
};
static const struct layout cause_layout = STRUCT_LAYOUT(results_cause, cause_fields);

static const struct layout_field entry_fields[] = {
    FIELD(results_entry, name),
    FIELD(results_entry, machine),
    FIELD(results_entry, device),
    FIELD_OF(results_entry, status, MAYBE_CHOICE_OF(status_names)),
    FIELD_OF(results_entry, change, MAYBE_CHOICE_OF(change_names)),
    FIELD(results_entry, message),
};
static const struct layout entry_layout = STRUCT_LAYOUT(results_entry, entry_fields);

static const struct layout_field alert_fields[] = {
    FIELD(alert, schema),
    FIELD(alert, verdict),
    FIELD(alert, summary),
    FIELD(alert, problems),
    FIELD_OF(alert, waivers, LIST_OF(results_waiver_layout)),
    FIELD_OF(alert, run, &run_layout),
    FIELD(alert, report_url),
    FIELD_ALWAYS_OF(alert, devices, LIST_OF(brief_device_layout)),
    FIELD_ALWAYS_OF(alert, causes, LIST_OF(cause_layout)),
    FIELD_ALWAYS(alert, blocking_count),
    FIELD_ALWAYS_OF(alert, blocking, LIST_OF(entry_layout)),
};
static const struct layout alert_layout = STRUCT_LAYOUT(alert, alert_fields);

static const char *post_json(struct session *session, const struct news *news) {
    const struct results *report = news->report;
    struct alert alert = {.schema = report->schema,
                          .verdict = results_verdict_name(report),
                          .summary = report->summary,
                          .report_url = news->link,
                          .problems = report->problems,
                          .waivers = report->waivers,
                          .run = report->run,
                          .devices = report->devices,
                          .causes = report->causes};
    if (alert.devices.count > MOST_RESULTS)
        alert.devices.count = MOST_RESULTS;
    if (alert.causes.count > MOST_RESULTS)
        alert.causes.count = MOST_RESULTS;
    LIST_EACH (entry, report->entries)
        if (entry->blocks && alert.blocking_count++ < MOST_RESULTS)
            LIST_PUSH(session->pool, alert.blocking, *entry);
    return post(session, codec_encode(&alert_layout, &alert));
}

/* With these three escaped, a driver's text can neither link nor mention anyone. */
static void add_line(struct text *text, const char *start, const char *line) {
    text_add_item(text, "\n", "%s", start);
    const char *at = line;
    for (; *at && (at - line < LONGEST_LINE || (*at & 0xc0) == 0x80); at++) {
        if (strchr("<>&", *at))
            text_add(text, "&%s;", *at == '<' ? "lt" : *at == '>' ? "gt" : "amp");
        else
            text_add(text, "%c", *at == '\n' ? ' ' : *at);
    }
    text_add(text, "%s", *at ? " ..." : "");
}

static void add_lines(struct text *text, const char *start, const string_list *lines) {
    for (size_t i = 0; i < lines->count && i < MOST_LINES; i++)
        add_line(text, start, lines->items[i]);
    if (lines->count > MOST_LINES)
        text_add(text, "\n%sand %zu more", start, lines->count - MOST_LINES);
}

static const char *post_to_slack(struct session *session, const struct news *news) {
    struct pool *pool = session->pool;
    struct text text = {.pool = pool};
    const struct results *report = news->report;
    add_line(&text, "",
             pool_printf(pool, "clgate: %s on %s: %s", results_verdict_name(report),
                         text_or(report->run.machine, ""), text_or(report->summary, "")));
    string_list devices = {0}, causes = {0}, waivers = {0};
    LIST_EACH (device, report->devices)
        LIST_PUSH(pool, devices,
                  pool_printf(pool, "%s, driver %s", text_or(device->info.key, ""),
                              text_or(device->info.driver_version, "unknown")));
    LIST_EACH (cause, report->causes)
        if (cause->group == GROUP_BLOCKING)
            LIST_PUSH(pool, causes, text_or(cause->title, ""));
    LIST_EACH (machine, report->machines)
        if (MAYBE_OR(machine->verdict, VERDICT_INCONCLUSIVE) != VERDICT_PASS)
            LIST_PUSH(pool, causes,
                      pool_printf(pool, "%s: %s", text_or(machine->name, ""),
                                  text_or(machine->summary, "")));
    LIST_EACH (waiver, report->waivers)
        LIST_PUSH(pool, waivers, text_or(waiver->summary, ""));
    add_lines(&text, "", &devices);
    add_lines(&text, "• ", &causes);
    add_lines(&text, "Problem: ", &report->problems);
    add_lines(&text, "Waiver: ", &waivers);
    add_line(&text, "Run ", text_or(report->run.id, ""));
    if (news->link)
        text_add(&text, ": <%s|report>", news->link);
    return post(session, json_pack("{sssb}", "text", text.data, "unfurl_links", false));
}

const struct upload_target target_webhook = {.prefix = "webhook+",
                                             .open = open_webhook,
                                             .tell = post_json,
                                             .needs_receipt = true,
                                             .alerts = true};

const struct upload_target target_slack = {.prefix = "slack+",
                                           .open = open_slack,
                                           .tell = post_to_slack,
                                           .needs_receipt = true,
                                           .alerts = true};
