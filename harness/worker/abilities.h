/* What an open device offers, besides its extensions and OpenCL C features. */
#pragma once

#include "checks/job/job.h"

/* For the device record, in the job's pool. "abilities" is a list of names, "more_limits" has
 * numbers by name, and "image_formats" has each format's uses, as model/image_uses.h codes them. */
json_t *abilities_describe(struct job *job);
