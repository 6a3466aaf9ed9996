//! Faults in how an answer is written, rather than in what it says.

use super::{
    fault::{FaultKind, Mismatch},
    rival::Surroundings,
    words::squeezed,
};
use crate::{
    MazeProblem,
    text::{self, excerpt, same_lines},
};

/// The fault of an output that holds the answer to the letter, and other text round it.
pub(super) fn extra(output: &str, expected: &str, around: Surroundings<'_>) -> FaultKind {
    match around.before.trim() {
        _ if squeezed(output).eq(squeezed(expected)) => spelling(output, expected),
        "" => FaultKind::OutputAfter(excerpt(around.after)),
        before => FaultKind::OutputBefore(excerpt(before)),
    }
}

/// The fault of an output that is the answer written otherwise, or its lines among harmless ones.
pub(super) fn cosmetic(
    output: &str,
    expected: &str,
    is_harmless: impl Fn(&str) -> bool,
) -> Option<FaultKind> {
    if squeezed(output).eq(squeezed(expected)) {
        return Some(spelling(output, expected));
    }
    let mut wanted = text::lines(expected).peekable();
    let mut stray = text::lines(output).filter(|line| wanted.next_if_eq(line).is_none());
    let holds_lines = stray.all(is_harmless) && wanted.next().is_none();
    holds_lines.then(|| FaultKind::OutputWithin(first_mismatch(output, expected)))
}

/// The fault of an output whose claim is right, and that is neither of the above.
pub(super) fn fault(problem: &MazeProblem, output: &str, expected: &str) -> FaultKind {
    let mut found = squeezed(output);
    let mismatch = first_mismatch(output, expected);
    match squeezed(expected).all(|wanted| found.any(|it| it == wanted)) {
        // A fill-in problem would allow the other output, so that is not what is wrong.
        true if problem.format.fill_in => FaultKind::Spelling(mismatch),
        true => FaultKind::OutputWithin(mismatch),
        false => FaultKind::Incomplete(mismatch),
    }
}

fn spelling(output: &str, expected: &str) -> FaultKind {
    let mismatch = first_mismatch(output, expected);
    match same_lines(&output.to_lowercase(), &expected.to_lowercase()) {
        true => FaultKind::LetterCase(mismatch),
        false => FaultKind::Spelling(mismatch),
    }
}

pub(super) fn first_mismatch(output: &str, expected: &str) -> Mismatch {
    let pairs = text::lines(output).zip(text::lines(expected));
    let same = pairs.take_while(|(found, wanted)| found == wanted).count();
    let [found, wanted] = [output, expected].map(|it| text::lines(it).nth(same));
    let indent = |line: &str| {
        if line.starts_with(char::is_whitespace) {
            " "
        } else {
            ""
        }
    };
    let quoted = |line| indent(line).to_owned() + &excerpt(line);
    Mismatch {
        line: same + 1,
        found: found.map(quoted),
        wanted: wanted.map(quoted),
    }
}
