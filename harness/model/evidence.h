/* Evidence is a table of texts by name, which reports show as it is. A case may add any; these are
 * the names that clgate itself reads. */
#pragma once

#define EVIDENCE_STDOUT "stdout"
#define EVIDENCE_STDERR "stderr"
#define EVIDENCE_BUILD_LOG "build_log"
#define EVIDENCE_KERNEL_LOG "kernel_log"
#define EVIDENCE_MISMATCHES "mismatches"
#define EVIDENCE_SIGNAL "signal"
#define EVIDENCE_LAST_CALL "last_call"
#define EVIDENCE_OPENCL_ERROR "opencl_error"
#define EVIDENCE_TRIES "tries"
/* The case that its worker had run before a flake. */
#define EVIDENCE_RAN_BEFORE "ran_before"
/* The case's file, within the run folder. */
#define EVIDENCE_SAVED_AS "saved_as"
/* Evidence sent ahead under this key says why a crash or hang would be none of the driver's. */
#define EVIDENCE_NOT_THE_DRIVER "not_the_driver"
/* Evidence under this key is a whole case file, and is saved in the run folder as one. */
#define EVIDENCE_CASE_FILE "case_file"
/* The same, as the path of a folder with case.yaml and the files that it names. */
#define EVIDENCE_CASE_FOLDER "case_folder"
/* Of a capture, for the report's page alone; checks/kinds/capture/ has their forms. */
#define EVIDENCE_TIMELINE "timeline"
#define EVIDENCE_PICTURES "pictures"
