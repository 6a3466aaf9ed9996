//! Models of a program: a way of searching, an order of moves, and perhaps a slip in printing. One
//! is named only if it predicts every answer that the program gave, right or wrong.

use std::{collections::HashMap, iter};

use maze_solvers::Order;

use super::{
    observation::{Digest, Sample},
    search::Search,
    slip::Slip,
};
use crate::{
    MazeProblem, Puzzle, Solution,
    check::{claim::Claim, route::Route},
    problem::Question,
};

/// Hundreds of models run on the smallest failing maze, so it must have at most this many cells.
pub const LARGEST_MODELLED: usize = 50_000;

/// With fewer mazes than this, some combination of mistakes would fit by chance.
const ENOUGH_SAMPLES: usize = 5;

/// More models than this that fit alike are guesses, and no diagnosis.
const MOST_MODELS: usize = 3;

/// A wrong program that gives exactly the answers that were seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Model {
    /// How it searches.
    pub search: Search,
    /// The orders of moves that fit, unless the order is right or does no harm.
    pub wrong_orders: Vec<Order>,
    /// What it does wrong in printing.
    pub slip: Option<Slip>,
}

/// The simplest models that fit all `samples`. The smallest failure comes first in those.
pub(super) fn find(problem: &MazeProblem, samples: &[Sample<'_>]) -> Option<Vec<Model>> {
    let (first, rest) = samples.split_first()?;
    // Any number of mistakes leave a program that never finds a path, so that names none.
    if first.said.is_none()
        || first.puzzle.size().area() > LARGEST_MODELLED
        || !samples.iter().any(|sample| sample.finds_path(problem))
    {
        return None;
    }
    let mut guesses = Hypothesis::all(problem);
    guesses.retain(|guess| samples.len() >= ENOUGH_SAMPLES || guess.mistakes() <= 1);
    // A wrong order is the commonest single mistake.
    guesses.sort_by_key(|guess| (guess.mistakes(), !guess.has_wrong_order()));

    // Most guesses fall at the first sample, and many of them share a search.
    let mut found_on_first = HashMap::new();
    let mut fits = |guess: &&Hypothesis| {
        let found = found_on_first.entry((guess.search, guess.order));
        let found = found.or_insert_with(|| guess.finds(first.puzzle));
        let mut answered = rest.iter().filter(|sample| sample.said.is_some());
        guess.fits(first, found.clone())
            && answered.all(|it| guess.fits(it, guess.finds(it.puzzle)))
    };
    let fitting = (guesses.chunk_by(|a, b| a.mistakes() == b.mistakes()))
        .map(|equally_simple| Vec::from_iter(equally_simple.iter().filter(&mut fits)))
        .find(|fitting| !fitting.is_empty())?;

    let mut models: Vec<Model> = Vec::new();
    for model in fitting.iter().map(|guess| guess.model()) {
        let is_like = |known: &&mut Model| (known.search, known.slip) == (model.search, model.slip);
        match models.iter_mut().find(is_like) {
            Some(known) => known.wrong_orders.extend(model.wrong_orders),
            None => models.push(model),
        }
    }
    // If a right program fits, the failures are crashes, of which the answers tell nothing.
    let is_right =
        |it: &Model| (it.search, it.slip, it.wrong_orders.len()) == (Search::Sound, None, 0);
    (models.len() <= MOST_MODELS && !models.iter().any(is_right)).then_some(models)
}

#[derive(Clone, Copy)]
struct Hypothesis<'a> {
    problem: &'a MazeProblem,
    search: Search,
    order: Order,
    slip: Option<Slip>,
}

impl<'a> Hypothesis<'a> {
    fn all(problem: &'a MazeProblem) -> Vec<Self> {
        let slips = Slip::all(problem);
        let wrong = Search::WRONG
            .into_iter()
            .filter(|it| it.applies_to(problem));
        let mut all = Vec::new();
        for search in iter::once(Search::Sound).chain(wrong) {
            let is_greedy = matches!(
                search,
                Search::Stack | Search::FirstFound | Search::KeepsMarks | Search::NeverUnmarks
            );
            let is_order_seen = is_greedy || problem.rules.question.shows_path();
            let slips = if search.finds_shortest() {
                &slips[..]
            } else {
                &[]
            };
            for order in Order::all().filter(|&order| is_order_seen || order == problem.rules.order)
            {
                for slip in iter::once(None).chain(slips.iter().copied().map(Some)) {
                    all.push(Self {
                        problem,
                        search,
                        order,
                        slip,
                    });
                }
            }
        }
        all
    }

    /// Each order is as wrong as the next when ties are broken from the goal.
    fn has_wrong_order(self) -> bool {
        self.order != self.problem.rules.order
            && self.search != Search::FromGoal
            && self.problem.rules.question != Question::AnyPath
    }

    fn mistakes(self) -> usize {
        usize::from(self.search != Search::Sound)
            + usize::from(self.slip.is_some())
            + usize::from(self.has_wrong_order())
    }

    /// What the search finds, before any slip; `None` if that takes too long to say.
    fn finds(self, puzzle: &Puzzle) -> Option<Claim> {
        let problem = self.problem;
        let solution = self
            .search
            .run(problem.rules.question, puzzle, self.order)?;
        let shown = if problem.rules.question.shows_path() {
            solution.paths()
        } else {
            &[]
        };
        Some(Claim {
            denies: solution == Solution::NoPath,
            number: problem.number_in(&solution),
            routes: shown
                .iter()
                .map(|path| Route::of(problem, puzzle, path))
                .collect(),
        })
    }

    fn fits(self, sample: &Sample<'_>, found: Option<Claim>) -> bool {
        let (Some(said), Some(mut prediction)) = (&sample.said, found) else {
            return false;
        };
        if let Some(slip) = self.slip {
            slip.apply(&mut prediction);
        }
        let predicted = Digest::of(&prediction, sample.right);
        if predicted.denies {
            // Where a path is promised, a program that finds none prints anything or nothing.
            let cells = sample.puzzle.size().area();
            let is_length = |number: &str| number.parse().is_ok_and(|it| (1..=cells).contains(&it));
            let is_blank = !said.number.as_deref().is_some_and(is_length) && said.routes.is_none();
            return said.denies || (self.problem.promises_path() && is_blank);
        }
        // One fewer than a length of 0 reads as "no path".
        let denies = said.denies && !said.has_route && said.number.is_none();
        let is_minus_one = predicted.number.as_deref() == Some("-1");
        if denies || is_minus_one {
            return denies && is_minus_one;
        }
        said.routes == predicted.routes
            && (predicted.number.is_none() || said.number == predicted.number)
    }

    fn model(self) -> Model {
        let rules = &self.problem.rules;
        let is_harmless = rules.question == Question::AnyPath && self.search.finds_shortest();
        let names_order = self.search == Search::FromGoal || self.has_wrong_order();
        Model {
            search: if is_harmless {
                Search::Sound
            } else {
                self.search
            },
            wrong_orders: Vec::from_iter((names_order && !is_harmless).then_some(self.order)),
            slip: self.slip,
        }
    }
}
