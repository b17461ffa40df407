#include "tools/why/lineup.h"

#include "base/text.h"

const char *lineup_name(struct pool *pool, const struct device_info *device) {
    return pool_printf(pool, "%s %s", text_or(device->family, ""),
                       text_or(device->driver_version, ""));
}

static bool is_same_release(const struct device_info *one, const struct device_info *other) {
    return text_equal(one->family, other->family) &&
           text_equal(one->driver_version, other->driver_version) &&
           text_equal(one->library, other->library);
}

struct lineup_search {
    struct pool *pool;
    const struct lineup_params *params;
    const struct device_info *failed;
    struct lineup lineup;
};

static void add_device(struct lineup_search *search, const struct found_device *device,
                       bool is_old_side) {
    struct lineup *lineup = &search->lineup;
    const struct device_info *info = device->info, *failed = search->failed;
    if (!lineup->suspect && !is_old_side && text_equal(info->key, failed->key) &&
        text_equal(info->driver_version, failed->driver_version)) {
        lineup->suspect = device;
        return;
    }
    /* The sides of a gate may differ only in their variables. */
    bool known =
        text_equal(info->family, "oclgrind") || (is_same_release(info, failed) && !is_old_side);
    LIST_EACH (other, lineup->others)
        known = known || is_same_release((*other)->info, info);
    if (!known)
        LIST_PUSH(search->pool, lineup->others, device);
}

static void add_drivers_at(struct lineup_search *search, struct driver_params params,
                           bool is_old_side) {
    params.cache = search->params->cache;
    driver_list drivers = drivers_find(search->pool, &(struct diag){.pool = search->pool}, &params);
    struct discovery found = discover_devices(search->pool, &drivers, search->params->timeout);
    LIST_EACH (device, found.devices)
        add_device(search, device, is_old_side);
}

struct lineup lineup_find(struct pool *pool, const struct repro_subject *subject,
                          const struct lineup_params *params) {
    struct lineup_search search = {pool, params, .failed = subject->finding->device->info};
    for (int side = SIDE_NEW; side >= SIDE_OLD; side--) {
        struct driver_params of_run =
            subject_driver(pool, subject, (enum side_id)side, &params->environment);
        bool unchanged = run_driver_is_unchanged(subject->run, subject->finding->device);
        if (of_run.location && (side == SIDE_NEW || !unchanged))
            add_drivers_at(&search, of_run, side == SIDE_OLD);
    }
    LIST_EACH (location, params->drivers)
        add_drivers_at(
            &search, (struct driver_params){*location, .environment = params->environment}, false);
    add_drivers_at(&search, (struct driver_params){.environment = params->environment}, false);
    return search.lineup;
}
