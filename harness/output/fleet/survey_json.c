/* The fleet's results.json: its machines, the matrix, and every machine's results. */
#include "output/fleet/survey_report.h"

#include "base/text.h"
#include "output/report/wording.h"

static json_t *machine_json(const struct column *column) {
    json_t *json = json_pack("{sssb}", "verdict", verdict_names[column->verdict], "reported",
                             column->run_id != NULL);
    json_set_text(json, "name", column->machine);
    json_set_text(json, "summary", column->summary);
    json_set_text(json, "run", column->run_id);
    json_set_text(json, "folder", column->folder);
    json_object_set_new(json, "devices", json_from_list(&column->devices));
    json_object_set_new(json, "problems", json_from_list(&column->problems));
    return json;
}

static json_t *matrix_json(const struct survey *survey) {
    json_t *matrix = json_object();
    LIST_EACH (row, survey->rows) {
        json_t *cells = json_object();
        for (size_t i = 0; i < survey->column_count; i++)
            if ((*row)->cells[i].mark != MARK_NOT_SELECTED)
                json_set_text(cells, survey->columns[i].machine, (*row)->cells[i].label);
        json_object_set_new(matrix, (*row)->name, cells);
    }
    return matrix;
}

static json_t *waivers_json(struct pool *pool, const struct survey *survey) {
    struct judgement fleet = {
        .waivers = {.items = survey->waivers.items, .count = survey->waivers.count}};
    return wording_waivers_json(pool, &fleet);
}

static json_t *header_json(struct pool *pool, const struct survey *survey) {
    json_t *run = json_pack("{ssssss}", "mode", "merge", "machine", "fleet", "clgate_version",
                            CLGATE_VERSION);
    json_set_text(run, "id", survey->id);
    json_set_text(run, "started", survey->started);
    json_t *machines = json_array();
    for (size_t i = 0; i < survey->column_count; i++)
        json_array_append_new(machines, machine_json(&survey->columns[i]));
    string_list problems = survey_all_problems(pool, survey),
                notes = survey_all_notes(pool, survey);
    return json_owned(pool, json_pack("{sisssssosososososo}", "schema", 1, "verdict",
                                      verdict_names[survey->verdict], "summary", survey->summary,
                                      "run", run, "problems", json_from_list(&problems), "notes",
                                      json_from_list(&notes), "waivers", waivers_json(pool, survey),
                                      "machines", machines, "matrix", matrix_json(survey)));
}

/* One machine at a time, so that memory does not grow with the fleet. */
static bool write_results(FILE *out, const char *path, size_t *written) {
    json_t *report = json_load_file(path, 0, NULL);
    bool found = report;
    const json_t *results = json_object_get(report, "results");
    for (size_t i = 0; i < json_array_size(results); i++) {
        struct pool *pool = pool_new();
        fprintf(out, "%s\n%s", (*written)++ ? "," : "",
                json_line(pool, json_array_get(results, i)));
        pool_free(pool);
    }
    json_decref(report);
    return found;
}

bool survey_write_json(FILE *out, struct pool *pool, const struct survey *survey) {
    const char *header = json_line(pool, header_json(pool, survey));
    fwrite(header, 1, strlen(header) - 1, out);
    fputs(",\"results\":[", out);
    size_t written = 0;
    for (size_t i = 0; i < survey->column_count; i++) {
        const char *folder = survey->columns[i].folder;
        if (folder &&
            !write_results(out, pool_printf(pool, "%s/%s/results.json", survey->folder, folder),
                           &written))
            return false;
    }
    fputs("\n]}\n", out);
    return true;
}
