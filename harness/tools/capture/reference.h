/* Replays a fresh recording on the device that it was made on, to give it its answers. */
#pragma once

#include "engine/supervise/discover.h"
#include "tools/capture/params.h"

struct reference_outcome {
    /* The capture with its answers; NULL if the replay did not get through. */
    const char *path;
    /* What went wrong, for each kernel or as a whole. */
    string_list troubles;
    /* The recording is at fault, and not the driver. */
    bool unusable;
};

struct reference_outcome reference_take(struct pool *pool, const struct found_device *device,
                                        const char *recording, const struct capture_params *params,
                                        double timeout);
