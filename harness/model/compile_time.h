/* When a generated kernel's compile counts as far slower. It is timed once, beside other work and
 * perhaps against a warm cache, so the time is CPU time and the margins are wide. */
#pragma once

enum { SLOW_COMPILE_RATIO = 10, SLOW_COMPILE_SECONDS = 10 };
