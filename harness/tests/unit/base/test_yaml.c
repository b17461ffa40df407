#include "tests/unit/yaml_support.h"

static bool refused(const char *text, const char *message) {
    struct reader *reader = new_reader();
    parse(reader, text);
    return reported(reader, message);
}

static const char *text_at(const struct node *map, const char *key) {
    return read_text(new_reader(), node_get(map, key), "(none)");
}

static void nodes_know_their_place(void) {
    const struct node *list = node_get(parse(new_reader(), "# note\na:\n  - x\n  -   y\n"), "a");
    CU_ASSERT_FATAL(node_is(list, NODE_LIST) && list->count == 2);
    CU_ASSERT(list->items[1]->line == 4 && list->items[1]->column == 7);
}

static void only_a_bare_null_is_null(void) {
    const struct node *map = parse(new_reader(), "{a: null, b: ~, c: , d: 'null', e: ''}");
    CU_ASSERT(node_is_null(node_get(map, "a")) && node_is_null(node_get(map, "b")));
    CU_ASSERT(node_is_null(node_get(map, "c")));
    CU_ASSERT(!node_is_null(node_get(map, "d")) && !node_is_null(node_get(map, "e")));
}

static void own_keys_and_earlier_merges_win(void) {
    const struct node *map = node_get(
        parse(new_reader(), "x: &x {a: 1, b: 1}\ny: &y {b: 2, c: 2}\nz: {<<: [*x, *y], a: 3}"),
        "z");
    CU_ASSERT_STRING_EQUAL(text_at(map, "a"), "3");
    CU_ASSERT_STRING_EQUAL(text_at(map, "b"), "1");
    CU_ASSERT_STRING_EQUAL(text_at(map, "c"), "2");
    CU_ASSERT_PTR_NULL(node_get(map, "<<"));
}

static void empty_documents_are_dropped(void) {
    struct diag diag = {.pool = test_pool};
    CU_ASSERT_EQUAL(node_parse_text(test_pool, &diag, "t", "a: 1\n---\n---\nb: 2\n").count, 2);
    CU_ASSERT_EQUAL(diag.errors, 0);
}

static void duplicate_keys_are_found_in_maps_of_any_size(void) {
    CU_ASSERT(
        refused("a: 1\nb: 2\na: 3", "t.yaml:3:1: error: duplicate key 'a' (first on line 1)"));
    struct text large = {.pool = test_pool};
    for (int i = 0; i < 40; i++)
        text_add(&large, "k%d: 0\n", i % 39);
    CU_ASSERT(refused(large.data, "40:1: error: duplicate key 'k0'"));
}

static void syntax_errors_name_their_cause(void) {
    CU_ASSERT(refused("a:\n\tb: 1", "t.yaml:2:1: error"));
    CU_ASSERT(refused("a:\n\tb: 1", "not tabs"));
    CU_ASSERT(refused("```yaml\na: 1\n```", "Markdown fence"));
    CU_ASSERT(refused("a: 1\nb:\xc2\xa0x\nc: 3", "line 2 has a no-break space"));
    CU_ASSERT(refused("a: note: this", "quote a value that holds ': '"));
    CU_ASSERT(refused("a: {buffer: ${type}}", "write $name"));
    CU_ASSERT(refused("a: [1,\nb: 2", "starts on line 1"));
    CU_ASSERT(refused("a: 1\nb: caf\xe9 au lait", "t.yaml:2:8: error"));
    CU_ASSERT(refused("a: caf\xe9 au lait", "UTF-8"));
    CU_ASSERT(refused("case: *fp64", "quote a pattern"));
    CU_ASSERT(refused("a: !include b.cl", "tag '!include'"));
    CU_ASSERT(refused("a: \"x\\0y\"", "NUL"));
    CU_ASSERT(refused("a: {{b}}", "a key must be text"));
}

static void runaway_documents_are_refused(void) {
    struct text deep = {.pool = test_pool}, wide = {.pool = test_pool};
    text_add(&wide, "a0: &a0 [x, x]\n");
    for (int i = 0; i < 100; i++) {
        text_add(&deep, "[");
        text_add(&wide, "a%d: &a%d [*a%d, *a%d]\n", i + 1, i + 1, i, i);
    }
    CU_ASSERT(refused(deep.data, "limit of 64 levels"));
    CU_ASSERT(refused(wide.data, "aliases expand past the limit"));
    CU_ASSERT(refused("a: &a [*a]", "no anchor '&a'"));
}

static void emitted_text_parses_back(void) {
    static const char *const texts[] = {
        "",        "null", "~",          " x ",    "a: b",      "#c", "*", "one\ntwo",
        "end\n\n", "\n",   "  in\nx \n", "\x1b[m", "caf\u00e9", "-",  "[", "a\r\nb"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const struct node *map =
            node_with(test_pool, NULL, "k", node_new_scalar(test_pool, NULL, texts[i]));
        CU_ASSERT_STRING_EQUAL(text_at(parse(new_reader(), node_emit(test_pool, map)), "k"),
                               texts[i]);
    }
    CU_ASSERT_STRING_EQUAL(node_emit(test_pool, parse(new_reader(), "a: [1, ~]")),
                           "a: [1, null]\n");
    const struct node *no_merge =
        node_with(test_pool, NULL, "<<", node_new_scalar(test_pool, NULL, "x"));
    CU_ASSERT_STRING_EQUAL(text_at(parse(new_reader(), node_emit(test_pool, no_merge)), "<<"), "x");
}

static void reading_goes_on_after_an_error(void) {
    struct reader *reader = new_reader();
    const struct node *map = parse(reader, "kernle: k\ncount: -1\ntier: nigthly\nflag: maybe");
    CU_ASSERT(read_map(reader, map, "a case", NAMES("kernel", "count", "tier", "flag")));
    CU_ASSERT_EQUAL(read_uint(reader, node_get(map, "count"), 1, 9, 7), 7);
    CU_ASSERT_EQUAL(read_choice(reader, node_get(map, "tier"), NAMES("smoke", "nightly"), 0), 0);
    CU_ASSERT(read_bool(reader, node_get(map, "flag"), true));
    CU_ASSERT_PTR_NULL(read_required(reader, map, "name"));
    CU_ASSERT(
        reported(reader, "1:1: error: unknown key 'kernle' in a case; did you mean 'kernel'"));
    CU_ASSERT(reported(reader, "2:8: error: expected a whole number from 1 to 9, found '-1'"));
    CU_ASSERT(reported(reader, "3:7: error: unknown value 'nigthly'; did you mean 'nightly'"));
    CU_ASSERT(reported(reader, "4:7: error: expected true or false"));
    CU_ASSERT(reported(reader, "missing key 'name'"));
    CU_ASSERT_EQUAL(reader->diag->messages.count, 5);
}

static void whole_numbers_are_decimal_or_hex(void) {
    uint64_t value = 0;
    CU_ASSERT(parse_uint("010", &value) && value == 10);
    CU_ASSERT(parse_uint("0xFFFFFFFFFFFFFFFF", &value) && value == UINT64_MAX);
    for (const char *const *bad = NAMES("", "-1", "1.5", "0x", "1 ", "18446744073709551616"); *bad;
         bad++)
        CU_ASSERT_FALSE(parse_uint(*bad, &value));
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(nodes_know_their_place),
    UNIT_TEST(only_a_bare_null_is_null),
    UNIT_TEST(own_keys_and_earlier_merges_win),
    UNIT_TEST(empty_documents_are_dropped),
    UNIT_TEST(duplicate_keys_are_found_in_maps_of_any_size),
    UNIT_TEST(syntax_errors_name_their_cause),
    UNIT_TEST(runaway_documents_are_refused),
    UNIT_TEST(emitted_text_parses_back),
    UNIT_TEST(reading_goes_on_after_an_error),
    UNIT_TEST(whole_numbers_are_decimal_or_hex),
    {0},
};
