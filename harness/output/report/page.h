/* The parts that all HTML pages share. Their look is in reports/page/style.css. */
#pragma once

#include "judge/finding.h"
#include "judge/standing.h"
#include "output/report/markup.h"

#define PAGE_DOCTYPE "<!DOCTYPE html>\n"

struct page_head {
    const char *title;
    /* Each may be NULL. `style` adds to the common one; `comment` follows the doctype. */
    const char *body_class, *style, *comment;
    /* Any other page is forbidden to load anything. */
    bool loads_files;
};

/* Up to the open body, which markup_close_all ends. */
struct markup page_begin(FILE *out, const struct page_head *head);

/* The class that gives a verdict its colour. */
const char *page_tone(enum verdict verdict);
/* With no `tone`, the verdict has the colour of what holds it. */
void page_headline(struct markup *page, const char *tone, const char *verdict, const char *meaning);
void page_paragraph(struct markup *page, const char *class, const char *text);
void page_problems(struct markup *page, const string_list *problems);
void page_notes(struct markup *page, const string_list *notes);
/* A section with those that have a ticket, under it; nothing when none has. */
void page_tickets(struct markup *page, struct pool *pool, const standing_list *standings);
/* The address of one result, from the folder of its run. */
const char *page_result_link(struct pool *pool, const char *name, const char *device);
/* A row of a table. `titles` ends with NULL. */
void page_column_titles(struct markup *page, const char *const *titles);

/* The data for a page's script: begin, put JSON text in any pieces, and end with the script. */
void page_begin_data(struct markup *page);
int page_put_data(const char *json, FILE *out);
void page_end_with_script(struct markup *page, const char *script);

/* Compiled in from reports/ by embed.cmake. */
extern const char page_style[], page_script[], fleet_style[], dashboard_style[], dashboard_script[];
