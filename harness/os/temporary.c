/* Temporary folders. Each has a file that its owner keeps locked, and the kernel lifts the lock
 * however the owner dies. Unlike a process id, that means the same in every namespace. */
#include "os/files.h"

#include "base/text.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>

#define PREFIX "clgate-"
#define OWNER_FILE ".clgate-owner"

/* The lines of the owner's file. */
enum { IDENTITY, BOOT, HOST, LINE_COUNT };

struct temporary_folder {
    const char *path;
    int lock;
};

/* Empty unless this is a folder of this user's, and no link. A folder that someone copied or
 * renamed in order to keep it has another identity. */
static string_list owner_lines(struct pool *pool, const char *path) {
    string_list lines = {0};
    struct stat status;
    struct utsname system;
    if (lstat(path, &status) != 0 || !S_ISDIR(status.st_mode) || status.st_uid != geteuid() ||
        uname(&system) != 0)
        return lines;
    const char *boot = file_read_value(pool, "/proc/sys/kernel/random/boot_id");
    LIST_PUSH(pool, lines,
              pool_printf(pool, "%s %llu", path_name(path), (unsigned long long)status.st_ino));
    LIST_PUSH(pool, lines, pool_printf(pool, "boot %s", boot ? boot : system.nodename));
    LIST_PUSH(pool, lines, pool_printf(pool, "host %s", system.nodename));
    return lines;
}

/* The owner's file goes last, so that a later run can finish a removal that was cut short. */
static void release(void *object) {
    const struct temporary_folder *temporary = object;
    struct pool *pool = pool_new();
    DIR *folder = opendir(temporary->path);
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        if (text_index((const char *const[]){".", "..", OWNER_FILE, NULL}, entry->d_name) < 0)
            folder_remove(path_join(pool, temporary->path, entry->d_name));
    if (folder)
        closedir(folder);
    if (temporary->lock >= 0)
        close(temporary->lock);
    folder_remove(temporary->path);
    pool_free(pool);
}

/* Another host's lock may not show on a shared file system, so its folders are left to it. */
static bool was_made_here(struct pool *pool, const char *path, const char *owner_file) {
    string_list ours = owner_lines(pool, path);
    const char *text =
        ours.count && path_is_file(owner_file) ? file_read_value(pool, owner_file) : NULL;
    string_list theirs = text_split(pool, text ? text : "", "\n");
    return ours.count == LINE_COUNT && theirs.count == LINE_COUNT &&
           text_equal(ours.items[IDENTITY], theirs.items[IDENTITY]) &&
           (text_equal(ours.items[BOOT], theirs.items[BOOT]) ||
            text_equal(ours.items[HOST], theirs.items[HOST]));
}

static void remove_orphans(const char *root) {
    struct pool *pool = pool_new();
    string_list paths = folder_list(pool, root);
    LIST_EACH (path, paths) {
        const char *owner_file = path_join(pool, *path, OWNER_FILE);
        if (!text_starts_with(path_name(*path), PREFIX) || !was_made_here(pool, *path, owner_file))
            continue;
        struct temporary_folder orphan = {*path, open(owner_file, O_RDWR | O_NOFOLLOW | O_CLOEXEC)};
        if (orphan.lock >= 0 && flock(orphan.lock, LOCK_EX | LOCK_NB) == 0)
            release(&orphan);
        else if (orphan.lock >= 0)
            close(orphan.lock);
    }
    pool_free(pool);
}

/* The file is filled only under the lock: until then, or with no locks, nobody takes the folder. */
static int claim(struct pool *pool, const char *path) {
    string_list lines = owner_lines(pool, path);
    const char *text = text_join(pool, &lines, "\n");
    int lock = open(path_join(pool, path, OWNER_FILE), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0)
        file_write_all(lock, text, strlen(text));
    return lock;
}

const char *folder_temporary(struct pool *pool) {
    static atomic_flag swept = ATOMIC_FLAG_INIT;
    const char *root = getenv("TMPDIR");
    root = path_absolute(pool, root && *root ? root : "/tmp");
    if (!atomic_flag_test_and_set(&swept))
        remove_orphans(root);
    char *path = pool_printf(pool, "%s/" PREFIX "XXXXXX", root);
    if (!mkdtemp(path))
        return NULL;
    struct temporary_folder temporary = {path, claim(pool, path)};
    pool_defer(pool, release, pool_copy(pool, &temporary, sizeof temporary));
    return path;
}
