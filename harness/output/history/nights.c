#include "output/history/nights.h"

#include <time.h>

enum { DAY = 24 * 60 * 60 };

int64_t night_shift(int64_t time) {
    struct tm local = {0};
    localtime_r(&(time_t){time}, &local);
    return local.tm_gmtoff - DAY / 2;
}

int64_t night_of(int64_t time) {
    return (time + night_shift(time)) / DAY;
}

static const char *utc_text(struct pool *pool, int64_t time, bool with_time) {
    struct tm parts = {0};
    char text[64] = "";
    gmtime_r(&(time_t){time}, &parts);
    strftime(text, sizeof text, with_time ? "%Y-%m-%dT%H:%M:%SZ" : "%Y-%m-%d", &parts);
    return pool_strdup(pool, text);
}

const char *night_name(struct pool *pool, int64_t night) {
    return utc_text(pool, night * DAY, false);
}

const char *night_timestamp(struct pool *pool, int64_t time) {
    return utc_text(pool, time, true);
}

bool night_parse(const char *name, int64_t *night) {
    struct tm parts = {0};
    const char *end = strptime(name, "%Y-%m-%d", &parts);
    int day = parts.tm_mday;
    *night = timegm(&parts) / DAY;
    /* timegm moves 30 February on to March. */
    return end && !*end && parts.tm_mday == day && *night > 0;
}
