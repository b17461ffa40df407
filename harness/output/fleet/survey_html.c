/* The fleet's report.html: the machines, and the whole matrix. It has no script, so that it also
 * works as a Jenkins artifact. */
#include "output/fleet/formats.h"

#include "output/report/page.h"
#include "output/upload/url.h"

static const char *const mark_tones[] = {
    [MARK_NOT_SELECTED] = "muted", [MARK_SKIPPED] = "muted",  [MARK_PASSED] = "pass",
    [MARK_KNOWN] = "known",        [MARK_ABSENT] = "unclear", [MARK_IMPROVED] = "improved",
    [MARK_DRIFTED] = "improved",   [MARK_EXEMPT] = "known",   [MARK_UNCLEAR] = "unclear",
    [MARK_BLOCKING] = "fail"};

/* It leads into the machine's own folder, where that has one. */
static void write_linked(struct markup *page, struct pool *pool, const struct fleet_column *column,
                         const char *address, const char *text) {
    if (column->folder)
        markup_element(page, "a",
                       ATTRIBUTES("href", pool_printf(pool, "%s/%s", column->folder, address)),
                       text);
    else
        markup_text(page, text);
}

static void begin_table(struct markup *page, const char *heading, const char *class,
                        const char *const *titles) {
    markup_element(page, "h2", NULL, heading);
    markup_open(page, "div", CLASS("card fleet"));
    markup_open(page, "table", CLASS(class));
    markup_open(page, "thead", NULL);
    page_column_titles(page, titles);
    markup_close(page);
}

static void end_table(struct markup *page) {
    markup_close(page);
    markup_close(page);
}

static void write_machines(struct markup *page, struct pool *pool,
                           const struct fleet_survey *survey) {
    static const char *const titles[] = {"Machine", "Verdict", "Results", "Devices", NULL};
    begin_table(page, "Machines", "stacks", titles);
    LIST_EACH (column, survey->columns) {
        markup_open(page, "tr", NULL);
        markup_open(page, "td", NULL);
        write_linked(page, pool, column, "report.html", column->machine);
        markup_close(page);
        markup_element(page, "td", CLASS(page_tone(column->verdict)),
                       verdict_names[column->verdict]);
        markup_element(page, "td", NULL, column->summary);
        markup_open(page, "td", NULL);
        LIST_EACH (device, column->devices)
            markup_element(page, "small", NULL, *device);
        markup_close(page);
        markup_close(page);
    }
    end_table(page);
}

static void write_row(struct markup *page, const struct fleet_survey *survey,
                      const struct fleet_row *row) {
    struct pool *pool = pool_new();
    bool news = row->mark >= MARK_IMPROVED;
    markup_open(page, "tr", ATTRIBUTES("id", row->name));
    markup_open(page, "th", CLASS("name"));
    markup_element(page, "a",
                   ATTRIBUTES("href", pool_printf(pool, "#%s", url_escape(pool, row->name))),
                   row->name);
    markup_close(page);
    for (size_t i = 0; i < survey->columns.count; i++) {
        const struct fleet_cell *cell = &row->cells[i];
        const char *title = cell->message ? pool_printf(pool, "%s on %s: %s", cell->result,
                                                        cell->device, cell->message)
                                          : NULL;
        markup_open(page, "td",
                    ATTRIBUTES("class", mark_tones[cell->mark], "title", title, "data-label",
                               news ? survey->columns.items[i].machine : NULL));
        if (title)
            write_linked(page, pool, &survey->columns.items[i],
                         page_result_link(pool, cell->result, cell->device), cell->label);
        else
            markup_text(page, cell->label);
        markup_close(page);
    }
    if (news)
        markup_element(page, "td", CLASS("story"), fleet_story(pool, survey, row).cell->message);
    markup_close(page);
    pool_free(pool);
}

static void write_matrix(struct markup *page, struct pool *pool, const struct fleet_survey *survey,
                         bool news) {
    size_t first = news ? 0 : survey->news, end = news ? survey->news : survey->rows.count;
    if (first == end)
        return;
    string_list titles = {0};
    LIST_PUSH(pool, titles, "Case");
    LIST_EACH (column, survey->columns)
        LIST_PUSH(pool, titles, column->machine);
    if (news)
        LIST_PUSH(pool, titles, "What happened");
    begin_table(
        page,
        pool_printf(pool, "%s (%zu)", news ? "Cases that changed" : "Other cases", end - first),
        news ? "matrix stacks" : "matrix", text_list_terminated(pool, &titles));
    for (size_t i = first; i < end; i++)
        write_row(page, survey, survey->rows.items[i]);
    end_table(page);
}

bool fleet_html(FILE *out, struct pool *pool, const struct fleet_survey *survey) {
    const char *verdict = verdict_names[survey->verdict];
    const char *title = pool_printf(pool, "clgate fleet: %s", verdict);
    struct markup page = page_begin(out, &(struct page_head){.title = title, .style = fleet_style});
    page_headline(&page, page_tone(survey->verdict), pool_printf(pool, "Fleet: %s", verdict),
                  survey->summary);
    page_paragraph(&page, "muted", pool_printf(pool, "Merge %s", survey->id));
    page_problems(&page, &survey->all_problems);
    write_machines(&page, pool, survey);
    write_matrix(&page, pool, survey, true);
    page_tickets(&page, pool, &survey->standings);
    page_notes(&page, &survey->all_notes);
    write_matrix(&page, pool, survey, false);
    markup_close_all(&page);
    return true;
}
