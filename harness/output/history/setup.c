#include "output/history/setup.h"

#include "base/text.h"
#include "model/driver.h"

#define OF_DEVICE(member) FIELD_AS(setup, device.member, #member, false)

static const struct layout_field brief_fields[] = {
    OF_DEVICE(name),        OF_DEVICE(board_name),
    OF_DEVICE(former_key),  OF_DEVICE(vendor),
    OF_DEVICE(family),      OF_DEVICE(type),
    OF_DEVICE(pci),         OF_DEVICE(driver_version),
    OF_DEVICE(identity),    OF_DEVICE(runtime_identity),
    OF_DEVICE(os_kernel),   OF_DEVICE(kernel_module),
    OF_DEVICE(firmware),    OF_DEVICE(firmware_versions),
    OF_DEVICE(environment), FIELD(setup, clgate),
    FIELD(setup, settings),
};
const struct layout setup_brief_layout = STRUCT_LAYOUT(setup, brief_fields);

static const struct layout_field setup_fields[] = {
    {.layout = &setup_brief_layout},
    OF_DEVICE(extensions),
    OF_DEVICE(features),
    OF_DEVICE(abilities),
    OF_DEVICE(images),
    FIELD_OF(setup, standings, LIST_OF(standing_layout)),
};
const struct layout setup_layout = STRUCT_LAYOUT(setup, setup_fields);

static const struct layout_field cause_fields[] = {FIELD(cause, what), FIELD(cause, from),
                                                   FIELD(cause, to)};
static const struct layout cause_layout = STRUCT_LAYOUT(cause, cause_fields);
const struct layout causes_layout = {LAYOUT_LIST, sizeof(cause_list), .inner = &cause_layout};

void setup_add_conditions(struct pool *pool, struct setup *setup,
                          const struct conditions *conditions) {
    if (!conditions || !LIST_IS_GIVEN(conditions->settings))
        return;
    LIST_MARK_GIVEN(pool, setup->settings);
    LIST_EACH (setting, conditions->settings)
        if (!text_table_get(&setup->settings, setting->name))
            LIST_PUSH(pool, setup->settings, *setting);
}

const struct setup *setup_after(struct pool *pool, const struct setup *setup,
                                const struct setup *previous) {
    if (!LIST_IS_GIVEN(previous->settings) || LIST_IS_GIVEN(setup->settings))
        return setup;
    struct setup *whole = pool_copy(pool, setup, sizeof *setup);
    whole->settings = previous->settings;
    return whole;
}

const char *setup_driver(const struct setup *setup) {
    return text_or(setup->device.driver_version, "unknown");
}

void causes_add(struct pool *pool, cause_list *causes, const char *what, const char *from,
                const char *to) {
    if (!text_equal(from, to))
        LIST_PUSH(pool, *causes, (struct cause){what, text_or(from, "none"), text_or(to, "none")});
}

/* The variables of one device that the other lacks, or NULL. */
static const char *own_variables(struct pool *pool, const struct device_info *info,
                                 const struct device_info *other) {
    struct text text = {.pool = pool};
    LIST_EACH (variable, info->environment)
        if (!text_list_has(&other->environment, *variable))
            text_add_item(&text, " ", "%s", *variable);
    return text.data;
}

/* Of a driver that is not the same, though no version or variable differs. A new OS kernel is a
 * cause of its own, and explains it unless the runtime has changed too. */
static void add_files(struct pool *pool, cause_list *causes, const struct device_info *was,
                      const struct device_info *is) {
    const char *from = driver_runtime_identity(was), *to = driver_runtime_identity(is);
    if (!text_equal(from, to))
        causes_add(pool, causes, "driver_files", from, to);
    else if (text_equal(was->os_kernel, is->os_kernel))
        causes_add(pool, causes, "driver_files", was->identity, is->identity);
}

cause_list setup_causes(struct pool *pool, const struct setup *before, const struct setup *after) {
    cause_list causes = {0};
    if (before == after)
        return causes;
    const struct device_info *was = &before->device, *is = &after->device;
    causes_add(pool, &causes, "driver", was->driver_version, is->driver_version);
    causes_add(pool, &causes, "kernel_module", was->kernel_module, is->kernel_module);
    causes_add(pool, &causes, "firmware", was->firmware, is->firmware);
    causes_add(pool, &causes, "firmware", driver_own_firmware(pool, was, is),
               driver_own_firmware(pool, is, was));
    causes_add(pool, &causes, "environment", own_variables(pool, was, is),
               own_variables(pool, is, was));
    if (!causes.count) {
        if (!driver_is_same(was, is))
            add_files(pool, &causes, was, is);
        causes_add(pool, &causes, "device_name", was->name, is->name);
    }
    causes_add(pool, &causes, "os_kernel", was->os_kernel, is->os_kernel);
    LIST_EACH (setting, after->settings) {
        const char *old = text_table_get(&before->settings, setting->name);
        if (old)
            causes_add(pool, &causes, setting->name, old, setting->text);
    }
    causes_add(pool, &causes, "clgate", before->clgate, after->clgate);
    return causes;
}
