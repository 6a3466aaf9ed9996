//! `cargo xtask dist`: the archives of a release.

use std::{
    env,
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};
use zip::{ZipWriter, write::SimpleFileOptions};

#[derive(clap::Args)]
pub struct Args {
    /// The targets to build for
    #[arg(default_values = ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-gnu"])]
    targets: Vec<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("");
    let folder = workspace.join("target/dist");
    fs::create_dir_all(&folder)?;
    let mut sums = String::new();
    for target in &args.targets {
        let (executable, is_windows) = (build(&workspace, target)?, target.contains("windows"));
        let ending = if is_windows { "zip" } else { "tar.gz" };
        let name = format!("judge-{}-{target}.{ending}", env!("CARGO_PKG_VERSION"));
        let (path, pack) = (folder.join(&name), if is_windows { zipped } else { tarred });
        pack(&fs::read(executable)?, File::create(&path)?)?;
        let digest = Sha256::digest(fs::read(&path)?);
        sums.extend(digest.iter().map(|byte| format!("{byte:02x}")));
        sums += &format!("  {name}\n");
        fs::write(folder.join("SHA256SUMS"), &sums)?;
        println!("{}", path.display());
    }
    Ok(())
}

/// Builds an executable that needs no library but the system's, and returns its path.
fn build(workspace: &Path, target: &str) -> Result<PathBuf> {
    let builds = workspace.join("target/dist-builds");
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo
        .current_dir(workspace)
        .env("CARGO_PROFILE_RELEASE_STRIP", "true");
    cargo.args([
        "build",
        "--release",
        "--locked",
        "--package",
        "judge",
        "--target",
        target,
    ]);
    cargo.arg("--target-dir").arg(&builds);
    cargo.env("RUSTFLAGS", "-C target-feature=+crt-static");
    if !rustc_folder(&["target-libdir", "--target", target])?.exists() {
        let has_sources = rustc_folder(&["sysroot"])?.join("lib/rustlib/src").exists();
        ensure!(
            has_sources,
            "there is no standard library for {target}: run `rustup target add {target}`"
        );
        cargo
            .env("RUSTC_BOOTSTRAP", "1")
            .arg("-Zbuild-std=std,panic_abort");
    }
    ensure!(cargo.status()?.success(), "the build for {target} failed");
    let name = if target.contains("windows") {
        "judge.exe"
    } else {
        "judge"
    };
    Ok(builds.join(target).join("release").join(name))
}

fn rustc_folder(request: &[&str]) -> Result<PathBuf> {
    let output = Command::new("rustc").arg("--print").args(request).output();
    Ok(
        String::from_utf8(output.context("cannot run rustc")?.stdout)?
            .trim()
            .into(),
    )
}

fn zipped(executable: &[u8], file: File) -> Result<()> {
    let mut archive = ZipWriter::new(file);
    archive.start_file("judge.exe", SimpleFileOptions::default())?;
    archive.write_all(executable)?;
    archive.finish()?;
    Ok(())
}

fn tarred(executable: &[u8], file: File) -> Result<()> {
    let mut archive = tar::Builder::new(GzEncoder::new(file, Compression::default()));
    let mut header = tar::Header::new_gnu();
    header.set_size(executable.len() as u64);
    header.set_mode(0o755);
    archive.append_data(&mut header, "judge", executable)?;
    archive.into_inner()?.finish()?;
    Ok(())
}
