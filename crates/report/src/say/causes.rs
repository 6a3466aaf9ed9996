//! Why a program fails.

use maze_contest::{
    MazeProblem,
    diagnose::{Diagnosis, Model, Pattern, Search, Slip},
    problem::{Header, Unit},
};
use maze_grading::{Cause, FixedAnswer, Misreading};
use maze_solvers::Direction;
use maze_words::{all_of, any_of, say};

use crate::Say;

impl Say for Cause {
    fn say(&self) -> String {
        match self {
            Self::Answers(problem, Diagnosis::Models(models)) => {
                let mut causes = models.iter().map(|it| model(problem, it));
                let first = causes.next().unwrap_or_default();
                match causes.reduce(|first, second| say!(cause_or, first, second)) {
                    Some(others) => say!(cause_either, first, others),
                    None => first,
                }
            }
            Self::Answers(problem, Diagnosis::Pattern(it)) => pattern(problem, *it),
            Self::OfSome(verdict, cause) => say!(
                cause_of_some,
                verdict = verdict.label(),
                cause = cause.say()
            ),
            Self::ReadsNothing => say!(cause_reads_nothing),
            Self::OtherProblem { problem, is_right } => {
                let (id, title) = (problem.id(), super::problem::title(problem));
                say!(cause_other_problem, id, title, right = *is_right)
            }
            Self::Misreads {
                misreading,
                can_be_given,
                fitting_problem,
            } => {
                let first = misreading.say();
                let as_problem = fitting_problem.iter().map(|id| format!("--problem {id}"));
                let flags = any_of(as_problem.chain([flags(misreading)]));
                match can_be_given {
                    true => say!(
                        two_sentences,
                        first,
                        second = say!(misreads_if_set_so, flags)
                    ),
                    false => first,
                }
            }
        }
    }
}

impl Say for Misreading {
    fn say(&self) -> String {
        let header = self.header.map(|header| match header {
            Header::None => say!(misreads_no_header),
            Header::RowsCols => say!(misreads_rows_cols),
            Header::ColsRows => say!(misreads_cols_rows),
        });
        let size = self.size.map(|size| say!(misreads_size, size));
        let parts = [header, size, self.spaced.then(|| say!(misreads_spaced))];
        let how = parts
            .into_iter()
            .flatten()
            .reduce(|first, second| say!(two_clauses, first, second));
        say!(misreads, how = how.unwrap_or_default())
    }
}

/// The options that lay the input out as the program reads it.
fn flags(misreading: &Misreading) -> String {
    let flags = [
        misreading
            .header
            .map(|it| format!("--header {}", it.name())),
        misreading
            .size
            .map(|it| format!("--size {}x{}", it.rows, it.cols)),
        misreading.spaced.then(|| "--spaced".into()),
    ];
    Vec::from_iter(flags.into_iter().flatten()).join(" ")
}

impl Say for FixedAnswer {
    fn say(&self) -> String {
        match *self {
            Self::HoldsContestMaze => say!(fixed_contest_maze),
            Self::HoldsSample {
                is_right_on_it: right,
            } => say!(fixed_sample, right),
            Self::HoldsOtherMaze {
                is_right_on_it: right,
            } => say!(fixed_other_maze, right),
            Self::NoMazeSeen {
                reads_input: true, ..
            } => say!(fixed_always_published),
            Self::NoMazeSeen {
                is_published: published,
                ..
            } => say!(fixed_reads_nothing, published),
        }
    }
}

fn model(problem: &MazeProblem, model: &Model) -> String {
    match (
        model.slip.map(|it| slip(problem, it)),
        search(problem, model),
    ) {
        (Some(slip), Some(search)) => say!(cause_besides, slip, search),
        (slip, search) => slip.or(search).unwrap_or_default(),
    }
}

fn search(problem: &MazeProblem, model: &Model) -> Option<String> {
    let orders = (!model.wrong_orders.is_empty()).then(|| any_of(&model.wrong_orders));
    let cause = match model.search {
        Search::Sound => {
            return Some(say!(
                search_order,
                orders = orders?,
                right = problem.rules.order
            ));
        }
        Search::FromGoal => return Some(say!(search_from_goal, orders = orders?)),
        Search::LastParent => say!(search_last_parent),
        Search::Stack => say!(search_stack),
        Search::FirstFound => say!(search_first_found),
        Search::KeepsMarks => say!(search_keeps_marks),
        Search::Without(moves) => say!(search_without, moves = any_of(moves)),
        Search::IgnoresWalls => say!(search_ignores_walls),
        Search::SwapsWallsAndOpen => say!(search_swaps_symbols),
        Search::SkipsStartCheck => say!(search_skips_start),
        Search::SkipsGoalCheck => say!(search_skips_goal),
        Search::AssumesCorners => say!(search_corners),
        Search::StopsAtLastLine => say!(search_last_line),
        Search::Diagonal => say!(search_diagonal),
        Search::SwapsRowAndCol => say!(search_column_first),
        Search::ShiftsEnds(Direction::Down, _) => say!(search_ends_too_far),
        Search::ShiftsEnds(..) => say!(search_ends_too_near),
        Search::NeverUnmarks => say!(search_never_unmarks),
        Search::StartUnmarked => say!(search_start_unmarked),
    };
    Some(match orders {
        Some(orders) => say!(cause_with_order, cause, orders),
        None => cause,
    })
}

fn slip(problem: &MazeProblem, slip: Slip) -> String {
    let form = &problem.format.output;
    let (cells, is_count) = (form.cell.is_some(), problem.rules.question.is_exhaustive());
    match slip {
        Slip::Reversed => say!(slip_reversed),
        Slip::FirstMissing => say!(slip_first_missing, cells),
        Slip::LastMissing => say!(slip_last_missing, cells),
        Slip::StopsAtEdge => say!(slip_stops_at_edge),
        Slip::Backwards => say!(slip_backwards),
        Slip::Relabelled(labels) => {
            let pairs = Direction::ALL.into_iter().zip(labels.moves());
            let (moves, letters): (Vec<_>, Vec<_>) = pairs.filter(|(a, b)| a != b).unzip();
            say!(
                slip_relabelled,
                moves = all_of(moves),
                letters = all_of(letters)
            )
        }
        Slip::OneTooMany if is_count => say!(slip_count_too_many),
        Slip::OneTooFew if is_count => say!(slip_count_too_few),
        Slip::OneTooMany if form.length_in == Unit::Moves => say!(slip_counts_cells),
        Slip::OneTooFew if form.length_in == Unit::Cells => say!(slip_counts_moves),
        Slip::OneTooMany => say!(slip_length_too_many),
        Slip::OneTooFew => say!(slip_length_too_few),
        Slip::Shifted(by) => {
            let right = problem.format.count_from;
            say!(slip_shifted, used = right as i64 + by, right)
        }
        Slip::ColumnFirst => say!(slip_column_first),
    }
}

fn pattern(problem: &MazeProblem, pattern: Pattern) -> String {
    let no_path = problem.format.output.no_path.as_deref();
    match pattern {
        Pattern::CutOff(moves) => say!(pattern_cut_off, moves),
        Pattern::NeverFindsPath => say!(pattern_never_finds, open = problem.format.input.open),
        Pattern::LaterMazes => say!(pattern_later_mazes),
        Pattern::StartIsGoal => say!(pattern_start_is_goal),
        Pattern::NoPath => say!(pattern_no_path, answer = no_path.unwrap_or_default()),
        Pattern::LongPaths(moves) => say!(pattern_long_paths, moves),
        Pattern::LargeMazes(cells) => say!(pattern_large_mazes, cells),
        Pattern::NotSquare => say!(pattern_not_square),
    }
}
