//! What a confined job cannot do. Each attempt is also made unconfined, where it must succeed, so
//! that a refusal is known to be the sandbox's. Every target is the test's own.

use std::{
    fs,
    net::{TcpListener, UdpSocket},
    os::unix::{
        net::{UnixDatagram, UnixListener},
        process::CommandExt,
    },
    path::{Path, PathBuf},
    process::Command,
};

use maze_sandbox::{Error, Job, Mode, Sandbox};

use crate::{LIMITS, SUBJECT, job, open, run, run_job};

fn attempt(mode: Mode, action: &str, target: &str, readable: &[&Path]) -> String {
    let readable = readable.iter().map(PathBuf::from).chain([SUBJECT.clone()]);
    let job = Job {
        readable: readable.collect(),
        ..job(&["try", action, target])
    };
    String::from_utf8(run_job(mode, &job, LIMITS).stdout).unwrap()
}

#[track_caller]
fn assert_only_confinement_refuses(action: &str, target: &str, readable: &[&Path]) {
    let results =
        [Mode::Confined, Mode::Unconfined].map(|it| attempt(it, action, target, readable));
    assert_eq!(results, ["refused\n", "allowed\n"], "{action} {target}");
}

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

#[test]
fn the_users_files_cannot_be_read() {
    let folder = tempfile::tempdir().unwrap();
    let [answer, allowed] = ["1.ans", "allowed"].map(|name| folder.path().join(name));
    fs::write(&answer, "DR").unwrap();
    fs::write(&allowed, "").unwrap();
    for action in ["read", "symlink", "link", "rename"] {
        assert_only_confinement_refuses(action, text(&answer), &[&allowed]);
    }
    assert_only_confinement_refuses("list", text(folder.path()), &[&allowed]);
    assert_eq!(
        attempt(Mode::Confined, "read", text(&allowed), &[&allowed]),
        "allowed\n"
    );
}

#[test]
fn even_readable_files_cannot_be_changed() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("file");
    for action in [
        "write",
        "truncate",
        "read-truncate",
        "chmod",
        "fchmod",
        "chown",
        "utime",
        "link",
        "remove",
    ] {
        fs::write(&file, "precious").unwrap();
        attempt(Mode::Confined, action, text(&file), &[folder.path()]);
        assert_eq!(fs::read(&file).unwrap(), b"precious", "{action}");
        assert_only_confinement_refuses(action, text(&file), &[folder.path()]);
    }
    for action in ["write", "mkdir"] {
        let new = folder.path().join(action);
        assert_only_confinement_refuses(action, text(&new), &[folder.path()]);
    }
}

#[test]
fn the_room_takes_plain_files_and_folders() {
    for action in ["write", "mkdir"] {
        assert_eq!(attempt(Mode::Confined, action, "new", &[]), "allowed\n");
    }
    for stream in ["/dev/stdout", "/dev/null"] {
        assert_eq!(attempt(Mode::Confined, "write", stream, &[]), "allowed\n");
    }
    assert_eq!(
        attempt(Mode::Confined, "read", "/dev/stdin", &[]),
        "allowed\n"
    );
    assert_only_confinement_refuses("fifo", "", &[]);
}

#[test]
fn a_job_inherits_neither_another_room_nor_the_last_jobs_access() {
    let sandbox = open(Mode::Confined);
    let (other, mut room) = (sandbox.room().unwrap(), sandbox.room().unwrap());
    let file = other.path().join("main.cpp");
    fs::write(&file, "").unwrap();
    let plain = job(&["try", "read", text(&file)]);
    let favoured = Job {
        readable: [file.clone(), SUBJECT.clone()].into_iter().collect(),
        ..plain.clone()
    };
    for (job, result) in [
        (&plain, "refused\n"),
        (&favoured, "allowed\n"),
        (&plain, "refused\n"),
    ] {
        assert_eq!(
            room.run(job, b"", &LIMITS).unwrap().stdout,
            result.as_bytes()
        );
    }
}

#[test]
fn the_judges_environment_and_open_files_stay_hidden() {
    let variables = String::from_utf8(run("environment", LIMITS).stdout).unwrap();
    let names: Vec<_> = variables
        .lines()
        .flat_map(|line| line.split('=').next())
        .collect();
    assert_eq!(names, ["HOME", "LC_ALL", "PATH", "TMPDIR"]);
    for file in ["environ", "cmdline"] {
        let path = format!("/proc/{}/{file}", std::process::id());
        assert_only_confinement_refuses("read", &path, &[]);
    }
    let _inheritable = rustix::io::dup(tempfile::tempfile().unwrap()).unwrap();
    assert_eq!(run("open-files", LIMITS).stdout, b"0 1 2 ");
}

#[test]
fn no_listener_can_be_reached() {
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    for (action, address) in [("tcp", tcp.local_addr()), ("udp", udp.local_addr())] {
        assert_only_confinement_refuses(action, &address.unwrap().port().to_string(), &[]);
    }
    let folder = tempfile::tempdir().unwrap();
    let [stream, datagram] = ["stream", "datagram"].map(|name| folder.path().join(name));
    let _listeners = (
        UnixListener::bind(&stream).unwrap(),
        UnixDatagram::bind(&datagram).unwrap(),
    );
    assert_only_confinement_refuses("unix", text(&stream), &[folder.path()]);
    assert_only_confinement_refuses("unix-datagram", text(&datagram), &[folder.path()]);
}

#[test]
fn only_its_own_processes_can_be_touched() {
    let mut bystander = Command::new(&*SUBJECT)
        .args(["sleep", "30000"])
        .process_group(0)
        .spawn()
        .unwrap();
    for action in [
        "signal",
        "signal-group",
        "signal-thread",
        "signal-by-file",
        "signal-parent",
        "renice",
        "limit",
        "leave-group",
    ] {
        assert_only_confinement_refuses(action, &bystander.id().to_string(), &[]);
    }
    bystander.kill().unwrap();
    bystander.wait().unwrap();
    assert_eq!(
        attempt(Mode::Confined, "signal-child", "", &[]),
        "allowed\n"
    );
}

/// To a confined job, the kernel looks like one without Landlock.
#[test]
fn a_system_that_cannot_confine_says_so() {
    let args = [
        "--exact",
        "confinement::report_refusal",
        "--ignored",
        "--nocapture",
    ];
    let job = Job {
        args: args.map(Into::into).into(),
        ..Job::new(std::env::current_exe().unwrap())
    };
    let printed = String::from_utf8(run_job(Mode::Confined, &job, LIMITS).stdout).unwrap();
    assert!(printed.contains("NoLandlock"), "{printed}");
}

#[test]
#[ignore = "run by the test above"]
fn report_refusal() {
    if let Err(Error::CannotConfine(reason)) = Sandbox::new(Mode::Confined) {
        println!("{reason:?}");
    }
}

#[test]
fn a_job_that_inspects_itself_sees_no_other_process() {
    let sandbox = open(Mode::Confined);
    let mut room = sandbox.room().unwrap();
    let judges = format!("/proc/{}/cmdline", std::process::id());
    for (path, inspects_itself, result) in [
        ("/proc/self/maps", true, "allowed\n"),
        (&judges, true, "refused\n"),
        ("/proc/self/maps", false, "refused\n"),
    ] {
        let job = Job {
            inspects_itself,
            ..job(&["try", "read", path])
        };
        assert_eq!(
            room.run(&job, b"", &LIMITS).unwrap().stdout,
            result.as_bytes()
        );
    }
}

#[test]
fn a_program_may_move_a_file_between_its_own_folders() {
    use landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let kernel_can = strict.handle_access(AccessFs::Refer).is_ok();
    let has_moved = run("move", LIMITS).outcome == maze_sandbox::Outcome::Exited;
    assert_eq!(has_moved, kernel_can);
}
