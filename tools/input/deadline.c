#include "tools/input/deadline.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool is_same_minute(const struct tm *one, const struct tm *other)
{
    return one->tm_mday == other->tm_mday && one->tm_hour == other->tm_hour &&
           one->tm_min == other->tm_min;
}

/* When the clocks change, an hour is left out, or comes twice. */
static bool read_local(const struct tm *typed, time_t *time, struct error *error)
{
    int readings = 0;
    for (int is_summer = 0; is_summer <= 1; is_summer++) {
        struct tm tried = *typed;
        tried.tm_isdst = is_summer;
        time_t found = mktime(&tried);
        if (is_same_minute(&tried, typed) && tried.tm_isdst == is_summer) {
            *time = found;
            readings++;
        }
    }
    return readings == 1 ||
           error_refuse(
               error, "the clocks change then, and that time %s; add its offset, as in 02:30+01:00",
               readings ? "comes twice" : "is left out");
}

bool deadline_read(const char *text, time_t *time, struct error *error)
{
    enum { YEAR_2000 = 100, MOST_OFFSET = 14 * 3600 };
    struct tm typed = {0};
    const char *rest = strptime(text, "%Y-%m-%d ", &typed);
    if (rest && !*rest)
        return error_refuse(error, "which end of that day? Add a time, as in '%s 23:59:59'", text);
    rest = rest ? strptime(rest + (*rest == 'T'), "%H:%M", &typed) : NULL;
    if (rest && *rest == ':')
        rest = strptime(rest, ":%S", &typed);
    if (rest && *rest == '.') /* as we print it */
        rest += 1 + strspn(rest + 1, "0123456789");
    const char *zone = rest ? rest + strspn(rest, " ") : "";
    if (*zone)
        rest = strptime(strcasecmp(zone, "UTC") == 0 ? "Z" : zone, "%z ", &typed);
    if (!rest || (*zone && *rest) || typed.tm_year < YEAR_2000 ||
        labs(typed.tm_gmtoff) > MOST_OFFSET)
        return error_refuse(
            error,
            "must be now, never, or a time such as '2027-03-01 17:00' or '2027-03-01 17:00+01:00'");

    struct tm as_utc = typed;
    *time = timegm(&as_utc) - typed.tm_gmtoff;
    if (!is_same_minute(&as_utc, &typed))
        return error_refuse(error, "there is no such day");
    return *zone || read_local(&typed, time, error);
}
