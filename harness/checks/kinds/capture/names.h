/* What the supervisor and a worker agree on for a capture. No kernel can have a check's name. */
#pragma once

#define CHECK_OF_PROGRAMS "other-programs"
#define CHECK_OF_TRANSFERS "all-transfers"

/* In the job's scratch folder: the capture again, with the old driver's answers; a folder with a
 * file for each output that it was seen not to repeat; and one with a case for each wrong kernel.
 */
#define SCRATCH_REFERENCE "reference.clcap"
#define SCRATCH_UNSTEADY "unsteady"
#define SCRATCH_FOUND "found"

/* A real program builds for far longer than a case, so it gets this many times the usual timeout.
 */
enum { CAPTURE_PATIENCE = 4 };
