/* OpenCL objects that belong to a job, and are released when its case ends.
 * On an error each fails the current result and returns NULL or false. Each also accepts a NULL
 * object from an earlier step, and then does nothing. */
#pragma once

#include "checks/job/job.h"

/* Give an object to the job; `error` is what its creation reported. Pass the error by address,
 * so that the creating call can be the argument beside it. */
cl_mem job_own_mem(struct job *job, cl_mem memory, const cl_int *error);
cl_program job_own_program(struct job *job, cl_program program, const cl_int *error);
cl_kernel job_own_kernel(struct job *job, cl_kernel kernel, const cl_int *error);
cl_sampler job_own_sampler(struct job *job, cl_sampler sampler, const cl_int *error);
cl_event job_own_event(struct job *job, cl_event event, const cl_int *error);
cl_command_queue job_own_queue(struct job *job, cl_command_queue queue, const cl_int *error);
cl_context job_own_context(struct job *job, cl_context context, const cl_int *error);

/* Not yet built. */
cl_program job_program(struct job *job, const char *source);
const char *job_build_log(struct job *job, cl_program program);
/* A failed build keeps its log as evidence. */
bool job_build_program(struct job *job, cl_program program, const char *options);
cl_program job_build(struct job *job, const char *source, const char *options);
cl_kernel job_kernel(struct job *job, cl_program program, const char *name);
cl_command_queue job_queue(struct job *job, cl_command_queue_properties properties);
/* Read-write. `contents` may be NULL. */
cl_mem job_buffer(struct job *job, size_t bytes, const void *contents);
cl_mem job_buffer_with(struct job *job, cl_mem_flags flags, size_t bytes, void *host);
/* Works on OpenCL 1.1 too, for 2D and 3D images. `contents` may be NULL. */
cl_mem job_image(struct job *job, cl_mem_flags flags, const cl_image_format *format,
                 const cl_image_desc *shape, const void *contents);

typedef LIST(cl_image_format) image_format_list;
image_format_list job_image_formats(struct job *job, cl_mem_flags flags, cl_mem_object_type type);

bool job_set_arg(struct job *job, cl_kernel kernel, cl_uint index, size_t size, const void *value);
/* Sets the first `count` arguments. */
bool job_set_buffers(struct job *job, cl_kernel kernel, const cl_mem *buffers, cl_uint count);
/* In one dimension on the job's queue, without waiting. A `local` of 0 lets the driver choose. */
bool job_launch(struct job *job, cl_kernel kernel, size_t global, size_t local);
/* Waits, and returns a copy in the job's pool. */
void *job_read(struct job *job, cl_mem buffer, size_t bytes);

/* These hand even a NULL object to the driver. */
/* The most work-items that a group of this kernel may have. */
bool job_group_limit(struct job *job, cl_kernel kernel, size_t *limit);
/* Blocking, on the job's queue. */
bool job_write_at(struct job *job, cl_mem buffer, size_t offset, size_t bytes, const void *from);
bool job_read_at(struct job *job, cl_mem buffer, size_t offset, size_t bytes, void *to);
/* Waits until the job's queue is empty. */
bool job_drain(struct job *job);
