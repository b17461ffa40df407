#include "base/text.h"

#include "tests/unit/unit.h"

static bool prints_as(const char *bytes, const char *expected) {
    return text_equal(text_printable(test_pool, bytes, strlen(bytes)), expected);
}

static void characters_are_kept(void) {
    const char *text = "a\t\n\xc2\xa0\xe6\xbc\xa2\xef\xbf\xbd\xf4\x8f\xbf\xbf";
    CU_ASSERT(prints_as(text, text));
}

static void what_is_no_text_is_escaped(void) {
    CU_ASSERT(prints_as("\x1b\xc2\x9f", "\\x1b\\xc2\\x9f"));
    CU_ASSERT(prints_as("\xc0\xaf", "\\xc0\\xaf"));
    CU_ASSERT(prints_as("\xed\xa0\x80", "\\xed\\xa0\\x80"));
    CU_ASSERT(prints_as("\xef\xbf\xbe", "\\xef\\xbf\\xbe"));
    CU_ASSERT(prints_as("\xf4\x90\x80\x80", "\\xf4\\x90\\x80\\x80"));
    CU_ASSERT(prints_as("\xe6\xbc", "\\xe6\\xbc"));
}

static void width_counts_columns(void) {
    CU_ASSERT_EQUAL(text_width("ab", 2), 2);
    CU_ASSERT_EQUAL(text_width("\xc2\xb5s", 3), 2);
    CU_ASSERT_EQUAL(text_width("\xe6\xbc\xa2", 3), 2);
    CU_ASSERT_EQUAL(text_width("e\xcc\x81", 3), 1);
    CU_ASSERT_EQUAL(text_width("\xff\xe6", 2), 2);
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(characters_are_kept),
    UNIT_TEST(what_is_no_text_is_escaped),
    UNIT_TEST(width_counts_columns),
    {0},
};
