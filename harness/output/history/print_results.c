/* Runs and results, as text. */
#include "output/history/print.h"

#include "base/text.h"
#include "output/report/wording.h"

enum { LONGEST_MESSAGE = 160, MOST_SHOWN_WHOLE = 12 };

/* Red is only for what blocks. */
static const char *painted(const struct screen *screen, const char *status, bool blocks,
                           int width) {
    const char *paint = blocks ? PAINT_RED : PAINT_PURPLE;
    if (text_equal(status, "pass") || text_equal(status, "checks"))
        paint = PAINT_GREEN;
    else if (text_equal(status, "skip"))
        paint = PAINT_DIM;
    else if (text_equal(status, "inconclusive") || text_equal(status, "error"))
        paint = PAINT_YELLOW;
    return screen_paint(screen, paint, pool_printf(screen->pool, "%-*s", width, status));
}

static void print_message(const struct screen *screen, int indent, const char *lead,
                          const char *text) {
    if (text && *text)
        fprintf(screen->out, "%*s%s%s\n", indent, "", lead,
                screen_paint(screen, PAINT_DIM, wording_line(screen->pool, text, LONGEST_MESSAGE)));
}

static void print_outcome(const struct screen *screen, int indent,
                          const struct answer_outcome *outcome) {
    print_message(screen, indent, "", outcome->message);
    print_message(screen, indent, "known: ", outcome->reason);
}

void print_runs(const struct screen *screen, const answer_list *answers) {
    struct pool *pool = screen->pool;
    int width = print_widest_place(pool, answers);
    LIST_EACH (answer, *answers) {
        const struct answer_run *run = &answer->run;
        const char *shard =
            run->shards ? pool_printf(pool, ", shard %zu/%zu", run->shard, run->shards) : "";
        fprintf(screen->out, "%s  %s  %-*s  %s  driver %s%s: %s%s\n", run->moment->night,
                run->moment->run, width, print_place(pool, answer),
                painted(screen, run->verdict, true, 12), run->moment->driver, shard, run->summary,
                print_causes(pool, "; ", &answer->causes));
    }
}

/* "FIRST to LAST", or only the one. */
static const char *range(struct pool *pool, const char *first, const char *last) {
    return text_equal(first, last) ? first : pool_printf(pool, "%s to %s", first, last);
}

static void print_span(const struct screen *screen, const struct answer_span *span) {
    struct pool *pool = screen->pool;
    fprintf(screen->out, "    %-24s  %s %4zu run%-1s  driver %s%s\n",
            range(pool, span->first->night, span->last->night),
            painted(screen, span->outcome.status, span->outcome.blocks, 7), span->runs,
            text_plural(span->runs), range(pool, span->first->driver, span->last->driver),
            print_causes(pool, "; came with: ", &span->causes));
    print_outcome(screen, 8, &span->outcome);
}

static bool always_passed(const struct history_answer *answer) {
    return answer->result.spans.count == 1 &&
           text_equal(answer->result.spans.items[0].outcome.status, "pass");
}

static void print_result_on_device(const struct screen *screen,
                                   const struct history_answer *answer) {
    const struct moment *failure = answer->result.first_failure;
    fprintf(screen->out, "  %s", print_place(screen->pool, answer));
    if (failure)
        fprintf(screen->out, ": first failed %s on driver %s, in run %s", failure->night,
                failure->driver, failure->run);
    fputc('\n', screen->out);
    LIST_EACH (span, answer->result.spans)
        print_span(screen, span);
}

/* In a long answer, what never did anything but pass is only counted. */
void print_results(const struct screen *screen, const answer_list *answers) {
    bool whole = answers->count <= MOST_SHOWN_WHOLE;
    size_t quiet_results = 0;
    answer_groups groups = print_groups(screen->pool, answers);
    LIST_EACH (group, groups) {
        size_t quiet = 0;
        LIST_EACH (answer, **group)
            quiet += !whole && always_passed(answer);
        if (quiet == (*group)->count && groups.count > 1) {
            quiet_results++;
            continue;
        }
        fprintf(screen->out, "%s\n", screen_paint(screen, PAINT_BOLD, (*group)->items->name));
        LIST_EACH (answer, **group)
            if (whole || !always_passed(answer))
                print_result_on_device(screen, answer);
        if (quiet)
            fprintf(screen->out, "  passed in every run on %zu%s device%s\n", quiet,
                    quiet < (*group)->count ? " more" : "", text_plural(quiet));
    }
    if (quiet_results)
        fprintf(screen->out, "%zu result%s passed in every run on every device\n", quiet_results,
                text_plural(quiet_results));
}

static void print_failure(const struct screen *screen, const struct history_answer *answer,
                          int width) {
    struct pool *pool = screen->pool;
    const struct answer_failure *failure = &answer->failure;
    const char *before = failure->last_good
                             ? pool_printf(pool, "; passed %s", failure->last_good->night)
                             : "; it had not passed before";
    const char *causes = print_causes(pool, "; came with: ", &answer->causes);
    if (!*causes && failure->last_good)
        causes = "; nothing else is known to have changed";
    fprintf(screen->out, "  %-*s  %s since %s (%zu run%s%s) on driver %s%s%s\n", width,
            print_place(pool, answer),
            painted(screen, failure->outcome.status, failure->outcome.blocks, 0),
            failure->since->night, failure->runs, text_plural(failure->runs),
            failure->outcome.blocks ? ", blocks" : "", failure->since->driver, before, causes);
}

static void print_failure_message(const struct screen *screen, const struct history_answer *first) {
    print_outcome(screen, 4, &first->failure.outcome);
}

void print_failures(const struct screen *screen, const answer_list *answers) {
    print_by_name(screen, answers, print_failure, print_failure_message);
}

static void print_flake(const struct screen *screen, const struct history_answer *answer,
                        int width) {
    const struct answer_flake *flake = &answer->flake;
    fprintf(screen->out, "  %-*s  failed in %zu of %zu runs, last %s on driver %s\n", width,
            print_place(screen->pool, answer), flake->failed_runs, flake->runs,
            flake->last_failure->night, flake->last_failure->driver);
}

static void print_flake_message(const struct screen *screen, const struct history_answer *first) {
    print_message(screen, 4, "", first->flake.message);
}

void print_flaky(const struct screen *screen, const answer_list *answers) {
    print_by_name(screen, answers, print_flake, print_flake_message);
}
