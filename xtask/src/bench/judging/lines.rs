//! Finding the faulty line, and the warm starts that make it quick in Java and Python.

use std::{
    fs,
    time::{SystemTime, UNIX_EPOCH},
};

use anyhow::{Context, Result};

use super::{fresh, in_workspace, judge};
use crate::bench::{
    measure::{Job, race},
    table::{Table, median},
    workshop::Workshop,
};

/// Each of the tests' wrong programs, from a fresh save to the end of its explanation. One round
/// takes minutes, and the median steadies it.
pub fn lines(workshop: &Workshop) -> Result<Table> {
    let title = "From saving a wrong program to its line, in seconds";
    let mut table = Table::new(
        title,
        &[
            "Language",
            "Median to the verdict",
            "From there to the line",
            "In all",
            "Longest",
        ],
    );
    let folder = in_workspace("crates/judge/tests/programs/beginners");
    let truth = fs::read_to_string(folder.join("truth.tsv"))?;
    let mut ratios = Vec::new();
    for (language, extension, comment) in [
        ("C++", "cpp", "//"),
        ("C", "c", "//"),
        ("Java", "java", "//"),
        ("Python", "py", "#"),
    ] {
        let mut times = Vec::new();
        for row in truth.lines().skip(1) {
            let mut fields = row.split('\t');
            let (name, problem) = fields.next().zip(fields.next()).context("a short row")?;
            let source = workshop.folder.join(name);
            if source.extension().is_none_or(|it| it != extension) {
                continue;
            }
            let text = fs::read_to_string(folder.join(name))?;
            let edit = SystemTime::now().duration_since(UNIX_EPOCH)?.as_nanos();
            fs::write(&source, format!("{text}\n{comment} {edit}\n"))?;
            let ours = judge(workshop, &format!("run --problem {problem}"))?.arg(&source);
            let [verdict, line] = ours.first_and_last()?;
            times.push([verdict, line - verdict, line]);
            // The one that does not compile has no build to be compared with.
            if extension == "cpp" && !row.ends_with("does not compile") {
                let compile = Job::new("g++").arg("-O2").arg(&source).arg("-o");
                let compile = compile.arg(source.with_extension(""));
                let [compiled] = race(1, [&mut || compile.run()])?;
                ratios.push(line / compiled);
            }
        }
        let [verdict, search, all] =
            [0, 1, 2].map(|at| median(&Vec::from_iter(times.iter().map(|it| it[at]))));
        let longest = times.iter().map(|it| it[2]).fold(0.0, f64::max);
        table.row(language, &[verdict, search, all, longest]);
        if extension != "cpp" {
            table.at_most(&format!("median in {language}, s"), all, 3.0);
        }
    }
    table.at_most("median in C++, against `g++ -O2`", median(&ratios), 4.0);
    Ok(table)
}

/// A command is started afresh for each case, with the same options and confinement as a source.
pub fn warm(workshop: &Workshop) -> Result<Table> {
    let title = "A right program on `lanqiao-2019`, warm against started for each case";
    let mut table = Table::new(title, &["Language", "Cold, s", "Warm, s", "Ratio"]);
    let (java, python) = (
        in_workspace("examples/Right.java"),
        in_workspace("examples/right.py"),
    );
    let classes = fresh(workshop, "classes")?;
    Job::new("javac").arg("-d").arg(&classes).arg(&java).run()?;
    let cold_java = judge(workshop, "run -- java -cp")?
        .arg(&classes)
        .arg("Right");
    let cold_python = judge(workshop, "run -- python3")?.arg(&python);
    for (language, cold, source, target) in [
        ("Java", cold_java, java, 6.0),
        ("Python", cold_python, python, 3.0),
    ] {
        let warm = judge(workshop, "run")?.arg(source);
        warm.run()?;
        let [cold, warm] = race(workshop.rounds, [&mut || cold.run(), &mut || warm.run()])?;
        table.row(language, &[cold, warm, cold / warm]);
        table.at_least(&format!("ratio in {language}"), cold / warm, target);
    }
    Ok(table)
}
