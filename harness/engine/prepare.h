/* The start of a run's journal: its plan, its devices, and what they are judged against. */
#pragma once

#include "engine/campaign.h"

/* When resuming, checks instead that they are what the journal says. False on bad input. */
bool campaign_prepare(struct campaign *campaign, const char *id);
