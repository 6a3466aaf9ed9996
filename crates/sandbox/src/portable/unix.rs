//! A program and its children on macOS and other Unix systems: a process group.
#![expect(unsafe_code, reason = "system calls")]

use std::{
    io, mem,
    os::unix::process::{CommandExt, ExitStatusExt},
    process::{Command, ExitStatus},
    time::Duration,
};

use super::Usage;
use crate::job::Limits;

/// Its leader is not reaped until the end, so that the group's number cannot go to another.
pub struct Family {
    leader: libc::pid_t,
}

fn check(result: libc::c_int) -> io::Result<()> {
    match result {
        -1 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

impl Family {
    pub fn start(mut command: Command, limits: &Limits) -> io::Result<Self> {
        // This ends a loop even if the judge is gone, as Ctrl-C does not reach another group.
        let seconds = limits.time.as_secs().saturating_add(2) as libc::rlim_t;
        let cpu = libc::rlimit {
            rlim_cur: seconds,
            rlim_max: seconds,
        };
        let limit = move || {
            // SAFETY: it reads one `rlimit`. A limit that is lower already stays.
            unsafe { libc::setrlimit(libc::RLIMIT_CPU, &cpu) };
            Ok(())
        };
        // SAFETY: the closure makes one system call, and allocates nothing.
        let child = unsafe { command.process_group(0).pre_exec(limit) }.spawn()?;
        let leader = child.id().cast_signed();
        Ok(Self { leader })
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        let options = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
        // SAFETY: all zeros are a valid `siginfo_t`, and the call writes one.
        unsafe {
            let mut info: libc::siginfo_t = mem::zeroed();
            check(libc::waitid(
                libc::P_PID,
                self.leader as libc::id_t,
                &mut info,
                options,
            ))?;
            Ok(info.si_pid() != 0)
        }
    }

    /// CPU time is known only at the end.
    pub fn usage(&mut self) -> Usage {
        let (cpu, memory) = (Duration::ZERO, resident(self.leader));
        Usage { cpu, memory }
    }

    pub fn end(self) -> io::Result<(ExitStatus, Usage)> {
        let (mut status, last_seen) = (0, resident(self.leader));
        // SAFETY: the leader is our child, all zeros are a valid `rusage`, and the call writes one.
        let used = unsafe {
            libc::killpg(self.leader, libc::SIGKILL);
            libc::kill(self.leader, libc::SIGKILL);
            let mut used: libc::rusage = mem::zeroed();
            check(libc::wait4(self.leader, &mut status, 0, &mut used))?;
            used
        };
        let time = |it: libc::timeval| Duration::new(it.tv_sec as u64, 1000 * it.tv_usec as u32);
        // Other systems charge a new process with its parent's peak.
        let peak = cfg!(target_os = "macos").then_some(used.ru_maxrss as u64);
        let (cpu, memory) = (
            time(used.ru_utime) + time(used.ru_stime),
            peak.max(last_seen),
        );
        Ok((ExitStatus::from_raw(status), Usage { cpu, memory }))
    }
}

#[cfg(target_os = "macos")]
fn resident(process: libc::pid_t) -> Option<u64> {
    // SAFETY: all zeros are a valid structure, and this flavour writes one of that version.
    unsafe {
        let mut info: libc::rusage_info_v0 = mem::zeroed();
        let buffer = (&raw mut info).cast();
        check(libc::proc_pid_rusage(process, libc::RUSAGE_INFO_V0, buffer)).ok()?;
        Some(info.ri_resident_size)
    }
}

#[cfg(not(target_os = "macos"))]
fn resident(_: libc::pid_t) -> Option<u64> {
    None
}
