/* Conveniences over Jansson. */
#pragma once

#include "base/pool.h"

#include <jansson.h>

/* Gives the reference to the pool. Accepts and returns NULL. */
json_t *json_owned(struct pool *pool, json_t *value);
/* A new string from any bytes, made printable. */
json_t *json_from_text(const char *text);
json_t *json_from_list(const string_list *list);
/* One line with no newline. */
const char *json_line(struct pool *pool, const json_t *value);

/* Setting NULL text, or a number that is not finite, leaves the key out. */
void json_set_text(json_t *object, const char *key, const char *text);
void json_set_number(json_t *object, const char *key, double number);
void json_set_count(json_t *object, const char *key, size_t count);
/* Set only when true. */
void json_set_flag(json_t *object, const char *key, bool flag);

/* Borrowed from the object; NULL when absent. */
const char *json_text(const json_t *object, const char *key);
const char *json_text_or(const json_t *object, const char *key, const char *fallback);
double json_number_or(const json_t *object, const char *key, double fallback);
size_t json_count(const json_t *object, const char *key);
bool json_flag(const json_t *object, const char *key);
