/* `clgate history` and its subcommands. */
#include "cli/command.h"

#include "base/text.h"
#include "base/yaml/read.h"
#include "os/files.h"
#include "os/terminal.h"
#include "output/history/commands.h"
#include "output/history/print.h"

static const double DEFAULT_LEAST_CHANGE = 0.03;

struct subcommand {
    const char *name, *operands;
    /* What it takes beside --db and --settings, as words. */
    const char *options;
    /* It has this, or else is a question, with what to say when there is no answer. */
    enum exit_code (*run)(const struct invocation *call, const struct history_call *history);
    const struct topic *topic;
    answer_printer *print;
    const char *nothing;
};

/* The operands after the subcommand's name. */
static string_list history_operands(const struct invocation *call) {
    const string_list *all = &call->options.operands;
    return (string_list){.items = all->items + 1, .count = all->count - 1};
}

static struct question question_of(const struct invocation *call) {
    const struct history_options *options = &call->options.history;
    return (struct question){.patterns = history_operands(call),
                             .machines = options->machines,
                             .devices = options->devices,
                             .since = options->since.first_night,
                             .nights = options->since.nights,
                             .all = options->all,
                             .least = options->least_change > 0 ? options->least_change
                                                                : DEFAULT_LEAST_CHANGE};
}

/* One answer at a time, since as JSON they take many times the room. */
static void print_json(const struct topic *topic, const struct history_reply *reply) {
    printf("{\"schema\":1,\"simulated\":%s,\"%s\":[", reply->simulated ? "true" : "false",
           topic->key);
    LIST_EACH (answer, reply->answers) {
        struct pool *pool = pool_new();
        printf("%s%s", answer == reply->answers.items ? "" : ",",
               json_line(pool, json_owned(pool, codec_encode(&topic->layout, answer))));
        pool_free(pool);
    }
    puts("]}");
}

static enum exit_code ask(const struct invocation *call, const struct history_call *history,
                          const struct subcommand *subcommand) {
    const struct topic *topic = subcommand->topic;
    struct question question = question_of(call);
    struct history_reply reply;
    enum exit_code code = history_ask(history, topic, &question, &reply);
    if (code)
        return code;
    if (call->options.json) {
        print_json(topic, &reply);
        return code;
    }
    if (reply.simulated)
        puts("SIMULATED: this history holds made-up runs.");
    struct screen screen = {
        .out = stdout, .color = terminal_takes_color(stdout), .pool = call->pool};
    if (reply.answers.count)
        subcommand->print(&screen, &reply.answers);
    else
        puts(subcommand->nothing);
    return code;
}

static void print_counts(const struct invocation *call, const size_t *counts) {
    static const char *const keys[] = {"added", "updated", "known", "left_out"};
    static const char *const words[] = {"", "updated", "already there",
                                        "left out (removed, or a shard of a merged run)"};
    json_t *json = json_owned(call->pool, json_pack("{si}", "schema", 1));
    struct text line = {.pool = call->pool};
    text_add(&line, "added %zu run%s", counts[ADDITION_NEW], text_plural(counts[ADDITION_NEW]));
    for (size_t i = 0; i < ADDITION_COUNT; i++) {
        json_set_count(json, keys[i], counts[i]);
        if (i != ADDITION_NEW && counts[i])
            text_add(&line, ", %zu %s", counts[i], words[i]);
    }
    puts(call->options.json ? json_line(line.pool, json) : text_string(&line));
}

static enum exit_code command_add(const struct invocation *call,
                                  const struct history_call *history) {
    string_list sources = history_operands(call);
    struct import_counts counts = {0};
    enum exit_code code = history_import(history, &sources, &call->options.upload.access, &counts);
    if (counts.begun)
        print_counts(call, counts.runs);
    return code;
}

static enum exit_code command_remove(const struct invocation *call,
                                     const struct history_call *history) {
    string_list ids = history_operands(call);
    enum exit_code code = history_forget(history, &ids);
    if (!code)
        printf(call->options.json ? "{\"schema\":1,\"removed\":%zu}\n" : "removed %zu\n",
               ids.count);
    return code;
}

static enum exit_code command_dashboard(const struct invocation *call,
                                        const struct history_call *history) {
    const char *folder = text_or(call->options.history.out, "dashboard");
    struct question question = question_of(call);
    enum exit_code code =
        history_make_dashboard(history, &question, folder, call->options.history.run_url);
    if (!code)
        printf("dashboard: %s\n", path_join(call->pool, folder, "index.html"));
    return code;
}

#define NARROWING "machine device since json"
static const struct subcommand subcommands[] = {
    {"add", "RUN|FOLDER|URL...", "json", .run = command_add},
    {"remove", "RUN_ID...", "json", .run = command_remove},
    {"dashboard", "", "machine device since min-change out run-url", .run = command_dashboard},
    {"runs", "", NARROWING, NULL, &topic_runs, print_runs, "no run in that time"},
    {"case", "GLOB...", NARROWING, NULL, &topic_results, print_results,
     "it did not run there in that time"},
    {"failures", "[GLOB...]", NARROWING " all", NULL, &topic_failures, print_failures,
     "no such failure is open"},
    {"flaky", "[GLOB...]", NARROWING, NULL, &topic_flaky, print_flaky,
     "nothing was flaky in that time"},
    {"metric", "GLOB...", NARROWING " min-change", NULL, &topic_series, print_series,
     "it was not measured there in that time"},
    {"changes", "[GLOB...]", NARROWING " all min-change", NULL, &topic_changes, print_changes,
     "no metric is seen to have changed"},
    {"features", "[NAME...]", NARROWING, NULL, &topic_features, print_features,
     "no run of that time says what its device offers"},
    {"tickets", "[TICKET|OWNER...]", NARROWING, NULL, &topic_tickets, print_tickets,
     "the latest runs have no such waiver or ticket"},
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
    struct history_call history = {call->pool, call->diag,
                                   text_or(call->options.history.file, "clgate-history.db")};
    return subcommand->run ? subcommand->run(call, &history) : ask(call, &history, subcommand);
}

const struct command history_command = {
    "history",
    COMMAND_HISTORY,
    command_history,
    "add|failures|flaky|changes|case|metric|runs|features|tickets|dashboard|remove [...]",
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
    "  clgate history features cl_khr_fp64 '3D image writes'   # which machines have it\n"
    "  clgate history tickets                   # still failing, fixed in which driver, or not "
    "run\n"
    "  clgate history dashboard --out site\n"
    "  clgate history remove RUN_ID\n"};
