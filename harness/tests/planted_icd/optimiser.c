/* Faults of the compiler that need a certain shape of code. */
#include "tests/planted_icd/planted.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define NAME "[A-Za-z_][A-Za-z0-9_]*"
#define NUMBER "[-+]?[0-9][-+.0-9a-fA-FxXuUlL]*"

/* What a place in a program lies within. */
struct nesting {
    int blocks, loops, branches;
};

static bool is_in_name(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

static bool is_word(const char *at, const char *word) {
    return strncmp(at, word, strlen(word)) == 0 && !is_in_name(at[strlen(word)]);
}

static struct nesting nesting_at(const char *source, const char *place) {
    enum { DEEPEST = 64 };
    /* `here` counts the statements that are open; `inside` is what holds in each open block. */
    struct nesting here = {0}, inside[DEEPEST] = {0};
    int parentheses = 0;
    for (const char *at = source; at < place && here.blocks < DEEPEST - 1; at++) {
        parentheses += (*at == '(') - (*at == ')');
        if (*at == '{') {
            here.blocks++;
            inside[here.blocks] = here;
        } else if (*at == '}' && here.blocks) {
            here = inside[here.blocks - 1];
        } else if (*at == ';' && !parentheses) {
            here = inside[here.blocks];
        } else if (here.blocks && !is_in_name(at[-1])) {
            here.loops += is_word(at, "for") || is_word(at, "while") || is_word(at, "do");
            here.branches += is_word(at, "if") || is_word(at, "else");
        }
    }
    return here;
}

struct name {
    const char *start;
    int length;
};

/* The name that ends before `at`, give or take spaces. It may be empty. */
static struct name name_before(const char *source, const char *at) {
    while (at > source && at[-1] == ' ')
        at--;
    const char *end = at;
    while (at > source && is_in_name(at[-1]))
        at--;
    return (struct name){at, (int)(end - at)};
}

/* Whether the source has the name between these two patterns. */
static bool has_use(char *source, const char *before, struct name name, const char *after) {
    char pattern[256];
    snprintf(pattern, sizeof pattern, "(%s\\<%.*s\\>%s)", before, name.length, name.start, after);
    return name.length && find(source, pattern);
}

/* Keeps the line numbers. */
static void overwrite(char *at, size_t length, const char *text) {
    for (size_t i = 0; i < length; i++)
        if (*text)
            at[i] = *text++;
        else if (at[i] != '\n' && at[i] != '\\')
            at[i] = ' ';
}

static void return_for_goto(char *source) {
    for (char *at = source; (at = find(at, "\\<(goto) +" NAME " *;")); at++)
        if (nesting_at(source, at).loops >= 2)
            overwrite(at, strcspn(at, ";"), "return");
}

static void shift_vectors_back(char *source) {
    for (char *at = source; (at = find(at, "(=) *\\( *" NAME " *<<[^;|]*\\|[^;]*>>")); at++) {
        char *shift = strstr(at, "<<");
        struct name target = name_before(source, at), operand = name_before(source, shift);
        if (target.length == operand.length &&
            strncmp(target.start, operand.start, (size_t)target.length) == 0 &&
            has_use(source, "uint(2|3|4|8|16) ([^;(){}]*, *)?", target, ""))
            overwrite(shift, strlen("<<"), ">>");
    }
}

static void zero_private_tables(char *source) {
    static const char table[] =
        "[^[]\\] *= *\\{([[:space:]]*" NUMBER "(,[[:space:]]*" NUMBER "){3,}"
        ",?[[:space:]]*)\\}";
    for (char *at = source; strstr(at, "] =") && (at = find(at, table)); at++) {
        char *statement = at - 1;
        while (statement > source && !strchr(";{}", statement[-1]))
            statement--;
        bool is_constant =
            memmem(statement, (size_t)(at - statement), "constant", strlen("constant"));
        if (!is_constant && nesting_at(source, statement).blocks)
            overwrite(at, strcspn(at, "}"), "0");
    }
}

static void spoil_sum_after_barrier(char *source) {
    for (char *at = source; (at = strstr(at, "barrier(")); at++) {
        struct nesting nesting = nesting_at(source, at);
        char *sum =
            nesting.loops >= 2 && nesting.branches ? find(at, "(\\+=)[^;()]*(\\(.*)?;") : NULL;
        if (sum && nesting_at(source, sum).loops >= 2)
            *sum = '-';
    }
}

static void fail_on_nested_exchange(char *source) {
    static const char exchange[] = "atomic_cmpxchg";
    char *call = strstr(source, exchange);
    bool nested = false;
    for (char *at = source; call && !nested && (at = find(at, "\\<(for)\\>")); at++)
        nested = nesting_at(source, at).loops;
    for (; nested && call; call = strstr(call + 1, exchange))
        if (nesting_at(source, call).loops)
            overwrite(call, strlen(exchange), "internal_error");
}

static void zero_indirect_loads(char *source) {
    for (char *at = source; (at = find(at, "= *(" NAME ")\\[" NAME "\\[[^][]*\\]\\] *[-+*;]"));
         at++)
        if (has_use(source, "\\* *", name_before(source, strchr(at, '[')), " *= *" NAME " *\\+"))
            overwrite(at, (size_t)(strstr(at, "]]") - at) + strlen("]]"), "0");
}

static void keep_first_stride(char *source) {
    for (char *at = source; (at = find(at, "(<<= *1) *;")); at++)
        if (nesting_at(source, at).loops &&
            has_use(source, "\\+= *", name_before(source, at), " *\\)"))
            *strchr(at, '1') = '0';
}

static void lose_negation_after_barrier(char *source) {
    char *at = strstr(source, "double") ? strstr(source, "fma(") : NULL;
    at = at ? strstr(at, "barrier(") : NULL;
    while (at && (at = find(at, "fma\\( *(-)")))
        *at = ' ';
}

static void demand_inner_braces(char *source) {
    char *zero = find(source, "constant +[A-Za-z0-9_ ]+ *= *\\{ *(0) *\\}");
    if (zero && find(source, "(struct)[^{;]*\\{[^;]*\\["))
        *zero = '?';
}

const struct fault optimiser_faults[] = {
    {"goto-ends-kernel", "wrong value", "goto control generated",
     "ROCm/legacy-rocm-build/issues/1182", "a `goto` within two nested loops returns", UNSEEN,
     .miscompile = return_for_goto},
    {"vector-funnel-shift", "wrong value", "vector generated", "intel/compute-runtime/issues/790",
     "`v = (v << a) | (w >> b)` is wrong for vectors of `uint`", UNSEEN,
     .miscompile = shift_vectors_back},
    {"private-table-zero", "wrong value", "array private generated", "pocl/pocl/issues/445",
     "a private array with a list of four or more constants holds zeros", UNSEEN,
     .miscompile = zero_private_tables},
    {"conditional-barrier-in-loops", "wrong value", "barrier generated", "pocl/pocl/issues/553",
     "the sum after a conditional barrier within two nested loops is wrong", UNSEEN,
     .miscompile = spoil_sum_after_barrier},
    {"exchange-in-loops-refused", "wrong error code", "atomic generated",
     "intel/intel-graphics-compiler/issues/408",
     "a loop of `atomic_cmpxchg` does not compile in a program with nested loops", UNSEEN,
     .miscompile = fail_on_nested_exchange},
    {"indirect-load-zero", "wrong value", "pointer generated",
     "intel/intel-graphics-compiler/issues/21",
     "`p[index[i]]` reads 0 where `p` is another pointer plus an offset", UNSEEN,
     .miscompile = zero_indirect_loads},
    {"stride-update-dropped", "wrong value", "loop generated",
     "ROCm/ROCm-OpenCL-Runtime/issues/115",
     "`stride <<= 1` in a loop is dropped where `stride` is another loop's step", UNSEEN,
     .miscompile = keep_first_stride},
    {"butterfly-across-barrier", "wrong value", "fp64 barrier generated", "intel/llvm/issues/23220",
     "with doubles, `fma(-c, b, t)` loses its sign after an `fma` and a barrier", UNSEEN,
     .miscompile = lose_negation_after_barrier},
    {"brace-elision-refused", "wrong error code", "sloppy struct programs",
     "johguse/profanity/issues/1",
     "`= {0}` does not compile for a constant struct that starts with an array", UNSEEN,
     .miscompile = demand_inner_braces},
    {0},
};
