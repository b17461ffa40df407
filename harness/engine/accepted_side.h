/* The old side of a `run`: what was accepted on this machine. */
#pragma once

#include "engine/campaign.h"

void campaign_add_accepted_side(const struct campaign *campaign);
