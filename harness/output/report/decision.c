/* decision.html: one page with no script, to attach to the decision on a driver. */
#include "output/report/formats.h"

#include "output/report/cluster.h"
#include "output/report/gaps.h"
#include "output/report/page.h"

enum { MOST_ROWS = 12, MOST_KNOWN = 3, LONGEST_TEXT = 220 };

struct decision {
    struct markup *html;
    struct pool *pool;
    const struct judgement *judgement;
    /* What the page has no room for. */
    size_t cut_messages, unnamed_results;
};

static const char *coverage(struct pool *pool, const struct run *run) {
    const struct selection *selection = &run->info.selection;
    struct text words = {.pool = pool};
    text_add(&words, "Tested: %zu case%s of the %s tier", run->plan.count,
             text_plural(run->plan.count), tier_names[selection->tier]);
    text_add(&words, ", on %s. Run %s, started %s, by clgate %s.",
             text_or(run->sides[SIDE_NEW].info.machine, "an unknown machine"),
             text_or(run->info.id, ""), text_or(run->info.started, ""),
             text_or(run->info.clgate_version, ""));
    return words.data;
}

static void write_verdict(const struct decision *page) {
    static const char *const words[][2] = {
        {"Pass", "Nothing blocks the new driver"},
        {"Fail", "Something blocks the new driver"},
        {"Inconclusive", "This run does not show the new driver to be safe"}};
    const struct judgement *judgement = page->judgement;
    markup_open(page->html, "header",
                CLASS(pool_printf(page->pool, "card %s", page_tone(judgement->verdict))));
    page_headline(page->html, NULL, words[judgement->verdict][0], words[judgement->verdict][1]);
    page_paragraph(page->html, "totals", wording_totals(page->pool, judgement));
    page_problems(page->html, &judgement->problems);
    page_notes(page->html, &judgement->notes);
    page_paragraph(page->html, "muted", coverage(page->pool, judgement->run));
    markup_close(page->html);
}

static void write_row(const struct decision *page, const char *label, const char *was,
                      const char *is) {
    markup_open(page->html, "tr", NULL);
    markup_element(page->html, "th", NULL, label);
    markup_element(page->html, "td", NULL, was);
    markup_element(page->html, "td", CLASS(text_equal(was, is) ? NULL : "differs"), is);
    markup_close(page->html);
}

/* Either may be NULL. */
static void write_driver(const struct decision *page, const char *key,
                         const struct device_info *old, const struct device_info *now) {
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
    markup_open(page->html, "table", CLASS("facts"));
    page_column_titles(page->html, (const char *const[]){key, "Old", "New", NULL});
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (rows[i].always || (old && now && !text_equal(rows[i].was, rows[i].is)))
            write_row(page, rows[i].label, old ? text_or(rows[i].was, "unknown") : "absent",
                      now ? text_or(rows[i].is, "unknown") : "absent");
    if (was->environment.count || is->environment.count)
        write_row(page, "Variables", text_join(page->pool, &was->environment, " "),
                  text_join(page->pool, &is->environment, " "));
    markup_close(page->html);
}

static void write_drivers(const struct decision *page) {
    const struct side *sides = page->judgement->run->sides;
    markup_element(page->html, "h2", NULL, "Drivers");
    LIST_EACH (device, sides[SIDE_NEW].devices) {
        const struct device *old = side_device(&sides[SIDE_OLD], (*device)->key);
        write_driver(page, (*device)->key, old ? old->info : NULL, (*device)->info);
    }
    LIST_EACH (old, sides[SIDE_OLD].devices)
        if (!side_device(&sides[SIDE_NEW], (*old)->key))
            write_driver(page, (*old)->key, (*old)->info, NULL);
}

static void write_cause(struct decision *page, const struct cluster *cluster, const char *tone) {
    struct pool *pool = page->pool;
    const struct finding *first = cluster->first;
    const char *place = wording_place(pool, page->judgement->run, first);
    const char *message = first->change == CHANGE_IMPROVED && first->before &&
                                  *first->before->message && !first->timing
                              ? pool_printf(pool, "was: %s", first->before->message)
                              : wording_message(pool, first);
    if (first->known && first->reason)
        message = first->reason;
    const char *link = page_result_link(pool, first->name, first->device->key);
    bool cut = strlen(message) > LONGEST_TEXT;
    page->cut_messages += cut;
    page->unnamed_results += cluster->others.count;
    message = pool_printf(pool, "%s%s", wording_line(pool, message, LONGEST_TEXT),
                          cut ? " [cut short]" : "");
    markup_open(page->html, "li", NULL);
    markup_element(page->html, "span", CLASS(pool_printf(pool, "badge %s", tone)),
                   wording_label(first));
    markup_open(page->html, "div", NULL);
    markup_open(page->html, "b", NULL);
    markup_element(page->html, "a", ATTRIBUTES("href", link),
                   cluster->others.count ? cluster_title(pool, cluster) : place);
    markup_close(page->html);
    markup_element(page->html, "small", NULL,
                   cluster->others.count ? pool_printf(pool, "%s: %s", place, message) : message);
    if (first->exempt)
        markup_element(page->html, "small", NULL, first->exempt);
    markup_close(page->html);
    markup_close(page->html);
}

/* `if_none` is NULL for a section that is left out when empty. */
static void write_group(struct decision *page, enum finding_group group, const char *title,
                        const char *tone, const char *if_none) {
    struct clusters clusters = clusters_of(page->pool, page->judgement, group);
    size_t left = clusters.findings;
    if (!left && !if_none)
        return;
    markup_element(page->html, "h2", NULL,
                   left ? pool_printf(page->pool, "%s (%zu)", title, left) : title);
    if (!left || left > MOST_ROWS)
        page_paragraph(page->html, "muted",
                       left ? clusters_overview(page->pool, &clusters) : if_none);
    markup_open(page->html, "ul", CLASS("causes"));
    size_t most = group == GROUP_KNOWN ? MOST_KNOWN : MOST_ROWS;
    for (size_t i = 0; i < clusters.list.count && i < most; i++) {
        write_cause(page, clusters.list.items[i], tone);
        left -= cluster_size(clusters.list.items[i]);
    }
    markup_close(page->html);
    page->unnamed_results += left;
    if (left)
        page_paragraph(page->html, "muted",
                       pool_printf(page->pool, "%zu more are in report.html.", left));
}

static void write_capabilities(const struct decision *page) {
    const struct side *sides = page->judgement->run->sides;
    size_t count = 0;
    markup_element(page->html, "h2", NULL, "What changed in capabilities");
    LIST_EACH (old, sides[SIDE_OLD].devices) {
        const struct device *now = side_device(&sides[SIDE_NEW], (*old)->key);
        string_list changes = {0};
        if (now)
            changes = wording_capability_changes(page->pool, (*old)->info, now->info);
        else
            LIST_PUSH(page->pool, changes, "the new side lacks the device");
        LIST_EACH (change, changes)
            page_paragraph(page->html, NULL,
                           sides[SIDE_OLD].devices.count > 1
                               ? pool_printf(page->pool, "%s: %s", (*old)->key, *change)
                               : *change);
        count += changes.count;
    }
    if (!count)
        page_paragraph(page->html, "muted",
                       sides[SIDE_OLD].devices.count
                           ? "No extension, feature or limit changed."
                           : "The old side has no device to compare with.");
}

static void write_waivers(const struct decision *page) {
    standing_list standings = standings_of(page->pool, page->judgement);
    size_t written = 0;
    LIST_EACH (waiver, standings) {
        if (waiver->ticket)
            continue;
        if (!written++)
            markup_element(page->html, "h2", NULL, "Waivers");
        page_paragraph(page->html, waiver->expired ? "fail" : NULL,
                       tickets_entry(page->pool, waiver));
    }
    page_tickets(page->html, page->pool, &standings);
}

static void write_gaps(const struct decision *page) {
    string_list gaps = gaps_of(page->pool, page->judgement);
    if (!gaps.count)
        return;
    markup_element(page->html, "h2", NULL, "What was not judged");
    markup_open(page->html, "ul", CLASS("gaps"));
    LIST_EACH (gap, gaps)
        markup_element(page->html, "li", NULL, *gap);
    markup_close(page->html);
}

static void write_cuts(const struct decision *page) {
    struct text cuts = {.pool = page->pool};
    if (page->cut_messages)
        text_add(&cuts, "cuts %zu message%s short", page->cut_messages,
                 text_plural(page->cut_messages));
    if (page->unnamed_results)
        text_add_item(&cuts, ", and ", "counts %zu result%s that it does not name",
                      page->unnamed_results, text_plural(page->unnamed_results));
    if (!cuts.length)
        return;
    markup_element(page->html, "h2", NULL, "What is cut short here");
    page_paragraph(
        page->html, NULL,
        pool_printf(page->pool, "This page %s. report.html has everything in full.", cuts.data));
}

bool report_decision(FILE *out, struct pool *pool, const struct judgement *judgement) {
    const char *title = pool_printf(pool, "Driver decision: %s", verdict_names[judgement->verdict]);
    struct markup html =
        page_begin(out, &(struct page_head){.title = title, .body_class = "decision"});
    struct decision page = {.html = &html, .pool = pool, .judgement = judgement};
    write_verdict(&page);
    write_drivers(&page);
    write_group(&page, GROUP_BLOCKING, "What broke", "fail", "Nothing that blocks.");
    write_group(&page, GROUP_UNCLEAR, "What could not be judged", "unclear", NULL);
    write_gaps(&page);
    write_group(&page, GROUP_EXEMPT, "What broke, and is waived or allowed", "unclear", NULL);
    write_waivers(&page);
    write_group(&page, GROUP_IMPROVED, "What got fixed or faster", "improved", "Nothing.");
    write_group(&page, GROUP_DRIFTED, "What changed within bounds", "unclear", NULL);
    write_group(&page, GROUP_KNOWN, "What still fails, as was known", "known", NULL);
    write_capabilities(&page);
    write_cuts(&page);
    markup_close_all(&html);
    return true;
}
