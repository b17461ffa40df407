#include "output/upload/upload.h"

#include "base/hash.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/files.h"
#include "output/report/report.h"
#include "output/upload/digest.h"
#include "output/upload/redact.h"
#include "output/upload/spool.h"

#include <errno.h>

static const struct report_format *format_of(const char *name) {
    for (const struct report_format *format = report_formats; format->file; format++)
        if (text_equal(format->file, name))
            return format;
    return NULL;
}

struct parcel parcel_of(struct pool *pool, const char *id, const char *folder, string_list extra) {
    struct parcel parcel = {text_slug(pool, id), folder, folder, extra};
    for (const struct report_format *format = report_formats; format->file; format++)
        if (text_equal(format->file, RESULTS_FILE) ||
            path_is_file(path_join(pool, folder, format->file)))
            LIST_PUSH(pool, parcel.names, format->file);
    return parcel;
}

static struct parcel parcel_in_slot(struct pool *pool, const char *id, const char *folder) {
    string_list paths = {0}, extra = {0};
    folder_walk(pool, folder, &paths);
    LIST_EACH (path, paths)
        if (!format_of(path_below(folder, *path)))
            LIST_PUSH(pool, extra, path_below(folder, *path));
    return parcel_of(pool, id, folder, extra);
}

/* Stops at the first failure, so that results.json marks a whole run. */
static const char *put_files(struct destination *store, const struct parcel *parcel) {
    const char *fault = NULL;
    for (size_t i = 0; i < parcel->names.count && !fault; i++) {
        const char *name = parcel->names.items[i];
        const struct report_format *format = format_of(path_name(name));
        fault = session_send(
                    &store->session,
                    &(struct http_request){
                        .about = name,
                        .method = "PUT",
                        .url = destination_file_url(store, parcel->id, name),
                        .file = path_join(store->session.pool, parcel->folder, name),
                        .media_type = format ? format->media_type : "application/octet-stream"})
                    .fault;
    }
    return fault;
}

static const char *results_path(const struct destination *destination,
                                const struct parcel *parcel) {
    return path_join(destination->session.pool, parcel->folder, RESULTS_FILE);
}

static const char *send_parcel(struct destination *destination, const struct parcel *parcel,
                               const struct upload_rules *rules) {
    if (!destination->target->tell)
        return put_files(destination, parcel);
    struct pool *scratch = pool_new();
    json_error_t error;
    struct news news = {.report = results_load(scratch, results_path(destination, parcel), &error),
                        .link = rules->store
                                    ? destination_file_url(rules->store, parcel->id, "report.html")
                                    : NULL};
    if (news.report)
        results_started(news.report, &news.started);
    const char *fault =
        news.report ? destination->target->tell(&destination->session, &news)
                    : pool_printf(destination->session.pool, RESULTS_FILE ": %s", error.text);
    pool_free(scratch);
    return fault;
}

/* A run that was resumed has other results, and is news again. */
static const char *receipt_for(const struct destination *destination, const struct parcel *parcel) {
    return destination->target->needs_receipt
               ? digest_sha256_of_file(destination->session.pool, results_path(destination, parcel))
               : NULL;
}

/* Named by a hash, since the URL may be a secret. So a run goes nowhere but where it was meant to.
 */
static const char *spool_of(const struct destination *destination,
                            const struct upload_rules *rules) {
    struct pool *pool = destination->session.pool;
    uint64_t hash = hash_text(hash_text(0, destination->target->prefix),
                              url_below(pool, destination->session.url, ""));
    return path_join(pool, rules->spool, hash_hex(pool, hash));
}

static const char *send_from_slot(struct destination *destination, const struct parcel *parcel,
                                  const struct upload_rules *rules, const struct spool_slot *slot) {
    struct pool *pool = destination->session.pool;
    const char *receipt = receipt_for(destination, parcel);
    const char *fault =
        spool_has_receipt(pool, slot, receipt) ? NULL : send_parcel(destination, parcel, rules);
    if (!fault)
        spool_settle(pool, slot, receipt);
    return fault;
}

static const char *send_waiting(struct destination *destination, const char *id,
                                const struct upload_rules *rules, const struct spool_slot *slot) {
    struct pool *pool = destination->session.pool;
    struct parcel parcel = parcel_in_slot(pool, id, slot->folder);
    /* Only --upload-all spools a journal. */
    if (rules->sends_all || spool_is_vetted(pool, slot) || journal_exists(slot->folder))
        return send_from_slot(destination, &parcel, rules, slot);
    struct pool *scratch = pool_new();
    const char *copy = folder_temporary(scratch);
    bool changed = false;
    const char *fault = copy ? redact_reports(scratch, slot->folder, copy, &changed)
                             : "cannot make a temporary folder";
    if (!fault && changed)
        parcel = parcel_of(pool, id, copy, (string_list){0});
    fault = fault ? pool_strdup(pool, fault) : send_from_slot(destination, &parcel, rules, slot);
    pool_free(scratch);
    return fault;
}

/* One try each, so that an old run that is refused cannot hold up tonight's. */
static void catch_up(struct destination *destination, const char *current,
                     const struct upload_rules *rules, struct delivery *delivery) {
    struct session *session = &destination->session;
    struct pool *pool = session->pool;
    const char *spool = spool_of(destination, rules), *fault = NULL;
    size_t retries = session->access.retries;
    session->access.retries = 0;
    string_list waiting = spool_waiting(pool, spool);
    LIST_EACH (id, waiting) {
        struct spool_slot slot;
        if (text_equal(*id, current) || !spool_claim(pool, spool, *id, 0, &slot))
            continue;
        if (path_is_folder(slot.folder)) {
            fault = session->unreachable ? fault : send_waiting(destination, *id, rules, &slot);
            if (fault)
                LIST_PUSH(pool, delivery->still_waiting,
                          pool_printf(pool, "%s: %s", slot.folder, fault));
            else
                LIST_PUSH(pool, delivery->caught_up, *id);
        }
        spool_release(&slot);
    }
    session->access.retries = retries;
}

static const char *why_no_alert(const struct destination *destination, const struct parcel *parcel,
                                const struct upload_rules *rules) {
    if (!destination->target->alerts)
        return NULL;
    struct pool *scratch = pool_new();
    const struct results *report = results_load(scratch, results_path(destination, parcel), NULL);
    const char *verdict = report ? results_verdict_name(report) : "";
    pool_free(scratch);
    return *verdict && !text_list_has(&rules->alert_on, verdict)
               ? pool_printf(destination->session.pool, "the verdict is '%s'", verdict)
               : NULL;
}

/* The run is spooled before it is sent, so that a kill in between loses nothing either. */
static void send_by_spool(struct destination *destination, const struct parcel *parcel,
                          const struct upload_rules *rules, const struct spool_slot *slot,
                          struct delivery *delivery) {
    struct pool *pool = destination->session.pool;
    const string_list only_results = {&parcel->names.items[parcel->names.count - 1], 1, 1};
    if (spool_has_receipt(pool, slot, receipt_for(destination, parcel)))
        delivery->skipped = "it has this run already";
    else if (!spool_fill(pool, slot, parcel->folder,
                         destination->target->tell ? &only_results : &parcel->names))
        delivery->unspooled = pool_printf(pool, "%s: %s", rules->spool, strerror(errno));
    delivery->fault = send_from_slot(destination, parcel, rules, slot);
}

struct delivery upload_deliver(struct destination *destination, const struct parcel *parcel,
                               const struct upload_rules *rules) {
    struct session *session = &destination->session;
    struct pool *pool = session->pool;
    struct delivery delivery = {.skipped = why_no_alert(destination, parcel, rules)};
    double start = clock_now();
    if (rules->spool) {
        /* Earlier runs leave half of the time to this one. */
        session->deadline = start + rules->deadline / 2;
        catch_up(destination, delivery.skipped ? NULL : parcel->id, rules, &delivery);
        /* Also now, for a job that is killed in this upload night after night. */
        spool_trim(pool, rules->spool, rules->spool_limit, &delivery.dropped);
    }
    if (delivery.skipped)
        return delivery;
    session->deadline = start + rules->deadline;
    struct spool_slot slot;
    if (rules->spool && spool_claim(pool, spool_of(destination, rules), parcel->id,
                                    session_seconds_left(session), &slot)) {
        send_by_spool(destination, parcel, rules, &slot, &delivery);
        spool_release(&slot);
        spool_trim(pool, rules->spool, rules->spool_limit, &delivery.dropped);
        if (delivery.fault && !delivery.unspooled && !path_is_folder(slot.folder))
            delivery.unspooled = "the spool has no room for it";
    } else {
        delivery.unspooled = rules->spool
                                 ? pool_printf(pool, "%s: %s", rules->spool, strerror(errno))
                                 : "neither --spool nor HOME is set";
        delivery.fault = send_parcel(destination, parcel, rules);
    }
    return delivery;
}

string_list upload_preview(struct destination *destination, const struct parcel *parcel,
                           const struct upload_rules *rules) {
    struct pool *pool = destination->session.pool;
    string_list lines = {0};
    string_list waiting = rules->spool ? spool_waiting(pool, spool_of(destination, rules)) : lines;
    LIST_EACH (id, waiting)
        if (!text_equal(*id, parcel->id))
            LIST_PUSH(
                pool, lines,
                pool_printf(pool, "would send the spooled run %s to %s", *id, destination->shown));
    if (destination->target->tell && !why_no_alert(destination, parcel, rules))
        LIST_PUSH(pool, lines,
                  pool_printf(pool, "would send a digest of %s to %s",
                              path_join(pool, parcel->home, RESULTS_FILE), destination->shown));
    for (size_t i = 0; !destination->target->tell && i < parcel->names.count; i++)
        LIST_PUSH(
            pool, lines,
            pool_printf(pool, "would upload %s to %s",
                        path_join(pool, parcel->home, parcel->names.items[i]),
                        destination_file_url(destination, parcel->id, parcel->names.items[i])));
    return lines;
}
