/* The end of a run as the user first sees it: drivers, what changed, timings, the verdict. */
#include "output/report/formats.h"

#include "base/text.h"
#include "output/report/cluster.h"
#include "output/report/explain.h"
#include "output/report/screen.h"
#include "output/report/screen_timings.h"

#include <stdint.h>

enum { MOST_IN_FULL = 6, MOST_BLOCKING = 40, MOST_OTHERS = 10 };
enum { EVIDENCE_LINES = 6, LONGEST_CHANGE = 150, LONGEST_SYMPTOM = 70 };

static void print_label(const struct screen *screen, const char *label, char after) {
    fprintf(screen->out, "%*s%s%c", SCREEN_INDENT, "",
            screen_paint(screen, PAINT_DIM, pool_printf(screen->pool, "%s:", label)), after);
}

static void print_fact(const struct screen *screen, const char *label, const char *text) {
    string_list lines = text_split(screen->pool, text ? text : "", "\n");
    if (!lines.count)
        return;
    print_label(screen, label, lines.count == 1 ? ' ' : '\n');
    if (lines.count == 1)
        screen_wrap(screen, SCREEN_INDENT + strlen(label) + 2, lines.items[0]);
    else
        screen_lines(screen, SCREEN_INDENT + 2, &lines);
}

/* A timed result's message is a list, which gets a line for each item. */
static string_list message_lines(struct pool *pool, const struct finding *finding) {
    if (!finding->timing)
        return text_split(pool, wording_event(finding), "\n");
    string_list lines = text_split(pool, wording_message(pool, finding), ";\n");
    LIST_EACH (line, lines)
        *line = text_trim(pool, *line);
    return lines;
}

static void print_headline(const struct screen *screen, const struct finding *finding,
                           const char *remark) {
    static const char *const paints[] = {PAINT_RED,    PAINT_YELLOW, PAINT_YELLOW,
                                         PAINT_YELLOW, PAINT_GREEN,  PAINT_DIM};
    struct pool *pool = screen->pool;
    fprintf(screen->out, "  %s %s%s\n",
            screen_paint(screen, paints[finding_group(finding)],
                         pool_printf(pool, "%-7s", wording_label(finding))),
            wording_place(pool, screen->judgement->run, finding),
            remark ? screen_paint(screen, PAINT_DIM, pool_printf(pool, "  (%s)", remark)) : "");
}

static void print_briefly(const struct screen *screen, const struct cluster *cluster) {
    struct text remark = {.pool = screen->pool};
    if (cluster->others.count)
        text_add(&remark, "and %zu more: %s", cluster->others.count,
                 wording_line(screen->pool, cluster->symptom, LONGEST_SYMPTOM));
    if (cluster->first->known && !cluster->first->reason)
        text_add_item(&remark, ", ", "unreviewed");
    print_headline(screen, cluster->first, remark.data);
}

static void print_in_full(const struct screen *screen, const struct cluster *cluster) {
    struct pool *pool = screen->pool;
    const struct run *run = screen->judgement->run;
    const struct finding *finding = cluster->first;
    const char *why = finding->timing ? NULL : finding->why;
    print_headline(screen, finding, finding->known && !finding->reason ? "unreviewed" : why);
    string_list message = message_lines(pool, finding);
    screen_lines(screen, SCREEN_INDENT, &message);
    bool explained = finding->now && finding->change != CHANGE_IMPROVED &&
                     finding_group(finding) != GROUP_DRIFTED;
    fact_list facts =
        explained ? explain_facts(pool, run, finding, EVIDENCE_LINES) : (fact_list){0};
    LIST_EACH (fact, facts)
        print_fact(screen, fact->label, fact->text);
    if (!explained)
        print_fact(screen, "does not block", finding->exempt);
    if (cluster->others.count && !finding->timing)
        print_fact(screen, "likely one cause", cluster_title(pool, cluster));
    print_fact(screen, "also", cluster_others(pool, cluster));
    if (!explained)
        return;
    /* Never wrapped, so that it can be pasted. */
    print_label(screen, "again", ' ');
    fprintf(screen->out, "%s\n", explain_rerun(pool, run, finding));
}

static void print_group(const struct screen *screen, enum finding_group group) {
    struct clusters clusters = clusters_of(screen->pool, screen->judgement, group);
    if (!clusters.findings)
        return;
    fprintf(screen->out, "\n%s (%zu)\n", screen_paint(screen, PAINT_BOLD, group_titles[group]),
            clusters.findings);
    if (clusters.findings > MOST_OTHERS) {
        fputs("  ", screen->out);
        screen_wrap(screen, 2, clusters_overview(screen->pool, &clusters));
    }
    bool in_full = group != GROUP_KNOWN || screen_is_close_up(screen);
    size_t most = group == GROUP_BLOCKING ? MOST_BLOCKING : MOST_OTHERS, left = clusters.findings;
    for (size_t i = 0; i < clusters.list.count && i < most; i++) {
        const struct cluster *cluster = clusters.list.items[i];
        if (in_full && i && i <= MOST_IN_FULL && group != GROUP_IMPROVED && group != GROUP_DRIFTED)
            fputc('\n', screen->out);
        if (in_full && i < MOST_IN_FULL)
            print_in_full(screen, cluster);
        else
            print_briefly(screen, cluster);
        left -= cluster_size(cluster);
    }
    screen_more(screen, left);
}

static void print_device(const struct screen *screen, const struct device *device) {
    struct pool *pool = screen->pool;
    const struct run *run = screen->judgement->run;
    fprintf(screen->out, "%s: %s\n  %s\n", screen_paint(screen, PAINT_BOLD, device->key),
            wording_line(pool, wording_device(pool, device->info), SIZE_MAX),
            wording_line(pool, wording_baseline(pool, run, device), SIZE_MAX));
    string_list changes = wording_driver_changes(pool, run, device);
    LIST_EACH (change, changes) {
        fputs("  ", screen->out);
        screen_wrap(screen, 2, wording_line(pool, *change, LONGEST_CHANGE));
    }
}

void report_terminal(FILE *out, const struct judgement *judgement, bool color) {
    struct screen screen = {out, color, pool_new(), judgement};
    LIST_EACH (device, judgement->run->sides[SIDE_NEW].devices)
        print_device(&screen, *device);
    for (int group = GROUP_BLOCKING; group < GROUP_QUIET; group++)
        print_group(&screen, (enum finding_group)group);
    screen_print_timings(&screen);
    fputc('\n', out);
    standing_list standings = standings_of(screen.pool, judgement);
    screen_tickets(&screen, &standings);
    LIST_EACH (waiver, standings)
        if (!waiver->ticket)
            fprintf(out, "%s %s\n",
                    screen_paint(&screen, waiver->expired ? PAINT_RED : PAINT_YELLOW, "waiver:"),
                    tickets_entry(screen.pool, waiver));
    screen_remarks(&screen, &judgement->notes, &judgement->problems);
    screen_verdict(&screen, judgement->verdict,
                   pool_printf(screen.pool, PAINT_BOLD ";%s", screen_paint_of(judgement->verdict)),
                   wording_totals(screen.pool, judgement));
    pool_free(screen.pool);
}
