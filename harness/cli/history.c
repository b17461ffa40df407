/* `clgate history`: its subcommands, and those of them that only read. */
#include "cli/history.h"

#include "base/text.h"
#include "base/yaml/read.h"
#include "os/files.h"
#include "os/terminal.h"
#include "output/history/answers.h"
#include "output/history/dashboard.h"
#include "output/history/print.h"

#include <signal.h>

static const double DEFAULT_LEAST_CHANGE = 0.03;

enum topic { ABOUT_RUNS, ABOUT_RESULTS, ABOUT_METRICS };

struct subcommand {
    const char *name, *operands;
    /* What it takes beside --db, --json and --settings, as words. */
    const char *options;
    enum exit_code (*run)(struct invocation *call);
    /* For a question: the key of its list in JSON, the moment that orders it or NULL, what to say
     * when it is empty, and the most entries that it can hold where they are large. */
    enum topic topic;
    track_visitor *answer;
    answer_printer *print;
    const char *list, *newest_first, *nothing;
    size_t most;
};

string_list history_operands(const struct invocation *call) {
    const string_list *all = &call->options.operands;
    return (string_list){.items = all->items + 1, .count = all->count - 1};
}

static const char *file_of(const struct invocation *call) {
    return call->options.history.file ? call->options.history.file : "clgate-history.db";
}

struct history *history_open_named(const struct invocation *call, bool create) {
    return history_open(call->pool, file_of(call), create);
}

enum exit_code history_exit_code(const struct invocation *call, const struct history *history) {
    if (!history->db->fault)
        return EXIT_NOTHING_WORSE;
    diag_error(call->diag, file_of(call), 0, 0, "%s", history->db->fault);
    return history->db->unusable ? EXIT_BAD_INPUT : EXIT_NOT_DELIVERED;
}

static struct inquiry *begin_inquiry(const struct invocation *call) {
    const struct history_options *options = &call->options.history;
    struct history *history = history_open_named(call, false);
    history_begin(history, false);
    struct inquiry *inquiry =
        inquiry_new(call->pool, history,
                    (struct question){.patterns = history_operands(call),
                                      .machines = options->machines,
                                      .devices = options->devices,
                                      .since = options->since.first_night,
                                      .nights = options->since.nights,
                                      .all = options->all,
                                      .least = options->least_change > 0 ? options->least_change
                                                                         : DEFAULT_LEAST_CHANGE});
    if (!inquiry->devices.count)
        database_reject(history->db, options->machines.count ? "no machine matches --machine"
                                                             : "the history holds no run");
    return inquiry;
}

static const char *closest_name(struct pool *pool, const struct inquiry *inquiry,
                                enum topic topic) {
    string_list names = {0};
    for (size_t i = 0; topic == ABOUT_RESULTS && i < inquiry->history->names.count; i++)
        LIST_PUSH(pool, names, inquiry->history->names.items[i]->name);
    for (size_t i = 0; topic == ABOUT_METRICS && i < inquiry->history->metrics.count; i++)
        LIST_PUSH(pool, names, inquiry->history->metrics.items[i]->label);
    LIST_PUSH(pool, names, NULL);
    const char *closest = text_closest(names.items, inquiry->question.patterns.items[0]);
    return closest ? pool_printf(pool, "; did you mean '%s'?", closest) : "";
}

/* An empty answer to a misspelt name would read as good news. */
static void check_matches(struct pool *pool, const struct inquiry *inquiry,
                          const struct subcommand *question) {
    bool metrics = question->topic == ABOUT_METRICS;
    size_t matches = metrics ? inquiry->metric_count : inquiry->name_count;
    if (inquiry->question.patterns.count && !matches)
        database_reject(inquiry->history->db, "no %s matches '%s'%s", metrics ? "metric" : "case",
                        text_join(pool, &inquiry->question.patterns, "' or '"),
                        closest_name(pool, inquiry, question->topic));
    if (question->most && matches * inquiry->devices.count > question->most)
        database_reject(inquiry->history->db,
                        "%zu %s on %zu devices is above the limit of %zu for one answer; "
                        "narrow the name, or give --machine",
                        matches, metrics ? "metrics" : "results", inquiry->devices.count,
                        question->most);
}

/* The history is let go before anything is printed, so that a pager keeps no writer waiting. */
static enum exit_code ask(struct invocation *call, const struct subcommand *question) {
    struct inquiry *inquiry = begin_inquiry(call);
    struct database *db = inquiry->history->db;
    check_matches(call->pool, inquiry, question);
    json_t *entries = json_owned(call->pool, json_array());
    inquiry_visit(inquiry, question->answer, entries);
    if (!database_end(db))
        return history_exit_code(call, inquiry->history);
    if (question->newest_first || question->topic == ABOUT_RUNS)
        inquiry_sort_newest_first(entries, question->newest_first);
    if (call->options.json) {
        puts(json_line(call->pool, json_owned(call->pool, json_pack("{sisbsO}", "schema", 1,
                                                                    "simulated", inquiry->simulated,
                                                                    question->list, entries))));
        return EXIT_NOTHING_WORSE;
    }
    if (inquiry->simulated)
        puts("SIMULATED: this history holds made-up runs.");
    if (json_array_size(entries))
        question->print(&(struct screen){.out = stdout,
                                         .color = terminal_takes_color(stdout),
                                         .pool = call->pool},
                        entries);
    else
        puts(question->nothing);
    return EXIT_NOTHING_WORSE;
}

static enum exit_code command_dashboard(struct invocation *call) {
    const char *folder = call->options.history.out ? call->options.history.out : "dashboard";
    const char *page = path_join(call->pool, folder, "index.html");
    if (dashboard_would_overwrite(call->pool, folder)) {
        diag_error(call->diag, page, 0, 0, "this is not a dashboard's page; choose another --out");
        return EXIT_BAD_INPUT;
    }
    struct inquiry *inquiry = begin_inquiry(call);
    struct database *db = inquiry->history->db;
    const char *fault =
        db->fault ? NULL
                  : dashboard_write(call->pool, inquiry, folder, call->options.history.run_url);
    if (!database_end(db))
        return history_exit_code(call, inquiry->history);
    if (fault)
        diag_error(call->diag, folder, 0, 0, "cannot write the dashboard: %s", fault);
    else
        printf("dashboard: %s\n", page);
    return fault ? EXIT_NOT_DELIVERED : EXIT_NOTHING_WORSE;
}

#define NARROWING "machine device since json"
static const struct subcommand subcommands[] = {
    {"add", "RUN|FOLDER|URL...", "json", .run = history_command_add},
    {"remove", "RUN_ID...", "json", .run = history_command_remove},
    {"dashboard", "", "machine device since min-change out run-url", .run = command_dashboard},
    {"runs", "", NARROWING, NULL, ABOUT_RUNS, answer_runs, print_runs, "runs", NULL,
     "no run in that time", 0},
    {"case", "GLOB...", NARROWING, NULL, ABOUT_RESULTS, answer_case, print_case, "results", NULL,
     "it did not run there in that time", 100000},
    {"failures", "[GLOB...]", NARROWING " all", NULL, ABOUT_RESULTS, answer_failures,
     print_failures, "failures", "since", "no such failure is open", 0},
    {"flaky", "[GLOB...]", NARROWING, NULL, ABOUT_RESULTS, answer_flaky, print_flaky, "flaky",
     "last_failure", "nothing was flaky in that time", 0},
    {"metric", "GLOB...", NARROWING " min-change", NULL, ABOUT_METRICS, answer_metric, print_metric,
     "series", NULL, "it was not measured there in that time", 2500},
    {"changes", "[GLOB...]", NARROWING " all min-change", NULL, ABOUT_METRICS, answer_changes,
     print_changes, "changes", "until", "no metric is seen to have changed", 0},
};

static void check_usage(const struct invocation *call, const struct subcommand *subcommand) {
    size_t count = history_operands(call).count;
    if (count ? !*subcommand->operands : *subcommand->operands && *subcommand->operands != '[')
        diag_error(call->diag, NULL, 0, 0, "usage: clgate history %s %s [OPTIONS]",
                   subcommand->name, subcommand->operands);
    for (const char *const *option =
             NAMES("machine", "device", "since", "all", "min-change", "json", "out", "run-url");
         *option; option++)
        if (options_have(&call->options, *option) && !text_has_word(subcommand->options, *option))
            diag_error(call->diag, NULL, 0, 0, "`history %s` has no option --%s", subcommand->name,
                       *option);
}

static enum exit_code command_history(struct invocation *call) {
    const char *name = call->options.operands.items[0], *names[COUNT_OF(subcommands) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(subcommands); i++)
        names[i] = subcommands[i].name;
    int index = text_index(names, name);
    if (index < 0) {
        diag_error(call->diag, NULL, 0, 0, "`history` has no '%s'%s", name,
                   text_suggestion(call->pool, names, name));
        return EXIT_BAD_INPUT;
    }
    const struct subcommand *subcommand = &subcommands[index];
    check_usage(call, subcommand);
    if (call->diag->errors)
        return EXIT_BAD_INPUT;
    /* A limit on file size is then an error like a full disk. */
    signal(SIGXFSZ, SIG_IGN);
    return subcommand->run ? subcommand->run(call) : ask(call, subcommand);
}

const struct command history_command = {
    "history",
    COMMAND_HISTORY,
    command_history,
    "add|failures|flaky|changes|case|metric|runs|dashboard|remove [...]",
    1,
    SIZE_MAX,
    "keep runs in a SQLite file, and tell what got worse, where and since when",
    "  clgate history add reports/runs          # a run, a folder of runs, or an upload URL\n"
    "  clgate history failures                  # what fails now, since when, on which driver\n"
    "  clgate history flaky --since 60d\n"
    "  clgate history changes                   # steps and creeps in the metrics\n"
    "  clgate history case 'fp64/fma/*' --device nvidia\n"
    "  clgate history metric perf/launch/empty-kernel:round_trip --json\n"
    "  clgate history runs --since 1d\n"
    "  clgate history dashboard --out site\n"
    "  clgate history remove RUN_ID\n"};
