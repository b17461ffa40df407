/* Uploading a run, at its end or by the command `upload`. */
#include "cli/upload.h"

#include "base/text.h"
#include "cli/upload_copy.h"
#include "os/files.h"
#include "os/interrupt.h"
#include "output/report/report.h"
#include "output/upload/redact.h"
#include "output/upload/upload.h"

#include <errno.h>
#include <unistd.h>

enum { DEFAULT_SPOOL_LIMIT = 1 << 30, TIMEOUTS_TO_DEADLINE = 10 };

typedef LIST(struct destination *) destination_list;

/* Stores come first, so that a message's link works when it arrives. */
static destination_list open_destinations(const struct invocation *call) {
    struct upload_access access = upload_access_from(&call->options);
    destination_list stores = {0}, services = {0};
    LIST_EACH (url, call->options.delivery.urls) {
        struct destination *destination = destination_open(call->pool, call->diag, *url, &access);
        destination_list *list = destination && destination->target->tell ? &services : &stores;
        if (destination)
            LIST_PUSH(call->pool, *list, destination);
    }
    LIST_EACH (service, services)
        LIST_PUSH(call->pool, stores, *service);
    return stores;
}

void conclude_check_upload(const struct invocation *call) {
    const struct options *options = &call->options;
    if (!options->delivery.urls.count) {
        if (options->dry_run)
            diag_error(
                call->diag, NULL, 0, 0,
                "--dry-run lists what --upload would send; to see the cases, use `clgate list`");
        return;
    }
    open_destinations(call);
    const char *files[] = {options->ca_file, options->netrc_file};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        if (files[i] && access(files[i], R_OK) != 0)
            diag_error(call->diag, files[i], 0, 0, "cannot read: %s", strerror(errno));
}

static const char *spool_folder(const struct invocation *call) {
    const char *state = login_variable("XDG_STATE_HOME"), *home = login_variable("HOME");
    if (call->options.delivery.spool)
        return call->options.delivery.spool;
    if (state)
        return path_join(call->pool, state, "clgate/spool");
    return home ? path_join(call->pool, home, ".local/state/clgate/spool") : NULL;
}

static struct upload_rules rules_of(const struct invocation *call,
                                    const destination_list *destinations) {
    const struct upload_options *given = &call->options.delivery;
    struct upload_rules rules = {
        .spool = spool_folder(call),
        .spool_limit = given->spool_limit ? given->spool_limit : DEFAULT_SPOOL_LIMIT,
        .deadline = given->deadline > 0 ? given->deadline
                                        : TIMEOUTS_TO_DEADLINE * call->options.upload_timeout,
        .sends_all = call->options.upload_all,
        .alert_on = given->alert_on};
    if (!rules.alert_on.count)
        LIST_PUSH(call->pool, rules.alert_on, verdict_names[VERDICT_FAIL]);
    LIST_EACH (destination, *destinations)
        if (!rules.store && !(*destination)->target->tell)
            rules.store = *destination;
    return rules;
}

static void add_option(struct text *command, const char *name, const char *value) {
    if (value)
        text_add(command, " --%s %s", name, text_shell_quote(command->pool, value));
}

static const char *retry_command(const struct invocation *call, const char *folder,
                                 const struct destination *destination) {
    struct pool *pool = call->pool;
    const struct options *options = &call->options;
    struct text command = {.pool = pool};
    text_add(&command, "%s upload %s %s", text_shell_quote(pool, call->program),
             text_shell_quote(pool, folder), text_shell_quote(pool, destination->shown));
    add_option(&command, "ca-file", options->ca_file);
    add_option(&command, "netrc-file", options->netrc_file);
    add_option(&command, "s3-endpoint", options->delivery.s3_endpoint);
    add_option(&command, "s3-region", options->delivery.s3_region);
    add_option(&command, "spool", options->delivery.spool);
    if (options->delivery.spool_limit)
        text_add(&command, " --spool-limit %zu", options->delivery.spool_limit);
    LIST_EACH (verdict, options->delivery.alert_on)
        add_option(&command, "alert-on", *verdict);
    if (options->upload_all)
        text_add(&command, " --upload-all");
    return text_string(&command);
}

static void print_delivery(const struct invocation *call, const struct parcel *parcel,
                           const struct destination *destination, const struct delivery *delivery) {
    const char *shown = destination->shown;
    LIST_EACH (id, delivery->caught_up)
        printf("sent the spooled run %s to %s\n", *id, shown);
    size_t waiting = delivery->still_waiting.count;
    if (waiting)
        fprintf(stderr, "clgate: %zu earlier run%s for %s %s spooled; the oldest is %s\n", waiting,
                text_plural(waiting), shown, waiting == 1 ? "stays" : "stay",
                delivery->still_waiting.items[0]);
    LIST_EACH (run, delivery->dropped)
        fprintf(stderr, "clgate: dropped from the spool, unsent: %s\n", *run);
    if (delivery->fault)
        fprintf(stderr,
                "clgate: the upload to %s failed at %s\n%s%s\nThe run is kept; send it later with: "
                "%s\n",
                shown, delivery->fault,
                delivery->unspooled ? "It could not be spooled: "
                                    : "It is spooled, and goes with the next upload there.",
                delivery->unspooled ? delivery->unspooled : "",
                retry_command(call, parcel->home, destination));
    else if (delivery->skipped)
        printf("nothing to send to %s: %s\n", shown, delivery->skipped);
    else if (destination->target->tell)
        printf("sent to %s\n", shown);
    else
        printf("uploaded %zu files, last %s\n", parcel->names.count,
               destination_file_url(destination, parcel->id, RESULTS_FILE));
}

/* A fleet's report links to them. */
static void add_machine_reports(struct pool *pool, const char *folder, string_list *names) {
    string_list machines = folder_list(pool, path_join(pool, folder, "machines"));
    LIST_EACH (machine, machines)
        for (const struct report_format *const *format = report_formats; *format; format++)
            if (path_is_file(path_join(pool, *machine, (*format)->file)))
                LIST_PUSH(
                    pool, *names,
                    pool_printf(pool, "machines/%s/%s", path_name(*machine), (*format)->file));
}

/* False, having said why, when there is nothing that may be sent. */
static bool pack(const struct invocation *call, const char *id, const char *home,
                 struct parcel *parcel) {
    struct pool *pool = call->pool;
    bool all = call->options.upload_all;
    struct diag diag = {.pool = pool};
    const char *folder = all ? home : upload_copy(pool, &diag, home);
    if (!folder) {
        fprintf(stderr,
                "clgate: nothing is uploaded, since no copy without kernel source could be made: "
                "%s\nThe run is kept; send it later with `clgate upload`\n",
                text_join(pool, &diag.messages, "; "));
        return false;
    }
    if (folder != home)
        puts("note: " REDACTED_NOTE);
    string_list extra = all ? folder_saved_cases(pool, folder) : (string_list){0};
    add_machine_reports(pool, folder, &extra);
    if (all && journal_exists(folder))
        LIST_PUSH(pool, extra, JOURNAL_FILE);
    *parcel = parcel_of(pool, id, folder, extra);
    parcel->home = home;
    return true;
}

bool conclude_upload(const struct invocation *call, const char *id, const char *folder) {
    if (call->options.delivery.withheld || !call->options.delivery.urls.count)
        return true;
    struct parcel parcel;
    if (!pack(call, id, folder, &parcel))
        return false;
    destination_list destinations = open_destinations(call);
    struct upload_rules rules = rules_of(call, &destinations);
    bool all = destinations.count == call->options.delivery.urls.count;
    LIST_EACH (destination, destinations) {
        if (call->options.dry_run) {
            string_list lines = upload_preview(*destination, &parcel, &rules);
            LIST_EACH (line, lines)
                puts(*line);
            continue;
        }
        fflush(stdout);
        struct delivery delivery = upload_deliver(*destination, &parcel, &rules);
        print_delivery(call, &parcel, *destination, &delivery);
        all = all && !delivery.fault;
    }
    return all;
}

static enum exit_code command_upload(struct invocation *call) {
    struct options *options = &call->options;
    const char *folder = options->operands.items[0];
    if (options->operands.count > 1 && !json_object_get(options->given, "upload"))
        options->delivery.urls = (string_list){0};
    for (size_t i = 1; i < options->operands.count; i++)
        LIST_PUSH(call->pool, options->delivery.urls, options->operands.items[i]);
    if (options->delivery.urls.count)
        conclude_check_upload(call);
    else
        diag_error(call->diag, NULL, 0, 0,
                   "usage: clgate upload RUN URL...; or set `upload` in clgate.yaml");
    /* A fleet's folder has reports, but no journal of its own. */
    const json_t *merged =
        journal_exists(folder)
            ? NULL
            : json_owned(call->pool,
                         json_load_file(path_join(call->pool, folder, RESULTS_FILE), 0, NULL));
    const char *id = json_text(json_object_get(merged, "run"), "id");
    const struct run *run = id ? NULL : journal_read(call->pool, call->diag, folder);
    if (call->diag->errors)
        return EXIT_BAD_INPUT;
    interrupt_catch();
    /* A run that was killed has no reports, or those of before it was resumed. */
    bool current = !run || (run->finished && reports_exist(folder, run));
    if (!current && !reports_write(folder, judge_run(call->pool, run)))
        return EXIT_NOT_DELIVERED;
    return conclude_upload(call, run ? json_text(run->info, "id") : id, folder)
               ? EXIT_NOTHING_WORSE
               : EXIT_NOT_DELIVERED;
}

const struct command upload_command = {
    "upload",
    COMMAND_UPLOAD,
    command_upload,
    "RUN [URL...]",
    1,
    SIZE_MAX,
    "send a run's reports to stores and services",
    "  CLGATE_UPLOAD_TOKEN=... clgate upload tonight https://reports.example.com/clgate\n"
    "  clgate upload tonight s3://reports/clgate pushgateway+https://metrics.example.com\n"
    "  clgate upload tonight slack+env:CLGATE_UPLOAD_SLACK_URL --dry-run\n"};
