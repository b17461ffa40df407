/* A run of columns on its way through the device. Each batch has its own queue and buffers, so one
 * can be computed and fetched while the host checks another. */
#pragma once

#include "checks/math/survey.h"

struct math_kernels {
    cl_kernel evaluate[MAX_WIDTHS], compare;
    size_t group_size;
};

/* Host memory for the widths that differ from the first, made when one does. Batches share it,
 * since only one is fetched at a time. */
struct math_differences {
    char *strands[MAX_OUTPUTS][MAX_WIDTHS];
};

struct math_batch {
    struct job *job;
    const struct math_survey *survey;
    const struct math_kernels *kernels;
    size_t columns;
    uint64_t first_column;
    /* On the host, a strand after another; for ramps, one tile that counts from 0. */
    void *operands[MAX_OPERANDS];
    /* Set by batch_fetch. NULL for a strand that the device found to be as in the first width. */
    const char *answers[MAX_OUTPUTS][MAX_WIDTHS][STRANDS];

    /* Private. */
    /* Elements from one strand of answers to the next. */
    size_t pitch;
    struct math_differences *differences;
    cl_command_queue queue;
    cl_mem operand_buffers[MAX_OPERANDS], output_buffers[MAX_OUTPUTS], mark_buffer;
    char *mapped[MAX_OUTPUTS], *first_width[MAX_OUTPUTS];
    cl_uint starts[STRANDS], marks[MAX_OUTPUTS][MAX_WIDTHS][STRANDS], stamp;
};

/* All of these fail the job when they return false or NULL. */
bool kernels_build(struct job *job, const struct math_survey *survey, struct math_kernels *kernels);
/* The columns of a batch that suit the device. */
size_t batch_columns(const struct job *job, const struct math_survey *survey);
struct math_batch *batch_new(struct job *job, const struct math_survey *survey,
                             const struct math_kernels *kernels,
                             struct math_differences *differences, size_t columns);
/* Starts on `first_column` and `operands`, without waiting. */
bool batch_launch(struct math_batch *batch);
/* Waits for the answers. They last until batch_release, or the next fetch of any batch. */
bool batch_fetch(struct math_batch *batch);
bool batch_release(struct math_batch *batch);
