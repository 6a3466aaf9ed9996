//! The parts of a grid problem.

use std::ops::RangeInclusive;

use maze_solvers::Order;

use super::{
    board::{Shape, Symbol},
    template::{Slot, Template},
};

/// A change of layer, row and column.
pub type Move = [isize; 3];

pub(super) const FIRST_LONG_SYMBOL: Symbol = 128;

/// An enum whose variants a problem file spells as words.
macro_rules! words {
    ($(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $variant:ident = $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($(#[$about])* $variant,)* }

        impl $name {
            /// Each variant, with its word in a problem file.
            pub const WORDS: &[(&str, Self)] = &[$(($word, Self::$variant)),*];

            /// Its word in a problem file.
            pub fn word(self) -> &'static str {
                Self::WORDS[self as usize].0
            }
        }
    };
}

/// The parts of a [`GridProblem`](super::GridProblem).
#[derive(Clone, Debug, PartialEq)]
pub struct Description {
    /// How the input is written.
    pub format: Format,
    /// What every input keeps to.
    pub limits: Limits,
    /// How the grid is walked.
    pub rules: Rules,
    /// What is asked, and how the answer is written.
    pub output: Output,
}

/// How an input is written.
#[derive(Clone, Debug, PartialEq)]
pub struct Format {
    /// The fields of one case, line by line.
    pub lines: Vec<Vec<Field>>,
    /// How the cases are told apart.
    pub cases: Cases,
    /// What stands between two cells of a row.
    pub separator: String,
    /// The number of the first layer, row and column: 0 or 1.
    pub count_from: usize,
    /// Whether a cell is given as its column and then its row.
    pub col_first: bool,
    /// The symbols of more than one character, such as `-1`.
    pub long_symbols: Vec<String>,
}

words! {
    /// How the cases of an input are told apart.
    Cases {
        /// There is one.
        One = "one",
        /// A first line counts them.
        Counted = "counted",
        /// A first line of zeros follows the last.
        UntilZeros = "until-zeros",
        /// They go on to the end of the input.
        UntilEnd = "until-end",
    }
}

words! {
    /// One item of an input.
    Field {
        /// The number of layers.
        Layers = "layers",
        /// The number of rows.
        Rows = "rows",
        /// The number of columns.
        Cols = "cols",
        /// The number of rows, and of columns too.
        Side = "side",
        /// A further number.
        K = "k",
        /// The number of listed walls.
        WallCount = "wall-count",
        /// The number of listed floors.
        FloorCount = "floor-count",
        /// The number of queries.
        QueryCount = "query-count",
        /// The position of the start.
        Start = "start",
        /// The position of the goal.
        Goal = "goal",
        /// A line of symbols for each row.
        Grid = "grid",
        /// The same, with a blank line after each layer.
        GridBlocks = "grid-blocks",
        /// The symbols of all rows, on one line.
        FlatGrid = "flat-grid",
        /// A line with the position of each wall. Other cells are open.
        Walls = "walls",
        /// A line with the position of each open cell. Other cells are walls.
        Floors = "floors",
        /// A line with the position of each start that is asked about.
        Queries = "queries",
    }
}

/// What every input keeps to. Where a question needs a path and has no answer for the lack of one,
/// a path is promised too.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "a range is named after what it limits")]
pub struct Limits {
    pub cases: RangeInclusive<usize>,
    pub layers: RangeInclusive<usize>,
    pub rows: RangeInclusive<usize>,
    pub cols: RangeInclusive<usize>,
    pub k: RangeInclusive<usize>,
    pub queries: RangeInclusive<usize>,
    /// How often symbols occur. Besides, each portal occurs twice or not at all.
    pub counts: Vec<Count>,
    /// What [`Places::Given`] as the start may hold.
    pub start_on: Vec<Symbol>,
    /// What [`Places::Given`] as the goal may hold.
    pub goal_on: Vec<Symbol>,
    /// What the outer rows and columns may hold, if that is limited.
    pub border: Option<Vec<Symbol>>,
    /// The most cells in a region, if that is limited.
    pub largest_region: Option<usize>,
    /// Whether the start is never the goal.
    pub distinct_ends: bool,
    /// Whether the open cells that are not reached form exactly one region.
    pub one_unreached_region: bool,
}

/// A limit on the cells that hold any of some symbols.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    /// The symbols.
    pub symbols: Vec<Symbol>,
    /// How many such cells a case may have.
    pub allowed: RangeInclusive<usize>,
}

/// How a grid is walked. No symbol has two roles, and all but the walls can be walked on.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    /// The symbols of plain floor.
    pub open: Vec<Symbol>,
    /// The symbols of walls.
    pub wall: Vec<Symbol>,
    /// Where walks begin, all at once.
    pub starts: Places,
    /// Where a walk may end.
    pub goals: Places,
    /// The moves.
    pub moves: Moves,
    /// What entering a cell costs.
    pub costs: Costs,
    /// How many walls a walk may enter.
    pub breaks: Option<Amount>,
    /// Each is picked up on entry and kept, and opens the door of the same index.
    pub keys: Vec<Symbol>,
    /// Each can be entered only with its key.
    pub doors: Vec<Symbol>,
    /// Entering one carries the walker to its twin, free.
    pub portals: Vec<Symbol>,
    /// These spread by a move at each move. A walker must reach a cell strictly before them.
    pub hazard: Vec<Symbol>,
    /// Which symbol may follow which.
    pub next: Next,
    /// The distance beyond which a cell counts as not reached.
    pub within: Option<Amount>,
    /// A rule that is written in Rust.
    pub one_off: Option<OneOff>,
}

/// The starts, or the goals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Places {
    /// The board's own `start` or `goal`: a field of the input, or else a corner.
    Given,
    /// The cells that hold these symbols.
    Marked(Vec<Symbol>),
    /// The cells of the outer rows and columns that are not walls.
    Edge,
    /// One move beyond the edge. Only for goals.
    Outside,
}

/// The moves of a walker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Moves {
    /// To a cell that shares a side.
    Four,
    /// The same, or up or down a layer.
    Six,
    /// To a cell that shares a side or a corner.
    Eight,
    /// As a knight in chess.
    Knight,
    /// These.
    Listed(Vec<Move>),
}

/// What entering a cell costs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Costs {
    /// Always 1.
    Unit,
    /// This for these symbols, and 1 for the rest.
    Listed(Vec<(Symbol, u8)>),
}

/// Which symbol may follow which.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Next {
    /// Any.
    Any,
    /// Only the same.
    Same,
    /// Only another.
    Different,
    /// After these symbols only those beside them; after the rest, any.
    Listed(Vec<(Symbol, Vec<Symbol>)>),
}

/// A number in a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    /// The same in every case.
    Fixed(usize),
    /// The case's field `k`.
    K,
}

words! {
    /// A rule that too few problems share for it to have keys.
    OneOff {
        /// The length of a path is the number of its turns.
        Turns = "turns",
        /// `X` can be entered only in the `k` moves after entering a `%`.
        Shield = "shield",
        /// The cells walked read `k` times the start's symbol, `k` times another, and so on.
        Runs = "runs",
        /// Only those regions count in which every cell is one move from a wall.
        Sinking = "sinking",
    }
}

/// What is asked, and how the answer is written.
#[derive(Clone, Debug, PartialEq)]
pub struct Output {
    /// What is asked, unless the file describes only a format.
    pub question: Option<Question>,
    /// The answer to a case, or to a query.
    pub template: Template,
    /// The answer where there is no path. For distances, the entry of a cell that is not reached.
    pub no_path: Option<Template>,
    /// Whether a length includes the cell that it starts on.
    pub counts_start: bool,
    /// The order that breaks ties between paths.
    pub order: Order,
    /// One cell of a path. Without it, a path is written as letters.
    pub cell: Option<Template>,
    /// What stands between two cells of a path.
    pub cell_separator: String,
    /// What a painted grid shows.
    pub paint: Paint,
}

/// The symbols that replace those of cells that are not walls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Paint {
    /// For the cells that are reached.
    pub reached: Option<Symbol>,
    /// For the others.
    pub unreached: Option<Symbol>,
}

words! {
    /// What a problem asks.
    Question {
        /// Whether a goal can be reached.
        Reachable = "reachable",
        /// The least length to a goal.
        Length = "length",
        /// The smallest of the shortest paths.
        SmallestPath = "smallest-path",
        /// Any one of the shortest paths.
        AnyPath = "any-path",
        /// Any path, with no more moves than the grid has cells.
        AnyWalk = "any-walk",
        /// The number of regions, or their sizes.
        Regions = "regions",
        /// The number of cells that can be reached.
        Reached = "reached",
        /// The distance of every cell.
        Distances = "distances",
        /// The greatest distance, if every open cell is reached.
        Farthest = "farthest",
        /// The grid, painted by what is reached.
        Paint = "paint",
    }
}

impl Question {
    /// Whether the answer is about a way to a goal.
    pub fn has_goal(self) -> bool {
        matches!(self, Self::Reachable | Self::Length) || self.shows_path()
    }

    /// Whether the answer spells out a path.
    pub fn shows_path(self) -> bool {
        matches!(self, Self::SmallestPath | Self::AnyPath | Self::AnyWalk)
    }

    /// The slots that its answer may have besides `{case}`. The first is the default answer.
    pub fn slots(self) -> &'static [Slot] {
        match self {
            Self::Reachable => &[],
            Self::Length | Self::Farthest => &[Slot::Length],
            Self::SmallestPath | Self::AnyPath | Self::AnyWalk => &[Slot::Path, Slot::Length],
            Self::Regions => &[Slot::Count, Slot::Sizes, Slot::Largest],
            Self::Reached => &[Slot::Count],
            Self::Distances | Self::Paint => &[Slot::Grid],
        }
    }
}

impl Field {
    /// Whether it gives the number of layers, rows or columns.
    pub fn is_size(self) -> bool {
        matches!(self, Self::Layers | Self::Rows | Self::Cols | Self::Side)
    }

    /// Whether it spells out the symbol of every cell.
    pub fn is_grid(self) -> bool {
        matches!(self, Self::Grid | Self::GridBlocks | Self::FlatGrid)
    }

    /// Whether it says what the cells hold.
    pub fn gives_cells(self) -> bool {
        self.is_grid() || matches!(self, Self::Walls | Self::Floors)
    }
}

impl Format {
    /// Every field, in the order of the input.
    pub fn fields(&self) -> impl Iterator<Item = Field> + '_ {
        self.lines.iter().flatten().copied()
    }

    /// Whether the input holds `field`.
    pub fn has(&self, field: Field) -> bool {
        self.fields().any(|each| each == field)
    }

    /// How `symbol` is written.
    pub fn text<'a>(&'a self, symbol: &'a Symbol) -> &'a str {
        match symbol.checked_sub(FIRST_LONG_SYMBOL) {
            Some(index) => &self.long_symbols[usize::from(index)],
            None => str::from_utf8(std::slice::from_ref(symbol)).unwrap_or_default(),
        }
    }

    /// Which of layer (0), row (1) and column (2) a position gives, in order.
    pub fn axes(&self) -> &'static [usize] {
        match (self.has(Field::Layers), self.col_first) {
            (false, false) => &[1, 2],
            (false, true) => &[2, 1],
            (true, false) => &[0, 1, 2],
            (true, true) => &[2, 1, 0],
        }
    }

    /// How many zeros end an input of [`Cases::UntilZeros`].
    pub fn numbers_in_first_line(&self) -> usize {
        let numbers = |field: &Field| match field {
            Field::Start | Field::Goal => self.axes().len(),
            _ => 1,
        };
        self.lines[0].iter().map(numbers).sum()
    }
}

impl Places {
    /// The symbols that mark them, if any do.
    pub fn symbols(&self) -> &[Symbol] {
        match self {
            Self::Marked(symbols) => symbols,
            _ => &[],
        }
    }
}

impl Moves {
    /// Each move.
    pub fn list(&self) -> Vec<Move> {
        let of_squared_length = |lengths: &[isize], layers: isize| {
            let cube = (-layers..=layers).flat_map(|layer| {
                (-2..=2).flat_map(move |row| (-2..=2).map(move |col| [layer, row, col]))
            });
            let fits = |step: &Move| lengths.contains(&step.iter().map(|by| by * by).sum());
            cube.filter(fits).collect()
        };
        match self {
            Self::Four => of_squared_length(&[1], 0),
            Self::Six => of_squared_length(&[1], 1),
            Self::Eight => of_squared_length(&[1, 2], 0),
            Self::Knight => of_squared_length(&[5], 0),
            Self::Listed(moves) => moves.clone(),
        }
    }
}

impl Costs {
    /// What entering a cell with `symbol` costs.
    pub fn of(&self, symbol: Symbol) -> u8 {
        match self {
            Self::Unit => 1,
            Self::Listed(costs) => costs.iter().find(|it| it.0 == symbol).map_or(1, |it| it.1),
        }
    }
}

impl Next {
    /// Whether a move may go from a cell with `from` to one with `to`.
    #[inline]
    pub fn allows(&self, from: Symbol, to: Symbol) -> bool {
        match self {
            Self::Any => true,
            Self::Same => from == to,
            Self::Different => from != to,
            Self::Listed(rules) => rules.iter().all(|it| it.0 != from || it.1.contains(&to)),
        }
    }
}

impl Amount {
    /// The number, in a case with this `k`.
    pub fn given(self, k: usize) -> usize {
        match self {
            Self::Fixed(number) => number,
            Self::K => k,
        }
    }
}

impl Rules {
    /// The symbols of each role, with the key that gives them.
    pub(super) fn roles(&self) -> [(&'static str, &[Symbol]); 8] {
        [
            ("open", &self.open),
            ("wall", &self.wall),
            ("starts", self.starts.symbols()),
            ("goals", self.goals.symbols()),
            ("keys", &self.keys),
            ("doors", &self.doors),
            ("portals", &self.portals),
            ("hazard", &self.hazard),
        ]
    }

    /// Every symbol that a grid may hold.
    pub fn alphabet(&self) -> Vec<Symbol> {
        self.roles().map(|(_, symbols)| symbols).concat()
    }

    /// Every symbol but the walls.
    pub fn floors(&self) -> Vec<Symbol> {
        let mut symbols = self.alphabet();
        symbols.retain(|symbol| !self.wall.contains(symbol));
        symbols
    }

    /// The keys of the rules in force that do more than give walls, ends and moves.
    pub fn extras(&self) -> Vec<&'static str> {
        let rules = [
            ("costs", self.costs != Costs::Unit),
            ("breaks", self.breaks.is_some()),
            ("keys", !self.keys.is_empty()),
            ("portals", !self.portals.is_empty()),
            ("next", self.next != Next::Any),
            ("hazard", !self.hazard.is_empty()),
            ("one-off", self.one_off.is_some()),
        ];
        rules.iter().filter(|it| it.1).map(|it| it.0).collect()
    }

    /// How many states a walker can be in on one cell, in a case with this `k`.
    pub fn states(&self, k: usize) -> usize {
        let breaks = self.breaks.map_or(0, |breaks| breaks.given(k));
        match self.one_off {
            Some(OneOff::Turns) => self.moves.list().len() + 1,
            Some(OneOff::Shield) => k + 1,
            Some(OneOff::Runs) => k,
            _ => (breaks + 1).saturating_mul(2_usize.saturating_pow(self.keys.len() as u32)),
        }
    }
}

impl Description {
    /// Whether the board's own `start` means anything.
    pub fn has_given_start(&self) -> bool {
        self.rules.starts == Places::Given && (self.has_start() || self.format.has(Field::Start))
    }

    /// Whether the board's own `goal` means anything.
    pub fn has_given_goal(&self) -> bool {
        self.rules.goals == Places::Given && (self.has_goal() || self.format.has(Field::Goal))
    }

    /// Whether `places` are one cell in every case.
    pub fn is_one_cell(&self, places: &Places) -> bool {
        let is_once = |it: &Count| it.symbols == places.symbols() && it.allowed == (1..=1);
        *places == Places::Given
            || (places.symbols().len() == 1 && self.limits.counts.iter().any(is_once))
    }

    /// The shape of the largest case.
    pub fn max_shape(&self) -> Shape {
        Shape {
            layers: *self.limits.layers.end(),
            rows: *self.limits.rows.end(),
            cols: *self.limits.cols.end(),
        }
    }

    /// Whether the question is about walks from the starts. A query is a start of its own.
    pub fn has_start(&self) -> bool {
        let question = self.output.question;
        question.is_some_and(|it| it != Question::Regions) && !self.format.has(Field::Queries)
    }

    /// Whether the question is about a way to a goal.
    pub fn has_goal(&self) -> bool {
        self.output.question.is_some_and(Question::has_goal)
    }

    /// Whether a goal can always be reached or, for the farthest cell, every open cell.
    pub fn promises_path(&self) -> bool {
        let can_fail = self.has_goal() || self.output.question == Some(Question::Farthest);
        can_fail && self.output.no_path.is_none()
    }
}
