#include "tools/bisect/summary.h"

#include "base/text.h"
#include "tools/bisect/faults.h"

enum { FAULTS_SHOWN = 12 };

static const char *const sight_names[] = {"untried", "good", "bad", "unclear"};

static const char *location_of(const struct bisection *bisection, size_t driver) {
    return driver == NO_DRIVER ? NULL : bisection->drivers.items[driver].location;
}

/* Those between the last good and the first bad, any of which may be the first. */
static string_list suspects_of(const struct bisection *bisection, const struct fault *fault) {
    const struct boundary *boundary = &fault->boundary;
    string_list suspects = {0};
    for (size_t i = boundary->last_good == NO_DRIVER ? 0 : boundary->last_good + 1;
         i < boundary->first_bad; i++)
        LIST_PUSH(bisection->pool, suspects, location_of(bisection, i));
    return suspects;
}

static const char *heading_of(const struct bisection *bisection, const struct fault *fault) {
    struct pool *pool = bisection->pool;
    const struct boundary *boundary = &fault->boundary;
    string_list suspects = suspects_of(bisection, fault);
    struct text heading = {.pool = pool};
    if (boundary->last_good == NO_DRIVER)
        text_add(&heading, "already bad on %s, the oldest driver%s",
                 location_of(bisection, boundary->first_bad),
                 suspects.count ? " that can tell" : "");
    else
        text_add(&heading, "first bad: %s\nlast good: %s",
                 location_of(bisection, boundary->first_bad),
                 location_of(bisection, boundary->last_good));
    if (boundary->last_good != NO_DRIVER && suspects.count)
        text_add(&heading, "\ncannot tell, so perhaps bad earlier: %s",
                 text_join(pool, &suspects, ", "));
    if (boundary->fixed != NO_DRIVER)
        text_add(&heading, "\ngood again: %s", location_of(bisection, boundary->fixed));
    return text_string(&heading);
}

/* One that passed a flaky case too few times was tried, and cannot tell. */
static enum sight sight_of(const struct bisection *bisection, const struct fault *fault,
                           size_t driver) {
    bool ran = bisection->drivers.items[driver].visits[fault->case_index].judgement;
    return ran && fault->sights[driver] == SIGHT_UNTRIED ? SIGHT_UNCLEAR : fault->sights[driver];
}

static void print_fault(FILE *out, const struct bisection *bisection, const struct fault *fault) {
    const char *remark = fault->remarks[fault->boundary.first_bad];
    fputs("  ", out);
    for (size_t i = 0; i < bisection->drivers.count; i++)
        fputc(".+X?"[sight_of(bisection, fault, i)], out);
    fprintf(out, "  %s%s%s: %s%.140s\n", fault->name, fault->metric ? " " : "",
            fault->metric ? fault->metric : "",
            fault->skipped ? "skipped: "
            : fault->lapse ? "lapse: "
                           : "",
            remark ? remark : "");
    if (fault->blame)
        fprintf(out, "    %s\n", blame_in_words(bisection->pool, fault->blame));
    if (fault->blame && fault->blame->party == PARTY_KERNEL)
        fputs(clues_in_words(bisection->pool, &fault->blame->evidence, "      "), out);
}

static void print_group(FILE *out, const struct bisection *bisection, const struct fault *first,
                        const char *program) {
    struct pool *pool = bisection->pool;
    const char *heading = heading_of(bisection, first);
    size_t count = 0;
    fprintf(out, "\n%s\n", heading);
    LIST_EACH (fault, bisection->faults)
        if (fault_is_real(*fault) && text_equal(heading_of(bisection, *fault), heading) &&
            count++ < FAULTS_SHOWN)
            print_fault(out, bisection, *fault);
    if (count > FAULTS_SHOWN)
        fprintf(out, "  and %zu more; --json lists them all\n", count - FAULTS_SHOWN);
    if (!fault_folder(bisection, first) || fault_is_loss(first))
        return;
    bool is_drivers = !first->blame || first->blame->party == PARTY_DRIVER;
    fprintf(out, "  %s: %s %s %s %s\n", is_drivers ? "for the vendor" : "whose bug it is",
            text_shell_quote(pool, program), is_drivers ? "repro" : "why",
            text_shell_quote(pool, fault_folder(bisection, first)),
            text_shell_quote(pool, first->name));
}

void bisection_print(FILE *out, const struct bisection *bisection, const char *program) {
    string_list headings = {0};
    fputs("drivers, oldest first (+ good, X bad, ? cannot tell, . not needed):\n", out);
    LIST_EACH (driver, bisection->drivers)
        fprintf(out, "  %s%s%s\n", driver->location, driver->trouble || driver->version ? ": " : "",
                driver->trouble   ? driver->trouble
                : driver->version ? driver->version
                                  : "");
    for (size_t i = bisection->drivers.count; i-- > 0;) {
        LIST_EACH (fault, bisection->faults) {
            if (!fault_is_real(*fault) || (*fault)->boundary.first_bad != i ||
                text_list_has(&headings, heading_of(bisection, *fault)))
                continue;
            LIST_PUSH(bisection->pool, headings, heading_of(bisection, *fault));
            print_group(out, bisection, *fault, program);
        }
    }
}

static json_t *fault_to_json(const struct bisection *bisection, const struct fault *fault) {
    json_t *json = json_object(), *sights = json_array();
    string_list suspects = suspects_of(bisection, fault);
    json_set_text(json, "name", fault->name);
    json_set_text(json, "metric", fault->metric);
    json_set_text(json, "lapse", fault->lapse);
    json_set_text(json, "first_bad", location_of(bisection, fault->boundary.first_bad));
    json_set_text(json, "last_good", location_of(bisection, fault->boundary.last_good));
    json_set_text(json, "good_again", location_of(bisection, fault->boundary.fixed));
    json_object_set_new(json, "cannot_tell", json_from_list(&suspects));
    json_set_text(json, "message", fault->remarks[fault->boundary.first_bad]);
    json_set_text(json, "run", fault_folder(bisection, fault));
    if (fault->blame)
        json_set_text(json, "blame",
                      fault->blame->checked ? party_names[fault->blame->party] : "unchecked");
    json_set_flag(json, "flaky", fault->flaky);
    json_set_flag(json, "skipped", fault->skipped);
    for (size_t i = 0; i < bisection->drivers.count; i++)
        json_array_append_new(sights, json_string(sight_names[sight_of(bisection, fault, i)]));
    json_object_set_new(json, "drivers", sights);
    return json;
}

json_t *bisection_to_json(const struct bisection *bisection) {
    json_t *drivers = json_array(), *faults = json_array();
    LIST_EACH (driver, bisection->drivers) {
        json_t *json = json_object();
        json_set_text(json, "driver", driver->location);
        json_set_text(json, "version", driver->version);
        json_set_text(json, "trouble", driver->trouble);
        json_array_append_new(drivers, json);
    }
    LIST_EACH (fault, bisection->faults)
        if (fault_is_real(*fault))
            json_array_append_new(faults, fault_to_json(bisection, *fault));
    return json_pack("{sisisoso}", "schema", 1, "runs", (int)bisection->runs, "drivers", drivers,
                     "faults", faults);
}
