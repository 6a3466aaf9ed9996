//! Shrinking a failing input while it keeps failing.

use std::{
    collections::HashSet,
    hash::{BuildHasher, RandomState},
    iter,
    ops::Range,
};

use super::{
    board::{Board, Input, Shape, Symbol},
    description::{Field, Question},
    problem::GridProblem,
};

impl GridProblem {
    /// The smallest input that was found to fail, starting from `input`, which does.
    ///
    /// It tries fewer cases, queries, layers, rows and columns, a lower `k`, and plainer cells.
    /// `fails` sees only valid inputs, and none twice. It returns `None` when time is up.
    pub fn shrink(&self, input: Input, fails: &mut dyn FnMut(&Input) -> Option<bool>) -> Input {
        let mut shrinker = Shrinker {
            problem: self,
            fails,
            smallest: input,
            tried: HashSet::new(),
            hasher: RandomState::new(),
        };
        shrinker.run();
        shrinker.smallest
    }

    /// `board` without some layers, rows and columns, unless that is too small. An end or a query
    /// among those moves to the nearest cell that is left.
    fn without(&self, board: &Board, cuts: &[Range<usize>; 3]) -> Option<Board> {
        let (old, limits) = (board.shape, &self.limits);
        let [layers, rows, cols] = [0, 1, 2].map(|axis| lengths(old)[axis] - cuts[axis].len());
        if !(limits.layers.contains(&layers)
            && limits.rows.contains(&rows)
            && limits.cols.contains(&cols))
        {
            return None;
        }
        let shape = Shape { layers, rows, cols };
        let source = |index| {
            let at = shape.position(index);
            old.index([0, 1, 2].map(|axis| {
                at[axis]
                    + if at[axis] < cuts[axis].start {
                        0
                    } else {
                        cuts[axis].len()
                    }
            }))
        };
        let moved = |index| {
            let at = old.position(index);
            shape.index([0, 1, 2].map(|axis| {
                let dropped = at[axis].clamp(cuts[axis].start, cuts[axis].end) - cuts[axis].start;
                (at[axis] - dropped).min(lengths(shape)[axis] - 1)
            }))
        };
        let mut new = Board::new(
            shape,
            (0..shape.volume())
                .map(|it| board.cells[source(it)])
                .collect(),
        );
        new.k = board.k;
        new.queries = board.queries.iter().map(|&it| moved(it)).collect();
        if self.format.has(Field::Start) {
            new.start = moved(board.start);
        }
        if self.format.has(Field::Goal) {
            new.goal = moved(board.goal);
        }
        for mark in [self.rules.starts.symbols(), self.rules.goals.symbols()].concat() {
            if let Some(&lost) = board
                .find(&[mark])
                .first()
                .filter(|_| new.count(&[mark]) == 0)
            {
                new.cells[moved(lost)] = mark;
            }
        }
        Some(new)
    }

    /// The symbols that others are replaced by, plainest first.
    fn plain_symbols(&self) -> Vec<Symbol> {
        let mut plain = vec![self.rules.open[0]];
        plain.extend(self.rules.wall.first());
        if self.output.question == Some(Question::Regions) {
            plain.reverse();
        }
        plain
    }
}

struct Shrinker<'a> {
    problem: &'a GridProblem,
    fails: &'a mut dyn FnMut(&Input) -> Option<bool>,
    smallest: Input,
    /// Hashes, as the texts may be megabytes each.
    tried: HashSet<u64>,
    hasher: RandomState,
}

/// Each step gives `None` when time is up.
impl Shrinker<'_> {
    fn run(&mut self) -> Option<()> {
        loop {
            let before = self.smallest.clone();
            self.drop_parts(
                |it| it.boards.len(),
                |this, part| {
                    let mut input = this.smallest.clone();
                    input.boards.drain(part);
                    if input.boards.is_empty() {
                        Some(false)
                    } else {
                        this.offer(input)
                    }
                },
            )?;
            for case in 0..self.smallest.boards.len() {
                self.drop_queries(case)?;
                self.drop_lines(case)?;
                self.lower_k(case)?;
            }
            // There are many more cells than lines, so they wait until no line can go.
            if self.smallest == before {
                (0..before.boards.len()).try_for_each(|case| self.simplify_cells(case))?;
            }
            if self.smallest == before {
                return Some(());
            }
        }
    }

    /// Has `drop` try parts of a list whose length is `len`, from long parts to single items.
    fn drop_parts(
        &mut self,
        len: impl Fn(&Input) -> usize,
        mut drop: impl FnMut(&mut Self, Range<usize>) -> Option<bool>,
    ) -> Option<()> {
        for width in widths(len(&self.smallest)) {
            let mut first = 0;
            while first < len(&self.smallest) {
                if !drop(self, first..len(&self.smallest).min(first + width))? {
                    // Pairs are tried at every place: dropping one keeps a path's parity.
                    first += if width == 2 { 1 } else { width };
                }
            }
        }
        Some(())
    }

    fn drop_queries(&mut self, case: usize) -> Option<()> {
        self.drop_parts(
            |it| it.boards[case].queries.len(),
            |this, part| {
                let mut board = this.smallest.boards[case].clone();
                board.queries.drain(part);
                let is_enough = this.problem.limits.queries.contains(&board.queries.len());
                this.offer_board(case, is_enough.then_some(board))
            },
        )
    }

    fn drop_lines(&mut self, case: usize) -> Option<()> {
        let is_square = self.problem.format.has(Field::Side);
        for axis in 0..if is_square { 2 } else { 3 } {
            self.drop_parts(
                |it| lengths(it.boards[case].shape)[axis],
                |this, part| {
                    let board = this.smallest.boards[case].clone();
                    let mut cuts = [0..0, 0..0, 0..0];
                    cuts[axis] = part.clone();
                    // A square loses as many columns as rows: the same ones, or those at either side.
                    let (width, firsts) = match is_square && axis == 1 {
                        true => (
                            part.len(),
                            vec![part.start, 0, board.shape.cols - part.len()],
                        ),
                        false => (cuts[2].len(), vec![cuts[2].start]),
                    };
                    for first in firsts {
                        cuts[2] = first..first + width;
                        if this.offer_board(case, this.problem.without(&board, &cuts))? {
                            return Some(true);
                        }
                    }
                    Some(false)
                },
            )?;
        }
        Some(())
    }

    fn lower_k(&mut self, case: usize) -> Option<()> {
        let least = *self.problem.limits.k.start();
        for by in widths(self.smallest.boards[case].k.saturating_sub(least)) {
            let board = &self.smallest.boards[case];
            let lower = board.k.checked_sub(by).filter(|&k| k >= least);
            self.offer_board(case, lower.map(|k| Board { k, ..board.clone() }))?;
        }
        Some(())
    }

    fn simplify_cells(&mut self, case: usize) -> Option<()> {
        let (limits, plain) = (&self.problem.limits, self.problem.plain_symbols());
        for (rank, &symbol) in plain.iter().enumerate() {
            let board = &self.smallest.boards[case];
            let mut is_fixed = vec![false; board.cells.len()];
            if limits
                .border
                .as_ref()
                .is_some_and(|it| !it.contains(&symbol))
            {
                board.shape.edge().for_each(|index| is_fixed[index] = true);
            }
            for count in limits
                .counts
                .iter()
                .filter(|it| it.allowed.start() == it.allowed.end())
            {
                board
                    .find(&count.symbols)
                    .into_iter()
                    .for_each(|index| is_fixed[index] = true);
            }
            let is_plain =
                |board: &Board, index: usize| plain[..=rank].contains(&board.cells[index]);
            let cells = Vec::from_iter(
                (0..is_fixed.len()).filter(|&it| !is_fixed[it] && !is_plain(board, it)),
            );
            for part in widths(cells.len()).flat_map(|width| cells.chunks(width)) {
                let board = &self.smallest.boards[case];
                if !part.iter().all(|&index| is_plain(board, index)) {
                    let mut board = board.clone();
                    part.iter().for_each(|&index| board.cells[index] = symbol);
                    self.offer_board(case, Some(board))?;
                }
            }
        }
        Some(())
    }

    fn offer_board(&mut self, case: usize, board: Option<Board>) -> Option<bool> {
        let Some(mut board) = board else {
            return Some(false);
        };
        for &portal in &self.problem.rules.portals {
            if let [unpaired] = board.find(&[portal])[..] {
                board.cells[unpaired] = self.problem.rules.open[0];
            }
        }
        if self.problem.validate(&board).is_err() {
            return Some(false);
        }
        let mut input = self.smallest.clone();
        input.boards[case] = board;
        self.offer(input)
    }

    /// Keeps `input` if it fails, and says whether it did.
    fn offer(&mut self, input: Input) -> Option<bool> {
        let is_new = self
            .tried
            .insert(self.hasher.hash_one(self.problem.write(&input)));
        let fails = is_new && (self.fails)(&input)?;
        if fails {
            self.smallest = input;
        }
        Some(fails)
    }
}

fn lengths(shape: Shape) -> [usize; 3] {
    [shape.layers, shape.rows, shape.cols]
}

/// `len`, then its half, and so on down to 1.
fn widths(len: usize) -> impl Iterator<Item = usize> {
    iter::successors((len > 0).then_some(len), |&it| {
        (it > 1).then(|| it.div_ceil(2))
    })
}
