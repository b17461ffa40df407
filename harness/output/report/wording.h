/* The sentences that every report format shares. */
#pragma once

#include "judge/group.h"

extern const char *const group_titles[];

/* Its status, unless that would mislead: then "missing", "slower", "changed" or "unclear". */
const char *wording_label(const struct finding *finding);
/* Its name, and its device where there could be doubt. */
const char *wording_place(struct pool *pool, const struct run *run, const struct finding *finding);
/* What follows the verdict: "2 regressed, 5 known failures, 140 passed". */
const char *wording_totals(struct pool *pool, const struct judgement *judgement);
/* Its message, or for a pass that is news only for having changed, how it did. */
const char *wording_event(const struct finding *finding);
/* That, with what the judgement adds to it. */
const char *wording_message(struct pool *pool, const struct finding *finding);
/* "NAME, driver VERSION". */
const char *wording_device(struct pool *pool, const struct device_info *info);
/* What a device of the new side is judged against. */
const char *wording_baseline(struct pool *pool, const struct run *run, const struct device *device);
/* How its driver differs from the old side's; empty when it does not, or there is none. */
string_list wording_driver_changes(struct pool *pool, const struct run *run,
                                   const struct device *device);
/* The part of that which a program can see, with the device's limits. */
string_list wording_capability_changes(struct pool *pool, const struct device_info *old,
                                       const struct device_info *now);
/* On one line, and cut between words to about `longest` bytes. */
const char *wording_line(struct pool *pool, const char *text, size_t longest);
