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

const char *disturbance_of_settings(struct pool *pool, const struct conditions *conditions) {

    LIST_EACH (setting, conditions->settings)
        if (strstr(setting->text, " -> "))
            return pool_printf(pool, "%s changed during the run (%s); %s and run again",
                               setting->name, setting->text, remedy_for(setting->name));
    return NULL;
}

const char *disturbance_of_speed(struct pool *pool, const struct conditions *conditions) {
    double load_drift = MAYBE_OR(conditions->load_drift, 0);
    if (load_drift > MOST_LOAD_DRIFT)
        return pool_printf(pool,
                           "background load changed by %.0f%% of the CPUs during the run; stop it "
                           "and run again",
                           load_drift * 100);
    double drift = MAYBE_OR(conditions->calibration_drift, 1);
    if (drift <= MOST_SPEED_CHANGE)
        return NULL;
    return pool_printf(pool,
                       "the host's calibration loop drifted by %.0f%% during the run; stop other "
                       "load, check the CPU governor and cooling, and run again",
                       (drift - 1) * 100);
}

const char *disturbance_of_load(struct pool *pool, const struct conditions *conditions) {
    double load = MAYBE_OR(conditions->load, 0);
    if (load <= MOST_LOAD)
        return NULL;
    return pool_printf(pool, "background load took %.0f%% of the CPUs; stop it and run again",
                       load * 100);
}

static double calibration_ratio(const struct conditions *before, const struct conditions *now) {
    return MAYBE_OR(now->calibration_s, NAN) / MAYBE_OR(before->calibration_s, NAN);
}

const char *disturbance_between(struct pool *pool, const struct conditions *before,
                                const struct conditions *now) {

    LIST_EACH (setting, now->settings) {
        const char *was = text_table_get(&before->settings, setting->name);
        if (was && !text_equal(was, setting->text))
            return pool_printf(pool, "%s is '%s' but was '%s'; %s, or accept a run made this way",
                               setting->name, setting->text, was, remedy_for(setting->name));
    }
    double load = MAYBE_OR(now->load, NAN), old_load = MAYBE_OR(before->load, NAN);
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
static double best_loop(const struct conditions *conditions) {
    return slowdown_floor(conditions->loops_s.items, conditions->loops_s.count);
}

static double spell_ratio(const struct conditions *before, const struct conditions *now) {
    double ratio = best_loop(now) / best_loop(before);
    return isnan(ratio) ? calibration_ratio(before, now) : ratio;
}

const char *disturbance_of_spell(struct pool *pool, const struct conditions *before,
                                 const struct conditions *now) {
    double ratio = spell_ratio(before, now);
    if (isnan(ratio) || ratio <= SLOW_SPELL)
        return NULL;
    return pool_printf(pool,
                       "slower, but so is the host's calibration loop, by %.0f%%; run again when "
                       "the host is quiet, or gate the two drivers side by side",
                       (ratio - 1) * 100);
}

const char *disturbance_of_old_spell(struct pool *pool, const struct conditions *before,
                                     const struct conditions *now,
                                     const struct slowdown *slowdown) {
    double ratio = 1 / spell_ratio(before, now);
    double hidden = slowdown->ratio * pow(ratio, slowdown->steady ? 1 : SPELL_POWER);
    if (isnan(ratio) || ratio <= SLOW_SPELL || hidden <= pow(slowdown->block_ratio, 1.5))
        return NULL;
    return pool_printf(pool,
                       "the host's calibration loop took %.0f%% longer on the old side, which may "
                       "hide a slowdown; gate the two drivers side by side, or accept this run",
                       (ratio - 1) * 100);
}
