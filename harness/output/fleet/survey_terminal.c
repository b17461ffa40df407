/* The fleet's verdict for a terminal: machines, the cases that changed, then the verdict. */
#include "output/fleet/survey_report.h"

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

static const char *const verdict_words[] = {"PASS", "FAIL", "INCONCLUSIVE"};
static const char *const verdict_paints[] = {PAINT_GREEN, PAINT_RED, PAINT_YELLOW};

static const char *paint_of(enum mark mark) {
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

static void print_machines(const struct screen *screen, const struct survey *survey) {
    int names = 0, verdicts = 0;
    for (size_t i = 0; i < survey->column_count; i++) {
        names = widen(names, survey->columns[i].machine);
        verdicts = widen(verdicts, verdict_names[survey->columns[i].verdict]);
    }
    for (size_t i = 0; i < survey->column_count; i++) {
        const struct column *column = &survey->columns[i];
        fprintf(screen->out, "%-*s", names, column->machine);
        print_padded(screen, verdict_paints[column->verdict], verdicts,
                     verdict_names[column->verdict]);
        fprintf(screen->out, "  %s\n", column->summary);
    }
}

static int column_width(const struct survey *survey, size_t index) {
    bool last = index + 1 == survey->column_count;
    return last ? 0 : widen(LONGEST_LABEL, survey->columns[index].machine);
}

/* A large fleet's columns would not fit, so there each row names its machines. */
static void print_row(const struct screen *screen, const struct survey *survey,
                      const struct row *row, int names) {
    struct row_story story = survey_story(screen->pool, survey, row);
    fprintf(screen->out, "  %-*s", names, row->name);
    if (survey->column_count > MOST_COLUMNS) {
        print_padded(screen, paint_of(row->mark), 0, story.cell->label);
        const char *machines = text_join(screen->pool, &story.machines, ", ");
        fprintf(screen->out, " on %zu: %s", story.machines.count,
                wording_line(screen->pool, machines, LONGEST_LIST));
    } else {
        for (size_t i = 0; i < survey->column_count; i++)
            print_padded(screen, paint_of(row->cells[i].mark), column_width(survey, i),
                         row->cells[i].label);
    }
    fprintf(screen->out, "\n%*s", SCREEN_INDENT, "");
    screen_wrap(screen, SCREEN_INDENT,
                wording_line(screen->pool, story.cell->message, LONGEST_STORY));
}

static void print_matrix(const struct screen *screen, const struct survey *survey) {
    static const char title[] = "Cases that changed";
    size_t news = survey_count_news(survey), shown = news < MOST_ROWS ? news : MOST_ROWS;
    if (!news)
        return;
    int names = widen(0, title) - 2;
    for (size_t i = 0; i < shown; i++)
        names = widen(names, survey->rows.items[i]->name);
    fprintf(screen->out, "\n%s",
            screen_paint(screen, PAINT_BOLD, pool_printf(screen->pool, "%-*s", names + 2, title)));
    for (size_t i = 0; survey->column_count <= MOST_COLUMNS && i < survey->column_count; i++)
        print_padded(screen, PAINT_BOLD, column_width(survey, i), survey->columns[i].machine);
    fputc('\n', screen->out);
    for (size_t i = 0; i < shown; i++)
        print_row(screen, survey, survey->rows.items[i], names);
    if (news > shown)
        fprintf(screen->out, "  and %zu more, in report.html\n", news - shown);
}

void survey_print(FILE *out, const struct survey *survey, bool color) {
    struct screen screen = {.out = out, .color = color, .pool = pool_new()};
    print_machines(&screen, survey);
    print_matrix(&screen, survey);
    fputc('\n', out);
    string_list notes = survey_all_notes(screen.pool, survey);
    string_list problems = survey_all_problems(screen.pool, survey);
    LIST_EACH (note, notes)
        fprintf(out, "%s %s\n", screen_paint(&screen, PAINT_DIM, "note:"), *note);
    LIST_EACH (problem, problems)
        fprintf(out, "%s %s\n", screen_paint(&screen, PAINT_YELLOW, "problem:"), *problem);
    fprintf(out, "%s: %s\n",
            screen_paint(&screen, verdict_paints[survey->verdict], verdict_words[survey->verdict]),
            survey->summary);
    pool_free(screen.pool);
}
