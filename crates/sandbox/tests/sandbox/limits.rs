//! Each way for a run to end, and the figures that come with it.

use std::{
    hint::black_box,
    num::NonZero,
    thread,
    time::{Duration, Instant},
};

use maze_sandbox::{Clock, Error, Failure, Job, Limits, MIB, Mode, Outcome};

use crate::{LIMITS, job, open, run, run_job};

const MODES: [Mode; 3] = [Mode::Confined, Mode::Unconfined, Mode::Portable];

fn within_ms(milliseconds: u64) -> Limits {
    Limits {
        time: Duration::from_millis(milliseconds),
        ..LIMITS
    }
}

#[test]
fn any_bytes_pass_through_unchanged() {
    let input: Vec<u8> = (0..=255).cycle().take(LIMITS.output as usize).collect();
    for mode in MODES {
        let sandbox = open(mode);
        for input in [&input[..], b"", b"0\r\n1"] {
            let execution = sandbox
                .room()
                .unwrap()
                .run(&job(&["cat"]), input, &LIMITS)
                .unwrap();
            assert_eq!(execution.outcome, Outcome::Exited, "{mode:?}");
            assert!(execution.stdout == input, "{mode:?}");
        }
    }
}

#[test]
fn reading_standard_input_is_noticed() {
    for mode in MODES {
        let sandbox = open(mode);
        let reads = |args| {
            sandbox
                .room()
                .unwrap()
                .run(&job(args), b"01", &LIMITS)
                .unwrap()
                .read_stdin
        };
        assert!(reads(&["cat"]) && !reads(&["exit", "0"]), "{mode:?}");
    }
}

#[test]
fn a_failure_is_named() {
    for mode in MODES {
        for (args, failure, name) in [
            (["exit", "3"], Failure::Status(3), None),
            (["crash", "0"], Failure::Signal(11), Some("SIGSEGV")),
            (["assert", "0"], Failure::Signal(6), Some("SIGABRT")),
        ] {
            let execution = run_job(mode, &job(&args), LIMITS);
            assert_eq!(execution.outcome, Outcome::Failed(failure), "{mode:?}");
            assert_eq!(failure.signal_name(), name);
        }
    }
}

#[test]
fn a_missing_executable_is_no_verdict() {
    for mode in MODES {
        let sandbox = open(mode);
        let result = sandbox
            .room()
            .unwrap()
            .run(&Job::new("/no/such/program"), b"", &LIMITS);
        assert!(matches!(result, Err(Error::Start { .. })), "{result:?}");
        let next = sandbox.room().unwrap().run(&job(&["exit"]), b"", &LIMITS);
        assert_eq!(next.unwrap().outcome, Outcome::Exited);
    }
}

#[test]
fn cpu_time_includes_threads_and_children() {
    for args in ["compute 30000", "compute-threads 70", "compute-children 70"] {
        let execution = run(args, within_ms(200));
        assert_eq!(execution.outcome, Outcome::TimeLimit(Clock::Cpu), "{args}");
        assert!(execution.cpu_time < Duration::from_secs(2), "{args}");
    }
    let execution = run("compute-children 25", LIMITS);
    assert_eq!(execution.outcome, Outcome::Exited);
    assert!(execution.cpu_time >= Duration::from_millis(100));
}

#[test]
fn sleep_counts_only_as_wall_time() {
    assert_eq!(run("sleep 200", within_ms(100)).outcome, Outcome::Exited);
    for mode in MODES {
        let execution = run_job(mode, &job(&["sleep", "30000"]), within_ms(50));
        assert_eq!(
            execution.outcome,
            Outcome::TimeLimit(Clock::Wall),
            "{mode:?}"
        );
    }
}

#[test]
fn the_portable_runner_tells_a_loop_from_sleep() {
    let execution = run_job(Mode::Portable, &job(&["compute", "30000"]), within_ms(5));
    assert_eq!(execution.outcome, Outcome::TimeLimit(Clock::Cpu));
}

#[test]
fn waiting_for_a_core_does_not_count() {
    const RIVALS: usize = 20;
    let limits = within_ms(100);
    let cores = thread::available_parallelism()
        .map_or(1, NonZero::get)
        .min(8);
    let (sandbox, job) = (open(Mode::Confined), job(&["compute", "60"]));
    thread::scope(|scope| {
        for _ in 0..RIVALS * cores {
            scope.spawn(|| {
                let started = Instant::now();
                let execution = sandbox.room().unwrap().run(&job, b"", &limits).unwrap();
                assert_eq!(
                    execution.outcome,
                    Outcome::Exited,
                    "after {:?}",
                    started.elapsed()
                );
            });
        }
    });
}

#[test]
fn peak_memory_is_the_programs_own() {
    let ballast = black_box(vec![1_u8; 100 << 20]);
    for (args, mib) in [("exit 0", 0..16), ("touch 40", 40..50)] {
        let execution = run(args, LIMITS);
        assert_eq!(execution.outcome, Outcome::Exited);
        assert!(
            mib.contains(&(execution.peak_memory.unwrap() / MIB)),
            "{execution:?}"
        );
    }
    drop(ballast);
}

#[test]
fn every_kind_of_hog_is_out_of_memory() {
    for args in [
        "touch 70",
        "touch-slowly 2000",
        "touch 1000000",
        "touch-in-children 30",
        "recurse 1000",
    ] {
        let execution = run(args, LIMITS);
        assert_eq!(execution.outcome, Outcome::MemoryLimit, "{args}");
        assert!(execution.peak_memory.unwrap() < 1500 * MIB, "{args}");
    }
}

#[test]
fn shared_memory_counts_once() {
    assert_eq!(run("touch-and-share 45", LIMITS).outcome, Outcome::Exited);
}

#[test]
fn the_stack_is_as_large_as_the_memory_limit() {
    assert_eq!(run("recurse 50", LIMITS).stdout, b"51200");
}

#[test]
fn endless_output_is_cut_off() {
    for mode in MODES {
        let sandbox = open(mode);
        let run = |mib| {
            sandbox
                .room()
                .unwrap()
                .run(&job(&["print", mib]), b"", &LIMITS)
                .unwrap()
        };
        for (mib, outcome) in [
            ("-1", Outcome::OutputLimit),
            ("5", Outcome::OutputLimit),
            ("4", Outcome::Exited),
        ] {
            let execution = run(mib);
            assert_eq!(execution.outcome, outcome, "{mode:?}");
            assert_eq!(execution.stdout.len() as u64, LIMITS.output);
        }
    }
}

#[test]
fn standard_error_is_drained_and_its_end_kept() {
    for mode in MODES {
        let execution = run_job(mode, &job(&["complain", "20"]), LIMITS);
        assert_eq!(execution.outcome, Outcome::Exited);
        assert!(execution.stderr_tail.ends_with("xxlast words"));
        assert_eq!(execution.stderr_tail.len(), 16 << 10);
    }
    let endless = run("complain -1", within_ms(100));
    assert!(matches!(endless.outcome, Outcome::TimeLimit(_)));
}

#[test]
fn the_disk_cannot_be_filled() {
    let limits = Limits {
        output: MIB,
        ..LIMITS
    };
    for args in ["one-file 200", "many-files 200", "unlinked-files 200"] {
        assert_eq!(run(args, limits).outcome, Outcome::OutputLimit, "{args}");
    }
}

#[test]
fn tasks_are_bounded_at_once_and_not_in_all() {
    for args in ["processes", "threads"] {
        let execution = run(args, LIMITS);
        assert_eq!(execution.outcome, Outcome::Failed(Failure::TooManyTasks));
        assert_eq!(execution.stdout.len(), 255, "{args}");
    }
    assert_eq!(run("short-lived", LIMITS).outcome, Outcome::Exited);
}

#[test]
fn a_shell_can_run_pipelines() {
    let script = "i=0; while [ $i -lt 100 ]; do i=$((i+1)); echo | : | : || exit; done";
    let job = Job {
        args: vec!["-c".into(), script.into()],
        ..Job::new("/bin/sh")
    };
    let execution = run_job(Mode::Confined, &job, LIMITS);
    assert_eq!(
        execution.outcome,
        Outcome::Exited,
        "{}",
        execution.stderr_tail
    );
}

#[test]
fn a_program_may_raise_its_stack_but_not_its_memory() {
    if rustix::process::getrlimit(rustix::process::Resource::Stack)
        .maximum
        .is_none()
    {
        assert_eq!(run("raise-stack 50", LIMITS).stdout, b"51200");
        assert_eq!(
            run("raise-stack 1000", LIMITS).outcome,
            Outcome::MemoryLimit
        );
    }
}

#[test]
fn what_was_printed_is_kept_however_the_run_ends() {
    for (ending, outcome) in [
        ("kill -SEGV $$", Outcome::Failed(Failure::Signal(11))),
        ("kill -KILL $$", Outcome::Failed(Failure::Signal(9))),
        ("while :; do :; done", Outcome::TimeLimit(Clock::Cpu)),
    ] {
        let job = Job {
            args: vec!["-c".into(), format!("echo DR; {ending}").into()],
            ..Job::new("/bin/sh")
        };
        let execution = run_job(Mode::Confined, &job, within_ms(100));
        assert_eq!(
            (execution.outcome, &*execution.stdout),
            (outcome, &b"DR\n"[..])
        );
    }
}
