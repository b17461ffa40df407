/* report.html: the page from reports/page/, with results.json inside it. */
#include "output/report/formats.h"

#include "output/report/page.h"

#include <stdlib.h>

/* Shown where scripts are blocked, as they are for a Jenkins artifact. */
static bool write_plain_summary(struct markup *page, const struct judgement *judgement) {
    char *summary = NULL;
    size_t size = 0;
    FILE *memory = open_memstream(&summary, &size);
    if (!memory)
        return false;
    report_terminal(memory, judgement, false);
    fclose(memory);
    markup_element(page, "pre", ATTRIBUTES("id", "plain"), summary);
    free(summary);
    return true;
}

bool report_html(FILE *out, struct pool *pool, const struct judgement *judgement) {
    const char *title = pool_printf(pool, "clgate: %s", verdict_names[judgement->verdict]);
    struct markup page = page_begin(out, &(struct page_head){.title = title});
    if (!write_plain_summary(&page, judgement))
        return false;
    page_begin_data(&page);
    report_results(&(struct results_writer){.out = out, .put = page_put_data}, judgement);
    page_end_with_script(&page, page_script);
    return true;
}
