/* What a step can do. Each does nothing where the objects that it needs do not exist. */
#pragma once

#include "checks/probes/api/sequences/submit.h"

/* linear.c: buffers, SVM and USM. */
void seq_write(struct seq_draft *draft);
void seq_read(struct seq_draft *draft);
void seq_fill(struct seq_draft *draft);
void seq_copy(struct seq_draft *draft);
void seq_migrate(struct seq_draft *draft);
/* Gives all of new memory some bytes, or samples of a long one. */
void seq_initialize(struct seq_draft *draft, struct seq_memory *memory);
/* Reads and checks all of it, or samples of a long one. */
void seq_read_back(struct seq_draft *draft, struct seq_memory *memory);

/* rectangles.c */
void seq_write_rectangle(struct seq_draft *draft);
void seq_read_rectangle(struct seq_draft *draft);
void seq_copy_rectangle(struct seq_draft *draft);

/* images.c */
void seq_create_image(struct seq_draft *draft);
void seq_write_image(struct seq_draft *draft);
void seq_read_image(struct seq_draft *draft);
void seq_fill_image(struct seq_draft *draft);
void seq_copy_image(struct seq_draft *draft);
void seq_copy_image_and_buffer(struct seq_draft *draft);
void seq_map_image(struct seq_draft *draft);
void seq_launch_on_image(struct seq_draft *draft);
void seq_read_image_back(struct seq_draft *draft, struct seq_memory *image);

/* maps.c */
void seq_map(struct seq_draft *draft);
void seq_touch_shared(struct seq_draft *draft);
/* A mapping with a name and an access, and that access as flags. */
struct seq_mapping seq_new_mapping(struct seq_draft *draft, struct seq_memory *memory,
                                   const char **flags);
void seq_enqueue_map(struct seq_draft *draft, struct seq_call call, struct seq_mapping mapping);

/* launches.c */
void seq_launch(struct seq_draft *draft);
void seq_renew_kernels(struct seq_draft *draft);
/* The source of the kernels that a recipe uses. */
const char *seq_kernel_source(const struct seq_recipe *recipe);
/* The kernel gets the effect's source and target, and then `numbers`, a list of ulongs. */
void seq_launch_kernel(struct seq_draft *draft, enum seq_kernel kernel,
                       const struct seq_effect *effect, const char *numbers);

/* objects.c */
void seq_create_buffer(struct seq_draft *draft);
void seq_create_sub_buffer(struct seq_draft *draft);
void seq_create_svm(struct seq_draft *draft);
void seq_create_usm(struct seq_draft *draft);
void seq_create_queue(struct seq_draft *draft);
void seq_retain(struct seq_draft *draft);
void seq_release_memory(struct seq_draft *draft);
void seq_release_queue(struct seq_draft *draft);
void seq_release_event(struct seq_draft *draft);
/* Checks any memory. */
void seq_check(struct seq_draft *draft, struct seq_memory *memory);
/* Frees SVM or USM. */
void seq_free(struct seq_draft *draft, struct seq_memory *memory);

/* recordings.c: command buffers. */
void seq_record_commands(struct seq_draft *draft);
void seq_replay(struct seq_draft *draft);
void seq_release_recording(struct seq_draft *draft, struct seq_recording *recording);
