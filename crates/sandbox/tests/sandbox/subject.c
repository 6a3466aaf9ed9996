/* The program under test: its first argument says how to behave. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <assert.h>
#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>

#define MIB (1L << 20)
#define IS(name) (strcmp(mode, name) == 0)

static char block[MIB];
static long amount;

static void *compute(void *unused) {
    struct timespec used;
    do clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    while (used.tv_sec * 1000 + used.tv_nsec / 1000000 < amount);
    return unused;
}

/* Whatever goes wrong, no process of a test lasts. */
static void *linger(void *unused) {
    sleep(30);
    return unused;
}

static void touch(long mib) {
    volatile char *memory = malloc(mib * MIB);
    for (long at = 0; at < mib * MIB; at += 4096) memory[at] = 1;
}

static long recurse(long kib) {
    volatile char frame[1024];
    frame[0] = 1;
    return kib ? recurse(kib - 1) + frame[0] : 0;
}

static int reach(int family, int type, void *address, socklen_t length) {
    int file = socket(family, type, 0), pair[2];
    if (file < 0 && family == AF_UNIX && socketpair(family, type, 0, pair) == 0) file = pair[0];
    if (type == SOCK_DGRAM) return sendto(file, "x", 1, 0, address, length);
    return connect(file, address, length);
}

/* Negative if the system refuses. */
static int attempt(const char *mode, const char *target) {
    struct sockaddr_in port = {.sin_family = AF_INET, .sin_port = htons(amount)};
    port.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    struct sockaddr_un path = {.sun_family = AF_UNIX};
    strncpy(path.sun_path, target, sizeof path.sun_path - 1);
    struct rlimit files = {100, 100};

    if (IS("read")) return open(target, O_RDONLY);
    if (IS("list")) return opendir(target) ? 0 : -1;
    if (IS("write")) return open(target, O_WRONLY | O_CREAT | O_APPEND, 0600);
    if (IS("truncate")) return truncate(target, 0);
    if (IS("read-truncate")) return open(target, O_RDONLY | O_TRUNC);
    if (IS("chmod")) return chmod(target, 0777);
    if (IS("fchmod")) return fchmod(open(target, O_RDONLY), 0777);
    if (IS("chown")) return chown(target, getuid(), getgid());
    if (IS("utime")) return utime(target, NULL);
    if (IS("remove")) return unlink(target);
    if (IS("mkdir")) return mkdir(target, 0700);
    if (IS("symlink")) return symlink(target, "link");
    if (IS("link")) return link(target, "link");
    if (IS("rename")) return rename(target, "moved");
    if (IS("fifo")) return mkfifo("fifo", 0600);
    if (IS("tcp")) return reach(AF_INET, SOCK_STREAM, &port, sizeof port);
    if (IS("udp")) return reach(AF_INET, SOCK_DGRAM, &port, sizeof port);
    if (IS("unix")) return reach(AF_UNIX, SOCK_STREAM, &path, sizeof path);
    if (IS("unix-datagram")) return reach(AF_UNIX, SOCK_DGRAM, &path, sizeof path);
    if (IS("signal")) return kill(amount, SIGCONT);
    if (IS("signal-group")) return kill(-amount, SIGCONT);
    if (IS("signal-thread")) return tgkill(amount, amount, SIGCONT);
    if (IS("signal-parent")) return kill(getppid(), 0);
    if (IS("signal-by-file")) return fcntl(1, F_SETOWN, (int)amount);
    if (IS("renice")) return setpriority(PRIO_PROCESS, amount, 19);
    if (IS("limit")) return prlimit(amount, RLIMIT_NOFILE, &files, NULL);
    if (IS("leave-group")) return setpgid(0, 0);
    if (IS("signal-child")) {
        pid_t child = fork();
        if (child == 0) linger(NULL);
        return kill(child, SIGTERM);
    }
    abort();
}

int main(int argc, char **argv) {
    const char *mode = argv[1];
    amount = argc > 2 ? atol(argv[argc - 1]) : 0;
    pthread_t threads[300];
    memset(block, 'x', IS("cat") ? 0 : MIB);

    if (IS("try")) puts(attempt(argv[2], argv[3]) < 0 ? "refused" : "allowed");
    if (IS("cat"))
        for (long count; (count = fread(block, 1, MIB, stdin)) > 0;) fwrite(block, 1, count, stdout);
    if (IS("environment"))
        for (char **variable = environ; *variable; variable++) puts(*variable);
    if (IS("open-files"))
        for (int file = 0; file < 256; file++)
            if (fcntl(file, F_GETFD) >= 0) printf("%d ", file);
    if (IS("exit")) return amount;
    if (IS("assert")) assert(amount == 1);
    if (IS("crash")) *(volatile int *)amount = 1;
    if (IS("sleep")) usleep(amount * 1000);
    if (IS("compute")) compute(NULL);
    if (IS("compute-threads")) {
        for (int i = 0; i < 4; i++) pthread_create(&threads[i], NULL, compute, NULL);
        for (int i = 0; i < 4; i++) pthread_join(threads[i], NULL);
    }
    if (IS("compute-children")) {
        for (int i = 0; i < 4; i++)
            if (fork() == 0) return compute(NULL) != NULL;
        while (wait(NULL) > 0) continue;
    }
    if (IS("touch")) touch(amount);
    if (IS("touch-slowly"))
        for (int i = 0; i < amount; i++) touch(1);
    if (IS("touch-in-children")) {
        for (int i = 0; i < 4; i++)
            if (fork() == 0) touch(amount), linger(NULL), exit(0);
        linger(NULL);
    }
    if (IS("touch-and-share")) {
        touch(amount);
        if (fork() == 0) usleep(100000), _exit(0);
        if (vfork() == 0) usleep(100000), _exit(0);
    }
    if (IS("raise-stack") && setrlimit(RLIMIT_STACK, &(struct rlimit){RLIM_INFINITY, RLIM_INFINITY})) return 1;
    if (IS("recurse") || IS("raise-stack")) printf("%ld", recurse(amount * 1024));
    if (IS("print-late")) usleep(700000), fwrite(block, 1, MIB, stdout);
    if (IS("print") || IS("complain"))
        for (long i = 0; i != amount; i++) fwrite(block, 1, MIB, IS("print") ? stdout : stderr);
    if (IS("complain")) fputs("last words", stderr);
    if (IS("one-file") || IS("many-files") || IS("unlinked-files")) {
        for (int i = 0; i < amount; i++) {
            char name[16];
            sprintf(name, "%d", IS("one-file") ? 0 : i / 2);
            int file = open(name, O_WRONLY | O_CREAT | O_APPEND, 0600);
            if (IS("unlinked-files")) unlink(name);
            if (write(file, block, MIB / 2) < 0) return 1;
        }
        linger(NULL);
    }
    if (IS("move"))
        return mkdir("a", 0700) || mkdir("b", 0700) || creat("a/file", 0600) < 0 || rename("a/file", "b/file");
    if (IS("litter")) return mkdir("closed", 0300) || creat("closed/file", 0) < 0;
    if (IS("processes") || IS("threads")) {
        for (int i = 0; i < 300; i++) {
            if (IS("threads")) pthread_create(&threads[i], NULL, linger, NULL);
            else if (fork() == 0) linger(NULL), _exit(0);
            dprintf(1, ".");
        }
        linger(NULL);
    }
    if (IS("short-lived"))
        for (int i = 0; i < 300; i++)
            if (fork() == 0) _exit(0);
            else wait(NULL);
    if (IS("daemon")) {
        if (fork() == 0) {
            setsid();
            if (fork() == 0) linger(NULL);
            _exit(0);
        }
        wait(NULL);
        usleep(amount * 1000);
    }
    return 0;
}
