//! Grading a class from an empty cache.

use std::{fs, path::PathBuf};

use anyhow::{Result, ensure};

use super::{fresh, in_workspace, judge};
use crate::bench::{
    measure::{Job, race},
    table::Table,
    workshop::Workshop,
};

const RELEASED: &str = "3f2dffb";
const BEGINNERS: &str = "crates/judge/tests/programs/beginners";
/// Thirty programs for `lanqiao-2019`, none of which loops: each folder, file and number of copies.
const MIX: [(&str, &str, usize); 12] = [
    ("examples", "right.cpp", 8),
    ("examples", "Right.java", 5),
    ("examples", "right.py", 4),
    ("crates/judge/tests/programs", "bfs.c", 5),
    (BEGINNERS, "scanf-char-reads-newlines.cpp", 1),
    (BEGINNERS, "scanf-row-as-one-number.cpp", 1),
    (BEGINNERS, "dx-for-dy.cpp", 1),
    (BEGINNERS, "letters-out-of-step.cpp", 1),
    (BEGINNERS, "char-compared-with-number.cpp", 1),
    (BEGINNERS, "goal-off-by-one.cpp", 1),
    (BEGINNERS, "full-width-semicolon.cpp", 1),
    (BEGINNERS, "rows-are-one-list.py", 1),
];

/// A folder with the mix `times` over. No two files are the same, so none shares a build.
fn handed_in(workshop: &Workshop, times: usize) -> Result<PathBuf> {
    let class = fresh(workshop, &format!("class-{times}"))?;
    fs::create_dir(&class)?;
    let once = MIX.iter().flat_map(|it| vec![it; it.2]);
    for (id, (folder, name, _)) in (2_021_000..).zip(once.cycle().take(30 * times)) {
        let text = fs::read_to_string(in_workspace(folder).join(name))?;
        let comment = if name.ends_with(".py") { "#" } else { "//" };
        let extension = name.rsplit('.').next().unwrap_or_default();
        fs::write(
            class.join(format!("{id}.{extension}")),
            format!("{text}\n{comment} {id}\n"),
        )?;
    }
    Ok(class)
}

pub fn class(workshop: &Workshop) -> Result<Table> {
    let (small, large) = (handed_in(workshop, 1)?, handed_in(workshop, 10)?);
    let released = workshop.judge_at(RELEASED)?;
    let afresh = |job: Job| {
        Ok::<_, anyhow::Error>(job.env("XDG_CACHE_HOME", fresh(workshop, "class-cache")?))
    };
    let grade = |class: &PathBuf, explain| {
        let job = judge(workshop, &format!("grade --explain {explain}"))?.arg(class);
        afresh(job.arg("--out").arg(fresh(workshop, "class-out")?))
    };
    let (mut before, mut now, mut peak) = (String::new(), String::new(), 0.0);
    let [old, scored, explained] = race(
        workshop.rounds,
        [
            &mut || {
                before = afresh(
                    Job::new(&released)
                        .arg("run")
                        .arg(&small)
                        .arg("--format=csv")
                        .status(1),
                )?
                .output()?;
                Ok(())
            },
            &mut || grade(&small, "none")?.run(),
            &mut || {
                grade(&small, "line")?.run()?;
                now = fs::read_to_string(workshop.folder.join("class-out/grades.csv"))?;
                Ok(())
            },
        ],
    )?;
    let passes = |csv: &str| Vec::from_iter(csv.lines().map(|it| it.contains(",pass,")));
    ensure!(
        passes(&before) == passes(&now),
        "the two pass different programs"
    );
    let [tenfold] = race(
        1,
        [&mut || grade(&large, "none")?.peak_mb().map(|it| peak = it)],
    )?;

    let mut table = Table::new(
        "Grading a class from an empty cache",
        &["Command", "Seconds"],
    );
    table.row(format!("`judge run` of {RELEASED}, 30 programs"), &[old]);
    table.row("`judge grade --explain none`, 30", &[scored]);
    table.row("`judge grade`, which also finds lines, 30", &[explained]);
    table.row("`judge grade --explain none`, 300", &[tenfold]);
    table.at_least("scoring against the first release", old / scored, 4.0);
    table.at_most("300 against 30", tenfold / scored, 10.0);
    table.at_most("the largest process with 300, MB", peak, 500.0);
    Ok(table)
}
