/* Watches the machine while timings are taken. It reads settings and never changes them. */
#pragma once

#include "model/result.h"
#include "os/pace.h"

struct watch;

/* `pci` is the address of the device, or NULL. */
struct watch *watch_new(struct pool *pool, const char *pci);
/* Call around each measuring process, with its CPU seconds so far if it is there, or else 0. */
void watch_before(struct watch *watch, double of_process);
void watch_after(struct watch *watch, double of_process);
/* Around the latest process. */
struct pace watch_pace(const struct watch *watch);
/* Takes in settings that were read elsewhere, such as by a worker. */
void watch_observe(struct watch *watch, const text_table *settings);
/* Fills in all but the pace of each round. */
void watch_summarize(const struct watch *watch, struct conditions *summary);
