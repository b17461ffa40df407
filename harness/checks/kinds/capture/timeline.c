#include "checks/kinds/capture/timeline.h"

enum { MOST_SPANS = 400 };

void timeline_add(struct stream_timeline *timeline, size_t launch, const char *kernel,
                  size_t old_time, size_t new_time) {
    if (!timeline->kernel)
        timeline->first = launch;
    if (!timeline->kernel || old_time > timeline->longest) {
        timeline->kernel = kernel;
        timeline->longest = old_time;
    }
    timeline->old_time += old_time;
    timeline->new_time += new_time;
    if (++timeline->added % (timeline->total / MOST_SPANS + 1) && timeline->added < timeline->total)
        return;
    text_add_item(&timeline->lines, "\n", "%zu %zu %zu %.100s", timeline->first, timeline->old_time,
                  timeline->new_time, timeline->kernel);
    *timeline =
        (struct stream_timeline){timeline->lines, timeline->total, .added = timeline->added};
}
