/* How many correctness cases a device can take at once. */
#pragma once

#include "model/device.h"

size_t jobs_for_device(const struct device_info *device);
