#include "output/report/screen.h"

#include "base/text.h"
#include "output/report/wording.h"

#include <stdint.h>
#include <sys/ioctl.h>

enum { NARROWEST = 40, MOST_LINES = 12, LONGEST_LINE = 1000, MOST_CASES_CLOSE_UP = 3 };

const char *screen_paint(const struct screen *screen, const char *paint, const char *text) {
    return screen->color ? pool_printf(screen->pool, "\033[%sm%s\033[0m", paint, text) : text;
}

/* Only a terminal has a width. In a log, a line stays whole for grep. */
static size_t columns_of(FILE *out) {
    struct winsize window = {0};
    bool known = ioctl(fileno(out), TIOCGWINSZ, &window) == 0 && window.ws_col >= NARROWEST;
    return known ? window.ws_col : SIZE_MAX;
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
