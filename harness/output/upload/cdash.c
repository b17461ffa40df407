/* CDash: a run is one build, submitted as ctest does it, with Test.xml and then Done.xml. */
#include "output/upload/target.h"

#include "base/text.h"
#include "output/upload/cdash_tests.h"
#include "output/upload/digest.h"
#include "output/upload/xml.h"

static const char *explain(const struct session *session, const struct http_reply *reply) {
    struct pool *pool = session->pool;
    const char *message = xml_text(pool, reply->body, "/cdash/message");
    if (!message)
        message = json_text(json_owned(pool, json_loads(reply->body, 0, NULL)), "description");
    if (!message || !*message || (session->login.token && strstr(message, session->login.token)))
        return NULL;
    return text_printable(pool, message, strnlen(message, 300));
}

static const char *open_project(struct session *session, const char *url) {
    const char *fault = session_aim(session, url, "CLGATE_UPLOAD_CDASH", true);
    session->explain = explain;
    if (!fault && !strstr(url, "?project=") && !strstr(url, "&project="))
        return "a CDash URL names its project, as in cdash+https://HOST/submit.php?project=NAME";
    return fault;
}

/* It stays the same from night to night, so that CDash shows one history. */
static const char *build_name(struct pool *pool, const struct news *news) {
    string_list words = {0};
    LIST_PUSH(pool, words, "clgate");
    LIST_PUSH(pool, words, text_or(news->report->run.mode, "run"));
    LIST_PUSH(pool, words, results_part(pool, news->report));
    LIST_EACH (device, news->report->devices)
        if (device->info.family && !text_list_has(&words, device->info.family))
            LIST_PUSH(pool, words, device->info.family);
    return text_join(pool, &words, "-");
}

static const char *build_stamp(struct pool *pool, const struct news *news) {
    char minute[32];
    struct tm parts;
    strftime(minute, sizeof minute, "%Y%m%d-%H%M", gmtime_r(&news->started, &parts));
    const struct results_run *run = &news->report->run;
    bool nightly = results_are_of_fleet(news->report) ||
                   (text_equal(run->mode, "run") && run->info->selection.tier != TIER_SMOKE);
    return pool_printf(pool, "%s-%s", minute, nightly ? "Nightly" : "Experimental");
}

static struct http_reply submit(struct session *session, const struct cdash_build *build,
                                const char *file, const char *xml) {
    struct pool *pool = session->pool;
    const char *site = url_escape(pool, build->site), *name = url_escape(pool, build->name);
    const char *url = pool_printf(
        pool, "%s&FileName=%s___%s___%s___XML___%s&build=%s&site=%s&stamp=%s&MD5=%s", session->url,
        site, name, build->stamp, file, name, site, build->stamp, digest_md5(pool, xml));
    struct http_reply reply = session_send(
        session,
        &(struct http_request){
            .about = file, .method = "PUT", .url = url, .text = xml, .media_type = "text/xml"});
    /* Older servers refuse with HTTP 200. */
    if (!reply.fault && !text_equal(xml_text(pool, reply.body, "/cdash/status"), "OK")) {
        const char *said = explain(session, &reply);
        reply.fault =
            pool_printf(pool, "%s: %s", file, said ? said : "the answer is not CDash's OK");
    }
    return reply;
}

static const char *submit_build(struct session *session, const struct news *news) {
    struct pool *pool = session->pool;
    struct cdash_build build = {text_or(news->report->run.machine, ""), build_name(pool, news),
                                build_stamp(pool, news)};
    build.site = *build.site ? build.site : "clgate";
    struct http_reply reply = submit(session, &build, "Test.xml", cdash_tests(pool, &build, news));
    if (reply.fault)
        return reply.fault;
    /* A build that is done is replaced, not added to, when it comes again. */
    const char *id = xml_text(pool, reply.body, "/cdash/buildId");
    if (!id || !*id || id[strspn(id, "0123456789")])
        return NULL;
    return submit(session, &build, "Done.xml", cdash_done(pool, id)).fault;
}

const struct upload_target target_cdash = {
    .prefix = "cdash+", .open = open_project, .tell = submit_build, .needs_receipt = true};
