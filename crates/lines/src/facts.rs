//! What the rules that propose edits may know of a problem.

use std::collections::BTreeMap;

use maze_contest::{Case, MazeProblem, Problem, general::Inputs, problem::Field};
use maze_solvers::{Order, Size};

/// An input with more kinds of symbol is no grid.
const MOST_SYMBOLS: usize = 8;

/// What a problem's description says or, where it has none, what its cases show.
pub struct Facts {
    pub open: char,
    pub wall: char,
    /// The symbols of its cells, those two first.
    pub symbols: Vec<char>,
    pub largest: Size,
    pub fixed_size: Option<Size>,
    /// The fixed words of its answers.
    pub words: Vec<String>,
    /// The order of moves that its answers show.
    pub order: Option<Order>,
    /// Whether an input may give the ends as numbers, and whether it may hold several mazes.
    pub may_give_ends: bool,
    pub may_hold_several: bool,
}

impl Facts {
    pub fn of(problem: &Problem, cases: &[&Case]) -> Self {
        let inputs = problem.inputs();
        let mut facts = Self::of_cases(cases);
        match &inputs {
            Inputs::Mazes(mazes) if problem.maze().is_some() => return Self::of_mazes(mazes),
            Inputs::Mazes(mazes) => facts.symbols = Self::of_mazes(mazes).symbols,
            Inputs::Grids(grids) => {
                facts.symbols = (grids.symbols().iter())
                    .filter_map(|it| it.parse().ok())
                    .take(MOST_SYMBOLS)
                    .collect()
            }
            Inputs::Any => {}
        }
        let known = |usual: &str| facts.symbols.iter().copied().find(|&it| usual.contains(it));
        Self {
            open: known(".0").unwrap_or('0'),
            wall: known("#*1").unwrap_or('1'),
            largest: inputs.max_size().unwrap_or(facts.largest),
            ..facts
        }
    }

    pub fn of_mazes(problem: &MazeProblem) -> Self {
        let (layout, form) = (&problem.format.input, &problem.format.output);
        let (template, marks) = (form.template.literal(), layout.marks.into_iter().flatten());
        let words = template.split_whitespace().chain(form.no_path.as_deref());
        Self {
            open: layout.open,
            wall: layout.wall,
            symbols: [layout.open, layout.wall]
                .into_iter()
                .chain(marks)
                .collect(),
            largest: problem.max_size(),
            fixed_size: problem.fixed_size(),
            words: words.map(String::from).collect(),
            order: (problem.rules.question.shows_path()).then_some(problem.rules.order),
            may_give_ends: layout.has(Field::Start),
            may_hold_several: layout.mazes.is_some(),
        }
    }

    fn of_cases(cases: &[&Case]) -> Self {
        let width = |line: &str| {
            line.split_whitespace()
                .count()
                .max(line.split(' ').map(str::len).max().unwrap_or(0))
        };
        let most = |measure: &dyn Fn(&str) -> usize| {
            cases.iter().map(|it| measure(&it.text)).fold(1, usize::max)
        };
        let small = || {
            cases
                .iter()
                .filter(|it| it.text.len() + it.answer_len() < 1 << 12)
        };
        let rows = small().flat_map(|it| it.text.lines().skip(1));
        let answers = Vec::from_iter(small().map(|it| it.answer()));
        let words = answers.iter().flat_map(|it| it.split_whitespace());
        Self {
            open: '0',
            wall: '1',
            symbols: commonest(rows.flat_map(str::chars).filter(char::is_ascii_graphic)),
            largest: Size::new(
                most(&|it| it.lines().count()),
                most(&|it| it.lines().map(width).fold(0, usize::max)),
            ),
            fixed_size: None,
            words: commonest(
                words
                    .filter(|it| it.parse::<u64>().is_err())
                    .map(String::from),
            ),
            order: None,
            may_give_ends: true,
            may_hold_several: true,
        }
    }
}

fn commonest<T: Ord>(all: impl Iterator<Item = T>) -> Vec<T> {
    let mut counts = BTreeMap::<T, usize>::new();
    all.for_each(|it| *counts.entry(it).or_default() += 1);
    let mut ranked = Vec::from_iter(counts);
    ranked.sort_by_key(|it| std::cmp::Reverse(it.1));
    ranked
        .into_iter()
        .take(MOST_SYMBOLS)
        .map(|it| it.0)
        .collect()
}
