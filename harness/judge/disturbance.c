#include "judge/disturbance.h"

#include "base/text.h"
#include "model/run.h"

#include <math.h>

/* Shares of all CPUs. A third of a run is short, so its load is known less well. */
static const double MOST_LOAD = 0.2, MOST_LOAD_DRIFT = 0.35;
/* A ratio of the calibration loop's times. */
static const double MOST_SPEED_CHANGE = 1.3;
/* Busy neighbours slow that loop by only a tenth, while launches and loads take half as long again.
 */
static const double SLOW_SPELL = 1.07, SPELL_POWER = 4;

static const char *remedy_for(const char *setting) {
    if (text_equal(setting, "governor"))
        return "set the CPU governor back, best to 'performance' (cpupower frequency-set -g "
               "performance)";
    if (text_equal(setting, "gpu_throttled"))
        return "let the GPU cool, and check its power supply";
    return "restore the setting";
}

const char *disturbance_of_settings(struct pool *pool, const json_t *conditions) {
    const char *name;
    json_t *value;
    json_object_foreach (json_object_get(conditions, "settings"), name, value)
        if (json_is_string(value) && strstr(json_string_value(value), " -> "))
            return pool_printf(pool, "%s changed during the run (%s); %s and run again", name,
                               json_string_value(value), remedy_for(name));
    return NULL;
}

const char *disturbance_of_speed(struct pool *pool, const json_t *conditions) {
    double load_drift = json_number_or(conditions, "load_drift", 0);
    if (load_drift > MOST_LOAD_DRIFT)
        return pool_printf(pool,
                           "background load changed by %.0f%% of the CPUs during the run; stop it "
                           "and run again",
                           load_drift * 100);
    double drift = json_number_or(conditions, "calibration_drift", 1);
    if (drift <= MOST_SPEED_CHANGE)
        return NULL;
    return pool_printf(pool,
                       "the host's calibration loop drifted by %.0f%% during the run; stop other "
                       "load, check the CPU governor and cooling, and run again",
                       (drift - 1) * 100);
}

const char *disturbance_of_load(struct pool *pool, const json_t *conditions) {
    double load = json_number_or(conditions, "load", 0);
    if (load <= MOST_LOAD)
        return NULL;
    return pool_printf(pool, "background load took %.0f%% of the CPUs; stop it and run again",
                       load * 100);
}

static double calibration_ratio(const json_t *before, const json_t *now) {
    return json_number_or(now, "calibration_s", NAN) / json_number_or(before, "calibration_s", NAN);
}

const char *disturbance_between(struct pool *pool, const json_t *before, const json_t *now) {
    const char *name;
    json_t *value;
    json_object_foreach (json_object_get(now, "settings"), name, value) {
        const char *was = json_text(json_object_get(before, "settings"), name);
        if (was && json_is_string(value) && !text_equal(was, json_string_value(value)))
            return pool_printf(pool, "%s is '%s' but was '%s'; %s, or accept a run made this way",
                               name, json_string_value(value), was, remedy_for(name));
    }
    double load = json_number_or(now, "load", NAN), old_load = json_number_or(before, "load", NAN);
    if (fabs(load - old_load) > MOST_LOAD)
        return pool_printf(pool,
                           "background load took %.0f%% of the CPUs, against %.0f%% on the old "
                           "side; %s on a quiet machine",
                           load * 100, old_load * 100,
                           load > old_load ? "run again" : "record the old side");
    double ratio = calibration_ratio(before, now);
    if (ratio > MOST_SPEED_CHANGE || ratio < 1 / MOST_SPEED_CHANGE)
        return pool_printf(pool,
                           "the host's calibration loop takes %.2f times as long as on the old "
                           "side; check the CPU governor, cooling and other load, or accept a run "
                           "made this way",
                           ratio);
    return NULL;
}

/* At its best, as the samples are taken; a stored run may have only the median. */
static double best_loop(struct pool *pool, const json_t *conditions) {
    const json_t *loops = json_object_get(conditions, CONDITION_LOOPS);
    double *times = POOL_ARRAY(pool, double, json_array_size(loops));
    for (size_t i = 0; i < json_array_size(loops); i++)
        times[i] = json_number_value(json_array_get(loops, i));
    return slowdown_floor(times, json_array_size(loops));
}

static double spell_ratio(struct pool *pool, const json_t *before, const json_t *now) {
    double ratio = best_loop(pool, now) / best_loop(pool, before);
    return isnan(ratio) ? calibration_ratio(before, now) : ratio;
}

const char *disturbance_of_spell(struct pool *pool, const json_t *before, const json_t *now) {
    double ratio = spell_ratio(pool, before, now);
    if (isnan(ratio) || ratio <= SLOW_SPELL)
        return NULL;
    return pool_printf(pool,
                       "slower, but so is the host's calibration loop, by %.0f%%; run again when "
                       "the host is quiet, or gate the two drivers side by side",
                       (ratio - 1) * 100);
}

const char *disturbance_of_old_spell(struct pool *pool, const json_t *before, const json_t *now,
                                     const struct slowdown *slowdown) {
    double ratio = 1 / spell_ratio(pool, before, now);
    double hidden = slowdown->ratio * pow(ratio, slowdown->steady ? 1 : SPELL_POWER);
    if (isnan(ratio) || ratio <= SLOW_SPELL || hidden <= pow(slowdown->block_ratio, 1.5))
        return NULL;
    return pool_printf(pool,
                       "the host's calibration loop took %.0f%% longer on the old side, which may "
                       "hide a slowdown; gate the two drivers side by side, or accept this run",
                       (ratio - 1) * 100);
}
