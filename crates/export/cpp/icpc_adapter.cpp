// ---- Added by `judge export`: the checker above, as an output validator ----
// A validator is called as `checker INPUT ANSWER FEEDBACK_DIR < OUTPUT`, and exits with 42 or 43.
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>

// glibc hands a constructor the very arguments that `main` will get. The child goes on to `main`.
__attribute__((constructor(101))) static void run_as_validator(int argc, char** argv) {
    if (argc < 4) _exit(1);
    static char output[4096], message[4096], buffer[1 << 16];
    std::snprintf(output, sizeof output, "%s/output.txt", argv[3]);
    std::snprintf(message, sizeof message, "%s/judgemessage.txt", argv[3]);
    int copy = creat(output, 0600);
    for (ssize_t length; (length = read(0, buffer, sizeof buffer)) > 0;) {
        if (write(copy, buffer, length) != length) _exit(1);
    }
    argv[3] = argv[2];
    argv[2] = output;
    if (fork() == 0) {
        dup2(creat(message, 0644), 2);
        return;
    }
    int status = 0;
    if (wait(&status) < 0 || !WIFEXITED(status)) _exit(1);
    unlink(output);
    int code = WEXITSTATUS(status);
    _exit(code == 0 ? 42 : code == 1 || code == 2 || code == 8 ? 43 : 1);
}
