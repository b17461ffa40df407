#include "engine/accepted_side.h"

#include "base/text.h"
#include "judge/baseline/draft.h"
#include "judge/baseline/recording_earlier.h"

struct accepted_import {
    struct journal *journal;
    const struct campaign_side *live;
    /* Cases that exist but that this run leaves out, which are therefore not missing. */
    struct map unselected;
    /* Of the recording that is being read. */
    const char *key;
    /* While that is an earlier one, the present one; else NULL. */
    const struct draft *present;
};

static void import_device(void *context, struct device_info *info) {
    struct accepted_import *import = context;
    LIST_EACH (device, import->live->discovery.devices)
        if (device_was_stored_as(device->info, info))
            device_update_stored(device->info, info);
    import->key = pool_strdup(import->journal->run->pool, info->key);
    journal_add(import->journal, &(struct record){RECORD_DEVICE, SIDE_OLD, .info = info});
}

static void import_result(void *context, const struct result *result) {
    const struct accepted_import *import = context;
    /* That a case has left the suite may have been accepted since. */
    bool retired = import->present && !map_get(&import->present->cases, result->case_name) &&
                   !map_get(&import->journal->run->planned, result->case_name);
    if (!retired && !map_get(&import->unselected, result->case_name))
        journal_add_result(import->journal, SIDE_OLD, import->key, result);
}

/* For each device, the labels of the other machines that have an accepted run of it. A machine
 * that the fleet declares is no other under a new name. */
static list_table other_labels(const struct campaign *campaign) {
    list_table by_device = {0};
    if (machine_named(&campaign->plan.fleet, campaign->plan.machine))
        return by_device;
    LIST_EACH (target, campaign->sides[SIDE_NEW].targets) {
        string_list labels = recordings_other_labels(campaign->pool, &campaign->baseline_folders,
                                                     campaign->plan.machine, target->device.info);
        if (labels.count)
            LIST_PUSH(campaign->pool, by_device, (struct named_list){target->key, labels});
    }
    return by_device;
}

/* The recording that a run is held to: after a rollback, the driver's own. */
static const char *choose_recording(struct pool *pool, struct accepted_import *import,
                                    const char *path) {
    import->present = NULL;
    if (!recording_has_earlier(path))
        return path;
    const struct draft *present = draft_open(pool, &(struct diag){.pool = pool}, path, NULL);
    const struct device_info *recorded = present->recorded_device;
    LIST_EACH (target, import->live->targets) {
        const struct device_info *info = target->device.info;
        if (!recorded || !device_is_stored(info, recorded) || driver_is_same(recorded, info))
            continue;
        const char *earlier = recording_find_earlier(pool, path, info);
        if (!earlier)
            continue;
        import->present = present;
        journal_note(import->journal,
                     "%s is back on a driver that was accepted before, %s, so it is held to that "
                     "driver's own recording, and not to the latest, of %s",
                     target->key, driver_name(pool, info), driver_name(pool, recorded));
        return earlier;
    }
    return path;
}

void campaign_add_accepted_side(const struct campaign *campaign) {
    struct pool *pool = pool_new();
    struct accepted_import import = {.journal = campaign->supervisor.journal,
                                     .live = &campaign->sides[SIDE_NEW]};
    LIST_EACH (test, campaign->suite)
        if (!map_get(&import.journal->run->planned, (*test)->name))
            map_put(pool, &import.unselected, (*test)->name, (void *)*test);
    struct side_info info = {.machine = campaign->plan.machine,
                             .accepted_under = other_labels(campaign)};
    journal_add(import.journal, &(struct record){RECORD_SIDE, SIDE_OLD, .side_info = &info});
    string_list recordings =
        recordings_find(pool, &campaign->baseline_folders, campaign->plan.machine);
    LIST_EACH (path, recordings) {
        const char *chosen = choose_recording(pool, &import, *path);
        if (!recording_read(campaign->diag, chosen,
                            &(struct recording_visitor){import_device, import_result, &import,
                                                        import.journal->run}))
            journal_problem(import.journal, "the recording %s is damaged; restore or delete it",
                            chosen);
    }
    pool_free(pool);
}
