//! The parts of a failure that the text and the page both show.

use maze_grading::{
    CaseResult, Outcome,
    diff::{ChangeTag, Diff},
};
use maze_pictures::{Scene, Tiles};
use maze_words::say;

/// The picture of a failure. `check`, `show`, `run` and `stress` all draw this one.
pub fn scene(case: &CaseResult) -> Option<Scene<'_>> {
    let (puzzle, right) = case.failed_maze()?;
    Some(Scene {
        maze: &puzzle.maze,
        ends: puzzle.ends,
        right,
        answer: case.fault().and_then(|fault| fault.path.as_ref()),
        spot: case.fault().and_then(|fault| fault.spot),
    })
}

/// The grid of a failure, with its right answer. Of an input with several, none is drawn.
pub fn tiles(case: &CaseResult) -> Option<Tiles> {
    let (problem, input) = case.case()?.grids()?;
    (input.boards.len() == 1).then(|| Tiles(problem.picture(input)))
}

pub fn diff(case: &CaseResult) -> Option<&Diff> {
    match &case.outcome {
        Outcome::Wrong(wrong) => wrong.diff.as_ref(),
        _ => None,
    }
}

/// What a line of a diff begins with, and how wide that is.
pub fn side_label(side: ChangeTag) -> String {
    let label = match side {
        ChangeTag::Delete => say!(diff_right),
        ChangeTag::Insert => say!(diff_given),
        ChangeTag::Equal => String::new(),
    };
    crate::style::padded(&label, LABEL_WIDTH)
}

pub const LABEL_WIDTH: usize = 9;
