#include "output/history/commands.h"

#include "base/text.h"
#include "os/disk.h"
#include "os/files.h"
#include "output/history/dashboard.h"
#include "output/history/import.h"

static struct history *open_file(const struct history_call *call, bool create) {
    disk_survive_size_limit();
    return history_open(call->pool, call->file, create);
}

/* Tells the history's fault, if it has one. */
static enum exit_code exit_code_after(const struct history_call *call, const struct database *db) {
    if (!db->fault)
        return EXIT_NOTHING_WORSE;
    diag_error(call->diag, call->file, 0, 0, "%s", db->fault);
    return db->unusable ? EXIT_BAD_INPUT : EXIT_NOT_DELIVERED;
}

enum exit_code history_import(const struct history_call *call, const string_list *sources,
                              const struct upload_access *access, struct import_counts *counts) {
    import_source_list opened = {0};
    if (!import_open_sources(call->pool, call->diag, sources, access, &opened))
        return EXIT_BAD_INPUT;
    struct import import = {
        .history = open_file(call, true), .diag = call->diag, .counts = counts->runs};
    const struct database *db = import.history->db;
    counts->begun = !db->fault;
    for (size_t i = 0; i < opened.count && !db->fault; i++)
        import_from(&import, &opened.items[i]);
    bool bad_input = call->diag->errors;
    enum exit_code code = exit_code_after(call, db);
    if (bad_input)
        return EXIT_BAD_INPUT;
    return !code && import.store_failed ? EXIT_NOT_DELIVERED : code;
}

enum exit_code history_forget(const struct history_call *call, const string_list *run_ids) {
    struct history *history = open_file(call, false);
    history_begin(history, true);
    LIST_EACH (id, *run_ids)
        if (!history_remove(history, *id))
            database_reject(history->db, "there is no run '%s'; `clgate history runs` lists them",
                            *id);
    database_end(history->db);
    return exit_code_after(call, history->db);
}

static struct inquiry *begin_inquiry(const struct history_call *call,
                                     const struct question *question) {
    struct history *history = open_file(call, false);
    history_begin(history, false);
    struct inquiry *inquiry = inquiry_new(call->pool, history, *question);
    if (!inquiry->devices.count)
        database_reject(history->db, question->machines.count ? "no machine matches --machine"
                                                              : "the history holds no run");
    return inquiry;
}

static const char *closest_name(struct pool *pool, const struct inquiry *inquiry, bool metrics) {
    const struct history *history = inquiry->history;
    string_list names = {0};
    for (size_t i = 0; i < (metrics ? history->metrics.count : history->names.count); i++)
        LIST_PUSH(pool, names,
                  metrics ? history->metrics.items[i]->label : history->names.items[i]->name);
    const char *closest =
        text_closest(text_list_terminated(pool, &names), inquiry->question.patterns.items[0]);
    return closest ? pool_printf(pool, "; did you mean '%s'?", closest) : "";
}

/* An empty answer to a misspelt name would read as good news. */
static void check_matches(struct pool *pool, const struct inquiry *inquiry,
                          const struct topic *topic) {
    bool metrics = topic->about_metrics;
    size_t matches = metrics ? inquiry->metric_count : inquiry->name_count;
    if (inquiry->question.patterns.count && !matches && !topic->finish)
        database_reject(inquiry->history->db, "no %s matches '%s'%s", metrics ? "metric" : "case",
                        text_join(pool, &inquiry->question.patterns, "' or '"),
                        closest_name(pool, inquiry, metrics));
    if (topic->most && matches * inquiry->devices.count > topic->most)
        database_reject(inquiry->history->db,
                        "%zu %s on %zu devices is above the limit of %zu for one answer; "
                        "narrow the name, or give --machine",
                        matches, metrics ? "metrics" : "results", inquiry->devices.count,
                        topic->most);
}

enum exit_code history_ask(const struct history_call *call, const struct topic *topic,
                           const struct question *question, struct history_reply *reply) {
    struct inquiry *inquiry = begin_inquiry(call, question);
    check_matches(call->pool, inquiry, topic);
    struct answers answers = {.pool = call->pool};
    inquiry_visit(inquiry, topic->answer, &answers);
    if (topic->finish)
        topic->finish(inquiry, &answers);
    database_end(inquiry->history->db);
    answers_sort_newest_first(&answers.list);
    *reply = (struct history_reply){answers.list, inquiry->simulated};
    return exit_code_after(call, inquiry->history->db);
}

enum exit_code history_make_dashboard(const struct history_call *call,
                                      const struct question *question, const char *folder,
                                      const char *run_url) {
    if (dashboard_would_overwrite(call->pool, folder)) {
        diag_error(call->diag, path_join(call->pool, folder, "index.html"), 0, 0,
                   "this is not a dashboard's page; choose another --out");
        return EXIT_BAD_INPUT;
    }
    struct inquiry *inquiry = begin_inquiry(call, question);
    struct database *db = inquiry->history->db;
    const char *fault = db->fault ? NULL : dashboard_write(call->pool, inquiry, folder, run_url);
    if (!database_end(db) || !fault)
        return exit_code_after(call, db);
    diag_error(call->diag, folder, 0, 0, "cannot write the dashboard: %s", fault);
    return EXIT_NOT_DELIVERED;
}
