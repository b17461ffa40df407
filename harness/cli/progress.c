#include "cli/progress.h"

#include "base/text.h"
#include "os/clock.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

static const double LIVE_INTERVAL = 0.1, PLAIN_INTERVAL = 10;

void progress_start(struct progress *progress, const char *title, size_t total, double time_limit) {
    *progress =
        (struct progress){.quiet = progress->quiet,
                          .live = isatty(STDERR_FILENO) && !text_equal(getenv("TERM"), "dumb"),
                          .title = title,
                          .total = total,
                          .time_limit = time_limit,
                          .started = clock_now(),
                          .last_shown = clock_now()};
    if (!progress->quiet && !progress->live && total)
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
    struct winsize window = {0};
    int width =
        ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col ? window.ws_col - 1 : 79;
    fprintf(stderr, "\r%-*.*s\r", width, width, line);
}

void progress_observe(void *observer, const char *device_key, const char *case_name,
                      const result_list *results) {
    (void)device_key;
    struct progress *progress = observer;
    bool failing = false;
    for (size_t i = 0; results && i < results->count; i++)
        failing = failing || status_is_failure(results->items[i].status);
    progress->done += results != NULL;
    progress->failing += failing;
    if (progress->quiet ||
        clock_now() - progress->last_shown < (progress->live ? LIVE_INTERVAL : PLAIN_INTERVAL))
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

void progress_end(struct progress *progress) {
    if (progress->quiet || !progress->total)
        return;
    if (progress->live)
        show_live("");
    fprintf(stderr, "%s: %zu/%zu done in %.1f s, %zu failing\n", progress->title, progress->done,
            progress->total, clock_now() - progress->started, progress->failing);
}
