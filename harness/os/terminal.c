#include "os/terminal.h"

#include "base/text.h"

#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

bool terminal_is_live(FILE *stream) {
    return isatty(fileno(stream)) && !text_equal(getenv("TERM"), "dumb");
}

bool terminal_takes_color(FILE *stream) {
    return terminal_is_live(stream) && !*text_or(getenv("NO_COLOR"), "");
}

unsigned terminal_columns(FILE *stream) {
    struct winsize window = {0};
    return ioctl(fileno(stream), TIOCGWINSZ, &window) == 0 ? window.ws_col : 0;
}
