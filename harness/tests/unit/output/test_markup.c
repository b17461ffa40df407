#include "output/report/markup.h"

#include "tests/unit/unit.h"

static const char *element_with(bool is_html, const char *text) {
    struct markup markup = {.text = &(struct text){.pool = test_pool}, .is_html = is_html};
    markup_element(&markup, "p", ATTRIBUTES("title", text, "class", NULL), text);
    CU_ASSERT_EQUAL(markup.bytes, markup.text->length);
    return text_string(markup.text);
}

static void text_ends_no_attribute_and_starts_no_element(void) {
    CU_ASSERT_STRING_EQUAL(
        element_with(false, "\"><b>&\n"),
        "<p title=\"&quot;&gt;&lt;b&gt;&amp;&#10;\">\"&gt;&lt;b&gt;&amp;\n</p>\n");
    CU_ASSERT_STRING_EQUAL(element_with(true, "\"<&"),
                           "<p title=\"&quot;&lt;&amp;\">\"&lt;&amp;</p>\n");
}

static void bytes_that_xml_forbids_are_spelt_out(void) {
    CU_ASSERT_STRING_EQUAL(element_with(false, "é\x1b\xff"),
                           "<p title=\"é\\x1b\\xff\">é\\x1b\\xff</p>\n");
}

static void only_xml_has_empty_elements(void) {
    CU_ASSERT_STRING_EQUAL(element_with(false, NULL), "<p/>\n");
    CU_ASSERT_STRING_EQUAL(element_with(true, NULL), "<p></p>\n");
}

const struct unit_test unit_tests[] = {UNIT_TEST(text_ends_no_attribute_and_starts_no_element),
                                       UNIT_TEST(bytes_that_xml_forbids_are_spelt_out),
                                       UNIT_TEST(only_xml_has_empty_elements),
                                       {0}};
