/* What is wrong with the devices that a side has, or lacks. */
#pragma once

#include "engine/campaign.h"

/* Journals the problems and notes of a side whose devices have been found. */
void campaign_add_side_problems(const struct campaign *campaign, enum side_id id);
