/* A .clcap file; and the same bytes as the records of a chunk whose hashes are right. */
#include "tests/fuzz/fuzz.h"

#include "base/text.h"
#include "opencl/clcap/chunk.h"
#include "opencl/clcap/outline.h"

static void read_capture(const struct fuzz_input *input) {
    struct clcap_outline outline = clcap_outline_of(input->pool, fuzz_save(input, "input.clcap"));
    fuzz_require(outline.damage || (outline.launches && outline.kernels.count));
}

void fuzz_one(const struct fuzz_input *input) {
    read_capture(input);
    struct chunk_draft draft = {.stream.count =
                                    records_read(input->pool, input->text, input->size).count,
                                .bytes = (char *)input->text,
                                .size = input->size};
    struct chunk_head head = chunk_head_of(&draft, NULL, 0, &(uint64_t){0});
    struct text file = {.pool = input->pool};
    text_append(&file, clcap_head, sizeof clcap_head);
    text_append(&file, (const char *)&head, sizeof head);
    text_append(&file, input->text, input->size);
    read_capture(&(struct fuzz_input){file.data, file.length, .pool = input->pool});
}
