//! One input of a suite.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::puzzle::Puzzle;

/// Each group's share of a score. With none, every case counts the same.
pub type Weights = BTreeMap<Group, u32>;

/// One input of a suite.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TestCase {
    /// Its number in the suite and what it is, such as `003-tie-dr`.
    pub name: String,
    /// What it tests.
    pub group: Group,
    /// Its mazes.
    pub input: Vec<Puzzle>,
}

/// What a case tests. Outside [`NoPath`](Self::NoPath), every maze has a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Group {
    /// A few cells, with corridors to them where the problem wants a larger maze.
    Small,
    /// Shortest paths that tie, made to tell the orders of moves apart.
    Ties,
    /// Paths along the border, mazes of one or two lines, and ends that meet or touch.
    Edges,
    /// A maze without a path, alone or among others.
    NoPath,
    /// What only size shows: the longest paths and queues, wide floors, many mazes in one input.
    Large,
    /// A random maze of 5 to 130 cells a side, or as near as the limits allow, made for no one
    /// mistake. A suite has at least four, unless its problem allows fewer.
    Ordinary,
}

impl Group {
    /// Every one, with its name in files.
    pub const ALL: [(Self, &str); 6] = [
        (Self::Small, "small"),
        (Self::Ties, "ties"),
        (Self::Edges, "edges"),
        (Self::NoPath, "no-path"),
        (Self::Large, "large"),
        (Self::Ordinary, "ordinary"),
    ];
}
