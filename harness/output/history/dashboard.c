#include "output/history/dashboard.h"

#include "base/text.h"
#include "os/files.h"
#include "output/history/dashboard_data.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

/* Compiled in by the build. */
extern const char page_style[], dashboard_style[], dashboard_script[];

#define DATA_PREFIX "clgate-data-"
static const char START[] = "<!DOCTYPE html>\n<!-- clgate dashboard -->\n";

bool dashboard_would_overwrite(struct pool *pool, const char *folder) {
    const char *path = path_join(pool, folder, "index.html");
    const char *page = file_read(pool, path, 1 << 30, NULL);
    return path_is_file(path) && !(page && text_starts_with(page, START));
}

/* With no '<' left, nothing in the data can end its script element. */
static int write_script_data(const char *bytes, size_t size, void *out) {
    for (size_t i = 0; i < size; i++)
        bytes[i] == '<' ? fputs("\\u003c", out) : putc_unlocked(bytes[i], out);
    return 0;
}

static bool write_index(struct pool *pool, const struct dashboard_data *data) {
    struct file_draft draft;
    if (!file_draft_open(pool, &draft, path_join(pool, data->folder, "index.html")))
        return false;
    fprintf(
        draft.stream,
        "%s<html lang=\"en\"><head><meta charset=\"utf-8\"><title>clgate dashboard</title>\n"
        "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
        "<link rel=\"icon\" href=\"data:,\">\n<style>\n%s%s</style></head>\n<body>\n"
        "<p id=\"plain\">This dashboard needs scripts. Where they are blocked, as for a Jenkins "
        "artifact, download the folder and open it from there.</p>\n"
        "<script type=\"application/json\" id=\"data\">",
        START, page_style, dashboard_style);
    json_dump_callback(data->overview, write_script_data, draft.stream,
                       JSON_COMPACT | JSON_REAL_PRECISION(6));
    fprintf(draft.stream, "</script>\n<script>\n%s</script>\n</body></html>\n", dashboard_script);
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
    int lock = folder_make(folder) ? open(folder, O_RDONLY | O_CLOEXEC) : -1;
    if (lock < 0)
        return strerror(errno);
    /* Builds into one folder take turns, where the file system can lock. */
    flock(lock, LOCK_EX);
    struct dashboard_data data = {.folder = path_absolute(pool, folder), .run_url = run_url};
    const char *fault = build(pool, inquiry, &data) ? NULL : strerror(errno);
    close(lock);
    return fault;
}
