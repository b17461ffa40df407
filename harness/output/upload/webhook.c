/* Alerts: a POST of plain JSON, or of a message for a Slack incoming webhook. */
#include "output/upload/target.h"

#include "base/text.h"
#include "base/yaml/read.h"
#include "output/upload/digest.h"

enum { MOST_RESULTS = 50, MOST_LINES = 8, LONGEST_LINE = 300 };

/* Slack names the cause in one word, such as channel_not_found. */
static const char *explain(const struct session *session, const struct reply *reply) {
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
    return session_send(session,
                        &(struct request){.about = "the alert",
                                          .method = "POST",
                                          .url = session->url,
                                          .text = text,
                                          .media_type = "application/json",
                                          .header = pool_printf(pool, "Idempotency-Key: \"%s\"",
                                                                digest_sha256(pool, text))})
        .fault;
}

static json_t *part_of(const json_t *object, const char *const *keys) {
    json_t *part = json_object();
    for (; *keys; keys++)
        json_object_set(part, *keys, json_object_get(object, *keys));
    return part;
}

static json_t *parts_of(const json_t *report, const char *list, const char *const *keys) {
    json_t *parts = json_array(), *entry;
    size_t i;
    json_array_foreach (json_object_get(report, list), i, entry)
        if (i < MOST_RESULTS)
            json_array_append_new(parts, part_of(entry, keys));
    return parts;
}

static json_t *alert_of(const struct news *news) {
    json_t *alert =
        part_of(news->report, NAMES("schema", "verdict", "summary", "problems", "waivers"));
    json_object_set_new(alert, "run",
                        part_of(news->run, NAMES("id", "mode", "machine", "started")));
    json_set_text(alert, "report_url", news->link);
    json_object_set_new(alert, "devices",
                        parts_of(news->report, "devices", NAMES("key", "name", "driver_version")));
    json_object_set_new(alert, "causes",
                        parts_of(news->report, "causes", NAMES("title", "count", "group")));
    json_t *blocking = json_array(), *result;
    size_t i, count = 0;
    json_array_foreach (json_object_get(news->report, "results"), i, result)
        if (json_flag(result, "blocks") && count++ < MOST_RESULTS)
            json_array_append_new(blocking, part_of(result, NAMES("name", "machine", "device",
                                                                  "status", "change", "message")));
    json_set_count(alert, "blocking_count", count);
    json_object_set_new(alert, "blocking", blocking);
    return alert;
}

static const char *post_json(struct session *session, const struct news *news) {
    return post(session, alert_of(news));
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
    add_line(&text, "",
             pool_printf(pool, "clgate: %s on %s: %s", json_text_or(news->report, "verdict", ""),
                         json_text_or(news->run, "machine", ""),
                         json_text_or(news->report, "summary", "")));
    string_list devices = {0}, causes = {0}, waivers = {0};
    size_t i;
    json_t *entry;
    json_array_foreach (json_object_get(news->report, "devices"), i, entry)
        LIST_PUSH(pool, devices,
                  pool_printf(pool, "%s, driver %s", json_text_or(entry, "key", ""),
                              json_text_or(entry, "driver_version", "unknown")));
    json_array_foreach (json_object_get(news->report, "causes"), i, entry)
        if (text_equal(json_text(entry, "group"), "blocking"))
            LIST_PUSH(pool, causes, json_text_or(entry, "title", ""));
    json_array_foreach (json_object_get(news->report, "machines"), i, entry)
        if (!text_equal(json_text(entry, "verdict"), "pass"))
            LIST_PUSH(pool, causes,
                      pool_printf(pool, "%s: %s", json_text_or(entry, "name", ""),
                                  json_text_or(entry, "summary", "")));
    json_array_foreach (json_object_get(news->report, "waivers"), i, entry)
        LIST_PUSH(pool, waivers, json_text_or(entry, "summary", ""));
    string_list problems = json_list(pool, news->report, "problems");
    add_lines(&text, "", &devices);
    add_lines(&text, "• ", &causes);
    add_lines(&text, "Problem: ", &problems);
    add_lines(&text, "Waiver: ", &waivers);
    add_line(&text, "Run ", json_text_or(news->run, "id", ""));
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
