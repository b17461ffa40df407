/* Progress on stderr: one line that updates on a terminal, plain lines elsewhere. */
#pragma once

#include "engine/observer.h"

const struct run_observer *progress_new(struct pool *pool);
