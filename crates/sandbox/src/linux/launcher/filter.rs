//! Which system calls a confined job may make.
//!
//! Whatever is not named here fails with `ENOSYS`, as on a kernel without it. That covers sockets,
//! `io_uring`, `ptrace`, mounts, keys, shared memory, and every call yet to be invented.

use libc::*;

use super::{
    bpf::{self, ALLOW, ASK, Rule, Test, fail},
    sys::Secret,
};
use crate::job::HUGE_ALLOCATION;

/// Calls that touch only the job itself, files that it has open, or paths that Landlock guards.
#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    // Open files
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev,
    SYS_lseek, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_fstat, SYS_fstatfs,
    SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_getdents64, SYS_splice, SYS_copy_file_range,
    SYS_sendfile, SYS_sendmsg, SYS_recvmsg, SYS_sendto, SYS_recvfrom, SYS_shutdown, SYS_getsockname,
    SYS_getpeername, SYS_getsockopt,
    // Paths
    SYS_newfstatat, SYS_statx, SYS_statfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat,
    SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat, SYS_renameat2, SYS_umask,
    SYS_execve, SYS_landlock_add_rule, SYS_landlock_restrict_self,
    // Memory
    SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
    SYS_membarrier,
    // Waiting
    SYS_futex, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait,
    SYS_eventfd2, SYS_nanosleep, SYS_clock_nanosleep, SYS_sched_yield, SYS_wait4, SYS_waitid,
    SYS_restart_syscall,
    // Its own signals and timers
    SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_signalfd4, SYS_setitimer, SYS_getitimer,
    SYS_timer_create, SYS_timer_settime, SYS_timer_gettime, SYS_timer_delete, SYS_timerfd_create,
    SYS_timerfd_settime,
    // Its own life
    SYS_exit, SYS_exit_group, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq,
    // Questions
    SYS_getpid, SYS_gettid, SYS_getppid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid,
    SYS_getgid, SYS_getegid, SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_capget,
    SYS_getrusage, SYS_times, SYS_getpriority, SYS_sched_getaffinity, SYS_sched_getparam,
    SYS_sched_getscheduler, SYS_sched_get_priority_min, SYS_sched_get_priority_max, SYS_getcpu,
    SYS_uname, SYS_sysinfo, SYS_getrandom, SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday,
];

/// Older forms of the calls above, which later architectures left out.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const HARMLESS_OLD: &[c_long] = &[
    SYS_dup2, SYS_pipe, SYS_getdents, SYS_stat, SYS_lstat, SYS_access, SYS_readlink,
    SYS_creat, SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename, SYS_renameat, SYS_poll, SYS_select,
    SYS_epoll_create, SYS_epoll_wait, SYS_pause, SYS_alarm, SYS_arch_prctl, SYS_getpgrp,
    SYS_getrlimit, SYS_time,
];
/// `renameat`, which `libc` does not name on every ARM64 target.
#[cfg(target_arch = "aarch64")]
const HARMLESS_OLD: &[c_long] = &[38];

/// Calls that tools expect every kernel to have, and whose refusal they understand.
const REFUSED: &[c_long] = &[
    SYS_socket,
    SYS_setsid,
    SYS_fchmod,
    SYS_fchmodat,
    SYS_fchown,
    SYS_fchownat,
    SYS_utimensat,
    #[cfg(target_arch = "x86_64")]
    SYS_chmod,
];

/// Calls that the launcher looks at first.
const SUPERVISED: &[c_long] = &[
    SYS_tkill,
    SYS_tgkill,
    #[cfg(target_arch = "x86_64")]
    SYS_fork,
    #[cfg(target_arch = "x86_64")]
    SYS_vfork,
];

/// The filter for a launcher and its jobs. The first rule that fits a call decides.
pub fn program(secret: Secret) -> Vec<sock_filter> {
    let mut rules = Vec::new();
    for (calls, action) in [
        (HARMLESS, ALLOW),
        (HARMLESS_OLD, ALLOW),
        (REFUSED, fail(EPERM)),
        (SUPERVISED, ASK),
    ] {
        rules.extend(calls.iter().map(|&call| Rule::new(call, action)));
    }
    rules.extend(process_rules(secret));
    rules.extend(file_rules());
    rules.extend(memory_rules());
    bpf::compile(&rules, fail(ENOSYS))
}

/// A job stays in its process group, dies with the launcher, and changes no other process.
fn process_rules(Secret(secret): Secret) -> Vec<Rule> {
    let escapes = CLONE_PARENT
        | CLONE_NEWUSER
        | CLONE_NEWNS
        | CLONE_NEWPID
        | CLONE_NEWNET
        | CLONE_NEWIPC
        | CLONE_NEWUTS
        | CLONE_NEWCGROUP;
    let mut rules = Vec::new();
    for call in [SYS_clone, SYS_kill, SYS_setpgid, SYS_prctl] {
        rules.push(Rule::new(call, ALLOW).when(Test::Exactly(2, secret)));
    }
    for option in [PR_SET_NAME, PR_GET_NAME] {
        rules.push(Rule::new(SYS_prctl, ALLOW).when(Test::is(0, option)));
    }
    rules.extend([
        Rule::new(SYS_prctl, fail(EINVAL)),
        Rule::new(SYS_setpgid, fail(EPERM)),
        Rule::new(SYS_clone, ASK).when(Test::bits(0, escapes, 0)),
        Rule::new(SYS_kill, ASK),
        Rule::new(SYS_rt_sigaction, ASK)
            .when(Test::is(0, SIGCHLD))
            .when(Test::AtLeast(1, 1)),
        Rule::new(SYS_rt_sigaction, ALLOW),
        Rule::new(SYS_prlimit64, ALLOW).when(Test::is(0, 0)),
    ]);
    rules
}

/// What the first version of Landlock leaves open.
fn file_rules() -> Vec<Rule> {
    let mut rules = Vec::new();
    // Opening a file that may only be read would otherwise be enough to empty it.
    for (call, flags) in [
        (SYS_openat, 2),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, 1),
    ] {
        for access in [O_RDONLY, O_WRONLY | O_RDWR] {
            let truncates = Test::bits(flags, O_TRUNC | O_WRONLY | O_RDWR, O_TRUNC | access);
            rules.push(Rule::new(call, fail(EACCES)).when(truncates));
        }
        rules.push(Rule::new(call, ALLOW));
    }
    // Not the commands that have signals sent to other processes, or that take leases.
    for command in [
        F_DUPFD,
        F_DUPFD_CLOEXEC,
        F_GETFD,
        F_SETFD,
        F_GETFL,
        F_SETFL,
        F_GETLK,
        F_SETLK,
        F_SETLKW,
    ] {
        rules.push(Rule::new(SYS_fcntl, ALLOW).when(Test::is(1, command)));
    }
    for request in [
        FIONREAD,
        FIONBIO,
        FIOCLEX,
        FIONCLEX,
        SECCOMP_IOCTL_NOTIF_RECV,
        SECCOMP_IOCTL_NOTIF_ID_VALID,
        SECCOMP_IOCTL_NOTIF_SEND,
    ] {
        rules.push(Rule::new(SYS_ioctl, ALLOW).when(Test::is(1, request as c_int)));
    }
    // A pair of connected sockets is a pipe. A datagram socket could still address others.
    for kind in [SOCK_STREAM, SOCK_SEQPACKET] {
        let pair = Rule::new(SYS_socketpair, ALLOW).when(Test::is(0, AF_UNIX));
        rules.push(pair.when(Test::bits(1, 0xF, kind)));
    }
    rules.extend([
        Rule::new(SYS_fcntl, fail(EINVAL)),
        Rule::new(SYS_ioctl, fail(ENOTTY)),
    ]);
    rules
}

/// The launcher hears of each huge allocation, though not of address space that is only reserved.
fn memory_rules() -> [Rule; 2] {
    let huge = Rule::new(SYS_mmap, ASK)
        .when(Test::AtLeast(1, HUGE_ALLOCATION as u32))
        .when(Test::bits(2, PROT_WRITE, PROT_WRITE))
        .when(Test::bits(3, MAP_NORESERVE | MAP_STACK, 0));
    [huge, Rule::new(SYS_mmap, ALLOW)]
}
