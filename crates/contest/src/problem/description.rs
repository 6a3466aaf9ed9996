//! The parts of a problem, and what follows from them.

use std::{ops::RangeInclusive, time::Duration};

use maze_solvers::{Cell, Order, Path, Size};
use serde::{Deserialize, Serialize};

use super::{
    form::Form,
    layout::{Field, Layout},
};

pub(super) const MAX_CELLS: usize = 1 << 24;
pub(super) const MAX_MAZES: usize = 100_000;
pub(super) const MEMORY_LIMITS_MIB: RangeInclusive<u64> = 1..=1 << 20;
pub(super) const TIME_LIMITS: RangeInclusive<Duration> =
    Duration::from_millis(1)..=Duration::from_secs(3600);

/// The parts of a [`MazeProblem`](crate::MazeProblem), which may still contradict one another.
#[derive(Clone, Debug, PartialEq)]
pub struct Description {
    /// The short name that it is asked for by.
    pub id: String,
    /// The name that people know it by.
    pub title: String,
    /// The setter's own words, shown before the generated description.
    pub statement: Option<String>,
    /// How the input and the output are written.
    pub format: Format,
    /// What the mazes are like, and what is asked of them.
    pub rules: Rules,
    /// Where right answers come from.
    pub answers: Answers,
    /// CPU time for one input.
    pub time_limit: Duration,
    /// Memory for one input, in MiB.
    pub memory_limit_mib: u64,
    /// Each group's share of a score.
    pub weights: crate::Weights,
}

/// How a problem's input and output are written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Format {
    /// How the input is laid out.
    pub input: Layout,
    /// How the answer is written.
    pub output: Form,
    /// The number of the first row and column, in the input and in the output: 0 or 1.
    pub count_from: usize,
    /// Whether contestants handed in the answer alone, so that other output does no harm.
    pub fill_in: bool,
}

/// What a problem's mazes are like, and what is asked of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// What is asked.
    pub question: Question,
    /// The order that breaks ties and sorts listed paths.
    pub order: Order,
    /// How many rows a maze may have.
    pub rows: RangeInclusive<usize>,
    /// How many columns a maze may have.
    pub cols: RangeInclusive<usize>,
    /// How many walls a maze may have, if that is limited.
    pub wall_count: Option<RangeInclusive<usize>>,
    /// What else holds for every maze.
    pub promises: Vec<Promise>,
    /// The ends that are not promised to be open.
    pub may_be_wall: Vec<End>,
}

/// Where right answers come from, besides our own search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answers {
    /// The answer for the contest's own maze.
    pub published: Option<Path>,
}

/// What a problem asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Question {
    /// Whether there is a path.
    Reachable,
    /// The length of a shortest path.
    Length,
    /// The smallest of the shortest paths.
    SmallestPath,
    /// Any one of the shortest paths.
    AnyPath,
    /// How many paths repeat no cell.
    CountPaths,
    /// Every path that repeats no cell.
    AllPaths,
}

impl Question {
    /// Whether the answer takes a search of every path that repeats no cell.
    pub fn is_exhaustive(self) -> bool {
        matches!(self, Self::CountPaths | Self::AllPaths)
    }

    /// Whether the answer spells out a path, or several.
    pub fn shows_path(self) -> bool {
        matches!(self, Self::SmallestPath | Self::AnyPath | Self::AllPaths)
    }
}

/// Something that holds for every maze of a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Promise {
    /// No two shortest paths tie.
    OneShortestPath,
    /// Only one path repeats no cell.
    OnePath,
    /// The outer rows and columns are walls.
    Border,
    /// The start is not the goal.
    DistinctEnds,
}

/// One end of the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum End {
    /// Where it starts.
    Start,
    /// Where it ends.
    Goal,
}

impl Description {
    /// The smallest size that the limits allow.
    pub fn min_size(&self) -> Size {
        Size::new(*self.rules.rows.start(), *self.rules.cols.start())
    }

    /// The largest size that the limits allow.
    pub fn max_size(&self) -> Size {
        Size::new(*self.rules.rows.end(), *self.rules.cols.end())
    }

    /// The size of every maze, if there is only one.
    pub fn fixed_size(&self) -> Option<Size> {
        Some(self.max_size()).filter(|&size| size == self.min_size())
    }

    /// Whether every maze has a path.
    pub fn promises_path(&self) -> bool {
        self.format.output.no_path.is_none()
            || self.rules.promises.contains(&Promise::OnePath)
            || self.rules.promises.contains(&Promise::OneShortestPath)
    }

    /// Whether the start is never the goal.
    pub fn has_distinct_ends(&self) -> bool {
        self.format.input.marks.is_some() || self.rules.promises.contains(&Promise::DistinctEnds)
    }

    /// Whether a program can know the size: it is given, fixed, or that of a grid that ends the input.
    pub fn tells_size(&self) -> bool {
        let layout = &self.format.input;
        layout.fields().any(Field::is_size)
            || self.fixed_size().is_some()
            || (layout.mazes.is_none() && layout.fields().last() == Some(Field::Grid))
    }

    /// The row and column of `cell` as this problem numbers them.
    pub(crate) fn numbered(&self, cell: Cell) -> [usize; 2] {
        [cell.row, cell.col].map(|at| at.wrapping_add(self.format.count_from))
    }
}
