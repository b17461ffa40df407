#include "engine/journal.h"

#include "base/text.h"
#include "base/yaml/read.h"
#include "os/append_file.h"
#include "os/files.h"

#include <errno.h>
#include <stdlib.h>

bool journal_exists(const char *folder) {
    struct pool *pool = pool_new();
    bool exists = path_is_file(path_join(pool, folder, JOURNAL_FILE));
    pool_free(pool);
    return exists;
}

/* Returns the length of the whole lines, or -1. */
static off_t read_records(struct run *run, struct diag *diag, const char *path) {
    FILE *file = fopen(path, "re");
    if (!file) {
        diag_error(diag, path, 0, 0, "cannot read: %s%s", strerror(errno),
                   errno == ENOENT ? "; a run is the folder that --out named" : "");
        return -1;
    }
    char *line = NULL;
    size_t capacity = 0;
    off_t whole = 0;
    unsigned number = 0;
    for (ssize_t length; whole >= 0 && (length = getline(&line, &capacity, file)) > 0;) {
        /* A kill cuts the last line short; a frozen host leaves zeros for what it never wrote. */
        if (line[length - 1] != '\n' || memchr(line, 0, (size_t)length))
            break;
        number++;
        json_error_t error;
        json_t *record = json_loadb(line, (size_t)length, 0, &error);
        const char *fault = record ? run_apply(run, record) : error.text;
        if (fault)
            diag_error(diag, path, number, 1, "damaged journal: %s", fault);
        whole = fault ? -1 : whole + length;
        json_decref(record);
    }
    free(line);
    fclose(file);
    return whole;
}

struct run *journal_read(struct pool *pool, struct diag *diag, const char *folder) {
    const char *path = path_join(pool, folder, JOURNAL_FILE);
    struct run *run = run_new(pool);
    if (read_records(run, diag, path) < 0)
        return NULL;
    if (!run->info.id)
        diag_error(diag, path, 1, 1, "the journal is empty");
    else if (!run->ended)
        LIST_PUSH(pool, run->problems,
                  "the run did not finish: its journal is cut short; --resume continues it");
    return run->info.id ? run : NULL;
}

struct journal *journal_open(struct pool *pool, struct diag *diag, const char *folder,
                             bool resume) {
    const char *path = path_join(pool, folder, JOURNAL_FILE);
    struct journal *journal = POOL_NEW(pool, struct journal);
    *journal = (struct journal){.run = run_new(pool), .folder = folder};
    if (folder_make(folder))
        journal->file = append_file_open(pool, path);
    if (!journal->file) {
        diag_error(diag, folder, 0, 0, "cannot write the run folder: %s", strerror(errno));
        return NULL;
    }

    if (!append_file_claim(journal->file)) {
        diag_error(diag, folder, 0, 0, "another clgate is writing to this run folder");
        return NULL;
    }
    if (!resume && append_file_size(journal->file)) {
        diag_error(diag, folder, 0, 0,
                   "the folder already holds a run; choose another --out, or add --resume");
        return NULL;
    }
    off_t whole = read_records(journal->run, diag, path);
    if (whole >= 0 && !append_file_cut(journal->file, (size_t)whole))
        journal->error = errno;
    return whole >= 0 ? journal : NULL;
}

/* Takes the record. */
static void add_json(struct journal *journal, json_t *record) {
    struct pool *scratch = pool_new();
    const char *line = pool_printf(scratch, "%s\n", json_line(scratch, record));
    if (!journal->error && !append_file_write(journal->file, line, strlen(line)))
        journal->error = errno;
    run_apply(journal->run, record);
    json_decref(record);
    pool_free(scratch);
}

void journal_add(struct journal *journal, const struct record *record) {
    add_json(journal, record_to_json(record));
}

void journal_add_result(struct journal *journal, enum side_id side, const char *device_key,
                        const struct result *result) {
    journal_add(journal, &(struct record){RECORD_RESULT, side, device_key, .result = result});
}

void journal_end(struct journal *journal, bool finished, double seconds) {
    journal_add(journal, &(struct record){RECORD_END, .finished = {finished, true},
                                          .duration_s = {seconds, true}});
}

void journal_sync(struct journal *journal) {
    if (!journal->error && !append_file_sync(journal->file))
        journal->error = errno;
}

static void add_message(struct journal *journal, enum record_type type, const char *format,
                        va_list args) {
    const char *message = pool_vprintf(journal->run->pool, format, args);
    journal_add(journal, &(struct record){type, .message = message});
}

void journal_note(struct journal *journal, const char *format, ...) {
    va_list args;
    va_start(args, format);
    add_message(journal, RECORD_NOTE, format, args);
    va_end(args);
}

void journal_problem(struct journal *journal, const char *format, ...) {
    va_list args;
    va_start(args, format);
    add_message(journal, RECORD_PROBLEM, format, args);
    va_end(args);
}

void journal_taint(struct journal *journal, const char *message) {
    journal_add(journal, &(struct record){RECORD_PROBLEM, .message = message, .taints = true});
}

void journal_add_side(struct journal *journal, enum side_id side, const struct side *from) {
    journal_add(journal, &(struct record){RECORD_SIDE, side, .side_info = &from->info});
    LIST_EACH (entry, from->devices) {
        const struct device *device = *entry;
        journal_add(journal, &(struct record){RECORD_DEVICE, side, .info = device->info});
        if (device->proof_failure)
            journal_add(journal, &(struct record){RECORD_PROOF, side, device->key,
                                                  .failure = device->proof_failure});
        LIST_EACH (name, device->case_order) {
            /* A case that was cut off among its results has none that can be judged. */
            const struct case_progress *progress = device_case(device, *name);
            LIST_EACH (result, progress->results)
                if (progress->done && !text_equal((*result)->check, CHECK_OF_OUTPUTS))
                    journal_add_result(journal, side, device->key, *result);
        }
    }
}

/* A torn end stops it. */
void journal_add_shard(struct journal *journal, const char *folder) {
    struct pool *pool = pool_new();
    const char *text = file_read(pool, path_join(pool, folder, JOURNAL_FILE), SIZE_MAX / 4, NULL);
    if (!text)
        journal_problem(journal, "cannot read the journal in %s", folder);
    for (const char *end; text && (end = strchr(text, '\n')); text = end + 1) {
        json_t *record = json_loadb(text, (size_t)(end - text), 0, NULL);
        if (record && text_index(NAMES("run", "end", "resume", "problem"),
                                 json_text_or(record, "type", "")) < 0)
            add_json(journal, record);
        else
            json_decref(record);
    }
    pool_free(pool);
}
