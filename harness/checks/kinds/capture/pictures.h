/* Small grey pictures of a wrong image, for the report. */
#pragma once

#include "checks/kinds/capture/replay.h"

/* "WIDTH HEIGHT", and then in hexadecimal the expected pixels, the actual ones and their
 * difference, a line each. Of the first slice; NULL for what is no image of at least two rows. */
const char *pictures_of(struct pool *pool, const struct replay_object *image,
                        const struct scalar_type *type, const void *expected, const void *actual);
