/* Writing Markdown. */
#pragma once

#include "output/report/tickets.h"

#include <stdio.h>

/* Text on one line, in which nothing can start a link, a tag, a table cell or emphasis. */
const char *markdown_plain(struct pool *pool, const char *text);
/* Items of a list: those that have a ticket, under it. */
void markdown_tickets(FILE *out, struct pool *pool, const standing_list *standings);
/* Ends a table that has left out rows. */
void markdown_more(FILE *out, size_t left_out);
