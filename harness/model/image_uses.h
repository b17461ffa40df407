/* The uses of an image format, as bits: for each kind of access in turn, one for each type. */
#pragma once

#define IMAGE_ACCESS_NAMES "read", "write", "read-write"
#define IMAGE_TYPE_NAMES "1d", "1d-buffer", "1d-array", "2d", "2d-array", "3d"
enum { IMAGE_ACCESS_COUNT = 3, IMAGE_TYPE_COUNT = 6 };

static inline unsigned long image_use_bit(unsigned access, unsigned type) {
    return 1UL << (access * IMAGE_TYPE_COUNT + type);
}
