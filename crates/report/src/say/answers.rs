//! What is wrong with an answer.

use maze_contest::{Fault, FaultKind, Mismatch, Reason, VersusPublished};
use maze_grading::WrongAnswer;
use maze_words::{any_of, say};

use crate::Say;

impl Say for WrongAnswer {
    fn say(&self) -> String {
        let mut fault = self.fault.say();
        // The output counts from 0 and the message from 1, which would be a trap unless it is said.
        let counts_from_zero = (self.case.iter().filter_map(|it| it.mazes())).any(|case| {
            let format = &case.problem.format;
            format.output.cell.is_some() && format.count_from == 0
        });
        if counts_from_zero && self.fault.spot.is_some() && self.fault.reason() != Reason::Differs {
            fault = say!(answer_counting_from_one, fault);
        }
        if self.is_answer_file {
            say!(answer_in_file, fault)
        } else {
            fault
        }
    }
}

impl Say for Fault {
    fn say(&self) -> String {
        let mut fault = what_is_wrong(&self.kind, self.step.unwrap_or_default());
        if let Some(number) = self.listed {
            fault = say!(answer_in_path, number, fault);
        }
        match self.maze {
            Some(index) => say!(answer_in_maze, number = index + 1, fault),
            None => fault,
        }
    }
}

fn what_is_wrong(kind: &FaultKind, step: usize) -> String {
    use FaultKind::*;
    let cell = |[row, col]: &[i64; 2]| format!("{row} {col}");
    match kind {
        Missing { expected } => say!(answer_missing, expected),
        LetterCase(it) => say!(answer_letter_case, mismatch = it.say()),
        Spelling(it) => say!(answer_spelling, mismatch = it.say()),
        OutputBefore(text) => say!(answer_output_before, text),
        OutputAfter(text) => say!(answer_output_after, text),
        OutputWithin(it) => say!(answer_output_within, mismatch = it.say()),
        Incomplete(it) => say!(answer_incomplete, mismatch = it.say()),
        Differs(it) => it.say(),
        Rejected(comment) => say!(answer_rejected, comment, silent = comment.is_empty()),
        CheckerFailed(comment) => say!(trouble_checker, comment, silent = comment.is_empty()),
        TwoAnswers { right, rival } => say!(answer_two_answers, right, rival),
        DeniesPath { expected } => say!(answer_denies_path, expected),
        NoPathExists { expected, .. } => say!(answer_no_path_exists, expected),
        WrongNumber { expected, printed } => say!(answer_wrong_number, expected, printed),
        WalledStart(start) => say!(answer_walled_start, start),
        HitsWall { direction, from } => {
            say!(
                answer_hits_wall,
                step,
                direction,
                from,
                wall = from.moved(*direction)
            )
        }
        MeetsHazard(cell) => say!(answer_meets_hazard, step, cell),
        LeavesGrid {
            direction,
            from,
            size,
        } => say!(answer_leaves_grid, step, direction, from, size),
        MissesGoal { end, moves, goal } => say!(answer_misses_goal, end, moves, goal),
        MissesAllGoals { end, moves } => say!(answer_misses_all_goals, end, moves),
        BadLetter(letter) => say!(
            answer_bad_letter,
            step,
            letter = letter.escape_debug().to_string()
        ),
        NumberForPath(number) => say!(answer_number_for_path, number),
        WrongFirstCell {
            printed,
            start,
            count_from: base,
        } => {
            say!(
                answer_wrong_first_cell,
                printed = cell(printed),
                start = cell(start),
                base
            )
        }
        NotNeighbours(from, to) => say!(
            answer_not_neighbours,
            step,
            from = cell(from),
            to = cell(to)
        ),
        NotShortest {
            moves,
            best,
            from,
            taken,
            better,
        } => match better {
            Some(better) => say!(answer_not_shortest, moves, best, step, taken, from, better),
            None => say!(answer_passes_goal, moves, best, step, taken, from),
        },
        NotSmallest { taken, smaller, .. } => say!(answer_not_smallest, step, taken, smaller),
        BeatsSolution => say!(answer_beats_solution),
        RepeatsCell => say!(answer_repeats_cell),
        ListedTwice => say!(answer_listed_twice),
        PathMissing { listed, all, moves } => say!(answer_path_missing, listed, all, moves),
        OutOfOrder {
            order,
            given,
            right,
        } => say!(answer_out_of_order, order, given, right),
        NotPublished {
            taken, published, ..
        } => match (taken, published) {
            (Some(taken), Some(published)) => say!(published_differs, step, taken, published),
            (None, _) => say!(published_stops, step),
            (_, None) => say!(published_goes_on),
        },
    }
}

/// What probably caused `fault`, as far as this one answer shows.
pub fn hint(fault: &Fault) -> Option<String> {
    Some(match &fault.kind {
        FaultKind::NotSmallest { orders, .. } if orders.is_empty() => say!(answer_no_order),
        FaultKind::NotSmallest { orders, .. } => say!(answer_orders, orders = any_of(orders)),
        FaultKind::NotPublished { versus, .. } => match versus {
            VersusPublished::Reversed => say!(published_reversed),
            VersusPublished::Length(moves, published) => say!(published_length, moves, published),
            VersusPublished::LosesTie(order) => say!(published_loses_tie, order),
            VersusPublished::Impossible => say!(published_impossible),
        },
        _ => return None,
    })
}

impl Say for Mismatch {
    fn say(&self) -> String {
        let line = self.line;
        match (
            self.found.as_deref(),
            self.wanted.as_deref().unwrap_or_default(),
        ) {
            (None, wanted) => say!(mismatch_missing, line, wanted),
            (Some(found), "") => say!(mismatch_surplus, line, found),
            (Some(""), wanted) => say!(mismatch_blank, line, wanted),
            (Some(found), wanted) => say!(mismatch_differs, line, found, wanted),
        }
    }
}
