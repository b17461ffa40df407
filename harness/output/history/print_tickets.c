/* Waivers and known failures by ticket, as text. */
#include "output/history/print.h"

#include "base/text.h"
#include "output/report/tickets.h"

static void print_line(const struct screen *screen, const char *indent, const char *line) {
    fprintf(screen->out, "%s%s\n", indent, text_printable(screen->pool, line, strlen(line)));
}

/* `ticket` is NULL for those that have none. */
static void print_entries(const struct screen *screen, const answer_list *answers,
                          const char *ticket) {
    struct pool *pool = screen->pool;
    LIST_EACH (answer, *answers) {
        const struct standing *standing = &answer->ticket.standing;
        if (text_equal(standing->ticket, ticket))
            print_line(
                screen, "  ",
                pool_printf(pool, "%s%s, since %s: %s", answer->place.machine,
                            answer->place.candidate ? " (candidate)" : "",
                            answer->ticket.since->night,
                            ticket ? tickets_line(pool, standing) : tickets_entry(pool, standing)));
    }
}

void print_tickets(const struct screen *screen, const answer_list *answers) {
    struct pool *pool = screen->pool;
    standing_list all = {0};
    bool all_have_one = true;
    LIST_EACH (answer, *answers) {
        standings_merge(pool, &all,
                        &(standing_list){(struct standing[]){answer->ticket.standing}, 1, 1});
        all_have_one = all_have_one && answer->ticket.standing.ticket;
    }
    ticket_list tickets = tickets_of(pool, &all);
    LIST_EACH (ticket, tickets) {
        print_line(screen, "", tickets_heading(pool, ticket));
        print_entries(screen, answers, ticket->name);
    }
    if (!all_have_one)
        print_line(screen, "", "Waivers with no ticket");
    print_entries(screen, answers, NULL);
}
