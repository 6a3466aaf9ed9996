//! A program and its children on Windows: a Job Object.
#![expect(unsafe_code, reason = "system calls")]

use std::{
    io,
    os::windows::{
        io::{AsRawHandle, FromRawHandle, OwnedHandle},
        process::CommandExt,
    },
    process::{Child, Command, ExitStatus},
    ptr,
    time::{Duration, Instant},
};

use windows_sys::Win32::{
    Foundation::{FILETIME, HANDLE, INVALID_HANDLE_VALUE},
    System::{
        Diagnostics::{
            Debug::{SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode},
            ToolHelp::{
                CreateToolhelp32Snapshot, TH32CS_SNAPTHREAD, THREADENTRY32, Thread32First,
                Thread32Next,
            },
        },
        JobObjects::*,
        ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS},
        Threading::{
            CREATE_SUSPENDED, GetThreadTimes, OpenProcess, OpenThread,
            PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_VM_READ, THREAD_QUERY_LIMITED_INFORMATION,
        },
    },
};

use super::Usage;
use crate::job::Limits;

const MOST_PROCESSES: usize = 256;
/// Wine keeps no account for a job. One that is still empty by now is made up from its threads.
const EMPTY_ACCOUNT: Duration = Duration::from_millis(50);

#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    /// `ResumeThread` needs the first thread's handle, which the standard library keeps to itself.
    fn NtResumeProcess(process: HANDLE) -> i32;
}

/// All its processes end when it is dropped, or when the judge dies.
pub struct Family {
    job: OwnedHandle,
    leader: Child,
    started: Instant,
    most: Usage,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for every process.
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_PROCESSES],
}

fn check(succeeded: i32) -> io::Result<()> {
    match succeeded {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// # Safety
///
/// `handle` must be what a call has just opened, or one of the two values for failure.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    check((!handle.is_null() && handle != INVALID_HANDLE_VALUE).into())?;
    // SAFETY: it is open, and nothing else owns it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

impl Family {
    pub fn start(mut command: Command, limits: &Limits) -> io::Result<Self> {
        let mut rules = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        rules.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | JOB_OBJECT_LIMIT_ACTIVE_PROCESS
            | JOB_OBJECT_LIMIT_JOB_MEMORY;
        rules.BasicLimitInformation.ActiveProcessLimit = MOST_PROCESSES as u32;
        // This counts memory that is never touched, so it only protects the machine.
        rules.JobMemoryLimit = limits.largest_allocation().try_into().unwrap_or(usize::MAX);
        // SAFETY: `rules` is the structure of its class. Children inherit the mode, and so show no
        // dialog for a crash or a missing library.
        let job = unsafe {
            SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
            let job = owned(CreateJobObjectW(ptr::null(), ptr::null()))?;
            let (class, size) = (
                JobObjectExtendedLimitInformation,
                size_of_val(&rules) as u32,
            );
            check(SetInformationJobObject(
                job.as_raw_handle(),
                class,
                (&raw const rules).cast(),
                size,
            ))?;
            job
        };
        // Suspended, so that it can start no child outside the job.
        let mut leader = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        // SAFETY: both handles are open.
        let released = unsafe {
            check(AssignProcessToJobObject(
                job.as_raw_handle(),
                leader.as_raw_handle(),
            ))
            .and_then(|()| check((NtResumeProcess(leader.as_raw_handle()) >= 0).into()))
        };
        released.inspect_err(|_| drop(leader.kill()))?;
        Ok(Self {
            job,
            leader,
            started: Instant::now(),
            most: Usage::default(),
        })
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.leader.try_wait()?.is_some())
    }

    pub fn usage(&mut self) -> Usage {
        let mut account = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let mut members = Members {
            assigned: 0,
            listed: 0,
            ids: [0; _],
        };
        // SAFETY: each is the structure of its class.
        unsafe {
            self.query(JobObjectBasicAccountingInformation, &mut account);
            self.query(JobObjectBasicProcessIdList, &mut members);
        }
        let members = Vec::from_iter(
            members
                .ids
                .iter()
                .take(members.listed as usize)
                .map(|&it| it as u32),
        );
        let ticks = match (account.TotalUserTime + account.TotalKernelTime) as u64 {
            0 if self.started.elapsed() > EMPTY_ACCOUNT => ticks_of_threads(&members).unwrap_or(0),
            ticks => ticks,
        };
        let together: usize = (members.iter())
            .filter_map(|&id| {
                let access = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ;
                // SAFETY: the handle is new.
                let process = unsafe { owned(OpenProcess(access, 0, id)) }.ok()?;
                Some(memory_of(&process).WorkingSetSize)
            })
            .sum();
        let memory = together.max(memory_of(&self.leader).PeakWorkingSetSize) as u64;
        self.most = Usage {
            cpu: Duration::from_nanos(100 * ticks).max(self.most.cpu),
            memory: Some(memory).filter(|&it| it > 0).max(self.most.memory),
        };
        self.most
    }

    pub fn end(mut self) -> io::Result<(ExitStatus, Usage)> {
        let usage = self.usage();
        // SAFETY: the handle is open.
        check(unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) })?;
        Ok((self.leader.wait()?, usage))
    }

    /// Fills `answer`, or leaves it as it is.
    ///
    /// # Safety
    ///
    /// `T` must be the structure of `class`.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS, answer: &mut T) {
        let (job, size) = (self.job.as_raw_handle(), size_of::<T>() as u32);
        // SAFETY: at most `size` bytes are written.
        unsafe {
            QueryInformationJobObject(
                job,
                class,
                ptr::from_mut(answer).cast(),
                size,
                ptr::null_mut(),
            )
        };
    }
}

/// All zeros if the system does not tell.
fn memory_of(process: &impl AsRawHandle) -> PROCESS_MEMORY_COUNTERS {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: at most `size` bytes are written.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    counters
}

/// The CPU time of the living threads of `processes`, in units of 100 ns.
fn ticks_of_threads(processes: &[u32]) -> io::Result<u64> {
    let mut entry = THREADENTRY32 {
        dwSize: size_of::<THREADENTRY32>() as u32,
        ..Default::default()
    };
    let ticks_of = |it: FILETIME| u64::from(it.dwHighDateTime) << 32 | u64::from(it.dwLowDateTime);
    let mut ticks = 0;
    // SAFETY: each handle is new, and each pointer is to one structure of the type that is written.
    unsafe {
        let threads = owned(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0))?;
        let mut is_found = Thread32First(threads.as_raw_handle(), &mut entry);
        while is_found != 0 {
            if processes.contains(&entry.th32OwnerProcessID)
                && let Ok(thread) = owned(OpenThread(
                    THREAD_QUERY_LIMITED_INFORMATION,
                    0,
                    entry.th32ThreadID,
                ))
            {
                let [mut start, mut end, mut kernel, mut user] = [FILETIME::default(); 4];
                GetThreadTimes(
                    thread.as_raw_handle(),
                    &mut start,
                    &mut end,
                    &mut kernel,
                    &mut user,
                );
                ticks += ticks_of(kernel) + ticks_of(user);
            }
            is_found = Thread32Next(threads.as_raw_handle(), &mut entry);
        }
    }
    Ok(ticks)
}
