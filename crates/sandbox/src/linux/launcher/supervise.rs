//! Watching one job from its start until its last process is gone.

use std::{
    io,
    os::fd::{AsFd, BorrowedFd},
    process::ExitStatus,
    time::{Duration, Instant},
};

use libc::pid_t;
use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    io::retry_on_intr,
    process::{Pid, getpgid},
};

use super::{
    listener::{Listener, Purpose},
    setup::Launcher,
    sys::{self, Children},
    usage::{Snapshot, folder_bytes, is_only_child, peak_memory_of},
};
use crate::{
    execution::{Clock, Failure, Outcome},
    job::{Limits, MIB},
    linux::channel::{Channel, Instruction, Reply, ServerUsage},
};

/// The time between two snapshots. Most runs end before the first.
const TICK: Duration = Duration::from_millis(10);
/// Threads and processes at once. A JVM on a large machine has about a hundred.
const MOST_TASKS: usize = 256;
/// A run that a busy machine draws out to this many times its wall time is given up, unjudged.
const MOST_SLOWDOWN: u32 = 100;
/// What the room may hold besides files that add up to twice the output limit.
const SPARE_DISK: u64 = 64 * MIB;

/// Returns when the job has no process left. The judge may end it early.
pub fn supervise(
    launcher: &Launcher<'_>,
    judge: &mut Channel,
    leader: pid_t,
    outputs: [BorrowedFd<'_>; 2],
    limits: Limits,
) -> io::Result<Reply> {
    let mut watch = Watch {
        launcher,
        leader,
        outputs,
        limits,
        started: Instant::now(),
        status: None,
        cpu_time: Duration::ZERO,
        earlier_cpu_time: Duration::ZERO,
        is_paused: false,
        asleep: Duration::ZERO,
        slept_at: None,
        has_signalled: false,
        peak_memory: 0,
        tasks: 1,
    };
    let stopped = watch.until_the_end(judge);
    watch.kill_the_rest();
    Ok(watch.reply(stopped?))
}

/// Why the watch over a job ended.
enum End {
    LeaderEnded,
    /// By the judge, which does so when there is too much output.
    Stopped,
    Breach(Outcome),
    Overloaded,
}

struct Watch<'a> {
    launcher: &'a Launcher<'a>,
    /// The first process, whose number is also its group's.
    leader: pid_t,
    /// The writing ends of its standard output and error.
    outputs: [BorrowedFd<'a>; 2],
    limits: Limits,
    started: Instant,
    /// The leader's, once it has ended.
    status: Option<ExitStatus>,
    /// Of the processes that have been reaped.
    cpu_time: Duration,
    /// What a server had used at its last pause, which does not count against the present run.
    earlier_cpu_time: Duration,
    /// Whether it is a server between two runs.
    is_paused: bool,
    /// For how long no thread wanted to run.
    asleep: Duration,
    /// Its CPU time at the last snapshot, if it was asleep then.
    slept_at: Option<Duration>,
    has_signalled: bool,
    peak_memory: u64,
    /// At least as many as the job has.
    tasks: usize,
}

impl Watch<'_> {
    /// Waits for the leader to end, or for a reason to stop it.
    fn until_the_end(&mut self, judge: &mut Channel) -> io::Result<End> {
        let listener = self.launcher.listener.as_ref();
        let child_signals = self.launcher.child_signals.as_fd();
        let calls = listener.map_or(child_signals, AsFd::as_fd);
        let mut last_snapshot = self.started;
        loop {
            let timeout = (!self.is_paused).then(|| TICK.saturating_sub(last_snapshot.elapsed()));
            let [ended, instructed, asked] = wait([child_signals, judge.as_fd(), calls], timeout)?;
            if ended {
                self.reap();
            }
            if self.status.is_some() {
                return Ok(End::LeaderEnded);
            } else if instructed {
                match judge.receive() {
                    Ok((Instruction::Resume(limits), _)) => self.resume(limits),
                    Ok((Instruction::Pause, _)) if self.has_filled_disk() => {
                        return Ok(End::Breach(Outcome::OutputLimit));
                    }
                    Ok((Instruction::Pause, _)) => judge.send(&self.pause()?, &[])?,
                    _ => return Ok(End::Stopped),
                }
                last_snapshot = Instant::now();
            }
            let mut breach = listener
                .filter(|_| asked)
                .and_then(|listener| self.answer(listener));
            if breach.is_none() && !self.is_paused && last_snapshot.elapsed() >= TICK {
                breach = self.inspect(last_snapshot.elapsed());
                last_snapshot = Instant::now();
            }
            if let Some(outcome) = breach {
                return Ok(End::Breach(outcome));
            } else if !self.is_paused
                && self.started.elapsed() / MOST_SLOWDOWN > self.limits.wall_time()
            {
                return Ok(End::Overloaded);
            }
        }
    }

    fn resume(&mut self, limits: Limits) {
        self.limits = limits;
        self.is_paused = false;
        self.started = Instant::now();
        self.asleep = Duration::ZERO;
        self.slept_at = None;
        self.peak_memory = 0;
    }

    fn pause(&mut self) -> io::Result<Reply> {
        self.is_paused = true;
        self.earlier_cpu_time = self.cpu_time + Snapshot::of(self.leader).cpu_time();
        let own_peak = peak_memory_of(self.leader).ok_or(io::ErrorKind::NotFound)?;
        Ok(Reply::Paused(ServerUsage {
            cpu_time: sys::cpu_time_of(self.leader)?,
            peak_memory: own_peak.max(self.peak_memory),
            is_alone: self.cpu_time.is_zero() && is_only_child(self.leader),
        }))
    }

    /// Decides on a held system call. One that breaks a limit gets no answer.
    fn answer(&mut self, listener: &Listener) -> Option<Outcome> {
        let call = listener.next_call()?;
        let allow = match call.purpose {
            Purpose::Signal { target } => {
                self.has_signalled = true;
                self.owns(target)
            }
            Purpose::Allocate { bytes } if bytes > self.limits.largest_allocation() => {
                return Some(Outcome::MemoryLimit);
            }
            Purpose::Allocate { .. } => true,
            Purpose::HandleChildren { action } => {
                listener.restart_after_handler(&call, action).ok();
                true
            }
            Purpose::StartTask => {
                if self.tasks >= MOST_TASKS {
                    self.tasks = self.snapshot().tasks;
                }
                self.tasks += 1;
                if self.tasks > MOST_TASKS {
                    return Some(Outcome::Failed(Failure::TooManyTasks));
                }
                true
            }
        };
        listener.answer(&call, allow);
        None
    }

    /// Whether a signal to `target` stays within the job.
    fn owns(&self, target: pid_t) -> bool {
        match target {
            0 => true,
            ..0 => target == -self.leader,
            _ => getpgid(Pid::from_raw(target)).is_ok_and(|it| it.as_raw_pid() == self.leader),
        }
    }

    /// Takes a snapshot, `interval` after the last, and names a limit that the job has passed.
    fn inspect(&mut self, interval: Duration) -> Option<Outcome> {
        let snapshot = self.snapshot();
        let mut memory = snapshot.memory();
        if memory > self.peak_memory && snapshot.pids().count() > 1 {
            // A process that starts or ends during a snapshot can make shared pages count twice.
            memory = memory.min(self.snapshot().memory());
        }
        self.peak_memory = self.peak_memory.max(memory);
        let cpu_time = (self.cpu_time + snapshot.cpu_time()).saturating_sub(self.earlier_cpu_time);
        let is_asleep = !snapshot.is_active && !self.waits_for_judge();
        if is_asleep {
            // A long interval means that the launcher was held up. It all counts only if the job
            // did nothing meanwhile.
            let slept_through = self.slept_at == Some(cpu_time);
            self.asleep += if slept_through {
                interval
            } else {
                interval.min(TICK)
            };
        }
        self.slept_at = is_asleep.then_some(cpu_time);
        if self.peak_memory > self.limits.memory {
            Some(Outcome::MemoryLimit)
        } else if snapshot.tasks > MOST_TASKS {
            Some(Outcome::Failed(Failure::TooManyTasks))
        } else if cpu_time > self.limits.time {
            Some(Outcome::TimeLimit(Clock::Cpu))
        } else if cpu_time + self.asleep > self.limits.wall_time() {
            Some(Outcome::TimeLimit(Clock::Wall))
        } else if self.fills_disk(snapshot.unlinked_bytes()) {
            Some(Outcome::OutputLimit)
        } else {
            None
        }
    }

    /// Whether a pipe is full: a job that sleeps then is kept waiting by a busy judge.
    fn waits_for_judge(&self) -> bool {
        let mut pipes = self
            .outputs
            .map(|pipe| PollFd::from_borrowed_fd(pipe, PollFlags::OUT));
        poll(&mut pipes, Some(&Timespec::default())).is_ok_and(|ready| ready < pipes.len())
    }

    /// Whether a run that is over has left too much. A short one had no time to.
    fn has_filled_disk(&self) -> bool {
        self.started.elapsed() > TICK && self.fills_disk(0)
    }

    fn fills_disk(&self, unlinked_bytes: u64) -> bool {
        let bytes = folder_bytes(self.launcher.room).saturating_add(unlinked_bytes);
        bytes.saturating_sub(SPARE_DISK) / 2 > self.limits.output
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::take(self.status.is_none().then_some(self.leader))
    }

    /// Collects the children that have ended, and says whether any is left.
    fn reap(&mut self) -> bool {
        let mut signal = [0; size_of::<libc::signalfd_siginfo>()];
        rustix::io::read(&self.launcher.child_signals, &mut signal).ok();
        loop {
            match sys::reap() {
                Children::Ended(process) => {
                    self.cpu_time += process.cpu_time;
                    self.peak_memory = self.peak_memory.max(process.peak_memory);
                    if process.pid == self.leader {
                        self.status = Some(process.status);
                    }
                }
                Children::Running => return true,
                Children::None => return false,
            }
        }
    }

    fn kill_the_rest(&mut self) {
        let Launcher {
            secret, listener, ..
        } = self.launcher;
        while self.reap() {
            secret.kill(-self.leader);
            // Only an unconfined process can have left the group.
            if listener.is_none() {
                self.snapshot().pids().for_each(|pid| secret.kill(pid));
            }
            wait([self.launcher.child_signals.as_fd()], Some(TICK)).ok();
        }
    }

    /// A limit that was passed explains a crash, so it comes first. Each is checked again on the
    /// final figures, so that it does not matter when snapshots were taken.
    fn reply(&self, end: End) -> Reply {
        let waited = self.started.elapsed();
        let cpu_time = self.cpu_time.saturating_sub(self.earlier_cpu_time);
        let outcome = match (end, self.status.map(Outcome::from)) {
            _ if self.peak_memory > self.limits.memory => Outcome::MemoryLimit,
            _ if cpu_time > self.limits.time => Outcome::TimeLimit(Clock::Cpu),
            (End::Breach(outcome), _) => outcome,
            (End::Overloaded, _) => return Reply::Overloaded { waited },
            _ if self.has_filled_disk() => Outcome::OutputLimit,
            (_, Some(Outcome::Failed(Failure::Signal(libc::SIGXFSZ))) | None) => {
                Outcome::OutputLimit
            }
            (End::Stopped, _) => Outcome::OutputLimit,
            (_, Some(Outcome::Failed(Failure::Signal(libc::SIGKILL)))) if !self.has_signalled => {
                return Reply::Killed;
            }
            (_, Some(outcome)) => outcome,
        };
        Reply::Ended {
            outcome,
            cpu_time,
            peak_memory: self.peak_memory,
        }
    }
}

/// Says which files are readable, as soon as one is or `timeout` has passed.
fn wait<const N: usize>(
    files: [BorrowedFd<'_>; N],
    timeout: Option<Duration>,
) -> io::Result<[bool; N]> {
    let timeout = timeout
        .map(Timespec::try_from)
        .transpose()
        .map_err(io::Error::other)?;
    let mut polled = files.map(|file| PollFd::from_borrowed_fd(file, PollFlags::IN));
    retry_on_intr(|| poll(&mut polled, timeout.as_ref()))?;
    Ok(polled.map(|file| !file.revents().is_empty()))
}
