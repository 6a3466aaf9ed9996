//! A zip for Hydro's "Import From Hydro": a folder with the statement and the test data.

use std::time::Duration;

use crate::{
    contents::Contents,
    error::Error,
    note::Note,
    package::{Package, numbered_stem},
    sources,
    statement::Statement,
    yaml,
};

// Hydro's default settings, which a site may raise.
const MOST_MIB: u64 = 256;
const MOST_MEMORY_MIB: u64 = 512;
/// It cancels a submission if the cases' limits, times the rate of its language, add up to more.
const MOST_TOTAL_MILLISECONDS: u64 = 60_000;
/// The highest rate, which is that of Java and Kotlin. Python has none until we give it this one.
const SLOW_RATE: u64 = 2;
/// It refuses the upload that would make 100 files. With the configuration and the checker these
/// cases are 92, which leaves a teacher room for a few more.
const MOST_CASES: u64 = 45;

pub fn package(mut contents: Contents) -> Result<Package, Error> {
    let mut package = Package {
        most_mib: Some([MOST_MIB; 2]),
        ..Package::default()
    };
    let (time, memory) = (contents.milliseconds(), contents.problem.memory_limit_mib());
    let most_time = MOST_TOTAL_MILLISECONDS / SLOW_RATE;
    let room = (most_time / time).clamp(1, MOST_CASES) as usize;
    package.notes.extend(contents.limit_to(room, "Hydro"));
    if time > most_time {
        package
            .notes
            .push(Note::HydroTime(Duration::from_millis(most_time)));
    }
    if memory > MOST_MEMORY_MIB {
        package.notes.push(Note::HydroMemory(MOST_MEMORY_MIB));
    }

    let statement = Statement::new(&contents);
    let title = yaml::string(&statement.title);
    package.add("maze/problem.yaml", format!("title: {title}\n"));
    let language = maze_words::Language::current().code();
    package.add(format!("maze/problem_{language}.md"), statement.markdown());
    package.offer_solution("maze/std", "solution.cc", &contents)?;
    // The default comparison overlooks blank lines wherever they stand.
    let checker = sources::checker(&contents.problem)?;
    package.add("maze/testdata/checker.cc", checker);
    let mut config = format!(
        "type: default\ntime: {time}ms\nmemory: {memory}m\n\
         time_limit_rate:\n  py: {SLOW_RATE}\n  py.py3: {SLOW_RATE}\n  py.pypy3: {SLOW_RATE}\n\
         checker_type: testlib\nchecker: checker.cc\n\
         subtasks:\n  - score: 100\n    type: sum\n    cases:\n"
    );
    for (index, case) in contents.cases.into_iter().enumerate() {
        let stem = numbered_stem(index);
        config += &format!("      - input: {stem}.in\n        output: {stem}.out\n");
        package.add_case(&format!("maze/testdata/{stem}"), "out", case);
    }
    package.add("maze/testdata/config.yaml", config);
    Ok(package)
}
