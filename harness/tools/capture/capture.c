#include "tools/capture/capture.h"

#include "base/text.h"
#include "opencl/clcap/outline.h"
#include "opencl/clcap/stream.h"
#include "os/child.h"
#include "os/files.h"
#include "os/interrupt.h"
#include "tools/capture/pack.h"
#include "tools/capture/recorders.h"
#include "tools/capture/reference.h"

#include <errno.h>

static const size_t USUAL_MOST_BYTES = (size_t)4 << 30, USUAL_OUTPUT_BYTES = (size_t)3 << 20;

struct capturing {
    struct pool *pool;
    struct diag *diag;
    const struct run_plan *plan;
    struct capture_params params;
    driver_list drivers;
    struct recorder_site site;
    bool full;
};

#define COMPLAIN(capturing, ...) diag_error((capturing)->diag, NULL, 0, 0, __VA_ARGS__)

/* NULL unless a recorder has left it. */
static const char *mark_of(const struct capturing *capturing, const char *name) {
    return file_read(capturing->pool, path_join(capturing->pool, capturing->site.spool, name),
                     1 << 16, NULL);
}

static const struct found_device *chosen_device(struct capturing *capturing) {
    const string_list *selectors = &capturing->plan->selection.devices;
    struct discovery found =
        discover_devices(capturing->pool, &capturing->drivers, capturing->plan->timeout);
    LIST_EACH (device, found.devices)
        if (selection_has_device(selectors, device->info))
            return device;
    COMPLAIN(capturing, "no device matches '%s'; `clgate devices` lists them",
             text_join(capturing->pool, selectors, "' or '"));
    return NULL;
}

/* The one that the first launch went to. */
static const struct found_device *used_device(struct capturing *capturing) {
    struct pool *pool = capturing->pool;
    string_list lines = text_split(pool, text_or(mark_of(capturing, SPOOL_DEVICE), ""), "\n");
    driver_list used = {0};
    LIST_EACH (driver, capturing->drivers)
        if (lines.count && text_equal((*driver)->library, lines.items[0]))
            LIST_PUSH(pool, used, *driver);
    struct discovery found = discover_devices(pool, &used, capturing->plan->timeout);
    LIST_EACH (device, found.devices)
        if (lines.count > 1 && text_equal(device->info->name, text_trim(pool, lines.items[1])))
            return device;
    return found.devices.items;
}

static void watch_program(struct capturing *capturing, struct child *child) {
    static const double LOOK_SECONDS = 0.1, GRACE_SECONDS = 5;
    for (bool ended = false; !ended;) {
        ended = child_wait(child, LOOK_SECONDS);
        capturing->full = mark_of(capturing, SPOOL_FULL) ||
                          spool_size(capturing->site.spool) > capturing->params.most_bytes;
        if (!ended && (capturing->full || interrupt_signal())) {
            child_terminate(child);
            if (!child_wait(child, GRACE_SECONDS))
                child_kill(child);
        }
    }
}

static const char *why_nothing(const struct capturing *capturing) {
    const char *unloaded = mark_of(capturing, SPOOL_NOT_LOADED);
    if (capturing->full)
        return "the size limit came first";
    if (mark_of(capturing, SPOOL_FOREIGN_BINARY))
        return "it loads a binary whose source is not known, and does not fall back to source; "
               "move its cache aside, or have it build its source";
    if (unloaded)
        return pool_printf(capturing->pool, "the driver does not load in it: %s", unloaded);
    if (!mark_of(capturing, SPOOL_LOADED))
        return "it never asked an OpenCL loader for a platform. OpenCL may be switched off in it; "
               "or it drops OCL_ICD_VENDORS, or $TMPDIR is mounted noexec";
    return spool_size(capturing->site.spool)
               ? "it built programs, but may then have fallen back to the CPU; see its settings "
                 "and its log"
               : "it found the driver, but may have turned down its device and fallen back to the "
                 "CPU; see its settings and its log";
}

static void write_capture(struct capturing *capturing, const char *recording) {
    struct pool *pool = capturing->pool;
    const char *out = capturing->params.out;
    const struct found_device *device = interrupt_signal()       ? NULL
                                        : capturing->site.device ? capturing->site.device
                                                                 : used_device(capturing);
    struct reference_outcome taken =
        device
            ? reference_take(pool, device, recording, &capturing->params, capturing->plan->timeout)
            : (struct reference_outcome){0};
    LIST_EACH (trouble, taken.troubles)
        fprintf(stderr, "clgate: when replayed, %s\n", *trouble);
    const char *path = text_or(taken.path, recording);
    struct clcap_outline outline = clcap_outline_of(pool, path);
    size_t size = 0;
    if (taken.unusable || outline.damage) {
        COMPLAIN(capturing, "no capture was written: %s",
                 taken.unusable ? "the recording does not replay on its own driver"
                                : "no launch is in the range to keep");
    } else if (!file_copy(path, out) || file_check_readable(out, &size)) {
        diag_error(capturing->diag, out, 0, 0, "cannot write: %s", strerror(errno));
    } else {
        fprintf(
            stderr,
            "clgate: wrote %s, %s: %zu launch%s of %zu kernel%s, %zu with their outputs in full\n",
            out, quantity_format(pool, (double)size, UNIT_BYTES), outline.launches,
            outline.launches == 1 ? "" : "es", outline.kernels.count,
            text_plural(outline.kernels.count), outline.kept_in_full);
        if (!taken.path)
            fputs(
                "clgate: it has no answers, so `clgate gate` can use it and `clgate run` cannot\n",
                stderr);
    }
}

static void sum_up(struct capturing *capturing, const char *program, struct process_end end) {
    struct pool *pool = capturing->pool;
    const char *refusal = mark_of(capturing, SPOOL_REFUSED),
               *recording = path_join(pool, capturing->site.folder, "recording.clcap");
    size_t launches =
        refusal ? 0 : spool_pack(pool, capturing->diag, capturing->site.spool, recording);
    if (refusal)
        COMPLAIN(capturing, "no capture was written: %s", refusal);
    else if (!launches)
        COMPLAIN(capturing, "%s launched no kernel: %s", program, why_nothing(capturing));
    else if (!capturing->diag->errors)
        write_capture(capturing, recording);
    if (capturing->full)
        COMPLAIN(capturing,
                 "%s was stopped at the size limit of %s; raise --max-size, or record less with "
                 "--launches",
                 program, quantity_format(pool, (double)capturing->params.most_bytes, UNIT_BYTES));
    else if (end.signal)
        COMPLAIN(capturing, "%s was ended by %s", program, signal_name(pool, end.signal));
    else if (end.code)
        COMPLAIN(capturing, "%s exited with %d", program, end.code);
}

static bool can_write(struct pool *pool, const char *path) {
    struct file_draft draft;
    errno = EISDIR;
    if (path_is_folder(path) || !file_draft_open(pool, &draft, path))
        return false;
    file_draft_discard(&draft);
    return true;
}

enum exit_code capture_command_line(struct pool *pool, struct diag *diag,
                                    const struct run_plan *plan, struct capture_params params,
                                    const string_list *command) {
    params.most_bytes = params.most_bytes ? params.most_bytes : USUAL_MOST_BYTES;
    params.output_bytes = params.output_bytes ? params.output_bytes : USUAL_OUTPUT_BYTES;
    struct capturing capturing = {
        pool, diag, plan, params,
        .drivers = drivers_find(
            pool, diag,
            &(struct driver_params){plan->drivers[SIDE_NEW], .environment = plan->environment})};
    if (!can_write(pool, params.out))
        diag_error(diag, params.out, 0, 0, "cannot write: %s", strerror(errno));
    if (diag->errors)
        return EXIT_BAD_INPUT;
    struct recorder_site *site = &capturing.site;
    *site = (struct recorder_site){folder_temporary(pool), .drivers = &capturing.drivers,
                                   .params = &capturing.params};
    if (!capturing.drivers.count)
        COMPLAIN(&capturing, "there is no OpenCL driver; name one with --driver");
    else if (plan->selection.devices.count)
        site->device = chosen_device(&capturing);
    if (diag->errors)
        return EXIT_NO_VERDICT;
    site->spool = site->folder ? path_join(pool, site->folder, "spool") : NULL;
    char *const *environment = site->spool ? recorders_post(pool, site) : NULL;
    struct child child;
    if (!environment) {
        COMPLAIN(&capturing, "cannot write in a temporary folder: %s", strerror(errno));
    } else if (!child_start(&child, &(struct child_params){text_list_terminated(pool, command),
                                                           .environment =
                                                               (const char *const *)environment})) {
        COMPLAIN(&capturing, "cannot start %s: %s", command->items[0], strerror(child.error));
    } else {
        watch_program(&capturing, &child);
        sum_up(&capturing, command->items[0], child.end);
    }
    return diag->errors ? EXIT_NO_VERDICT : EXIT_NOTHING_WORSE;
}
