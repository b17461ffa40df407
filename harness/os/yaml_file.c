#include "os/yaml_file.h"

#include "base/yaml/limits.h"
#include "os/files.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

static const char *read_again(struct pool *pool, const char *path) {
    return path_is_file(path) ? file_read_text(pool, path, MAX_FILE_BYTES, NULL) : NULL;
}

node_list node_parse_file(struct pool *pool, struct diag *diag, const char *path) {
    node_list documents = {0};
    FILE *file = fopen(path, "rbe");
    struct stat status;
    if (!file || fstat(fileno(file), &status) != 0)
        diag_error(diag, path, 0, 0, "cannot read: %s", strerror(errno));
    else if (S_ISDIR(status.st_mode))
        diag_error(diag, path, 0, 0, "cannot read: %s", strerror(EISDIR));
    else if (status.st_size > MAX_FILE_BYTES)
        diag_error(diag, path, 0, 0, PAST_MAX_FILE_BYTES);
    else
        documents = node_parse_stream(pool, diag, path, file, read_again);
    if (file)
        fclose(file);
    return documents;
}
