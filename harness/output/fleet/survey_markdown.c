/* The fleet's summary.md: one page for a CI job's summary. */
#include "output/fleet/formats.h"

#include "base/text.h"
#include "output/report/markdown.h"

/* GitHub drops a summary of over 1 MiB. */
enum { MOST_ROWS = 50, MOST_LINES = 100 };

static void write_lines(FILE *out, struct pool *pool, const char *label, const string_list *lines) {
    for (size_t i = 0; i < lines->count && i < MOST_LINES; i++)
        fprintf(out, "- %s %s\n", label, markdown_plain(pool, lines->items[i]));
    if (lines->count > MOST_LINES)
        fprintf(out, "- %zu more are in report.html.\n", lines->count - MOST_LINES);
}

static void write_machines(FILE *out, struct pool *pool, const struct fleet_survey *survey) {
    fputs("\n| Machine | Verdict | Results | Devices |\n|---|---|---|---|\n", out);
    LIST_EACH (column, survey->columns) {
        const char *stress = column->verdict == VERDICT_PASS ? "" : "**";
        fprintf(out, "| %s | %s%s%s | %s | %s |\n", markdown_plain(pool, column->machine), stress,
                verdict_names[column->verdict], stress, column->summary,
                markdown_plain(pool, text_join(pool, &column->devices, "; ")));
    }
}

static void write_row(FILE *out, struct pool *pool, const struct fleet_survey *survey,
                      const struct fleet_row *row) {
    fprintf(out, "| %s |", markdown_plain(pool, row->name));
    for (size_t i = 0; i < survey->columns.count; i++)
        fprintf(out, row->cells[i].mark >= MARK_UNCLEAR ? " **%s** |" : " %s |",
                row->cells[i].label);
    fprintf(out, " %s |\n", markdown_plain(pool, fleet_story(pool, survey, row).cell->message));
}

static void write_matrix(FILE *out, struct pool *pool, const struct fleet_survey *survey) {
    size_t news = survey->news;
    if (!news)
        return;
    fprintf(out, "\n## Cases that changed (%zu of %zu)\n\n| Case |", news, survey->rows.count);
    for (size_t i = 0; i < survey->columns.count; i++)
        fprintf(out, " %s |", markdown_plain(pool, survey->columns.items[i].machine));
    fputs(" What happened |\n|---|---|", out);
    for (size_t i = 0; i < survey->columns.count; i++)
        fputs("---|", out);
    fputc('\n', out);
    for (size_t i = 0; i < news && i < MOST_ROWS; i++)
        write_row(out, pool, survey, survey->rows.items[i]);
    markdown_more(out, news > MOST_ROWS ? news - MOST_ROWS : 0);
}

bool fleet_markdown(FILE *out, struct pool *pool, const struct fleet_survey *survey) {
    fprintf(out, "# clgate fleet: %s\n\n%s.\n\n", verdict_names[survey->verdict], survey->summary);
    write_lines(out, pool, "**Problem:**", &survey->all_problems);
    write_machines(out, pool, survey);
    write_matrix(out, pool, survey);
    fputc('\n', out);
    markdown_tickets(out, pool, &survey->standings);
    write_lines(out, pool, "Note:", &survey->all_notes);
    return true;
}
