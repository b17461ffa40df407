/* Which devices have what, as text. */
#include "output/history/print.h"

#include "base/text.h"

/* Past so many names, each gets a single line. */
enum { MOST_IN_FULL = 12 };

static void print_device(const struct screen *screen, const struct history_answer *answer,
                         int width) {
    const struct answer_feature *feature = &answer->feature;
    const char *word = !feature->has.given  ? screen_paint(screen, PAINT_YELLOW, "?  ")
                       : feature->has.value ? screen_paint(screen, PAINT_GREEN, "yes")
                                            : screen_paint(screen, PAINT_DIM, "no ");
    fprintf(screen->out, "  %s  %-*s  driver %s, %s%s\n", word, width,
            print_place(screen->pool, answer), feature->latest->driver, feature->latest->night,
            feature->has.given ? "" : "; not recorded for that run");
}

static void print_heading(const struct screen *screen, const answer_list *devices) {
    size_t having = 0, unknown = 0;
    LIST_EACH (answer, *devices) {
        having += answer->feature.has.value;
        unknown += !answer->feature.has.given;
    }
    fprintf(screen->out, "%s: %zu of %zu device%s",
            screen_paint(screen, PAINT_BOLD, devices->items->name), having, devices->count,
            text_plural(devices->count));
    if (unknown)
        fprintf(screen->out, ", and %zu unknown", unknown);
    fputs(having || unknown ? "\n" : "; no device lists such a name\n", screen->out);
}

void print_features(const struct screen *screen, const answer_list *answers) {
    answer_groups groups = print_groups(screen->pool, answers);
    int width = print_widest_place(screen->pool, answers);
    LIST_EACH (group, groups) {
        print_heading(screen, *group);
        if (groups.count <= MOST_IN_FULL)
            LIST_EACH (answer, **group)
                print_device(screen, answer, width);
    }
    if (groups.count > MOST_IN_FULL)
        fputs("Ask for fewer names to see the devices.\n", screen->out);
}
