#include "output/report/page.h"

#include "output/report/tickets.h"
#include "output/upload/url.h"

struct markup page_begin(FILE *out, const struct page_head *head) {
    struct markup page = {.out = out, .is_html = true};
    markup_verbatim(&page, PAGE_DOCTYPE);
    markup_verbatim(&page, text_or(head->comment, ""));
    markup_open(&page, "html", ATTRIBUTES("lang", "en"));
    markup_open(&page, "head", NULL);
    markup_verbatim(&page,
                    "\n<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
    markup_verbatim(&page, head->loads_files
                               ? "<link rel=\"icon\" href=\"data:,\">\n"
                               : "<meta http-equiv=\"Content-Security-Policy\" "
                                 "content=\"default-src 'none'; style-src 'unsafe-inline'; "
                                 "script-src 'unsafe-inline'\">\n");
    markup_element(&page, "title", NULL, head->title);
    markup_open(&page, "style", NULL);
    markup_verbatim(&page, page_style);
    markup_verbatim(&page, text_or(head->style, ""));
    markup_close(&page);
    markup_close(&page);
    markup_open(&page, "body", CLASS(head->body_class));
    return page;
}

const char *page_tone(enum verdict verdict) {
    return verdict == VERDICT_INCONCLUSIVE ? "unclear" : verdict_names[verdict];
}

void page_headline(struct markup *page, const char *tone, const char *verdict,
                   const char *meaning) {
    markup_open(page, "h1", NULL);
    if (tone)
        markup_element(page, "b", CLASS(tone), verdict);
    else
        markup_text(page, verdict);
    markup_text(page, " ");
    markup_element(page, "span", NULL, meaning);
    markup_close(page);
}

void page_paragraph(struct markup *page, const char *class, const char *text) {
    markup_element(page, "p", CLASS(class), text);
}

void page_problems(struct markup *page, const string_list *problems) {
    LIST_EACH (problem, *problems)
        page_paragraph(page, "callout unclear", *problem);
}

void page_notes(struct markup *page, const string_list *notes) {
    LIST_EACH (note, *notes)
        page_paragraph(page, "callout", *note);
}

void page_tickets(struct markup *page, struct pool *pool, const standing_list *standings) {
    ticket_list tickets = tickets_of(pool, standings);
    if (tickets.count)
        markup_element(page, "h2", NULL, "Tickets");
    LIST_EACH (ticket, tickets) {
        markup_open(page, "p", NULL);
        markup_element(page, "b", CLASS(ticket->state == STANDING_FIXED ? "pass" : NULL),
                       tickets_heading(pool, ticket));
        LIST_EACH (entry, ticket->entries)
            markup_element(page, "small", CLASS(entry->expired ? "fail" : NULL),
                           tickets_line(pool, entry));
        markup_close(page);
    }
}

const char *page_result_link(struct pool *pool, const char *name, const char *device) {
    return pool_printf(pool, "report.html#result=%s&device=%s", url_escape(pool, name),
                       url_escape(pool, device));
}

void page_column_titles(struct markup *page, const char *const *titles) {
    markup_open(page, "tr", NULL);
    for (; *titles; titles++)
        markup_element(page, "th", NULL, *titles);
    markup_close(page);
}

void page_begin_data(struct markup *page) {
    markup_open(page, "script", ATTRIBUTES("type", "application/json", "id", "data"));
    markup_verbatim(page, "\n");
}

/* With no '<' left, nothing in the data can end its script element. */
int page_put_data(const char *json, FILE *out) {
    for (const char *less; (less = strchr(json, '<')); json = less + 1)
        fprintf(out, "%.*s\\u003c", (int)(less - json), json);
    return fputs(json, out);
}

void page_end_with_script(struct markup *page, const char *script) {
    markup_close(page);
    markup_open(page, "script", NULL);
    markup_verbatim(page, script);
    markup_close_all(page);
}
