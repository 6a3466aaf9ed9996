//! The four moves, and the orders that break ties between them.

use std::{cmp::Ordering, fmt, str::FromStr};

/// One move. This type alone ties a letter to its step, so the two cannot drift apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Direction {
    /// `D`: to the next row.
    Down,
    /// `L`: to the previous column.
    Left,
    /// `R`: to the next column.
    Right,
    /// `U`: to the previous row.
    Up,
}

impl Direction {
    /// Every move, in alphabetical order.
    pub const ALL: [Self; 4] = [Self::Down, Self::Left, Self::Right, Self::Up];

    /// The move's ASCII capital letter.
    pub const fn letter(self) -> u8 {
        b"DLRU"[self as usize]
    }

    /// The move that an ASCII capital letter stands for.
    #[inline]
    pub const fn from_letter(letter: u8) -> Option<Self> {
        // A table, because a `match` mispredicts at every turn of a long path.
        const BY_LETTER: [Option<Direction>; 256] = {
            let mut table = [None; 256];
            let mut index = 0;
            while index < Direction::ALL.len() {
                table[Direction::ALL[index].letter() as usize] = Some(Direction::ALL[index]);
                index += 1;
            }
            table
        };
        BY_LETTER[letter as usize]
    }

    /// What the move adds to the row and to the column.
    #[inline]
    pub const fn step(self) -> (isize, isize) {
        match self {
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
            Self::Up => (-1, 0),
        }
    }

    /// The move that undoes this one.
    #[inline]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up => Self::Down,
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(self.letter()).fmt(f)
    }
}

/// The four moves from smallest to largest. Of two shortest paths, the one with the smaller move
/// at their first difference wins.
///
/// ```
/// use maze_solvers::{Direction, Order};
///
/// let order: Order = "RDLU".parse()?;
/// assert!(order.prefers(Direction::Right, Direction::Down));
/// assert_eq!(Order::default().to_string(), "DLRU");
/// # Ok::<(), maze_solvers::ParseOrderError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Order([Direction; 4]);

impl Order {
    /// The alphabetical order, which the Lanqiao Cup asks for.
    pub const DLRU: Self = Self(Direction::ALL);

    /// The order of `moves`, or `None` if a move is repeated.
    pub fn new(moves: [Direction; 4]) -> Option<Self> {
        let complete = Direction::ALL.iter().all(|each| moves.contains(each));
        complete.then_some(Self(moves))
    }

    /// All 24 orders, alphabetically.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..256_usize).filter_map(|digits| {
            Self::new([6, 4, 2, 0].map(|shift| Direction::ALL[(digits >> shift) & 3]))
        })
    }

    /// The moves, smallest first.
    pub const fn moves(self) -> [Direction; 4] {
        self.0
    }

    /// Whether `a` comes before `b`.
    pub fn prefers(self, a: Direction, b: Direction) -> bool {
        self.rank(a) < self.rank(b)
    }

    /// Compares two sequences of moves as a dictionary with this alphabet would.
    pub fn compare(
        self,
        a: impl IntoIterator<Item = Direction>,
        b: impl IntoIterator<Item = Direction>,
    ) -> Ordering {
        let rank = |direction| self.rank(direction);
        a.into_iter().map(rank).cmp(b.into_iter().map(rank))
    }

    /// This order, for a maze whose rows and columns have changed places.
    pub(crate) fn transposed(self) -> Self {
        Self(self.0.map(|direction| match direction {
            Direction::Down => Direction::Right,
            Direction::Left => Direction::Up,
            Direction::Right => Direction::Down,
            Direction::Up => Direction::Left,
        }))
    }

    fn rank(self, direction: Direction) -> usize {
        self.0.iter().take_while(|&&each| each != direction).count()
    }
}

impl Default for Order {
    fn default() -> Self {
        Self::DLRU
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|each| write!(f, "{each}"))
    }
}

/// The text does not hold each of the four letters once.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("an order has each of D, L, R and U once, such as DLRU")]
pub struct ParseOrderError;

impl FromStr for Order {
    type Err = ParseOrderError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.bytes()
            .map(|letter| Direction::from_letter(letter.to_ascii_uppercase()))
            .collect::<Option<Vec<_>>>()
            .and_then(|moves| Self::new(moves.try_into().ok()?))
            .ok_or(ParseOrderError)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_24_orders_are_distinct_and_read_back() {
        let orders: Vec<_> = Order::all().collect();
        assert_eq!(orders.len(), 24);
        assert!(orders.is_sorted_by(|a, b| a < b));
        for order in orders {
            assert_eq!(order.to_string().parse(), Ok(order));
        }
    }

    #[test]
    fn an_order_needs_each_letter_once() {
        for text in ["", "DLR", "DLRR", "DLRUD", "DLRX"] {
            assert_eq!(text.parse::<Order>(), Err(ParseOrderError), "{text}");
        }
    }
}
