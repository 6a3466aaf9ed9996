//! Every other command, on an input and on one ten times as large.

use std::{fs, path::PathBuf};

use anyhow::Result;
use maze_contest::{
    MazeProblem,
    generate::{Family, Rng},
};
use maze_solvers::Size;

use super::{fresh, generated, judge};
use crate::bench::{
    measure::{Job, race},
    solver::maze_file,
    table::Table,
    workshop::Workshop,
};

const SIZES: [Size; 2] = [Size::new(633, 633), Size::new(2001, 2001)];

pub fn commands(workshop: &Workshop) -> Result<Table> {
    let headings = ["Command", "ms", "MB", "10× the input, ms", "MB"];
    let title = "Other commands, on 633×633 and 2001×2001, or on 200 and 2,000 cases";
    let mut table = Table::new(title, &headings);
    let mut add = |name: &str, job_at: &dyn Fn(usize) -> Result<Job>| {
        let (small, large) = (job_at(0)?, job_at(1)?);
        let [quick, slow] = race(
            workshop.rounds.min(3),
            [&mut || small.run(), &mut || large.run()],
        )?;
        table.row(
            format!("`{name}`"),
            &[quick * 1e3, small.peak_mb()?, slow * 1e3, large.peak_mb()?],
        );
        anyhow::Ok(())
    };

    let maze = |scale: usize| {
        let (family, size) = (Family::Random(30), SIZES[scale]);
        maze_file(workshop, &format!("{family}-{}", size.rows), |rng| {
            family.generate(size, rng)
        })
    };
    for line in [
        "solve",
        "solve --solver bfs",
        "count",
        "show",
        "show --svg -",
        "show --html -",
    ] {
        add(line, &|scale| Ok(judge(workshop, line)?.arg(maze(scale)?)))?;
    }
    add("solve < MAZE", &|scale| {
        Ok(judge(workshop, "solve")?.stdin(&maze(scale)?))
    })?;
    add("solve UTF-16", &|scale| {
        let text = format!("\u{feff}{}", fs::read_to_string(maze(scale)?)?);
        let bytes = || Ok(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        Ok(judge(workshop, "solve")?.arg(workshop.input(&format!("utf16-{scale}"), bytes)?))
    })?;
    for id in ["acwing-1076", "cses-1193"] {
        let line = format!("solve --problem {id}");
        add(&line, &|scale| {
            let Size { rows, cols } = SIZES[scale];
            let input = problem_input(workshop, id, SIZES[scale])?;
            Ok(judge(workshop, &format!("{line} --size {rows}x{cols}"))?.arg(input))
        })?;
    }
    for family in Family::ALL {
        let line = format!("gen --family {family}");
        add(&line, &|scale| {
            let Size { rows, cols } = SIZES[scale];
            let flags = format!("{line} --size {rows}x{cols} --count 1 --seed 1 --out");
            Ok(judge(workshop, &flags)?.arg(fresh(workshop, &format!("generated-{scale}"))?))
        })?;
    }

    // A wrong order makes nearly every case a failure to explain.
    let folders = [
        generated(workshop, 200, "")?,
        generated(workshop, 2_000, "")?,
    ];
    for report in [
        "--format text",
        "--format json",
        "--format csv",
        "--format junit",
        "--html -",
    ] {
        let line = format!("--order RULD {report}");
        add(&format!("DIR {report}"), &|scale| {
            Ok(judge(workshop, &line)?.arg(&folders[scale]).status(1))
        })?;
    }

    let mut slowest = 0.0_f64;
    for problem in MazeProblem::builtins() {
        let silent = judge(workshop, &format!("run --problem {} -- true", problem.id))?.status(1);
        slowest = slowest.max(race(1, [&mut || silent.run()])?[0]);
    }
    table.note(
        "the slowest of the 18 suites to make, run on `true` and diagnose, ms",
        slowest * 1e3,
    );
    Ok(table)
}

fn problem_input(workshop: &Workshop, id: &str, size: Size) -> Result<PathBuf> {
    workshop.input(&format!("{id}-{}", size.rows), || {
        let problem = MazeProblem::builtin(id)?.with_size(size)?;
        let input = problem.generate(Family::Random(30), &mut Rng::new(workshop.seed));
        Ok(problem.write_input(&input.unwrap_or_default()).into())
    })
}
