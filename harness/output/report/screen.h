/* Text for a terminal or a log: colour, and wrapping where there is a width. */
#pragma once

#include "judge/judge.h"
#include "judge/standing.h"

#include <stdio.h>

#define PAINT_BOLD "1"
#define PAINT_DIM "2"
#define PAINT_RED "31"
#define PAINT_GREEN "32"
#define PAINT_YELLOW "33"
#define PAINT_PURPLE "35"

enum { SCREEN_INDENT = 6 };

struct screen {
    FILE *out;
    bool color;
    struct pool *pool;
    const struct judgement *judgement;
};

const char *screen_paint(const struct screen *screen, const char *paint, const char *text);
/* Ends the line that has reached column `at`; what does not fit goes on below, between words. */
void screen_wrap(const struct screen *screen, size_t at, const char *text);
/* The first few of the lines, each wrapped. */
void screen_lines(const struct screen *screen, size_t indent, const string_list *lines);
/* So few cases were asked for that the user came to see everything about them. */
bool screen_is_close_up(const struct screen *screen);

/* Ends a list that has left out entries. */
void screen_more(const struct screen *screen, size_t left_out);
/* Those that have a ticket, under it. */
void screen_tickets(const struct screen *screen, const standing_list *standings);
void screen_remarks(const struct screen *screen, const string_list *notes,
                    const string_list *problems);
const char *screen_paint_of(enum verdict verdict);
/* The last line of a run or a fleet. */
void screen_verdict(const struct screen *screen, enum verdict verdict, const char *paint,
                    const char *summary);
