#include "output/report/screen_timings.h"

#include "base/text.h"
#include "model/metric_info.h"
#include "output/report/explain.h"
#include "output/report/wording.h"

#include <stdint.h>

enum timings_column { METRIC, OLD, NEW, COST, LIMIT, PROCESSES, COLUMN_COUNT };
enum { MOST_OF_A_CASE = 4, MOST_NEWS_OF_A_CASE = 12, LONGEST_CELL = 60 };

struct timings_row {
    const struct finding *finding;
    const char *cells[COLUMN_COUNT];
    /* `outcome` may be NULL. */
    const char *outcome, *paint, *budget;
};

struct timings_table {
    LIST(struct timings_row) rows;
    size_t widths[COLUMN_COUNT], left_out;
};

static struct timings_row row_of(struct pool *pool, const struct finding *finding,
                                 const struct metric_verdict *metric) {
    struct metric_words words = explain_metric(pool, finding, metric);
    const struct slowdown *slowdown = &metric->slowdown;
    bool bad = finding->blocks && (metric->over_budget || slowdown->speed == SPEED_SLOWER);
    return (struct timings_row){.finding = finding,
                                .cells = {wording_line(pool, metric->now->name, LONGEST_CELL),
                                          words.old, words.now, words.cost, words.limit,
                                          pool_printf(pool, "%zu", metric->now->samples.count)},
                                .budget = wording_line(pool, words.budget, LONGEST_CELL),
                                .outcome = words.outcome,
                                .paint = bad                               ? PAINT_RED
                                         : slowdown->speed == SPEED_FASTER ? PAINT_GREEN
                                                                           : PAINT_YELLOW};
}

/* News always gets rows. The rest gives way where it would push a failure off the screen. */
static void add_rows(const struct screen *screen, struct timings_table *table,
                     const struct finding *finding) {
    size_t news = 0, others = 0,
           room = screen->judgement->verdict == VERDICT_PASS ? MOST_OF_A_CASE : 0;
    LIST_EACH (metric, finding->timing->metrics) {
        /* The notes tell of cliffs better. */
        if (strstr(metric->now->name, METRIC_CLIFF_SUFFIX "@"))
            continue;
        struct timings_row row = row_of(screen->pool, finding, metric);
        bool shown = row.outcome ? news++ < MOST_NEWS_OF_A_CASE
                                 : (metric->gated || metric->budget) && others++ < room;
        if (!shown && !screen_is_close_up(screen)) {
            table->left_out++;
            continue;
        }
        LIST_PUSH(screen->pool, table->rows, row);
        for (size_t i = 0; i < COLUMN_COUNT; i++)
            if (strlen(row.cells[i]) > table->widths[i])
                table->widths[i] = strlen(row.cells[i]);
    }
}

static const char *laid_out(struct pool *pool, const struct timings_table *table,
                            const char *const *cells) {
    struct text line = {.pool = pool};
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        bool number = i == OLD || i == NEW || i == PROCESSES;
        if (table->widths[i])
            text_add_item(&line, "  ", number ? "%*s" : "%-*s", (int)table->widths[i], cells[i]);
    }
    return text_trim(pool, text_string(&line));
}

static void print_heading(const struct screen *screen, struct timings_table *table) {
    const char *titles[] = {"metric",
                            "old",
                            table->widths[OLD] ? "new" : "median",
                            "cost (interval)",
                            table->widths[COST] ? "limit" : "",
                            "procs"};
    for (size_t i = 0; i < COLUMN_COUNT; i++)
        if (table->widths[i] && strlen(titles[i]) > table->widths[i])
            table->widths[i] = strlen(titles[i]);
    fprintf(screen->out, "\n%s\n    %s\n", screen_paint(screen, PAINT_BOLD, "Timings"),
            screen_paint(screen, PAINT_DIM, laid_out(screen->pool, table, titles)));
}

static void print_case(const struct screen *screen, const struct finding *finding) {
    fprintf(screen->out, "  %s\n", wording_place(screen->pool, screen->judgement->run, finding));
    const char *notes[] = {finding->timing->not_compared, finding->now->message,
                           finding->timing->remarks};
    for (size_t i = 0; i < COUNT_OF(notes); i++) {
        if (!notes[i] || !*notes[i])
            continue;
        const char *label = i ? "    note: " : "    not compared: ";
        fputs(screen_paint(screen, PAINT_DIM, label), screen->out);
        screen_wrap(screen, strlen(label), wording_line(screen->pool, notes[i], SIZE_MAX));
    }
}

void screen_print_timings(const struct screen *screen) {
    struct timings_table table = {0};
    LIST_EACH (finding, screen->judgement->findings)
        if (finding->timing)
            add_rows(screen, &table, finding);
    if (!table.rows.count)
        return;
    print_heading(screen, &table);
    LIST_EACH (row, table.rows) {
        if (row == table.rows.items || row[-1].finding != row->finding)
            print_case(screen, row->finding);
        fprintf(screen->out, "    %s", laid_out(screen->pool, &table, row->cells));
        if (row->outcome)
            fprintf(screen->out, "  %s", screen_paint(screen, row->paint, row->outcome));
        fprintf(screen->out, *row->budget ? "  (%s)\n" : "%s\n", row->budget);
    }
    screen_more(screen, table.left_out);
    if (table.widths[COST])
        fprintf(screen->out, "  %s\n", screen_paint(screen, PAINT_DIM, EXPLAIN_RULE));
}
