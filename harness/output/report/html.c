/* report.html: the page from reports/page/, with results.json inside it. */
#include "output/report/report.h"

#include <stdlib.h>
#include <string.h>

/* Compiled in by the build. */
extern const char page_style[], page_script[];

static const char head[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
    "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n";

static int write_escaping(const char *bytes, size_t size, FILE *out, const char *less,
                          const char *ampersand) {
    for (const char *end = bytes + size; bytes < end; bytes++) {
        if (*bytes == '<' || *bytes == '&')
            fputs(*bytes == '<' ? less : ampersand, out);
        else
            putc_unlocked(*bytes, out);
    }
    return 0;
}

void report_write_html_text(FILE *out, const char *text) {
    write_escaping(text, strlen(text), out, "&lt;", "&amp;");
}

/* With no '<' left, nothing in the data can end its script element. */
static int write_script_data(const char *bytes, size_t size, void *out) {
    return write_escaping(bytes, size, out, "\\u003c", "&");
}

/* Shown where scripts are blocked, as they are for a Jenkins artifact. */
static bool write_plain_summary(FILE *out, const struct judgement *judgement) {
    char *summary = NULL;
    size_t size = 0;
    FILE *memory = open_memstream(&summary, &size);
    if (!memory)
        return false;
    report_terminal(memory, judgement, false);
    fclose(memory);
    report_write_html_text(out, summary);
    free(summary);
    return true;
}

static bool write_html(FILE *out, const struct judgement *judgement) {
    fprintf(out,
            "%s<title>clgate: %s</title>\n<style>\n%s</style>\n</head>\n<body>\n<pre id=\"plain\">",
            head, verdict_names[judgement->verdict], page_style);
    if (!write_plain_summary(out, judgement))
        return false;
    fputs("</pre>\n<script type=\"application/json\" id=\"data\">\n", out);
    report_results_json(judgement, write_script_data, out);
    fprintf(out, "</script>\n<script>\n%s</script>\n</body>\n</html>\n", page_script);
    return true;
}

const struct report_format format_html = {"report.html", "text/html; charset=utf-8", write_html};
