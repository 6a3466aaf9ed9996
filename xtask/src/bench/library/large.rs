//! Regions against OpenCV, and distance maps against the baseline, at 4001×4001.

use std::{
    fs,
    hint::black_box,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use maze_contest::generate::Family;
use maze_solvers::{
    Cell, Maze, Size,
    grid::{Connectivity, FOUR},
};

use crate::bench::{
    measure::{Job, finish, race},
    solver::{FAMILIES, maze_file},
    table::{Table, geometric_mean, least},
    workshop::Workshop,
};

const SIZE: Size = Size::new(4001, 4001);

/// The passes in a round, as many as `search_loop.cpp` makes.
const PASSES: u32 = 5;

/// The Python of a virtual environment of our own, into which OpenCV is installed once.
pub fn python_with_opencv(workshop: &Workshop) -> Result<PathBuf> {
    let folder = workshop.folder.join("opencv");
    let python = folder.join("bin/python");
    if Job::new(&python).arg("-c").arg("import cv2").run().is_err() {
        finish(Command::new("python3").args(["-m", "venv"]).arg(&folder))?;
        finish(Command::new(&python).args([
            "-m",
            "pip",
            "install",
            "-q",
            "opencv-python-headless",
        ]))?;
    }
    Ok(python)
}

pub fn regions(workshop: &Workshop, python: &Path) -> Result<Table> {
    let title = "4001×4001: regions with their sizes, against OpenCV's labels on one thread";
    let headings = [
        "Family",
        "Four: OpenCV, ms",
        "Library, ms",
        "Ratio",
        "Eight: OpenCV, ms",
        "Library, ms",
        "Ratio",
    ];
    let mut table = Table::new(title, &headings);
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("peers/regions.py");
    // Neither side's first pass is warm.
    let passes = workshop.rounds + 1;
    let mut ratios = [Vec::new(), Vec::new()];
    for family in FAMILIES {
        let (file, maze) = generated(workshop, family)?;
        let mut figures = Vec::new();
        let kinds = [(Connectivity::Four, "4"), (Connectivity::Eight, "8")];
        for ((connectivity, number), ratios) in kinds.into_iter().zip(&mut ratios) {
            let peer = Job::new(python).arg(&script).arg(&file).arg(number);
            let output = peer.arg(passes.to_string()).output()?;
            let mut words = output.split_whitespace();
            let slow: f64 = words.next().context("no time was printed")?.parse()?;
            let quick = quickest(passes, || maze.regions(connectivity))?;

            let mut sizes = maze.regions(connectivity).sizes().to_vec();
            sizes.sort_unstable();
            ensure!(
                words.map(str::parse).eq(sizes.into_iter().map(Ok)),
                "the regions of {family} differ"
            );
            figures.extend([slow * 1e3, quick * 1e3, slow / quick]);
            ratios.push(slow / quick);
        }
        table.row(family, &figures);
    }
    table.at_least("least ratio, four", least(&ratios[0]), 3.0);
    table.at_least("least ratio, eight", least(&ratios[1]), 3.0);
    Ok(table)
}

pub fn distances(workshop: &Workshop) -> Result<Table> {
    let title = "4001×4001: a distance map, against the baseline's search alone";
    let headings = [
        "Family",
        "Library, ms",
        "Baseline to every cell, ms",
        "Ratio",
        "Baseline to the far corner, ms",
        "Ratio",
    ];
    let mut table = Table::new(title, &headings);
    let search_loop = workshop.baseline("search_loop")?;
    let input = workshop.folder.join("search_loop.txt");
    let baseline = |text: String| -> Result<(f64, Option<u64>)> {
        fs::write(&input, text + "\n")?;
        let output = Job::new(&search_loop).stdin(&input).output()?;
        let (seconds, path) = output
            .trim()
            .split_once('\n')
            .context("no time was printed")?;
        Ok((
            seconds.parse()?,
            (path != "-1").then_some(path.len() as u64),
        ))
    };
    // A goal behind a wall makes the baseline visit every cell, as a map must.
    let out_of_reach = ["1", "0"]
        .map(|cell| cell.repeat(SIZE.cols) + "\n")
        .concat();

    let (mut to_all, mut to_corner) = (Vec::new(), Vec::new());
    for family in FAMILIES {
        let maze = generated(workshop, family)?.1;
        let map = || maze.walker(FOUR).distances([Cell::new(0, 0)]);
        let [mut quick, mut all, mut corner] = [f64::INFINITY; 3];
        for _ in 0..workshop.rounds.div_ceil(PASSES) {
            let (seconds, length) = baseline(maze.to_string())?;
            ensure!(
                map().get(maze.corners().goal) == length,
                "the distances of {family} differ"
            );
            corner = corner.min(seconds);
            all = all.min(baseline(maze.to_string() + &out_of_reach)?.0);
            quick = quick.min(quickest(PASSES, map)?);
        }
        table.row(
            family,
            &[
                quick * 1e3,
                all * 1e3,
                all / quick,
                corner * 1e3,
                corner / quick,
            ],
        );
        to_all.push(all / quick);
        to_corner.push(corner / quick);
    }
    table.note(
        "geometric mean of the ratios, to every cell",
        geometric_mean(&to_all),
    );
    table.at_least("least ratio, to every cell", least(&to_all), 1.0);
    table.at_least("least ratio, to the far corner", least(&to_corner), 1.0);
    Ok(table)
}

fn generated(workshop: &Workshop, family: Family) -> Result<(PathBuf, Maze)> {
    let name = format!("{family}-{}", SIZE.rows);
    let file = maze_file(workshop, &name, |rng| family.generate(SIZE, rng))?;
    let maze = fs::read_to_string(&file)?.parse()?;
    Ok((file, maze))
}

fn quickest<T>(passes: u32, work: impl Fn() -> T) -> Result<f64> {
    let mut pass = || {
        black_box(work());
        Ok(())
    };
    Ok(race(passes, [&mut pass])?[0])
}
