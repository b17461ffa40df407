#include "output/history/print.h"

#include "base/text.h"

const char *print_place(struct pool *pool, const struct history_answer *answer) {
    return pool_printf(pool, "%s %s%s", answer->place.machine, answer->place.device,
                       answer->place.candidate ? " (candidate)" : "");
}

int print_widest_place(struct pool *pool, const answer_list *answers) {
    size_t widest = 0;
    LIST_EACH (answer, *answers) {
        size_t width = strlen(print_place(pool, answer));
        widest = width > widest ? width : widest;
    }
    return (int)widest;
}

const char *print_causes(struct pool *pool, const char *lead, const cause_list *causes) {
    struct text text = {.pool = pool};
    LIST_EACH (cause, *causes) {
        text_add(&text, "%s", cause == causes->items ? lead : ", ");
        if (text_equal(cause->what, "case"))
            text_add(&text, "the case changed");
        else if (text_equal(cause->what, "driver_files"))
            text_add(&text, "the driver's files changed");
        else
            text_add(&text, "%s %s -> %s",
                     text_equal(cause->what, "os_kernel") ? "OS kernel" : cause->what, cause->from,
                     cause->to);
    }
    return text_string(&text);
}

answer_groups print_groups(struct pool *pool, const answer_list *answers) {
    answer_groups groups = {0};
    struct map by_name = {0};
    LIST_EACH (answer, *answers) {
        answer_list *group = map_get(&by_name, answer->name);
        if (!group) {
            group = POOL_NEW(pool, answer_list);
            map_put(pool, &by_name, answer->name, group);
            LIST_PUSH(pool, groups, group);
            /* Most have one, which then needs no copy. */
            *group = (answer_list){answer, 1, 1};
        } else {
            LIST_PUSH(pool, *group, *answer);
        }
    }
    return groups;
}

void print_by_name(const struct screen *screen, const answer_list *answers,
                   void (*line)(const struct screen *, const struct history_answer *,
                                int place_width),
                   void (*footer)(const struct screen *, const struct history_answer *first)) {
    answer_groups groups = print_groups(screen->pool, answers);
    LIST_EACH (group, groups) {
        const struct history_answer *first = (*group)->items;
        fprintf(screen->out, "%s\n", screen_paint(screen, PAINT_BOLD, first->name));
        int width = print_widest_place(screen->pool, *group);
        LIST_EACH (answer, **group)
            line(screen, answer, width);
        if (footer)
            footer(screen, first);
    }
}
