#include "tools/why/why.h"

#include "os/files.h"
#include "os/interrupt.h"
#include "tools/why/shrink.h"
#include "tools/why/variants.h"

enum { USUAL_SHRINK_SECONDS = 180 };

/* What the vendor gets of a shrunk kernel. */
struct vendor_package {
    const char *folder, *source;
};

struct why_report {
    const char *name, *device, *driver, *symptom, *reason;
    enum party blame;
    bool checked;
    clue_list evidence;
    const struct vendor_package *shrunk;
};

static const struct layout_field package_fields[] = {
    FIELD(vendor_package, folder),
    FIELD(vendor_package, source),
};
static const struct layout package_layout = STRUCT_LAYOUT(vendor_package, package_fields);

static const struct layout_field report_fields[] = {
    FIELD_ALWAYS_OF(why_report, blame, CHOICE_OF(party_names)),
    FIELD(why_report, reason),
    FIELD_ALWAYS(why_report, checked),
    FIELD(why_report, name),
    FIELD(why_report, device),
    FIELD(why_report, driver),
    FIELD(why_report, symptom),
    FIELD_ALWAYS_OF(why_report, evidence, LIST_OF(clue_layout)),
    FIELD_OF(why_report, shrunk, POINTER_TO(package_layout)),
};
static const struct layout report_layout = STRUCT_LAYOUT(why_report, report_fields);

/* The subject as if the run had had the shrunk case. */
static struct repro_subject subject_of_shrunk(struct pool *pool,
                                              const struct repro_subject *subject,
                                              const struct shrunk_case *shrunk) {
    struct test_case *test = pool_copy(pool, subject->test, sizeof *test);
    struct result *result = pool_copy(pool, subject->result, sizeof *result);
    test->body = shrunk->body;
    result->status = shrunk->failure->status;
    result->message = shrunk->failure->message;
    result->evidence = shrunk->failure->evidence;
    return (struct repro_subject){subject->folder, subject->run,  subject->finding, result, test,
                                  .reduced = true, .shrunk = true};
}

static void shrink_for_vendor(struct pool *pool, struct diag *diag,
                              const struct why_question *question,
                              const struct repro_subject *subject, const struct blame *blame,
                              struct why_report *report) {
    double seconds =
        question->params.shrink_time > 0 ? question->params.shrink_time : USUAL_SHRINK_SECONDS;
    struct shrunk_case shrunk = shrink_case(&blame->trial, seconds);
    clues_add(pool, &report->evidence, "shrink", "%s", shrunk.account);
    if (!shrunk.body)
        return;
    const struct run_plan *plan = question->plan;
    struct repro_subject small = subject_of_shrunk(pool, subject, &shrunk);
    struct vendor_package package = {
        text_or(plan->folder.out, pool_printf(pool, "%s/why/%s", subject->folder,
                                              text_slug(pool, subject->result->name))),
        variant_text(shrunk.body, "source")};
    struct c_program program = program_from_recording(
        pool, diag, &small, &(struct recording_params){.timeout = plan->timeout});
    if (repro_save(pool, diag, &(struct repro_files){&small, &program, NULL, package.folder}).count)
        report->shrunk = pool_copy(pool, &package, sizeof package);
}

static void print_answer(struct pool *pool, const struct why_question *question,
                         const struct why_report *report) {
    printf("%s on %s%s%s\n\n%s: %s\n%s", report->name, report->driver, *report->symptom ? ": " : "",
           report->symptom, party_names[report->blame], report->reason,
           clues_in_words(pool, &report->evidence, "  "));
    if (report->shrunk)
        printf(
            "\n%s\nfor the vendor: %s has report.md, repro.c and case.yaml, with this kernel and "
            "the case's data\n",
            text_printable(pool, report->shrunk->source, strlen(report->shrunk->source)),
            report->shrunk->folder);
    else if (report->blame == PARTY_DRIVER)
        printf("\nfor the vendor: %s repro %s %s\n",
               text_shell_quote(pool, question->plan->folder.program),
               text_shell_quote(pool, question->subject.folder),
               text_shell_quote(pool, report->name));
}

enum exit_code why_answer(struct pool *pool, struct diag *diag,
                          const struct why_question *question) {
    const struct run_plan *plan = question->plan;
    struct lineup_params lineup = {question->params.drivers, plan->environment, plan->cache,
                                   plan->timeout};
    const struct repro_subject *subject = subject_find(pool, diag, &question->subject);
    LIST_EACH (location, lineup.drivers)
        drivers_find(pool, diag, &(struct driver_params){.location = *location});
    if (diag->errors)
        return EXIT_BAD_INPUT;
    interrupt_catch();
    struct blame blame = blame_find(pool, subject, simulator_open(pool, plan->timeout), &lineup);
    const struct device *device = subject->finding->device;
    struct why_report report = {subject->result->name,
                                device->key,
                                lineup_name(pool, device->info),
                                subject_symptom(pool, subject),
                                blame.reason,
                                blame.party,
                                blame.checked,
                                .evidence = blame.evidence};
    if (blame.party == PARTY_DRIVER && blame.trial.failure && !question->params.no_shrink &&
        !case_is_shipped(subject->result->origin))
        shrink_for_vendor(pool, diag, question, subject, &blame, &report);
    if (interrupt_signal())
        return EXIT_NO_VERDICT;
    if (question->json) {
        json_t *json = json_owned(pool, codec_encode(&report_layout, &report));
        json_set_count(json, "schema", 1);
        puts(json_line(pool, json));
    } else {
        print_answer(pool, question, &report);
        subject_print_others(subject);
    }
    return diag->errors ? EXIT_NOT_DELIVERED : EXIT_NOTHING_WORSE;
}
