//! Eight moves and costs against the `pathfinding` crate, at 1001×1001: from the top-left corner
//! to every cell, and to the far corner with the path.

use anyhow::{Result, ensure};
use maze_contest::generate::Rng;
use maze_solvers::{
    Cell, Ends, Maze, Size,
    grid::{CellCosts, EIGHT, FOUR, Step, Walker},
};
use pathfinding::prelude::{bfs, bfs_reach, dijkstra, dijkstra_all};

use crate::bench::{
    measure::race,
    solver::FAMILIES,
    table::{Table, geometric_mean, least},
    workshop::Workshop,
};

const SIZE: Size = Size::new(1001, 1001);
const ENDS: Ends = SIZE.corners();

pub fn eight_moves(workshop: &Workshop) -> Result<Table> {
    let title = "1001×1001, eight moves, against `pathfinding`'s BFS";
    each_family(workshop, title, |maze| {
        let next = |&cell: &Cell| neighbours(maze, EIGHT, cell);
        let map = || bfs_reach(ENDS.start, next).count();
        let path = || Some(bfs(&ENDS.start, next, |&cell| cell == ENDS.goal)?.len() as u64 - 1);
        compare(workshop, maze.walker(EIGHT), map, path)
    })
}

pub fn costs(workshop: &Workshop) -> Result<Table> {
    let title = "1001×1001, cells that cost 1 to 9, against `pathfinding`'s Dijkstra";
    let mut rng = Rng::new(workshop.seed);
    let costs = Vec::from_iter(SIZE.cells().map(|_| rng.within(1..=9) as u8));
    let cost = |cell| u32::from(costs[SIZE.index_of(cell)]);
    each_family(workshop, title, |maze| {
        let next = |&cell: &Cell| neighbours(maze, FOUR, cell).map(|next| (next, cost(next)));
        // Its map leaves out the start.
        let map = || dijkstra_all(&ENDS.start, next).len() + 1;
        let path = || {
            Some(
                dijkstra(&ENDS.start, next, |&cell| cell == ENDS.goal)?
                    .1
                    .into(),
            )
        };
        compare(workshop, maze.walker(FOUR).with_costs(cost), map, path)
    })
}

fn each_family(
    workshop: &Workshop,
    title: &str,
    seconds: impl Fn(&Maze) -> Result<[f64; 4]>,
) -> Result<Table> {
    let headings = [
        "Family",
        "Its map, ms",
        "Library, ms",
        "Ratio",
        "Its path, ms",
        "Library, ms",
        "Ratio",
    ];
    let mut table = Table::new(title, &headings);
    let (mut maps, mut paths) = (Vec::new(), Vec::new());
    for family in FAMILIES {
        let maze = family.generate(SIZE, &mut Rng::new(workshop.seed));
        let [its_map, map, its_path, path] = seconds(&maze)?.map(|seconds| seconds * 1e3);
        table.row(
            family,
            &[its_map, map, its_map / map, its_path, path, its_path / path],
        );
        maps.push(its_map / map);
        paths.push(its_path / path);
    }
    for (what, ratios) in [("maps", maps), ("paths", paths)] {
        table.at_least(
            &format!("geometric mean, {what}"),
            geometric_mean(&ratios),
            10.0,
        );
        table.at_least(&format!("least ratio, {what}"), least(&ratios), 10.0);
    }
    Ok(table)
}

/// The seconds of its map, ours, its path and ours. `its_map` counts the cells that it reaches,
/// and `its_path` gives the cost.
fn compare(
    workshop: &Workshop,
    walker: Walker<impl CellCosts>,
    its_map: impl Fn() -> usize,
    its_path: impl Fn() -> Option<u64>,
) -> Result<[f64; 4]> {
    let map = walker.distances([ENDS.start]);
    let (cells, cost) = (map.iter().count(), map.get(ENDS.goal));
    let agrees = |same: bool| {
        ensure!(same, "the library and `pathfinding` differ");
        Ok(())
    };
    let path = || walker.nearest([ENDS.start], |cell| cell == ENDS.goal);
    race(
        workshop.rounds,
        [
            &mut || agrees(its_map() == cells),
            &mut || agrees(walker.distances([ENDS.start]).get(ENDS.goal) == cost),
            &mut || agrees(its_path() == cost),
            &mut || agrees(path().map(|route| route.cost) == cost),
        ],
    )
}

fn neighbours(maze: &Maze, moves: &[Step], cell: Cell) -> impl Iterator<Item = Cell> {
    let cells = moves.iter().map(move |&step| cell.offset(step));
    cells.filter(|&next| maze.is_open(next))
}
