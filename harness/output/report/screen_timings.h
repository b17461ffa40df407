/* The terminal's table of metrics. */
#pragma once

#include "output/report/screen.h"

void screen_print_timings(const struct screen *screen);
