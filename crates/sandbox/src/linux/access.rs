//! Which files a confined job can reach, as a Landlock ruleset.
//!
//! Landlock's first version does the refusing, and the seccomp filter covers what later ones added.
//! The second, of Linux 5.19, also lets a job move files between its own folders.

use std::{
    fs,
    os::fd::OwnedFd,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, make_bitflags,
    path_beneath_rules,
};

use crate::error::Obstacle;

/// The parts of `/`, `/usr` and `/usr/local` that hold software. `/usr/src` is not among them:
/// containers keep projects there.
const SOFTWARE: [&str; 8] = [
    "bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share",
];

const PUBLIC: [&str; 10] = [
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/etc/crypto-policies",
    "/etc/localtime",
    "/etc/ssl/openssl.cnf",
    "/nix/store",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/sys/devices/system/cpu",
];

/// How the names begin under which the loader and language runtimes keep settings in `/etc`.
const SETTINGS: [&str; 4] = ["ld.so.", "ld-musl", "java", "python"];

static SYSTEM: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let software = ["/", "/usr", "/usr/local"]
        .into_iter()
        .flat_map(|prefix| SOFTWARE.map(|part| Path::new(prefix).join(part)));
    let settings = fs::read_dir("/etc").into_iter().flatten().flatten();
    let settings = settings.filter(|entry| {
        let name = entry.file_name();
        (SETTINGS.iter()).any(|start| name.as_encoded_bytes().starts_with(start.as_bytes()))
    });
    software
        .chain(PUBLIC.map(PathBuf::from))
        .chain(settings.map(|entry| entry.path()))
        .collect()
});

/// Rules that allow writing in `room`, and reading there, in the system and in `readable`.
pub fn ruleset(room: &Path, readable: &[PathBuf]) -> Result<OwnedFd, Obstacle> {
    let ruleset = build(room, readable).map_err(|error| Obstacle::Landlock(error.to_string()))?;
    ruleset.ok_or(Obstacle::NoLandlock)
}

fn build(room: &Path, readable: &[PathBuf]) -> Result<Option<OwnedFd>, RulesetError> {
    let read = AccessFs::from_read(ABI::V1);
    // No links, pipes or devices: the judge reads what a job leaves here.
    let write =
        make_bitflags!(AccessFs::{WriteFile | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer});
    let ruleset = Ruleset::default()
        .handle_access(AccessFs::from_all(ABI::V2))?
        .create()?
        .add_rules(path_beneath_rules(SYSTEM.iter().chain(readable), read))?
        .add_rules(path_beneath_rules(
            [room, Path::new("/dev/null")],
            read | write,
        ))?;
    Ok(ruleset.into())
}
