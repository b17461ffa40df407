#include "os/self.h"

#include "os/files.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

int self_pid(void) {
    return getpid();
}

string_list self_command(struct pool *pool) {
    size_t size = 0;
    const char *line = file_read(pool, "/proc/self/cmdline", 1 << 20, &size);
    string_list words = {0};
    for (size_t at = 0; line && at < size; at += strlen(line + at) + 1)
        LIST_PUSH(pool, words, line + at);
    return words;
}

string_list self_environment(struct pool *pool) {
    string_list entries = {0};
    for (char **entry = environ; *entry; entry++)
        LIST_PUSH(pool, entries, *entry);
    return entries;
}

void self_die_of(int signal_number) {
    sigset_t none;
    sigemptyset(&none);
    signal(signal_number, SIG_DFL);
    pthread_sigmask(SIG_SETMASK, &none, NULL);
    raise(signal_number);
    _exit(1);
}
