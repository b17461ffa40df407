#include "engine/supervise/oclgrind.h"

#include "base/text.h"
#include "os/files.h"

#include <stdlib.h>

const char *const oclgrind_complaint_names[] = {"access",        "race",        "divergence",
                                                "uninitialized", "unsupported", NULL};

static const struct {
    const char *pattern;
    enum oclgrind_complaint complaint;
} headlines[] = {
    {"Invalid read *", OCLGRIND_ACCESS},
    {"Invalid write *", OCLGRIND_ACCESS},
    {"Invalid memory *", OCLGRIND_ACCESS},
    {"Unaligned address *", OCLGRIND_ACCESS},
    {"Index * exceeds static array size *", OCLGRIND_ACCESS},
    {"*-write data race at *", OCLGRIND_RACE},
    {"Work-group divergence detected *", OCLGRIND_DIVERGENCE},
    {"Work-item finished without waiting *", OCLGRIND_DIVERGENCE},
    {"Invalid wait event", OCLGRIND_DIVERGENCE},
    {"Uninitialized *", OCLGRIND_UNINITIALIZED},
    {"* depends on *uninitialized *", OCLGRIND_UNINITIALIZED},
    {"OCLGRIND FATAL ERROR *", OCLGRIND_UNSUPPORTED},
};

bool oclgrind_is_library(const char *library) {
    return library && text_starts_with(path_name(library), "liboclgrind");
}

static const char *text_before(struct pool *pool, const char *text, const char *end) {
    const char *found = strstr(text, end);
    return found ? pool_strndup(pool, text, (size_t)(found - text)) : text;
}

/* Both lines are trimmed. */
static void add_detail(struct pool *pool, struct oclgrind_report *report, const char *line,
                       const char *next) {
    const char *global = strstr(line, " Global(");
    if (text_matches("At line * of *:", line)) {
        const char *file = strstr(line, " of ") + strlen(" of ");
        LIST_PUSH(pool, report->places,
                  (struct oclgrind_place){pool_strndup(pool, file, strlen(file) - 1),
                                          strtoul(line + strlen("At line "), NULL, 10), next});
    } else if (text_starts_with(next, "At line ") && !report->instruction) {
        report->instruction = line;
    } else if (text_starts_with(line, "Kernel:") && !report->kernel) {
        report->kernel = text_trim(pool, line + strlen("Kernel:"));
    } else if (global && !report->work_item) {
        report->work_item = text_before(pool, global + strlen(" Global"), " ");
    }
}

oclgrind_report_list oclgrind_read_log(struct pool *pool, const char *log) {
    oclgrind_report_list reports = {0};
    string_list lines = text_split(pool, text_or(log, ""), "\n");
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        const char *next = text_trim(pool, i + 1 < lines.count ? lines.items[i + 1] : "");
        /* A headline starts at the margin. */
        if (*line == '\t' && reports.count)
            add_detail(pool, &reports.items[reports.count - 1], text_trim(pool, line), next);
        for (size_t row = 0; *line != '\t' && row < COUNT_OF(headlines); row++) {
            if (!text_matches(headlines[row].pattern, line))
                continue;
            enum oclgrind_complaint complaint = headlines[row].complaint;
            LIST_PUSH(pool, reports,
                      (struct oclgrind_report){
                          complaint, .headline = complaint == OCLGRIND_UNSUPPORTED
                                                     ? next
                                                     : text_before(pool, line, " address 0x")});
            break;
        }
    }
    return reports;
}
