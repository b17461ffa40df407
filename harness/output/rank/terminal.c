/* For each family its matrix and its versions; then the recommendations. */
#include "output/rank/formats.h"

#include "base/text.h"
#include "output/report/screen.h"
#include "output/report/wording.h"

enum { MOST_ROWS = 40, FEW_ROWS = 12, LONGEST_CELL = sizeof "pass 100%" - 1 };

static const char *const mark_paints[] = {[RANK_NOT_RUN] = PAINT_YELLOW,
                                          [RANK_UNPROVEN] = PAINT_YELLOW,
                                          [RANK_SKIPPED] = PAINT_DIM,
                                          [RANK_PASSED] = PAINT_GREEN,
                                          [RANK_FAILED] = PAINT_RED};

static size_t wider(size_t width, const char *text) {
    size_t own = text_width(text, strlen(text));
    return own > width ? own : width;
}

/* After two spaces. A `width` of 0 is for the end of a line. */
static void print_field(const struct screen *screen, const char *paint, size_t width,
                        const char *text) {
    text = wording_line(screen->pool, text, SIZE_MAX);
    fprintf(screen->out, "  %s%*s", paint ? screen_paint(screen, paint, text) : text,
            (int)(wider(width, text) - wider(0, text)), "");
}

static size_t width_of_column(const struct rank_family *family, size_t index) {
    bool last = index + 1 == family->columns.count;
    return last ? 0 : wider(LONGEST_CELL, family->columns.items[index].title);
}

static void print_cells(const struct screen *screen, const struct rank_family *family,
                        const struct rank_row *row, size_t names) {
    print_field(screen, row->decides ? NULL : PAINT_DIM, names, row->planned->name);
    for (size_t i = 0; i < family->columns.count; i++)
        print_field(screen, mark_paints[row->cells[i].mark], width_of_column(family, i),
                    rank_cell_words(screen->pool, &row->cells[i]));
    fputc('\n', screen->out);
    const char *story = row->decides ? rank_row_story(screen->pool, family, row) : NULL;
    if (story) {
        fprintf(screen->out, "%*s", SCREEN_INDENT, "");
        screen_wrap(screen, SCREEN_INDENT, story);
    }
}

static void print_overall_speeds(const struct screen *screen, const struct rank_family *family,
                                 const char *title, size_t names) {
    bool any = false;
    LIST_EACH (column, family->columns)
        any = any || column->speed.given;
    if (!any)
        return;
    print_field(screen, PAINT_BOLD, names, title);
    for (size_t i = 0; i < family->columns.count; i++)
        print_field(screen, NULL, width_of_column(family, i),
                    rank_speed_words(screen->pool, family->columns.items[i].speed));
    fputc('\n', screen->out);
}

static void print_cases(const struct screen *screen, const struct rank_family *family) {
    static const char speed_title[] = "speed overall";
    LIST(const struct rank_row *) shown = {0};
    size_t plain = 0, names = wider(wider(0, speed_title), family->name);
    LIST_EACH (row, family->rows) {
        if (family->rows.count > FEW_ROWS && rank_row_is_plain(family, row)) {
            plain++;
        } else if (shown.count < MOST_ROWS) {
            LIST_PUSH(screen->pool, shown, row);
            names = wider(names, row->planned->name);
        }
    }
    print_field(screen, PAINT_BOLD, names, family->name);
    for (size_t i = 0; i < family->columns.count; i++)
        print_field(screen, PAINT_BOLD, width_of_column(family, i), family->columns.items[i].title);
    fputc('\n', screen->out);
    LIST_EACH (row, shown)
        print_cells(screen, family, *row, names);
    print_overall_speeds(screen, family, speed_title, names);
    size_t cut = family->rows.count - plain - shown.count;
    if (cut)
        fprintf(screen->out, "  and %zu more, in " RANK_PAGE_FILE "\n", cut);
    if (plain)
        fprintf(screen->out, "  %zu case%s that all pass or skip alike\n", plain,
                text_plural(plain));
}

static void print_versions(const struct screen *screen, const struct rank_family *family) {
    size_t titles = 0;
    LIST_EACH (column, family->columns)
        titles = wider(titles, column->title);
    bool one_each = family->columns.count == family->versions.count;
    LIST_EACH (column, family->columns) {
        const struct rank_version *version = column->version;
        print_field(screen, screen_paint_of(version->verdict), titles, column->title);
        const char *place = one_each ? ""
                                     : pool_printf(screen->pool, ", %s on %s", column->device->key,
                                                   column->machine);
        const char *words =
            pool_printf(screen->pool, "%s%s: %s", rank_argument(version), place, version->summary);
        fputs("  ", screen->out);
        screen_wrap(screen, titles + 4, wording_line(screen->pool, words, SIZE_MAX));
    }
}

void rank_print(FILE *out, const struct ranking *ranking, bool color) {
    struct screen screen = {.out = out, .color = color, .pool = pool_new()};
    LIST_EACH (family, ranking->families) {
        print_cases(&screen, family);
        fputc('\n', out);
        print_versions(&screen, family);
        fputc('\n', out);
    }
    string_list notes = rank_all_notes(screen.pool, ranking);
    screen_remarks(&screen, &notes, &ranking->problems);
    LIST_EACH (family, ranking->families)
        fprintf(
            out, "%s: %s\n",
            family->recommended ? screen_paint(&screen, PAINT_GREEN, "RECOMMENDED")
                                : screen_paint(&screen, PAINT_RED, "NONE"),
            wording_line(screen.pool, rank_choice_words(screen.pool, ranking, family), SIZE_MAX));
    pool_free(screen.pool);
}
