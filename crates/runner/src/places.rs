//! Where installers on Windows put toolchains. Few of them add to `PATH`.

use std::{env, path::PathBuf, sync::LazyLock};

use windows_registry::{CURRENT_USER, Key, LOCAL_MACHINE};

/// The folders that installers propose, within a drive or a folder of programs.
#[rustfmt::skip]
const PROPOSED: &[&str] = &[
    "Python/Python3*", "Python3*", "Python/Launcher", "anaconda3", "miniconda3",
    "Dev-Cpp", "Embarcadero/Dev-Cpp", "RedPanda-Cpp", "CodeBlocks", "msys64", "TDM-GCC-*", "mingw64", "MinGW",
    "Java/jdk*", "Eclipse Adoptium/jdk*", "Microsoft/jdk*", ".jdks/*",
];

/// Words in the key or the name of an installed product that has a toolchain.
#[rustfmt::skip]
const PRODUCTS: &[&str] = &["dev-c++", "redpanda", "red panda", "codeblocks", "msys2", "tdm-gcc", "jdk", "java"];

/// The folders of executables within an installation.
#[rustfmt::skip]
const WITHIN: &[&str] = &["", "bin", "ucrt64/bin", "mingw64/bin", "TDM-GCC-64/bin", "MinGW/bin", "mingw32/bin"];

/// Every such folder that exists, the likeliest first.
pub static FOLDERS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let chosen = env::var_os("JAVA_HOME").map(PathBuf::from);
    let installations = chosen.into_iter().chain(registered()).chain(proposed());
    let folders = installations.flat_map(|it| WITHIN.iter().map(move |part| it.join(part)));
    folders.filter(|it| it.is_dir()).collect()
});

/// What the registry knows, wherever the user put it. Python's keys are those of PEP 514.
fn registered() -> Vec<PathBuf> {
    let (mut pythons, mut others) = (Vec::new(), Vec::new());
    for (hive, software) in [
        (CURRENT_USER, "Software"),
        (LOCAL_MACHINE, "Software"),
        (LOCAL_MACHINE, r"Software\WOW6432Node"),
    ] {
        let versions = children(hive, &format!(r"{software}\Python\PythonCore"));
        let versions = versions.iter().filter(|it| it.0.starts_with('3'));
        pythons
            .extend(versions.filter_map(|it| it.1.open("InstallPath").ok()?.get_string("").ok()));
        let products = format!(r"{software}\Microsoft\Windows\CurrentVersion\Uninstall");
        others.extend(
            children(hive, &products)
                .iter()
                .filter_map(|it| location(&it.0, &it.1)),
        );
    }
    pythons
        .into_iter()
        .map(PathBuf::from)
        .chain(others)
        .collect()
}

fn children(hive: &Key, path: &str) -> Vec<(String, Key)> {
    let list = |parent: Key| {
        let child = |name: String| Some((name.clone(), parent.open(name).ok()?));
        Some(parent.keys().ok()?.filter_map(child).collect())
    };
    hive.open(path).ok().and_then(list).unwrap_or_default()
}

/// The folder of one of the [`PRODUCTS`]. Dev-C++ records only its uninstaller.
fn location(name: &str, product: &Key) -> Option<PathBuf> {
    let names = (product.get_string("DisplayName").unwrap_or_default() + name).to_lowercase();
    PRODUCTS.iter().find(|it| names.contains(*it))?;
    let path = |value| {
        let text = product.get_string(value).ok()?;
        Some(PathBuf::from(text.split('"').find(|it| !it.is_empty())?))
    };
    let folder =
        path("InstallLocation").or_else(|| Some(path("UninstallString")?.parent()?.into()));
    folder.filter(|it| it.is_absolute())
}

fn proposed() -> Vec<PathBuf> {
    let own = env::var("LOCALAPPDATA").map(|it| it + r"\Programs");
    let named = ["ProgramFiles", "ProgramFiles(x86)", "USERPROFILE"].map(env::var);
    let drives = ["C:", "D:", "E:"].into_iter().flat_map(|drive| {
        ["", r"\Program Files", r"\Program Files (x86)"].map(|it| format!("{drive}{it}"))
    });
    let mut found = Vec::new();
    for root in own
        .into_iter()
        .chain(named.into_iter().flatten())
        .chain(drives)
    {
        for name in PROPOSED {
            let pattern = format!("{}/{name}", glob::Pattern::escape(&root));
            found.extend(glob::glob(&pattern).into_iter().flatten().flatten());
        }
    }
    found
}
