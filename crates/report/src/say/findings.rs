//! What was seen at a faulty line.

use maze_lines::{Evidence, Finding, Fix, Habit, Proof, Slip, Symptom};
use maze_words::{any_of, say};

use crate::Say;

/// One sentence on what happens at the line of `finding`. Unless `shows_fix`, it gives no fix away.
pub fn what(finding: &Finding, shows_fix: bool) -> String {
    match &finding.evidence {
        Evidence::Compiler(error) => super::results::compile_headline(error),
        Evidence::Check {
            alarm,
            is_lucky: true,
        } => say!(finding_lucky, alarm = alarm.say()),
        Evidence::Warning(alarm) | Evidence::Check { alarm, .. } | Evidence::Trace(alarm) => {
            alarm.say()
        }
        Evidence::Profile(symptom) => symptom.say(),
        Evidence::Model(habit) => habit.say(),
        Evidence::Edit(fix) if shows_fix => fix.say(),
        Evidence::Edit(fix) => match fix.proof {
            Proof::Passes(count) => say!(fix_withheld, count),
            Proof::PassesWithOther(count) => say!(fix_withheld_with_other, count),
            Proof::LeavesLimits(count) => say!(fix_withheld_leaves_limits, count),
            Proof::LeavesWriting => say!(fix_withheld_leaves_writing),
            Proof::Improves { before, after } => say!(fix_withheld_improves, before, after),
        },
    }
}

/// The same, after the line's number.
pub fn placed(finding: &Finding, shows_fix: bool) -> String {
    let place = match (&finding.evidence, &finding.lines[..]) {
        (Evidence::Edit(_), [line, others @ ..]) if !others.is_empty() => {
            say!(finding_lines, line, others = any_of(others))
        }
        _ => say!(finding_line, line = finding.lines[0]),
    };
    say!(finding_at, place, what = what(finding, shows_fix))
}

impl Say for Proof {
    fn say(&self) -> String {
        match self {
            Self::Passes(count) => say!(fix_passes, count),
            Self::PassesWithOther(count) => say!(fix_passes_with_other, count),
            Self::LeavesLimits(count) => say!(fix_leaves_limits, count),
            Self::LeavesWriting => say!(fix_leaves_writing),
            Self::Improves { before, after } => say!(fix_improves, before, after),
        }
    }
}

impl Say for Fix {
    fn say(&self) -> String {
        if let Some([old, new]) = self.replacement.as_ref().filter(|_| {
            ![
                Slip::TooSmall,
                Slip::TooLarge,
                Slip::SharedRows,
                Slip::BoundsLast,
            ]
            .contains(&self.slip)
        }) {
            return say!(fix_replace, old, new);
        }
        match self.slip {
            Slip::Directions => say!(fix_directions),
            Slip::Reading => say!(fix_reading),
            Slip::Ends => say!(fix_ends),
            Slip::ScansList => say!(fix_scans_list),
            Slip::Symbol => say!(fix_symbol),
            Slip::SharedRows => say!(fix_shared_rows),
            Slip::BoundsLast => say!(fix_bounds_last),
            Slip::Idiom => say!(fix_idiom),
            Slip::TooSmall => say!(fix_too_small),
            Slip::TooLarge => say!(fix_too_large),
            Slip::Unset => say!(fix_unset),
            Slip::Name | Slip::OtherName => say!(fix_name),
            Slip::OffByOne => say!(fix_off_by_one),
            Slip::Operator => say!(fix_operator),
            Slip::Mark => say!(fix_mark),
            Slip::Unmark => say!(fix_unmark),
            Slip::Missing => say!(fix_missing),
            Slip::Sequence => say!(fix_sequence),
            Slip::Condition => say!(fix_condition),
            Slip::Constant => say!(fix_constant),
            Slip::Surplus => say!(fix_surplus),
        }
    }
}

impl Say for Symptom {
    fn say(&self) -> String {
        match self {
            Self::EndlessLoop { turns, cells } => say!(symptom_endless_loop, turns, cells),
            Self::EndlessRecursion { calls, cells } => {
                say!(symptom_endless_recursion, calls, cells)
            }
            Self::TriesEveryPath { calls, cells } => say!(symptom_every_path, calls, cells),
            Self::PushesAgain { pushes, cells } => say!(symptom_pushes_again, pushes, cells),
            Self::CopiesPath => say!(symptom_copies_path),
        }
    }
}

impl Say for Habit {
    fn say(&self) -> String {
        match self {
            Self::ReadsRowAsNumber => say!(habit_row_as_number),
            Self::ReadsLineEnds => say!(habit_line_ends),
            Self::TiesInHeap => say!(habit_heap),
            Self::GoesDeep => say!(habit_goes_deep),
            Self::ChoosesFromGoal => say!(habit_from_goal),
            Self::FillsOneWay => say!(habit_one_way),
            Self::StartsOnWall => say!(habit_starts_on_wall),
            Self::EndsOnWall => say!(habit_ends_on_wall),
            Self::TestsOnlyNeighbours => say!(habit_only_neighbours),
            Self::DeniesEmptyPath => say!(habit_denies_empty_path),
            Self::MissesNoPath => say!(habit_misses_no_path),
            Self::EndsSilently => say!(habit_ends_silently),
            Self::AssignsInTest => say!(habit_assigns_in_test),
            Self::PrintsAnyway => say!(habit_prints_anyway),
        }
    }
}
