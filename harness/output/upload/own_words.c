#include "output/upload/own_words.h"

#include "base/text.h"

#include <regex.h>

#define COUNT "[0-9]+"
#define NUMBER "-?([0-9.]+(e[-+][0-9]+)?|inf|nan)"
#define VALUE NUMBER "( \\(0x[0-9a-f]+\\))?"
#define NAME "[[:alnum:]_./+-]+"
#define LABEL "(arg_out )?" NAME
#define CALL "cl[A-Z][A-Za-z0-9]+"
#define CODE "(CL_[A-Z0-9_]+|an unknown error code)( \\(-?" COUNT "\\))?"
#define SIGNAL "(SIG(SEGV|ABRT|BUS|FPE|ILL|KILL|TRAP|TERM|SYS|PIPE)|signal " COUNT ")"

/* A phrase that is missing here is left out, which is safe. So none may have room for free text. */
static const char *const phrases[] = {
    CALL,
    CODE,
    SIGNAL,
    CALL " returned " CODE "(, expected " CODE ")?( for argument " COUNT ")?",
    "it does not build",
    COUNT " of " COUNT " elements differ",
    LABEL "\\[" COUNT "\\]: expected " VALUE ", got " VALUE,
    "off by " NUMBER "( ULP)? \\(" NUMBER " allowed\\)",
    "never written",
    "a zero of the wrong sign",
    "nothing in it changed, as if the kernel never ran",
    LABEL " was written past its end: guard byte " COUNT " changed, after " COUNT " bytes of data",
    "printf output differs in line " COUNT,
    "the work-group limit of " NAME " is " COUNT ", below the min_work_group of " COUNT,
    NAME " takes " COUNT " bytes of private memory, above the max_private_memory of " COUNT,
    "failed " COUNT " of " COUNT "( tries, (in a fresh worker|after " NAME
    "|after starting beside other workers))?",
    "the old driver does not repeat its own " LABEL,
    "requires an output that the old driver repeats",
    "(before )?launch " COUNT " of " COUNT,
    "(kernel|argument) (`" NAME "`|" COUNT ")",
    COUNT " of " COUNT " (values differ|launches compared)",
    "program " COUNT " does not build",
    "not run",
    "the device stopped working after " NAME,
    "killed by " SIGNAL "( \\([A-Za-z/ ]+\\))?",
    "hung for " NUMBER " ?(us|ms|s|min|h)(, (spinning|blocked|starved of CPU time))?",
    "the (driver|worker) called exit\\(" COUNT "\\)",
    "last OpenCL call",
    "while opening the device",
    "given the old driver's binary",
    "the driver wrote to standard output",
    "the program has no kernel",
    "requires (images|OpenCL (C )?[0-9.]+|(cl_|__opencl_c_)[a-z0-9_]+)",
    "requires [a-z_ -]+ of " COUNT " \\((the device has|this kernel is allowed) " COUNT "\\)",
    "the program reports a (pass|failure|skip)",
    "(it|" NAME ") (exited with code|died of signal) " COUNT,
    NAME " gave no " NAME,
    "cannot read the results of " NAME,
    NAME " never opened the driver under test, so it says nothing of it",
    "if it is not meant to use OpenCL, add 'uses_opencl: false'",
    "or list this subtest in 'subtests_without_opencl'",
};

/* Finds a phrase and what ends it. NULL if it does not compile. */
static const regex_t *any_phrase(struct pool *pool) {
    static regex_t pattern;
    static bool compiled;
    if (compiled)
        return &pattern;
    struct text all = {.pool = pool};
    for (size_t i = 0; i < COUNT_OF(phrases); i++)
        text_add_item(&all, "|", "%s", phrases[i]);
    compiled = !regcomp(&pattern, pool_printf(pool, "^(%s)($|[;:,] |\n)", all.data), REG_EXTENDED);
    return compiled ? &pattern : NULL;
}

const char *own_words(struct pool *pool, const char *text) {
    const regex_t *pattern = any_phrase(pool);
    const char *rest = text;
    for (regmatch_t found; *rest && pattern && regexec(pattern, rest, 1, &found, 0) == 0;)
        rest += found.rm_eo;
    return *rest ? pool_printf(pool, "%.*s" LEFT_OUT, (int)(rest - text), text) : text;
}
