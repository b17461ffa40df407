#include "engine/side_problems.h"

#include "base/text.h"
#include "engine/supervise/unserved_gpus.h"
#include "judge/baseline/recording.h"

static bool devices_are_stated(const struct campaign *campaign) {
    struct pool *pool = campaign->pool;
    return campaign->selection.devices.count || campaign->plan.required.count ||
           campaign->sides[SIDE_OLD].params.location || campaign->sides[SIDE_NEW].params.location ||
           (!recording_label_is_shipped(campaign->plan.machine) &&
            recordings_find(pool, &campaign->baseline_folders, campaign->plan.machine).count);
}

static void add_unserved_gpus(const struct campaign *campaign, const struct campaign_side *side) {
    struct journal *journal = campaign->supervisor.journal;
    unserved_gpus gpus = unserved_gpus_find(campaign->pool, &side->discovery);
    LIST_EACH (gpu, gpus) {
        if (gpu->lacks_driver && !devices_are_stated(campaign))
            journal_problem(journal,
                            "%s. To leave it untested, say which devices are meant: use --device, "
                            "or accept this run",
                            gpu->explanation);
        else
            journal_note(journal, "%s", gpu->explanation);
    }
}

/* The two sides of a gate may share them, and then a change in them goes untested. */
static void note_outside_libraries(const struct campaign *campaign, enum side_id id) {
    struct pool *pool = campaign->pool;
    LIST_EACH (target, campaign->sides[id].targets) {
        string_list outside = target->device.info->outside_libraries;
        if (outside.count)
            journal_note(campaign->supervisor.journal,
                         "the %s side loads libraries from outside %s: %s", side_names[id],
                         target->device.driver->prefix, text_join(pool, &outside, " "));
    }
}

void campaign_add_side_problems(const struct campaign *campaign, enum side_id id) {
    const struct campaign_side *side = &campaign->sides[id];
    struct journal *journal = campaign->supervisor.journal;
    struct pool *pool = campaign->pool;
    const char *which =
        campaign->sides[SIDE_OLD].live ? pool_printf(pool, " on the %s side", side_names[id]) : "";
    LIST_EACH (status, side->discovery.drivers) {
        /* Among a system's drivers, one with no device is normal. */
        if (status->fatal && !campaign->selection.devices.count)
            journal_problem(journal, "%s failed to list its devices: %s", status->driver->named_by,
                            status->trouble);
        else if (status->fatal || (status->trouble && (!side->targets.count || !status->family)))
            journal_note(journal, "%s: %s", status->driver->named_by, status->trouble);
    }
    if (!side->params.location)
        add_unserved_gpus(campaign, side);
    if (campaign->sides[SIDE_OLD].live)
        note_outside_libraries(campaign, id);
    string_list absent = inputs_absent_devices(pool, &campaign->plan, &side->discovery);
    LIST_EACH (message, absent)
        journal_problem(journal, "%s%s", *message, which);
    if (!side->discovery.devices.count)
        journal_problem(journal, "no OpenCL device%s%s", which,
                        side->drivers.count ? "" : ": no ICD file names a driver");
    LIST_EACH (selector, campaign->selection.devices)
        if (side->discovery.devices.count && !inputs_count_devices(&side->discovery, *selector))
            journal_problem(journal,
                            "no device%s matches --device '%s'; `clgate devices` lists them", which,
                            *selector);
}
