#include "output/history/dashboard.h"

#include "base/text.h"
#include "os/files.h"
#include "os/lock.h"
#include "output/history/dashboard_data.h"
#include "output/report/page.h"

#include <errno.h>
#include <stdlib.h>
#include <time.h>

#define DATA_PREFIX "clgate-data-"
#define OWN_MARK "<!-- clgate dashboard -->\n"

bool dashboard_would_overwrite(struct pool *pool, const char *folder) {
    const char *path = path_join(pool, folder, "index.html");
    const char *page = file_read(pool, path, 1 << 30, NULL);
    return path_is_file(path) && !(page && text_starts_with(page, PAGE_DOCTYPE OWN_MARK));
}

static bool write_index(struct pool *pool, const struct dashboard_data *data) {
    struct file_draft draft;
    if (!file_draft_open(pool, &draft, path_join(pool, data->folder, "index.html")))
        return false;
    struct markup page = page_begin(draft.stream, &(struct page_head){.title = "clgate dashboard",
                                                                      .style = dashboard_style,
                                                                      .comment = OWN_MARK,
                                                                      .loads_files = true});
    markup_element(&page, "p", ATTRIBUTES("id", "plain"),
                   "This dashboard needs scripts. Where they are blocked, as for a Jenkins "
                   "artifact, download the folder and open it from there.");
    page_begin_data(&page);
    char *overview = json_dumps(data->overview, JSON_COMPACT | JSON_REAL_PRECISION(6));
    page_put_data(text_or(overview, ""), draft.stream);
    free(overview);
    page_end_with_script(&page, dashboard_script);
    return file_draft_commit(&draft);
}

static void remove_other_data(struct pool *pool, const struct dashboard_data *data) {
    string_list entries = folder_list(pool, data->folder);
    LIST_EACH (entry, entries)
        if (text_starts_with(path_name(*entry), DATA_PREFIX) &&
            !text_equal(*entry, data->data_folder))
            folder_remove(*entry);
}

/* Each build has a data folder of its own, so that no page or cache mixes two builds. */
static bool build(struct pool *pool, const struct inquiry *inquiry, struct dashboard_data *data) {
    for (long long stamp = time(NULL); !data->data_folder || path_is_folder(data->data_folder);
         stamp++)
        data->data_folder =
            path_join(pool, data->folder, pool_printf(pool, DATA_PREFIX "%lld", stamp));
    if (!folder_make(data->data_folder))
        return false;
    dashboard_data_gather(pool, inquiry, data);
    if (!data->error && !inquiry->history->db->fault && !write_index(pool, data))
        data->error = errno;
    if (data->error || inquiry->history->db->fault)
        folder_remove(data->data_folder);
    else
        remove_other_data(pool, data);
    errno = data->error;
    return !data->error;
}

const char *dashboard_write(struct pool *pool, const struct inquiry *inquiry, const char *folder,
                            const char *run_url) {
    struct lock *lock = folder_make(folder) ? lock_open(pool, folder) : NULL;
    if (!lock)
        return strerror(errno);
    /* Builds into one folder take turns, where the file system can lock. */
    lock_wait(lock, LOCK_ALONE);
    struct dashboard_data data = {.folder = path_absolute(pool, folder), .run_url = run_url};
    const char *fault = build(pool, inquiry, &data) ? NULL : strerror(errno);
    lock_release(lock);
    return fault;
}
