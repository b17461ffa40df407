#pragma once

#include <stdbool.h>
#include <stdio.h>

/* Whether the stream is a terminal that can redraw a line. */
bool terminal_is_live(FILE *stream);
bool terminal_takes_color(FILE *stream);
/* 0 when unknown. */
unsigned terminal_columns(FILE *stream);
