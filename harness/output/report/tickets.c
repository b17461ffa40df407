#include "output/report/tickets.h"

#include "base/text.h"
#include "output/report/wording.h"

#include <stdint.h>
#include <stdlib.h>

static const struct layout_field ticket_fields[] = {
    FIELD_AS(ticket, name, "ticket", false),
    FIELD_ALWAYS(ticket, owners),
    FIELD_ALWAYS_OF(ticket, state, CHOICE_OF(standing_state_names)),
    FIELD(ticket, summary),
    FIELD_ALWAYS_OF(ticket, entries, LIST_OF(standing_layout)),
};
const struct layout ticket_layout = STRUCT_LAYOUT(ticket, ticket_fields);

static void add_distinct(struct pool *pool, string_list *list, const char *text) {
    if (text && !text_list_has(list, text))
        LIST_PUSH(pool, *list, text);
}

static void sum_up(struct pool *pool, struct ticket *ticket) {
    struct standing whole = {0};
    size_t not_run = 0;
    LIST_EACH (entry, ticket->entries) {
        add_distinct(pool, &ticket->owners, entry->owner);
        LIST_EACH (driver, entry->failing_on)
            add_distinct(pool, &whole.failing_on, *driver);
        whole.state = entry->state > whole.state ? entry->state : whole.state;
        not_run += entry->state == STANDING_NOT_RUN;
    }
    LIST_EACH (entry, ticket->entries)
        LIST_EACH (driver, entry->fixed_in)
            if (!text_list_has(&whole.failing_on, *driver))
                add_distinct(pool, &whole.fixed_in, *driver);
    ticket->state = whole.state;
    ticket->summary = standing_words(pool, &whole);
    if (whole.state == STANDING_FIXED && not_run) {
        ticket->state = STANDING_UNPROVEN;
        ticket->summary = pool_printf(pool, "partly %s; %zu of its %zu entries not run",
                                      ticket->summary, not_run, ticket->entries.count);
    }
}

static int compare_tickets(const void *left, const void *right) {
    const struct ticket *a = left, *b = right;
    int order = (b->state == STANDING_FAILING) - (a->state == STANDING_FAILING);
    return order ? order : strcmp(a->name, b->name);
}

static struct ticket *ticket_named(struct pool *pool, ticket_list *tickets, const char *name) {
    LIST_EACH (ticket, *tickets)
        if (text_equal(ticket->name, name))
            return ticket;
    LIST_PUSH(pool, *tickets, (struct ticket){.name = name});
    return &tickets->items[tickets->count - 1];
}

ticket_list tickets_of(struct pool *pool, const standing_list *standings) {
    ticket_list tickets = {0};
    LIST_EACH (standing, *standings) {
        if (!standing->ticket)
            continue;
        struct ticket *ticket = ticket_named(pool, &tickets, standing->ticket);
        LIST_PUSH(pool, ticket->entries, *standing);
    }
    LIST_EACH (ticket, tickets)
        sum_up(pool, ticket);
    if (tickets.count)
        qsort(tickets.items, tickets.count, sizeof *tickets.items, compare_tickets);
    return tickets;
}

const char *tickets_heading(struct pool *pool, const struct ticket *ticket) {
    const char *owners = ticket->owners.count ? text_join(pool, &ticket->owners, ", ") : "no owner";
    return wording_line(
        pool, pool_printf(pool, "%s (%s): %s", ticket->name, owners, ticket->summary), SIZE_MAX);
}

static const char *entry_words(struct pool *pool, const struct standing *standing) {
    struct text words = {.pool = pool};
    text_add(&words, "%s; %s", standing_words(pool, standing), text_or(standing->subject, ""));
    if (standing->expires)
        text_add(&words, ": %s %s", standing->expired ? "EXPIRED on" : "until", standing->expires);
    if (standing->failing)
        text_add(&words, "; %zu result%s", standing->failing, text_plural(standing->failing));
    if (standing->reason)
        text_add(&words, "; %s", standing->reason);
    return words.data;
}

const char *tickets_line(struct pool *pool, const struct standing *standing) {
    static const char *const kinds[] = {[STANDING_OF_WAIVER] = "waiver",
                                        [STANDING_OF_KNOWN_FAILURE] = "known failure",
                                        [STANDING_OF_KNOWN_FLAKE] = "known flake"};
    return wording_line(
        pool, pool_printf(pool, "%s: %s", kinds[standing->kind], entry_words(pool, standing)),
        SIZE_MAX);
}

const char *tickets_entry(struct pool *pool, const struct standing *standing) {
    struct text words = {.pool = pool};
    text_add(&words, "%s", entry_words(pool, standing));
    if (standing->ticket)
        text_add(&words, "; ticket %s", standing->ticket);
    if (standing->owner)
        text_add(&words, "; owner %s", standing->owner);
    return wording_line(pool, words.data, SIZE_MAX);
}
