/* Answers as text. Each printer takes those of its topic; at least one. */
#pragma once

#include "output/history/answers.h"
#include "output/report/screen.h"

typedef void answer_printer(const struct screen *screen, const answer_list *answers);
answer_printer print_runs, print_results, print_failures, print_flaky, print_series, print_changes,
    print_features, print_tickets;

/* What the printers share. */

/* "MACHINE DEVICE". */
const char *print_place(struct pool *pool, const struct history_answer *answer);
int print_widest_place(struct pool *pool, const answer_list *answers);
/* `lead` and then "driver 6.0 -> 7.1, governor ...", or "" for none. */
const char *print_causes(struct pool *pool, const char *lead, const cause_list *causes);

typedef LIST(answer_list *) answer_groups;
/* Those that share a name, in the order first met. */
answer_groups print_groups(struct pool *pool, const answer_list *answers);
/* A heading for each name, and a line for each of its answers. `footer` may be NULL, and gets the
 * first of them. */
void print_by_name(const struct screen *screen, const answer_list *answers,
                   void (*line)(const struct screen *, const struct history_answer *,
                                int place_width),
                   void (*footer)(const struct screen *, const struct history_answer *first));
