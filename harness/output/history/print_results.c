/* Runs and results, as text. */
#include "output/history/print.h"

#include "base/text.h"
#include "output/report/wording.h"

enum { LONGEST_MESSAGE = 160, MOST_SHOWN_WHOLE = 12 };

static const char *painted(const struct screen *screen, const char *status, int width) {
    const char *paint = PAINT_RED;
    if (text_equal(status, "pass") || text_equal(status, "checks"))
        paint = PAINT_GREEN;
    else if (text_equal(status, "skip"))
        paint = PAINT_DIM;
    else if (text_equal(status, "inconclusive") || text_equal(status, "error"))
        paint = PAINT_YELLOW;
    return screen_paint(screen, paint, pool_printf(screen->pool, "%-*s", width, status));
}

static void print_message(const struct screen *screen, int indent, const json_t *entry) {
    const char *texts[] = {json_text_or(entry, "message", ""), json_text_or(entry, "reason", "")};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (*texts[i])
            fprintf(screen->out, "%*s%s%s\n", indent, "", i ? "known: " : "",
                    screen_paint(screen, PAINT_DIM,
                                 wording_line(screen->pool, texts[i], LONGEST_MESSAGE)));
}

static const char *causes_after(struct pool *pool, const char *lead, const json_t *entry) {
    const char *causes = print_causes(pool, json_object_get(entry, "causes"));
    return *causes ? pool_printf(pool, "%s%s", lead, causes) : "";
}

void print_runs(const struct screen *screen, const json_t *entries) {
    struct pool *pool = screen->pool;
    int width = print_widest_place(pool, entries);
    size_t i;
    const json_t *run;
    json_array_foreach (entries, i, run) {
        const char *shard = json_count(run, "shards")
                                ? pool_printf(pool, ", shard %zu/%zu", json_count(run, "shard"),
                                              json_count(run, "shards"))
                                : "";
        fprintf(screen->out, "%s  %s  %-*s  %s  driver %s%s: %s%s\n", json_text(run, "night"),
                json_text(run, "run"), width, print_place(pool, run),
                painted(screen, json_text(run, "verdict"), 12), json_text(run, "driver"), shard,
                json_text(run, "summary"), causes_after(pool, "; ", run));
    }
}

static void print_span(const struct screen *screen, const json_t *span) {
    struct pool *pool = screen->pool;
    const char *first = print_moment(span, "first", "night"),
               *last = print_moment(span, "last", "night");
    const char *old = print_moment(span, "first", "driver"),
               *new = print_moment(span, "last", "driver");
    size_t runs = json_count(span, "runs");
    fprintf(screen->out, "    %-24s  %s %4zu run%-1s  driver %s%s%s\n",
            text_equal(first, last) ? first : pool_printf(pool, "%s to %s", first, last),
            painted(screen, json_text(span, "status"), 7), runs, text_plural(runs), old,
            text_equal(old, new) ? "" : pool_printf(pool, " to %s", new),
            causes_after(pool, "; came with: ", span));
    print_message(screen, 8, span);
}

static bool always_passed(const json_t *entry) {
    const json_t *spans = json_object_get(entry, "spans");
    return json_array_size(spans) == 1 &&
           text_equal(json_text(json_array_get(spans, 0), "status"), "pass");
}

static void print_result_on_device(const struct screen *screen, const json_t *entry) {
    fprintf(screen->out, "  %s", print_place(screen->pool, entry));
    if (json_object_get(entry, "first_failure"))
        fprintf(screen->out, ": first failed %s on driver %s, in run %s",
                print_moment(entry, "first_failure", "night"),
                print_moment(entry, "first_failure", "driver"),
                print_moment(entry, "first_failure", "run"));
    fputc('\n', screen->out);
    size_t i;
    const json_t *span;
    json_array_foreach (json_object_get(entry, "spans"), i, span)
        print_span(screen, span);
}

/* In a long answer, what never did anything but pass is only counted. */
void print_case(const struct screen *screen, const json_t *entries) {
    bool whole = json_array_size(entries) <= MOST_SHOWN_WHOLE;
    size_t i, j, quiet_results = 0;
    const json_t *groups = print_groups(screen->pool, entries, "name"), *group, *entry;
    json_array_foreach (groups, i, group) {
        size_t quiet = 0;
        json_array_foreach (group, j, entry)
            quiet += !whole && always_passed(entry);
        if (quiet == json_array_size(group) && json_array_size(groups) > 1) {
            quiet_results++;
            continue;
        }
        fprintf(screen->out, "%s\n",
                screen_paint(screen, PAINT_BOLD, json_text(json_array_get(group, 0), "name")));
        json_array_foreach (group, j, entry)
            if (whole || !always_passed(entry))
                print_result_on_device(screen, entry);
        if (quiet)
            fprintf(screen->out, "  passed in every run on %zu%s device%s\n", quiet,
                    quiet < json_array_size(group) ? " more" : "", text_plural(quiet));
    }
    if (quiet_results)
        fprintf(screen->out, "%zu result%s passed in every run on every device\n", quiet_results,
                text_plural(quiet_results));
}

static void print_failure(const struct screen *screen, const json_t *entry, int width) {
    struct pool *pool = screen->pool;
    size_t runs = json_count(entry, "runs");
    const char *before = "; it had not passed before";
    if (json_object_get(entry, "last_good"))
        before = pool_printf(pool, "; passed %s", print_moment(entry, "last_good", "night"));
    const char *causes = causes_after(pool, "; came with: ", entry);
    if (!*causes && json_object_get(entry, "last_good"))
        causes = "; nothing else is known to have changed";
    fprintf(screen->out, "  %-*s  %s since %s (%zu run%s%s) on driver %s%s%s\n", width,
            print_place(pool, entry), painted(screen, json_text(entry, "status"), 0),
            print_moment(entry, "since", "night"), runs, text_plural(runs),
            json_flag(entry, "blocks") ? ", blocks" : "", print_moment(entry, "since", "driver"),
            before, causes);
}

static void print_flake(const struct screen *screen, const json_t *entry, int width) {
    fprintf(screen->out, "  %-*s  failed in %zu of %zu runs, last %s on driver %s\n", width,
            print_place(screen->pool, entry), json_count(entry, "failed_runs"),
            json_count(entry, "runs"), print_moment(entry, "last_failure", "night"),
            print_moment(entry, "last_failure", "driver"));
}

static void print_first_message(const struct screen *screen, const json_t *first) {
    print_message(screen, 4, first);
}

void print_failures(const struct screen *screen, const json_t *entries) {
    print_by(screen, entries, "name", print_failure, print_first_message);
}

void print_flaky(const struct screen *screen, const json_t *entries) {
    print_by(screen, entries, "name", print_flake, print_first_message);
}
