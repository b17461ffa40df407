/* decision.html: one page with no script, to attach to the decision on a driver. */
#include "output/report/report.h"

#include "base/text.h"
#include "model/device.h"
#include "output/report/cluster.h"

enum { MOST_ROWS = 12, LONGEST_TEXT = 220 };

/* Compiled in by the build. */
extern const char page_style[];

struct page {
    FILE *out;
    struct pool *pool;
    const struct judgement *judgement;
};

/* `tag` may have attributes after its name. */
static void element(const struct page *page, const char *tag, const char *text) {
    fprintf(page->out, "<%s>", tag);
    report_write_html_text(page->out, text);
    fprintf(page->out, "</%.*s>\n", (int)strcspn(tag, " "), tag);
}

static const char *coverage(struct pool *pool, const struct run *run) {
    const struct selection *selection = &run->info.selection;
    struct text words = {.pool = pool};
    text_add(&words, "Tested: %zu case%s of the %s tier", run->plan.count,
             text_plural(run->plan.count), tier_names[selection->tier]);
    if (selection->filters.count)
        text_add(&words, ", only %s",
                 wording_line(pool, text_join(pool, &selection->filters, ", "), LONGEST_TEXT));
    if (selection->shards > 1)
        text_add(&words, ", shard %zu of %zu", selection->shard, selection->shards);
    text_add(&words, ", on %s. Run %s, started %s, by clgate %s.",
             text_or(run->sides[SIDE_NEW].info.machine, "an unknown machine"),
             text_or(run->info.id, ""), text_or(run->info.started, ""),
             text_or(run->info.clgate_version, ""));
    return words.data;
}

static void write_verdict(const struct page *page) {
    static const char *const headings[] = {
        "pass\"><h1>Pass <span>Nothing blocks the new driver",
        "fail\"><h1>Fail <span>Something blocks the new driver",
        "unclear\"><h1>Inconclusive <span>This run does not show the new driver to be safe"};
    const struct judgement *judgement = page->judgement;
    fprintf(page->out, "<header class=\"card %s</span></h1>\n", headings[judgement->verdict]);
    element(page, "p class=\"totals\"", wording_totals(page->pool, judgement));
    LIST_EACH (problem, judgement->problems)
        element(page, "p class=\"callout unclear\"", *problem);
    LIST_EACH (note, judgement->notes)
        element(page, "p class=\"callout\"", *note);
    element(page, "p class=\"muted\"", coverage(page->pool, judgement->run));
    fputs("</header>\n", page->out);
}

static void write_row(const struct page *page, const char *label, const char *was, const char *is) {
    fprintf(page->out, "<tr><th>%s</th>", label);
    element(page, "td", was);
    element(page, text_equal(was, is) ? "td" : "td class=\"differs\"", is);
    fputs("</tr>\n", page->out);
}

/* Either may be NULL. */
static void write_driver(const struct page *page, const char *key, const struct device_info *old,
                         const struct device_info *now) {
    static const struct device_info none;
    const struct device_info *was = old ? old : &none, *is = now ? now : &none;
    const struct {
        const char *label, *was, *is;
        bool always;
    } rows[] = {{"Device", was->name, is->name, true},
                {"Driver", was->driver_version, is->driver_version, true},
                {"OpenCL", was->opencl_version, is->opencl_version, true},
                {"Identity", was->identity, is->identity, true},
                {"OS kernel", was->os_kernel, is->os_kernel, false},
                {"Kernel module", was->kernel_module, is->kernel_module, false},
                {"Firmware", was->firmware, is->firmware, false},
                {"Board", is->board_name ? was->board_name : NULL, is->board_name, is->board_name},
                {"Loaded firmware", driver_own_firmware(page->pool, was, is),
                 driver_own_firmware(page->pool, is, was), false}};
    fputs("<table class=\"facts\"><tr>", page->out);
    element(page, "th", key);
    fputs("<th>Old</th><th>New</th></tr>\n", page->out);
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (rows[i].always || (old && now && !text_equal(rows[i].was, rows[i].is)))
            write_row(page, rows[i].label, old ? text_or(rows[i].was, "unknown") : "absent",
                      now ? text_or(rows[i].is, "unknown") : "absent");
    if (was->environment.count || is->environment.count)
        write_row(page, "Variables", text_join(page->pool, &was->environment, " "),
                  text_join(page->pool, &is->environment, " "));
    fputs("</table>\n", page->out);
}

static void write_drivers(const struct page *page) {
    const struct side *sides = page->judgement->run->sides;
    element(page, "h2", "Drivers");
    LIST_EACH (device, sides[SIDE_NEW].devices) {
        const struct device *old = side_device(&sides[SIDE_OLD], (*device)->key);
        write_driver(page, (*device)->key, old ? old->info : NULL, (*device)->info);
    }
    LIST_EACH (old, sides[SIDE_OLD].devices)
        if (!side_device(&sides[SIDE_NEW], (*old)->key))
            write_driver(page, (*old)->key, (*old)->info, NULL);
}

static void write_cause(const struct page *page, const struct cluster *cluster, const char *tone) {
    struct pool *pool = page->pool;
    const struct finding *first = cluster->first;
    const char *place = wording_place(pool, page->judgement->run, first);
    const char *message = first->change == CHANGE_IMPROVED && first->before &&
                                  *first->before->message && !first->timing
                              ? pool_printf(pool, "was: %s", first->before->message)
                              : wording_message(pool, first);
    message = wording_line(pool, message, LONGEST_TEXT);
    fputs("<li>", page->out);
    element(page, pool_printf(pool, "span class=\"badge %s\"", tone), wording_label(first));
    fputs("<div>", page->out);
    element(page, "b", cluster->others.count ? cluster_title(pool, cluster) : place);
    element(page, "small",
            cluster->others.count ? pool_printf(pool, "%s: %s", place, message) : message);
    if (first->exempt)
        element(page, "small", first->exempt);
    fputs("</div></li>\n", page->out);
}

/* `if_none` is NULL for a section that is left out when empty. */
static void write_group(const struct page *page, enum group group, const char *title,
                        const char *tone, const char *if_none) {
    struct clusters clusters = clusters_of(page->pool, page->judgement, group);
    size_t left = clusters.findings;
    if (!left && !if_none)
        return;
    element(page, "h2", left ? pool_printf(page->pool, "%s (%zu)", title, left) : title);
    if (!left || left > MOST_ROWS)
        element(page, "p class=\"muted\"",
                left ? clusters_overview(page->pool, &clusters) : if_none);
    fputs("<ul class=\"causes\">\n", page->out);
    for (size_t i = 0; i < clusters.list.count && i < MOST_ROWS; i++) {
        write_cause(page, clusters.list.items[i], tone);
        left -= cluster_size(clusters.list.items[i]);
    }
    fputs("</ul>\n", page->out);
    if (left)
        fprintf(page->out, "<p class=\"muted\">%zu more are in report.html.</p>\n", left);
}

static void write_capabilities(const struct page *page) {
    const struct side *sides = page->judgement->run->sides;
    size_t count = 0;
    element(page, "h2", "What changed in capabilities");
    LIST_EACH (old, sides[SIDE_OLD].devices) {
        const struct device *now = side_device(&sides[SIDE_NEW], (*old)->key);
        string_list changes = {0};
        if (now)
            changes = wording_capability_changes(page->pool, (*old)->info, now->info);
        else
            LIST_PUSH(page->pool, changes, "the new side lacks the device");
        LIST_EACH (change, changes)
            element(page, "p",
                    sides[SIDE_OLD].devices.count > 1
                        ? pool_printf(page->pool, "%s: %s", (*old)->key, *change)
                        : *change);
        count += changes.count;
    }
    if (!count)
        element(page, "p class=\"muted\"",
                sides[SIDE_OLD].devices.count ? "No extension, feature or limit changed."
                                              : "The old side has no device to compare with.");
}

static void write_waivers(const struct page *page) {
    if (page->judgement->waivers.count)
        element(page, "h2", "Waivers");
    LIST_EACH (waiver, page->judgement->waivers)
        element(page, waiver->expired ? "p class=\"fail\"" : "p",
                wording_waiver(page->pool, waiver));
}

static bool write_decision(FILE *out, const struct judgement *judgement) {
    struct page page = {out, pool_new(), judgement};
    fprintf(out,
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
            "<title>Driver decision: %s</title>\n<style>\n%s</style>\n</head>\n"
            "<body class=\"decision\">\n",
            verdict_names[judgement->verdict], page_style);
    write_verdict(&page);
    write_drivers(&page);
    write_group(&page, GROUP_BLOCKING, "What broke", "fail", "Nothing that blocks.");
    write_group(&page, GROUP_UNCLEAR, "What could not be judged", "unclear", NULL);
    write_group(&page, GROUP_EXEMPT, "What broke, and is waived or allowed", "unclear", NULL);
    write_waivers(&page);
    write_group(&page, GROUP_IMPROVED, "What got fixed or faster", "improved", "Nothing.");
    write_group(&page, GROUP_DRIFTED, "What changed within bounds", "unclear", NULL);
    write_capabilities(&page);
    fputs("</body>\n</html>\n", out);
    pool_free(page.pool);
    return true;
}

const struct report_format format_decision = {"decision.html", "text/html; charset=utf-8",
                                              write_decision};
