/* summary.md: one page for a CI job's summary or a merge request. */
#include "output/report/markdown.h"

#include "base/text.h"
#include "output/report/cluster.h"
#include "output/report/explain.h"
#include "output/report/formats.h"
#include "output/report/gaps.h"

#include <strings.h>

enum { MOST_ROWS = 50, MOST_IN_FULL = 5, MOST_OF_A_TICKET = 5 };
enum { EVIDENCE_LINES = 8, LONGEST_CELL = 400 };

const char *markdown_plain(struct pool *pool, const char *text) {
    struct text escaped = {.pool = pool};
    const char *line = wording_line(pool, text, LONGEST_CELL);
    for (const char *at = line; *at; at++) {
        bool in_link =
            text_starts_with(at, "://") || (at - line >= 3 && strncasecmp(at - 3, "www.", 4) == 0);
        if (strchr("<>&", *at))
            text_add(&escaped, "&%s;", *at == '<' ? "lt" : *at == '>' ? "gt" : "amp");
        else
            text_add(&escaped, in_link || strchr("\\`*_[]|~#!$@", *at) ? "\\%c" : "%c", *at);
    }
    return text_string(&escaped);
}

void markdown_more(FILE *out, size_t left_out) {
    if (left_out)
        fprintf(out, "\n%zu more are in report.html.\n", left_out);
}

void markdown_tickets(FILE *out, struct pool *pool, const standing_list *standings) {
    ticket_list tickets = tickets_of(pool, standings);
    for (size_t i = 0; i < tickets.count && i < MOST_ROWS; i++) {
        const struct ticket *ticket = &tickets.items[i];
        fprintf(out, "- **Ticket** %s\n", markdown_plain(pool, tickets_heading(pool, ticket)));
        for (size_t at = 0; at < ticket->entries.count && at < MOST_OF_A_TICKET; at++)
            fprintf(out, "  - %s\n",
                    markdown_plain(pool, tickets_line(pool, &ticket->entries.items[at])));
        if (ticket->entries.count > MOST_OF_A_TICKET)
            fprintf(out, "  - %zu more are in report.html.\n",
                    ticket->entries.count - MOST_OF_A_TICKET);
    }
    markdown_more(out, tickets.count > MOST_ROWS ? tickets.count - MOST_ROWS : 0);
}

static void write_row(FILE *out, struct pool *pool, const char *const *cells, size_t count) {
    for (size_t i = 0; i < count; i++)
        fprintf(out, "| %s ", markdown_plain(pool, cells[i]));
    fputs("|\n", out);
}

static void write_cluster(FILE *out, struct pool *pool, const struct cluster *cluster) {
    const struct finding *finding = cluster->first;
    const char *name = finding->name, *text = wording_message(pool, finding);
    if (finding->known)
        text = finding->reason ? finding->reason : pool_printf(pool, "unreviewed: %s", text);
    else if (cluster->others.count && !finding->timing)
        text = pool_printf(pool, "%s. The first: %s", cluster_title(pool, cluster), text);
    if (finding->exempt)
        text = pool_printf(pool, "%s; %s", finding->exempt, text);
    if (cluster->others.count)
        name = pool_printf(pool, "%s and %zu more", name, cluster->others.count);
    const char *cells[] = {name, finding->device->key, wording_label(finding),
                           change_names[finding->change], text};
    write_row(out, pool, cells, COUNT_OF(cells));
}

/* As an indented code block, which unlike a fenced one has no end that the text could hold. */
static void write_in_full(FILE *out, struct pool *pool, const struct run *run,
                          const struct finding *finding) {
    fprintf(out, "\n### %s\n\n", markdown_plain(pool, finding->name));
    string_list lines = text_split(pool, explain_in_full(pool, run, finding, EVIDENCE_LINES), "\n");
    LIST_EACH (line, lines)
        fprintf(out, "    %s\n", *line);
}

static void write_group(FILE *out, struct pool *pool, const struct judgement *judgement,
                        enum finding_group group) {
    struct clusters clusters = clusters_of(pool, judgement, group);
    size_t left = clusters.findings;
    if (!left)
        return;
    fprintf(out, "\n## %s (%zu)\n\n", group_titles[group], left);
    if (clusters.list.count < left)
        fprintf(out, "%s.\n\n", markdown_plain(pool, clusters_overview(pool, &clusters)));
    fprintf(out, "| Result | Device | Status | Change | %s |\n|---|---|---|---|---|\n",
            group == GROUP_KNOWN ? "Reason" : "What happened");
    for (size_t i = 0; i < clusters.list.count && i < MOST_ROWS; i++) {
        write_cluster(out, pool, clusters.list.items[i]);
        left -= cluster_size(clusters.list.items[i]);
    }
    markdown_more(out, left);
    for (size_t i = 0; group == GROUP_BLOCKING && i < clusters.list.count && i < MOST_IN_FULL; i++)
        if (clusters.list.items[i]->first->now)
            write_in_full(out, pool, judgement->run, clusters.list.items[i]->first);
}

/* Returns `rows`, plus the finding's metrics that are news. */
static size_t write_metrics_of(FILE *out, struct pool *pool, const struct finding *finding,
                               size_t rows) {
    LIST_EACH (metric, finding->timing->metrics) {
        struct metric_words words = explain_metric(pool, finding, metric);
        if (!words.outcome || rows++ >= MOST_ROWS)
            continue;
        if (rows == 1)
            fputs("\n## Timings\n\nCost is New against Old: x2 is twice the time, or half the "
                  "rate. " EXPLAIN_RULE "\n\n"
                  "| Result | Device | Metric | Outcome | Old | New | Cost | Limit | Processes "
                  "| Budget |\n|---|---|---|---|--:|--:|---|---|--:|---|\n",
                  out);
        const char *processes = pool_printf(pool, "%zu", metric->now->samples.count);
        const char *cells[] = {
            finding->name, finding->device->key, metric->now->name, words.outcome, words.old,
            words.now,     words.cost,           words.limit,       processes,     words.budget};
        write_row(out, pool, cells, COUNT_OF(cells));
    }
    return rows;
}

static void write_metrics(FILE *out, struct pool *pool, const struct judgement *judgement) {
    size_t rows = 0;
    for (int group = GROUP_BLOCKING; group < GROUP_QUIET; group++)
        LIST_EACH (finding, judgement->findings)
            if (finding->timing && finding_group(finding) == (enum finding_group)group)
                rows = write_metrics_of(out, pool, finding, rows);
    markdown_more(out, rows > MOST_ROWS ? rows - MOST_ROWS : 0);
}

bool report_markdown(FILE *out, struct pool *pool, const struct judgement *judgement) {
    const struct run *run = judgement->run;
    fprintf(out, "# clgate: %s\n\n%s.\n\nRun %s, %s tier, on %s.\n\n",
            verdict_names[judgement->verdict], wording_totals(pool, judgement),
            markdown_plain(pool, text_or(run->info.id, "")), tier_names[run->info.selection.tier],
            markdown_plain(pool, text_or(run->sides[SIDE_NEW].info.machine, "an unknown machine")));
    LIST_EACH (problem, judgement->problems)
        fprintf(out, "- **Problem:** %s\n", markdown_plain(pool, *problem));
    LIST_EACH (device, run->sides[SIDE_NEW].devices) {
        fprintf(out, "- **%s**: %s; %s\n", markdown_plain(pool, (*device)->key),
                markdown_plain(pool, wording_device(pool, (*device)->info)),
                markdown_plain(pool, wording_baseline(pool, run, *device)));
        string_list changes = wording_driver_changes(pool, run, *device);
        LIST_EACH (change, changes)
            fprintf(out, "  - %s\n", markdown_plain(pool, *change));
    }
    LIST_EACH (note, judgement->notes)
        fprintf(out, "- Note: %s\n", markdown_plain(pool, *note));
    string_list gaps = gaps_of(pool, judgement);
    LIST_EACH (gap, gaps)
        fprintf(out, "- Not judged: %s\n", markdown_plain(pool, *gap));
    standing_list standings = standings_of(pool, judgement);
    LIST_EACH (standing, standings)
        if (!standing->ticket)
            fprintf(out, "- **Waiver:** %s\n", markdown_plain(pool, tickets_entry(pool, standing)));
    markdown_tickets(out, pool, &standings);
    for (int group = GROUP_BLOCKING; group < GROUP_KNOWN; group++)
        write_group(out, pool, judgement, (enum finding_group)group);
    write_metrics(out, pool, judgement);
    write_group(out, pool, judgement, GROUP_KNOWN);
    return true;
}
