/* rank.html. It has no script, so that it can be mailed. */
#include "output/rank/formats.h"

#include "output/report/page.h"

/* What the page adds to a fleet's. */
static const char rank_style[] =
    "body { max-width: 1000px; }\n"
    "h1 span { display: block; margin: 0 0 8px; }\n"
    "details > summary { margin: 12px 0 6px; }\n"
    ".versions th { white-space: nowrap; }\n"
    ".versions td, .matrix td.story { overflow-wrap: anywhere; }\n"
    ".matrix th.name { width: 45%; min-width: 120px; white-space: normal; }\n"
    ".matrix td.story { min-width: 0; padding-left: 16px; font-size: 12.5px; }\n"
    ".matrix tr.told > * { border-bottom: 0; }\n";

static const char *const mark_classes[] = {[RANK_NOT_RUN] = "unclear",
                                           [RANK_UNPROVEN] = "unclear",
                                           [RANK_SKIPPED] = "muted",
                                           [RANK_PASSED] = "pass",
                                           [RANK_FAILED] = "fail"};

struct family_page {
    struct markup *html;
    struct pool *pool;
    const struct rank_family *family;
};

static void write_version(const struct family_page *page, const struct rank_column *column) {
    const struct rank_version *version = column->version;
    struct markup *html = page->html;
    markup_open(html, "tr", NULL);
    markup_open(html, "th", NULL);
    markup_element(html, "b", CLASS(page_tone(version->verdict)), column->title);
    if (version == page->family->recommended)
        markup_element(html, "small", NULL, "recommended");
    markup_close(html);
    markup_open(html, "td", NULL);
    markup_text(html, version->summary);
    if (column->speed.given)
        markup_text(html, pool_printf(page->pool, "; overall speed %s of the best",
                                      rank_speed_words(page->pool, column->speed)));
    markup_element(html, "small", NULL,
                   pool_printf(page->pool, "%s, on %s of %s", rank_argument(version),
                               device_title(page->pool, column->device), column->machine));
    markup_close(html);
    markup_close(html);
}

static void write_cell(const struct family_page *page, const struct rank_cell *cell) {
    const char *words = rank_cell_words(page->pool, cell);
    markup_open(page->html, "td",
                ATTRIBUTES("class", mark_classes[cell->mark], "title", cell->message));
    if (cell->entrant && cell->entrant->link && (cell->message || cell->timing))
        markup_element(
            page->html, "a",
            ATTRIBUTES("href", pool_printf(page->pool, "%s/report.html", cell->entrant->link)),
            words);
    else
        markup_text(page->html, words);
    markup_close(page->html);
}

static void write_case(const struct family_page *page, const struct rank_row *row) {
    const char *story = rank_row_story(page->pool, page->family, row);
    size_t columns = page->family->columns.count;
    markup_open(page->html, "tr", CLASS(story ? "told" : NULL));
    markup_element(page->html, "th", CLASS("name"), row->planned->name);
    for (size_t i = 0; i < columns; i++)
        write_cell(page, &row->cells[i]);
    markup_close(page->html);
    if (!story)
        return;
    markup_open(page->html, "tr", NULL);
    markup_element(
        page->html, "td",
        ATTRIBUTES("class", "story", "colspan", pool_printf(page->pool, "%zu", columns + 1)),
        story);
    markup_close(page->html);
}

/* Many plain rows are folded away. */
static void write_cases(const struct family_page *page, const char *heading, bool deciding,
                        bool plain) {
    enum { FEW_ROWS = 12 };
    LIST(const struct rank_row *) rows = {0};
    LIST_EACH (row, page->family->rows)
        if (row->decides == deciding && rank_row_is_plain(page->family, row) == plain)
            LIST_PUSH(page->pool, rows, row);
    if (!rows.count)
        return;
    struct markup *html = page->html;
    markup_open(html, "details", ATTRIBUTES("open", !plain || rows.count <= FEW_ROWS ? "" : NULL));
    markup_element(html, "summary", NULL,
                   pool_printf(page->pool, "%s %s (%zu)", heading,
                               plain ? "that all versions pass or skip alike"
                                     : "with a failure, a gap or speeds",
                               rows.count));
    string_list titles = {0};
    LIST_PUSH(page->pool, titles, "Case");
    LIST_EACH (column, page->family->columns)
        LIST_PUSH(page->pool, titles, column->title);
    markup_open(html, "div", CLASS("card fleet"));
    markup_open(html, "table", CLASS("matrix"));
    markup_open(html, "thead", NULL);
    page_column_titles(html, text_list_terminated(page->pool, &titles));
    markup_close(html);
    LIST_EACH (row, rows)
        write_case(page, *row);
    markup_close(html);
    markup_close(html);
    markup_close(html);
}

static void write_family(const struct family_page *page, bool by_own_cases) {
    markup_element(page->html, "h2", NULL, page->family->name);
    markup_open(page->html, "div", CLASS("card fleet"));
    markup_open(page->html, "table", CLASS("versions"));
    LIST_EACH (column, page->family->columns)
        write_version(page, column);
    markup_close(page->html);
    markup_close(page->html);
    for (int plain = 0; plain < 2; plain++)
        write_cases(page, by_own_cases ? "Your own cases" : "Cases", true, plain);
    for (int plain = 0; plain < 2; plain++)
        write_cases(page, "Shipped cases, which do not decide,", false, plain);
}

void rank_write_page(FILE *out, const struct ranking *ranking) {
    struct pool *pool = pool_new();
    struct markup html = page_begin(
        out, &(struct page_head){.title = "clgate: which driver?",
                                 .style = pool_printf(pool, "%s%s", fleet_style, rank_style)});
    markup_open(&html, "header", CLASS(pool_printf(pool, "card %s", page_tone(ranking->verdict))));
    page_headline(&html, NULL, "Which driver?",
                  pool_printf(pool, "by %zu case%s, whatever the baselines excuse",
                              ranking->deciding_cases, text_plural(ranking->deciding_cases)));
    LIST_EACH (family, ranking->families) {
        markup_open(&html, "p", CLASS("totals"));
        markup_element(&html, "b", CLASS(family->recommended ? "pass" : "fail"),
                       family->recommended ? "Recommended: " : "None: ");
        markup_text(&html, rank_choice_words(pool, ranking, family));
        markup_close(&html);
    }
    markup_close(&html);
    page_problems(&html, &ranking->problems);
    LIST_EACH (family, ranking->families)
        write_family(&(struct family_page){&html, pool, family}, ranking->by_own_cases);
    string_list notes = rank_all_notes(pool, ranking);
    page_notes(&html, &notes);
    markup_close_all(&html);
    pool_free(pool);
}
