//! Models of the ways in which programs print a good search's result wrongly.

use maze_solvers::{Cell, Direction, Order, Path};

use crate::{
    MazeProblem,
    check::{claim::Claim, route::Route},
};

/// What might happen to a result on its way out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// The last move or cell comes first.
    Reversed,
    /// The first move or cell is left out.
    FirstMissing,
    /// The last move or cell is left out.
    LastMissing,
    /// The walk back ends on the first row or column that it meets.
    StopsAtEdge,
    /// The letters of the way back: from the goal to the start.
    Backwards,
    /// D, L, R and U are printed as these four.
    Relabelled(Order),
    /// The number is one too many.
    OneTooMany,
    /// The number is one too few.
    OneTooFew,
    /// Rows and columns are off by this much.
    Shifted(i64),
    /// A cell's column comes before its row.
    ColumnFirst,
}

impl Slip {
    /// The slips that are possible in the output of `problem`, likeliest first.
    pub(super) fn all(problem: &MazeProblem) -> Vec<Self> {
        let mut slips = vec![Self::OneTooMany, Self::OneTooFew];
        if problem.rules.question.shows_path() {
            slips.extend([Self::Reversed, Self::FirstMissing, Self::LastMissing]);
            if problem.format.output.cell.is_some() {
                slips.extend([Self::Shifted(1), Self::Shifted(-1), Self::ColumnFirst]);
            } else {
                slips.push(Self::Backwards);
                slips.extend((!problem.format.input.has_ends()).then_some(Self::StopsAtEdge));
                let others = Order::all().filter(|&labels| labels != Order::DLRU);
                slips.extend(others.map(Self::Relabelled));
            }
        }
        slips
    }

    pub(super) fn apply(self, claim: &mut Claim) {
        let offset = match self {
            Self::OneTooMany => Some(1),
            Self::OneTooFew => Some(-1),
            _ => None,
        };
        let number = claim.number.as_ref().and_then(|it| it.parse::<i128>().ok());
        match (self, offset.zip(number)) {
            (_, Some((offset, number))) => claim.number = Some((number + offset).to_string()),
            // A program that loses a move may or may not count it.
            (Self::FirstMissing | Self::LastMissing | Self::StopsAtEdge, _) => claim.number = None,
            _ => {}
        }
        for route in &mut claim.routes {
            match route {
                Route::Letters(word) => {
                    let mut moves: Vec<_> =
                        word.bytes().filter_map(Direction::from_letter).collect();
                    self.rearrange(&mut moves);
                    if self == Self::StopsAtEdge {
                        moves.drain(..moves_to_last_edge_cell(&moves));
                    }
                    *word = (moves.into_iter().map(|each| self.letter(each))).collect();
                }
                Route::Cells(cells) => {
                    self.rearrange(cells);
                    cells.iter_mut().for_each(|cell| *cell = self.cell(*cell));
                }
            }
        }
    }

    fn rearrange<T>(self, items: &mut Vec<T>) {
        match self {
            Self::Reversed | Self::Backwards => items.reverse(),
            Self::FirstMissing => drop(items.drain(..items.len().min(1))),
            Self::LastMissing => drop(items.pop()),
            _ => {}
        }
    }

    fn letter(self, direction: Direction) -> char {
        let printed = match self {
            Self::Backwards => direction.opposite(),
            Self::Relabelled(labels) => labels.moves()[direction as usize],
            _ => direction,
        };
        printed.letter().into()
    }

    fn cell(self, [row, col]: [i64; 2]) -> [i64; 2] {
        match self {
            Self::Shifted(by) => [row + by, col + by],
            Self::ColumnFirst => [col, row],
            _ => [row, col],
        }
    }
}

fn moves_to_last_edge_cell(moves: &[Direction]) -> usize {
    let path: Path = moves.iter().copied().collect();
    let cells = path.cells(Cell::new(0, 0)).enumerate();
    let on_edge = cells.filter(|(_, cell)| cell.row == 0 || cell.col == 0);
    on_edge.last().map_or(0, |(moves, _)| moves)
}
