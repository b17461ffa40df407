#include "tools/upgrade/state.h"

#include "base/text.h"
#include "base/yaml/read.h"
#include "os/disk.h"
#include "os/files.h"
#include "os/lock.h"
#include "tools/merge/arrivals.h"

#include <errno.h>

const char *const upgrade_step_names[] = {"before",   "install",     "reboot", "after", "compare",
                                          "rollback", "reboot-back", "verify", "done",  NULL};

/* For scripts and systemd, which can test for a file but not read one. */
static const char UNFINISHED_FILE[] = "unfinished";

static const struct layout_field fields[] = {
    FIELD_OF(upgrade, step, CHOICE_OF(upgrade_step_names)),
    FIELD_ALWAYS_OF(upgrade, options, &list_table_layout),
    FIELD_ALWAYS(upgrade, cases),
    FIELD(upgrade, began_in),
    FIELD_ALWAYS(upgrade, tries),
    FIELD(upgrade, boot),
    FIELD(upgrade, hook_pid),
    FIELD(upgrade, waiting),
    FIELD(upgrade, failure),
};
static const struct layout layout = STRUCT_LAYOUT(upgrade, fields);

bool upgrade_exists(struct pool *pool, const char *folder) {
    return path_is_file(path_join(pool, folder, UPGRADE_STATE_FILE));
}

const char *upgrade_run_folder(const struct upgrade *upgrade, enum upgrade_step step) {
    return path_join(upgrade->pool, upgrade->folder, upgrade_step_names[step]);
}

static bool lock_folder(struct pool *pool, struct diag *diag, const char *folder) {
    struct lock *lock = folder_make(folder) ? lock_open(pool, folder) : NULL;
    if (!lock) {
        diag_error(diag, folder, 0, 0, "cannot write the folder: %s", strerror(errno));
        return false;
    }
    if (lock_try(lock, LOCK_ALONE) != LOCK_BUSY)
        return true;
    diag_error(diag, folder, 0, 0, "another clgate is at work on this upgrade");
    return false;
}

static bool read_state(struct upgrade *upgrade, struct diag *diag) {
    struct pool *pool = upgrade->pool;
    const char *path = path_join(pool, upgrade->folder, UPGRADE_STATE_FILE);
    json_error_t error;
    const json_t *state = json_owned(pool, json_load_file(path, 0, &error));
    upgrade->step = UPGRADE_STEP_COUNT;
    codec_decode((struct decoder){.pool = pool}, &layout, state, upgrade);
    if (!state)
        diag_error(diag, path, error.line > 0 ? (unsigned)error.line : 0, 1, "damaged state: %s",
                   error.text);
    else if (json_count(state, "schema") > 1)
        diag_error(diag, path, 0, 0, "the state needs a newer clgate: this one reads schema 1");
    else if (upgrade->step == UPGRADE_STEP_COUNT || !LIST_IS_GIVEN(upgrade->options) ||
             !upgrade->began_in)
        diag_error(diag, path, 0, 0, "damaged state: it needs 'step', 'options' and 'began_in'");

    upgrade->exit_code = json_count(state, "exit_code");
    return !diag->errors;
}

struct upgrade *upgrade_open(struct pool *pool, struct diag *diag, const char *folder) {
    if (!lock_folder(pool, diag, folder))
        return NULL;
    struct upgrade *upgrade = POOL_NEW(pool, struct upgrade);
    *upgrade = (struct upgrade){.pool = pool, .diag = diag, .folder = path_absolute(pool, folder)};
    return !upgrade_exists(pool, folder) || read_state(upgrade, diag) ? upgrade : NULL;
}

static const char *state_text(const struct upgrade *upgrade) {
    json_t *state = json_owned(upgrade->pool, codec_encode(&layout, upgrade));
    json_set_count(state, "schema", 1);
    if (upgrade->step > UPGRADE_COMPARE)
        json_set_count(state, "exit_code", upgrade->exit_code);
    return pool_printf(upgrade->pool, "%s\n", json_line(upgrade->pool, state));
}

bool upgrade_save(const struct upgrade *upgrade) {
    struct pool *pool = upgrade->pool;
    const char *path = path_join(pool, upgrade->folder, UPGRADE_STATE_FILE);
    const char *marker = path_join(pool, upgrade->folder, UNFINISHED_FILE);
    const char *text = state_text(upgrade);
    if (!(path_is_file(marker) || file_replace(marker, "", 0)) ||
        !file_replace(path, text, strlen(text))) {
        diag_error(upgrade->diag, path, 0, 0, "cannot write: %s", strerror(errno));
        return false;
    }
    if (upgrade->step == UPGRADE_DONE)
        remove(marker);
    if (upgrade->step == UPGRADE_INSTALL) {
        folder_sync(upgrade_run_folder(upgrade, UPGRADE_BEFORE));
        folder_sync(path_folder(pool, upgrade->folder));
    }
    folder_sync(upgrade->folder);
    return true;
}

bool upgrade_enter(struct upgrade *upgrade, enum upgrade_step step) {
    upgrade->step = step;
    upgrade->tries = upgrade->hook_pid = 0;
    upgrade->boot = NULL;
    upgrade->waiting = false;
    return upgrade_save(upgrade);
}

void upgrade_forget(const struct upgrade *upgrade) {
    for (const char *const *name = NAMES(UPGRADE_STATE_FILE, UNFINISHED_FILE, "before.log"); *name;
         name++)
        remove(path_join(upgrade->pool, upgrade->folder, *name));
}
