//! A zip of test data for Luogu: flat, with only the cases, their limits and a checker.

use std::time::Duration;

use crate::{
    contents::Contents,
    error::Error,
    note::Note,
    package::{Package, numbered_stem},
    programs, sources,
};

/// A problem is worth 100 points, and a case a whole number of them.
const MOST_CASES: usize = 100;

pub fn package(mut contents: Contents) -> Result<Package, Error> {
    let mut package = Package {
        most_mib: Some([100, 50]),
        ..Package::default()
    };
    package.notes.extend(contents.limit_to(MOST_CASES, "Luogu"));
    // Luogu's own comparison of lines is ours, and needs no tag.
    if programs::accepts_other_answers(&contents.problem) {
        package.add("checker.cpp", sources::checker(&contents.problem)?);
        package.notes.push(Note::LuoguTag);
    }
    let time = for_slow_languages(contents.milliseconds());
    package
        .notes
        .push(Note::LuoguTime(Duration::from_millis(time)));
    let memory = contents.problem.memory_limit_mib() * 1024;
    let mut config = String::new();
    for (index, case) in contents.cases.into_iter().enumerate() {
        let stem = numbered_stem(index);
        config += &format!("{stem}.in:\n  timeLimit: {time}\n  memoryLimit: {memory}\n");
        package.add_case(&stem, "out", case);
    }
    package.add("config.yml", config);
    Ok(package)
}

/// Luogu has one limit for all languages. So that no right program fails, it is the longer of
/// those that Python and Java get here.
fn for_slow_languages(milliseconds: u64) -> u64 {
    (3 * milliseconds + 500).max(2 * milliseconds + 1000)
}
