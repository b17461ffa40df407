/* What a replay has found of each kernel, which becomes its result at the end. */
#pragma once

#include "checks/kinds/capture/difference.h"
#include "checks/kinds/capture/dispatch.h"
#include "checks/kinds/capture/timeline.h"

struct kernel_score {
    const struct outlined_kernel *outline;
    const struct kernel_tolerance *tolerance;
    /* It has crashed or hung in an earlier try, and is left out. */
    bool fatal;
    /* Launches: so far; compared, and of those with other bits or in another order; and with
     * outputs that could not be compared, of which some differed from equal inputs. */
    size_t launches, judged, drifted, reordered, unjudged, unexplained;
    const char *why_unjudged;
    /* Of its own outputs, unless they may vary. */
    uint64_t digest;
    bool varies;
    /* For each memory; see struct memory_answer. */
    count_list spreads;
    double repeating_seconds;

    /* The first that is a fault, or else a limit; and where. */
    struct obstacle obstacle;
    const char *obstacle_place;
    /* The reference could not run some of its launches; this driver, some that the reference ran.
     */
    bool reference_skipped, lost_launch;

    size_t wrong_launches, wrong_values;
    double worst;
    const char *wrong_message, *mismatches, *pictures, *case_folder;
};

struct scoreboard {
    struct replay replay;
    const struct capture_plan *plan;
    struct map kernels;
    /* The first launch whose inputs were wrong with no launch to blame. */
    const char *wrong_transfer;
    struct stream_timeline timeline;
};

struct scoreboard *scores_new(struct job *job, const struct capture_plan *plan);
/* Prepares the dispatch, and counts it. NULL once the replay has stopped. */
struct kernel_score *scores_begin(struct scoreboard *board, struct dispatch *dispatch);
/* "launch 14 of 375, kernel `blur`", in the job's pool. */
const char *scores_place(const struct scoreboard *board, const struct dispatch *dispatch);
void scores_note_obstacle(const struct scoreboard *board, struct kernel_score *score,
                          const struct dispatch *dispatch);
void scores_note_outputs(struct kernel_score *score, const struct dispatch *dispatch);
size_t *scores_spread(struct scoreboard *board, struct kernel_score *score, size_t memory);
/* How the output of the last run differs from `expected`. */
struct output_difference scores_compare(const struct kernel_score *score,
                                        const struct dispatch *dispatch, size_t memory,
                                        const void *expected);
/* Builds the programs that no launch used, and gives all results. */
void scores_report(struct scoreboard *board, bool compared);
