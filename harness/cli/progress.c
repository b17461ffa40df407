#include "cli/progress.h"

#include "base/text.h"
#include "os/clock.h"
#include "os/terminal.h"

#include <math.h>
#include <stdio.h>

static const double LIVE_INTERVAL = 0.1, PLAIN_INTERVAL = 10;

struct progress {
    bool live;
    const char *title;
    size_t total, done, failing;
    double started, last_shown, time_limit;
};

static void start(void *context, const char *title, size_t total, double time_limit) {
    struct progress *progress = context;
    *progress = (struct progress){.live = terminal_is_live(stderr),
                                  .title = title,
                                  .total = total,
                                  .time_limit = time_limit,
                                  .started = clock_now(),
                                  .last_shown = clock_now()};
    if (!progress->live && total)
        fprintf(stderr, "%s: %zu case%s\n", title, total, text_plural(total));
}

static const char *time_left(struct pool *pool, const struct progress *progress) {
    double elapsed = clock_now() - progress->started;
    bool limited = progress->time_limit > 0;
    if (progress->done >= progress->total ||
        (limited ? elapsed > progress->time_limit : !progress->done))
        return "";
    double left =
        limited ? progress->time_limit - elapsed
                : elapsed / (double)progress->done * (double)(progress->total - progress->done);
    return pool_printf(pool, ", %s %.0f %s left", limited ? "up to" : "about",
                       ceil(left < 120 ? left : left / 60), left < 120 ? "s" : "min");
}

/* Spaces, not an escape sequence, wipe the line, so that NO_COLOR means no escapes at all. */
static void show_live(const char *line) {
    int width = terminal_columns(stderr) ? (int)terminal_columns(stderr) - 1 : 79;
    fprintf(stderr, "\r%-*.*s\r", width, width, line);
}

static void observe(void *context, const char *case_name, const result_list *results) {

    struct progress *progress = context;
    bool failing = false;
    for (size_t i = 0; results && i < results->count; i++)
        failing = failing || status_is_failure(results->items[i].status);
    progress->done += results != NULL;
    progress->failing += failing;
    if (clock_now() - progress->last_shown < (progress->live ? LIVE_INTERVAL : PLAIN_INTERVAL))
        return;
    progress->last_shown = clock_now();
    struct pool *pool = pool_new();
    const char *line =
        pool_printf(pool, "%s: %zu/%zu, %zu failing%s  %s", progress->title, progress->done,
                    progress->total, progress->failing, time_left(pool, progress), case_name);
    if (progress->live)
        show_live(line);
    else
        fprintf(stderr, "%s\n", line);
    pool_free(pool);
}

static void end(void *context) {
    const struct progress *progress = context;
    if (!progress->total)
        return;
    if (progress->live)
        show_live("");
    fprintf(stderr, "%s: %zu/%zu done in %.1f s, %zu failing\n", progress->title, progress->done,
            progress->total, clock_now() - progress->started, progress->failing);
}

const struct run_observer *progress_new(struct pool *pool) {
    struct run_observer observer = {start, end, observe, POOL_NEW(pool, struct progress)};
    return pool_copy(pool, &observer, sizeof observer);
}
