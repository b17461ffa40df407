/* rank.json, which `rank --json` also prints. docs/rank.md has its fields. */
#include "output/rank/formats.h"

#include "base/text.h"

static json_t *cell_json(const struct rank_cell *cell) {
    json_t *json = json_pack("{ss}", "status", cell->label);
    json_set_text(json, "message", cell->message);
    json_set_number(json, "speed", MAYBE_OR(cell->speed, NAN));
    if (!cell->timing)
        return json;
    json_t *medians = json_object();
    LIST_EACH (metric, cell->timing->metrics)
        json_set_number(medians, metric->now->name, metric->median);
    json_object_set_new(json, "medians", medians);
    return json;
}

static json_t *row_json(const struct rank_family *family, const struct rank_row *row) {
    json_t *cells = json_array();
    for (size_t i = 0; i < family->columns.count; i++)
        json_array_append_new(cells, cell_json(&row->cells[i]));
    return json_pack("{sosbso}", "name", json_from_text(row->planned->name), "decides",
                     row->decides, "results", cells);
}

static json_t *column_json(const struct rank_column *column) {
    const struct rank_version *version = column->version;
    json_t *json = json_object(), *runs = json_array();
    json_set_text(json, "argument", rank_argument(version));
    json_set_text(json, "version", column->device->driver_version);
    json_set_text(json, "machine", column->machine);
    json_set_text(json, "device", column->device->key);
    json_set_text(json, "verdict", verdict_names[version->verdict]);
    json_set_text(json, "summary", version->summary);
    json_set_number(json, "speed", MAYBE_OR(column->speed, NAN));
    LIST_EACH (entrant, version->entrants)
        json_array_append_new(runs, json_from_text((*entrant)->folder));
    json_object_set_new(json, "runs", runs);
    return json;
}

static json_t *family_json(const struct rank_family *family) {
    json_t *columns = json_array(), *rows = json_array();
    LIST_EACH (column, family->columns)
        json_array_append_new(columns, column_json(column));
    LIST_EACH (row, family->rows)
        json_array_append_new(rows, row_json(family, row));
    return json_pack("{soso?soso}", "family", json_from_text(family->name), "recommended",
                     family->recommended ? json_from_text(rank_argument(family->recommended))
                                         : NULL,
                     "versions", columns, "cases", rows);
}

void rank_write_json(FILE *out, const struct ranking *ranking) {
    struct pool *pool = pool_new();
    string_list recommended = {0}, notes = rank_all_notes(pool, ranking);
    json_t *families = json_array();
    LIST_EACH (family, ranking->families) {
        if (family->recommended)
            LIST_PUSH(pool, recommended, rank_argument(family->recommended));
        json_array_append_new(families, family_json(family));
    }
    json_t *json = json_pack(
        "{sisosososo}", "schema", 1, "recommended", json_from_list(&recommended), "problems",
        json_from_list(&ranking->problems), "notes", json_from_list(&notes), "families", families);
    fprintf(out, "%s\n", json_line(pool, json_owned(pool, json)));
    pool_free(pool);
}
