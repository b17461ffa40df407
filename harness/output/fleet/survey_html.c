/* The fleet's report.html: the machines, and the whole matrix. It has no script, so that it also
 * works as a Jenkins artifact. */
#include "output/fleet/survey_report.h"

#include "base/text.h"

#include <libxml/entities.h>

/* Compiled in by the build. */
extern const char page_style[];

static const char matrix_style[] =
    "body { max-width: 1600px; }\n"
    ".fleet { overflow: auto; max-height: 85vh; padding: 0 16px 8px; }\n"
    ".fleet th, .fleet td { border-bottom: 1px solid var(--line); vertical-align: baseline; }\n"
    ".fleet thead th { position: sticky; top: 0; padding-top: 10px; background: var(--card); }\n"
    ".matrix th, .matrix td { white-space: nowrap; }\n"
    ".matrix tbody th { position: sticky; left: 0; color: inherit; background: var(--card); }\n"
    ".matrix thead th { z-index: 1; }\n"
    ".matrix td.story { min-width: 320px; white-space: normal; color: var(--muted); }\n"
    ".fleet a { color: inherit; text-decoration: underline dotted; }\n"
    ".fleet .fail, .fleet .unclear { font-weight: 600; }\n";

static const char *const verdict_tones[] = {"pass", "fail", "unclear"};

static const char *const mark_tones[] = {
    [MARK_NOT_SELECTED] = "muted", [MARK_SKIPPED] = "muted",  [MARK_PASSED] = "pass",
    [MARK_KNOWN] = "known",        [MARK_ABSENT] = "unclear", [MARK_IMPROVED] = "improved",
    [MARK_DRIFTED] = "improved",   [MARK_EXEMPT] = "known",   [MARK_UNCLEAR] = "unclear",
    [MARK_BLOCKING] = "fail"};

static const char *escaped(struct pool *pool, const char *text) {
    xmlChar *encoded =
        xmlEncodeSpecialChars(NULL, BAD_CAST text_printable(pool, text, strlen(text)));
    const char *kept = pool_strdup(pool, encoded ? (const char *)encoded : "");
    xmlFree(encoded);
    return kept;
}

static void write_callouts(FILE *out, struct pool *pool, const char *tone,
                           const string_list *lines) {
    LIST_EACH (line, *lines)
        fprintf(out, "<p class=\"callout %s\">%s</p>\n", tone, escaped(pool, *line));
}

/* `html` leads to the machine's own report, where it has one. */
static void write_linked(FILE *out, const struct column *column, const char *html) {
    if (column->folder)
        fprintf(out, "<a href=\"%s/report.html\">%s</a>", column->folder, html);
    else
        fputs(html, out);
}

static void write_machines(FILE *out, struct pool *pool, const struct survey *survey) {
    fputs("<h2>Machines</h2>\n<div class=\"card fleet\"><table>\n"
          "<thead><tr><th>Machine<th>Verdict<th>Results<th>Devices</thead>\n",
          out);
    for (size_t i = 0; i < survey->column_count; i++) {
        const struct column *column = &survey->columns[i];
        fputs("<tr><td>", out);
        write_linked(out, column, escaped(pool, column->machine));
        fprintf(out, "<td class=\"%s\">%s<td>%s<td>", verdict_tones[column->verdict],
                verdict_names[column->verdict], column->summary);
        LIST_EACH (device, column->devices)
            fprintf(out, "<small>%s</small>", escaped(pool, *device));
        fputc('\n', out);
    }
    fputs("</table></div>\n", out);
}

static void write_row(FILE *out, const struct survey *survey, const struct row *row) {
    struct pool *pool = pool_new();
    fprintf(out, "<tr><th class=\"name\">%s", escaped(pool, row->name));
    for (size_t i = 0; i < survey->column_count; i++) {
        const struct cell *cell = &row->cells[i];
        if (!cell->message) {
            fprintf(out, "<td class=\"%s\">%s", mark_tones[cell->mark], cell->label);
            continue;
        }
        fprintf(out, "<td class=\"%s\" title=\"%s on %s: %s\">", mark_tones[cell->mark],
                escaped(pool, cell->result), escaped(pool, cell->device),
                escaped(pool, cell->message));
        write_linked(out, &survey->columns[i], cell->label);
    }
    if (row->mark >= MARK_IMPROVED)
        fprintf(out, "<td class=\"story\">%s",
                escaped(pool, survey_story(pool, survey, row).cell->message));
    fputc('\n', out);
    pool_free(pool);
}

static void write_matrix(FILE *out, struct pool *pool, const struct survey *survey, bool news) {
    size_t border = survey_count_news(survey);
    size_t first = news ? 0 : border, end = news ? border : survey->rows.count;
    if (first == end)
        return;
    fprintf(out, "<h2>%s (%zu)</h2>\n<div class=\"card fleet\"><table class=\"matrix\">\n",
            news ? "Cases that changed" : "Other cases", end - first);
    fputs("<thead><tr><th>Case", out);
    for (size_t i = 0; i < survey->column_count; i++)
        fprintf(out, "<th>%s", escaped(pool, survey->columns[i].machine));
    fprintf(out, "%s</thead>\n", news ? "<th>What happened" : "");
    for (size_t i = first; i < end; i++)
        write_row(out, survey, survey->rows.items[i]);
    fputs("</table></div>\n", out);
}

bool survey_write_html(FILE *out, struct pool *pool, const struct survey *survey) {
    const char *verdict = verdict_names[survey->verdict];
    string_list problems = survey_all_problems(pool, survey),
                notes = survey_all_notes(pool, survey);
    fprintf(out,
            "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
            "<title>clgate fleet: %s</title>\n<style>\n%s%s</style>\n"
            "<h1><b class=\"%s\">Fleet: %s</b> <span>%s</span></h1>\n"
            "<p class=\"muted\">Merge %s</p>\n",
            verdict, page_style, matrix_style, verdict_tones[survey->verdict], verdict,
            survey->summary, escaped(pool, survey->id));
    write_callouts(out, pool, "unclear", &problems);
    write_machines(out, pool, survey);
    write_matrix(out, pool, survey, true);
    write_callouts(out, pool, "", &notes);
    write_matrix(out, pool, survey, false);
    fputs("</html>\n", out);
    return true;
}
