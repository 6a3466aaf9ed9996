//! What is needed to draw a case.

use maze_solvers::{Cell, Size};

use super::{board::Input, problem::GridProblem, regions::Regions, walk::Walk};

/// A case and its answer, with the layers one below another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// The size of all layers together.
    pub size: Size,
    /// The number of layers.
    pub layers: usize,
    /// The problem's symbols.
    pub symbols: Vec<String>,
    /// For each cell, row after row, the index of its symbol and its role.
    pub cells: Vec<(u8, Role)>,
    /// What the answer marks.
    pub marks: Marks,
}

/// What a cell is to a walker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A wall.
    Wall,
    /// Plain floor, of any of the `open` symbols.
    Floor,
    /// A start.
    Start,
    /// A goal.
    Goal,
    /// A key, a door, a portal or a hazard.
    Other,
}

/// What an answer marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Marks {
    /// Nothing: there is no path, or no question.
    Nothing,
    /// The cells of a best path, in order. One may come twice, and two in a row need not touch.
    Path(Vec<Cell>),
    /// The region of each cell, from 0.
    Regions(Vec<Option<u32>>),
    /// The distance of each cell that is reached.
    Distances(Vec<Option<u32>>),
}

impl GridProblem {
    /// The first case of `input`.
    pub fn picture(&self, input: &Input) -> Picture {
        let (board, rules) = (&input.boards[0], &self.rules);
        let (walk, size) = (Walk::new(self, board), board.shape.stacked());
        let mut looks = [(0, Role::Other); 256];
        for (index, symbol) in (0..=u8::MAX).zip(rules.alphabet()) {
            let roles = [
                (&rules.wall[..], Role::Wall),
                (&rules.open, Role::Floor),
                (rules.starts.symbols(), Role::Start),
                (rules.goals.symbols(), Role::Goal),
            ];
            let role = roles.iter().find(|it| it.0.contains(&symbol));
            looks[usize::from(symbol)] = (index, role.map_or(Role::Other, |it| it.1));
        }
        let mut cells = Vec::from_iter(board.cells.iter().map(|&it| looks[usize::from(it)]));
        let given = [
            (self.has_given_goal(), board.goal, Role::Goal),
            (self.has_given_start(), board.start, Role::Start),
        ];
        for (is_given, index, role) in given {
            if is_given && cells[index].1 != Role::Wall {
                cells[index].1 = role;
            }
        }
        let marks = match self.output.question {
            None => Marks::Nothing,
            Some(_) if self.has_goal() => walk.route().map_or(Marks::Nothing, Marks::Path),
            Some(_) if self.has_start() => Marks::Distances(walk.distance_map()),
            Some(_) => {
                let regions = Regions::of(&walk);
                Marks::Regions(
                    (0..size.area())
                        .map(|it| Some(regions.label(it)? as u32))
                        .collect(),
                )
            }
        };
        Picture {
            size,
            layers: board.shape.layers,
            symbols: self.symbols(),
            cells,
            marks,
        }
    }
}
