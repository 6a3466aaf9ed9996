//! Sifting edits: each case in turn rejects those that it shows to be no good.

use std::{cmp::Reverse, collections::HashMap, sync::Arc};

use maze_contest::Case;
use rayon::prelude::*;

use crate::{
    budget::{self, Baseline},
    harness::{Harness, Level},
    subject::Subject,
};

/// However heavy a case is, a round tries this many edits on it.
const FEWEST_TRIALS: usize = 4;
/// The full rounds that one case is worth.
const MOST_ROUNDS: usize = 8;
/// The failures on which an edit may show that it helps.
const PROBES: usize = 4;
/// Helpful edits are ranked on so many cases, and so many of them then go on.
const ROUNDS: [(usize, usize); 2] = [(12, 6), (usize::MAX, 2)];

/// Tries edits, by their numbers, on a spread of cases. No trial is run twice.
pub struct Sifter<'a> {
    sieves: Vec<Sieve<'a>>,
}

struct Sieve<'a> {
    harness: &'a Harness,
    case: Arc<Case>,
    baseline: Option<Baseline>,
    levels: HashMap<usize, Level>,
}

impl<'a> Sifter<'a> {
    /// There is none if the harness shows no failure, as when the program is only a little slow.
    pub fn new(subject: Subject<'_>, harness: &'a Harness) -> Option<Self> {
        let sieve = |case: &Arc<Case>| Sieve {
            harness,
            case: case.clone(),
            baseline: None,
            levels: HashMap::new(),
        };
        let smallest = subject.smallest_failures().into_iter().map(|it| it.0);
        let (light, heavy): (Vec<_>, Vec<_>) = smallest.partition(|it| budget::is_light(it));
        let shown = |cases: &[&Arc<Case>]| {
            let mut sieves = Vec::from_iter(cases.iter().copied().map(sieve));
            sieves.retain_mut(Sieve::is_failed);
            Some(sieves).filter(|it| !it.is_empty())
        };
        let mut sieves = shown(&light).or_else(|| shown(&heavy))?;
        let others = subject.light_cases().into_iter();
        let is_new = |case: &&Arc<Case>| light.iter().all(|it| it.name != case.name);
        sieves.extend(others.filter(is_new).map(sieve));
        Some(Self { sieves })
    }

    /// Those of `edits` that make every case right.
    pub fn passing(&mut self, mut edits: Vec<usize>) -> Vec<usize> {
        for sieve in &mut self.sieves {
            if edits.is_empty() {
                break;
            }
            sieve.try_all(&edits);
            edits.retain(|it| sieve.levels.get(it) == Some(&Level::Right));
        }
        edits
    }

    /// The few of `edits` that make the most cases better, less those that they make worse. Any
    /// that `is_preferred` goes before the others.
    pub fn helping(&mut self, edits: &[usize], is_preferred: impl Fn(usize) -> bool) -> Vec<usize> {
        let probes = self.sieves.iter_mut();
        let probes = probes.filter_map(|it| it.is_failed().then_some(it));
        let mut helpful = Vec::new();
        for probe in probes.take(PROBES) {
            probe.try_all(edits);
            helpful.extend(edits.iter().filter(|&&it| probe.gain(it) > 0));
        }
        helpful.sort_unstable();
        helpful.dedup();
        for (cases, kept) in ROUNDS {
            if helpful.is_empty() {
                break;
            }
            for sieve in self.sieves.iter_mut().take(cases) {
                sieve.baseline();
                sieve.try_all(&helpful);
            }
            let sieves = self.sieves.iter().take(cases);
            let gain = |edit| sieves.clone().map(|it| it.gain(edit)).sum::<i32>();
            helpful.retain(|&it| gain(it) > 0);
            helpful.sort_by_key(|&it| (Reverse((is_preferred(it), gain(it))), it));
            helpful.truncate(kept);
        }
        helpful
    }
}

impl Sieve<'_> {
    fn baseline(&mut self) -> &Baseline {
        (self.baseline).get_or_insert_with(|| Baseline::measure(self.harness, &self.case))
    }

    fn is_failed(&mut self) -> bool {
        !matches!(self.baseline().level, Level::Right | Level::Unknown)
    }

    /// Tries as many of `edits` as the case has steps for.
    fn try_all(&mut self, edits: &[usize]) {
        let budget =
            (self.baseline.as_ref()).map_or_else(|| budget::deserved(&self.case), |it| it.budget);
        let trials =
            ((budget::steps_per_round(self.harness.dialect) / budget) as usize).max(FEWEST_TRIALS);
        let left = (MOST_ROUNDS * trials).saturating_sub(self.levels.len());
        let new = edits.iter().filter(|it| !self.levels.contains_key(it));
        let new = Vec::from_iter(new.take(trials.min(left)));
        let run = |&edit| (edit, self.harness.run(Some(edit), &self.case, budget));
        let mut runs: Vec<_> = new.into_par_iter().map(run).collect();
        // What the program itself needs is measured only if an edit needs more than is usual.
        let is_short =
            runs.iter().any(|it| it.1.spent.is_some()) && self.baseline().budget > budget;
        runs.retain(|it| !is_short || it.1.spent.is_none());
        (self.levels).extend(runs.into_iter().map(|(edit, run)| (edit, run.level)));
        if is_short {
            self.try_all(edits);
        }
    }

    /// By how many levels `edit` makes the case better.
    fn gain(&self, edit: usize) -> i32 {
        let levels = self.levels.get(&edit).zip(self.baseline.as_ref());
        levels.map_or(0, |(&now, was)| {
            now as i32 - was.level.max(Level::Senseless) as i32
        })
    }
}
