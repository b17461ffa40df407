/* What another program writes or prints: JUnit XML, the CTS's results and log, and figures. */
#include "tests/fuzz/fuzz.h"

#include "base/text.h"
#include "checks/kinds/external/figures.h"
#include "checks/kinds/external/subtests.h"

static void require_unique_names(const struct subtests *subtests) {
    LIST_EACH (subtest, subtests->list)
        fuzz_require(map_get(&subtests->by_name, (*subtest)->name) == *subtest &&
                     !strchr((*subtest)->name, '\n'));
}

void fuzz_one(const struct fuzz_input *input) {
    struct subtests junit = {.pool = input->pool}, cts = {.pool = input->pool};
    junit_read(&junit, input->text, input->size);
    require_unique_names(&junit);
    cts_read(&cts, input->text, input->size);
    require_unique_names(&cts);
    cts_listed(input->pool, input->text);

    struct cts_log log = {.ended.pool = input->pool};
    string_list lines = text_split(input->pool, input->text, "\n");
    LIST_EACH (line, lines)
        cts_follow(&log, *line);

    struct external_figure figure = {
        .pattern = "time: *([^ ]+)", .after = "^Device", .scale = 1e-3};
    double value;
    fuzz_require(figure_find(input->pool, &figure, input->text, &value) || value > 0);
}
