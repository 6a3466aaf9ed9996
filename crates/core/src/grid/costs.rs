//! What moves cost.

use crate::Cell;

/// What it costs to enter each cell: [`UnitCosts`], or a closure.
pub trait CellCosts {
    /// Whether every cell costs 1.
    const IS_UNIT: bool = false;

    /// The cost of entering the open `cell`.
    fn of(&self, cell: Cell) -> u32;
}

/// Every move costs 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct UnitCosts;

impl CellCosts for UnitCosts {
    const IS_UNIT: bool = true;

    fn of(&self, _: Cell) -> u32 {
        1
    }
}

impl<F: Fn(Cell) -> u32> CellCosts for F {
    fn of(&self, cell: Cell) -> u32 {
        self(cell)
    }
}
