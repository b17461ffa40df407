/* The fleet's verdict for a terminal: machines, the cases that changed, then the verdict. */
#include "output/fleet/formats.h"

#include "base/text.h"
#include "output/report/screen.h"
#include "output/report/wording.h"

enum {
    MOST_ROWS = 40,
    MOST_COLUMNS = 8,
    LONGEST_LABEL = sizeof "improved" - 1,
    LONGEST_LIST = 50,
    LONGEST_STORY = 150
};

static const char *paint_of(enum fleet_mark mark) {
    return mark == MARK_BLOCKING                         ? PAINT_RED
           : mark == MARK_UNCLEAR || mark == MARK_ABSENT ? PAINT_YELLOW
           : mark == MARK_IMPROVED                       ? PAINT_GREEN
                                                         : PAINT_DIM;
}

static int widen(int width, const char *text) {
    return (int)strlen(text) > width ? (int)strlen(text) : width;
}

static void print_padded(const struct screen *screen, const char *paint, int width,
                         const char *text) {
    fprintf(screen->out, "  %s",
            screen_paint(screen, paint, pool_printf(screen->pool, "%-*s", width, text)));
}

static void print_machines(const struct screen *screen, const struct fleet_survey *survey) {
    int names = 0, verdicts = 0;
    for (size_t i = 0; i < survey->columns.count; i++) {
        names = widen(names, survey->columns.items[i].machine);
        verdicts = widen(verdicts, verdict_names[survey->columns.items[i].verdict]);
    }
    LIST_EACH (column, survey->columns) {
        fprintf(screen->out, "%-*s", names, column->machine);
        print_padded(screen, screen_paint_of(column->verdict), verdicts,
                     verdict_names[column->verdict]);
        fprintf(screen->out, "  %s\n", column->summary);
    }
}

static int column_width(const struct fleet_survey *survey, size_t index) {
    bool last = index + 1 == survey->columns.count;
    return last ? 0 : widen(LONGEST_LABEL, survey->columns.items[index].machine);
}

/* A large fleet's columns would not fit, so there each row names its machines. */
static void print_row(const struct screen *screen, const struct fleet_survey *survey,
                      const struct fleet_row *row, int names) {
    struct fleet_story story = fleet_story(screen->pool, survey, row);
    fprintf(screen->out, "  %-*s", names, row->name);
    if (survey->columns.count > MOST_COLUMNS) {
        print_padded(screen, paint_of(row->mark), 0, story.cell->label);
        const char *machines = text_join(screen->pool, &story.machines, ", ");
        fprintf(screen->out, " on %zu: %s", story.machines.count,
                wording_line(screen->pool, machines, LONGEST_LIST));
    } else {
        for (size_t i = 0; i < survey->columns.count; i++)
            print_padded(screen, paint_of(row->cells[i].mark), column_width(survey, i),
                         row->cells[i].label);
    }
    fprintf(screen->out, "\n%*s", SCREEN_INDENT, "");
    screen_wrap(screen, SCREEN_INDENT,
                wording_line(screen->pool, story.cell->message, LONGEST_STORY));
}

static void print_matrix(const struct screen *screen, const struct fleet_survey *survey) {
    static const char title[] = "Cases that changed";
    size_t news = survey->news, shown = news < MOST_ROWS ? news : MOST_ROWS;
    if (!news)
        return;
    int names = widen(0, title) - 2;
    for (size_t i = 0; i < shown; i++)
        names = widen(names, survey->rows.items[i]->name);
    fprintf(screen->out, "\n%s",
            screen_paint(screen, PAINT_BOLD, pool_printf(screen->pool, "%-*s", names + 2, title)));
    for (size_t i = 0; survey->columns.count <= MOST_COLUMNS && i < survey->columns.count; i++)
        print_padded(screen, PAINT_BOLD, column_width(survey, i), survey->columns.items[i].machine);
    fputc('\n', screen->out);
    for (size_t i = 0; i < shown; i++)
        print_row(screen, survey, survey->rows.items[i], names);
    screen_more(screen, news - shown);
}

void fleet_print(FILE *out, const struct fleet_survey *survey, bool color) {
    struct screen screen = {.out = out, .color = color, .pool = pool_new()};
    print_machines(&screen, survey);
    print_matrix(&screen, survey);
    fputc('\n', out);
    screen_tickets(&screen, &survey->standings);
    screen_remarks(&screen, &survey->all_notes, &survey->all_problems);
    screen_verdict(&screen, survey->verdict, screen_paint_of(survey->verdict), survey->summary);
    pool_free(screen.pool);
}
