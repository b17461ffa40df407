#include "report/report.h"

#include "base/text.h"
#include "report/cluster.h"
#include "report/explain.h"

#include <stdint.h>
#include <sys/ioctl.h>

enum { MOST_IN_FULL = 10, MOST_LISTED = 40, EVIDENCE_LINES = 6, MESSAGE_LINES = 12 };
enum { INDENT = 6, LONGEST_CHANGE = 150, LONGEST_TEXT = 1000, NARROWEST = 40 };

struct terminal {
    FILE *out;
    bool color;
    struct pool *pool;
    const struct judgement *judgement;
};

static const char *painted(const struct terminal *terminal, const char *code, const char *text) {
    return terminal->color ? pool_printf(terminal->pool, "\033[%sm%s\033[0m", code, text) : text;
}

/* Only a terminal has a width. In a log, a line stays whole for grep. */
static size_t columns_of(FILE *out) {
    struct winsize window = {0};
    bool known = ioctl(fileno(out), TIOCGWINSZ, &window) == 0 && window.ws_col >= NARROWEST;
    return known ? window.ws_col : SIZE_MAX;
}

/* From column `at`; what does not fit goes on below, between words. */
static void print_wrapped(FILE *out, size_t at, const char *text) {
    size_t columns = columns_of(out);
    for (const char *word = text; *word;) {
        size_t gap = strspn(word, " "), length = strcspn(word + gap, " ");
        if (word != text && at + gap + length >= columns) {
            at = INDENT + 2;
            fprintf(out, "\n%*s", (int)at, "");
            word += gap;
            gap = 0;
        }
        fwrite(word, 1, gap + length, out);
        at += gap + length;
        word += gap + length;
    }
    fputc('\n', out);
}

static void print_lines(const struct terminal *terminal, size_t indent, const string_list *lines) {
    for (size_t i = 0; i < lines->count && i < MESSAGE_LINES; i++) {
        fprintf(terminal->out, "%*s", (int)indent, "");
        print_wrapped(terminal->out, indent,
                      wording_line(terminal->pool, lines->items[i], LONGEST_TEXT));
    }
    if (lines->count > MESSAGE_LINES)
        fprintf(terminal->out, "%*s[%zu more in report.html]\n", (int)indent, "",
                lines->count - MESSAGE_LINES);
}

static void print_label(const struct terminal *terminal, const char *label, char after) {
    fprintf(terminal->out, "%*s%s%c", INDENT, "",
            painted(terminal, "2", pool_printf(terminal->pool, "%s:", label)), after);
}

static void print_fact(const struct terminal *terminal, const char *label, const char *text) {
    string_list lines = text_split(terminal->pool, text ? text : "", "\n");
    if (!lines.count)
        return;
    print_label(terminal, label, lines.count == 1 ? ' ' : '\n');
    if (lines.count == 1)
        print_wrapped(terminal->out, INDENT + strlen(label) + 2, lines.items[0]);
    else
        print_lines(terminal, INDENT + 2, &lines);
}

/* A timed result's message is a list, which gets a line for each metric. */
static string_list message_lines(struct pool *pool, const struct finding *finding) {
    if (!finding->timing)
        return text_split(pool, finding->message, "\n");
    string_list lines = text_split(pool, wording_message(pool, finding), ";\n");
    LIST_EACH (line, lines)
        *line = text_trim(pool, *line);
    return lines;
}

static void print_headline(const struct terminal *terminal, const struct finding *finding,
                           const char *remark) {
    static const char *const colors[] = {"31", "33", "32", "2"};
    struct pool *pool = terminal->pool;
    bool several = terminal->judgement->run->sides[SIDE_NEW].devices.count != 1 ||
                   finding->change == CHANGE_MISSING;
    fprintf(terminal->out, "  %s %s%s%s%s\n",
            painted(terminal, colors[wording_group(finding)],
                    pool_printf(pool, "%-7s", wording_label(finding))),
            wording_line(pool, finding->name, LONGEST_TEXT), several ? "  on " : "",
            several ? finding->device->key : "",
            remark ? painted(terminal, "2", pool_printf(pool, "  (%s)", remark)) : "");
}

static void print_briefly(const struct terminal *terminal, const struct cluster *cluster) {
    struct text remark = {.pool = terminal->pool};
    if (cluster->others.count)
        text_add(&remark, "and %zu more", cluster->others.count);
    if (cluster->first->known && !cluster->first->reason)
        text_add_item(&remark, ", ", "unreviewed");
    print_headline(terminal, cluster->first, remark.data);
}

static void print_in_full(const struct terminal *terminal, const struct cluster *cluster) {
    struct pool *pool = terminal->pool;
    const struct run *run = terminal->judgement->run;
    const struct finding *finding = cluster->first;
    const char *why = finding->timing ? NULL : finding->why;
    print_headline(terminal, finding, finding->known && !finding->reason ? "unreviewed" : why);
    string_list message = message_lines(pool, finding);
    print_lines(terminal, INDENT, &message);
    bool explained = finding->now && finding->change != CHANGE_IMPROVED;
    fact_list facts =
        explained ? explain_facts(pool, run, finding, EVIDENCE_LINES) : (fact_list){0};
    LIST_EACH (fact, facts)
        print_fact(terminal, fact->label, fact->text);
    print_fact(terminal, "likewise", cluster_others(pool, cluster));
    if (!explained)
        return;
    /* Never wrapped, so that it can be pasted. */
    print_label(terminal, "again", ' ');
    fprintf(terminal->out, "%s\n", explain_rerun(pool, run, finding));
}

static void print_group(const struct terminal *terminal, enum group group) {
    struct clusters clusters = clusters_of(terminal->pool, terminal->judgement, group);
    if (!clusters.findings)
        return;
    fprintf(terminal->out, "\n%s (%zu)\n", painted(terminal, "1", group_titles[group]),
            clusters.findings);
    /* When few cases were asked for, even a known failure is what the user came to see. */
    bool in_full = group != GROUP_KNOWN || terminal->judgement->run->plan.count <= 3;
    size_t most = group == GROUP_BLOCKING ? MOST_LISTED : MOST_IN_FULL, left = clusters.findings;
    for (size_t i = 0; i < clusters.list.count && i < most; i++) {
        const struct cluster *cluster = clusters.list.items[i];
        if (in_full && i && i <= MOST_IN_FULL && group != GROUP_IMPROVED)
            fputc('\n', terminal->out);
        if (in_full && i < MOST_IN_FULL)
            print_in_full(terminal, cluster);
        else
            print_briefly(terminal, cluster);
        left -= 1 + cluster->others.count;
    }
    if (left)
        fprintf(terminal->out, "  and %zu more, in report.html\n", left);
}

static void print_device(const struct terminal *terminal, const struct device *device) {
    struct pool *pool = terminal->pool;
    const struct run *run = terminal->judgement->run;
    fprintf(terminal->out, "%s: %s\n  %s\n", painted(terminal, "1", device->key),
            wording_line(pool, wording_device(pool, device->info), LONGEST_TEXT),
            wording_line(pool, wording_baseline(pool, run, device), LONGEST_TEXT));
    string_list changes = wording_driver_changes(pool, run, device);
    LIST_EACH (change, changes) {
        fputs("  ", terminal->out);
        print_wrapped(terminal->out, 2, wording_line(pool, *change, LONGEST_CHANGE));
    }
}

static void print_timings(const struct terminal *terminal) {
    enum { MOST_METRICS = 40 };
    struct pool *pool = terminal->pool;
    size_t shown = 0;
    LIST_EACH (finding, terminal->judgement->findings) {
        for (size_t i = 0; finding->timing && i < finding->timing->metrics.count; i++) {
            const struct metric_verdict *metric = &finding->timing->metrics.items[i];
            if ((!metric->gated && !metric->budget) || shown++ >= MOST_METRICS)
                continue;
            const struct slowdown *slowdown = &metric->slowdown;
            fprintf(terminal->out, "%s  %-58s %11s",
                    shown == 1 ? painted(terminal, "1", "\nTimings\n") : "",
                    pool_printf(pool, "%s %s", finding->name, metric->now->name),
                    quantity_format(pool, metric->median, metric->now->unit));
            if (slowdown->speed != SPEED_NOT_COMPARED)
                fprintf(terminal->out, "  cost x%.2f (%.2f to %.2f)", slowdown->ratio,
                        slowdown->low, slowdown->high);
            fputc('\n', terminal->out);
        }
    }
    if (shown > MOST_METRICS)
        fprintf(terminal->out, "  and %zu more, in report.html\n", shown - MOST_METRICS);
}

void report_terminal(FILE *out, const struct judgement *judgement, bool color) {
    static const char *const words[] = {"PASS", "FAIL", "INCONCLUSIVE"};
    static const char *const colors[] = {"1;32", "1;31", "1;33"};
    struct terminal terminal = {out, color, pool_new(), judgement};
    struct pool *pool = terminal.pool;
    LIST_EACH (device, judgement->run->sides[SIDE_NEW].devices)
        print_device(&terminal, *device);
    for (int group = GROUP_BLOCKING; group < GROUP_QUIET; group++)
        print_group(&terminal, (enum group)group);
    print_timings(&terminal);
    fputc('\n', out);
    LIST_EACH (note, judgement->notes)
        fprintf(out, "note: %s\n", wording_line(pool, *note, SIZE_MAX));
    LIST_EACH (problem, judgement->problems)
        fprintf(out, "%s %s\n", painted(&terminal, "33", "problem:"),
                wording_line(pool, *problem, SIZE_MAX));
    fprintf(out, "%s: %s\n",
            painted(&terminal, colors[judgement->verdict], words[judgement->verdict]),
            wording_totals(pool, judgement));
    pool_free(pool);
}
