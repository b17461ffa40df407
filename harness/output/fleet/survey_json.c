/* The fleet's results.json: its machines, the matrix, and every machine's results. */
#include "output/fleet/formats.h"

#include "output/report/formats.h"

static struct results_machine machine_of(const struct fleet_column *column) {
    return (struct results_machine){.name = column->machine,
                                    .summary = column->summary,
                                    .run = column->run_id,
                                    .folder = column->folder,
                                    .verdict = {column->verdict, true},
                                    .reported = column->run_id,
                                    .devices = column->devices,
                                    .problems = column->problems};
}

static struct results_matrix_row row_of(struct pool *pool, const struct fleet_survey *survey,
                                        const struct fleet_row *row) {
    struct results_matrix_row cells = {.case_name = row->name};
    for (size_t i = 0; i < survey->columns.count; i++)
        if (row->cells[i].mark != MARK_NOT_SELECTED)
            LIST_PUSH(pool, cells.by_machine,
                      (struct named_text){survey->columns.items[i].machine, row->cells[i].label});
    return cells;
}

static void write_header(struct results_writer *writer, const struct fleet_survey *survey) {
    struct pool *pool = pool_new();
    struct results header = {.schema = RESULTS_SCHEMA,
                             .verdict = {survey->verdict, true},
                             .summary = survey->summary,
                             .run = {.id = survey->id,
                                     .mode = RESULTS_MODE_OF_FLEET,
                                     .started = survey->started,
                                     .clgate_version = CLGATE_VERSION,
                                     .machine = "fleet"},
                             .problems = survey->all_problems,
                             .notes = survey->all_notes};
    LIST_EACH (waiver, survey->waivers)
        LIST_PUSH(pool, header.waivers, report_waiver(pool, &waiver->use, waiver->standing.items));
    header.tickets = tickets_of(pool, &survey->standings);
    LIST_EACH (column, survey->columns)
        LIST_PUSH(pool, header.machines, machine_of(column));
    LIST_MARK_GIVEN(pool, header.matrix);
    LIST_EACH (row, survey->rows)
        LIST_PUSH(pool, header.matrix, row_of(pool, survey, *row));
    results_begin(writer, &header);
    pool_free(pool);
}

bool fleet_json(FILE *out, struct pool *pool, const struct fleet_survey *survey) {
    struct results_writer writer = {.out = out, .put = fputs};
    write_header(&writer, survey);
    LIST_EACH (column, survey->columns)
        if (column->folder &&
            !results_add_all_of(
                &writer, pool_printf(pool, "%s/%s/" RESULTS_FILE, survey->folder, column->folder)))
            return false;
    results_end(&writer);
    return true;
}
