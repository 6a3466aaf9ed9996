//! What the user must know, or do on the other judge.

use std::time::Duration;

use maze_report::Say;
use maze_words::say;

/// What the user must know, or do on the other judge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// There are more cases than the judge has room for.
    TooManyCases {
        /// The judge's name.
        judge: &'static str,
        /// The cases that it takes.
        room: usize,
        /// The cases that were given.
        count: usize,
        /// Whether they were cut down to fit, as only a built-in suite is.
        is_cut: bool,
    },
    /// Our solution would be too slow.
    SolutionLeftOut {
        /// Where it would have been.
        path: String,
        /// The first case that it would fail.
        case: String,
    },
    /// The time limit is above this, the most for which Hydro runs even one case in Java.
    HydroTime(Duration),
    /// The memory limit is above Hydro's, which is this many MiB.
    HydroMemory(u64),
    /// Every language gets this time on Luogu.
    LuoguTime(Duration),
    /// Luogu uses the checker only if the problem has a tag.
    LuoguTag,
    /// `oj test` must be given the checker.
    OjChecker,
    /// Kattis refuses the destination's name.
    KattisName,
    /// DOMjudge refuses it too.
    RefusedName,
}

impl Say for Note {
    fn say(&self) -> String {
        match self {
            Self::TooManyCases {
                judge,
                room,
                count,
                is_cut,
            } => match is_cut {
                true => say!(export_suite_cut, judge, room, count),
                false => say!(export_too_many_cases, judge, room, count),
            },
            Self::SolutionLeftOut { path, case } => say!(export_solution_left_out, path, case),
            Self::HydroTime(most) => say!(export_hydro_time, most),
            Self::HydroMemory(most_mib) => say!(export_hydro_memory, most_mib),
            Self::LuoguTime(time) => say!(export_luogu_time, time),
            Self::LuoguTag => say!(export_luogu_tag),
            Self::OjChecker => say!(export_oj_checker),
            Self::KattisName => say!(export_kattis_name),
            Self::RefusedName => say!(export_refused_name),
        }
    }
}
