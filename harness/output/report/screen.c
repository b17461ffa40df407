#include "output/report/screen.h"

#include "base/text.h"
#include "os/terminal.h"
#include "output/report/tickets.h"
#include "output/report/wording.h"

#include <stdint.h>

enum { NARROWEST = 40, MOST_LINES = 12, LONGEST_LINE = 1000, MOST_CASES_CLOSE_UP = 3 };

const char *screen_paint(const struct screen *screen, const char *paint, const char *text) {
    return screen->color ? pool_printf(screen->pool, "\033[%sm%s\033[0m", paint, text) : text;
}

/* Only a terminal has a width. In a log, a line stays whole for grep. */
static size_t columns_of(FILE *out) {
    unsigned columns = terminal_columns(out);
    return columns >= NARROWEST ? columns : SIZE_MAX;
}

void screen_wrap(const struct screen *screen, size_t at, const char *text) {
    size_t columns = columns_of(screen->out);
    for (const char *word = text; *word;) {
        size_t gap = strspn(word, " "), length = strcspn(word + gap, " ");
        size_t width = text_width(word + gap, length);
        if (word != text && at + gap + width >= columns) {
            at = SCREEN_INDENT + 2;
            fprintf(screen->out, "\n%*s", (int)at, "");
            word += gap;
            gap = 0;
        }
        fwrite(word, 1, gap + length, screen->out);
        at += gap + width;
        word += gap + length;
    }
    fputc('\n', screen->out);
}

void screen_lines(const struct screen *screen, size_t indent, const string_list *lines) {
    for (size_t i = 0; i < lines->count && i < MOST_LINES; i++) {
        fprintf(screen->out, "%*s", (int)indent, "");
        screen_wrap(screen, indent, wording_line(screen->pool, lines->items[i], LONGEST_LINE));
    }
    if (lines->count > MOST_LINES)
        fprintf(screen->out, "%*s[%zu more in report.html]\n", (int)indent, "",
                lines->count - MOST_LINES);
}

bool screen_is_close_up(const struct screen *screen) {
    return screen->judgement->run->plan.count <= MOST_CASES_CLOSE_UP;
}

void screen_more(const struct screen *screen, size_t left_out) {
    if (left_out)
        fprintf(screen->out, "  and %zu more, in report.html\n", left_out);
}

void screen_tickets(const struct screen *screen, const standing_list *standings) {
    struct pool *pool = screen->pool;
    ticket_list tickets = tickets_of(pool, standings);
    LIST_EACH (ticket, tickets) {
        const char *paint = ticket->state == STANDING_FIXED ? PAINT_GREEN : PAINT_YELLOW;
        fprintf(screen->out, "%s %s\n", screen_paint(screen, paint, "ticket"),
                tickets_heading(pool, ticket));
        string_list lines = {0};
        LIST_EACH (entry, ticket->entries)
            LIST_PUSH(pool, lines, tickets_line(pool, entry));
        screen_lines(screen, 2, &lines);
    }
}

static void print_remarks(const struct screen *screen, const string_list *remarks,
                          const char *paint, const char *label) {
    LIST_EACH (remark, *remarks)
        fprintf(screen->out, "%s %s\n", screen_paint(screen, paint, label),
                wording_line(screen->pool, *remark, SIZE_MAX));
}

void screen_remarks(const struct screen *screen, const string_list *notes,
                    const string_list *problems) {
    print_remarks(screen, notes, PAINT_DIM, "note:");
    print_remarks(screen, problems, PAINT_YELLOW, "problem:");
}

const char *screen_paint_of(enum verdict verdict) {
    static const char *const paints[] = {PAINT_GREEN, PAINT_RED, PAINT_YELLOW};
    return paints[verdict];
}

void screen_verdict(const struct screen *screen, enum verdict verdict, const char *paint,
                    const char *summary) {
    static const char *const words[] = {"PASS", "FAIL", "INCONCLUSIVE"};
    fprintf(screen->out, "%s: %s\n", screen_paint(screen, paint, words[verdict]), summary);
}
