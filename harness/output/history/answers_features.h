/* What a device offers, by name. */
#pragma once

#include "model/device.h"

enum offer_list { OFFER_EXTENSIONS, OFFER_FEATURES, OFFER_ABILITIES, OFFER_IMAGES, OFFER_LISTS };

/* A stored run may lack a list, which is then not given. */
string_list offers_of(struct pool *pool, const struct device_info *device, enum offer_list list);
