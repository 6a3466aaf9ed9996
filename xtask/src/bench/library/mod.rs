//! The section that times `maze_solvers::grid`.

mod large;
mod pathfinding;

use anyhow::Result;

use super::workshop::Workshop;

/// Prints each table when it is done.
pub fn run(workshop: &Workshop) -> Result<()> {
    match large::python_with_opencv(workshop) {
        Ok(python) => println!("{}", large::regions(workshop, &python)?),
        Err(error) => eprintln!("Skipping regions: OpenCV could not be installed: {error:#}"),
    }
    println!("{}", large::distances(workshop)?);
    println!("{}", pathfinding::eight_moves(workshop)?);
    println!("{}", pathfinding::costs(workshop)?);
    Ok(())
}
