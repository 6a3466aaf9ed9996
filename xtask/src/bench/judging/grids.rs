//! `judge solve` on the large grid problems, against their solutions in C++.

use std::fs;

use anyhow::{Context, Result, ensure};
use maze_contest::{Problem, generate::Rng, grid};

use super::judge;
use crate::bench::{
    measure::{Job, race},
    table::{Table, geometric_mean, least},
    workshop::Workshop,
};

/// On fewer cells, most of the time is that of starting a process.
const LEAST_CELLS: usize = 250_000;
/// The inputs of each problem that are made from the seed, besides the largest of its suite.
const FRESH: usize = 2;

pub fn grids(workshop: &Workshop) -> Result<Table> {
    let title = "`judge solve` at each problem's largest size, against its solution in C++";
    let mut table = Table::new(
        title,
        &["Problem", "C++, ms", "Judge, ms", "Ratio", "Least ratio"],
    );
    let (mut means, mut leasts) = (Vec::new(), Vec::new());
    for problem in Problem::builtins() {
        let (id, inputs) = (problem.id(), problem.inputs());
        let Some(rules) = inputs
            .grids()
            .filter(|it| it.max_size().area() >= LEAST_CELLS)
        else {
            continue;
        };
        let [source, program, file] =
            ["grid.cpp", "grid", "grid.in"].map(|it| workshop.folder.join(it));
        fs::write(&source, grid::solution(id).context("no solution")?)?;
        Job::new("g++")
            .arg("-O2")
            .arg("-static")
            .arg(&source)
            .arg("-o")
            .arg(&program)
            .run()?;

        let rng = &mut Rng::new(workshop.seed);
        let fresh = (0..FRESH).filter_map(|_| rules.random_input(rules.max_size(), true, rng));
        let suite = rules.suite().into_iter().map(|it| it.2);
        let largest = suite.filter(|it| it.cells() == rules.max_size().area());
        let mut times = [const { Vec::new() }; 3];
        for input in largest.chain(fresh) {
            fs::write(&file, rules.write(&input))?;
            let theirs = Job::new(&program).stdin(&file);
            let ours = judge(workshop, &format!("solve --problem {id}"))?.stdin(&file);
            let (printed, answer) = (theirs.output()?, ours.output()?);
            let is_same = || printed.split_whitespace().eq(answer.split_whitespace());
            let agree = (rules.check_path(&input, &printed)).map_or_else(is_same, |it| it.is_ok());
            ensure!(agree, "the answers for {id} differ");
            let [slow, quick] = race(workshop.rounds, [&mut || theirs.run(), &mut || ours.run()])?;
            for (all, figure) in times
                .iter_mut()
                .zip([slow * 1e3, quick * 1e3, slow / quick])
            {
                all.push(figure);
            }
        }
        let [slow, quick, ratio] = times.each_ref().map(|it| geometric_mean(it));
        table.row(id, &[slow, quick, ratio, least(&times[2])]);
        means.push(ratio);
        leasts.push(least(&times[2]));
    }
    table.at_least("geometric mean of the ratios", geometric_mean(&means), 3.0);
    table.at_least("least ratio of a problem", least(&means), 1.0);
    table.at_least("least ratio of an input", least(&leasts), 1.0);
    Ok(table)
}
