#include "tests/unit/unit.h"

#include "base/codec.h"
#include "base/text.h"

struct part {
    const char *name;
    size_t weight;
};

enum colour { RED, GREEN };

struct whole {
    const char *text;
    bool flag;
    size_t count, always;
    double number;
    struct maybe_count maybe;
    enum colour colour;
    string_list texts;
    text_table table;
    const struct part *pointed;
    LIST(struct part) listed, named;
};

static const char *const colours[] = {"red", "green", NULL};
static const struct layout_field part_fields[] = {FIELD(part, weight)};
static const struct layout part = STRUCT_LAYOUT(part, part_fields);
static const struct layout_field fields[] = {
    FIELD(whole, text),
    FIELD(whole, flag),
    FIELD(whole, count),
    FIELD_ALWAYS(whole, always),
    FIELD_AS(whole, number, "number_s", false),
    FIELD(whole, maybe),
    FIELD_OF(whole, colour, CHOICE_OF(colours)),
    FIELD(whole, texts),
    FIELD(whole, table),
    FIELD_OF(whole, pointed, POINTER_TO(part)),
    FIELD_OF(whole, listed, LIST_OF(part)),
    FIELD_OF(whole, named, TABLE_OF(part)),
};
static const struct layout layout = STRUCT_LAYOUT(whole, fields);

/* JSON, with ' for ". */
static char *quoted(const char *text) {
    char *json = pool_strdup(test_pool, text);
    for (char *quote = json; (quote = strchr(quote, '\''));)
        *quote = '"';
    return json;
}

static struct whole *decoded(const char *text) {
    return codec_decode_new((struct decoder){.pool = test_pool}, &layout,
                            json_owned(test_pool, json_loads(quoted(text), 0, NULL)));
}

static bool comes_back_as(const char *text, const char *expected) {
    return text_equal(
        json_line(test_pool, json_owned(test_pool, codec_encode(&layout, decoded(text)))),
        quoted(expected));
}

static void every_kind_of_field_comes_back(void) {
    const char *text =
        "{'text':'t','flag':true,'count':3,'always':4,'number_s':0.5,'maybe':7,'colour':'green',"
        "'texts':['b','a'],'table':{'z':'1','y':'2'},'pointed':{'weight':1},"
        "'listed':[{'weight':2},{}],'named':{'p':{'weight':5}}}";
    const struct whole *whole = decoded(text);
    CU_ASSERT(whole->number == 0.5 && whole->colour == GREEN && whole->maybe.value == 7);
    CU_ASSERT_STRING_EQUAL(text_table_get(&whole->table, "y"), "2");
    CU_ASSERT(text_equal(whole->named.items[0].name, "p") && whole->named.items[0].weight == 5);
    CU_ASSERT(comes_back_as(text, text));
}

static void what_is_absent_differs_from_zero_and_from_empty(void) {
    CU_ASSERT(comes_back_as("{'count':0,'flag':false}", "{'always':0,'colour':'red'}"));
    CU_ASSERT(comes_back_as("{'maybe':0,'texts':[],'table':{}}",
                            "{'always':0,'maybe':0,'colour':'red','texts':[],'table':{}}"));
}

static void other_keys_and_wrong_types_are_passed_over(void) {
    CU_ASSERT(comes_back_as(
        "{'text':1,'count':'3','maybe':[],'colour':'blue','pointed':2,'later':1,'texts':[1,'a']}",
        "{'always':0,'colour':'red','texts':['a']}"));
    CU_ASSERT_PTR_NULL(decoded("[]"));
}

static void a_copy_is_equal_and_its_own(void) {
    const struct whole *whole = decoded("{'texts':['a']}");
    struct whole *copy = codec_copy(test_pool, &layout, whole);
    CU_ASSERT(codec_equal(&layout, whole, copy));
    copy->texts.items[0] = "b";
    CU_ASSERT_FALSE(codec_equal(&layout, whole, copy));
    CU_ASSERT_FALSE(codec_equal(&layout, whole, NULL));
}

static void setting_an_entry_leaves_copies_of_the_table_alone(void) {
    text_table table = decoded("{'table':{'a':'1'}}")->table, copy = table;
    text_table_set(test_pool, &table, "a", "2");
    text_table_set(test_pool, &table, "b", "3");
    CU_ASSERT(table.count == 2 && text_equal(text_table_get(&table, "a"), "2"));
    CU_ASSERT(copy.count == 1 && text_equal(text_table_get(&copy, "a"), "1"));
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(every_kind_of_field_comes_back),
    UNIT_TEST(what_is_absent_differs_from_zero_and_from_empty),
    UNIT_TEST(other_keys_and_wrong_types_are_passed_over),
    UNIT_TEST(a_copy_is_equal_and_its_own),
    UNIT_TEST(setting_an_entry_leaves_copies_of_the_table_alone),
    {0},
};
