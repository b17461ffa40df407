/* A ranking in the terminal, as a page and as JSON, and the words that they share. */
#pragma once

#include "judge/rank/ranking.h"

#include <stdio.h>

#define RANK_PAGE_FILE "rank.html"
#define RANK_JSON_FILE "rank.json"

void rank_print(FILE *out, const struct ranking *ranking, bool color);
void rank_write_page(FILE *out, const struct ranking *ranking);
void rank_write_json(FILE *out, const struct ranking *ranking);

/* The argument that stands for it. */
const char *rank_argument(const struct rank_version *version);
/* What a family's recommendation is, or why it has none. */
const char *rank_choice_words(struct pool *pool, const struct ranking *ranking,
                              const struct rank_family *family);
/* Such as "64%"; "" for none. */
const char *rank_speed_words(struct pool *pool, struct maybe_number speed);
/* Its label, with its speed if it has one. */
const char *rank_cell_words(struct pool *pool, const struct rank_cell *cell);
/* What went wrong in a row, on the newest version where something did; NULL for nothing. */
const char *rank_row_story(struct pool *pool, const struct rank_family *family,
                           const struct rank_row *row);
/* The ranking's notes, after those on how to read it. */
string_list rank_all_notes(struct pool *pool, const struct ranking *ranking);
