//! From the cases that were passed to a percentage.

use std::collections::BTreeMap;

use maze_contest::{Group, Weights};

/// How a program did on some cases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Those that it passed.
    pub passed: usize,
    /// Those that it answered rightly, even if beside a prompt or in another form.
    pub right: usize,
    /// All, run or not.
    pub total: usize,
}

/// How a program did on each group of cases, and what the groups count for.
#[derive(Clone, Debug, Default)]
pub struct Tallies {
    /// Only built-in cases have groups.
    pub groups: BTreeMap<Group, Tally>,
    /// The problem's.
    pub weights: Weights,
}

impl Tallies {
    /// The percentage, rounded down, of the cases that `count` takes from a tally. There is none
    /// unless a group that has cases has a weight.
    pub(crate) fn weighed(&self, count: fn(&Tally) -> usize) -> Option<usize> {
        // Over a common denominator, so that no rounding takes a point.
        let common: u128 = self.groups.values().map(|it| it.total as u128).product();
        let (mut earned, mut possible) = (0, 0);
        for (group, tally) in &self.groups {
            let share = u128::from(self.weights.get(group).copied().unwrap_or(0)) * common;
            earned += share / tally.total as u128 * count(tally) as u128;
            possible += share;
        }
        Some((100 * earned).checked_div(possible)? as usize)
    }
}

#[test]
fn a_group_counts_by_its_weight_and_not_by_its_size() {
    let tally = |passed, total| Tally {
        passed,
        right: total,
        total,
    };
    let mut tallies = Tallies {
        groups: [
            (Group::Small, tally(1, 3)),
            (Group::Ties, tally(0, 50)),
            (Group::Large, tally(7, 7)),
        ]
        .into(),
        weights: [(Group::Small, 30), (Group::Large, 70), (Group::NoPath, 50)].into(),
    };
    assert_eq!(tallies.weighed(|it| it.passed), Some(80));
    assert_eq!(tallies.weighed(|it| it.right), Some(100));
    tallies.weights.clear();
    assert_eq!(tallies.weighed(|it| it.passed), None);
}
