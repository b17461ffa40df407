#include "output/report/junit_trim.h"

#include "base/pool.h"

enum mark { MARK_PASS, MARK_SKIPPED, MARK_ERROR, MARK_FAILURE, MARK_COUNT };
static const char *const mark_names[] = {NULL, "skipped", "error", "failure"};
/* For a suite's test that counts the others. */
enum { ROOM_FOR_TALLY = 400 };

struct suite {
    xmlNodePtr node;
    size_t left_out[MARK_COUNT];
};

struct trimming {
    LIST(struct suite) suites;
    size_t bytes, most_bytes;
};

static size_t bytes_of(xmlNodePtr node) {
    xmlOutputBufferPtr buffer = xmlAllocOutputBuffer(NULL);
    xmlNodeDumpOutput(buffer, node->doc, node, 0, 0, "UTF-8");
    size_t bytes = xmlOutputBufferGetSize(buffer);
    xmlOutputBufferClose(buffer);
    return bytes;
}

static enum mark mark_of(xmlNodePtr test) {
    xmlNodePtr first = xmlFirstElementChild(test);
    for (int mark = MARK_SKIPPED; first && mark < MARK_COUNT; mark++)
        if (xmlStrEqual(first->name, BAD_CAST mark_names[mark]))
            return (enum mark)mark;
    return MARK_PASS;
}

static void remove_node(struct trimming *trimming, xmlNodePtr node) {
    trimming->bytes -= bytes_of(node);
    xmlUnlinkNode(node);
    xmlFreeNode(node);
}

/* From the last test that has the mark: the whole of it, or only the text of its mark. */
static void cut(struct trimming *trimming, enum mark mark, bool whole) {
    for (size_t i = trimming->suites.count; i--;) {
        struct suite *suite = &trimming->suites.items[i];
        xmlNodePtr earlier;
        for (xmlNodePtr test = xmlLastElementChild(suite->node);
             test && trimming->bytes > trimming->most_bytes; test = earlier) {
            earlier = xmlPreviousElementSibling(test);
            if (mark_of(test) != mark)
                continue;
            if (!whole) {
                while (xmlFirstElementChild(test)->children)
                    remove_node(trimming, xmlFirstElementChild(test)->children);
                continue;
            }
            if (xmlIsBlankNode(test->prev))
                remove_node(trimming, test->prev);
            remove_node(trimming, test);
            suite->left_out[mark]++;
        }
    }
}

static void set_count(struct pool *pool, xmlNodePtr suite, const char *name, size_t count) {
    xmlSetProp(suite, BAD_CAST name, BAD_CAST pool_printf(pool, "%zu", count));
}

static void add_tally(struct pool *pool, const struct suite *suite) {
    const size_t *out = suite->left_out;
    if (!(out[MARK_PASS] + out[MARK_SKIPPED] + out[MARK_ERROR] + out[MARK_FAILURE]))
        return;
    enum mark worst = out[MARK_FAILURE] ? MARK_FAILURE
                      : out[MARK_ERROR] ? MARK_ERROR
                                        : MARK_SKIPPED;
    xmlNodePtr test = xmlNewChild(suite->node, NULL, BAD_CAST "testcase", NULL);
    xmlChar *name = xmlGetProp(suite->node, BAD_CAST "name");
    xmlNewProp(test, BAD_CAST "classname", name);
    xmlFree(name);
    xmlNewProp(test, BAD_CAST "name", BAD_CAST "results left out for size");
    xmlNewProp(xmlNewChild(test, NULL, BAD_CAST mark_names[worst], NULL), BAD_CAST "message",
               BAD_CAST pool_printf(pool,
                                    "%zu failures, %zu errors, %zu skipped and %zu passed; "
                                    "results.json has them all",
                                    out[MARK_FAILURE], out[MARK_ERROR], out[MARK_SKIPPED],
                                    out[MARK_PASS]));
    size_t kept[MARK_COUNT] = {0};
    for (test = xmlFirstElementChild(suite->node); test; test = xmlNextElementSibling(test))
        kept[mark_of(test)]++;
    set_count(pool, suite->node, "tests", xmlChildElementCount(suite->node));
    set_count(pool, suite->node, "failures", kept[MARK_FAILURE]);
    set_count(pool, suite->node, "errors", kept[MARK_ERROR]);
    set_count(pool, suite->node, "skipped", kept[MARK_SKIPPED]);
}

void junit_trim(xmlDocPtr document, size_t most_bytes) {
    xmlNodePtr root = xmlDocGetRootElement(document);
    struct trimming trimming = {.bytes = bytes_of(root), .most_bytes = most_bytes};
    if (trimming.bytes <= most_bytes)
        return;
    struct pool *pool = pool_new();
    for (xmlNodePtr suite = xmlFirstElementChild(root); suite; suite = xmlNextElementSibling(suite))
        LIST_PUSH(pool, trimming.suites, (struct suite){.node = suite});
    trimming.bytes += trimming.suites.count * ROOM_FOR_TALLY;
    cut(&trimming, MARK_PASS, true);
    cut(&trimming, MARK_SKIPPED, true);
    cut(&trimming, MARK_ERROR, false);
    cut(&trimming, MARK_FAILURE, false);
    cut(&trimming, MARK_ERROR, true);
    cut(&trimming, MARK_FAILURE, true);
    LIST_EACH (suite, trimming.suites)
        add_tally(pool, suite);
    pool_free(pool);
}
