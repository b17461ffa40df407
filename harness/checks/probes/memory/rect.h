/* The commands that work on a box inside a buffer. */
#pragma once

#include "checks/probes/memory/test_buffer.h"

bool buffer_read_rect(struct test_buffer *buffer);
bool buffer_write_rect(struct test_buffer *buffer);
bool buffer_copy_rect_in(struct test_buffer *buffer);
bool buffer_copy_rect_out(struct test_buffer *buffer);
bool buffer_copy_rect_within(struct test_buffer *buffer);
