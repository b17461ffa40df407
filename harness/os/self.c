#include "os/self.h"

#include "os/files.h"

#include <fcntl.h>
#include <locale.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

int self_pid(void) {
    return getpid();
}

static string_list words_in(struct pool *pool, const char *path) {
    size_t size = 0;
    const char *line = file_read(pool, path, 16 << 20, &size);
    string_list words = {0};
    for (size_t at = 0; line && at < size; at += strlen(line + at) + 1)
        LIST_PUSH(pool, words, line + at);
    return words;
}

string_list self_command(struct pool *pool) {
    return words_in(pool, "/proc/self/cmdline");
}

string_list self_first_environment(struct pool *pool) {
    return words_in(pool, "/proc/self/environ");
}

string_list self_environment(struct pool *pool) {
    string_list entries = {0};
    for (char **entry = environ; *entry; entry++)
        LIST_PUSH(pool, entries, *entry);
    return entries;
}

FILE *self_take_input(int fd) {
    return fcntl(fd, F_SETFD, FD_CLOEXEC) == 0 ? fdopen(fd, "r") : NULL;
}

bool self_enter_folder(const char *path) {
    return chdir(path) == 0;
}

void self_forbid_core_files(void) {
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

void self_keep_c_locale(void) {
    uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));
}

void self_terminate(void) {
    kill(getpid(), SIGTERM);
}

void self_die_of(int signal_number) {
    sigset_t none;
    sigemptyset(&none);
    signal(signal_number, SIG_DFL);
    pthread_sigmask(SIG_SETMASK, &none, NULL);
    raise(signal_number);
    _exit(1);
}
