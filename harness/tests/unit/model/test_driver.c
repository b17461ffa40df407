#include "tests/unit/unit.h"

#include "model/driver.h"

static struct device_info a_card(void) {
    struct device_info info = {.pci = "0000:01:00.0", .driver_version = "1", .os_kernel = "6.1"};
    text_table_set(test_pool, &info.libraries, "libdriver.so", "1");
    text_table_set(test_pool, &info.firmware_versions, "mec", "1");
    return info;
}

static unsigned changes(struct device_info was, struct device_info is) {
    struct device_info *both[] = {&was, &is};
    for (size_t i = 0; i < COUNT_OF(both); i++)
        driver_set_identity(test_pool, both[i], (uint64_t)*both[i]->libraries.items[0].text);
    unsigned found = driver_changes(&was, &is);
    CU_ASSERT_EQUAL(driver_is_same(&was, &is), !found || found == DRIVER_SYSTEM_CHANGED);
    return found;
}

static void files_and_firmware_are_the_driver(void) {
    struct device_info library = a_card(), firmware = a_card();
    text_table_set(test_pool, &library.libraries, "libdriver.so", "2");
    text_table_set(test_pool, &firmware.firmware_versions, "mec", "2");
    CU_ASSERT_EQUAL(changes(a_card(), a_card()), 0);
    CU_ASSERT_EQUAL(changes(a_card(), library), DRIVER_FILES_CHANGED);
    CU_ASSERT(changes(a_card(), firmware) & DRIVER_FILES_CHANGED);
}

static void a_variable_makes_another_driver_but_no_other_install(void) {
    struct device_info steered = a_card();
    LIST_PUSH(test_pool, steered.environment, "GPU_MAX_HW_QUEUES=1");
    CU_ASSERT_EQUAL(changes(a_card(), steered), DRIVER_VARIABLES_CHANGED);
}

static void the_os_kernel_is_the_driver_only_where_it_holds_the_module(void) {
    struct device_info was = a_card(), is = a_card();
    is.os_kernel = "6.2";
    CU_ASSERT_EQUAL(changes(was, is), DRIVER_SYSTEM_CHANGED);
    was.kernel_module_build = is.kernel_module_build = "unknown";
    CU_ASSERT_EQUAL(changes(was, is), DRIVER_FILES_CHANGED | DRIVER_SYSTEM_CHANGED);
}

static void without_an_identity_no_driver_is_the_same(void) {
    struct device_info unknown = a_card();
    CU_ASSERT_FALSE(driver_is_same(&unknown, &unknown));
    CU_ASSERT_FALSE(driver_is_same(NULL, &unknown));
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(files_and_firmware_are_the_driver),
    UNIT_TEST(a_variable_makes_another_driver_but_no_other_install),
    UNIT_TEST(the_os_kernel_is_the_driver_only_where_it_holds_the_module),
    UNIT_TEST(without_an_identity_no_driver_is_the_same),
    {0},
};
