/* What records are turned into: lines of a test, definitions, and the names in them. */
#pragma once

#include "base/map.h"
#include "opencl/c/syntax.h"
#include "opencl/record/record.h"

struct c_definition {
    const char *name, *text;
};

/* Each comes after those that it uses. */
typedef LIST(struct c_definition) c_definition_list;

/* A timing makes its host memory before the clock starts, and expects nothing. */
enum c_part { C_HOST = 1, C_ACTION = 2, C_EXPECTATION = 4, C_ALL_PARTS = 7 };

struct c_line {
    const char *text;
    enum c_part part;
    /* The sequence of its record, and the call that it makes, if any. */
    size_t place;
    enum ocl_call call;
};

struct c_writer {
    struct pool *pool;
    c_definition_list definitions;
    /* Statements that come before all others. */
    string_list setup;
    LIST(struct c_line) lines;
    /* Of the record at hand. */
    size_t place;
    /* The first line of the function that is being defined, and what it starts with. */
    size_t function_start;
    ocl_operand_list function, binary_source;
    /* By id: names, and whether some record needs the object. */
    struct map names, needed;
    struct map defined, counters;
    /* Why the records give no C; NULL if they do. */
    const char *obstacle;
};

void c_say(struct c_writer *writer, enum c_part part, const char *format, ...) PRINTF_LIKE(3);
void c_set_up(struct c_writer *writer, const char *statement);
/* Keeps the first reason, and returns a text to go on with. */
const char *c_refuse(struct c_writer *writer, const char *why);

/* "buffer1", then "buffer2". */
const char *c_new_name(struct c_writer *writer, const char *stem);
const char *c_id_key(struct c_writer *writer, size_t id);
const char *c_name(struct c_writer *writer, size_t id, const char *name);

/* Each gives an expression. What is long is defined outside the test, once. */
const char *c_text_literal(struct c_writer *writer, const char *text);
const char *c_data_literal(struct c_writer *writer, struct ocl_operand data);
const char *c_array(struct c_writer *writer, const char *type, const char *stem,
                    const string_list *items);
