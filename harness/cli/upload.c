/* The command `upload`. */
#include "cli/command.h"

#include "os/interrupt.h"

static enum exit_code command_upload(struct invocation *call) {
    const string_list *operands = &call->options.operands;
    struct upload_plan plan = call->options.upload;
    if (operands->count > 1 && !options_have(&call->options, "upload"))
        plan.urls = (string_list){0};
    for (size_t i = 1; i < operands->count; i++)
        LIST_PUSH(call->pool, plan.urls, operands->items[i]);
    if (plan.urls.count)
        send_check_plan(call->pool, call->diag, &plan);
    else
        diag_error(call->diag, NULL, 0, 0,
                   "usage: clgate upload RUN URL...; or set `upload` in clgate.yaml");
    interrupt_catch();
    return conclude_by_upload(call->pool, call->diag, operands->items[0], &plan);
}

const struct command upload_command = {
    "upload",
    COMMAND_UPLOAD,
    command_upload,
    "RUN [URL...]",
    1,
    SIZE_MAX,
    "send a run's reports to stores and services",
    "  CLGATE_UPLOAD_TOKEN=... clgate upload tonight https://reports.example.com/clgate\n"
    "  clgate upload tonight s3://reports/clgate pushgateway+https://metrics.example.com\n"
    "  clgate upload tonight slack+env:CLGATE_UPLOAD_SLACK_URL --dry-run\n"};
