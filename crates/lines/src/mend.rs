//! Finding the edit, or the two, that make a program pass its whole suite.

use std::{cmp::Reverse, collections::BTreeSet};

use maze_runner::Dialect;

use crate::{
    attempt::Attempt,
    edits::{self, Edit, Slip},
    facts::Facts,
    finding::{Evidence, Finding, Fix, Proof},
    harness::Harness,
    search::Sifter,
    subject::Subject,
    syntax::Tree,
    toolchain,
};

/// The edits that go into one build.
const MOST_EDITS: usize = 1500;
/// Edits that pass the sieves, and are then built as the user would build them.
const MOST_VERIFIED: usize = 3;
/// If like edits on more lines than this pass, none of them tells where the mistake is.
const MOST_LINES: usize = 3;
/// The edits that a second is sought for.
const MOST_FIRSTS: usize = 2;
/// Longer code is not quoted within a sentence.
const LONGEST_QUOTE: usize = 24;

/// The edits that are worth trying on a source, and the build that holds most of them.
pub struct Workbench<'a> {
    subject: Subject<'a>,
    pub tree: &'a Tree<'a>,
    pub harness: Option<Harness>,
    edits: Vec<Edit>,
}

/// What came of looking for one edit that passes.
enum Search<'a> {
    /// With the lines of the like edits that pass too.
    Passes(Box<Attempt<'a>>, BTreeSet<usize>),
    /// With the edits that were judged.
    Fails(Vec<Attempt<'a>>),
}

impl<'a> Workbench<'a> {
    pub fn new(subject: Subject<'a>, tree: &'a Tree<'a>) -> Option<Self> {
        let cases = Vec::from_iter(subject.suite.cases().map(|it| &**it));
        let facts = Facts::of(&subject.suite.only_problem()?, &cases);
        let mut edits = edits::propose(tree, &facts, &subject.wrong_orders());
        // Searching from the other end hides a missing case, and does not mend it.
        if subject.missing_case().is_some() {
            edits.retain(|it| !matches!(it.slip, Slip::Name | Slip::OtherName | Slip::Ends));
        }
        edits.truncate(MOST_EDITS);
        let harness = Harness::build(subject.program, tree, &edits);
        Some(Self {
            subject,
            tree,
            harness,
            edits,
        })
    }

    /// One finding for each edit of a mend, or none. `suspects` are the slips that other evidence
    /// points to.
    pub fn mend(&self, suspects: &[Slip]) -> Vec<Finding> {
        let mut sifter = self.sifter();
        let mut firsts = match self.search(sifter.as_mut(), suspects) {
            Search::Passes(attempt, rivals) => {
                return Vec::from_iter(self.mended(&attempt, rivals));
            }
            Search::Fails(attempts) => attempts,
        };
        // Where every answer is right, an edit that helps only moves a limit.
        let has_wrong = self
            .subject
            .smallest_failures()
            .iter()
            .any(|it| !it.1.is_limit());
        if let Some(sifter) = sifter.as_mut().filter(|_| firsts.is_empty() && has_wrong) {
            // An unlikely edit that only helps is more often chance than half of a mend.
            let likely = self
                .built_in()
                .filter(|&it| self.edits[it].slip < Slip::Surplus);
            let helping = sifter
                .helping(&Vec::from_iter(likely), |it| {
                    self.edits[it].slip.is_specific()
                })
                .into_iter();
            firsts.extend(helping.filter_map(|it| self.attempt(&self.edits[it], true)));
        }
        firsts.sort_by_key(|it| Reverse((it.edit.slip.is_specific(), it.report.passed())));
        let pair = (firsts.iter().take(MOST_FIRSTS)).find_map(|it| self.mend_again(it));
        pair.unwrap_or_else(|| Vec::from_iter(firsts.first().and_then(|it| self.in_part(it))))
    }

    fn sifter(&self) -> Option<Sifter<'_>> {
        Sifter::new(self.subject, self.harness.as_ref()?)
    }

    /// The numbers of the edits that the harness holds.
    fn built_in(&self) -> impl Iterator<Item = usize> {
        (0..self.edits.len()).filter(|&edit| self.harness.as_ref().is_some_and(|it| it.has(edit)))
    }

    fn attempt<'b>(&self, edit: &'b Edit, is_sifted: bool) -> Option<Attempt<'b>> {
        Attempt::new(self.subject, self.tree.source, edit, is_sifted)
    }

    /// Goes through the slips from the likeliest, and stops at the first edit that passes.
    fn search(&self, mut sifter: Option<&mut Sifter<'_>>, suspects: &[Slip]) -> Search<'_> {
        let built_in = Vec::from_iter(self.built_in());
        let tiers = built_in.chunk_by(|&a, &b| self.edits[a].slip == self.edits[b].slip);
        let sifted = tiers.filter_map(|tier| Some(sifter.as_mut()?.passing(tier.to_vec())));
        let sifted = sifted.flat_map(|passing| {
            let mut edits = Vec::from_iter(passing.iter().map(|&it| &self.edits[it]));
            // Of two neighbours that are alike, the second is the copy that was not changed.
            let copy = edits
                .iter()
                .position(|it| it.renames_once() && self.line(it) == self.line(edits[0]) + 1);
            if let Some(copy) = copy.filter(|_| edits[0].renames_once()) {
                edits.swap(0, copy);
            }
            let lines = BTreeSet::from_iter(edits.iter().map(|it| self.line(it)));
            edits.into_iter().map(move |it| (it, lines.clone()))
        });

        let builds = if self.tree.dialect == Dialect::C {
            8
        } else {
            3
        };
        let left_out = Vec::from_iter(self.left_out(suspects));
        let unsifted = (left_out.chunk_by(|a, b| a.slip == b.slip))
            .flat_map(|alike| alike.iter().take(builds))
            .map(|&it| (it, BTreeSet::new()));
        let (suspected, others): (Vec<_>, Vec<_>) =
            unsifted.partition(|it| suspects.contains(&it.0.slip));
        let candidates = (suspected.into_iter())
            .chain(sifted.take(MOST_VERIFIED))
            .chain(others.into_iter().take(builds));
        let mut attempts = Vec::new();
        for (edit, rivals) in candidates {
            match self.attempt(edit, !rivals.is_empty()) {
                Some(attempt) if attempt.passes() => return Search::Passes(attempt.into(), rivals),
                attempt => attempts.extend(attempt),
            }
        }
        Search::Fails(attempts)
    }

    /// The edits that no trial can tell of: those outside the harness, and those that matter only
    /// at a size or under a compiler that it does not have.
    fn left_out(&self, suspects: &[Slip]) -> impl Iterator<Item = &Edit> {
        let is_worth_a_build = move |(index, edit): &(usize, &Edit)| match edit.slip {
            Slip::TooSmall | Slip::TooLarge | Slip::ScansList => suspects.contains(&edit.slip),
            // No tool tells of an array that was never cleared.
            Slip::Unset => true,
            _ if self.harness.as_ref().is_some_and(|it| it.has(*index)) => false,
            slip => slip <= Slip::Idiom && slip != Slip::Symbol || suspects.contains(&slip),
        };
        let edits = self.edits.iter().enumerate();
        edits.filter(is_worth_a_build).map(|(_, edit)| edit)
    }

    fn mended(&self, attempt: &Attempt<'_>, rivals: BTreeSet<usize>) -> Option<Finding> {
        let mut finding = self.finding(attempt, Proof::Passes(attempt.report.total()));
        let line = finding.lines[0];
        (finding.lines).extend(rivals.into_iter().filter(|&it| it != line));
        (finding.lines.len() <= MOST_LINES).then_some(finding)
    }

    /// `first` and a further edit, if the two pass together.
    fn mend_again(&self, first: &Attempt<'_>) -> Option<Vec<Finding>> {
        let edited = first.edited(self.subject);
        let tree = Tree::parse(&first.source, self.tree.dialect)?;
        let (again, alarms) = rayon::join(
            || Workbench::new(edited, &tree),
            || toolchain::alarms(edited, toolchain::is_quick),
        );
        let (again, suspects) = (again?, toolchain::suspects(edited, &alarms));
        let Search::Passes(second, rivals) = again.search(again.sifter().as_mut(), &suspects)
        else {
            return None;
        };
        let total = second.report.total();
        let mut findings = [
            self.finding(first, Proof::PassesWithOther(total)),
            again.mended(&second, rivals)?,
        ];
        // The second's lines are counted in the user's own file.
        let first_line = self.line(first.edit);
        let added =
            first.source.lines().count() as isize - self.tree.source.lines().count() as isize;
        for line in findings[1].lines.iter_mut().filter(|it| **it > first_line) {
            *line = line.saturating_add_signed(-added).max(first_line);
        }
        let [mut both, mut second] = findings;
        let (Evidence::Edit(fix), Evidence::Edit(later)) =
            (&mut both.evidence, &mut second.evidence)
        else {
            return None;
        };
        if second.lines[0] == first_line {
            (fix.after, fix.replacement, fix.proof) = (later.after.clone(), None, later.proof);
            return Some(vec![both]);
        }
        later.proof = fix.proof;
        Some(vec![both, second])
    }

    fn in_part(&self, attempt: &Attempt<'_>) -> Option<Finding> {
        let (proof, case) = attempt.partial_proof(self.subject)?;
        Some(Finding {
            case: Some(case),
            ..self.finding(attempt, proof)
        })
    }

    fn line(&self, edit: &Edit) -> usize {
        self.tree.line_of(edit.offset())
    }

    fn finding(&self, attempt: &Attempt<'_>, proof: Proof) -> Finding {
        let replacement = match &attempt.edit.changes[..] {
            [(span, new)] => Some([&self.tree.source[span.clone()], new].map(String::from)),
            _ => None,
        };
        let is_brief = |it: &String| (1..=LONGEST_QUOTE).contains(&it.len()) && !it.contains('\n');
        let fix = Fix {
            slip: attempt.edit.slip,
            before: self.tree.source.into(),
            after: attempt.source.clone(),
            replacement: replacement.filter(|it| it.iter().all(is_brief)),
            proof,
        };
        Finding {
            lines: vec![self.line(attempt.edit)],
            evidence: Evidence::Edit(fix),
            case: self.subject.smallest_failure(),
        }
    }
}
