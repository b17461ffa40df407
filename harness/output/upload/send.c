#include "output/upload/send.h"

#include "base/text.h"
#include "engine/run_folder.h"
#include "os/disk.h"
#include "os/files.h"
#include "os/interrupt.h"
#include "output/report/report.h"
#include "output/upload/redact.h"
#include "output/upload/redacted_copy.h"
#include "output/upload/upload.h"

#include <errno.h>

enum { DEFAULT_SPOOL_LIMIT = 1 << 30, TIMEOUTS_TO_DEADLINE = 10 };

typedef LIST(struct destination *) destination_list;

/* Stores come first, so that a message's link works when it arrives. */
static destination_list open_destinations(struct pool *pool, struct diag *diag,
                                          const struct upload_plan *plan) {
    destination_list stores = {0}, services = {0};
    LIST_EACH (url, plan->urls) {
        struct destination *destination = destination_open(pool, diag, *url, &plan->access);
        destination_list *list = destination && destination->target->tell ? &services : &stores;
        if (destination)
            LIST_PUSH(pool, *list, destination);
    }
    LIST_EACH (service, services)
        LIST_PUSH(pool, stores, *service);
    return stores;
}

void send_check_plan(struct pool *pool, struct diag *diag, const struct upload_plan *plan) {
    if (!plan->urls.count) {
        if (plan->dry_run)
            diag_error(
                diag, NULL, 0, 0,
                "--dry-run lists what --upload would send; to see the cases, use `clgate list`");
        return;
    }
    open_destinations(pool, diag, plan);
    const char *files[] = {plan->access.ca_file, plan->access.netrc_file};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        if (files[i] && !path_is_readable(files[i]))
            diag_error(diag, files[i], 0, 0, "cannot read: %s", strerror(errno));
}

static const char *spool_folder(struct pool *pool, const struct upload_plan *plan) {
    const char *state = login_variable("XDG_STATE_HOME"), *home = login_variable("HOME");
    if (plan->spool)
        return plan->spool;
    if (state)
        return path_join(pool, state, "clgate/spool");
    return home ? path_join(pool, home, ".local/state/clgate/spool") : NULL;
}

static struct upload_rules rules_of(struct pool *pool, const struct upload_plan *plan,
                                    const destination_list *destinations) {
    struct upload_rules rules = {
        .spool = spool_folder(pool, plan),
        .spool_limit = plan->spool_limit ? plan->spool_limit : DEFAULT_SPOOL_LIMIT,
        .deadline =
            plan->deadline > 0 ? plan->deadline : TIMEOUTS_TO_DEADLINE * plan->access.timeout,
        .sends_all = plan->sends_all,
        .alert_on = plan->alert_on};
    if (!rules.alert_on.count)
        LIST_PUSH(pool, rules.alert_on, verdict_names[VERDICT_FAIL]);
    LIST_EACH (destination, *destinations)
        if (!rules.store && !(*destination)->target->tell)
            rules.store = *destination;
    return rules;
}

static void add_option(struct text *command, const char *name, const char *value) {
    if (value)
        text_add(command, " --%s %s", name, text_shell_quote(command->pool, value));
}

static const char *retry_command(struct pool *pool, const struct upload_plan *plan,
                                 const char *folder, const struct destination *destination) {
    struct text command = {.pool = pool};
    text_add(&command, "%s upload %s %s", text_shell_quote(pool, plan->program),
             text_shell_quote(pool, folder), text_shell_quote(pool, destination->shown));
    add_option(&command, "ca-file", plan->access.ca_file);
    add_option(&command, "netrc-file", plan->access.netrc_file);
    add_option(&command, "s3-endpoint", plan->access.s3_endpoint);
    add_option(&command, "s3-region", plan->access.s3_region);
    add_option(&command, "spool", plan->spool);
    if (plan->spool_limit)
        text_add(&command, " --spool-limit %zu", plan->spool_limit);
    LIST_EACH (verdict, plan->alert_on)
        add_option(&command, "alert-on", *verdict);
    if (plan->sends_all)
        text_add(&command, " --upload-all");
    return text_string(&command);
}

static void print_delivery(struct pool *pool, const struct upload_plan *plan,
                           const struct parcel *parcel, const struct destination *destination,
                           const struct delivery *delivery) {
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
                retry_command(pool, plan, parcel->home, destination));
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
        for (const struct report_format *format = report_formats; format->file; format++)
            if (path_is_file(path_join(pool, *machine, format->file)))
                LIST_PUSH(pool, *names,
                          pool_printf(pool, "machines/%s/%s", path_name(*machine), format->file));
}

/* False, having said why, when there is nothing that may be sent. */
static bool pack(struct pool *pool, const struct upload_plan *plan, const char *id,
                 const char *home, struct parcel *parcel) {
    bool all = plan->sends_all;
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
    string_list extra = all ? run_folder_saved_cases(pool, folder) : (string_list){0};
    add_machine_reports(pool, folder, &extra);
    if (all && journal_exists(folder))
        LIST_PUSH(pool, extra, JOURNAL_FILE);
    *parcel = parcel_of(pool, id, folder, extra);
    parcel->home = home;
    return true;
}

bool send_reports(struct pool *pool, struct diag *diag, const struct upload_plan *plan,
                  const char *id, const char *folder) {
    if (!plan->urls.count)
        return true;
    struct parcel parcel;
    if (!pack(pool, plan, id, folder, &parcel))
        return false;
    destination_list destinations = open_destinations(pool, diag, plan);
    struct upload_rules rules = rules_of(pool, plan, &destinations);
    bool all = destinations.count == plan->urls.count;
    LIST_EACH (destination, destinations) {
        if (plan->dry_run) {
            string_list lines = upload_preview(*destination, &parcel, &rules);
            LIST_EACH (line, lines)
                puts(*line);
            continue;
        }
        fflush(stdout);
        struct delivery delivery = upload_deliver(*destination, &parcel, &rules);
        print_delivery(pool, plan, &parcel, *destination, &delivery);
        all = all && !delivery.fault;
    }
    return all;
}
