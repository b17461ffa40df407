#include "judge/rank/ranking.h"

#include "base/text.h"

bool rank_row_is_plain(const struct rank_family *family, const struct rank_row *row) {
    enum rank_mark mark = row->cells[0].mark;
    bool plain =
        mark == RANK_PASSED || (mark == RANK_SKIPPED && case_is_shipped(row->planned->origin));
    for (size_t i = 0; i < family->columns.count; i++)
        plain = plain && row->cells[i].mark == mark && !row->cells[i].speed.given &&
                (mark == RANK_SKIPPED || !row->cells[i].message);
    return plain;
}

bool rank_columns_compare(const struct rank_column *a, const struct rank_column *b) {
    return text_equal(a->machine, b->machine) && text_equal(a->device->key, b->device->key);
}
